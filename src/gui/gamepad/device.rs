//! Reads real gamepads on a thread of its own, and wakes the window when one is touched.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use gilrs::{Axis, EventType, Gilrs};
use maze_escape::maze::Direction;

use super::{Button, PadEvent};
use crate::gui::board::heading;

/// The stick points somewhere once it is pushed this far, and until it is back within the second.
const PUSHED: (f32, f32) = (0.6, 0.4);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, start_listening).add_systems(PreUpdate, pass_on);
}

#[derive(Resource)]
struct Inbox(Mutex<Receiver<PadEvent>>);

/// A system with no support for gamepads just has none.
fn start_listening(window_loop: Res<EventLoopProxyWrapper>, mut commands: Commands) {
    let (window_loop, (outbox, inbox)) = (window_loop.clone(), mpsc::channel());
    commands.insert_resource(Inbox(Mutex::new(inbox)));
    thread::spawn(move || {
        let Ok(mut pads) = Gilrs::new() else { return };
        let mut stick = Stick::default();
        loop {
            let event = pads.next_event_blocking(None);
            for event in event.map(|it| stick.translate(it.event)).unwrap_or_default() {
                let _ = outbox.send(event);
                let _ = window_loop.send_event(WinitUserEvent::WakeUp);
            }
        }
    });
}

fn pass_on(inbox: Res<Inbox>, windows: Query<&Window>, mut events: MessageWriter<PadEvent>) {
    // Unlike keys, a gamepad's buttons reach every window.
    let has_focus = windows.iter().any(|window| window.focused);
    if let Ok(inbox) = inbox.0.lock() {
        events.write_batch(
            inbox.try_iter().filter(|it| has_focus || matches!(it, PadEvent::Released(_))),
        );
    }
}

#[derive(Default)]
struct Stick {
    /// Right and down.
    at: Vec2,
    way: Option<Direction>,
}

impl Stick {
    fn translate(&mut self, event: EventType) -> Vec<PadEvent> {
        match event {
            EventType::ButtonPressed(pressed, _) => {
                Vec::from_iter(button(pressed).map(PadEvent::Pressed))
            }
            EventType::ButtonReleased(released, _) => match button(released) {
                Some(Button::Way(way)) => vec![PadEvent::Released(way)],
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
        let push = |way: Direction| heading(way).dot(at);
        let before = self.way;
        let strongest = Direction::ALL.into_iter().max_by(|&a, &b| push(a).total_cmp(&push(b)));
        let kept = before.filter(|&way| push(way) > PUSHED.1);
        (self.at, self.way) = (at, kept.or(strongest.filter(|&way| push(way) > PUSHED.0)));
        let pressed = self.way.map(|way| PadEvent::Pressed(Button::Way(way)));
        before
            .map(PadEvent::Released)
            .into_iter()
            .chain(pressed)
            .filter(|_| before != self.way)
            .collect()
    }
}

fn button(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button::*;
    Some(match button {
        DPadDown => Button::Way(Direction::Down),
        DPadLeft => Button::Way(Direction::Left),
        DPadRight => Button::Way(Direction::Right),
        DPadUp => Button::Way(Direction::Up),
        South => Button::South,
        East => Button::East,
        West => Button::West,
        North => Button::North,
        LeftTrigger => Button::LeftShoulder,
        RightTrigger => Button::RightShoulder,
        Start | Select => Button::Start,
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
        let press = |way| [PadEvent::Pressed(Button::Way(way)), PadEvent::Released(way)];
        assert_eq!(events, [Direction::Right, Direction::Down].map(press).concat());
    }
}
