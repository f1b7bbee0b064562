//! A maze on screen.
//!
//! A board is an entity with a [`View`]. It has a [`Tile`] entity for each cell in view, and as
//! children any [`Figure`]s, [`RouteLine`]s and [`Sketch`]es that stand on it.

mod camera;
mod cover;
mod figure;
mod minimap;
mod pointer;
mod pointing;
mod props;
mod route_dots;
mod route_line;
mod rulers;
mod sketch;
mod sketch_mesh;
mod stretches;
mod tilemap;
mod tiles;
mod view;

use bevy::prelude::*;
use maze_escape::maze::{Cell, Collected, Direction, Maze};

pub use cover::Cover;
pub use figure::Figure;
pub use pointing::point;
pub use route_line::{LineStyle, RouteLine, sample as line_sample};
pub use sketch::Sketch;
pub use tiles::{Mark, Tile};
pub use view::View;

pub fn plugin(app: &mut App) {
    app.add_plugins((view::plugin, pointer::plugin, pointing::plugin, tiles::plugin))
        .add_plugins((props::plugin, rulers::plugin, route_line::plugin));
}

pub fn drawing(app: &mut App) {
    app.add_plugins((
        camera::plugin,
        tilemap::plugin,
        figure::plugin,
        minimap::plugin,
        sketch_mesh::plugin,
    ));
}

/// A board keeps one size for its whole life. Only the editor changes its maze at all.
#[derive(Component)]
#[require(View, tiles::Tiles, Held, Cover, Transform, Visibility)]
pub struct Board {
    pub maze: Maze,
    /// Which of the page's places for a board it fills, from 0.
    pub slot: usize,
}

/// The levers to show as pulled and the keys as taken, which opens exits and doors.
#[derive(Component, Default, PartialEq)]
pub struct Held(pub Collected);

/// What is drawn over what, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Rim,
    Tiles,
    Start,
    Trail,
    Route,
    Props,
    Numbers,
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

/// The middle of `cell`, in cells right of and below the middle of the first one.
pub fn spot(cell: Cell) -> Vec2 {
    Vec2::new(cell.col as f32, cell.row as f32)
}

/// One move in `direction`, in the same terms.
pub fn heading(direction: Direction) -> Vec2 {
    let (down, right) = direction.offset();
    Vec2::new(right as f32, down as f32)
}
