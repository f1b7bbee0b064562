//! Walking with the right hand on the wall.
//!
//! It remembers nothing, so it may wander far; and if the goal is not on the wall that it
//! follows, it comes round to where it began, and gives up.

use super::{LegSearch, Recorder, SearchResult};
use crate::maze::{Direction, Walk};

pub(super) fn run(search: &LegSearch, recorder: &mut Recorder) -> SearchResult {
    let mut here = recorder.start(search.source)?;
    let mut facing = search.order()[0];
    let mut has_wall = false;
    let mut first_along_wall = None;
    let mut walk = Vec::new();

    while !search.is_goal(here.state) {
        // Until there is a wall to put a hand on, go straight ahead.
        if !has_wall && search.step(here.state, facing).is_none() {
            (has_wall, facing) = (true, right_of(facing).opposite());
        }
        let right = right_of(facing);
        let choices = [right, facing, right.opposite(), facing.opposite()];
        let choices = if has_wall { &choices[..] } else { &[facing] };
        let onward = choices.iter().find_map(|&way| search.step(here.state, way));
        let Some(step) = onward else { return recorder.give_up() };
        let way = step.way;
        if first_along_wall == Some((here.state, way)) {
            return recorder.give_up();
        }
        if has_wall {
            first_along_wall.get_or_insert((here.state, way));
        }

        recorder.set_wave(way as u32);
        here = recorder.call(here, step, search.is_goal(step.to))?;
        facing = way;
        walk.push(way);
    }
    recorder.mark_milestone();
    Ok(Some(Walk(walk)))
}

fn right_of(facing: Direction) -> Direction {
    match facing {
        Direction::Up => Direction::Right,
        Direction::Right => Direction::Down,
        Direction::Down => Direction::Left,
        Direction::Left => Direction::Up,
    }
}
