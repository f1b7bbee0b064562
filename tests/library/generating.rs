//! Generated mazes, and watching them being made.

use maze_escape::format;
use maze_escape::generate::{Algorithm, CarveState, Recipe, tempting_moves};
use maze_escape::maze::{Direction, Maze, MazeError, Rule, Size, Tile};
use maze_escape::solve::{Flood, Solver};
use maze_escape::text::Language;
use proptest::prelude::*;

use crate::mazes::{Letters, seeded};

fn recipe(rule: Rule, rows: u64, cols: u64) -> Recipe {
    Recipe::new(rule, Size::new(rows, cols).unwrap())
}

/// The independent loops of a connected maze: its joins beyond those that a tree has.
fn loops(maze: &Maze) -> usize {
    let is_floor = |&cell: &_| maze.tile(cell) != Tile::Wall;
    let floor = || maze.size().cells().filter(is_floor);
    let joins =
        |way| floor().filter_map(|cell| maze.size().neighbour(cell, way)).filter(is_floor).count();
    joins(Direction::Down) + joins(Direction::Right) + 1 - floor().count()
}

/// The fixture is never to change: people keep seeds.
#[test]
fn a_seed_keeps_its_maze() {
    let mut written = String::new();
    for &algorithm in Algorithm::ALL {
        let recipes = [
            recipe(Rule::Lever, 7, 12),
            recipe(Rule::Exact, 6, 9).loops(0.0),
            recipe(Rule::Shortest, 9, 14).levers(2).keys(2).exits(2),
            recipe(Rule::Shortest, 3, 150).keys(2).exits(0),
        ];
        for recipe in recipes {
            let maze = recipe.algorithm(algorithm).generate(7).unwrap();
            written += &format!("title: {}\n{}\n", algorithm.name(), format::write(&maze));
        }
    }
    assert_eq!(written, include_str!("../fixtures/seed-7.txt").replace('\r', ""));
}

#[test]
fn a_maze_that_cannot_be_made_is_refused() {
    for (rule, cols) in [(Rule::Shortest, 1), (Rule::Lever, 2)] {
        assert!(matches!(recipe(rule, 1, cols).generate(0), Err(MazeError::TooSmall(_))));
    }
    let error = |recipe: Recipe| recipe.generate(0).unwrap_err();
    let huge = recipe(Rule::Shortest, 4097, 4097);
    assert_eq!(error(huge.exits(0)), MazeError::NoGoal);
    assert_eq!(error(huge.levers(3)), MazeError::TooManyStates);
    assert_eq!(error(huge.levers(usize::MAX).keys(1)), MazeError::TooManyItemsAsked);
}

#[test]
fn the_thinnest_and_longest_grids_are_carved() {
    for &algorithm in Algorithm::ALL {
        for (rows, cols) in [(1, 16_384), (16_384, 3)] {
            let maze = recipe(Rule::Lever, rows, cols).algorithm(algorithm).generate(1).unwrap();
            assert!(Solver::new(&maze).route().is_ok(), "{algorithm:?}");
        }
    }
}

#[test]
fn mazes_of_the_usual_size_mislead() {
    for &algorithm in Algorithm::ALL {
        for levers in [0, 3] {
            let recipe = recipe(Rule::Shortest, 13, 19).algorithm(algorithm).levers(levers);
            let misleads = |&seed: &u64| {
                let maze = recipe.generate(seed).unwrap();
                tempting_moves(&maze) > Solver::new(&maze).moves_left(maze.start_state())
            };
            assert_eq!((0..10).filter(misleads).count(), 10, "{algorithm:?} with {levers}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(700))]

    #[test]
    fn any_size_is_connected_and_has_loops_only_if_asked(
        algorithm in prop::sample::select(Algorithm::ALL),
        rule in prop::sample::select(Rule::ALL),
        (rows, cols) in (1..14_u64, 1..14_u64),
        share in prop::sample::select(&[0.0, 0.2, 1.0][..]),
        seed: u64,
    ) {
        prop_assume!(rows * cols > 2);
        let maze = recipe(rule, rows, cols).algorithm(algorithm).loops(share).generate(seed)?;
        prop_assert_eq!((maze.size(), maze.rule()), (Size::new(rows, cols)?, rule));
        prop_assert!(Solver::new(&maze).route().is_ok());
        prop_assert!(!format::write(&maze).contains("exit:"), "everything has a cell of its own");
        let flood = Flood::of_all_in_reach(&maze);
        prop_assert!(maze.size().cells().all(|cell| flood.distance(cell).is_some() == maze.is_floor(cell)));
        if !matches!(algorithm, Algorithm::Rooms | Algorithm::Caves) {
            prop_assert_eq!(loops(&maze) > 0, share > 0.0 && rows > 1 && cols > 1);
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_maze_holds_what_was_asked_for_and_has_a_way_out(
        algorithm in prop::sample::select(Algorithm::ALL),
        (rows, cols) in prop_oneof![(7..12_u64, 7..12_u64), (1..4_u64, 60..70_u64)],
        (levers, keys, exits) in (0..3_usize, 1..4_usize, 0..3_u8),
        seed: u64,
    ) {
        let recipe = recipe(Rule::Shortest, rows, cols).algorithm(algorithm);
        let maze = recipe.levers(levers).keys(keys).exits(exits).generate(seed)?;
        let held = (maze.levers().len(), maze.keys().len(), maze.exits().len());
        prop_assert_eq!(held, (levers, keys, exits.into()));
        let letters = Letters::of(&maze);
        prop_assert!(letters.fewest_moves(&letters.start()).is_some());
    }

    #[test]
    fn a_construction_goes_back_exactly_and_ends_in_its_maze(
        algorithm in prop::sample::select(Algorithm::ALL),
        (rows, cols) in (1..10_u64, 3..10_u64),
        jumps in prop::collection::vec(any::<prop::sample::Index>(), 8),
        seed: u64,
    ) {
        let recipe = recipe(Rule::Lever, rows, cols).algorithm(algorithm);
        let (maze, mut construction) = (recipe.generate(seed)?, recipe.construct(seed)?);
        prop_assert_eq!(construction.maze(), &maze);
        let steps = construction.steps();
        let mut shown = |position| {
            construction.seek(position);
            if let Some(kind) = construction.step_kind() {
                assert!(algorithm.step_kinds().contains(&kind));
                assert!(!Language::English.say(&kind.sentence()).starts_with("carve-"));
            }
            maze.size().cells().map(|cell| construction.state(cell)).collect::<Vec<_>>()
        };
        let played: Vec<_> = (0..=steps).map(&mut shown).collect();
        let finished = maze.size().cells().map(|it| if maze.is_floor(it) { CarveState::Floor } else { CarveState::Wall });
        prop_assert_eq!(&played[steps], &finished.collect::<Vec<_>>());
        for position in jumps.iter().map(|jump| jump.index(steps + 1)) {
            prop_assert_eq!(&shown(position), &played[position]);
        }
    }
}
