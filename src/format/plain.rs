//! Finds grids that are written a row to a line, among titles, labels and other prose.
//!
//! A line is a row if the legend that fits most of the text knows all its symbols. A line that is
//! nearly a row counts too, so that a typo is reported and the line is not silently skipped.

use std::collections::HashSet;

use super::Format;
use super::decode::is_blank;
use super::error::{ErrorKind, ReadError};
use super::found::FindResult;
use super::grid_text::{GridText, is_size_line, numbers};
use super::legend::{self, Ends, Legend, LegendSet, Meaning};
use super::note::NoteKind;
use super::rows::{SymbolCounts, is_padding, symbol_of, symbols};
use super::source::SourceText;
use crate::maze::{MazeError, limits};
use crate::text::printable;

/// A line is judged by this many bytes from its start.
const SAMPLE: usize = 400;
/// No text within the limits needs more lines than this, or more bytes in one.
pub(super) const MAX_LINES: usize = 16 * limits::SIDE as usize;
pub(super) const LONGEST_LINE: usize = 32 * limits::SIDE as usize;

struct TextLine<'a> {
    number: usize,
    text: &'a str,
    /// The blank line just before it, if there is one.
    gap: Option<&'a str>,
    /// Its first cells.
    symbols: Vec<char>,
    /// The legends that know them all.
    fits: LegendSet,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Prose,
    Size,
    Row,
}

pub(super) fn find<'a>(source: SourceText<'a>, format: Option<Format>) -> FindResult<'a> {
    if format.is_some_and(|format| Legend::of(format).is_none())
        || Legend::with_tiles(format).is_some()
    {
        return Ok(Vec::new());
    }
    let lines = lines(source)?;
    let roles = roles(&lines, format);
    let mut blocks = blocks(&lines, &roles);
    if blocks.len() > limits::MAZES + MAX_LINES / 100 {
        return Err(ErrorKind::TooManyMazes.into());
    }
    // Beside real grids, a lone number is an expected answer and a lone `####` a banner.
    if blocks.iter().any(|block| block.len() > 1) {
        blocks.retain(|block| block.len() > 1 || has(block, Meaning::Start));
    }

    let used: HashSet<usize> = blocks.iter().copied().flatten().map(|line| line.number).collect();
    let skipped: Vec<_> = lines.iter().filter(|line| !used.contains(&line.number)).collect();
    let mut skipped_note = skipped.first().map(|first| NoteKind::SkippedLines {
        line: first.number,
        text: printable(first.text.trim(), 30),
        others: skipped.len() - 1,
    });
    Ok(blocks.into_iter().map(|block| grid_text(block, skipped_note.take()).into_found()).collect())
}

/// Whether `line` could only be a row.
pub(super) fn is_row(line: &str) -> bool {
    let line = TextLine::new(0, line, None);
    !line.symbols.is_empty() && line.fits_without_keys()
}

fn lines<'a>(source: SourceText<'a>) -> Result<Vec<TextLine<'a>>, ReadError> {
    let (mut lines, mut gap) = (Vec::new(), None);
    for (count, (number, text)) in source.lines().enumerate() {
        if count == MAX_LINES || text.len() > LONGEST_LINE {
            return Err(MazeError::SideTooLong.into());
        }
        let line = TextLine::new(number, strip_code_marks(text), gap.take());
        if line.symbols.iter().all(|symbol| "`-:".contains(*symbol))
            || text.trim_start().starts_with("```")
        {
            gap = Some(text).filter(|text| text.chars().all(is_padding));
        } else {
            lines.push(line);
        }
    }
    Ok(lines)
}

