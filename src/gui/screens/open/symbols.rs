//! The symbols of a text, each with its count and its role. A click gives one its next role.

use bevy::prelude::*;
use maze_escape::format::{Role, SymbolCount};
use maze_escape::phrase;
use maze_escape::text::printable;

use super::controls::OpenAction;
use super::reading::{OpenState, Opened};
use crate::gui::base::{Phase, Task};
use crate::gui::input::Actions;
use crate::gui::session::Screen;
use crate::gui::ui::{Kit, Widget, column, row};

/// The commonest this many are listed.
const MAX_LISTED: usize = 12;

pub fn plugin(app: &mut App) {
    Screen::OPEN.add_systems(app, Phase::Act, change_role);
}

fn change_role(actions: Res<Actions>, state: Res<OpenState>, mut commands: Commands) {
    let Some(&OpenAction::NextRole(clicked)) = actions.of().next() else { return };
    let (source, symbols, index) = match &*state {
        OpenState::Choosing(choice) => (&choice.source, &choice.symbols, choice.index),
        OpenState::Failed(_, Some((source, symbols))) => (source, symbols, 0),
        _ => return,
    };
    let Some(SymbolCount { symbol, role, .. }) = symbols.get(clicked) else { return };
    let now = Role::CHOICES.iter().position(|choice| Some(*choice) == *role);
    let next = Role::CHOICES[now.map_or(0, |now| (now + 1) % Role::CHOICES.len())];
    let mut source = source.clone();
    source.options = source.options.with_role(symbol, next);
    commands.queue(Task::blocking(move || Opened::previewed(source, index), Opened::show));
}

/// Nothing, if the text has no grid of symbols.
pub fn list(kit: &Kit, symbols: &[SymbolCount]) -> Option<Widget> {
    let palette = kit.palette();
    let chip = |(index, it): (usize, &SymbolCount)| {
        let symbol = match it.symbol.trim() {
            "" => kit.strong(phrase!("open-space"), 16.0),
            symbol => kit.code(&spelled(symbol), 18.0, palette.text),
        };
        let role = match it.role {
            Some(role) => kit.heading(phrase!(format!("role-{}", role.name())), 16.0),
            None => kit.bold("?", 16.0, palette.bad),
        };
        let count = kit.regular(format!("×{}", it.count), 14.0, palette.dim);
        let parts = [symbol, count, role].map(Widget::no_wrap);
        kit.pressable(OpenAction::NextRole(index), parts).pad(10.0, 0.0)
    };
    let chips = row(6.0, symbols.iter().take(MAX_LISTED).enumerate().map(chip)).wrapping();
    let parts = [kit.small(phrase!("open-symbols")), chips];
    (!symbols.is_empty()).then(|| column(6.0, parts).no_shrink())
}

/// The fonts have no emoji, so one is shown by its code point.
fn spelled(symbol: &str) -> String {
    let is_emoji = |it: char| matches!(it, '\u{2700}'..='\u{2bff}' | '\u{1f000}'..);
    match symbol.chars().next().filter(|&it| is_emoji(it)) {
        Some(emoji) => format!("U+{:X}", u32::from(emoji)),
        None => printable(symbol, 10),
    }
}
