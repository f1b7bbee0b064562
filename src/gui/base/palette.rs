//! The themes, and the colours of the board as Bevy wants them.

use bevy::color::{Color, ColorToComponents, LinearRgba, Mix};
use maze_escape::art::colours::{self, Rgb};
use maze_escape::maze::Colour;

/// The colours that differ between themes.
pub struct Palette {
    pub backdrop: Color,
    pub panel: Color,
    pub card: Color,
    pub button: Color,
    pub hovered: Color,
    pub key_cap: Color,
    pub text: Color,
    pub dim: Color,
    pub accent: Color,
    pub good: Color,
    pub bad: Color,
    /// Text on `accent`, and on `key_cap`.
    pub on_bright: Color,
    pub fog: Color,
    /// The two shades of the floor's chessboard, if they are the same in every world.
    pub floor: Option<[Color; 2]>,
    /// Multiplied into the walls' art.
    pub wall_tint: Color,
    /// Multiplied into a visited cell. A projector washes out pale colours.
    pub visited_tint: Color,
}

pub const DARK: Palette = Palette {
    backdrop: hex(0x141a26),
    panel: hex(0x1e2636),
    card: hex(0x2a3449),
    button: hex(0x323e57),
    hovered: hex(0x435272),
    key_cap: hex(0xdde3ee),
    text: hex(0xf3f5f9),
    dim: hex(0xb4bed1),
    accent: hex(0xffc94d),
    good: hex(0x62dfb4),
    bad: hex(0xffa37f),
    on_bright: INK,
    fog: hex(0x1c2333),
    floor: None,
    wall_tint: PAPER,
    visited_tint: PAPER,
};

/// For projectors, which wash out dark colours.
pub const LIGHT: Palette = Palette {
    backdrop: PAPER,
    panel: hex(0xeef1f6),
    card: hex(0xdfe5ef),
    button: hex(0xd3dbe9),
    hovered: hex(0xbcc8dd),
    key_cap: INK,
    text: hex(0x000000),
    dim: hex(0x363f52),
    accent: hex(0x00497a),
    good: hex(0x00583d),
    bad: hex(0x962b00),
    on_bright: PAPER,
    fog: hex(0xc3cad8),
    visited_tint: hex(0xb4c0ee),
    ..DARK
};

pub const HIGH_CONTRAST: Palette = Palette {
    backdrop: hex(0x000000),
    panel: hex(0x000000),
    card: hex(0x222222),
    button: hex(0x3a3a3a),
    hovered: hex(0x555555),
    key_cap: PAPER,
    text: PAPER,
    dim: hex(0xd0d0d0),
    accent: hex(0xffee00),
    good: hex(0x7dffcf),
    bad: hex(0xffc2a8),
    on_bright: hex(0x000000),
    fog: hex(0x808080),
    floor: Some([PAPER, hex(0xeeeeee)]),
    wall_tint: hex(0x505050),
    visited_tint: hex(0xb4c0ee),
};

/// Dims the screen behind a sheet.
pub const MODAL_SHADE: Color = Color::srgba(0.03, 0.04, 0.07, 0.85);

pub const INK: Color = of(colours::INK);
pub const PAPER: Color = of(colours::PAPER);
pub const FLOOR: Color = of(colours::FLOOR);
pub const FAR_WALL: Color = of(colours::FAR_WALL);
pub const ROCK: Color = of(colours::ROCK);
pub const ICE: Color = of(colours::ICE);
pub const GATE: Color = of(colours::GATE);
pub const MUD: Color = of(colours::MUD);
pub const FAINT_INK: Color = hex(0x4a5468);
pub const CURRENT: Color = of(colours::CURRENT);
/// A search's goal.
pub const REACHED: Color = hex(0x7fd6b8);
pub const DETOUR: Color = of(colours::DETOUR);
pub const EXIT: Color = of(colours::EXIT);
pub const ALARM: Color = hex(0xb3401a);
/// Multiplied into the ghost, to let the route show through it.
pub const SEE_THROUGH: Color = Color::srgba(1.0, 1.0, 1.0, 0.9);

pub fn key(colour: Colour) -> Color {
    of(colours::key(colour))
}

pub fn ground(cost: u8) -> Color {
    of(colours::ground(cost))
}

pub fn confetti(piece: usize) -> Color {
    of(colours::KEYS[piece % colours::KEYS.len()])
}

pub fn trail(leg: usize) -> Color {
    of(colours::trail(leg))
}

pub fn faint_trail() -> Color {
    blend(trail(0), FLOOR, 0.55)
}

pub fn route(leg: usize) -> Color {
    of(colours::route(leg))
}

pub fn frontier(leg: usize) -> Color {
    of(colours::frontier(leg))
}

pub fn visited(leg: usize) -> Color {
    of(colours::visited(leg))
}

pub fn heat(level: u8) -> Color {
    of(colours::heat(level))
}

/// `share` of the way from one colour to another.
pub fn blend(from: Color, to: Color, share: f32) -> Color {
    from.to_srgba().mix(&to.to_srgba(), share).into()
}

/// The colour that `colour` appears in when it is tinted with `tint`.
pub fn multiply(colour: Color, tint: Color) -> Color {
    LinearRgba::from_vec4(colour.to_linear().to_vec4() * tint.to_linear().to_vec4()).into()
}

pub const fn of(colour: Rgb) -> Color {
    hex(colour.0)
}

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

#[cfg(test)]
mod tests {
    use bevy::color::Luminance;

    use super::*;

    fn contrast(a: Color, b: Color) -> f32 {
        let [a, b] = [a, b].map(|colour| colour.to_linear().luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_has_a_contrast_of_four_and_a_half() {
        let mut pairs = vec![(PAPER, ALARM), (PAPER, MUD)];
        for palette in [DARK, LIGHT, HIGH_CONTRAST] {
            for ground in [palette.backdrop, palette.panel, palette.card, palette.button] {
                let inks = [palette.text, palette.dim, palette.accent, palette.good, palette.bad];
                pairs.extend(inks.map(|ink| (ink, ground)));
            }
            pairs.push((palette.text, palette.hovered));
            pairs.extend([0, 1].map(|leg| (INK, multiply(visited(leg), palette.visited_tint))));
            pairs.extend([
                (palette.on_bright, palette.accent),
                (palette.on_bright, palette.key_cap),
            ]);
        }
        let marks = [frontier(0), frontier(1), visited(0), visited(1), heat(u8::MAX)];
        let grounds = marks.into_iter().chain([DETOUR, CURRENT, REACHED, FAR_WALL]);
        pairs.extend(grounds.map(|ground| (INK, ground)));
        for (ink, ground) in pairs {
            assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
        }
    }
}
