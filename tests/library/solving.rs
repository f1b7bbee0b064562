//! Answers, routes and reviews.

use maze_escape::format::parse;
use maze_escape::game::EXAMPLES;
use maze_escape::maze::{Cell, Direction, Draft, Size, Walk, WalkError};
use maze_escape::solve::textbook::breadth_first_search;
use maze_escape::solve::{Obstacle, Review, Router, Solver};
use proptest::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::mazes::{letters, seeded};

fn solver(text: &str) -> Solver {
    Solver::new(&parse(text).unwrap())
}

fn review(text: &str, walk: &str) -> Review {
    solver(text).review(&walk.parse::<Walk>().unwrap()).unwrap()
}

#[test]
fn the_official_examples_have_their_published_answers() {
    let answers =
        EXAMPLES.map(|example| Solver::new(&example.maze().unwrap()).answer().to_string());
    assert_eq!(answers, ["11", "-1", "16", "-1", "dllrl", "dr", "impossible"]);
}

#[test]
fn edge_cases_have_the_right_answers() {
    for (maze, answer) in [
        ("SEL", "3"),
        ("LSE", "3"),
        ("[[1]]", "1"),
        ("[[0]]", "-1"),
        ("[[0,1],[1,1]]", "-1"),
        ("[[1,1],[1,0]]", "-1"),
        ("2 2 1 1 1 1 0", ""),
        ("2 2 1 1 1 1 2", "du"),
        ("moves: 2\nexit: 1,1\nSX", "impossible"),
        ("moves: 4\nESOE", "lrrr"),
    ] {
        assert_eq!(solver(maze).answer().to_string(), answer, "{maze}");
    }
}

#[test]
fn each_failure_has_its_reason() {
    let obstacle = |text| solver(text).route().unwrap_err();
    assert_eq!(obstacle("SXE"), Obstacle::CutOff);
    assert_eq!(obstacle("moves: 1\nSOOE"), Obstacle::TooFar { needed: 3, left: 1 });
    assert_eq!(obstacle("moves: 4\nSOOE"), Obstacle::WrongParity { needed: 3, left: 4 });
    assert_eq!(obstacle("moves: 2\nSEXOE"), Obstacle::WrongParity { needed: 1, left: 2 });
    assert_eq!(obstacle("1 1 1 1 1 1 2"), Obstacle::NoRoom);
}

#[test]
fn the_longest_exact_walk_needs_no_recursion() {
    let route = solver("moves: 10000000\nSOE\nXXL").route().unwrap();
    assert_eq!(route.len(), 10_000_000);
    let letters = route.to_string();
    assert!(letters.starts_with("rlrl") && letters.ends_with("rlrrdu"));
}

#[test]
fn a_detour_lasts_until_the_walk_is_as_near_as_before() {
    // Two steps into a dead end, one back, in again, and out; later, one step back.
    let review = review("OOSOOE", "llrlrrrlrrr");
    let detours: Vec<_> =
        review.detours().iter().map(|d| (d.moves(), d.from(), d.cost())).collect();
    assert_eq!(detours, [(0..6, Cell::new(0, 2), 6), (7..9, Cell::new(0, 3), 2)]);
}

#[test]
fn every_shortest_route_is_perfect() {
    for walk in ["ddrr", "drdr", "drrd", "rddr", "rdrd", "rrdd"] {
        let review = review("SOO\nOOO\nOOE", walk);
        assert_eq!((review.wasted(), review.finished()), (Some(0), true), "{walk}");
    }
}

#[test]
fn the_exact_review_goes_by_the_first_wrong_letter() {
    let summary = |walk| {
        let review = review("3 4 2 3 3 1 5", walk);
        (review.finished(), review.first_mistake(), review.wasted())
    };
    assert_eq!(summary("dllrl"), (true, None, Some(0)));
    assert_eq!(summary("dlrll"), (true, Some(2), Some(3)));
    assert_eq!(summary("dll"), (false, None, Some(0)));
    assert_eq!(summary("dllrlrl"), (false, Some(5), Some(2)));
}

