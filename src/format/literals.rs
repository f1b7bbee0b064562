//! Finds mazes in pasted code: arrays of strings, arrays of arrays, and seven numbers.
//!
//! It knows no language's grammar. A string is a row, and so is a pair of brackets with only cells
//! in it; rows with only commas and names between them are a grid.

use super::Format;
use super::body::Body;
use super::error::Fault;
use super::found::FindResult;
use super::legend::{self, Legend, Meaning};
use super::note::Remark;
use super::rows::{Tally, symbol_of};
use super::seven_numbers::{self, Gatherer};
use super::table::Table;
use super::tokens::{Token, Tokens};
use crate::maze::{MazeError, limits};

/// Brackets nested deeper than this are not looked into.
const DEEPEST: usize = 200;
/// A doubtful array is taken only if it is alone, and this near the start of the text, in bytes.
const OPENING: usize = 200;

/// Rows that follow one another.
#[derive(Default)]
struct Run {
    at: usize,
    rows: Vec<String>,
    /// Its rows are brackets of cells, and not strings.
    is_nested: bool,
    /// It has no square or curly brackets to itself.
    is_loose: bool,
    /// Its cells are strings, so if it has one row, that is really a column.
    is_quoted: bool,
    fault: Option<(usize, Fault)>,
}

/// What has been seen inside one pair of brackets.
#[derive(Default)]
struct Frame {
    at: usize,
    is_call: bool,
    /// It follows a name, as in `grid[0]`.
    is_index: bool,
    cells: String,
    is_quoted: bool,
    /// Something that is no cell, and so spoils the cells.
    stray: Option<(usize, Fault)>,
    has_brackets: bool,
    run: Run,
}

#[derive(Default)]
struct Scanner {
    outer: Vec<Frame>,
    frame: Frame,
    /// The runs that are surely mazes, and the first two that are not.
    sure: Vec<Run>,
    doubtful: Vec<Run>,
    cells: usize,
    /// Where the last index ended, since another may follow it.
    index_end: usize,
    is_in_comment: bool,
    /// The array being read began in a comment, so comment marks are only its margin.
    is_commented_out: bool,
}

pub(super) fn find<'a>(body: Body<'a>, format: Option<Format>) -> FindResult<'a> {
    let text = body.text();
    // A huge text with no bracket near its start is a plain grid, and not worth cutting into tokens.
    if text.len() > 1 << 20 && !text[..text.floor_char_boundary(1 << 16)].contains(['[', '{', '('])
    {
        return Ok(Vec::new());
    }
    let digits = || text.bytes().filter(|byte| matches!(byte, b'0' | b'1')).count();
    if text.len() > limits::CELLS && !text.contains('.') && digits() > limits::CELLS + OPENING {
        return Err(MazeError::TooManyCells.into());
    }
    let (mut tokens, mut scanner, mut sevens) =
        (Tokens::new(text), Scanner::default(), Gatherer::default());
    while let Some((at, token)) = tokens.next() {
        scanner.take(at, token, &mut tokens)?;
        sevens.take(at, token);
        if scanner.sure.len() + sevens.found.len() > limits::MAZES {
            return Err(Fault::TooManyMazes.into());
        }
    }
    let mut sevens = sevens.finish();
    if format.is_some_and(|format| format != Format::SevenNumbers) {
        sevens.clear();
    }
    let mut runs = scanner.finish(text.trim_end().len(), sevens.is_empty());
    if format.is_some_and(|format| Legend::of(format).is_none()) {
        runs.clear();
    }

    let mut finds: Vec<_> =
        sevens.into_iter().map(|(at, numbers)| (at, seven_numbers::found(numbers))).collect();
    let is_all = runs.len() == 1
        && text.trim_start().starts_with(['[', '{'])
        && text.trim_end().ends_with([']', '}']);
    for Run { at, rows, fault, .. } in runs {
        if let Some((at, fault)) = fault {
            return Err(body.fault_at(at, fault));
        }
        let notes = if is_all { Vec::new() } else { vec![Remark::ArrayAt(body.line_at(at))] };
        let lines = rows.into_iter().map(Into::into).collect();
        finds.push((at, Table { lines, format: None, is_array: true, notes }.into_found()));
    }
    finds.sort_by_key(|find| find.0);
    Ok(finds.into_iter().map(|find| find.1).collect())
}

