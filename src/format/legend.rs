//! What the symbols in the rows mean.

use super::WallDigit;
use super::error::{Fault, ReadError};
use super::note::{Note, Remark};
use super::rows::Rows;
use crate::maze::{Cell, Draft, Unit};

/// What one symbol stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Floor,
    Wall,
    Start,
    Lever,
    Exit,
}

/// Upper-case symbols and their meanings.
type Legend = &'static [(char, Meaning)];

const LETTERS: Legend = &[
    ('O', Meaning::Floor),
    ('X', Meaning::Wall),
    ('S', Meaning::Start),
    ('L', Meaning::Lever),
    ('E', Meaning::Exit),
    ('0', Meaning::Floor),
];
const ZERO_IS_WALL: Legend = &[('0', Meaning::Wall), ('1', Meaning::Floor)];
const ONE_IS_WALL: Legend = &[('0', Meaning::Floor), ('1', Meaning::Wall)];

/// Reads the rows as letters or as digits, whichever most of them are.
pub(super) fn draft(
    rows: &Rows,
    wall: Option<WallDigit>,
    notes: &mut Vec<Note>,
) -> Result<Draft, ReadError> {
    let (mut letters, mut ones, mut zero) = (0, 0, None);
    for (cell, symbol) in rows.symbols() {
        match symbol {
            '0' => zero = zero.or(Some(cell)),
            '1' => ones += 1,
            _ => letters += usize::from(meaning(LETTERS, symbol).is_some()),
        }
    }
    if letters > ones || (ones == 0 && zero.is_none()) {
        notes.extend(zero.map(|cell| Remark::ZeroAsFloor(cell).into()));
        return apply(LETTERS, rows, Fault::NotALetter);
    }

    // Left to a guess, the start is taken to be floor.
    let wall = wall.unwrap_or_else(|| {
        if zero == Some(Cell::new(0, 0)) {
            notes.push(Remark::OneAsWall.into());
            WallDigit::One
        } else {
            WallDigit::Zero
        }
    });
    let legend = match wall {
        WallDigit::Zero => ZERO_IS_WALL,
        WallDigit::One => ONE_IS_WALL,
    };
    let mut draft = apply(legend, rows, Fault::NotADigit)?;
    draft.set_start(Cell::new(0, 0));
    draft.add_exit(draft.walls.size().last_cell());
    draft.set_unit(Unit::Cells);
    Ok(draft)
}

fn apply(legend: Legend, rows: &Rows, stray: fn(char) -> Fault) -> Result<Draft, ReadError> {
    // A stray symbol comes first, since it is often what makes a row too long.
    let unknown = rows.symbols().find(|&(_, symbol)| meaning(legend, symbol).is_none());
    if let Some((cell, symbol)) = unknown {
        return Err(rows.fault_at(cell, stray(symbol)));
    }

    let mut draft = Draft::new(rows.size()?);
    for (cell, symbol) in rows.symbols() {
        match meaning(legend, symbol) {
            Some(Meaning::Wall) => draft.walls[cell] = true,
            Some(Meaning::Lever) => draft.add_lever(cell)?,
            Some(Meaning::Exit) => draft.add_exit(cell),
            Some(Meaning::Start) => match draft.start {
                Some(first) => return Err(rows.fault_at(cell, Fault::SecondStart(first))),
                None => draft.set_start(cell),
            },
            Some(Meaning::Floor) | None => {}
        }
    }
    Ok(draft)
}

#[inline]
fn meaning(legend: Legend, symbol: char) -> Option<Meaning> {
    let symbol = symbol.to_ascii_uppercase();
    legend.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
}
