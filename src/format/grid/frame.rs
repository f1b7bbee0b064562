//! A frame round a grid, or the rules of a table.
//!
//! ```text
//! +-----+      +---+---+
//! |S #  |      | 1 | 0 |
//! |  # E|      +---+---+
//! +-----+      | 1 | 1 |
//!              +---+---+
//! ```

use super::lines::Line;
use crate::format::decode::{half_width, is_blank};

/// `-`, `|` or `+` for anything that draws one of them; any other symbol as it is.
#[inline]
pub(in crate::format) fn line_symbol(symbol: char) -> char {
    match half_width(symbol) {
        '─' | '━' | '═' | '—' | '–' => '-',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257F}' => '+',
        symbol if is_blank(symbol) => ' ',
        symbol => symbol,
    }
}

/// Removes each whole frame from `lines`, and marks the lines that were inside it.
pub(super) fn remove(lines: &mut Vec<Line>) {
    let (mut is_frame, mut top) = (vec![false; lines.len()], 0);
    while top < lines.len() {
        if !is_edge(lines[top].text) {
            top += 1;
            continue;
        }
        let is_inside = |line: &&Line| line.text.is_empty() || between_bars(line.text).is_some();
        let bottom = top + 1 + lines[top + 1..].iter().take_while(is_inside).count();
        if lines.get(bottom).is_some_and(|line| is_edge(line.text)) {
            // A table's rule is the bottom of one row and the top of the next.
            let mut is_first = !is_frame[top];
            for line in &mut lines[top + 1..bottom] {
                let Some(inside) = between_bars(line.text) else { continue };
                (line.text, line.is_framed) = (inside, true);
                line.starts_grid = std::mem::take(&mut is_first);
            }
            if lines[top + 1..bottom].iter().any(|line| line.is_framed) {
                (is_frame[top], is_frame[bottom]) = (true, true);
            }
        }
        top = bottom;
    }
    let mut is_frame = is_frame.into_iter();
    lines.retain(|_| is_frame.next() == Some(false));
}

fn is_edge(line: &str) -> bool {
    let symbols = line.trim().chars().map(line_symbol);
    symbols.clone().all(|it| "+-=_".contains(it)) && symbols.skip(1).any(|it| it != '+')
}

fn between_bars(line: &str) -> Option<&str> {
    let is_bar = |symbol| line_symbol(symbol) == '|';
    line.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)
}
