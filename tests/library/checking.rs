//! The judge behind `check`, with solutions that are closures and times that are made up.

use std::time::Duration;

use maze_escape::check::{self, CaseKind, CaseResult};
use maze_escape::format;
use maze_escape::solve::{Solver, textbook::breadth_first_search};
use maze_escape::text::Language;
use maze_escape::trace::{Algorithm, AnswerValue, Plan, Trace};
use serde_json::{Value, json};

use crate::check_students::{answered, judge, problem};

const SHORTEST: &str = "1844";
const LEVER: &str = "159993";
const EXACT: &str = "150365";

/// The limits as the problems state them.
fn is_legal(problem: &str, arguments: &Value) -> bool {
    if problem == EXACT {
        let [n, m, x, y, r, c, k]: [u32; 7] = serde_json::from_value(arguments.clone()).unwrap();
        let ranges =
            [(n, 2, 50), (m, 2, 50), (x, 1, n), (y, 1, m), (r, 1, n), (c, 1, m), (k, 1, 2500)];
        return (x, y) != (r, c) && ranges.iter().all(|(it, from, to)| (from..=to).contains(&it));
    }
    let spell = |row: &Value| row.to_string().replace(['"', '[', ']', ','], "");
    let rows: Vec<String> = arguments[0].as_array().unwrap().iter().map(spell).collect();
    let all = rows.concat();
    let fits = |least| {
        [rows.len(), rows[0].len()].iter().all(|side| (least..=100).contains(side))
            && rows.iter().all(|row| row.len() == rows[0].len())
    };
    match problem {
        SHORTEST => fits(1) && all.len() > 1 && all.starts_with('1') && all.ends_with('1'),
        _ => fits(5) && "SLE".chars().all(|letter| all.matches(letter).count() == 1),
    }
}

#[test]
fn every_case_is_legal_seeded_and_can_be_pasted_back() {
    for problem in [SHORTEST, LEVER, EXACT].map(problem) {
        let cases = check::suite(problem);
        assert!(cases.iter().filter(|(kind, _)| matches!(kind, CaseKind::Example(_))).count() >= 2);
        assert!(cases.iter().filter(|(kind, _)| matches!(kind, CaseKind::Edge(_))).count() >= 5);
        for ((kind, case), (_, again)) in cases.iter().zip(check::suite(problem)) {
            assert!(is_legal(problem.number, &case.arguments()), "{}", case.input_text());
            assert_eq!(case.arguments(), again.arguments());
            for language in [Language::English, Language::Korean] {
                assert!(!language.say(&kind.name()).contains("edge-"));
            }
            let pasted = format::parse(&case.input_text())
                .unwrap_or_else(|_| panic!("{}", case.input_text()));
            let answer = AnswerValue::from(Solver::new(&pasted).answer());
            assert_eq!(&answer, case.expected(), "{}", case.input_text());
            if problem.number != EXACT {
                let moves = breadth_first_search(case.maze(), case.maze().start_state());
                let start_cell = i64::from(problem.number == SHORTEST);
                let length = moves.map_or(-1, |moves| moves as i64 + start_cell);
                assert_eq!(answer, AnswerValue::Number(length), "{}", case.input_text());
            }
        }
    }
}

#[test]
fn a_failure_on_large_mazes_is_shrunk_to_the_smallest_that_shows_it() {
    let report = judge(LEVER, |case, _| {
        answered(if case.maze().size().cols() >= 20 { json!(0) } else { json!(case.expected()) })
    });
    let case = &report.failure.as_ref().unwrap().case;
    let size = case.maze().size();
    assert_eq!((report.verdict(), size.rows(), size.cols()), ("wrong", 5, 20));
    assert!(is_legal(LEVER, &case.arguments()));
    assert_eq!(report.scene().unwrap().searches.len(), 1);
}

#[test]
fn a_depth_first_search_is_recognised_and_opens_beside_the_right_one() {
    let report = judge(SHORTEST, |case, _| {
        answered(json!(Trace::record(case.maze(), Plan::new(Algorithm::Dfs)).unwrap().answer()))
    });
    let searches = report.scene().unwrap().searches;
    let algorithms = Vec::from_iter(searches.iter().map(|plan| plan.algorithm));
    assert_eq!(algorithms, [Algorithm::Bfs, Algorithm::Dfs]);
}

#[test]
fn a_failure_that_a_fresh_process_does_not_repeat_is_only_a_warning() {
    let report = judge(EXACT, |case, seen| {
        answered(if seen == 50 { json!("") } else { json!(case.expected()) })
    });
    assert_eq!((report.verdict(), report.is_flaky), ("passed", true));
}

#[test]
fn time_that_grows_with_the_square_of_the_cells_gets_a_warning() {
    for (power, nanoseconds, is_warned) in [(1, 50_000, false), (2, 5, true)] {
        let report = judge(SHORTEST, |case, _| {
            let cells = case.maze().size().cells().count() as u64;
            let time = Duration::from_nanos(nanoseconds * cells.pow(power));
            CaseResult::Answered(json!(case.expected()), time)
        });
        assert_eq!(report.verdict(), "passed");
        assert_eq!(report.in_words(Language::English).contains("much faster"), is_warned);
    }
}

#[test]
fn steep_growth_below_the_floor_is_noise() {
    let report = judge(SHORTEST, |case, _| {
        let time = Duration::from_nanos(case.maze().size().area().pow(2) as u64 / 2);
        CaseResult::Answered(json!(case.expected()), time)
    });
    assert_eq!(report.hint(Language::English), None);
}

#[test]
fn each_judge_has_its_own_time_limits_and_a_small_case_gets_less() {
    for (number, limits) in [
        (SHORTEST, [10, 10]),
        ("169199", [10, 10]),
        ("2178", [1, 5]),
        ("2206", [2, 8]),
        ("1194", [2, 8]),
        ("4485", [1, 5]),
        ("1261", [1, 1]),
    ] {
        let (problem, case) = (problem(number), problem(number).example());
        let of_problem = [problem.time_limit, problem.time_limit_for_slow_languages()];
        let of_case = [case.time_limit(), case.time_limit_for_slow_languages()];
        assert_eq!(of_problem, limits.map(Duration::from_secs));
        assert_eq!(of_case, limits.map(|limit| Duration::from_secs(limit.min(3))));
    }
}

#[test]
fn a_slow_solution_is_told_the_judges_limit_and_is_not_waited_for_often() {
    for (number, most_cells, words) in [
        (SHORTEST, 5000, "efficiency tests allow less"),
        (LEVER, 5000, "10 seconds a case, and this problem has no efficiency tests"),
        ("2178", 5000, "1 s in C++, and up to 5 s"),
        (SHORTEST, 0, "never ends"),
    ] {
        let waits = std::cell::Cell::new(0);
        let report = judge(number, |case, _| {
            if case.maze().size().area() <= most_cells {
                return answered(json!(case.expected()));
            }
            waits.set(waits.get() + 1);
            CaseResult::OutOfTime
        });
        let text = report.in_words(Language::English);
        assert!(report.verdict() == "slow" && text.contains(words), "{text}");
        assert!(waits.get() <= 3 && report.failure.unwrap().mistakes().is_empty());
    }
}
