//! The list of the built-in lessons.

use bevy::prelude::KeyCode::{KeyB, KeyC, KeyN, KeyO, KeyR, PageDown};
use bevy::prelude::*;
use maze_escape::art::Picture;
use maze_escape::phrase;
use maze_escape::text::printable;

use crate::gui::base::Phase;
use crate::gui::input::{
    Action, ActionType, Actions, DIGITS, GeneralAction, Mode, ModeKind, asked,
};
use crate::gui::session::{
    BuiltInLessons, GoTo, Help, LastScene, MenuEntry, Screen, Teach, add_menu_entry, add_screen,
    back_button, buttons_help,
};
use crate::gui::ui::{Kit, Page, column, row, spacer};

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::LESSONS, mode, help);
    let entry = MenuEntry {
        screen: Screen::LESSONS,
        keys: &[KeyC, KeyB],
        picture: Picture::Ghost,
        name: "classroom",
        about: |_| phrase!("menu-about-classroom"),
        is_on_title: true,
    };
    add_menu_entry(app, entry);
    Screen::LESSONS.add_systems(
        app,
        Phase::Act,
        (start_lesson, resume.run_if(asked(ResumeLesson))),
    );
    Screen::LESSONS.add_systems(app, Phase::Describe, describe_page);
}

/// An index into the [`BuiltInLessons`].
#[derive(Debug, PartialEq)]
struct StartLesson(usize);

impl ActionType for StartLesson {}

/// Opens the [`LastScene`] again.
#[derive(Clone, Copy, Debug, PartialEq)]
struct ResumeLesson;

impl ActionType for ResumeLesson {}

fn mode(lessons: Res<BuiltInLessons>) -> Mode {
    Mode::new(ModeKind::Buttons)
        .keys(DIGITS.into_iter().zip((0..lessons.len()).map(StartLesson)))
        .key(PageDown, StartLesson(0))
        .key(KeyR, ResumeLesson)
        .keys([(KeyN, GoTo(Screen::NEW_MAZE)), (KeyO, GoTo(Screen::MY_LESSON))])
}

fn help() -> Help {
    Help { keys: buttons_help().keys, ..Help::about_classroom() }
}

fn start_lesson(actions: Res<Actions>, lessons: Res<BuiltInLessons>, mut commands: Commands) {
    for &StartLesson(index) in actions.of() {
        commands.trigger(Teach::Lesson(lessons[index].clone(), 0));
    }
}

fn resume(last: If<Res<LastScene>>, mut commands: Commands) {
    let LastScene(lesson, scene) = &**last;
    commands.trigger(Teach::Lesson(lesson.clone(), *scene));
}

fn describe_page(
    kit: Kit,
    (lessons, last): (Res<BuiltInLessons>, Option<Res<LastScene>>),
    mut page: ResMut<Page>,
) {
    let palette = kit.palette();
    let entry = |action: Action, title: String, aside| {
        let key = row(0.0, kit.key(action.clone())).width(26.0);
        let entry = row(10.0, [key, kit.strong(title, 18.0).flex(), kit.small(aside).no_wrap()]);
        entry.height(56.0).pad(14.0, 0.0).round(10.0).fill(palette.card).sends(action)
    };
    let built_in = lessons.iter().enumerate().map(|(index, lesson)| {
        let length = phrase!("lessons-scenes", scenes = lesson.scenes.len());
        entry(StartLesson(index).into(), lesson.title.get(kit.language()).into(), length)
    });
    let others = [
        (Screen::NEW_MAZE, phrase!("lessons-making"), phrase!("menu-about-design")),
        (Screen::MY_LESSON, phrase!("my-lesson"), phrase!("my-lesson-about")),
    ];
    let others =
        others.map(|(screen, title, aside)| entry(GoTo(screen).into(), kit.say(&title), aside));
    let entries: Vec<_> = built_in.chain(others).collect();
    let columns =
        entries.chunks(entries.len().div_ceil(2)).map(|half| column(8.0, half.to_vec()).flex());
    let resume = last.as_deref().map(|LastScene(lesson, scene)| {
        let title = printable(lesson.title.get(kit.language()), 36);
        kit.button(ResumeLesson, phrase!("lessons-resume", title = title, number = scene + 1))
    });
    let parts = [
        row(10.0, [kit.heading(phrase!("lessons-title"), 36.0).no_wrap(), spacer()]).append(resume),
        row(16.0, columns).stretched(),
        kit.small(phrase!("lessons-own")),
    ];
    let body = row(0.0, [column(12.0, parts).width(1200.0)]).centred().flex();
    let projector = kit.button(GeneralAction::Projector, phrase!("button-projector"));
    page.first = Some(StartLesson(0).into());
    page.screen = column(0.0, [kit.top_bar([back_button(&kit), spacer(), projector]), body]);
}
