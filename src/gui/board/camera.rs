//! Gives each board a camera on its place in the page. A unit of the world is one pixel.

use bevy::camera::{CameraOutputMode, ScalingMode, Viewport};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

use super::{Board, Layer, View};
use crate::gui::base::Phase;
use crate::gui::ui::{BoardSlot, Page};

/// Boards stand this far apart in the world, so that each camera sees only its own.
pub const SPACING: f32 = 32_768.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_page_camera).add_observer(spawn_board_camera);
    app.add_systems(Update, measure_slots.in_set(Phase::Listen));
    app.add_systems(Update, place_cameras.in_set(Phase::Draw));
}

/// The place in the world of a pixel of the board's area.
pub fn world(pixel: Vec2, layer: Layer) -> Vec3 {
    Vec3::new(pixel.x, -pixel.y, layer.z())
}

/// Multisampling would double the cost of a frame without a graphics card.
pub fn plain_camera(camera: Camera) -> impl Bundle {
    (Camera2d, camera, Msaa::Off, Tonemapping::None, DebandDither::Disabled)
}

/// It draws the page over the boards, and looks at an empty part of the world.
fn spawn_page_camera(mut commands: Commands) {
    let camera = plain_camera(Camera { order: 100, ..default() });
    commands.spawn((camera, IsDefaultUiCamera, Transform::from_xyz(-SPACING, 0.0, 0.0)));
}

fn spawn_board_camera(
    added: On<Add, Board>,
    mut boards: Query<(&Board, &mut Transform)>,
    mut commands: Commands,
) {
    let Ok((board, mut transform)) = boards.get_mut(added.entity) else { return };
    transform.translation.x = board.slot as f32 * SPACING;
    let camera = Camera {
        order: board.slot as isize,
        is_active: false,
        output_mode: CameraOutputMode::Skip,
        ..default()
    };
    commands.spawn((plain_camera(camera), ChildOf(added.entity)));
}

pub fn measure_slots(
    slots: Query<(&BoardSlot, &ComputedNode, &UiGlobalTransform)>,
    mut boards: Query<(&Board, &mut View)>,
) {
    for (board, mut view) in &mut boards {
        let slot = slots.iter().find(|(slot, ..)| slot.0 == board.slot);
        let Some((_, node, transform)) = slot else { continue };
        let corner = (transform.translation - node.size() / 2.0).round().max(Vec2::ZERO);
        let area = Rect::from_corners(corner, corner + node.size().round());
        let point = node.inverse_scale_factor().recip();
        if (view.area, view.point) != (area, point) {
            (view.area, view.point) = (area, point);
        }
    }
}

fn place_cameras(
    mut cameras: Query<(&mut Camera, &mut Projection, &ChildOf)>,
    mut page_camera: Single<&mut Camera, (With<IsDefaultUiCamera>, Without<ChildOf>)>,
    page: Res<Page>,
    views: Query<&View>,
    window: Single<&Window>,
) {
    // Only the first camera to draw may clear the window.
    let clears_if =
        |is_first| if is_first { ClearColorConfig::Default } else { ClearColorConfig::None };
    let mut any_board = false;
    for (mut camera, mut projection, board) in &mut cameras {
        let Ok(view) = views.get(board.parent()) else { continue };
        // The page is laid out a frame behind a resize, and a viewport must stay in the window.
        let whole_window = URect::from_corners(UVec2::ZERO, window.physical_size());
        let area = view.area.as_urect().intersect(whole_window);
        camera.is_active = view.is_laid_out() && !area.is_empty();
        if camera.is_active {
            any_board = true;
            camera.clear_color = clears_if(camera.order == 0 && page.backdrop.is_none());
            let (physical_position, physical_size) = (area.min, area.size());
            camera.viewport = Some(Viewport { physical_position, physical_size, ..default() });
            let [width, height] = physical_size.as_vec2().to_array();
            *projection = Projection::Orthographic(OrthographicProjection {
                scaling_mode: ScalingMode::Fixed { width, height },
                viewport_origin: Vec2::Y,
                ..OrthographicProjection::default_2d()
            });
        }
    }
    page_camera.clear_color = clears_if(!any_board && page.backdrop.is_none());
}
