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

/// After a slide, the drag is ignored until the pointer reaches the explorer. Otherwise it would pull
/// the explorer straight back.
fn follow_pointer(
    actions: Res<Actions>,
    mut game: ResMut<Game>,
    mut events: MessageWriter<RunEvent>,
    mut is_drag_paused: Local<bool>,
) {
    for &action in actions.of::<BoardAction>() {
        let here = game.run().state().cell();
        match action {
            BoardAction::PenUp => *is_drag_paused = false,
            BoardAction::Drag(cell) if *is_drag_paused => *is_drag_paused = cell != here,
            BoardAction::Drag(cell) => {
                let before = game.run().walk().clone();
                let last_move =
                    game.change(|history| walk_towards(history, cell, PointerMove::Drag));
                let event = if game.run().walk().starts_with(&before) {
                    RunEvent::Stepped
                } else {
                    RunEvent::Jumped
                };
                *is_drag_paused = last_move == Some(LastMove::Slid);
                events.write_batch(last_move.map(|_| event));
            }
            BoardAction::Click(cell) if cell.row == here.row || cell.col == here.col => {
                let last_move =
                    game.change(|history| walk_towards(history, cell, PointerMove::Tap));
                events.write_batch(last_move.map(|_| RunEvent::Stepped));
            }
            _ => {}
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum PointerMove {
    /// It digs only the very next wall, so that no dig is spent by accident.
    Tap,
    /// It never digs, and it undoes the moves that it retraces.
    Drag,
}

/// What the last move towards the pointer was.
#[derive(Clone, Copy, PartialEq)]
enum LastMove {
    Stepped,
    Slid,
}

/// Steps straight at `goal` for as long as the walls allow, and no further than one slide. It never
/// looks for a way round the walls, which is the player's job. `None` if it made no move.
fn walk_towards(history: &mut History, goal: Cell, kind: PointerMove) -> Option<LastMove> {
    let may_dig = kind == PointerMove::Tap && history.run().state().cell().manhattan(goal) == 1;
    let mut last_move = None;
    while let Some(direction) = best_direction(history.run(), goal, may_dig) {
        let from = history.run().state().cell();
        if kind == PointerMove::Drag
            && history.can_undo_a_move()
            && history.run().would_retrace(direction)
        {
            history.undo();
        } else {
            history.step(direction);
        }
        if history.run().state().cell().manhattan(from) > 1 {
            return Some(LastMove::Slid);
        }
        last_move = Some(LastMove::Stepped);
    }
    last_move
}

/// Of the moves that can be made, the one that points most nearly at `goal`.
fn best_direction(run: &Run, goal: Cell, may_dig: bool) -> Option<Direction> {
    let towards_goal = cell_position(goal) - cell_position(run.state().cell());
    let gain = |&direction: &Direction| heading(direction).dot(towards_goal) as i32;
    let open = run.maze().moves(run.state()).map(|step| step.direction);
    let allowed = open.filter(|&direction| may_dig || !run.would_dig(direction));
    allowed.filter(|it| run.status() == RunStatus::Walking && gain(it) > 0).max_by_key(gain)
}
