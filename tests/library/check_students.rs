//! Solutions to the judges' problems that read the judge's input and share no code with the library.

use std::collections::{HashMap, VecDeque};
use std::convert::Infallible;
use std::time::Duration;

use maze_escape::check::{self, Case, CaseResult, PROBLEMS, Problem, Report, Solution};
use serde_json::{Value, json};

/// A closure that gives the result, and the number of cases run since the last restart.
pub struct FakeSolution<F>(pub F, pub usize);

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

pub fn problem(number: &str) -> &'static Problem {
    PROBLEMS.into_iter().find(|problem| problem.number == number).unwrap()
}

pub fn judge(number: &str, solution: impl Fn(&Case, usize) -> CaseResult) -> Report {
    check::check(problem(number), &mut FakeSolution(solution, 0), |_, _| {}).unwrap()
}

pub fn answered(answer: Value) -> CaseResult {
    CaseResult::Answered(answer, Duration::ZERO)
}

/// One grid of an input, in the judge's symbols.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub number: &'static str,
    pub grid: Vec<Vec<u8>>,
}

/// A row, a column, and the keys, the lever or the broken wall as bits.
pub type Place = (i32, i32, u32);

/// The grids of an input, which must be in the form that the statement gives.
pub fn puzzles(case: &Case) -> Vec<Puzzle> {
    let (number, argument) = (case.problem().number, case.arguments()[0].take());
    let Some(text) = argument.as_str() else {
        let spell = |row: &Value| row.to_string().replace(['"', '[', ']', ','], "").into_bytes();
        return vec![Puzzle {
            number,
            grid: argument.as_array().unwrap().iter().map(spell).collect(),
        }];
    };
    assert!(text.ends_with('\n'));
    let (mut lines, mut puzzles) = (text.lines(), Vec::new());
    while let Some(line) = lines.next() {
        let sides: Vec<usize> = line.split(' ').map(|side| side.parse().unwrap()).collect();
        let (rows, cols) = match (number, &sides[..]) {
            ("4485", [0]) => break,
            ("4485", &[side]) => (side, side),
            ("1261", &[cols, rows]) | (_, &[rows, cols]) => (rows, cols),
            _ => panic!("{text}"),
        };
        let gap = if number == "4485" { 2 } else { 1 };
        let grid = lines.by_ref().take(rows).map(|row| Vec::from_iter(row.bytes().step_by(gap)));
        let grid = Vec::from_iter(grid);
        assert!(grid.len() == rows && grid.iter().all(|row| row.len() == cols), "{text}");
        puzzles.push(Puzzle { number, grid });
    }
    assert!(if number == "4485" { text.ends_with("\n0\n") } else { puzzles.len() == 1 });
    puzzles
}

/// What a program prints, or a function returns, whose answers for the grids are `answers`.
pub fn output(number: &str, mut answers: Vec<Value>) -> Value {
    if number != "4485" {
        return answers.remove(0);
    }
    let line = |(count, answer): (usize, Value)| format!("Problem {count}: {answer}");
    json!(Vec::from_iter((1..).zip(answers).map(line)).join("\n"))
}

impl Puzzle {
    pub fn rows(&self) -> i32 {
        self.grid.len() as i32
    }

    pub fn cols(&self) -> i32 {
        self.grid[0].len() as i32
    }

    pub fn at(&self, row: i32, col: i32) -> Option<u8> {
        self.grid.get(row as usize)?.get(col as usize).copied()
    }

    pub fn count(&self, symbol: u8) -> usize {
        self.grid.iter().flatten().filter(|&&it| it == symbol).count()
    }

    pub fn replacing(&self, symbols: &str, by: u8) -> Self {
        let swap = |&it: &u8| if symbols.contains(it as char) { by } else { it };
        Self { grid: self.grid.iter().map(|row| row.iter().map(swap).collect()).collect(), ..*self }
    }

