//! Everything around the boards.
//!
//! Each screen describes its [`Page`] as a tree of [`Widget`]s in every frame, from the state of the
//! game. Only the widgets that differ from the last frame's are touched.

mod banner;
mod focus;
mod kit;
mod menus;
mod nodes;
mod source_code;
mod text_field;
mod typesetting;
mod widget;

use bevy::prelude::*;

use crate::gui::base::Phase;
pub use focus::Focus;
pub use kit::Kit;
pub use nodes::{BoardSlot, DESIGN_SIZE, Scrub, size_in_points};
pub use text_field::TextField;
#[cfg(test)]
pub use widget::Content;
pub use widget::{Page, Span, Widget, block, column, row, spacer};

pub fn plugin(app: &mut App) {
    let clear =
        |mut page: ResMut<Page>| (page.backdrop, page.overlay, page.first) = (None, None, None);
    app.init_resource::<Page>()
        .add_plugins((focus::plugin, banner::plugin, text_field::plugin))
        .add_systems(Update, clear.in_set(Phase::FitView));
}

pub fn drawing(app: &mut App) {
    app.add_plugins(nodes::plugin)
        .add_systems(Update, text_field::switch_input_method.in_set(Phase::Draw));
}
