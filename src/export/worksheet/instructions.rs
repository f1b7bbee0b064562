//! What a worksheet tells the student: the task, and a line about each kind of tile.

use super::{Exercise, Puzzle};
use crate::art::{LAST_FRAME, Picture, Stone};
use crate::maze::{Maze, Tile, TileKind};
use crate::phrase;
use crate::solve::Answer;
use crate::text::Phrase;

/// The paragraphs of the task, each as its sentences.
pub(super) fn task(puzzle: &Puzzle, exercise: Exercise) -> Vec<Vec<Phrase>> {
    // A generated maze has a way out. Every other gets the same words, so that they give nothing away.
    let (maze, may_be_cut_off) = (&puzzle.maze, puzzle.seed.is_none());
    match exercise {
        Exercise::Route => vec![route(maze, may_be_cut_off)],
        Exercise::Distances => vec![distances(maze, may_be_cut_off)],
        Exercise::VisitOrder => vec![search(puzzle, exercise), vec![phrase!("sheet-visit-order")]],
        Exercise::Queue => vec![search(puzzle, exercise), vec![phrase!("sheet-queue")]],
        Exercise::Dijkstra => vec![search(puzzle, exercise), vec![phrase!("sheet-dijkstra-table")]],
    }
}

fn route(maze: &Maze, may_be_cut_off: bool) -> Vec<Phrase> {
    let mut task = vec![match (maze.exits().is_empty(), maze.levers().len()) {
        (true, _) => phrase!("sheet-collect"),
        (_, 0) => phrase!("sheet-exit"),
        (_, levers) => phrase!("sheet-levers", levers = levers),
    }];
    if !maze.doors().is_empty() {
        task.push(phrase!("sheet-doors"));
    }
    task.push(match maze.exact_moves() {
        Some(k) => phrase!("sheet-exact", k = k),
        None if maze.has_costs() => phrase!("sheet-cheapest"),
        None => phrase!("sheet-fewest"),
    });
    if may_be_cut_off {
        let answer =
            if maze.exact_moves().is_some() { Answer::Impossible } else { Answer::NoWayOut };
        task.push(phrase!("sheet-no-route", answer = answer.to_string()));
    }
    task
}

fn distances(maze: &Maze, may_be_cut_off: bool) -> Vec<Phrase> {
    let has_ice = maze.has(TileKind::Ice);
    let mut task = vec![match (maze.has_costs(), has_ice) {
        (true, _) => phrase!("sheet-distances-cost"),
        (false, true) => phrase!("sheet-distances-moves"),
        (false, false) => phrase!("sheet-distances"),
    }];
    task.extend(has_ice.then(|| phrase!("sheet-distances-stops")));
    task.extend((!maze.doors().is_empty()).then(|| phrase!("sheet-doors-shut")));
    task.extend(may_be_cut_off.then(|| phrase!("sheet-distances-unreached")));
    task
}

/// The rules of the search, in enough detail that there is one right answer.
fn search(Puzzle { maze, order, .. }: &Puzzle, exercise: Exercise) -> Vec<Phrase> {
    let letters = order.to_string();
    let [a, b, c, d] = [0, 1, 2, 3].map(|at| phrase!(format!("sheet-way-{}", &letters[at..=at])));
    let order = phrase!("sheet-order", a = a, b = b, c = c, d = d);
    let mut rules = vec![match exercise {
        Exercise::Dijkstra => phrase!("sheet-dijkstra", order = order),
        _ => phrase!("sheet-bfs", order = order),
    }];
    rules.push(if maze.levers().is_empty() {
        phrase!("sheet-stop-at-exit")
    } else {
        phrase!("sheet-stop-at-lever")
    });
    if maze.has_costs() && exercise != Exercise::Dijkstra {
        rules.push(phrase!("sheet-costs-ignored"));
    }
    rules.extend(maze.has(TileKind::Ice).then(|| phrase!("sheet-slide-neighbour")));
    rules.extend((!maze.doors().is_empty()).then(|| phrase!("sheet-doors-shut")));
    rules
}

/// A picture and a rule for each kind of tile that the maze has.
pub(super) fn legend(maze: &Maze) -> Vec<(Picture, Phrase)> {
    let tiles = || maze.size().cells().map(|cell| maze.tile(cell));
    let has = |tile| tiles().any(|other| other == tile);
    let wall = |stone| Picture::Wall { joins: [true; 4], stone };
    let mut lines = Vec::new();
    if let Some(Tile::Ground(cost)) = tiles().find(|tile| tile.kind() == TileKind::Mud) {
        lines.push((Picture::Ground(cost), phrase!("sheet-mud")));
    }
    let digs = maze.digs();
    let digging = if has(Tile::Ice) {
        phrase!("sheet-digs-ice", digs = digs)
    } else {
        phrase!("sheet-digs", digs = digs)
    };
    let others = [
        (has(Tile::Ground(0)), Picture::Ground(0), phrase!("sheet-free")),
        (has(Tile::Ice), Picture::Ice, phrase!("sheet-ice")),
        (has(Tile::Switch), Picture::Switch(0), phrase!("sheet-switch")),
        (has(Tile::ShutGate), Picture::Gate(0), phrase!("sheet-shut-gate")),
        (has(Tile::OpenGate), Picture::Gate(LAST_FRAME), phrase!("sheet-open-gate")),
        (has(Tile::Wall) && digs > 0, wall(Stone::Cracked), digging),
        (has(Tile::Rock), wall(Stone::Rock), phrase!("sheet-rock")),
    ];
    lines.extend(others.into_iter().filter(|it| it.0).map(|(_, picture, rule)| (picture, rule)));
    lines
}
