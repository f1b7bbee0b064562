//! Slow work that the player waits for, such as making or solving a maze.
//!
//! Frames go on, but input stays in its queue, so each key still finds the game as the ones before
//! it left it. Once the wait is long enough to notice, a strip shows the progress and Esc ends it.

use bevy::prelude::*;
use maze_escape::phrase;

use super::Phase;
use super::action::{Action, Input, InputQueue};
use super::errands::describe_strip;
use super::gamepad::Button;
use super::pace::Pace;
use super::ui::{Kit, Page};
use super::work::Work;

/// In seconds. A strip that came sooner would only flicker.
const NOTICEABLE: f32 = 0.25;

pub fn plugin(app: &mut App) {
    // Before the states change, so that no key is answered by a screen that is being left.
    app.add_systems(PreUpdate, finish).add_systems(
        Update,
        (
            listen_for_cancel.after(Phase::Listen).before(Phase::Dispatch),
            describe_wait.after(describe_strip).in_set(Phase::Describe),
        ),
    );
}

type Sequel = Box<dyn FnOnce(&mut World) + Send>;

/// Removing it cancels the work, and leaves the game as it was.
#[derive(Resource)]
pub struct Waiting {
    work: Work<Sequel>,
    seconds: f32,
}

impl Waiting {
    /// Does `work` in the background, and `then` brings its result into the game.
    pub fn on<T: Send + 'static>(
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(T, &mut World) + Send + 'static,
    ) -> Self {
        let work = Work::begin(|| -> Sequel {
            let result = work();
            Box::new(|world| then(result, world))
        });
        Self { work, seconds: 0.0 }
    }
}

fn finish(world: &mut World) {
    let Some(waiting) = world.get_resource::<Waiting>() else { return };
    if let Some(sequel) = waiting.work.result() {
        world.remove_resource::<Waiting>();
        sequel(world);
        world.flush();
    }
    world.resource_mut::<Pace>().stay_awake();
}

fn listen_for_cancel(
    mut waiting: If<ResMut<Waiting>>,
    mut queue: ResMut<InputQueue>,
    pace: Res<Pace>,
    mut commands: Commands,
) {
    waiting.seconds += pace.seconds();
    let cancels = |input: &Input| match input {
        Input::Key(stroke) => stroke.key == KeyCode::Escape,
        Input::Pad(button) => *button == Button::East,
        Input::Action(action) => *action == Action::Cancel,
    };
    if waiting.seconds > NOTICEABLE && queue.iter().any(cancels) {
        queue.clear();
        commands.remove_resource::<Waiting>();
    }
}

fn describe_wait(kit: Kit, waiting: If<Res<Waiting>>, mut page: ResMut<Page>) {
    if waiting.seconds > NOTICEABLE {
        let parts = [
            kit.bold(waiting.work.progress(), 15.0, kit.palette().text).share(),
            kit.button(Action::Cancel, phrase!("button-cancel")),
        ];
        page.banner = Some(kit.strip(parts));
    }
}
