//! Backtracking for the exact rule: try d, l, r and u in turn, and keep the first full walk.
//!
//! Two checks at the start rule out the hopeless cases. After them, a move is pruned when the exit
//! would be farther than the moves left, and with that no move ever has to be taken back. The
//! distance is the true one, which on the judge's open grid is the Manhattan distance.

use super::Mistake;
use super::search::{Found, Search};
use super::step::Event;
use crate::maze::{State, Walk};
use crate::solve::Solver;

pub(super) fn run(search: &mut Search) -> Found {
    let (maze, start) = (search.trace.maze.clone(), search.leg.source);
    let k = maze.exact_moves().unwrap_or(0) as u32;
    let solver = Solver::new(&maze);
    let needed = |state: State| solver.moves_left(state).map_or(u32::MAX, |moves| moves as u32);

    search.note(Event::CheckDistance, start, 0, None, needed(start))?;
    if needed(start) > k {
        return Ok(None);
    }
    if !search.makes(Mistake::NoParity) && !maze.exits().is_empty() {
        search.note(Event::CheckParity, start, 0, None, needed(start))?;
        if (k - needed(start)) % 2 == 1 {
            return Ok(None);
        }
    }

    let mut calls = vec![(search.start(start, false)?, search.order().into_iter())];
    search.estimated(needed(start));
    let mut walk = Vec::new();
    while let Some((entry, untried)) = calls.last_mut() {
        let (entry, left) = (*entry, k - entry.distance);
        if left == 0 && maze.is_finish(entry.state) {
            search.mark_milestone();
            return Ok(Some(Walk(walk)));
        }
        let Some(way) = untried.next().filter(|_| left > 0) else {
            search.remove(Event::Return, entry)?;
            calls.pop();
            walk.pop();
            continue;
        };

        search.in_wave(entry.number);
        let turn_down = |search: &mut Search, event, needed| {
            search.note(event, entry.state, entry.distance, Some(way), needed)
        };
        match maze.step(entry.state, way) {
            None if maze.size().neighbour(entry.state.cell, way).is_none() => {
                turn_down(search, Event::OffGrid, 0)?
            }
            None => turn_down(search, Event::IntoWall, 0)?,
            Some(next) if needed(next) >= left && !search.makes(Mistake::NoPruning) => {
                turn_down(search, Event::Pruned, needed(next))?;
            }
            Some(next) => {
                let call = search.call(entry, way, next, left == 1 && maze.is_finish(next))?;
                search.estimated(needed(next));
                calls.push((call, search.order().into_iter()));
                walk.push(way);
            }
        }
    }
    search.give_up()
}
