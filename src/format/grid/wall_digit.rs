//! Which digit of a 0/1 map is the wall.

use super::draw::Clues;
use super::written_ends::Counting;
use crate::format::note::NoteKind;
use crate::format::{Role, WallDigit, ends};
use crate::maze::Cell;

pub(super) fn given(clues: &Clues) -> Option<WallDigit> {
    clues.options.roles().iter().find_map(|(symbol, role)| match (symbol.as_str(), role) {
        ("0", Role::Wall) | ("1", Role::Floor) => Some(WallDigit::Zero),
        ("1", Role::Wall) | ("0", Role::Floor) => Some(WallDigit::One),
        _ => None,
    })
}

/// The digit that leaves the written ends on floor; else 0 in an array; else the one that is not at
/// the top left.
pub(super) fn guessed(clues: &Clues, notes: &mut Vec<NoteKind>) -> WallDigit {
    let (grid, zero) = (clues.grid, clues.grid.find("0"));
    let written = clues.ends.filter(|ends| ends.counting != Counting::FromOne);
    let cells = written.map_or([None; 2], |ends| ends.cells(0, false));
    // Counted from 1 they may be on the other digit. Then a wall round the border decides.
    let is_doubtful = written.is_some_and(|ends| {
        let [start, exit] = ends.cells(1, false).map(|cell| grid.at(cell?));
        let is_gap = |cell| grid.at(cell) != Some(0);
        let is_walled = || grid.size().is_ok_and(|size| ends::openings(size, is_gap).is_some());
        ends.counting == Counting::Unknown && start == Some(0) && exit == Some(0) && !is_walled()
    });
    if let [Some(start), Some(exit)] = cells.map(|cell| grid.at(cell?))
        && start == exit
        && !is_doubtful
    {
        let roles = (0..grid.symbols.len())
            .map(|it| Some(if it == start { Role::Floor } else { Role::Wall }));
        let symbols = clues.listed(&roles.collect());
        notes.extend(grid.size().ok().map(|size| NoteKind::Symbols {
            size,
            symbols,
            is_sure: true,
        }));
        return if Some(start) == zero { WallDigit::One } else { WallDigit::Zero };
    }
    if clues.is_array || zero.is_none_or(|zero| grid.symbols[zero].first != Cell::new(0, 0)) {
        return WallDigit::Zero;
    }
    notes.push(NoteKind::OneAsWall);
    WallDigit::One
}
