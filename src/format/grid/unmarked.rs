//! Finds the ends that nothing marks, in a grid of no named kind: gaps in the border, or corners.

use std::collections::HashSet;

use crate::format::note::NoteKind;
use crate::format::{Options, ends};
use crate::maze::{Cell, Draft};

/// A cell of each gap in the border that has no end in it, in reading order. `None` unless the border
/// is mostly wall.
pub(super) fn gaps(draft: &Draft, options: &Options) -> Option<Vec<Cell>> {
    let (tiles, last) = (draft.tiles(), draft.tiles().size().last_cell());
    let given = options.given_ends().into_iter().flatten();
    let ends: HashSet<Cell> = given.chain(draft.start).chain(draft.exits.iter().copied()).collect();
    let is_corner =
        |cell: &&Cell| [0, last.row].contains(&cell.row) && [0, last.col].contains(&cell.col);

    let mut runs = ends::openings(tiles.size(), |cell| !tiles[cell].is_solid())?;
    runs.retain(|run| !run.iter().any(|cell| ends.contains(cell)));
    let mut gaps: Vec<Cell> =
        runs.iter().map(|run| *run.iter().find(is_corner).unwrap_or(&run[run.len() / 2])).collect();
    gaps.sort_unstable();
    Some(gaps)
}

/// Gives `draft` the ends that it lacks and that `options` do not give, if the grid shows them.
pub(super) fn place(draft: &mut Draft, options: &Options, notes: &mut Vec<NoteKind>) {
    let [start, exit] = ends::known(draft, options);
    let is_marked = draft.start.is_some() || !draft.exits.is_empty();
    if (start.is_some() && exit.is_some()) || options.has_no_exit {
        return;
    }
    let gaps = gaps(draft, options);
    let (ends, note): (_, fn(_) -> _) = match (start, exit, gaps.as_deref()) {
        (None, None, Some(&[first, second])) => ([first, second], NoteKind::Gaps),
        (Some(start), _, Some(&[gap])) => ([start, gap], NoteKind::Gaps),
        (_, Some(exit), Some(&[gap])) => ([gap, exit], NoteKind::Gaps),
        (.., gaps) => match floor_corners(draft, gaps == Some(&[])).filter(|_| !is_marked) {
            Some([first, last]) => {
                ([start.unwrap_or(first), exit.unwrap_or(last)], NoteKind::Corners)
            }
            None => return,
        },
    };
    draft.start = draft.start.or(Some(ends[0]));
    if exit.is_none() {
        draft.add_exit(ends[1]);
    }
    notes.push(note(ends));
}

/// The first and the last corner that are floor; inside the border, if that `is_closed`.
fn floor_corners(draft: &Draft, is_closed: bool) -> Option<[Cell; 2]> {
    let (last, inset) = (draft.tiles().size().last_cell(), u32::from(is_closed));
    let corners = [inset, last.row - inset]
        .into_iter()
        .flat_map(|row| [inset, last.col - inset].map(|col| Cell::new(row, col)));
    let mut floor = corners.filter(|&cell| !draft.tiles()[cell].is_solid());
    let (first, last) = (floor.next()?, floor.next_back()?);
    (first != last).then_some([first, last])
}
