//! Scans pasted code for arrays of a named kind, and for seven numbers.
//!
//! It parses no language. A string is a row, and so is a pair of brackets that holds only cells.
//! Rows with only commas and names between them are a grid.

use super::row_group::{Candidates, RowGroup};
use super::symbol::symbol_of;
use super::written_ends;
use crate::format::Format;
use crate::format::error::{ErrorKind, ReadError};
use crate::format::legend::Legend;
use crate::format::seven_numbers::NumberScanner;
use crate::format::tokens::{Token, Tokens};
use crate::maze::{MazeError, limits};

/// Brackets nested deeper than this are ignored.
const MAX_NESTING: usize = 200;

/// What has been seen inside one pair of brackets.
#[derive(Default)]
struct Brackets {
    at: usize,
    is_call: bool,
    /// It follows a name, as in `grid[0]` or `start = (0, 1)`.
    is_index: bool,
    cells: String,
    is_quoted: bool,
    /// The first token that is not a cell. It is an error if the brackets turn out to be a row.
    stray: Option<(usize, ErrorKind)>,
    has_brackets: bool,
    /// It is an object, whose values are not cells.
    has_keys: bool,
    group: RowGroup,
}

#[derive(Default)]
struct Scanner {
    /// The legend of `tiles` or `costs`, if one was named. Any other is detected.
    named: Option<&'static Legend>,
    outer: Vec<Brackets>,
    brackets: Brackets,
    candidates: Candidates,
    cells: usize,
    /// Where the last index ended, since another may follow it.
    index_end: usize,
    /// A name such as `start` has just been given, so its value is not a row.
    follows_end: bool,
    is_in_comment: bool,
    /// The array began in a comment, so a comment mark at the start of a line is ignored.
    is_commented_out: bool,
}

/// Sets of seven numbers, each with its offset in the text.
pub(super) type Sevens = Vec<(usize, Vec<i64>)>;

pub(super) fn scan(
    text: &str,
    format: Option<Format>,
) -> Result<(Vec<RowGroup>, Sevens), ReadError> {
    let named = Legend::with_costs(format);
    let (mut tokens, mut scanner, mut sevens) =
        (Tokens::new(text), Scanner { named, ..Scanner::default() }, NumberScanner::default());
    while let Some((at, token)) = tokens.next() {
        scanner.take(at, token, &mut tokens)?;
        if format.is_none_or(|format| format == Format::SevenNumbers) {
            sevens.take(at, token);
        }
        if scanner.candidates.clear.len() + sevens.found.len() > limits::MAZES {
            return Err(ErrorKind::TooManyMazes.into());
        }
    }
    let sevens = sevens.finish();
    let mut groups = scanner.finish(text.trim_end().len()).chosen(named, sevens.is_empty());
    // In these formats the `(2)` of a title would pass for a grid.
    if named.is_some() && !text.trim_start().starts_with(['[', '{']) {
        groups.retain(|group| !group.is_loose || group.rows.len() > 1);
    }
    Ok((groups, sevens))
}

