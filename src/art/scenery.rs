//! The worlds of the mine as pictures. A world's SVG file draws both of its landscapes, with the
//! props of `shared.svg`.

use resvg::{tiny_skia, usvg};

use super::colours;
use super::palettes::{BoardColours, Palette};

/// The look of a world. They are in order from the surface down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Scenery {
    Entrance,
    Marsh,
    Timber,
    Quarry,
    Vault,
    Glacier,
    Railway,
    Crystals,
    Runes,
    Mushrooms,
    Magma,
    /// For mazes that belong to no world.
    #[default]
    Cave,
}

/// How a landscape is lit, to suit each theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lighting {
    Dark,
    /// Pale, under dark text.
    Light,
    /// Nearly black.
    HighContrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Landscape {
    /// Behind the board. Text can be read above y = 56, and below y = 604 from x = 140 to 1140.
    Backdrop,
    /// A tunnel on the world map, with its ground at y = 150. Text can be read above y = 30 from
    /// x = 20 to 330.
    Gallery,
}

impl Landscape {
    /// The width and the height, in pixels at a scale of 1.
    pub const fn size(self) -> [u32; 2] {
        match self {
            Self::Backdrop => [1280, 720],
            Self::Gallery => [1280, 190],
        }
    }
}

impl Scenery {
    pub const ALL: [Self; 12] = [
        Self::Entrance,
        Self::Marsh,
        Self::Timber,
        Self::Quarry,
        Self::Vault,
        Self::Glacier,
        Self::Railway,
        Self::Crystals,
        Self::Runes,
        Self::Mushrooms,
        Self::Magma,
        Self::Cave,
    ];

    pub fn board(self) -> BoardColours {
        Palette::of(self).board
    }

    /// RGBA bytes, `scale` times the landscape's size. Every pixel is opaque.
    pub fn pixels(self, landscape: Landscape, lighting: Lighting, scale: u32) -> Vec<u8> {
        let [width, height] = landscape.size().map(|length| length * scale);
        let (Some(tree), Some(mut pixmap)) =
            (self.tree(landscape, lighting), tiny_skia::Pixmap::new(width, height))
        else {
            return vec![0; width as usize * height as usize * 4];
        };
        let transform = tiny_skia::Transform::from_scale(scale as f32, scale as f32);
        resvg::render(&tree, transform, &mut pixmap.as_mut());
        // Opaque pixels are the same whether or not they are premultiplied.
        pixmap.take()
    }

