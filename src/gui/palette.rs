//! Every colour. Those that carry meaning are Okabe and Ito's, which colour-blind people can tell
//! apart, and each is paired with a shape or a letter.

use bevy::color::{Color, ColorToComponents, LinearRgba, Mix};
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
    /// The two shades of the floor's chessboard.
    pub floor: [Color; 2],
    /// Multiplied into the walls' art.
    pub wall_tint: Color,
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
    floor: [FLOOR, FLOOR_ALTERNATE],
    wall_tint: PAPER,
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
    floor: [PAPER, hex(0xeeeeee)],
    wall_tint: hex(0x505050),
};

/// Dims the screen behind the help.
pub const VEIL: Color = Color::srgba(0.03, 0.04, 0.07, 0.9);

pub const INK: Color = hex(0x1b2130);
pub const PAPER: Color = hex(0xffffff);
pub const FLOOR: Color = hex(0xf2e9d6);
/// The other squares of the floor's faint chessboard.
const FLOOR_ALTERNATE: Color = hex(0xebe0c9);
const WALL: Color = hex(0x5b6b8c);
/// Paler, so that routes stand out among thousands of tiny walls.
pub const FAR_WALL: Color = hex(0x98a3ba);
pub const RIM: Color = hex(0x39455f);
pub const FAINT_INK: Color = hex(0x4a5468);
/// The cell that a search is working on.
pub const CURRENT: Color = hex(0x56b4e9);
/// A search's goal.
pub const REACHED: Color = hex(0x7fd6b8);
pub const DETOUR: Color = hex(0xf0e442);
pub const EXIT: Color = hex(0x009e73);
pub const ALARM: Color = hex(0xb3401a);
/// Multiplied into the ghost, to let the route show through it.
pub const SEE_THROUGH: Color = Color::srgba(1.0, 1.0, 1.0, 0.9);

/// The colours of keys and doors, which are used round and round.
pub const KEYS: [Color; 6] =
    [hex(0xe69f00), hex(0x56b4e9), hex(0xcc79a7), EXIT, DETOUR, hex(0xd55e00)];

pub fn key(colour: Colour) -> Color {
    KEYS[colour.index() % KEYS.len()]
}

/// The player's trail, a hue for each leg.
pub fn trail(leg: usize) -> Color {
    [hex(0x0072b2), hex(0x00875f)][leg % 2]
}

/// The best route, a hue for each leg.
pub fn route(leg: usize) -> Color {
    [hex(0xd55e00), hex(0xb5508a)][leg % 2]
}

/// The newest wave of a leg's search.
pub fn frontier(leg: usize) -> Color {
    [hex(0xf5a623), hex(0xdf8fbb)][leg % 2]
}

/// The cells that a leg's search has passed.
pub fn visited(leg: usize) -> Color {
    blend(frontier(leg), PAPER, 0.58)
}

/// A cell entered about 2 to the power of `level` times.
pub fn heat(level: u8) -> Color {
    blend(hex(0xffb5a3), hex(0xf4624e), (f32::from(level.saturating_sub(1)) / 7.0).min(1.0))
}

/// `share` of the way from one colour to another.
pub fn blend(from: Color, to: Color, share: f32) -> Color {
    from.to_srgba().mix(&to.to_srgba(), share).into()
}

/// What a tint makes of a colour.
pub fn multiply(colour: Color, tint: Color) -> Color {
    LinearRgba::from_vec4(colour.to_linear().to_vec4() * tint.to_linear().to_vec4()).into()
}

/// The colours that the art's SVG files ask for by class.
pub const ART: &[(&str, Color)] = &[
    ("ink", INK),
    ("paper", PAPER),
    ("floor", FLOOR_ALTERNATE),
    ("wall", WALL),
    ("wall-lit", hex(0x7c8db0)),
    ("wall-front", RIM),
    ("mortar", hex(0x28324a)),
    ("stone", hex(0x9aa5ba)),
    ("wood", hex(0xa5683a)),
    ("leather", hex(0x6b4226)),
    ("skin", hex(0xffd2a6)),
    ("coat", hex(0x0072b2)),
    ("sky", hex(0x56b4e9)),
    ("gold", hex(0xffc94d)),
    ("glow", hex(0xfff3b8)),
    ("green", EXIT),
    ("red", hex(0xd55e00)),
];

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
        let mut pairs = vec![(PAPER, ALARM)];
        for palette in [DARK, LIGHT, HIGH_CONTRAST] {
            for ground in [palette.backdrop, palette.panel, palette.card, palette.button] {
                let inks = [palette.text, palette.dim, palette.accent, palette.good, palette.bad];
                pairs.extend(inks.map(|ink| (ink, ground)));
            }
            pairs.push((palette.text, palette.hovered));
            pairs.extend(
                [palette.accent, palette.key_cap].map(|ground| (palette.on_bright, ground)),
            );
        }
        let marks = [frontier(0), frontier(1), visited(0), visited(1), heat(u8::MAX)];
        pairs.extend(
            marks
                .into_iter()
                .chain([DETOUR, CURRENT, REACHED, FAR_WALL])
                .map(|ground| (INK, ground)),
        );
        for (ink, ground) in pairs {
            assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
        }
    }
}
