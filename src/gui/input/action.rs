//! What the player asks for, whatever the device. Each screen has a type of action of its own.

use std::any::Any;
use std::fmt::{self, Debug};
use std::sync::Arc;

use bevy::prelude::*;

/// A type whose values can be bound to keys and buttons.
pub trait ActionType: Any + Debug + Send + Sync {
    /// Whether it repeats while its key is held down.
    fn repeats(&self) -> bool {
        false
    }

    /// What it repeats as, if that is another action.
    fn when_held(&self) -> Option<Action> {
        None
    }

    /// Whether it may be sent in one frame with others of its type. That is safe if one system
    /// answers them all, and none changes what the keys mean.
    fn can_share_a_frame(&self) -> bool {
        false
    }
}

/// A value of any [`ActionType`].
#[derive(Clone, Deref)]
pub struct Action {
    #[deref]
    value: Arc<dyn ActionType>,
    equals: fn(&Action, &Action) -> bool,
}

impl Action {
    /// The value, if it is an `A`.
    pub fn get<A: ActionType>(&self) -> Option<&A> {
        self.as_any().downcast_ref()
    }

    pub(super) fn has_type_of(&self, other: &Self) -> bool {
        self.as_any().type_id() == other.as_any().type_id()
    }

    fn as_any(&self) -> &dyn Any {
        &*self.value
    }
}

impl<A: ActionType + PartialEq> From<A> for Action {
    fn from(value: A) -> Self {
        Self { value: Arc::new(value), equals: |a, b| a.get::<A>() == b.get::<A>() }
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(self, other)
    }
}

impl Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.value.fmt(f)
    }
}

/// The actions of this frame, in order.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Actions(Vec<Action>);

impl Actions {
    /// Those that are of type `A`.
    pub fn of<A: ActionType>(&self) -> impl Iterator<Item = &A> {
        self.0.iter().filter_map(Action::get)
    }
}

/// A run condition: `wanted` is among this frame's actions.
pub fn asked(wanted: impl Into<Action>) -> impl Fn(Res<Actions>) -> bool + Clone {
    let wanted = wanted.into();
    move |actions| actions.contains(&wanted)
}
