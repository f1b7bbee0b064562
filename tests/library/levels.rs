//! The levels, the search for puzzles, the daily maze and the endless mode.

use std::collections::{HashMap, HashSet};
use std::{fs, iter};

use maze_escape::format;
use maze_escape::game::puzzle::{self, Difficulty, Feature, Figures, Outcome, Plan, World};
use maze_escape::game::{Chapter, Level, Origin};
use maze_escape::generate::tempting_moves;
use maze_escape::maze::{Direction, Maze, Tile};
use maze_escape::solve::{Obstacle, Solver};
use maze_escape::text::Language;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::mazes::Letters;
use crate::tile_mazes::{TileMaze, tile_mazes};

fn level(name: &str) -> Maze {
    Level::named(name).unwrap().maze().unwrap()
}

fn chapters_with_retired() -> impl Iterator<Item = Chapter> {
    Chapter::all().chain([Chapter::RETIRED])
}

fn levels_with_retired() -> impl Iterator<Item = Level> {
    chapters_with_retired().flat_map(Chapter::levels)
}

fn has_way_out(level: Level) -> bool {
    Solver::new(&level.maze().unwrap()).route().is_ok()
}

/// The tiles that the best route steps on.
fn tiles_on_route(maze: &Maze) -> Vec<Tile> {
    let states = maze.follow(&Solver::new(maze).route().unwrap()).unwrap();
    states.iter().map(|state| maze.tile(state.cell())).collect()
}

/// The levels of the world's chapter, in order.
fn levels_of(world: World) -> Vec<Level> {
    Level::all().filter(|level| level.chapter().name() == world.name()).collect()
}

/// The cost and moves of a best route, by the independent model of the tiles.
fn oracle_best(maze: &Maze) -> Option<(usize, usize)> {
    let text = format::write(maze);
    let rows: Vec<_> = text.lines().filter(|line| !line.contains(':')).collect();
    let model = TileMaze::drawn(&rows.join("\n"), maze.digs());
    model.best_from(&model.walker())
}

fn assert_is_about(world: World, solver: &Solver, name: &str) {
    let features: Vec<_> = Feature::ALL.into_iter().filter(|it| it.matters_in(solver)).collect();
    match world {
        World::Mud => assert_eq!(features, [Feature::Mud], "{name}"),
        World::Digging => assert_eq!(features, [Feature::Digs], "{name}"),
        World::Ice => assert_eq!(features, [Feature::Ice], "{name}"),
        World::Gates => assert_eq!(features, [Feature::Gates], "{name}"),
        World::Deep => assert!(features.len() >= 2, "{name}: {features:?}"),
    }
}

/// Checks that the best tempting plan is 2 to 4 over par, unless they all get stuck.
fn assert_plans_miss(figures: &Figures, name: &str) {
    let best = figures.plans.iter().map(|&(_, outcome)| outcome).min().unwrap();
    let near_miss = Outcome::Cost(figures.par + 2)..=Outcome::Cost(figures.par + 4);
    assert!(best == Outcome::Stuck || near_miss.contains(&best), "{name}: {figures:?}");
}

#[test]
fn every_level_can_be_won_with_three_stars_and_an_independent_search_agrees() {
    for level in levels_with_retired() {
        let start = Origin::Level(level).start().unwrap();
        let (maze, best) = (start.maze(), start.solver().route().ok());
        if maze.is_plain() {
            let letters = Letters::of(maze);
            match maze.exact_moves() {
                Some(k) => assert_eq!(
                    best.as_ref().map(ToString::to_string),
                    letters.first_walk(&letters.start(), k as u64)
                ),
                None => assert_eq!(
                    best.as_ref().map(|it| it.len()),
                    letters.fewest_moves(&letters.start())
                ),
            }
        } else {
            assert_eq!(
                best.as_ref().map(|it| (maze.cost_of(it), it.len())),
                oracle_best(maze),
                "{}",
                level.name()
            );
        }
        let won = best.map_or_else(|| start.claiming_no_way_out(), |it| start.replayed(&it).ok());
        assert_eq!(won.unwrap().stars(), 3, "{}", level.name());
    }
}

