//! The line under the boards that lists a search's queue, stack or deque.

use bevy::color::Color;
use maze_escape::phrase;
use maze_escape::text::Phrase;
use maze_escape::trace::{Algorithm, Frontier, FrontierEntry, Layers};
use unicode_width::UnicodeWidthStr;

use super::pane::Pane;
use crate::gui::base::palette::{self, INK};
use crate::gui::ui::{Kit, Widget, row};

/// No list has room for more entries than this.
const MOST: usize = 12;

/// One entry of a frontier, in type of `size` points.
pub fn chip(kit: &Kit, text: String, size: f32, fill: Color) -> Widget {
    row(0.0, [kit.bold(text, size, INK).no_wrap()]).pad(7.0, 2.0).round(6.0).fill(fill).no_shrink()
}

/// An estimate in points, with the gap to the next chip.
pub fn chip_width(text: &str, size: f32) -> f32 {
    0.57 * size * text.width() as f32 + 20.0
}

/// How many entries are not shown, or that there are none at all.
pub fn rest_label(entries: usize, shown: usize) -> Option<Phrase> {
    match entries - shown {
        0 => (entries == 0).then(|| phrase!("frontier-empty")),
        more => Some(phrase!("frontier-more", more = more)),
    }
}

impl Pane<'_, '_> {
    /// As many entries as fit in `width` points. A deque shows both of its ends.
    pub fn frontier_list(&self, width: f32) -> Widget {
        let (kit, cursor, size) = (self.kit, self.cursor(), self.size(15.0));
        let frontier = self.plan().algorithm.frontier();
        let label = |phrase| kit.small(phrase).no_wrap();
        let list = row(5.0, [label(frontier.name())]).pad(12.0, 0.0).height(size + 20.0).clipped();
        if self.classroom.spoilers().frontier {
            return list.append([label(phrase!("frontier-hidden"))]);
        }

        let length = |text: &str| chip_width(text, size);
        let mut room = width - length(&kit.say(&frontier.name())) - length("+1000");
        let mut fits = |entry: &FrontierEntry| {
            room -= length(&self.about_entry(entry));
            room >= 0.0
        };
        let has_back = frontier == Frontier::Deque && cursor.frontier_len() > 1;
        let mut back = if has_back { cursor.last_frontier_entries(1) } else { Vec::new() };
        back.retain(&mut fits);
        let front = cursor.frontier_entries(MOST.min(cursor.frontier_len() - back.len()));
        let front: Vec<_> = front.into_iter().take_while(fits).collect();
        let between = rest_label(cursor.frontier_len(), front.len() + back.len());
        let chip = |entry: &FrontierEntry| {
            let fill =
                if entry.is_stale { palette::FAR_WALL } else { palette::frontier(entry.hue) };
            chip(kit, self.about_entry(entry), size, fill)
        };
        list.append(front.iter().map(chip)).append(between.map(label)).append(back.iter().map(chip))
    }

    /// Its cell and what it is ranked by, and its layer where one frontier holds several.
    fn about_entry(&self, entry: &FrontierEntry) -> String {
        let (first, trace) = (self.options.first(), self.cursor().trace());
        let rank = match entry.scores {
            Some(it) if self.plan().algorithm == Algorithm::AStar => {
                format!("{}+{}={}", it.g, it.h, it.f)
            }
            Some(it) => it.h.to_string(),
            None => entry.rank.to_string(),
        };
        let layer = trace
            .layer_name_counting_from(entry.layer, first)
            .filter(|_| trace.layers() == Layers::States);
        let notes = layer.into_iter().chain(entry.is_stale.then(|| phrase!("frontier-stale")));
        let notes: String = notes.map(|note| format!(" · {}", self.kit.say(&note))).collect();
        format!("({},{}) {rank}{notes}", entry.cell.row + first, entry.cell.col + first)
    }
}
