//! The review of a finished walk: first all of it beside the best route, and then one detour at a time.

use bevy::prelude::KeyCode::{ArrowLeft, ArrowRight, Enter, Escape};
use bevy::prelude::*;
use maze_escape::game::{Fork, Run};
use maze_escape::maze::{Direction, Rule, State};
use maze_escape::phrase;
use maze_escape::text::Phrase;

use super::best_route::RouteDisplay;
use super::controls::{PlayAction, types_letters, with_commands};
use super::forks::{Forks, find_forks};
use crate::gui::base::{FrameClock, Phase, Settings, cell_position};
use crate::gui::board::{Board, LineStyle, RouteLine, View, line_legend};
use crate::gui::input::{ActionType, Actions, InputQueue, Mode, ModeKind, PadButton, SubMode};
use crate::gui::session::{Game, Keymap, Screen, about_route, cost_variant};
use crate::gui::ui::{Kit, Widget, column, row};

/// How long the longer line of a page takes to be drawn. Both lines grow at one speed.
const DRAWING_SECONDS: f32 = 0.9;

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::Act, (open_or_close, turn_page).chain());
    // A maze that is dropped on the window replaces the walk under review.
    let close = |mut commands: Commands| ReviewSheet::close(&mut commands);
    let close = close.run_if(resource_changed::<Forks>).after(find_forks);
    Screen::PLAY.add_systems(app, Phase::React, close);
    Screen::PLAY.add_systems(app, Phase::Animate, (lay_lines, grow_lines).chain());
}

#[derive(Resource)]
pub struct ReviewSheet {
    forks: Vec<Fork>,
    /// The fork being shown, or `None` for the whole walk.
    index: Option<usize>,
    keymap: Keymap,
    types_letters: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum ReviewAction {
    Previous,
    Next,
    /// From the whole walk to the first detour, or from a detour back into the maze.
    Main,
    Close,
}

impl ActionType for ReviewAction {}

/// A line of the page that is showing, and how many moves the page's longer line has.
#[derive(Component)]
struct ReviewLine(f32);

impl SubMode for ReviewSheet {
    fn mode(&self) -> Mode {
        use {PadButton::*, ReviewAction::*};
        let keys = [(ArrowLeft, Previous), (ArrowRight, Next), (Enter, Main), (Escape, Close)];
        with_commands(Mode::empty(ModeKind::Prompt).keys(keys), self.keymap, self.types_letters)
            .with_general_keys()
            .pad([
                (Arrow(Direction::Left), Previous),
                (Arrow(Direction::Right), Next),
                (South, Main),
            ])
            .pad([(LeftShoulder, PlayAction::Restart), (North, PlayAction::Solve)])
    }
}

/// The review shows the better ways, so it counts as seeing the best route.
fn open_or_close(
    actions: Res<Actions>,
    (review, forks, settings): (Option<Res<ReviewSheet>>, Res<Forks>, Res<Settings>),
    (mut game, mut display): (ResMut<Game>, ResMut<RouteDisplay>),
    mut commands: Commands,
) {
    let Some(&action) = actions.of::<PlayAction>().next() else { return };
    if review.is_some() {
        ReviewSheet::close(&mut commands);
    } else if action == PlayAction::Watch && !forks.is_empty() {
        game.see_best_route();
        *display = RouteDisplay::Hidden;
        let (keymap, types_letters) = (Keymap::of(&settings), types_letters(game.run()));
        let index = (forks.len() == 1).then_some(0);
        ReviewSheet { forks: forks.to_vec(), index, keymap, types_letters }.open(&mut commands);
    }
}

fn turn_page(
    actions: Res<Actions>,
    mut review: If<ResMut<ReviewSheet>>,
    mut queue: ResMut<InputQueue>,
    mut commands: Commands,
) {
    for &action in actions.of::<ReviewAction>() {
        match (action, review.index) {
            (ReviewAction::Previous, Some(index)) if review.has_previous() => {
                review.index = index.checked_sub(1)
            }
            (ReviewAction::Next, Some(index)) if review.has_next() => {
                review.index = Some(index + 1)
            }
            (ReviewAction::Next | ReviewAction::Main, None) => review.index = Some(0),
            (ReviewAction::Main, Some(index)) => queue.push_front(PlayAction::Retry(index)),
            (ReviewAction::Close, _) => ReviewSheet::close(&mut commands),
            _ => {}
        }
    }
}

fn lay_lines(
    review: Option<Res<ReviewSheet>>,
    (game, old): (Res<Game>, Query<Entity, With<ReviewLine>>),
    board: Single<(Entity, &mut View), With<Board>>,
    mut commands: Commands,
) {
    if review.as_ref().is_some_and(|review| !review.is_changed()) {
        return;
    }
    old.iter().for_each(|line| commands.entity(line).despawn());
    let (Some(review), (board, mut view)) = (review, board.into_inner()) else { return };
    let run = game.run();
    let mut lay = |lines: &[(LineStyle, &[State])]| {
        let moves = lines.iter().map(|(_, states)| states.len()).max().unwrap_or(0) as f32;
        for &(style, states) in lines {
            commands.spawn((ReviewLine(moves), RouteLine::new(style, states), ChildOf(board)));
        }
    };
    view.whole = review.fork().is_none();
    match review.fork() {
        Some(fork) => {
            lay(&[(LineStyle::Trail, walked(run, fork)), (LineStyle::Better, &fork.better)]);
            view.follow(cell_position(fork.better[0].cell()));
        }
        None => lay(&[(LineStyle::Better, &run.best_route().unwrap_or_default())]),
    }
}

fn grow_lines(mut lines: Query<(&ReviewLine, &mut RouteLine)>, mut clock: ResMut<FrameClock>) {
    for (&ReviewLine(moves), mut line) in &mut lines {
        if line.shown < moves {
            line.shown = moves.min(line.shown + moves * clock.effect_seconds() / DRAWING_SECONDS);
            clock.request_redraw();
        }
    }
}

/// The states of the player's side of `fork`.
fn walked<'a>(run: &'a Run, fork: &Fork) -> &'a [State] {
    run.states().get(fork.moves.start..=fork.moves.end).unwrap_or_default()
}

