//! The entries of a legend, which say what the lines and marks on a board mean.

use maze_escape::art::Picture;
use maze_escape::text::Phrase;

use super::{LineStyle, Mark};
use crate::gui::base::palette;
use crate::gui::ui::{Kit, Widget, column, row, spacer};

/// A legend's entry for a line, in the colours of its first `legs` legs.
pub fn line_legend(kit: &Kit, style: LineStyle, legs: usize, label: Phrase) -> Widget {
    let colour = if style == LineStyle::Trail { palette::trail } else { palette::route };
    let dashes: &[f32] = if style == LineStyle::Best { &[7.0, 7.0, 7.0] } else { &[27.0] };
    let samples = (0..legs).map(|leg| {
        let piece = |&length: &f32| spacer().width(length).height(4.0).fill(colour(leg));
        row(3.0, dashes.iter().map(piece))
    });
    let swatch = column(3.0, samples).centred().width(35.0).height(20.0).round(4.0);
    row(7.0, [swatch.fill(palette::FLOOR), kit.small(label).no_wrap()])
}

/// A legend's entry for marked floor.
pub fn mark_legend(kit: &Kit, marks: &[Mark], label: Phrase) -> Widget {
    let looks = marks.iter().filter_map(|mark| mark.look());
    let floor = |pattern| Picture::Floor { pattern, shaded: false };
    let swatches = looks.map(|(pattern, tint)| Widget::tinted(floor(pattern), tint, 20.0));
    row(7.0, [row(2.0, swatches), kit.small(label).no_wrap()])
}