impl Scanner {
    fn take(&mut self, at: usize, token: Token, tokens: &mut Tokens) -> Result<(), MazeError> {
        let follows_end = self.follows_end;
        self.follows_end = match token {
            Token::Word(name) | Token::Text(name) => written_ends::is_name(name),
            Token::Sign(sign) => follows_end && matches!(sign, ':' | '='),
            _ => false,
        };
        let is_inside = !self.outer.is_empty();
        let is_reading = !self.brackets.group.rows.is_empty()
            || (self.outer.len() > 1 && !self.brackets.cells.is_empty() && !self.brackets.is_call)
            || self.outer.last().is_some_and(|it| !it.group.rows.is_empty());
        match token {
            Token::Open(bracket) if self.outer.len() < MAX_NESTING => {
                let is_index = follows_end
                    || bracket == '['
                        && (tokens.follows_word(at) || (at > 0 && at == self.index_end));
                self.brackets.has_brackets = true;
                let inner =
                    Brackets { at, is_call: bracket == '(', is_index, ..Brackets::default() };
                self.outer.push(std::mem::replace(&mut self.brackets, inner));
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
            Token::Text(_) if is_inside && tokens.is_before_colon() => {
                self.brackets.has_keys = true;
                self.end_group();
            }
            Token::Text(text)
                if is_inside
                    && !self.brackets.is_call
                    && !self.brackets.group.rows.is_empty()
                    && !self.brackets.group.is_nested =>
            {
                self.add_row(at, text.into())?;
            }
            Token::Text(text) | Token::Word(text) if symbol_of(text).is_some() => {
                if is_inside {
                    self.brackets.is_quoted = matches!(token, Token::Text(_));
                    self.brackets.cells.extend(symbol_of(text));
                    self.count(1, self.brackets.cells.len())?;
                }
            }
            Token::Text(text) => {
                // A string of one letter that came before was a short row, and no cell.
                if self.brackets.is_quoted {
                    for cell in std::mem::take(&mut self.brackets.cells).chars() {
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
                    && !self.brackets.is_call
                    && word.chars().all(|it| "SLEOX".contains(it)) =>
            {
                self.add_row(at, word.into())?;
            }
            Token::Word(word) => {
                let error =
                    if word.starts_with('-') { ErrorKind::NoMaze } else { ErrorKind::LongCell };
                self.brackets.stray.get_or_insert((at, error));
            }
            Token::Unclosed if is_inside => {
                self.brackets.group.error.get_or_insert((at, ErrorKind::UnclosedString));
            }
            Token::Sign('=' | '|' | '〉' | ';') => {
                self.brackets.stray.get_or_insert((at, ErrorKind::NoMaze));
                self.end_group();
            }
            Token::Sign(',' | '"' | '\\') | Token::Unclosed | Token::Open(_) => {}
            Token::Sign(sign) => {
                self.brackets.stray.get_or_insert((at, ErrorKind::Unexpected(sign)));
            }
        }
        Ok(())
    }

    fn count(&mut self, cells: usize, width: usize) -> Result<(), MazeError> {
        self.cells += cells;
        if width > 4 * limits::SIDE as usize
            || self.brackets.group.rows.len() > limits::SIDE as usize + 3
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
        self.brackets.group.has_strings = true;
        self.push_row(at, row);
        Ok(())
    }

    fn push_row(&mut self, at: usize, row: String) {
        let group = &mut self.brackets.group;
        if group.rows.is_empty() {
            (group.at, self.is_commented_out) = (at, self.is_in_comment);
        }
        group.end = at;
        group.rows.push(row);
    }

    /// Closes a pair of brackets. Its contents become a row of the outer pair, or a finished group.
    fn close(&mut self, at: usize) -> Result<(), MazeError> {
        let Some(outer) = self.outer.pop() else {
            // Its opening bracket was not copied.
            self.end_group();
            return Ok(());
        };
        let inner = std::mem::replace(&mut self.brackets, outer);
        let Brackets { at: opened, is_call, stray, mut group, .. } = inner;
        let has_only_cells = !inner.has_brackets && !inner.has_keys && group.rows.is_empty();
        let has_cells_and_strings = !inner.cells.is_empty() && !group.rows.is_empty();
        if has_only_cells && inner.is_index {
            self.index_end = at + 1;
        } else if has_only_cells && !inner.cells.is_empty() && group.error.is_none() {
            self.push_row(opened, inner.cells);
            let outer = &mut self.brackets.group;
            outer.end = at;
            (outer.is_nested, outer.is_loose, outer.is_quoted) = (true, is_call, inner.is_quoted);
            outer.error = outer.error.take().or(stray);
        } else if has_only_cells && !is_call && matches!(stray, Some((_, ErrorKind::LongCell))) {
            let outer = &mut self.brackets.group;
            // Under `costs`, a first row such as `[10, 20]` must not be passed over.
            if !outer.rows.is_empty() || (self.named.is_some() && !self.outer.is_empty()) {
                outer.error = outer.error.take().or(stray);
            }
        } else if self.named.is_some() && !is_call && !group.is_nested && has_cells_and_strings {
            // As in `["n/a", 8, 1]`, which is a faulty row and not a grid of strings.
            self.brackets.group.error.get_or_insert((opened, ErrorKind::LongCell));
        } else if is_call && group.rows.len() == 1 && !group.is_nested && !inner.has_brackets {
            // As in `list("SOL")`.
            self.brackets.group.has_strings = true;
            self.push_row(opened, group.rows.remove(0));
        } else if !group.rows.is_empty() || group.error.is_some() {
            self.end_group();
            group.is_loose |= is_call || stray.is_some();
            self.candidates.add(RowGroup { at: opened, ..group }, self.named);
        }
        self.count(0, 0)
    }

    /// Ends a group that has no brackets of its own. It is a grid only if it has several rows.
    fn end_group(&mut self) {
        let group = std::mem::take(&mut self.brackets.group);
        self.candidates.add(RowGroup { is_loose: true, ..group }, self.named);
    }

    /// Ends the groups whose brackets were never closed.
    fn finish(mut self, end: usize) -> Candidates {
        while let Some(outer) = self.outer.pop() {
            let mut brackets = std::mem::replace(&mut self.brackets, outer);
            if !brackets.group.rows.is_empty() && !brackets.is_call {
                brackets.group.error.get_or_insert((end, ErrorKind::UnclosedArray));
            }
            self.candidates.add(brackets.group, self.named);
        }
        self.end_group();
        self.candidates
    }
}
