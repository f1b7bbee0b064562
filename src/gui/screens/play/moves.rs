//! Actions that change the run. A move counts at once; the sprite catches up in its own time.

use bevy::prelude::*;
use maze_escape::game::{History, RunStatus, StepResult};
use maze_escape::maze::{Cell, Direction};

use super::controls::PlayAction;
use super::explorer::Explorer;
use crate::gui::base::{Phase, cell_position, heading};
use crate::gui::board::BoardAction;
use crate::gui::input::{
    Action, Actions, HeldDirection, HeldKeys, Input, InputQueue, ModeStack, PadFocus,
};
use crate::gui::session::{Game, RunEvent, Screen, solve_then_resend};

/// A key counts as held, and no longer as tapped, after this many seconds.
const HOLD_DELAY: f32 = 0.22;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, keep_walking.after(Phase::Listen).before(Phase::Dispatch));
    Screen::PLAY.add_systems(app, Phase::Act, (change_run, follow_pointer));
}

/// A held key steps only once the sprite has arrived, so letting go stops it at once.
pub fn keep_walking(
    (held_keys, held_direction): (Res<HeldKeys>, Res<HeldDirection>),
    (modes, pad): (Res<ModeStack>, Res<PadFocus>),
    game: If<Res<Game>>,
    explorer: Single<&Explorer>,
    mut queue: ResMut<InputQueue>,
) {
    let run = game.run();
    if !queue.is_empty() || !explorer.has_caught_up(run) {
        return;
    }
    let keys = held_keys.held_for(HOLD_DELAY).map(Input::Key);
    for input in keys.chain(held_direction.held_for(HOLD_DELAY).map(Input::Pad)) {
        let action = modes.top().action(&input, pad.is_on_buttons);
        if let Some(&PlayAction::Step(direction)) = action.as_ref().and_then(Action::get) {
            if run.maze().step(run.state(), direction).is_some() {
                queue.push(PlayAction::Step(direction));
            }
            return;
        }
    }
}

fn follow_pointer(
    actions: Res<Actions>,
    mut game: ResMut<Game>,
    mut events: MessageWriter<RunEvent>,
) {
    for &action in actions.of::<BoardAction>() {
        let here = game.run().state().cell();
        let goal = match action {
            BoardAction::Drag(cell) => cell,
            BoardAction::Click(cell) if cell.row == here.row || cell.col == here.col => cell,
            _ => continue,
        };
        events.write_batch(game.change(|history| walk_towards(history, goal)));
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
            PlayAction::Undo if game.history.can_undo() => {
                game.change(History::undo);
                RunEvent::Jumped
            }
            PlayAction::Redo if game.history.can_redo() => {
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
                    None => RunEvent::WronglyClaimed,
                }
            }
            _ => continue,
        };
        events.write(event);
    }
}

/// Steps straight at `goal` for as long as the walls allow. It never looks for a way round them,
/// which is the player's job.
fn walk_towards(history: &mut History, goal: Cell) -> Option<RunEvent> {
    let mut event = None;
    while history.run().status() == RunStatus::Walking {
        let (maze, state) = (history.run().maze(), history.run().state());
        let towards_goal = cell_position(goal) - cell_position(state.cell());
        let gain = |&direction: &Direction| heading(direction).dot(towards_goal) as i32;
        let open = Direction::ALL.into_iter().filter(|&it| maze.step(state, it).is_some());
        let Some(direction) = open.filter(|it| gain(it) > 0).max_by_key(gain) else { break };
        history.step(direction);
        event = Some(RunEvent::Stepped);
    }
    event
}
