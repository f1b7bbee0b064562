//! What the symbols in the rows mean.

use super::WallDigit;
use super::error::{Fault, ReadError};
use super::note::{Note, Remark};
use super::rows::Rows;
use crate::maze::{Cell, Colour, Draft, Maze, Tile, Unit};

/// What one symbol stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Floor,
    Wall,
    Start,
    Lever,
    Exit,
    Key(Colour),
    Door(Colour),
}

pub(super) struct Legend {
    /// Upper-case symbols and their meanings. A meaning is written with its first symbol.
    symbols: &'static [(char, Meaning)],
    /// Whether other small letters are keys, and their capitals doors.
    has_keys: bool,
    /// What to say of any other symbol.
    stray: fn(char) -> Fault,
}

pub(super) const LETTERS: Legend = Legend {
    symbols: &[
        ('O', Meaning::Floor),
        ('X', Meaning::Wall),
        ('S', Meaning::Start),
        ('L', Meaning::Lever),
        ('E', Meaning::Exit),
        ('0', Meaning::Floor),
    ],
    has_keys: false,
    stray: Fault::NotALetter,
};

/// Keys and doors need the letters, so everything else is a sign.
pub(super) const KEYS: Legend = Legend {
    symbols: &[
        ('.', Meaning::Floor),
        ('#', Meaning::Wall),
        ('@', Meaning::Start),
        ('!', Meaning::Lever),
        ('>', Meaning::Exit),
    ],
    has_keys: true,
    stray: Fault::NotASign,
};

const ZERO_IS_WALL: Legend = Legend {
    symbols: &[('0', Meaning::Wall), ('1', Meaning::Floor)],
    has_keys: false,
    stray: Fault::NotADigit,
};

const ONE_IS_WALL: Legend =
    Legend { symbols: &[('0', Meaning::Floor), ('1', Meaning::Wall)], ..ZERO_IS_WALL };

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
            _ => letters += usize::from(LETTERS.meaning(symbol).is_some()),
        }
    }
    if letters > ones || (ones == 0 && zero.is_none()) {
        notes.extend(zero.map(|cell| Remark::ZeroAsFloor(cell).into()));
        return LETTERS.apply(rows);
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
    let mut draft = legend.apply(rows)?;
    draft.set_start(Cell::new(0, 0));
    draft.add_exit(draft.walls.size().last_cell());
    draft.set_unit(Unit::Cells);
    Ok(draft)
}

impl Legend {
    pub(super) fn apply(&self, rows: &Rows) -> Result<Draft, ReadError> {
        // A stray symbol comes first, since it is often what makes a row too long.
        let unknown = rows.symbols().find(|&(_, symbol)| self.meaning(symbol).is_none());
        if let Some((cell, symbol)) = unknown {
            return Err(rows.fault_at(cell, (self.stray)(symbol)));
        }

        let mut draft = Draft::new(rows.size()?);
        for (cell, symbol) in rows.symbols() {
            match self.meaning(symbol) {
                Some(Meaning::Wall) => draft.walls[cell] = true,
                Some(Meaning::Lever) => draft.add_lever(cell)?,
                Some(Meaning::Key(colour)) => draft.add_key(cell, colour)?,
                Some(Meaning::Door(colour)) => draft.add_door(cell, colour)?,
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

    /// The symbol for `cell`. A cell has room for one, so a start or an exit may go unshown.
    pub(super) fn symbol(&self, maze: &Maze, cell: Cell) -> char {
        let meaning = match maze.tile(cell) {
            Tile::Key(colour) => return colour.letter(),
            Tile::Door(colour) => return colour.letter().to_ascii_uppercase(),
            Tile::Wall => Meaning::Wall,
            Tile::Lever(_) => Meaning::Lever,
            Tile::Floor if cell == maze.start() => Meaning::Start,
            Tile::Floor if maze.is_exit(cell) => Meaning::Exit,
            Tile::Floor => Meaning::Floor,
        };
        self.symbols.iter().find(|entry| entry.1 == meaning).map_or('?', |entry| entry.0)
    }

    #[inline]
    fn meaning(&self, symbol: char) -> Option<Meaning> {
        let listed = self.symbols.iter().find(|entry| entry.0 == symbol.to_ascii_uppercase());
        listed.map(|entry| entry.1).or_else(|| {
            let colour = Colour::from_letter(symbol).filter(|_| self.has_keys)?;
            Some(if symbol.is_lowercase() { Meaning::Key(colour) } else { Meaning::Door(colour) })
        })
    }
}
