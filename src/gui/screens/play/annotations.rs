//! What is drawn on the board about the run: marks on tiles, distances, and badges.

use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;
use maze_escape::game::{Fork, Run, RunStatus};
use maze_escape::maze::{self, Cell, Rule};
use maze_escape::phrase;

use super::best_route::RouteDisplay;
use super::forks::Forks;
use super::review::ReviewSheet;
use super::stuck::StuckNotice;
use crate::gui::base::Phase;
use crate::gui::base::palette::{ALARM, DETOUR, INK, MUD, PAPER};
use crate::gui::board::{Board, BoardTile, Layer, Mark, Mask, Sketch, View};
use crate::gui::session::{Game, Screen};
use crate::gui::ui::Kit;

/// In points.
const BADGE_FONT_SIZE: f32 = 17.0;

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::Describe, (mark_tiles, number_cells, pin_badges));
}

#[derive(Component)]
#[require(Sketch::new(Layer::Numbers))]
pub struct Numbers;

#[derive(Component)]
#[require(Sketch::new(Layer::Badges))]
pub struct Badges;

fn mark_tiles(
    mut tiles: Query<(&BoardTile, &mut Mark)>,
    view: Single<Ref<View>>,
    display: Res<RouteDisplay>,
) {
    if !view.is_changed() && !display.is_changed() {
        return;
    }
    // The floods disappear once the route is shown. If there is no route, they stay.
    let floods =
        display.floods().filter(|(reveal, _)| display.is_running() || reveal.route().is_err());

    for (tile, mut mark) in &mut tiles {
        let flooded =
            floods.and_then(|(reveal, progress)| reveal.flooded_cell(tile.cell, progress));
        mark.set_if_neq(match flooded {
            Some(flooded) if flooded.is_frontier => Mark::Frontier(flooded.leg),
            Some(flooded) => Mark::Visited(flooded.leg),
            None => Mark::None,
        });
    }
}

/// Each flooded cell shows its distance, until the ghost sets out.
fn number_cells(
    mut numbers: Single<&mut Sketch, With<Numbers>>,
    board: Single<(&Board, Ref<View>)>,
    display: Res<RouteDisplay>,
) {
    let (board, view) = board.into_inner();
    if view.is_changed() || display.is_changed() {
        let floods = display.floods().filter(|_| display.ghost().is_none());
        let distance = |cell| {
            // With digs the flood enters most walls, and numbers on them all would crowd the board.
            let (reveal, progress) = floods.filter(|_| board.maze.is_floor(cell))?;
            Some(reveal.flooded_cell(cell, progress)?.distance)
        };
        numbers.set_if_neq(Sketch::of_numbers(&board.maze, &view, distance));
    }
}

