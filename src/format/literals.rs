//! Finds mazes in pasted code: arrays of strings, arrays of arrays, and seven numbers.
//!
//! It parses no language. A string is a row, and so is a pair of brackets that holds only cells.
//! Rows with only commas and names between them are a grid.

use super::Format;
use super::error::ErrorKind;
use super::found::FindResult;
use super::grid_text::GridText;
use super::legend::{self, Ends, Legend, Meaning};
use super::note::NoteKind;
use super::rows::{SymbolCounts, symbol_of};
use super::seven_numbers::{self, NumberScanner};
use super::source::SourceText;
use super::tokens::{Token, Tokens};
use crate::maze::{MazeError, limits};

/// Brackets nested deeper than this are ignored.
const MAX_NESTING: usize = 200;
/// An unclear array is read only if it is the only one, and begins within this many bytes.
const NEAR_START: usize = 200;

/// Consecutive rows, which may be a grid.
#[derive(Default)]
struct RowGroup {
    at: usize,
    rows: Vec<String>,
    /// Its rows are brackets of cells, and not strings.
    is_nested: bool,
    /// It is not alone in a pair of square or curly brackets.
    is_loose: bool,
    /// Its cells are strings, so if it has one row, that is really a column.
    is_quoted: bool,
    error: Option<(usize, ErrorKind)>,
}

/// What has been seen inside one pair of brackets.
#[derive(Default)]
struct Brackets {
    at: usize,
    is_call: bool,
    /// It follows a name, as in `grid[0]`.
    is_index: bool,
    cells: String,
    is_quoted: bool,
    /// The first token that is not a cell. It is an error if the brackets turn out to be a row.
    stray: Option<(usize, ErrorKind)>,
    has_brackets: bool,
    group: RowGroup,
}

#[derive(Default)]
struct Scanner {
    /// The legend of `tiles` or `costs`, if one was named. Any other is detected.
    named: Option<&'static Legend>,
    outer: Vec<Brackets>,
    brackets: Brackets,
    /// The groups that are clearly mazes, and the first two that are not.
    clear: Vec<RowGroup>,
    unclear: Vec<RowGroup>,
    cells: usize,
    /// Where the last index ended, since another may follow it.
    index_end: usize,
    is_in_comment: bool,
    /// The array began in a comment, so a comment mark at the start of a line is ignored.
    is_commented_out: bool,
}

pub(super) fn find<'a>(source: SourceText<'a>, format: Option<Format>) -> FindResult<'a> {
    let text = source.text();
    // A huge text with no bracket near its start is a plain grid, and not worth cutting into tokens.
    if text.len() > 1 << 20 && !text[..text.floor_char_boundary(1 << 16)].contains(['[', '{', '('])
    {
        return Ok(Vec::new());
    }
    let digits = || text.bytes().filter(|byte| matches!(byte, b'0' | b'1')).count();
    if text.len() > limits::CELLS && !text.contains('.') && digits() > limits::CELLS + NEAR_START {
        return Err(MazeError::TooManyCells.into());
    }
    let named = Legend::with_tiles(format);
    let (mut tokens, mut scanner, mut sevens) =
        (Tokens::new(text), Scanner { named, ..Scanner::default() }, NumberScanner::default());
    while let Some((at, token)) = tokens.next() {
        scanner.take(at, token, &mut tokens)?;
        if format.is_none_or(|format| format == Format::SevenNumbers) {
            sevens.take(at, token);
        }
        if scanner.clear.len() + sevens.found.len() > limits::MAZES {
            return Err(ErrorKind::TooManyMazes.into());
        }
    }
    let sevens = sevens.finish();
    let mut groups = scanner.finish(text.trim_end().len(), sevens.is_empty());
    // In these formats the `(2)` of a title would pass for a grid.
    if named.is_some() && !text.trim_start().starts_with(['[', '{']) {
        groups.retain(|group| !group.is_loose || group.rows.len() > 1);
    }
    if format.is_some_and(|format| Legend::of(format).is_none()) {
        groups.clear();
    }

    let mut found: Vec<_> =
        sevens.into_iter().map(|(at, numbers)| (at, seven_numbers::found(numbers))).collect();
    let is_whole_text = groups.len() == 1
        && text.trim_start().starts_with(['[', '{'])
        && text.trim_end().ends_with([']', '}']);
    for RowGroup { at, rows, error, .. } in groups {
        if let Some((at, error)) = error {
            let is_cost = format == Some(Format::Costs)
                && matches!(error, ErrorKind::LongCell | ErrorKind::NoMaze);
            return Err(source.error_at(at, if is_cost { ErrorKind::BadCost } else { error }));
        }
        let notes =
            if is_whole_text { Vec::new() } else { vec![NoteKind::ArrayAt(source.line_at(at))] };
        let lines = rows.into_iter().map(Into::into).collect();
        found.push((
            at,
            GridText { lines, is_array: true, notes, ..GridText::default() }.into_found(),
        ));
    }
    found.sort_by_key(|find| find.0);
    Ok(found.into_iter().map(|find| find.1).collect())
}

