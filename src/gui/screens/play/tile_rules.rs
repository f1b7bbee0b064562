//! The card that explains the tiles of this maze, and the count of digs left.

use bevy::prelude::px;
use maze_escape::art::{LAST_FRAME, Picture, Stone};
use maze_escape::game::Run;
use maze_escape::maze::{Maze, Tile, TileKind};
use maze_escape::phrase;

use crate::gui::ui::{Kit, Widget, row};

/// A line for each kind of tile that needs explaining. `None` in a maze with no such tile.
pub fn card(kit: &Kit, maze: &Maze) -> Option<Widget> {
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
        let tiles = row(2.0, pictures.iter().map(|&picture| kit.tile(picture, 22.0))).no_shrink();
        row(8.0, [tiles, kit.small(phrase!(id)).flex()])
    };
    let lines: Vec<_> = rules.into_iter().filter(|(applies, ..)| *applies).map(line).collect();
    (!lines.is_empty()).then(|| kit.card(lines).with(|node| node.row_gap = px(3)))
}

/// `None` in a maze with no digs.
pub fn digs_left(kit: &Kit, run: &Run) -> Option<Widget> {
    let (left, palette) = (run.state().digs_left(), kit.palette());
    let count =
        kit.bold(format!("×{left}"), 21.0, if left > 0 { palette.accent } else { palette.dim });
    let counter = row(2.0, [Widget::picture(Picture::Pick, 30.0), count.no_wrap()]);
    (run.maze().digs() > 0).then(|| counter.pad(8.0, 0.0).no_shrink())
}
