//! Things that can be true of a maze, and so may be what the failing mazes have in common.

use std::collections::{HashMap, VecDeque};

use super::evidence::Sample;
use crate::maze::{Direction::*, Maze, Move, Tile};
use crate::trace::AnswerValue;

pub(super) struct Condition {
    /// The id of its clause, after `when-`.
    pub name: &'static str,
    pub holds: fn(&Sample) -> bool,
}

const fn when(name: &'static str, holds: fn(&Sample) -> bool) -> Condition {
    Condition { name, holds }
}

/// Of two that hold for equally few mazes, the earlier is told.
pub(super) const CONDITIONS: &[Condition] = &[
    when("later-maze", |it| it.is_later),
    when("no-way-out", |it| !it.has_way_out()),
    when("single-cell", |it| it.case.maze().size().area() == 1),
    when("single-line", |it| it.case.layout.rows().min(it.case.layout.cols()) == 1),
    when("not-square", |it| it.case.layout.rows() != it.case.layout.cols()),
    when("taller", |it| it.case.layout.rows() > it.case.layout.cols()),
    when("wider", |it| it.case.layout.rows() < it.case.layout.cols()),
    when("several-exits", |it| it.case.layout.exits.len() > 1),
    when("no-move-to-spare", |it| it.case.spare_moves() == Some(0)),
    when("moves-to-spare", |it| it.case.spare_moves().is_some_and(|spare| spare > 0)),
    when("k-too-small", |it| it.case.spare_moves().is_some_and(|spare| spare < 0)),
    when("dig", |it| needs(it, |maze, step| maze.tile(step.to.cell()) == Tile::Wall)),
    when("door", |it| needs(it, |maze, step| matches!(maze.tile(step.to.cell()), Tile::Door(_)))),
    when("up", |it| needs(it, |_, step| step.direction == Up)),
    when("left", |it| needs(it, |_, step| step.direction == Left)),
    when("down", |it| needs(it, |_, step| step.direction == Down)),
    when("right", |it| needs(it, |_, step| step.direction == Right)),
    when("up-or-left", |it| needs(it, |_, step| matches!(step.direction, Up | Left))),
    when("top-row", |it| needs(it, |_, step| step.to.cell().row == 0)),
    when("left-column", |it| needs(it, |_, step| step.to.cell().col == 0)),
    when("top-or-left", |it| needs(it, |_, step| step.to.cell().row.min(step.to.cell().col) == 0)),
    when("bottom-or-right", |it| {
        needs(it, |maze, step| {
            let (cell, last) = (step.to.cell(), maze.size().last_cell());
            cell.row == last.row || cell.col == last.col
        })
    }),
];

/// Whether there is a way out, and every best route has a move that `is_such`.
fn needs(sample: &Sample, is_such: fn(&Maze, Move) -> bool) -> bool {
    let AnswerValue::Number(answer @ 0..) = sample.case.answer else { return false };
    let maze = sample.case.maze();
    let mut least = HashMap::from([(maze.start_state(), 0)]);
    let mut queue = VecDeque::from([maze.start_state()]);
    while let Some(state) = queue.pop_front() {
        if maze.is_finish(state) && maze.in_unit(least[&state]) as i64 == answer {
            return false;
        }
        for step in maze.moves(state).filter(|&step| !is_such(maze, step)) {
            let cost = least[&state] + step.cost;
            if cost as i64 <= answer && least.get(&step.to).is_none_or(|&known| cost < known) {
                least.insert(step.to, cost);
                queue.push_back(step.to);
            }
        }
    }
    true
}
