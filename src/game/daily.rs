//! The daily puzzle: its number, its maze and a player's result.
//!
//! Everyone must get the same maze on a date, so [`world`], [`difficulty`] and the seed never change.

use jiff::civil::{Date, Weekday, date};
use serde::{Deserialize, Serialize};

use super::puzzle::{self, Difficulty, World};
use super::{Assists, Run};
use crate::maze::Maze;
use crate::phrase;
use crate::text::Language;

/// The day of puzzle No. 1.
pub const FIRST_DAY: Date = date(2026, 1, 1);

/// The squares in a shared result. The count is fixed, so that it tells nothing of the route's length.
const SQUARES: usize = 5;

/// The day's number. `None` before [`FIRST_DAY`], though such a day has a puzzle too.
pub fn number(date: Date) -> Option<u32> {
    u32::try_from(days_since_first(date)).ok().map(|days| days + 1)
}

/// The worlds of one tile take turns, and one day from Friday to Sunday has the mixed world.
pub fn world(date: Date) -> World {
    let days = days_since_first(date);
    let is_late_in_week =
        matches!(date.weekday(), Weekday::Friday | Weekday::Saturday | Weekday::Sunday);
    if is_late_in_week && days.rem_euclid(3) == 0 {
        World::Deep
    } else {
        World::OF_ONE_TILE[days.rem_euclid(4) as usize]
    }
}

/// From 1 on Monday to 7 on Sunday.
pub fn difficulty(date: Date) -> u8 {
    date.weekday().to_monday_one_offset().unsigned_abs()
}

pub(super) fn maze(date: Date) -> Option<Maze> {
    let digits =
        i32::from(date.year()) * 10_000 + i32::from(date.month()) * 100 + i32::from(date.day());
    let seed = digits.cast_unsigned().into();
    puzzle::find_cached(world(date), Difficulty::new(difficulty(date))?, seed)
}

fn days_since_first(date: Date) -> i64 {
    date.duration_since(FIRST_DAY).as_hours() / 24
}

/// The first finish of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DailyResult {
    pub stars: usize,
    /// `None` for a day recorded by the first release.
    pub over_par: Option<usize>,
    /// It was made after a hint, or after seeing the best route.
    pub aided: bool,
    /// What each equal part of the walk lost.
    losses: Option<[u32; SQUARES]>,
}

impl DailyResult {
    /// The result of a run that is won.
    pub(crate) fn of(run: &Run) -> Self {
        let review = run.review();
        let mut losses = [0_u32; SQUARES];
        for (index, &loss) in review.losses().iter().enumerate() {
            let part = &mut losses[index * SQUARES / review.losses().len()];
            *part = part.saturating_add(loss);
        }
        Self {
            stars: run.stars(),
            over_par: Some(review.wasted().unwrap_or(0)),
            aided: run.assists() != Assists::default(),
            losses: Some(losses),
        }
    }

    /// A day of the first release, which kept only the stars.
    pub(crate) fn of_stars(stars: usize) -> Self {
        Self { stars, over_par: None, aided: false, losses: None }
    }

    /// Two or three lines to send to a friend. They tell neither par nor any move.
    pub fn to_share(&self, date: Date, streak: usize, language: Language) -> String {
        let mut title = language.say(&match number(date) {
            Some(number) => phrase!("result-number", number = number),
            None => phrase!("result-date", date = date.to_string()),
        });
        if streak > 1 {
            title += &format!(" 🔥 {}", language.say(&phrase!("result-streak", days = streak)));
        }
        let mut score = "⭐".repeat(self.stars.min(3));
        if let Some(over) = self.over_par {
            score += &format!(" {}", language.say(&phrase!("result-over-par", over = over)));
        }
        if self.aided {
            score += &format!(" 💡 {}", language.say(&phrase!("result-aided")));
        }
        let mut lines = vec![title, score];
        lines.extend(self.losses.map(|losses| String::from_iter(losses.map(square))));
        lines.join("\n")
    }
}

/// Blue stands for no loss, since many people cannot tell green from red.
fn square(loss: u32) -> char {
    match loss {
        0 => '🟦',
        1..=2 => '🟨',
        _ => '🟥',
    }
}
