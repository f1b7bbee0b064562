//! The fonts, and the glyphs drawn from them.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy::text::{FontAtlas, FontAtlasSet, FontFeatureTag, FontFeatures, TextLayoutInfo};
use maze_escape::art::FONTS;

/// About as many font sizes as two screens use, so that switching between two redraws no glyphs.
const MAX_SIZES_KEPT: usize = 24;

pub fn plugin(app: &mut App) {
    let mut assets = app.world_mut().resource_mut::<Assets<Font>>();
    let fonts = Fonts(FONTS.map(|bytes| assets.add(Font::from_bytes(bytes.to_vec()))));
    app.insert_resource(fonts).add_systems(Last, forget_unused_sizes);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FontFace {
    Regular,
    Bold,
    /// For commands and code, where `l`, `I` and `1` must differ. It has no Hangul.
    Code,
    /// For Hanja and circled letters such as ㉠, which the others lack.
    Hanja,
}

#[derive(Resource)]
pub struct Fonts([Handle<Font>; FONTS.len()]);

impl Fonts {
    pub fn font(&self, face: FontFace, size: f32) -> TextFont {
        let weight = if face == FontFace::Bold { FontWeight::BOLD } else { FontWeight::NORMAL };
        // The code face would otherwise draw `<=` as one sign, and one lesson is about that `=`.
        let ligatures = u32::from(face != FontFace::Code);
        TextFont {
            font_features: FontFeatures::builder()
                .set(FontFeatureTag::CONTEXTUAL_ALTERNATES, ligatures)
                .build(),
            font: self.0[face as usize].clone().into(),
            font_size: FontSize::Px(size),
            weight,
            ..default()
        }
    }
}

/// Bevy keeps a texture for every font size that it has ever drawn, so dragging the window's edge
/// would otherwise leak hundreds of megabytes.
fn forget_unused_sizes(mut sizes: ResMut<FontAtlasSet>, texts: Query<&TextLayoutInfo>) {
    if sizes.len() > MAX_SIZES_KEPT {
        let glyphs = texts.iter().flat_map(|text| &text.glyphs);
        let in_use: HashSet<_> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
        let is_in_use = |atlas: &FontAtlas| in_use.contains(&atlas.texture.id());
        sizes.retain(|_, atlases| atlases.iter().any(is_in_use));
    }
}
