//! Costs, digs, ice and switches: the move model, and all that reads the table.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use maze_escape::format::parse;
use maze_escape::game::{Hint, Reveal, Run, SeenCells};
use maze_escape::maze::{
    Blocked, Cell, Direction, Draft, Maze, MazeError, Size, State, Tile, Unit, Walk, WalkError,
};
use maze_escape::solve::textbook::breadth_first_search;
use maze_escape::solve::{Flood, Obstacle, Router, Solver};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::mazes::seeded;
use crate::tile_mazes::{TileMaze, tile_mazes};

fn drawn(text: &str, digs: usize) -> Maze {
    TileMaze::drawn(text, digs).maze()
}

fn walk(letters: &str) -> Walk {
    letters.parse().unwrap()
}

fn run(text: &str, digs: usize, letters: &str) -> Run {
    Run::new(&drawn(text, digs)).replayed(&walk(letters)).unwrap()
}

fn tries() -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 0..16)
}

fn reachable(maze: &Maze) -> HashSet<State> {
    let (mut seen, mut stack) = (HashSet::new(), vec![maze.start_state()]);
    while let Some(state) = stack.pop() {
        if seen.insert(state) {
            stack.extend(maze.moves(state).map(|step| step.to));
        }
    }
    seen
}

/// The same maze with a gate beyond a row of rock. That changes no move, and no fast search knows gates.
fn for_the_general_search(tiles: &TileMaze) -> Maze {
    let (mut general, cols) = (tiles.clone(), tiles.rows[0].len());
    general.rows.extend([vec![b'%'; cols], vec![b'='; cols]]);
    general.maze()
}

/// Mazes drawn from one of `palettes`, with an exit in the first row and no digs.
fn mazes_of(
    palettes: &'static [&'static str],
    rows: Range<usize>,
    cols: Range<usize>,
) -> impl Strategy<Value = TileMaze> {
    (prop::sample::select(palettes), rows, cols).prop_flat_map(|(palette, rows, cols)| {
        let row = prop::collection::vec(prop::sample::select(palette.as_bytes()), cols);
        (prop::collection::vec(row, rows), 0..rows, 0..cols).prop_map(|(mut rows, row, col)| {
            rows[row][col] = b'.';
            TileMaze { rows, start: (row, col), exits: vec![(0, col)], digs: 0 }
        })
    })
}

/// The cost and the moves of `route`, which must lead from `from` to `to`.
fn measured(maze: &Maze, (from, to): (Cell, Cell), route: &Walk) -> (usize, usize) {
    let states = maze.with_start(from).unwrap().follow(route).unwrap();
    assert_eq!(states[route.len()].cell(), to);
    (maze.cost_along(&states), route.len())
}

fn assert_tables_agree(tiles: &TileMaze) {
    let solvers = [tiles.maze(), for_the_general_search(tiles)].map(|maze| Solver::new(&maze));
    for cell in solvers[0].maze().size().cells() {
        let state = solvers[0].maze().state_at(cell, Default::default());
        let left = solvers.each_ref().map(|it| (it.cost_left(state), it.moves_left(state)));
        assert_eq!(left[0], left[1], "{cell}");
    }
}

#[test]
fn a_router_counts_the_most_digs_that_there_can_be() {
    for digs in [253, 254, 255] {
        for (walls, moves) in [(digs, Some(digs + 1)), (digs + 1, None)] {
            let maze = drawn(&format!("@{}>", "#".repeat(walls)), digs);
            assert_eq!(Router::new(&maze).route(&maze).map(|route| route.len()), moves);
        }
    }
}

#[test]
fn each_tile_keeps_its_rule() {
    for (text, digs, answer) in [
        ("@7> ...", 0, "4"),
        ("@2> ...", 0, "3"),
        ("@00 #0>", 0, "1"),
        ("@##>", 1, "-1"),
        ("@##>", 2, "3"),
        ("@%>", 9, "-1"),
        ("@A>", 9, "-1"),
        ("@=>", 9, "-1"),
        (">@#!", 1, "-1"),
        (">@#!", 2, "5"),
        ("@~~~>", 0, "1"),
        ("@~~5>", 0, "6"),
        ("@~#>", 1, "3"),
        ("@~~ #>#", 0, "-1"),
        ("@~=& #>##", 0, "2"),
        ("@&=>", 0, "3"),
        ("@&=_>", 0, "-1"),
        ("@_>", 0, "2"),
    ] {
        assert_eq!(
            Solver::new(&drawn(text, digs)).answer().to_string(),
            answer,
            "{text} with {digs}"
        );
    }
}

