//! Whether blank lines part two grids, or only space the rows of one.

use std::ops::Range;

use super::lines::Line;
use super::{labels, symbol};
use crate::format::legend::{Ends, Legend};
use crate::format::{Format, Role};

/// The grids among `rows`, if blank lines part whole ones. Otherwise they are just spacing.
pub(super) fn split(
    lines: &[Line],
    rows: Range<usize>,
    format: Option<Format>,
) -> Option<impl Iterator<Item = Range<usize>>> {
    let parts: Vec<_> = lines[rows.clone()].chunk_by(|_, next| !next.follows_blank).collect();
    let (grids, others): (Vec<&[Line]>, Vec<&[Line]>) =
        parts.iter().partition(|part| part.len() > 1);
    let is_answer =
        |part: &&[Line]| part[0].case_number().is_some() && part[0].is_unlike(&grids[0][0]);
    let differ =
        |pair: &[&[Line]]| (0..2).all(|it| pair[0][0].widths()[it] != pair[1][0].widths()[it]);
    let stand_alone = || {
        let has_blank_rows = parts[1..].iter().any(|part| part[0].blank_rows > 0);
        grids.len() == 1
            || grids.iter().all(|grid| has_start(grid, format))
            || (!has_blank_rows && look_whole(&grids, format, grids.windows(2).any(differ)))
    };
    let are_grids = parts.len() > 1
        && (parts.iter().all(|part| has_start(part, format) && !labels::is_header(part[0].text))
            || (!grids.is_empty() && others.iter().all(is_answer) && stand_alone()));
    let ranges = parts.into_iter().scan(rows.start, |end, part| {
        *end += part.len();
        Some(*end - part.len()..*end)
    });
    are_grids.then_some(ranges)
}

/// Whether `grids` with no start that a kind knows are whole mazes: each has the same mark, or none
/// has any. Grids that go from corner to corner show it only if they `differ` in width.
fn look_whole(grids: &[&[Line]], format: Option<Format>, differ: bool) -> bool {
    let counts: Vec<_> = grids.iter().map(|grid| counts(grid)).collect();
    let kinds = || counts.iter().map(|it| kind(it, format).filter(|kind| kind.knows_all(it)));
    if kinds().all(|kind| kind.is_some_and(|kind| kind.ends == Ends::Corners)) {
        return differ;
    }
    let marks = |counts: &Vec<(char, usize)>| -> Vec<char> {
        counts.iter().filter(|entry| entry.1 == 1).map(|entry| entry.0).collect()
    };
    let share = |mark: &char| counts.iter().all(|it| it.contains(&(*mark, 1)));
    let have_same_mark = kinds().all(|kind| kind.is_none()) && marks(&counts[0]).iter().any(share);
    grids.iter().all(|grid| grid.len() > 2)
        && (have_same_mark || counts.iter().all(|it| marks(it).is_empty()))
}

fn counts(rows: &[Line]) -> Vec<(char, usize)> {
    symbol::count(&rows.iter().map(|row| row.text).collect::<Vec<_>>())
}

fn kind(counts: &[(char, usize)], format: Option<Format>) -> Option<&'static Legend> {
    Legend::with_costs(format).or_else(|| Legend::best_for(counts))
}

pub(super) fn has_start(rows: &[Line], format: Option<Format>) -> bool {
    let counts = counts(rows);
    kind(&counts, format).is_some_and(|kind| kind.count(Role::Start, &counts) > 0)
}
