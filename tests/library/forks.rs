//! The forks that the review shows, held to the tests' own model of the tiles.

use maze_escape::format::parse;
use maze_escape::game::{Fork, Run};
use maze_escape::maze::{Direction, Walk};
use proptest::prelude::*;

use crate::mazes::seeded;
use crate::tile_mazes::tile_mazes;

/// Each fork's moves, the length of its better way, and its loss.
fn forks(maze: &str, walk: &str) -> Vec<(std::ops::Range<usize>, usize, usize)> {
    let run = Run::new(&parse(maze).unwrap()).replayed(&walk.parse::<Walk>().unwrap()).unwrap();
    run.forks().into_iter().map(|it| (it.moves, it.better.len() - 1, it.lost)).collect()
}

#[test]
fn a_fork_lasts_until_the_walk_is_back_on_the_better_way() {
    let ring = "OSOOOE\nXOXXOX\nXOOOOX";
    assert_eq!(forks(ring, "lrddrrruur"), [(0..2, 0, 2), (2..9, 3, 4)]);
    assert_eq!(forks(ring, "ddrrlrruur"), [(0..9, 3, 6)]);
    assert_eq!(forks(ring, "lr"), []);
    assert_eq!(forks("format: tiles\n..\n@2\n.>", "rluddr"), [(0..2, 0, 3), (2..4, 0, 2)]);
    assert_eq!(forks("EOOSE", "lll"), [(0..3, 1, 2)]);
    assert_eq!(forks("3 4 2 3 3 1 5", "dlrll"), [(2..5, 3, 3)]);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn taking_every_better_way_makes_a_best_route(
        model in tile_mazes(5),
        tries in prop::collection::vec(prop::sample::select(Direction::ALL.to_vec()), 0..14),
    ) {
        let (maze, best) = (model.maze(), model.best_from(&model.walker()));
        let mut run = Run::new(&maze).replayed(&model.walk(&tries).0).unwrap();
        while let Some(next) = run.solver().best_move(run.state(), run.walk().len()) {
            run.step(next);
        }
        let Some((par, _)) = best.filter(|_| run.is_won()) else { return Ok(()) };

        let (mut mended, forks) = (run.states().to_vec(), run.forks());
        for Fork { moves, better, lost } in forks.iter().rev() {
            let yours = mended.splice(moves.start..=moves.end, better.clone()).collect::<Vec<_>>();
            prop_assert!(*lost > 0 && maze.cost_along(&yours) - maze.cost_along(better) == *lost);
        }
        let is_a_move = |pair: &[_]| maze.moves(pair[0]).any(|step| step.to == pair[1]);
        prop_assert!(mended.windows(2).all(is_a_move) && maze.is_finish(mended[mended.len() - 1]));
        prop_assert_eq!(maze.cost_along(&mended), par);
    }
}
