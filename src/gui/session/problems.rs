//! Starting a maze of the three coding problems, from the title or from their own screen.

use bevy::prelude::*;
use maze_escape::game::{Design, EXAMPLES, Origin};
use maze_escape::maze::Rule;

use super::PlayMaze;
use crate::gui::base::Phase;
use crate::gui::input::{Action, ActionType, Actions, DIGITS};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play_rule.in_set(Phase::Act));
}

/// Plays a fresh maze under this rule.
#[derive(Debug, PartialEq)]
pub struct PlayRule(pub Rule);

impl ActionType for PlayRule {}

/// The digits: first the rules, and then the judges' examples.
pub fn problem_keys() -> impl Iterator<Item = (KeyCode, Action)> {
    let rules = Rule::ALL.iter().map(|&rule| PlayRule(rule).into());
    let examples = (0..EXAMPLES.len()).map(|index| PlayMaze(Origin::Example(index)).into());
    DIGITS.into_iter().zip(rules.chain(examples))
}

fn play_rule(actions: Res<Actions>, mut commands: Commands) {
    for &PlayRule(rule) in actions.of() {
        commands.trigger(PlayMaze(Origin::fresh(Design::first(rule))));
    }
}
