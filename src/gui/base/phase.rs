//! The steps of a frame. Data flows through them one way, from a device to the drawing.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    use Phase::*;
    let in_order = (Listen, Dispatch, Act, React, Animate, FitView, Describe, Overlay, Draw);
    app.configure_sets(Update, in_order.chain());
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Devices fill the input queue.
    Listen,
    /// The queue becomes this frame's actions.
    Dispatch,
    /// Actions change the game.
    Act,
    /// Whatever is derived from the game catches up with those changes.
    React,
    /// Animations and playback advance.
    Animate,
    /// Each board works out which cells are in view.
    FitView,
    /// Screens describe the game as tiles, figures, sketches and widgets.
    Describe,
    /// An open sheet (a dialog box) describes itself over the page, and takes the focus.
    Overlay,
    /// What changed is drawn.
    Draw,
}
