//! Moving along the timeline: by hand, or by playing at some speed.

use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::text::Phrase;

use super::{Class, Teaching};
use crate::gui::action::{Action, Seek};
use crate::gui::pace::Pace;

/// Steps a second. Past the last that is slower than it comes the whole run in a few seconds.
const SPEEDS: [usize; 11] = [1, 2, 4, 8, 15, 30, 100, 300, 1000, 10_000, 100_000];
const WHOLE_RUN_SECONDS: usize = 3;
/// About as long as a class will watch one search.
const PATIENCE_SECONDS: usize = 20;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (steer.in_set(Teaching::Act), play.in_set(Teaching::Animate)));
}

/// An index into [`SPEEDS`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Speed(usize);

impl Speed {
    pub fn suiting(steps: usize) -> Self {
        Self(SPEEDS.partition_point(|&speed| speed * PATIENCE_SECONDS < steps).max(1))
    }

    fn fastest(steps: usize) -> usize {
        SPEEDS.partition_point(|&speed| speed * WHOLE_RUN_SECONDS < steps)
    }

    /// Steps a second, or `None` at the top of the scale.
    fn fixed(self, steps: usize) -> Option<usize> {
        (self.0 == 0 || self.0 < Self::fastest(steps)).then(|| SPEEDS[self.0])
    }

    pub fn label(self, steps: usize) -> Phrase {
        self.fixed(steps).map_or(phrase!("speed-whole"), |steps| phrase!("speed", steps = steps))
    }
}

fn steer(mut actions: MessageReader<Action>, mut class: ResMut<Class>) {
    for &action in actions.read() {
        let fastest = Speed::fastest(class.steps());
        match action {
            Action::PlayOrPause => {
                class.is_playing = !class.is_playing;
                if class.position() == class.steps() {
                    class.seek(0);
                }
            }
            Action::Slower => class.speed = Speed(class.speed.0.min(fastest).saturating_sub(1)),
            Action::Faster => class.speed = Speed((class.speed.0 + 1).min(fastest)),
            Action::Seek(seek) => {
                let position = destination(&class, seek);
                class.is_playing = false;
                class.seek(position);
            }
            _ => {}
        }
    }
}

/// Waves are those of the first search that is still running; events are those of either.
fn destination(class: &Class, seek: Seek) -> usize {
    let (now, end) = (class.position(), class.steps());
    let running = |from: usize| class.traces().find(move |trace| trace.steps() > from);
    let events = class.milestones();
    let waves = class.making.iter().flat_map(|making| making.construction.waves());
    match seek {
        Seek::Start => 0,
        Seek::End => end,
        Seek::StepBack => now.saturating_sub(1),
        Seek::Step => now + 1,
        Seek::WaveBack if class.making.is_some() => {
            waves.filter(|&wave| wave < now).last().unwrap_or(0)
        }
        Seek::Wave if class.making.is_some() => {
            waves.filter(|&wave| wave > now).min().unwrap_or(end)
        }
        Seek::WaveBack => {
            running(now.saturating_sub(1)).map_or(0, |trace| trace.previous_wave(now))
        }
        Seek::Wave => running(now).map_or(end, |trace| trace.next_wave(now)),
        Seek::EventBack => events.filter(|&event| event < now).max().unwrap_or(0),
        Seek::Event => events.filter(|&event| event > now).min().unwrap_or(end),
        Seek::Difference => class.first_difference().unwrap_or(now),
        Seek::Share(share) => (f64::from(share) * end as f64).round() as usize,
    }
}

pub(super) fn play(mut class: ResMut<Class>, mut owed: Local<f32>, mut pace: ResMut<Pace>) {
    if !class.is_playing {
        return;
    }
    let steps = class.steps();
    let speed = class.speed.fixed(steps).unwrap_or(steps.div_ceil(WHOLE_RUN_SECONDS));
    *owed += speed as f32 * pace.seconds();
    if *owed >= 1.0 {
        let position = class.position() + *owed as usize;
        class.seek(position);
        class.is_playing = position < steps;
        *owed = owed.fract();
    }
    pace.stay_awake();
}
