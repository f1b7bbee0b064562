//! Planted bugs, and what a report says of each. Every sentence must be true of its bug.

use std::collections::HashSet;

use maze_escape::check::{Case, CaseResult, Crash, Report};
use maze_escape::text::Language;
use maze_escape::trace::Trace;
use serde_json::{Value, json};

use crate::check_students::*;

/// The hint must have one line for each of `truths`, and no other but the count of failures.
/// A truth that begins with `?` is true of the bug, but need not be told.
fn assert_hint(number: &str, truths: &[&str], result: impl Fn(&Case) -> CaseResult) -> Report {
    let cannot_read = CaseResult::Crashed(Crash::default());
    let report = judge(number, |case, _| {
        if case.problem().number == number { result(case) } else { cannot_read.clone() }
    });
    let words = report.in_words(Language::English);
    let hint = report.hint(Language::English).unwrap_or_else(|| panic!("{words}"));
    for line in hint.lines().filter(|line| !line.starts_with("It fails on ")) {
        let is_true = truths.iter().any(|truth| line.contains(truth.trim_start_matches('?')));
        assert!(is_true, "{number}: \"{line}\" is not among {truths:?}\n{words}");
    }
    for truth in truths.iter().filter(|truth| !truth.starts_with('?')) {
        assert!(hint.contains(truth), "{number}: \"{truth}\" is missing\n{words}");
    }
    let korean = report.hint(Language::Korean).unwrap();
    assert!(["advice-", "when-", "seen-", "fault-", "{"].iter().all(|id| !korean.contains(id)));

    let (failure, scene) = (report.failure.as_ref().unwrap(), report.scene().unwrap());
    assert!(
        failure.got_text() != Some(failure.expected_text()) && scene.maze == *failure.case.maze()
    );
    let right = Trace::record(&scene.maze, scene.searches[0]).unwrap();
    assert_eq!(right.answer(), Some(&right.right_answer()));
    report
}

/// `bug` answers one grid.
fn assert_bug<T: Into<Value>>(number: &str, truths: &[&str], bug: impl Fn(&Puzzle) -> T) -> Report {
    assert_hint(number, truths, |case| {
        answered(output(number, puzzles(case).iter().map(|puzzle| bug(puzzle).into()).collect()))
    })
}

fn assert_search(number: &str, truths: &[&str], search: Search) -> Report {
    assert_bug(number, truths, |puzzle| search.run(puzzle))
}

/// The right answer, changed by `change` wherever there is a way out.
fn changed(puzzle: &Puzzle, change: impl Fn(i64) -> i64) -> i64 {
    Some(SEARCH.run(puzzle)).filter(|&answer| answer >= 0).map_or(-1, change)
}

fn cells(report: &Report) -> usize {
    report.failure.as_ref().unwrap().case.maze().size().area()
}

const MISSED: &str = "answers -1 although there is a way out";
const ONE_LAYER: Search = Search { slot: |(row, col, _)| (row, col, 0), improves: false, ..SEARCH };

#[test]
fn counting_wrongly() {
    assert_bug("1844", &["(count-moves)"], |it| changed(it, |answer| answer - 1));
    assert_bug("2178", &["(count-moves)"], |it| changed(it, |answer| answer - 1));
    assert_bug("2206", &["way out, the answer is 1 too large"], |it| changed(it, |n| n + 1));
    assert_bug("159993", &["way out, the answer is 2 too large"], |it| changed(it, |n| n + 2));
    assert_bug("1261", &["way out, the answer is 1 too large"], |it| changed(it, |n| n + 1));
    assert_bug("4485", &["first cell is left out"], |it| SEARCH.run(it) - it.start().1);
    assert_bug("4485", &["(free-exit)"], |it| {
        SEARCH.run(it) - i64::from(it.at(it.rows() - 1, it.cols() - 1).unwrap() - b'0')
    });
}

