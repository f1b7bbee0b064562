//! Draws the tiles beyond floor and plain walls, and the holes dug in walls.
//!
//! Except in a PDF, all the cells that look alike are one path, so a board full of tiles is about
//! as quick to draw as a plain one.

use std::collections::BTreeSet;

use super::{Placement, SMALLEST_DETAILED_CELL, Style, SvgBoard, fill, squares};
use crate::art::colours::{self, BLACK, PAPER, Rgb};
use crate::art::{LAST_FRAME, Picture, Stone};
use crate::export::svg::{Svg, Tiling};
use crate::maze::{Cell, Direction, Tile};

impl SvgBoard<'_> {
    pub(super) fn tiles(&self, svg: &mut Svg, layout: Placement) {
        if self.maze.is_plain() {
            return;
        }
        let cells = self.maze.size().cells();
        let tiles = cells.filter_map(|cell| Some((cell, self.tile_picture(cell, layout)?)));
        let holes = self.holes.iter().map(|&(cell, frame)| (cell, Picture::Hole(frame)));
        let mut alike: Vec<(Picture, Vec<Cell>)> = Vec::new();
        for (cell, picture) in tiles.chain(holes) {
            match alike.iter_mut().find(|(other, _)| *other == picture) {
                Some((_, cells)) => cells.push(cell),
                None => alike.push((picture, vec![cell])),
            }
        }
        for (picture, cells) in alike {
            let path = squares(cells.iter().copied());
            let is_detailed = layout.cell >= SMALLEST_DETAILED_CELL;
            // Under walls, the flat colour hides the seams between cells.
            if !is_detailed || matches!(picture, Picture::Wall { .. }) {
                let is_art_wall = is_detailed && self.style == Style::Art;
                let colour = match picture {
                    Picture::Wall { stone: Stone::Cracked, .. } if is_art_wall => colours::WALL,
                    _ => self.style.flat_colour(picture),
                };
                fill(svg, layout, colour, &path);
            }
            let shapes = || self.style.shapes(picture);
            if is_detailed && svg.tiling == Tiling::Pattern {
                svg.tiled(&shapes(), &layout.in_cells(), &path);
            } else if is_detailed {
                for cell in cells {
                    svg.figure(picture, shapes, layout.middle(cell), layout.cell);
                }
            }
        }
    }

    /// In print the lines are as black as the costs, so a cost that one crosses is written again on top.
    pub(super) fn costs_over_lines(&self, svg: &mut Svg, layout: Placement) {
        if self.style != Style::Print
            || layout.cell < SMALLEST_DETAILED_CELL
            || !self.maze.has_costs()
        {
            return;
        }
        let crossed: BTreeSet<_> = self.best.iter().chain(self.walk).map(|it| it.cell()).collect();
        for cell in crossed {
            if let Tile::Ground(cost) = self.maze.tile(cell) {
                let ([x, y], scale) = (layout.middle(cell), layout.cell / 64.0);
                let halo = format!(r#"stroke="{PAPER}" stroke-width="9" paint-order="stroke""#);
                let digit = cost_digit(cost, &halo);
                svg.add(format_args!(r#"<g transform="translate({x} {y}) scale({scale}) translate(-32 -32)">{digit}</g>"#));
            }
        }
    }

    pub(super) fn switch_picture(&self) -> Picture {
        Picture::Switch(if self.state.gates_swapped() { LAST_FRAME } else { 0 })
    }

    fn tile_picture(&self, cell: Cell, layout: Placement) -> Option<Picture> {
        let wall = |stone| {
            let below = self.maze.size().neighbour(cell, Direction::Down);
            let has_front = self.style == Style::Art
                && layout.cell >= SMALLEST_DETAILED_CELL
                && below.is_some_and(|below| self.maze.is_floor(below));
            Picture::Wall { joins: [!has_front, true, true, true], stone }
        };
        Some(match self.maze.tile(cell) {
            Tile::Wall if self.maze.digs() > 0 => wall(Stone::Cracked),
            Tile::Rock => wall(Stone::Rock),
            Tile::Ground(cost) => Picture::Ground(cost),
            Tile::Ice => Picture::Ice,
            Tile::Switch => self.switch_picture(),
            Tile::ShutGate | Tile::OpenGate => {
                Picture::Gate(if self.maze.can_enter(cell, self.state) { LAST_FRAME } else { 0 })
            }
            Tile::Floor | Tile::Wall | Tile::Lever(_) | Tile::Key(_) | Tile::Door(_) => {
                return None;
            }
        })
    }
}

impl Style {
    /// Draws one tile alone, for a legend.
    pub(in crate::export) fn sample(self, svg: &mut Svg, picture: Picture, layout: Placement) {
        let (in_cells, ink) = (layout.in_cells(), self.ink());
        let floor = if self == Self::Art { colours::FLOOR } else { PAPER };
        let is_wall = matches!(picture, Picture::Wall { .. });
        let ground = if is_wall { self.flat_colour(picture) } else { floor };
        svg.add(format_args!(r#"<rect {in_cells} width="1" height="1" fill="{ground}" stroke="{ink}" stroke-width=".03"/>"#));
        svg.figure(picture, || self.shapes(picture), layout.middle(Cell::new(0, 0)), layout.cell);
    }

    /// The markup of a tile, 64 units square. In print, a wall needs its flat colour under it.
    pub(super) fn shapes(self, picture: Picture) -> String {
        if self == Self::Art {
            return picture.svg();
        }
        let grey = self.flat_colour(picture);
        let shapes = match picture {
            Picture::Ground(cost) => {
                let ground: String = if cost == 0 {
                    r#"<circle cx="32" cy="32" r="27" stroke-width="1.6" stroke-dasharray="0 5.3" stroke-linecap="round"/>"#.into()
                } else {
                    format!(r#"<rect x="3" y="3" width="58" height="58" rx="15" fill="{grey}" stroke="none"/>"#)
                };
                ground + &cost_digit(cost, r#"stroke="none""#)
            }
            Picture::Ice => format!(
                r#"<path stroke="{}" stroke-width="2" d="M0 8 8 0M0 24 24 0M0 40 40 0M0 56 56 0M8 64 64 8M24 64 64 24M40 64 64 40M56 64l8-8"/>"#,
                BLACK.towards(PAPER, 0.5)
            ),
            Picture::Switch(frame) => format!(
                r#"<rect x="4" y="16" width="56" height="32" rx="16" fill="{PAPER}"/><path fill="{BLACK}" d="M{} 21l10 11-10 11-10-11z"/>"#,
                if frame == 0 { 20 } else { 44 }
            ),
            Picture::Gate(0) => format!(
                r#"<rect x="7" y="7" width="50" height="50" rx="5" fill="{PAPER}" stroke-width="7"/><path fill="{BLACK}" d="M32 14l17 18-17 18-17-18z"/>"#
            ),
            Picture::Gate(_) => r#"<rect x="7" y="7" width="50" height="50" stroke-dasharray="6.25" stroke-dashoffset="3.125"/><path stroke-width="2" d="M32 18l13 14-13 14-13-14z"/>"#.into(),
            Picture::Wall { stone: Stone::Rock, .. } => format!(
                r#"<path stroke="{PAPER}" stroke-width="2" d="M9 26l7-14 16-2 7 10-6 14-16 2zM34 42l8-10 11 2 3 11-8 9-11-2zM14 47l7-4 5 5-3 6-8-1z"/>"#
            ),
            Picture::Wall { .. } => format!(
                r#"<path stroke="{PAPER}" stroke-width="2.4" d="M24 11l3 10 8 6-3 10 8 7 1 9M35 27l9-5 8 2M32 37l-10 2-7 7"/>"#
            ),
            Picture::Hole(frame) => format!(
                r#"<path transform="translate(32 32) scale({:.2})" fill="{PAPER}" d="M-29-17l9-4 1-8 13 3 10-4 8 5 11-3 2 11 5 7-4 10 4 11-8 6-1 11-12-3-10 4-8-5-12 3-2-11-7-6 4-11z"/>"#,
                0.4 + 0.6 * f32::from(frame) / f32::from(LAST_FRAME)
            ),
            _ => String::new(),
        };
        format!(
            r#"<g fill="none" stroke="{BLACK}" stroke-width="3" stroke-linejoin="round">{shapes}</g>"#
        )
    }

    /// The colour of a tile on cells that are too small for its picture.
    fn flat_colour(self, picture: Picture) -> Rgb {
        let (colour, lightness) = match picture {
            Picture::Ground(0) => (colours::ground(0), 1.0),
            Picture::Ground(cost) => (colours::ground(cost), 0.92 - 0.03 * f32::from(cost)),
            Picture::Ice => (colours::ICE, 0.92),
            Picture::Gate(0) => (colours::GATE, 0.15),
            Picture::Gate(_) | Picture::Switch(_) => (colours::GATE.towards(PAPER, 0.6), 0.6),
            Picture::Wall { stone: Stone::Rock, .. } => (colours::ROCK, 0.0),
            Picture::Wall { .. } => (colours::FAR_WALL, 0.33),
            _ => (colours::FLOOR, 1.0),
        };
        if self == Self::Art { colour } else { BLACK.towards(PAPER, lightness) }
    }
}

/// A cost as it is printed in the corner of a tile, with these `stroke` attributes.
fn cost_digit(cost: u8, stroke: &str) -> String {
    format!(
        r#"<text x="17" y="30" font-size="33" font-weight="700" text-anchor="middle" fill="{BLACK}" {stroke}>{cost}</text>"#
    )
}