#[test]
fn a_blocked_move_says_what_is_in_the_way() {
    let maze = drawn(".%. =@A >#.", 0);
    let blocked = Direction::ALL.map(|it| maze.try_move(maze.start_state(), it).unwrap_err());
    assert_eq!(blocked, [Blocked::Wall, Blocked::Gate, Blocked::Door, Blocked::Rock]);
    assert!(matches!(maze.follow(&walk("l")), Err(WalkError::IntoGate { index: 0, .. })));
}

#[test]
fn the_unit_cells_adds_the_cost_of_the_start() {
    let mut draft = Draft::new(Size::new(1, 2).unwrap());
    draft.set_tile(Cell::new(0, 0), Tile::Ground(7)).unwrap();
    draft.set_start(Cell::new(0, 0));
    draft.add_exit(Cell::new(0, 1));
    draft.set_unit(Unit::Cells);
    assert_eq!(Solver::new(&draft.build().unwrap()).answer().to_string(), "8");
}

#[test]
fn the_unit_rooms_does_not_halve_a_cost() {
    let answer = |rows| {
        Solver::new(&parse(&format!("format: tiles\nunit: rooms\n{rows}")).unwrap())
            .answer()
            .to_string()
    };
    assert_eq!([answer("@99>"), answer("digs: 1\n@#>")], ["19", "1"]);
}

#[test]
fn the_goal_that_is_marked_as_cut_off_is_one_that_is_needed() {
    assert_eq!(Reveal::of(&run("a%@a%b", 0, "")).cut_off(), Some(Cell::new(0, 5)));
}

#[test]
fn a_draft_refuses_what_is_past_a_limit_or_has_no_rule() {
    let mut draft = Draft::new(Size::new(1024, 1024).unwrap());
    let corner = Cell::new(0, 0);
    assert_eq!(draft.set_digs(256), Err(MazeError::TooManyDigs));
    assert_eq!(draft.set_digs(128), Err(MazeError::TooManyStates));
    assert_eq!(draft.set_digs(127), Ok(()));
    assert_eq!(draft.set_tile(corner, Tile::Switch), Err(MazeError::TooManyStates));
    assert_eq!(draft.add_lever(corner), Err(MazeError::TooManyStates));
    assert_eq!(draft.set_tile(corner, Tile::Ground(10)), Err(MazeError::TooCostly(corner)));

    draft.set_start(corner);
    draft.add_exit(corner);
    draft.set_exact_moves(Some(2));
    assert!(draft.clone().build().unwrap_err().to_string().contains("exact"));
    draft.set_tile(corner, Tile::ShutGate).unwrap();
    assert_eq!(draft.build(), Err(MazeError::StartInGate(corner)));
}

#[test]
fn a_slide_of_any_length_ends_at_the_end_of_the_ice() {
    for (before, ice) in [(0, 55), (0, 56), (0, 57), (1, 112), (6, 56), (7, 64), (62, 1), (64, 200)]
    {
        let row = format!("{}@{}>", ".".repeat(before), "~".repeat(ice));
        let column: String = row.chars().flat_map(|symbol| [symbol, ' ']).collect();
        for (maze, forth) in
            [(drawn(&row, 0), Direction::Right), (drawn(&column, 0), Direction::Down)]
        {
            let there = maze.step(maze.start_state(), forth).unwrap();
            assert!(maze.is_finish(there));
            assert_eq!(maze.step(there, forth.opposite()), Some(maze.start_state()));
        }
    }
    let to_the_edge = drawn(&format!("{}@>", "~".repeat(128)), 0);
    let end = to_the_edge.step(to_the_edge.start_state(), Direction::Left);
    assert_eq!(end.map(State::cell), Some(Cell::new(0, 0)));
}

#[test]
fn a_loss_too_large_for_a_byte_is_whole_in_the_losses() {
    // Digging the wrong wall leaves only the long way round, through the mud.
    let maze = drawn(&format!("#@#> {} %999", "%9%9 ".repeat(20)), 1);
    let review = Solver::new(&maze).review(&walk("l")).unwrap();
    assert_eq!((review.losses(), review.costs()), (&[1 + 1 + 43 * 9 + 1 - 2][..], &[255][..]));
}

