//! Finds grids of `tiles` and of `costs`, written a row to a line.
//!
//! These two formats are read only when they are named, since almost any digit, letter or mark is
//! one of their cells. So every line is a row unless it is clearly words, or gives a size.

use super::Format;
use super::error::ErrorKind;
use super::found::FindResult;
use super::grid_text::{GridText, Pair, is_separated, numbers};
use super::legend::{Legend, Meaning};
use super::note::NoteKind;
use super::plain::{LONGEST_LINE, MAX_LINES};
use super::rows::{is_packed, is_padding, symbols};
use super::source::SourceText;
use crate::maze::{MazeError, limits};
use crate::text::printable;

/// Whether a line is words is judged by this many bytes from its start.
const SAMPLE: usize = 400;

struct Line<'a> {
    number: usize,
    text: &'a str,
    follows_blank: bool,
}

pub(super) fn find<'a>(source: SourceText<'a>, format: Option<Format>) -> FindResult<'a> {
    let Some(legend) = Legend::with_tiles(format) else { return Ok(Vec::new()) };
    let lines = lines(source)?;
    let sound = lines.iter().filter(|line| is_row(line.text, legend));
    let longest = sound.max_by_key(|line| line.text.len()).map(|row| (row, row.width()));
    let is_prose = |line: &Line| line.is_prose(legend, longest);

    let mut skipped: Vec<&Line> = lines.iter().filter(|line| is_prose(line)).collect();
    let mut grids = Vec::new();
    for mut run in lines.split(is_prose) {
        while let [first, after @ ..] = run {
            let Some(size) = size_in(first, after) else {
                grids.extend(split_at_blanks(run, legend).into_iter().map(|rows| grid(rows, None)));
                break;
            };
            let rows;
            (rows, run) = after.split_at(row_count(size, after));
            let mut sized = grid(rows, Some(size));
            if first.is_spelled_like(&rows[0]) && is_row(first.text, legend) {
                sized.notes.push(NoteKind::SizeLine(first.number));
            }
            grids.push(sized);
            // Baekjoon 4485 ends its input with a 0. Any other number is an expected answer.
            if let [last] = run {
                skipped.extend(Some(last).filter(|last| numbers(last.text) != Some(vec![0])));
                break;
            }
        }
        if grids.len() > limits::MAZES {
            return Err(ErrorKind::TooManyMazes.into());
        }
    }
    if let (Some(grid), Some(first)) = (grids.first_mut(), skipped.first()) {
        grid.notes.push(NoteKind::SkippedLines {
            line: first.number,
            text: printable(first.text, 30),
            others: skipped.len() - 1,
        });
    }
    Ok(grids.into_iter().map(GridText::into_found).collect())
}

/// Whether `line` is cells, all of which `legend` knows.
pub(super) fn is_row(line: &str, legend: &Legend) -> bool {
    let sample = sample(line.trim_matches(is_padding));
    !sample.is_empty()
        && symbols(sample).all(|symbol| legend.meaning(symbol).is_some())
        && (is_packed(sample) || is_separated(sample))
}

/// The start of `line`, cut between two cells.
fn sample(line: &str) -> &str {
    if line.len() <= SAMPLE {
        return line;
    }
    let start = &line[..line.floor_char_boundary(SAMPLE)];
    start.rsplit_once(is_padding).map_or(start, |(whole_cells, _)| whole_cells)
}

