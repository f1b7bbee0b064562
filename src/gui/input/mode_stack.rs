//! The screen's mode, and the sub-modes that are open on top of it. The top one has the keyboard.

use std::any::TypeId;
use std::mem;

use bevy::prelude::*;

use super::Mode;

#[derive(Resource, Default)]
pub struct ModeStack {
    pub screen: Mode,
    /// The screen was entered in this frame. Input waits a frame, while it sets itself up.
    pub is_new_screen: bool,
    sub_modes: Vec<OpenSubMode>,
}

struct OpenSubMode {
    state_type: TypeId,
    mode: Mode,
    remove_state: fn(&mut World),
}

/// The state of a sheet, a text field or the like. It is a resource for as long as it is on the
/// stack, so never insert or remove it directly.
pub trait SubMode: Resource + Sized {
    fn mode(&self) -> Mode;

    /// Puts it on top, in place of any other of its type.
    fn open(self, commands: &mut Commands) {
        Self::close(commands);
        commands.queue(|world: &mut World| {
            world.resource_mut::<ModeStack>().sub_modes.push(OpenSubMode {
                state_type: TypeId::of::<Self>(),
                mode: self.mode(),
                remove_state: |world| drop(world.remove_resource::<Self>()),
            });
            world.insert_resource(self);
        });
    }

    fn close(commands: &mut Commands) {
        commands.queue(|world: &mut World| {
            let mut stack = world.resource_mut::<ModeStack>();
            stack.sub_modes.retain(|open| open.state_type != TypeId::of::<Self>());
            world.remove_resource::<Self>();
        });
    }
}

impl ModeStack {
    pub fn top(&self) -> &Mode {
        self.sub_modes.last().map_or(&self.screen, |open| &open.mode)
    }

    /// From the top down to the screen's.
    pub fn iter(&self) -> impl Iterator<Item = &Mode> {
        self.sub_modes.iter().rev().map(|open| &open.mode).chain([&self.screen])
    }

    pub fn has_sub_mode(&self) -> bool {
        !self.sub_modes.is_empty()
    }

    pub fn close_sub_modes(world: &mut World) {
        for open in mem::take(&mut world.resource_mut::<Self>().sub_modes) {
            (open.remove_state)(world);
        }
    }
}

/// A run condition: the sub-mode `S` has the keyboard.
pub fn is_on_top<S: SubMode>(stack: Res<ModeStack>) -> bool {
    stack.sub_modes.last().is_some_and(|open| open.state_type == TypeId::of::<S>())
}
