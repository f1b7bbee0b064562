//! Strokes, and taking them back.

use std::mem;

use super::{Canvas, Piece, shapes};
use crate::maze::Cell;

/// Older changes are forgotten once the later ones hold this many cells.
const MOST_UNDO_CELLS: usize = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pencil,
    Line,
    Rectangle,
    Fill,
    Place(Piece),
}

#[derive(Debug)]
pub struct Editor {
    canvas: Canvas,
    past: Vec<CanvasChange>,
    future: Vec<CanvasChange>,
    stroke: Option<ToolStroke>,
}

/// Applying a change turns it into the one that takes it back.
#[derive(Debug)]
enum CanvasChange {
    /// To be put back last first.
    Cells(Vec<(Cell, Piece)>),
    Whole(Box<Canvas>),
}

#[derive(Debug)]
struct ToolStroke {
    tool: Tool,
    erases: bool,
    first: Cell,
    last: Cell,
    /// What it has drawn over.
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

    /// Begins a stroke. One that begins on a thing drags it, whatever the tool.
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
        // All but the pencil are drawn afresh as the pointer moves.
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
        // Only the pencil's eraser takes things away, so that no sweep loses one unnoticed.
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
        // A thing that was picked up and put down again has changed nothing.
        let is_put_back = matches!(covered[..], [(from, piece), (to, _)] if from == to && self.canvas.rows[to] == piece);
        if !covered.is_empty() && !is_put_back {
            self.record(CanvasChange::Cells(covered));
        }
    }

    /// Makes `canvas` the one being drawn, in a way that one undo takes back.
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
            cells > MOST_UNDO_CELLS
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
