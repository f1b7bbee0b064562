//! What is shown of one search: its boards, frontier, pseudocode, sentence and counters.

use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::text::printable;
use maze_escape::trace::{Algorithm, CodeLine, CodePart, Cursor, Frontier, Layers, Plan};

use super::controls::ClassroomAction;
use super::state::Classroom;
use crate::gui::base::palette::INK;
use crate::gui::base::{FontFace, palette};
use crate::gui::board::{Mark, mark_legend};
use crate::gui::ui::{Kit, Widget, block, column, row, spacer};

pub struct Pane<'a, 'w> {
    pub kit: &'a Kit<'w>,
    pub classroom: &'a Classroom,
    pub search: usize,
}

impl Pane<'_, '_> {
    /// The whole body of the page, when there is only one search.
    pub fn alone(&self) -> Widget {
        let kit = self.kit;
        let lines = self.cursor().trace().pseudocode();
        let room = if self.classroom.open_lesson.is_some() { 245.0 } else { 310.0 };
        let size = kit.scaled(16.0).min(room / lines.len() as f32 / 1.3).floor();
        let code = column(0.0, lines.iter().map(|line| self.line(line, size))).no_shrink();
        let sentence =
            kit.card([self.sentence()]).with(|node| node.min_height = px(kit.scaled(62.0)));
        let side = column(8.0, [code, sentence, self.counters(), spacer(), self.legend()]);
        let main = column(0.0, [self.title(), self.boards(), self.frontier(9)]).flex();
        row(0.0, [main, kit.side_panel(side, kit.scaled(410.0))]).stretched()
    }

    /// Half of the page's body, when there are two searches. It shows one line of pseudocode: the
    /// one with a mistake in either search, or else the one that is running.
    pub fn beside_another(&self) -> Widget {
        let kit = self.kit;
        let lines = self.cursor().trace().pseudocode();
        let running = lines.iter().rfind(|line| Some(line.part) == self.cursor().part());
        let changed = self.classroom.traces().find_map(|trace| {
            let theirs = trace.pseudocode();
            let at = theirs.iter().position(|line| line.is_mistake)?;
            // Beside a search with a mistake, the correct search shows its version of that line.
            let same_place = lines.get(at).filter(|_| {
                lines.len() == theirs.len() && trace.plan().algorithm == self.plan().algorithm
            });
            lines.iter().find(|line| line.is_mistake).or(same_place)
        });
        let shown = changed.or(running).map(|line| {
            self.line(&CodeLine { indent: 0, ..line.clone() }, kit.scaled(15.0).floor())
        });
        let code = column(0.0, shown).height(kit.scaled(21.0));
        let sentence = column(0.0, [self.sentence()]).height(kit.scaled(42.0)).clipped();
        let foot = column(3.0, [code, sentence, self.counters()]);
        let foot = foot.pad(12.0, 6.0).fill(kit.palette().panel).no_shrink();
        column(0.0, [self.title(), self.boards(), self.frontier(5), foot]).flex()
    }

    fn cursor(&self) -> &Cursor {
        &self.classroom.searches[self.search].cursor
    }

    fn plan(&self) -> Plan {
        self.cursor().trace().plan()
    }

    fn title(&self) -> Widget {
        let (kit, action) = (self.kit, ClassroomAction::Choose(self.search));
        let has_mistake = self.plan().mistakes.iter().next().is_some();
        let colour = if has_mistake { kit.palette().bad } else { kit.palette().text };
        let name = kit.bold(self.plan().name(kit.language()), 18.0, colour).no_wrap();
        let button =
            kit.pressable(action, kit.key(action)).append([name]).pad(8.0, 0.0).height(32.0);
        let promise = kit.regular(self.plan().promise(), 14.0, kit.palette().dim);
        row(10.0, [button, promise.flex()]).pad(10.0, 0.0).height(42.0).clipped()
    }