impl Scanner {
    fn take(&mut self, at: usize, token: Token, tokens: &mut Tokens) -> Result<(), MazeError> {
        let is_inside = !self.outer.is_empty();
        let is_reading = !self.frame.run.rows.is_empty()
            || self.outer.last().is_some_and(|it| !it.run.rows.is_empty());
        match token {
            Token::Open(bracket) if self.outer.len() < DEEPEST => {
                let is_index =
                    bracket == '[' && (tokens.follows_word(at) || (at > 0 && at == self.index_end));
                self.frame.has_brackets = true;
                let inner = Frame { at, is_call: bracket == '(', is_index, ..Frame::default() };
                self.outer.push(std::mem::replace(&mut self.frame, inner));
            }
            Token::Close => self.close(at)?,
            Token::Comment { is_first }
                if is_reading
                    && !(is_first && self.is_commented_out)
                    && (is_inside || !is_first) =>
            {
                tokens.skip_comment();
            }
            Token::Comment { .. } => self.is_in_comment = true,
            Token::LineEnd => self.is_in_comment = false,
            Token::Text(text)
                if is_inside
                    && !self.frame.is_call
                    && !self.frame.run.rows.is_empty()
                    && !self.frame.run.is_nested =>
            {
                self.add_row(at, text.into())?;
            }
            Token::Text(text) | Token::Word(text) if symbol_of(text).is_some() => {
                if is_inside {
                    self.frame.is_quoted = matches!(token, Token::Text(_));
                    self.frame.cells.extend(symbol_of(text));
                    self.count(1, self.frame.cells.len())?;
                }
            }
            Token::Text(text) => {
                // A string of one letter that came before was a short row, and no cell.
                if self.frame.is_quoted {
                    for cell in std::mem::take(&mut self.frame.cells).chars() {
                        self.add_row(at, cell.into())?;
                    }
                }
                for row in text.split("\\n").filter(|row| !row.is_empty()) {
                    self.add_row(at, row.into())?;
                }
            }
            // Java prints an array of strings without quotation marks.
            Token::Word(word)
                if is_inside
                    && !self.frame.is_call
                    && word.chars().all(|it| "SLEOX".contains(it)) =>
            {
                self.add_row(at, word.into())?;
            }
            Token::Word(word) => {
                let fault = if word.starts_with('-') { Fault::NoMaze } else { Fault::LongCell };
                self.frame.stray.get_or_insert((at, fault));
            }
            Token::Unclosed if is_inside => {
                self.frame.run.fault.get_or_insert((at, Fault::UnclosedString));
            }
            Token::Sign('=' | '|' | '〉' | ';') => {
                self.frame.stray.get_or_insert((at, Fault::NoMaze));
                self.end_run();
            }
            Token::Sign(',' | '"' | '\\') | Token::Unclosed | Token::Open(_) => {}
            Token::Sign(sign) => {
                self.frame.stray.get_or_insert((at, Fault::Unexpected(sign)));
            }
        }
        Ok(())
    }

    fn count(&mut self, cells: usize, width: usize) -> Result<(), MazeError> {
        self.cells += cells;
        if width > 4 * limits::SIDE as usize
            || self.frame.run.rows.len() > limits::SIDE as usize + 3
        {
            Err(MazeError::SideTooLong)
        } else if self.cells > limits::CELLS + (1 << 20) {
            Err(MazeError::TooManyCells)
        } else {
            Ok(())
        }
    }

    fn add_row(&mut self, at: usize, row: String) -> Result<(), MazeError> {
        self.count(row.len(), row.len())?;
        self.push_row(at, row);
        Ok(())
    }

    fn push_row(&mut self, at: usize, row: String) {
        let run = &mut self.frame.run;
        if run.rows.is_empty() {
            (run.at, self.is_commented_out) = (at, self.is_in_comment);
        }
        run.rows.push(row);
    }

