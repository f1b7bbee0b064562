//! The lessons that come with the game.

use bevy::prelude::*;
use maze_escape::lesson::{BUILT_IN, Lesson};

#[derive(Resource, Deref)]
pub struct BuiltInLessons(Vec<Lesson>);

impl Default for BuiltInLessons {
    fn default() -> Self {
        Self(BUILT_IN.iter().filter_map(|(_, text)| Lesson::read(text.as_bytes()).ok()).collect())
    }
}
