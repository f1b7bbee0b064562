//! The judge behind `check`, with solutions that are closures and times that are made up.

use std::convert::Infallible;
use std::time::Duration;

use maze_escape::check::{
    self, Case, CaseKind, CaseResult, PROBLEMS, Problem, Report, Solution, SourceCode,
};
use maze_escape::format;
use maze_escape::solve::{Solver, textbook::breadth_first_search};
use maze_escape::text::Language;
use maze_escape::trace::{Algorithm, AnswerValue, Plan, Trace};
use serde_json::{Value, json};

const SHORTEST: &str = "1844";
const LEVER: &str = "159993";
const EXACT: &str = "150365";

/// A closure that gives the result, and the number of cases run since the last restart.
struct FakeSolution<F>(F, usize);

impl<F: Fn(&Case, usize) -> CaseResult> Solution for FakeSolution<F> {
    type Error = Infallible;

    fn answer(&mut self, case: &Case) -> Result<CaseResult, Infallible> {
        self.1 += 1;
        Ok(self.0(case, self.1 - 1))
    }

    fn restart(&mut self) {
        self.1 = 0;
    }
}

fn problem(number: &str) -> &'static Problem {
    PROBLEMS.into_iter().find(|problem| problem.number == number).unwrap()
}

fn judge(number: &str, solution: impl Fn(&Case, usize) -> CaseResult) -> Report {
    check::check(problem(number), &mut FakeSolution(solution, 0), |_, _| {}).unwrap()
}

fn answered(answer: Value) -> CaseResult {
    CaseResult::Answered(answer, Duration::ZERO)
}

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
    for problem in PROBLEMS {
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
fn the_problem_is_told_from_the_signature() {
    let (sure, likely) = (|number| Some((number, true)), |number| Some((number, false)));
    for (text, guess) in [
        ("public int solution(int[][] maps) {", sure(SHORTEST)),
        ("// int solution(int[][] old)\nint solution(const vector<string>& m)", sure(LEVER)),
        ("def solution(n, m, x, y,\n r, c, k):", sure(EXACT)),
        ("def solution(maps: list[str]) -> int:", sure(LEVER)),
        ("def solution(maps):\n # 'S', 'L', 'E'\n return 1", likely(SHORTEST)),
        ("const solution = maps => maps[0][0] == 'X'", likely(LEVER)),
        ("function solution(a, b) {}", None),
        ("def my_solution(maps):", None),
    ] {
        let saved_on_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let source = SourceCode::read(saved_on_windows.as_bytes()).unwrap();
        let guessed = source.problem(text.starts_with("def"));
        assert_eq!(guessed.map(|it| (it.problem.number, it.is_sure)), guess, "{text}");
    }
}
