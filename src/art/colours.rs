//! The colours of a board. Those that carry meaning are Okabe and Ito's, which colour-blind people
//! can tell apart, and each is paired with a shape or a letter.

use std::fmt;

use crate::maze::Colour;

/// A colour as `0xrrggbb`. It displays as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rgb(pub u32);

pub const INK: Rgb = Rgb(0x1b2130);
pub const PAPER: Rgb = Rgb(0xffffff);
pub const FLOOR: Rgb = Rgb(0xf2e9d6);
/// Every second square of the floor's checkerboard.
pub const FLOOR_ALTERNATE: Rgb = Rgb(0xebe0c9);
pub const WALL: Rgb = Rgb(0x5b6b8c);
/// Walls seen from far out. They are paler, so that a route stands out among them.
pub const FAR_WALL: Rgb = Rgb(0x98a3ba);
pub const RIM: Rgb = Rgb(0x39455f);
/// Hard rock, ice, and gates with their switches, as flat colours.
pub const ROCK: Rgb = Rgb(0x34343f);
pub const ICE: Rgb = Rgb(0xb4e0f5);
pub const GATE: Rgb = Rgb(0x8250d0);
/// The badge that shows what mud costs.
pub const MUD: Rgb = Rgb(0x4a2c17);
/// The cell that a search is working on.
pub const CURRENT: Rgb = Rgb(0x56b4e9);
pub const DETOUR: Rgb = Rgb(0xf0e442);
pub const EXIT: Rgb = Rgb(0x009e73);
/// The print style uses only black and greys.
pub const BLACK: Rgb = Rgb(0x000000);

/// The colours of keys and doors. After the last one they repeat.
pub const KEYS: [Rgb; 6] =
    [Rgb(0xe69f00), Rgb(0x56b4e9), Rgb(0xcc79a7), EXIT, DETOUR, Rgb(0xd55e00)];

/// The colours that the art's SVG files ask for by class.
pub(super) const CLASSES: &[(&str, Rgb)] = &[
    ("ink", INK),
    ("paper", PAPER),
    ("floor", FLOOR_ALTERNATE),
    ("wall", WALL),
    ("wall-lit", Rgb(0x7c8db0)),
    ("wall-front", RIM),
    ("mortar", Rgb(0x28324a)),
    ("stone", Rgb(0x9aa5ba)),
    ("wood", Rgb(0xa5683a)),
    ("leather", Rgb(0x6b4226)),
    ("skin", Rgb(0xffd2a6)),
    ("coat", Rgb(0x0072b2)),
    ("sky", Rgb(0x56b4e9)),
    ("gold", Rgb(0xffc94d)),
    ("glow", Rgb(0xfff3b8)),
    ("green", EXIT),
    ("red", Rgb(0xd55e00)),
    ("ice", Rgb(0x8fd8ff)),
    ("gate", GATE),
    ("gate-lit", Rgb(0xc4a8f2)),
    ("gate-front", Rgb(0x4d2c8a)),
    ("rock-lit", Rgb(0x484857)),
    ("rock-face", Rgb(0x626273)),
    ("steel", Rgb(0xd3dbe8)),
    ("flame", Rgb(0xff7a2e)),
    ("handle", Rgb(0xc98a4b)),
];

/// CSS in which `CLASS` sets a fill, `CLASS-line` a stroke and `CLASS-stop` a gradient's stop.
pub(super) fn style_sheet(classes: &[(&str, Rgb)]) -> String {
    let rules = |&(class, colour): &(&str, Rgb)| {
        format!(
            ".{class}{{fill:{colour}}}.{class}-line{{stroke:{colour}}}\
             .{class}-stop{{stop-color:{colour}}}"
        )
    };
    classes.iter().map(rules).collect()
}

/// Ground of this cost: nearly white if it is free, and otherwise mud, darker the more it costs.
pub fn ground(cost: u8) -> Rgb {
    match cost {
        0 => Rgb(0xfcfbf7),
        1 => FLOOR,
        _ => Rgb(0xdcbb8a).towards(Rgb(0x94663a), f32::from(cost.min(9) - 2) / 7.0),
    }
}

pub fn key(colour: Colour) -> Rgb {
    KEYS[colour.index() % KEYS.len()]
}

/// The player's trail, a hue for each leg.
pub fn trail(leg: usize) -> Rgb {
    [Rgb(0x0072b2), Rgb(0x00875f)][leg % 2]
}

/// The best route, a hue for each leg.
pub fn route(leg: usize) -> Rgb {
    [Rgb(0xd55e00), Rgb(0xb5508a)][leg % 2]
}

/// The frontier of a leg's search.
pub fn frontier(leg: usize) -> Rgb {
    [Rgb(0xf5a623), Rgb(0xdf8fbb)][leg % 2]
}

/// The cells that a leg's search has visited.
pub fn visited(leg: usize) -> Rgb {
    frontier(leg).towards(PAPER, 0.58)
}

/// The colour of a cell that was entered about 2 to the power of `level` times.
pub fn heat(level: u8) -> Rgb {
    Rgb(0xffb5a3).towards(Rgb(0xf4624e), (f32::from(level.saturating_sub(1)) / 7.0).min(1.0))
}

impl Rgb {
    /// Mixes in `other`: a `share` of 0 gives this colour, and 1 gives `other`.
    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        let [from, to] = [self, other].map(|colour| colour.0.to_be_bytes().map(f32::from));
        let channel = |at: usize| (from[at] + (to[at] - from[at]) * share).round() as u8;
        Self(u32::from_be_bytes(std::array::from_fn(channel)))
    }

    /// Relative luminance as WCAG defines it, from 0 for black to 1 for white.
    pub(super) fn luminance(self) -> f32 {
        let [_, red, green, blue] = self.0.to_be_bytes().map(|channel| {
            let share = f32::from(channel) / 255.0;
            if share <= 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) }
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}
