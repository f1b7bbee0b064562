//! Generated mazes with mud, ice, digs and switches.

use maze_escape::format;
use maze_escape::game::Design;
use maze_escape::generate::{Algorithm, CarveState, Recipe, tempting_moves};
use maze_escape::maze::{Cell, Direction, Maze, MazeError, Rule, Size, Tile};
use maze_escape::solve::Solver;
use proptest::prelude::*;

use crate::mazes::seeded;
use crate::tile_mazes::{TileMaze, tile_mazes};

fn recipe(rows: u64, cols: u64) -> Recipe {
    Recipe::new(Rule::Shortest, Size::new(rows, cols).unwrap())
}

fn count(maze: &Maze, suits: impl Fn(Tile) -> bool) -> usize {
    maze.size().cells().filter(|&cell| suits(maze.tile(cell))).count()
}

/// `maze` for the oracle, with the symbols in `plain` made floor.
fn made_plain(maze: &Maze, plain: &str) -> TileMaze {
    let symbol = |tile| match tile {
        Tile::Wall => '#',
        Tile::Rock => '%',
        Tile::Ice => '~',
        Tile::Switch => '&',
        Tile::ShutGate => '=',
        Tile::OpenGate => '_',
        Tile::Lever(_) => '!',
        Tile::Ground(cost) => char::from(b'0' + cost),
        Tile::Key(colour) => colour.letter(),
        Tile::Door(colour) => colour.letter().to_ascii_uppercase(),
        _ => '.',
    };
    let symbols = maze.size().cells().map(|cell| symbol(maze.tile(cell)));
    let symbols: Vec<_> =
        symbols.map(|it| if plain.contains(it) { b'.' } else { it as u8 }).collect();
    let spot = |cell: &Cell| (cell.row as usize, cell.col as usize);
    TileMaze {
        rows: symbols.chunks(maze.size().cols() as usize).map(<[u8]>::to_vec).collect(),
        start: spot(&maze.start()),
        exits: maze.exits().iter().map(spot).collect(),
        digs: maze.digs(),
    }
}

/// Whether `walk` finishes `maze`, at more than the least cost that the oracle finds.
fn is_wasteful(maze: &TileMaze, walk: &[Direction]) -> bool {
    let built = maze.maze();
    let end = *built.follow(walk).unwrap().last().unwrap();
    built.is_finish(end) && built.cost_of(walk) > least_cost(maze).unwrap()
}

fn least_cost(maze: &TileMaze) -> Option<usize> {
    maze.best_from(&maze.walker()).map(|(cost, _)| cost)
}

/// The fixture is never to change: people keep seeds.
#[test]
fn a_seed_keeps_its_tiles() {
    let recipes = [
        recipe(7, 12).mud(0.2).loops(0.0),
        recipe(9, 13).ice(0.3).algorithm(Algorithm::Kruskal),
        recipe(8, 11).digs(2).algorithm(Algorithm::Caves),
        recipe(7, 9).digs(1).loops(1.0),
        recipe(7, 12).switches(1).algorithm(Algorithm::Wilson),
        recipe(9, 14).switches(3).levers(2).exits(0),
        recipe(13, 19).mud(0.1).ice(0.2).digs(1).switches(2).keys(1).exits(2),
    ];
    let written = recipes.map(|recipe| format::write(&recipe.generate(7).unwrap())).join("\n");
    assert_eq!(written, include_str!("../fixtures/seed-7-tiles.txt").replace('\r', ""));
}

#[test]
fn no_tiles_at_all_leave_a_seed_its_maze() {
    let none = recipe(7, 9).mud(-0.0).ice(f64::NAN).digs(0).switches(0);
    assert_eq!(none.generate(3), recipe(7, 9).generate(3));
}

#[test]
fn tiles_that_cannot_be_had_are_refused() {
    let error = |recipe: Recipe| recipe.generate(0).unwrap_err();
    let huge = Size::new(4097, 4097).unwrap();
    assert_eq!(error(Recipe::new(Rule::Exact, huge).mud(0.1)), MazeError::ExactNeedsPlainTiles);
    assert_eq!(error(recipe(9, 9).digs(256)), MazeError::TooManyDigs);
    assert_eq!(error(recipe(4097, 4097).digs(3).switches(1)), MazeError::TooManyStates);
    assert_eq!(error(recipe(4097, 4097).switches(usize::MAX)), MazeError::NoRoomForTiles(huge));
    assert!(matches!(error(recipe(1, 1).ice(0.5)), MazeError::TooSmall(_)));
    for corridor in [recipe(1, 9).mud(0.5), recipe(9, 1).ice(0.5), recipe(1, 9).digs(1)] {
        assert!(matches!(error(corridor), MazeError::NoRoomForTiles(_)));
    }
}

