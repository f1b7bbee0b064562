//! The world that a maze stands in.

use super::puzzle::World;
use super::{Chapter, Origin, daily};
use crate::art::Scenery;

impl Chapter {
    pub fn scenery(self) -> Scenery {
        scenery_of(self.name())
    }
}

impl World {
    /// That of the world's chapter of levels.
    pub fn scenery(self) -> Scenery {
        scenery_of(self.name())
    }
}

impl Origin {
    /// Whether it is one of the game's own puzzles: a level, a daily puzzle or an endless floor.
    pub fn is_built_in(&self) -> bool {
        matches!(self, Self::Level(_) | Self::Daily(_) | Self::Floor(_) | Self::Endless(_))
    }

    pub fn scenery(&self) -> Scenery {
        match *self {
            Self::Level(level) => level.chapter().scenery(),
            Self::Daily(date) => daily::world(date).scenery(),
            Self::Floor(floor) => floor.world().scenery(),
            _ => Scenery::Cave,
        }
    }
}

fn scenery_of(chapter: &str) -> Scenery {
    match chapter {
        "first-steps" => Scenery::Entrance,
        "mud" => Scenery::Marsh,
        "levers" => Scenery::Timber,
        "digging" => Scenery::Quarry,
        "keys" => Scenery::Vault,
        "ice" => Scenery::Glacier,
        "order" => Scenery::Railway,
        "gates" => Scenery::Crystals,
        "exactly-k" => Scenery::Runes,
        "twists" => Scenery::Mushrooms,
        "deep" => Scenery::Magma,
        _ => Scenery::Cave,
    }
}

#[test]
fn each_chapter_has_a_scenery_of_its_own() {
    let chapters = Chapter::all().chain([Chapter::RETIRED]);
    assert_eq!(chapters.map(Chapter::scenery).collect::<Vec<_>>(), Scenery::ALL);
}
