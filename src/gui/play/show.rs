//! Showing the best route: the reveal, with its floods and its ghost, and the race.

use bevy::prelude::*;
use maze_escape::game::{Outcome, Reveal, Run};
use maze_escape::maze::State;

use super::player::spot_along;
use super::{Game, Happened, Playing};
use crate::gui::action::{Action, asked};
use crate::gui::art::Picture;
use crate::gui::board::{Figure, Layer, LineStyle, RouteLine, View};
use crate::gui::pace::Pace;
use crate::gui::waiting::Waiting;
use crate::gui::{Screen, palette};

/// However large the maze, these bound each part of a show, in seconds.
const FLOOD_SECONDS: f32 = 2.8;
const LEG_SECONDS: f32 = 1.8;
const GHOST_SECONDS: f32 = 2.2;
const RACE_SECONDS: f32 = 7.0;
/// Moves a second at which a walk is easy to follow.
const STROLL: f32 = 7.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Show>()
        .add_systems(OnExit(Screen::Play), |mut show: ResMut<Show>| *show = Show::Hidden)
        .add_systems(
            Update,
            (solve.run_if(asked(Action::Solve)), race.run_if(asked(Action::Race)))
                .in_set(Playing::Act),
        )
        .add_systems(Update, hide_when_stale.in_set(Playing::React))
        .add_systems(Update, advance.in_set(Playing::Animate))
        .add_systems(Update, walk_ghost.run_if(resource_changed::<Show>).in_set(Playing::Describe));
}

#[derive(Resource, Default)]
pub enum Show {
    #[default]
    Hidden,
    Reveal {
        reveal: Box<Reveal>,
        seconds: f32,
    },
    /// Both walks, at one speed. `moves` is the longer one's length.
    Race {
        route: Vec<State>,
        moves: usize,
        seconds: f32,
    },
}

#[derive(Component)]
struct Ghost;

#[derive(Component)]
struct BestLine;

pub fn ghost() -> impl Bundle {
    (
        Ghost,
        Figure {
            size: 0.7,
            tint: palette::SEE_THROUGH,
            ..Figure::new(Picture::Ghost, Layer::Ghost, None)
        },
    )
}

pub fn best_line() -> impl Bundle {
    (BestLine, RouteLine::new(LineStyle::Best, &[]))
}

impl Show {
    pub fn is_running(&self) -> bool {
        match self {
            Self::Hidden => false,
            Self::Reveal { seconds, .. } | Self::Race { seconds, .. } => *seconds < self.duration(),
        }
    }

    /// The floods, and how many legs of them have spread.
    pub fn floods(&self) -> Option<(&Reveal, f32)> {
        let Self::Reveal { reveal, seconds } = self else { return None };
        let share =
            if *seconds < flood_seconds(reveal) { seconds / flood_seconds(reveal) } else { 1.0 };
        Some((reveal, share * reveal.legs() as f32))
    }

    /// How many moves into a race it is.
    pub fn race_progress(&self) -> Option<f32> {
        let Self::Race { moves, seconds, .. } = self else { return None };
        Some(if self.is_running() {
            *moves as f32 * seconds / self.duration()
        } else {
            *moves as f32
        })
    }

    /// The best route, and how many moves along it the ghost is, once it has set out.
    pub fn ghost(&self) -> Option<(&[State], f32)> {
        let (route, along) = match self {
            Self::Hidden => return None,
            Self::Race { route, .. } => (&route[..], self.race_progress()?),
            Self::Reveal { reveal, seconds } => {
                let route = reveal.route().ok()?;
                let walked =
                    Some(seconds - flood_seconds(reveal)).filter(|&walked| walked >= 0.0)?;
                let share = if self.is_running() { walked / ghost_seconds(route) } else { 1.0 };
                (route, share * (route.len() - 1) as f32)
            }
        };
        Some((route, along.min((route.len() - 1) as f32)))
    }

    /// The best route, if it is on show.
    pub fn best_route(&self) -> &[State] {
        self.ghost().map_or(&[], |(route, _)| route)
    }

    /// The best route, even before it is on show.
    fn route(&self) -> &[State] {
        match self {
            Self::Hidden => &[],
            Self::Reveal { reveal, .. } => reveal.route().unwrap_or_default(),
            Self::Race { route, .. } => route,
        }
    }

