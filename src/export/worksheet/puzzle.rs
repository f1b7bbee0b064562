//! One maze of a worksheet, with its answers.

use super::steps::{self, SearchStep};
use super::{Exercise, Worksheet};
use crate::export::ExportError;
use crate::maze::{Cell, Draft, Maze, State, Unit};
use crate::solve::{Flood, Solver};
use crate::trace::{Algorithm, Order};

/// How many queues are asked for, and the latest step that one may follow.
const QUEUES: usize = 3;
const LAST_QUEUE_STEP: usize = 25;
/// The most rows of Dijkstra's table, unless more are asked for.
const DIJKSTRA_STEPS: usize = 20;

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub maze: Maze,
    /// `None` for a teacher's own maze.
    pub seed: Option<u64>,
    /// The order in which a search tries neighbours.
    pub order: Order,
    pub key: AnswerKey,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnswerKey {
    /// A best route, which is empty if there is none, and what to write on the answer line.
    Route(Vec<State>, String),
    /// The number to write in each cell that has one.
    Numbers(Vec<(Cell, u32)>),
    /// The rows of a table. Step 1 is filled in for the student, unless it is the only row.
    Steps(Vec<SearchStep>),
}

impl Puzzle {
    pub(super) fn new(
        sheet: &Worksheet,
        maze: &Maze,
        seed: Option<u64>,
        own_order: Option<Order>,
    ) -> Result<Self, ExportError> {
        sheet.exercise.check(maze)?;
        let maze = counting_moves(maze)?;
        let order = sheet.order.or(own_order).unwrap_or(Order::USUAL);
        let search = |algorithm| {
            let steps = steps::record(&maze, algorithm, order)?;
            if steps.len() < sheet.step.filter(|_| sheet.exercise.has_steps()).unwrap_or(0).max(2) {
                return Err(ExportError::TooFewSteps(steps.len()));
            }
            Ok(steps)
        };
        let key = match sheet.exercise {
            Exercise::Route => {
                let solver = Solver::new(&maze);
                let route = solver.route().ok().and_then(|route| maze.follow(&route).ok());
                AnswerKey::Route(route.unwrap_or_default(), solver.answer().to_string())
            }
            Exercise::Distances => {
                let flood = Flood::new(&maze, maze.start_state(), None);
                let distance = |cell| Some((cell, flood.distance(cell)?));
                AnswerKey::Numbers(maze.size().cells().filter_map(distance).collect())
            }
            Exercise::VisitOrder => {
                let steps = search(Algorithm::Bfs)?;
                AnswerKey::Numbers(steps.iter().map(|step| step.cell).zip(1..).collect())
            }
            Exercise::Queue => AnswerKey::Steps(queue_rows(&search(Algorithm::Bfs)?, sheet.step)),
            Exercise::Dijkstra => {
                let mut steps = search(Algorithm::Dijkstra)?;
                steps.truncate(sheet.step.unwrap_or(DIJKSTRA_STEPS).max(1));
                AnswerKey::Steps(steps)
            }
        };
        Ok(Self { maze, seed, order, key })
    }
}

/// A sheet asks for moves, even if the maze's file counts cells or rooms.
fn counting_moves(maze: &Maze) -> Result<Maze, ExportError> {
    if maze.unit() == Unit::Moves {
        return Ok(maze.clone());
    }
    let mut draft = Draft::of(maze);
    draft.set_unit(Unit::Moves);
    draft.build().map_err(ExportError::Maze)
}

/// Step 1, and then the step that was `asked` for, or else the one with the longest queue in each
/// of a few equal stretches of the search.
fn queue_rows(steps: &[SearchStep], asked: Option<usize>) -> Vec<SearchStep> {
    let Some((first, later)) = steps.split_first() else { return Vec::new() };
    let mut rows = vec![first.clone()];
    if let Some(number) = asked {
        rows.extend(later.iter().find(|step| step.number == number).cloned());
        return rows;
    }
    let later = &later[..later.len().min(LAST_QUEUE_STEP - 1)];
    for part in 0..QUEUES {
        let stretch = &later[part * later.len() / QUEUES..(part + 1) * later.len() / QUEUES];
        rows.extend(stretch.iter().max_by_key(|step| step.queue.len()).cloned());
    }
    rows
}
