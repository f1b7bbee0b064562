//! The judge behind `check`, with solutions that are closures and times that are made up.

use std::convert::Infallible;
use std::time::Duration;

use maze_escape::check::{self, Case, Guess, Kind, Outcome, Problem, Report, Solution, Source};
use maze_escape::format;
use maze_escape::solve::Solver;
use maze_escape::text::Language;
use maze_escape::trace::{Algorithm, Plan, Trace, Verdict};
use serde_json::{Value, json};

/// It is told how many cases its process has seen before.
struct Pretend<F>(F, usize);

impl<F: Fn(&Case, usize) -> Outcome> Solution for Pretend<F> {
    type Stop = Infallible;

    fn answer(&mut self, case: &Case) -> Result<Outcome, Infallible> {
        self.1 += 1;
        Ok(self.0(case, self.1 - 1))
    }

    fn forget(&mut self) {
        self.1 = 0;
    }
}

fn judge(problem: Problem, solution: impl Fn(&Case, usize) -> Outcome) -> Report {
    check::check(problem, &mut Pretend(solution, 0), |_, _| {}).unwrap()
}

fn at_once(answer: Value) -> Outcome {
    Outcome::Answered(answer, Duration::ZERO)
}

/// The limits as the problems state them.
fn is_legal(problem: Problem, arguments: &Value) -> bool {
    if problem == Problem::Exact {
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
        Problem::Shortest => fits(1) && all.len() > 1 && all.starts_with('1') && all.ends_with('1'),
        _ => fits(5) && "SLE".chars().all(|letter| all.matches(letter).count() == 1),
    }
}

#[test]
fn every_case_is_legal_seeded_and_can_be_pasted_back() {
    for problem in Problem::ALL {
        let cases = check::suite(problem);
        assert!(cases.iter().filter(|(kind, _)| matches!(kind, Kind::Example(_))).count() >= 2);
        assert!(cases.iter().filter(|(kind, _)| matches!(kind, Kind::Edge(_))).count() >= 5);
        for ((kind, case), (_, again)) in cases.iter().zip(check::suite(problem)) {
            assert!(is_legal(problem, &case.arguments()), "{}", case.spelled());
            assert_eq!(case.arguments(), again.arguments());
            for language in [Language::English, Language::Korean] {
                assert!(!language.say(&kind.name()).contains("edge-"));
            }
            let pasted =
                format::parse(&case.spelled()).unwrap_or_else(|_| panic!("{}", case.spelled()));
            let answer = Verdict::from(Solver::new(&pasted).answer());
            assert_eq!(&answer, case.expected(), "{}", case.spelled());
        }
    }
}

#[test]
fn a_fault_of_large_mazes_is_shrunk_to_the_least_that_shows_it() {
    let report = judge(Problem::Lever, |case, _| {
        at_once(if case.maze().size().cols() >= 20 { json!(0) } else { json!(case.expected()) })
    });
    let case = &report.finding.as_ref().unwrap().case;
    let size = case.maze().size();
    assert_eq!((report.verdict(), size.rows(), size.cols()), ("wrong", 5, 20));
    assert!(is_legal(Problem::Lever, &case.arguments()));
    assert_eq!(report.scene().unwrap().searches.len(), 1);
}

#[test]
fn a_depth_first_search_is_recognised_and_opens_beside_the_right_one() {
    let report = judge(Problem::Shortest, |case, _| {
        at_once(json!(Trace::record(case.maze(), Plan::new(Algorithm::Dfs)).unwrap().verdict()))
    });
    let searches = report.scene().unwrap().searches;
    let algorithms = Vec::from_iter(searches.iter().map(|plan| plan.algorithm));
    assert_eq!(algorithms, [Algorithm::Bfs, Algorithm::Dfs]);
}

#[test]
fn a_failure_that_a_fresh_process_does_not_repeat_is_only_a_warning() {
    let report = judge(Problem::Exact, |case, seen| {
        at_once(if seen == 50 { json!("") } else { json!(case.expected()) })
    });
    assert_eq!((report.verdict(), report.is_unsteady), ("passed", true));
}

#[test]
fn time_that_grows_with_the_square_of_the_cells_gets_a_warning() {
    for (power, nanoseconds, is_warned) in [(1, 50_000, false), (2, 5, true)] {
        let report = judge(Problem::Shortest, |case, _| {
            let cells = case.maze().size().cells().count() as u64;
            let time = Duration::from_nanos(nanoseconds * cells.pow(power));
            Outcome::Answered(json!(case.expected()), time)
        });
        assert_eq!(report.verdict(), "passed");
        assert_eq!(report.in_words(Language::English).contains("much faster"), is_warned);
    }
}

#[test]
fn the_problem_is_told_from_the_signature() {
    use {Guess::*, Problem::*};
    for (text, guess) in [
        ("public int solution(int[][] maps) {", Some(Sure(Shortest))),
        ("// int solution(int[][] old)\nint solution(const vector<string>& m)", Some(Sure(Lever))),
        ("def solution(n, m, x, y,\n r, c, k):", Some(Sure(Exact))),
        ("def solution(maps: list[str]) -> int:", Some(Sure(Lever))),
        ("def solution(maps):\n # 'S', 'L', 'E'\n return 1", Some(Likely(Shortest))),
        ("const solution = maps => maps[0][0] == 'X'", Some(Likely(Lever))),
        ("function solution(a, b) {}", None),
        ("def my_solution(maps):", None),
    ] {
        let saved_on_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let source = Source::read(saved_on_windows.as_bytes()).unwrap();
        assert_eq!(source.problem(text.starts_with("def")), guess, "{text}");
    }
}
