//! The daily puzzle and the endless mode.

use std::collections::HashSet;
use std::fs;

use jiff::civil::{Date, date};
use jiff::tz::{TimeZone, offset};
use jiff::{Timestamp, ToSpan, Zoned};
use maze_escape::format::{self, parse};
use maze_escape::game::puzzle::{self, Difficulty, Figures, World};
use maze_escape::game::{Assists, Floor, History, Origin, Run, daily};
use maze_escape::maze::{Direction, Walk};
use maze_escape::progress::Tracker;
use maze_escape::saved::Progress;
use maze_escape::text::Language;

const MONDAY: Date = date(2026, 12, 28);
const NO_HELP: Assists = Assists { hint: false, reveal: false, wrong_claim: false };

/// A time in Seoul, where the morning is still the day before in UTC.
fn at(day: Date, hour: i8) -> Zoned {
    day.at(hour, 0, 0, 0).to_zoned(TimeZone::fixed(offset(9))).unwrap()
}

/// A corridor with a par of 6, walked after seeing `help`.
fn walked(origin: Origin, help: Assists, walk: &str) -> Run {
    let mut run = Run::new(&parse("SOOOOOE").unwrap()).with_origin(origin);
    run.note_assists(help);
    run.replayed(&walk.parse::<Walk>().unwrap()).unwrap()
}

/// A walk through that corridor that is an even number of moves over par.
fn over_par(moves: usize) -> String {
    "rl".repeat(moves / 2) + "rrrrrr"
}

fn day_won(day: Date, over: usize, now: Zoned) -> Progress {
    Progress::of_at(&walked(Origin::Daily(day), NO_HELP, &over_par(over)), &now)
}

fn floor_won(floor: Floor, over: usize, hour: i8) -> Progress {
    Progress::of_at(&walked(Origin::Floor(floor), NO_HELP, &over_par(over)), &at(MONDAY, hour))
}

fn first_floor(hour: i8) -> Floor {
    Floor::first_at(at(MONDAY, hour).timestamp(), 7)
}

fn with_depth(mut floor: Floor, depth: u32) -> Floor {
    floor.depth = depth;
    floor
}

/// Merges the copies in every order, and checks that the outcome is always the same.
fn merged(copies: &[Progress]) -> Progress {
    let ending_with = |last: usize| {
        let mut others = copies.to_vec();
        let last = others.remove(last);
        let mut progress = merged(&others);
        progress.merge(last);
        progress
    };
    let outcomes: Vec<_> = (0..copies.len()).map(ending_with).collect();
    assert!(outcomes.iter().all(|outcome| *outcome == outcomes[0]));
    outcomes.into_iter().next().unwrap_or_default()
}

fn next(progress: &Progress) -> (u32, usize) {
    progress.next_floor().map(|floor| (floor.depth, floor.purse)).unwrap()
}

fn is_puzzle(run: &Run) -> bool {
    Figures::of(run.solver()).unwrap().is_puzzle()
}

#[test]
fn days_are_numbered_from_the_first() {
    let days = [date(2025, 12, 31), daily::FIRST_DAY, date(2026, 12, 31), date(2029, 1, 1)];
    assert_eq!(days.map(daily::number), [None, Some(1), Some(365), Some(1097)]);
}

#[test]
fn a_week_gets_harder_and_a_weekday_has_every_tile_in_turn() {
    for (difficulty, day) in (1..=7).zip(MONDAY.series(1.day())) {
        assert_eq!(daily::difficulty(day), difficulty);
        let worlds: Vec<_> = day.series(1.week()).take(12).map(daily::world).collect();
        assert!(World::OF_ONE_TILE.iter().all(|world| worlds.contains(world)), "{day}");
        assert_eq!(worlds.contains(&World::Deep), difficulty >= 5, "{day}");
    }
}

/// If this fails, players of two versions would get different puzzles with the same number.
#[test]
fn a_week_of_puzzles_never_changes() {
    let describe = |day: Date| {
        let run = Origin::Daily(day).start().unwrap();
        assert!(is_puzzle(&run), "{day}");
        format!("{day}\n{}", format::write(run.maze()))
    };
    let week: Vec<_> = MONDAY.series(1.day()).take(7).map(describe).collect();
    let fixture = fs::read_to_string("tests/fixtures/daily-week.txt").unwrap();
    assert_eq!(week.join("\n"), fixture.replace("\r\n", "\n"));
}

#[test]
fn a_wrong_clock_still_gets_a_puzzle() {
    for day in [Date::MIN, date(1970, 1, 5), date(9999, 12, 27)] {
        assert!(is_puzzle(&Origin::Daily(day).start().unwrap()), "{day}");
    }
    assert_eq!(Progress::default().streak(Date::MIN), 0);
    let day = date(1970, 1, 5);
    let result = day_won(day, 0, at(day, 8)).daily(day).unwrap();
    assert!(result.to_share(day, 1, Language::English).starts_with("Maze Escape 1970-01-05\n"));
}

