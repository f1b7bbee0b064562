//! What a player has achieved. Copies can be merged in any order, with the same outcome.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::iter;

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp, Zoned};
use serde::{Deserialize, Serialize};

use super::finishes::{DayFinish, FinishedFloors};
use crate::format::{self, as_text};
use crate::game::{Assists, DailyResult, Floor, Level, Origin, Run};
use crate::generate::fresh_seed;
use crate::maze::{Maze, Walk};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// Stars, by the level's name.
    levels: BTreeMap<String, usize>,
    /// The stars that the first release recorded, by date.
    dailies: BTreeMap<Date, usize>,
    /// The first finish of each daily puzzle.
    #[serde(default)]
    days: BTreeMap<Date, DayFinish>,
    /// The highest stage won in the first release's endless mode.
    endless: u32,
    /// The latest endless run in which a floor was finished.
    #[serde(default)]
    latest_run: Option<FinishedFloors>,
    #[serde(default)]
    best_depth: u32,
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
    /// The progress that `run` earns now. It is empty unless the player won the run.
    pub fn of(run: &Run) -> Self {
        Self::of_at(run, &Zoned::now())
    }

    /// The same for a run that is finished at `now`, in the player's time zone.
    pub fn of_at(run: &Run, now: &Zoned) -> Self {
        let mut progress = Self::default();
        if run.is_won() && !run.is_shared_replay() {
            let (stars, aided) = (run.stars(), run.assists() != Assists::default());
            match *run.origin() {
                Origin::Level(level) => progress.levels = [(level.name().into(), stars)].into(),
                Origin::Daily(date) => {
                    progress.days = [(date, DayFinish::new(date, run, now))].into()
                }
                Origin::Floor(floor) if !floor.is_over() => {
                    progress.latest_run = Some(FinishedFloors::new(floor, run, now.timestamp()));
                    progress.best_depth = floor.depth;
                }
                Origin::Endless(stage) => progress.endless = stage,
                _ => {}
            }
            let (walk, cost) = (run.walk().clone(), run.maze().has_costs().then(|| run.cost()));
            progress.best.insert(key(run.maze()), BestRun { walk, cost, stars, aided });
        }
        progress
    }

    /// Keeps the first finish of a day or a floor, and the better of the two in everything else.
    pub fn merge(&mut self, other: Self) {
        keep_better(&mut self.levels, other.levels, |new, old| new > old);
        keep_better(&mut self.dailies, other.dailies, |new, old| new > old);
        keep_better(&mut self.best, other.best, |new, old| new.rank() > old.rank());
        keep_better(&mut self.days, other.days, |new, old| new < old);
        self.endless = self.endless.max(other.endless);
        self.best_depth = self.best_depth.max(other.best_depth);
        match (&mut self.latest_run, other.latest_run) {
            (Some(ours), Some(theirs)) => ours.merge(theirs),
            (None, theirs) => self.latest_run = theirs,
            (Some(_), None) => {}
        }
    }

    pub fn stars(&self, level: Level) -> usize {
        self.levels.get(level.name()).map_or(0, |&stars| stars.min(3))
    }

    /// The first level that has not been won.
    pub fn next_level(&self) -> Option<Level> {
        Level::all().find(|&level| self.stars(level) == 0)
    }

    /// The day's first finish, even if it was late. What the first release recorded comes first.
    pub fn daily(&self, date: Date) -> Option<DailyResult> {
        let old = self.dailies.get(&date).map(|&stars| DailyResult::of_stars(stars));
        let mut result = old.or_else(|| Some(self.days.get(&date)?.result))?;
        result.stars = result.stars.min(3);
        Some(result)
    }

    /// Whether the day's puzzle was finished before the day was over, so that it counts in a streak.
    pub fn is_on_time(&self, date: Date) -> bool {
        self.dailies.contains_key(&date) || self.days.get(&date).is_some_and(|day| !day.is_late)
    }

    /// The days in a row that were finished on time. Until `today` is over, it breaks no streak.
    pub fn streak(&self, today: Date) -> usize {
        let days = iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip((!self.is_on_time(today)).into()).take_while(|&day| self.is_on_time(day)).count()
    }

    /// [`Floor::first`], but the new run replaces the latest even if the clock has been put back.
    pub fn first_floor(&self) -> Floor {
        let after = |run: &FinishedFloors| {
            run.descent.started.checked_add(SignedDuration::from_nanos(1)).ok()
        };
        let earliest = self.latest_run.as_ref().and_then(after).unwrap_or(Timestamp::MIN);
        Floor::first_at(Timestamp::now().max(earliest), fresh_seed())
    }

    /// The floor after the last one finished in the latest run. It may be [over](Floor::is_over).
    pub fn next_floor(&self) -> Option<Floor> {
        self.latest_run.as_ref()?.next_floor()
    }

    /// [`Self::next_floor`], if `floor` is in the latest run.
    pub fn next_floor_after(&self, floor: Floor) -> Option<Floor> {
        self.next_floor().filter(|next| next.descent == floor.descent)
    }

    /// [`Self::next_floor`], or `played` if that is in a later run, which has finished no floor yet.
    pub fn floor_to_play(&self, played: Option<Floor>) -> Option<Floor> {
        let latest = self.latest_run.as_ref().map(|run| run.descent);
        played.filter(|floor| Some(floor.descent) > latest).or_else(|| self.next_floor())
    }

    /// The deepest floor finished in any run, or 0.
    pub fn best_depth(&self) -> u32 {
        self.best_depth
    }

    /// The highest stage won in the first release, or 0.
    pub fn old_stage(&self) -> u32 {
        self.endless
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
