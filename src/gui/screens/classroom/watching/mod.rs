//! A student's own solution on the classroom's timeline, with the right search beside it.

mod boards;
mod choices;
mod page;

use std::sync::Arc;

use bevy::prelude::*;
use maze_escape::trace::Trace;
use maze_escape::watch::{Choice, Fault, Recording, Replay, RightSearch, Snapshot};

use super::SCREEN;
use super::controls::{self, ClassroomAction};
use super::state::Classroom;
use crate::files::solution::Submission;
use crate::gui::base::Phase;
use crate::gui::input::asked;
use crate::gui::session::{Help, RunSolutionAgain};

pub use page::body;

/// There is room for only this many layers of a solution's grid.
const MAX_LAYERS: usize = 3;

pub fn plugin(app: &mut App) {
    let run_again = |mut commands: Commands| commands.trigger(RunSolutionAgain);
    SCREEN.add_systems(app, Phase::Act, run_again.run_if(asked(ClassroomAction::RunAgain)));
    SCREEN.add_systems(app, Phase::React, choose_help);
    app.add_plugins((boards::plugin, choices::plugin));
}

fn choose_help(classroom: Res<Classroom>, mut help: ResMut<Help>) {
    *help = if classroom.watched.is_some() {
        controls::help_for_a_solution()
    } else {
        controls::help()
    };
}

pub struct Watched {
    pub submission: Submission,
    pub recording: Arc<Recording>,
    /// Which of its variables are taken for the grid and the frontier, and how it names a cell.
    pub choice: Choice,
    pub replay: Replay,
    pub right: Option<RightSearch>,
    pub step: usize,
    pub snapshot: Snapshot,
}

impl Watched {
    /// The solution at its first step, and the record of the right search.
    pub fn new(
        submission: Submission,
        recording: Arc<Recording>,
        choice: Choice,
    ) -> (Self, Option<Trace>) {
        let replay = Replay::new(&recording, choice);
        let (right, trace) = RightSearch::beside(&recording, &replay).unzip();
        let snapshot = replay.at(0);
        (Self { submission, recording, choice, replay, right, step: 0, snapshot }, trace)
    }

    pub fn last_step(&self) -> usize {
        self.recording.steps() - 1
    }

    pub fn layers(&self) -> usize {
        self.replay.layers().clamp(1, MAX_LAYERS)
    }

    /// Returns the position to which the right search has to go.
    pub fn seek(&mut self, step: usize) -> usize {
        (self.step, self.snapshot) = (step, self.replay.at(step));
        match &self.right {
            Some(right) if step < self.last_step() => right.position_at(&self.replay, step),
            _ => usize::MAX,
        }
    }

    /// The first wrong cell, once the solution has come to it.
    pub fn fault_so_far(&self) -> Option<&Fault> {
        self.replay.fault().filter(|fault| fault.step <= self.step)
    }
}
