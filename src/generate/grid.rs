//! The grid that an algorithm carves. It can record each step, for the classroom.

use std::ops::Index;

use super::construction::{CarvingLog, CarvingStep, CellChange};
use super::{CarveState, SeededRng, StepKind};
use crate::maze::{Cell, Grid, Size};
use crate::progress::{Stage, tick};

pub(super) struct CarvingGrid {
    state: Grid<CarveState>,
    log: Option<CarvingLog>,
    steps: usize,
}

impl CarvingGrid {
    /// A grid of walls, which logs its changes if it `records`.
    pub(super) fn new(size: Size, records: bool) -> Self {
        let log = records.then(CarvingLog::default);
        Self { state: Grid::filled(size, CarveState::Wall), log, steps: 0 }
    }

    pub(super) fn size(&self) -> Size {
        self.state.size()
    }

    pub(super) fn is_recording(&self) -> bool {
        self.log.is_some()
    }

    /// Begins a step, which is about the cell `at`. The changes until the next one belong to it.
    #[inline]
    pub(super) fn begin_step(&mut self, kind: StepKind, at: impl Into<Option<Cell>>) {
        // Most algorithms make about two steps for each room.
        tick(Stage::Making, self.steps, self.size().area() / 2);
        self.steps += 1;
        if let Some(log) = &mut self.log {
            log.steps.push(CarvingStep { kind, at: at.into(), first_change: log.changes.len() });
        }
    }

    #[inline]
    pub(super) fn set(&mut self, cells: impl IntoIterator<Item = Cell>, after: CarveState) {
        cells.into_iter().for_each(|cell| {
            let before = std::mem::replace(&mut self.state[cell], after);
            if before != after
                && let Some(log) = &mut self.log
            {
                log.changes.push(CellChange { cell, before, after });
            }
        });
    }

    #[inline]
    pub(super) fn dig(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.set(cells, CarveState::Floor);
    }

    /// Opens `share` of `walls`, rounded up.
    pub(super) fn open_loops(&mut self, mut walls: Vec<Cell>, share: f64, rng: &mut SeededRng) {
        for _ in 0..(walls.len() as f64 * share).ceil() as usize {
            let Some(wall) = rng.take(&mut walls) else { break };
            self.begin_step(StepKind::Loop, wall);
            self.dig([wall]);
        }
    }

    pub(super) fn walls(&self) -> Grid<bool> {
        self.state.map(|&state| state == CarveState::Wall)
    }

    pub(super) fn into_log(self) -> CarvingLog {
        self.log.unwrap_or_default()
    }
}

impl Index<Cell> for CarvingGrid {
    type Output = CarveState;

    #[inline]
    fn index(&self, cell: Cell) -> &CarveState {
        &self.state[cell]
    }
}
