//! The classroom's searches, and the cursor over their records.

use std::collections::VecDeque;

use maze_escape::format::parse;
use maze_escape::maze::{Cell, Maze};
use maze_escape::solve::textbook::breadth_first_search;
use maze_escape::text::Language;
use maze_escape::trace::{
    self, Algorithm, AnswerValue, Cursor, MAX_STEPS, Mistake, Order, Plan, Trace,
};
use proptest::prelude::*;

use crate::mazes::{letters, seeded};

fn open_grid(side: usize) -> String {
    format!("start: 1,1\nexit: {side},{side}\n{}", format!("{}\n", "O".repeat(side)).repeat(side))
}

pub fn record(maze: &str, plan: &str) -> Trace {
    Trace::record(&parse(maze).unwrap(), plan.parse().unwrap()).unwrap()
}

fn answer(maze: &str, plan: &str) -> String {
    record(maze, plan).answer().unwrap().to_string()
}

/// Everything that the classroom could show at the cursor.
pub fn shown(cursor: &Cursor) -> impl PartialEq + std::fmt::Debug + use<> {
    let size = cursor.trace().maze().size();
    let cells: Vec<_> =
        (0..4).flat_map(|layer| size.cells().map(move |cell| cursor.cell(layer, cell))).collect();
    let frontier =
        (cursor.frontier_len(), cursor.frontier_entries(usize::MAX), cursor.path(usize::MAX));
    (cells, frontier, cursor.counters(), cursor.current(), cursor.part(), cursor.sentence())
}

pub fn plans() -> impl Strategy<Value = Plan> {
    let mistakes = prop::sample::subsequence(&Mistake::ALL[..], 0..4);
    (prop::sample::select(&Algorithm::ALL[..]), mistakes, orders()).prop_map(
        |(algorithm, mistakes, order)| Plan {
            mistakes: mistakes.into_iter().collect(),
            order,
            ..Plan::new(algorithm)
        },
    )
}

pub fn orders() -> impl Strategy<Value = Option<Order>> {
    prop::option::of(
        (0..24).prop_map(|turns| (0..turns).fold(Order::USUAL, |order, _| order.next())),
    )
}

#[test]
fn the_work_on_open_grids_is_as_counted_by_hand() {
    let work = |side, plan| {
        let counters = record(&open_grid(side), plan).counters();
        (counters.expanded, counters.enqueued)
    };
    assert_eq!(work(10, "bfs"), (99, 100));
    // One entry for each shortest route to each cell: C(20, 10) - 1, of which C(18, 9) are the goal's.
    assert_eq!(work(10, "bfs ties"), (136_135, 184_755));
    assert_eq!(work(10, "bfs late-mark"), (136_135, 184_755));
    assert_eq!([work(8, "dfs-relax").1, work(8, "dfs-relax ties").1], [841, 45_076]);
}

#[test]
fn each_mistake_gives_its_own_wrong_answer() {
    for (maze, right, mistake, wrong) in [
        ("EOSOL", "6", "bfs shared-visited", "-1"),
        ("SEL", "3", "bfs solid-exit", "-1"),
        ("SEOL", "5", "astar early-exit", "1"),
        ("SOOLXE", "-1", "bfs unchecked-leg", "2"),
        ("SXLOOE", "-1", "dfs-relax unchecked-leg", "2"),
        ("SO\nOE", "2", "bfs shared-rows", "-1"),
        ("format: tiles\ndigs: 1\n@#..#>\n.#.##.\n...###", "9", "bfs one-layer", "-1"),
        ("format: keys\na.@A>", "6", "dfs-recursive one-layer", "-1"),
        ("format: tiles\nexit: 1,1\nexit: 1,6\n9@....", "4", "dijkstra stop-on-push", "9"),
        ("[[1,1,1]]", "3", "bfs count-moves", "2"),
        ("2 2 1 1 2 2 4", "drlr", "backtrack wrong-order", "dudr"),
    ] {
        let algorithm = mistake.split(' ').next().unwrap();
        assert_eq!([answer(maze, algorithm), answer(maze, mistake)], [right, wrong], "{mistake}");
        let trace = record(maze, mistake);
        assert!(trace.pseudocode().iter().any(|line| line.is_mistake), "{mistake}");
        assert!(trace.first_difference(&record(maze, algorithm)).is_some(), "{mistake}");
    }
}

