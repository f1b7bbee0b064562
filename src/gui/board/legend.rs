//! The entries of a legend, which say what the lines and marks on a board mean.

use maze_escape::art::Picture;
use maze_escape::text::Phrase;

use super::{LineStyle, Mark};
use crate::gui::base::palette;
use crate::gui::ui::{Kit, Widget, block, row};

/// A legend's entry for the player's walk, or for a dashed route beside it.
pub fn line_legend(kit: &Kit, style: LineStyle, label: Phrase) -> Widget {
    let (colour, dashes): (_, &[f32]) = match style {
        LineStyle::Trail => (palette::trail(0), &[27.0]),
        _ => (palette::route(0), &[7.0, 7.0, 7.0]),
    };
    let swatch = row(3.0, dashes.iter().map(|&length| block(length, 4.0, colour))).centred();
    let swatch = swatch.width(35.0).height(20.0).round(4.0).fill(palette::FLOOR);
    row(7.0, [swatch, kit.body(label).no_wrap()])
}

/// A legend's entry for marked floor.
pub fn mark_legend(kit: &Kit, marks: &[Mark], label: Phrase) -> Widget {
    let looks = marks.iter().filter_map(|mark| mark.look(kit.palette()));
    let floor = |pattern| Picture::Floor { pattern, shaded: false };
    let swatches = looks.map(|(pattern, tint)| Widget::tinted(floor(pattern), tint, 20.0));
    row(7.0, [row(2.0, swatches), kit.small(label).no_wrap()])
}
