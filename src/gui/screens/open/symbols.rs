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
/// A commoner symbol is not offered as an exit or a lever.
const MAX_MARKS: usize = 4;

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
    let Some(clicked) = symbols.get(clicked) else { return };
    // The others keep the roles that they have now, even where those were only guessed.
    let others = symbols.iter().filter_map(|it| Some((&it.symbol, it.role?)));
    let others = others.filter(|(_, role)| Role::CHOICES.contains(role));
    let mut source = source.clone();
    for (symbol, role) in others.chain([(&clicked.symbol, next_role(clicked))]) {
        source.options = source.options.with_role(symbol, role);
    }
    commands.queue(Task::blocking(move || Opened::previewed(source, index), Opened::show));
}

/// A symbol that fills many cells can be only wall or floor.
fn next_role(symbol: &SymbolCount) -> Role {
    let is_possible = |role: &Role| match role {
        Role::Start => symbol.count == 1,
        Role::Exit | Role::Lever => symbol.count <= MAX_MARKS,
        _ => true,
    };
    let choices = Role::CHOICES.iter().copied();
    let mut later = choices.skip_while(|&role| Some(role) != symbol.role).skip(1);
    later.find(is_possible).unwrap_or(Role::Wall)
}

/// Nothing, if the text has no grid of symbols.
pub fn list(kit: &Kit, symbols: &[SymbolCount]) -> Option<Widget> {
    let palette = kit.palette();
    let chip = |(index, it): (usize, &SymbolCount)| {
        let symbol = match it.symbol.trim() {
            "" => kit.strong(phrase!("open-space"), 16.0),
            symbol => kit.code(&printable(symbol, 10), 18.0, palette.text),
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