#[test]
fn mud_and_ice_cover_about_their_share() {
    let floor = |maze: &Maze| count(maze, |tile| tile != Tile::Wall) as f64;
    let plain_floor = floor(&recipe(61, 61).generate(1).unwrap());
    for share in [0.05, 0.4] {
        let mud = count(&recipe(61, 61).mud(share).generate(1).unwrap(), |tile| tile.cost() > 1);
        let ice = count(&recipe(61, 61).ice(share).generate(1).unwrap(), |tile| tile == Tile::Ice);
        for cells in [mud, ice] {
            assert!((cells as f64 / plain_floor / share - 1.0).abs() < 0.2, "{cells} for {share}");
        }
    }
}

#[test]
fn a_design_saves_only_the_tiles_that_it_has() {
    let old = r#"{"algorithm":"prim","rows":9,"cols":13,"loops":20,"levers":1,"keys":0,"exits":1,"is_exact":false}"#;
    let design: Design = serde_json::from_str(old).unwrap();
    assert_eq!(serde_json::to_string(&design).unwrap(), old);

    let design = Design { mud: 10, ice: 20, digs: 1, switches: 2, ..design };
    assert_eq!(serde_json::from_value::<Design>(serde_json::json!(design)).unwrap(), design);
    let like = Design::like(&design.maze(1).unwrap());
    assert!(like.mud > 0 && like.ice > 0 && (like.digs, like.switches) == (1, 2), "{like:?}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_tile_asked_for_changes_the_best_route(
        algorithm in prop::sample::select(Algorithm::ALL),
        (rows, cols) in (10..14_u64, 13..18_u64),
        loops in prop::sample::select(&[0.0, 0.2, 1.0][..]),
        (levers, keys, exits) in (0..2_usize, 0..2_usize, 0..3_u8),
        (mud, ice) in (prop::sample::select(&[0.0, 0.0, 0.01, 0.4][..]), prop::sample::select(&[0.0, 0.0, 0.01, 0.3][..])),
        (digs, switches) in (prop::sample::select(&[0, 0, 1, 2][..]), prop::sample::select(&[0, 0, 1, 2][..])),
        seed: u64,
    ) {
        prop_assume!(levers + keys + usize::from(exits) > 0 && mud + ice + (digs + switches) as f64 > 0.0);
        let recipe = recipe(rows, cols).algorithm(algorithm).loops(loops).levers(levers).keys(keys).exits(exits);
        let mut construction = recipe.mud(mud).ice(ice).digs(digs).switches(switches).construct(seed)?;
        let maze = construction.maze().clone();
        let held = (maze.levers().len(), maze.keys().len(), maze.exits().len(), maze.digs());
        prop_assert_eq!(held, (levers, keys, exits.into(), digs));
        prop_assert_eq!(count(&maze, |tile| tile == Tile::Switch), switches);
        prop_assert_eq!(count(&maze, |tile| tile == Tile::OpenGate) > 0, switches > 0);
        prop_assert_eq!(count(&maze, |tile| tile == Tile::Rock) > 0, digs > 0);
        prop_assert_eq!(tempting_moves(&maze), None);

        let route = Solver::new(&maze).route().unwrap();
        let cost = maze.cost_of(&route);
        prop_assert_eq!(least_cost(&made_plain(&maze, "")), Some(cost));
        prop_assert_eq!(is_wasteful(&made_plain(&maze, "23456789"), &route), mud > 0.0);
        prop_assert_eq!(is_wasteful(&made_plain(&maze, "&=_"), &route), switches > 0);
        let without_digs = least_cost(&TileMaze { digs: 0, ..made_plain(&maze, "") });
        prop_assert_eq!(without_digs != Some(cost), digs > 0);
        let states = maze.follow(&route)?;
        let lengths = states.windows(2).map(|pair| pair[0].cell().manhattan(pair[1].cell()));
        let on_foot: Vec<_> = route.iter().zip(lengths).flat_map(|(&way, cells)| (0..cells).map(move |_| way)).collect();
        prop_assert_eq!(is_wasteful(&made_plain(&maze, "~"), &on_foot), ice > 0.0);

        construction.seek(usize::MAX);
        let is_shown = |cell| (construction.state(cell) == CarveState::Floor) == maze.is_floor(cell);
        prop_assert!(maze.size().cells().all(is_shown));
    }

    #[test]
    fn a_tiny_size_gives_a_way_out_or_a_refusal(
        algorithm in prop::sample::select(Algorithm::ALL),
        (rows, cols) in (1..5_u64, 1..6_u64),
        kind in 0..4_usize,
        seed: u64,
    ) {
        let recipe = recipe(rows, cols).algorithm(algorithm);
        match [recipe.mud(1.0), recipe.ice(1.0), recipe.digs(3), recipe.switches(1)][kind].generate(seed) {
            Ok(maze) => prop_assert!(!maze.is_plain() && least_cost(&made_plain(&maze, "")).is_some()),
            Err(error) => prop_assert!(matches!(error, MazeError::TooSmall(_) | MazeError::NoRoomForTiles(_))),
        }
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_maze_like_any_other_can_be_made(tiles in tile_mazes(8), seed: u64) {
        let design = Design::like(&tiles.maze());
        let made = design.maze(seed)?;
        prop_assert_eq!((made.has_costs(), made.digs() > 0), (tiles.maze().has_costs(), tiles.digs > 0));
    }
}
