//! Draws the tiles that changed, through one tilemap chunk a board.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{TextureViewDescriptor, TextureViewDimension};
use bevy::sprite_render::{
    AlphaMode2d, TileData, TilemapChunk, TilemapChunkTileData, update_tilemap_chunk_indices,
};
use maze_escape::art::{Pattern, Picture};

use super::tiles::{TileKind, Tiles};
use super::{BoardTile, Layer, Mark, View};
use crate::gui::base::palette::Palette;
use crate::gui::base::{Phase, Settings, new_image, palette};

const WALL_LAYERS: usize = 16;
const LAYERS: usize = WALL_LAYERS + 2 * Pattern::ALL.len();
/// On smaller cells, in pixels, the art's detail is only noise.
const SMALLEST_DETAILED_CELL: f32 = 8.0;

pub fn plugin(app: &mut App) {
    let systems = (fit_chunks, draw_changed_tiles).chain().before(update_tilemap_chunk_indices);
    app.add_systems(Update, systems.in_set(Phase::Draw));
}

/// A board's tilemap chunk, with the tile count and the art size that the chunk was made for.
#[derive(Component)]
struct Tilemap {
    chunk: Entity,
    count: UVec2,
    /// The side of the tile art, in pixels. Art is sharpest at the size that it is shown at.
    side: u32,
}

fn fit_chunks(
    mut commands: Commands,
    boards: Query<(Entity, &View, &Tiles, Option<&Tilemap>), Changed<View>>,
    mut images: ResMut<Assets<Image>>,
) {
    for (board, view, tiles, tilemap) in boards.iter().filter(|it| it.1.is_laid_out()) {
        let window = tiles.window;
        let (count, side) = (window.count, view.cell().ceil() as u32);
        let chunk =
            tilemap.map_or_else(|| commands.spawn(ChildOf(board)).id(), |tilemap| tilemap.chunk);
        if tilemap.is_none_or(|tilemap| (tilemap.count, tilemap.side) != (count, side)) {
            commands.entity(board).insert(Tilemap { chunk, count, side });
            commands.entity(chunk).insert((
                TilemapChunkTileData(vec![None; count.element_product() as usize]),
                TilemapChunk {
                    chunk_size: count,
                    tile_display_size: UVec2::ONE,
                    tileset: images.add(tileset(side)),
                    alpha_mode: AlphaMode2d::Opaque,
                },
            ));
        }
        let middle = window.corner.as_vec2() + (count * window.stride).as_vec2() / 2.0 - 0.5;
        let scale = Vec2::splat(view.cell() * window.stride as f32).extend(1.0);
        let place = super::camera::world(view.pixel(middle), Layer::Tiles);
        commands.entity(chunk).insert(Transform::from_translation(place).with_scale(scale));
    }
}

fn draw_changed_tiles(
    tiles: Query<(Ref<BoardTile>, Ref<Mark>)>,
    boards: Query<Ref<Tilemap>>,
    mut chunks: Query<&mut TilemapChunkTileData>,
    settings: Res<Settings>,
) {
    let draws_all = settings.is_changed() || boards.iter().any(|tilemap| tilemap.is_changed());
    let changed = tiles.iter().filter(|it| draws_all || it.0.is_changed() || it.1.is_changed());
    for (tile, mark) in changed {
        let Ok(tilemap) = boards.get(tile.board) else { continue };
        let Ok(mut chunk) = chunks.get_mut(tilemap.chunk) else { continue };
        let (layer, tint) =
            look(&tile, *mark, tilemap.side as f32 >= SMALLEST_DETAILED_CELL, settings.palette());
        // The chunk's shader does not decode sRGB, and its rows count from the bottom.
        let tint = tint.to_linear();
        let color = Color::srgb(tint.red, tint.green, tint.blue);
        let (across, down) = (tilemap.count.x as usize, tilemap.count.y as usize);
        chunk[(down - 1 - tile.index / across) * across + tile.index % across] =
            Some(TileData { tileset_index: layer as u16, color, ..default() });
    }
}

/// The tile's layer of the tileset, and its tint.
fn look(tile: &BoardTile, mark: Mark, detailed: bool, theme: &Palette) -> (usize, Color) {
    let floor =
        |pattern: Pattern, shaded: bool| WALL_LAYERS + 2 * pattern as usize + usize::from(shaded);
    let wall = |joins: [bool; 4]| (0..4).map(|bit| usize::from(joins[bit]) << bit).sum();
    let plain = floor(Pattern::Plain, false);
    let floor_tint = match tile.kind {
        TileKind::Floor { colour: Some(colour), .. } => palette::blend(theme.floor[0], colour, 0.3),
        _ => theme.floor[usize::from(detailed && (tile.cell.row + tile.cell.col) % 2 == 1)],
    };
    let (pattern, tint) = mark.look().unwrap_or((Pattern::Plain, floor_tint));
    let far_wall = palette::multiply(palette::FAR_WALL, theme.wall_tint);
    match tile.kind {
        TileKind::Fog => (if detailed { floor(Pattern::Stripes, false) } else { plain }, theme.fog),
        TileKind::Distant { walls } => (plain, palette::blend(tint, far_wall, walls)),
        TileKind::Wall { .. } if mark == Mark::Current => (floor(pattern, false), far_wall),
        TileKind::Floor { shaded, .. } if detailed => (floor(pattern, shaded), tint),
        TileKind::Floor { .. } => (plain, tint),
        TileKind::Wall { joins } if detailed => (wall(joins), theme.wall_tint),
        TileKind::Wall { .. } => (plain, far_wall),
    }
}

fn tileset(side: u32) -> Image {
    let walls = (0..WALL_LAYERS)
        .map(|bits| Picture::Wall { joins: [1, 2, 4, 8].map(|bit| bits & bit != 0) });
    let floors =
        Pattern::ALL.map(|pattern| [false, true].map(|shaded| Picture::Floor { pattern, shaded }));
    let pixels: Vec<_> = walls.chain(floors.concat()).map(|picture| picture.pixels(side)).collect();
    let mut image = new_image(UVec2::splat(side), LAYERS as u32, pixels.concat());
    image.sampler = ImageSampler::nearest();
    let dimension = Some(TextureViewDimension::D2Array);
    image.texture_view_descriptor = Some(TextureViewDescriptor { dimension, ..default() });
    image
}
