//! A small picture of the whole maze, while only a part of it is in view.

use bevy::prelude::*;
use maze_escape::maze::{Cell, Maze};

use super::{Board, CollectedItems, Layer, Mask, Sketch, View, camera};
use crate::gui::base::{Phase, Settings, cell_position, new_image, palette};

/// A pixel is the average of this many cells along each side.
const SAMPLE: u32 = 2;
const MAX_DOTS: usize = 40;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_minimap)
        .add_systems(Update, (paint, mark).after(Phase::Describe).before(Phase::Draw));
}

/// The size in pixels at which it was last painted.
#[derive(Component, Default)]
#[require(Sprite)]
struct Minimap(UVec2);

#[derive(Component)]
struct Marks;

fn spawn_minimap(added: On<Add, Board>, mut commands: Commands) {
    commands.spawn((Minimap::default(), Visibility::Hidden, ChildOf(added.entity)));
    commands.spawn((Marks, Sketch::new(Layer::MinimapMarks), ChildOf(added.entity)));
}

fn paint(
    mut minimaps: Query<(&mut Minimap, &mut Sprite, &mut Transform, &mut Visibility, &ChildOf)>,
    boards: Query<(&Board, &View, Ref<Mask>)>,
    settings: Res<Settings>,
    mut images: ResMut<Assets<Image>>,
) {
    for (mut minimap, mut sprite, mut transform, mut visibility, board) in &mut minimaps {
        let Ok((Board { maze, .. }, view, mask)) = boards.get(board.parent()) else { continue };
        let Some(place) = view.minimap() else {
            visibility.set_if_neq(Visibility::Hidden);
            minimap.0 = UVec2::ZERO;
            continue;
        };
        let size = place.size().as_uvec2();
        if minimap.0 != size || mask.is_changed() || settings.is_changed() {
            let pixels = pixels(maze, &mask, size, settings.palette().fog);
            (minimap.0, sprite.image) = (size, images.add(new_image(size, 1, pixels)));
        }
        let middle = camera::world(place.center(), Layer::Minimap);
        transform.set_if_neq(Transform::from_translation(middle));
        visibility.set_if_neq(Visibility::Inherited);
    }
}

fn pixels(maze: &Maze, mask: &Mask, size: UVec2, fog: Color) -> Vec<u8> {
    let cells = UVec2::new(maze.size().cols(), maze.size().rows());
    let pixel = |index: u32| {
        let samples = (0..SAMPLE * SAMPLE).filter_map(|sample| {
            let within = UVec2::new(sample % SAMPLE, sample / SAMPLE);
            let at = (UVec2::new(index % size.x, index / size.x) * SAMPLE + within) * cells
                / (size * SAMPLE);
            mask.is_wall(maze, Cell::new(at.y, at.x))
        });
        let (walls, seen) = samples
            .fold((0.0, 0.0), |(walls, seen), is_wall| (walls + f32::from(is_wall), seen + 1.0));
        let shade = || palette::blend(palette::FLOOR, palette::FAR_WALL, walls / seen);
        (if seen > 0.0 { shade() } else { fog }).to_srgba().to_u8_array()
    };
    (0..size.element_product()).flat_map(pixel).collect()
}

/// Outlines the part in view. The explorer is a disc, an exit a square, a lever or key a triangle.
fn mark(
    mut sketches: Query<(&mut Sketch, &ChildOf), With<Marks>>,
    boards: Query<(&Board, &View, &Mask, &CollectedItems)>,
) {
    for (mut shown, board) in &mut sketches {
        let Ok((board, view, mask, held)) = boards.get(board.parent()) else { continue };
        let mut sketch = Sketch::new(Layer::MinimapMarks);
        if let Some((place, explorer)) = view.minimap().zip(view.explorer) {
            let (maze, point) = (&board.maze, view.point);
            let pixel = |position: Vec2| place.min + (position + 0.5) / view.extent * place.size();
            let cells = view.visible().as_rect().inflate(0.5);
            let in_view = Rect::from_corners(pixel(cells.min), pixel(cells.max));
            sketch.frame(place.inflate(1.5 * point), 4.0 * point, palette::INK);
            sketch.frame(in_view, 1.5 * point, palette::INK);
            for &exit in maze.exits().iter().take(MAX_DOTS).filter(|&&cell| mask.shows(cell)) {
                let (at, size) = (pixel(cell_position(exit)), Vec2::splat(9.0 * point));
                sketch.rounded(Rect::from_center_size(at, size), 1.0, palette::EXIT);
            }
            for item in maze.uncollected(held.0).take(MAX_DOTS).filter(|&cell| mask.shows(cell)) {
                let at = pixel(cell_position(item));
                sketch.arrowhead(at, Vec2::NEG_Y, 10.0 * point, palette::ALARM);
            }
            sketch.disc(pixel(explorer), 5.5 * point, palette::PAPER);
            sketch.disc(pixel(explorer), 4.0 * point, palette::trail(0));
        }
        shown.set_if_neq(sketch);
    }
}
