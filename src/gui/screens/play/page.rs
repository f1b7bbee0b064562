//! The playing screen's layout: one line above the board, and below it a caption with a few
//! buttons, or the result, or the review.

use bevy::prelude::*;
use maze_escape::game::{Floor, Origin, RunStatus};
use maze_escape::maze::Rule;
use maze_escape::phrase;

use super::best_route::RouteDisplay;
use super::caption::Caption;
use super::command_box::CommandBox;
use super::controls::PlayAction;
use super::result::ResultSheet;
use super::review::ReviewSheet;
use super::top_line::TopLine;
use crate::gui::base::Phase;
use crate::gui::session::{Game, RunEvent, Screen};
use crate::gui::ui::{Kit, Page, Widget, column, row};

/// The board keeps its size whichever foot is under it. The exact rule needs a line for its string.
const FOOT_HEIGHT: f32 = 116.0;
const EXACT_FOOT_HEIGHT: f32 = 140.0;

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::React, run_timer);
    Screen::PLAY.add_systems(app, Phase::Describe, describe_page);
}

/// The time shows only in the result. The loop sleeps between keys, so a running clock would stall.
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
    (game, display): (Res<Game>, Res<RouteDisplay>),
    (top_line, caption, result): (TopLine, Caption, ResultSheet),
    (command_box, review): (Option<Res<CommandBox>>, Option<Res<ReviewSheet>>),
    mut page: ResMut<Page>,
) {
    let run = game.run();
    let foot = if let Some(command_box) = command_box {
        sheet(&kit, command_box.widget(&kit))
    } else if let Some(review) = review {
        sheet(&kit, review.widget(&kit, run))
    } else if run.status() == RunStatus::Walking {
        let offer = caption.offer(&kit);
        page.first = offer.as_ref().and_then(|button| button.style.action.clone());
        let buttons = buttons(&kit, &game, &display).append(offer);
        column(8.0, [caption.widget(&kit).grow(), buttons]).pad(140.0, 0.0)
    } else {
        page.first = Some(PlayAction::Continue.into());
        sheet(&kit, result.widget(&kit))
    };
    let height = if run.maze().rule() == Rule::Exact { EXACT_FOOT_HEIGHT } else { FOOT_HEIGHT };
    let foot = foot.min_height(height).with(|node| node.padding.bottom = px(10));
    page.screen = column(0.0, [top_line.widget(&kit), Widget::board(0), foot]);
    page.backdrop = Some(run.origin().scenery());
}

fn sheet(kit: &Kit, contents: Widget) -> Widget {
    let sheet = contents.width(1200.0).pad(20.0, 6.0).round(18.0).fill(kit.palette().panel);
    row(0.0, [sheet]).centred().stretched()
}

fn buttons(kit: &Kit, game: &Game, display: &RouteDisplay) -> Widget {
    let run = game.run();
    let is_first_level = matches!(run.origin(), Origin::Level(level) if level.label() == "1-1");
    let price = |price: Option<usize>| {
        price.map(|price| kit.bold(format!("−{price}"), 16.0, kit.palette().accent).no_wrap())
    };
    let buttons = [
        kit.button_if(game.history.can_undo(), PlayAction::Undo, phrase!("button-undo")),
        kit.button_if(run.has_begun(), PlayAction::Restart, phrase!("button-restart")),
        kit.button(PlayAction::Hint, phrase!("button-hint")).append(price(Floor::hint_price(run))),
        display.button(kit).append(price(Floor::route_price(run))),
    ];
    // Until the first move of the game, its one line is all that there is to read.
    let is_bare = is_first_level && !run.has_begun() && display.is_hidden();
    let claim = run.par().is_none().then(|| kit.button(PlayAction::Claim, phrase!("button-claim")));
    row(10.0, buttons.into_iter().filter(|_| !is_bare)).append(claim).centred().height(40.0)
}
