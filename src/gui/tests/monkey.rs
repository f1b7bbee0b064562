//! A seeded monkey at the keyboard, the mouse and the gamepad. `scripts/soak` lets it run for long.

use std::collections::HashSet;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::KeyCode::{Digit1, F4, KeyB, KeyC, KeyD, KeyE, KeyM, KeyN, KeyO, KeyP, KeyS};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use maze_escape::maze::Direction;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::driver::Driver;
use super::growth::Growth;
use super::tiles::ALL_TILES;
use crate::gui::base::{Phase, Task};
use crate::gui::input::{Actions, InputQueue, PadButton, PadEvent};
use crate::gui::screens::classroom::ClassroomAction;
use crate::gui::screens::marks::MarksAction;
use crate::gui::screens::open::OpenAction;
use crate::gui::screens::solution::SolutionAction;
use crate::gui::screens::title::TitleAction;
use crate::gui::session::{BrowseToSave, GoTo, SaveTo, Screen};
use crate::gui::ui::{Focus, Page};

/// Every fifth round begins with the next of [`KEYS_AT_TITLE`].
const SHORT_RUN: usize = 5 * KEYS_AT_TITLE.len() * ROUND;
/// After this many actions it must find its way back to the title.
const ROUND: usize = 100;
const ROUNDS_TO_A_RELAUNCH: usize = 10;
const FULL_SIZE: (u32, u32) = (1280, 720);
const WINDOW: Entity = Entity::PLACEHOLDER;

#[rustfmt::skip]
const KEYS: &[KeyCode] = { use KeyCode::*; &[
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP,
    KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ, Digit0, Digit1, Digit2, Digit3,
    Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, F1, F2, F3, F4, F5, F6, F11, Space, Enter, Tab,
    Escape, Backspace, Delete, Home, End, PageUp, PageDown, Minus, Equal, Comma, Period, Slash,
    BracketLeft, BracketRight, ArrowUp, ArrowDown, ArrowLeft, ArrowRight,
] };
const KEYS_AT_TITLE: &[KeyCode] = &[KeyM, KeyD, KeyE, KeyP, KeyS, KeyO, KeyN, F4];
const SIZES: &[(u32, u32)] = &[FULL_SIZE, FULL_SIZE, (1024, 768), (320, 180), (40, 700), (1, 1)];
const TEXTS: &[&str] = &["dlru", "미로", "7", "SOL\nXXE", "[[1,1],[0,1]]", "\u{202e}\0", "-1", " "];

struct Monkey {
    random: ChaCha8Rng,
    cancelled_tasks: usize,
}

/// Present while the monkey waits for a task to cancel.
#[derive(Resource)]
struct AboutToCancel;

impl Monkey {
    fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        *among.choose(&mut self.random).unwrap()
    }

    fn act(&mut self, game: &mut Driver) {
        let direction = self.pick(&Direction::ALL);
        let position = Vec2::new(
            self.random.random_range(-50.0..950.0),
            self.random.random_range(-50.0..650.0),
        );
        let moved = CursorMoved { window: WINDOW, position, delta: None };
        match self.random.random_range(0..22) {
            0..6 => self.press_a_button(game),
            6..12 => self.tap_a_key(game),
            12 | 13 => _ = game.walk(&direction.letter().to_string()),
            14 | 15 => {
                let button = self.pick(&[MouseButton::Left, MouseButton::Left, MouseButton::Right]);
                let state = self.pick(&[Pressed, Released]);
                game.send(moved).send(MouseButtonInput { button, state, window: WINDOW });
            }
            16 => {
                let (unit, y) = (MouseScrollUnit::Line, self.random.random_range(-9.0..9.0));
                game.send(MouseWheel { unit, x: 0.0, y, window: WINDOW, phase: TouchPhase::Moved });
            }
            17 => {
                use PadButton::*;
                let button = self.pick(&[
                    Arrow(direction),
                    Arrow(direction),
                    South,
                    East,
                    West,
                    North,
                    Start,
                    LeftShoulder,
                    RightShoulder,
                ]);
                game.0.world_mut().write_message(PadEvent::Pressed(button));
                game.0.world_mut().write_message(PadEvent::Released(direction));
            }
            18 => {
                let commit = Ime::Commit { window: WINDOW, value: self.pick(TEXTS).into() };
                game.0.world_mut().write_message(WindowEvent::Ime(commit));
            }
            19 => self.cancel_a_task(game),
            20 => game.resize(self.pick(SIZES)),
            _ => _ = game.wait(0.2),
        }
        // Often the next action comes before this one has been answered.
        game.wait(0.02 * self.pick(&[0.0, 1.0, 3.0]));
    }

    fn press_a_button(&mut self, game: &mut Driver) {
        game.wait(0.06);
        let buttons = &game.0.world().resource::<Focus>().places;
        let Some((action, _)) = buttons.choose(&mut self.random).cloned() else { return };
        game.0.world_mut().resource_mut::<InputQueue>().push(action);
    }

    /// Presses a button, and cancels the task that this starts, as Esc does once a task is slow.
    fn cancel_a_task(&mut self, game: &mut Driver) {
        self.press_a_button(game);
        game.0.insert_resource(AboutToCancel);
        for _ in 0..3 {
            game.0.update();
            let world = game.0.world_mut();
            let mut tasks = world.query::<(Entity, &Task)>();
            if let Some((task, _)) = tasks.iter(world).find(|(_, task)| task.is_cancellable) {
                world.despawn(task);
                self.cancelled_tasks += 1;
            }
        }
        game.0.world_mut().remove_resource::<AboutToCancel>();
    }

    fn tap_a_key(&mut self, game: &mut Driver) {
        let held = [KeyCode::ControlLeft, KeyCode::ShiftLeft].get(self.random.random_range(0..10));
        let keys = Vec::from_iter(held.copied().into_iter().chain([self.pick(KEYS)]));
        keys.iter().for_each(|&key| _ = game.key(key, Pressed, false));
        keys.iter().rev().for_each(|&key| _ = game.key(key, Released, false));
    }
}