#[test]
fn the_hint_names_the_move_that_got_stuck() {
    assert_eq!(Hint::for_run(&run(".#@#>", 1, "ll")), Hint::Stuck { index: 0 });
    assert_eq!(Hint::for_run(&run("@~~ #>#", 0, "")), Hint::NoWayOut(Obstacle::NoRoute));
    let onward = Hint::Onward { moves_left: 2, cost_left: 6, next: Some(Direction::Right) };
    assert_eq!(Hint::for_run(&run("@5>", 0, "")), onward);
}

#[test]
fn running_to_the_junction_never_digs_and_stops_short_of_a_choice() {
    let ahead = |text, digs| run(text, digs, "r").corridor_ahead().count();
    assert_eq!(ahead("@...#> ######", 1), 2);
    assert_eq!(ahead("@00_.>", 0), 4);
    for text in ["@..5>", "@..~>", "@..&>"] {
        assert_eq!(ahead(text, 0), 1, "{text}");
    }
}

#[test]
fn the_fog_lifts_along_a_slide_and_a_dig_does_not_see_through_walls() {
    let run = run("@~~~~~~~~~~~~~~.###>", 2, "r");
    let seen = SeenCells::along(run.maze(), run.states());
    assert!((0..17).all(|col| seen.has_seen(Cell::new(0, col))));
    assert!(!seen.has_seen(Cell::new(0, 17)));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_answer_and_the_route_agree_with_a_forward_search(tiles in tile_mazes(6)) {
        let (maze, best) = (tiles.maze(), tiles.best_from(&tiles.walker()));
        let solver = Solver::new(&maze);
        prop_assert_eq!(solver.answer().to_string(), best.map_or("-1".into(), |it| it.0.to_string()));

        let mut routes = vec![solver.route().ok()];
        if Router::suits(&maze) {
            routes.push(Router::new(&maze).route(&maze));
            prop_assert_eq!(Router::answer(&maze, routes[1].as_ref()), solver.answer());
        }
        for route in routes {
            let walked = route.map(|route| {
                let (made, after) = tiles.walk(&route);
                assert!(made.len() == route.len() && tiles.is_finish(&after[made.len()].0));
                (after.iter().map(|it| it.1).sum(), made.len())
            });
            prop_assert_eq!(walked, best);
        }
        if !maze.has_costs() {
            prop_assert_eq!(breadth_first_search(&maze, maze.start_state()), best.map(|it| it.1));
        }
    }

    #[test]
    fn the_review_agrees_with_a_forward_search_from_every_step(tiles in tile_mazes(5), tries in tries()) {
        let (solver, (walk, after)) = (Solver::new(&tiles.maze()), tiles.walk(&tries));
        let left: Vec<_> = after.iter().map(|(walker, _)| tiles.best_from(walker)).collect();
        let states = solver.maze().follow(&walk).unwrap();
        let ours: Vec<_> = states.iter().map(|&it| solver.cost_left(it).zip(solver.moves_left(it))).collect();
        prop_assert_eq!(&ours, &left);

        let loss = |index: usize| Some((after[index + 1].1 + left[index + 1]?.0 - left[index]?.0) as u32);
        let losses: Vec<_> = (0..walk.len()).map_while(loss).collect();
        let stuck_at = (left[0].is_some() && losses.len() < walk.len()).then_some(losses.len());
        let review = solver.review(&walk).unwrap();
        prop_assert_eq!((review.losses(), review.stuck_at()), (&losses[..], stuck_at));
        prop_assert_eq!(review.cost(), after.iter().map(|it| it.1).sum::<usize>());
        let wasted = left[walk.len()].zip(left[0]).map(|(end, best)| review.cost() + end.0 - best.0);
        prop_assert_eq!(review.wasted(), wasted);
        prop_assert_eq!(review.finished(), tiles.is_finish(&after[walk.len()].0));

        let run = Run::new(solver.maze()).replayed(&walk).unwrap();
        let route = run.best_route().ok().map(|states| (run.maze().cost_along(&states), states.len() - 1));
        prop_assert_eq!(route, left[0]);
        prop_assert_eq!(Reveal::of(&run).walk().len(), left[0].map_or(0, |it| it.1));
    }

    #[test]
    fn moves_into_is_the_inverse_of_try_move(tiles in tile_mazes(5)) {
        let maze = tiles.maze();
        for state in reachable(&maze) {
            prop_assert!(maze.can_happen(state));
            for step in maze.moves(state) {
                let mut found = 0;
                maze.moves_into(step.to, |before, direction, cost| {
                    let again = maze.try_move(before, direction).unwrap();
                    assert_eq!((again.to, again.cost), (step.to, cost));
                    found += usize::from((before, direction) == (state, step.direction));
                });
                prop_assert_eq!(found, 1);
            }
        }
    }

    #[test]
    fn the_plain_search_agrees_with_the_general_one(mut tiles in tile_mazes(6)) {
        tiles.digs = 0;
        tiles.rows.iter_mut().flatten().filter(|it| !b"#!abA".contains(it)).for_each(|it| *it = b'.');
        tiles.rows.push(vec![b'#'; tiles.rows[0].len()]);
        let plain = tiles.maze();
        // Rock in place of wall changes no move, and makes the maze take the general search.
        tiles.rows.last_mut().unwrap().fill(b'%');
        let general = tiles.maze();
        prop_assert!(plain.is_plain() && !general.is_plain());

        let sets: HashSet<_> = reachable(&plain).into_iter().map(State::collected).collect();
        let solvers = [&plain, &general].map(Solver::new);
        for (cell, &held) in plain.size().cells().flat_map(|cell| sets.iter().map(move |it| (cell, it))) {
            let state = plain.state_at(cell, held);
            prop_assert_eq!(solvers[0].moves_left(state), solvers[1].moves_left(state));
        }
    }

    #[test]
    fn the_flood_gives_each_cell_its_least_cost(tiles in tile_mazes(5)) {
        let maze = tiles.maze();
        prop_assume!(!maze.is_plain());
        let mut least = BTreeMap::new();
        for ((cost, _), walker) in tiles.reached_from(&tiles.walker()) {
            least.entry(Cell::new(walker.at.0 as u32, walker.at.1 as u32)).or_insert(cost as u32);
        }
        let flood = Flood::new(&maze, maze.start_state(), None);
        for cell in maze.size().cells() {
            prop_assert_eq!(flood.distance(cell), least.get(&cell).copied());
        }
        prop_assert!(flood.slides().iter().all(|slide| least[&slide.to] == slide.distance));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_search_of_mud_agrees_with_the_general_one(
        mut tiles in mazes_of(&["..2", ".23456789", "..2239#%"], 1..10, 1..10),
        more_exits in prop::collection::vec(any::<(Index, Index)>(), 0..3),
    ) {
        let (rows, cols) = (tiles.rows.len(), tiles.rows[0].len());
        tiles.exits.extend(more_exits.iter().map(|(row, col)| (row.index(rows), col.index(cols))));
        assert_tables_agree(&tiles);
    }

    #[test]
    fn the_routers_fast_searches_agree_with_the_general_one(
        (mut tiles, digs) in prop_oneof![
            (mazes_of(&["..#", ".#", "...###%"], 1..12, 1..12), 0..4_usize),
            (mazes_of(&["~~~~~#", "~~~~.#%", "~..#"], 1..12, 1..12), Just(0)),
            (mazes_of(&["..2", "..2239#%"], 1..12, 1..12), Just(0)),
        ],
        ends in prop::collection::vec(any::<[Index; 2]>(), 8),
    ) {
        tiles.digs = digs;
        let maze = tiles.maze();
        let cells: Vec<_> = maze.size().cells().collect();
        // One router makes all the searches, so each must leave nothing behind for the next.
        let mut routers = [&maze, &for_the_general_search(&tiles)].map(Router::new);
        for [from, to] in ends.iter().map(|ends| ends.map(|end| *end.get(&cells))) {
            let routes = routers.each_mut().map(|router| router.between(from, to));
            let lengths = routes.map(|route| Some(measured(&maze, (from, to), &route?)));
            prop_assert_eq!(lengths[0], lengths[1], "{} to {}", from, to);
        }
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    /// From 512 rows on, a table is stored in strips.
    #[test]
    fn a_tall_table_agrees_with_the_general_one_and_with_a_forward_search(
        mut tiles in mazes_of(&[".............#", "......2359...#"], 509..522, 5..8),
    ) {
        assert_tables_agree(&tiles);
        let maze = tiles.maze();
        let (solver, start) = (Solver::new(&maze), maze.start_state());
        let at_exit = tiles.reached_from(&tiles.walker()).find(|it| it.1.at == tiles.exits[0]);
        prop_assert_eq!(solver.cost_left(start).zip(solver.moves_left(start)), at_exit.map(|it| it.0));

        let floods = [&maze, &for_the_general_search(&tiles)].map(|it| Flood::new(it, start, None));
        for cell in maze.size().cells() {
            prop_assert_eq!(floods[0].distance(cell), floods[1].distance(cell));
        }

        // A lever adds a second layer.
        tiles.rows.last_mut().unwrap()[0] = b'!';
        assert_tables_agree(&tiles);
    }
}