#[test]
fn no_two_levels_share_a_name_or_a_maze() {
    let names: HashSet<_> = levels_with_retired().map(Level::name).collect();
    let mazes: HashSet<_> =
        levels_with_retired().map(|it| format::write(&it.maze().unwrap())).collect();
    assert_eq!([names.len(), mazes.len()], [levels_with_retired().count(); 2]);
}

/// Each checksum is the 32-bit FNV-1a of the level's file in the first release. Best walks are saved
/// under the same text.
#[test]
fn every_released_name_still_has_its_released_maze() {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    for (name, checksum) in [
        ("walk", 0x9647_47d2),
        ("dead-ends", 0x2a22_bbae),
        ("two-ways", 0x4e28_3f39),
        ("long-way", 0x614d_d575),
        ("open-floor", 0x4863_0d13),
        ("walled-in", 0x1e75_fcc2),
        ("lever", 0x3714_9f1e),
        ("past-the-exit", 0x0335_a678),
        ("back-through-the-start", 0x0003_b733),
        ("there-and-round", 0x871f_fb6d),
        ("two-legs", 0x7a6a_c7d8),
        ("out-of-reach", 0x6106_f370),
        ("no-spare", 0x7f55_6a6c),
        ("two-to-spare", 0x0808_0358),
        ("down-first", 0x00c0_998a),
        ("parity", 0x4d20_2aa2),
        ("other-exit", 0xdf34_758d),
        ("lever-last", 0xc24b_c6de),
        ("two-levers", 0x79a5_4f15),
        ("nearest-first", 0x732d_9fa6),
        ("on-the-way", 0x4810_cead),
        ("round-trip", 0x6998_6641),
        ("end-near-the-exit", 0x20c9_db22),
        ("five-levers", 0x78a8_c8c1),
        ("key", 0xcbb2_7a9c),
        ("one-key-many-doors", 0xa1d7_034b),
        ("key-behind-door", 0xac54_9278),
        ("not-worth-it", 0x139d_c1da),
        ("shortcut", 0x0b1a_a20a),
        ("locked-in", 0x5833_0b17),
        ("three-exits", 0x0388_c8bb),
        ("no-exit", 0xe271_7b99),
        ("gather", 0x20de_c8ab),
        ("any-parity", 0x3fae_c87b),
        ("fog", 0x6b6d_7e68),
        ("everything", 0x70b8_6b21),
    ] {
        assert_eq!(format::write(&level(name)).bytes().fold(0x811c_9dc5, mix), checksum, "{name}");
    }
}

#[test]
fn the_journey_runs_through_eleven_short_chapters_and_skips_the_retired_levels() {
    let names: Vec<_> = chapters_with_retired().map(Chapter::name).collect();
    assert_eq!(
        names.join(" "),
        "first-steps mud levers digging keys ice order gates exactly-k twists deep old-workings"
    );
    assert!(Chapter::all().all(|chapter| (4..=8).contains(&chapter.levels().count())));
    for (world, chapter) in (1..).zip(chapters_with_retired()) {
        for (place, level) in (1..).zip(chapter.levels()) {
            assert_eq!((level.chapter(), level.label()), (chapter, format!("{world}-{place}")));
            assert_eq!(Level::named(level.name()), Some(level));
        }
    }

    let journey: Vec<_> = iter::successors(Level::named("walk"), |level| level.next()).collect();
    assert_eq!(journey, Level::all().collect::<Vec<_>>());
    assert_eq!((journey.len(), Chapter::RETIRED.levels().count()), (80, 10));
    assert!(Chapter::RETIRED.levels().all(|it| it.next().is_none() && !journey.contains(&it)));
    for level in journey {
        let size = level.maze().unwrap().size();
        assert!(size.rows() <= 13 && size.cols() <= 17, "{}", level.name());
    }
}

#[test]
fn a_new_tile_arrives_within_a_hundred_moves() {
    let mazes = Level::all().map(|level| level.maze().unwrap()).take_while(Maze::is_plain);
    assert!(mazes.map(|maze| Solver::new(&maze).route().unwrap().len()).sum::<usize>() < 100);
}

