//! Sprites that stand on a board: the explorer, the ghost, and the props.

use bevy::prelude::*;
use maze_escape::art::Picture;

use super::{Layer, View, camera};
use crate::gui::base::{ArtImages, Phase, palette};

/// However far out the zoom, a figure stays this many points wide, so that it can be found.
const SMALLEST: f32 = 28.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_figures.in_set(Phase::Draw));
}

/// A picture that stands on a board. Spawn it as a child of the board.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Sprite)]
pub struct Figure {
    pub picture: Picture,
    pub layer: Layer,
    /// Its position in the maze, or `None` to hide it.
    pub at: Option<Vec2>,
    /// Its side, in cells.
    pub size: f32,
    /// Where its right side points.
    pub heading: Vec2,
    pub tint: Color,
}

impl Figure {
    pub fn new(picture: Picture, layer: Layer, at: Option<Vec2>) -> Self {
        Self { picture, layer, at, size: 1.0, heading: Vec2::X, tint: Color::WHITE }
    }

    /// A hidden, see-through ghost.
    pub fn ghost() -> Self {
        let ghost = Self::new(Picture::Ghost, Layer::Ghost, None);
        Self { size: 0.7, tint: palette::SEE_THROUGH, ..ghost }
    }

    /// Its side in pixels.
    pub fn side(&self, view: &View) -> f32 {
        self.size * view.cell().max(SMALLEST * view.point)
    }
}

fn draw_figures(
    mut figures: Query<(Ref<Figure>, &ChildOf, &mut Sprite, &mut Transform, &mut Visibility)>,
    views: Query<Ref<View>>,
    mut art: ArtImages,
) {
    for (figure, board, mut sprite, mut transform, mut visibility) in &mut figures {
        let Ok(view) = views.get(board.parent()) else { continue };
        if !figure.is_changed() && !view.is_changed() {
            continue;
        }
        let Some(at) = figure.at.filter(|_| view.is_laid_out()) else {
            *visibility = Visibility::Hidden;
            continue;
        };
        let side = figure.side(&view);
        *visibility = Visibility::Inherited;
        *sprite = Sprite {
            image: art.image(figure.picture, side),
            custom_size: Some(Vec2::splat(side)),
            color: figure.tint,
            ..default()
        };
        transform.translation = camera::world(view.pixel(at), figure.layer);
        transform.rotation = Quat::from_rotation_z(-figure.heading.to_angle());
    }
}
