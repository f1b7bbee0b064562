//! The map's layout: the worlds along the top, the mine, and the chosen level below.

use bevy::prelude::*;
use maze_escape::game::{Chapter, Level};
use maze_escape::phrase;
use maze_escape::saved::Progress;

use super::controls::MapAction;
use super::cursor::MapCursor;
use super::mine::mine;
use crate::gui::base::palette;
use crate::gui::session::{PlayerProgress, level_idea, level_title, star_count, title_button};
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};

pub fn describe_page(
    kit: Kit,
    (progress, cursor): (Res<PlayerProgress>, Res<MapCursor>),
    mut page: ResMut<Page>,
) {
    let worlds =
        cursor.chapters.iter().map(|&chapter| world_button(&kit, &progress, chapter, cursor.level));
    let total = kit.heading(star_count(&progress), 19.0).no_wrap();
    let top = [
        row(0.0, [title_button(&kit)]).flex(),
        row(8.0, worlds),
        row(0.0, [spacer(), total]).flex(),
    ];
    let parts = [
        row(0.0, top).height(54.0).pad(20.0, 0.0),
        mine(&kit, &progress, &cursor),
        about_level(&kit, &progress, cursor.level),
    ];
    page.screen = column(0.0, [column(0.0, parts).width(1280.0)]).centred();
    page.first = Some(MapAction::Play.into());
}

/// It has its world's colour once every level there is won.
fn world_button(kit: &Kit, progress: &Progress, chapter: Chapter, chosen: Level) -> Widget {
    let (ink, fill) = if chapter.levels().all(|level| progress.stars(level) > 0) {
        (palette::INK, palette::of(chapter.scenery().board().accent))
    } else {
        (kit.palette().text, kit.palette().button)
    };
    let number = kit.bold(chapter.number(), 16.0, ink).no_wrap();
    let button =
        kit.pressable(MapAction::Visit(chapter), [number]).centred().width(36.0).fill(fill);
    button.highlighted_if(chapter == chosen.chapter())
}

fn about_level(kit: &Kit, progress: &Progress, level: Level) -> Widget {
    let words =
        column(2.0, [kit.strong(level_title(level), 26.0), kit.body(level_idea(kit, level))]);
    let parts = [
        words.flex(),
        kit.stars(progress.stars(level), 40.0),
        kit.main_button(MapAction::Play, phrase!("button-play-game")).width(200.0),
    ];
    row(24.0, parts).height(96.0).pad(40.0, 0.0)
}
