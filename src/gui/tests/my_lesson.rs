//! Building a lesson in the window.

use std::fs;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::KeyCode::{self, *};
use maze_escape::lesson::{Lesson, Panel, StartAt};
use maze_escape::text::Language;

use super::driver::Driver;
use crate::gui::screens::classroom::OptionAction;

impl Driver {
    pub fn with_shift(&mut self, key: KeyCode) -> &mut Self {
        self.key(ShiftLeft, Pressed, false).tap(&[key]).key(ShiftLeft, Released, false)
    }

    /// Keeps what the classroom shows as a scene.
    pub fn keep_scene(&mut self, caption: &str) -> &mut Self {
        self.tap(&[KeyK, Delete]).write(caption).tap(&[Enter]).wait(0.1)
    }

    fn saved_lesson(&self) -> Lesson {
        Lesson::read(&fs::read(self.home().join("my-lesson.toml")).unwrap()).unwrap()
    }

    fn captions(&self) -> Vec<String> {
        self.saved_lesson()
            .scenes
            .iter()
            .map(|it| it.caption.get(Language::English).into())
            .collect()
    }
}

#[test]
fn a_scene_keeps_its_maze_searches_step_panels_and_caption_and_is_on_disk_at_once() {
    let mut game = Driver::playing("SOO\nOOE");
    game.tap(&[KeyC, KeyV, Digit3, Enter, KeyI, ArrowRight, ArrowRight, KeyO]);
    game.press(OptionAction::Toggle(Panel::Code)).tap(&[Escape, KeyK]);
    game.write("㉠ \"探索\" '''").with_shift(Enter).write("[[scene]]").tap(&[Enter]).wait(0.1);

    let [scene] = &game.saved_lesson().scenes[..] else { panic!() };
    assert_eq!((&scene.maze, scene.start_at), (game.run().maze(), StartAt::Step(2)));
    assert_eq!(
        Vec::from_iter(scene.searches.iter().map(ToString::to_string)),
        ["bfs", "astar weight=1.25"]
    );
    assert_eq!(scene.panels, Some([Panel::Queue, Panel::Sentence, Panel::Counters].into()));
    assert_eq!(game.captions(), ["㉠ \"探索\" '''\n[[scene]]"]);
}

#[test]
fn scenes_are_reordered_edited_and_deleted_with_undo_and_given_after_a_relaunch() {
    let mut game = Driver::playing("SOOE");
    game.tap(&[KeyC]).keep_scene("One").keep_scene("Two").keep_scene("Three");
    let mut game = game.relaunch(|_| {});
    game.tap(&[KeyC, KeyO]).wait(0.1).with_shift(ArrowDown).wait(0.1);
    assert_eq!(game.captions(), ["Two", "One", "Three"]);
    game.tap(&[KeyE]).write("!").tap(&[Enter, ArrowDown, Delete]).wait(0.1);
    assert_eq!(game.captions(), ["Two", "One!"]);
    assert_eq!(game.tap(&[KeyZ]).wait(0.1).captions(), ["Two", "One!", "Three"]);

    game.tap(&[ArrowUp, ArrowUp, KeyQ])
        .write("How far?")
        .tap(&[Enter])
        .write("3 moves")
        .tap(&[Enter]);
    game.wait(0.1).tap(&[PageDown]).wait(0.1).expect("How far?").expect_no("3 moves");
    game.tap(&[PageDown]).expect("3 moves").tap(&[PageDown]).wait(0.1).expect("One!");
    game.tap(&[ArrowRight]).with_shift(KeyK).tap(&[Enter]).wait(0.1);
    assert_eq!(game.saved_lesson().scenes[1].start_at, StartAt::Step(1));

    // A lesson from elsewhere may have the same title, and must not replace a scene of this one.
    let other = "title = 'My lesson'\n[[scene]]\ncaption = 'Theirs'\nmaze = 'SE'";
    game.drop_file("other.toml", other).until("Theirs").with_shift(KeyK).tap(&[Enter]).wait(0.1);
    assert_eq!(game.captions(), ["Two", "One!", "Three", "Theirs"]);
}

#[test]
fn a_file_that_was_spoilt_by_hand_is_never_replaced_and_a_new_lesson_keeps_it() {
    let mut game = Driver::playing("SOE");
    let path = game.home().join("my-lesson.toml");
    fs::write(&path, "title = ").unwrap();
    game.tap(&[KeyC]).keep_scene("One").expect("was not changed").expect("line 1");
    assert_eq!(fs::read_to_string(&path).unwrap(), "title = ");

    game.tap(&[KeyB, KeyO]).wait(0.1).expect("does not open").expect_no("no scenes");
    game.tap(&[KeyN]).wait(0.1).expect("my-lesson-1.toml").expect("no scenes");
    assert_eq!(fs::read_to_string(path.with_file_name("my-lesson-1.toml")).unwrap(), "title = ");
}

#[test]
fn a_file_that_is_mended_by_hand_is_read_again_on_request() {
    let mut game = Driver::at_title();
    let path = game.home().join("my-lesson.toml");
    fs::write(&path, "title = ").unwrap();
    game.tap(&[KeyC, KeyO]).wait(0.1).expect("Read it again");
    fs::write(&path, "title = 'Mine'\n[[scene]]\ncaption = 'Mended'\nmaze = 'SE'").unwrap();
    game.tap(&[F5]).wait(0.1).expect("Mended").expect_no("does not open");
}

#[test]
fn a_typed_caption_replaces_a_built_in_one_in_both_languages() {
    let mut game = Driver::at_title();
    game.tap(&[KeyC, Digit1]).keep_scene("Mine");
    assert_eq!(game.saved_lesson().scenes[0].caption.get(Language::Korean), "Mine");
}

fn with_a_home_that_cannot_be_written() -> Driver {
    Driver::at_title().relaunch(|home| {
        fs::remove_dir_all(home).unwrap();
        fs::write(home, "A file where the folder should be cannot be written in, even by root.")
            .unwrap();
    })
}

#[test]
fn a_lesson_and_a_game_that_cannot_be_saved_are_told_on_screen_and_saved_when_they_can_be() {
    let mut game = with_a_home_that_cannot_be_written();
    game.tap(&[F2, F2, F2]).play("SOO\nOOE").walk("r").until("Cannot save in");
    game.tap(&[F2, KeyC]).keep_scene("One").expect("My lesson is not saved");
    game.tap(&[F2, KeyB, KeyO]).wait(0.1).expect("One").tap(&[KeyN]).wait(0.1).expect("One");
    game.tap(&[KeyE]).write("!").tap(&[Enter]).wait(0.1).expect("One!");
    fs::remove_file(game.home()).unwrap();
    assert_eq!(game.relaunch(|_| {}).captions(), ["One!"]);
}

#[test]
fn an_unsaved_lesson_does_not_replace_what_another_window_has_saved_since() {
    let mut game = with_a_home_that_cannot_be_written();
    game.play("SOE").tap(&[KeyC]).keep_scene("One");
    fs::remove_file(game.home()).unwrap();
    fs::create_dir(game.home()).unwrap();
    let theirs = "title = 'Theirs'\n[[scene]]\ncaption = 'Theirs'\nmaze = 'SE'";
    fs::write(game.home().join("my-lesson.toml"), theirs).unwrap();
    assert_eq!(game.keep_scene("Two").captions(), ["One", "Two"]);
    assert_eq!(fs::read_to_string(game.home().join("my-lesson-1.toml")).unwrap(), theirs);
}
