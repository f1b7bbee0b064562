//! Where a maze starts and ends when no symbol says so.

use super::Options;
use super::legend::Ends;
use super::note::NoteKind;
use crate::maze::{Cell, Draft, Grid, Size, Tile};

/// The start and the first exit so far: those that `options` give, or else those of `draft`.
pub(super) fn known(draft: &Draft, options: &Options) -> [Option<Cell>; 2] {
    let [start, exit] = options.given_ends();
    [start.or(draft.start), exit.or(draft.exits.first().copied())]
}

pub(super) fn place(draft: &mut Draft, ends: Ends, notes: &mut Vec<NoteKind>) {
    if draft.start.is_some() || !draft.exits.is_empty() {
        return;
    }
    let corners = [Cell::new(0, 0), draft.tiles().size().last_cell()];
    let takes_gaps = match ends {
        Ends::Corners => corners.iter().all(|&corner| draft.tiles()[corner].is_solid()),
        _ => ends == Ends::MarkedOrGaps,
    };
    let [start, exit] = match gaps(draft.tiles(), true) {
        Some(gaps) if takes_gaps => {
            notes.push(NoteKind::Gaps(gaps));
            gaps
        }
        _ if ends == Ends::Corners => corners,
        _ => return,
    };
    draft.set_start(start);
    draft.add_exit(exit);
}

/// The middles of the border's two gaps, in reading order. `None` unless it has exactly two, and
/// every other cell of it equals `solid`.
pub(super) fn gaps(tiles: &Grid<Tile>, solid: bool) -> Option<[Cell; 2]> {
    let is_gap = |cell| tiles[cell].is_solid() != solid;
    let [first, second] = &openings(tiles.size(), is_gap)?[..] else { return None };
    let mut middles = [first[first.len() / 2], second[second.len() / 2]];
    middles.sort_unstable();
    (!is_gap(Cell::new(0, 0))).then_some(middles)
}

/// Each run of the border's cells that are gaps. `None` if they are over a quarter of it.
pub(super) fn openings(size: Size, is_gap: impl Fn(Cell) -> bool) -> Option<Vec<Vec<Cell>>> {
    let mut border = border(size);
    if 4 * border.iter().filter(|&&cell| is_gap(cell)).count() > border.len() {
        return None;
    }
    // Beginning at a wall keeps a gap in the top left corner in one piece.
    let first_wall = border.iter().position(|&cell| !is_gap(cell))?;
    border.rotate_left(first_wall);
    let runs = border.split(|&cell| !is_gap(cell)).filter(|run| !run.is_empty());
    Some(runs.map(<[Cell]>::to_vec).collect())
}

/// The cells at the edge, clockwise from the top left; none if there is no inside.
pub(super) fn border(size: Size) -> Vec<Cell> {
    let Cell { row: bottom, col: right } = size.last_cell();
    if bottom <= 1 || right <= 1 {
        return Vec::new();
    }
    let top_and_right =
        (0..right).map(|col| Cell::new(0, col)).chain((0..bottom).map(|row| Cell::new(row, right)));
    let opposite = top_and_right.clone().map(|cell| Cell::new(bottom - cell.row, right - cell.col));
    top_and_right.chain(opposite).collect()
}
