//! The table in which a student writes the steps of a search.

use super::{Exercise, SearchStep};
use crate::art::colours::BLACK;
use crate::export::svg::{Svg, TextStyle, Typeface};
use crate::phrase;
use crate::text::{Language, Phrase};

/// In points. A line is high enough to write on by hand.
const LINE: f32 = 19.0;
const PADDING: f32 = 6.0;
/// The width that one entry of a queue, or of a priority queue, takes in handwriting.
const ENTRY_WIDTH: [f32; 2] = [48.0, 60.0];

pub(super) struct Table {
    /// Each column's heading and width. The last column holds the queue.
    columns: Vec<(Phrase, f32)>,
    rows: Vec<Row>,
    entry_width: f32,
}

struct Row {
    /// The text of each column but the last.
    cells: Vec<String>,
    /// The entries of the queue, line by line. There is at least one line.
    queue: Vec<Vec<String>>,
}

impl Table {
    pub(super) fn new(
        steps: &[SearchStep],
        exercise: Exercise,
        width: f32,
        language: Language,
    ) -> Self {
        let has_distances = exercise == Exercise::Dijkstra;
        let mut columns = vec![(phrase!("sheet-step"), 34.0), (phrase!("sheet-taken"), 58.0)];
        let mut heading = phrase!("sheet-queue-after");
        if has_distances {
            columns.extend([(phrase!("sheet-distance"), 48.0), (phrase!("sheet-previous"), 58.0)]);
            heading = phrase!("sheet-priority-queue-after");
        }
        let queue_width = width - columns.iter().map(|column| column.1).sum::<f32>();
        columns.push((heading, queue_width));
        let entry_width = ENTRY_WIDTH[usize::from(has_distances)];
        let per_line = (((queue_width - PADDING / 2.0) / entry_width) as usize).max(1);

        let row = |step: &SearchStep| {
            let mut cells = vec![step.number.to_string(), step.cell.to_string()];
            if has_distances {
                let previous = step.previous.map_or("–".into(), |cell| cell.to_string());
                cells.extend([step.distance.to_string(), previous]);
            }
            let mut entries = Vec::new();
            for (cell, distance) in &step.queue {
                let text =
                    if has_distances { format!("{cell}: {distance}") } else { cell.to_string() };
                entries.push(text);
            }
            if entries.is_empty() {
                entries.push(language.say(&phrase!("sheet-empty")));
            }
            Row { cells, queue: entries.chunks(per_line).map(<[_]>::to_vec).collect() }
        };
        Self { columns, rows: steps.iter().map(row).collect(), entry_width }
    }

    pub(super) fn height(&self) -> f32 {
        LINE + self.rows.iter().map(Row::height).sum::<f32>()
    }

    /// Drops rows from the end until it is no higher than `height`, or has only `fewest`.
    pub(super) fn shorten(&mut self, height: f32, fewest: usize) {
        while self.height() > height && self.rows.len() > fewest {
            self.rows.pop();
        }
    }

    pub(super) fn draw(
        &self,
        svg: &mut Svg,
        [left, top]: [f32; 2],
        is_key: bool,
        language: Language,
    ) {
        let mut edges = vec![left];
        for (_, width) in &self.columns {
            edges.push(edges[edges.len() - 1] + width);
        }
        let middles: Vec<f32> = edges.windows(2).map(|pair| pair[0].midpoint(pair[1])).collect();
        let (queue_left, right) = (edges[edges.len() - 2], edges[edges.len() - 1]);
        let heading = TextStyle::new(9.5, Typeface::Bold, BLACK).anchored("middle");
        let words = TextStyle::new(10.0, Typeface::Regular, BLACK);
        for ((name, _), &x) in self.columns.iter().zip(&middles) {
            svg.text(&language.say(name), [x, top + LINE / 2.0], heading);
        }

        let (mut y, mut lines) = (top + LINE, format!("M{left} {top}H{right}"));
        for (index, row) in self.rows.iter().enumerate() {
            lines += &format!("M{left} {y}H{right}");
            let is_filled = is_key || (index == 0 && self.rows.len() > 1);
            let shown = if is_filled { &row.cells[..] } else { &row.cells[..1] };
            for (text, &x) in shown.iter().zip(&middles) {
                svg.text(text, [x, y + row.height() / 2.0], words.anchored("middle"));
            }
            for (line, entries) in row.queue.iter().enumerate().filter(|_| is_filled) {
                for (place, entry) in entries.iter().enumerate() {
                    let x = queue_left + PADDING + self.entry_width * place as f32;
                    svg.text(entry, [x, y + LINE * (line as f32 + 0.5)], words);
                }
            }
            y += row.height();
        }
        lines += &format!("M{left} {y}H{right}");
        lines.extend(edges.iter().map(|x| format!("M{x} {top}V{y}")));
        svg.add(format_args!(r#"<path d="{lines}" stroke="{BLACK}" stroke-width=".6"/>"#));
    }
}

impl Row {
    fn height(&self) -> f32 {
        LINE * self.queue.len() as f32
    }
}
