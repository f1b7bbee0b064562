//! Reads real gamepads on a thread of its own, and wakes the window when one is touched.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use gilrs::{Axis, EventType, Gilrs};
use maze_escape::maze::Direction;

use super::PadEvent;
use crate::gui::base::heading;
use crate::gui::input::PadButton;

/// How far the stick must be pushed to press a direction, and how far back it must come to release it.
const PRESSED_AT: f32 = 0.6;
const RELEASED_AT: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, start_listening).add_systems(PreUpdate, forward_events);
}

#[derive(Resource)]
struct DeviceEvents(Mutex<Receiver<PadEvent>>);

/// A system with no support for gamepads just has none.
fn start_listening(window_loop: Res<EventLoopProxyWrapper>, mut commands: Commands) {
    let (window_loop, (sender, receiver)) = (window_loop.clone(), mpsc::channel());
    commands.insert_resource(DeviceEvents(Mutex::new(receiver)));
    thread::spawn(move || {
        let Ok(mut pads) = Gilrs::new() else { return };
        let mut stick = Stick::default();
        loop {
            let event = pads.next_event_blocking(None);
            for event in event.map(|it| stick.translate(it.event)).unwrap_or_default() {
                let _ = sender.send(event);
                let _ = window_loop.send_event(WinitUserEvent::WakeUp);
            }
        }
    });
}

fn forward_events(
    receiver: Res<DeviceEvents>,
    windows: Query<&Window>,
    mut events: MessageWriter<PadEvent>,
) {
    // Unlike keys, a gamepad's buttons reach every window.
    let has_focus = windows.iter().any(|window| window.focused);
    if let Ok(receiver) = receiver.0.lock() {
        events.write_batch(
            receiver.try_iter().filter(|it| has_focus || matches!(it, PadEvent::Released(_))),
        );
    }
}

#[derive(Default)]
struct Stick {
    /// Right and down.
    at: Vec2,
    direction: Option<Direction>,
}

impl Stick {
    fn translate(&mut self, event: EventType) -> Vec<PadEvent> {
        match event {
            EventType::ButtonPressed(pressed, _) => {
                Vec::from_iter(button(pressed).map(PadEvent::Pressed))
            }
            EventType::ButtonReleased(released, _) => match button(released) {
                Some(PadButton::Arrow(direction)) => vec![PadEvent::Released(direction)],
                _ => Vec::new(),
            },
            EventType::AxisChanged(Axis::LeftStickX, right, _) => {
                self.move_to(self.at.with_x(right))
            }
            EventType::AxisChanged(Axis::LeftStickY, up, _) => self.move_to(self.at.with_y(-up)),
            EventType::Disconnected => {
                *self = Self::default();
                Direction::ALL.map(PadEvent::Released).into()
            }
            _ => Vec::new(),
        }
    }

    fn move_to(&mut self, at: Vec2) -> Vec<PadEvent> {
        let push = |direction: Direction| heading(direction).dot(at);
        let before = self.direction;
        let strongest = Direction::ALL.into_iter().max_by(|&a, &b| push(a).total_cmp(&push(b)));
        let kept = before.filter(|&direction| push(direction) > RELEASED_AT);
        (self.at, self.direction) =
            (at, kept.or(strongest.filter(|&direction| push(direction) > PRESSED_AT)));
        if before == self.direction {
            return Vec::new();
        }
        let pressed =
            self.direction.map(|direction| PadEvent::Pressed(PadButton::Arrow(direction)));
        before.map(PadEvent::Released).into_iter().chain(pressed).collect()
    }
}

fn button(button: gilrs::Button) -> Option<PadButton> {
    use gilrs::Button::*;
    Some(match button {
        DPadDown => PadButton::Arrow(Direction::Down),
        DPadLeft => PadButton::Arrow(Direction::Left),
        DPadRight => PadButton::Arrow(Direction::Right),
        DPadUp => PadButton::Arrow(Direction::Up),
        South => PadButton::South,
        East => PadButton::East,
        West => PadButton::West,
        North => PadButton::North,
        LeftTrigger => PadButton::LeftShoulder,
        RightTrigger => PadButton::RightShoulder,
        Start | Select => PadButton::Start,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trembling_stick_presses_once_and_a_turned_one_changes_direction() {
        let mut stick = Stick::default();
        let path = [(0.5, 0.0), (0.7, 0.1), (0.5, 0.0), (0.7, 0.7), (0.2, 0.9), (0.0, 0.0)];
        let events: Vec<_> = path.into_iter().flat_map(|at| stick.move_to(at.into())).collect();
        let press = |direction| {
            [PadEvent::Pressed(PadButton::Arrow(direction)), PadEvent::Released(direction)]
        };
        assert_eq!(events, [Direction::Right, Direction::Down].map(press).concat());
    }
}
