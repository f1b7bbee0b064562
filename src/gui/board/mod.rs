//! A maze on screen.
//!
//! A board is an entity with a [`View`]. It has a [`BoardTile`] entity for each cell in view, and as
//! children any [`Figure`]s, [`RouteLine`]s and [`Sketch`]es that stand on it.

mod action;
mod backdrop;
mod camera;
mod cell_cursor;
mod figure;
mod gates;
mod legend;
mod mask;
mod minimap;
mod pointer;
mod props;
mod rim;
mod route_dots;
mod route_line;
mod rulers;
mod segments;
mod sketch;
mod sketch_mesh;
mod tilemap;
mod tiles;
mod tileset;
mod view;

use bevy::prelude::*;
use maze_escape::art::Scenery;
use maze_escape::maze::{Collected, Maze};

pub use action::{BoardAction, cell_cursor_keys, zoom_keys};
pub use cell_cursor::move_cell_cursor;
pub use figure::Figure;
#[cfg(test)]
pub use gates::GateFrame;
pub use gates::GatesSwapped;
pub use legend::{line_legend, mark_legend};
pub use mask::Mask;
pub use route_line::{LineStyle, RouteLine};
pub use sketch::Sketch;
pub use tiles::{BoardTile, Mark};
pub use view::View;

pub fn plugin(app: &mut App) {
    app.add_plugins((view::plugin, pointer::plugin, cell_cursor::plugin, tiles::plugin))
        .add_plugins((
            props::plugin,
            rim::plugin,
            rulers::plugin,
            route_line::plugin,
            gates::plugin,
        ))
        .add_observer(add_sketches);
}

pub fn drawing(app: &mut App) {
    app.add_plugins((camera::plugin, tilemap::plugin, figure::plugin));
    app.add_plugins((backdrop::plugin, minimap::plugin, sketch_mesh::plugin));
}

/// Gives a new board the sketches that every board has.
fn add_sketches(added: On<Add, Board>, mut commands: Commands) {
    let mut board = commands.entity(added.entity);
    board.with_child(rim::Rim).with_child(rulers::Rulers);
    board.with_child(props::Letters).with_child(cell_cursor::CursorOutline);
}

/// A board keeps one size for its whole life. Only the editor changes its maze at all.
#[derive(Component)]
#[require(View, tiles::Tiles, CollectedItems, GatesSwapped, InWorld, Mask, Transform, Visibility)]
pub struct Board {
    pub maze: Maze,
    /// Which of the page's places for a board it fills, from 0.
    pub slot: usize,
}

/// The world whose colours a board has.
#[derive(Component, Clone, Copy, Default)]
pub struct InWorld(pub Scenery);

/// The levers to show as pulled and the keys as taken, which opens exits and doors.
#[derive(Component, Default, PartialEq)]
pub struct CollectedItems(pub Collected);

/// What is drawn over what, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Rim,
    Tiles,
    Ground,
    Start,
    FaintTrail,
    Route,
    Trail,
    Props,
    Numbers,
    Curtain,
    Ghost,
    Player,
    Rulers,
    Badges,
    Minimap,
    MinimapMarks,
}

impl Layer {
    fn z(self) -> f32 {
        f32::from(self as u8)
    }
}