#[test]
fn a_hidden_par_does_not_tell_whether_there_is_a_way_out() {
    assert!(levels_with_retired().all(|level| has_way_out(level) || level.hides_par()));
    let questions: Vec<_> = Level::all().filter(|level| level.hides_par()).collect();
    let with_way_out = questions.iter().filter(|&&level| has_way_out(level)).count();
    assert_eq!((with_way_out, questions.len()), (4, 8));

    let first = questions[0].idea().with("claim", "F9");
    assert!([Language::English, Language::Korean].iter().all(|it| it.say(&first).contains("F9")));
}

#[test]
fn the_near_misses_of_the_other_chapters_have_one_best_route() {
    for name in [
        "close-call",
        "wrong-foot",
        "there-and-on",
        "pay-twice",
        "near-and-far",
        "three-levers",
        "last-first",
        "pinwheel",
        "clean-sweep",
        "the-lot",
    ] {
        let maze = level(name);
        let mut figures = Figures::of(&Solver::new(&maze)).unwrap();
        // With one thing to fetch, fetching the nearest by the best way is the best route itself.
        if maze.everything().count() == 1 {
            figures.plans.retain(|&(plan, _)| plan != Plan::NearestFirst);
        }
        assert_plans_miss(&figures, name);
        assert_eq!(figures.best_routes, 1, "{name}");
    }
}

#[test]
fn each_world_has_levels_in_which_its_tile_matters() {
    for world in World::ALL {
        assert!(levels_of(world).len() >= 8, "{world:?}");
        for level in levels_of(world) {
            let maze = level.maze().unwrap();
            assert_is_about(world, &Solver::new(&maze), level.name());
        }
    }
}

#[test]
fn past_the_first_two_levels_of_a_world_every_tempting_plan_misses_par() {
    for level in World::ALL.into_iter().flat_map(|world| levels_of(world).split_off(2)) {
        let figures = Figures::of(&Solver::new(&level.maze().unwrap())).unwrap();
        assert_plans_miss(&figures, level.name());
        assert!(figures.best_routes <= 4, "{}: {figures:?}", level.name());
    }
}