/// Removes the comment marks or triple quotes that code may have put around `line`.
fn strip_code_marks(line: &str) -> &str {
    if !['"', '\'', '`', '/'].into_iter().any(|mark| line.contains(mark)) && line.len() > SAMPLE {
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
    let quoted = ["// ", "//", "* ", "> "].into_iter().find_map(|mark| start.strip_prefix(mark));
    let is_no_wall = |rest: &&str| rest.len() > 1 && rest.chars().all(|it| "SLEOX01".contains(it));
    let line = quoted
        .or(start.strip_prefix("# ").filter(|rest| is_no_wall(&rest.trim_end())))
        .unwrap_or(line);
    line.split_once("//").map_or(line, |(row, _)| row)
}

impl<'a> TextLine<'a> {
    fn new(number: usize, text: &'a str, gap: Option<&'a str>) -> Self {
        let start = text.trim_start_matches(is_padding);
        let symbols: Vec<char> = symbols(&start[..start.floor_char_boundary(SAMPLE)]).collect();
        let fits =
            symbols.iter().fold(LegendSet::MAX, |fits, &symbol| fits & legend::all_with(symbol));
        Self { number, text, gap, symbols, fits }
    }

    fn fits_without_keys(&self) -> bool {
        let mut legends = legend::ALL.iter().enumerate();
        legends.any(|(index, legend)| self.fits >> index & 1 == 1 && !legend.has_keys())
    }

    fn is_pair(&self) -> bool {
        numbers(self.text).is_some_and(|numbers| numbers.len() == 2)
    }

    /// Whether it is a row of a spreadsheet, even if a few cells are words such as `NaN`.
    fn is_mostly_cells(&self, legends: LegendSet) -> bool {
        let sample = &self.text[..self.text.floor_char_boundary(SAMPLE)];
        let fields = sample.split(is_padding).filter(|field| !field.is_empty());
        let is_known = |&symbol: &char| legend::all_with(symbol) & legends != 0;
        let cells = fields.clone().filter_map(symbol_of).filter(is_known).count();
        cells > 1 && 3 * cells >= 2 * fields.count()
    }

    fn known_to(&self, legends: LegendSet) -> usize {
        self.symbols.iter().filter(|&&symbol| legend::all_with(symbol) & legends != 0).count()
    }

    /// Its width in symbols and in characters. The second matters where spaces are floor.
    fn widths(&self) -> [usize; 2] {
        [self.symbols.len(), self.text.trim_end_matches(is_blank).chars().take(SAMPLE).count()]
    }
}

/// The legend that the rows are in: the one named, or else the one that knows the most lines.
fn dominant(lines: &[TextLine], format: Option<Format>) -> LegendSet {
    let weight = |&index: &usize| {
        let (legend, bit) = (&legend::ALL[index], 1 << index);
        let fitting = lines.iter().filter(|line| line.fits & bit != 0 && !line.is_pair());
        let symbols = fitting.flat_map(|line| &line.symbols);
        let whole = symbols.clone().count();
        let starts =
            symbols.filter(|&&it| legend.has_keys() && legend.meaning(it) == Some(Meaning::Start));
        let whole = if legend.has_keys() && starts.count() > 1 + whole / 10 { 0 } else { whole };
        let sampled = if legend.has_keys() { 0 } else { 20 };
        let partly = lines.iter().take(sampled).map(|line| line.known_to(bit));
        (Some(legend.format) == format, whole, partly.sum::<usize>())
    };
    (0..legend::ALL.len()).rev().max_by_key(weight).map_or(0, |index| 1 << index)
}

fn roles(lines: &[TextLine], format: Option<Format>) -> Vec<Role> {
    let legend = dominant(lines, format);
    let is_valid = |line: &TextLine| line.fits & legend != 0 || format == Some(Format::MovingAi);
    let valid = || lines.iter().filter(|line| is_valid(line));
    let widths = [0, 1].map(|kind| valid().map(|line| line.widths()[kind]).collect::<HashSet<_>>());
    let has_small_letters =
        |line: &TextLine| line.symbols.iter().any(|symbol| symbol.is_lowercase());
    let allows_small_letters = valid().any(has_small_letters) || widths[0].is_empty();

    let role = |(index, line): (usize, &TextLine)| {
        let (before, after) = (index.checked_sub(1).map(|at| &lines[at]), lines.get(index + 1));
        let is_like = |other: &TextLine| other.symbols.len() == line.symbols.len();
        let is_of_a_kind = |other: &TextLine| {
            is_like(other) && other.fits & line.fits != 0 && line.symbols.len() > 2
        };
        let is_mostly_known = 2 * line.known_to(legend) >= line.symbols.len();
        let is_as_wide = (0..2)
            .any(|kind| (0..3).any(|off| widths[kind].contains(&(line.widths()[kind] + off - 1))));
        let is_typo = is_mostly_known
            && (is_as_wide || widths[0].is_empty())
            && (allows_small_letters || !has_small_letters(line));
        let is_between = [before, after]
            .iter()
            .all(|it| it.is_some_and(|it| is_valid(it) && (is_like(it) || is_mostly_known)));

        // AtCoder puts the start and the exit between the size and the rows.
        let next_row = lines[index + 1..].iter().take(3).find(|next| !next.is_pair());
        let next_row = next_row.filter(|row| row.symbols.iter().any(|it| "#.".contains(*it)));
        let is_size_for =
            |next: &TextLine| is_size_line(line.text, next.text, lines.len() - index - 1);

        let is_short_row = line.symbols.len() == 2
            && line.symbols.iter().all(|it| "01".contains(*it))
            && is_valid(line)
            && line.gap.is_none()
            && before.is_some_and(|it| is_valid(it) && !it.is_pair());

        if !is_short_row && next_row.or(after).is_some_and(is_size_for) {
            Role::Size
        } else if is_valid(line) || [before, after].into_iter().flatten().any(is_of_a_kind) {
            Role::Row
        } else if numbers(line.text).is_some()
            && line.symbols.len() < 3
            && !before.is_some_and(is_like)
        {
            Role::Prose
        } else if line.is_mostly_cells(legend)
            || is_typo
            || (is_between
                && line.gap.is_none()
                && (is_typo || !has_small_letters(line) || before.is_some_and(is_like)))
        {
            Role::Row
        } else {
            Role::Prose
        }
    };
    lines.iter().enumerate().map(role).collect()
}

/// Each run of rows, together with the lines of numbers before it.
fn blocks<'l, 'a>(lines: &'l [TextLine<'a>], roles: &[Role]) -> Vec<&'l [TextLine<'a>]> {
    let mut blocks = Vec::new();
    let mut first = 0;
    while first < lines.len() {
        let run_of = |role, from: usize| roles[from..].iter().take_while(|&&it| it == role).count();
        let sizes = run_of(Role::Size, first);
        let rows = run_of(Role::Row, first + sizes);
        let run = &lines[first..first + sizes + rows];
        first += run.len().max(1);
        match numbers(run.first().map_or("", |line| line.text)) {
            _ if rows == 0 => {}
            // An expected answer may stand right under the rows.
            Some(size) if sizes > 0 => {
                let has_answer =
                    size[0] + 1 == rows as i64 && is_answer(&run[run.len() - 1], &run[sizes]);
                blocks.push(&run[..run.len() - usize::from(has_answer)]);
            }
            _ => blocks.extend(split_at_gaps(run)),
        }
    }
    blocks
}

