//! Turns the SVG art into images at the size that is needed, and holds the fonts.
//!
//! The files name their colours by class, and hold every pose; a style sheet picks one.

use std::collections::HashMap;
use std::fmt::Write;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::text::{FontFeatureTag, FontFeatures};
use maze_escape::maze::{Colour, Direction};
use resvg::{tiny_skia, usvg};

use super::palette;

/// The frames of a swinging lever or an opening door are 0 up to this.
pub const LAST_FRAME: u8 = 6;
/// Where the art leaves room for a letter, in sides from its middle.
pub const KEY_LETTER: Vec2 = Vec2::new(-11.0 / 64.0, 0.0);
pub const DOOR_LETTER: Vec2 = Vec2::new(0.0, 2.0 / 64.0);

pub fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let mut add = |bytes: &[u8]| fonts.add(Font::from_bytes(bytes.to_vec()));
    let faces = Faces([
        add(include_bytes!("../../assets/fonts/Pretendard-Regular.otf")),
        add(include_bytes!("../../assets/fonts/Pretendard-Bold.otf")),
        add(include_bytes!("../../assets/fonts/JetBrainsMono-Bold.ttf")),
    ]);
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    /// `stride` is -1 or 1 for the foot that is forward, and 0 for standing.
    Explorer {
        facing: Direction,
        stride: i8,
    },
    Ghost,
    Lever(u8),
    Exit(u8),
    Key(Colour),
    Door(Colour, u8),
    Start,
    Arrow,
    Star {
        won: bool,
    },
    /// White, to be tinted.
    Floor {
        pattern: Pattern,
        shaded: bool,
    },
    /// Whether a wall joins it below, to the left, to the right and above.
    Wall {
        joins: [bool; 4],
    },
}

/// What sets one floor mark apart from another besides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    Plain,
    Inset,
    Ring,
    Stripes,
    Corners,
}

impl Pattern {
    pub const ALL: [Self; 5] = [Self::Plain, Self::Inset, Self::Ring, Self::Stripes, Self::Corners];
}

impl Picture {
    pub const EXPLORER: Self = Self::Explorer { facing: Direction::Down, stride: 0 };

    /// The picture's RGBA bytes, `side` pixels square.
    pub fn pixels(self, side: u32) -> Vec<u8> {
        let (svg, pose) = self.source();
        let mut sheet = String::new();
        for (class, colour) in palette::ART {
            let colour = colour.to_srgba().to_hex();
            let _ = write!(sheet, ".{class}{{fill:{colour}}}.{class}-line{{stroke:{colour}}}");
        }
        let options = usvg::Options { style_sheet: Some(sheet + &pose), ..default() };
        let tree = usvg::Tree::from_str(svg, &options);
        let (Ok(tree), Some(mut pixmap)) = (tree, tiny_skia::Pixmap::new(side, side)) else {
            return vec![0; (side * side * 4) as usize];
        };
        let scale = side as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        pixmap.take_demultiplied()
    }

    /// The file, and the style rules that pose it.
    fn source(self) -> (&'static str, String) {
        let hide = |id: &str, hidden: bool| {
            if hidden { format!("#{id}{{display:none}}") } else { String::new() }
        };
        let shift = |id: &str, transform: String| format!("#{id}{{transform:{transform}}}");
        let share = |frame: u8| f32::from(frame) / f32::from(LAST_FRAME);
        let paint = |colour| format!(".own{{fill:{}}}", palette::key(colour).to_srgba().to_hex());
        match self {
            Self::Explorer { facing, stride } => {
                let is_side = matches!(facing, Direction::Left | Direction::Right);
                let swing = if is_side { (4 + 6 * stride, 0) } else { (0, 2 * stride) };
                let pose = [
                    hide("front", facing != Direction::Down),
                    hide("back", facing != Direction::Up),
                    hide("side", !is_side),
                    shift(
                        "whole",
                        format!("scale({} 1)", if facing == Direction::Left { -1 } else { 1 }),
                    ),
                    shift("body", format!("translate(0 {})", -2 * stride.abs())),
                    shift("left-foot", format!("translate({} {})", swing.0, swing.1)),
                    shift("right-foot", format!("translate({} {})", -swing.0, -swing.1)),
                ];
                (include_str!("../../assets/art/explorer.svg"), pose.concat())
            }
            Self::Lever(frame) => (
                include_str!("../../assets/art/lever.svg"),
                shift("handle", format!("rotate({})", 76.0 * share(frame) - 38.0))
                    + &hide("pulled", frame <= LAST_FRAME / 2),
            ),
            Self::Exit(frame) => (
                include_str!("../../assets/art/exit.svg"),
                shift("leaf", format!("scale({} 1)", 1.0 - 0.86 * share(frame)))
                    + &hide("lock", frame > 0)
                    + &hide("open", frame < LAST_FRAME / 2),
            ),
            Self::Key(colour) => (include_str!("../../assets/art/key.svg"), paint(colour)),
            Self::Door(colour, frame) => (
                include_str!("../../assets/art/door.svg"),
                paint(colour)
                    + &shift(
                        "bars",
                        format!(
                            "translate(0 {}) scale(1 {})",
                            7.0 * share(frame),
                            1.0 - 0.85 * share(frame)
                        ),
                    )
                    + &hide("plate", frame > 0),
            ),
            Self::Ghost => (include_str!("../../assets/art/ghost.svg"), String::new()),
            Self::Start => (include_str!("../../assets/art/start.svg"), String::new()),
            Self::Arrow => (include_str!("../../assets/art/arrow.svg"), String::new()),
            Self::Star { won } => (include_str!("../../assets/art/star.svg"), hide("won", !won)),
            Self::Floor { pattern, shaded } => {
                let ids =
                    ["plain", "inset", "ring", "stripes", "corners"].into_iter().zip(Pattern::ALL);
                let others: String = ids.map(|(id, other)| hide(id, other != pattern)).collect();
                (include_str!("../../assets/art/floor.svg"), others + &hide("shade", !shaded))
            }
            Self::Wall { joins } => {
                let sides = ["down", "left", "right", "up"].into_iter().zip(joins);
                let unjoined = sides.map(|(id, joined)| hide(id, !joined));
                (include_str!("../../assets/art/wall.svg"), unjoined.collect())
            }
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

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_pose_is_drawn_and_looks_like_no_other() {
        let mut pictures = vec![Picture::Ghost, Picture::Start, Picture::Arrow];
        pictures.extend([true, false].map(|won| Picture::Star { won }));
        pictures.extend(
            (0..=LAST_FRAME).flat_map(|frame| [Picture::Lever(frame), Picture::Exit(frame)]),
        );
        pictures.extend(Pattern::ALL.map(|pattern| Picture::Floor { pattern, shaded: true }));
        for colour in "abcdef".chars().filter_map(Colour::from_letter) {
            pictures.push(Picture::Key(colour));
            pictures.extend((0..=LAST_FRAME).map(|frame| Picture::Door(colour, frame)));
        }
        for facing in Direction::ALL {
            pictures.extend([-1, 0, 1].map(|stride| Picture::Explorer { facing, stride }));
            pictures.push(Picture::Wall { joins: Direction::ALL.map(|side| side == facing) });
        }
        let mut seen = HashSet::from([vec![0; 48 * 48 * 4]]);
        for picture in pictures {
            assert!(seen.insert(picture.pixels(48)), "{picture:?}");
        }
    }
}
