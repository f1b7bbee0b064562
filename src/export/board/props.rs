//! Draws the start, exits, levers, keys and doors.

use super::{Placement, SMALLEST_DETAILED_CELL, SMALLEST_PROP, Style, SvgBoard};
use crate::art::colours::{BLACK, PAPER};
use crate::art::{DOOR_LETTER, KEY_LETTER, LAST_FRAME, Picture};
use crate::export::svg::{Svg, TextStyle, Typeface};
use crate::maze::{Cell, Tile, TileKind};

/// Exits, keys, doors or enlarged switches past this many are left out.
const MAX_OF_A_KIND: usize = 2000;

impl<'a> SvgBoard<'a> {
    pub(super) fn props(&self, svg: &mut Svg, layout: Placement) {
        let (maze, side) = (self.maze, layout.cell.max(SMALLEST_PROP));
        let held = self.state.collected();
        let frame = |is_on: bool| if is_on { LAST_FRAME } else { 0 };
        let some = |cells: &'a [Cell]| cells.iter().copied().take(MAX_OF_A_KIND);
        let exit = Picture::Exit(frame(maze.is_open(maze.state_at(maze.start(), held))));
        if layout.cell < SMALLEST_DETAILED_CELL && maze.has(TileKind::Switch) {
            self.enlarged_switches(svg, layout);
        }
        let mut props = vec![(maze.start(), Picture::Start, 'S')];
        props.extend(some(maze.exits()).map(|cell| (cell, exit, 'E')));
        for cell in [maze.levers(), maze.keys(), maze.doors()].into_iter().flat_map(some) {
            props.push(match maze.tile(cell) {
                Tile::Key(colour) => (cell, Picture::Key(colour), colour.letter()),
                Tile::Door(colour) => {
                    let door = Picture::Door(colour, frame(maze.has_key(held, colour)));
                    (cell, door, colour.letter().to_ascii_uppercase())
                }
                _ => {
                    let is_pulled = maze.item_at(cell).is_some_and(|item| held.contains(item));
                    (cell, Picture::Lever(frame(is_pulled)), 'L')
                }
            });
        }
        for (cell, picture, letter) in props {
            let [x, y] = layout.middle(cell);
            let (offset, size, letter) = match (self.style, picture) {
                (Style::Print, _) => {
                    // A door is square, to set it apart from S, L and E.
                    let half = 0.4 * side;
                    let radius = if let Picture::Door(..) = picture { 0.0 } else { half };
                    svg.add(format_args!(r#"<rect x="{}" y="{}" width="{2}" height="{2}" rx="{radius}" fill="{PAPER}" stroke="{BLACK}"/>"#, x - half, y - half, 2.0 * half));
                    ([0.0; 2], 0.58, Some(letter))
                }
                (_, Picture::Key(_)) => (KEY_LETTER, 0.28, Some(letter.to_ascii_uppercase())),
                (_, Picture::Door(_, 0)) => (DOOR_LETTER, 0.28, Some(letter)),
                _ => ([0.0; 2], 0.0, None),
            };
            if self.style == Style::Art {
                svg.picture(picture, [x, y], side);
            }
            let capitals =
                TextStyle::new(size * side, Typeface::Bold, self.style.ink()).anchored("middle");
            if let Some(letter) = letter {
                let at = [x + offset[0] * side, y + offset[1] * side];
                svg.text(&letter.to_string(), at, capitals);
            }
            if let Tile::Ground(cost) = maze.tile(cell) {
                self.cost_over_prop(svg, layout, cell, cost);
            }
        }
    }

    /// On tiny cells a switch is as large as a lever, so that it can be found.
    fn enlarged_switches(&self, svg: &mut Svg, layout: Placement) {
        let picture = self.switch_picture();
        let cells = self.maze.size().cells().filter(|&cell| self.maze.tile(cell) == Tile::Switch);
        for cell in cells.take(MAX_OF_A_KIND) {
            svg.figure(picture, || self.style.shapes(picture), layout.middle(cell), SMALLEST_PROP);
        }
    }

    /// Writes the cost of the ground again, where a start or an exit covers it.
    fn cost_over_prop(&self, svg: &mut Svg, layout: Placement, cell: Cell, cost: u8) {
        if layout.cell < SMALLEST_DETAILED_CELL {
            return;
        }
        let ([x, y], ink) =
            (layout.middle(cell).map(|at| at - 0.28 * layout.cell), self.style.ink());
        let (radius, width) = (0.22 * layout.cell, 0.025 * layout.cell);
        svg.add(format_args!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{PAPER}" stroke="{ink}" stroke-width="{width}"/>"#));
        let digit = TextStyle::new(0.36 * layout.cell, Typeface::Bold, ink).anchored("middle");
        svg.text(&cost.to_string(), [x, y], digit);
    }
}
