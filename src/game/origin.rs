//! Where a maze came from, and so what comes after it.

use std::path::Path;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Design, EXAMPLES, Floor, Level, Run, daily};
use crate::format::as_text;
use crate::generate::fresh_seed;
use crate::maze::{State, Walk};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Unknown,
    /// A file of this name.
    File(String),
    /// An index into [`EXAMPLES`].
    Example(usize),
    Seed {
        design: Design,
        seed: u64,
    },
    Level(#[serde(with = "as_text")] Level),
    Daily(Date),
    Floor(Floor),
    /// A stage of the first release's endless mode, from 1. Only a saved game has this origin.
    Endless(u32),
    /// A code that carried someone's walk.
    Shared(#[serde(with = "as_text")] Walk),
}

impl Origin {
    /// The file at `path`.
    pub fn file(path: &Path) -> Self {
        let name = path.file_name();
        name.map_or(Self::Unknown, |name| Self::File(name.to_string_lossy().into()))
    }

    /// A maze of `design` with a new random seed.
    pub fn fresh(design: Design) -> Self {
        Self::Seed { design, seed: fresh_seed() }
    }

    /// Makes the maze and starts a run in it. `None` if the origin does not determine a maze, or
    /// is a floor that is never played. A day or a floor may take seconds, unless it was made lately.
    pub fn start(self) -> Option<Run> {
        let maze = match self {
            Self::Unknown | Self::File(_) | Self::Endless(_) | Self::Shared(_) => return None,
            Self::Example(index) => EXAMPLES.get(index)?.maze().ok()?,
            Self::Seed { design, seed } => design.maze(seed).ok()?,
            Self::Level(level) => level.maze().ok()?,
            Self::Daily(date) => daily::maze(date)?,
            Self::Floor(floor) if floor.is_over() => return None,
            Self::Floor(floor) => floor.maze()?,
        };
        Some(Run::new(&maze).with_origin(self))
    }
}

impl Run {
    /// The maze to play next: the next level, or else another maze like this one. `None` after the
    /// last level, and after a day or a floor, where that depends on the player's progress.
    pub fn next_origin(&self) -> Option<Origin> {
        match *self.origin() {
            Origin::Level(level) => level.next().map(Origin::Level),
            Origin::Daily(_) | Origin::Floor(_) | Origin::Endless(_) => None,
            _ => Some(Origin::fresh(self.design())),
        }
    }

    /// The walk that came with the maze, and the states that it passes through.
    pub fn shared_walk(&self) -> Option<(&Walk, Vec<State>)> {
        let Origin::Shared(walk) = self.origin() else { return None };
        Some((walk, self.maze().follow(walk).ok()?))
    }

    /// Whether this run is a replay of the shared walk, and not the player's own.
    pub fn is_shared_replay(&self) -> bool {
        matches!(self.origin(), Origin::Shared(walk) if walk == self.walk() && self.is_replay)
    }

    /// How to make more mazes like this one.
    pub fn design(&self) -> Design {
        match *self.origin() {
            Origin::Seed { design, .. } => design,
            _ => Design::like(self.maze()),
        }
    }
}
