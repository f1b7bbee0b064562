//! The galleries in view, with their levels, the path, the ladders and the explorer.

use bevy::prelude::*;
use maze_escape::art::Picture;
use maze_escape::game::{Chapter, Level, Origin};
use maze_escape::phrase;
use maze_escape::saved::Progress;

use super::cursor::{MapCursor, depth_of, place_of, runs_right};
use crate::gui::base::palette;
use crate::gui::session::PlayMaze;
use crate::gui::ui::{Kit, Widget, block, row};

/// Sizes in points. They match the galleries' art.
const GALLERY: Vec2 = Vec2::new(1280.0, 190.0);
/// The middle of a gallery's leftmost level.
const FIRST_LEVEL: Vec2 = Vec2::new(170.0, 120.0);
const LADDER_LEFT: f32 = 60.0;
const LADDER_SECTION: f32 = 48.0;
const MARKER: f32 = 56.0;
const EXPLORER: f32 = 64.0;

pub fn mine(kit: &Kit, progress: &Progress, cursor: &MapCursor) -> Widget {
    let is_in_view = |chapter: &&Chapter| {
        let below_top = depth_of(**chapter) as f32 - cursor.top;
        below_top > -1.0 && below_top < cursor.in_view as f32
    };
    let pixel = |place: Vec2| {
        let across = GALLERY.x - 2.0 * FIRST_LEVEL.x;
        FIRST_LEVEL + Vec2::new(place.x * across, (place.y - cursor.top) * GALLERY.y)
    };
    let top_of = |chapter: Chapter| (depth_of(chapter) as f32 - cursor.top) * GALLERY.y;
    let galleries = cursor
        .chapters
        .iter()
        .filter(is_in_view)
        .map(|&chapter| gallery(kit, progress, chapter, cursor.level).at(0.0, top_of(chapter)));
    let above_another =
        cursor.chapters.windows(2).filter(|pair| pair.iter().any(|it| is_in_view(&it)));
    let ladders = above_another.flat_map(|pair| ladder(pair[0], top_of(pair[0])));
    let head = pixel(cursor.explorer) - Vec2::new(EXPLORER / 2.0, EXPLORER + 0.38 * MARKER);
    let layers = [
        row(0.0, galleries).full(),
        row(0.0, ladders).at(0.0, 0.0),
        Widget::picture(Picture::EXPLORER, EXPLORER).at(head.x, head.y),
    ];
    row(0.0, layers).width(GALLERY.x).height(cursor.in_view as f32 * GALLERY.y).clipped()
}

fn gallery(kit: &Kit, progress: &Progress, chapter: Chapter, chosen: Level) -> Widget {
    let accent = palette::of(chapter.scenery().board().accent);
    let across = |level| FIRST_LEVEL.x + place_of(level).x * (GALLERY.x - 2.0 * FIRST_LEVEL.x);
    let dots = chapter.levels().zip(chapter.levels().skip(1)).flat_map(|(from, to)| {
        let colour = if progress.stars(from) > 0 { accent } else { kit.palette().dim };
        let (from, to) = (across(from), across(to));
        let count = ((to - from).abs() / 22.0).round();
        (2..count as u8 - 1).map(move |dot| {
            let left = from.lerp(to, f32::from(dot) / count) - 4.0;
            block(8.0, 8.0, colour).round(4.0).at(left, FIRST_LEVEL.y - 4.0)
        })
    });
    let markers = chapter.levels().flat_map(|level| {
        let (stars, left) = (progress.stars(level), across(level) - MARKER / 2.0);
        let (ink, fill) = if stars > 0 {
            (palette::INK, accent)
        } else {
            (kit.palette().text, kit.palette().button)
        };
        let marker = row(0.0, [kit.bold(level.number(), 24.0, ink).no_wrap()])
            .centred()
            .width(MARKER)
            .height(MARKER);
        let marker = marker
            .round(MARKER)
            .fill(fill)
            .sends(PlayMaze(Origin::Level(level)))
            .highlighted_if(level == chosen);
        let stars = (stars > 0)
            .then(|| kit.stars(stars, 20.0).at(left - 4.0, FIRST_LEVEL.y + MARKER / 2.0 + 6.0));
        [marker.at(left, FIRST_LEVEL.y - MARKER / 2.0)].into_iter().chain(stars)
    });
    let name = phrase!("map-world", number = chapter.number(), name = chapter.title());
    let name = row(0.0, [kit.strong(name, 17.0).no_wrap()])
        .pad(12.0, 2.0)
        .round(14.0)
        .fill(kit.palette().panel);
    let art = Widget::gallery(chapter.scenery()).full();
    row(0.0, [art, name.at(96.0, 3.0)])
        .append(dots)
        .append(markers)
        .width(GALLERY.x)
        .height(GALLERY.y)
}

/// The sections of the ladder that leads down from the end of `chapter`, whose gallery is at `top`.
fn ladder(chapter: Chapter, top: f32) -> impl Iterator<Item = Widget> {
    let middle = if runs_right(chapter) { GALLERY.x - LADDER_LEFT } else { LADDER_LEFT };
    (0_u8..5).map(move |section| {
        let top = top + 100.0 + f32::from(section) * LADDER_SECTION;
        Widget::picture(Picture::Ladder, LADDER_SECTION).at(middle - LADDER_SECTION / 2.0, top)
    })
}
