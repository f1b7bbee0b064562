//! The lessons that come with the game, and the place that a lesson has reached.

use bevy::prelude::*;
use maze_escape::lesson::{BUILT_IN, Lesson};

#[derive(Resource, Deref)]
pub struct BuiltInLessons(Vec<Lesson>);

impl Default for BuiltInLessons {
    fn default() -> Self {
        Self(BUILT_IN.iter().filter_map(|(_, text)| Lesson::read(text.as_bytes()).ok()).collect())
    }
}

/// The lesson that was given last since the game started, and the index of the scene it reached.
#[derive(Resource)]
pub struct LastScene(pub Lesson, pub usize);