/// Keeps the monkey from quitting, from the system's dialogs, and from the user's folders. Checks are
/// slow, so it may start one only to cancel it.
fn fence(mut actions: ResMut<Actions>, about_to_cancel: Option<Res<AboutToCancel>>) {
    let mut forbidden = vec![
        TitleAction::Quit.into(),
        OpenAction::Browse.into(),
        BrowseToSave.into(),
        SolutionAction::Browse.into(),
        SolutionAction::BrowseForFolder.into(),
    ];
    if about_to_cancel.is_none() {
        forbidden.extend([
            SolutionAction::Run.into(),
            ClassroomAction::RunAgain.into(),
            MarksAction::MarkAll.into(),
        ]);
    }
    actions.retain(|action| !forbidden.contains(action) && action.get::<SaveTo>().is_none());
}

impl Driver {
    fn fenced(mut self) -> Self {
        self.0.add_systems(Update, fence.after(Phase::Dispatch).before(Phase::Act));
        self
    }

    /// It does nothing to a game that is not laid out.
    fn resize(&mut self, size: (u32, u32)) {
        let world = self.0.world_mut();
        for mut window in world.query::<&mut Window>().iter_mut(world) {
            window.resolution = size.into();
        }
    }

    pub fn screen(&self) -> Screen {
        *self.0.world().resource::<State<Screen>>().get()
    }

    /// Esc and the pause sheet's button must lead back to the title from anywhere.
    fn escape(&mut self) {
        self.resize(FULL_SIZE);
        self.button(Released).wait(0.5);
        for _ in 0..12 {
            let has = |screen| self.buttons().contains(&GoTo(screen).into());
            match self.screen() {
                Screen::TITLE if has(Screen::DAILY) => return,
                Screen::PLAY if has(Screen::TITLE) => self.press(GoTo(Screen::TITLE)),
                _ => self.tap(&[KeyCode::Escape]).wait(0.1),
            };
        }
        panic!("stuck on {:?}:\n{}", self.screen(), self.words());
    }
}

#[test]
fn a_monkey_breaks_nothing() {
    let number = |name| std::env::var(name).ok().map(|it: String| it.parse::<usize>().unwrap());
    let actions = number("MONKEY_ACTIONS").unwrap_or(SHORT_RUN);
    let random = ChaCha8Rng::seed_from_u64(number("MONKEY_SEED").unwrap_or(0) as u64);
    let mut monkey = Monkey { random, cancelled_tasks: 0 };
    // One game is laid out and lives through it all, to show any growth. The other is restarted from
    // its files.
    let mut lasting = Driver::laid_out(FULL_SIZE).fenced();
    let mut restarted = Driver::at_title().fenced();
    let (mut seen, mut growth) = (HashSet::new(), Growth::default());

    for round in 0..actions / ROUND {
        let game = if round % 2 == 0 { &mut lasting } else { &mut restarted };
        // Chance alone seldom reaches a maze with every tile, or every screen.
        match round % 5 {
            4 => _ = game.play(ALL_TILES),
            3 => _ = game.tap(&[KEYS_AT_TITLE[round / 5 % KEYS_AT_TITLE.len()]]),
            2 if round % 2 == 0 => {
                _ = game.tap(&[KeyC, Digit1]).keep_scene("Mine").tap(&[KeyB, KeyO])
            }
            1 if round % 4 == 0 => _ = game.watch_wrong_solution(),
            0 if round % 3 == 0 => _ = game.open_class(),
            _ => {}
        }
        seen.insert(game.screen());
        for _ in 0..ROUND {
            monkey.act(game);
            seen.insert(game.screen());
        }
        if round % ROUNDS_TO_A_RELAUNCH == 1 {
            restarted = restarted.relaunch(|_| {}).fenced();
            let has_notice = restarted.0.world().resource::<Page>().banner.is_some();
            assert!(!has_notice, "{}", restarted.words());
        } else {
            game.escape();
        }
        if round % 2 == 0 {
            growth.measure(&lasting);
        }
        if (round + 1) % 100 == 0 {
            println!("{} actions: {growth}", (round + 1) * ROUND);
        }
    }
    println!("{} tasks were cancelled.", monkey.cancelled_tasks);
    assert!(monkey.cancelled_tasks > 0);
    assert_eq!(seen.len(), 15, "it saw only {seen:?}");
    growth.assert_none();
}
