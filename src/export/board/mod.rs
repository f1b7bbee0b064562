//! Draws a maze as SVG, with its marks, route and walk. Every export uses this.

mod line;
mod props;
mod tiles;

use std::collections::BTreeMap;
use std::fmt::Write;

use super::svg::{Svg, TextStyle, Typeface};
use crate::art::Picture;
use crate::art::colours::{self, BLACK, INK, PAPER, Rgb};
use crate::maze::{Cell, Collected, Direction, Maze, State, TileKind};

/// Below this cell size there is no room for numbers, arrowheads or the floor's pattern.
pub(super) const SMALLEST_DETAILED_CELL: f32 = 11.0;
/// The least size of a start, exit, lever, key, door or switch, so that it shows on tiny cells.
const SMALLEST_PROP: f32 = 14.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// The game's art and colours.
    #[default]
    Art,
    /// Black and white.
    Print,
}

/// The colour, ring and number that a search puts on a cell.
#[derive(Clone, Copy)]
pub(super) struct CellMark {
    /// `None` leaves the floor's colour.
    pub colour: Option<Rgb>,
    pub is_ringed: bool,
    pub number: Option<u32>,
}

pub(super) struct SvgBoard<'a> {
    pub maze: &'a Maze,
    pub style: Style,
    /// The best route, drawn dashed.
    pub best: &'a [State],
    /// The walk, drawn solid.
    pub walk: &'a [State],
    pub marks: Vec<(Cell, CellMark)>,
    /// Decides how levers, doors, exits, switches and gates look. Its cell is not used.
    pub state: State,
    /// Whether the lines leave out the moves that do not start in `state`'s layer.
    pub is_one_layer: bool,
    /// The walls that are shown as dug, each with its frame of [`Picture::Hole`].
    pub holes: Vec<(Cell, u8)>,
    /// The figure to draw, and its cell.
    pub walker: Option<(Picture, Cell)>,
}

/// Where the top left corner of a board is, and the side of its cells.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub corner: [f32; 2],
    pub cell: f32,
}

impl Style {
    pub const ALL: [Self; 2] = [Self::Art, Self::Print];

    pub fn name(self) -> &'static str {
        if self == Self::Art { "art" } else { "print" }
    }

    /// The colour of a marked cell in this style.
    pub(super) fn shade(self, colour: Rgb, is_ringed: bool) -> Rgb {
        match self {
            Self::Art => colour,
            Self::Print => BLACK.towards(PAPER, if is_ringed { 0.6 } else { 0.82 }),
        }
    }

    pub(super) fn ink(self) -> Rgb {
        if self == Self::Art { INK } else { BLACK }
    }
}

impl Placement {
    fn middle(self, cell: Cell) -> [f32; 2] {
        [
            self.corner[0] + (cell.col as f32 + 0.5) * self.cell,
            self.corner[1] + (cell.row as f32 + 0.5) * self.cell,
        ]
    }

    /// The SVG `transform` attribute under which one unit is one cell.
    fn in_cells(self) -> String {
        format!(
            r#"transform="translate({} {}) scale({})""#,
            self.corner[0], self.corner[1], self.cell
        )
    }
}

impl<'a> SvgBoard<'a> {
    pub(super) fn bare(maze: &'a Maze, style: Style) -> Self {
        Self {
            maze,
            style,
            best: &[],
            walk: &[],
            marks: Vec::new(),
            state: State { collected: Collected::default(), ..maze.start_state() },
            is_one_layer: false,
            holes: Vec::new(),
            walker: None,
        }
    }

