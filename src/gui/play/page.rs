//! The playing screen's layout: the title and clock, the board and its panel, and the keys.

use bevy::prelude::*;
use maze_escape::game::{self, Outcome};
use maze_escape::maze::Direction;
use maze_escape::phrase;

use super::panel::Panel;
use super::record::Outbox;
use super::show::Show;
use super::{CommandBox, Game, Happened, Playing, mazes};
use crate::gui::action::Action;
use crate::gui::art::Face;
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};

pub fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .add_systems(Update, keep_time.in_set(Playing::React))
        .add_systems(Update, describe_page.in_set(Playing::Describe));
}

/// Seconds spent on this attempt, from its first move.
#[derive(Resource, Default)]
struct Clock(f32);

fn keep_time(
    mut happened: MessageReader<Happened>,
    game: Res<Game>,
    time: Res<Time<Real>>,
    mut clock: ResMut<Clock>,
) {
    let began =
        happened.read().filter(|happened| matches!(happened, Happened::Began { .. })).count() > 0;
    if began || !game.run().has_begun() {
        clock.0 = 0.0;
    } else if game.run().outcome() == Outcome::Walking {
        clock.0 += time.delta_secs();
    }
}

fn describe_page(
    kit: Kit,
    panel: Panel,
    clock: Res<Clock>,
    outbox: Option<Res<Outbox>>,
    mut page: ResMut<Page>,
) {
    let (run, palette) = (panel.game.run(), kit.palette());
    let title = match outbox.and_then(|outbox| outbox.failure()) {
        Some(failure) => kit.bold(failure, 16.0, palette.bad),
        None => kit.bold(mazes::title(run), 21.0, palette.text),
    };
    let seconds = clock.0 as u32;
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    let top = [
        kit.button_if(panel.command_box.is_none(), Action::Menu, phrase!("button-menu")),
        row(0.0, [title.unbroken()]).pad(8.0, 0.0).share().clipped(),
        kit.bold(phrase!("moves-made", moves = run.walk().len()), 21.0, palette.accent).unbroken(),
        row(0.0, [kit.literal(time, Face::Code, 18.0, palette.dim).unbroken()])
            .pad(10.0, 0.0)
            .rigid(),
        kit.button_if(panel.command_box.is_none(), Action::Classroom, phrase!("button-classroom")),
    ];
    let keys =
        if panel.command_box.is_some() { CommandBox::buttons(&kit) } else { keys(&kit, &panel) };
    page.screen = column(
        0.0,
        [
            kit.bar(top.into_iter().chain(kit.common_buttons())),
            row(0.0, [Widget::board(0), panel.widget(&kit)]).stretched().share(),
            kit.bar(keys),
        ],
    );
}

fn keys(kit: &Kit, panel: &Panel) -> Vec<Widget> {
    let (history, run) = (&panel.game.history, panel.game.run());
    let solve = match *panel.show {
        Show::Hidden => phrase!("button-solve"),
        _ if panel.show.is_running() => phrase!("button-skip"),
        _ => phrase!("button-hide"),
    };
    let steps =
        [Direction::Left, Direction::Up, Direction::Down, Direction::Right].map(Action::Step);
    let size = run.maze().size();
    let sizes =
        [(Action::Smaller, game::smaller_size(size)), (Action::Larger, game::larger_size(size))];
    let sizes: Vec<_> =
        sizes.into_iter().filter_map(|(action, size)| size.map(|_| action)).collect();
    vec![
        kit.key_buttons(&steps, phrase!("button-move")),
        kit.button(Action::Solve, solve).width(156.0),
        kit.button_if(run.outcome() == Outcome::Walking, Action::Hint, phrase!("button-hint")),
        kit.button_if(history.can_undo(), Action::Undo, phrase!("button-undo")),
        kit.button_if(history.can_redo(), Action::Redo, phrase!("button-redo")),
        kit.button_if(run.has_begun(), Action::Restart, phrase!("button-restart")),
        kit.button(Action::NewMaze, phrase!("button-new")),
        spacer(),
        kit.key_buttons(&sizes, phrase!("button-size")),
        kit.key_buttons(
            &[Action::ZoomOut, Action::ZoomIn, Action::WholeMaze],
            phrase!("button-zoom"),
        ),
    ]
}
