//! A mouse, a pen or a finger on the board: click, drag, pan and zoom.

use bevy::input::mouse::MouseButton::{Left, Middle, Right};
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::BoardAction::{Click, EraserDown, PenDown};
use super::view::ZOOM_STEP;
use super::{BoardAction, View};
use crate::gui::base::{Phase, cell_position};
use crate::gui::input::{InputQueue, ModeStack};

/// A press that moves less than this many points is a click.
const CLICK_SLOP: f32 = 8.0;
/// A press within this many points of the explorer grabs it.
const GRAB_RADIUS: f32 = 24.0;
/// A drag enters a cell only within this many cells of its middle, so that a shaky hand costs no moves.
const ENTER_RADIUS: f32 = 0.42;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, listen.in_set(Phase::Listen));
}

#[derive(Default)]
struct PointerState {
    /// In physical pixels of the window.
    at: Vec2,
    /// The first finger that touched. Others, such as a palm on a whiteboard, are ignored.
    finger: Option<u64>,
    drag: Option<(Entity, Drag)>,
}

#[derive(Clone, Copy)]
enum Drag {
    /// It went down here, and may yet be a click. If it moves, it pans or `grabs` the explorer.
    Pressed {
        at: Vec2,
        grabs: bool,
    },
    Panning,
    MovingExplorer,
    Drawing,
}

#[derive(Clone, Copy)]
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
            for (board, mut view) in views.iter_mut().filter(|(_, view)| view.is_laid_out()) {
                if !modes.has_sub_mode()
                    && let Some(action) = pointer.apply(gesture, board, &mut view)
                {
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
                    TouchPhase::Started => vec![moved, Gesture::Down(Left)],
                    TouchPhase::Moved => vec![moved],
                    TouchPhase::Ended | TouchPhase::Canceled => vec![Gesture::Up],
                }
            }
            _ => Vec::new(),
        }
    }

    fn apply(
        &mut self,
        input: Gesture,
        board: Entity,
        view: &mut Mut<View>,
    ) -> Option<BoardAction> {
        let (pixel, is_over) = (self.at - view.area.min, view.area.contains(self.at));
        let slop = CLICK_SLOP * view.point;
        let drag = self.drag.filter(|&(dragged, _)| dragged == board).map(|(_, drag)| drag);
        match (input, drag) {
            (Gesture::Wheel(turns), _) if is_over => view.zoom_at(pixel, ZOOM_STEP.powf(turns)),
            (Gesture::Down(_), _) if is_over && view.look_at_minimap(pixel) => {}
            (Gesture::Down(button), _) if is_over && view.is_canvas && button != Middle => {
                let cell = view.cell_at(pixel)?;
                self.drag = Some((board, Drag::Drawing));
                return Some(if button == Right { EraserDown(cell) } else { PenDown(cell) });
            }
            (Gesture::Move(to), Some(Drag::Drawing)) => {
                let cell = view.nearest_cell(to - view.area.min);
                if view.hovered != Some(cell) {
                    view.hovered = Some(cell);
                    return Some(BoardAction::Drag(cell));
                }
            }
            (Gesture::Up, Some(Drag::Drawing | Drag::MovingExplorer)) => {
                return Some(BoardAction::PenUp);
            }
            (Gesture::Down(button), _) if is_over => {
                let reach = (0.6 * view.cell()).max(GRAB_RADIUS * view.point);
                let is_near = |explorer| view.pixel(explorer).distance(pixel) < reach;
                let grabs = view.explorer.is_some_and(is_near);
                let drag = if button == Left {
                    Drag::Pressed { at: self.at, grabs }
                } else {
                    Drag::Panning
                };
                self.drag = Some((board, drag));
            }
            (Gesture::Move(to), None) => {
                let hovered = view.cell_at(to - view.area.min).filter(|_| view.area.contains(to));
                view.reborrow().map_unchanged(|view| &mut view.hovered).set_if_neq(hovered);
            }
            (Gesture::Move(to), Some(Drag::Pressed { at, grabs: true }))
                if at.distance(to) > slop =>
            {
                self.drag = Some((board, Drag::MovingExplorer));
                return self.apply(input, board, view);
            }
            (Gesture::Move(to), Some(Drag::Pressed { at, grabs: false }))
                if at.distance(to) > slop =>
            {
                view.pan(to - at);
                self.drag = Some((board, Drag::Panning));
            }
            (Gesture::Move(to), Some(Drag::Panning)) => view.pan(to - self.at),
            (Gesture::Move(to), Some(Drag::MovingExplorer)) => {
                let pixel = to - view.area.min;
                let cell = view.cell_at(pixel)?;
                let from_middle = (view.position_at(pixel) - cell_position(cell)).abs();
                return (from_middle.max_element() < ENTER_RADIUS)
                    .then_some(BoardAction::Drag(cell));
            }
            (Gesture::Up, Some(Drag::Pressed { .. })) => return view.cell_at(pixel).map(Click),
            _ => {}
        }
        None
    }
}
