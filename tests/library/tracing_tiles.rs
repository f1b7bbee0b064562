//! The classroom's searches on costs, ice, digs and switches, against the model in `tile_mazes`.

use std::collections::{HashSet, VecDeque};

use maze_escape::maze::{Cell, Direction};
use maze_escape::text::Language::{English, Korean};
use maze_escape::trace::{
    Algorithm, AnswerValue, CellStatus, CodePart, Cursor, Heuristic, Mistake, Plan, Trace, Weight,
};
use proptest::prelude::*;

use crate::mazes::seeded;
use crate::tile_mazes::{TileMaze, tile_mazes};
use crate::tracing::{orders, plans, record, shown};

fn at(maze: &str, plan: &str, step: usize) -> Cursor {
    let mut cursor = Cursor::new(record(&format!("format: tiles\n{maze}"), plan));
    cursor.seek(step);
    cursor
}

fn best(tiles: &TileMaze) -> i64 {
    tiles.best_from(&tiles.walker()).map_or(-1, |(cost, _)| cost as i64)
}

fn any_plan() -> impl Strategy<Value = Plan> {
    let heuristic = prop::option::of(prop::sample::select(&Heuristic::ALL[..]));
    let weight = prop::sample::select(&[0.0, 0.5, 1.0, 1.0, 3.0][..]);
    (plans(), heuristic, weight).prop_map(|(plan, heuristic, weight)| Plan {
        heuristic,
        weight: Weight::new(weight).unwrap(),
        ..plan
    })
}

#[test]
fn dijkstra_says_each_relaxation_as_a_sum() {
    let said = |step| English.say(&at("@2.\n.2.\n.9>", "dijkstra", step).sentence());
    assert_eq!(said(7), "1 + 2 = 3 < ∞, so (2, 2) joins the queue at 3.");
    assert_eq!(said(9), "2 + 2 = 4 is not less than 3, so (2, 2) keeps its distance.");
}

#[test]
fn astar_shows_g_h_and_f_on_a_cell_and_in_its_queue() {
    let cursor = at("@3.\n..>", "astar heuristic=euclidean weight=1.5", 4);
    let entries = cursor.frontier_entries(9);
    let figures = entries.iter().map(|entry| {
        let scores = entry.scores.unwrap();
        assert_eq!(cursor.cell(0, entry.cell).unwrap().scores, Some(scores));
        format!("{} + {} = {}", scores.g, scores.h, scores.f)
    });
    assert_eq!(figures.collect::<Vec<_>>(), ["1 + 3 = 4", "3 + 2.11 = 5.11"]);
}

#[test]
fn marking_on_push_misleads_astar_which_otherwise_leaves_a_stale_entry() {
    // (3, 2) is offered 5 from its right before it is offered 4 from its left.
    let maze = "@..#>\n.#.#.\n2..#.\n#.##.\n#....";
    let answer = |plan| at(maze, plan, 0).trace().answer().unwrap().to_string();
    assert_eq!([answer("astar"), answer("astar mark-on-push")], ["13", "14"]);
    let steps = at(maze, "astar", 0).trace().steps();
    let entries = (0..steps).flat_map(|step| at(maze, "astar", step).frontier_entries(9));
    let stale: HashSet<_> = entries.filter(|it| it.is_stale).map(|it| it.cell).collect();
    assert_eq!(stale, HashSet::from([Cell::new(2, 1)]));
}

#[test]
fn layers_are_named_in_words_as_they_are_reached() {
    let names = |step| -> Vec<_> {
        let cursor = at("digs: 1\n@a&#>", "bfs", step);
        cursor
            .layers_reached()
            .map(|it| English.say(&cursor.trace().layer_name(it).unwrap()))
            .collect()
    };
    assert_eq!(names(1), ["No key · No wall dug · Gates as at first"]);
    assert!(names(usize::MAX).contains(&"Key a · 1 wall dug · Gates swapped".to_owned()));
}