#[test]
fn each_plan_does_what_its_name_says() {
    use Outcome::{Cost, Stuck};
    let lanes = "..222.. .#####. @.454.> .#####. ...6...";
    let zigzag = "@...... #####.. #####.. ...#... ..##### ..##### ......>";
    for (plan, rows, digs, outcome) in [
        (Plan::Straight, lanes, 0, Some(Cost(16))),
        (Plan::Straight, zigzag, 1, Some(Stuck)),
        (Plan::IgnoreCosts, lanes, 0, Some(Cost(16))),
        (Plan::AvoidMud, lanes, 0, Some(Cost(15))),
        (Plan::AvoidMud, zigzag, 1, None),
        (Plan::NearestFirst, "!..@.!.>", 0, Some(Cost(14))),
        (Plan::DigAtOnce, "...#... .#.#.#. @#.#.#. .#.#.#> .#...#.", 1, Some(Cost(15))),
        (Plan::DigLast, "@..#> .###. ...#.", 1, Some(Cost(4))),
        (Plan::DigLast, zigzag, 1, Some(Cost(22))),
        (Plan::AvoidIce, "@~~> ....", 0, Some(Cost(5))),
        (Plan::AvoidIce, "@~~>", 0, None),
        (Plan::NearestSwitch, "&@..&=>", 0, Some(Cost(9))),
        (Plan::NearestSwitch, "&@_.>", 0, Some(Cost(3))),
    ] {
        let figures = Figures::of(&Solver::new(&TileMaze::drawn(rows, digs).maze())).unwrap();
        let found = figures.plans.iter().find(|it| it.0 == plan).map(|it| it.1);
        assert_eq!(found, outcome, "{plan:?} on {rows}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn plans_make_only_real_moves_and_never_beat_par(model in tile_mazes(5)) {
        let maze = model.maze();
        let solver = Solver::new(&maze);
        for states in Plan::ALL.into_iter().filter_map(|plan| plan.follow(&solver)) {
            prop_assert_eq!(states[0], maze.start_state());
            for pair in states.windows(2) {
                prop_assert!(!maze.is_finish(pair[0]));
                prop_assert!(maze.moves(pair[0]).any(|step| step.to == pair[1]));
            }
            if maze.is_finish(states[states.len() - 1]) {
                prop_assert!(maze.cost_along(&states) >= model.best_from(&model.walker()).unwrap().0);
            }
        }
    }

    #[test]
    fn the_count_of_best_routes_agrees_with_counting_every_walk(model in tile_mazes(5)) {
        let expected = model.best_from(&model.walker()).map(|(par, moves)| {
            let mut walks = HashMap::from([((model.walker(), 0), 1)]);
            for _ in 0..moves {
                for ((walker, cost), count) in std::mem::take(&mut walks) {
                    for (next, more) in Direction::ALL.iter().filter_map(|&it| model.step(&walker, it)) {
                        *walks.entry((next, cost + more)).or_default() += count;
                    }
                }
            }
            walks.retain(|(walker, cost), _| *cost == par && model.is_finish(walker));
            (par, walks.values().sum::<usize>())
        });
        let figures = Figures::of(&Solver::new(&model.maze()));
        prop_assert_eq!(figures.map(|it| (it.par, it.best_routes)), expected);
    }
}

#[test]
fn the_search_finds_a_puzzle_in_every_world() {
    for (seed, world) in (0..).zip(World::ALL) {
        let maze = puzzle::find(world, Difficulty::new(1).unwrap(), seed).unwrap();
        let (solver, text) = (Solver::new(&maze), format::write(&maze));
        let figures = Figures::of(&solver).unwrap();
        assert_eq!(Some(figures.par), oracle_best(&maze).map(|best| best.0), "{text}");
        assert!(figures.best_routes <= 2, "{text}");
        assert_plans_miss(&figures, &text);
        assert_is_about(world, &solver, &text);
    }
    assert_eq!([0, 8].map(Difficulty::new), [None; 2]);
}

#[test]
fn a_found_route_ranges_over_the_board_and_seldom_retraces_itself() {
    for (seed, world) in (10..).zip(World::ALL) {
        let maze = puzzle::find(world, Difficulty::new(3).unwrap(), seed).unwrap();
        let text = format::write(&maze);
        let states = maze.follow(&Solver::new(&maze).route().unwrap()).unwrap();
        let mut cells = vec![states[0].cell()];
        cells.extend(states.windows(2).flat_map(|pair| pair[0].cell().line_to(pair[1].cell())));

        let rows: HashSet<_> = cells.iter().map(|cell| cell.row).collect();
        let cols: HashSet<_> = cells.iter().map(|cell| cell.col).collect();
        assert!(rows.len() >= 4 && cols.len() >= 7, "{text}");
        let steps: HashSet<_> =
            cells.windows(2).map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1]))).collect();
        assert!(6 * steps.len() >= 5 * (cells.len() - 1), "{text}");
    }
}

#[test]
fn a_seed_keeps_its_puzzle() {
    let maze = puzzle::find(World::Digging, Difficulty::new(1).unwrap(), 3).unwrap();
    assert_eq!(
        format::write(&maze),
        "format: tiles\ndigs: 1\n..#.#>.\n@##.##.\n.##.##.\n.......\n..%%%..\n"
    );
}

#[test]
fn every_level_file_is_listed_and_has_its_words() {
    let chapters = fs::read_dir("assets/levels").unwrap();
    let files = chapters.flat_map(|chapter| fs::read_dir(chapter.unwrap().path()).unwrap());
    assert_eq!(files.count(), levels_with_retired().count());

    let words = levels_with_retired().flat_map(|level| [level.title(), level.idea()]);
    for phrase in words.chain(chapters_with_retired().map(Chapter::title)) {
        let said = Language::English.say(&phrase);
        assert!(!said.starts_with("level-") && !said.starts_with("chapter-"), "{said}");
        assert!(said.chars().count() <= 80, "{said}");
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
    let failures = levels_with_retired()
        .filter_map(|it| Some((it.name(), Solver::new(&level(it.name())).route().err()?)));
    assert_eq!(
        failures.collect::<Vec<_>>(),
        [
            ("out-of-reach", Obstacle::CutOff),
            ("locked-in", Obstacle::CutOff),
            ("parity", Obstacle::WrongParity { needed: 8, left: 11 }),
            ("black-ice", Obstacle::NoRoute),
            ("walled-in", Obstacle::CutOff),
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
