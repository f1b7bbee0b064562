//! The card that explains the tiles of this maze, and the count of digs left.

use maze_escape::art::{Picture, Stone};
use maze_escape::game::Run;
use maze_escape::maze::{Maze, TileKind};
use maze_escape::phrase;

use crate::gui::ui::{Kit, Widget, row};

/// A line for each kind of tile that needs explaining. `None` in a maze with no such tile.
pub fn card(kit: &Kit, maze: &Maze) -> Option<Widget> {
    let wall = |stone| Picture::Wall { joins: [false; 4], stone };
    let rules = [
        (maze.has(TileKind::Mud), Picture::Ground(5), phrase!("rule-of-mud")),
        (maze.has(TileKind::FreeGround), Picture::Ground(0), phrase!("rule-of-free-ground")),
        (maze.has(TileKind::Ice), Picture::Ice, phrase!("rule-of-ice")),
        (maze.has(TileKind::Switch), Picture::Switch(0), phrase!("rule-of-switch")),
        (
            maze.has(TileKind::Gate) && !maze.has(TileKind::Switch),
            Picture::Gate(0),
            phrase!("rule-of-gate"),
        ),
        (maze.digs() > 0, wall(Stone::Cracked), phrase!("rule-of-digs")),
        (maze.digs() > 0 && maze.has(TileKind::Rock), wall(Stone::Rock), phrase!("rule-of-rock")),
    ];
    let line = |(_, picture, rule)| row(10.0, [kit.tile(picture, 30.0), kit.small(rule).flex()]);
    let lines: Vec<_> = rules.into_iter().filter(|(applies, ..)| *applies).map(line).collect();
    (!lines.is_empty()).then(|| kit.card(lines))
}

/// `None` in a maze with no digs.
pub fn digs_left(kit: &Kit, run: &Run) -> Option<Widget> {
    let (left, palette) = (run.state().digs_left(), kit.palette());
    let count =
        kit.bold(format!("×{left}"), 21.0, if left > 0 { palette.accent } else { palette.dim });
    let counter = row(2.0, [Widget::picture(Picture::Pick, 30.0), count.no_wrap()]);
    (run.maze().digs() > 0).then(|| counter.pad(8.0, 0.0).no_shrink())
}