#[test]
fn an_illegal_walk_is_refused_at_its_first_bad_move() {
    let error = |walk: &str| solver("SOX\nOOE").review(&walk.parse::<Walk>().unwrap()).unwrap_err();
    let (index, from) = (1, Cell::new(0, 1));
    assert_eq!(error("rr"), WalkError::IntoWall { index, direction: Direction::Right, from });
    assert_eq!(error("ru"), WalkError::OffGrid { index, direction: Direction::Up, from });
    assert_eq!("r x".parse::<Walk>(), Err(WalkError::NotAMove { index, symbol: 'x' }));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn routes_from_any_state_are_as_short_as_pathfinding_finds(
        letters in letters(8, 3, 3),
        tries in "[dlru]{0,30}",
    ) {
        let solver = Solver::new(&letters.maze(None));
        let walk = letters.legal_part(&tries);
        let state = *solver.maze().follow(&walk.parse::<Walk>()?)?.last().unwrap();
        let fewest = letters.fewest_moves(&letters.follow(&walk).unwrap());
        prop_assert_eq!(breadth_first_search(solver.maze(), state), fewest);
        prop_assert_eq!(solver.moves_left(state), fewest);

        let route = solver.route_from(state, walk.len()).ok();
        prop_assert_eq!(route.as_ref().map(|route| route.len()), fewest);
        if let Some(route) = route {
            let end = letters.follow(&format!("{walk}{route}")).unwrap();
            prop_assert!(letters.is_finish(&end));
        }
    }

    #[test]
    fn the_exact_walk_is_the_first_of_all_walks(letters in letters(4, 2, 2), k in 0..10_u64) {
        let first = letters.first_walk(&letters.start(), k);
        let answer = Solver::new(&letters.maze(Some(k))).answer().to_string();
        prop_assert_eq!(answer, first.unwrap_or("impossible".into()));
    }

    #[test]
    fn costs_add_up_to_the_moves_wasted(letters in letters(6, 2, 2), tries in "[dlru]{0,60}") {
        let walk = letters.legal_part(&tries);
        let end = letters.follow(&walk).unwrap();
        let review = Solver::new(&letters.maze(None)).review(&walk.parse::<Walk>()?)?;
        let best = letters.fewest_moves(&letters.start());
        let wasted = best.map(|best| walk.len() + letters.fewest_moves(&end).unwrap() - best);

        prop_assert_eq!((review.best(), review.wasted()), (best, wasted));
        prop_assert_eq!(review.finished(), letters.is_finish(&end));
        let sum = |costs: &[u8]| costs.iter().map(|&cost| usize::from(cost)).sum::<usize>();
        prop_assert_eq!(sum(review.costs()), wasted.unwrap_or(0));
        for detour in review.detours() {
            prop_assert_eq!(sum(&review.costs()[detour.moves()]), detour.cost());
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    /// One router answers for many ends, so each search must also leave no mark behind.
    #[test]
    fn a_router_agrees_with_the_table_and_the_textbook_in_rooms_and_corridors(
        (rows, cols) in (1..40_u32, 1..40_u32),
        share in 0.0..0.45,
        seed in any::<u64>(),
        has_lever in any::<bool>(),
    ) {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let size = Size::new(rows.into(), cols.into()).unwrap();
        let mut draft = Draft::new(size);
        for cell in size.cells().skip(1).filter(|_| random.random_bool(share)) {
            draft.add_wall(cell).unwrap();
        }
        if has_lever {
            draft.add_lever(Cell::new(0, 0)).unwrap();
        }
        draft.set_start(Cell::new(0, 0));
        draft.add_exit(Cell::new(0, 0));
        let floor = draft.build().unwrap();
        let mut router = Router::new(&floor);
        let mut any = || Cell::new(random.random_range(0..rows), random.random_range(0..cols));
        for _ in 0..12 {
            let maze = floor.with_ends(any(), any()).unwrap();
            let route = router.route(&maze);
            prop_assert_eq!(Router::answer(&maze, route.as_ref()), Solver::new(&maze).answer());
            let fewest = breadth_first_search(&maze, maze.start_state());
            prop_assert_eq!(route.as_ref().map(|route| route.len()), fewest);
            let end = route.map(|route| *maze.follow(&route).unwrap().last().unwrap());
            prop_assert!(end.is_none_or(|end| maze.is_finish(end)));
        }
    }
}

#[test]
fn a_router_has_no_route_to_a_wall_or_off_the_grid() {
    let mut router = Router::new(&parse("SOX\nOOE").unwrap());
    let mut moves_to = |row, col| Some(router.between(Cell::new(0, 0), Cell::new(row, col))?.len());
    assert_eq!([moves_to(0, 0), moves_to(1, 2)], [Some(0), Some(3)]);
    assert_eq!([moves_to(0, 2), moves_to(2, 0), moves_to(0, u32::MAX)], [None; 3]);
}

#[test]
fn a_router_reaches_the_far_end_of_the_longest_side() {
    for (rows, cols) in [(3, 16_384), (16_384, 3), (1, 16_384)] {
        let maze = parse(&format!("{}\n", "1".repeat(cols)).repeat(rows)).unwrap();
        assert_eq!(Router::new(&maze).route(&maze).unwrap().len(), rows + cols - 2);
    }
}
