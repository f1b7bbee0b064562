//! Tasks: waiting for them, cancelling them, and their panics.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Barrier};
use std::time::Duration;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::*;

use super::driver::Driver;
use crate::gui::base::Task;
use crate::gui::session::{Resume, SaveAs};

#[derive(Resource)]
struct Finished;

impl Driver {
    /// Begins work that lasts until the sender is dropped, and lets a second pass.
    fn begin_slow_work(&mut self) -> Sender<()> {
        let (gate, opened) = mpsc::channel();
        let then = |_, world: &mut World| world.insert_resource(Finished);
        self.0.world_mut().spawn(Task::blocking(move || opened.recv(), then));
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
    assert!(game.0.world().contains_resource::<Finished>());
}

#[test]
fn esc_cancels_slow_work_and_leaves_the_game_as_it_was() {
    let mut game = Driver::playing("SOO\nXXO\nEOO");
    let gate = game.walk("r").begin_slow_work();
    game.tap_while_waiting(KeyCode::Escape);
    assert!(!game.is_waiting());
    drop(gate);
    assert_eq!(game.walk("r").walked(), "rr");
    assert!(!game.0.world().contains_resource::<Finished>());
}

#[test]
fn a_panic_in_a_task_is_shown_and_play_goes_on() {
    let mut game = Driver::playing("SOO\nXXO\nEOO");
    let task = Task::blocking(|| panic!("{} went wrong", "counting"), |(), _| ());
    game.0.world_mut().spawn(task);
    game.walk("rr").expect("a bug in the game").expect("counting went wrong");
    assert_eq!(game.tap(&[KeyCode::F2]).expect_no("a bug").walked(), "rr");
}

#[test]
fn play_goes_on_beside_an_export_and_a_cancelled_one_leaves_no_file() {
    let mut game = Driver::playing("SOO\nXXO\nEOO");
    let (gate, path) = (Arc::new(Barrier::new(2)), game.home().join("slow.gif"));
    let its_gate = Arc::clone(&gate);
    game.0.world_mut().trigger(SaveAs::new("", "gif", move || {
        its_gate.wait();
        Ok(b"GIF".into())
    }));
    game.tap(&[KeyCode::Delete]).write(path.to_str().unwrap()).tap(&[KeyCode::Enter]);
    assert_eq!(game.walk("r").wait(0.5).expect("Cancel").walked(), "r");

    game.tap(&[KeyCode::F2]).expect("Cancelled");
    gate.wait();
    // The export's thread holds the other handle until it ends.
    while Arc::strong_count(&gate) > 1 {
        std::thread::sleep(Duration::from_millis(1));
    }
    assert!(!path.exists());
}

#[test]
fn a_win_is_saved_even_if_the_window_closes_before_its_task_ends() {
    let mut game = Driver::playing("SE");
    game.key(KeyCode::ArrowRight, Pressed, false);
    let mut game = game.relaunch(|_| {});
    game.tap(&[KeyCode::Escape])
        .press(Resume::Saved(0))
        .tap(&[KeyCode::Escape])
        .expect("Your best: 1 move");
}
