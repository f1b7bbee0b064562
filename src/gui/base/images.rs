//! Turns the art into images at the size that is needed.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use maze_escape::art::{Landscape, Lighting, Picture, Scenery};

/// Landscapes are large, so only this many are kept.
const MAX_LANDSCAPES: usize = 6;

pub fn plugin(app: &mut App) {
    app.init_resource::<ImageCache>();
}

/// An image of `layers` pictures, each of `size` pixels, from their RGBA bytes.
pub fn new_image(size: UVec2, layers: u32, pixels: Vec<u8>) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: layers };
    let format = TextureFormat::Rgba8UnormSrgb;
    Image::new(size, TextureDimension::D2, pixels, format, RenderAssetUsages::default())
}

#[derive(Resource, Default)]
struct ImageCache {
    /// By size.
    pictures: HashMap<(Picture, u32), Handle<Image>>,
    /// By scale and by whether they are shown pixel for pixel. Oldest first.
    landscapes: Vec<((Scenery, Landscape, Lighting, u32, bool), Handle<Image>)>,
}

#[derive(SystemParam)]
pub struct ArtImages<'w> {
    cache: ResMut<'w, ImageCache>,
    images: ResMut<'w, Assets<Image>>,
}

impl ArtImages<'_> {
    /// An image that stays sharp when shown `pixels` wide. Sizes are rounded up, so few are kept.
    pub fn image(&mut self, picture: Picture, pixels: f32) -> Handle<Image> {
        let side = (pixels.ceil() as u32).clamp(16, 512).next_power_of_two();
        let draw = || self.images.add(new_image(UVec2::splat(side), 1, picture.pixels(side)));
        self.cache.pictures.entry((picture, side)).or_insert_with(draw).clone()
    }

    /// An image of a world that stays sharp when shown `pixels` wide.
    pub fn landscape(
        &mut self,
        scenery: Scenery,
        landscape: Landscape,
        lighting: Lighting,
        pixels: f32,
    ) -> Handle<Image> {
        let size = UVec2::from(landscape.size());
        let scale = if pixels > 1.25 * size.x as f32 { 2 } else { 1 };
        // Smoothing is slow without a graphics card, and changes nothing at the image's own size.
        let is_exact = pixels == (scale * size.x) as f32;
        let (key, kept) =
            ((scenery, landscape, lighting, scale, is_exact), &mut self.cache.landscapes);
        if let Some((_, image)) = kept.iter().find(|(other, _)| *other == key) {
            return image.clone();
        }
        let pixels = scenery.pixels(landscape, lighting, scale);
        let sampler = if is_exact { ImageSampler::nearest() } else { ImageSampler::linear() };
        let image = self.images.add(Image { sampler, ..new_image(size * scale, 1, pixels) });
        kept.push((key, image.clone()));
        kept.drain(..kept.len().saturating_sub(MAX_LANDSCAPES));
        image
    }
}
