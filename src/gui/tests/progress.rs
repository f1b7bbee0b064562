//! Levels, new mazes, and what is still there after quitting.

use std::fs;

use bevy::prelude::KeyCode::*;
use maze_escape::game::{Level, Origin};
use maze_escape::generate::Algorithm;
use maze_escape::maze::Cell;

use super::driver::Driver;
use crate::gui::board::{BoardTile, Mark};
use crate::gui::screens::new_maze::{NewMazeAction, NumberField};
use crate::gui::session::{Game, Resume};

impl Driver {
    pub fn win(&mut self) -> &mut Self {
        match self.run().solver().route() {
            Ok(route) => self.walk(&route.to_string()),
            Err(_) => self.tap(&[KeyX]),
        }
    }
}

#[test]
fn every_level_is_played_in_turn_and_its_stars_outlast_the_program() {
    let mut game = Driver::at_title();
    let all = 3 * Level::all().count();
    game.expect(&format!("0 of {all} stars")).tap(&[Enter]).wait(0.1);
    for level in Level::all() {
        game.expect(&format!("{}  ", level.label())).expect_no("$").win().tap(&[Enter]);
    }
    game.expect(&format!("{all} of {all} stars"));
    game.relaunch(|_| {}).expect(&format!("{all} of {all} stars"));
}

#[test]
fn continue_resumes_the_run_its_clock_and_its_undo_history() {
    let mut game = Driver::playing("SOOOE");
    game.walk("rr").tap(&[KeyR]).walk("rrr").tap(&[KeyZ]).wait(3.0);
    let mut game = game.relaunch(|_| {});
    game.expect("Continue").tap(&[Enter, KeyY]);
    assert_eq!(game.0.world().resource::<Game>().seconds as u32, 3);
    assert_eq!(game.walked(), "rrr");
    assert_eq!(game.tap(&[KeyZ; 4]).walked(), "rr");
}

#[test]
fn starting_something_else_leaves_the_earlier_game_under_more() {
    let mut game = Driver::playing("title: Mine\nSOOOE");
    game.walk("rr");
    let mut game = game.relaunch(|_| {});
    game.tap(&[Digit6]).walk("r").tap(&[Escape, Home, Escape]).expect("Mine · 2 moves");
    assert_eq!(game.press(Resume::Saved(0)).walked(), "rr");
    assert_eq!(game.tap(&[Escape, Home, Escape]).press(Resume::Saved(0)).walked(), "r");
}

#[test]
fn the_best_walk_of_a_file_is_kept_and_can_be_watched() {
    let mut game = Driver::playing("SOE");
    game.walk("rlrr").tap(&[KeyR]).walk("rlrlrr");
    let mut game = game.relaunch(|_| {});
    game.tap(&[Escape])
        .press(Resume::Saved(0))
        .tap(&[Escape])
        .expect("Your best: 4 moves")
        .tap(&[KeyB]);
    assert_eq!(game.walked(), "rlrr");
}

#[test]
fn a_damaged_file_brings_a_notice_under_which_play_goes_on() {
    let damage = |home: &std::path::Path| fs::write(home.join("progress.json"), "{").unwrap();
    let mut game = Driver::at_title().relaunch(damage);
    game.tap(&[Digit6]).walk("rr").expect("progress.json.damaged-1").expect("Moves\n2");
    game.tap(&[F2]).expect_no("damaged");
}

#[test]
fn the_new_maze_screen_plays_the_maze_that_it_shows() {
    let mut game = Driver::at_title();
    game.tap(&[KeyN, Digit4, Digit2, Digit9, Backspace]);
    for edit in [
        NewMazeAction::Algorithm(Algorithm::Caves),
        NewMazeAction::Add(NumberField::Cols, 1),
        NewMazeAction::Add(NumberField::Keys, 1),
    ] {
        game.press(edit);
    }
    assert_eq!(game.expect("tempting route").all::<BoardTile>().len(), 13 * 20);
    let Origin::Seed { design, seed: 42 } = *game.tap(&[KeyP]).run().origin() else { panic!() };
    assert_eq!((design.algorithm, design.keys), (Algorithm::Caves, 1));
    assert_eq!(&design.maze(42).unwrap(), game.run().maze());

    game.tap(&[Escape, Home, KeyN]);
    for field in [NumberField::Rows, NumberField::Cols, NumberField::Rows, NumberField::Cols] {
        game.press(NewMazeAction::Add(field, -10));
    }
    game.tap(&[KeyP, KeyW]).expect("There is no room");
}

#[test]
fn each_generator_can_be_watched_and_its_maze_then_searched_and_walked() {
    let mut game = Driver::at_title();
    game.tap(&[KeyN, KeyW, Home, ArrowRight]).expect("Begin with one room.");
    assert_eq!(game.marked(|mark| mark == Mark::Current).len(), 1);
    for _ in Algorithm::ALL {
        game.tap(&[KeyA, ArrowDown, KeyE, End]).expect_no("carve-").expect_no("generator-");
        assert_eq!(game.marked(|mark| mark != Mark::None), [] as [Cell; 0]);
    }
    game.expect("Backtracker")
        .tap(&[KeyV, End])
        .expect("It answers")
        .tap(&[KeyC])
        .expect("Pull 2 levers");
}