impl ReviewSheet {
    /// The detour being shown, or `None` on the page of the whole walk.
    pub fn fork(&self) -> Option<&Fork> {
        self.forks.get(self.index?)
    }

    fn has_previous(&self) -> bool {
        self.index.is_some() && self.forks.len() > 1
    }

    fn has_next(&self) -> bool {
        self.index.is_none_or(|index| index + 1 < self.forks.len())
    }

    pub fn widget(&self, kit: &Kit, run: &Run) -> Widget {
        let (heading, legend, main) = match self.index.zip(self.fork()) {
            Some((index, fork)) => {
                (self.heading(run, index, fork), legend(kit, run, fork), phrase!("review-retry"))
            }
            None => {
                let lost: usize = self.forks.iter().map(|fork| fork.lost).sum();
                let legend = [
                    line_legend(kit, LineStyle::Trail, phrase!("legend-trail")),
                    line_legend(kit, LineStyle::Better, phrase!("review-best-differs")),
                ];
                let heading = phrase!("review-all", detours = self.forks.len(), lost = lost);
                (heading, legend, phrase!("review-first"))
            }
        };
        let words = column(6.0, [kit.strong(heading, 26.0), row(18.0, legend).wrapping()]);
        let turns = [
            kit.button_if(self.has_previous(), ReviewAction::Previous, phrase!("button-previous")),
            kit.button_if(self.has_next(), ReviewAction::Next, phrase!("button-next")),
        ];
        let small = row(8.0, turns.into_iter().filter(|_| self.forks.len() > 1))
            .append([kit.button(ReviewAction::Close, phrase!("button-back"))]);
        let buttons = column(6.0, [kit.main_button(ReviewAction::Main, main), small]).no_shrink();
        row(18.0, [words.flex(), buttons.with(|node| node.align_items = AlignItems::End)])
    }

    fn heading(&self, run: &Run, index: usize, fork: &Fork) -> Phrase {
        if run.maze().rule() == Rule::Exact {
            let number = fork.moves.start + 1;
            let right = run.solver().best_move(fork.better[0], fork.moves.start);
            let way = right.unwrap_or(Direction::Down);
            return phrase!("review-letter", number = number, way = way);
        }
        let id = cost_variant("review-fork", run.maze());
        phrase!(id, number = index + 1, detours = self.forks.len(), lost = fork.lost)
    }
}

fn legend(kit: &Kit, run: &Run, fork: &Fork) -> [Widget; 2] {
    let maze = run.maze();
    let about = |id, states: &[State]| {
        about_route(id, maze, states.len().saturating_sub(1), maze.cost_along(states))
    };
    let better = match fork.better.len() {
        1 => kit.body(phrase!("review-came-back")).no_wrap(),
        _ => line_legend(kit, LineStyle::Better, about("review-better", &fork.better)),
    };
    [line_legend(kit, LineStyle::Trail, about("review-yours", walked(run, fork))), better]
}
