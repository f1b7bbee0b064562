//! A mouse, a pen or a finger on the board: click, drag, pan and zoom.

use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::view::ZOOM_STEP;
use super::{BoardAction, View};
use crate::gui::base::{Phase, cell_position};
use crate::gui::input::{InputQueue, ModeStack};

/// A press that moves less than this many points is a click.
const CLICK_SLOP: f32 = 8.0;
/// A fingertip's reach, in points.
const HANDLE_REACH: f32 = 24.0;
/// A drag enters a cell only within this many cells of its middle, so that a shaky hand costs no moves.
const ENTER_RADIUS: f32 = 0.42;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, listen.in_set(Phase::Listen));
}

#[derive(Default)]
struct PointerState {
    /// In physical pixels of the window.
    at: Vec2,
    /// The finger in charge. Others, such as a palm on a whiteboard, are ignored.
    finger: Option<u64>,
    drag: Option<(Entity, Drag)>,
}

#[derive(Clone, Copy)]
enum Drag {
    /// It went down here, and may yet be a click.
    Pressed(Vec2),
    Panning,
    DraggingHandle,
    Drawing,
}

enum Gesture {
    Move(Vec2),
    Down(MouseButton),
    Up,
    Wheel(f32),
}

fn listen(
    mut events: MessageReader<WindowEvent>,
    mut pointer: Local<PointerState>,
    windows: Query<&Window>,
    mut views: Query<(Entity, &mut View)>,
    mut queue: ResMut<InputQueue>,
    modes: Res<ModeStack>,
) {
    let scale = windows.single().map_or(1.0, Window::scale_factor);
    for event in events.read() {
        for gesture in pointer.gestures(event, scale) {
            for (board, mut view) in
                views.iter_mut().filter(|(_, view)| view.is_laid_out() && !modes.has_sub_mode())
            {
                if let Some(action) = pointer.apply(&gesture, board, &mut view) {
                    queue.push(action);
                }
            }
            match gesture {
                Gesture::Move(to) => pointer.at = to,
                Gesture::Up => pointer.drag = None,
                Gesture::Down(_) | Gesture::Wheel(_) => {}
            }
        }
    }
}

impl PointerState {
    fn gestures(&mut self, event: &WindowEvent, scale: f32) -> Vec<Gesture> {
        match event {
            WindowEvent::CursorMoved(cursor) => vec![Gesture::Move(cursor.position * scale)],
            WindowEvent::MouseButtonInput(button) if button.state.is_pressed() => {
                vec![Gesture::Down(button.button)]
            }
            WindowEvent::MouseButtonInput(_) => vec![Gesture::Up],
            WindowEvent::MouseWheel(wheel) => vec![Gesture::Wheel(match wheel.unit {
                MouseScrollUnit::Line => wheel.y,
                MouseScrollUnit::Pixel => wheel.y / 50.0,
            })],
            WindowEvent::TouchInput(touch) if self.finger.is_none_or(|id| id == touch.id) => {
                let moved = Gesture::Move(touch.position * scale);
                let is_down = matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved);
                self.finger = is_down.then_some(touch.id);
                match touch.phase {
                    TouchPhase::Started => vec![moved, Gesture::Down(MouseButton::Left)],
                    TouchPhase::Moved => vec![moved],
                    TouchPhase::Ended | TouchPhase::Canceled => vec![Gesture::Up],
                }
            }
            _ => Vec::new(),
        }
    }

    fn apply(
        &mut self,
        gesture: &Gesture,
        board: Entity,
        view: &mut Mut<View>,
    ) -> Option<BoardAction> {
        let (pixel, is_over) = (self.at - view.area.min, view.area.contains(self.at));
        let drag = self.drag.filter(|&(dragged, _)| dragged == board).map(|(_, drag)| drag);
        match (gesture, drag) {
            (&Gesture::Wheel(turns), _) if is_over => view.zoom_at(pixel, ZOOM_STEP.powf(turns)),
            (Gesture::Down(_), _) if is_over && view.look_at_minimap(pixel) => {}
            (&Gesture::Down(button), _)
                if is_over && view.is_canvas && button != MouseButton::Middle =>
            {
                let cell = view.cell_at(pixel)?;
                self.drag = Some((board, Drag::Drawing));
                return Some(BoardAction::PenDown { cell, erases: button == MouseButton::Right });
            }
            (&Gesture::Move(to), Some(Drag::Drawing)) => {
                let cell = view.nearest_cell(to - view.area.min);
                return view
                    .reborrow()
                    .map_unchanged(|view| &mut view.hovered)
                    .set_if_neq(Some(cell))
                    .then_some(BoardAction::Drag(cell));
            }
            (Gesture::Up, Some(Drag::Drawing)) => return Some(BoardAction::PenUp),
            (&Gesture::Down(button), _) if is_over => {
                let reach = (0.6 * view.cell()).max(HANDLE_REACH * view.point);
                let is_on_handle =
                    view.handle.is_some_and(|handle| view.pixel(handle).distance(pixel) < reach);
                let drag = match (button == MouseButton::Left, is_on_handle) {
                    (true, true) => Drag::DraggingHandle,
                    (true, false) => Drag::Pressed(self.at),
                    (false, _) => Drag::Panning,
                };
                self.drag = Some((board, drag));
            }
            (&Gesture::Move(to), None) => {
                let hovered = view.cell_at(to - view.area.min).filter(|_| view.area.contains(to));
                view.reborrow().map_unchanged(|view| &mut view.hovered).set_if_neq(hovered);
            }
            (&Gesture::Move(to), Some(Drag::Pressed(from)))
                if from.distance(to) > CLICK_SLOP * view.point =>
            {
                view.pan(to - from);
                self.drag = Some((board, Drag::Panning));
            }
            (&Gesture::Move(to), Some(Drag::Panning)) => view.pan(to - self.at),
            (&Gesture::Move(to), Some(Drag::DraggingHandle)) => {
                let pixel = to - view.area.min;
                let is_entered = |&cell: &_| {
                    (view.position_at(pixel) - cell_position(cell)).abs().max_element()
                        < ENTER_RADIUS
                };
                return view.cell_at(pixel).filter(is_entered).map(BoardAction::Drag);
            }
            (Gesture::Up, Some(Drag::Pressed(_))) => {
                return view.cell_at(pixel).map(BoardAction::Click);
            }
            _ => {}
        }
        None
    }
}
