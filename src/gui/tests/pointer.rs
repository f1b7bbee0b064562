//! Playing by mouse and by finger.

use bevy::input::ButtonState;
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::driver::Driver;

const MAZE: &str = "SOO\nXXO\nEOO";
const WINDOW: Entity = Entity::PLACEHOLDER;

impl Driver {
    pub fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.0.world_mut().write_message(event.into());
        self.wait(0.04)
    }

    /// Moves the mouse to a column and row, counted from 0.
    pub fn point(&mut self, col: f32, row: f32) -> &mut Self {
        let position = self.view().pixel(Vec2::new(col, row));
        self.send(CursorMoved { window: WINDOW, position, delta: None })
    }

    pub fn button(&mut self, state: ButtonState) -> &mut Self {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: WINDOW })
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, col: f32, row: f32) -> &mut Self {
        let position = self.view().pixel(Vec2::new(col, row));
        self.send(TouchInput { phase, position, window: WINDOW, force: None, id })
    }
}

#[test]
fn dragging_the_explorer_walks_but_never_round_a_wall() {
    let mut game = Driver::playing(MAZE);
    game.point(0.0, 0.0).button(ButtonState::Pressed).point(0.55, 0.0);
    assert_eq!(game.walked(), "", "a wobble over the line is no move");
    assert_eq!(game.point(0.0, 2.0).walked(), "");
    assert_eq!(game.point(2.0, 1.0).walked(), "rrd");
    assert_eq!(game.button(ButtonState::Released).point(2.0, 2.0).walked(), "rrd");
    assert_eq!(game.button(ButtonState::Pressed).button(ButtonState::Released).walked(), "rrdd");
}

#[test]
fn a_finger_leads_too_and_a_palm_does_not() {
    let mut game = Driver::playing(MAZE);
    game.touch(1, TouchPhase::Started, 0.0, 0.0).touch(2, TouchPhase::Started, 2.0, 2.0);
    game.touch(2, TouchPhase::Ended, 2.0, 2.0).touch(1, TouchPhase::Moved, 1.0, 0.0);
    assert_eq!(game.walked(), "r");
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_a_drag_pans() {
    let mut game = Driver::playing("30 30 1 1 30 30 58");
    let position = Vec2::splat(15.0);
    let before = game.point(position.x, position.y).view();
    let wheel = MouseWheel {
        unit: MouseScrollUnit::Line,
        x: 0.0,
        y: 5.0,
        window: WINDOW,
        phase: TouchPhase::Moved,
    };
    let zoomed = game.send(wheel).view();
    assert!(
        zoomed.cell() > 2.0 * before.cell()
            && zoomed.pixel(position).distance(before.pixel(position)) < 2.0
    );

    let panned = game.button(ButtonState::Pressed).point(17.0, 15.0).view();
    assert!(panned.pixel(position).distance(zoomed.pixel(Vec2::new(17.0, 15.0))) < 2.0);
    assert!(!game.button(ButtonState::Released).tap(&[KeyCode::KeyF]).view().is_cropped());
    assert_eq!(game.walked(), "");
}