#[test]
fn forgetting_that_there_may_be_no_way_out() {
    let only = "only when there is no way out";
    assert_bug("1844", &["never answers -1. When there is no way out, it answers 0", only], |it| {
        SEARCH.run(it).max(0)
    });
    assert_bug("169199", &["never answers -1, not even", only], |it| match SEARCH.run(it) {
        -1 => i64::from(it.rows() * it.cols()),
        answer => answer,
    });
}

#[test]
fn leaving_out_moves() {
    let forwards = Search { moves: &[DOWN, RIGHT], ..SEARCH };
    let (only, missed) = ("only when the best route must go up or left", &*format!("?{MISSED}"));
    assert_search("1844", &[only, missed], forwards);
    assert_search("4485", &[only, "every failure, the answer is too large"], forwards);
    assert_search("1261", &[only, "the answer is too large"], forwards);
    let never_up = Search { moves: &[DOWN, RIGHT, LEFT], ..SEARCH };
    assert_search("1194", &["only when the best route must go up.", missed], never_up);
}

#[test]
fn wrong_bounds() {
    let missed = &*format!("?{MISSED}");
    let no_top_row = Search { may_enter: |_, (row, ..)| row > 0, ..SEARCH };
    assert_search("159993", &["must move to a cell of the top row.", missed], no_top_row);
    let square = Search { may_enter: |it, (_, col, _)| col < it.rows(), ..SEARCH };
    assert_search("1844", &["only when there are more columns than rows", MISSED], square);
    let swapped =
        Search { may_enter: |it, (row, col, _)| row < it.cols() && col < it.rows(), ..SEARCH };
    assert_search("2178", &["only when the numbers of rows and columns differ", MISSED], swapped);
    let report =
        assert_hint("1261", &["only when the numbers of rows and columns differ"], |case| {
            let size = case.maze().size();
            let crash = Crash { message: "IndexError".into(), ..Crash::default() };
            if size.rows() == size.cols() {
                answered(json!(case.expected()))
            } else {
                CaseResult::Crashed(crash)
            }
        });
    assert_eq!((report.verdict(), cells(&report)), ("crashed", 2));
    assert_bug("2206", &["On this case, it answers -1"], |it| {
        if it.rows() * it.cols() == 1 { -1 } else { SEARCH.run(it) }
    });
}

#[test]
fn one_list_for_every_row_gets_its_true_cause() {
    let shared = Search { slot: |(_, col, held)| (0, col, held), improves: false, ..SEARCH };
    for number in ["1844", "169199"] {
        assert_search(number, &["(shared-rows)"], shared);
    }
    assert_search("159993", &[MISSED], shared);
    assert_search("2178", &["It answers -1 on all"], shared);
}

#[test]
fn one_visited_array_for_every_state_gets_a_small_maze() {
    for moves in [&[UP, DOWN, LEFT, RIGHT], &[RIGHT, LEFT, DOWN, UP], &[DOWN, RIGHT, UP, LEFT]] {
        let report = assert_search("2206", &["(one-layer)"], Search { moves, ..ONE_LAYER });
        assert!(cells(&report) <= 20);
    }
    assert!(cells(&assert_search("1194", &["(one-layer)"], ONE_LAYER)) <= 5);
}

#[test]
fn misreading_the_rules() {
    assert_bug("2206", &["(no-dig)"], |it| SEARCH.run(&it.replacing("1", b'#')));
    assert_bug("2206", &["(many-digs)"], |it| it.rows() + it.cols() - 1);
    assert_bug("1194", &["(open-doors)"], |it| SEARCH.run(&it.replacing("ABCDEF", b'.')));
    assert_bug("1194", &["(shut-doors)"], |it| SEARCH.run(&it.replacing("abcdef", b'.')));
    assert_bug("169199", &["(no-slide)"], |it| {
        let walked = it.replacing("D", b'#').replacing("R", b'0').replacing("G", b'1');
        SEARCH.run(&Puzzle { number: "1194", ..walked })
    });
    let first_arrival = Search { improves: false, ..SEARCH };
    assert_search("4485", &["plain breadth-first search"], first_arrival);
    assert_search("1261", &["plain breadth-first search"], first_arrival);
}

