//! The actions that mean the same on every screen. Higher layers answer them.

use maze_escape::maze::Direction;

use super::ActionType;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GeneralAction {
    Help,
    Language,
    Fullscreen,
    Projector,
    /// Closes the banner's message, or cancels the background task that it shows.
    Dismiss,
}

impl ActionType for GeneralAction {}

/// Using the buttons on screen without a pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FocusAction {
    Move(Direction),
    Press,
    /// Makes the gamepad steer the buttons around a board, or the board again.
    PadOnButtons(bool),
}

impl ActionType for FocusAction {
    fn repeats(&self) -> bool {
        matches!(self, Self::Move(_))
    }
}
