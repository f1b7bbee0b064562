//! A small picture of the whole maze, while only a part of it is in view.

use bevy::prelude::*;
use maze_escape::maze::{Cell, Maze};

use super::{Board, Cover, Held, Layer, Sketch, View, camera, spot};
use crate::gui::settings::Settings;
use crate::gui::{Phase, art, palette};

/// A pixel is judged by this many cells a side.
const SAMPLE: u32 = 2;
const MOST_DOTS: usize = 40;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_minimap)
        .add_systems(Update, (paint, mark).after(Phase::Describe).before(Phase::Draw));
}

/// The size in pixels at which it was last painted.
#[derive(Component, Default)]
#[require(Sprite)]
struct Painting(UVec2);

#[derive(Component)]
struct Marks;

fn spawn_minimap(added: On<Add, Board>, mut commands: Commands) {
    commands.spawn((Painting::default(), Visibility::Hidden, ChildOf(added.entity)));
    commands.spawn((Marks, Sketch::new(Layer::MinimapMarks), ChildOf(added.entity)));
}

fn paint(
    mut paintings: Query<(&mut Painting, &mut Sprite, &mut Transform, &mut Visibility, &ChildOf)>,
    boards: Query<(&Board, &View, Ref<Cover>)>,
    settings: Res<Settings>,
    mut images: ResMut<Assets<Image>>,
) {
    for (mut painting, mut sprite, mut transform, mut visibility, board) in &mut paintings {
        let Ok((Board { maze, .. }, view, cover)) = boards.get(board.parent()) else { continue };
        let place = view.minimap();
        visibility.set_if_neq(if place.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        let size = place.map_or(UVec2::ZERO, |place| place.size().as_uvec2());
        if let Some(place) = place {
            if painting.0 != size || cover.is_changed() || settings.is_changed() {
                let pixels = pixels(maze, &cover, size, settings.palette().fog);
                sprite.image = images.add(art::image(size, 1, pixels));
            }
            transform.set_if_neq(Transform::from_translation(camera::world(
                place.center(),
                Layer::Minimap,
            )));
        }
        painting.0 = size;
    }
}

fn pixels(maze: &Maze, cover: &Cover, size: UVec2, fog: Color) -> Vec<u8> {
    let cells = UVec2::new(maze.size().cols(), maze.size().rows());
    let pixel = |index: u32| {
        let samples = (0..SAMPLE * SAMPLE).filter_map(|sample| {
            let within = UVec2::new(sample % SAMPLE, sample / SAMPLE);
            let at = (UVec2::new(index % size.x, index / size.x) * SAMPLE + within) * cells
                / (size * SAMPLE);
            cover.is_wall(maze, Cell::new(at.y, at.x))
        });
        let (walls, seen) = samples
            .fold((0.0, 0.0), |(walls, seen), is_wall| (walls + f32::from(is_wall), seen + 1.0));
        let colour = if seen > 0.0 {
            palette::blend(palette::FLOOR, palette::FAR_WALL, walls / seen)
        } else {
            fog
        };
        colour.to_srgba().to_u8_array()
    };
    (0..size.element_product()).flat_map(pixel).collect()
}

/// The part in view is framed. The explorer is a disc, an exit a square, and a thing a triangle.
fn mark(
    mut sketches: Query<(&mut Sketch, &ChildOf), With<Marks>>,
    boards: Query<(&Board, &View, &Cover, &Held)>,
) {
    for (mut drawn, board) in &mut sketches {
        let Ok((Board { maze, .. }, view, cover, &Held(held))) = boards.get(board.parent()) else {
            continue;
        };
        let mut sketch = Sketch::new(Layer::MinimapMarks);
        if let Some((place, explorer)) = view.minimap().zip(view.handle) {
            let (pixel, point) =
                (|spot: Vec2| place.min + (spot + 0.5) / view.extent() * place.size(), view.point);
            let in_view = view.visible().as_rect().inflate(0.5);
            sketch.frame(place.inflate(1.5 * point), 4.0 * point, palette::INK);
            sketch.frame(
                Rect::from_corners(pixel(in_view.min), pixel(in_view.max)),
                1.5 * point,
                palette::INK,
            );
            for &exit in maze.exits().iter().take(MOST_DOTS).filter(|&&cell| cover.shows(cell)) {
                sketch.rounded(
                    Rect::from_center_size(pixel(spot(exit)), Vec2::splat(9.0 * point)),
                    1.0,
                    palette::EXIT,
                );
            }
            for thing in maze.uncollected(held).take(MOST_DOTS).filter(|&cell| cover.shows(cell)) {
                sketch.arrowhead(pixel(spot(thing)), Vec2::NEG_Y, 10.0 * point, palette::ALARM);
            }
            sketch.disc(pixel(explorer), 5.5 * point, palette::PAPER);
            sketch.disc(pixel(explorer), 4.0 * point, palette::trail(0));
        }
        drawn.set_if_neq(sketch);
    }
}
