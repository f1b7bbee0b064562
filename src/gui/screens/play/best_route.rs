//! Showing the best route. A reveal floods the maze in order of cost, and then a ghost
//! walks the route. A race replays the player's walk beside the ghost.

use bevy::prelude::*;
use maze_escape::game::{Reveal, Run, RunStatus};
use maze_escape::maze::{Direction, State};
use maze_escape::phrase;

use super::controls::PlayAction;
use crate::gui::base::{FrameClock, Phase, Task, position_along};
use crate::gui::board::{Figure, LineStyle, RouteLine, View};
use crate::gui::input::asked;
use crate::gui::session::{Game, RunEvent, Screen};
use crate::gui::ui::{Kit, Widget};

/// However large the maze, these bound each part of a display, in seconds.
const FLOOD_SECONDS: f32 = 2.8;
const LEG_SECONDS: f32 = 1.8;
const GHOST_SECONDS: f32 = 2.2;
const RACE_SECONDS: f32 = 7.0;
/// Moves a second at which a walk is easy to follow.
const EASY_SPEED: f32 = 7.0;

pub fn plugin(app: &mut App) {
    let hide = |mut display: ResMut<RouteDisplay>| *display = RouteDisplay::Hidden;
    app.init_resource::<RouteDisplay>().add_systems(OnExit(Screen::PLAY), hide);
    Screen::PLAY.add_systems(app, Phase::Act, solve.run_if(asked(PlayAction::Solve)));
    Screen::PLAY.add_systems(app, Phase::Act, race.run_if(asked(PlayAction::Race)));
    Screen::PLAY.add_systems(app, Phase::React, hide_when_stale);
    Screen::PLAY.add_systems(app, Phase::Animate, advance);
    let walk_ghost = walk_ghost.run_if(resource_changed::<RouteDisplay>);
    Screen::PLAY.add_systems(app, Phase::Describe, walk_ghost);
}

#[derive(Resource, Default)]
pub enum RouteDisplay {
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
#[require(Figure::ghost())]
pub struct Ghost;

#[derive(Component)]
#[require(RouteLine::new(LineStyle::Better, &[]))]
pub struct BestLine;

impl RouteDisplay {
    pub fn is_hidden(&self) -> bool {
        matches!(self, Self::Hidden)
    }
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
        let moves = *moves as f32;
        Some(if self.is_running() { moves * seconds / self.duration() } else { moves })
    }

    /// The best route, and how many moves along it the ghost is, once it has set out.
    pub fn ghost(&self) -> Option<(&[State], f32)> {
        let (route, along) = match self {
            Self::Hidden => return None,
            Self::Race { route, .. } => (&route[..], self.race_progress()?),
            Self::Reveal { reveal, seconds } => {
                let route = reveal.route().ok()?;
                let walked = seconds - flood_seconds(reveal);
                if walked < 0.0 {
                    return None;
                }
                let share = if self.is_running() { walked / ghost_seconds(route) } else { 1.0 };
                (route, share * (route.len() - 1) as f32)
            }
        };
        Some((route, along.min((route.len() - 1) as f32)))
    }

    /// The moves that the ghost of a reveal has made.
    pub fn letters_walked(&self) -> Option<&[Direction]> {
        let ((reveal, _), (_, along)) = (self.floods()?, self.ghost()?);
        Some(&reveal.walk()[..along as usize])
    }

    /// The button that starts it, skips to its end, or hides it.
    pub fn button(&self, kit: &Kit) -> Widget {
        let label = match self {
            Self::Hidden => phrase!("button-solve"),
            _ if self.is_running() => phrase!("button-skip"),
            _ => phrase!("button-hide"),
        };
        kit.button(PlayAction::Solve, label)
            .no_shrink()
            .with(|node| node.min_width = px(kit.scaled_width(152.0)))
    }

    /// The best route, even before it is being shown.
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
            Self::Race { moves, .. } => (*moves as f32 / EASY_SPEED).min(RACE_SECONDS),
        }
    }

    fn advance_by(&mut self, time: f32) {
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
    (route.len() as f32 / EASY_SPEED).min(GHOST_SECONDS)
}

/// Space starts the reveal, skips to the end of any display, or hides a finished one.
fn solve(
    mut display: ResMut<RouteDisplay>,
    game: Res<Game>,
    mut view: Single<&mut View>,
    mut commands: Commands,
) {
    match *display {
        RouteDisplay::Hidden => commands.queue(prepare_display(game.run(), |run| {
            RouteDisplay::Reveal { reveal: Box::new(Reveal::of(run)), seconds: 0.0 }
        })),
        _ if display.is_running() => display.advance_by(f32::INFINITY),
        _ => {
            *display = RouteDisplay::Hidden;
            view.whole = game.run().status() != RunStatus::Walking;
        }
    }
}

fn race(game: Res<Game>, mut commands: Commands) {
    if game.run().can_be_compared() {
        commands.queue(prepare_display(game.run(), |run| {
            run.best_route().map_or(RouteDisplay::Hidden, |route| RouteDisplay::Race {
                moves: run.walk().len().max(route.len() - 1),
                route,
                seconds: 0.0,
            })
        }));
    }
}

/// Begins the display that `prepare` makes of `run`.
fn prepare_display(run: &Run, prepare: fn(&Run) -> RouteDisplay) -> Task {
    let run = run.clone();
    let with_its_line = move || {
        let display = prepare(&run);
        (RouteLine::new(LineStyle::Better, display.route()), display)
    };
    Task::blocking(with_its_line, |it, world| _ = world.run_system_cached_with(begin, it))
}

fn begin(
    In(prepared): In<(RouteLine, RouteDisplay)>,
    mut line: Single<&mut RouteLine, With<BestLine>>,
    mut display: ResMut<RouteDisplay>,
    mut game: ResMut<Game>,
    mut view: Single<&mut View>,
) {
    (**line, *display) = prepared;
    game.see_best_route();
    view.whole = true;
}

/// A reveal stays while the player walks on or undoes, so that its route can be followed.
fn hide_when_stale(
    mut events: MessageReader<RunEvent>,
    mut display: ResMut<RouteDisplay>,
    game: Res<Game>,
) {
    for event in events.read() {
        let is_stale = match (&*display, event) {
            (RouteDisplay::Hidden, _) => false,
            (RouteDisplay::Race { .. }, _) | (_, RunEvent::Began | RunEvent::Replayed) => true,
            (RouteDisplay::Reveal { reveal, .. }, _) => !reveal.is_of(game.run()),
        };
        if is_stale {
            *display = RouteDisplay::Hidden;
        }
    }
}

fn advance(mut display: ResMut<RouteDisplay>, mut clock: ResMut<FrameClock>) {
    if display.is_running() {
        // A race is asked for only to be watched, so it runs even under reduced motion.
        let is_race = matches!(*display, RouteDisplay::Race { .. });
        display.advance_by(if is_race { clock.seconds() } else { clock.effect_seconds() });
        clock.request_redraw();
    }
}

fn walk_ghost(
    display: Res<RouteDisplay>,
    mut ghost: Single<&mut Figure, With<Ghost>>,
    mut line: Single<&mut RouteLine, With<BestLine>>,
) {
    let (route, along) = display.ghost().unwrap_or((&[], 0.0));
    line.reborrow().map_unchanged(|line| &mut line.shown).set_if_neq(along);
    // It floats a little to one side, so that it shows beside the explorer.
    let beside = Vec2::new(0.2, -0.16 + 0.05 * (along * 2.0).sin());
    ghost.at = (!route.is_empty()).then(|| position_along(route, along) + beside);
}