#[test]
fn a_step_with_costs_is_small() {
    let rows = (0..300).map(|row| (0..300).map(|col| b".259"[(row * col + row) % 4]).collect());
    let tiles = TileMaze { rows: rows.collect(), start: (0, 0), exits: vec![(299, 299)], digs: 0 };
    for algorithm in [Algorithm::Dijkstra, Algorithm::AStar] {
        let trace = Trace::record(&tiles.maze(), Plan::new(algorithm)).unwrap();
        assert!(trace.bytes() + 4 * 300 * 300 <= 32 * trace.steps(), "{algorithm:?}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_search_keeps_its_promise_on_every_tile_or_is_refused(tiles in tile_mazes(5), order in orders()) {
        use Algorithm::*;
        let has = |symbols: &[u8]| tiles.rows.iter().flatten().any(|it| symbols.contains(it));
        let (maze, best) = (tiles.maze(), best(&tiles));
        prop_assert!(Plan::new(Algorithm::usual_for(&maze)).promises_best_on(&maze));
        for algorithm in Algorithm::ALL {
            let plan = Plan { order, ..Plan::new(algorithm) };
            let (runs, promises) = match algorithm {
                Backtrack => (false, false),
                ZeroOneBfs => (!has(b"259"), true),
                Dijkstra | AStar | DfsRelax => (true, true),
                Bfs => (true, !has(b"0259")),
                Dfs | DfsRecursive | Greedy => (true, false),
                _ => (tiles.digs == 0 && !has(b"~&"), algorithm != WallFollower && !has(b"0259")),
            };
            let trace = Trace::record(&maze, plan);
            prop_assert_eq!(trace.is_ok(), runs, "{:?}", algorithm);
            let Ok(trace) = trace else { continue };
            prop_assert_eq!(plan.promises_best_on(&maze), promises, "{:?}", algorithm);
            let Some(&AnswerValue::Number(answer)) = trace.answer() else { panic!("{algorithm:?} was capped") };
            prop_assert_eq!(trace.missed_best(), answer != best);
            prop_assert!(answer == best || !promises, "{algorithm:?}: {answer} for {best}");
            prop_assert!((answer == -1) == (best == -1) || algorithm == WallFollower, "{algorithm:?}");
            if answer != -1 {
                prop_assert!(maze.is_finish(*trace.route().last().unwrap()), "{algorithm:?}");
                prop_assert_eq!(maze.cost_along(trace.route()) as i64, answer);
            }
        }
    }

    #[test]
    fn a_plan_with_any_options_is_right_if_it_says_so(tiles in tile_mazes(4), plan in any_plan()) {
        let maze = tiles.maze();
        prop_assert_eq!(plan.to_string().parse::<Plan>()?.to_string(), plan.to_string());
        let dijkstra = Plan::making(Algorithm::Dijkstra, &[Mistake::MarkOnPush, Mistake::LateMark]);
        let astar = Plan { algorithm: Algorithm::AStar, mistakes: Default::default(), ..plan };
        for plan in [plan, astar, dijkstra] {
            if plan.promises_best_on(&maze) && let Ok(trace) = Trace::record(&maze, plan) {
                prop_assert!(trace.answer().is_none_or(|it| *it == AnswerValue::Number(best(&tiles))), "{plan}");
            }
        }
    }

    #[test]
    fn the_deque_shown_is_the_one_that_a_plain_zero_one_bfs_holds(mut tiles in tile_mazes(5)) {
        tiles.rows.iter_mut().flatten().filter(|it| b"259!".contains(it)).for_each(|it| *it = b'0');
        tiles.exits.push((0, 0));
        let mut cursor = Cursor::new(Trace::record(&tiles.maze(), Plan::new(Algorithm::ZeroOneBfs))?);
        let (mut deque, mut seen) = (VecDeque::from([tiles.walker()]), HashSet::from([tiles.walker()]));
        while let Some((_, taken_at)) = cursor.trace().next_taken(cursor.position()) {
            cursor.seek(taken_at - 1);
            let entries = cursor.frontier_entries(usize::MAX);
            let spots = entries.iter().map(|it| (it.cell.row as usize, it.cell.col as usize));
            prop_assert!(spots.eq(deque.iter().map(|walker| walker.at)));
            prop_assert_eq!(cursor.last_frontier_entries(1).pop(), entries.last().copied());
            let walker = deque.pop_front().unwrap();
            for way in [Direction::Up, Direction::Down, Direction::Left, Direction::Right] {
                match tiles.step(&walker, way).filter(|(next, _)| seen.insert(next.clone())) {
                    Some((next, 0)) => deque.push_front(next),
                    Some((next, _)) => deque.push_back(next),
                    None => {}
                }
            }
            cursor.seek(taken_at);
        }
    }

    #[test]
    fn the_queue_agrees_with_the_board_of_each_layer(tiles in tile_mazes(4)) {
        let maze = tiles.maze();
        let mut cursor = Cursor::new(Trace::record(&maze, Plan::new(Algorithm::Bfs))?);
        for step in 0..cursor.trace().steps().min(60) {
            cursor.seek(step);
            let queued: HashSet<_> = cursor.frontier_entries(usize::MAX).iter().map(|it| (it.layer, it.cell)).collect();
            let slots = cursor.layers_reached().flat_map(|layer| maze.size().cells().map(move |cell| (layer, cell)));
            let status = |(layer, cell)| cursor.cell(layer, cell).map(|state| state.status);
            prop_assert_eq!(queued, slots.filter(|&slot| status(slot) == Some(CellStatus::Waiting)).collect());
            if let Some(cell) = cursor.current() {
                prop_assert_eq!(status((cursor.layer(), cell)), Some(CellStatus::Visited));
            }
        }
        let names: HashSet<_> = cursor.trace().layers_reached().map(|it| cursor.trace().layer_name(it).map(|name| Korean.say(&name))).collect();
        prop_assert_eq!(names.len(), cursor.trace().layers_reached().count());
    }

    #[test]
    fn any_step_on_any_tile_can_be_sought_and_has_its_words(
        tiles in tile_mazes(4),
        mut plan in any_plan(),
        jumps in prop::collection::vec(any::<prop::sample::Index>(), 6),
    ) {
        // With `<=`, free ground keeps a search going until it is capped, which is slow.
        plan.mistakes = plan.mistakes.iter().filter(|&it| it != Mistake::Ties).collect();
        let Ok(trace) = Trace::record(&tiles.maze(), plan) else { return Ok(()) };
        let mut seeker = Cursor::new(trace);
        let (fresh, code) = (seeker.clone(), seeker.trace().pseudocode());
        for step in jumps.iter().map(|jump| jump.index(fresh.trace().steps() + 1)) {
            let mut player = fresh.clone();
            player.seek(step);
            seeker.seek(step);
            prop_assert_eq!(shown(&seeker), shown(&player));
            let part = seeker.part().filter(|&part| part != CodePart::Answer);
            prop_assert!(part.is_none_or(|part| code.iter().any(|line| line.part == part)), "{part:?}");
            for board in seeker.trace().boards(3) {
                prop_assert!(seeker.route_pieces_on(board).len() <= seeker.route_on(board).len().max(1));
            }
            let words = code.iter().map(|line| line.text.clone());
            for phrase in words.chain([seeker.sentence(), plan.promise_on(seeker.trace().maze())]) {
                for said in [English, Korean].map(|language| language.say(&phrase)) {
                    prop_assert!(!["$", "say-", "code-", "promise-", "layer-"].iter().any(|gap| said.contains(gap)), "{said}");
                }
            }
        }
    }
}
