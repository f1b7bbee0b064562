//! The cases of the problems with digs, keys, costs, ice or standard input, and checks on one maze.

use std::collections::HashSet;

use maze_escape::check::{self, Case, CaseKind, CaseResult, PROBLEMS};
use maze_escape::format;
use maze_escape::solve::Solver;
use maze_escape::text::Language;
use serde_json::json;

use crate::check_students::*;

/// The least count over every walk that repeats no place.
fn brute_force(puzzle: &Puzzle, path: &mut Vec<Place>, count: i64, best: &mut i64) {
    let here = path[path.len() - 1];
    if *best >= 0 && count >= *best {
        return;
    }
    if puzzle.is_goal(here) {
        *best = count;
    }
    for (next, cost) in SEARCH.moves.iter().filter_map(|&way| puzzle.step(here, way)) {
        if !path.contains(&next) {
            path.push(next);
            brute_force(puzzle, path, count + cost, best);
            path.pop();
        }
    }
}

/// The limits as the statements give them.
fn is_legal(puzzle: &Puzzle) -> bool {
    let corners = [puzzle.at(0, 0), puzzle.at(puzzle.rows() - 1, puzzle.cols() - 1)];
    let (sides, symbols, is_well_made) = match puzzle.number {
        "2178" => (2..=100, "01", corners == [Some(b'1'); 2]),
        "2206" => (1..=1000, "01", corners == [Some(b'0'); 2]),
        "1261" => (1..=100, "01", corners == [Some(b'0'); 2]),
        "4485" => (2..=125, "0123456789", true),
        "1194" => (1..=50, ".#abcdefABCDEF01", puzzle.count(b'0') == 1 && puzzle.count(b'1') > 0),
        "169199" => (3..=100, ".DRG", puzzle.count(b'R') == 1 && puzzle.count(b'G') == 1),
        other => panic!("add the limits of {other}"),
    };
    is_well_made
        && sides.contains(&puzzle.rows())
        && sides.contains(&puzzle.cols())
        && puzzle.grid.iter().flatten().all(|symbol| symbols.as_bytes().contains(symbol))
}

/// `examples` are the answers that the statement gives.
fn assert_suite_is_right(number: &str, examples: &[i64], edge_cases: usize, largest_side: i32) {
    let cases = check::suite(problem(number));
    let (mut official, mut answers, mut largest) = (Vec::new(), HashSet::new(), 0);
    for (kind, case) in &cases {
        let puzzles = puzzles(case);
        assert!(puzzles.iter().all(is_legal), "{}", case.input_text());
        largest = largest.max(puzzles[0].rows().min(puzzles[0].cols()));
        for language in [Language::English, Language::Korean] {
            assert!(!language.say(&kind.name()).contains("edge-"));
        }
        if puzzles.iter().any(|it| it.rows() * it.cols() > 1000) {
            continue;
        }
        let right = Vec::from_iter(puzzles.iter().map(|puzzle| SEARCH.run(puzzle)));
        let printed = output(number, right.iter().map(|&it| json!(it)).collect());
        assert_eq!(json!(case.expected()), printed, "{}", case.input_text());
        assert_eq!(
            Solver::new(case.maze()).answer().to_string(),
            right[right.len() - 1].to_string()
        );
        for (puzzle, &answer) in
            puzzles.iter().zip(&right).filter(|(it, _)| it.rows() * it.cols() <= 12)
        {
            let ((start, count), mut best) = (puzzle.start(), -1);
            brute_force(puzzle, &mut vec![start], count, &mut best);
            assert_eq!(best, answer, "{puzzle:?}");
        }
        if let CaseKind::Example(_) = kind {
            official.extend(&right);
        }
        answers.extend(right);
    }
    let edges = cases.iter().filter(|(kind, _)| matches!(kind, CaseKind::Edge(_))).count();
    assert_eq!((&official[..], edges, largest), (examples, edge_cases, largest_side));
    assert_eq!(answers.contains(&-1), examples.contains(&-1));
    assert!(answers.len() >= 8, "{answers:?}");
}

#[test]
fn the_cases_of_2178_are_legal_and_right() {
    assert_suite_is_right("2178", &[15, 9, 38, 13], 7, 100);
}

#[test]
fn the_cases_of_2206_are_legal_and_right() {
    assert_suite_is_right("2206", &[15, -1], 12, 1000);
}

#[test]
fn the_cases_of_1194_are_legal_and_right() {
    assert_suite_is_right("1194", &[7, -1, 55, 3, 6, 19, 12, -1], 11, 50);
}

