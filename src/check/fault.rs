//! The way in which one answer is wrong.

use serde_json::Value;

use super::problem::Input;
use super::{Case, Parameters};
use crate::maze::Direction;
use crate::phrase;
use crate::solve::Answer;
use crate::text::Phrase;
use crate::trace::AnswerValue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// The solution crashed, or did not end.
    NoAnswer,
    ReturnsNothing,
    PrintsNothing,
    /// The right answer is followed by other lines.
    PrintsMore,
    /// The output ends with the right number, but is not what the problem asks for.
    BadlyPrinted,
    Unreadable,
    NumberAsText,
    NotANumber,
    NotText,
    /// By how much, if that is known.
    TooSmall(Option<u64>),
    TooLarge(Option<u64>),
    MissedRoute,
    /// It answers as if there were a way out.
    FalseRoute,
    NotMoves,
    WrongLength,
    MissesExit,
    NotFirst,
}

impl Fault {
    /// `None` if `got` is right.
    pub fn of(case: &Case, got: &Value) -> Option<Self> {
        if case.accepts(got) {
            return None;
        }
        let problem = case.problem();
        let whole = got.as_f64().filter(|number| number.fract() == 0.0).map(|it| it as i64);
        Some(match (got, whole) {
            _ if matches!(problem.input, Input::Series { .. }) => Self::of_value_printed(case, got),
            (Value::Null, _) if problem.parameters != Parameters::StandardInput => {
                Self::ReturnsNothing
            }
            (Value::String(walk), _) if case.layout.k.is_some() => Self::of_walk(case, walk),
            _ if case.layout.k.is_some() => Self::NotText,
            (_, Some(number)) => return Self::of_number(case, number),
            _ if problem.parameters == Parameters::StandardInput => {
                Self::of_value_printed(case, got)
            }
            (Value::String(text), _) if text.parse::<i64>().is_ok() => Self::NumberAsText,
            _ => Self::NotANumber,
        })
    }

    /// `None` if `got` is the answer for the case's last maze.
    pub fn of_number(case: &Case, got: i64) -> Option<Self> {
        let AnswerValue::Number(expected) = case.answer else { return Some(Self::NotText) };
        let difference = Some(got.abs_diff(expected));
        Some(match (expected, got) {
            _ if got == expected => return None,
            (-1, _) => Self::FalseRoute,
            (_, -1) => Self::MissedRoute,
            _ if got < expected => Self::TooSmall(difference),
            _ => Self::TooLarge(difference),
        })
    }

    fn of_value_printed(case: &Case, got: &Value) -> Self {
        Self::of_output(case, &got.as_str().map_or_else(|| got.to_string(), str::to_owned))
    }

    /// The fault of `output`, which is not in the form that the problem asks for.
    pub fn of_output(case: &Case, output: &str) -> Self {
        let (output, right) = (output.trim(), case.answer.to_string());
        let last_word = output.rsplit(|it: char| it.is_whitespace() || it == ':').next();
        let first_line = output.lines().next().map(str::trim_end);
        if output.is_empty() {
            Self::PrintsNothing
        } else if output.contains('\n') && first_line == Some(&case.expected().to_string()) {
            Self::PrintsMore
        } else if last_word == Some(&right) {
            Self::BadlyPrinted
        } else {
            Self::Unreadable
        }
    }

    fn of_walk(case: &Case, letters: &str) -> Self {
        let maze = case.maze();
        let way = |letter| Direction::ALL.into_iter().find(|way| way.letter() == letter);
        match letters.chars().map(way).collect::<Option<Vec<_>>>() {
            _ if letters == Answer::Impossible.to_string() => Self::MissedRoute,
            _ if !case.has_way_out() => Self::FalseRoute,
            None => Self::NotMoves,
            Some(walk) if Some(walk.len()) != maze.exact_moves() => Self::WrongLength,
            Some(walk) => match maze.follow(&walk) {
                Ok(states) if maze.is_finish(states[walk.len()]) => Self::NotFirst,
                _ => Self::MissesExit,
            },
        }
    }

    /// This fault without the amount by which the answer is off.
    pub fn roughly(self) -> Self {
        match self {
            Self::TooSmall(_) => Self::TooSmall(None),
            Self::TooLarge(_) => Self::TooLarge(None),
            _ => self,
        }
    }

    /// What this fault and `other` have in common, if anything.
    pub fn shared_with(self, other: Self) -> Option<Self> {
        if self == other {
            return Some(self);
        }
        (self.roughly() == other.roughly()).then(|| self.roughly())
    }

    /// A clause that says it of an answer to a case like `case`.
    pub fn clause(self, case: &Case) -> Phrase {
        let no_way_out = case.no_way_out().to_string();
        match self {
            Self::NoAnswer => phrase!("fault-no-answer"),
            Self::ReturnsNothing => phrase!("fault-returns-nothing"),
            Self::PrintsNothing => phrase!("fault-prints-nothing"),
            Self::PrintsMore => phrase!("fault-prints-more"),
            Self::BadlyPrinted => phrase!("fault-badly-printed"),
            Self::Unreadable => phrase!("fault-unreadable"),
            Self::NumberAsText => phrase!("fault-number-as-text"),
            Self::NotANumber => phrase!("fault-not-a-number"),
            Self::NotText => phrase!("fault-not-text"),
            Self::TooSmall(Some(by)) => phrase!("fault-too-small-by", by = by),
            Self::TooSmall(None) => phrase!("fault-too-small"),
            Self::TooLarge(Some(by)) => phrase!("fault-too-large-by", by = by),
            Self::TooLarge(None) => phrase!("fault-too-large"),
            Self::MissedRoute => phrase!("fault-missed-route", answer = no_way_out),
            Self::FalseRoute => phrase!("fault-false-route", answer = no_way_out),
            Self::NotMoves => phrase!("fault-not-moves"),
            Self::WrongLength => phrase!("fault-wrong-length"),
            Self::MissesExit => phrase!("fault-misses-exit"),
            Self::NotFirst => phrase!("fault-not-first"),
        }
    }
}
