//! The playing screen's layout: the title and clock, the board and its panel, and the keys.

use bevy::prelude::*;
use maze_escape::game::{Origin, Outcome, Run};
use maze_escape::maze::Direction;
use maze_escape::phrase;

use super::panel::Panel;
use super::record::Outbox;
use super::show::Show;
use super::{CommandBox, Game, Happened, Playing, mazes};
use crate::gui::Screen;
use crate::gui::action::Action;
use crate::gui::art::Face;
use crate::gui::pace::Pace;
use crate::gui::saving::Achieved;
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, keep_time.in_set(Playing::React))
        .add_systems(Update, describe_page.in_set(Playing::Describe));
}

fn keep_time(
    mut happened: MessageReader<Happened>,
    mut game: ResMut<Game>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
) {
    let game = game.bypass_change_detection();
    let began =
        happened.read().filter(|happened| matches!(happened, Happened::Began { .. })).count() > 0;
    if began || !game.run().has_begun() {
        game.seconds = 0.0;
    } else if game.run().outcome() == Outcome::Walking {
        game.seconds += time.delta_secs();
        pace.keep_time();
    }
}

fn describe_page(
    kit: Kit,
    panel: Panel,
    achieved: Res<Achieved>,
    outbox: Option<Res<Outbox>>,
    mut page: ResMut<Page>,
) {
    let (run, palette) = (panel.game.run(), kit.palette());
    let title = match outbox.and_then(|outbox| outbox.failure()) {
        Some(failure) => kit.bold(failure, 16.0, palette.bad),
        None => kit.bold(mazes::title(run), 21.0, palette.text),
    };
    let seconds = panel.game.seconds as u32;
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    let top = [
        kit.button_if(
            panel.command_box.is_none(),
            Action::Open(Screen::Menu),
            phrase!("button-menu"),
        ),
        row(0.0, [title.unbroken()]).pad(8.0, 0.0).share().clipped(),
        kit.bold(phrase!("moves-made", moves = run.walk().len()), 21.0, palette.accent).unbroken(),
        row(0.0, [kit.literal(time, Face::Code, 18.0, palette.dim).unbroken()])
            .pad(10.0, 0.0)
            .rigid(),
        kit.button_if(panel.command_box.is_none(), Action::Classroom, phrase!("button-classroom")),
    ];
    let keys = if panel.command_box.is_some() {
        CommandBox::buttons(&kit)
    } else {
        keys(&kit, &panel, achieved.next_stage())
    };
    let keys = kit.bar(keys).wrapping().pad(10.0, 9.0).with(|node| node.height = auto());
    page.screen = column(
        0.0,
        [
            kit.bar(top.into_iter().chain(kit.common_buttons())),
            row(0.0, [Widget::board(0), panel.widget(&kit)]).stretched().share(),
            keys,
        ],
    );
    page.first = run.is_won().then_some(Action::NewMaze);
}

/// The button to draw the eye to: the way on after a win, or the one that an early level teaches.
fn spotlight(run: &Run) -> Option<Action> {
    match run.origin() {
        Origin::Level(_) | Origin::Endless(_) if run.is_won() => Some(Action::NewMaze),
        Origin::Level(level) => match level.number() {
            1 => run.solver().best_move(run.state(), 0).map(Action::Step),
            2 => Some(Action::Undo).filter(|_| run.review().wasted() > Some(0)),
            3 => Some(Action::Solve),
            _ => None,
        },
        _ => None,
    }
}

fn light(mut widget: Widget, action: Option<Action>) -> Widget {
    widget.children = widget.children.into_iter().map(|child| light(child, action)).collect();
    let is_it = action.is_some() && widget.look.action == action;
    widget.lit_if(is_it)
}

fn keys(kit: &Kit, panel: &Panel, next_stage: u32) -> Vec<Widget> {
    let (history, run) = (&panel.game.history, panel.game.run());
    let solve = match *panel.show {
        Show::Hidden => phrase!("button-solve"),
        _ if panel.show.is_running() => phrase!("button-skip"),
        _ => phrase!("button-hide"),
    };
    let steps =
        [Direction::Left, Direction::Up, Direction::Down, Direction::Right].map(Action::Step);
    let can_be_had = |&action: &Action| mazes::resized(run, action, next_stage).is_some();
    let sizes: Vec<_> = [Action::Smaller, Action::Larger].into_iter().filter(can_be_had).collect();
    let next = match run.origin() {
        Origin::Level(level) if level.next().is_some() => phrase!("button-next-level"),
        Origin::Level(_) => phrase!("levels"),
        Origin::Endless(_) if run.is_won() => phrase!("button-next-stage"),
        _ => phrase!("button-new"),
    };
    let buttons = [
        kit.key_buttons(&steps, phrase!("button-move")),
        kit.button(Action::Solve, solve).width(kit.roomy(156.0)),
        kit.button_if(run.outcome() == Outcome::Walking, Action::Hint, phrase!("button-hint")),
        kit.button_if(history.can_undo(), Action::Undo, phrase!("button-undo")),
        kit.button_if(history.can_redo(), Action::Redo, phrase!("button-redo")),
        kit.button_if(run.has_begun(), Action::Restart, phrase!("button-restart")),
        kit.button(Action::NewMaze, next),
        spacer(),
        row(0.0, (!sizes.is_empty()).then(|| kit.key_buttons(&sizes, phrase!("button-size")))),
        kit.key_buttons(
            &[Action::ZoomOut, Action::ZoomIn, Action::WholeMaze],
            phrase!("button-zoom"),
        ),
    ];
    let lit = spotlight(run);
    buttons.into_iter().map(|button| light(button, lit)).collect()
}