    /// The start, and what the count is there.
    pub fn start(&self) -> (Place, i64) {
        let find = |letter| {
            let at = self.grid.concat().iter().position(|&it| it == letter).unwrap() as i32;
            ((at / self.cols(), at % self.cols(), 0), 0)
        };
        match self.number {
            "159993" => find(b'S'),
            "169199" => find(b'R'),
            "1194" => find(b'0'),
            "4485" | "1261" => ((0, 0, 0), (self.grid[0][0] - b'0').into()),
            _ => ((0, 0, 0), 1),
        }
    }

    pub fn is_goal(&self, (row, col, held): Place) -> bool {
        match self.number {
            "159993" => self.at(row, col) == Some(b'E') && held == 1,
            "169199" => self.at(row, col) == Some(b'G'),
            "1194" => self.at(row, col) == Some(b'1'),
            _ => (row + 1, col + 1) == (self.rows(), self.cols()),
        }
    }

    /// Where a move ends, and what it adds to the count.
    pub fn step(&self, from: Place, (down, right): (i32, i32)) -> Option<(Place, i64)> {
        let (mut row, mut col, mut held) = (from.0 + down, from.1 + right, from.2);
        match (self.number, self.at(row, col)?) {
            ("4485" | "1261", digit) => return Some(((row, col, 0), (digit - b'0').into())),
            ("1844" | "2178", b'0') | ("159993", b'X') | ("169199", b'D') | (_, b'#') => {
                return None;
            }
            ("2206", b'1') if held == 1 => return None,
            ("2206", b'1') | ("159993", b'L') => held = 1,
            ("1194", key @ b'a'..=b'f') => held |= 1 << (key - b'a'),
            ("1194", door @ b'A'..=b'F') if held >> (door - b'A') & 1 == 0 => return None,
            ("169199", _) => {
                while self.at(row + down, col + right).is_some_and(|it| it != b'D') {
                    (row, col) = (row + down, col + right);
                }
            }
            _ => {}
        }
        Some(((row, col, held), 1))
    }
}

pub const UP: (i32, i32) = (-1, 0);
pub const DOWN: (i32, i32) = (1, 0);
pub const LEFT: (i32, i32) = (0, -1);
pub const RIGHT: (i32, i32) = (0, 1);

/// A search with parts that can be got wrong.
#[derive(Clone, Copy)]
pub struct Search {
    pub moves: &'static [(i32, i32)],
    /// The entry of the visited array that a place uses.
    pub slot: fn(Place) -> Place,
    pub may_enter: fn(&Puzzle, Place) -> bool,
    /// Whether a place is entered again when a cheaper way to it is found.
    pub improves: bool,
    pub step: fn(&Puzzle, Place, (i32, i32)) -> Option<(Place, i64)>,
}

pub const SEARCH: Search = Search {
    moves: &[RIGHT, DOWN, LEFT, UP],
    slot: |place| place,
    may_enter: |_, _| true,
    improves: true,
    step: Puzzle::step,
};

impl Search {
    /// Breadth-first search that corrects its distances. It gives -1 if it finds no way out.
    pub fn run(self, puzzle: &Puzzle) -> i64 {
        let (start, count) = puzzle.start();
        let mut least = HashMap::from([((self.slot)(start), count)]);
        let (mut queue, mut at_goal) = (VecDeque::from([(start, count)]), Vec::new());
        while let Some((place, count)) = queue.pop_front() {
            at_goal.extend(puzzle.is_goal(place).then_some(count));
            for (next, cost) in self.moves.iter().filter_map(|&way| (self.step)(puzzle, place, way))
            {
                let known = least.get(&(self.slot)(next));
                let is_better = known.is_none_or(|&known| self.improves && count + cost < known);
                if is_better && (self.may_enter)(puzzle, next) {
                    least.insert((self.slot)(next), count + cost);
                    queue.push_back((next, count + cost));
                }
            }
        }
        at_goal.into_iter().min().unwrap_or(-1)
    }
}
