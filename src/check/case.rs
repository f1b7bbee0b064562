//! One test case: an input of a problem, and the answer that the judge expects.

use std::time::Duration;

use serde_json::{Value, json};

use super::layout::Layout;
use super::problem::{Feature, Input};
use super::{Parameters, Problem};
use crate::maze::Maze;
use crate::phrase;
use crate::solve::{Answer, Solver};
use crate::text::{Explain, Phrase};
use crate::trace::AnswerValue;

/// A case is small if its cells and its k add up to no more than this.
const SMALL_SIZE: usize = 1250;
/// The most time that a small case gets, so that an endless loop is soon noticed.
pub(super) const SMALL_TIME_LIMIT: Duration = Duration::from_secs(3);

#[derive(Clone, Debug)]
pub struct Case {
    /// Where an input holds several mazes, each of those before the last as a case of its own.
    pub(super) earlier: Vec<Case>,
    pub(super) layout: Layout,
    maze: Maze,
    /// The answer for `maze` alone, without any words that the output puts around it.
    pub(super) answer: AnswerValue,
    expected: AnswerValue,
}

impl Case {
    /// `maze` as an input of `problem`, whatever its size. A maze of floor and walls takes on the
    /// problem's rules, such as its ice or its dig.
    ///
    /// # Errors
    /// With the reason, if no input of the problem says what `maze` is.
    pub fn on(problem: &'static Problem, maze: &Maze) -> Result<Self, Phrase> {
        Layout::of(problem, maze)
            .and_then(Self::solved)
            .map_err(|reason| phrase!("check-unfit", problem = problem.title(), reason = reason))
    }

    /// Whether an input of `problem` can say what `maze` is. It does not solve the maze.
    pub fn can_be_on(problem: &'static Problem, maze: &Maze) -> bool {
        Layout::of(problem, maze).is_ok()
    }

    /// `None` if `layout` is outside its problem's rules or limits.
    pub(super) fn new(mut layout: Layout) -> Option<Self> {
        let problem = layout.problem;
        let fits = [layout.rows(), layout.cols()].iter().all(|side| problem.sides.contains(side));
        if !fits || !(problem.allows)(&layout) || layout.check_rules().is_err() {
            return None;
        }
        if problem.has_open_ends() {
            layout.landmarks().into_iter().for_each(|end| layout.set(end, problem.open_ground()));
        }
        Self::solved(layout).ok()
    }

    /// One input that holds all of `mazes`, which are cases of one maze each.
    pub(super) fn joining(mut mazes: Vec<Self>) -> Option<Self> {
        let last = mazes.pop()?;
        Some(Self { earlier: mazes, ..last }.with_expected_output())
    }

    fn solved(layout: Layout) -> Result<Self, Phrase> {
        let maze = layout.build().map_err(|error| error.explain())?;
        let answer = Solver::new(&maze).answer();
        if answer == Answer::NoWayOut && layout.problem.has(Feature::AlwaysSolvable) {
            return Err(phrase!("unfit-no-way-out"));
        }
        let answer = AnswerValue::from(answer);
        let case = Self { earlier: Vec::new(), layout, maze, expected: answer.clone(), answer };
        Ok(case.with_expected_output())
    }

    fn with_expected_output(mut self) -> Self {
        if let Input::Series { label, .. } = self.problem().input {
            let line = |(number, case): (usize, &Self)| format!("{}{}", label(number), case.answer);
            let lines = Vec::from_iter((1..).zip(self.earlier.iter().chain([&self])).map(line));
            self.expected = AnswerValue::Text(lines.join("\n"));
        }
        self
    }

    /// Each maze of the input as a case of its own.
    pub(super) fn parts(&self) -> Vec<Self> {
        let last = Self { earlier: Vec::new(), ..self.clone() }.with_expected_output();
        self.earlier.iter().cloned().chain([last]).collect()
    }

    pub fn problem(&self) -> &'static Problem {
        self.layout.problem
    }

    /// The maze, with our tiles. Where the input holds several, it is the last.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// What the function must return, or the whole program print.
    pub fn expected(&self) -> &AnswerValue {
        &self.expected
    }

    /// The answer that the problem has for a maze with no way out.
    pub(super) fn no_way_out(&self) -> AnswerValue {
        if self.layout.k.is_some() { Answer::Impossible } else { Answer::NoWayOut }.into()
    }

    pub(super) fn has_way_out(&self) -> bool {
        self.answer != self.no_way_out()
    }

    /// k less the distance to the exit, in a problem that has a k.
    pub(super) fn spare_moves(&self) -> Option<i64> {
        let distance = self.layout.start.manhattan(self.layout.exits[0]);
        Some(i64::from(self.layout.k?) - i64::from(distance))
    }

    /// Whether any right solution answers it at once.
    pub fn is_small(&self) -> bool {
        let size = |case: &Self| case.maze.size().area() + case.maze.exact_moves().unwrap_or(0);
        self.earlier.iter().chain([self]).map(size).sum::<usize>() <= SMALL_SIZE
    }

    /// The processor time that C++ gets for this case.
    pub fn time_limit(&self) -> Duration {
        self.share_of(self.problem().time_limit)
    }

    /// The processor time that any other language gets for this case.
    pub fn time_limit_for_slow_languages(&self) -> Duration {
        self.share_of(self.problem().time_limit_for_slow_languages())
    }

    fn share_of(&self, limit: Duration) -> Duration {
        if self.is_small() { limit.min(SMALL_TIME_LIMIT) } else { limit }
    }

    /// Whether `answer` is right. A program's output may have spaces after a line, and blank lines
    /// at its end.
    pub fn accepts(&self, answer: &Value) -> bool {
        match answer {
            Value::String(output) if self.problem().parameters == Parameters::StandardInput => {
                output.trim_end().lines().map(str::trim_end).eq(self.expected.to_string().lines())
            }
            _ => is_same(&self.expected, answer),
        }
    }

    /// The arguments of the judge's function, as a JSON array. For a whole program the array holds
    /// one string, its input.
    pub fn arguments(&self) -> Value {
        match self.problem().input {
            Input::Arguments(arguments) => arguments(&self.layout),
            Input::Text(text) => json!([text(&self.layout)]),
            Input::Series { text, last_line, .. } => {
                let mazes = self.earlier.iter().chain([self]).map(|case| text(&case.layout));
                json!([format!("{}{last_line}\n", String::from_iter(mazes))])
            }
        }
    }

    /// The arguments as they are written between the brackets of a call, or a program's input.
    pub fn input_text(&self) -> String {
        let arguments = self.arguments();
        if let Some(input) = arguments[0].as_str() {
            return input.to_owned();
        }
        let each = arguments.as_array().into_iter().flatten().map(Value::to_string);
        Vec::from_iter(each).join(", ")
    }
}

/// 11.0 equals 11, as it does in JavaScript and Python, but the string "11" does not.
pub(super) fn is_same(expected: &AnswerValue, answer: &Value) -> bool {
    match expected {
        AnswerValue::Number(number) => answer.as_f64() == Some(*number as f64),
        AnswerValue::Text(text) => answer.as_str() == Some(text),
    }
}