#[test]
fn recursive_dfs_snakes_through_an_open_grid_and_backs_out_of_a_dead_end() {
    assert_eq!(answer(&open_grid(3), "dfs-recursive"), "8");
    let mut cursor = Cursor::new(record("OOSOE", "dfs-recursive"));
    let calls: Vec<_> = (1..=7)
        .map(|step| {
            cursor.seek(step);
            (cursor.current().unwrap().col, cursor.frontier_len())
        })
        .collect();
    assert_eq!(calls, [(2, 1), (1, 2), (0, 3), (1, 2), (2, 1), (3, 2), (4, 3)]);
}

#[test]
fn only_the_plain_recursion_is_called_recursive_dfs_and_it_promises_nothing() {
    let [plain, relaxing] = [Algorithm::DfsRecursive, Algorithm::DfsRelax].map(Plan::new);
    assert_eq!(plain.name(Language::Korean), "재귀 DFS");
    assert!(!relaxing.name(Language::Korean).contains("재귀"));
    assert!(Language::English.say(&plain.promise()).starts_with("Does not promise"));
    assert!(Language::English.say(&relaxing.promise()).starts_with("Unlike plain DFS"));
}

#[test]
fn dfs_counts_no_cell_as_entered_again_and_tells_its_needless_entries() {
    let mut cursor = Cursor::new(record("SOOX\nOOOX\nOOOX\nXXXE", "dfs"));
    let mut has_stale = false;
    for step in 0..=cursor.trace().steps() {
        cursor.seek(step);
        let cells = cursor.trace().maze().size().cells();
        assert!(cells.filter_map(|cell| cursor.cell(0, cell)).all(|state| state.entered == 1));
        has_stale |= cursor.frontier_entries(99).iter().any(|entry| entry.is_stale);
    }
    assert!(has_stale);
}

#[test]
fn missing_checks_cost_work_but_not_the_answer() {
    for (maze, mistake) in
        [("4 4 1 1 4 4 11", "backtrack no-parity"), ("5 5 5 1 1 5 8", "backtrack no-pruning")]
    {
        let (right, slow) = (record(maze, "backtrack"), record(maze, mistake));
        assert_eq!(right.answer(), slow.answer());
        assert!(right.counters().enqueued <= 9 && slow.counters().enqueued > 500, "{mistake}");
    }
}

#[test]
fn backtracking_says_the_inequality_in_numbers() {
    let mut cursor = Cursor::new(record("1 3 1 2 1 3 1", "backtrack"));
    let said: Vec<_> = (1..=6)
        .map(|step| {
            cursor.seek(step);
            Language::English.say(&cursor.sentence())
        })
        .collect();
    assert!(said[0].contains("1 <= k = 1") && said[1].contains("1 - 1 = 0 is even"), "{said:?}");
    assert_eq!(
        said[3..5],
        ["d (down) is off the grid.", "l (left) is pruned: distance 2 > 0 left."]
    );
}

#[test]
fn a_wave_of_bfs_is_one_distance_and_events_are_the_lever_and_the_exit() {
    let mut cursor = Cursor::new(record(&open_grid(5), "bfs"));
    for distance in 0..5 {
        cursor.seek(cursor.trace().next_wave(cursor.position()));
        let ranks: Vec<_> = cursor.frontier_entries(9).iter().map(|entry| entry.rank).collect();
        assert_eq!(ranks, vec![distance; distance as usize + 1]);
    }
    let mut cursor = Cursor::new(record("OSOLOE", "bfs"));
    for (event, col) in [(0, 3), (1, 5)] {
        cursor.seek(cursor.trace().milestones()[event]);
        assert_eq!((cursor.layer(), cursor.current()), (event, Some(Cell::new(0, col))));
    }
}

#[test]
fn a_search_that_explodes_is_capped_and_a_step_is_small() {
    let exploding = record(&open_grid(100), "bfs ties");
    assert_eq!((exploding.answer(), exploding.steps()), (None, MAX_STEPS));
    let million = record(&open_grid(1000), "bfs");
    let cursor_bytes = 4 * million.maze().size().area();
    assert!(million.bytes() + cursor_bytes <= 32 * million.steps());
}

