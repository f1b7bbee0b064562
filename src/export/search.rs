//! Draws a search: its boards, its captions and the legend.

use super::board::{CellMark, Style, SvgBoard};
use super::svg::{Svg, TextStyle, Typeface};
use crate::art::{LAST_FRAME, colours};
use crate::maze::{Cell, State};
use crate::phrase;
use crate::text::Language;
use crate::trace::{CellStatus, Cursor, Layers};

/// One of the search's boards, with `line` on it.
pub(super) fn board<'a>(
    search: &'a Cursor,
    shown: Option<usize>,
    line: &'a [State],
    style: Style,
) -> SvgBoard<'a> {
    let (best, walk) = if search.is_at_end() { (line, &[][..]) } else { (&[][..], line) };
    let maze = search.trace().maze();
    let marks = marks(search, shown.unwrap_or(search.layer()));
    SvgBoard {
        best,
        walk,
        holes: marks
            .iter()
            .filter(|it| !maze.is_floor(it.0) && it.0 != maze.start())
            .map(|it| (it.0, LAST_FRAME))
            .collect(),
        marks,
        is_one_layer: shown.is_some() && search.trace().layers() == Layers::States,
        state: search.state_on(shown),
        ..SvgBoard::bare(maze, style)
    }
}

fn marks(search: &Cursor, layer: usize) -> Vec<(Cell, CellMark)> {
    let current = search.current().filter(|_| search.layer() == layer);
    let mark = |cell| {
        let state = search.cell(layer, cell)?;
        let colour = match state.status {
            _ if current == Some(cell) => colours::CURRENT,
            CellStatus::Filled => colours::FAR_WALL,
            _ if state.entered > 1 => colours::heat(state.entered.ilog2() as u8),
            CellStatus::Waiting => colours::frontier(state.hue),
            CellStatus::Visited => colours::visited(state.hue),
        };
        let number = (state.status != CellStatus::Filled).then_some(state.distance);
        let is_ringed = state.status == CellStatus::Waiting;
        Some((cell, CellMark { colour: Some(colour), is_ringed, number }))
    };
    search.trace().maze().size().cells().filter_map(mark).collect()
}

/// The search's name, its counters, and at the end its answer. There are always three lines, so
/// that every frame of a GIF has the same size.
pub(super) fn captions(search: &Cursor, language: Language) -> Vec<String> {
    let counters = search.counters();
    let work = phrase!("export-work", expanded = counters.expanded, enqueued = counters.enqueued);
    let end = search.is_at_end().then(|| language.say(&search.sentence()));
    vec![search.trace().plan().name(language), language.say(&work), end.unwrap_or_default()]
}

/// Draws the legend of colours, in a row centred on a point.
pub(super) fn legend(svg: &mut Svg, [x, y]: [f32; 2], style: Style, language: Language) {
    const SPACING: f32 = 104.0;
    let entries = [
        (phrase!("legend-waiting"), colours::frontier(0), true),
        (phrase!("legend-visited"), colours::visited(0), false),
        (phrase!("legend-current"), colours::CURRENT, false),
        (phrase!("legend-again"), colours::heat(1), false),
    ];
    // In black and white the last two look visited.
    let shown = if style == Style::Art { &entries[..] } else { &entries[..2] };
    let words = TextStyle::new(14.0, Typeface::Regular, style.ink());
    for (index, (name, colour, is_ringed)) in (0_u8..).zip(shown) {
        let left = x + SPACING * (f32::from(index) - shown.len() as f32 / 2.0);
        let (top, ink) = (y - 7.0, style.ink());
        let (fill, ring) = (style.shade(*colour, *is_ringed), u8::from(*is_ringed));
        svg.add(format_args!(
            r#"<rect x="{left}" y="{top}" width="14" height="14" fill="{fill}" stroke="{ink}" stroke-width="{ring}"/>"#
        ));
        svg.text(&language.say(name), [left + 20.0, y], words);
    }
}