impl Scanner {
    fn take(&mut self, at: usize, token: Token, tokens: &mut Tokens) -> Result<(), MazeError> {
        let is_inside = !self.outer.is_empty();
        let is_reading = !self.brackets.group.rows.is_empty()
            || self.outer.last().is_some_and(|it| !it.group.rows.is_empty());
        match token {
            Token::Open(bracket) if self.outer.len() < MAX_NESTING => {
                let is_index =
                    bracket == '[' && (tokens.follows_word(at) || (at > 0 && at == self.index_end));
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
        self.push_row(at, row);
        Ok(())
    }

    fn push_row(&mut self, at: usize, row: String) {
        let group = &mut self.brackets.group;
        if group.rows.is_empty() {
            (group.at, self.is_commented_out) = (at, self.is_in_comment);
        }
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
        let has_only_cells = !inner.has_brackets && group.rows.is_empty();
        let has_cells_and_strings = !inner.cells.is_empty() && !group.rows.is_empty();
        if has_only_cells && inner.is_index {
            self.index_end = at + 1;
        } else if has_only_cells && !inner.cells.is_empty() && group.error.is_none() {
            self.push_row(opened, inner.cells);
            let outer = &mut self.brackets.group;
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
            self.push_row(opened, group.rows.remove(0));
        } else if !group.rows.is_empty() || group.error.is_some() {
            self.end_group();
            group.is_loose |= is_call || stray.is_some();
            self.keep(RowGroup { at: opened, ..group });
        }
        self.count(0, 0)
    }

    /// Ends a group that has no brackets of its own. It is a grid only if it has several rows.
    fn end_group(&mut self) {
        let group = std::mem::take(&mut self.brackets.group);
        self.keep(RowGroup { is_loose: true, ..group });
    }

    fn keep(&mut self, group: RowGroup) {
        if group.is_clearly_a_maze(self.named) {
            self.clear.push(group);
        } else if self.unclear.len() < 2 && (!group.rows.is_empty() || group.error.is_some()) {
            self.unclear.push(group);
        }
    }

    /// The groups to read: the clear ones, or else a single unclear one if it `accepts_unclear`.
    fn finish(mut self, end: usize, accepts_unclear: bool) -> Vec<RowGroup> {
        while let Some(outer) = self.outer.pop() {
            let mut brackets = std::mem::replace(&mut self.brackets, outer);
            if !brackets.group.rows.is_empty() && !brackets.is_call {
                brackets.group.error.get_or_insert((end, ErrorKind::UnclosedArray));
            }
            self.keep(brackets.group);
        }
        self.end_group();
        if !self.clear.is_empty() || self.unclear.len() != 1 || !accepts_unclear {
            return self.clear;
        }
        let mut group = self.unclear.remove(0);
        if let ([row], true) = (&group.rows[..], group.is_quoted) {
            group.rows = row.chars().map(String::from).collect();
        }
        let is_call = group.is_loose && group.rows.len() < 2 && !group.is_nested;
        let is_plausible =
            group.rows.is_empty() || (group.known_share(self.named) >= 0.5 && !is_call);
        if group.at < NEAR_START && is_plausible { vec![group] } else { Vec::new() }
    }
}

impl RowGroup {
    fn legend(&self, named: Option<&'static Legend>) -> Option<(&'static Legend, SymbolCounts)> {
        let sample: Vec<_> = self.rows.iter().take(1000).map(String::as_str).collect();
        let counts = SymbolCounts::of(&sample).ok()?;
        Some((named.or_else(|| Legend::best_for(&counts)).unwrap_or(&legend::LETTERS), counts))
    }

    fn known_share(&self, named: Option<&'static Legend>) -> f32 {
        self.legend(named).map_or(1.0, |(legend, counts)| {
            legend.known(&counts) as f32 / counts.total().max(1) as f32
        })
    }

    /// Tells a maze from a program's other arrays, such as directions or names.
    fn is_clearly_a_maze(&self, named: Option<&'static Legend>) -> bool {
        let is_grid = self.rows.len() > 1 && self.rows.iter().any(|row| row.len() > 1);
        let is_code = matches!(self.error, Some((_, ErrorKind::NoMaze)));
        if is_code || self.rows.is_empty() || (self.is_loose && !is_grid) {
            return false;
        }
        let Some((legend, counts)) = self.legend(named) else { return true };
        let is_words = legend.format == Format::Letters
            && counts.count(char::is_lowercase) > 0
            && legend.known(&counts) < counts.total();
        let is_marked = legend.count(Meaning::Start, &counts) > 0 || legend.ends == Ends::Corners;
        self.known_share(named) >= 0.6
            && !is_words
            && (is_marked || (is_grid && !legend.has_keys()))
    }
}
