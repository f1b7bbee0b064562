//! Generated mazes.

use maze_escape::format;
use maze_escape::generate::Recipe;
use maze_escape::maze::{Direction, Maze, MazeError, Rule, Size, Tile};
use maze_escape::solve::Solver;
use proptest::prelude::*;

use crate::mazes::seeded;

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

#[test]
fn a_seed_keeps_its_maze() {
    let written = |rule, rows, cols| format::write(&recipe(rule, rows, cols).generate(7).unwrap());
    assert_eq!(written(Rule::Lever, 5, 8), "OOOLOXXO\nOXOXOXXE\nOOOOOXXO\nOXXXXXXO\nOOOOOOOS\n");
    assert_eq!(written(Rule::Exact, 4, 5), "moves: 13\nEXOOO\nOXSXO\nOXOXO\nOOOOO\n");
}

#[test]
fn a_maze_with_no_room_is_refused() {
    for (rule, cols) in [(Rule::Shortest, 1), (Rule::Lever, 2)] {
        assert!(matches!(recipe(rule, 1, cols).generate(0), Err(MazeError::TooSmall(_))));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_size_is_solvable_and_has_loops_only_if_asked(
        rule in prop::sample::select(Rule::ALL),
        rows in 1..14_u64,
        cols in 1..14_u64,
        share in prop::sample::select(&[0.0, 0.2, 1.0][..]),
        seed: u64,
    ) {
        prop_assume!(rows * cols > 2);
        let maze = recipe(rule, rows, cols).loops(share).generate(seed)?;
        prop_assert_eq!((maze.size(), maze.rule()), (Size::new(rows, cols)?, rule));
        prop_assert!(Solver::new(&maze).route().is_ok());
        prop_assert!(!format::write(&maze).contains("exit:"), "everything has a cell of its own");
        prop_assert_eq!(loops(&maze) > 0, share > 0.0 && rows > 1 && cols > 1);
    }
}
