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
    /// Time passes.
    Animate,
    /// Each board works out which cells are in view.
    FitView,
    /// The game is put into tiles, figures, sketches and widgets.
    Describe,
    /// A sheet goes over the page, and takes the focus.
    Overlay,
    /// What changed is drawn.
    Draw,
}
