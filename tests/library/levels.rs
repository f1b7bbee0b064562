//! The levels, the daily maze and the endless mode.

use std::fs;

use jiff::civil::date;
use maze_escape::format;
use maze_escape::game::{Chapter, Design, Level, Origin};
use maze_escape::generate::tempting_moves;
use maze_escape::maze::{Maze, Tile};
use maze_escape::solve::{Obstacle, Solver};
use maze_escape::text::Language;

use crate::mazes::Letters;

fn level(name: &str) -> Maze {
    Level::named(name).unwrap().maze().unwrap()
}

/// The tiles that the best route steps on.
fn tiles_on_route(maze: &Maze) -> Vec<Tile> {
    let states = maze.follow(&Solver::new(maze).route().unwrap()).unwrap();
    states.iter().map(|state| maze.tile(state.cell())).collect()
}

#[test]
fn every_level_can_be_won_with_three_stars_and_an_independent_search_agrees() {
    assert!(Level::all().count() >= 36);
    for level in Level::all() {
        let start = Origin::Level(level).start().unwrap();
        let (letters, best) = (Letters::of(start.maze()), start.solver().route().ok());
        match start.maze().exact_moves() {
            Some(k) => assert_eq!(
                best.as_ref().map(ToString::to_string),
                letters.first_walk(&letters.start(), k as u64)
            ),
            None => {
                assert_eq!(best.as_ref().map(|it| it.len()), letters.fewest_moves(&letters.start()))
            }
        }
        let won = best.map_or_else(|| start.claiming_no_way_out(), |it| start.replayed(&it).ok());
        assert_eq!(won.unwrap().stars(), 3, "{}", level.name());
    }
}

#[test]
fn every_level_file_is_listed_and_has_its_words() {
    let chapters = fs::read_dir("assets/levels").unwrap();
    let files = chapters.flat_map(|chapter| fs::read_dir(chapter.unwrap().path()).unwrap());
    assert_eq!(files.count(), Chapter::all().flat_map(Chapter::levels).count());

    let words = Level::all().flat_map(|level| [level.title(), level.idea()]);
    for phrase in words.chain(Chapter::all().map(Chapter::title)) {
        let said = Language::English.say(&phrase);
        assert!(!said.starts_with("level-") && !said.starts_with("chapter-"), "{said}");
    }
}

#[test]
fn the_levels_that_promise_a_trap_have_one() {
    for name in [
        "long-way",
        "nearest-first",
        "end-near-the-exit",
        "five-levers",
        "shortcut",
        "three-exits",
        "no-exit",
        "everything",
    ] {
        let maze = level(name);
        assert!(
            tempting_moves(&maze) > Solver::new(&maze).moves_left(maze.start_state()),
            "{name}"
        );
    }
    let failures = Level::all()
        .filter_map(|it| Some((it.name(), Solver::new(&level(it.name())).route().err()?)));
    assert_eq!(
        failures.collect::<Vec<_>>(),
        [
            ("walled-in", Obstacle::CutOff),
            ("out-of-reach", Obstacle::CutOff),
            ("parity", Obstacle::WrongParity { needed: 8, left: 11 }),
            ("locked-in", Obstacle::CutOff),
        ]
    );
}

#[test]
fn the_levels_about_keys_need_the_keys_that_they_say() {
    let keys = |name| {
        tiles_on_route(&level(name)).iter().filter(|tile| matches!(tile, Tile::Key(_))).count()
    };
    assert_eq!(["key-behind-door", "not-worth-it", "shortcut"].map(keys), [3, 0, 1]);
}

#[test]
fn the_exit_lies_on_the_way_to_the_lever() {
    let maze = level("past-the-exit");
    let states = maze.follow(&Solver::new(&maze).route().unwrap()).unwrap();
    assert!(states.iter().any(|&state| maze.is_exit(state.cell()) && !maze.is_open(state)));
}

#[test]
fn each_day_has_a_maze_of_its_own_for_good() {
    let daily = |day| format::write(Origin::Daily(date(2027, 3, day)).start().unwrap().maze());
    let mut month: Vec<_> = (1..=31).map(daily).collect();
    assert_eq!(
        month[2],
        "moves: 33\nOLOOOOOOO\nXXXXXXOXO\nOOOOOOOXO\nOXXXOXXXO\nEOOXOXOOO\nOXOXOXXXO\nOOOOOOOSO\n"
    );
    month.sort();
    month.dedup();
    assert_eq!(month.len(), 31);
}

#[test]
fn endless_stages_grow_and_can_be_made() {
    for stage in 1..30 {
        assert!(Design::endless(stage + 1).size().area() > Design::endless(stage).size().area());
        assert!((0..3).all(|seed| Design::endless(stage).maze(seed).is_ok()), "{stage}");
    }
    assert!(Origin::Endless(u32::MAX).start().is_some());
}
