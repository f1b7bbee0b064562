//! What to run: an algorithm, its mistakes, its heuristic, and the order in which it tries neighbours.

use std::fmt;
use std::str::FromStr;

use super::{Algorithm, Heuristic, Mistake, Mistakes, Weight};
use crate::maze::{Direction, Maze, Walk};
use crate::phrase;
use crate::text::{Explain, Language, Phrase, english_error, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub algorithm: Algorithm,
    pub mistakes: Mistakes,
    /// `None` for the algorithm's default order.
    pub order: Option<Order>,
    /// `None` for the default, which [`Self::heuristic_on`] gives.
    pub heuristic: Option<Heuristic>,
    /// Only A* uses it.
    pub weight: Weight,
}

/// The order in which a search tries the four directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order(pub(super) [Direction; 4]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlanError {
    UnknownAlgorithm(String),
    UnknownMistake(String),
    UnknownHeuristic(String),
    BadOrder,
    BadWeight,
    NeedsK,
    /// The algorithm cannot run with a tile or with digs, which the phrase names.
    CannotSearch(Algorithm, Phrase),
}

impl Plan {
    pub fn new(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            mistakes: Mistakes::default(),
            order: None,
            heuristic: None,
            weight: Weight::ONE,
        }
    }

    pub fn making(algorithm: Algorithm, mistakes: &[Mistake]) -> Self {
        Self { mistakes: mistakes.iter().copied().collect(), ..Self::new(algorithm) }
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

    /// The heuristic that is really used. The default is the Manhattan distance, except that A*
    /// uses zero wherever that distance could be too high.
    pub fn heuristic_on(&self, maze: &Maze) -> Heuristic {
        match self.heuristic {
            Some(chosen) => chosen,
            None if self.algorithm == Algorithm::AStar
                && !Heuristic::Manhattan.is_admissible_on(maze) =>
            {
                Heuristic::Zero
            }
            None => Heuristic::Manhattan,
        }
    }

    pub(super) fn weight_in_use(&self) -> Weight {
        if self.algorithm == Algorithm::AStar { self.weight } else { Weight::ONE }
    }

    fn chosen_heuristic(&self) -> Option<Heuristic> {
        self.heuristic.filter(|_| self.algorithm.uses_heuristic())
    }

    /// The algorithm's name, any heuristic and weight that were chosen, and its mistakes, in one line.
    pub fn name(&self, language: Language) -> String {
        let mut parts = vec![phrase!(format!("algorithm-{}", self.algorithm.name()))];
        parts.extend(self.chosen_heuristic().map(Heuristic::title));
        if self.weight_in_use() != Weight::ONE {
            parts.push(phrase!("heuristic-weight", weight = self.weight.to_string()));
        }
        parts.extend(self.mistakes.iter().map(|it| phrase!(format!("mistake-{}", it.name()))));
        parts.iter().map(|part| language.say(part)).collect::<Vec<_>>().join(" · ")
    }

    /// A note on a heuristic or a weight that the algorithm has no use for.
    pub fn unused_options(&self) -> impl Iterator<Item = Phrase> + use<> {
        let algorithm = self.algorithm.name();
        let notes = [
            (self.heuristic != self.chosen_heuristic())
                .then(|| phrase!("plan-no-heuristic", algorithm = algorithm)),
            (self.weight != self.weight_in_use())
                .then(|| phrase!("plan-no-weight", algorithm = algorithm)),
        ];
        notes.into_iter().flatten()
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

/// An algorithm's name, then any mistakes and options: `bfs ties`, `astar heuristic=zero weight=2`.
impl FromStr for Plan {
    type Err = PlanError;

    fn from_str(text: &str) -> Result<Self, PlanError> {
        let mut words = text.split([' ', ',', '+']).filter(|word| !word.is_empty());
        let first = words.next().unwrap_or_default();
        let algorithm =
            Algorithm::ALL.into_iter().find(|known| first.eq_ignore_ascii_case(known.name()));
        let algorithm = algorithm.ok_or_else(|| PlanError::UnknownAlgorithm(first.into()))?;
        let (mut plan, mut mistakes) = (Self::new(algorithm), Vec::new());
        for word in words {
            match word.split_once('=') {
                Some(("heuristic", name)) => plan.heuristic = Some(name.parse()?),
                Some(("weight", number)) => plan.weight = number.parse()?,
                Some(("order", letters)) => plan.order = Some(letters.parse()?),
                _ => {
                    let mut known = Mistake::ALL.into_iter();
                    let mistake = known.find(|known| word.eq_ignore_ascii_case(known.name()));
                    mistakes.push(mistake.ok_or_else(|| PlanError::UnknownMistake(word.into()))?);
                }
            }
        }
        Ok(Self { mistakes: mistakes.into_iter().collect(), ..plan })
    }
}

/// The text that reads back as this plan, without the options that its algorithm has no use for.
impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = vec![self.algorithm.name().to_owned()];
        words.extend(self.mistakes.iter().map(|mistake| mistake.name().to_owned()));
        words.extend(self.chosen_heuristic().map(|it| format!("heuristic={}", it.name())));
        if self.weight_in_use() != Weight::ONE {
            words.push(format!("weight={}", self.weight));
        }
        words.extend(self.order.map(|order| format!("order={order}")));
        words.join(" ").fmt(f)
    }
}

impl Order {
    pub(crate) const ALPHABETICAL: Self = Self(Direction::ALL);
    pub const USUAL: Self =
        Self([Direction::Up, Direction::Down, Direction::Left, Direction::Right]);

    /// The order in words: the letters in English, and 상·하·좌·우 in Korean.
    pub fn name(self) -> Phrase {
        let [a, b, c, d] = self.0.map(|way| phrase!(format!("order-{}", way.letter())));
        phrase!("order-of", a = a, b = b, c = c, d = d)
    }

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
            Self::UnknownHeuristic(name) => {
                let known = Heuristic::ALL.map(Heuristic::name).join(", ");
                phrase!("plan-unknown-heuristic", name = printable(name, 40), known = known)
            }
            Self::BadWeight => phrase!("plan-bad-weight"),
            Self::BadOrder => phrase!("plan-bad-order"),
            Self::NeedsK => phrase!("plan-needs-k"),
            Self::CannotSearch(algorithm, feature) => {
                let reason = match algorithm {
                    Algorithm::ZeroOneBfs => phrase!("plan-needs-zero-one"),
                    Algorithm::Backtrack => phrase!("plan-needs-plain"),
                    _ => phrase!("plan-needs-way-back"),
                };
                phrase!(
                    "plan-cannot-search",
                    algorithm = algorithm.name(),
                    feature = feature.clone(),
                    reason = reason
                )
            }
        }
    }
}

english_error!(PlanError);
