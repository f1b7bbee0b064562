//! What each symbol means in each format of grid, and which of those formats fits a text best.

use std::sync::LazyLock;

use super::Format;
use super::rows::SymbolCounts;
use crate::maze::{Cell, Colour, Maze, Tile};

/// What one symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Floor,
    Wall,
    Start,
    Lever,
    Exit,
    Key(Colour),
    Door(Colour),
    /// A tile that a plain maze does not have.
    Special(Tile),
}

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
    /// Symbols, in either case, and what they mean. A meaning is written with its first symbol.
    symbols: &'static [(&'static str, Meaning)],
    /// The small letters that are keys. Their capitals are doors.
    keys: &'static str,
    /// Whether each digit is ground with that cost.
    has_costs: bool,
    /// This format is detected only if the rows have a symbol from each of these strings.
    required: &'static [&'static str],
    pub ends: Ends,
}

use Meaning::{Exit, Floor, Lever, Special, Start, Wall};

/// What a format requires if it has to be named: a symbol that nothing can match.
const NEVER_DETECTED: &[&str] = &[""];

const DEFAULT: Legend = Legend {
    format: Format::Letters,
    symbols: &[],
    keys: "",
    has_costs: false,
    required: &[],
    ends: Ends::Marked,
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
        ("%", Special(Tile::Rock)),
        ("~", Special(Tile::Ice)),
        ("&", Special(Tile::Switch)),
        ("=", Special(Tile::ShutGate)),
        ("_", Special(Tile::OpenGate)),
    ],
    has_costs: true,
    required: NEVER_DETECTED,
    ..KEYS
};

/// Every legend. Of two that fit equally well, the first is chosen.
pub(super) const ALL: [Legend; 12] = [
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
        format: Format::MovingAi,
        symbols: &[(".GS", Floor), ("@OTW", Wall)],
        required: NEVER_DETECTED,
        ..DEFAULT
    },
    TILES,
    Legend {
        format: Format::Costs,
        has_costs: true,
        required: NEVER_DETECTED,
        ends: Ends::Corners,
        ..DEFAULT
    },
];

/// A set of legends: one bit for each of [`ALL`].
pub(super) type LegendSet = u16;

/// The legends that know `symbol`.
#[inline]
pub(super) fn all_with(symbol: char) -> LegendSet {
    fn look_up(symbol: char) -> LegendSet {
        let knows = |index: &usize| {
            ALL[*index].meaning(symbol).is_some() && ALL[*index].required != NEVER_DETECTED
        };
        (0..ALL.len()).filter(knows).map(|index| 1 << index).sum()
    }
    static ASCII: LazyLock<Vec<LegendSet>> =
        LazyLock::new(|| ('\0'..='\x7f').map(look_up).collect());
    static BLOCKS: LazyLock<LegendSet> = LazyLock::new(|| look_up('■'));
    let is_block = || "□⬜·■█▓▇▉⬛".contains(symbol);
    ASCII.get(symbol as usize).copied().unwrap_or_else(|| if is_block() { *BLOCKS } else { 0 })
}

impl Legend {
    pub(super) fn of(format: Format) -> Option<&'static Self> {
        ALL.iter().find(|legend| legend.format == format)
    }

    /// The legend of `format`, if that is `tiles` or `costs`.
    pub(super) fn with_tiles(format: Option<Format>) -> Option<&'static Self> {
        Self::of(format?).filter(|legend| legend.has_costs)
    }

    /// Of the legends whose required symbols are present, the one that knows the most symbols.
    pub(super) fn best_for(counts: &SymbolCounts) -> Option<&'static Self> {
        ALL.iter()
            .rev()
            .filter(|legend| legend.has_required(counts))
            .max_by_key(|legend| legend.known(counts))
    }

    /// How many of the symbols it knows.
    pub(super) fn known(&self, counts: &SymbolCounts) -> usize {
        counts.count(|symbol| self.meaning(symbol).is_some())
    }

    pub(super) fn count(&self, meaning: Meaning, counts: &SymbolCounts) -> usize {
        counts.count(|symbol| self.meaning(symbol) == Some(meaning))
    }

    /// Any word would fit a legend whose letters are keys, so there the start must also be rare.
    fn has_required(&self, counts: &SymbolCounts) -> bool {
        let is_start_rare = self.count(Start, counts) <= (counts.total() / 10).max(1);
        self.required.iter().all(|required| counts.count(|symbol| required.contains(symbol)) > 0)
            && (self.keys.is_empty() || is_start_rare)
    }

    pub(super) fn has_keys(&self) -> bool {
        !self.keys.is_empty()
    }

    pub(super) fn meaning(&self, symbol: char) -> Option<Meaning> {
        if self.has_costs && symbol.is_ascii_digit() {
            return Some(Special(Tile::Ground(symbol as u8 - b'0')));
        }
        let listed =
            self.symbols.iter().find(|entry| entry.0.contains(symbol.to_ascii_uppercase()));
        listed.map(|entry| entry.1).or_else(|| {
            let colour =
                Colour::from_letter(symbol).filter(|it| self.keys.contains(it.letter()))?;
            Some(if symbol.is_lowercase() { Meaning::Key(colour) } else { Meaning::Door(colour) })
        })
    }

    /// The symbol for `cell`. A start or an exit on anything but floor is not shown.
    pub(super) fn symbol(&self, maze: &Maze, cell: Cell) -> char {
        let meaning = match maze.tile(cell) {
            Tile::Key(colour) => return colour.letter(),
            Tile::Door(colour) => return colour.letter().to_ascii_uppercase(),
            Tile::Wall => Wall,
            Tile::Lever(_) => Lever,
            Tile::Floor if cell == maze.start() => Start,
            Tile::Floor if maze.is_exit(cell) => Exit,
            Tile::Floor => Floor,
            Tile::Ground(cost) if self.has_costs => return char::from(b'0' + cost),
            tile => Special(tile),
        };
        let listed = |meaning| self.symbols.iter().find(|entry| entry.1 == meaning);
        // A format that goes from corner to corner has no symbols for its ends.
        let entry =
            listed(meaning).or_else(|| listed(Floor).filter(|_| matches!(meaning, Start | Exit)));
        entry.and_then(|entry| entry.0.chars().next()).unwrap_or('?')
    }
}
