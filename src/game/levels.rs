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

levels! {
    "first-steps": "walk" "dead-ends" "two-ways" "long-way" "open-floor" "walled-in",
    "mud": "puddle" "wade-in" "ford" "shallows" "ring-road" "snail" "toll-roads" "home-stretch",
    "levers": "lever" "past-the-exit" "back-through-the-start" "there-and-round" "two-legs" "out-of-reach",
    "digging": "crack" "thin-spot" "three-walls" "back-to-back" "save-it" "stone-cross" "spare-dig" "tunnel",
    "keys": "key" "one-key-many-doors" "key-behind-door" "not-worth-it" "shortcut" "locked-in",
    "ice": "slide" "brakes" "dry-land" "spiral" "no-way-back" "island" "two-rinks" "figure-skating",
    "order": "two-levers" "nearest-first" "on-the-way" "round-trip" "end-near-the-exit" "five-levers",
    "gates": "switch" "swap" "second-thoughts" "not-yet" "pair" "airlock" "six-rooms" "grand-tour",
    "exactly-k": "no-spare" "two-to-spare" "down-first" "parity" "other-exit" "lever-last",
    "twists": "three-exits" "no-exit" "gather" "any-parity" "fog" "everything",
    "deep": "skate-and-pull" "vault" "muddy-errands" "frozen-gate" "break-in" "three-floors" "cold-key" "rock-bottom",
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter(&'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(usize);

impl Chapter {
    pub fn all() -> impl Iterator<Item = Self> {
        CHAPTERS.iter().copied().map(Self)
    }

    pub fn title(self) -> Phrase {
        Phrase::new(format!("chapter-{}", self.0))
    }

    pub fn levels(self) -> impl Iterator<Item = Level> + Clone {
        Level::all().filter(move |level| LEVELS[level.0].0 == self.0)
    }
}

impl Level {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..LEVELS.len()).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|level| level.name() == name)
    }

    pub fn name(self) -> &'static str {
        LEVELS[self.0].1
    }

    /// Counted from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.number())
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
