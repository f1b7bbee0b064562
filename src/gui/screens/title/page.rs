//! The title's layout.

use bevy::prelude::*;
use maze_escape::art::{Picture, Scenery};
use maze_escape::game::{Origin, Run};
use maze_escape::phrase;
use maze_escape::saved::Progress;
use maze_escape::text::Phrase;

use super::controls::TitleAction;
use crate::gui::input::Action;
use crate::gui::session::{
    Game, MenuEntries, OtherGames, PlayMaze, PlayerProgress, Resume, daily_title, latest_run,
    level_title, level_to_play, title, today,
};
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};

const MENU_WIDTH: f32 = 430.0;

pub fn describe_page(
    kit: Kit,
    (game, others): (Option<Res<Game>>, Res<OtherGames>),
    (progress, entries): (Res<PlayerProgress>, Res<MenuEntries>),
    mut page: ResMut<Page>,
) {
    let (action, label, maze) = main_action(latest_run(game.as_deref(), &others), &progress);
    let maze = maze.map(|maze| kit.bold(maze, 16.0, kit.palette().on_bright).no_wrap());
    let maze = row(0.0, maze).clipped().with(|node| node.min_width = px(0));
    let main = kit.main_button(action.clone(), label).append([spacer(), maze]).height(64.0);

    let name = [
        kit.heading(phrase!("game-name"), 64.0).no_wrap(),
        kit.regular(phrase!("menu-tagline"), 19.0, kit.palette().text),
    ];
    let lines = entries.iter().filter(|it| it.is_on_title).map(|it| it.line(&kit, &progress));
    let more = kit.menu_line(
        TitleAction::More,
        Picture::Gear,
        phrase!("menu-more"),
        phrase!("menu-about-more"),
    );
    let gap = |points| Widget::default().height(points);
    let menu = column(8.0, [spacer(), column(0.0, name), gap(12.0), main, gap(2.0)])
        .append(lines)
        .append([more, spacer()]);

    // The maze stands in the valley of the backdrop, and leaves the mine's mouth in view.
    let board = column(0.0, [Widget::board(0)]).height(320.0).with(|node| node.max_width = px(530));
    let scene = column(0.0, [spacer(), gap(130.0), board, spacer()]);
    let parts = [menu.width(kit.scaled_width(MENU_WIDTH)), scene.flex()];
    page.screen = row(40.0, parts).stretched().pad(70.0, 0.0);
    (page.backdrop, page.first) = (Some(Scenery::Entrance), Some(action));
}

/// What Enter does, what its button says, and the name of the maze that it leads to.
fn main_action(latest: Option<&Run>, progress: &Progress) -> (Action, Phrase, Option<Phrase>) {
    if let Some(run) = latest.filter(|run| !run.is_won()) {
        return (Resume::Latest.into(), phrase!("button-resume"), Some(title(run)));
    }
    match level_to_play(latest, progress) {
        Some(level) if *progress == Progress::default() => {
            (PlayMaze(Origin::Level(level)).into(), phrase!("button-play-game"), None)
        }
        Some(level) => (
            PlayMaze(Origin::Level(level)).into(),
            phrase!("button-resume"),
            Some(level_title(level)),
        ),
        None => (
            PlayMaze(Origin::Daily(today())).into(),
            phrase!("button-play-game"),
            Some(daily_title(today())),
        ),
    }
}
