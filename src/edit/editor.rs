//! The editor's tools, and undo and redo by stroke.

use std::collections::BTreeSet;
use std::mem;

use super::pieces::Stack;
use super::{Canvas, Piece, shapes};
use crate::maze::Cell;

/// The oldest changes are dropped once the undo history holds more cells than this.
const MAX_UNDO_CELLS: usize = 20_000_000;

/// Every tool but `Place` lays down the editor's [paint](Editor::paint).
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
    paint: Piece,
    past: Vec<CanvasChange>,
    future: Vec<CanvasChange>,
    stroke: Option<ToolStroke>,
}

/// One entry of the undo history. Applying it returns its inverse.
#[derive(Debug)]
enum CanvasChange {
    /// Cells and their earlier pieces, to be restored in reverse order.
    Cells(Vec<(Cell, Stack)>),
    Whole(Box<Canvas>),
}

#[derive(Debug)]
struct ToolStroke {
    tool: Tool,
    paint: Piece,
    erases: bool,
    first: Cell,
    last: Cell,
    /// Whether ending now paints the first cell. It holds until a paint tool drags what it picked up.
    paints_on_release: bool,
    /// The cells that it has changed, with their earlier pieces.
    covered: Vec<(Cell, Stack)>,
    /// Where it has erased the start or an exit. It leaves what they stood on.
    uncovered: BTreeSet<Cell>,
}

impl Editor {
    pub fn new(canvas: Canvas) -> Self {
        Self { canvas, paint: Piece::Wall, past: Vec::new(), future: Vec::new(), stroke: None }
    }

    /// What the pencil, the line, the rectangle and the fill lay down. At first it is wall.
    pub fn paint(&self) -> Piece {
        self.paint
    }

    /// Chooses the paint of later strokes. A movable piece, or ground past the limit of cost, is no
    /// paint and leaves the choice as it is. Ground that costs 1 is floor.
    pub fn set_paint(&mut self, paint: Piece) {
        self.paint = paint.as_paint().unwrap_or(self.paint);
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

    /// Begins a stroke. A stroke that begins on a movable piece drags it, unless it erases. If a
    /// paint tool ends without having left the start or an exit, it paints the ground under that.
    pub fn begin(&mut self, tool: Tool, erases: bool, cell: Cell) {
        self.end();
        let Some(top) = self.canvas.piece(cell) else { return };
        let paints_on_release = top.is_movable() && !erases && !matches!(tool, Tool::Place(_));
        let (tool, paint) = match tool {
            Tool::Place(_) if erases => (Tool::Pencil, Piece::Floor),
            _ if erases => (tool, Piece::Floor),
            _ if top.is_movable() => (Tool::Place(top), self.paint),
            Tool::Place(piece) if !piece.is_movable() => {
                let Some(paint) = piece.as_paint() else { return };
                (Tool::Pencil, paint)
            }
            _ => (tool, self.paint),
        };
        self.stroke = Some(ToolStroke {
            tool,
            paint,
            erases,
            first: cell,
            last: cell,
            paints_on_release,
            covered: Vec::new(),
            uncovered: BTreeSet::new(),
        });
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
        match stroke.tool {
            // Only the pencil erases movable pieces, so that a shape cannot remove one unnoticed.
            Tool::Pencil if stroke.erases => stroke.erase(canvas, shapes::line(stroke.last, cell)),
            Tool::Pencil => stroke.lay_paint(canvas, shapes::line(stroke.last, cell)),
            Tool::Line => stroke.lay_paint(canvas, shapes::line(stroke.first, cell)),
            Tool::Rectangle => stroke.lay_paint(canvas, shapes::rectangle(stroke.first, cell)),
            Tool::Fill => stroke.lay_paint(canvas, shapes::region(canvas, stroke.first)),
            Tool::Place(piece) => stroke.place(canvas, piece, cell),
        }
        stroke.last = cell;
        stroke.paints_on_release &= cell == stroke.first;
    }

    pub fn end(&mut self) {
        let Some(mut stroke) = self.stroke.take() else { return };
        if stroke.paints_on_release {
            stroke.lay_paint(&mut self.canvas, vec![stroke.first]);
        }
        if !stroke.covered.is_empty() {
            self.record(CanvasChange::Cells(stroke.covered));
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

impl ToolStroke {
    fn lay_paint(&mut self, canvas: &mut Canvas, cells: Vec<Cell>) {
        for cell in cells {
            self.set(canvas, cell, canvas.rows.get(cell).painted(self.paint));
        }
    }

    fn erase(&mut self, canvas: &mut Canvas, cells: Vec<Cell>) {
        for cell in cells {
            let stack = canvas.rows.get(cell);
            if !self.uncovered.contains(&cell) {
                self.set(canvas, cell, stack.without_top());
            }
            if stack.has_end() {
                self.uncovered.insert(cell);
            }
        }
    }

    /// Puts `piece` on `cell`, or where the stroke began if another movable piece is there.
    fn place(&mut self, canvas: &mut Canvas, piece: Piece, cell: Cell) {
        let to = if canvas.rows.get(cell).top().is_movable() { self.first } else { cell };
        // There is only one start, so placing it moves it from wherever it is.
        let from = if piece == Piece::Start { canvas.rows.start() } else { Some(self.first) };
        if let Some(from) = from
            && canvas.rows.get(from).top() == piece
        {
            if from == to {
                return;
            }
            self.set(canvas, from, canvas.rows.get(from).without_top());
        }
        self.set(canvas, to, canvas.rows.get(to).with(piece));
    }

    fn set(&mut self, canvas: &mut Canvas, cell: Cell, stack: Stack) {
        let before = canvas.rows.replace(cell, stack);
        if before != stack {
            self.covered.push((cell, before));
        }
    }
}

fn put_back(canvas: &mut Canvas, cells: Vec<(Cell, Stack)>) -> Vec<(Cell, Stack)> {
    cells.into_iter().rev().map(|(cell, stack)| (cell, canvas.rows.replace(cell, stack))).collect()
}
