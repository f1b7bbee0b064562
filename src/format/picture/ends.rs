//! Puts the start and the exit on a board: by its letters, spots of colour, gaps, marks or corners.

use super::board::Board;
use super::ink::Ink;
use super::letters::{self, Letter};
use super::shape;
use super::spots::Colouring;
use crate::format::error::{ErrorKind, ReadError};
use crate::format::note::NoteKind;
use crate::maze::{Cell, Draft};

/// Places the ends if the picture shows them, and says how it did.
pub(super) fn place(
    draft: &mut Draft,
    board: &Board,
    ink: &Ink,
    colouring: &Colouring,
) -> Result<Option<NoteKind>, ReadError> {
    let rings = board.marked.iter().filter(|&&cell| letters::has_ring(ink, board, cell)).count();
    if rings > 0 && board.is_worksheet() {
        let is_all_read = rings == board.marked.len() && letters::is_plain_elsewhere(ink, board);
        if !is_all_read {
            return Err(ErrorKind::UnreadSymbols.into());
        }
        return place_letters(draft, board, ink).map(|()| Some(NoteKind::PictureLetters));
    }
    // Our art shows its ends and its ice in colour, and it takes more than colour to tell them apart.
    let has_rim = board.is_sealed && shape::gaps(&board.walls).is_none_or(|it| !it.is_empty());
    let has_things = !board.marked.is_empty() || !colouring.spots.is_empty();
    if has_rim
        && has_things
        && !board.lattice.has_thin_walls()
        && !letters::is_plain_elsewhere(ink, board)
    {
        return Ok(None);
    }
    let (ends, note): (_, fn(_) -> _) = match shown(board, colouring) {
        Some(ends) => (Some(ends), NoteKind::Gaps),
        None => (corners(board, colouring), NoteKind::Corners),
    };
    // Spots with no way between them, and no closed border round them, are on a maze's inverse.
    let is_inverse = |&[start, exit]: &[Cell; 2]| {
        !colouring.spots.is_empty()
            && shape::gaps(&board.walls).is_none_or(|gaps| gaps.len() > 2)
            && !shape::flooded(&board.walls, start)[exit]
    };
    let ends = ends.filter(|ends| !is_inverse(ends));
    if let Some([start, exit]) = ends {
        draft.set_start(start);
        draft.add_exit(exit);
    }
    Ok(ends.map(note))
}

fn place_letters(draft: &mut Draft, board: &Board, ink: &Ink) -> Result<(), ReadError> {
    for &cell in &board.marked {
        match letters::read(ink, board, cell) {
            Some(Letter::Start) if draft.start.is_none() => draft.set_start(cell),
            Some(Letter::Lever) => draft.add_lever(cell)?,
            Some(Letter::Exit) => draft.add_exit(cell),
            _ => return Err(ErrorKind::UnreadSymbols.into()),
        }
    }
    Ok(())
}

/// The two ends that spots, gaps or marks show.
fn shown(board: &Board, Colouring { spots, has_route }: &Colouring) -> Option<[Cell; 2]> {
    let gaps = shape::gaps(&board.walls).unwrap_or_default();
    let all: Vec<Cell> = spots.iter().map(|spot| spot.cell).collect();
    let unique: Vec<Cell> = spots.iter().filter(|it| it.is_unique).map(|it| it.cell).collect();
    let is_beside = |a: Cell, b: Cell| a.manhattan(b) <= 1;
    let explain_marks = |ends: &[Cell; 2]| {
        board.marked.iter().all(|&mark| ends.iter().any(|&end| is_beside(mark, end)))
    };
    let pair = |cells: &[Cell]| <[Cell; 2]>::try_from(cells).ok();

    match (pair(&all).filter(|_| !has_route), pair(&gaps)) {
        // Spots at the gaps say only which gap is the start.
        (Some([a, b]), Some([c, d])) if is_beside(a, c) && is_beside(b, d) => Some([c, d]),
        (Some([a, b]), Some([c, d])) if is_beside(a, d) && is_beside(b, c) => Some([d, c]),
        (Some(spots), _) if explain_marks(&spots) => Some(spots),
        // Inside a rim, floor at the edge is no way out.
        (_, Some(gaps)) if !board.is_sealed || explain_marks(&gaps) => Some(gaps),
        _ => match (&gaps[..], &all[..]) {
            (&[gap], &[spot]) if !is_beside(gap, spot) => Some([gap, spot]),
            ([], []) if !has_route && shape::gaps(&board.walls).is_some() => pair(&board.marked),
            _ => pair(&unique),
        }
        .filter(|ends| explain_marks(ends) && ends.iter().all(|&end| !board.walls[end])),
    }
}

/// The first and last floor corner, if nothing in the picture points to other ends.
fn corners(board: &Board, colouring: &Colouring) -> Option<[Cell; 2]> {
    if !board.marked.is_empty() || !colouring.spots.is_empty() || colouring.has_route {
        return None;
    }
    let floor = shape::floor_corners(&board.walls);
    let ends = [*floor.first()?, *floor.last()?];
    let size = board.walls.size();
    let is_guess_fair = match shape::gaps(&board.walls) {
        Some(gaps) => gaps.is_empty() && ends[0] != ends[1],
        None => ends == [Cell::new(0, 0), size.last_cell()],
    };
    // With no way through, or a way right round the outside, the walls were probably misjudged.
    let has_route = shape::flooded(&board.walls, ends[0])[ends[1]];
    (is_guess_fair && has_route && !shape::has_moat(&board.walls)).then_some(ends)
}
