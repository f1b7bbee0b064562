//! The explorer, who follows the run's moves, and the trail that is left behind.

use std::f32::consts::PI;

use bevy::prelude::*;
use maze_escape::game::Run;
use maze_escape::maze::{Direction, State, Tile};

use super::show::Show;
use super::{Game, Happened, Playing};
use crate::gui::art::Picture;
use crate::gui::board::{Figure, Held, Layer, LineStyle, RouteLine, View, heading, spot};
use crate::gui::pace::Pace;
use crate::gui::sound::Cue;

const STEP_SECONDS: f32 = 0.07;
const BUMP_SECONDS: f32 = 0.14;
const CHEER_SECONDS: f32 = 1.3;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, walk.in_set(Playing::Animate))
        .add_systems(Update, (pose_explorer, lay_trail).in_set(Playing::Describe));
}

/// The moves between `along` and the end of the run's walk are the sprite's queue.
#[derive(Component, Default)]
pub struct Explorer {
    /// Moves of the walk that the sprite has made; `None` until it is first placed.
    along: Option<f32>,
    /// Moves a second while a typed string plays out, which should be slow enough to follow.
    commanded_speed: Option<f32>,
    /// A wall that was walked into, and the seconds since.
    bump: Option<(Direction, f32)>,
    /// Seconds since the sprite reached the finish.
    cheering: f32,
}

#[derive(Component)]
struct Trail;

pub fn explorer() -> impl Bundle {
    (Explorer::default(), Figure::new(Picture::EXPLORER, Layer::Player, None))
}

pub fn trail() -> impl Bundle {
    (Trail, RouteLine::new(LineStyle::Trail, &[]))
}

impl Explorer {
    pub fn has_caught_up(&self, run: &Run) -> bool {
        self.along == Some(run.walk().len() as f32)
    }

    /// How far through the cheer at the finish it is, from 0 to 1, while that lasts.
    pub fn cheer(&self) -> Option<f32> {
        Some(self.cheering / CHEER_SECONDS).filter(|&share| share > 0.0 && share < 1.0)
    }

    /// How far along the walk to draw the sprite. A race replays it.
    pub fn shown(&self, run: &Run, show: &Show) -> f32 {
        show.race_progress().or(self.along).unwrap_or(0.0).min(run.walk().len() as f32)
    }
}

/// The spot `along` moves into `states`, eased within each move.
pub fn spot_along(states: &[State], along: f32) -> Vec2 {
    let at = |index: usize| spot(states[index.min(states.len() - 1)].cell());
    let share = along.fract();
    let eased = share.lerp(share * share * (3.0 - 2.0 * share), 0.6);
    at(along as usize).lerp(at(along as usize + 1), eased)
}

fn walk(
    mut happened: MessageReader<Happened>,
    mut explorer: Single<&mut Explorer>,
    mut view: Single<&mut View>,
    game: Res<Game>,
    mut pace: ResMut<Pace>,
    mut cues: MessageWriter<Cue>,
) {
    let run = game.run();
    let end = run.walk().len() as f32;
    let before = explorer.along;
    for &happened in happened.read() {
        match happened {
            Happened::Stepped => (explorer.bump, explorer.commanded_speed) = (None, None),
            Happened::Bumped(direction) => {
                explorer.bump = Some((direction, 0.0));
                cues.write(Cue::Bump);
            }
            Happened::Began { commanded: true } => {
                **explorer = Explorer {
                    along: Some(0.0),
                    commanded_speed: Some((end / 3.0).max(5.0)),
                    ..default()
                };
            }
            Happened::Jumped | Happened::Began { .. } => **explorer = Explorer::default(),
            Happened::WronglyClaimed => continue,
        }
        view.whole = false;
    }

    let from = explorer.along.unwrap_or(end).min(end);
    let hurrying = (end - from).max(1.0) / STEP_SECONDS;
    let along = (from + explorer.commanded_speed.unwrap_or(hurrying) * pace.seconds()).min(end);
    explorer.along = Some(along);
    let begun = run.states()[from.ceil() as usize..=along.ceil() as usize].windows(2);
    cues.write_batch(begun.map(|step| cue(run, step[0], step[1])).max());
    if before != explorer.along || game.is_changed() {
        let at = spot_along(run.states(), along);
        view.handle = Some(spot(run.state().cell()));
        view.follow(at);
        pace.stay_awake();
    }

    let bump = explorer
        .bump
        .map(|(direction, seconds)| (direction, (seconds + pace.flourish()).min(BUMP_SECONDS)));
    let has_won = along == end && run.is_won();
    let cheering =
        if has_won { (explorer.cheering + pace.flourish()).min(CHEER_SECONDS) } else { 0.0 };
    if explorer.cheering == 0.0 && cheering > 0.0 {
        cues.write(Cue::Finish);
    }
    if (explorer.bump, explorer.cheering) != (bump, cheering) {
        pace.stay_awake();
        // The comparison is marked all over the maze.
        view.whole |= cheering == CHEER_SECONDS;
    }
    (explorer.bump, explorer.cheering) = (bump, cheering);
}

fn cue(run: &Run, from: State, to: State) -> Cue {
    match (run.maze().tile(to.cell()), from.collected() != to.collected()) {
        (Tile::Lever(_), true) => Cue::Lever,
        (Tile::Key(_), true) => Cue::Key,
        (Tile::Door(_), _) => Cue::Door,
        _ => Cue::Step,
    }
}

fn pose_explorer(
    explorer: Single<(&Explorer, &mut Figure)>,
    mut held: Single<&mut Held>,
    game: Res<Game>,
    show: Res<Show>,
    pace: Res<Pace>,
) {
    let ((explorer, mut figure), run) = (explorer.into_inner(), game.run());
    let along = explorer.shown(run, &show);
    let along = if pace.is_calm() { along.ceil() } else { along };
    let mut at = spot_along(run.states(), along);
    let last_move = (along.ceil() as usize).checked_sub(1);
    let mut facing =
        last_move.and_then(|index| run.walk().get(index).copied()).unwrap_or(Direction::Down);

    if explorer.cheering > 0.0 && along == run.walk().len() as f32 {
        facing = Direction::Down;
        at.y -= 0.25 * (explorer.cheering / CHEER_SECONDS * 3.0 * PI).sin().abs();
    } else if let Some((direction, seconds)) = explorer.bump.filter(|_| explorer.has_caught_up(run))
    {
        facing = direction;
        at += heading(direction) * 0.16 * (seconds / BUMP_SECONDS * PI).sin();
    }
    let stride = if along.fract() == 0.0 { 0 } else { [1, -1][along as usize % 2] };
    figure.set_if_neq(Figure::new(Picture::Explorer { facing, stride }, Layer::Player, Some(at)));
    held.set_if_neq(Held(run.states()[(along as usize).min(run.walk().len())].collected()));
}

fn lay_trail(
    trail: Single<(Ref<Trail>, &mut RouteLine)>,
    explorer: Single<&Explorer>,
    game: Res<Game>,
    show: Res<Show>,
) {
    let (trail, mut line) = trail.into_inner();
    if game.is_changed() || trail.is_added() {
        *line = RouteLine::new(LineStyle::Trail, game.run().states());
    }
    line.map_unchanged(|line| &mut line.shown).set_if_neq(explorer.shown(game.run(), &show));
}
