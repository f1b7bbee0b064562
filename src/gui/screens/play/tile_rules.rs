//! A line for each kind of tile in this maze that needs explaining.

use maze_escape::art::{LAST_FRAME, Picture, Stone};
use maze_escape::maze::{Maze, Tile, TileKind};
use maze_escape::phrase;

use crate::gui::ui::{Kit, Widget, row};

/// The most lines that fit side by side under the board.
const MAX_SIDE_BY_SIDE: usize = 3;

/// `None` if there are no lines, or too many. The pause sheet has them all.
pub fn side_by_side(kit: &Kit, maze: &Maze) -> Option<Widget> {
    let lines = lines(kit, maze);
    (1..=MAX_SIDE_BY_SIDE).contains(&lines.len()).then(|| row(24.0, lines))
}

pub fn lines(kit: &Kit, maze: &Maze) -> Vec<Widget> {
    let wall = |stone| Picture::Wall { joins: [false; 4], stone };
    let (has_ice, has_digs) = (maze.has(TileKind::Ice), maze.digs() > 0);
    let has_exit_on_ice = has_ice && maze.exits().iter().any(|&exit| maze.tile(exit) == Tile::Ice);
    let (switch, shut, open) = (Picture::Switch(0), Picture::Gate(0), Picture::Gate(LAST_FRAME));
    let has_switch = maze.has(TileKind::Switch);
    let rules: [(_, &[Picture], _); _] = [
        (maze.has(TileKind::Mud), &[Picture::Ground(5)], "rule-of-mud"),
        (maze.has(TileKind::FreeGround), &[Picture::Ground(0)], "rule-of-free-ground"),
        (has_ice, &[Picture::Ice], "rule-of-ice"),
        (has_exit_on_ice, &[Picture::Exit(LAST_FRAME)], "rule-of-exit-on-ice"),
        (has_switch, &[switch, shut, open], "rule-of-switch"),
        (!has_switch && maze.has(TileKind::Gate), &[shut, open], "rule-of-gate"),
        (has_digs, &[wall(Stone::Cracked)], "rule-of-digs"),
        (has_digs && maze.has(TileKind::Rock), &[wall(Stone::Rock)], "rule-of-rock"),
    ];
    let line = |(_, pictures, id): (_, &[Picture], &'static str)| {
        let tiles = row(2.0, pictures.iter().map(|&picture| kit.tile(picture, 26.0))).no_shrink();
        row(8.0, [tiles, kit.regular(phrase!(id), 15.0, kit.palette().text)])
    };
    rules.into_iter().filter(|(applies, ..)| *applies).map(line).collect()
}