    fn boards(&self) -> Widget {
        let boards = self.classroom.boards().into_iter().enumerate();
        let own = boards.filter(|(_, content)| content.search == self.search);
        let boards = own.map(|(slot, content)| {
            column(0.0, [self.board_heading(content.layer), Widget::board(slot)]).flex()
        });
        row(0.0, boards).stretched().flex()
    }

    /// The name of the layer that a board shows, and the keys that are held on it.
    fn board_heading(&self, layer: Option<usize>) -> Widget {
        let (kit, cursor) = (self.kit, self.cursor());
        let is_active = layer.is_none_or(|layer| layer == cursor.layer());
        let colour = if is_active { kit.palette().accent } else { kit.palette().dim };
        let name = cursor.heading_of(layer).map(|name| kit.bold(name, 16.0, colour));
        let heading = row(6.0, name).centred().no_shrink();
        if cursor.trace().layers() != Layers::States {
            return heading;
        }
        let (maze, held) = (cursor.trace().maze(), cursor.collected_on(layer));
        let keys = maze.key_colours().filter(|&colour| maze.has_key(held, colour));
        heading.append(keys.map(|colour| kit.key_held(colour, 24.0))).height(26.0)
    }

    /// The first entries of the queue or stack: about `most`, and fewer if they are wide.
    fn frontier(&self, most: usize) -> Widget {
        let (kit, cursor) = (self.kit, self.cursor());
        let name = match self.plan().algorithm.frontier() {
            Frontier::Queue => phrase!("frontier-queue"),
            Frontier::Stack => phrase!("frontier-stack"),
            Frontier::Priority => phrase!("frontier-priority"),
            Frontier::Calls => phrase!("frontier-calls"),
            Frontier::Walk => phrase!("frontier-walk"),
        };
        let size = cursor.trace().maze().size();
        let widest = format!("{},{} {}", size.rows(), size.cols(), size.rows() + size.cols()).len();
        let most = (most as f32 * 8.0 / (widest + 2) as f32 / kit.scaled(1.0).powi(most as i32 / 4))
            as usize;
        let entries = cursor.frontier_entries(most.max(2));
        let chips = entries.iter().map(|entry| {
            let place = format!("({},{}) ", entry.cell.row + 1, entry.cell.col + 1);
            let rank = kit.span(entry.rank.to_string(), FontFace::Bold, INK);
            let spans = vec![kit.span(place, FontFace::Regular, INK), rank];
            let chip = row(0.0, [Widget::text(spans, kit.scaled(15.0)).no_wrap()]);
            chip.pad(7.0, 3.0).round(6.0).fill(palette::frontier(entry.hue)).no_shrink()
        });
        let note = match cursor.frontier_len() - entries.len() {
            0 => entries.is_empty().then(|| phrase!("frontier-empty")),
            more => Some(phrase!("frontier-more", more = more)),
        };
        let label = |phrase| kit.small(phrase).no_wrap();
        let list = row(5.0, [label(name)]).append(chips).append(note.map(label));
        list.pad(12.0, 0.0).height(36.0).clipped()
    }

    /// A line of pseudocode. A tab at its left has the colour that its step has on the board, and
    /// the whole line takes that colour while it runs.
    fn line(&self, line: &CodeLine, size: f32) -> Widget {
        let (kit, cursor) = (self.kit, self.cursor());
        let colour = match line.part {
            CodePart::Plain => None,
            CodePart::Start | CodePart::Put => Some(palette::frontier(cursor.leg())),
            CodePart::Take | CodePart::Distance | CodePart::Parity => Some(palette::CURRENT),
            CodePart::Return => Some(palette::visited(cursor.leg())),
            CodePart::Leg(leg) => Some(palette::visited(leg)),
            CodePart::Goal | CodePart::Answer => Some(palette::REACHED),
            CodePart::Fill => Some(palette::FAR_WALL),
            CodePart::Skip | CodePart::Prune | CodePart::Fail => Some(palette::heat(2)),
        };
        let is_running = cursor.position() > 0 && !cursor.is_at_end();
        let is_highlighted = Some(line.part) == cursor.part()
            || (is_running && line.part == CodePart::Leg(cursor.leg()));
        let ink = match (is_highlighted, line.is_mistake) {
            (true, _) => INK,
            (false, true) => kit.palette().bad,
            (false, false) => kit.palette().text,
        };
        let text = kit.say(&line.text) + if line.is_mistake { " ◀" } else { "" };
        let tab = block(5.0, size * 1.1, colour.unwrap_or(Color::NONE));
        let indent = Widget::default().width(4.0 + size * f32::from(line.indent));
        let mut shown = row(0.0, [tab, indent, kit.code(&text, size, ink).no_wrap()]);
        shown.style.fill = colour.filter(|_| is_highlighted);
        shown.height((size * 1.3).round()).round(3.0)
    }

