//! The tile entities: one for each cell in view.
//!
//! Zoomed so far out that cells are smaller than a few pixels, a tile stands for a square of
//! cells, so the number of entities depends on the window and never on the maze.

use bevy::prelude::*;
use maze_escape::art::Pattern;
use maze_escape::maze::{Cell, Direction, Maze, Tile};

use super::{Board, Mask, View};
use crate::gui::base::{Phase, palette};

/// The smallest that a tile may be, in points.
const SMALLEST_TILE: f32 = 2.8;
/// A tile that stands for many cells looks at this many of them along each side.
const SAMPLE: u32 = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_tiles_in_view.in_set(Phase::FitView)).add_observer(despawn_tiles);
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Mark)]
pub struct BoardTile {
    pub board: Entity,
    pub cell: Cell,
    pub look: TileLook,
    /// Its place in [`Tiles::window`], row by row.
    pub(super) index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TileLook {
    /// `shaded` when a wall stands just above it. An exit, a key or a door gives it a `colour`.
    Floor { shaded: bool, colour: Option<Color>, ground: Tile },
    /// The player has not seen it yet.
    Fog,
    /// Whether it joins a wall in each of [`Direction::ALL`].
    Wall { joins: [bool; 4], is_rock: bool },
    /// Many cells, of which this share is wall. `ground` is one of the others.
    Distant { walls: f32, ground: Tile },
}

/// How a tile is highlighted. A leg is the part of a route up to the next lever, key or exit.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    /// No highlight.
    None,
    /// The search of this leg has been here.
    Visited(usize),
    /// It is waiting in the queue of this leg's search.
    Frontier(usize),
    /// A search is working on it.
    Current,
    /// A search has entered it about 2 to the power of `heat` times.
    Again { heat: u8, is_waiting: bool },
    /// A dead end that has been filled in.
    Filled,
}

/// A board's tile entities, and the part of the maze that they cover.
#[derive(Component, Default)]
pub struct Tiles {
    entities: Vec<Entity>,
    pub(super) window: TileWindow,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct TileWindow {
    /// The column and row of the top left cell.
    pub corner: UVec2,
    /// Tiles across and down.
    pub count: UVec2,
    /// Cells along one tile's side.
    pub stride: u32,
}

impl TileWindow {
    /// The count depends on the zoom alone, so panning reuses every entity.
    fn covering(view: &View, maze: &Maze) -> Self {
        let stride = (SMALLEST_TILE / view.cell_points()).ceil().max(1.0) as u32;
        // Most mazes repeat every two cells, which an odd stride would turn into stripes.
        let stride = if stride > 1 { stride.next_multiple_of(2) } else { 1 };
        let size = maze.size();
        let all = UVec2::new(size.cols().div_ceil(stride), size.rows().div_ceil(stride));
        let fitting = (view.area.size() / (view.cell() * stride as f32)).ceil().as_uvec2() + 1;
        let count = fitting.min(all);
        Self { corner: (view.visible().min / stride).min(all - count) * stride, count, stride }
    }
}

fn spawn_tiles_in_view(
    mut commands: Commands,
    mut boards: Query<
        (Entity, Ref<Board>, &View, Ref<Mask>, &mut Tiles),
        Or<(Changed<View>, Changed<Mask>, Changed<Board>)>,
    >,
    mut existing: Query<&mut BoardTile>,
) {
    for (board, shown, view, mask, mut tiles) in boards.iter_mut().filter(|it| it.2.is_laid_out()) {
        let (maze, window) = (&shown.maze, TileWindow::covering(view, &shown.maze));
        if window == tiles.window && !mask.is_changed() && !shown.is_changed() {
            continue;
        }
        tiles.window = window;
        let count = window.count.element_product() as usize;
        let kept = count.min(tiles.entities.len());
        tiles.entities.drain(kept..).for_each(|spare| commands.entity(spare).despawn());

        for index in 0..count {
            let place = UVec2::new(index as u32 % window.count.x, index as u32 / window.count.x);
            let corner = window.corner + place * window.stride;
            let (cell, look) = tile_look(maze, &mask, Cell::new(corner.y, corner.x), window.stride);
            let tile = BoardTile { board, cell, look, index };
            match tiles.entities.get(index).and_then(|&entity| existing.get_mut(entity).ok()) {
                Some(mut existing) => drop(existing.set_if_neq(tile)),
                None => tiles.entities.push(commands.spawn(tile).id()),
            }
        }
    }
}

/// The cell that stands for a square of `stride` cells a side, and how the square looks.
fn tile_look(maze: &Maze, mask: &Mask, corner: Cell, stride: u32) -> (Cell, TileLook) {
    if mask.is_wall(maze, corner).is_none() {
        return (corner, TileLook::Fog);
    }
    let is_wall = |cell| mask.is_wall(maze, cell).unwrap_or(true);
    let tile = |cell| if mask.shows(cell) { maze.tile(cell) } else { Tile::Floor };
    if stride > 1 {
        let side = stride.min(SAMPLE);
        let sample =
            (0..side * side).map(|at| Cell::new(corner.row + at / side, corner.col + at % side));
        let mut sample = sample.filter(|&cell| maze.size().contains(cell));
        let walls = sample.clone().filter(|&cell| is_wall(cell)).count() as f32;
        let walls = walls / sample.clone().count() as f32;
        let cell = sample.find(|&cell| !is_wall(cell)).unwrap_or(corner);
        return (cell, TileLook::Distant { walls, ground: tile(cell) });
    }
    let beside = |direction| maze.size().neighbour(corner, direction).is_none_or(is_wall);
    let look = if is_wall(corner) {
        TileLook::Wall { joins: Direction::ALL.map(beside), is_rock: tile(corner) == Tile::Rock }
    } else {
        let colour = match maze.tile(corner) {
            Tile::Key(colour) | Tile::Door(colour) => Some(palette::key(colour)),
            _ => maze.is_exit(corner).then_some(palette::EXIT),
        };
        let colour = colour.filter(|_| mask.shows(corner));
        TileLook::Floor { shaded: beside(Direction::Up), colour, ground: tile(corner) }
    };
    (corner, look)
}

/// Tiles are not the board's children, since Bevy walks through all children in every frame.
fn despawn_tiles(removed: On<Remove, Tiles>, boards: Query<&Tiles>, mut commands: Commands) {
    for &tile in boards.get(removed.entity).iter().flat_map(|tiles| &tiles.entities) {
        commands.entity(tile).try_despawn();
    }
}

impl Mark {
    /// The pattern and tint of a marked floor, on the board and in legends.
    pub fn look(self, theme: &palette::Palette) -> Option<(Pattern, Color)> {
        match self {
            Self::None => None,
            Self::Current => Some((Pattern::Corners, palette::CURRENT)),
            Self::Again { heat, is_waiting: true } => Some((Pattern::Ring, palette::heat(heat))),
            Self::Again { heat, .. } => Some((Pattern::Stripes, palette::heat(heat))),
            Self::Filled => Some((Pattern::Stripes, palette::FAR_WALL)),
            Self::Visited(leg) => {
                Some((Pattern::Inset, palette::multiply(palette::visited(leg), theme.visited_tint)))
            }
            Self::Frontier(leg) => Some((Pattern::Ring, palette::frontier(leg))),
        }
    }
}
