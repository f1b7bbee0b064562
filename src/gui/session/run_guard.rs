//! Running someone's code takes a deliberate press. A key that comes just as the code appears was
//! meant for the screen before, and must not count.

use std::time::Duration;

use bevy::prelude::*;

use super::{ShowFolder, ShowSolution};
use crate::gui::input::InputQueue;

/// How long code is on screen before it can be run.
const READING_TIME: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.init_resource::<CodeShownAt>();
    app.add_observer(note_time::<ShowSolution>).add_observer(note_time::<ShowFolder>);
}

#[derive(Resource, Default)]
pub struct CodeShownAt(Duration);

fn note_time<E: Event>(
    _: On<E>,
    time: Res<Time<Real>>,
    mut shown_at: ResMut<CodeShownAt>,
    mut queue: ResMut<InputQueue>,
) {
    shown_at.0 = time.elapsed();
    queue.clear();
}

/// A run condition for the systems that answer a Run button.
pub fn code_has_been_seen(shown_at: Res<CodeShownAt>, time: Res<Time<Real>>) -> bool {
    time.elapsed() >= shown_at.0 + READING_TIME
}
