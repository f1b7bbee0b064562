//! Finds the grids that are written a row to a line, and parts one from the next.

use std::ops::Range;

use super::heading::{self, Heading};
use super::lines::{self, Line};
use super::symbol::{self, is_separated};
use super::{GridText, Origin, blank_lines, written_ends};
use crate::format::error::ErrorKind;
use crate::format::found::FindResult;
use crate::format::legend::Legend;
use crate::format::note::NoteKind;
use crate::format::source::SourceText;
use crate::format::{Format, Options};
use crate::maze::limits;
use crate::text::printable;

/// One grid, as indices of lines.
struct Case {
    heading: Option<Heading>,
    rows: Range<usize>,
    /// The rows, and the lines of numbers that belong to them.
    all: Range<usize>,
}

pub(in crate::format) fn find<'a>(source: SourceText<'a>, options: &Options) -> FindResult<'a> {
    if options.format.is_some_and(|format| format != Format::Grid && Legend::of(format).is_none()) {
        return Ok(Vec::new());
    }
    let format =
        options.format.or_else(|| is_baekjoon_4485(source).then_some(Format::Baekjoon4485));
    let mut lines = lines::classified(source, &options.clone().format(format))?;
    let mut cases = split(&lines, format)?;
    // Beside real grids, a lone number is an expected answer and a lone `####` a banner.
    if cases.iter().any(|case| case.all.len() > 1) {
        cases.retain(|case| {
            case.all.len() > 1 || blank_lines::has_start(&lines[case.rows.clone()], format)
        });
    }
    let mut grids: Vec<GridText> = cases.iter().map(|case| case.text(&lines, options)).collect();

    let ends_with_zero =
        cases.last().is_some_and(|it| it.heading.is_some() && it.all.end + 1 == lines.len())
            && lines.last().is_some_and(|line| line.text.trim() == "0");
    lines.truncate(lines.len() - usize::from(ends_with_zero));
    let starts = [0].into_iter().chain(cases.iter().map(|case| case.all.end));
    let ends = cases.iter().map(|case| case.all.start).chain([lines.len()]);
    let skipped: Vec<&Line> = starts.zip(ends).flat_map(|(from, to)| &lines[from..to]).collect();
    if let (Some(grid), [first, others @ ..]) = (grids.first_mut(), &skipped[..]) {
        let text = printable(first.text.trim(), 30);
        grid.notes
            .insert(0, NoteKind::SkippedLines { line: first.number, text, others: others.len() });
    }
    let prose: Vec<&str> = skipped.iter().map(|line| symbol::sample(line.text)).collect();
    written_ends::give_out(&prose.join("\n"), &mut grids);
    Ok(grids.into_iter().map(|grid| GridText { format, ..grid }.into_found()).collect())
}

/// Whether the text begins with a side over that many spaced digits, and ends with a 0.
fn is_baekjoon_4485(source: SourceText) -> bool {
    let mut lines = source.text().trim().lines().map(str::trim).filter(|line| !line.is_empty());
    let (Some(side), Some(row), Some("0")) = (lines.next(), lines.next(), lines.next_back()) else {
        return false;
    };
    side.parse().is_ok_and(|side: usize| side > 1 && row.split_whitespace().count() == side)
        && row.split_whitespace().all(|cell| matches!(cell.as_bytes(), [b'0'..=b'9']))
}

