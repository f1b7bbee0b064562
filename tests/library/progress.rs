//! Slow work, watched and cancelled.

use maze_escape::generate::{Algorithm, Recipe};
use maze_escape::maze::{Maze, Rule, Size};
use maze_escape::progress::Tracker;
use maze_escape::solve::Solver;
use maze_escape::text::Language;

fn large_maze(algorithm: Algorithm) -> Maze {
    let recipe = Recipe::new(Rule::Shortest, Size::new(701, 701).unwrap());
    recipe.algorithm(algorithm).generate(1).unwrap()
}

#[test]
fn watched_work_tells_how_far_it_got_and_gives_the_same_result() {
    let (maze, tracker) = (large_maze(Algorithm::Backtracker), Tracker::default());
    let answer = tracker.watch(|| Solver::new(&maze).answer());
    assert_eq!(answer, Some(Solver::new(&maze).answer()));
    let progress = Language::English.say(&tracker.progress());
    assert!(progress.starts_with("Solving") && progress.ends_with('%'), "{progress}");
}

#[test]
fn cancelled_work_stops_whatever_the_generator_and_later_work_does_not() {
    let tracker = Tracker::default();
    tracker.cancel();
    for &algorithm in Algorithm::ALL.iter() {
        assert!(tracker.watch(|| large_maze(algorithm)).is_none(), "{algorithm:?}");
    }
    let maze = large_maze(Algorithm::Backtracker);
    assert!(tracker.watch(|| Solver::new(&maze)).is_none());
}
