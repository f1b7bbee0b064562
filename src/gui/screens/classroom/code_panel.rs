//! A search's code, with the running line lit and the values of its variables.

use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::trace::{CodeLine, CodePart, Trace};
use unicode_width::UnicodeWidthStr;

use super::options::{OptionAction, language_name, languages};
use super::pane::Pane;
use crate::gui::base::palette::{self, INK};
use crate::gui::ui::{Widget, block, column, row, spacer};

/// A line's height, and a character's width, as shares of the font size.
const LINE_HEIGHT: f32 = 1.3;
const CHARACTER_WIDTH: f32 = 0.6;

impl Pane<'_, '_> {
    /// The panel beside the board. Code that is too long for `room` points follows its running line.
    pub fn code_panel(&self, room: f32) -> Widget {
        let kit = self.kit;
        let listing = self.options.language.map(|it| self.cursor().trace().listing(it));
        let missing =
            matches!(listing, Some(None)).then(|| kit.small(phrase!("options-no-listing")));
        let size = self.size(if matches!(listing, Some(Some(_))) { 14.0 } else { 15.0 });
        let lines = self.code_of(self.cursor().trace());
        let length = |line: &CodeLine| {
            f32::from(line.indent) + CHARACTER_WIDTH * (kit.say(&line.text).width() + 2) as f32
        };
        let width = (40.0 + size * lines.iter().map(length).fold(0.0, f32::max)).max(380.0);

        let room = room - if missing.is_some() { 2.0 * LINE_HEIGHT * size } else { 0.0 };
        let shown = ((room / (size * LINE_HEIGHT).round()) as usize).max(3);
        let running =
            lines.iter().rposition(|line| Some(line.part) == self.cursor().part()).unwrap_or(0);
        let first = running.saturating_sub(shown * 2 / 3).min(lines.len().saturating_sub(shown));
        let code = column(
            0.0,
            lines.iter().skip(first).take(shown).map(|line| self.code_line(line, size)),
        );

        let tab = |it| {
            kit.option(
                OptionAction::Language(it),
                language_name(kit, it),
                it == self.options.language,
            )
            .height(30.0)
            .pad(8.0, 0.0)
        };
        let tabs = (!self.is_presenting).then(|| row(4.0, languages().map(tab)));
        let parts = column(8.0, tabs).append(missing).append([code.no_shrink(), spacer()]);
        kit.side_panel(
            parts.append(matches!(listing, Some(Some(_))).then(|| self.variables(size))),
            width,
        )
    }

    /// The one line to show beside another search: the one with a mistake in either, or else the one
    /// that is running.
    pub fn key_line(&self) -> Widget {
        let lines = self.code_of(self.cursor().trace());
        let running = lines.iter().rfind(|line| Some(line.part) == self.cursor().part());
        let changed = self.classroom.traces().find_map(|trace| {
            let theirs = self.code_of(trace);
            let at = theirs.iter().position(|line| line.is_mistake)?;
            // Beside a search with a mistake, the correct search shows its version of that line.
            let same_place = lines.get(at).filter(|_| {
                lines.len() == theirs.len() && trace.plan().algorithm == self.plan().algorithm
            });
            lines.iter().find(|line| line.is_mistake).or(same_place)
        });
        let size = self.size(15.0);
        let shown = changed
            .or(running)
            .map(|line| self.code_line(&CodeLine { indent: 0, ..line.clone() }, size));
        column(0.0, shown).height(1.4 * size).clipped()
    }

    fn code_of(&self, trace: &Trace) -> Vec<CodeLine> {
        self.options.language.and_then(|it| trace.listing(it)).unwrap_or_else(|| trace.pseudocode())
    }

    fn variables(&self, size: f32) -> Widget {
        let variable = |(name, value)| {
            self.kit.code(&format!("{name} = {value}"), size, self.kit.palette().accent).no_wrap()
        };
        let variables = row(18.0, self.cursor().variables().into_iter().map(variable));
        variables.wrapping().no_shrink().with(|node| node.row_gap = px(0))
    }

    /// A tab at its left has the colour that its step has on the board, and the whole line takes that
    /// colour while it runs.
    fn code_line(&self, line: &CodeLine, size: f32) -> Widget {
        let (kit, cursor) = (self.kit, self.cursor());
        let colour = match line.part {
            CodePart::Plain => None,
            CodePart::Start | CodePart::Put | CodePart::PutFront => {
                Some(palette::frontier(cursor.leg()))
            }
            CodePart::Take | CodePart::Test | CodePart::Distance | CodePart::Parity => {
                Some(palette::CURRENT)
            }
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
        shown.height((size * LINE_HEIGHT).round()).round(3.0)
    }
}
