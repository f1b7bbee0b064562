//! The named kinds of grid, as data.

use super::{Ends, Legend};
use crate::format::Format;
use crate::format::role::Role::*;
use crate::maze::{Tile, Unit};

/// What a format requires if it has to be named: a symbol that nothing can match.
pub(super) const NEVER_DETECTED: &[&str] = &[""];
const DIGITS: &str = "0123456789";

const DEFAULT: Legend = Legend {
    format: Format::Letters,
    symbols: &[],
    keys: "",
    required: NEVER_DETECTED,
    ends: Ends::Marked,
    under_ends: Tile::Floor,
    unit: Unit::Moves,
    digs: 0,
};

pub(in crate::format) const LETTERS: Legend = Legend {
    symbols: &[("O0", Floor), ("X", Wall), ("S", Start), ("L", Lever), ("E", Exit)],
    required: &["SLEOXsleox"],
    ..DEFAULT
};

pub(in crate::format) const ZERO_IS_WALL: Legend = Legend {
    format: Format::ZeroOne,
    symbols: &[("0", Wall), ("1", Floor)],
    required: &["01"],
    ends: Ends::Corners,
    unit: Unit::Cells,
    ..DEFAULT
};

pub(in crate::format) const ONE_IS_WALL: Legend =
    Legend { symbols: &[("0", Floor), ("1", Wall)], ..ZERO_IS_WALL };

/// Keys and doors use the letters, so every other symbol is punctuation.
pub(in crate::format) const KEYS: Legend = Legend {
    format: Format::Keys,
    symbols: &[(".", Floor), ("#", Wall), ("@", Start), ("!", Lever), (">", Exit)],
    keys: "abcdefghijklmnop",
    required: &["@"],
    ends: Ends::MarkedOrCollect,
    ..DEFAULT
};

pub(in crate::format) const TILES: Legend = Legend {
    format: Format::Tiles,
    symbols: &[
        (".", Floor),
        ("#", Wall),
        ("@", Start),
        ("!", Lever),
        (">", Exit),
        ("%", Rock),
        ("~", Ice),
        ("&", Switch),
        ("=", ShutGate),
        ("_", OpenGate),
        (DIGITS, Cost),
    ],
    required: NEVER_DETECTED,
    ..KEYS
};

const COSTS: Legend =
    Legend { format: Format::Costs, symbols: &[(DIGITS, Cost)], ends: Ends::Corners, ..DEFAULT };

/// Every legend. Of two that fit equally well, the first is chosen.
pub(in crate::format) const ALL: &[Legend] = &[
    LETTERS,
    ZERO_IS_WALL,
    Legend {
        format: Format::Digits,
        symbols: &[("0", Floor), ("1", Wall), ("2", Start), ("3", Exit)],
        required: &["2", "3"],
        ..DEFAULT
    },
    Legend {
        format: Format::Hash,
        symbols: &[(". ", Floor), ("#X", Wall), ("S", Start), ("L", Lever), ("EG", Exit)],
        required: &["#."],
        ends: Ends::MarkedOrGaps,
        ..DEFAULT
    },
    Legend {
        format: Format::AToB,
        symbols: &[(". ", Floor), ("#", Wall), ("A", Start), ("B", Exit)],
        required: &["AaBb"],
        ..DEFAULT
    },
    KEYS,
    Legend {
        format: Format::Baekjoon1194,
        symbols: &[(".", Floor), ("#", Wall), ("0", Start), ("1", Exit)],
        keys: "abcdef",
        required: &["0", ".#abcdefABCDEF"],
        ..DEFAULT
    },
    // Ghosts and capsules are floor, and each dot is a thing to collect.
    Legend {
        format: Format::Pacman,
        symbols: &[(" OG1234", Floor), ("%", Wall), ("P", Start), (".", Lever)],
        required: &["%"],
        ends: Ends::MarkedOrCollect,
        ..DEFAULT
    },
    Legend {
        format: Format::Blocks,
        symbols: &[
            (" □⬜·.", Floor),
            ("■█▓▇▉⬛", Wall),
            ("SA", Start),
            ("L", Lever),
            ("EGB", Exit),
        ],
        required: &["■█▓▇▉⬛"],
        ends: Ends::MarkedOrGaps,
        ..DEFAULT
    },
    Legend {
        format: Format::Programmers169199,
        symbols: &[(".", Ice), ("D", Wall), ("R", Start), ("G", Exit)],
        required: &["Rr", "Gg"],
        under_ends: Tile::Ice,
        ..DEFAULT
    },
    Legend { format: Format::MovingAi, symbols: &[(".GS", Floor), ("@OTW", Wall)], ..DEFAULT },
    TILES,
    COSTS,
    Legend { format: Format::Baekjoon2178, required: NEVER_DETECTED, ..ZERO_IS_WALL },
    Legend { format: Format::Baekjoon2206, required: NEVER_DETECTED, digs: 1, ..ONE_IS_WALL },
    Legend { format: Format::Baekjoon1261, ..COSTS },
    Legend { format: Format::Baekjoon4485, unit: Unit::Cells, ..COSTS },
];
