//! The list of lessons, opening one from a file, and going from scene to scene.

use bevy::prelude::*;
use maze_escape::lesson::{BUILT_IN, Lesson};
use maze_escape::phrase;

use super::{Class, Teaching};
use crate::gui::action::Action;
use crate::gui::art::Face;
use crate::gui::ui::{Kit, Page, column, row, spacer};
use crate::gui::{Phase, Screen};

pub fn plugin(app: &mut App) {
    let lessons = BUILT_IN.iter().filter_map(|(_, text)| Lesson::read(text.as_bytes()).ok());
    app.insert_resource(Shelf { lessons: lessons.collect() })
        .add_systems(Update, open_lesson.in_set(Phase::Act))
        .add_systems(Update, change_scene.in_set(Teaching::Act))
        .add_systems(
            Update,
            describe_shelf.run_if(in_state(Screen::Lessons)).in_set(Phase::Describe),
        );
}

#[derive(Resource)]
struct Shelf {
    lessons: Vec<Lesson>,
}

fn open_lesson(mut actions: MessageReader<Action>, shelf: Res<Shelf>, mut commands: Commands) {
    for &action in actions.read() {
        if let Action::Lesson(index) = action
            && let Some(lesson) = shelf.lessons.get(index).cloned()
        {
            commands.insert_resource(Class::entering(|| Some(Class::teaching(lesson, 0))));
        }
    }
}

/// Past either end of a built-in lesson comes its neighbour, so that a remote is all it takes.
fn change_scene(
    mut actions: MessageReader<Action>,
    class: Res<Class>,
    shelf: Res<Shelf>,
    mut commands: Commands,
) {
    for action in actions.read() {
        let (by, entering_at) = match action {
            Action::NextScene => (1, 0),
            Action::PreviousScene => (-1, usize::MAX),
            _ => continue,
        };
        let Some(course) = &class.course else { continue };
        let within =
            course.scene.checked_add_signed(by).filter(|&scene| scene < course.lesson.scenes.len());
        let neighbour = || {
            let place = shelf.lessons.iter().position(|lesson| *lesson == course.lesson)?;
            Some((shelf.lessons.get(place.checked_add_signed(by)?)?, entering_at))
        };
        if let Some((lesson, scene)) =
            within.map(|scene| (&course.lesson, scene)).or_else(neighbour)
        {
            let lesson = lesson.clone();
            commands.insert_resource(Class::entering(move || Some(Class::teaching(lesson, scene))));
        }
    }
}

fn describe_shelf(kit: Kit, shelf: Res<Shelf>, mut page: ResMut<Page>) {
    let palette = kit.palette();
    let entry = |action, title: String, aside| {
        let title = kit.literal(title, Face::Bold, 21.0, palette.text);
        let entry =
            row(14.0, kit.key(action).into_iter().chain([title, spacer(), kit.small(aside)]));
        entry.height(48.0).pad(16.0, 0.0).round(10.0).fill(palette.card).sends(action)
    };
    let lessons = shelf.lessons.iter().enumerate().map(|(index, lesson)| {
        let length = phrase!("lessons-scenes", scenes = lesson.scenes.len());
        entry(Action::Lesson(index), lesson.title.get(kit.language()).into(), length)
    });
    let making = entry(
        Action::Open(Screen::Designer),
        kit.say(&phrase!("lessons-making")),
        phrase!("menu-about-design"),
    );
    let foot = [
        kit.small(phrase!("lessons-own")),
        kit.code("maze-escape classroom --copy-lessons FOLDER", 16.0, palette.text),
    ];
    let heading = kit.bold(phrase!("lessons-title"), 36.0, palette.accent);
    let list = column(
        8.0,
        [heading].into_iter().chain(lessons).chain([making, spacer().height(6.0)]).chain(foot),
    )
    .width(760.0);
    let top = [
        kit.button(Action::Open(Screen::Menu), phrase!("button-menu")),
        spacer(),
        kit.button(Action::Projector, phrase!("button-projector")),
    ];
    page.first = Some(Action::Lesson(0));
    page.screen = column(
        0.0,
        [kit.bar(top.into_iter().chain(kit.common_buttons())), row(0.0, [list]).centred().share()],
    );
}
