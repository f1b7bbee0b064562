//! The endless mode: floor after floor, for as long as a purse of spare moves lasts.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::puzzle::{self, Difficulty, World};
use super::{Assists, Origin, Run};
use crate::generate::fresh_seed;
use crate::maze::Maze;

/// How many floors a new tile has to itself.
const FLOORS_PER_TILE: u32 = 3;
/// How many floors share a difficulty.
const FLOORS_PER_DIFFICULTY: u32 = 5;
const HIGHEST_DIFFICULTY: u32 = 6;

/// One floor of an endless run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Floor {
    /// From 1.
    pub depth: u32,
    /// The spare moves on arriving.
    pub purse: usize,
    #[serde(flatten)]
    pub(crate) descent: Descent,
}

/// Tells one endless run from another. A later one is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Descent {
    pub(crate) started: Timestamp,
    seed: u64,
}

/// What finishing a floor does to the purse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct PurseChange {
    spent: usize,
    earned: usize,
}

impl Floor {
    /// The spare moves that a run starts with.
    pub const FIRST_PURSE: usize = 10;
    /// What a floor earns if it is finished at par without help.
    pub const PERFECT_BONUS: usize = 2;
    /// What any number of hints on one floor cost.
    pub const HINT_PRICE: usize = 3;
    /// What it costs to see the best route before the floor is finished.
    pub const ROUTE_PRICE: usize = 5;

    /// The first floor of a fresh run.
    pub fn first() -> Self {
        Self::first_at(Timestamp::now(), fresh_seed())
    }

    /// The first floor of a run that starts at `started`. The seed decides its mazes.
    pub fn first_at(started: Timestamp, seed: u64) -> Self {
        Self { depth: 1, purse: Self::FIRST_PURSE, descent: Descent { started, seed } }
    }

    /// Each tile has a few floors to itself. Below those, every other floor is of the mixed world.
    pub fn world(self) -> World {
        let above = self.depth.saturating_sub(1);
        match World::OF_ONE_TILE.get((above / FLOORS_PER_TILE) as usize) {
            Some(&world) => world,
            None if above.is_multiple_of(2) => World::Deep,
            None => World::OF_ONE_TILE[(above / 2 % 4) as usize],
        }
    }

    /// Whether the purse is empty, so that this floor is never played.
    pub fn is_over(self) -> bool {
        self.purse == 0
    }

    /// The purse, less what `run` is over par so far and the price of its help. It has no bonus.
    pub fn purse_during(self, run: &Run) -> usize {
        self.purse.saturating_sub(spent(run))
    }

    /// What a hint would cost `run` now. `None` outside the endless mode, and once it has been paid.
    pub fn hint_price(run: &Run) -> Option<usize> {
        (is_being_charged(run) && !run.seen.hint).then_some(Self::HINT_PRICE)
    }

    /// The same for seeing the best route.
    pub fn route_price(run: &Run) -> Option<usize> {
        (is_being_charged(run) && !run.seen.reveal).then_some(Self::ROUTE_PRICE)
    }

    /// Finds the maze of the next depth, so that starting it takes no time. This may take seconds.
    pub fn prepare_next(self) {
        Self { depth: self.depth.saturating_add(1), ..self }.maze();
    }

    /// It depends only on the run's seed and the depth.
    pub(super) fn maze(self) -> Option<Maze> {
        let number = 1 + self.depth.saturating_sub(1) / FLOORS_PER_DIFFICULTY;
        let difficulty = Difficulty::new(number.min(HIGHEST_DIFFICULTY) as u8)?;
        let seed = (self.descent.seed << 20) ^ u64::from(self.depth);
        puzzle::find_cached(self.world(), difficulty, seed)
    }

    /// The floor that finishing this one leads to.
    pub(crate) fn next(self, change: PurseChange) -> Self {
        let purse = self.purse.saturating_sub(change.spent).saturating_add(change.earned);
        Self { depth: self.depth.saturating_add(1), purse, ..self }
    }
}

impl PurseChange {
    /// The change for a run that is won.
    pub(crate) fn of(run: &Run) -> Self {
        let spent = spent(run);
        let is_perfect = spent == 0 && run.assists() == Assists::default();
        Self { spent, earned: if is_perfect { Floor::PERFECT_BONUS } else { 0 } }
    }
}

fn is_being_charged(run: &Run) -> bool {
    matches!(run.origin(), Origin::Floor(_)) && !run.is_won()
}

/// Help that is first shown after the finish is free.
fn spent(run: &Run) -> usize {
    let par = run.solver().cost_left(run.maze().start_state());
    let help = if run.is_won() { run.used } else { run.seen };
    par.map_or(0, |par| run.cost().saturating_sub(par))
        + usize::from(help.hint) * Floor::HINT_PRICE
        + usize::from(help.reveal) * Floor::ROUTE_PRICE
}
