//! What a worksheet tells the student: the task, and a line about each kind of tile.

use super::{Exercise, ExportError};
use crate::art::{LAST_FRAME, Picture, Stone};
use crate::maze::{Maze, Tile, TileKind};
use crate::phrase;
use crate::text::Phrase;

/// The sentences of the task.
pub(super) fn task(maze: &Maze, exercise: Exercise) -> Vec<Phrase> {
    let has_doors = !maze.doors().is_empty();
    if exercise == Exercise::Distances {
        let has_ice = maze.has(TileKind::Ice);
        let mut task = vec![match (maze.has_costs(), has_ice) {
            (true, _) => phrase!("sheet-distances-cost"),
            (false, true) => phrase!("sheet-distances-moves"),
            (false, false) => phrase!("sheet-distances"),
        }];
        task.extend(has_ice.then(|| phrase!("sheet-distances-stops")));
        task.extend(has_doors.then(|| phrase!("sheet-doors-shut")));
        return task;
    }
    let goal = match (maze.exits().is_empty(), maze.levers().len()) {
        (true, _) => phrase!("sheet-collect"),
        (_, 0) => phrase!("sheet-exit"),
        (_, levers) => phrase!("sheet-levers", levers = levers),
    };
    let question = match maze.exact_moves() {
        Some(k) => phrase!("sheet-exact", k = k),
        None if maze.has_costs() => phrase!("sheet-cheapest"),
        None => phrase!("sheet-fewest"),
    };
    if has_doors { vec![goal, phrase!("sheet-doors"), question] } else { vec![goal, question] }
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

/// Refuses a table of distances where a cell's distance does not follow from the other cells',
/// because the way on depends on the digs left, the gates or the keys held.
pub(super) fn check_exercise(maze: &Maze, exercise: Exercise) -> Result<(), ExportError> {
    // A plain maze's table treats doors as walls. A flood over other tiles picks up the keys.
    let opens_doors = !maze.is_plain() && !maze.doors().is_empty();
    let has_state = maze.digs() > 0 || maze.has(TileKind::Switch) || opens_doors;
    if exercise == Exercise::Distances && has_state {
        return Err(ExportError::NoDistanceTable);
    }
    Ok(())
}
