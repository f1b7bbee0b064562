//! The level map: a row of levels for each chapter, and a preview of the one in focus.

use bevy::prelude::*;
use maze_escape::game::{Chapter, Level, Origin};
use maze_escape::maze::Maze;
use maze_escape::phrase;
use maze_escape::saved::Progress;
use maze_escape::solve::Solver;
use maze_escape::text::Phrase;

use crate::gui::base::Phase;
use crate::gui::input::{Action, ActionType, Actions, Mode, ModeKind};
use crate::gui::session::{
    PlayMaze, PlayerProgress, Preview, Screen, about_route, add_screen, buttons_help, level_idea,
    menu_button, show_preview, star_count,
};
use crate::gui::ui::{Focus, Kit, Page, Widget, block, column, row, spacer};

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::LEVELS, || Mode::new(ModeKind::Buttons), buttons_help);
    app.add_systems(OnEnter(Screen::LEVELS), |mut commands: Commands| {
        commands.remove_resource::<ShownLevel>()
    });
    Screen::LEVELS.add_systems(app, Phase::Act, play_level);
    Screen::LEVELS.add_systems(app, Phase::Animate, (show_level_in_focus, show_preview).chain());
    Screen::LEVELS.add_systems(app, Phase::Describe, describe_map);
}

#[derive(Debug, PartialEq)]
struct PlayLevel(Level);

impl ActionType for PlayLevel {}

/// The level that is being looked at, and what to say of its best route.
#[derive(Resource)]
struct ShownLevel {
    level: Level,
    best: Phrase,
}

fn play_level(actions: Res<Actions>, mut commands: Commands) {
    for &PlayLevel(level) in actions.of() {
        commands.trigger(PlayMaze(Origin::Level(level)));
    }
}

/// The next level to win, or else the first with stars missing, or else level 1.
fn suggested_level(progress: &Progress) -> Option<Level> {
    let imperfect = Level::all().find(|&level| progress.stars(level) < 3);
    progress.next_level().or(imperfect).or(Level::all().next())
}

fn show_level_in_focus(
    focus: Res<Focus>,
    progress: Res<PlayerProgress>,
    shown: Option<Res<ShownLevel>>,
    mut preview: ResMut<Preview>,
    mut commands: Commands,
) {
    let before = shown.map(|shown| shown.level);
    let in_focus = match focus.chosen.as_ref().and_then(Action::get) {
        Some(&PlayLevel(level)) => Some(level),
        _ => before.or(suggested_level(&progress)),
    };
    if let Some(level) = in_focus.filter(|_| in_focus != before) {
        *preview = Preview { maze: level.maze().ok(), has_fog: level.has_fog() };
        let about_best = |maze: &Maze| {
            let route = Solver::new(maze).route().ok()?;
            Some(about_route("levels-best", maze, route.len(), maze.cost_of(&route)))
        };
        let best =
            preview.maze.as_ref().and_then(about_best).unwrap_or(phrase!("end-claimed-text"));
        commands.insert_resource(ShownLevel { level, best });
    }
}

fn describe_map(
    kit: Kit,
    progress: Res<PlayerProgress>,
    shown: If<Res<ShownLevel>>,
    mut page: ResMut<Page>,
) {
    let trails = Chapter::all().map(|chapter| trail(&kit, &progress, chapter));
    let total = kit.heading(star_count(&progress), 19.0);
    let map = column(5.0, [row(0.0, [spacer(), total])]).append(trails).width(760.0);
    let body = [column(0.0, [map]).centred().width(810.0), details(&kit, &progress, &shown).flex()];
    let top = kit.title_bar(menu_button(&kit), phrase!("levels"));
    page.screen = column(0.0, [top, row(0.0, body).stretched().flex()]);
    page.first = suggested_level(&progress).map(|level| PlayLevel(level).into());
}

fn trail(kit: &Kit, progress: &Progress, chapter: Chapter) -> Widget {
    let palette = kit.palette();
    let stops = chapter.levels().flat_map(|level| {
        let stars = progress.stars(level);
        let colour = if stars > 0 { palette.accent } else { palette.text };
        let number = kit.bold(level.number().to_string(), 19.0, colour);
        let stop = column(0.0, [number, kit.stars(stars, 15.0)]).centred().width(60.0).height(49.0);
        let link = block(10.0, 4.0, if stars > 0 { palette.accent } else { palette.button });
        [stop.round(9.0).fill(palette.button).sends(PlayLevel(level)), link]
    });
    let mut trail =
        row(0.0, [row(0.0, [kit.strong(chapter.title(), 17.0)]).width(210.0)]).append(stops);
    // The last level has no link after it.
    trail.children.pop();
    trail
}

/// The best length is shown only once a level is won, since some have no way out.
fn details(kit: &Kit, progress: &Progress, &ShownLevel { level, ref best }: &ShownLevel) -> Widget {
    let title = phrase!("title-level", number = level.number(), title = level.title());
    let best = if progress.stars(level) == 0 { phrase!("levels-no-spoiler") } else { best.clone() };
    let words =
        [kit.strong(title, 24.0), kit.body(level_idea(kit, level)), spacer(), kit.small(best)];
    let words = column(8.0, words).pad(20.0, 16.0).height(210.0).fill(kit.palette().panel);
    column(0.0, [Widget::board(0), words])
}
