//! The playing screen's layout: the title and the count, the board and its panel, and the keys.

use bevy::prelude::*;
use maze_escape::game::{Origin, Run, RunStatus};
use maze_escape::maze::Direction;
use maze_escape::phrase;

use super::best_route::RouteDisplay;
use super::command_box::CommandBox;
use super::controls::PlayAction;
use super::next_maze::resized;
use super::panel::Panel;
use super::tile_rules;
use crate::gui::base::Phase;
use crate::gui::board::BoardAction;
use crate::gui::input::Action;
use crate::gui::session::{
    Game, GoTo, PlayerProgress, RecordSender, RunEvent, Screen, about_route, title,
};
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::React, run_timer);
    Screen::PLAY.add_systems(app, Phase::Describe, describe_page);
}

fn run_timer(mut events: MessageReader<RunEvent>, mut game: ResMut<Game>, time: Res<Time<Real>>) {
    let game = game.bypass_change_detection();
    let began = events.read().filter(|it| matches!(it, RunEvent::Began | RunEvent::Replayed));
    if began.count() > 0 || !game.run().has_begun() {
        game.seconds = 0.0;
    } else if game.run().status() == RunStatus::Walking {
        game.seconds += time.delta_secs();
    }
}

fn describe_page(
    kit: Kit,
    panel: Panel,
    progress: Res<PlayerProgress>,
    record: Option<Res<RecordSender>>,
    mut page: ResMut<Page>,
) {
    let (run, palette) = (panel.game.run(), kit.palette());
    let heading = match record.and_then(|record| record.failure()) {
        Some(failure) => kit.bold(failure, 16.0, palette.bad),
        None => kit.strong(title(run), 21.0),
    };
    // The time shows only at the end. The loop sleeps between keys, so a running clock would stall.
    let seconds = Some(panel.game.seconds as u32).filter(|_| run.status() != RunStatus::Walking);
    let time = seconds.map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60));
    let is_typing = panel.command_box.is_some();
    let top = [
        kit.button_if(!is_typing, GoTo(Screen::MENU), phrase!("button-menu")),
        row(0.0, [heading.no_wrap()]).pad(8.0, 0.0).flex().clipped(),
        row(0.0, tile_rules::digs_left(&kit, run)).no_shrink(),
        kit.heading(
            about_route("moves-made", run.maze(), run.walk().len(), panel.game.review.cost()),
            21.0,
        )
        .no_wrap(),
        row(0.0, time.map(|time| kit.code(&time, 18.0, palette.dim).no_wrap()))
            .pad(10.0, 0.0)
            .no_shrink(),
        kit.button_if(!is_typing, PlayAction::Classroom, phrase!("button-classroom")),
    ];
    let stage = progress.next_stage();
    let keys = if is_typing { CommandBox::buttons(&kit) } else { keys(&kit, &panel, stage) };
    let keys = kit.bar(keys).wrapping().pad(10.0, 9.0).with(|node| node.height = auto());
    let body = row(0.0, [Widget::board(0), panel.widget(&kit)]).stretched().flex();
    page.screen = column(0.0, [kit.top_bar(top), body, keys]);
    page.first = run.is_won().then(|| PlayAction::NewMaze.into());
}

/// The button to highlight: the next maze after a win, or the one that an early level teaches.
fn highlighted_action(run: &Run) -> Option<PlayAction> {
    match run.origin() {
        Origin::Level(_) | Origin::Endless(_) if run.is_won() => Some(PlayAction::NewMaze),
        Origin::Level(level) => match level.number() {
            1 => run.solver().best_move(run.state(), 0).map(PlayAction::Step),
            2 if run.review().wasted() > Some(0) => Some(PlayAction::Undo),
            3 => Some(PlayAction::Solve),
            _ => None,
        },
        _ => None,
    }
}

fn highlight(mut widget: Widget, action: Option<PlayAction>) -> Widget {
    widget.children = widget.children.into_iter().map(|child| highlight(child, action)).collect();
    let is_it = action.is_some() && widget.style.action == action.map(Action::from);
    widget.highlighted_if(is_it)
}

fn keys(kit: &Kit, panel: &Panel, next_stage: u32) -> Vec<Widget> {
    let (history, run) = (&panel.game.history, panel.game.run());
    let solve = match *panel.display {
        RouteDisplay::Hidden => phrase!("button-solve"),
        _ if panel.display.is_running() => phrase!("button-skip"),
        _ => phrase!("button-hide"),
    };
    let steps =
        [Direction::Left, Direction::Up, Direction::Down, Direction::Right].map(PlayAction::Step);
    let exists = |&action: &PlayAction| resized(run, action, next_stage).is_some();
    let sizes: Vec<_> =
        [PlayAction::Smaller, PlayAction::Larger].into_iter().filter(exists).collect();
    let next = match run.origin() {
        Origin::Level(level) if level.next().is_some() => phrase!("button-next-level"),
        Origin::Level(_) => phrase!("levels"),
        Origin::Endless(_) if run.is_won() => phrase!("button-next-stage"),
        _ => phrase!("button-new"),
    };
    let buttons = [
        kit.key_buttons(&steps, phrase!("button-move")),
        kit.button(PlayAction::Solve, solve).width(kit.scaled_width(156.0)),
        kit.button_if(run.status() == RunStatus::Walking, PlayAction::Hint, phrase!("button-hint")),
        kit.button_if(history.can_undo(), PlayAction::Undo, phrase!("button-undo")),
        kit.button_if(history.can_redo(), PlayAction::Redo, phrase!("button-redo")),
        kit.button_if(run.has_begun(), PlayAction::Restart, phrase!("button-restart")),
        kit.button(PlayAction::NewMaze, next),
        spacer(),
        row(0.0, (!sizes.is_empty()).then(|| kit.key_buttons(&sizes, phrase!("button-size")))),
        kit.key_buttons(&BoardAction::ZOOMS, phrase!("button-zoom")),
    ];
    let highlighted = highlighted_action(run);
    buttons.into_iter().map(|button| highlight(button, highlighted)).collect()
}
