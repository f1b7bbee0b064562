//! `check --trace`, on the solutions in `traced`. Each finds its way in a different style, and
//! none uses the names that a tracer might look for.

use std::collections::VecDeque;

use serde_json::{Value, json};

use crate::fixture::Fixture;

type Cell = (usize, usize);

/// It has loops, a dead end and a shut-off cell. The exit is the farthest from the start.
const WALLS: [&str; 5] = ["@...#.#", ".#.#.#.", "......#", "#.##..#", "..#.#.>"];
const LEVER: [&str; 5] = ["..#...!", ".@..#..", ".##...#", "...#...", ">#....."];
const THICK_WALL: [&str; 4] = ["@..#.", ".#.#.", "..##.", ".#.#>"];
const ICE: [&str; 4] = ["..#.@", ".....", "#..#.", ".>#.."];
const COSTS: [&str; 4] = ["5193", "2807", "9146", "3725"];

/// The order in which a right solution reaches cells. The letters are the order of its moves.
#[derive(Clone, Copy)]
enum Order {
    BreadthFirst(&'static str),
    FromTheExit(&'static str),
    /// With a stack, or by recursion. Both visit a cell again if they find a shorter way to it.
    Stack(&'static str),
    Recursion(&'static str),
    TwoLegs(&'static str),
    OneDig(&'static str),
    Slides(&'static str),
    /// Every cell, each beside an earlier one. Ties make the exact order the solution's own.
    Any,
}
use Order::*;

/// The file without its extension, the problem, the order, and the kind of its frontier.
type Style = (&'static str, &'static str, Order, &'static str);

const IN_EVERY_LANGUAGE: [Style; 9] = [
    ("flags", "1844", BreadthFirst("dlru"), "queue"),
    ("in_place", "1844", BreadthFirst("rdlu"), "queue"),
    ("levels", "1844", BreadthFirst("udlr"), "queue"),
    ("from_the_exit", "1844", FromTheExit("uldr"), "queue"),
    ("recursive", "1844", Recursion("rdlu"), "call-stack"),
    ("two_legs", "159993", TwoLegs("rldu"), "queue"),
    ("padded", "2178", BreadthFirst("urdl"), "queue"),
    ("heap", "4485", Any, "priority-queue"),
    ("one_dig", "2206", OneDig("dlru"), "queue"),
];

#[test]
fn python_is_traced_in_every_style() {
    let own = [
        ("objects", "1844", BreadthFirst("lrud"), "queue"),
        ("slides", "169199", Slides("dlru"), "queue"),
        ("sweeps", "1844", Any, "none"),
    ];
    IN_EVERY_LANGUAGE.iter().chain(&own).for_each(|style| assert_traced(style, "py"));
}

#[test]
fn javascript_is_traced_in_every_style() {
    let own = [
        ("linked", "1844", BreadthFirst("lrud"), "queue"),
        ("numbered", "1844", BreadthFirst("dlru"), "queue"),
    ];
    IN_EVERY_LANGUAGE.iter().chain(&own).for_each(|style| assert_traced(style, "js"));
}

#[test]
fn java_is_traced_in_every_style() {
    let own = [("stack", "1844", Stack("dlru"), "stack")];
    IN_EVERY_LANGUAGE.iter().chain(&own).for_each(|style| assert_traced(style, "java"));
}

fn assert_traced(&(name, problem, order, kind): &Style, language: &str) {
    let file = format!("{name}.{language}");
    let Some(report) = trace(&file, problem, &[]) else { return };
    assert_eq!((&report["verdict"], &report["cut"]), (&json!("passed"), &json!(false)), "{file}");
    assert_eq!(report["fault"], Value::Null, "{file}");
    assert_eq!(report["frontier_kind"].as_str().unwrap_or("none"), kind, "{file}");
    assert!(report["grid"].is_string(), "{file}");

    let reached: Vec<Cell> = serde_json::from_value(report["reached"].clone()).unwrap();
    let mut reached: Vec<Cell> = reached.iter().map(|(row, col)| (row - 1, col - 1)).collect();
    let board = Board(rows_for(problem));
    let mut expected = board.order_of(order);
    if let Any = order {
        let is_beside = |a: &Cell, b: &Cell| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1;
        let follows = |at: usize| reached[..at].iter().any(|it| is_beside(it, &reached[at]));
        assert!((1..reached.len()).all(follows), "{file}: {reached:?}");
        reached.sort();
        expected.sort();
    }
    assert_eq!(reached, expected, "{file}");
}

#[test]
fn the_lines_are_those_that_ran() {
    let python = "def solution(maps):\n    total = 0\n    for row in maps:\n        total += one()\n    \
                  return total\ndef one():\n    return 1\nprint(solution([[1], [1], [1]]))\n";
    let javascript = "function solution(maps) {\nlet total = 0;\nfor (let i = 0; i < 2; i++)\n\
                      total += one();\nreturn total; }\nfunction one() {\nreturn 1; }\none();";
    let java = "class Solution { int solution(int[][] maps) {\nint total = 0;\n\
                for (int i = 0; i < 2; i++)\ntotal += one();\nreturn total; }\nint one() {\nreturn 1; } }";
    for (file, text) in [("a.py", python), ("a.js", javascript), ("a.java", java)] {
        let Some(fixture) = Fixture::new(file, text) else { continue };
        fixture.add("maze", "[[1],[1]]");
        let report = fixture.json_report_with(&["--problem", "1844", "--on", "maze", "--trace"]);
        assert_eq!(report["lines"], json!([2, 3, 4, 7, 3, 4, 7, 3, 5]), "{file}");
        assert_eq!((&report["verdict"], &report["reached"]), (&json!("passed"), &json!([])));
    }
}

#[test]
fn a_wrong_solution_is_shown_where_it_first_goes_wrong() {
    let shared_rows = "marks both (1, 1) and (2, 1) at once, because their rows are the same list.";
    let copy = "const copy = maps.map((row) => [...row]);";
    let one_copy = "const copy = (globalThis.kept ??= maps.map((row) => [...row]));";
    let mistakes: [(_, _, &[_], _, _); 13] = [
        ("flags.py", "1844", &WALLS, ("* m for _ in range(n)]", "* m] * n"), shared_rows),
        (
            "flags.js",
            "1844",
            &WALLS,
            ("() => Array(m).fill(false))", "() => 0).fill([])"),
            shared_rows,
        ),
        (
            "flags.py",
            "1844",
            &THICK_WALL,
            (" and maps[a][b]", ""),
            "Line 15 marks (2, 2), which is a wall.",
        ),
        (
            "in_place.py",
            "1844",
            &["@.#.", ".#..", "...>"],
            ("0 <= x + dx < width", "-width <= x + dx < width"),
            "Line 8 reaches (1, 4), though no move leads there from a cell reached before.",
        ),
        (
            "flags.py",
            "1844",
            &WALLS,
            ("return cells", "return cells - 1"),
            "The search gets as far as the exit (5, 7), but the answer is 10 where it should be 11.",
        ),
        (
            "flags.java",
            "1844",
            &WALLS,
            ("here[2] + 1", "here[2] + (a == 2 && b == 2 ? 3 : 1)"),
            "Line 19 reaches (3, 3) with the distance 7, but it should be 5.",
        ),
        (
            "in_place.js",
            "1844",
            &WALLS,
            ("board[y][x] + 1", "head + 2"),
            "Line 9 marks (3, 1) as 4, but it should be 3.",
        ),
        (
            "flags.js",
            "1844",
            &WALLS,
            ("b >= m ", "b >= n "),
            "The search ends without ever reaching (4, 6), which is on the best route.",
        ),
        (
            "two_legs.js",
            "159993",
            &LEVER,
            (copy, one_copy),
            "After the lever, the search never comes back to (1, 6), which is on the best route to the exit.",
        ),
        (
            "heap.py",
            "4485",
            &COSTS,
            ("= total + toll[a][b]", "= total + max(toll[a][b], 1)"),
            "Line 17 marks (2, 3) as 15, but it should be 14.",
        ),
        (
            "recursive.py",
            "1844",
            &["@..", "...", ".##", "..>"],
            ("cells >= best[r][c]", "best[r][c] < 99"),
            "Line 8 marks (2, 2) as 5, but it should be 3.",
        ),
        (
            "one_dig.py",
            "2206",
            &["@.", "#>"],
            ("= cells[r][c][dug] + 1", "= cells[r][c][after] + 1"),
            "Line 18 marks (2, 1) as 1, but it should be 2.",
        ),
        (
            "in_place.py",
            "1844",
            &["@.>"],
            ("0 <= x + dx < width", "-width <= x + dx < width"),
            "Line 8 marks (1, 3) as 2, but it should be 3.",
        ),
    ];
    for (file, problem, rows, edit, sentence) in mistakes {
        let Some(report) = trace_on(file, problem, rows, &[edit]) else { continue };
        assert_eq!(report["verdict"], "wrong", "{file}: {edit:?}");
        let said = report["fault"]["text"].as_str().unwrap_or_default();
        assert!(said.ends_with(sentence), "{file}: {edit:?}: {said}");
    }
}

#[test]
fn a_right_search_is_not_blamed_where_its_numbers_could_be_read_another_way() {
    let layers = ("one_dig.py", "2206", ("print(main())", "print(main() + 1)"));
    let probes = ("recursive.py", "1844", ("return -1 if", "return 0 if"));
    for ((file, problem, edit), rows) in [
        (layers, &["@.", "..", "#>"][..]),
        (layers, &["@##", "..>"]),
        (probes, &["@...", "####", ".#..", "...>"]),
        (probes, &["@.#.", ".#..", ".#..", "..#>"]),
    ] {
        let Some(report) = trace_on(file, problem, rows, &[edit]) else { return };
        let said = report["fault"]["text"].as_str().unwrap();
        assert!(said.contains("but the answer is"), "{rows:?}: {said}");
    }
}

#[test]
fn a_wrong_answer_that_no_mistake_explains_has_the_fault_in_its_hint() {
    let edit = ("board[y][x] + 1", "board[y][x] + 1 + (x + dx == 2)");
    let Some(fixture) = edited("in_place.py", &[edit]) else { return };
    let report = fixture.json_report();
    let hint = report["hint"].as_str().unwrap();
    assert!(hint.contains("Line 8 marks (1, 3) as 4, but it should be 3."), "{hint}");
    assert!(report.get("lines").is_none());
}

#[test]
fn an_endless_run_is_cut_and_can_still_be_watched() {
    let edits = [("      seen[a][b] = true;\n", ""), ("r === n - 1", "r === n")];
    let Some(report) = trace("flags.js", "1844", &edits) else { return };
    assert_eq!(report["cut"], true);
    assert!(report["lines"].as_array().unwrap().len() <= maze_escape::watch::MAX_STEPS);
    assert_eq!(report["reached"][1], json!([2, 1]));
    assert!(
        report["fault"]["text"].as_str().unwrap().contains("a second time"),
        "{}",
        report["fault"]
    );
}

#[test]
fn a_crash_is_recorded_up_to_its_line() {
    let Some(report) = trace("flags.py", "1844", &[("a < n", "a <= n")]) else { return };
    assert_eq!(report["verdict"], "crashed");
    assert_eq!(report["lines"].as_array().unwrap().last(), Some(&json!(14)));
    assert_eq!(report["fault"]["text"], "Line 14 ends in an error while the search is at (5, 2).");
}

#[test]
fn without_json_it_numbers_the_cells_and_without_a_maze_it_takes_the_example() {
    let Some(fixture) = edited("in_place.py", &[]) else { return };
    fixture.add("maze", "[[1,1,1],[1,0,1]]");
    let output = fixture.run(&["in_place.py", "--problem", "1844", "--on", "maze", "--trace"]);
    let text = String::from_utf8(output.stdout).unwrap();
    let found = "Frontier: pending (queue)\nGrid: board\nCells are written as (x, y) from 0.";
    assert!(text.contains(found) && text.ends_with("    1 2 4\n    3 # 5\n"), "{text}");

    let report = fixture.json_report_with(&["--trace"]);
    assert_eq!(report["traced_input"][0][0], json!([1, 0, 1, 1, 1]));
}

#[test]
fn what_cannot_be_traced_is_checked_and_says_so() {
    let large = format!("{:?}", [[1; 33]; 32]);
    for (file, maze, note) in [
        ("shortest.cpp", "[[1,1]]", "C++ is checked but not traced"),
        ("shortest.py", large.as_str(), "The limit is 1024 cells"),
    ] {
        let Some(fixture) = Fixture::edited(file, &[]) else { continue };
        fixture.add("maze", maze);
        let output = fixture.run(&[file, "--on", "maze", "--trace", "--json"]);
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(output.status.success() && report.get("lines").is_none(), "{report}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(note), "{output:?}");
    }
}

fn edited(file: &str, edits: &[(&str, &str)]) -> Option<Fixture> {
    let path = format!("{}/tests/check/traced/{file}", env!("CARGO_MANIFEST_DIR"));
    let mut text = std::fs::read_to_string(path).unwrap();
    for (old, new) in edits {
        assert_eq!(text.matches(old).count(), 1, "{old} in {file}");
        text = text.replace(old, new);
    }
    Fixture::new(file, &text)
}

fn trace(file: &str, problem: &str, edits: &[(&str, &str)]) -> Option<Value> {
    trace_on(file, problem, rows_for(problem), edits)
}

fn trace_on(file: &str, problem: &str, rows: &[&str], edits: &[(&str, &str)]) -> Option<Value> {
    let fixture = edited(file, edits)?;
    fixture.add("maze", &rows.join("\n"));
    let format = if problem == "4485" { "costs" } else { "tiles" };
    let options = ["--trace", "--problem", problem, "--on", "maze", "--format", format];
    Some(fixture.json_report_with(&options))
}

fn rows_for(problem: &str) -> &'static [&'static str] {
    match problem {
        "159993" => &LEVER,
        "2206" => &THICK_WALL,
        "169199" => &ICE,
        "4485" => &COSTS,
        _ => &WALLS,
    }
}

/// The searches again, written here so that they share nothing with the program.
struct Board(&'static [&'static str]);

/// A cell, and how many walls were dug on the way to it.
type State = (Cell, usize);

impl Board {
    fn find(&self, symbol: char) -> Option<Cell> {
        self.0.iter().enumerate().find_map(|(row, text)| Some((row, text.find(symbol)?)))
    }

    /// The cell beside, and whether it is a wall.
    fn beside(&self, (row, col): Cell, way: char) -> Option<(Cell, bool)> {
        let (down, across) = [(1, 0), (0, -1), (0, 1), (-1, 0)]["dlru".find(way)?];
        let (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(across)?);
        Some(((row, col), self.0.get(row)?.chars().nth(col)? == '#'))
    }

    fn step(&self, cell: Cell, way: char) -> Option<Cell> {
        self.beside(cell, way).filter(|&(_, is_wall)| !is_wall).map(|(cell, _)| cell)
    }

    fn order_of(&self, order: Order) -> Vec<Cell> {
        let (start, exit) = (self.find('@').unwrap_or((0, 0)), self.find('>'));
        let walk = |(cell, _), way| Some((self.step(cell, way)?, 0));
        let cells = match order {
            Any => breadth_first(start, None, "dlru", walk),
            BreadthFirst(ways) => breadth_first(start, exit, ways, walk),
            FromTheExit(ways) => breadth_first(exit.unwrap(), None, ways, walk),
            TwoLegs(ways) => {
                let lever = self.find('!');
                let second = breadth_first(lever.unwrap(), exit, ways, walk);
                [breadth_first(start, lever, ways, walk), second].concat()
            }
            OneDig(ways) => breadth_first(start, exit, ways, |(cell, dug), way| {
                let (cell, is_wall) = self.beside(cell, way)?;
                Some((cell, dug + usize::from(is_wall))).filter(|&(_, dug)| dug < 2)
            }),
            Slides(ways) => breadth_first(start, exit, ways, |(cell, _), way| {
                Some((std::iter::successors(Some(cell), |&it| self.step(it, way)).last()?, 0))
            }),
            Stack(ways) => self.depth_first(start, ways, false),
            Recursion(ways) => self.depth_first(start, ways, true),
        };
        let is_first = |&(at, cell): &(usize, &Cell)| !cells[..at].contains(cell);
        cells.iter().enumerate().filter(is_first).map(|(_, &cell)| cell).collect()
    }

    /// A stack reaches a cell when it pushes it, and a recursion when it enters it.
    fn depth_first(&self, start: Cell, ways: &str, is_recursion: bool) -> Vec<Cell> {
        let (mut reached, mut stack) = (vec![(start, 0)], vec![(start, 0)]);
        let is_better = |reached: &[State], (cell, moves): State| {
            reached.iter().all(|&(known, least)| known != cell || least > moves)
        };
        while let Some((cell, moves)) = stack.pop() {
            let next = ways.chars().filter_map(|way| Some((self.step(cell, way)?, moves + 1)));
            let mut next: Vec<State> = next.filter(|&it| is_better(&reached, it)).collect();
            if is_recursion {
                reached.push((cell, moves));
                next.reverse();
            } else {
                reached.extend(&next);
            }
            stack.extend(next);
        }
        reached.into_iter().map(|(cell, _)| cell).collect()
    }
}

/// The cells as they are queued, until `goal` is taken.
fn breadth_first(
    source: Cell,
    goal: Option<Cell>,
    ways: &str,
    step: impl Fn(State, char) -> Option<State>,
) -> Vec<Cell> {
    let (mut queued, mut queue) = (vec![(source, 0)], VecDeque::from([(source, 0)]));
    while let Some(state) = queue.pop_front().filter(|&(cell, _)| Some(cell) != goal) {
        for next in ways.chars().filter_map(|way| step(state, way)) {
            if !queued.contains(&next) {
                queued.push(next);
                queue.push_back(next);
            }
        }
    }
    queued.into_iter().map(|(cell, _)| cell).collect()
}