#[test]
fn the_search_shows_its_progress_and_a_floor_prepared_is_not_searched_for_again() {
    let tracker = Tracker::default();
    tracker.watch(|| puzzle::find(World::Mud, Difficulty::new(1).unwrap(), 1)).unwrap();
    assert!(Language::English.say(&tracker.progress()).starts_with("Making"));

    // A cancelled tracker stops any search, so only a maze that is already found gets past it.
    tracker.cancel();
    let first = Floor::first_at(Timestamp::UNIX_EPOCH, 99);
    let mut second = with_depth(first, 2);
    second.purse = 1;
    assert!(tracker.watch(|| Origin::Floor(second).start()).is_none());
    first.prepare_next();
    assert!(is_puzzle(&tracker.watch(|| Origin::Floor(second).start()).unwrap().unwrap()));
}

#[test]
fn the_first_finish_of_a_day_counts_though_a_later_one_is_better() {
    let finishes = [(4, 8), (0, 9), (8, 10)];
    let progress = merged(&finishes.map(|(over, hour)| day_won(MONDAY, over, at(MONDAY, hour))));
    let result = progress.daily(MONDAY).unwrap();
    assert_eq!((result.stars, result.over_par, result.aided), (1, Some(4), false));
    assert_eq!(progress.daily(MONDAY + 1.day()), None);
    merged(&[0, 2].map(|over| day_won(MONDAY, over, at(MONDAY, 8))));
}

#[test]
fn a_streak_lasts_until_a_day_is_missed_and_a_late_finish_does_not_mend_it() {
    let day = |number: i64| MONDAY + number.days();
    let on_time =
        [(0, 12), (2, 0), (3, 23)].map(|(it, hour)| day_won(day(it), 0, at(day(it), hour)));
    let mut progress = merged(&on_time);
    progress.merge(day_won(day(1), 0, at(day(2), 0)));
    progress.merge(day_won(day(2), 0, at(day(4), 12)));
    assert_eq!([3, 4, 5].map(|today| progress.streak(day(today))), [2, 2, 0]);
    assert!(progress.daily(day(1)).is_some() && !progress.is_on_time(day(1)));
}

#[test]
fn a_day_of_the_first_release_keeps_its_stars_and_its_place_in_the_streak() {
    let old = fs::read_to_string("tests/fixtures/saved-1/progress.json").unwrap();
    let (recorded, today) = (date(2026, 12, 23), date(2026, 12, 25));
    let progress = merged(&[
        serde_json::from_str(&old).unwrap(),
        day_won(recorded, 0, at(today, 8)),
        day_won(today, 0, at(today, 9)),
    ]);
    let result = progress.daily(recorded).unwrap();
    assert_eq!((result.stars, result.over_par, progress.streak(today)), (1, None, 3));
    assert_eq!(result.to_share(recorded, 0, Language::English), "Maze Escape No. 357\n⭐");
}

#[test]
fn a_shared_result_tells_when_moves_were_lost_and_nothing_of_the_maze() {
    let share = |run: Run, streak, language| {
        let result = Progress::of_at(&run, &at(MONDAY, 8)).daily(MONDAY).unwrap();
        result.to_share(MONDAY, streak, language)
    };
    let run = |help, walk| walked(Origin::Daily(MONDAY), help, walk);
    let perfect = share(run(NO_HELP, "rrrrrr"), 1, Language::English);
    assert_eq!(perfect, "Maze Escape No. 362\n⭐⭐⭐ On par\n🟦🟦🟦🟦🟦");
    assert_eq!(
        share(run(Assists::HINT, "rlrrrrllrrrr"), 12, Language::English),
        "Maze Escape No. 362 🔥 12 days in a row\n⭐ 6 over par 💡 with help\n🟨🟦🟥🟦🟦"
    );
    assert_eq!(
        share(run(NO_HELP, "rrrrrlrr"), 2, Language::Korean),
        "미로 탈출 제362호 🔥 2일 연속\n⭐⭐ 기준보다 +2\n🟦🟦🟦🟨🟦"
    );
    let other = Run::new(&parse("E\nO\nS").unwrap()).with_origin(Origin::Daily(MONDAY));
    assert_eq!(share(other.replayed(&[Direction::Up; 2]).unwrap(), 1, Language::English), perfect);
}

#[test]
fn new_tiles_come_with_depth() {
    let mut worlds: Vec<_> = (1..=13).map(|it| with_depth(first_floor(0), it).world()).collect();
    worlds.dedup();
    assert_eq!(worlds, World::ALL);
    let deeper: Vec<_> = (14..=21).map(|it| with_depth(first_floor(0), it).world()).collect();
    assert!(World::ALL.iter().all(|world| deeper.contains(world)));
}

#[test]
fn each_floor_of_each_run_has_a_puzzle_of_its_own() {
    let other_run = Floor::first_at(Timestamp::UNIX_EPOCH, 8);
    let floors = [first_floor(0), with_depth(first_floor(0), 2), other_run];
    let runs = floors.map(|floor| Origin::Floor(floor).start().unwrap());
    assert!(runs.iter().all(|run| is_puzzle(run) && run.next_origin().is_none()));
    assert_eq!(HashSet::from(runs.map(|run| format::write(run.maze()))).len(), 3);
}

