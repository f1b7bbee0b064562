//! The presenter's view, in projector mode: large boards and type, and controls that show only while
//! the pointer moves.

use bevy::prelude::*;
use bevy::window::WindowEvent;
use maze_escape::phrase;

use super::controls::{ClassroomAction, Seek};
use super::state::Classroom;
use super::{SCREEN, question};
use crate::gui::base::{FrameClock, Phase, Settings};
use crate::gui::input::{Action, GeneralAction, PadFocus};
use crate::gui::session::GoBack;
use crate::gui::ui::{Kit, Widget, row, spacer};

/// In points. It is just over 18 pixels on a projector of 1024x768.
pub const SMALLEST_TEXT: f32 = 24.0;
/// How long the controls stay after the pointer has moved, and how much of that they take to fade.
const SHOWN_SECONDS: f32 = 3.0;
const FADE_SECONDS: f32 = 0.5;

pub fn plugin(app: &mut App) {
    app.init_resource::<ControlsTimer>();
    SCREEN.add_systems(app, Phase::Animate, time_controls);
}

/// Seconds until the controls are gone.
#[derive(Resource, Default)]
pub struct ControlsTimer(f32);

/// A student's code needs small type, so it has only the usual view.
pub fn is_presenting(settings: &Settings, classroom: &Classroom) -> bool {
    settings.chosen.projector && classroom.watched.is_none()
}

fn time_controls(
    mut events: MessageReader<WindowEvent>,
    (settings, pad): (Res<Settings>, Res<PadFocus>),
    mut timer: ResMut<ControlsTimer>,
    mut clock: ResMut<FrameClock>,
) {
    let points = |event: &&WindowEvent| {
        matches!(
            event,
            WindowEvent::CursorMoved(_)
                | WindowEvent::MouseButtonInput(_)
                | WindowEvent::TouchInput(_)
        )
    };
    if (events.read().filter(points).count() > 0 || pad.is_on_buttons) && settings.chosen.projector
    {
        timer.0 = SHOWN_SECONDS;
    }
    if timer.0 > 0.0 {
        timer.0 -= clock.seconds();
        clock.request_redraw();
    }
}

/// `None` while they are hidden.
pub fn controls(kit: &Kit, classroom: &Classroom, timer: &ControlsTimer) -> Option<Widget> {
    if timer.0 <= 0.0 {
        return None;
    }
    let button = |action: Action, label| kit.option(action, label, false).height(40.0);
    let play = if classroom.is_playing { phrase!("button-pause") } else { phrase!("button-play") };
    let in_lesson = [
        (ClassroomAction::PreviousScene, phrase!("button-previous")),
        (ClassroomAction::Advance, phrase!("button-next")),
    ];
    let in_lesson = in_lesson.into_iter().filter(|_| classroom.open_lesson.is_some());
    // "Next" shows the answer, so that needs no button.
    let guesses =
        question::answers(classroom).into_iter().filter(|it| it.0 != ClassroomAction::ShowAnswer);
    let undo = (!classroom.earlier_mazes.is_empty())
        .then(|| (ClassroomAction::UndoMazeChange, phrase!("button-undo")));
    let left = [
        button(GoBack.into(), phrase!("button-back")),
        spacer(),
        kit.option(Seek::StepBack, "←", false).height(40.0),
        button(ClassroomAction::PlayOrPause.into(), play),
        kit.option(Seek::Step, "→", false).height(40.0),
    ];
    let (change, label) = match classroom.generation {
        Some(_) => (ClassroomAction::NextGenerator, phrase!("button-next-generator")),
        None => (ClassroomAction::Options, phrase!("button-options")),
    };
    let right = [
        spacer(),
        button(change.into(), label),
        button(GeneralAction::Projector.into(), phrase!("button-projector")),
    ];
    let middle =
        in_lesson.chain(guesses).chain(undo).map(|(action, label)| button(action.into(), label));
    Some(row(8.0, left).append(middle).append(right).faded((timer.0 / FADE_SECONDS).min(1.0)))
}
