//! Draws the tiles that changed, through tilemap chunks.
//!
//! One chunk has the floor and the walls. A maze with mud, ice, switches or gates has a second,
//! see-through one for them, so that the marks on the floor show underneath.

use bevy::prelude::*;
use bevy::sprite_render::{
    AlphaMode2d, TileData, TilemapChunk, TilemapChunkTileData, update_tilemap_chunk_indices,
};
use maze_escape::art::{LAST_FRAME, Pattern, Picture, Stone};
use maze_escape::maze::Tile;

use super::gates::GateFrame;
use super::tiles::{TileLook, Tiles};
use super::tileset::{Tileset, layer_of};
use super::{Board, BoardTile, InWorld, Layer, Mark, View};
use crate::gui::base::palette::Palette;
use crate::gui::base::{Phase, Settings, palette};

/// On smaller cells, in pixels, the art's detail is only noise.
const SMALLEST_DETAILED_CELL: u32 = 8;

pub fn plugin(app: &mut App) {
    let systems = (fit_chunks, draw_changed_tiles).chain().before(update_tilemap_chunk_indices);
    app.add_systems(Update, systems.in_set(Phase::Draw));
}

/// A board's chunks, with the tile count and the tileset that they were made for.
#[derive(Component, Clone, Copy, PartialEq)]
struct Tilemap {
    floor: Entity,
    overlay: Option<Entity>,
    count: UVec2,
    tileset: Tileset,
}

fn fit_chunks(
    mut commands: Commands,
    boards: Query<
        (Entity, &Board, &View, &Tiles, &InWorld, Option<&Tilemap>),
        Or<(Changed<View>, Changed<Board>)>,
    >,
    mut images: ResMut<Assets<Image>>,
) {
    for (board, Board { maze, .. }, view, tiles, &InWorld(scenery), old) in
        boards.iter().filter(|it| it.2.is_laid_out())
    {
        let (window, tileset) =
            (tiles.window, Tileset::of(maze, scenery, view.cell().ceil() as u32));
        let mut chunk =
            |kept: Option<Entity>| kept.unwrap_or_else(|| commands.spawn(ChildOf(board)).id());
        let (floor, old_overlay) = (chunk(old.map(|it| it.floor)), old.and_then(|it| it.overlay));
        let needs_overlay = tileset.has_special_tiles() && tileset.side >= SMALLEST_DETAILED_CELL;
        let overlay = needs_overlay.then(|| chunk(old_overlay));
        if let (Some(unneeded), None) = (old_overlay, overlay) {
            commands.entity(unneeded).despawn();
        }

        let tilemap = Tilemap { floor, overlay, count: window.count, tileset };
        let new_image = (old != Some(&tilemap)).then(|| {
            commands.entity(board).insert(tilemap);
            images.add(tileset.image())
        });
        let middle = window.corner.as_vec2() + (window.count * window.stride).as_vec2() / 2.0 - 0.5;
        let scale = Vec2::splat(view.cell() * window.stride as f32).extend(1.0);
        let overlay = overlay.map(|chunk| (chunk, Layer::Ground, AlphaMode2d::Blend));
        for (chunk, layer, alpha_mode) in
            [(floor, Layer::Tiles, AlphaMode2d::Opaque)].into_iter().chain(overlay)
        {
            if let Some(tileset) = new_image.clone() {
                commands.entity(chunk).insert((
                    TilemapChunkTileData(vec![None; window.count.element_product() as usize]),
                    TilemapChunk {
                        chunk_size: window.count,
                        tile_display_size: UVec2::ONE,
                        tileset,
                        alpha_mode,
                    },
                ));
            }
            let place = super::camera::world(view.pixel(middle), layer);
            commands.entity(chunk).insert(Transform::from_translation(place).with_scale(scale));
        }
    }
}

