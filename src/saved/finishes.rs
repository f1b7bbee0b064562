//! The first finish of a day, and of each floor of an endless run.
//!
//! A finish is ordered by its time and then by the rest of it, so every copy keeps the same one.

use jiff::civil::Date;
use jiff::{Timestamp, Zoned};
use serde::{Deserialize, Serialize};

use crate::game::{DailyResult, Descent, Floor, PurseChange, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct DayFinish {
    finished: Timestamp,
    /// The day was already over where the player was.
    pub(super) is_late: bool,
    #[serde(flatten)]
    pub(super) result: DailyResult,
}

impl DayFinish {
    pub(super) fn new(date: Date, run: &Run, now: &Zoned) -> Self {
        Self { finished: now.timestamp(), is_late: now.date() > date, result: DailyResult::of(run) }
    }
}

/// The finished floors of one endless run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct FinishedFloors {
    #[serde(flatten)]
    pub(super) descent: Descent,
    /// One for each depth, from the top.
    floors: Vec<FloorFinish>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct FloorFinish {
    depth: u32,
    finished: Timestamp,
    /// On arriving.
    purse: usize,
    #[serde(flatten)]
    change: PurseChange,
}

impl FinishedFloors {
    pub(super) fn new(floor: Floor, run: &Run, finished: Timestamp) -> Self {
        let Floor { depth, purse, descent } = floor;
        let finish = FloorFinish { depth, finished, purse, change: PurseChange::of(run) };
        Self { descent, floors: vec![finish] }
    }

    /// Keeps the later run, or if both are of one run, the first finish of each floor.
    pub(super) fn merge(&mut self, other: Self) {
        if other.descent > self.descent {
            *self = other;
        } else if other.descent == self.descent {
            self.floors.extend(other.floors);
            self.floors.sort();
            self.floors.dedup_by_key(|finish| finish.depth);
        }
    }

    /// The purse is added up from the top, since another window may have carried a purse down from
    /// a finish that was not the first.
    pub(super) fn next_floor(&self) -> Option<Floor> {
        let top = self.floors.first()?;
        let mut floor = Floor { depth: top.depth, purse: top.purse, descent: self.descent };
        for finish in &self.floors {
            if floor.is_over() {
                break;
            }
            floor = Floor { depth: finish.depth, ..floor }.next(finish.change);
        }
        Some(floor)
    }
}
