//! A named kind of grid: what each symbol means, where the ends are, and how it is detected.

mod kinds;

pub(super) use kinds::{ALL, KEYS, LETTERS, ONE_IS_WALL, TILES, ZERO_IS_WALL};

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
        Self::of(format?).filter(|legend| legend.has_costs())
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
        self.required != kinds::NEVER_DETECTED
    }

    pub(super) fn has_keys(&self) -> bool {
        !self.keys.is_empty()
    }

    pub(super) fn has_costs(&self) -> bool {
        self.role('9') == Some(Cost)
    }

    /// Whether every cell is a digit that gives its cost.
    pub(super) fn has_only_costs(&self) -> bool {
        self.has_costs() && !self.has_keys()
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
