//! The widgets that screens are made of, in the current language and palette.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use maze_escape::art::{KEY_LETTER, Picture};
use maze_escape::maze::Colour;
use maze_escape::phrase;
use maze_escape::text::{Language, Phrase, Value, grouped};

use super::{Focus, Span, Widget, block, column, row, spacer};
use crate::gui::base::palette::{self, Palette};
use crate::gui::base::{FontFace, Settings};
use crate::gui::input::{Action, GeneralAction, Mode, ModeStack, PadButton, PadFocus};

const BODY: f32 = 17.0;
const SMALL: f32 = 15.0;
const PROJECTOR_SCALE: f32 = 1.2;

#[derive(SystemParam)]
pub struct Kit<'w> {
    settings: Res<'w, Settings>,
    modes: Res<'w, ModeStack>,
    pad: Res<'w, PadFocus>,
    focus: Res<'w, Focus>,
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

    /// A size of text, or of what holds it, enlarged for a projector or by the text size setting.
    /// It changes only in a mode that scales its own text.
    pub fn scaled(&self, points: f32) -> f32 {
        match (self.modes.top().scales_own_text, self.settings.chosen.projector) {
            (false, _) => points,
            (true, true) => points * PROJECTOR_SCALE,
            (true, false) => points * self.settings.text_scale().min(PROJECTOR_SCALE),
        }
    }

    /// A width that has to grow with the text in it.
    pub fn scaled_width(&self, points: f32) -> f32 {
        points * self.settings.text_scale()
    }

    /// Text in the code face. Characters that it lacks, such as Hangul, get the regular face.
    pub fn code(&self, text: &str, size: f32, colour: Color) -> Widget {
        let symbols: Vec<char> = text.chars().collect();
        let has = |symbol: &char| *symbol <= '\u{ff}';
        let spans = symbols.chunk_by(|a, b| has(a) == has(b)).map(|run| {
            let face = if has(&run[0]) { FontFace::Code } else { FontFace::Regular };
            Span { text: run.iter().collect(), face, colour }
        });
        Widget::text(spans.collect(), size)
    }

    /// A sheet: the box of a dialog, such as the help.
    pub fn sheet(&self, contents: Widget, width: f32) -> Widget {
        contents.width(width).pad(28.0, 24.0).round(16.0).fill(self.palette().panel)
    }

    /// The top line of a sheet: its title, and the button that closes it.
    pub fn sheet_heading(&self, title: Phrase, close: impl Into<Action>) -> Widget {
        row(0.0, [self.strong(title, 28.0), spacer(), self.button(close, phrase!("button-close"))])
    }

    /// Centres `sheet` over a dimmed screen. Its border sets it apart where both are black.
    pub fn modal(&self, sheet: Widget) -> Widget {
        let rimmed = row(0.0, [sheet]).pad(2.0, 2.0).round(18.0).fill(self.palette().hovered);
        row(0.0, [rimmed.no_shrink()]).centred().fill(palette::MODAL_SHADE)
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        self.settings.language.say_in_window(phrase)
    }

    /// `words` may be a phrase, a number, or text that needs no translation.
    pub fn span(&self, words: impl Into<Value>, face: FontFace, colour: Color) -> Span {
        let text = match words.into() {
            Value::Phrase(phrase) => self.say(&phrase),
            Value::Number(number) => grouped(number),
            Value::Text(text) => text,
        };
        Span { text, face, colour }
    }

    pub fn regular(&self, words: impl Into<Value>, size: f32, colour: Color) -> Widget {
        Widget::text(vec![self.span(words, FontFace::Regular, colour)], size)
    }

    pub fn bold(&self, words: impl Into<Value>, size: f32, colour: Color) -> Widget {
        Widget::text(vec![self.span(words, FontFace::Bold, colour)], size)
    }

    /// Bold text in the usual colour.
    pub fn strong(&self, words: impl Into<Value>, size: f32) -> Widget {
        self.bold(words, size, self.palette().text)
    }

    /// Bold text in the accent colour.
    pub fn heading(&self, words: impl Into<Value>, size: f32) -> Widget {
        self.bold(words, size, self.palette().accent)
    }

    pub fn body(&self, phrase: Phrase) -> Widget {
        self.regular(phrase, self.scaled(BODY), self.palette().text)
    }

    pub fn small(&self, phrase: Phrase) -> Widget {
        self.regular(phrase, self.scaled(SMALL), self.palette().dim)
    }

    /// A box that sets its contents apart.
    pub fn card(&self, children: impl IntoIterator<Item = Widget>) -> Widget {
        column(6.0, children).pad(14.0, 10.0).round(10.0).fill(self.palette().card).no_shrink()
    }

    /// A card with a coloured heading over its text.
    pub fn notice(&self, heading: Phrase, colour: Color, text: Phrase) -> Widget {
        self.card([self.bold(heading, 19.0, colour), self.body(text)])
    }

    /// A coloured heading, with its sentences running on after it.
    pub fn line(
        &self,
        heading: Phrase,
        colour: Color,
        sentences: impl IntoIterator<Item = Phrase>,
    ) -> Widget {
        let text: String = sentences.into_iter().map(|it| format!(" {}", self.say(&it))).collect();
        let heading = self.span(self.say(&heading) + "  ", FontFace::Bold, colour);
        Widget::text(vec![heading, self.span(text, FontFace::Regular, self.palette().text)], BODY)
    }

    pub fn key_cap(&self, cap: &str) -> Widget {
        // A lower-case key cap is one of d, l, r and u, so it uses the code font.
        let face =
            if cap.chars().all(char::is_lowercase) { FontFace::Code } else { FontFace::Bold };
        let text =
            Widget::text(vec![self.span(cap, face, self.palette().on_bright)], 14.0).no_wrap();
        let cap = row(0.0, [text]).centred().pad(6.0, 0.0).height(23.0).round(5.0);
        cap.fill(self.palette().key_cap).with(|node| node.min_width = px(23))
    }

    /// A face button is shown by its place among the four, since their letters differ between makers.
    fn pad_cap(&self, button: PadButton) -> Widget {
        use PadButton::*;
        let places = [(North, 8.0, 0.0), (West, 0.0, 8.0), (East, 16.0, 8.0), (South, 8.0, 16.0)];
        let dot = |(place, left, top): (PadButton, f32, f32)| {
            let (side, inset) = if place == button { (11.0, -2.0) } else { (5.0, 1.0) };
            let colour = if place == button { self.palette().on_bright } else { palette::FAR_WALL };
            block(side, side, colour).round(side).at(4.0 + left + inset, 4.0 + top + inset)
        };
        match button {
            LeftShoulder => self.key_cap("LB"),
            RightShoulder => self.key_cap("RB"),
            Start => self.key_cap("Start"),
            Arrow(direction) => self.key_cap(["↓", "←", "→", "↑"][direction as usize]),
            _ => block(31.0, 31.0, self.palette().key_cap).round(16.0).append(places.map(dot)),
        }
    }

    /// The cap for a screen's main action, unless the focus has been moved to another button.
    pub(super) fn main_cap(&self, action: &Action) -> Option<Widget> {
        let is_other =
            |it: &(Action, Rect)| Some(&it.0) == self.focus.chosen.as_ref() && it.0 != *action;
        if Focus::is_shown(self.modes.top(), &self.pad) && self.focus.places.iter().any(is_other) {
            return None;
        }
        Some(if self.pad.is_in_use {
            self.pad_cap(PadButton::South)
        } else {
            self.key_cap("Enter")
        })
    }

    /// The cap of the key that does `action` on this screen, or of the gamepad's button while that is
    /// in use. `None` if there is none.
    pub fn key(&self, action: impl Into<Action>) -> Option<Widget> {
        let action = action.into();
        if self.pad.is_in_use {
            return self.modes.top().pad_button_for(&action).map(|button| self.pad_cap(button));
        }
        self.keyboard_key(action)
    }

    fn keyboard_key(&self, action: impl Into<Action>) -> Option<Widget> {
        let action = action.into();
        self.modes.iter().find_map(|mode| mode.key_for(&action)).map(|name| self.key_cap(name))
    }

    /// A button that shows its key.
    pub fn button(&self, action: impl Into<Action>, label: Phrase) -> Widget {
        let action = action.into();
        let label = self.regular(label, 16.0, self.palette().text);
        self.pressable(action.clone(), self.key(action).into_iter().chain([label.no_wrap()]))
            .pad(8.0, 0.0)
    }

    /// A button that is faded and disabled unless it `works` now.
    pub fn button_if(&self, works: bool, action: impl Into<Action>, label: Phrase) -> Widget {
        if works {
            return self.button(action, label);
        }
        let label = self.regular(label, 16.0, self.palette().dim);
        let key = self.key(action).map(|key| key.fill(self.palette().dim));
        row(7.0, key).append([label.no_wrap()]).height(36.0).pad(8.0, 0.0)
    }

    /// A button for each of `actions` that shows only its key, then one label for them all.
    pub fn key_buttons(&self, actions: &[impl Into<Action> + Copy], label: Phrase) -> Widget {
        let label = self.regular(label, SMALL, self.palette().dim);
        let label = label.no_wrap().with(|node| node.margin = px(4).horizontal());
        self.key_buttons_alone(actions).append([label])
    }

    pub fn key_buttons_alone(&self, actions: &[impl Into<Action> + Copy]) -> Widget {
        let button = |&action| self.pressable(action, self.keyboard_key(action)).pad(5.0, 0.0);
        row(2.0, actions.iter().map(button)).no_shrink()
    }

    pub fn pressable(
        &self,
        action: impl Into<Action>,
        children: impl IntoIterator<Item = Widget>,
    ) -> Widget {
        row(7.0, children).height(36.0).round(8.0).fill(self.palette().button).sends(action)
    }

    /// The panel beside a board. What does not fit in it is cut off.
    pub fn side_panel(&self, contents: Widget, width: f32) -> Widget {
        contents.width(width).pad(12.0, 10.0).fill(self.palette().panel).clipped()
    }

    /// The bar along the top or the bottom of a screen.
    pub fn bar(&self, children: impl IntoIterator<Item = Widget>) -> Widget {
        row(6.0, children).height(54.0).pad(10.0, 0.0).fill(self.palette().panel)
    }

    /// The bar along the top of a screen: `children`, then the buttons that every screen has.
    pub fn top_bar(&self, children: impl IntoIterator<Item = Widget>) -> Widget {
        let has_key = |mode: &Mode| mode.key_for(&GeneralAction::Language.into()).is_some();
        let can_switch = self.modes.iter().all(has_key);
        self.bar(children).append([
            self.button_if(can_switch, GeneralAction::Language, phrase!("button-language")),
            self.button(GeneralAction::Fullscreen, phrase!("button-fullscreen")),
            self.button(GeneralAction::Help, phrase!("button-help")),
        ])
    }

    /// The top bar of a screen that is used with the arrows and Enter.
    pub fn title_bar(&self, back: Widget, title: Phrase) -> Widget {
        let title = row(0.0, [self.bold(title, 21.0, self.palette().text).no_wrap()]).pad(8.0, 0.0);
        let keys = ["← ↑ ↓ →", "Enter"].map(|cap| self.key_cap(cap));
        let advice = row(4.0, keys).append([self.small(phrase!("choose-by-keys")).no_wrap()]);
        self.top_bar([back, title, spacer(), advice.pad(14.0, 0.0)])
    }

    /// The scrub bar with this number. Its knob and its `ticks` are at shares of its length.
    pub fn slider(&self, track: usize, share: f32, ticks: impl IntoIterator<Item = f32>) -> Widget {
        let palette = self.palette();
        let pin = |share: f32, width: f32, height, colour| {
            block(width, height, colour).with(|node| {
                (node.position_type, node.left) = (PositionType::Absolute, percent(100.0 * share));
                node.margin.left = px(-width / 2.0);
            })
        };
        let done =
            Widget::default().fill(palette.accent).with(|it| it.width = percent(100.0 * share));
        let rail = row(0.0, [done]).stretched().height(6.0).grow().fill(palette.hovered);
        let ticks = ticks.into_iter().map(|tick| pin(tick, 2.0, 14.0, palette.dim));
        let knob = pin(share, 18.0, 18.0, palette.accent).round(9.0);
        Widget::track(track, [rail]).append(ticks).append([knob]).height(30.0).flex()
    }

    /// One of several values to choose from.
    pub fn option(
        &self,
        action: impl Into<Action>,
        label: impl Into<Value>,
        is_chosen: bool,
    ) -> Widget {
        let palette = self.palette();
        let ink = if is_chosen { palette.on_bright } else { palette.text };
        let fill = if is_chosen { palette.accent } else { palette.button };
        let label = self.bold(label, 16.0, ink).no_wrap();
        self.pressable(action, [label]).centred().pad(12.0, 0.0).fill(fill)
    }

    /// A setting's name, followed by the buttons that change it.
    pub fn labelled(&self, name: Phrase, buttons: impl IntoIterator<Item = Widget>) -> Widget {
        let name = row(0.0, [self.body(name).no_wrap()]).width(self.scaled_width(100.0));
        row(8.0, [name]).append(buttons).no_shrink()
    }

    /// A picture on a square of floor.
    pub fn tile(&self, picture: Picture, side: f32) -> Widget {
        let tile = row(0.0, [Widget::picture(picture, side)]);
        tile.pad(3.0, 3.0).round(8.0).fill(palette::FLOOR).no_shrink()
    }

    /// The picture of a maze's key, with its letter.
    pub fn key_held(&self, colour: Colour, side: f32) -> Widget {
        let letter = self.bold(colour.letter().to_ascii_uppercase(), 0.3 * side, palette::INK);
        let letter = row(0.0, [letter.no_wrap()]).centred().full();
        let letter = letter.with(|node| node.left = px(KEY_LETTER[0] * side));
        let key = row(0.0, [Widget::picture(Picture::Key(colour), side), letter]);
        key.round(6.0).fill(palette::FLOOR).no_shrink()
    }

    /// Three stars, of which some are `won`.
    pub fn stars(&self, won: usize, side: f32) -> Widget {
        row(2.0, (1..=3).map(|star| Widget::picture(Picture::Star { won: star <= won }, side)))
            .no_shrink()
    }
}
