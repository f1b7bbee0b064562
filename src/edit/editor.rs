//! The editor's tools, and undo and redo by stroke.

use std::mem;

use super::{Canvas, Piece, shapes};
use crate::maze::Cell;

/// The oldest changes are dropped once the undo history holds more cells than this.
const MAX_UNDO_CELLS: usize = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pencil,
    Line,
    Rectangle,
    Fill,
    Place(Piece),
}

/// A canvas, its undo history, and the stroke being drawn.
#[derive(Debug)]
pub struct Editor {
    canvas: Canvas,
    past: Vec<CanvasChange>,
    future: Vec<CanvasChange>,
    stroke: Option<ToolStroke>,
}

/// One entry of the undo history. Applying it returns its inverse.
#[derive(Debug)]
enum CanvasChange {
    /// Cells and their earlier pieces, to be restored in reverse order.
    Cells(Vec<(Cell, Piece)>),
    Whole(Box<Canvas>),
}

#[derive(Debug)]
struct ToolStroke {
    tool: Tool,
    erases: bool,
    first: Cell,
    last: Cell,
    /// The cells that it has changed, with their earlier pieces.
    covered: Vec<(Cell, Piece)>,
}

impl Editor {
    pub fn new(canvas: Canvas) -> Self {
        Self { canvas, past: Vec::new(), future: Vec::new(), stroke: None }
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Begins a stroke. A stroke that begins on a movable piece drags it, unless it erases.
    pub fn begin(&mut self, tool: Tool, erases: bool, cell: Cell) {
        self.end();
        let Some(under) = self.canvas.piece(cell) else { return };
        let tool = match tool {
            _ if under.is_movable() && !erases => Tool::Place(under),
            Tool::Place(_) if erases => Tool::Pencil,
            tool => tool,
        };
        self.stroke =
            Some(ToolStroke { tool, erases, first: cell, last: cell, covered: Vec::new() });
        self.draw_to(cell);
    }

    pub fn draw_to(&mut self, cell: Cell) {
        let (Some(stroke), canvas) = (&mut self.stroke, &mut self.canvas) else { return };
        if !canvas.size().contains(cell) {
            return;
        }
        // Every tool but the pencil redraws its whole shape as the pointer moves.
        if stroke.tool != Tool::Pencil {
            put_back(canvas, mem::take(&mut stroke.covered));
        }
        let paint = if stroke.erases { Piece::Floor } else { Piece::Wall };
        let cells = match stroke.tool {
            Tool::Pencil => shapes::line(stroke.last, cell),
            Tool::Line => shapes::line(stroke.first, cell),
            Tool::Rectangle => shapes::rectangle(stroke.first, cell),
            Tool::Fill => shapes::region(canvas, stroke.first),
            Tool::Place(_) => Vec::new(),
        };
        // Only the pencil erases movable pieces, so that a shape cannot remove one unnoticed.
        let is_protected = |cell: &Cell| {
            canvas.rows[*cell].is_movable() && !(stroke.erases && stroke.tool == Tool::Pencil)
        };
        let mut changes: Vec<_> = cells
            .into_iter()
            .filter(|cell| !is_protected(cell))
            .map(|cell| (cell, paint))
            .collect();
        if let Tool::Place(piece) = stroke.tool {
            // There is only one start, so placing it moves it from wherever it is.
            let from = match piece {
                Piece::Start => canvas.cells_with(piece).next(),
                _ => Some(stroke.first),
            };
            if let Some(from) = from
                && canvas.rows[from] == piece
            {
                changes.push((from, Piece::Floor));
            }
            changes.push((if canvas.rows[cell].is_movable() { stroke.first } else { cell }, piece));
        }
        for (cell, piece) in changes {
            let before = mem::replace(&mut canvas.rows[cell], piece);
            if before != piece {
                stroke.covered.push((cell, before));
            }
        }
        stroke.last = cell;
    }

    pub fn end(&mut self) {
        let Some(ToolStroke { covered, .. }) = self.stroke.take() else { return };
        // Dropping a piece where it was picked up is not a change.
        let is_put_back = matches!(covered[..], [(from, piece), (to, _)] if from == to && self.canvas.rows[to] == piece);
        if !covered.is_empty() && !is_put_back {
            self.record(CanvasChange::Cells(covered));
        }
    }

    /// Replaces the whole canvas, as one step of undo.
    pub fn replace(&mut self, canvas: Canvas) {
        self.end();
        if canvas != self.canvas {
            let change = self.apply(CanvasChange::Whole(Box::new(canvas)));
            self.record(change);
        }
    }

    pub fn undo(&mut self) {
        self.end();
        let undone = self.past.pop().map(|change| self.apply(change));
        self.future.extend(undone);
    }

    pub fn redo(&mut self) {
        self.end();
        let redone = self.future.pop().map(|change| self.apply(change));
        self.past.extend(redone);
    }

    fn apply(&mut self, change: CanvasChange) -> CanvasChange {
        match change {
            CanvasChange::Cells(cells) => CanvasChange::Cells(put_back(&mut self.canvas, cells)),
            CanvasChange::Whole(canvas) => {
                CanvasChange::Whole(Box::new(mem::replace(&mut self.canvas, *canvas)))
            }
        }
    }

    fn record(&mut self, change: CanvasChange) {
        self.future.clear();
        let mut cells = 0;
        let too_old = self.past.iter().rposition(|change| {
            cells += match change {
                CanvasChange::Cells(cells) => cells.len(),
                CanvasChange::Whole(canvas) => canvas.size().area(),
            };
            cells > MAX_UNDO_CELLS
        });
        self.past.drain(..too_old.map_or(0, |index| index + 1));
        self.past.push(change);
    }
}

fn put_back(canvas: &mut Canvas, cells: Vec<(Cell, Piece)>) -> Vec<(Cell, Piece)> {
    cells
        .into_iter()
        .rev()
        .map(|(cell, piece)| (cell, mem::replace(&mut canvas.rows[cell], piece)))
        .collect()
}
