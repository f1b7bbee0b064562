//! The explorer, who follows the run's moves, and the trail that is left behind.

use std::f32::consts::PI;

use bevy::prelude::*;
use maze_escape::art::Picture;
use maze_escape::game::Run;
use maze_escape::maze::{Cell, Direction, Tile};

use super::best_route::RouteDisplay;
use super::move_effects::{self, STEP_SECONDS};
use super::review::ReviewSheet;
use crate::gui::base::{FrameClock, Phase, Sound, cell_position, heading, position_along};
use crate::gui::board::{CollectedItems, Figure, GatesSwapped, Layer, LineStyle, RouteLine, View};
use crate::gui::session::{Game, RunEvent, Screen};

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

    /// How far through the cheer at the finish it is: 0 before that, and 1 after.
    pub fn share_of_cheer(&self) -> f32 {
        self.cheering / CHEER_SECONDS
    }

    /// How far along the walk to draw the sprite. A race replays it.
    pub fn shown(&self, run: &Run, display: &RouteDisplay) -> f32 {
        display.race_progress().or(self.along).unwrap_or(0.0).min(run.walk().len() as f32)
    }
}

pub fn walk(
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

    let (along, sound) = explorer.advance(run, clock.seconds());
    sounds.write_batch(sound);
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

impl Explorer {
    /// Moves the sprite on for `seconds`, and returns how far along the walk it is and what is heard.
    /// The further behind it is, the faster it goes.
    fn advance(&mut self, run: &Run, seconds: f32) -> (f32, Option<Sound>) {
        let (maze, states, end) = (run.maze(), run.states(), run.walk().len() as f32);
        let from = self.along.unwrap_or(end).min(end);
        let slowness = match states.get(from as usize..from as usize + 2) {
            Some(&[here, next]) => move_effects::seconds(maze, here, next) / STEP_SECONDS,
            _ => 1.0,
        };
        let speed = match self.replay_speed {
            Some(speed) => speed / slowness.sqrt(),
            None => (end - from).max(1.0) / (STEP_SECONDS * slowness),
        };
        let along = (from + speed * seconds).min(end);
        self.along = Some(along);

        let begun = states[from.ceil() as usize..=along.ceil() as usize].windows(2);
        let ended = states[from as usize..=along as usize].windows(2);
        let first_sounds = begun.map(|it| move_effects::first_sound(maze, it[0], it[1]));
        let last_sounds = ended.filter_map(|it| move_effects::last_sound(maze, it[0], it[1]));
        if from < end && along == end && maze.tile(run.state().cell()) == Tile::Ice {
            self.bump = run.walk().last().map(|&direction| (direction, 0.0));
        }
        (along, first_sounds.chain(last_sounds).max())
    }
}

fn pose_explorer(
    explorer: Single<(&Explorer, &mut Figure)>,
    board: Single<(&mut CollectedItems, &mut GatesSwapped)>,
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
    let is_sliding = run.maze().tile(cell_at(at)) == Tile::Ice;
    let stride = if along.fract() == 0.0 || is_sliding { 0 } else { [1, -1][along as usize % 2] };
    figure.set_if_neq(Figure::new(Picture::Explorer { facing, stride }, Layer::Player, Some(at)));
    let state = run.states()[(along as usize).min(run.walk().len())];
    // While the ghost walks alone, the gates are as it has left them.
    let ghost =
        display.ghost().filter(|_| display.is_running() && display.race_progress().is_none());
    let gates_of = ghost.map_or(state, |(route, along)| route[along as usize]);
    let (mut held, mut gates) = board.into_inner();
    held.set_if_neq(CollectedItems(state.collected()));
    gates.set_if_neq(GatesSwapped(gates_of.gates_swapped()));
}

fn cell_at(position: Vec2) -> Cell {
    Cell::new(position.y.round() as u32, position.x.round() as u32)
}

fn lay_trail(
    trail: Single<(Ref<Trail>, &mut RouteLine)>,
    explorer: Single<&Explorer>,
    game: Res<Game>,
    display: Res<RouteDisplay>,
    review: Option<Res<ReviewSheet>>,
) {
    let (trail, mut line) = trail.into_inner();
    // The flood's numbers, and a detour under review, are to be read over the trail.
    let is_flooding = display.floods().is_some() && display.ghost().is_none();
    let is_faint = is_flooding || review.is_some_and(|review| review.fork().is_some());
    let style = if is_faint { LineStyle::FaintTrail } else { LineStyle::Trail };
    if game.is_changed() || trail.is_added() || line.style() != style {
        *line = RouteLine::new(style, game.run().states());
    }
    line.map_unchanged(|line| &mut line.shown).set_if_neq(explorer.shown(game.run(), &display));
}
