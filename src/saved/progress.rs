//! What a player has achieved. Nothing is ever taken from it, so two copies can be merged.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::iter;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::format::{self, as_text};
use crate::game::{Assists, Level, Origin, Run};
use crate::maze::{Maze, Walk};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// Stars, by the level's name.
    levels: BTreeMap<String, usize>,
    /// Stars, by the daily maze's date.
    dailies: BTreeMap<Date, usize>,
    /// The highest endless stage won.
    endless: u32,
    /// By the maze's native file, without its title.
    best: BTreeMap<String, BestRun>,
}

/// A player's best run through one maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestRun {
    #[serde(with = "as_text")]
    pub walk: Walk,
    /// What the walk cost, in a maze with costs. In any other that is its length.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cost: Option<usize>,
    pub stars: usize,
    /// It was made after a hint, or after seeing the best route.
    pub aided: bool,
}

impl BestRun {
    /// Higher is better. Of two exact walks, the alphabetically earlier is.
    fn rank(&self) -> impl Ord {
        let cost = self.cost.unwrap_or(usize::MAX);
        (self.stars, Reverse((cost, self.walk.len())), !self.aided, Reverse(&self.walk))
    }
}

impl Progress {
    /// The progress that `run` earns. It is empty unless the player won the run.
    pub fn of(run: &Run) -> Self {
        let mut progress = Self::default();
        if run.is_won() && !run.is_shared_replay() {
            let (stars, aided) = (run.stars(), run.assists() != Assists::default());
            match *run.origin() {
                Origin::Level(level) => progress.levels = [(level.name().into(), stars)].into(),
                Origin::Daily(date) => progress.dailies = [(date, stars)].into(),
                Origin::Endless(stage) => progress.endless = stage,
                _ => {}
            }
            let (walk, cost) = (run.walk().clone(), run.maze().has_costs().then(|| run.cost()));
            progress.best.insert(key(run.maze()), BestRun { walk, cost, stars, aided });
        }
        progress
    }

    /// Keeps the better of the two in everything.
    pub fn merge(&mut self, other: Self) {
        keep_better(&mut self.levels, other.levels, |new, old| new > old);
        keep_better(&mut self.dailies, other.dailies, |new, old| new > old);
        keep_better(&mut self.best, other.best, |new, old| new.rank() > old.rank());
        self.endless = self.endless.max(other.endless);
    }

    pub fn stars(&self, level: Level) -> usize {
        self.levels.get(level.name()).map_or(0, |&stars| stars.min(3))
    }

    /// The first level that has not been won.
    pub fn next_level(&self) -> Option<Level> {
        Level::all().find(|&level| self.stars(level) == 0)
    }

    pub fn daily_stars(&self, date: Date) -> usize {
        self.dailies.get(&date).map_or(0, |&stars| stars.min(3))
    }

    /// The days in a row whose maze was won. Until `today` is over, it breaks no streak.
    pub fn streak(&self, today: Date) -> usize {
        let days = iter::successors(Some(today), |day| day.yesterday().ok());
        let is_won = |day: &Date| self.dailies.contains_key(day);
        days.skip((!is_won(&today)).into()).take_while(is_won).count()
    }

    /// The endless stage to play next.
    pub fn next_stage(&self) -> u32 {
        self.endless.saturating_add(1)
    }

    pub fn best(&self, maze: &Maze) -> Option<&BestRun> {
        // Writing out a huge maze as a key is slow, so first check that some key is long enough.
        self.best.keys().find(|key| key.len() >= maze.size().area())?;
        self.best.get(&key(maze))
    }
}

fn key(maze: &Maze) -> String {
    format::write(&maze.untitled())
}

fn keep_better<K: Ord, V>(
    ours: &mut BTreeMap<K, V>,
    theirs: BTreeMap<K, V>,
    beats: fn(&V, &V) -> bool,
) {
    for (key, new) in theirs {
        if ours.get(&key).is_none_or(|old| beats(&new, old)) {
            ours.insert(key, new);
        }
    }
}
