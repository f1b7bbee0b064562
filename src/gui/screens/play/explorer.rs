//! The explorer, who follows the run's moves, and the trail that is left behind.

use std::f32::consts::PI;

use bevy::prelude::*;
use maze_escape::art::Picture;
use maze_escape::game::Run;
use maze_escape::maze::{Direction, State, Tile};

use super::best_route::RouteDisplay;
use crate::gui::base::{FrameClock, Phase, Sound, cell_position, heading, position_along};
use crate::gui::board::{CollectedItems, Figure, Layer, LineStyle, RouteLine, View};
use crate::gui::session::{Game, RunEvent, Screen};

const STEP_SECONDS: f32 = 0.07;
const BUMP_SECONDS: f32 = 0.14;
const CHEER_SECONDS: f32 = 1.3;

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::Animate, walk);
    Screen::PLAY.add_systems(app, Phase::Describe, (pose_explorer, lay_trail));
}

/// The player's sprite. A move counts at once, and the sprite follows along the walk at its own
/// speed.
#[derive(Component, Default)]
#[require(Figure::new(Picture::EXPLORER, Layer::Player, None))]
pub struct Explorer {
    /// Moves of the walk that the sprite has made; `None` until it is first placed.
    along: Option<f32>,
    /// Moves a second while a walk is replayed, which should be slow enough to follow.
    replay_speed: Option<f32>,
    /// A wall that was walked into, and the seconds since.
    bump: Option<(Direction, f32)>,
    /// Seconds since the sprite reached the finish.
    cheering: f32,
}

#[derive(Component)]
#[require(RouteLine::new(LineStyle::Trail, &[]))]
pub struct Trail;

impl Explorer {
    pub fn has_caught_up(&self, run: &Run) -> bool {
        self.along == Some(run.walk().len() as f32)
    }

    /// How far through the cheer at the finish it is, from 0 to 1, while that lasts.
    pub fn cheer(&self) -> Option<f32> {
        Some(self.cheering / CHEER_SECONDS).filter(|&share| share > 0.0 && share < 1.0)
    }

    /// How far along the walk to draw the sprite. A race replays it.
    pub fn shown(&self, run: &Run, display: &RouteDisplay) -> f32 {
        display.race_progress().or(self.along).unwrap_or(0.0).min(run.walk().len() as f32)
    }
}

fn walk(
    mut events: MessageReader<RunEvent>,
    mut explorer: Single<&mut Explorer>,
    mut view: Single<&mut View>,
    game: Res<Game>,
    mut clock: ResMut<FrameClock>,
    mut sounds: MessageWriter<Sound>,
) {
    let run = game.run();
    let end = run.walk().len() as f32;
    let before = explorer.along;
    for &event in events.read() {
        match event {
            RunEvent::Stepped => (explorer.bump, explorer.replay_speed) = (None, None),
            RunEvent::Bumped(direction) => {
                explorer.bump = Some((direction, 0.0));
                sounds.write(Sound::Bump);
            }
            RunEvent::Replayed => {
                let replay_speed = Some((end / 3.0).max(5.0));
                **explorer = Explorer { along: Some(0.0), replay_speed, ..default() };
            }
            RunEvent::Jumped | RunEvent::Began => **explorer = Explorer::default(),
            RunEvent::WronglyClaimed => continue,
        }
        view.whole = false;
    }

    let from = explorer.along.unwrap_or(end).min(end);
    let catch_up_speed = (end - from).max(1.0) / STEP_SECONDS;
    let along = (from + explorer.replay_speed.unwrap_or(catch_up_speed) * clock.seconds()).min(end);
    explorer.along = Some(along);
    let begun = run.states()[from.ceil() as usize..=along.ceil() as usize].windows(2);
    sounds.write_batch(begun.map(|step| sound_of(run, step[0], step[1])).max());
    if before != explorer.along || game.is_changed() {
        let at = position_along(run.states(), along);
        view.explorer = Some(cell_position(run.state().cell()));
        view.follow(at);
        clock.request_redraw();
    }

    let bump = explorer.bump.map(|(direction, seconds)| {
        (direction, (seconds + clock.effect_seconds()).min(BUMP_SECONDS))
    });
    let has_won = along == end && run.is_won();
    let cheering =
        if has_won { (explorer.cheering + clock.effect_seconds()).min(CHEER_SECONDS) } else { 0.0 };
    if explorer.cheering == 0.0 && cheering > 0.0 {
        sounds.write(Sound::Finish);
    }
    if (explorer.bump, explorer.cheering) != (bump, cheering) {
        clock.request_redraw();
        // After the cheer, show the whole maze, since detours may be marked anywhere in it.
        view.whole |= cheering == CHEER_SECONDS;
    }
    (explorer.bump, explorer.cheering) = (bump, cheering);
}

fn sound_of(run: &Run, from: State, to: State) -> Sound {
    match (run.maze().tile(to.cell()), from.collected() != to.collected()) {
        (Tile::Lever(_), true) => Sound::Lever,
        (Tile::Key(_), true) => Sound::Key,
        (Tile::Door(_), _) => Sound::Door,
        _ => Sound::Step,
    }
}

fn pose_explorer(
    explorer: Single<(&Explorer, &mut Figure)>,
    mut held: Single<&mut CollectedItems>,
    game: Res<Game>,
    display: Res<RouteDisplay>,
    clock: Res<FrameClock>,
) {
    let ((explorer, mut figure), run) = (explorer.into_inner(), game.run());
    let along = explorer.shown(run, &display);
    let along = if clock.reduces_motion() { along.ceil() } else { along };
    let mut at = position_along(run.states(), along);
    let moves_begun = &run.walk()[..along.ceil() as usize];
    let mut facing = moves_begun.last().copied().unwrap_or(Direction::Down);

    if explorer.cheering > 0.0 && along == run.walk().len() as f32 {
        facing = Direction::Down;
        at.y -= 0.25 * (explorer.cheering / CHEER_SECONDS * 3.0 * PI).sin().abs();
    } else if let Some((direction, seconds)) = explorer.bump
        && explorer.has_caught_up(run)
    {
        facing = direction;
        at += heading(direction) * 0.16 * (seconds / BUMP_SECONDS * PI).sin();
    }
    let stride = if along.fract() == 0.0 { 0 } else { [1, -1][along as usize % 2] };
    figure.set_if_neq(Figure::new(Picture::Explorer { facing, stride }, Layer::Player, Some(at)));
    let state = run.states()[(along as usize).min(run.walk().len())];
    held.set_if_neq(CollectedItems(state.collected()));
}

fn lay_trail(
    trail: Single<(Ref<Trail>, &mut RouteLine)>,
    explorer: Single<&Explorer>,
    game: Res<Game>,
    display: Res<RouteDisplay>,
) {
    let (trail, mut line) = trail.into_inner();
    if game.is_changed() || trail.is_added() {
        *line = RouteLine::new(LineStyle::Trail, game.run().states());
    }
    line.map_unchanged(|line| &mut line.shown).set_if_neq(explorer.shown(game.run(), &display));
}
