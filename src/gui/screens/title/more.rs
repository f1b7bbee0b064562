//! The sheet with the rest of the menu: the tools, the settings, and earlier games.

use bevy::prelude::*;
use maze_escape::phrase;

use super::controls::{TitleAction, mode_with};
use crate::gui::base::Phase;
use crate::gui::input::{GeneralAction, Mode, SubMode, asked, is_on_top};
use crate::gui::session::{
    Game, GoTo, MenuEntries, MenuEntry, OtherGames, PasteMaze, PlayerProgress, Resume, Screen,
    title, with_screen_keys,
};
use crate::gui::ui::{Kit, Page, column, row};

const MAX_GAMES: usize = 4;

pub fn plugin(app: &mut App) {
    Screen::TITLE.add_systems(app, Phase::Act, open_or_close.run_if(asked(TitleAction::More)));
    Screen::TITLE.add_systems(app, Phase::Overlay, describe_sheet.run_if(is_on_top::<MoreSheet>));
}

#[derive(Resource)]
struct MoreSheet(Vec<MenuEntry>);

impl SubMode for MoreSheet {
    fn mode(&self) -> Mode {
        with_screen_keys(mode_with(&self.0))
    }
}

fn open_or_close(sheet: Option<Res<MoreSheet>>, entries: Res<MenuEntries>, mut commands: Commands) {
    match sheet {
        Some(_) => MoreSheet::close(&mut commands),
        None => MoreSheet(entries.to_vec()).open(&mut commands),
    }
}

fn describe_sheet(
    kit: Kit,
    (sheet, progress): (Res<MoreSheet>, Res<PlayerProgress>),
    (game, others): (Option<Res<Game>>, Res<OtherGames>),
    mut page: ResMut<Page>,
) {
    let entries = || sheet.0.iter().filter(|entry| !entry.is_on_title);
    let tools = column(8.0, entries().map(|entry| entry.line(&kit, &progress)));
    let options = [
        kit.list_button(PasteMaze, phrase!("button-paste-maze")),
        kit.list_button(GeneralAction::Help, phrase!("button-help")),
        kit.list_button(GeneralAction::Language, phrase!("button-language")),
        kit.list_button(GeneralAction::Fullscreen, phrase!("button-fullscreen")),
        kit.list_button(TitleAction::Quit, phrase!("button-quit")),
    ];
    let saved = others.iter().enumerate().map(|(at, it)| (Resume::Saved(at), it.1.history.run()));
    let games = game.iter().map(|game| (Resume::Latest, game.run())).chain(saved).take(MAX_GAMES);
    let mut games: Vec<_> = games
        .map(|(action, run)| {
            let label = phrase!("menu-game", title = title(run), moves = run.walk().len());
            kit.list_button(action, label).clipped()
        })
        .collect();
    if !games.is_empty() {
        games.insert(0, kit.small(phrase!("menu-games")));
    }

    let parts = [
        kit.sheet_heading(phrase!("menu-more"), TitleAction::More),
        row(20.0, [tools.flex(), column(9.0, options).width(280.0)]).stretched(),
        column(6.0, games),
    ];
    page.overlay = Some(kit.modal(kit.sheet(column(16.0, parts), 920.0)));
    page.first = entries().next().map(|entry| GoTo(entry.screen).into());
}