fn pin_badges(
    mut badges: Single<&mut Sketch, With<Badges>>,
    view: Single<&View>,
    mask: Single<&Mask>,
    game: Res<Game>,
    display: Res<RouteDisplay>,
    (forks, review, stuck): (Res<Forks>, Option<Res<ReviewSheet>>, StuckNotice),
    kit: Kit,
) {
    let mut sketch = Sketch::new(Layer::Badges);
    let size = BADGE_FONT_SIZE * view.point;
    let mut pin_at = |cell: Cell, offset: Vec2, text: String, colours| {
        if view.is_laid_out() && view.visible().contains(UVec2::new(cell.col, cell.row)) {
            let at = view.middle_of(cell) + offset;
            sketch.badge(text, at, size, colours, view.area.size());
        }
    };

    let run = game.run();
    let reviewed = review.as_ref().and_then(|review| review.fork());
    let shown = reviewed.map_or(&forks[..], std::slice::from_ref);
    // A tile's cost is in its top left corner.
    let top_right = Vec2::new(0.2 * view.cell(), -(0.3 * view.cell()).max(size));
    if !display.is_running() {
        for (cell, text) in detour_badges(run, shown, &kit) {
            pin_at(cell, top_right, text, [INK, DETOUR]);
        }
    }
    let above_explorer = Vec2::NEG_Y * ((0.45 * view.cell()).max(12.0 * view.point) + 0.6 * size);
    let mut pin = |cell, text, colours| pin_at(cell, above_explorer, text, colours);
    if run.is_at_closed_exit() && run.status() == RunStatus::Walking {
        pin(run.state().cell(), kit.say(&phrase!("badge-locked")), [PAPER, ALARM]);
    } else if let Some(cell) = where_lost(run) {
        pin(cell, kit.say(&phrase!("badge-too-far")), [PAPER, ALARM]);
    } else if let Some(index) = stuck.told(&game) {
        let text = kit.say(&phrase!("badge-stuck", number = index + 1));
        pin(run.states()[index + 1].cell(), text, [PAPER, ALARM]);
    } else if let Some(cost) = cost_just_paid(run).filter(|_| !display.is_running()) {
        pin(run.state().cell(), format!("+{cost}"), [PAPER, MUD]);
    }
    let finished = display.floods().filter(|_| !display.is_running());
    if let Some(cell) = finished.and_then(|(reveal, _)| reveal.cut_off()) {
        pin(cell, kit.say(&phrase!("badge-cut-off")), [PAPER, ALARM]);
    }
    if run.status() == RunStatus::Walking && view.is_laid_out() {
        point_to_goal(&mut sketch, run, &view, &mask, &kit);
    }
    badges.set_if_neq(sketch);
}

/// Detours that begin on the same cell share a badge, which adds up their losses.
fn detour_badges(run: &Run, forks: &[Fork], kit: &Kit) -> Vec<(Cell, String)> {
    let place = |fork: &Fork| fork.better[0].cell();
    if run.maze().rule() == Rule::Exact {
        let letter = |fork: &Fork| kit.say(&phrase!("badge-letter", number = fork.moves.start + 1));
        return forks.iter().map(|fork| (place(fork), letter(fork))).collect();
    }
    let mut losses = BTreeMap::<Cell, usize>::new();
    for fork in forks {
        *losses.entry(place(fork)).or_default() += fork.lost;
    }
    losses.into_iter().map(|(cell, lost)| (cell, format!("+{lost}"))).collect()
}

/// When the nearest goal is out of view, a badge at the edge says which way it lies.
fn point_to_goal(sketch: &mut Sketch, run: &Run, view: &View, mask: &Mask, kit: &Kit) {
    const ARROWS: [char; 8] = ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'];
    let (maze, state) = (run.maze(), run.state());
    let known = maze.goals(state.collected()).into_iter().filter(|&goal| mask.shows(goal));
    let Some(cell) = known.min_by_key(|goal| goal.manhattan(state.cell())) else { return };
    let name = match maze.tile(cell) {
        maze::Tile::Lever(_) => phrase!("badge-lever"),
        maze::Tile::Key(_) => phrase!("badge-key"),
        _ => phrase!("badge-exit"),
    };
    let middle = view.area.size() / 2.0;
    let away = view.middle_of(cell) - middle;
    let beyond = (away.abs() / middle).max_element();
    if beyond > 1.0 {
        let arrow = ARROWS[((away.to_angle() / FRAC_PI_4).round() as i32).rem_euclid(8) as usize];
        let text = format!("{} {arrow}", kit.say(&name));
        let (at, size) = (middle + 0.88 * away / beyond, BADGE_FONT_SIZE * view.point);
        sketch.badge(text, at, size, [INK, PAPER], view.area.size());
    }
}

/// What the last move cost, if that was not 1 and the run goes on.
fn cost_just_paid(run: &Run) -> Option<usize> {
    let cost = run.maze().tile(run.state().cell()).cost();
    (cost != 1 && run.has_begun() && run.status() == RunStatus::Walking).then_some(cost)
}

/// Under the exact rule, the cell on which a move put the exit out of reach.
fn where_lost(run: &Run) -> Option<Cell> {
    run.maze().exact_moves()?;
    let (made, _) = run.lost_at().filter(|_| run.status() == RunStatus::Walking)?;
    (made > 0).then(|| run.states()[made].cell())
}
