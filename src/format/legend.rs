//! The named kinds of grid, as data: what each symbol means, and where the ends are.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Format;
use super::role::Role::{self, *};
use crate::maze::{Cell, Maze, Tile, Unit};

/// Where the start and the goal are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ends {
    Marked,
    /// Top left and bottom right; or if those are walls, the two gaps in the border.
    Corners,
    /// As marked; or with no marks, the two gaps in the border.
    MarkedOrGaps,
    /// As marked; and with no exit, the goal is to collect everything.
    MarkedOrCollect,
}

pub(super) struct Legend {
    pub format: Format,
    /// Symbols, in either case, and their roles. A role is written with its first symbol.
    symbols: &'static [(&'static str, Role)],
    /// The small letters that are keys. Their capitals are doors.
    keys: &'static str,
    /// This format is detected only if the rows have a symbol from each of these strings.
    required: &'static [&'static str],
    pub ends: Ends,
    /// The tile under the start and the exits.
    pub under_ends: Tile,
    pub unit: Unit,
    pub digs: u64,
}

/// What a format requires if it has to be named: a symbol that nothing can match.
const NEVER_DETECTED: &[&str] = &[""];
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

pub(super) const LETTERS: Legend = Legend {
    symbols: &[("O0", Floor), ("X", Wall), ("S", Start), ("L", Lever), ("E", Exit)],
    required: &["SLEOXsleox"],
    ..DEFAULT
};

pub(super) const ZERO_IS_WALL: Legend = Legend {
    format: Format::ZeroOne,
    symbols: &[("0", Wall), ("1", Floor)],
    required: &["01"],
    ends: Ends::Corners,
    unit: Unit::Cells,
    ..DEFAULT
};

pub(super) const ONE_IS_WALL: Legend =
    Legend { symbols: &[("0", Floor), ("1", Wall)], ..ZERO_IS_WALL };

/// Keys and doors use the letters, so every other symbol is punctuation.
pub(super) const KEYS: Legend = Legend {
    format: Format::Keys,
    symbols: &[(".", Floor), ("#", Wall), ("@", Start), ("!", Lever), (">", Exit)],
    keys: "abcdefghijklmnop",
    required: &["@"],
    ends: Ends::MarkedOrCollect,
    ..DEFAULT
};

pub(super) const TILES: Legend = Legend {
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
pub(super) const ALL: &[Legend] = &[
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

/// A set of legends: one bit for each of [`ALL`].
pub(super) type LegendSet = u32;

/// The legends for which `is_in` holds.
pub(super) fn set_of(is_in: impl Fn(&Legend) -> bool) -> LegendSet {
    ALL.iter().enumerate().filter(|(_, legend)| is_in(legend)).map(|(index, _)| 1 << index).sum()
}

/// The legends that know `symbol`.
#[inline]
pub(super) fn all_with(symbol: char) -> LegendSet {
    fn look_up(symbol: char) -> LegendSet {
        set_of(|legend| legend.role(symbol).is_some())
    }
    static ASCII: LazyLock<Vec<LegendSet>> =
        LazyLock::new(|| ('\0'..='\x7f').map(look_up).collect());
    static OTHERS: LazyLock<HashMap<char, LegendSet>> = LazyLock::new(|| {
        let symbols = ALL.iter().flat_map(|legend| legend.symbols).flat_map(|it| it.0.chars());
        symbols.map(|symbol| (symbol, look_up(symbol))).collect()
    });
    ASCII.get(symbol as usize).or_else(|| OTHERS.get(&symbol)).copied().unwrap_or(0)
}

impl Legend {
    pub(super) fn of(format: Format) -> Option<&'static Self> {
        ALL.iter().find(|legend| legend.format == format)
    }

    /// The legend of `format`, if its digits are costs.
    pub(super) fn with_costs(format: Option<Format>) -> Option<&'static Self> {
        Self::of(format?).filter(|legend| legend.role('9') == Some(Cost))
    }

    /// Of the legends whose required symbols are present, the one that knows the most cells.
    pub(super) fn best_for(counts: &[(char, usize)]) -> Option<&'static Self> {
        let detected = ALL.iter().rev().filter(|legend| legend.has_required(counts));
        detected.max_by_key(|legend| legend.known(counts))
    }

    /// How many of the cells it knows.
    pub(super) fn known(&self, counts: &[(char, usize)]) -> usize {
        counts.iter().filter(|it| self.role(it.0).is_some()).map(|it| it.1).sum()
    }

    pub(super) fn knows_all(&self, counts: &[(char, usize)]) -> bool {
        counts.iter().all(|it| self.role(it.0).is_some())
    }

    /// How many of the cells have `role`.
    pub(super) fn count(&self, role: Role, counts: &[(char, usize)]) -> usize {
        counts.iter().filter(|it| self.role(it.0) == Some(role)).map(|it| it.1).sum()
    }

    /// Any word would fit a legend whose letters are keys, so there the start must also be rare.
    fn has_required(&self, counts: &[(char, usize)]) -> bool {
        let total: usize = counts.iter().filter(|it| it.0 != ' ').map(|it| it.1).sum();
        self.required.iter().all(|required| counts.iter().any(|it| required.contains(it.0)))
            && (!self.has_keys() || self.count(Start, counts) <= (total / 10).max(1))
    }

    pub(super) fn is_detected(&self) -> bool {
        self.required != NEVER_DETECTED
    }

    pub(super) fn has_keys(&self) -> bool {
        !self.keys.is_empty()
    }

    pub(super) fn role(&self, symbol: char) -> Option<Role> {
        let listed = self.symbols.iter().find(|it| it.0.contains(symbol.to_ascii_uppercase()));
        match listed {
            Some(&(_, role)) => Some(role),
            None if self.keys.contains(symbol) => Some(Key),
            None => self.keys.contains(symbol.to_ascii_lowercase()).then_some(Door),
        }
    }

    /// The symbol for `cell`. A start or an exit on anything but floor is not shown.
    pub(super) fn symbol(&self, maze: &Maze, cell: Cell) -> char {
        let role = match maze.tile(cell) {
            Tile::Key(colour) => return colour.letter(),
            Tile::Door(colour) => return colour.letter().to_ascii_uppercase(),
            Tile::Ground(cost) => return char::from(b'0' + cost),
            Tile::Floor if cell == maze.start() => Start,
            Tile::Floor if maze.is_exit(cell) => Exit,
            Tile::Floor => Floor,
            Tile::Wall => Wall,
            Tile::Lever(_) => Lever,
            Tile::Rock => Rock,
            Tile::Ice => Ice,
            Tile::Switch => Switch,
            Tile::ShutGate => ShutGate,
            Tile::OpenGate => OpenGate,
        };
        let listed = |role| self.symbols.iter().find(|entry| entry.1 == role);
        // A format that goes from corner to corner has no symbols for its ends.
        let entry = listed(role).or_else(|| listed(Floor).filter(|_| matches!(role, Start | Exit)));
        entry.and_then(|entry| entry.0.chars().next()).unwrap_or('?')
    }
}