    fn tree(self, landscape: Landscape, lighting: Lighting) -> Option<usvg::Tree> {
        let [width, height] = landscape.size();
        let id = match landscape {
            Landscape::Backdrop => "backdrop",
            Landscape::Gallery => "gallery",
        };
        let (shared, world) = (include_str!("../../assets/art/worlds/shared.svg"), self.source());
        let svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"
                stroke-linecap="round" stroke-linejoin="round">
                <defs>{shared}{world}</defs><use href="#{id}"/></svg>"##
        );
        let sheet = colours::style_sheet(&Palette::of(self).classes(lighting));
        let options = usvg::Options { style_sheet: Some(sheet), ..Default::default() };
        usvg::Tree::from_str(&svg, &options).ok()
    }

    fn source(self) -> &'static str {
        match self {
            Self::Entrance => include_str!("../../assets/art/worlds/entrance.svg"),
            Self::Marsh => include_str!("../../assets/art/worlds/marsh.svg"),
            Self::Timber => include_str!("../../assets/art/worlds/timber.svg"),
            Self::Quarry => include_str!("../../assets/art/worlds/quarry.svg"),
            Self::Vault => include_str!("../../assets/art/worlds/vault.svg"),
            Self::Glacier => include_str!("../../assets/art/worlds/glacier.svg"),
            Self::Railway => include_str!("../../assets/art/worlds/railway.svg"),
            Self::Crystals => include_str!("../../assets/art/worlds/crystals.svg"),
            Self::Runes => include_str!("../../assets/art/worlds/runes.svg"),
            Self::Mushrooms => include_str!("../../assets/art/worlds/mushrooms.svg"),
            Self::Magma => include_str!("../../assets/art/worlds/magma.svg"),
            Self::Cave => include_str!("../../assets/art/worlds/cave.svg"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::ops::Range;

    use super::*;
    use crate::art::colours::{INK, Rgb};
    use crate::art::{Picture, Stone};

    fn contrast(a: Rgb, b: Rgb) -> f32 {
        let [a, b] = [a, b].map(|colour| colour.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    /// The straight-line distance between two colours, with channels from 0 to 255.
    fn distance(a: Rgb, b: Rgb) -> f32 {
        let channels = a.0.to_be_bytes().into_iter().zip(b.0.to_be_bytes());
        channels.map(|(a, b)| f32::from(a.abs_diff(b)).powi(2)).sum::<f32>().sqrt()
    }

    fn colour_at(pixels: &[u8], index: usize) -> Rgb {
        let pixel = &pixels[4 * index..];
        Rgb(u32::from_be_bytes([0, pixel[0], pixel[1], pixel[2]]))
    }

    /// The columns and rows where the window draws text.
    fn text_bands(landscape: Landscape) -> Vec<[Range<usize>; 2]> {
        match landscape {
            Landscape::Backdrop => vec![[0..1280, 0..56], [140..1140, 604..720]],
            Landscape::Gallery => vec![[20..330, 2..30]],
        }
    }

    fn check_landscapes(lighting: Lighting, text_colours: [Rgb; 2]) {
        let mut seen = HashSet::new();
        for scenery in Scenery::ALL {
            for landscape in [Landscape::Backdrop, Landscape::Gallery] {
                let name = format!("{scenery:?} {landscape:?}");
                let pixels = scenery.pixels(landscape, lighting, 1);
                assert!(pixels.iter().skip(3).step_by(4).all(|&alpha| alpha == 255), "{name}");
                for [columns, rows] in text_bands(landscape) {
                    let cells = rows.flat_map(|y| columns.clone().map(move |x| y * 1280 + x));
                    let mut grounds: Vec<_> = cells.map(|at| colour_at(&pixels, at)).collect();
                    grounds.dedup();
                    for ground in grounds {
                        for text in text_colours {
                            assert!(contrast(text, ground) >= 4.5, "{name}: {text} on {ground}");
                        }
                    }
                }
                assert!(seen.insert(pixels), "{name}");
            }
        }
    }

    #[test]
    fn dark_landscapes_are_opaque_distinct_and_keep_text_readable() {
        check_landscapes(Lighting::Dark, [Rgb(0xb4bed1), Rgb(0xffa37f)]);
    }

    #[test]
    fn light_landscapes_are_opaque_distinct_and_keep_text_readable() {
        check_landscapes(Lighting::Light, [Rgb(0x363f52), Rgb(0x962b00)]);
    }

    #[test]
    fn high_contrast_landscapes_are_opaque_distinct_and_keep_text_readable() {
        check_landscapes(Lighting::HighContrast, [Rgb(0xb4bed1), Rgb(0xffa37f)]);
    }

    #[test]
    fn the_title_can_be_read_on_the_left_of_the_entrance() {
        for (lighting, text) in [(Lighting::Dark, Rgb(0xb4bed1)), (Lighting::Light, Rgb(0x363f52))]
        {
            let pixels = Scenery::Entrance.pixels(Landscape::Backdrop, lighting, 1);
            let cells = (60..660).flat_map(|y| (70..480).map(move |x| y * 1280 + x));
            let unreadable = cells.filter(|&at| contrast(text, colour_at(&pixels, at)) < 4.5);
            // A few faint stars are there.
            assert!(unreadable.count() < 50, "{lighting:?}");
        }
    }

    #[test]
    fn a_scaled_landscape_fills_its_larger_size() {
        let pixels = Scenery::Cave.pixels(Landscape::Gallery, Lighting::Dark, 2);
        assert_eq!(pixels.len(), 2560 * 380 * 4);
        assert_eq!(pixels.last(), Some(&255));
    }

    #[test]
    fn everything_on_a_board_stands_out_in_every_world() {
        assert!((contrast(colours::BLACK, colours::PAPER) - 21.0).abs() < 0.01);
        for scenery in Scenery::ALL {
            let BoardColours { floor, wall, rim, accent } = scenery.board();
            for floor in floor {
                for mark in [INK, colours::trail(0), wall, rim, colours::GATE] {
                    assert!(contrast(mark, floor) >= 3.0, "{scenery:?}: {mark} on {floor}");
                }
                // The route has just under 3:1 on the darker squares of the cave.
                let route = contrast(colours::route(0), floor);
                assert!(route >= 3.0 || floor == colours::FLOOR_ALTERNATE, "{scenery:?}: {route}");
                for tile in [colours::ICE, colours::ground(2)] {
                    assert!(distance(tile, floor) >= 50.0, "{scenery:?}: {tile} on {floor}");
                }
            }
            assert!(contrast(wall, colours::ROCK) >= 2.0, "{scenery:?}");
            assert!(distance(wall, colours::GATE) >= 65.0, "{scenery:?}");
            assert!(contrast(INK, accent) >= 4.5, "{scenery:?}");
        }
    }

    #[test]
    fn walls_take_their_worlds_colours_and_hard_rock_does_not() {
        let rock = Picture::Wall { joins: [true; 4], stone: Stone::Rock };
        for scenery in Scenery::ALL {
            let pixels = Picture::WALL.pixels_in(scenery, 64);
            assert_eq!(colour_at(&pixels, 0), scenery.board().floor[1], "{scenery:?}");
            assert_eq!(colour_at(&pixels, 32 * 64 + 16), scenery.board().wall, "{scenery:?}");
            assert!(rock.pixels_in(scenery, 64) == rock.pixels(64), "{scenery:?}");
        }
    }
}
