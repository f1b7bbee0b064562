//! What can be said of a wrong run in which no single value was wrong: how it ended.

use std::collections::HashSet;

use super::axes::{Axes, is_landmark};
use super::fault::Fault;
use super::recording::Recording;
use super::replay::Replay;
use crate::maze::{Cell, Direction, Maze};
use crate::phrase;
use crate::solve::Solver;
use crate::text::Phrase;

/// An answer that is this much longer than the right one is not quoted.
const MAX_EXTRA_BYTES: usize = 12;

pub(super) fn fault(recording: &Recording, replay: &Replay) -> Option<Fault> {
    let (maze, step) = (&replay.maze, recording.log.last_step());
    if recording.is_cut() {
        return None;
    }
    let Some(answer) = recording.answer() else {
        let (cell, line) = (replay.at(step).current?, recording.line(step));
        return Some(Fault {
            step,
            cell,
            sentence: phrase!("watch-fault-error", line = line, cell = cell),
        });
    };
    let walk = Solver::new(maze).route().ok();
    let route = walk.and_then(|walk| maze.follow(&walk).ok()).unwrap_or_default();
    let route: Vec<Cell> = route.iter().map(|state| state.cell()).collect();
    let (cell, sentence) = if maze.exact_moves().is_some() {
        first_wrong_move(&answer, &route, maze)?
    } else if replay.arrivals.is_empty() {
        return None;
    } else {
        let reached = ever_reached(recording, replay);
        let gives_up = answer == "-1";
        (never_reached(&route, &reached, gives_up, maze))
            .or_else(|| not_reached_again(&route, replay).filter(|_| gives_up))
            .or_else(|| only_the_answer(recording, answer, &route, &reached))?
    };
    Some(Fault { step, cell, sentence })
}

/// The cells in any candidate, since the chosen ones may hold only part of the search.
fn ever_reached(recording: &Recording, replay: &Replay) -> HashSet<Cell> {
    let maze = &replay.maze;
    let mut reached: HashSet<Cell> = replay.arrivals.iter().map(|&(_, cell)| cell).collect();
    let searched = recording.frontiers.iter().filter(|frontier| frontier.is_taken_from);
    for frontier in searched.filter(|frontier| frontier.axes == replay.axes) {
        reached.extend(frontier.points.iter().filter_map(|&it| frontier.axes.cell(it, maze)));
    }
    if replay.frontier.is_none() {
        for grid in &recording.grids {
            let axes = Axes::best(&grid.points, maze).map_or(replay.axes, |(axes, _)| axes);
            reached.extend(grid.points.iter().filter_map(|&point| axes.cell(point, maze)));
        }
    }
    reached
}

/// The first cell of the best route that the solution missed.
fn never_reached(
    route: &[Cell],
    reached: &HashSet<Cell>,
    gives_up: bool,
    maze: &Maze,
) -> Option<(Cell, Phrase)> {
    let is_missed = |cell: &Cell| !reached.contains(cell) && *cell != maze.start();
    // A search may stop on seeing its goal, without marking it.
    let mut index = route.iter().position(|cell| is_missed(cell) && !is_landmark(*cell, maze));
    if gives_up {
        let goal = route.iter().position(is_missed);
        index = index.map(|at| if is_missed(&route[at - 1]) { at - 1 } else { at }).or(goal);
    }
    let cell = route[index?];
    Some((cell, phrase!("watch-fault-missed", cell = cell)))
}

/// The first cell of the way on from the lever that was reached only before it.
fn not_reached_again(route: &[Cell], replay: &Replay) -> Option<(Cell, Phrase)> {
    let (maze, seeds) = (&replay.maze, replay.seeds());
    let &lever = maze.levers().first()?;
    let &(since, _) = seeds.iter().rfind(|&&(_, cell)| cell == lever)?;
    let later = replay.arrivals.iter().filter(|&&(step, _)| step >= since);
    let later: HashSet<Cell> = later.map(|&(_, cell)| cell).collect();
    let mut way_on = route.iter().skip_while(|&&cell| cell != lever);
    let &cell = way_on.find(|cell| !later.contains(cell))?;
    // It may have seen the exit without queueing it, or have searched the legs in another order.
    let is_certain = !maze.is_exit(cell) && seeds[0].1 == maze.start();
    is_certain.then(|| (cell, phrase!("watch-fault-not-again", cell = cell)))
}

fn only_the_answer(
    recording: &Recording,
    answer: String,
    route: &[Cell],
    reached: &HashSet<Cell>,
) -> Option<(Cell, Phrase)> {
    let (maze, right) = (recording.case().maze(), recording.case().expected().to_string());
    // It may be the right one, after debugging prints.
    if answer.len() > right.len() + MAX_EXTRA_BYTES || answer.ends_with(&format!(" {right}")) {
        return None;
    }
    let Some(&cell) = route.last() else {
        let goals = maze.levers().iter().chain(maze.exits());
        let is_cut_off = |cell: &&Cell| !recording.distances[0].reaches(**cell);
        let &cell = goals.into_iter().find(is_cut_off)?;
        return Some((
            cell,
            phrase!("watch-fault-no-way", cell = cell, answer = answer, right = right),
        ));
    };
    let is_close =
        reached.contains(&cell) || reached.contains(route.get(route.len().checked_sub(2)?)?);
    is_close
        .then(|| (cell, phrase!("watch-fault-answer", cell = cell, answer = answer, right = right)))
}

/// Under the exact rule, where the answer's walk leaves the right one.
fn first_wrong_move(answer: &str, route: &[Cell], maze: &Maze) -> Option<(Cell, Phrase)> {
    let moves: Vec<Direction> = answer.chars().map_while(Direction::from_letter).collect();
    let mut turns = route.windows(2).zip(moves).enumerate();
    let (index, (pair, made)) =
        turns.find(|(_, (pair, made))| maze.size().neighbour(pair[0], *made) != Some(pair[1]))?;
    let is_right = |&way: &Direction| maze.size().neighbour(pair[0], way) == Some(pair[1]);
    let (cell, made, right) =
        (pair[0], made.letter(), Direction::ALL.into_iter().find(is_right)?.letter());
    Some((
        cell,
        phrase!("watch-fault-move", number = index + 1, cell = cell, made = made, right = right),
    ))
}
