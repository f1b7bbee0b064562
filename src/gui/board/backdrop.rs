//! Draws the page's backdrop: the world that a board stands in.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::camera::{CameraOutputMode, ScalingMode};
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;
use maze_escape::art::Landscape;

use super::View;
use super::camera::{SPACING, plain_camera};
use super::sketch::corners_of;
use crate::gui::base::{ArtImages, Phase, Settings};
use crate::gui::ui::Page;

/// The camera sees a square of this side, which is stretched over the window.
const SIDE: f32 = 4096.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_backdrop).add_systems(Update, draw_backdrop.in_set(Phase::Draw));
}

#[derive(Component)]
struct BackdropCamera;

/// The size of the window and the hole that the mesh was made for.
#[derive(Component, Default, PartialEq)]
struct Backdrop(Vec2, Rect);

/// Its camera draws before any other. The picture and the maze cover every pixel, so it clears none.
fn spawn_backdrop(
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
    mut commands: Commands,
) {
    let place = Transform::from_xyz(-2.0 * SPACING, 0.0, 0.0);
    let camera = Camera {
        order: -1,
        is_active: false,
        clear_color: ClearColorConfig::None,
        output_mode: CameraOutputMode::Skip,
        ..default()
    };
    let projection = Projection::Orthographic(OrthographicProjection {
        scaling_mode: ScalingMode::Fixed { width: SIDE, height: SIDE },
        viewport_origin: Vec2::Y,
        ..OrthographicProjection::default_2d()
    });
    commands.spawn((BackdropCamera, plain_camera(camera), projection, place));
    let material = materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Opaque, ..default() });
    let mesh = Mesh2d(meshes.add(frame(Vec2::ONE, Rect::default())));
    commands.spawn((Backdrop::default(), mesh, MeshMaterial2d(material), NoFrustumCulling, place));
}

fn draw_backdrop(
    (page, settings, window): (Res<Page>, Res<Settings>, Single<&Window>),
    mut camera: Single<&mut Camera, With<BackdropCamera>>,
    backdrop: Single<(&mut Backdrop, &Mesh2d, &MeshMaterial2d<ColorMaterial>)>,
    views: Query<&View>,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<ColorMaterial>>),
    mut art: ArtImages,
) {
    camera.is_active = page.backdrop.is_some();
    let Some(scenery) = page.backdrop else { return };
    let (mut backdrop, mesh, material) = backdrop.into_inner();
    let size = window.physical_size().as_vec2().max(Vec2::ONE);

    let image =
        Some(art.landscape(scenery, Landscape::Backdrop, settings.lighting(), enlarged(size).x));
    if materials.get(material).is_some_and(|material| material.texture != image)
        && let Some(mut material) = materials.get_mut(material)
    {
        material.texture = image;
    }
    let covered = views.iter().find(|view| view.is_laid_out()).map(|view| {
        let maze = view.visible_pixels();
        Rect::from_corners(view.area.min + maze.min, view.area.min + maze.max).intersect(view.area)
    });
    let hole = covered.unwrap_or_default().intersect(Rect::from_corners(Vec2::ZERO, size));
    if backdrop.set_if_neq(Backdrop(size, hole))
        && let Some(mut mesh) = meshes.get_mut(mesh)
    {
        *mesh = frame(size, hole);
    }
}

/// The size at which the picture just covers a window of `size`.
fn enlarged(size: Vec2) -> Vec2 {
    let picture = UVec2::from(Landscape::Backdrop.size()).as_vec2();
    picture * (size / picture).max_element()
}

/// Fills a window of `size` with the middle of the picture, except for the `hole` where the maze is.
/// Drawing under the tiles would slow a software renderer.
fn frame(size: Vec2, hole: Rect) -> Mesh {
    let corners = [corners_of(Rect::from_corners(Vec2::ZERO, size)), corners_of(hole)].concat();
    let place = |pixel: &Vec2| (*pixel / size * Vec2::new(SIDE, -SIDE)).extend(0.0);
    let uv = |pixel: &Vec2| 0.5 + (*pixel - size / 2.0) / enlarged(size);
    let sides = (0..4).flat_map(|this| {
        let next = (this + 1) % 4;
        [this, next, 4 + next, this, 4 + next, 4 + this]
    });
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_POSITION,
            Vec::from_iter(corners.iter().map(place)),
        )
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, Vec::from_iter(corners.iter().map(uv)))
        .with_inserted_indices(Indices::U32(sides.collect()))
}
