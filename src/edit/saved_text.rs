//! The text that a drawing's pieces are saved as: a line of symbols for each row.
//!
//! A cell has one symbol, so where the start or an exit covers more than floor, the row shows the
//! tile. The end then follows the rows, on a line such as `exit: 2,5`.

use std::fmt::Write;

use super::pieces::{Piece, Pieces, Stack};
use crate::format::as_text::AsText;
use crate::maze::{Cell, Colour, Size};

const SYMBOLS: [(char, Piece); 10] = [
    ('.', Piece::Floor),
    ('#', Piece::Wall),
    ('@', Piece::Start),
    ('>', Piece::Exit),
    ('!', Piece::Lever),
    ('%', Piece::Rock),
    ('~', Piece::Ice),
    ('&', Piece::Switch),
    ('=', Piece::ShutGate),
    ('_', Piece::OpenGate),
];

impl AsText for Pieces {
    fn to_text(&self) -> String {
        let (mut rows, mut ends) = (String::new(), String::new());
        for cell in self.size().cells() {
            let stack = self.get(cell);
            if stack == Stack::of(stack.top()) {
                rows.push(symbol_of(stack.top()));
            } else {
                rows.push(symbol_of(stack.tile));
                for (name, is_here) in [("start", stack.has_start), ("exit", stack.has_exit)] {
                    if is_here {
                        let _ = writeln!(ends, "{name}: {},{}", cell.row + 1, cell.col + 1);
                    }
                }
            }
            if cell.col + 1 == self.size().cols() {
                rows.push('\n');
            }
        }
        rows + &ends
    }

    fn from_text(text: &str) -> Option<Self> {
        let rows = || text.lines().take_while(|line| !line.contains(':'));
        let cols = rows().next()?.len();
        if rows().any(|line| line.len() != cols) {
            return None;
        }
        let size = Size::new(rows().count() as u64, cols as u64).ok()?;
        let mut pieces = Self::from_fn(size, |_| Stack::FLOOR);
        for (cell, symbol) in size.cells().zip(rows().flat_map(str::chars)) {
            // Of several starts, the first counts.
            let piece = piece_of(symbol)?;
            if piece != Piece::Start || pieces.start().is_none() {
                pieces.replace(cell, Stack::of(piece));
            }
        }
        for line in text.lines().skip(size.rows() as usize) {
            let (name, cell) = line.split_once(':')?;
            let cell = Cell::parse(cell).filter(|&cell| size.contains(cell))?;
            let stack = match name {
                "start" if pieces.start().is_none() => {
                    Stack { has_start: true, ..pieces.get(cell) }
                }
                "exit" => Stack { has_exit: true, ..pieces.get(cell) },
                _ => return None,
            };
            pieces.replace(cell, stack);
        }
        Some(pieces)
    }
}

fn symbol_of(piece: Piece) -> char {
    match piece {
        Piece::Key(colour) => colour.letter(),
        Piece::Door(colour) => colour.letter().to_ascii_uppercase(),
        Piece::Ground(cost) => char::from(b'0' + cost),
        piece => SYMBOLS.iter().find(|known| known.1 == piece).map_or('.', |known| known.0),
    }
}

fn piece_of(symbol: char) -> Option<Piece> {
    match Colour::from_letter(symbol) {
        Some(colour) if symbol.is_lowercase() => Some(Piece::Key(colour)),
        Some(colour) => Some(Piece::Door(colour)),
        None if symbol.is_ascii_digit() => Piece::Ground(symbol as u8 - b'0').as_paint(),
        None => Some(SYMBOLS.iter().find(|known| known.0 == symbol)?.1),
    }
}
