//! The levels. Each is a native file in `assets/levels`, and has its words in `levels.ftl`.

use crate::format::{self, ReadError, as_text};
use crate::maze::Maze;
use crate::text::Phrase;

macro_rules! levels {
    ($($chapter:literal: $($name:literal)*,)*) => {
        const CHAPTERS: &[&str] = &[$($chapter),*];
        /// Each level's chapter, name and file. Saves go by the name, so it must never change.
        const LEVELS: &[(&str, &str, &str)] = &[$($((
            $chapter,
            $name,
            include_str!(concat!("../../assets/levels/", $chapter, "/", $name, ".txt")),
        ),)*)*];
    };
}

// The retired levels must stay last.
levels! {
    "first-steps": "walk" "two-ways" "dead-ends" "close-call" "wrong-foot",
    "mud": "puddle" "wade-in" "ford" "shallows" "ring-road" "snail" "toll-roads" "home-stretch",
    "levers": "lever" "past-the-exit" "back-through-the-start" "out-of-reach" "there-and-on" "pay-twice",
    "digging": "crack" "thin-spot" "three-walls" "back-to-back" "save-it" "stone-cross" "spare-dig" "tunnel",
    "keys": "key" "key-behind-door" "not-worth-it" "three-rooms" "shortcut" "locked-in" "near-and-far",
    "ice": "slide" "brakes" "dry-land" "spiral" "no-way-back" "island" "two-rinks" "figure-skating",
    "order": "two-levers" "nearest-first" "on-the-way" "three-levers" "cold-feet" "last-first" "round-trip" "pinwheel",
    "gates": "switch" "swap" "second-thoughts" "not-yet" "pair" "airlock" "six-rooms" "grand-tour",
    "exactly-k": "no-spare" "two-to-spare" "down-first" "parity" "other-exit" "lever-last",
    "twists": "three-exits" "no-exit" "clean-sweep" "any-parity" "ice-pick" "fog" "black-ice" "the-lot",
    "deep": "skate-and-pull" "vault" "muddy-errands" "frozen-gate" "break-in" "three-floors" "cold-key" "rock-bottom",
    "old-workings": "long-way" "open-floor" "walled-in" "there-and-round" "two-legs" "one-key-many-doors" "end-near-the-exit" "five-levers" "gather" "everything",
}

/// The levels that ask whether there is a way out. About half have one, so that a hidden par does
/// not tell the answer.
const QUESTIONS: &[&str] = &[
    "out-of-reach",
    "three-rooms",
    "locked-in",
    "cold-feet",
    "parity",
    "other-exit",
    "ice-pick",
    "black-ice",
    "walled-in",
];

/// A group of levels, which the screen and the manual call a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter(usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(usize);

impl Chapter {
    /// Released levels that are no longer part of the journey. Stars and saved games refer to them.
    pub const RETIRED: Self = Self(CHAPTERS.len() - 1);

    /// The chapters of the journey, in order, without [`Self::RETIRED`].
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::RETIRED.0).map(Self)
    }

    pub fn name(self) -> &'static str {
        CHAPTERS[self.0]
    }

    /// Counted from 1. [`Self::RETIRED`] comes last.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn title(self) -> Phrase {
        Phrase::new(format!("chapter-{}", self.name()))
    }

    pub fn levels(self) -> impl Iterator<Item = Level> + Clone {
        Level::with_retired().filter(move |level| LEVELS[level.0].0 == self.name())
    }
}

impl Level {
    /// The levels of the journey, in order, without the retired ones.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Chapter::all().flat_map(Chapter::levels)
    }

    fn with_retired() -> impl Iterator<Item = Self> + Clone {
        (0..LEVELS.len()).map(Self)
    }

    /// Finds retired levels too.
    pub fn named(name: &str) -> Option<Self> {
        Self::with_retired().find(|level| level.name() == name)
    }

    pub fn name(self) -> &'static str {
        LEVELS[self.0].1
    }

    pub fn chapter(self) -> Chapter {
        let name = LEVELS[self.0].0;
        Chapter::all().find(|chapter| chapter.name() == name).unwrap_or(Chapter::RETIRED)
    }

    /// Its place in its chapter, counted from 1.
    pub fn number(self) -> usize {
        self.chapter().levels().take_while(|&level| level != self).count() + 1
    }

    /// The chapter's number and its own, such as "2-4".
    pub fn label(self) -> String {
        format!("{}-{}", self.chapter().number(), self.number())
    }

    /// `None` after the journey's last level, and after a retired one.
    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|&level| level != self).nth(1)
    }

    pub fn title(self) -> Phrase {
        Phrase::new(format!("level-{}", self.name()))
    }

    /// One line that explains the level. It may name the keys `$solve`, `$undo` and `$claim`.
    pub fn idea(self) -> Phrase {
        Phrase::new(format!("level-{}-idea", self.name()))
    }

    /// Whether it is played in fog, whatever the settings say.
    pub fn has_fog(self) -> bool {
        self.name() == "fog"
    }

    /// Whether it asks if there is a way out, which its par would answer.
    pub fn hides_par(self) -> bool {
        QUESTIONS.contains(&self.name())
    }

    /// # Errors
    /// Never, as a test makes sure.
    pub fn maze(self) -> Result<Maze, ReadError> {
        format::parse(LEVELS[self.0].2)
    }
}

impl as_text::AsText for Level {
    fn to_text(&self) -> String {
        self.name().into()
    }

    fn from_text(text: &str) -> Option<Self> {
        Self::named(text)
    }
}