    fn sentence(&self) -> Widget {
        let (kit, cursor, palette) = (self.kit, self.cursor(), self.kit.palette());
        let right = &self.classroom.searches[self.search].right;
        let span = |phrase, face, colour| kit.span(kit.say(&phrase) + " ", face, colour);
        let mut spans = vec![span(cursor.sentence(), FontFace::Regular, palette.text)];
        match cursor.trace().answer().filter(|_| cursor.is_at_end()) {
            Some(answer) if answer == right => {
                spans.push(span(phrase!("verdict-right"), FontFace::Bold, palette.good))
            }
            Some(_) => {
                let wrong = phrase!("verdict-wrong", answer = printable(&right.to_string(), 40));
                spans.push(span(wrong, FontFace::Bold, palette.bad));
            }
            None => {}
        }
        Widget::text(spans, kit.scaled(17.0))
    }

    fn counters(&self) -> Widget {
        let (kit, cursor) = (self.kit, self.cursor());
        let (added, held) = match self.plan().algorithm.frontier() {
            Frontier::Calls => (phrase!("count-calls"), phrase!("count-depth")),
            _ => (phrase!("count-enqueued"), phrase!("count-waiting")),
        };
        let counts = [
            (phrase!("count-expanded"), cursor.counters().expanded),
            (added, cursor.counters().enqueued),
            (held, cursor.frontier_len()),
        ];
        let counters = counts.map(|(name, count)| {
            let parts = [kit.small(name).no_wrap(), kit.heading(count, kit.scaled(21.0)).no_wrap()];
            let is_alone = self.classroom.searches.len() == 1;
            if is_alone { column(0.0, parts).flex() } else { row(8.0, parts).flex() }
        });
        row(8.0, counters).stretched().no_shrink()
    }

    /// The marks that this search can make.
    pub fn legend(&self) -> Widget {
        let (kit, algorithm) = (self.kit, self.plan().algorithm);
        let has_two_hues = self.classroom.traces().any(|trace| {
            trace.plan().algorithm == Algorithm::Bidirectional
                || (trace.maze().has_one_lever_and_an_exit() && algorithm != Algorithm::Backtrack)
        });
        let hues = 1 + usize::from(has_two_hues);
        let fills =
            self.classroom.traces().any(|trace| trace.plan().algorithm == Algorithm::DeadEndFill);
        let (waiting, visited) = ([0, 1].map(Mark::Frontier), [0, 1].map(Mark::Visited));
        let again = [1, 6].map(|heat| Mark::Again { heat, is_waiting: false });
        let entries = [
            mark_legend(kit, &[Mark::Current], phrase!("legend-current")),
            mark_legend(kit, &waiting[..hues], phrase!("legend-waiting")),
            mark_legend(kit, &visited[..hues], phrase!("legend-visited")),
            mark_legend(kit, &again, phrase!("legend-again")),
        ];
        let filled = fills.then(|| mark_legend(kit, &[Mark::Filled], phrase!("legend-filled")));
        row(12.0, entries).append(filled).wrapping().no_shrink().with(|node| node.row_gap = px(3))
    }
}
