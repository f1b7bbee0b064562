//! The lines of a text, without the frames, rules and comment marks around them.

use super::alphabet::Alphabet;
use super::symbol::{self, SAMPLE, is_padding, is_separated, sample};
use super::{Pair, frame, rows};
use crate::format::Options;
use crate::format::decode::is_blank;
use crate::format::error::{ErrorKind, ReadError};
use crate::format::legend::{self, Legend, LegendSet};
use crate::format::source::SourceText;
use crate::maze::{MazeError, limits};

/// The limit on the lines of a text, unless its mazes are arrays or drawings.
const MOST_LINES: usize = 1_000_000;
/// No row within the limits needs more bytes than this.
const LONGEST_LINE: usize = 32 * limits::SIDE as usize;

#[derive(Default)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// The legends that know all of its sample.
    pub fits: LegendSet,
    /// How many cells its sample has, and how many of them the alphabet has.
    pub cells: u16,
    pub known: u16,
    /// Whether the alphabet has them all.
    pub is_valid: bool,
    pub is_row: bool,
    pub is_framed: bool,
    /// Its spaces are floor, so its digits are cells and not numbers.
    pub is_drawn: bool,
    /// It is the first line inside a frame.
    pub starts_grid: bool,
    pub follows_blank: bool,
    /// How many lines just before it are as wide as a row but hold no symbol. They may be floor.
    pub blank_rows: u16,
}

/// The lines of `source` that are not blank, a Markdown fence or a rule.
pub(super) fn classified<'a>(
    source: SourceText<'a>,
    options: &Options,
) -> Result<Vec<Line<'a>>, ReadError> {
    if source.text().bytes().filter(|&byte| byte == b'\n').count() > MOST_LINES {
        return Err(ErrorKind::TooManyLines(MOST_LINES).into());
    }
    // In these formats `>` and `#` are cells.
    let may_be_code = Legend::with_costs(options.format).is_none();
    let marks = comment_marks(source);
    let mut lines = Vec::new();
    for (number, text) in source.lines() {
        if text.len() > LONGEST_LINE {
            return Err(MazeError::SideTooLong.into());
        }
        let is_fence =
            text.trim_start().starts_with("```") || text.trim_end_matches(is_padding) == "sep=";
        let text = if may_be_code { strip_code_marks(text, &marks) } else { text };
        lines.push(Line { number, text: if is_fence { "" } else { text }, ..Line::default() });
    }
    frame::remove(&mut lines);
    for line in &mut lines {
        line.fits = LegendSet::MAX;
        for symbol in symbol::symbols(sample(line.text)) {
            (line.fits, line.cells) = (line.fits & legend::all_with(symbol), line.cells + 1);
        }
    }
    let alphabet = Alphabet::of(&lines, options);
    lines.iter_mut().for_each(|line| alphabet.measure(line));
    remove_blanks_and_rules(&mut lines);
    rows::mark(&mut lines, &alphabet);
    Ok(lines)
}

/// The marks that may begin a line of a comment. A symbol that fills the rows is not one.
fn comment_marks(source: SourceText) -> Vec<&'static str> {
    let lines = || source.lines().take(1000).map(|(_, line)| sample(line));
    let is_row = |line: &str| !line.contains('/') && !symbol::fields(line).any(symbol::is_word);
    let is_comment_mark = |mark: &&str| {
        lines().any(|line| line.strip_prefix(mark).is_some_and(|rest| rest.trim().len() > 1))
            && !lines().any(|line| line.matches(mark.trim_end()).count() > 1 && is_row(line))
    };
    ["// ", "//"].into_iter().chain(["* ", "> "].into_iter().filter(is_comment_mark)).collect()
}

/// Removes the comment marks or triple quotes that code may have put around `line`.
fn strip_code_marks<'a>(line: &'a str, marks: &[&str]) -> &'a str {
    if line.len() > SAMPLE && !['"', '\'', '`', '/'].into_iter().any(|mark| line.contains(mark)) {
        return line;
    }
    let long_quote = ["\"\"\"", "'''", "`"].into_iter().find_map(|quote| line.split_once(quote));
    let line = match long_quote {
        Some((before, after)) if before.trim().is_empty() || before.contains(['=', '(']) => {
            after.trim_start_matches('\\').trim_end_matches(['"', '\'', '`', ';', ')'])
        }
        Some((before, _)) => before,
        None => line,
    };
    let start = line.trim_start();
    let quoted = marks.iter().find_map(|mark| start.strip_prefix(mark));
    let is_no_wall = |rest: &&str| rest.len() > 1 && rest.chars().all(|it| "SLEOX01".contains(it));
    let line = quoted
        .or(start.strip_prefix("# ").filter(|rest| is_no_wall(&rest.trim_end())))
        .unwrap_or(line);
    line.split_once("//").map_or(line, |(row, _)| row)
}

fn remove_blanks_and_rules(lines: &mut Vec<Line>) {
    let (mut before, mut follows_blank, mut blank_rows) = ("", false, 0_u16);
    lines.retain_mut(|line| {
        let is_rule = line.cells > 0 && symbol::symbols(line.text).all(|it| "`-:".contains(it));
        let is_table = line.text.contains('|') && before.contains('|');
        if is_rule
            && is_table
            && (!line.is_valid || line.text.contains("--") && is_separated(before))
        {
            return false;
        }
        if (line.cells == 0 && !line.is_framed && !line.text.contains("|||"))
            || (is_rule && !line.is_valid)
        {
            let is_full = line.cells == 0 && !before.is_empty() && line.text.len() >= before.len();
            (follows_blank, blank_rows) = (true, blank_rows.saturating_add(is_full.into()));
            return false;
        }
        line.follows_blank = std::mem::take(&mut follows_blank);
        line.blank_rows = std::mem::take(&mut blank_rows);
        before = line.text;
        true
    });
}

impl Line<'_> {
    pub(super) fn numbers(&self) -> Option<Vec<i64>> {
        if self.is_drawn { None } else { symbol::numbers(self.text) }
    }

    pub(super) fn pair(&self) -> Option<Pair> {
        self.numbers()?.try_into().ok()
    }

    /// The width of its sample in cells, and in characters. The second matters where spaces are floor.
    pub(super) fn widths(&self) -> [usize; 2] {
        [self.cells.into(), self.text.trim_end_matches(is_blank).chars().take(SAMPLE).count()]
    }
}
