//! What is shown of one search: its name, its boards, and the panels that are switched on.

use bevy::prelude::*;
use maze_escape::lesson::{Panel, Panels};
use maze_escape::phrase;
use maze_escape::text::{Phrase, printable};
use maze_escape::trace::{Algorithm, Cursor, Frontier, Layers, Plan};

use super::boards::Subject;
use super::controls::ClassroomAction;
use super::options::CodeOptions;
use super::presenter::SMALLEST_TEXT;
use super::state::{Classroom, ShownSearch};
use super::tree::TreeNode;
use crate::gui::base::FontFace;
use crate::gui::board::{Mark, mark_legend};
use crate::gui::ui::{Kit, Widget, column, row};

pub struct Pane<'a, 'w> {
    pub kit: &'a Kit<'w>,
    pub classroom: &'a Classroom,
    pub search: usize,
    pub panels: &'a Panels,
    pub options: CodeOptions,
    pub pointed: Option<TreeNode>,
    pub is_presenting: bool,
}

impl Pane<'_, '_> {
    /// It fills `room`, in points. Only a search that is alone has its code and its tree beside it.
    pub fn widget(&self, room: Vec2) -> Widget {
        let (is_alone, has) =
            (self.classroom.searches.len() == 1, |panel| self.panels.contains(&panel));
        let line = 1.3 * self.size(17.0);
        // A projector has room for only one panel beside the board.
        let has_code = is_alone && has(Panel::Code) && !(self.is_presenting && has(Panel::Tree));
        let code = has_code.then(|| self.code_panel(room.y - 3.0 * line - 50.0));
        let tree = (is_alone && has(Panel::Tree)).then(|| self.tree_panel(room.y - line - 34.0));
        let sides: Vec<_> = tree.into_iter().chain(code).collect();
        let taken =
            |side: &Widget| if let Val::Px(width) = side.style.node.width { width } else { 0.0 };
        let width = room.x - sides.iter().map(taken).sum::<f32>();

        let lines = if width > 42.0 * self.size(17.0) { 2.0 } else { 3.0 };
        let foot = [
            (!is_alone && has(Panel::Code)).then(|| self.key_line()),
            has(Panel::Sentence).then(|| column(0.0, [self.sentence()]).min_height(lines * line)),
            has(Panel::Counters).then(|| self.counters()),
        ];
        let foot: Vec<_> = foot.into_iter().flatten().collect();
        let foot = (!foot.is_empty())
            .then(|| column(2.0, foot).pad(12.0, 4.0).fill(self.kit.palette().panel).no_shrink());
        let main = column(0.0, [self.title(width)])
            .append(self.heuristic_row())
            .append([self.boards()])
            .append(has(Panel::Queue).then(|| self.frontier_list(width)))
            .append(foot);
        row(2.0, [main.flex()]).append(sides).stretched().flex()
    }

    /// A size of text, enlarged for a projector or by the setting.
    pub fn size(&self, points: f32) -> f32 {
        if self.is_presenting { points.max(SMALLEST_TEXT) } else { self.kit.scaled(points).floor() }
    }

    pub fn cursor(&self) -> &Cursor {
        &self.shown().cursor
    }

    pub fn plan(&self) -> Plan {
        self.cursor().trace().plan()
    }

    fn shown(&self) -> &ShownSearch {
        &self.classroom.searches[self.search]
    }

    fn title(&self, width: f32) -> Widget {
        let (kit, action, maze) =
            (self.kit, ClassroomAction::Choose(self.search), &self.classroom.maze);
        let has_mistake = self.plan().mistakes.iter().next().is_some();
        let colour = if has_mistake { kit.palette().bad } else { kit.palette().text };
        // The heuristic has a line of its own.
        let plan = Plan { mistakes: self.plan().mistakes, ..Plan::new(self.plan().algorithm) };
        let name = kit.bold(plan.name(kit.language()), 18.0, colour);
        let key = kit.key(action).filter(|_| !self.is_presenting);
        let button = kit.pressable(action, key).append([name]).pad(8.0, 2.0);
        let button = button.with(|node| (node.height, node.max_width) = (auto(), px(width - 20.0)));

        let is_warning = self.plan().may_overestimate(maze);
        let ink = if is_warning { kit.palette().bad } else { kit.palette().dim };
        let says_promise =
            !self.classroom.spoilers().outlook && (is_warning || !self.is_presenting);
        let promise = says_promise.then(|| kit.regular(self.plan().promise_on(maze), 14.0, ink));
        row(10.0, [button])
            .append(promise)
            .wrapping()
            .pad(10.0, 4.0)
            .min_height(42.0)
            .with(|node| node.row_gap = px(0))
    }