fn is_answer(line: &TextLine, row: &TextLine) -> bool {
    numbers(line.text).is_some_and(|numbers| numbers.len() == 1)
        && line.symbols.len() != row.symbols.len()
}

/// Blank lines separate two grids only if each is complete. Otherwise they are just spacing.
fn split_at_gaps<'l, 'a>(run: &'l [TextLine<'a>]) -> Vec<&'l [TextLine<'a>]> {
    let parts: Vec<_> = run.chunk_by(|_, next| next.gap.is_none()).collect();
    let (grids, others): (Vec<_>, Vec<_>) = parts.into_iter().partition(|part| part.len() > 1);
    let is_whole = |grid: &&[TextLine]| has(grid, Meaning::Start);
    let differ = grids.windows(2).any(|pair| pair[0][0].symbols.len() != pair[1][0].symbols.len());
    let is_unmarked = |grid: &&[TextLine]| {
        legend_of(grid).is_some_and(|(legend, _)| legend.ends == Ends::Corners)
    };
    let stand_alone =
        grids.len() == 1 || grids.iter().all(is_whole) || (differ && grids.iter().all(is_unmarked));
    let only_answers =
        grids.first().is_some_and(|grid| others.iter().all(|it| is_answer(&it[0], &grid[0])));
    if stand_alone && only_answers { grids } else { vec![run] }
}

fn legend_of(block: &[TextLine]) -> Option<(&'static Legend, SymbolCounts)> {
    let counts = SymbolCounts::of(&block.iter().map(|line| line.text).collect::<Vec<_>>()).ok()?;
    Some((Legend::best_for(&counts)?, counts))
}

fn has(block: &[TextLine], meaning: Meaning) -> bool {
    legend_of(block).is_some_and(|(legend, counts)| legend.count(meaning, &counts) > 0)
}

fn grid_text<'a>(block: &[TextLine<'a>], skipped_note: Option<NoteKind>) -> GridText<'a> {
    let mut grid_text = GridText { notes: Vec::from_iter(skipped_note), ..GridText::default() };
    let mut has_gaps = false;
    for (before, line) in [None].into_iter().chain(block.iter().map(Some)).zip(block) {
        // Where a space is floor, a full line of them is a row.
        match before.zip(line.gap) {
            Some((before, gap))
                if gap.len() >= before.text.len() && before.text.contains(['#', '%']) =>
            {
                grid_text.lines.push(gap.into())
            }
            Some((before, _)) => has_gaps |= numbers(before.text).is_none_or(|it| it.len() == 1),
            None => {}
        }
        grid_text.lines.push(line.text.into());
    }
    if has_gaps {
        grid_text.notes.push(NoteKind::BlankLines);
    }
    grid_text
}
