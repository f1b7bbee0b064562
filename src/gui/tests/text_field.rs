//! The text field and the input method.

use bevy::input::ButtonState::Pressed;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::driver::Driver;

const WINDOW: Entity = Entity::PLACEHOLDER;

fn key(key_code: KeyCode, logical_key: Key, text: Option<&str>) -> WindowEvent {
    let text = text.map(Into::into);
    KeyboardInput { key_code, logical_key, state: Pressed, text, repeat: false, window: WINDOW }
        .into()
}

fn composing(value: &str) -> WindowEvent {
    Ime::Preedit { window: WINDOW, value: value.into(), cursor: None }.into()
}

fn composed(value: &str) -> WindowEvent {
    Ime::Commit { window: WINDOW, value: value.into() }.into()
}

/// Opens the editor's title field, and gives it all of `events`, within one frame.
fn typing(events: impl IntoIterator<Item = WindowEvent>) -> Driver {
    let mut game = Driver::at_title();
    game.tap(&[F4]).key(KeyI, Pressed, false);
    game.0.world_mut().write_message_batch(events);
    game.wait(0.3);
    game
}

#[test]
fn syllables_and_spaces_that_come_in_one_frame_keep_their_order() {
    let space = || key(Space, Key::Space, Some(" "));
    typing([composed("내"), space(), composed("첫"), space(), composed("미"), composing("로")])
        .expect("내 첫 미로|");
}

#[test]
fn a_backspace_that_the_input_method_took_erases_once() {
    let mut game = typing([
        composed("미"),
        composing("록"),
        key(Backspace, Key::Process, None),
        composing("로"),
    ]);
    game.expect("미로|").send(composed("로")).tap(&[Backspace]).expect("미|");
}

#[test]
fn the_arrows_home_and_end_move_the_caret_by_whole_characters() {
    let mut game = typing([composed("내 미로")]);
    game.tap(&[ArrowLeft, ArrowLeft, Backspace]).write("-").expect("내-|미로");
    game.tap(&[Home, ArrowLeft, ArrowRight])
        .expect("내|-미로")
        .tap(&[End, ArrowRight])
        .expect("내-미로|");
    game.tap(&[Home, Enter]).wait(0.1).tap(&[KeyI]).expect("내-미로|");
}
