//! Walking by mouse or finger: tapping a cell in line with the explorer, or dragging the explorer.

use bevy::prelude::*;
use maze_escape::game::{History, Run, RunStatus};
use maze_escape::maze::{Cell, Direction};

use crate::gui::base::{Phase, cell_position, heading};
use crate::gui::board::BoardAction;
use crate::gui::input::Actions;
use crate::gui::session::{Game, RunEvent, Screen};

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::Act, follow_pointer);
}

/// A slide takes the explorer out of the player's grip. The rest of that drag is ignored until the
/// pointer catches up, or it would pull the explorer straight back.
fn follow_pointer(
    actions: Res<Actions>,
    mut game: ResMut<Game>,
    mut events: MessageWriter<RunEvent>,
    mut has_slipped: Local<bool>,
) {
    for &action in actions.of::<BoardAction>() {
        let here = game.run().state().cell();
        match action {
            BoardAction::PenUp => *has_slipped = false,
            BoardAction::Drag(cell) if *has_slipped => *has_slipped = cell != here,
            BoardAction::Drag(cell) => {
                let ending = game.change(|history| walk_towards(history, cell, false));
                *has_slipped = ending == Some(Ending::Slid);
                events.write_batch(ending.map(|_| RunEvent::Stepped));
            }
            BoardAction::Click(cell) if cell.row == here.row || cell.col == here.col => {
                // Only a tap on the very next wall digs, so that no dig is spent by accident.
                let ending =
                    game.change(|history| walk_towards(history, cell, cell.manhattan(here) == 1));
                events.write_batch(ending.map(|_| RunEvent::Stepped));
            }
            _ => {}
        }
    }
}

/// What the last move towards the pointer was.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Stepped,
    Slid,
}

/// Steps straight at `goal` for as long as the walls allow, and no further than one slide. It never
/// looks for a way round the walls, which is the player's job. `None` if it made no move.
fn walk_towards(history: &mut History, goal: Cell, may_dig: bool) -> Option<Ending> {
    let mut ending = None;
    while let Some(direction) = best_direction(history.run(), goal, may_dig) {
        let from = history.run().state().cell();
        history.step(direction);
        if history.run().state().cell().manhattan(from) > 1 {
            return Some(Ending::Slid);
        }
        ending = Some(Ending::Stepped);
    }
    ending
}

/// Of the moves that can be made, the one that points most nearly at `goal`.
fn best_direction(run: &Run, goal: Cell, may_dig: bool) -> Option<Direction> {
    let towards_goal = cell_position(goal) - cell_position(run.state().cell());
    let gain = |&direction: &Direction| heading(direction).dot(towards_goal) as i32;
    let open = run.maze().moves(run.state()).map(|step| step.direction);
    let allowed = open.filter(|&direction| may_dig || !run.would_dig(direction));
    allowed.filter(|it| run.status() == RunStatus::Walking && gain(it) > 0).max_by_key(gain)
}
