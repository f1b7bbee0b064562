//! The actions of checking a solution, their keys, and the help.

use bevy::prelude::KeyCode::*;

use crate::gui::input::{ActionType, Mode, ModeKind};
use crate::gui::session::{ChooseProblem, Help, PasteMaze};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SolutionAction {
    /// Rereads the file, if there is one, and checks it.
    Run,
    /// On the failing maze, or else on the problem's example.
    Watch,
    WatchOnOwnMaze,
    CopyInput,
    /// Plays the mazes that are written in the code.
    OpenTestCases,
    Browse,
    BrowseForFolder,
    /// Moves the code by this many lines.
    Scroll(isize),
}

impl ActionType for SolutionAction {
    fn repeats(&self) -> bool {
        matches!(self, Self::Scroll(_))
    }
}

pub const SCROLLS: [SolutionAction; 2] = [SolutionAction::Scroll(-20), SolutionAction::Scroll(20)];

pub fn mode() -> Mode {
    use SolutionAction::*;
    let mut mode = Mode::new(ModeKind::Buttons)
        .keys([(KeyR, Run), (KeyW, Watch), (KeyE, WatchOnOwnMaze)])
        .key(KeyP, ChooseProblem)
        .keys([(KeyI, CopyInput), (KeyO, Browse), (KeyD, BrowseForFolder), (KeyA, OpenTestCases)])
        .keys([PageUp, PageDown].into_iter().zip(SCROLLS));
    // The code is fitted to its panel by the size of its type.
    mode.scales_own_text = true;
    mode
}

pub fn help() -> Help {
    use SolutionAction::*;
    Help::about_solutions()
        .keys("help-key-paste-solution", [PasteMaze])
        .keys("help-key-browse-solution", [Browse, BrowseForFolder])
        .keys("help-key-run", [Run])
        .keys("help-key-watch", [Watch, WatchOnOwnMaze])
        .keys("help-key-problem", [ChooseProblem])
        .keys("help-key-copy-input", [CopyInput])
        .keys("help-key-scroll-code", SCROLLS)
}
