//! The pictures that a board's tiles are drawn with, as the layers of one image.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{TextureViewDescriptor, TextureViewDimension};
use maze_escape::art::{LAST_FRAME, Pattern, Picture, Scenery, Stone};
use maze_escape::maze::{Maze, TileKind, limits};

use crate::gui::base::new_image;

/// A wall has a picture for each set of sides on which it joins another.
const JOINS: usize = 16;
const FRAMES: usize = LAST_FRAME as usize + 1;

// Where each group of pictures begins. A plain maze needs only those before `ROCKS`.
const WALLS: usize = 2 * Pattern::ALL.len();
const ROCKS: usize = WALLS + JOINS;
const GROUNDS: usize = ROCKS + JOINS;
const ICE: usize = GROUNDS + limits::COST + 1;
const SWITCHES: usize = ICE + 1;
const GATES: usize = SWITCHES + FRAMES;

/// What decides a tileset's pictures. Those that the maze has no use for are left blank, since the
/// art is drawn again at every zoom.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Tileset {
    /// The side of a picture, in pixels. Art is sharpest at the size that it is shown at.
    pub side: u32,
    /// What the walls are made of: they are cracked in a maze with digs.
    pub wall: Stone,
    pub scenery: Scenery,
    kinds: [Option<TileKind>; TileKind::SPECIAL.len()],
}

impl Tileset {
    pub fn of(maze: &Maze, scenery: Scenery, side: u32) -> Self {
        let kinds = TileKind::SPECIAL.map(|kind| maze.has(kind).then_some(kind));
        Self {
            side,
            wall: if maze.digs() > 0 { Stone::Cracked } else { Stone::Plain },
            scenery,
            kinds,
        }
    }

    /// Whether it has pictures that lie over the floor, or rock.
    pub fn has_special_tiles(&self) -> bool {
        self.kinds.iter().any(Option::is_some)
    }

    pub fn image(&self) -> Image {
        let walls = |stone| {
            (0..JOINS).map(move |bits| Picture::Wall {
                joins: [1, 2, 4, 8].map(|bit| bits & bit != 0),
                stone,
            })
        };
        let floors = Pattern::ALL
            .map(|pattern| [false, true].map(|shaded| Picture::Floor { pattern, shaded }));
        let mut pictures = floors.concat();
        pictures.extend(walls(self.wall));
        if self.has_special_tiles() {
            pictures.extend(walls(Stone::Rock));
            pictures.extend((0..=limits::COST as u8).map(Picture::Ground));
            pictures.push(Picture::Ice);
            pictures.extend((0..=LAST_FRAME).map(Picture::Switch));
            pictures.extend((0..=LAST_FRAME).map(Picture::Gate));
        }

        debug_assert!((0..).zip(&pictures).all(|(layer, &picture)| layer_of(picture) == layer));

        let blank = || vec![0; 4 * self.side.pow(2) as usize];
        let draw = |&picture: &Picture| {
            if self.needs(picture) { picture.pixels_in(self.scenery, self.side) } else { blank() }
        };
        let layers: Vec<_> = pictures.iter().map(draw).collect();
        let mut image = new_image(UVec2::splat(self.side), layers.len() as u32, layers.concat());
        image.sampler = ImageSampler::nearest();
        let dimension = Some(TextureViewDimension::D2Array);
        image.texture_view_descriptor = Some(TextureViewDescriptor { dimension, ..default() });
        image
    }

    fn needs(&self, picture: Picture) -> bool {
        self.kinds.contains(&Some(match picture {
            Picture::Wall { stone: Stone::Rock, .. } => TileKind::Rock,
            Picture::Ground(0) => TileKind::FreeGround,
            Picture::Ground(_) => TileKind::Mud,
            Picture::Ice => TileKind::Ice,
            Picture::Switch(_) => TileKind::Switch,
            Picture::Gate(_) => TileKind::Gate,
            _ => return true,
        }))
    }
}

/// Which layer of a tileset holds `picture`, which must be a floor, a wall or what lies on a floor.
pub(super) fn layer_of(picture: Picture) -> u16 {
    let layer = match picture {
        Picture::Floor { pattern, shaded } => 2 * pattern as usize + usize::from(shaded),
        Picture::Wall { joins, stone } => {
            let first = if stone == Stone::Rock { ROCKS } else { WALLS };
            first + (0..4).map(|bit| usize::from(joins[bit]) << bit).sum::<usize>()
        }
        Picture::Ground(cost) => GROUNDS + usize::from(cost),
        Picture::Ice => ICE,
        Picture::Switch(frame) => SWITCHES + usize::from(frame),
        Picture::Gate(frame) => GATES + usize::from(frame),
        _ => 0,
    };
    layer as u16
}