#[test]
fn the_cases_of_4485_are_legal_and_right() {
    assert_suite_is_right("4485", &[20, 19, 36], 9, 125);
}

#[test]
fn the_cases_of_1261_are_legal_and_right() {
    assert_suite_is_right("1261", &[3, 0, 2], 8, 100);
}

#[test]
fn the_cases_of_169199_are_legal_and_right() {
    assert_suite_is_right("169199", &[7, -1], 10, 100);
}

#[test]
fn every_problem_has_a_title_and_an_example_that_its_own_maze_gives_back() {
    for problem in PROBLEMS {
        for language in [Language::English, Language::Korean] {
            assert!(language.say(&problem.title()).contains(&format!(" {}: ", problem.number)));
        }
        let example = problem.example();
        assert!(example.maze().size().area() <= 60 && Solver::new(example.maze()).route().is_ok());
        assert_eq!(Case::on(problem, example.maze()).unwrap().arguments(), example.arguments());
    }
}

fn on(number: &str, rows: &str) -> Result<Case, String> {
    let maze = format::parse(&format!("format: tiles\n{}\n", rows.replace('/', "\n"))).unwrap();
    Case::on(problem(number), &maze).map_err(|reason| Language::English.say(&reason))
}

#[test]
fn a_given_maze_takes_on_the_problems_rules_at_any_size() {
    for (number, rows, input, expected) in [
        ("1844", "@#./..>", "[[1,0,1],[1,1,1]]", "4"),
        ("159993", "@.!.>", r#"["SOLOE"]"#, "4"),
        ("169199", "@.>./...#", r#"["R.G.","...D"]"#, "3"),
        ("2178", "@...>", "1 5\n11111\n", "5"),
        ("2206", "@#.>", "1 4\n0100\n", "4"),
        ("1194", "a@A>#>", "1 6\na0A1#1\n", "4"),
        ("1261", "@##/##>", "3 2\n011\n110\n", "2"),
        ("4485", "@7/3>", "2\n1 7\n3 1\n0\n", "Problem 1: 5"),
    ] {
        let case = on(number, rows).unwrap();
        assert_eq!((&*case.input_text(), &*case.expected().to_string()), (input, expected));
    }
}

#[test]
fn a_maze_that_the_input_cannot_hold_is_refused_with_the_reason() {
    for (number, rows, reason) in [
        ("1844", ".@.>", "top left"),
        ("1844", "@.!>", "no lever"),
        ("1844", "@.5>", "(1, 3)"),
        ("159993", "@..>", "needs a lever"),
        ("150365", "@..>", "(k)"),
        ("169199", "@~.~>", "(1, 3)"),
        ("169199", ">@>", "one exit"),
        ("2178", "@#>", "way out"),
        ("2178", "digs: 1/@#>", "digs"),
        ("2206", "digs: 2/@#>", "digs"),
        ("2206", "@%>", "(1, 2)"),
        ("1194", "@gG>", "(1, 2)"),
        ("1261", "@0#>", "(1, 3)"),
        ("4485", "@23>", "as many rows"),
        ("4485", "@#/.>", "(1, 2)"),
    ] {
        let message = on(number, rows).unwrap_err();
        assert!(message.contains(number) && message.contains(reason), "{rows}: {message}");
    }
}

#[test]
fn a_check_on_one_maze_runs_once_and_gives_the_usual_verdict() {
    let case = on("2206", "@#../...>").unwrap();
    for (result, verdict, hint) in [
        (answered(json!(5)), "passed", None),
        (answered(json!(7)), "wrong", Some("2 too large")),
        (answered(json!("")), "wrong", Some("prints nothing")),
        (CaseResult::OutOfTime, "slow", Some("never ends")),
    ] {
        let mut solution = FakeSolution(|_: &Case, _| result.clone(), 0);
        let report = check::check_on(&case, &mut solution).unwrap();
        assert_eq!((report.verdict(), solution.1), (verdict, 1));
        let words = report.in_words(Language::English);
        assert!(words.contains(hint.unwrap_or("is right")), "{words}");
        assert!(report.failure.is_none_or(|failure| failure.case.maze() == case.maze()));
    }
}

#[test]
fn a_programs_output_may_differ_only_in_trailing_space() {
    let (_, case) = check::suite(problem("4485")).remove(0);
    assert!(case.accepts(&json!("Problem 1: 20 \r\nProblem 2: 19\nProblem 3: 36\n\n")));
    for output in ["Problem 1: 20\nProblem 2: 19", "Problem 1: 20 Problem 2: 19 Problem 3: 36"] {
        assert!(!case.accepts(&json!(output)));
    }
}
