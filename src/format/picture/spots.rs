//! Finds the spots of colour on a board, and tells them from a route.

use super::board::Board;
use super::ink::{COLOURED, Walls};
use super::palette::Palette;
use super::pixels::{Colour, Pixels, distance};
use crate::maze::Cell;

/// A cell has a colour if this share of its pixels do.
const LEAST_SHARE: f64 = 0.03;
/// Colours that are closer than this are the same paint.
const SAME_PAINT: u8 = 70;
/// A paint on more cells than this is a route, and so is one of more paints than this.
const MOST_CELLS: usize = 18;
const MOST_PAINTS: usize = 12;

#[derive(Default)]
pub(super) struct Colouring {
    /// Patches of at most three by three cells, the greenest first.
    pub spots: Vec<Spot>,
    /// Whether there is colour elsewhere too.
    pub has_route: bool,
}

pub(super) struct Spot {
    pub cell: Cell,
    /// Whether no other cell has its colour.
    pub is_unique: bool,
    colour: Colour,
}

/// A colour, and its cells with how many of their pixels have it.
struct Paint {
    colour: Colour,
    cells: Vec<(Cell, usize)>,
}

impl Colouring {
    /// Whether a spot covers the place of a thin wall beside it so deeply that one may be under it.
    pub(super) fn may_hide_wall(
        &self,
        pixels: &Pixels,
        palette: &Palette,
        board: &Board,
        walls: Walls,
    ) -> bool {
        let size = board.walls.size();
        let is_covered = |cell: Cell| {
            let is_inner = size.neighbours(cell).count() == 4;
            let is_deep = |(colour, count)| {
                palette.is_dark(colour) == (walls == Walls::Dark)
                    && 2 * count > board.core(cell).count()
            };
            is_inner
                && !board.walls[cell]
                && colour_of(pixels, palette, board, cell).is_some_and(is_deep)
        };
        board.lattice.has_thin_walls()
            && !self.has_route
            && self.spots.len() <= 2
            && self.spots.iter().any(|spot| size.neighbours(spot.cell).any(is_covered))
    }

    pub(super) fn of(pixels: &Pixels, palette: &Palette, board: &Board) -> Self {
        let mut paints: Vec<Paint> = Vec::new();
        for cell in board.walls.size().cells().filter(|&cell| !board.walls[cell]) {
            let Some((colour, count)) = colour_of(pixels, palette, board, cell) else { continue };
            match paints.iter().position(|paint| distance(paint.colour, colour) < SAME_PAINT) {
                Some(known) if paints[known].cells.len() > MOST_CELLS => {}
                Some(known) => paints[known].cells.push((cell, count)),
                None if paints.len() < MOST_PAINTS => {
                    paints.push(Paint { colour, cells: vec![(cell, count)] });
                }
                None => return Self { spots: Vec::new(), has_route: true },
            }
        }
        // Where a spot's soft edge spills into the next cell, its colour is paler but no new spot.
        let all: Vec<_> = paints.iter().flat_map(|paint| paint.cells.clone()).collect();
        for paint in paints.iter_mut().filter(|paint| paint.cells.len() <= MOST_CELLS) {
            paint.cells.retain(|&(cell, count)| {
                !all.iter().any(|&(other, more)| apart(cell, other) == 1 && more > 2 * count)
            });
        }
        let mut colouring = Self::default();
        for paint in paints {
            match paint.spots() {
                Some(spots) => colouring.spots.extend(spots),
                None => colouring.has_route = true,
            }
        }
        let redness = |spot: &Spot| i16::from(spot.colour[0]) - i16::from(spot.colour[1]);
        colouring.spots.sort_by_key(redness);
        colouring
    }
}

/// The mean of the coloured pixels in `cell`, and how many they are.
fn colour_of(
    pixels: &Pixels,
    palette: &Palette,
    board: &Board,
    cell: Cell,
) -> Option<(Colour, usize)> {
    let (core, mut sum, mut count) = (board.core(cell), [0; 3], 0);
    for colour in core.pixels().map(|at| pixels.colour(at)) {
        if palette.tint(colour) >= COLOURED {
            sum = [0, 1, 2].map(|channel| sum[channel] + usize::from(colour[channel]));
            count += 1;
        }
    }
    (count as f64 > LEAST_SHARE * core.count() as f64)
        .then(|| (sum.map(|channel| (channel / count) as u8), count))
}

/// How many steps apart two cells are, where a step may be diagonal.
fn apart(a: Cell, b: Cell) -> u32 {
    a.row.abs_diff(b.row).max(a.col.abs_diff(b.col))
}

impl Paint {
    /// `None` if the paint is spread too far to be spots.
    fn spots(mut self) -> Option<Vec<Spot>> {
        if self.cells.len() > MOST_CELLS {
            return None;
        }
        let mut middles = Vec::new();
        while !self.cells.is_empty() {
            let mut patch = vec![self.cells.remove(0)];
            while let Some(next) = (self.cells.iter())
                .position(|other| patch.iter().any(|own| apart(own.0, other.0) == 1))
            {
                patch.push(self.cells.remove(next));
            }
            if patch.iter().any(|a| patch.iter().any(|b| apart(a.0, b.0) > 2)) {
                return None;
            }
            let most = patch.iter().map(|it| it.1).max()?;
            patch.retain(|it| 10 * it.1 >= 9 * most);
            patch.sort_unstable();
            middles.push(patch[patch.len() / 2].0);
        }
        let (is_unique, colour) = (middles.len() == 1, self.colour);
        Some(middles.into_iter().map(|cell| Spot { cell, is_unique, colour }).collect())
    }
}