    fn duration(&self) -> f32 {
        match self {
            Self::Hidden => 0.0,
            Self::Reveal { reveal, .. } => {
                flood_seconds(reveal) + reveal.route().map_or(0.0, ghost_seconds)
            }
            Self::Race { moves, .. } => (*moves as f32 / STROLL).min(RACE_SECONDS),
        }
    }

    fn pass(&mut self, time: f32) {
        let duration = self.duration();
        if let Self::Reveal { seconds, .. } | Self::Race { seconds, .. } = self {
            *seconds = (*seconds + time).min(duration);
        }
    }
}

fn flood_seconds(reveal: &Reveal) -> f32 {
    (reveal.legs() as f32 * LEG_SECONDS).min(FLOOD_SECONDS)
}

fn ghost_seconds(route: &[State]) -> f32 {
    (route.len() as f32 / STROLL).min(GHOST_SECONDS)
}

/// Space starts the reveal, skips to the end of any show, or hides a finished one.
fn solve(
    mut show: ResMut<Show>,
    game: Res<Game>,
    mut view: Single<&mut View>,
    mut commands: Commands,
) {
    match *show {
        Show::Hidden => commands.insert_resource(showing(game.run(), |run| Show::Reveal {
            reveal: Box::new(Reveal::of(run)),
            seconds: 0.0,
        })),
        _ if show.is_running() => show.pass(f32::INFINITY),
        _ => {
            *show = Show::Hidden;
            view.whole = game.run().outcome() != Outcome::Walking;
        }
    }
}

fn race(game: Res<Game>, mut commands: Commands) {
    if game.run().can_be_compared() {
        commands.insert_resource(showing(game.run(), |run| {
            run.best_route().map_or(Show::Hidden, |route| Show::Race {
                moves: run.walk().len().max(route.len() - 1),
                route,
                seconds: 0.0,
            })
        }));
    }
}

/// Begins the show that `prepare` makes of `run`.
fn showing(run: &Run, prepare: fn(&Run) -> Show) -> Waiting {
    let run = run.clone();
    let with_its_line = move || {
        let show = prepare(&run);
        (RouteLine::new(LineStyle::Best, show.route()), show)
    };
    Waiting::on(with_its_line, |prepared, world| {
        let _ = world.run_system_cached_with(begin, prepared);
    })
}

fn begin(
    In(prepared): In<(RouteLine, Show)>,
    mut line: Single<&mut RouteLine, With<BestLine>>,
    mut show: ResMut<Show>,
    mut game: ResMut<Game>,
    mut view: Single<&mut View>,
) {
    (**line, *show) = prepared;
    game.see_best_route();
    view.whole = true;
}

/// A reveal stays while the player walks on or undoes, so that its route can be followed.
fn hide_when_stale(mut happened: MessageReader<Happened>, mut show: ResMut<Show>, game: Res<Game>) {
    for happened in happened.read() {
        let is_stale = match (&*show, happened) {
            (Show::Hidden, _) => false,
            (Show::Race { .. }, _) | (_, Happened::Began { .. }) => true,
            (Show::Reveal { reveal, .. }, _) => !reveal.is_of(game.run()),
        };
        if is_stale {
            *show = Show::Hidden;
        }
    }
}

fn advance(mut show: ResMut<Show>, mut pace: ResMut<Pace>) {
    if show.is_running() {
        // A race is asked for only to be watched, so it runs even under reduced motion.
        let is_race = matches!(*show, Show::Race { .. });
        show.pass(if is_race { pace.seconds() } else { pace.flourish() });
        pace.stay_awake();
    }
}

fn walk_ghost(
    show: Res<Show>,
    mut ghost: Single<&mut Figure, With<Ghost>>,
    mut line: Single<&mut RouteLine, With<BestLine>>,
) {
    let (route, along) = show.ghost().unwrap_or((&[], 0.0));
    line.reborrow().map_unchanged(|line| &mut line.shown).set_if_neq(along);
    // It floats a little to one side, so that it shows beside the explorer.
    let beside = Vec2::new(0.2, -0.16 + 0.05 * (along * 2.0).sin());
    ghost.at = (!route.is_empty()).then(|| spot_along(route, along) + beside);
}
