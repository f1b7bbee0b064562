//! Actions that change the run. A move counts at once; the sprite catches up in its own time.

use bevy::prelude::*;
use maze_escape::game::{History, Outcome, Stepped};
use maze_escape::maze::{Cell, Direction};

use super::mazes::solving_before;
use super::player::Explorer;
use super::{Game, Happened, Playing};
use crate::gui::Phase;
use crate::gui::action::{Action, Input, InputQueue};
use crate::gui::board::{heading, spot};
use crate::gui::gamepad::{self, Button, HeldWay};
use crate::gui::keyboard::HeldKeys;
use crate::gui::keys;
use crate::gui::mode::CurrentMode;
use crate::gui::settings::Settings;
use crate::gui::ui::Focus;

/// A key counts as held, and no longer as tapped, after this many seconds.
const HOLD_DELAY: f32 = 0.22;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, keep_walking.after(Phase::Listen).before(Phase::Dispatch))
        .add_systems(Update, change_run.in_set(Playing::Act));
}

/// A held key steps only once the sprite has arrived, so letting go stops it at once.
pub(super) fn keep_walking(
    (held, settings): (Res<HeldKeys>, Res<Settings>),
    (held_way, focus): (Res<HeldWay>, Res<Focus>),
    mode: CurrentMode,
    game: If<Res<Game>>,
    explorer: Single<&Explorer>,
    mut queue: ResMut<InputQueue>,
) {
    let run = game.run();
    let is_open = |action: &Action| matches!(*action, Action::Step(way) if run.maze().step(run.state(), way).is_some());
    if queue.is_empty() && explorer.has_caught_up(run) {
        let by_key =
            held.held_for(HOLD_DELAY).map(|it| keys::action(mode.get(), settings.keymap(), it));
        let by_pad = held_way
            .held_for(HOLD_DELAY)
            .map(|way| gamepad::action(mode.get(), focus.has_pad, Button::Way(way)));
        let newest_step =
            by_key.chain(by_pad).flatten().find(|action| matches!(action, Action::Step(_)));
        queue.extend(newest_step.filter(is_open).map(Input::Action));
    }
}

fn change_run(
    mut actions: MessageReader<Action>,
    mut game: ResMut<Game>,
    mut happened: MessageWriter<Happened>,
    mut commands: Commands,
) {
    let actions: Vec<Action> = actions.read().copied().collect();
    for (index, &action) in actions.iter().enumerate() {
        let unsolved = match action {
            Action::Undo => game.history.unsolved_undo(),
            Action::Redo => game.history.unsolved_redo(),
            _ => None,
        };
        if let Some(run) = unsolved {
            return commands.insert_resource(solving_before(run, actions[index..].into()));
        }
        let run = game.run();
        let result = match action {
            Action::Step(direction) => match game.change(|history| history.step(direction)) {
                Stepped::Moved => Some(Happened::Stepped),
                Stepped::Bumped => Some(Happened::Bumped(direction)),
                Stepped::Over => None,
            },
            Action::Click(cell) if !is_in_line(run.state().cell(), cell) => None,
            Action::Lead(cell) | Action::Click(cell) => {
                game.change(|history| walk_towards(history, cell))
            }
            Action::Undo if game.history.can_undo() => {
                game.change(History::undo);
                Some(Happened::Jumped)
            }
            Action::Redo if game.history.can_redo() => {
                game.change(History::redo);
                Some(Happened::Jumped)
            }
            Action::Restart if run.has_begun() => {
                game.change(|history| history.replace(history.run().rewound(0)));
                Some(Happened::Began { commanded: false })
            }
            Action::Claim if run.outcome() == Outcome::Walking => {
                Some(match run.claiming_no_way_out() {
                    Some(claimed) => {
                        game.change(|history| history.replace(claimed));
                        Happened::Jumped
                    }
                    None => Happened::WronglyClaimed,
                })
            }
            _ => None,
        };
        happened.write_batch(result);
    }
}

fn is_in_line(from: Cell, to: Cell) -> bool {
    from.row == to.row || from.col == to.col
}

/// Steps straight at `goal` for as long as the walls allow. It never looks for a way round them,
/// which is the player's job.
fn walk_towards(history: &mut History, goal: Cell) -> Option<Happened> {
    let mut happened = None;
    while history.run().outcome() == Outcome::Walking {
        let (maze, state) = (history.run().maze(), history.run().state());
        let gain =
            |direction: Direction| heading(direction).dot(spot(goal) - spot(state.cell())) as i32;
        let nearer = Direction::ALL
            .into_iter()
            .filter(|&way| gain(way) > 0 && maze.step(state, way).is_some());
        let Some(direction) = nearer.max_by_key(|&way| gain(way)) else { break };
        history.step(direction);
        happened = Some(Happened::Stepped);
    }
    happened
}
