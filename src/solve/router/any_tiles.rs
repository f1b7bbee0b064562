//! One best route through a maze that is not plain, by a search that stops at the goal.

use std::ops::ControlFlow;

use super::nearby;
use crate::maze::{Cell, Collected, Direction, Draft, Maze, State, Tile};
use crate::solve::table::{Distance, Table};

/// `maze` with floor in place of its levers, keys and doors.
pub(super) fn without_things(maze: &Maze) -> Maze {
    let mut things = [maze.levers(), maze.keys(), maze.doors()].into_iter().flatten().peekable();
    if things.peek().is_none() {
        return maze.clone();
    }
    let mut draft = Draft::of(maze);
    things.for_each(|&cell| draft.set_ground(cell, Tile::Floor));
    draft.build_unchecked()
}

pub(super) fn search(maze: &Maze, from: Cell, to: Cell) -> Option<Vec<Direction>> {
    let source = maze.state_at(from, Collected::default());
    if !maze.can_happen(source) {
        return None;
    }
    if let Ok(route) = nearby::search(maze, source, to) {
        return route;
    }
    if maze.is_floor(to)
        && let Some(table) = Table::across_mud(maze, from, to)
    {
        return Some(table.moves_from(maze, source, table.get(source)?).collect());
    }
    let mut goal: Option<(Distance, State)> = None;
    let table = Table::from_state(maze, source, |state, distance| {
        match goal {
            // Among states of one cost, those with the fewest moves need not come first.
            Some((best, _)) if distance.cost > best.cost => return ControlFlow::Break(()),
            Some((best, _)) if distance >= best => {}
            _ if state.cell == to => goal = Some((distance, state)),
            _ => {}
        }
        ControlFlow::Continue(())
    });

    let (mut distance, mut state) = goal?;
    let mut route = Vec::new();
    while state != source {
        let mut last_move = None;
        maze.moves_into(state, |before, direction, cost| {
            if let Some(earlier) = table.get(before).filter(|it| it.plus_move(cost) == distance) {
                last_move = Some((earlier, before, direction));
            }
        });
        let (earlier, before, direction) = last_move?;
        (distance, state) = (earlier, before);
        route.push(direction);
    }
    route.reverse();
    Some(route)
}
