//! What to run: an algorithm, its mistakes, and the order in which it tries neighbours.

use std::fmt;
use std::str::FromStr;

use super::{Algorithm, Mistake, Mistakes};
use crate::maze::{Direction, Maze, Walk};
use crate::phrase;
use crate::text::{Explain, Language, Phrase, english_error, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub algorithm: Algorithm,
    pub mistakes: Mistakes,
    /// `None` for the algorithm's default order.
    pub order: Option<Order>,
}

/// The order in which a search tries the four directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order(pub(super) [Direction; 4]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlanError {
    UnknownAlgorithm(String),
    UnknownMistake(String),
    BadOrder,
    NeedsK,
    /// The algorithm would go wrong on a tile or on digs, which the phrase names.
    CannotSearch(Algorithm, Phrase),
}

impl Plan {
    pub fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, mistakes: Mistakes::default(), order: None }
    }

    pub fn making(algorithm: Algorithm, mistakes: &[Mistake]) -> Self {
        Self { algorithm, mistakes: mistakes.iter().copied().collect(), order: None }
    }

    /// This plan with each of the 24 orders, beginning with the usual one.
    pub(crate) fn in_every_order(self) -> Vec<Self> {
        let orders = std::iter::successors(Some(Order::USUAL), |order| Some(order.next()));
        orders.take(24).map(|order| Self { order: Some(order), ..self }).collect()
    }

    /// The order in which neighbours are really tried.
    pub fn order(&self) -> Order {
        match (self.algorithm, self.mistakes.has(Mistake::WrongOrder)) {
            (Algorithm::Backtrack, false) => self.order.unwrap_or(Order::ALPHABETICAL),
            (Algorithm::Backtrack, true) if self.order == Some(Order::ALPHABETICAL) => Order::USUAL,
            _ => self.order.unwrap_or(Order::USUAL),
        }
    }

    /// The algorithm's name and its mistakes, in one line.
    pub fn name(&self, language: Language) -> String {
        let mistakes = self.mistakes.iter().map(|mistake| format!("mistake-{}", mistake.name()));
        let ids = [format!("algorithm-{}", self.algorithm.name())].into_iter().chain(mistakes);
        ids.map(|id| language.say(&Phrase::new(id))).collect::<Vec<_>>().join(" · ")
    }

    /// What the search can be relied on to find.
    pub fn promise(&self) -> Phrase {
        use Mistake::*;
        let is_only_slow = |mistake| matches!(mistake, Ties | LateMark | NoParity | NoPruning);
        match self.algorithm {
            _ if !self.mistakes.iter().all(is_only_slow) => phrase!("promise-broken"),
            Algorithm::Backtrack if self.order() != Order::ALPHABETICAL => {
                phrase!("promise-broken")
            }
            Algorithm::Backtrack => phrase!("promise-first"),
            algorithm if algorithm.promises_shortest() => phrase!("promise-shortest"),
            _ => phrase!("promise-none"),
        }
    }

    /// A note on each mistake that cannot be made on `maze`.
    pub fn inapplicable_mistakes(self, maze: &Maze) -> impl Iterator<Item = Phrase> {
        self.mistakes.iter().filter(move |it| !it.applies(self.algorithm, maze)).map(
            move |mistake| {
                phrase!(
                    "plan-needless",
                    mistake = mistake.name(),
                    algorithm = self.algorithm.name()
                )
            },
        )
    }

    /// This plan without the mistakes that cannot be made on `maze`.
    #[must_use]
    pub fn fitted_to(self, maze: &Maze) -> Self {
        let applies = |mistake: &Mistake| mistake.applies(self.algorithm, maze);
        Self { mistakes: self.mistakes.iter().filter(applies).collect(), ..self }
    }
}

/// An algorithm's name, then any mistakes: `bfs ties`.
impl FromStr for Plan {
    type Err = PlanError;

    fn from_str(text: &str) -> Result<Self, PlanError> {
        let mut words = text.split([' ', ',', '+']).filter(|word| !word.is_empty());
        let first = words.next().unwrap_or_default();
        let algorithm =
            Algorithm::ALL.into_iter().find(|known| first.eq_ignore_ascii_case(known.name()));
        let algorithm = algorithm.ok_or_else(|| PlanError::UnknownAlgorithm(first.into()))?;
        let mistakes = words.map(|word| {
            let mistake =
                Mistake::ALL.into_iter().find(|known| word.eq_ignore_ascii_case(known.name()));
            mistake.ok_or_else(|| PlanError::UnknownMistake(word.into()))
        });
        Ok(Self { mistakes: mistakes.collect::<Result<_, _>>()?, ..Self::new(algorithm) })
    }
}

impl Order {
    pub(crate) const ALPHABETICAL: Self = Self(Direction::ALL);
    pub const USUAL: Self =
        Self([Direction::Up, Direction::Down, Direction::Left, Direction::Right]);

    /// The next of all 24 orders, alphabetically, and after the last the first.
    #[must_use]
    pub fn next(self) -> Self {
        // Counting in base 4 lists every sequence of four directions alphabetically.
        let sequences =
            (0..256_usize).map(|bits| [6, 4, 2, 0].map(|shift| Direction::ALL[bits >> shift & 3]));
        let mut later = sequences.filter(|ways| *ways > self.0);
        later.find_map(Self::checked).unwrap_or(Self::ALPHABETICAL)
    }

    fn checked(ways: [Direction; 4]) -> Option<Self> {
        Direction::ALL.iter().all(|way| ways.contains(way)).then_some(Self(ways))
    }
}

impl FromStr for Order {
    type Err = PlanError;

    fn from_str(text: &str) -> Result<Self, PlanError> {
        let ways = text.parse::<Walk>().ok().and_then(|walk| walk[..].try_into().ok());
        ways.and_then(Self::checked).ok_or(PlanError::BadOrder)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Walk::from_iter(self.0).fmt(f)
    }
}

impl Explain for PlanError {
    fn explain(&self) -> Phrase {
        match self {
            Self::UnknownAlgorithm(name) => {
                let known = Algorithm::ALL.map(Algorithm::name).join(", ");
                phrase!("plan-unknown-algorithm", name = printable(name, 40), known = known)
            }
            Self::UnknownMistake(name) => {
                let known = Mistake::ALL.map(Mistake::name).join(", ");
                phrase!("plan-unknown-mistake", name = printable(name, 40), known = known)
            }
            Self::BadOrder => phrase!("plan-bad-order"),
            Self::NeedsK => phrase!("plan-needs-k"),
            Self::CannotSearch(algorithm, feature) => {
                phrase!(
                    "plan-cannot-search",
                    algorithm = algorithm.name(),
                    feature = feature.clone()
                )
            }
        }
    }
}

english_error!(PlanError);
