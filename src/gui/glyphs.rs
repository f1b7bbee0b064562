//! Forgets the letters drawn at sizes that are no longer shown.
//!
//! Bevy keeps a texture for every size of type that it has ever drawn, so dragging the window's edge
//! would take hundreds of megabytes for good.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy::text::{FontAtlas, FontAtlasSet, TextLayoutInfo};

/// About two screens' worth, so that going back and forth draws nothing afresh.
const MOST_SIZES_KEPT: usize = 24;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, forget_unused_sizes);
}

fn forget_unused_sizes(mut sizes: ResMut<FontAtlasSet>, texts: Query<&TextLayoutInfo>) {
    if sizes.len() > MOST_SIZES_KEPT {
        let glyphs = texts.iter().flat_map(|text| &text.glyphs);
        let in_use: HashSet<_> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
        let is_in_use = |atlas: &FontAtlas| in_use.contains(&atlas.texture.id());
        sizes.retain(|_, atlases| atlases.iter().any(is_in_use));
    }
}