    fn boards(&self) -> Widget {
        let boards = self.classroom.boards().into_iter().enumerate();
        let own = boards.filter(|(_, content)| content.subject == Subject::Search(self.search));
        let boards = own.map(|(slot, content)| {
            column(0.0, [self.board_heading(content.layer), Widget::board(slot)]).flex()
        });
        row(0.0, boards).stretched().flex()
    }

    /// The name of the layer that a board shows.
    fn board_heading(&self, layer: Option<usize>) -> Widget {
        let (kit, cursor) = (self.kit, self.cursor());
        let is_active = layer.is_none_or(|layer| layer == cursor.layer());
        let colour = if is_active { kit.palette().accent } else { kit.palette().dim };
        let name = cursor
            .trace()
            .layer_name_counting_from(cursor.layer_on(layer), self.options.first())
            .map(|name| kit.bold(name, 16.0, colour));
        let heading = row(6.0, name).centred().no_shrink();
        if cursor.trace().layers() == Layers::States { heading.min_height(26.0) } else { heading }
    }

    fn sentence(&self) -> Widget {
        let (kit, cursor, palette) = (self.kit, self.cursor(), self.kit.palette());
        let span = |phrase, face, colour| kit.span(kit.say(&phrase) + " ", face, colour);
        // The usual first sentence names keys, which are not for the class to read.
        let is_waiting = self.is_presenting && cursor.position() == 0;
        let sentence = self
            .walking_back()
            .or(is_waiting.then(|| phrase!("say-ready-projected")))
            .unwrap_or_else(|| cursor.sentence_counting_from(self.options.first()));
        let mut spans = vec![span(sentence, FontFace::Regular, palette.text)];
        let (right, is_risky) =
            (&self.shown().right, self.plan().may_overestimate(&self.classroom.maze));
        let best = || printable(&right.to_string(), 40);
        // Where a solution is being judged, "That is right" would be taken to be about the solution.
        let is_told = |answer: &_| self.classroom.judged.is_none() || answer != right;
        if let Some(answer) =
            cursor.trace().answer().filter(|it| cursor.is_at_end() && is_told(*it))
        {
            let verdict = match (answer == right, is_risky) {
                (true, false) => phrase!("verdict-right"),
                (true, true) => phrase!("heuristic-got-away"),
                (false, false) => phrase!("verdict-wrong", answer = best()),
                (false, true) => {
                    phrase!("heuristic-missed", answer = answer.to_string(), best = best())
                }
            };
            spans.push(span(
                verdict,
                FontFace::Bold,
                if answer == right { palette.good } else { palette.bad },
            ));
        }
        Widget::text(spans, self.size(17.0))
    }

    fn walking_back(&self) -> Option<Phrase> {
        let [parent, child, ..] = self.shown().known_route()? else { return None };
        let [parent, child] = [parent, child].map(|state| self.options.name_of(state.cell()));
        Some(phrase!("say-walk-back", cell = child, parent = parent))
    }

    fn counters(&self) -> Widget {
        let (kit, cursor) = (self.kit, self.cursor());
        let (added, held) = match self.plan().algorithm.frontier() {
            Frontier::Calls => (phrase!("count-calls"), phrase!("count-depth")),
            Frontier::Stack => (phrase!("count-enqueued"), phrase!("count-stacked")),
            _ => (phrase!("count-enqueued"), phrase!("count-waiting")),
        };
        let counts = [
            (phrase!("count-expanded"), cursor.counters().expanded),
            (added, cursor.counters().enqueued),
            (held, cursor.frontier_len()),
        ];
        let counter = |(name, count)| {
            row(8.0, [kit.small(name).no_wrap(), kit.heading(count, self.size(19.0)).no_wrap()])
        };
        row(24.0, counts.map(counter)).wrapping().no_shrink().with(|node| node.row_gap = px(0))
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
        ];
        let again =
            (!self.is_presenting).then(|| mark_legend(kit, &again, phrase!("legend-again")));
        let filled = fills.then(|| mark_legend(kit, &[Mark::Filled], phrase!("legend-filled")));
        row(12.0, entries).append(again).append(filled).no_shrink()
    }
}
