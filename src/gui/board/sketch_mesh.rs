//! Draws each sketch that changed, as one mesh and a text entity for each label.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;

use super::sketch::Label;
use super::{Sketch, camera};
use crate::gui::Phase;
use crate::gui::art::{Face, Faces};

pub fn plugin(app: &mut App) {
    let material = ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() };
    let material = app.world_mut().resource_mut::<Assets<ColorMaterial>>().add(material);
    app.insert_resource(VertexColours(material))
        .register_required_components::<Sketch, Lettering>()
        .add_systems(Update, (draw_shapes, draw_labels).in_set(Phase::Draw));
}

#[derive(Resource)]
struct VertexColours(Handle<ColorMaterial>);

/// The text entities of a sketch, and the label that each shows.
#[derive(Component, Default)]
struct Lettering(Vec<(Entity, Label)>);

fn draw_shapes(
    mut commands: Commands,
    mut sketches: Query<(Entity, &Sketch, &mut Transform, Option<&Mesh2d>), Changed<Sketch>>,
    mut meshes: ResMut<Assets<Mesh>>,
    material: Res<VertexColours>,
) {
    for (entity, sketch, mut transform, drawn) in &mut sketches {
        transform.translation = camera::world(Vec2::ZERO, sketch.layer);
        if let Some(mut drawn) = drawn.and_then(|drawn| meshes.get_mut(drawn)) {
            *drawn = mesh(sketch);
            continue;
        }
        let material = MeshMaterial2d(material.0.clone());
        commands.entity(entity).insert((
            Mesh2d(meshes.add(mesh(sketch))),
            material,
            NoFrustumCulling,
        ));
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
    mut sketches: Query<(Entity, &Sketch, &mut Lettering), Changed<Sketch>>,
    faces: Res<Faces>,
) {
    for (entity, sketch, mut lettering) in &mut sketches {
        let kept = sketch.labels.len().min(lettering.0.len());
        lettering.0.drain(kept..).rev().for_each(|(spare, _)| commands.entity(spare).despawn());

        for (index, label) in sketch.labels.iter().enumerate() {
            let place = Transform::from_xyz(label.at.x, -label.at.y, 0.5);
            let text = || {
                (
                    Text2d::new(&label.text),
                    faces.font(Face::Bold, label.size),
                    TextColor(label.colour),
                )
            };
            match lettering.0.get_mut(index) {
                Some((_, shown)) if shown == label => {}
                Some((text_entity, shown)) => {
                    // Laying text out is the slow part, so a label that only moved keeps its layout.
                    if (&shown.text, shown.size, shown.colour)
                        != (&label.text, label.size, label.colour)
                    {
                        commands.entity(*text_entity).insert(text());
                    }
                    commands.entity(*text_entity).insert(place);
                    shown.clone_from(label);
                }
                None => lettering
                    .0
                    .push((commands.spawn((text(), place, ChildOf(entity))).id(), label.clone())),
            }
        }
    }
}
