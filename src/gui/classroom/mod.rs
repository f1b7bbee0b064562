//! The classroom: searches stepped forwards and backwards, alone or side by side.

mod boards;
mod changes;
mod chart;
mod chooser;
mod class;
mod doorway;
mod lessons;
mod making;
mod page;
mod pane;
mod playback;
mod question;

use bevy::prelude::*;

use super::{Phase, Screen};
pub use chooser::Choosing;
pub use class::Class;
pub use making::IsMaking;

pub fn plugin(app: &mut App) {
    let teaching = || in_state(Screen::Classroom).and_then(resource_exists::<Class>);
    app.configure_sets(
        Update,
        (Teaching::Act, Teaching::React).chain().run_if(teaching()).in_set(Phase::Act),
    )
    .configure_sets(Update, Teaching::Animate.run_if(teaching()).in_set(Phase::Animate))
    .configure_sets(Update, Teaching::Describe.run_if(teaching()).in_set(Phase::Describe))
    .add_plugins((doorway::plugin, lessons::plugin, playback::plugin, chooser::plugin))
    .add_plugins((question::plugin, making::plugin, boards::plugin, page::plugin));
}

/// The phases of a frame in the classroom.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Teaching {
    Act,
    React,
    Animate,
    Describe,
}
