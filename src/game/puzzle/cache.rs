//! The last few puzzles found, so that one can be found before it is needed.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::{Difficulty, World, find};
use crate::maze::Maze;

/// How many puzzles are kept.
const KEPT: usize = 16;
/// What is added to a seed when the search gives up on it. Callers' seeds are below this.
const SEED_STEP: u64 = 1 << 40;

type Request = (World, Difficulty, u64);
/// Empty during the search, and after one that was cancelled.
type Slot = Arc<OnceLock<Option<Maze>>>;

/// The latest request is last.
static RECENT: Mutex<Vec<(Request, Slot)>> = Mutex::new(Vec::new());

/// [`find`], trying further seeds in a fixed order until one gives a puzzle. A recent request is
/// answered at once, and one that another thread is searching for waits for that thread.
pub(crate) fn find_cached(world: World, difficulty: Difficulty, seed: u64) -> Option<Maze> {
    let search = || {
        (0..).find_map(|retry: u64| find(world, difficulty, seed.wrapping_add(retry * SEED_STEP)))
    };
    slot((world, difficulty, seed)).get_or_init(search).clone()
}

fn slot(request: Request) -> Slot {
    let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
    let known = recent.iter().position(|(other, _)| *other == request);
    let slot = known.map_or_else(Slot::default, |index| recent.remove(index).1);
    if recent.len() == KEPT {
        recent.remove(0);
    }
    recent.push((request, Arc::clone(&slot)));
    slot
}
