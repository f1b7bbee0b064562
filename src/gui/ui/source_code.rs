//! A student's source code, with its line numbers.

use bevy::prelude::*;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Kit, Widget, column, row, spacer};
use crate::gui::base::palette::INK;

/// The size of the type in points, and as shares of that, a line's height and a character's width.
const SIZE: f32 = 14.0;
const LINE_HEIGHT: f32 = 1.35;
const CHARACTER_WIDTH: f32 = 0.61;
/// In characters: the room for a line's number, and the most that its indentation takes.
const GUTTER: usize = 5;
const DEEPEST_INDENT: usize = 20;
/// The rest of a line that wraps is set in by this many characters, so as not to look like a new one.
const HANGING_INDENT: usize = 4;

impl Kit<'_> {
    /// How many lines of code fit in `height` points.
    pub fn source_lines_in(&self, height: f32) -> usize {
        ((height / self.source_line_height()) as usize).max(3)
    }

    /// As much of `text` as fits in `room`, from the line at the index `first`, with a child for each
    /// line. `lit` is the index of a line to highlight, with its colour.
    pub fn source_code(
        &self,
        text: &str,
        first: usize,
        room: Vec2,
        lit: Option<(usize, Color)>,
    ) -> Widget {
        let size = self.scaled(SIZE).floor();
        let character = size * CHARACTER_WIDTH;
        let columns = ((room.x / character) as usize).saturating_sub(GUTTER + 1);
        let rows = self.source_lines_in(room.y);
        let line = |(index, line): (usize, &str)| {
            let fill = lit.filter(|it| it.0 == index).map(|it| it.1);
            let (ink, faint) = match fill {
                Some(_) => (INK, INK),
                None => (self.palette().text, self.palette().dim),
            };
            let number = self.code(&(index + 1).to_string(), size, faint).no_wrap();
            let number = row(0.0, [spacer(), number]).width(character * (GUTTER - 1) as f32);
            let indent = indent_of(line);
            let width = columns.saturating_sub(indent);
            let pieces = pieces_of(line.trim(), width, rows);
            let height = pieces.len();
            let pieces = pieces.iter().enumerate().map(|(at, piece)| {
                let hang = if at == 0 { 0.0 } else { character * HANGING_INDENT as f32 };
                let parts = [Widget::default().width(hang), self.code(piece, size, ink).no_wrap()];
                row(0.0, parts).height(self.source_line_height())
            });
            let gap = character * (1 + indent) as f32;
            let mut shown = row(gap, [number.height(self.source_line_height())]);
            shown.style.fill = fill;
            let shown = shown.append([column(0.0, pieces)]).round(3.0).no_shrink();
            (shown.with(|node| node.align_items = AlignItems::Start), height)
        };
        let mut rows_used = 0;
        let lines = text.lines().enumerate().skip(first).map(line).map_while(|(line, height)| {
            rows_used += height;
            (rows_used <= rows).then_some(line)
        });
        column(0.0, lines).no_shrink()
    }

    fn source_line_height(&self) -> f32 {
        (self.scaled(SIZE) * LINE_HEIGHT).round()
    }
}

/// Half of the real one, since a search is nested deeply and the panel is narrow.
fn indent_of(line: &str) -> usize {
    let blanks = line.chars().take_while(|it| it.is_whitespace());
    let width: usize = blanks.map(|blank| if blank == '\t' { 4 } else { 1 }).sum();
    width.div_ceil(2).min(DEEPEST_INDENT)
}

/// Breaks `line` into at most `most` pieces of `width` columns, at a space where there is one. An
/// ellipsis marks what is left over.
fn pieces_of(line: &str, width: usize, most: usize) -> Vec<String> {
    let (mut pieces, mut piece, mut used) = (Vec::new(), String::new(), 0);
    for symbol in line.chars().map(|it| if it.is_control() { ' ' } else { it }) {
        let needs = symbol.width().unwrap_or(1).max(1);
        if used + needs + HANGING_INDENT * usize::from(!pieces.is_empty()) > width {
            if pieces.len() + 1 == most {
                piece.pop();
                piece.push('…');
                break;
            }
            let space = piece.rfind(' ').filter(|&at| 2 * at > piece.len());
            let carried = piece.split_off(space.map_or(piece.len(), |at| at + 1));
            used = carried.width();
            pieces.push(std::mem::replace(&mut piece, carried));
        }
        piece.push(symbol);
        used += needs;
    }
    pieces.push(piece);
    pieces
}
