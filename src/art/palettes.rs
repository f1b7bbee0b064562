//! The colours of the worlds: one table for lamplight, from which the other lightings are derived.

use super::colours::{self, BLACK, INK, PAPER, Rgb};
use super::{Lighting, Scenery};

/// The colours of a board that stands in a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardColours {
    /// The two colours of the checkerboard.
    pub floor: [Rgb; 2],
    pub wall: Rgb,
    /// The board's border, and the front of a wall.
    pub rim: Rgb,
    /// A bright colour that stands for the world. Text in `INK` can be read on it.
    pub accent: Rgb,
}

pub(super) struct Palette {
    /// The layers of rock from front to back, and last the haze behind them.
    layers: [Rgb; 5],
    /// The world's own light.
    glow: Rgb,
    /// The world's own material, such as ice or crystal.
    own: Rgb,
    pub board: BoardColours,
}

/// The class of each layer, and its luminance in daylight. Text is drawn on the first.
const LAYERS: [(&str, f32); 5] =
    [("deep", 0.7), ("near", 0.42), ("mid", 0.53), ("far", 0.66), ("haze", 0.86)];

/// The warm white that softens the layers in daylight.
const DAYLIGHT: Rgb = Rgb(0xf0ead8);

/// What props are made of in every world.
const MATERIALS: [(&str, Rgb); 11] = [
    ("ink", INK),
    ("wood", Rgb(0x8f5a34)),
    ("wood-lit", Rgb(0xcb9052)),
    ("wood-dark", Rgb(0x573420)),
    ("iron", Rgb(0x4b556c)),
    ("iron-lit", Rgb(0x8d9ab3)),
    ("gold", Rgb(0xffc23d)),
    ("brass", Rgb(0xbd802c)),
    ("bone", Rgb(0xf0dfbd)),
    ("leaf", Rgb(0x79b653)),
    ("red", Rgb(0xd0493b)),
];

const LIGHTS: [(&str, Rgb); 4] = [
    ("lamp", Rgb(0xffbe5c)),
    ("flame", Rgb(0xff7a2e)),
    ("spark", Rgb(0xfff6d6)),
    ("signal", Rgb(0x62f0a8)),
];

impl Palette {
    pub fn of(scenery: Scenery) -> Self {
        let cave_board = [colours::FLOOR, colours::FLOOR_ALTERNATE, colours::WALL, colours::RIM];
        // The layers; the glow, own and accent colours; the two floors, the wall and the rim.
        let (layers, [glow, own, accent], board) = match scenery {
            Scenery::Entrance => (
                [0x0e1226, 0x1a1f42, 0x2b2c5c, 0x453a75, 0xa85a86],
                [0xffb27a, 0x1f4a55, 0xffc46b],
                [0xf6eeda, 0xeee4cd, 0x66709a, 0x3c4268],
            ),
            Scenery::Marsh => (
                [0x081413, 0x10241f, 0x18362b, 0x254b38, 0x456f48],
                [0xd9f285, 0x5c9c4c, 0xa9d96c],
                [0xeff0d8, 0xe5e8ca, 0x587a52, 0x334b33],
            ),
            Scenery::Timber => (
                [0x140d0e, 0x231716, 0x34211d, 0x472d22, 0x6e482c],
                [0xffc878, 0xb99462, 0xf0a95c],
                [0xf8efdc, 0xf0e4cd, 0x8f6240, 0x573823],
            ),
            Scenery::Quarry => (
                [0x1c1012, 0x3a1f1c, 0x5a2f22, 0x774428, 0xa06c38],
                [0xffe2a0, 0xc98f4a, 0xf5c95f],
                [0xf8f0dc, 0xf0e5cb, 0xa8663c, 0x693a22],
            ),
            Scenery::Vault => (
                [0x140e18, 0x271c2c, 0x3b2b3e, 0x533b4b, 0x7d5654],
                [0xffd27a, 0x8c7080, 0xffd75e],
                [0xf5eee0, 0xede4d3, 0x7d6a70, 0x4c3c46],
            ),
            Scenery::Glacier => (
                [0x081428, 0x0f2546, 0x163a62, 0x1f5280, 0x3679a4],
                [0xd6f6ff, 0x5cb2de, 0x9be0ff],
                [0xf6f2e8, 0xede8dc, 0x4579a6, 0x274b70],
            ),
            Scenery::Railway => (
                [0x0d1218, 0x18222b, 0x23333d, 0x324850, 0x536c6a],
                [0xffe0a3, 0xb0583a, 0xff9770],
                [0xf3eee3, 0xeae5d7, 0x5c767c, 0x36484e],
            ),
            Scenery::Crystals => (
                [0x0f0b22, 0x1b143a, 0x291d52, 0x3a286c, 0x583c8e],
                [0xf3b8ff, 0xa868f0, 0xd3a8ff],
                [0xf4eee4, 0xebe4d9, 0x6c7088, 0x3f4058],
            ),
            Scenery::Runes => (
                [0x07151a, 0x0e2830, 0x163c45, 0x1f545a, 0x307876],
                [0x74f7dc, 0x4c7c80, 0x62e3cd],
                [0xebf0e4, 0xe1e8d9, 0x427c7c, 0x254c50],
            ),
            Scenery::Mushrooms => (
                [0x0d0d24, 0x181a40, 0x222b5a, 0x2c4272, 0x3c688c],
                [0x92f5ec, 0xd9559a, 0xff9fce],
                [0xf6eee6, 0xeee4db, 0x96607c, 0x5a364e],
            ),
            Scenery::Magma => (
                [0x12080e, 0x220f17, 0x38151d, 0x541b20, 0x8a2e20],
                [0xffd25a, 0xf0581e, 0xff8a50],
                [0xf9efe1, 0xf1e3d3, 0x9a4f44, 0x5c2a28],
            ),
            Scenery::Cave => (
                [0x10141f, 0x1a2234, 0x253149, 0x32425f, 0x485e80],
                [0xb9d6f5, 0x5b6b8c, 0x9fc0ee],
                cave_board.map(|colour| colour.0),
            ),
        };
        let [floor, alternate, wall, rim] = board.map(Rgb);
        let board = BoardColours { floor: [floor, alternate], wall, rim, accent: Rgb(accent) };
        Self { layers: layers.map(Rgb), glow: Rgb(glow), own: Rgb(own), board }
    }

