//! Where each level is in the mine, which one is chosen, and which galleries are in view.

use bevy::prelude::*;
use maze_escape::game::{Chapter, Level};
use maze_escape::maze::Direction;

use crate::gui::base::FrameClock;
use crate::gui::session::{Game, OtherGames, PlayerProgress, latest_run, level_to_play};

/// A window at least this high for its width has room for a fourth gallery.
const TALL_WINDOW: f32 = 0.715;

/// It outlives the screen, so that the map opens where it was left.
#[derive(Resource)]
pub struct MapCursor {
    pub level: Level,
    /// From the top of the mine down.
    pub chapters: Vec<Chapter>,
    /// The gallery at the top of the view, and where the explorer is. They glide after the cursor.
    pub top: f32,
    pub explorer: Vec2,
    /// How many galleries are in view.
    pub in_view: usize,
    /// The gallery to keep in the middle of the view.
    middle: usize,
    /// The level that was up next at the last visit. The cursor goes to it again only if it changes.
    up_next: Option<Level>,
}

/// How far across its gallery a level is, from 0 to 1, and how many galleries down. The path turns
/// back at each ladder.
pub fn place_of(level: Level) -> Vec2 {
    let (chapter, along) = (level.chapter(), level.number() - 1);
    let share = along as f32 / (chapter.levels().count().max(2) - 1) as f32;
    Vec2::new(if runs_right(chapter) { share } else { 1.0 - share }, depth_of(chapter) as f32)
}

pub fn runs_right(chapter: Chapter) -> bool {
    depth_of(chapter).is_multiple_of(2)
}

pub fn depth_of(chapter: Chapter) -> usize {
    chapter.number() - 1
}

impl MapCursor {
    /// Moves along the path, which goes on by its ladders, or straight up or down.
    pub fn step(&mut self, direction: Direction) {
        let (here, chapter) = (self.level, self.level.chapter());
        let next = match direction {
            Direction::Left | Direction::Right => {
                let path: Vec<_> = self.chapters.iter().flat_map(|it| it.levels()).collect();
                let is_onward = (direction == Direction::Right) == runs_right(chapter);
                let mut steps = path
                    .windows(2)
                    .map(|it| if is_onward { (it[0], it[1]) } else { (it[1], it[0]) });
                steps.find(|&(from, _)| from == here).map(|(_, to)| to)
            }
            Direction::Up | Direction::Down => {
                let depth = depth_of(chapter).checked_add_signed(direction.offset().0 as isize);
                let away = |level: &Level| (place_of(*level).x - place_of(here).x).abs();
                let levels = depth.and_then(|depth| self.chapters.get(depth)).map(|it| it.levels());
                levels.and_then(|levels| levels.min_by(|a, b| away(a).total_cmp(&away(b))))
            }
        };
        self.go_to(next.unwrap_or(here));
    }

    /// Chooses `level`, and brings its gallery to the middle of the view.
    pub fn go_to(&mut self, level: Level) {
        self.level = level;
        self.middle = depth_of(level.chapter());
    }

    fn wanted_top(&self) -> f32 {
        self.middle.saturating_sub(1).min(self.chapters.len() - self.in_view) as f32
    }
}

fn galleries_in(windows: &Query<&Window>) -> usize {
    3 + usize::from(windows.iter().any(|it| it.height() >= TALL_WINDOW * it.width()))
}

pub fn place_cursor(
    old: Option<Res<MapCursor>>,
    windows: Query<&Window>,
    (game, others, progress): (Option<Res<Game>>, Res<OtherGames>, Res<PlayerProgress>),
    mut commands: Commands,
) {
    let up_next = level_to_play(latest_run(game.as_deref(), &others), &progress);
    let kept = old.filter(|old| old.up_next == up_next).map(|old| old.level);
    let Some(level) = kept.or(up_next).or(Level::all().next()) else { return };
    // Only a player of an earlier version has anything in the retired levels.
    let knows_retired = Chapter::RETIRED.levels().any(|it| it == level || progress.stars(it) > 0);
    let chapters = Chapter::all().chain(knows_retired.then_some(Chapter::RETIRED)).collect();
    let mut cursor = MapCursor {
        level,
        chapters,
        top: 0.0,
        explorer: place_of(level),
        in_view: galleries_in(&windows),
        middle: 0,
        up_next,
    };
    cursor.go_to(level);
    cursor.top = cursor.wanted_top();
    commands.insert_resource(cursor);
}

pub fn glide(
    mut cursor: ResMut<MapCursor>,
    windows: Query<&Window>,
    mut clock: ResMut<FrameClock>,
) {
    cursor.in_view = galleries_in(&windows);
    let now = cursor.explorer.extend(cursor.top);
    let goal = place_of(cursor.level).extend(cursor.wanted_top());
    if now != goal {
        let next = now.lerp(goal, 1.0 - (-14.0 * clock.effect_seconds()).exp());
        let next = if next.distance(goal) < 0.004 { goal } else { next };
        (cursor.explorer, cursor.top) = (next.truncate(), next.z);
        clock.request_redraw();
    }
}