#[test]
fn the_chart_counts_the_same_work() {
    let chart = trace::growth(&parse("SE").unwrap(), "bfs ties".parse().unwrap());
    let work: Vec<_> = chart.iter().map(|work| work.enqueued).collect();
    assert_eq!(work, [5, 19, 69, 251, 923, 3431, 12_869, 48_619, 184_755]);
}

fn has_route_to_finish(maze: &Maze, trace: &Trace) -> bool {
    trace.route().last().is_some_and(|&end| maze.is_finish(end))
        && trace.answer() == Some(&AnswerValue::Number(trace.route().len() as i64 - 1))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_algorithm_keeps_its_promise(letters in letters(6, 3, 2), order in orders()) {
        let maze = letters.maze(None);
        let fewest = breadth_first_search(&maze, maze.start_state());
        prop_assert_eq!(fewest, letters.fewest_moves(&letters.start()));
        for algorithm in Algorithm::ALL.into_iter().filter(|algorithm| algorithm.runs_on(&maze)) {
            let trace = Trace::record(&maze, Plan { order, ..Plan::new(algorithm) })?;
            let gave_up = trace.answer() == Some(&AnswerValue::Number(-1));
            prop_assert!(gave_up || has_route_to_finish(&maze, &trace), "{algorithm:?}");
            prop_assert!(gave_up == fewest.is_none() || algorithm == Algorithm::WallFollower, "{algorithm:?}");
            if algorithm.promises_shortest() {
                prop_assert_eq!(trace.route().len().checked_sub(1), fewest, "{:?}", algorithm);
            }
        }
    }

    #[test]
    fn backtracking_finds_the_first_of_all_walks(letters in letters(4, 1, 2), k in 0..8_u64) {
        let first = AnswerValue::Text(letters.first_walk(&letters.start(), k).unwrap_or("impossible".into()));
        for plan in ["backtrack", "backtrack no-parity no-pruning"] {
            let trace = Trace::record(&letters.maze(Some(k)), plan.parse()?)?;
            prop_assert_eq!(trace.answer(), Some(&first));
        }
    }

    #[test]
    fn seeking_to_any_step_equals_playing_to_it(
        letters in letters(4, 2, 1),
        k in 0..6_u64,
        plan in plans(),
        jumps in prop::collection::vec(any::<prop::sample::Index>(), 12),
    ) {
        let mut player = Cursor::new(Trace::record(&letters.maze(Some(k)), plan)?);
        let mut seeker = player.clone();
        let played: Vec<_> = (0..=player.trace().steps().min(400)).map(|step| { player.seek(step); shown(&player) }).collect();
        for step in jumps.iter().map(|jump| jump.index(played.len())) {
            seeker.seek(step);
            prop_assert_eq!(&shown(&seeker), &played[step]);
            prop_assert_eq!(seeker.frontier_entries(usize::MAX).len(), seeker.frontier_len());
            for language in [Language::English, Language::Korean] {
                let code = seeker.trace().pseudocode().into_iter().map(|line| line.text);
                for said in code.chain([seeker.sentence()]).map(|phrase| language.say(&phrase)) {
                    prop_assert!(!["$", "say-", "code-"].iter().any(|gap| said.contains(gap)), "{said}");
                }
            }
        }
        seeker.seek(usize::MAX);
        prop_assert_eq!(seeker.counters(), seeker.trace().counters());
    }

    #[test]
    fn the_queue_shown_is_the_one_that_a_plain_bfs_holds(letters in letters(6, 0, 1)) {
        let mut cursor = Cursor::new(Trace::record(&letters.maze(None), Plan::new(Algorithm::Bfs))?);
        let mut queue = VecDeque::from([letters.start()]);
        let mut seen = vec![letters.start()];
        while let Some((_, taken_at)) = cursor.trace().next_taken(cursor.position()) {
            cursor.seek(taken_at - 1);
            let cells = cursor.frontier_entries(99).into_iter().map(|entry| (entry.cell.row as usize, entry.cell.col as usize));
            prop_assert!(cells.eq(queue.iter().map(|place| (place.0, place.1))));
            let place = queue.pop_front().unwrap();
            for next in "udlr".chars().filter_map(|letter| letters.step(&place, letter)) {
                if !seen.contains(&next) {
                    seen.push(next.clone());
                    queue.push_back(next);
                }
            }
            cursor.seek(taken_at);
        }
    }
}
