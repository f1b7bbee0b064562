//! The maze on the title, which the explorer walks by the best route.
//!
//! After a few walks with nobody at the controls the explorer rests, so that the loop can sleep.

use std::f32::consts::PI;

use bevy::prelude::*;
use maze_escape::art::{Picture, Scenery};
use maze_escape::format;
use maze_escape::game::Run;
use maze_escape::maze::{Direction, State, Walk};

use crate::gui::base::{FrameClock, Phase, position_along};
use crate::gui::board::{
    Board, CollectedItems, Figure, GatesSwapped, InWorld, Layer, LineStyle, RouteLine, View,
};
use crate::gui::input::Action;
use crate::gui::session::Screen;
use crate::gui::ui::Focus;

const MAZE: &str = include_str!("../../../../assets/art/title-maze.txt");
const MOVES_A_SECOND: f32 = 4.0;
/// Seconds of standing at the start, and of cheering at the exit.
const PAUSE: f32 = 1.2;
const WALKS: u8 = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::TITLE), spawn_scene);
    Screen::TITLE.add_systems(app, Phase::Animate, walk);
}

#[derive(Component)]
struct Walker {
    walk: Walk,
    states: Vec<State>,
    /// Since this walk began.
    seconds: f32,
    walks_left: u8,
}

fn walker() -> Option<(Board, Walker)> {
    let maze = format::parse(MAZE).ok()?;
    let walk = Run::new(&maze).solver().route().ok()?;
    let states = maze.follow(&walk).ok()?;
    Some((Board { maze, slot: 0 }, Walker { walk, states, seconds: 0.0, walks_left: WALKS }))
}

fn spawn_scene(mut commands: Commands) {
    let Some((board, walker)) = walker() else { return };
    commands.spawn((
        board,
        View::in_place_of(None, true),
        InWorld(Scenery::Entrance),
        DespawnOnExit(Screen::TITLE),
        children![
            RouteLine::new(LineStyle::Trail, &walker.states),
            (walker, Figure::new(Picture::EXPLORER, Layer::Player, None)),
        ],
    ));
}

fn walk(
    walker: Single<(&mut Walker, &mut Figure)>,
    board: Single<(&mut CollectedItems, &mut GatesSwapped)>,
    line: Single<&mut RouteLine>,
    (focus, mut last_focus): (Res<Focus>, Local<Option<Action>>),
    mut clock: ResMut<FrameClock>,
) {
    let (mut walker, mut figure) = walker.into_inner();
    if focus.chosen != *last_focus {
        (*last_focus, walker.walks_left) = (focus.chosen.clone(), WALKS);
    }
    let moves = walker.walk.len() as f32;
    let (arrival, end) = (PAUSE + moves / MOVES_A_SECOND, 2.0 * PAUSE + moves / MOVES_A_SECOND);
    if walker.seconds < end {
        walker.seconds = end.min(walker.seconds + clock.effect_seconds());
        clock.request_redraw();
    } else if walker.walks_left > 1 && !clock.reduces_motion() {
        (walker.seconds, walker.walks_left) = (0.0, walker.walks_left - 1);
    }

    let along = ((walker.seconds - PAUSE) * MOVES_A_SECOND).clamp(0.0, moves);
    let hop = 0.25 * ((walker.seconds - arrival).max(0.0) / PAUSE * 3.0 * PI).sin().abs();
    let is_walking = along > 0.0 && along < moves;
    let facing = if is_walking { walker.walk[along as usize] } else { Direction::Down };
    let stride = if is_walking { [1, -1][along as usize % 2] } else { 0 };
    let at = position_along(&walker.states, along) - Vec2::Y * hop;
    figure.set_if_neq(Figure::new(Picture::Explorer { facing, stride }, Layer::Player, Some(at)));
    line.into_inner().map_unchanged(|line| &mut line.shown).set_if_neq(along);

    let ((mut held, mut gates), state) = (board.into_inner(), walker.states[along as usize]);
    held.set_if_neq(CollectedItems(state.collected()));
    gates.set_if_neq(GatesSwapped(state.gates_swapped()));
}

#[test]
fn the_maze_has_a_route_that_slides_and_uses_its_lever_and_its_switch() {
    let states = walker().unwrap().1.states;
    assert!(states.windows(2).any(|pair| pair[0].cell().manhattan(pair[1].cell()) > 1));
    assert!(
        states.last().is_some_and(|last| last.gates_swapped() && last.collected().count() == 1)
    );
}