/// Each run of rows, with the lines of numbers that belong to it.
fn split(lines: &[Line], format: Option<Format>) -> Result<Vec<Case>, ErrorKind> {
    let (mut cases, mut next_number, mut at) = (Vec::new(), None, 0);
    while at < lines.len() {
        let heading = Heading::of(&lines[at..]);
        let is_label = heading.is_none() && is_label(&lines[at..], next_number);
        if let Some(number) = lines[at].case_number().filter(|_| is_label || heading.is_some()) {
            next_number = Some(number + 1);
        }
        if is_label {
            at += 1;
            continue;
        }
        let first = at + heading.as_ref().map_or(0, |heading| heading.lines);
        let rows = first..first + row_count(&lines[first..], heading.as_ref(), next_number);
        let has_ends =
            lines[first].pair().is_none() && heading::ends_under(&lines[rows.end..]).is_some();
        let all = at..rows.end + if has_ends { 2 } else { 0 };
        at = all.end;
        match blank_lines::split(lines, rows.clone(), format).filter(|_| all == rows) {
            Some(parts) => {
                cases.extend(parts.map(|rows| Case { heading: None, all: rows.clone(), rows }))
            }
            None => cases.push(Case { heading, rows, all }),
        }
        // Some of them may be answers, which are dropped later.
        if cases.len() > 3 * limits::MAZES {
            return Err(ErrorKind::TooManyMazes);
        }
    }
    Ok(cases)
}

/// Whether `lines` begin with prose, or with the number of the case under it.
fn is_label(lines: &[Line], next_number: Option<i64>) -> bool {
    let line = &lines[0];
    let row = lines[1..].iter().take(2).find(|it| it.cells > 2);
    let is_over_row = row.is_some_and(|row| row.is_row && row.cells > line.cells);
    !line.is_row
        || (is_over_row
            && line.case_number().is_some_and(|it| {
                line.text.matches(char::is_numeric).count() == 1 || Some(it) == next_number
            }))
}

/// How many of `lines` are the rows of one grid. The first is.
fn row_count(lines: &[Line], heading: Option<&Heading>, next_number: Option<i64>) -> usize {
    let first = &lines[0];
    let announced = heading.map(|heading| heading.rows(first));
    let begins_another = |&at: &usize| {
        let (line, rest) = (&lines[at], &lines[at..]);
        let is_next_case =
            next_number.is_some() && line.case_number() == next_number && line.cells != first.cells;
        if !line.is_row || line.starts_grid || is_next_case {
            return true;
        } else if announced == Some(at as i64) {
            return line.is_unlike(first) || Heading::of(rest).is_some();
        }
        // A short row of 0 and 1 is a fault, and not the size of the rows under it.
        let is_size = |size: Heading| {
            !line.is_valid
                || line.follows_blank
                || size.size.iter().any(|&it| rest[size.lines].has_width(it))
        };
        line.is_unlike(first)
            && !lines[at - 1].is_unlike(first)
            && (Heading::of(rest).is_some_and(is_size) || heading::ends_under(rest).is_some())
    };
    (1..lines.len()).find(begins_another).unwrap_or(lines.len())
}

impl Case {
    fn text<'a>(&self, lines: &[Line<'a>], options: &Options) -> GridText<'a> {
        let rows = &lines[self.rows.clone()];
        let origin = if rows[0].is_framed { Origin::Frame } else { Origin::Lines };
        let ends = heading::ends_under(&lines[self.rows.end..self.all.end]);
        let mut grid = GridText { origin, ends, ..GridText::default() };
        if let Some(heading) = &self.heading {
            (grid.size, grid.ends) = (Some(heading.size), heading.ends.or(ends));
            grid.notes
                .extend(heading.digs.filter(|_| options.digs.is_none()).map(NoteKind::UnusedDigs));
            let line = &lines[self.all.start];
            if line.is_valid
                && !line.is_unlike(&rows[0])
                && Legend::with_costs(options.format).is_some()
            {
                grid.notes.push(NoteKind::SizeLine(line.number));
            }
        }
        let has_spaces = rows.iter().any(|row| {
            row.text.contains(' ') && !is_separated(row.text) || row.text.contains(['#', '%'])
        });
        let mut has_gaps = false;
        for (index, row) in rows.iter().enumerate() {
            let blank_rows = if index > 0 && has_spaces { row.blank_rows } else { 0 };
            grid.lines.extend((0..blank_rows).map(|_| "".into()));
            has_gaps |= index > 0 && row.follows_blank && blank_rows == 0;
            grid.lines.push(row.text.into());
        }
        grid.notes.extend(has_gaps.then_some(NoteKind::BlankLines));
        grid
    }
}
