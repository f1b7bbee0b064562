//! Actions that change the run. A move counts at once; the sprite catches up in its own time.

use bevy::prelude::*;
use maze_escape::game::{Assists, History, RunStatus, StepResult};

use super::controls::PlayAction;
use super::explorer::Explorer;
use crate::gui::base::{Phase, Task};
use crate::gui::input::{
    Action, Actions, HeldDirection, HeldKeys, Input, InputQueue, ModeStack, PadFocus,
};
use crate::gui::session::{Game, RunEvent, Screen, solve_then_resend};

/// A key counts as held, and no longer as tapped, after this many seconds.
const HOLD_DELAY: f32 = 0.22;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, keep_walking.after(Phase::Listen).before(Phase::Dispatch));
    Screen::PLAY.add_systems(app, Phase::Act, change_run);
}

/// A held key steps only once the sprite has arrived, so letting go stops it at once. It never
/// spends a dig.
pub fn keep_walking(
    (held_keys, held_direction): (Res<HeldKeys>, Res<HeldDirection>),
    (modes, pad): (Res<ModeStack>, Res<PadFocus>),
    game: If<Res<Game>>,
    (explorer, tasks): (Single<&Explorer>, Query<&Task>),
    mut queue: ResMut<InputQueue>,
) {
    let run = game.run();
    // A step that waited for a task would be made in whatever maze the task brings.
    let would_wait = !queue.is_empty() || tasks.iter().any(|task| task.blocks_input);
    if would_wait || !explorer.has_caught_up(run) {
        return;
    }
    let keys = held_keys.held_for(HOLD_DELAY).map(Input::Key);
    for input in keys.chain(held_direction.held_for(HOLD_DELAY).map(Input::Pad)) {
        let action = modes.top().action(&input, pad.is_on_buttons);
        if let Some(&PlayAction::Step(direction)) = action.as_ref().and_then(Action::get) {
            if run.maze().step(run.state(), direction).is_some() && !run.would_dig(direction) {
                queue.push(PlayAction::Step(direction));
            }
            return;
        }
    }
}

fn change_run(
    actions: Res<Actions>,
    mut game: ResMut<Game>,
    mut events: MessageWriter<RunEvent>,
    mut commands: Commands,
) {
    for (index, &action) in actions.of::<PlayAction>().enumerate() {
        let unsolved = match action {
            PlayAction::Undo => game.history.unsolved_undo(),
            PlayAction::Redo => game.history.unsolved_redo(),
            _ => None,
        };
        if let Some(run) = unsolved {
            return commands.queue(solve_then_resend(run, actions[index..].into()));
        }
        let run = game.run();
        let event = match action {
            PlayAction::Step(direction) => match game.change(|history| history.step(direction)) {
                StepResult::Moved => RunEvent::Stepped,
                StepResult::Bumped => RunEvent::Bumped(direction),
                StepResult::Over => continue,
            },
            PlayAction::UndoMove if !game.history.can_undo_a_move() => continue,
            PlayAction::RedoMove if !game.history.can_redo_a_move() => continue,
            PlayAction::Undo | PlayAction::UndoMove if game.history.can_undo() => {
                game.change(History::undo);
                RunEvent::Jumped
            }
            PlayAction::Redo | PlayAction::RedoMove if game.history.can_redo() => {
                game.change(History::redo);
                RunEvent::Jumped
            }
            PlayAction::Restart if run.has_begun() => game.rewind(0),
            PlayAction::Claim if run.status() == RunStatus::Walking => {
                match run.claiming_no_way_out() {
                    Some(claimed) => {
                        game.replace(claimed);
                        RunEvent::Jumped
                    }
                    None => {
                        // A player who is stuck is right about where they stand, and is told since when.
                        let is_stuck = game.review.stuck_at().is_some();
                        game.history.note_assists(if is_stuck {
                            Assists::HINT
                        } else {
                            Assists::WRONG_CLAIM
                        });
                        RunEvent::WronglyClaimed
                    }
                }
            }
            _ => continue,
        };
        events.write(event);
    }
}
