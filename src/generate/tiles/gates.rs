//! Switches and gates. Each switch has a barrier: a set of gates that every way to a goal crosses.
//! The barriers are shut and open by turns, so the switch that opens one shuts the next.

use std::collections::VecDeque;

use super::detour::BestRoutes;
use crate::generate::SeededRng;
use crate::maze::{Cell, Draft, Grid, Maze, Tile};

/// The distance of a cell that a search did not reach.
const UNREACHED: u32 = u32::MAX;

/// One step of a sweep from the start towards the goal.
#[derive(Default)]
struct Stage {
    /// The cells at this stage's distance from the goal that the start reaches from farther away.
    frontier: Vec<Cell>,
    /// The best place for a switch in the side ways that open behind the frontier, and its rank.
    switch: Option<((bool, u32), Cell)>,
}

pub(super) fn add(maze: &Maze, switches: usize, rng: &mut SeededRng) -> Option<Maze> {
    let from_start = distances(maze, &[maze.start()]);
    let to_goal = distances(maze, &goal(maze, &from_start)?);
    let stages = sweep(maze, &from_start, &to_goal, rng);

    let (mut draft, mut first) = (Draft::of(maze), 0);
    for index in 0..switches {
        // A barrier goes in the later half of its share of the stages, and after some side way.
        let with_switch = (first..stages.len()).find(|&it| stages[it].switch.is_some())?;
        let end = stages.len() * (index + 1) / switches;
        let earliest = (with_switch + 1).max(first.midpoint(end));
        let ideal = stages.len() * (index + 1) / (switches + 1);
        let is_free = |&it: &usize| stages[it].frontier.iter().all(|&cell| maze.is_bare(cell));
        let rank =
            |&it: &usize| (it.saturating_sub(end), stages[it].frontier.len(), it.abs_diff(ideal));
        let barrier = (earliest..stages.len()).filter(is_free).min_by_key(rank)?;

        let (_, switch) = stages[first..barrier].iter().filter_map(|stage| stage.switch).max()?;
        draft.set_tile(switch, Tile::Switch).ok()?;
        let gate = if index % 2 == 0 { Tile::ShutGate } else { Tile::OpenGate };
        stages[barrier].frontier.iter().for_each(|&cell| draft.set_ground(cell, gate));
        first = barrier;
    }
    let maze = draft.build().ok()?;
    if switches == 1 { add_open_gate(&maze, rng) } else { Some(maze) }
}

/// Gives a lone switch something to shut. If there is a way around, it is the way that the best
/// route took after the switch. If not, it is a corridor that the route has no more need of.
fn add_open_gate(maze: &Maze, rng: &mut SeededRng) -> Option<Maze> {
    let (routes, mut draft) = (BestRoutes::of(maze)?, Draft::of(maze));
    let detour = routes.detour(maze, |state| state.gates_swapped, |_, _| true, rng);
    if let Some(detour) = detour.filter(|detour| detour.wall.is_none()) {
        let moves = rng.pick(detour.avoids.iter().copied())?;
        routes.after(moves).iter().for_each(|state| draft.set_ground(state.cell, Tile::OpenGate));
    } else {
        let mut suits = Grid::filled(maze.size(), false);
        for cell in maze.size().cells() {
            suits[cell] = maze.is_bare(cell) && super::open_neighbours(maze, cell).count() == 2;
        }
        routes.states().iter().filter(|it| it.gates_swapped).for_each(|it| suits[it.cell] = false);
        draft.set_ground(rng.pick_cell(&suits, |&suits| suits)?, Tile::OpenGate);
    }
    draft.build().ok()
}

/// What the barriers shut in: of the things that the best route collects and the exits, the farthest
/// that needs no key.
fn goal(maze: &Maze, from_start: &Grid<u32>) -> Option<Vec<Cell>> {
    let route = super::best_route(maze)?;
    let collecting = route.windows(2).filter(|pair| pair[0].collected != pair[1].collected);
    let goals = collecting.map(|pair| vec![pair[1].cell]).chain([maze.exits().to_vec()]);
    let distance = |cells: &Vec<Cell>| cells.iter().map(|&cell| from_start[cell]).min();
    let needs_no_key = |cells: &Vec<Cell>| cells.iter().all(|&cell| from_start[cell] != UNREACHED);
    goals.filter(needs_no_key).max_by_key(distance).filter(|cells| !cells.is_empty())
}

/// The moves from the nearest of `sources` to each cell of a plain maze, with its doors shut.
fn distances(maze: &Maze, sources: &[Cell]) -> Grid<u32> {
    let mut distances = Grid::filled(maze.size(), UNREACHED);
    sources.iter().for_each(|&source| distances[source] = 0);
    let (mut queue, keyless) = (VecDeque::from(sources.to_vec()), maze.start_state());
    while let Some(cell) = queue.pop_front() {
        for next in maze.size().neighbours(cell) {
            if distances[next] == UNREACHED && maze.can_enter(next, keyless) {
                distances[next] = distances[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}

/// Floods from the start, and lets the flood come one move closer to the goal at each stage. Gates on
/// the frontier of any stage would hold it back.
fn sweep(
    maze: &Maze,
    from_start: &Grid<u32>,
    to_goal: &Grid<u32>,
    rng: &mut SeededRng,
) -> Vec<Stage> {
    let (shortest, mut stages) = (to_goal[maze.start()], Vec::new());
    let mut is_seen = Grid::filled(maze.size(), false);
    is_seen[maze.start()] = true;
    let mut frontier = vec![maze.start()];
    for distance in (1..=shortest).rev() {
        let mut unvisited = frontier.clone();
        let mut stage = Stage { frontier: std::mem::take(&mut frontier), switch: None };
        while let Some(cell) = unvisited.pop() {
            for next in maze.size().neighbours(cell).filter(|&next| to_goal[next] != UNREACHED) {
                if std::mem::replace(&mut is_seen[next], true) {
                    continue;
                }
                if to_goal[next] < distance {
                    frontier.push(next);
                    continue;
                }
                unvisited.push(next);
                if maze.is_bare(next) && from_start[next] + to_goal[next] > shortest {
                    let is_dead_end = super::open_neighbours(maze, next).count() == 1;
                    stage.switch =
                        stage.switch.max(Some(((is_dead_end, rng.below(u32::MAX)), next)));
                }
            }
        }
        stages.push(stage);
    }
    stages
}
