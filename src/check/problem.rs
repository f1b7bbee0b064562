//! What is known about one of the judges' problems.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde_json::Value;

use super::{cause::Misreading, layout::Layout, shape::Shape};
use crate::generate::SeededRng;
use crate::maze::{Tile, Unit};
use crate::text::Phrase;
use crate::trace::Plan;

#[derive(Debug)]
pub struct Problem {
    /// The judge's number for it.
    pub number: &'static str,
    pub parameters: Parameters,
    /// The judge's limit for one input, in C++.
    pub time_limit: Duration,
    pub(super) time_rule: TimeRule,
    /// How strongly a solution's code, without its comments, suggests this problem: 1 for each weak
    /// sign and 2 for each strong one. Of the problems with the same `parameters`, the highest wins.
    pub(super) clues: fn(&str) -> u32,

    /// The symbols for ground in its input, from the most open to the hardest to cross.
    pub(super) symbols: &'static str,
    pub(super) tile: fn(char) -> Tile,
    pub(super) ends: Ends,
    pub(super) features: &'static [Feature],
    pub(super) unit: Unit,
    /// How many rows a case may have, and how many columns.
    pub(super) sides: RangeInclusive<u32>,
    /// Whether a layout meets the problem's other limits.
    pub(super) allows: fn(&Layout) -> bool,
    pub(super) input: Input,

    /// The official examples, unless `game::EXAMPLES` has them. Spaces part the rows, and commas
    /// the mazes of one input.
    pub(super) examples: &'static [&'static str],
    /// For each, the id of its description after `edge-`, and its maze written like an example.
    pub(super) edge_cases: &'static [(&'static str, &'static str)],
    /// Fills an open grid whose start, lever and exit are placed. It is told the largest k wanted.
    pub(super) random_case: fn(Layout, u32, &mut SeededRng) -> Layout,
    /// The shapes on which a solution is timed.
    pub(super) shapes: &'static [Shape],
    /// Makes a case of a shape's walls, which come with the start and exit in opposite corners.
    pub(super) shaped_case: fn(Layout, Shape) -> Layout,
    /// The mistaken searches that wrong answers are compared with. An earlier one wins a tie.
    pub(super) suspects: fn() -> Vec<Plan>,
    /// The wrong rules that wrong answers are compared with.
    pub(super) misreadings: &'static [Misreading],
}

/// How a solution gets its input. The files in `assets/harnesses` can pass each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameters {
    /// `int[][]`
    NumberGrid,
    /// `String[]`
    StringArray,
    /// `n, m, x, y, r, c, k`: the size, the start, the exit and the number of moves.
    SevenNumbers,
    /// It is a whole program, which reads its input and prints its answer.
    StandardInput,
}

/// How a case is written.
#[derive(Clone, Copy, Debug)]
pub(super) enum Input {
    /// The arguments of the judge's function, as a JSON array.
    Arguments(fn(&Layout) -> Value),
    Text(fn(&Layout) -> String),
    /// The `text` of any number of mazes, and then `last_line`. Each answer is printed on a line of
    /// its own, after the `label` for its number, which counts from 1.
    Series {
        text: fn(&Layout) -> String,
        last_line: &'static str,
        label: fn(usize) -> String,
    },
}

/// Where the start and the exit are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ends {
    /// At the top left and the bottom right, on open ground.
    OpenCorners,
    /// At the top left and the bottom right, on any ground.
    AnyCorners,
    /// Wherever the grid has these letters.
    Letters { start: char, exit: char },
    /// At coordinates that the input gives.
    Numbers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Feature {
    /// The statement calls the last of the symbols a wall or an obstacle.
    Walls,
    Lever,
    ExactMoves,
    OneDig,
    SeveralExits,
    Square,
    AlwaysSolvable,
}

/// What the judge says about time, besides the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TimeRule {
    Programmers,
    /// Some of the judge's tests have a tighter limit, which it does not publish.
    ProgrammersWithEfficiencyTests,
    /// Slower languages get extra time.
    Baekjoon,
    BaekjoonWithoutExtraTime,
}

impl Problem {
    /// The judge, the number and the name.
    pub fn title(&self) -> Phrase {
        Phrase::new(format!("problem-title-{}", self.number))
    }

    /// The judge's limit for one input, in Python or JavaScript.
    pub fn time_limit_for_slow_languages(&self) -> Duration {
        match self.time_rule {
            TimeRule::Baekjoon => 3 * self.time_limit + Duration::from_secs(2),
            _ => self.time_limit,
        }
    }

    pub(super) fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.symbols.chars().map(self.tile)
    }

    pub(super) fn has_costs(&self) -> bool {
        self.tiles().any(|tile| tile.cost() != 1)
    }

    pub(super) fn has_open_ends(&self) -> bool {
        self.ends != Ends::AnyCorners
    }

    pub(super) fn open_ground(&self) -> char {
        self.symbols.chars().next().unwrap_or_default()
    }

    pub(super) fn hardest_ground(&self) -> char {
        self.symbols.chars().next_back().unwrap_or_default()
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl Eq for Problem {}