    /// The colours that the worlds' SVG files ask for by class.
    pub fn classes(&self, lighting: Lighting) -> Vec<(&'static str, Rgb)> {
        let [deep, near, _, far, _] = self.layers;
        let layer = |colour: Rgb, daylight: f32| match lighting {
            Lighting::Dark => colour,
            Lighting::Light => pale(colour.towards(far, 0.5), daylight),
            Lighting::HighContrast => colour.towards(BLACK, 0.6),
        };
        let material = |colour: Rgb| match lighting {
            Lighting::Dark => colour.towards(near, 0.2),
            Lighting::Light => colour.towards(PAPER, 0.2),
            Lighting::HighContrast => colour.towards(BLACK, 0.55),
        };
        let light = |colour: Rgb| match lighting {
            Lighting::Dark | Lighting::Light => colour,
            Lighting::HighContrast => colour.towards(BLACK, 0.45),
        };
        let mut classes = vec![
            ("deep-lit", layer(deep.towards(near, 0.7), 0.61)),
            ("edge", layer(far.towards(self.glow, 0.22), 0.8)),
            ("glow", light(self.glow)),
            ("own", material(self.own)),
            ("own-lit", material(self.own.towards(self.glow, 0.55))),
            ("own-dark", material(self.own.towards(near, 0.45))),
        ];
        for ((class, daylight), colour) in LAYERS.into_iter().zip(self.layers) {
            classes.push((class, layer(colour, daylight)));
        }
        classes.extend(MATERIALS.map(|(class, colour)| (class, material(colour))));
        classes.extend(LIGHTS.map(|(class, colour)| (class, light(colour))));
        classes
    }
}

/// A colour of the same hue that has at least this luminance.
fn pale(colour: Rgb, luminance: f32) -> Rgb {
    let [_, red, green, blue] = colour.0.to_be_bytes();
    // Brightening before white is mixed in keeps a dark colour from turning grey.
    let gain = 240.0 / f32::from(red.max(green).max(blue).max(1));
    let bright = [0, red, green, blue].map(|channel| (f32::from(channel) * gain) as u8);
    let bright = Rgb(u32::from_be_bytes(bright)).towards(DAYLIGHT, 0.45);
    let ramp = |from: Rgb, to| (0..100).map(move |step| from.towards(to, step as f32 / 100.0));
    let mut shades = ramp(BLACK, bright).chain(ramp(bright, PAPER));
    shades.find(|shade| shade.luminance() >= luminance).unwrap_or(PAPER)
}
