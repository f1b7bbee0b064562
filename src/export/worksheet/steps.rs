//! A recorded search, in the steps that a student writes down.

use crate::export::ExportError;
use crate::maze::{Cell, Maze};
use crate::trace::{Algorithm, Cursor, Order, Plan, Trace};

/// One cell leaves the queue, and its neighbours are tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchStep {
    /// Counted from 1.
    pub number: usize,
    pub cell: Cell,
    pub distance: u32,
    /// The cell from which it was reached. The start has none.
    pub previous: Option<Cell>,
    /// The cells that wait afterwards, with their distances, in the order in which they would leave.
    pub queue: Vec<(Cell, u32)>,
}

/// The steps of the classroom's search, up to the first goal: the lever if there is one.
pub(super) fn record(
    maze: &Maze,
    algorithm: Algorithm,
    order: Order,
) -> Result<Vec<SearchStep>, ExportError> {
    let plan = Plan { order: Some(order), ..Plan::new(algorithm) };
    let trace = Trace::record(maze, plan).map_err(|_| ExportError::SeveralLayers)?;
    let end = trace.milestones().first().copied().unwrap_or(trace.steps());
    let mut cursor = Cursor::new(trace);
    let mut steps = Vec::new();
    while let Some((cell, taken_at)) = cursor.trace().next_taken(cursor.position())
        && taken_at <= end
    {
        let next = cursor.trace().next_taken(taken_at);
        cursor.seek(next.map_or(end, |(_, at)| end.min(at - 1)));
        steps.push(SearchStep {
            number: steps.len() + 1,
            cell,
            distance: cursor.cell(0, cell).map_or(0, |state| state.distance),
            previous: cursor.parent(0, cell).map(|(_, parent)| parent),
            queue: cursor
                .frontier_entries(usize::MAX)
                .iter()
                .map(|it| (it.cell, it.rank))
                .collect(),
        });
    }
    Ok(steps)
}
