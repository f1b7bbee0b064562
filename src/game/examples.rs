//! The worked examples of the three Programmers problems.

use crate::format::{self, ReadError};
use crate::maze::{Maze, Rule};

/// An example, written as the judge gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    pub rule: Rule,
    /// The problem's number at Programmers.
    pub problem: &'static str,
    /// Which of that problem's examples it is, from 1.
    pub number: usize,
    input: &'static str,
}

pub const EXAMPLES: [Example; 7] = [
    shortest(1, "[[1,0,1,1,1],[1,0,1,0,1],[1,0,1,1,1],[1,1,1,0,1],[0,0,0,0,1]]"),
    shortest(2, "[[1,0,1,1,1],[1,0,1,0,1],[1,0,1,1,1],[1,1,1,0,0],[0,0,0,0,1]]"),
    lever(1, r#"["SOOOL","XXXXO","OOOOO","OXXXX","OOOOE"]"#),
    lever(2, r#"["LOOXS","OOOOX","OOOOO","OOOOO","EOOOO"]"#),
    exact(1, "3 4 2 3 3 1 5"),
    exact(2, "2 2 1 1 2 2 2"),
    exact(3, "3 3 1 2 3 3 4"),
];

impl Example {
    pub fn maze(&self) -> Result<Maze, ReadError> {
        format::parse(self.input)
    }
}

const fn shortest(number: usize, input: &'static str) -> Example {
    Example { rule: Rule::Shortest, problem: "1844", number, input }
}

const fn lever(number: usize, input: &'static str) -> Example {
    Example { rule: Rule::Lever, problem: "159993", number, input }
}

const fn exact(number: usize, input: &'static str) -> Example {
    Example { rule: Rule::Exact, problem: "150365", number, input }
}
