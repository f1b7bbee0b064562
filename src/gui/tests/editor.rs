//! The editor, and sharing what is on screen.

use std::fs;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::KeyCode::*;
use maze_escape::art::Picture;
use maze_escape::export::{Exercise, FileType, Pages};
use maze_escape::format::{self, OutputFormat};
use maze_escape::maze::Walk;

use super::driver::Driver;
use crate::gui::base::Toasts;
use crate::gui::board::Figure;
use crate::gui::screens::open::OpenAction;
use crate::gui::session::ShareBy;

/// A 9x13 canvas with a start at its top left and an exit at its top right.
fn with_ends() -> Driver {
    let mut game = Driver::at_title();
    game.tap(&[F4])
        .expect("It needs a start")
        .tap(&[Digit6])
        .click(0.0, 0.0)
        .expect("It needs an exit");
    game.tap(&[Digit7]).click(12.0, 0.0).until("Best route: 12 moves").tap(&[Digit1]);
    game
}

#[test]
fn a_fast_drag_leaves_no_gap_and_one_undo_takes_it_back() {
    let mut game = with_ends();
    game.point(3.0, 0.0).button(Pressed).point(9.0, 8.0).button(Released).until("No way out: -1");
    game.tap(&[KeyZ]).until("Best route: 12 moves").tap(&[KeyY]).until("No way out");
}

#[test]
fn a_maze_is_drawn_by_keyboard_alone() {
    let mut game = with_ends();
    game.walk("l").tap(&[Digit2, Space]).walk("dd").tap(&[Space]).until("Best route: 18 moves");
    game.tap(&[Delete]).until("Best route: 16 moves").tap(&[KeyU, KeyU]).until("k = 18");
}

#[test]
fn a_drawing_outlasts_the_program_and_is_saved_reopened_and_played() {
    let mut game = with_ends();
    game.click(1.0, 0.0).tap(&[KeyI]).write("내 미로").tap(&[Enter]);
    let mut game = game.relaunch(|_| {});
    let path = game.home().join("mine.txt");
    fs::write(&path, "precious").unwrap();
    game.tap(&[F4])
        .until("Best route: 14 moves")
        .tap(&[KeyS, Delete])
        .write(path.to_str().unwrap());
    game.tap(&[Enter]).expect("That file exists");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");

    game.tap(&[Enter])
        .until("Saved ")
        .tap(&[Escape, KeyO])
        .press(OpenAction::Recent(0))
        .until("Reach the exit");
    game.expect("내 미로").walk("drrurrrrrrrrrr").expect("Perfect!");
}

#[test]
fn the_maze_on_screen_goes_to_the_editor_and_on_to_the_classroom() {
    let mut game = Driver::playing("SOL\nXXE");
    game.tap(&[F4]).until("Best route: 3 moves").tap(&[KeyC, End]).expect("It answers 3");
}

#[test]
fn the_picture_has_the_walk_on_screen_and_a_lossy_copy_is_refused() {
    let mut game = Driver::playing("SOL\nXXE");
    let path = game.home().join("walk");
    game.walk("rr").tap(&[F3]).press(ShareBy::Picture(FileType::Svg)).tap(&[Delete]);
    game.write(path.to_str().unwrap()).tap(&[Enter]).until("Saved ");
    assert!(fs::read_to_string(path.with_extension("svg")).unwrap().contains("the walk, 2 moves"));
    game.tap(&[F3]).press(ShareBy::Copy(OutputFormat::Csv)).until("the lever would be lost");
}

#[test]
fn a_walk_in_a_code_is_raced_or_watched_and_never_counts_as_the_players() {
    let (maze, walk): (_, Walk) = (format::parse("SOO\nOOE").unwrap(), "dudrr".parse().unwrap());
    let mut game = Driver::playing(&OutputFormat::Code.write(&maze, &walk).unwrap().text);
    game.expect("A walk of 5 moves").walk("r").wait(0.3);
    let ghosts = game.all::<Figure>().into_iter().filter(|it| it.picture == Picture::Ghost);
    assert_eq!(
        ghosts.filter_map(|ghost| ghost.at).map(|at| at.round().to_array()).collect::<Vec<_>>(),
        [[0.0, 1.0]]
    );

    game.tap(&[KeyR, KeyV]).expect("2 over par").expect("the walk from the code");
    game.tap(&[KeyR]).expect_no("Your best");
}

#[test]
fn generating_keeps_the_size_and_title_of_the_canvas() {
    let mut game = Driver::at_title();
    game.tap(&[F4]).tap(&[KeyR, Delete]).write("5x300").tap(&[Enter]);
    game.tap(&[KeyI]).write("Corridor").tap(&[Enter]);
    game.tap(&[KeyG]).until("Best route").expect("5x300").expect("Corridor");
}

#[test]
fn a_worksheet_of_the_maze_on_screen_can_leave_its_key_for_a_file_of_its_own() {
    let mut game = Driver::playing("SOO\nOXE");
    game.tap(&[F3]);
    assert!(!game.buttons().contains(&ShareBy::Key.into()));
    game.press(ShareBy::OwnMaze(true)).press(ShareBy::Pages(Pages::Puzzles));
    let mut save = |button, name| {
        let path = game.home().join(name);
        game.press(button).tap(&[Delete]).write(path.to_str().unwrap()).tap(&[Enter]);
        game.until(name).until("Saved ").tap(&[F2, F3]);
        fs::read(path).unwrap()
    };
    let sheet = save(ShareBy::Worksheet(Exercise::Route), "sheet.pdf");
    let key = save(ShareBy::Key, "key.pdf");
    assert!(sheet.starts_with(b"%PDF") && key.starts_with(b"%PDF") && sheet != key);
    let printed = format::read(&sheet, &format::Options::default()).unwrap();
    assert_eq!(&printed.maze, game.run().maze());
}

#[test]
fn looking_at_another_maze_in_the_editor_does_not_replace_the_saved_drawing() {
    let mut game = Driver::at_title();
    game.play("SOOE").tap(&[F4]).tap(&[KeyI]).write("Mine").tap(&[Enter]).wait(0.1);
    game.play("SOE").tap(&[F4]).expect("Undo brings the drawing back");
    game.relaunch(|_| {}).tap(&[F4]).until("Best route: 3 moves");
}

#[test]
fn a_failure_is_told_only_until_its_screen_is_left() {
    let mut game = Driver::at_title();
    game.tap(&[F4, KeyS]).wait(0.1).expect("Only a finished maze");
    assert!(game.tap(&[Escape]).wait(0.1).0.world().resource::<Toasts>().is_empty());
}