#[test]
fn going_over_par_and_help_spend_the_purse_and_only_a_perfect_floor_fills_it() {
    let (floor, full) = (first_floor(0), Floor::FIRST_PURSE);
    let both = Assists { reveal: true, ..Assists::HINT };
    for (help, over, purse) in [
        (NO_HELP, 0, full + Floor::PERFECT_BONUS),
        (NO_HELP, 4, full - 4),
        (NO_HELP, 40, 0),
        (Assists::HINT, 0, full - Floor::HINT_PRICE),
        (Assists::REVEAL, 2, full - 2 - Floor::ROUTE_PRICE),
        (both, 0, full - Floor::HINT_PRICE - Floor::ROUTE_PRICE),
        (Assists::WRONG_CLAIM, 0, full),
    ] {
        let run = walked(Origin::Floor(floor), help, &over_par(over));
        assert_eq!(next(&Progress::of(&run)), (2, purse), "{help:?} {over}");
        assert_eq!(floor.purse_during(&run), purse.min(full), "{help:?} {over}");
    }
}

#[test]
fn a_price_is_shown_exactly_when_the_help_would_be_charged() {
    let floor = first_floor(0);
    for (paid, walk) in [(NO_HELP, "r"), (Assists::HINT, "r"), (NO_HELP, &over_par(0))] {
        let run = walked(Origin::Floor(floor), paid, walk);
        let prices = [Floor::hint_price(&run), Floor::route_price(&run)];
        for (help, price) in [Assists::HINT, Assists::REVEAL].into_iter().zip(prices) {
            let mut helped = run.clone();
            helped.note_assists(help);
            let charged = floor.purse_during(&run) - floor.purse_during(&helped);
            assert_eq!(price.unwrap_or(0), charged, "{help:?} after {paid:?} and {walk}");
        }
    }
    assert_eq!(Floor::route_price(&walked(Origin::Unknown, NO_HELP, "r")), None);
}

#[test]
fn the_live_purse_follows_the_count_and_keeps_the_price_of_help() {
    let (floor, full) = (first_floor(0), Floor::FIRST_PURSE);
    let mut history = History::new(walked(Origin::Floor(floor), NO_HELP, "rlrlrl"));
    assert_eq!(floor.purse_during(history.run()), full);
    history.step(Direction::Right);
    assert_eq!(floor.purse_during(history.run()), full - 1);
    history.note_assists(Assists::HINT);
    history.note_assists(Assists::HINT);
    assert_eq!(floor.purse_during(history.run()), full - 1 - Floor::HINT_PRICE);
    history.replace(history.run().rewound(0));
    assert_eq!(floor.purse_during(history.run()), full - Floor::HINT_PRICE);

    let mut won = walked(Origin::Floor(floor), NO_HELP, &over_par(0));
    won.note_assists(Assists::REVEAL);
    assert_eq!(floor.purse_during(&won), full);
    assert_eq!(next(&Progress::of(&won)), (2, full + Floor::PERFECT_BONUS));
}

#[test]
fn finishing_a_floor_again_does_not_refill_the_purse() {
    let floor = first_floor(0);
    let (first, retry) = (floor_won(floor, 4, 1), floor_won(floor, 0, 2));
    assert_eq!(next(&merged(&[first.clone(), retry.clone()])), (2, Floor::FIRST_PURSE - 4));

    // Another window, which had not heard of the first finish, went on from the retry.
    let below = floor_won(retry.next_floor().unwrap(), 2, 3);
    assert_eq!(next(&merged(&[first, retry.clone(), below.clone()])), (3, Floor::FIRST_PURSE - 6));
    assert_eq!(next(&merged(&[floor_won(floor, 40, 1), retry, below])), (2, 0));
}

#[test]
fn a_run_ends_with_its_purse_and_a_new_one_keeps_the_best_depth() {
    assert_eq!((Progress::default().next_floor(), Progress::default().best_depth()), (None, 0));
    let (old, new) = (first_floor(0), first_floor(5));
    let mut ended = floor_won(old, 0, 1);
    ended.merge(floor_won(ended.next_floor().unwrap(), 40, 2));
    let last = ended.next_floor_after(old).unwrap();
    assert!(last.is_over() && Origin::Floor(last).start().is_none());
    assert_eq!(ended.next_floor_after(new), None);

    let progress = merged(&[ended, floor_won(new, 2, 6), floor_won(old, 0, 7)]);
    assert_eq!((next(&progress), progress.best_depth()), ((2, Floor::FIRST_PURSE - 2), 2));
    assert_eq!(progress.next_floor_after(new), progress.next_floor());
    assert_eq!(progress.next_floor_after(old), None);
}

#[test]
fn a_new_run_replaces_one_that_was_started_by_a_clock_far_ahead() {
    let mut progress = floor_won(Floor::first_at(at(date(9000, 1, 1), 0).timestamp(), 7), 40, 1);
    let floor = progress.first_floor();
    progress.merge(floor_won(floor, 0, 2));
    assert!(!progress.next_floor_after(floor).unwrap().is_over());
}
