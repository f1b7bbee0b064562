//! The way into the endless mode: its rules, the best depth, and how the last run stands or ended.

use bevy::prelude::*;
use maze_escape::art::{Picture, Scenery};
use maze_escape::game::{Floor, History, Origin};
use maze_escape::phrase;

use crate::gui::base::Phase;
use crate::gui::input::{Action, ActionType, Mode, ModeKind, asked};
use crate::gui::session::{
    Game, MenuEntry, OtherGames, PlayMaze, PlayerProgress, Screen, add_menu_entry, add_screen,
    buttons_help, title_button, with_title_key,
};
use crate::gui::ui::{Kit, Page, column, row};

pub fn plugin(app: &mut App) {
    let mode = || with_title_key(Mode::new(ModeKind::Buttons)).key(KeyCode::KeyN, NewRun);
    add_screen(app, Screen::ENDLESS, mode, buttons_help);
    let entry = MenuEntry {
        screen: Screen::ENDLESS,
        keys: &[KeyCode::KeyE],
        picture: Picture::Purse,
        name: "endless",
        about: |progress| phrase!("endless-best", depth = progress.best_depth()),
        is_on_title: true,
    };
    add_menu_entry(app, entry);
    let start = |progress: Res<PlayerProgress>, mut commands: Commands| {
        commands.trigger(PlayMaze(Origin::Floor(progress.first_floor())))
    };
    Screen::ENDLESS.add_systems(app, Phase::Act, start.run_if(asked(NewRun)));
    Screen::ENDLESS.add_systems(app, Phase::Describe, describe_page);
}

#[derive(Debug, PartialEq)]
struct NewRun;

impl ActionType for NewRun {}

fn describe_page(
    kit: Kit,
    (game, others, progress): (Option<Res<Game>>, Res<OtherGames>, Res<PlayerProgress>),
    mut page: ResMut<Page>,
) {
    let histories = game.iter().map(|it| &it.history).chain(others.iter().map(|it| &it.1.history));
    let floor = progress.floor_to_play(histories.filter_map(History::last_floor).next());
    let heading = match floor {
        None => phrase!("endless-invite"),
        Some(floor) if floor.is_over() => phrase!("endless-over", depth = floor.depth - 1),
        Some(floor) => phrase!("endless-under-way", depth = floor.depth, purse = floor.purse),
    };
    let rules = [
        (Picture::Purse, phrase!("endless-rule-purse", purse = Floor::FIRST_PURSE)),
        (
            Picture::Star { won: true },
            phrase!("endless-rule-perfect", bonus = Floor::PERFECT_BONUS),
        ),
        (
            Picture::Ghost,
            phrase!("endless-rule-help", hint = Floor::HINT_PRICE, route = Floor::ROUTE_PRICE),
        ),
    ];
    let rules =
        rules.map(|(picture, rule)| row(14.0, [kit.tile(picture, 40.0), kit.body(rule).flex()]));
    let (depth, stage) = (progress.best_depth(), progress.old_stage());
    let best = (depth > 0).then(|| kit.heading(phrase!("endless-best", depth = depth), 20.0));
    let stage = (stage > 0).then(|| kit.small(phrase!("endless-old-stage", stage = stage)));

    let under_way = floor.filter(|floor| !floor.is_over());
    let (main, label): (Action, _) = match under_way {
        Some(floor) => (PlayMaze(Origin::Floor(floor)).into(), phrase!("button-resume")),
        None => (NewRun.into(), phrase!("endless-start")),
    };
    let buttons = row(8.0, [column(0.0, best).append(stage).flex()])
        .append(under_way.map(|_| kit.large_button(NewRun, phrase!("endless-start"))))
        .append([kit.main_button(main.clone(), label)]);
    let card = column(16.0, [kit.strong(heading, 30.0)]).append(rules).append([buttons]);
    let top = kit.heading_line(title_button(&kit), phrase!("endless"));
    page.screen = column(0.0, [top, row(0.0, [kit.plaque(card).width(720.0)]).centred().flex()]);
    (page.backdrop, page.first) = (Some(Scenery::Magma), Some(main));
}
