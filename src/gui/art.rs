//! Turns the art into images at the size that is needed, and holds the fonts.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::text::{FontFeatureTag, FontFeatures};
use maze_escape::art::FONTS;
pub use maze_escape::art::{DOOR_LETTER, KEY_LETTER, LAST_FRAME, Pattern, Picture};

pub fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let faces = Faces(FONTS.map(|bytes| fonts.add(Font::from_bytes(bytes.to_vec()))));
    app.insert_resource(faces).init_resource::<Drawn>();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Regular,
    Bold,
    /// For commands and code, where `l`, `I` and `1` must differ. It has no Hangul.
    Code,
}

#[derive(Resource)]
pub struct Faces([Handle<Font>; 3]);

impl Faces {
    pub fn font(&self, face: Face, size: f32) -> TextFont {
        let weight = if face == Face::Bold { FontWeight::BOLD } else { FontWeight::NORMAL };
        // The code face would otherwise draw `<=` as one sign, which hides a lesson.
        let joined_signs = u32::from(face != Face::Code);
        TextFont {
            font_features: FontFeatures::builder()
                .set(FontFeatureTag::CONTEXTUAL_ALTERNATES, joined_signs)
                .build(),
            font: self.0[face as usize].clone().into(),
            font_size: FontSize::Px(size),
            weight,
            ..default()
        }
    }
}

/// An image of `layers` pictures, each of `size` pixels, from their RGBA bytes.
pub fn image(size: UVec2, layers: u32, pixels: Vec<u8>) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: layers };
    let format = TextureFormat::Rgba8UnormSrgb;
    Image::new(size, TextureDimension::D2, pixels, format, RenderAssetUsages::default())
}

/// The pictures drawn so far, by size.
#[derive(Resource, Default)]
struct Drawn(HashMap<(Picture, u32), Handle<Image>>);

#[derive(SystemParam)]
pub struct Art<'w> {
    drawn: ResMut<'w, Drawn>,
    images: ResMut<'w, Assets<Image>>,
}

impl Art<'_> {
    /// An image that stays sharp when shown `pixels` wide. Sizes are rounded up, so few are kept.
    pub fn image(&mut self, picture: Picture, pixels: f32) -> Handle<Image> {
        let side = (pixels.ceil() as u32).clamp(16, 512).next_power_of_two();
        let drawn = self.drawn.0.entry((picture, side));
        drawn
            .or_insert_with(|| self.images.add(image(UVec2::splat(side), 1, picture.pixels(side))))
            .clone()
    }
}
