//! Moving along the timeline: by hand, or by playing at some speed.

use bevy::prelude::*;

use super::SCREEN;
use super::controls::{ClassroomAction, Seek};
use super::state::Classroom;
use crate::gui::base::{FrameClock, Phase};
use crate::gui::input::Actions;
use crate::gui::ui::Scrub;

/// The number of its scrub bar.
pub const TIMELINE: usize = 0;

pub fn plugin(app: &mut App) {
    SCREEN.add_systems(app, Phase::Act, control_playback);
    SCREEN.add_systems(app, Phase::Animate, play);
}

fn control_playback(actions: Res<Actions>, mut classroom: ResMut<Classroom>) {
    let steps = classroom.steps();
    for action in actions.of::<ClassroomAction>() {
        match action {
            ClassroomAction::PlayOrPause => {
                classroom.is_playing = !classroom.is_playing;
                if classroom.position() == steps {
                    classroom.seek(0);
                }
            }
            ClassroomAction::Slower => classroom.speed = classroom.speed.slower(steps),
            ClassroomAction::Faster => classroom.speed = classroom.speed.faster(steps),
            _ => {}
        }
    }
    for action in actions.iter() {
        let position = match (action.get::<Seek>(), action.get::<Scrub>()) {
            (Some(&seek), _) => destination(&classroom, seek),
            (_, Some(&Scrub { track: TIMELINE, share })) => {
                (f64::from(share) * steps as f64).round() as usize
            }
            _ => continue,
        };
        classroom.is_playing = false;
        classroom.seek(position);
    }
}

/// Waves are those of the first search that is still running; events are those of either.
fn destination(classroom: &Classroom, seek: Seek) -> usize {
    let (now, end) = (classroom.position(), classroom.steps());
    let running = |from: usize| classroom.traces().find(move |trace| trace.steps() > from);
    let events = classroom.milestones();
    let carved = classroom.generation.iter().flat_map(|it| it.construction.waves());
    let waves = carved.chain(classroom.watched.iter().flat_map(|it| it.replay.events()).copied());
    let has_own_waves = classroom.generation.is_some() || classroom.watched.is_some();
    let before = now.saturating_sub(1);
    match seek {
        Seek::Start => 0,
        Seek::End => end,
        Seek::StepBack => before,
        Seek::Step => now + 1,
        Seek::WaveBack if has_own_waves => waves.filter(|&wave| wave < now).last().unwrap_or(0),
        Seek::Wave if has_own_waves => waves.filter(|&wave| wave > now).min().unwrap_or(end),
        Seek::WaveBack => {
            // Past every search's last step is the walk back, which counts as one wave.
            let last_step =
                classroom.traces().map(|trace| trace.steps().saturating_sub(1)).max().unwrap_or(0);
            running(before).map_or(last_step, |trace| trace.previous_wave(now))
        }
        Seek::Wave => running(now).map_or(end, |trace| trace.next_wave(now)),
        Seek::EventBack => events.filter(|&event| event < now).max().unwrap_or(0),
        Seek::Event => events.filter(|&event| event > now).min().unwrap_or(end),
        Seek::Difference => classroom.fault_step().or(classroom.first_difference()).unwrap_or(now),
    }
}

pub fn play(
    mut classroom: ResMut<Classroom>,
    mut steps_due: Local<f32>,
    mut clock: ResMut<FrameClock>,
) {
    if !classroom.is_playing {
        return;
    }
    let steps = classroom.steps();
    let speed = classroom.speed.steps_a_second(steps);
    *steps_due += speed as f32 * clock.seconds();
    if *steps_due >= 1.0 {
        // It pauses on a solution's first wrong cell.
        let stop = classroom.fault_step().filter(|&it| it > classroom.position()).unwrap_or(steps);
        let position = stop.min(classroom.position() + *steps_due as usize);
        classroom.seek(position);
        classroom.is_playing = position < stop;
        *steps_due = steps_due.fract();
    }
    clock.request_redraw();
}
