//! The layout of the teacher's lesson: the list of scenes, and the chosen one's maze.

use bevy::prelude::*;
use maze_escape::art::Picture;
use maze_escape::lesson::Scene;
use maze_escape::phrase;
use maze_escape::text::printable;
use unicode_width::UnicodeWidthStr;

use super::controls::{ChosenScene, SceneAction};
use crate::gui::session::{GoTo, LessonChange, MyLesson, Preview, Screen, back_button};
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};

/// How many scenes the list shows at once.
const ROWS: usize = 7;

pub fn choose_preview(mine: Res<MyLesson>, chosen: Res<ChosenScene>, mut preview: ResMut<Preview>) {
    let maze = mine.lesson.scenes.get(chosen.index(&mine)).map(|scene| scene.maze.clone());
    *preview = Preview { maze, has_fog: false };
}

pub fn describe_page(
    kit: Kit,
    mine: Res<MyLesson>,
    chosen: Res<ChosenScene>,
    mut page: ResMut<Page>,
) {
    let (scenes, at) = (&mine.lesson.scenes, chosen.index(&mine));
    let name = match mine.lesson.title.get(kit.language()) {
        "" => kit.say(&phrase!("my-lesson")),
        title => printable(title, 24),
    };
    let has_scenes = !scenes.is_empty();
    let top = kit.bar([
        back_button(&kit),
        row(0.0, [kit.strong(name, 21.0).no_wrap()]).pad(8.0, 0.0).flex().clipped(),
        kit.button_if(mine.can_undo(), LessonChange::Undo, phrase!("button-undo")),
        kit.button_if(has_scenes, SceneAction::Rename, phrase!("my-lesson-rename")),
        kit.button_if(has_scenes, SceneAction::SaveCopy, phrase!("my-lesson-save")),
        kit.button(LessonChange::StartAnew, phrase!("my-lesson-new")),
    ]);
    if !has_scenes || mine.read_error.is_some() {
        let text = |words, colour| kit.regular(words, 20.0, colour).width(640.0);
        let words = match mine.read_error.clone() {
            Some(cause) => vec![
                text(phrase!("my-lesson-unreadable"), kit.palette().text),
                text(cause, kit.palette().dim),
            ],
            None => vec![text(phrase!("my-lesson-empty"), kit.palette().text)],
        };
        let reread = (mine.read_error.is_some())
            .then(|| kit.large_button(LessonChange::Reload, phrase!("my-lesson-reread")));
        let lessons = kit.large_button(GoTo(Screen::LESSONS), phrase!("button-lessons"));
        let parts = [
            kit.tile(Picture::Ghost, 80.0),
            column(12.0, words),
            row(12.0, reread).append([lessons]),
        ];
        return page.screen = column(0.0, [top, column(20.0, parts).centred().flex()]);
    }

    let first = at.saturating_sub(ROWS / 2).min(scenes.len().saturating_sub(ROWS));
    let rows = scenes.iter().enumerate().skip(first).take(ROWS);
    let list = column(
        8.0,
        rows.map(|(index, scene)| line(&kit, index, scene).highlighted_if(index == at)),
    );
    let count = kit.small(phrase!("lessons-scenes", scenes = scenes.len()));
    let list = list.append([spacer(), count]).width(700.0).pad(20.0, 14.0);
    let buttons = [
        kit.button(SceneAction::Move(-1), phrase!("my-lesson-earlier")),
        kit.button(SceneAction::Move(1), phrase!("my-lesson-later")),
        kit.button(SceneAction::Caption, phrase!("my-lesson-caption")),
        kit.button(SceneAction::Question, phrase!("my-lesson-question")),
        kit.button(SceneAction::Remove, phrase!("my-lesson-remove")),
        spacer(),
        kit.main_button(SceneAction::Give, phrase!("my-lesson-give")).height(42.0),
    ];
    let preview = column(
        0.0,
        [
            Widget::board(0),
            row(0.0, [kit.small(phrase!("my-lesson-replace")).flex()]).pad(20.0, 14.0),
        ],
    );
    page.screen =
        column(0.0, [top, row(0.0, [list, preview.flex()]).stretched().flex(), kit.bar(buttons)]);
    page.first = Some(SceneAction::Give.into());
}

fn line(kit: &Kit, index: usize, scene: &Scene) -> Widget {
    let language = kit.language();
    let searches: Vec<_> = scene.searches.iter().map(|plan| plan.name(language)).collect();
    let caption = scene.caption.get(language).replace('\n', " ");
    // A Korean syllable is twice as wide as a Latin letter.
    let caption =
        printable(&caption, if caption.width() > caption.chars().count() { 28 } else { 56 });
    let words = [
        kit.strong(caption, 17.0).no_wrap(),
        kit.regular(printable(&searches.join(" | "), 64), 14.0, kit.palette().dim).no_wrap(),
    ];
    let asks = scene.question.is_some().then(|| kit.heading("?", 22.0));
    let parts = [kit.heading(index + 1, 22.0).width(36.0), column(0.0, words).flex().clipped()];
    row(8.0, parts)
        .append(asks)
        .height(64.0)
        .pad(14.0, 0.0)
        .round(10.0)
        .fill(kit.palette().card)
        .sends(SceneAction::Choose(index))
}
