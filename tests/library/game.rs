//! Runs, undo, hints and the reveal.

use maze_escape::format::parse;
use maze_escape::game::{Assists, Hint, History, Reveal, Run, RunStatus, StepResult};
use maze_escape::maze::{Cell, Direction, Walk};
use maze_escape::solve::Obstacle;
use proptest::prelude::*;

use crate::mazes::{letters, seeded};

fn run(maze: &str, walk: &str) -> Run {
    Run::new(&parse(maze).unwrap()).replayed(&walk.parse::<Walk>().unwrap()).unwrap()
}

#[test]
fn a_run_ends_only_on_an_open_exit() {
    assert_eq!(run("SEL", "r").status(), RunStatus::Walking);
    let mut escaped = run("SEL", "rrl");
    assert_eq!(
        (escaped.status(), escaped.step(Direction::Left)),
        (RunStatus::Escaped, StepResult::Over)
    );
    assert_eq!(run("moves: 3\nSEO", "r").status(), RunStatus::Walking);
    assert_eq!(run("moves: 3\nOSOOE", "rrl").status(), RunStatus::OutOfMoves);
}

#[test]
fn stars_follow_the_moves_lost() {
    let stars =
        |lost: usize| run("SOOOOOOOOOOOOOOOE", &("rl".repeat(lost / 2) + &"r".repeat(16))).stars();
    assert_eq!([0, 2, 4, 6].map(stars), [3, 2, 2, 1]);
    assert_eq!(
        ["dllrl", "lldud", "ududu"].map(|walk| run("3 4 2 3 3 1 5", walk).stars()),
        [3, 2, 0]
    );
}

#[test]
fn only_a_true_claim_ends_the_run() {
    assert!(run("SOE", "").claiming_no_way_out().is_none());
    assert!(run("moves: 2\nOSOE", "l").claiming_no_way_out().is_none());
    assert_eq!(run("SXE", "").claiming_no_way_out().unwrap().status(), RunStatus::RightlyClaimed);
}

#[test]
fn the_moment_that_the_exit_went_out_of_reach_is_known() {
    assert_eq!(run("3 4 2 3 3 1 5", "r").lost_at(), None);
    let too_far = Obstacle::TooFar { needed: 5, left: 3 };
    assert_eq!(run("3 4 2 3 3 1 5", "rul").lost_at(), Some((2, too_far)));
}

#[test]
fn help_counts_against_later_moves_only_and_outlasts_a_restart() {
    let revealed = Assists::REVEAL;
    let mut history = History::new(run("SE", "r"));
    history.note_assists(revealed);
    assert_eq!(history.run().assists(), Assists::default());
    history.replace(history.run().rewound(0));
    history.step(Direction::Right);
    assert_eq!(history.run().assists(), revealed);
    history.replace(run("SE", "r"));
    assert_eq!(history.run().assists(), Assists::default());
}

#[test]
fn hints_speak_from_where_the_player_stands() {
    let hint = |maze, walk| Hint::for_run(&run(maze, walk));
    assert_eq!(
        hint("LOSE", "r"),
        Hint::Onward { moves_left: 6, cost_left: 6, next: Some(Direction::Left) }
    );
    assert_eq!(
        hint("3 4 2 3 3 1 5", "dll"),
        Hint::Onward { moves_left: 2, cost_left: 2, next: Some(Direction::Right) }
    );
    assert_eq!(hint("3 4 2 3 3 1 5", "dur"), Hint::GoBack { index: 1, right: Direction::Left });
    assert_eq!(hint("SOXE", "r"), Hint::NoWayOut(Obstacle::CutOff));
}

#[test]
fn the_reveal_floods_leg_by_leg() {
    let reveal = Reveal::of(&run("LOSOEO", ""));
    let washed = |progress| -> Vec<_> {
        let flooded_cell = |col| reveal.flooded_cell(Cell::new(0, col), progress);
        (0..6)
            .map(|col| {
                flooded_cell(col).map(|flooded_cell| (flooded_cell.leg, flooded_cell.distance))
            })
            .collect()
    };
    assert_eq!(washed(0.5), [None, Some((0, 1)), Some((0, 0)), Some((0, 1)), None, None]);
    assert_eq!(
        washed(2.0),
        [Some((1, 2)), Some((1, 3)), Some((1, 4)), Some((1, 5)), Some((1, 6)), None]
    );
}

#[test]
fn the_reveal_names_what_is_cut_off_and_stops_at_k() {
    assert_eq!(Reveal::of(&run("SEXL", "")).cut_off(), Some(Cell::new(0, 3)));
    assert_eq!(Reveal::of(&run("SLXOE", "")).cut_off(), Some(Cell::new(0, 4)));
    let too_far = Reveal::of(&run("moves: 2\nSOOLE", ""));
    assert_eq!(
        [2, 3].map(|col| too_far.flooded_cell(Cell::new(0, col), 9.0).is_some()),
        [true, false]
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn undo_and_redo_pass_through_every_earlier_run(
        letters in letters(5, 1, 1),
        keys in "[dlruRN]{0,40}",
    ) {
        let snapshot = |history: &History| (history.run().maze().clone(), history.run().walk().clone());
        let mut history = History::new(Run::new(&letters.maze(None)));
        let mut seen = vec![snapshot(&history)];
        for key in keys.chars() {
            match (key, Direction::from_letter(key)) {
                ('R', _) => history.replace(history.run().rewound(0)),
                (_, None) => history.replace(run("OSO\nOOE", "l")),
                (_, Some(way)) if history.step(way) != StepResult::Moved => continue,
                _ => {}
            }
            seen.push(snapshot(&history));
        }
        for earlier in seen.iter().rev() {
            prop_assert_eq!(&snapshot(&history), earlier);
            history.undo();
        }
        for later in &seen {
            prop_assert_eq!(&snapshot(&history), later);
            history.redo();
        }
    }

    #[test]
    fn the_route_shown_is_best_and_keeps_to_a_perfect_walk(
        letters in letters(5, 2, 2),
        k in prop::option::of(0..14_u64),
        tries in "[dlru]{0,12}",
    ) {
        let run = Run::new(&letters.maze(k)).replayed(&letters.legal_part(&tries).parse::<Walk>()?)?;
        let reveal = Reveal::of(&run);
        prop_assert_eq!(reveal.route().ok().map(|route| route.len() - 1), run.review().best());
        if let Ok(route) = reveal.route() {
            prop_assert!(run.maze().is_finish(route[route.len() - 1]));
            prop_assert_eq!(route.starts_with(run.states()), run.review().wasted() == Some(0));
        }
    }
}
