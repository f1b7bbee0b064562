//! Draws each sketch that changed, as one mesh and a text entity for each label.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;

use super::{Sketch, camera};
use crate::gui::base::{FontFace, Fonts, Phase};

pub fn plugin(app: &mut App) {
    let material = ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() };
    let material = app.world_mut().resource_mut::<Assets<ColorMaterial>>().add(material);
    app.insert_resource(VertexColours(material))
        .register_required_components::<Sketch, LabelEntities>()
        .add_systems(Update, (draw_shapes, draw_labels).in_set(Phase::Draw));
}

#[derive(Resource)]
struct VertexColours(Handle<ColorMaterial>);

/// The text entities of a sketch.
#[derive(Component, Default)]
struct LabelEntities(HashMap<LabelKey, Vec<Entity>>);

/// A label's text, size and colour.
type LabelKey = (String, u32, [u8; 4]);

fn draw_shapes(
    mut commands: Commands,
    mut sketches: Query<(Entity, &Sketch, &mut Transform, Option<&Mesh2d>), Changed<Sketch>>,
    mut meshes: ResMut<Assets<Mesh>>,
    material: Res<VertexColours>,
) {
    for (entity, sketch, mut transform, handle) in &mut sketches {
        transform.translation = camera::world(Vec2::ZERO, sketch.layer);
        if let Some(mut existing) = handle.and_then(|handle| meshes.get_mut(handle)) {
            *existing = mesh(sketch);
        } else {
            let (mesh, material) = (Mesh2d(meshes.add(mesh(sketch))), material.0.clone());
            commands.entity(entity).insert((mesh, MeshMaterial2d(material), NoFrustumCulling));
        }
    }
}

fn mesh(sketch: &Sketch) -> Mesh {
    // Bevy cannot draw an empty mesh, so each ends with a triangle of no size.
    let vertices = || sketch.vertices.iter().chain(&[(Vec2::ZERO, LinearRgba::NONE)]);
    let triangles = [&sketch.triangles[..], &[sketch.vertices.len() as u32; 3]].concat();
    let places: Vec<_> = vertices().map(|(pixel, _)| [pixel.x, -pixel.y, 0.0]).collect();
    let colours: Vec<_> = vertices().map(|(_, colour)| colour.to_f32_array()).collect();
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(triangles))
}

fn draw_labels(
    mut commands: Commands,
    mut sketches: Query<(Entity, &Sketch, &mut LabelEntities), Changed<Sketch>>,
    mut places: Query<&mut Transform, With<Text2d>>,
    fonts: Res<Fonts>,
) {
    for (entity, sketch, mut labels) in &mut sketches {
        // Laying text out is the slow part, so a label takes over the entity of one that reads the same.
        let mut spare = std::mem::take(&mut labels.0);
        for label in &sketch.labels {
            let colour = label.colour.to_srgba().to_u8_array();
            let key = (label.text.clone(), label.size as u32, colour);
            let place = Transform::from_xyz(label.at.x, -label.at.y, 0.5);
            let reused = spare.get_mut(&key).and_then(Vec::pop);
            if let Some(mut transform) = reused.and_then(|text| places.get_mut(text).ok()) {
                transform.set_if_neq(place);
            }
            let text = reused.unwrap_or_else(|| {
                let font = fonts.font(FontFace::Bold, label.size);
                let text = (Text2d::new(&label.text), font, TextColor(label.colour));
                commands.spawn((text, place, ChildOf(entity))).id()
            });
            labels.0.entry(key).or_default().push(text);
        }
        spare.into_values().flatten().for_each(|text| commands.entity(text).despawn());
    }
}