    pub(super) fn draw(&self, svg: &mut Svg, layout: Placement) {
        self.floor(svg, layout);
        self.marks(svg, layout);
        self.walls(svg, layout);
        self.tiles(svg, layout);
        self.rulers(svg, layout);
        let is_alone = self.best.is_empty() || self.walk.is_empty();
        self.line(svg, layout, self.walk, 0.1, false);
        let lane = if is_alone && self.marks.is_empty() { 0.12 } else { 0.3 };
        self.line(svg, layout, self.best, lane, true);
        self.costs_over_lines(svg, layout);
        self.props(svg, layout);
        self.numbers(svg, layout);
        if let Some((picture, cell)) = self.walker {
            let ([x, y], side) = (layout.middle(cell), layout.cell.max(SMALLEST_PROP));
            match self.style {
                Style::Art => svg.picture(picture, [x, y], side),
                Style::Print => {
                    svg.add(format_args!(r#"<circle cx="{x}" cy="{y}" r="{}"/>"#, 0.25 * side))
                }
            }
        }
    }

    fn floor(&self, svg: &mut Svg, layout: Placement) {
        let (rows, cols, in_cells) =
            (self.maze.size().rows(), self.maze.size().cols(), layout.in_cells());
        let (floor, rim, width) = if self.style == Style::Art {
            (colours::FLOOR, colours::RIM, 8.0)
        } else {
            (PAPER, BLACK, 3.0)
        };
        let width = width / layout.cell;
        svg.add(format_args!(r#"<rect {in_cells} width="{cols}" height="{rows}" fill="{floor}" stroke="{rim}" stroke-width="{width}" stroke-linejoin="round" paint-order="stroke"/>"#));
        if layout.cell >= SMALLEST_DETAILED_CELL && self.style == Style::Art {
            let is_shaded =
                |&cell: &Cell| (cell.row + cell.col) % 2 == 1 && self.maze.is_floor(cell);
            fill(
                svg,
                layout,
                colours::FLOOR_ALTERNATE,
                &squares(self.maze.size().cells().filter(is_shaded)),
            );
        }
    }

    fn marks(&self, svg: &mut Svg, layout: Placement) {
        let mut by_colour: BTreeMap<Rgb, Vec<Cell>> = BTreeMap::new();
        for &(cell, mark) in &self.marks {
            if let Some(colour) = mark.colour {
                by_colour.entry(self.style.shade(colour, mark.is_ringed)).or_default().push(cell);
            }
        }
        for (colour, cells) in by_colour {
            fill(svg, layout, colour, &squares(cells.into_iter()));
        }
        let is_detailed = layout.cell >= SMALLEST_DETAILED_CELL;
        let ringed = self.marks.iter().filter(|(_, mark)| mark.is_ringed && is_detailed);
        let rings: String =
            ringed.map(|(cell, _)| format!("M{}.1 {}.1h.8v.8h-.8z", cell.col, cell.row)).collect();
        svg.add(format_args!(r#"<path {} fill="none" stroke="{}" stroke-width=".05" stroke-linejoin="round" d="{rings}"/>"#, layout.in_cells(), self.style.ink()));
    }

    fn walls(&self, svg: &mut Svg, layout: Placement) {
        let (size, in_cells, is_detailed) =
            (self.maze.size(), layout.in_cells(), layout.cell >= SMALLEST_DETAILED_CELL);
        let walls = || size.cells().filter(|&cell| !self.maze.is_floor(cell));
        if self.style == Style::Print && is_detailed {
            let across = (1..size.rows()).map(|row| format!("M0 {row}h{}", size.cols()));
            let down = (1..size.cols()).map(|col| format!("M{col} 0v{}", size.rows()));
            let lines: String = across.chain(down).collect();
            let (grey, width) = (BLACK.towards(PAPER, 0.65), 0.6 / layout.cell);
            svg.add(format_args!(
                r#"<path {in_cells} stroke="{grey}" stroke-width="{width}" d="{lines}"/>"#
            ));
        }
        let colour = match (self.style, is_detailed) {
            (Style::Print, _) => BLACK,
            (Style::Art, true) => colours::WALL,
            (Style::Art, false) => colours::FAR_WALL,
        };
        fill(svg, layout, colour, &squares(walls()));
        if self.style == Style::Art && is_detailed {
            let fronts = walls().filter(|&cell| {
                size.neighbour(cell, Direction::Down).is_some_and(|it| self.maze.is_floor(it))
            });
            let fronts: String =
                fronts.map(|cell| format!("M{} {}.74h1v.26h-1z", cell.col, cell.row)).collect();
            fill(svg, layout, colours::RIM, &fronts);
        }
    }

    fn rulers(&self, svg: &mut Svg, layout: Placement) {
        let size = (0.4 * layout.cell).clamp(7.0, 13.0);
        let numerals = TextStyle::new(size, Typeface::Regular, self.style.ink());
        let steps = [1, 2, 5, 10, 20, 50, 100, 200];
        let step =
            steps.into_iter().find(|&step| step as f32 * layout.cell >= 1.9 * size).unwrap_or(500);
        for col in (step..=self.maze.size().cols()).step_by(step as usize) {
            let [x, _] = layout.middle(Cell::new(0, col - 1));
            let y = layout.corner[1] - size - 1.0;
            svg.text(&col.to_string(), [x, y], numerals.anchored("middle"));
        }
        for row in (step..=self.maze.size().rows()).step_by(step as usize) {
            let [_, y] = layout.middle(Cell::new(row - 1, 0));
            svg.text(
                &row.to_string(),
                [layout.corner[0] - 0.7 * size, y],
                numerals.anchored("end"),
            );
        }
    }

    /// Where something stands on a cell, its number moves to a corner.
    fn numbers(&self, svg: &mut Svg, layout: Placement) {
        if layout.cell < SMALLEST_DETAILED_CELL {
            return;
        }
        for (cell, mark) in &self.marks {
            let Some(text) = mark.number.map(|number| number.to_string()) else { continue };
            let ([x, y], size) =
                (layout.middle(*cell), layout.cell * (1.3 / text.len() as f32).min(0.5));
            let is_end = *cell == self.maze.start() || self.maze.is_exit(*cell);
            let (aside, radius, size) = if self.maze.is_bare(*cell) {
                (0.0, 0.0, size)
            } else if self.maze.tile(*cell).kind() != TileKind::Plain && !is_end {
                (0.2, 0.28, 0.8 * size)
            } else {
                (0.3, 0.2, 0.6 * size)
            };
            let (aside, radius) = (aside * layout.cell, radius * layout.cell);
            let (x, y) = (x + aside, y + aside);
            if aside > 0.0 {
                svg.add(format_args!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{PAPER}"/>"#));
            }
            let digits = TextStyle::new(size, Typeface::Bold, self.style.ink()).anchored("middle");
            svg.text(&text, [x, y], digits);
        }
    }
}

/// Fills `path`, whose unit is a cell.
fn fill(svg: &mut Svg, layout: Placement, colour: Rgb, path: &str) {
    svg.add(format_args!(r#"<path {} fill="{colour}" d="{path}"/>"#, layout.in_cells()));
}

/// A path of these cells, given row by row. Neighbours in a row are one rectangle.
fn squares(cells: impl Iterator<Item = Cell>) -> String {
    let (mut path, mut cells) = (String::new(), cells.peekable());
    while let Some(first) = cells.next() {
        let mut length = 1;
        while cells.next_if_eq(&Cell::new(first.row, first.col + length)).is_some() {
            length += 1;
        }
        let _ = write!(path, "M{} {}h{length}v1h-{length}z", first.col, first.row);
    }
    path
}
