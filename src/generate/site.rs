//! The rock that an algorithm carves, and the record of its steps if anyone is to watch them.

use std::ops::Index;

use super::construction::{Change, Log, Step};
use super::{Deed, Dice, Ground};
use crate::maze::{Cell, Grid, Size};
use crate::progress::{Stage, tick};

pub(super) struct Site {
    ground: Grid<Ground>,
    log: Option<Log>,
    steps: usize,
}

impl Site {
    /// All wall.
    pub(super) fn new(size: Size, records: bool) -> Self {
        Self { ground: Grid::filled(size, Ground::Wall), log: records.then(Log::default), steps: 0 }
    }

    pub(super) fn size(&self) -> Size {
        self.ground.size()
    }

    pub(super) fn is_watched(&self) -> bool {
        self.log.is_some()
    }

    /// Begins a step, which is about the cell `at`. The changes until the next one belong to it.
    #[inline]
    pub(super) fn begin(&mut self, deed: Deed, at: impl Into<Option<Cell>>) {
        // Most algorithms make about two steps for each room.
        tick(Stage::Making, self.steps, self.size().area() / 2);
        self.steps += 1;
        if let Some(log) = &mut self.log {
            log.steps.push(Step { deed, at: at.into(), first_change: log.changes.len() });
        }
    }

    #[inline]
    pub(super) fn set(&mut self, cells: impl IntoIterator<Item = Cell>, after: Ground) {
        cells.into_iter().for_each(|cell| {
            let before = std::mem::replace(&mut self.ground[cell], after);
            if let Some(log) = self.log.as_mut().filter(|_| before != after) {
                log.changes.push(Change { cell, before, after });
            }
        });
    }

    #[inline]
    pub(super) fn dig(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.set(cells, Ground::Floor);
    }

    /// Opens `share` of `walls`, rounded up.
    pub(super) fn open_loops(&mut self, mut walls: Vec<Cell>, share: f64, dice: &mut Dice) {
        for _ in 0..(walls.len() as f64 * share).ceil() as usize {
            let Some(wall) = dice.take(&mut walls) else { break };
            self.begin(Deed::Loop, wall);
            self.dig([wall]);
        }
    }

    pub(super) fn walls(&self) -> Grid<bool> {
        self.ground.map(|&ground| ground == Ground::Wall)
    }

    pub(super) fn into_log(self) -> Log {
        self.log.unwrap_or_default()
    }
}

impl Index<Cell> for Site {
    type Output = Ground;

    #[inline]
    fn index(&self, cell: Cell) -> &Ground {
        &self.ground[cell]
    }
}
