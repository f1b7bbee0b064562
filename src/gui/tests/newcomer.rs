//! From an empty home to the second world and a daily result, with one device and only what is on screen.

use bevy::prelude::KeyCode::*;
use maze_escape::game::{Chapter, Origin};
use maze_escape::maze::Direction;

use super::driver::Driver;
use crate::gui::input::{Action, PadButton};
use crate::gui::screens::play::PlayAction;
use crate::gui::session::{GoTo, Screen, today};
use crate::gui::ui::{Focus, Page};

/// The ways in which one device plays.
struct Device {
    step: fn(&mut Driver, Direction),
    /// Presses the main button.
    go_on: fn(&mut Driver),
    open_menu: fn(&mut Driver),
    choose: fn(&mut Driver, Action),
}

fn first_pass(device: Device) {
    let win = |game: &mut Driver| {
        for &direction in game.wait(0.2).run().solver().route().unwrap().iter() {
            (device.step)(game, direction);
        }
        game.wait(0.2).expect("Perfect!");
    };
    let mut game = Driver::at_title();
    let [first, second] = [0, 1].map(|index| Chapter::all().nth(index).unwrap());
    for level in first.levels() {
        (device.go_on)(&mut game);
        assert_eq!(*game.wait(0.2).run().origin(), Origin::Level(level));
        win(&mut game);
    }
    (device.go_on)(game.expect("Next world"));
    assert_eq!(*game.wait(0.2).run().origin(), Origin::Level(second.levels().next().unwrap()));

    (device.open_menu)(&mut game);
    (device.choose)(&mut game, GoTo(Screen::TITLE).into());
    (device.choose)(&mut game, GoTo(Screen::DAILY).into());
    (device.go_on)(&mut game);
    assert_eq!(*game.wait(0.2).run().origin(), Origin::Daily(today()));
    win(&mut game);
    game.expect("Copy result").expect("1-day streak");
}

/// Moves the focus down the page until it is on the button for `action`.
fn focus_on(game: &mut Driver, action: &Action, down: fn(&mut Driver)) {
    for _ in 0..game.buttons().len() {
        let world = game.0.world();
        if world.resource::<Focus>().current(world.resource::<Page>()) == Some(action) {
            return;
        }
        down(game);
    }
    panic!("the focus never came to {action:?}");
}

#[test]
fn by_keyboard_alone() {
    first_pass(Device {
        step: |game, direction| _ = game.walk(&direction.letter().to_string()),
        go_on: |game| _ = game.tap(&[Enter]),
        open_menu: |game| _ = game.tap(&[Escape]),
        choose: |game, action| {
            focus_on(game, &action, |game| _ = game.tap(&[ArrowDown]));
            game.tap(&[Enter]).wait(0.1);
        },
    });
}

#[test]
fn by_pointer_alone() {
    first_pass(Device {
        step: |game, direction| {
            let (here, (down, right)) = (game.run().state().cell(), direction.offset());
            game.click(here.col as f32 + right as f32, here.row as f32 + down as f32);
        },
        go_on: |game| {
            let main = game.0.world().resource::<Page>().first.clone();
            game.press(main.unwrap());
        },
        open_menu: |game| _ = game.press(PlayAction::Pause),
        choose: |game, action| _ = game.press(action),
    });
}

#[test]
fn by_gamepad_alone() {
    first_pass(Device {
        step: |game, direction| _ = game.pad(&[PadButton::Arrow(direction)]),
        go_on: |game| _ = game.pad(&[PadButton::South]),
        open_menu: |game| _ = game.pad(&[PadButton::Start]),
        choose: |game, action| {
            focus_on(game, &action, |game| _ = game.pad(&[PadButton::Arrow(Direction::Down)]));
            game.pad(&[PadButton::South]).wait(0.1);
        },
    });
}

#[test]
fn the_title_has_one_main_button_and_six_others_and_the_problems_are_two_presses_away() {
    let mut game = Driver::at_title();
    assert_eq!(game.expect("Play").buttons().len(), 7);
    let buttons = game.press(GoTo(Screen::PROBLEMS)).buttons();
    let starts_maze = |it: &&Action| format!("{it:?}").starts_with("Play");
    assert_eq!(buttons.iter().filter(starts_maze).count(), 3 + 7);
}