/// The lines that are not blank, a Markdown fence or Excel's `sep=,`, without their margins.
fn lines(source: SourceText<'_>) -> Result<Vec<Line<'_>>, MazeError> {
    let (mut lines, mut follows_blank) = (Vec::new(), false);
    for (count, (number, text)) in source.lines().enumerate() {
        if count == MAX_LINES || text.len() > LONGEST_LINE {
            return Err(MazeError::SideTooLong);
        }
        let text = text.trim_matches(is_padding);
        let is_blank = text.is_empty() || text.starts_with("```") || text == "sep=";
        if !is_blank {
            lines.push(Line { number, text, follows_blank });
        }
        follows_blank = is_blank;
    }
    Ok(lines)
}

impl Line<'_> {
    /// How many cells it has, if it is a row.
    fn width(&self) -> usize {
        symbols(self.text).count()
    }

    fn is_spelled_like(&self, other: &Self) -> bool {
        is_packed(self.text) == is_packed(other.text) && self.width() == other.width()
    }

    /// Whether it is a title or a comment. A row with a typo is not, so that the typo is reported.
    /// `row` is one of the text's sound rows, and its width.
    fn is_prose(&self, legend: &Legend, row: Option<(&Self, usize)>) -> bool {
        let sample = sample(self.text);
        if !sample.contains(char::is_alphabetic) || is_row(sample, legend) {
            return false;
        }
        let fields = || sample.split(is_padding).filter(|field| !field.is_empty());
        let words = fields().filter(|field| is_word(field)).count();
        let Some((row, width)) = row else { return words > 0 };
        let looks_like_a_row = if is_packed(row.text) {
            let is_cells =
                |field: &str| is_packed(sample) || (!is_word(field) && is_row(field, legend));
            let first = self.text.split(is_padding).next().unwrap_or_default();
            first.chars().count() == width && is_cells(first)
        } else {
            // A word among cells, such as a spreadsheet's `NaN`.
            let others = fields().count() - words;
            others > words || (words == 1 && others + 1 == width)
        };
        words > 0 && !looks_like_a_row
    }
}

fn is_word(field: &str) -> bool {
    let letters = field.chars().filter(|symbol| symbol.is_alphabetic()).count();
    letters > 1 && 2 * letters > field.chars().count()
}

/// The size that `line` gives for the lines `after` it, unless it is a row itself.
fn size_in(line: &Line, after: &[Line]) -> Option<Pair> {
    let next = after.first()?;
    match numbers(line.text)?[..] {
        [side] => (side == next.width() as i64 && line.width() < next.width()).then_some([side; 2]),
        [rows, cols] if line.is_spelled_like(next) => {
            (cols == 2 && rows == after.len() as i64).then_some([rows, cols])
        }
        [first, second] => Some([first, second]),
        _ => None,
    }
}

/// How many of `lines` belong to a grid of `size`, which may give the columns first. If they do not
/// fit the size it takes them all, and reading reports the difference.
fn row_count([first, second]: Pair, lines: &[Line]) -> usize {
    let width = lines[0].width();
    let rows = if second == width as i64 { first } else { second };
    let count = usize::try_from(rows).unwrap_or(0).clamp(1, lines.len());
    let ends_there = match &lines[count..] {
        [] => true,
        [last] => last.width() != width && numbers(last.text).is_some_and(|it| it.len() == 1),
        [next, after @ ..] => size_in(next, after).is_some(),
    };
    if ends_there { count } else { lines.len() }
}

/// Blank lines separate grids that each have a start, or that differ in width. Otherwise they are
/// just spacing.
fn split_at_blanks<'l, 'a>(run: &'l [Line<'a>], legend: &Legend) -> Vec<&'l [Line<'a>]> {
    let parts: Vec<_> = run.chunk_by(|_, next| !next.follows_blank).collect();
    if parts.len() == 1 {
        return parts;
    }
    let is_start = |symbol| legend.meaning(symbol) == Some(Meaning::Start);
    let has_start = |part: &&[Line]| part.iter().any(|line| symbols(line.text).any(is_start));
    let differ = parts.iter().all(|part| part.len() > 1)
        && parts.windows(2).all(|pair| pair[0][0].width() != pair[1][0].width());
    if differ || parts.iter().all(has_start) { parts } else { vec![run] }
}

fn grid<'a>(rows: &[Line<'a>], size: Option<Pair>) -> GridText<'a> {
    let has_blanks = rows[1..].iter().any(|row| row.follows_blank);
    GridText {
        lines: rows.iter().map(|row| row.text.into()).collect(),
        size,
        notes: Vec::from_iter(has_blanks.then_some(NoteKind::BlankLines)),
        ..GridText::default()
    }
}
