//! The estimates that guide A* and greedy search: the heuristic h, its weight, and f = g + h.

use std::fmt;
use std::str::FromStr;

use super::{Layers, LegSearch, PlanError};
use crate::maze::{Cell, Maze, State, TileKind};
use crate::phrase;
use crate::text::Phrase;

/// With more goals than this the heuristic ignores them: finding the nearest would take too long.
const MAX_GOALS: usize = 64;

/// A way to estimate the cost from a cell to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heuristic {
    Zero,
    Manhattan,
    Euclidean,
}

/// A number with two decimal places, which is exact and so orders the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hundredths(pub u64);

/// What A* multiplies its heuristic by: from 0 to 100, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight(u16);

/// The figures by which A* or greedy search ranks an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scores {
    /// The distance from the start.
    pub g: u32,
    /// The heuristic, already multiplied by its weight.
    pub h: Hundredths,
    /// The priority: g + h in A*, and h in greedy search.
    pub f: Hundredths,
}

impl Heuristic {
    pub const ALL: [Self; 3] = [Self::Zero, Self::Manhattan, Self::Euclidean];

    /// Its name in files and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Zero => "zero",
            Self::Manhattan => "manhattan",
            Self::Euclidean => "euclidean",
        }
    }

    pub fn title(self) -> Phrase {
        phrase!(format!("heuristic-{}", self.name()))
    }

    /// Whether, at weight 1, it is sure never to be too high. A free move or a slide covers more
    /// cells than it costs, so there only zero is.
    pub fn is_admissible_on(self, maze: &Maze) -> bool {
        self == Self::Zero || !(maze.has(TileKind::FreeGround) || maze.has(TileKind::Ice))
    }

    /// In hundredths, rounded down.
    fn between(self, from: Cell, to: Cell) -> u64 {
        let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
        match self {
            Self::Zero => 0,
            Self::Manhattan => 100 * u64::from(rows + cols),
            Self::Euclidean => (10_000 * (u64::from(rows).pow(2) + u64::from(cols).pow(2))).isqrt(),
        }
    }
}

impl Weight {
    pub const ONE: Self = Self(100);
    pub const MAX: Self = Self(10_000);

    /// The nearest weight to `factor`, or `None` if that is outside 0 to 100.
    pub fn new(factor: f64) -> Option<Self> {
        (0.0..=Self::MAX.factor()).contains(&factor).then(|| Self((factor * 100.0).round() as u16))
    }

    pub fn factor(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl LegSearch<'_> {
    /// The weighted heuristic at `state`, in hundredths.
    pub fn estimate(&self, state: State) -> u32 {
        let (maze, heuristic) = (self.maze, self.plan.heuristic_on(self.maze));
        let distance = |cell: &Cell| heuristic.between(state.cell, *cell);
        let mut estimate = 0;
        if self.goals.len() <= MAX_GOALS {
            estimate = self.goals.iter().map(distance).min().unwrap_or(0);
        }
        if self.layers == Layers::States {
            // Every lever has to be reached, and with no exit at least the nearest key too.
            let is_missing =
                |cell: &&Cell| maze.collect(**cell, state.collected) != state.collected;
            let levers = maze.levers().iter().filter(is_missing);
            estimate = levers.map(distance).fold(estimate, u64::max);
            if maze.exits().is_empty() && maze.keys().len() <= MAX_GOALS {
                let nearest_key = maze.keys().iter().filter(is_missing).map(distance).min();
                estimate = estimate.max(nearest_key.unwrap_or(0));
            }
        }
        // The largest maze and the largest weight give less than 2^29.
        (estimate * u64::from(self.plan.weight_in_use().0) / 100) as u32
    }
}

impl FromStr for Heuristic {
    type Err = PlanError;

    fn from_str(text: &str) -> Result<Self, PlanError> {
        let known = Self::ALL.into_iter().find(|known| text.eq_ignore_ascii_case(known.name()));
        known.ok_or_else(|| PlanError::UnknownHeuristic(text.into()))
    }
}

impl FromStr for Weight {
    type Err = PlanError;

    fn from_str(text: &str) -> Result<Self, PlanError> {
        text.parse().ok().and_then(Self::new).ok_or(PlanError::BadWeight)
    }
}

/// With no more decimal places than it needs.
impl fmt::Display for Hundredths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 100, self.0 % 100) {
            (whole, 0) => write!(f, "{whole}"),
            (whole, part) if part % 10 == 0 => write!(f, "{whole}.{}", part / 10),
            (whole, part) => write!(f, "{whole}.{part:02}"),
        }
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Hundredths(self.0.into()).fmt(f)
    }
}
