//! Keys, doors, and mazes with no exit.

use maze_escape::format::{self, parse};
use maze_escape::game::{Reveal, Run, SeenCells};
use maze_escape::maze::{Cell, Walk, WalkError};
use maze_escape::solve::{Solver, textbook::breadth_first_search};
use maze_escape::trace::{Algorithm, AnswerValue, Plan, Trace};
use proptest::prelude::*;

use crate::mazes::{seeded, with_keys};

fn walked(maze: &str, walk: &str) -> Run {
    Run::new(&parse(maze).unwrap()).replayed(&walk.parse::<Walk>().unwrap()).unwrap()
}

#[test]
fn a_key_is_kept_any_of_a_colour_will_do_and_only_levers_lock_the_exit() {
    for (maze, answer) in [
        ("format: keys\na@AA>", "5"),
        ("format: keys\na..@aA>", "3"),
        ("format: keys\nb@A>", "-1"),
        ("format: keys\na@>", "1"),
        ("format: keys\nexit: none\na@.b!", "5"),
        ("exit: none\nmoves: 3\nSLO", "rlr"),
        ("exit: none\nmoves: 2\nSLO", "rl"),
        ("format: keys\nmoves: 2\nexit: 1,1\n@Aa", "impossible"),
    ] {
        assert_eq!(Solver::new(&parse(maze).unwrap()).answer().to_string(), answer, "{maze}");
    }
    let locked = parse("format: keys\na@A>").unwrap().follow(&"r".parse::<Walk>().unwrap());
    assert!(matches!(locked, Err(WalkError::IntoDoor { index: 0, .. })));
}

#[test]
fn a_maze_that_contradicts_itself_or_passes_a_limit_is_refused() {
    for (maze, told) in [
        ("exit: none\nSLE", "exit at (1, 3)"),
        ("exit: none\nSOO", "no goal"),
        ("SLO", "no exit"),
        ("format: keys\nstart: 1,1\nAa>", "is a door"),
        ("format: keys\n@q>", "column 2: 'q'"),
        ("format: other\n@.>", "must be one of"),
        ("format: keys\n@abcdefghijklmnop!>", "(1, 18) is one too many"),
        ("SaAE", "'a' is not"),
    ] {
        let error = parse(maze).unwrap_err().to_string();
        assert!(error.contains(told), "{error}");
    }
}

#[test]
fn the_reveal_stops_at_a_locked_door_and_names_what_is_cut_off() {
    let reveal = Reveal::of(&walked("format: keys\na@A.B>", ""));
    let reached = |col, progress| reveal.flooded_cell(Cell::new(0, col), progress).is_some();
    assert_eq!([reached(2, 0.99), reached(3, 2.0), reached(4, 2.0)], [false, true, false]);
    assert_eq!(reveal.cut_off(), Some(Cell::new(0, 5)));
}

#[test]
fn the_player_sees_down_corridors_but_not_round_corners_or_through_doors() {
    let run = walked("format: keys\n@aA..\n.####\n...#>", "");
    let sight = SeenCells::along(run.maze(), run.states());
    let seen =
        [(0, 2), (0, 3), (2, 1), (2, 2)].map(|(row, col)| sight.has_seen(Cell::new(row, col)));
    assert_eq!(seen, [true, false, true, false]);
}

#[test]
fn a_corridor_is_followed_to_the_next_junction_or_thing() {
    let ahead = |maze, walk| {
        walked(maze, walk).corridor_ahead().map(|it| it.0).collect::<Walk>().to_string()
    };
    assert_eq!(ahead("SOOXO\nXXOOO\nXXXXE", "r"), "rdrr");
    assert_eq!(ahead("SOLOE", "r"), "r");
    assert_eq!(ahead("SOO\nOXO\nOOO\nXXX\nXXE", "r"), "rddlluu");
    assert_eq!(ahead("moves: 4\nSOOOE", "r"), "");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn moves_left_and_reviews_agree_with_pathfinding(letters in with_keys(6), tries in "[dlru]{0,40}") {
        let (solver, walk) = (Solver::new(&letters.maze(None)), letters.legal_part(&tries));
        let moves: Walk = walk.parse()?;
        let left = letters.fewest_moves(&letters.follow(&walk).unwrap());
        let state = solver.maze().follow(&moves)?[moves.len()];
        prop_assert_eq!(breadth_first_search(solver.maze(), state), left);
        prop_assert_eq!(solver.moves_left(state), left);

        let best = letters.fewest_moves(&letters.start());
        let wasted = best.zip(left).map(|(best, left)| walk.len() + left - best);
        prop_assert_eq!(solver.review(&moves)?.wasted(), wasted);
    }

    #[test]
    fn the_exact_walk_is_the_first_of_all_walks(letters in with_keys(4), k in 0..9_u64) {
        let (maze, first) = (letters.maze(Some(k)), letters.first_walk(&letters.start(), k));
        let first = first.unwrap_or("impossible".into());
        prop_assert_eq!(&Solver::new(&maze).answer().to_string(), &first);
        let trace = Trace::record(&maze, Plan::new(Algorithm::Backtrack))?;
        prop_assert_eq!(trace.answer(), Some(&AnswerValue::Text(first)));
    }

    #[test]
    fn the_searches_and_the_reveal_find_a_shortest_route(letters in with_keys(6)) {
        let (maze, fewest) = (letters.maze(None), letters.fewest_moves(&letters.start()));
        for algorithm in Algorithm::ALL.into_iter().filter(|algorithm| algorithm.runs_on(&maze)) {
            let trace = Trace::record(&maze, Plan::new(algorithm))?;
            let route = trace.route();
            let gave_up = trace.answer() == Some(&AnswerValue::Number(-1));
            prop_assert!(gave_up || maze.is_finish(route[route.len() - 1]), "{algorithm:?}");
            if algorithm.promises_shortest() {
                prop_assert_eq!(route.len().checked_sub(1), fewest, "{:?}", algorithm);
            }
        }
        let reveal = Reveal::of(&Run::new(&maze));
        let end = reveal.route().ok().and_then(|route| reveal.flooded_cell(route.last()?.cell(), 99.0));
        prop_assert_eq!(end.map(|flooded_cell| flooded_cell.distance as usize), fewest);
    }

    #[test]
    fn the_native_file_holds_everything(letters in with_keys(6), k in prop::option::of(0..9_u64)) {
        let maze = letters.maze(k);
        prop_assert_eq!(parse(&format::write(&maze))?, maze);
    }
}