fn draw_changed_tiles(
    tiles: Query<(Ref<BoardTile>, Ref<Mark>)>,
    boards: Query<(Ref<Tilemap>, Ref<GateFrame>)>,
    mut chunks: Query<&mut TilemapChunkTileData>,
    settings: Res<Settings>,
) {
    let draws_all = settings.is_changed()
        || boards.iter().any(|(tilemap, gates)| tilemap.is_changed() || gates.is_changed());
    let changed = tiles.iter().filter(|it| draws_all || it.0.is_changed() || it.1.is_changed());
    for (tile, mark) in changed {
        let Ok((tilemap, gates)) = boards.get(tile.board) else { continue };
        // A chunk's rows count from the bottom.
        let (across, down) = (tilemap.count.x as usize, tilemap.count.y as usize);
        let index = (down - 1 - tile.index / across) * across + tile.index % across;
        if let Ok(mut chunk) = chunks.get_mut(tilemap.floor) {
            let (picture, tint) = if tilemap.tileset.side >= SMALLEST_DETAILED_CELL {
                near_look(&tile, *mark, *gates, tilemap.tileset, settings.palette())
            } else {
                (PLAIN, flat_colour(tile.look, *mark, *gates, tilemap.tileset, settings.palette()))
            };
            // The chunk's shader does not decode sRGB.
            let tint = tint.to_linear();
            let color = Color::srgb(tint.red, tint.green, tint.blue);
            chunk[index] = Some(TileData { tileset_index: layer_of(picture), color, ..default() });
        }
        if let Some(Ok(mut chunk)) = tilemap.overlay.map(|overlay| chunks.get_mut(overlay)) {
            chunk[index] =
                overlay(tile.look, *gates).map(layer_of).map(TileData::from_tileset_index);
        }
    }
}

const PLAIN: Picture = Picture::Floor { pattern: Pattern::Plain, shaded: false };

/// The picture and the tint of a tile that is large enough for detail.
fn near_look(
    tile: &BoardTile,
    mark: Mark,
    gates: GateFrame,
    tileset: Tileset,
    theme: &Palette,
) -> (Picture, Color) {
    let floor = |pattern, shaded| Picture::Floor { pattern, shaded };
    let flat = || flat_colour(tile.look, mark, gates, tileset, theme);
    match tile.look {
        TileLook::Fog => (floor(Pattern::Stripes, false), flat()),
        TileLook::Distant { .. } => (PLAIN, flat()),
        TileLook::Wall { .. } if mark == Mark::Current => (floor(Pattern::Corners, false), flat()),
        TileLook::Wall { joins, is_rock } => {
            let stone = if is_rock { Stone::Rock } else { tileset.wall };
            // A theme that darkens the walls would hide their cracks.
            let tint = if stone == Stone::Cracked { Color::WHITE } else { theme.wall_tint };
            (Picture::Wall { joins, stone }, tint)
        }
        TileLook::Floor { shaded, colour, .. } => {
            let shades = floor_shades(tileset, theme);
            let square = shades[((tile.cell.row + tile.cell.col) % 2) as usize];
            let tint = colour.map_or(square, |colour| palette::blend(shades[0], colour, 0.3));
            let (pattern, tint) = mark.look(theme).unwrap_or((Pattern::Plain, tint));
            (floor(pattern, shaded), tint)
        }
    }
}

/// The one colour of a tile that is too small for detail.
fn flat_colour(
    look: TileLook,
    mark: Mark,
    gates: GateFrame,
    tileset: Tileset,
    theme: &Palette,
) -> Color {
    let [bare, _] = floor_shades(tileset, theme);
    let wall = |colour| palette::multiply(colour, theme.wall_tint);
    let floor = |colour: Option<Color>| {
        let ground = match overlay(look, gates) {
            Some(Picture::Ground(cost)) => palette::ground(cost),
            Some(Picture::Ice) => palette::ICE,
            Some(Picture::Gate(0)) => palette::GATE,
            Some(_) => palette::blend(bare, palette::GATE, 0.35),
            None => bare,
        };
        let unmarked = colour.map_or(ground, |colour| palette::blend(ground, colour, 0.3));
        mark.look(theme).map_or(unmarked, |(_, tint)| tint)
    };
    match look {
        TileLook::Fog => theme.fog,
        TileLook::Wall { is_rock, .. } => {
            wall(if is_rock { palette::ROCK } else { palette::FAR_WALL })
        }
        TileLook::Floor { colour, .. } => floor(colour),
        TileLook::Distant { walls, .. } => {
            palette::blend(floor(None), wall(palette::FAR_WALL), walls)
        }
    }
}

fn floor_shades(tileset: Tileset, theme: &Palette) -> [Color; 2] {
    theme.floor.unwrap_or_else(|| tileset.scenery.board().floor.map(palette::of))
}

/// What lies on a tile's floor.
fn overlay(look: TileLook, GateFrame(swapped): GateFrame) -> Option<Picture> {
    let (TileLook::Floor { ground, .. } | TileLook::Distant { ground, .. }) = look else {
        return None;
    };
    match ground {
        Tile::Ground(cost) => Some(Picture::Ground(cost)),
        Tile::Ice => Some(Picture::Ice),
        Tile::Switch => Some(Picture::Switch(swapped)),
        Tile::ShutGate => Some(Picture::Gate(swapped)),
        Tile::OpenGate => Some(Picture::Gate(LAST_FRAME - swapped)),
        _ => None,
    }
}