#[test]
fn a_bug_that_only_resembles_a_known_mistake_is_not_given_its_name() {
    let missed = &*format!("?{MISSED}");
    assert_bug("1194", &["?must pass a door", missed], |it| SEARCH.run(&it.replacing("f", b'.')));
    assert_bug("1844", &["every failure, the answer is 1 too small"], |it| {
        changed(it, |answer| answer - i64::from(answer > 4))
    });
    // It uses up a key on its door.
    let step = |it: &Puzzle, from, way| {
        let ((row, col, held), cost) = it.step(from, way)?;
        let door = it.at(row, col).filter(u8::is_ascii_uppercase);
        Some(((row, col, door.map_or(held, |door| held & !(1 << (door - b'A')))), cost))
    };
    assert_search("1194", &["?must pass a door", "?too large", missed], Search { step, ..SEARCH });
}

#[test]
fn limits_that_are_too_small() {
    let large = "right on all";
    assert_bug("1844", &[large, "too small"], |it| changed(it, |answer| answer % 128));
    assert_bug("1261", &[large, "too small"], |it| changed(it, |answer| answer.min(40)));
}

#[test]
fn answers_of_the_wrong_type_or_form() {
    assert_bug("1844", &["the function returns nothing"], |_| Value::Null);
    assert_bug("159993", &["a string, where a number"], |it| SEARCH.run(it).to_string());
    assert_bug("169199", &["It answers 0 on all"], |_| 0);
    assert_bug("2178", &["ends with the right number"], |it| format!("1 2\n{}", SEARCH.run(it)));
    assert_bug("1261", &["more is printed after it"], |it| format!("{}\n[0, 1]", SEARCH.run(it)));
    assert_hint("4485", &["ends with the right number"], |case| {
        answered(json!(case.expected().to_string().replace(": ", " : ")))
    });
}

#[test]
fn state_left_over_between_the_mazes_of_one_input() {
    let truths = ["right alone, and fails when they come together", "On this case"];
    let report = assert_hint("4485", &truths, |case| {
        let mut least = i64::MAX;
        let answers = puzzles(case).into_iter().map(|puzzle| {
            least = least.min(SEARCH.run(&puzzle));
            json!(least)
        });
        answered(output("4485", answers.collect()))
    });
    assert_eq!(report.failure.unwrap().case.input_text().lines().count(), 7);
    assert_hint("4485", &truths, |case| {
        let line = |it: &Puzzle| format!("Problem 1: {}", SEARCH.run(it));
        answered(json!(Vec::from_iter(puzzles(case).iter().map(line)).join("\n")))
    });
}

#[test]
fn walks_that_are_not_the_one_wanted() {
    let assert_walk = |truths: &[&str], change: fn(String) -> String| {
        assert_hint("150365", truths, |case| {
            let right = case.expected().to_string();
            answered(json!(if right == "impossible" { right } else { change(right) }))
        });
    };
    assert_walk(&["other letters"], |walk| walk.to_uppercase());
    assert_walk(&["does not have exactly k", "?only when k is more than the distance"], |walk| {
        walk.replacen("rl", "", 1).replacen("du", "", 1).replacen("lr", "", 1)
    });
    assert_walk(
        &["not the first in alphabetical order", "only when k is exactly the distance"],
        |walk| {
            let is_direct = HashSet::<char>::from_iter(walk.chars()) == HashSet::from(['d', 'r']);
            if is_direct { walk.chars().rev().collect() } else { walk }
        },
    );
}

#[test]
fn a_solution_to_another_problem_is_told_so() {
    let report = judge("2178", |case, _| {
        answered(json!(SEARCH.run(&Puzzle { number: "2206", ..puzzles(case).remove(0) })))
    });
    assert!(report.hint(Language::English).unwrap().contains("--problem 2206"));
}
