//! A recording on the board: the marks and the frontier at any step.

use std::collections::HashSet;
use std::sync::Arc;

use super::axes::{Axes, distinct, is_landmark};
use super::fault::{self, Fault};
use super::frontier::Frontier;
use super::grid::Mark;
use super::log::Log;
use super::recording::{Choice, Recording};
use super::traffic::FrontierKind;
use crate::maze::{Cell, Maze};

/// Any further layers are shown together with the last of these.
const MAX_LAYERS: usize = 8;

#[derive(Debug)]
pub struct Replay {
    log: Arc<Log>,
    pub(super) maze: Maze,
    pub(super) axes: Axes,
    pub(super) frontier: Option<Arc<Frontier>>,
    /// The marks that are on the board, with their cells and the numbers of their layers.
    pub(super) marks: Vec<(Cell, usize, Mark)>,
    layer_names: Vec<String>,
    /// Each time that a cell is queued or marked, in order, with the step.
    pub(super) arrivals: Vec<(usize, Cell)>,
    /// The step of each arrival that [`Self::reached_count`] counts.
    counted: Vec<usize>,
    events: Vec<usize>,
    fault: Option<Fault>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    pub marks: Vec<Marked>,
    /// In the collection's order. A call stack has its outermost call first.
    pub frontier: Vec<Waiting>,
    /// The cell last taken from the frontier, or that of the innermost call.
    pub current: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marked {
    pub cell: Cell,
    pub layer: usize,
    /// `None` for a mere visited flag.
    pub value: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waiting {
    pub cell: Cell,
    /// The item as the student's program holds it.
    pub text: String,
}

impl Replay {
    pub fn new(recording: &Recording, choice: Choice) -> Self {
        let (maze, grid) = (recording.case().maze(), recording.grid(choice));
        let (grid_axes, _) = recording.grid_axes(choice);
        let layers = Vec::from_iter(grid.map(|grid| grid.layers()).unwrap_or_default());
        let marks = grid.iter().flat_map(|grid| &grid.marks).filter_map(|mark| {
            let layer = layers.binary_search(&&*mark.layer).ok()?;
            Some((grid_axes.cell(mark.point, maze)?, layer, mark.clone()))
        });
        let mut replay = Self {
            log: recording.log.clone(),
            maze: maze.clone(),
            axes: choice.axes,
            frontier: recording.frontier(choice).cloned(),
            marks: marks.collect(),
            layer_names: layer_names(&layers),
            arrivals: Vec::new(),
            counted: Vec::new(),
            events: Vec::new(),
            fault: None,
        };
        replay.arrivals = replay.queued();
        replay.arrivals.extend(replay.marks.iter().map(|(cell, _, mark)| (mark.from, *cell)));
        replay.arrivals.sort_by_key(|&(step, _)| step);
        replay.counted = replay.counted_steps();
        replay.events = replay.changing_steps();
        replay.fault = fault::first(recording, &replay, grid);
        replay
    }

    pub fn at(&self, step: usize) -> Snapshot {
        let showing =
            self.marks.iter().filter(|(.., mark)| (mark.from..mark.until).contains(&step));
        let marks = showing.map(|&(cell, layer, Mark { value, .. })| Marked {
            cell,
            layer: layer.min(MAX_LAYERS - 1),
            value,
        });
        let mut snapshot = Snapshot { marks: marks.collect(), ..Snapshot::default() };
        let Some(frontier) = &self.frontier else { return snapshot };
        let traffic = &frontier.traffic;
        for index in traffic.waiting(step) {
            let Some(cell) = self.cell_of(index) else { continue };
            let item = &traffic.items[index];
            let texts: Vec<_> = item.values.iter().map(|it| self.log.text(it, item.from)).collect();
            let text = texts.join(", ");
            let is_call = traffic.kind == FrontierKind::CallStack;
            let text = if is_call { format!("({text})") } else { text };
            snapshot.frontier.push(Waiting { cell, text });
        }
        snapshot.current = traffic.taken.at(step).and_then(|&item| self.cell_of(item?));
        snapshot
    }

    /// 1, unless the grid has a third index.
    pub fn layers(&self) -> usize {
        self.layer_names.len().max(1)
    }

    /// The third index, such as `[0]`. It is empty for a grid that has none.
    pub fn layer_name(&self, layer: usize) -> String {
        self.layer_names.get(layer).cloned().unwrap_or_default()
    }

    /// Each cell once, in the order in which it was first queued or marked.
    pub fn reached(&self) -> Vec<Cell> {
        distinct(self.arrivals.iter().map(|&(_, cell)| cell))
    }

    /// How many cells are reached by `step`. A cell counts again in another layer or leg.
    pub fn reached_count(&self, step: usize) -> usize {
        self.counted.partition_point(|&at| at <= step)
    }

    /// The steps at which the board or the frontier changes.
    pub fn events(&self) -> &[usize] {
        &self.events
    }

    pub fn frontier_kind(&self) -> Option<FrontierKind> {
        self.frontier.as_ref().map(|frontier| frontier.traffic.kind)
    }

    /// The first thing that cannot be right. A run whose answer is right has none.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// The cell of one of the frontier's items, unless it is off the grid.
    pub(super) fn cell_of(&self, item: usize) -> Option<Cell> {
        self.axes.cell(self.frontier.as_ref()?.points[item], &self.maze)
    }

    /// Each cell that is added to the frontier, and the step.
    pub(super) fn queued(&self) -> Vec<(usize, Cell)> {
        let Some(frontier) = &self.frontier else { return Vec::new() };
        let items = frontier.traffic.items.iter().enumerate();
        let queued = items.filter_map(|(index, item)| Some((item.from, self.cell_of(index)?)));
        // A recursion that is called on a wall, and returns at once, has not reached it.
        let takes_walls = frontier.traffic.kind != FrontierKind::CallStack || self.maze.digs() > 0;
        queued.filter(|&(_, cell)| takes_walls || self.maze.is_floor(cell)).collect()
    }

    /// Each landmark with which a search may have begun, and the step at which it was queued.
    pub(super) fn seeds(&self) -> Vec<(usize, Cell)> {
        let Some(frontier) = &self.frontier else { return Vec::new() };
        let seeds = frontier.traffic.items.iter().enumerate().filter_map(|(index, item)| {
            let cell = self.cell_of(index).filter(|&cell| is_landmark(cell, &self.maze))?;
            frontier.may_be_seed(index).then_some((item.from, cell))
        });
        seeds.collect()
    }

    fn counted_steps(&self) -> Vec<usize> {
        let seeds = self.seeds();
        if self.marks.is_empty() {
            let (mut seen, mut steps) = (HashSet::new(), Vec::new());
            for (step, cell) in self.queued() {
                if self.maze.levers().contains(&cell) && seeds.contains(&(step, cell)) {
                    seen.clear();
                }
                steps.extend(seen.insert(cell).then_some(step));
            }
            return steps;
        }
        let new_marks = self.marks.iter().filter(|(.., mark)| mark.is_new);
        let mut steps: Vec<usize> = new_marks.map(|(.., mark)| mark.from).collect();
        // A distance of 0 in a grid of zeros leaves no mark where a search begins.
        for (step, cell) in seeds {
            let next = self.marks.partition_point(|(.., mark)| mark.from < step);
            let around = &self.marks[next.saturating_sub(1)..self.marks.len().min(next + 1)];
            if around.iter().all(|(marked, ..)| *marked != cell) {
                steps.push(step);
            }
        }
        steps.sort_unstable();
        steps
    }

    fn changing_steps(&self) -> Vec<usize> {
        let mut steps: Vec<usize> =
            self.marks.iter().flat_map(|(.., mark)| [mark.from, mark.until]).collect();
        if let Some(frontier) = &self.frontier {
            steps.extend(frontier.traffic.items.iter().flat_map(|item| [item.from, item.until]));
        }
        steps.retain(|&step| step <= self.log.last_step());
        steps.sort_unstable();
        steps.dedup();
        steps
    }
}

fn layer_names(layers: &[&[i64]]) -> Vec<String> {
    let name = |layer: &&[i64]| layer.iter().map(|index| format!("[{index}]")).collect();
    let mut names: Vec<String> = layers.iter().take(MAX_LAYERS).map(name).collect();
    if layers.len() > MAX_LAYERS {
        names[MAX_LAYERS - 1].push('…');
    }
    names
}
