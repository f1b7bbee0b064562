//! Slow work in the background.

use std::sync::mpsc::{self, Sender};

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::*;

use super::driver::Driver;
use crate::gui::waiting::Waiting;

#[derive(Resource)]
struct Result;

impl Driver {
    /// Begins work that lasts until the sender is dropped, and lets a second pass.
    fn begin_slow_work(&mut self) -> Sender<()> {
        let (gate, opened) = mpsc::channel();
        let then = |_, world: &mut World| world.insert_resource(Result);
        self.0.insert_resource(Waiting::on(move || opened.recv(), then));
        (0..50).for_each(|_| self.0.update());
        gate
    }

    fn tap_while_waiting(&mut self, key: KeyCode) {
        self.key(key, Pressed, false).key(key, Released, false);
        (0..3).for_each(|_| self.0.update());
    }
}

#[test]
fn keys_pressed_during_slow_work_are_answered_after_it_in_order() {
    let mut game = Driver::playing("SOO\nXXO\nEOO");
    let gate = game.begin_slow_work();
    for key in [KeyCode::ArrowRight, KeyCode::ArrowRight, KeyCode::ArrowDown] {
        game.tap_while_waiting(key);
    }
    assert_eq!(game.expect("Cancel").walked(), "");
    drop(gate);
    assert_eq!(game.wait(0.1).expect_no("Cancel").walked(), "rrd");
    assert!(game.0.world().contains_resource::<Result>());
}

#[test]
fn esc_cancels_slow_work_and_leaves_the_game_as_it_was() {
    let mut game = Driver::playing("SOO\nXXO\nEOO");
    let gate = game.walk("r").begin_slow_work();
    game.tap_while_waiting(KeyCode::Escape);
    assert!(!game.is_waiting());
    drop(gate);
    assert_eq!(game.walk("r").walked(), "rr");
    assert!(!game.0.world().contains_resource::<Result>());
}
