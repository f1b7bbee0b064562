//! The level map: a trail of levels for each chapter, and a look at the one in focus.

use bevy::prelude::*;
use maze_escape::game::{Chapter, Level};
use maze_escape::phrase;
use maze_escape::saved::Progress;
use maze_escape::solve::Solver;
use maze_escape::text::Phrase;

use super::action::Action;
use super::art::Face;
use super::play::level_idea;
use super::preview::Preview;
use super::saving::Achieved;
use super::ui::{Focus, Kit, Page, Widget, column, row, spacer};
use super::{Phase, Screen};

pub fn plugin(app: &mut App) {
    let on_map = || in_state(Screen::Levels);
    app.add_systems(OnEnter(Screen::Levels), |mut commands: Commands| {
        commands.remove_resource::<Shown>()
    })
    .add_systems(Update, show_level_in_focus.run_if(on_map()).in_set(Phase::Frame))
    .add_systems(Update, describe_map.run_if(on_map()).in_set(Phase::Describe));
}

/// The level that is being looked at, and the length of its best route.
#[derive(Resource)]
struct Shown {
    level: Level,
    best: Option<usize>,
}

/// The stars won in all levels, out of those to be won.
pub fn star_count(progress: &Progress) -> Phrase {
    let won: usize = Level::all().map(|level| progress.stars(level)).sum();
    phrase!("levels-stars", won = won, all = 3 * Level::all().count())
}

fn first_level(progress: &Progress) -> Option<Level> {
    progress
        .next_level()
        .or(Level::all().find(|&level| progress.stars(level) < 3))
        .or(Level::all().next())
}

fn show_level_in_focus(
    focus: Res<Focus>,
    achieved: Res<Achieved>,
    shown: Option<Res<Shown>>,
    mut preview: ResMut<Preview>,
    mut commands: Commands,
) {
    let before = shown.map(|shown| shown.level);
    let in_focus = match focus.chosen {
        Some(Action::Level(level)) => Some(level),
        _ => before.or(first_level(&achieved)),
    };
    if let Some(level) = in_focus.filter(|_| in_focus != before) {
        *preview = Preview { maze: level.maze().ok(), has_fog: level.has_fog() };
        let route = preview.maze.as_ref().and_then(|maze| Solver::new(maze).route().ok());
        commands.insert_resource(Shown { level, best: route.map(|route| route.len()) });
    }
}

fn describe_map(kit: Kit, achieved: Res<Achieved>, shown: If<Res<Shown>>, mut page: ResMut<Page>) {
    let trails = Chapter::all().map(|chapter| trail(&kit, &achieved, chapter));
    let total = kit.bold(star_count(&achieved), 19.0, kit.palette().accent);
    let map = column(16.0, [row(0.0, [spacer(), total])].into_iter().chain(trails)).width(760.0);
    let body =
        [column(0.0, [map]).centred().width(810.0), details(&kit, &achieved, &shown).share()];
    page.screen =
        column(0.0, [kit.title_bar(phrase!("levels")), row(0.0, body).stretched().share()]);
    page.first = first_level(&achieved).map(Action::Level);
}

fn trail(kit: &Kit, progress: &Progress, chapter: Chapter) -> Widget {
    let palette = kit.palette();
    let stops = chapter.levels().flat_map(|level| {
        let stars = progress.stars(level);
        let colour = if stars > 0 { palette.accent } else { palette.text };
        let number = kit.literal(level.number().to_string(), Face::Bold, 26.0, colour);
        let stop = column(2.0, [number, kit.stars(stars, 20.0)]).centred().width(80.0).height(76.0);
        let way = Widget::default().width(18.0).height(5.0).fill(if stars > 0 {
            palette.accent
        } else {
            palette.button
        });
        [stop.round(12.0).fill(palette.button).sends(Action::Level(level)), way]
    });
    let mut parts: Vec<_> =
        [kit.bold(chapter.title(), 19.0, palette.text).share()].into_iter().chain(stops).collect();
    parts.pop();
    row(0.0, parts)
}

/// The best is told only once a level is won, since some have no way out.
fn details(kit: &Kit, progress: &Progress, &Shown { level, best }: &Shown) -> Widget {
    let title = phrase!("title-level", number = level.number(), title = level.title());
    let best = match best {
        _ if progress.stars(level) == 0 => phrase!("levels-no-spoiler"),
        Some(moves) => phrase!("levels-best", moves = moves),
        None => phrase!("end-claimed-text"),
    };
    let words = [
        kit.bold(title, 24.0, kit.palette().text),
        kit.body(level_idea(kit, level)),
        spacer(),
        kit.small(best),
    ];
    column(
        0.0,
        [
            Widget::board(0),
            column(8.0, words).pad(20.0, 16.0).height(210.0).fill(kit.palette().panel),
        ],
    )
}
