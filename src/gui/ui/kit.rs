//! The widgets that screens are made of, in the current language and palette.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use maze_escape::maze::Colour;
use maze_escape::phrase;
use maze_escape::text::{Language, Phrase};

use super::{Span, Widget, column, row, spacer};
use crate::gui::Screen;
use crate::gui::action::Action;
use crate::gui::art::{Face, KEY_LETTER, Picture};
use crate::gui::board::{self, LineStyle, Mark};
use crate::gui::keys;
use crate::gui::mode::{CurrentMode, Mode};
use crate::gui::palette::{self, Palette};
use crate::gui::settings::Settings;

const BODY: f32 = 17.0;
const SMALL: f32 = 15.0;
const PROJECTOR_SCALE: f32 = 1.2;

#[derive(SystemParam)]
pub struct Kit<'w> {
    settings: Res<'w, Settings>,
    mode: CurrentMode<'w>,
}

impl Kit<'_> {
    pub fn palette(&self) -> &'static Palette {
        self.settings.palette()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn language(&self) -> Language {
        self.settings.language
    }

    /// A size of type in the classroom, or of what holds it: larger for a projector, or on request.
    pub fn scaled(&self, points: f32) -> f32 {
        let scale = if self.settings.chosen.projector {
            PROJECTOR_SCALE
        } else {
            self.settings.type_scale()
        };
        let is_classroom = self.mode.screen() == Screen::Classroom && self.mode.get().is_on_board();
        if is_classroom { points * scale.min(PROJECTOR_SCALE) } else { points }
    }

    /// A width on any other screen that has to grow with the text in it.
    pub fn roomy(&self, points: f32) -> f32 {
        points * self.settings.type_scale()
    }

    /// Text in the code face, but for what that face lacks.
    pub fn code(&self, text: &str, size: f32, colour: Color) -> Widget {
        let symbols: Vec<char> = text.chars().collect();
        let has = |symbol: &char| *symbol <= '\u{ff}';
        let spans = symbols.chunk_by(|a, b| has(a) == has(b)).map(|run| {
            let face = if has(&run[0]) { Face::Code } else { Face::Regular };
            Span { text: run.iter().collect(), face, colour }
        });
        Widget::text(spans.collect(), size)
    }

    /// What an overlay shows.
    pub fn sheet(&self, contents: Widget, width: f32) -> Widget {
        contents.width(width).pad(28.0, 24.0).round(16.0).fill(self.palette().panel)
    }

    /// A sheet in the middle of a veil. Its rim sets it apart where both are black.
    pub fn veiled(&self, sheet: Widget) -> Widget {
        let rimmed = row(0.0, [sheet]).pad(2.0, 2.0).round(18.0).fill(self.palette().hovered);
        row(0.0, [rimmed.rigid()]).centred().fill(palette::VEIL)
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        self.settings.language.say(phrase)
    }

    /// Text that needs no translation, such as a number or a user's own words.
    pub fn literal(&self, text: impl Into<String>, face: Face, size: f32, colour: Color) -> Widget {
        Widget::text(vec![Span { text: text.into(), face, colour }], size)
    }

    pub fn bold(&self, phrase: Phrase, size: f32, colour: Color) -> Widget {
        self.literal(self.say(&phrase), Face::Bold, size, colour)
    }

    pub fn body(&self, phrase: Phrase) -> Widget {
        self.literal(self.say(&phrase), Face::Regular, self.scaled(BODY), self.palette().text)
    }

    pub fn small(&self, phrase: Phrase) -> Widget {
        self.literal(self.say(&phrase), Face::Regular, self.scaled(SMALL), self.palette().dim)
    }

    /// A box that sets its contents apart.
    pub fn card(&self, children: impl IntoIterator<Item = Widget>) -> Widget {
        column(6.0, children).pad(14.0, 10.0).round(10.0).fill(self.palette().card).rigid()
    }

    /// A card with a coloured heading over its text.
    pub fn notice(&self, heading: Phrase, colour: Color, text: Phrase) -> Widget {
        self.card([self.bold(heading, 19.0, colour), self.body(text)])
    }

    /// A large figure under its name.
    pub fn counter(&self, name: Phrase, figure: String, colour: Color) -> Widget {
        let size = if figure.len() > 6 { 20.0 } else { 30.0 };
        self.card([self.small(name), self.literal(figure, Face::Bold, size, colour).unbroken()])
            .with(|node| node.row_gap = px(0))
            .share()
    }

    pub fn key_cap(&self, cap: &str) -> Widget {
        // Lower-case caps are command letters.
        let face = if cap.chars().all(char::is_lowercase) { Face::Code } else { Face::Bold };
        let text = self.literal(cap, face, 14.0, self.palette().on_bright).unbroken();
        let cap = row(0.0, [text]).centred().pad(6.0, 0.0).height(23.0).round(5.0);
        cap.fill(self.palette().key_cap).with(|node| node.min_width = px(23))
    }

    /// What is printed on the key that does `action` in `mode`.
    pub fn cap(&self, mode: Mode, action: Action) -> Option<&'static str> {
        keys::cap(mode, self.settings.keymap(), action)
    }

    /// The key that does `action` on this screen, if one does.
    pub fn key(&self, action: Action) -> Option<Widget> {
        let modes = [self.mode.get(), self.mode.under_help(), Mode::On(self.mode.screen())];
        modes.into_iter().find_map(|mode| self.cap(mode, action)).map(|cap| self.key_cap(cap))
    }

    /// A button that shows its key.
    pub fn button(&self, action: Action, label: Phrase) -> Widget {
        let label = self.literal(self.say(&label), Face::Regular, 16.0, self.palette().text);
        self.pressable(action, self.key(action).into_iter().chain([label.unbroken()])).pad(8.0, 0.0)
    }

    /// A button that is faded and dead unless it `works` now.
    pub fn button_if(&self, works: bool, action: Action, label: Phrase) -> Widget {
        if works {
            return self.button(action, label);
        }
        let label = self.literal(self.say(&label), Face::Regular, 16.0, self.palette().dim);
        let key = self.key(action).map(|key| key.fill(self.palette().dim));
        row(7.0, key.into_iter().chain([label.unbroken()])).height(36.0).pad(8.0, 0.0)
    }

    /// A button for each of `actions` that shows only its key, then one label for them all.
    pub fn key_buttons(&self, actions: &[Action], label: Phrase) -> Widget {
        let label = self.literal(self.say(&label), Face::Regular, SMALL, self.palette().dim);
        let mut buttons = self.key_buttons_alone(actions);
        buttons.children.push(label.unbroken().with(|node| node.margin = px(4).horizontal()));
        buttons
    }

    pub fn key_buttons_alone(&self, actions: &[Action]) -> Widget {
        row(
            2.0,
            actions.iter().map(|&action| self.pressable(action, self.key(action)).pad(5.0, 0.0)),
        )
        .rigid()
    }

    pub fn pressable(&self, action: Action, children: impl IntoIterator<Item = Widget>) -> Widget {
        row(7.0, children).height(36.0).round(8.0).fill(self.palette().button).sends(action)
    }

    /// The strip along the top or the bottom of a screen.
    pub fn bar(&self, children: impl IntoIterator<Item = Widget>) -> Widget {
        row(6.0, children).height(54.0).pad(10.0, 0.0).fill(self.palette().panel)
    }

    /// The page's banner.
    pub fn strip(&self, children: impl IntoIterator<Item = Widget>) -> Widget {
        row(12.0, children).pad(14.0, 4.0).fill(self.palette().card).rigid()
    }

    /// The top of a screen of buttons.
    pub fn title_bar(&self, title: Phrase) -> Widget {
        let back = match self.mode.screen() {
            Screen::Open => self.button(Action::Resume, phrase!("button-back")),
            _ => self.button(Action::Open(Screen::Menu), phrase!("button-menu")),
        };
        let title =
            row(0.0, [self.bold(title, 21.0, self.palette().text).unbroken()]).pad(8.0, 0.0);
        let keys = ["← ↑ ↓ →", "Enter"].map(|cap| self.key_cap(cap));
        let advice =
            row(4.0, keys.into_iter().chain([self.small(phrase!("choose-by-keys")).unbroken()]));
        self.bar(
            [back, title, spacer(), advice.pad(14.0, 0.0)].into_iter().chain(self.common_buttons()),
        )
    }

    /// One of several values to choose from.
    pub fn option(&self, action: Action, label: String, is_chosen: bool) -> Widget {
        let palette = self.palette();
        let (ink, fill) = if is_chosen {
            (palette.on_bright, palette.accent)
        } else {
            (palette.text, palette.button)
        };
        let label = self.literal(label, Face::Bold, 16.0, ink).unbroken();
        self.pressable(action, [label]).centred().pad(12.0, 0.0).fill(fill)
    }

    /// A name, and then the buttons that set what it names.
    pub fn labelled(&self, name: Phrase, buttons: impl IntoIterator<Item = Widget>) -> Widget {
        let name = row(0.0, [self.body(name).unbroken()]).width(self.roomy(100.0));
        row(8.0, [name].into_iter().chain(buttons)).rigid()
    }

    /// A picture on a square of floor.
    pub fn tile(&self, picture: Picture, side: f32) -> Widget {
        row(0.0, [Widget::picture(picture, side)])
            .pad(3.0, 3.0)
            .round(8.0)
            .fill(palette::FLOOR)
            .rigid()
    }

    /// A key, with its letter.
    pub fn key_held(&self, colour: Colour, side: f32) -> Widget {
        let letter = self.literal(
            colour.letter().to_ascii_uppercase(),
            Face::Bold,
            0.3 * side,
            palette::INK,
        );
        let letter = row(0.0, [letter.unbroken()])
            .centred()
            .full()
            .with(|node| node.left = px(KEY_LETTER[0] * side));
        row(0.0, [Widget::picture(Picture::Key(colour), side), letter])
            .round(6.0)
            .fill(palette::FLOOR)
            .rigid()
    }

    /// Three stars, of which some are `won`.
    pub fn stars(&self, won: usize, side: f32) -> Widget {
        row(2.0, (1..=3).map(|star| Widget::picture(Picture::Star { won: star <= won }, side)))
            .rigid()
    }

    /// The buttons that every screen has at its top right.
    pub fn common_buttons(&self) -> [Widget; 3] {
        [
            self.button_if(
                !matches!(self.mode.under_help(), Mode::Typing | Mode::Writing),
                Action::Language,
                phrase!("button-language"),
            ),
            self.button(Action::Fullscreen, phrase!("button-fullscreen")),
            self.button(Action::Help, phrase!("button-help")),
        ]
    }

    /// A legend's entry for a line, in the colours of its first `legs` legs.
    pub fn line_legend(&self, style: LineStyle, legs: usize, label: Phrase) -> Widget {
        let colour = if style == LineStyle::Trail { palette::trail } else { palette::route };
        let samples = (0..legs.min(2)).map(|leg| {
            let piece = |&length: &f32| spacer().width(length).height(4.0).fill(colour(leg));
            row(3.0, board::line_sample(style).iter().map(piece))
        });
        let swatch = column(3.0, samples).centred().width(35.0).height(20.0).round(4.0);
        row(7.0, [swatch.fill(palette::FLOOR), self.small(label).unbroken()])
    }

    /// A legend's entry for marked floor.
    pub fn mark_legend(&self, marks: &[Mark], label: Phrase) -> Widget {
        let looks = marks.iter().filter_map(|mark| mark.look());
        let swatches = looks.map(|(pattern, tint)| {
            Widget::tinted(Picture::Floor { pattern, shaded: false }, tint, 20.0)
        });
        row(7.0, [row(2.0, swatches), self.small(label).unbroken()])
    }
}