    /// What the brackets held is a row of the ones around them, or else is complete.
    fn close(&mut self, at: usize) -> Result<(), MazeError> {
        let Some(outer) = self.outer.pop() else {
            // Its opening bracket was not copied.
            self.end_run();
            return Ok(());
        };
        let Frame { at: opened, is_call, is_index, cells, is_quoted, stray, has_brackets, mut run } =
            std::mem::replace(&mut self.frame, outer);
        if is_index && !has_brackets && run.rows.is_empty() {
            self.index_end = at + 1;
        } else if !has_brackets && run.rows.is_empty() && !cells.is_empty() && run.fault.is_none() {
            self.push_row(opened, cells);
            let run = &mut self.frame.run;
            (run.is_nested, run.is_loose, run.is_quoted) = (true, is_call, is_quoted);
            self.frame.run.fault = self.frame.run.fault.take().or(stray);
        } else if !has_brackets
            && run.rows.is_empty()
            && matches!(stray, Some((_, Fault::LongCell)))
            && !is_call
        {
            if !self.frame.run.rows.is_empty() {
                self.frame.run.fault = self.frame.run.fault.take().or(stray);
            }
        } else if is_call && run.rows.len() == 1 && !run.is_nested && !has_brackets {
            // As in `list("SOL")`.
            self.push_row(opened, run.rows.remove(0));
        } else if !run.rows.is_empty() || run.fault.is_some() {
            self.end_run();
            run.is_loose |= is_call || stray.is_some();
            self.file(Run { at: opened, ..run });
        }
        self.count(0, 0)
    }

    /// Rows in no brackets of their own are a grid only if there are several.
    fn end_run(&mut self) {
        let run = std::mem::take(&mut self.frame.run);
        self.file(Run { is_loose: true, ..run });
    }

    fn file(&mut self, run: Run) {
        if run.is_surely_a_maze() {
            self.sure.push(run);
        } else if self.doubtful.len() < 2 && (!run.rows.is_empty() || run.fault.is_some()) {
            self.doubtful.push(run);
        }
    }

    /// The runs to read. If nothing `is_wanted` for lack of better, only the sure ones.
    fn finish(mut self, end: usize, is_wanted: bool) -> Vec<Run> {
        while let Some(outer) = self.outer.pop() {
            let mut frame = std::mem::replace(&mut self.frame, outer);
            if !frame.run.rows.is_empty() && !frame.is_call {
                frame.run.fault.get_or_insert((end, Fault::UnclosedArray));
            }
            self.file(frame.run);
        }
        self.end_run();
        if !self.sure.is_empty() || self.doubtful.len() != 1 || !is_wanted {
            return self.sure;
        }
        let mut run = self.doubtful.remove(0);
        if let ([row], true) = (&run.rows[..], run.is_quoted) {
            run.rows = row.chars().map(String::from).collect();
        }
        let is_call = run.is_loose && run.rows.len() < 2 && !run.is_nested;
        let is_plausible = run.rows.is_empty() || (run.known_share() >= 0.5 && !is_call);
        if run.at < OPENING && is_plausible { vec![run] } else { Vec::new() }
    }
}

impl Run {
    fn legend(&self) -> Option<(&'static Legend, Tally)> {
        let tally =
            Tally::of(&self.rows.iter().take(1000).map(String::as_str).collect::<Vec<_>>()).ok()?;
        Some((Legend::best_for(&tally).unwrap_or(&legend::LETTERS), tally))
    }

    fn known_share(&self) -> f32 {
        self.legend().map_or(1.0, |(legend, tally)| {
            legend.known(&tally) as f32 / tally.total().max(1) as f32
        })
    }

    /// A program has other arrays too: directions, names, and a queue's first entry.
    fn is_surely_a_maze(&self) -> bool {
        let is_grid = self.rows.len() > 1 && self.rows.iter().any(|row| row.len() > 1);
        if matches!(self.fault, Some((_, Fault::NoMaze)))
            || self.rows.is_empty()
            || (self.is_loose && !is_grid)
        {
            return false;
        }
        let Some((legend, tally)) = self.legend() else { return true };
        let is_words = legend.format == Format::Letters
            && tally.count(char::is_lowercase) > 0
            && legend.known(&tally) < tally.total();
        let is_marked =
            legend.count(Meaning::Start, &tally) > 0 || legend.format == Format::ZeroOne;
        self.known_share() >= 0.6 && !is_words && (is_marked || (is_grid && !legend.has_keys()))
    }
}
