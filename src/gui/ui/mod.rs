//! Everything around the boards.
//!
//! Each screen describes its page as a tree of [`Widget`]s in every frame, from the state of the
//! game. Only the widgets that differ from the last frame's are touched.

mod focus;
mod kit;
mod nodes;
mod typesetting;
mod widget;

use bevy::prelude::*;

use super::Phase;
use super::action::Action;
pub use focus::Focus;
pub use kit::Kit;
pub use nodes::{BoardSlot, plugin as drawing};
pub use widget::{Span, Widget, column, row, spacer};

pub fn plugin(app: &mut App) {
    let clear = |mut page: ResMut<Page>| (page.overlay, page.first) = (None, None);
    app.init_resource::<Page>()
        .add_plugins(focus::plugin)
        .add_systems(Update, clear.in_set(Phase::Frame));
}

/// What the window shows. Sizes are in points: pixels of a 1280x720 window.
#[derive(Resource, Default)]
pub struct Page {
    pub screen: Widget,
    /// Covers the screen, and takes its clicks.
    pub overlay: Option<Widget>,
    /// A strip above the screen.
    pub banner: Option<Widget>,
    /// The button that has the focus until it is moved.
    pub first: Option<Action>,
}
#[cfg(test)]
pub use widget::Content;
