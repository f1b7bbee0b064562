//! Backtracking for the exact rule: try d, l, r and u in turn, and keep the first full walk.
//!
//! Two checks at the start rule out the hopeless cases. After them, a move is pruned when the exit
//! would be farther than the moves left, and with that no move ever has to be taken back. The
//! distance is the true one, which on the judge's open grid is the Manhattan distance.

use super::{CallStack, Edge, LegSearch, Mistake, Recorder, SearchResult, StepEvent};
use crate::maze::{State, Walk};
use crate::solve::Solver;

pub(super) fn run(search: &LegSearch, recorder: &mut Recorder) -> SearchResult {
    let (maze, start) = (search.maze, search.source);
    let k = maze.exact_moves().unwrap_or(0) as u32;
    let solver = Solver::new(maze);
    let needed = |state: State| solver.moves_left(state).map_or(u32::MAX, |moves| moves as u32);

    recorder.note(StepEvent::CheckDistance, start)?;
    recorder.set_estimate(needed(start));
    if needed(start) > k {
        return Ok(None);
    }
    if !search.makes(Mistake::NoParity) && !maze.exits().is_empty() {
        recorder.note(StepEvent::CheckParity, start)?;
        recorder.set_estimate(needed(start));
        if (k - needed(start)) % 2 == 1 {
            return Ok(None);
        }
    }

    let mut calls = CallStack::new(search, recorder.start(start)?);
    recorder.set_estimate(needed(start));
    let mut walk = Vec::new();
    while let Some(entry) = calls.current(recorder) {
        let left = k - entry.distance;
        if left == 0 && maze.is_finish(entry.state) {
            recorder.mark_milestone();
            return Ok(Some(Walk(walk)));
        }
        let Some(way) = calls.next_way().filter(|_| left > 0) else {
            recorder.remove(StepEvent::Return, entry)?;
            calls.pop();
            walk.pop();
            continue;
        };

        recorder.set_wave(entry.number);
        let Some(next) = maze.step(entry.state, way) else {
            let is_on_grid = maze.size().neighbour(entry.state.cell, way).is_some();
            let event = if is_on_grid { StepEvent::IntoWall } else { StepEvent::OffGrid };
            recorder.note_move(event, entry, way)?;
            continue;
        };
        if needed(next) >= left && !search.makes(Mistake::NoPruning) {
            recorder.note_move(StepEvent::Pruned, entry, way)?;
        } else {
            let step = Edge { way, to: next, cost: 1 };
            let call = recorder.call(entry, step, left == 1 && maze.is_finish(next))?;
            calls.push(call);
            walk.push(way);
        }
        recorder.set_estimate(needed(next));
    }
    recorder.give_up()
}
