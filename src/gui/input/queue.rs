//! The queue that keeps all input in order, however fast it comes and however slow a frame is.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Action, ActionType, Actions, Input, ModeStack, PadButton};
use crate::gui::base::{FrameClock, Phase, Task, cancel_blocking_tasks};

pub fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .init_resource::<Actions>()
        .init_resource::<PadFocus>()
        .add_systems(Update, (cancel_on_escape, dispatch).chain().in_set(Phase::Dispatch))
        .add_systems(Last, |mut modes: ResMut<ModeStack>| modes.is_new_screen = false);
}

/// Input that has not been answered yet, oldest first.
#[derive(Resource, Default)]
pub struct InputQueue(VecDeque<Queued>);

struct Queued {
    input: Input,
    /// It comes from a key or a button that is being held down.
    is_repeat: bool,
}

#[derive(Resource, Default)]
pub struct PadFocus {
    /// The last key or button pressed was a gamepad's.
    pub is_in_use: bool,
    /// The gamepad is steering the buttons around a board, and not the board.
    pub is_on_buttons: bool,
}

/// The Cancel button of a task that blocks input.
#[derive(Debug, PartialEq)]
pub struct CancelTask;

impl ActionType for CancelTask {}

impl InputQueue {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn push(&mut self, action: impl Into<Action>) {
        self.push_input(Input::Action(action.into()), false);
    }

    /// Puts `action` ahead of everything else.
    pub fn push_front(&mut self, action: impl Into<Action>) {
        self.0.push_front(Queued { input: Input::Action(action.into()), is_repeat: false });
    }

    pub(super) fn push_input(&mut self, input: Input, is_repeat: bool) {
        self.0.push_back(Queued { input, is_repeat });
    }
}

/// Once a blocking task shows its Cancel button, Esc cancels it and discards the queued input.
fn cancel_on_escape(tasks: Query<&Task>, mut queue: ResMut<InputQueue>, mut commands: Commands) {
    let is_offered =
        |task: &Task| task.blocks_input && task.is_cancellable && task.progress().is_some();
    let cancels = |queued: &Queued| match &queued.input {
        Input::Key(press) => press.shortcut.key == KeyCode::Escape,
        Input::Pad(button) => *button == PadButton::East,
        Input::Action(action) => action.get() == Some(&CancelTask),
        Input::Composing(_) | Input::Composed(_) => false,
    };
    if tasks.iter().any(is_offered) && queue.0.iter().any(cancels) {
        queue.0.clear();
        commands.run_system_cached(cancel_blocking_tasks);
    }
}

/// Turns queued input into this frame's actions: one action, or several of a type that can share
/// a frame. Each key therefore sees the effects of the keys before it, however fast they come.
fn dispatch(
    mut queue: ResMut<InputQueue>,
    modes: Res<ModeStack>,
    tasks: Query<&Task>,
    mut pad: ResMut<PadFocus>,
    mut actions: ResMut<Actions>,
    mut clock: ResMut<FrameClock>,
) {
    actions.clear();
    if modes.is_new_screen || tasks.iter().any(|task| task.blocks_input) {
        return;
    }
    while let Some(queued) = queue.0.pop_front() {
        clock.request_redraw();
        match queued.input {
            Input::Key(_) => *pad = PadFocus::default(),
            Input::Pad(_) => pad.is_in_use = true,
            _ => {}
        }
        let Some(action) = modes.top().action(&queued.input, pad.is_on_buttons) else { continue };
        if queued.is_repeat && !action.repeats() {
            continue;
        }
        let action = action.when_held().filter(|_| queued.is_repeat).unwrap_or(action);
        let can_share = action.can_share_a_frame();
        if actions.last().is_some_and(|last| !can_share || !last.has_type_of(&action)) {
            return queue.0.push_front(queued);
        }
        actions.push(action);
        if !can_share {
            return;
        }
    }
}
