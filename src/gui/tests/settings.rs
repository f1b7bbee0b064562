//! Settings, fog, running, sounds, and playing by gamepad or by keyboard alone.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use maze_escape::art::Picture;
use maze_escape::game::Level;
use maze_escape::maze::{Cell, Direction};
use maze_escape::saved::Theme;

use super::driver::Driver;
use crate::gui::base::{Settings, Sound};
use crate::gui::input::{PadButton, PadEvent};
use crate::gui::screens::settings::KeysAction;
use crate::gui::session::{Control, Setting};

pub fn playing_with(choice: Setting, maze: &str) -> Driver {
    let mut game = Driver::playing(maze);
    game.tap(&[Escape, KeyS]).press(choice).tap(&[Escape]);
    game
}

#[test]
fn settings_are_chosen_with_the_arrows_and_saved() {
    let mut game = Driver::at_title();
    game.tap(&[KeyS, ArrowDown, ArrowDown, ArrowDown, ArrowDown, Enter]);
    let game = game.relaunch(|_| {});
    assert_eq!(game.0.world().resource::<Settings>().theme(), Theme::HighContrast);
}

#[test]
fn a_control_takes_a_free_key_swaps_a_used_one_and_is_refused_a_fixed_one() {
    let control = |direction| KeysAction::Rebind(Control::Step(direction));
    let mut game = Driver::playing("SOOOE");
    game.walk("r")
        .tap(&[Escape, KeyS])
        .press(control(Direction::Right))
        .tap(&[KeyC])
        .expect("another job")
        .tap(&[KeyK]);
    game.press(control(Direction::Left)).tap(&[KeyZ]);

    let mut game = game.relaunch(|_| {});
    assert_eq!(game.tap(&[Enter, KeyK, ArrowRight, KeyZ, KeyK, ArrowLeft]).walked(), "rrl");
    game.tap(&[Escape, KeyS]).press(KeysAction::Reset).tap(&[Escape]);
    assert_eq!(game.walk("r").walked(), "rrlr");
}

#[test]
fn fog_hides_the_exit_until_it_is_seen_or_the_route_is_shown() {
    let mut game = playing_with(Setting::Fog(true), "SOO\nXXO\nEOO");
    let shows_exit =
        |game: &mut Driver| game.figure(|it| matches!(it, Picture::Exit(_))).at.is_some();
    assert!(!shows_exit(game.walk("rr")));
    assert!(shows_exit(game.tap(&[Space])));
    assert!(!shows_exit(game.tap(&[Space, Space])));
    assert!(shows_exit(game.walk("dd")));
}

#[test]
fn running_follows_the_corridor_to_the_junction_unless_a_key_stops_it() {
    let mut game = playing_with(Setting::RunToJunction(true), "SOOOOXXO\nXXXXOOOO\nXXXXXXXE");
    assert_eq!(game.walk("r").wait(2.0).walked(), "rrrrdrrr");
    let moves = game.tap(&[KeyR]).walk("r").tap(&[KeyQ]).wait(2.0).walked().len();
    assert!((1..4).contains(&moves), "{moves}");
}

#[test]
fn under_reduced_motion_nothing_glides() {
    let mut game = playing_with(Setting::ReducedMotion(true), "SOOOE");
    game.key(ArrowRight, bevy::input::ButtonState::Pressed, false).wait(0.02);
    assert_eq!(game.figure(|it| matches!(it, Picture::Explorer { .. })).at, Some(Vec2::X));
    game.tap(&[Space]).expect("Best route: 4 moves");
}

#[test]
fn each_thing_that_happens_has_its_sound() {
    let heard = Driver::playing("format: keys\n@.aA!>").sounds_of("lrrrrr", 0.2);
    let wanted = [
        Sound::Bump,
        Sound::Step,
        Sound::Key,
        Sound::Door,
        Sound::Lever,
        Sound::Step,
        Sound::Finish,
    ];
    assert_eq!(heard, wanted);
}

#[test]
fn a_gamepad_goes_through_the_menus_and_plays() {
    let [down, right] = [Direction::Down, Direction::Right].map(PadButton::Arrow);
    let mut game = Driver::at_title();
    game.pad(&[PadButton::South]).wait(0.1).expect("1-1").pad(&[right, PadButton::East]);
    game.0.world_mut().write_message(PadEvent::Pressed(right));
    assert_eq!(game.wait(1.0).walked(), "rr", "a held direction walks on");
    game.0.world_mut().write_message(PadEvent::Released(Direction::Right));

    game.pad(&[down, down, right, right]).expect("Perfect!").pad(&[PadButton::South]);
    let first = game.expect("1-2").run().solver().route().unwrap()[0];
    game.pad(&[
        PadButton::South,
        PadButton::Arrow(first),
        PadButton::East,
        PadButton::Arrow(first),
    ]);
    assert_eq!(game.run().walk()[..], [first], "the buttons on screen had the first press");
    game.pad(&[PadButton::Start, down, PadButton::South])
        .expect(&format!("3 of {} stars", 3 * Level::all().count()));
}

#[test]
fn the_classrooms_walls_can_be_changed_without_a_pointer() {
    let mut game = Driver::playing("SOE");
    game.tap(&[KeyC]).key(ShiftLeft, bevy::input::ButtonState::Pressed, false).tap(&[ArrowRight]);
    assert_eq!(game.view().hovered, Some(Cell::new(0, 1)));
    game.tap(&[KeyX, End]).expect("It answers -1");
}

#[test]
fn a_large_maze_has_a_minimap_that_moves_the_view() {
    assert_eq!(Driver::playing("SOE").view().minimap(), None);
    let mut view = Driver::playing("200 200 1 1 200 200 398").view();
    assert!(view.look_at_minimap(view.minimap().unwrap().center()));
    assert!(view.visible().contains(UVec2::splat(100)));
}
