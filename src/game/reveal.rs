//! What the reveal shows: a flood for each leg, then the best route or the reason there is none.

use super::Run;
use crate::maze::{Cell, Maze, State, Walk};
use crate::solve::{Flood, Obstacle, Slide, stops_along};

/// The searches behind a maze's answer, ready to be shown wave by wave.
#[derive(Debug)]
pub struct Reveal {
    maze: Maze,
    walk: Walk,
    legs: Vec<LegFlood>,
    route: Result<Vec<State>, Obstacle>,
    cut_off: Option<Cell>,
}

#[derive(Debug)]
struct LegFlood {
    flood: Flood,
    goal: Option<Cell>,
    /// The cost of the legs before this one.
    before: u32,
    /// The last wave to show.
    depth: u32,
}

/// How a cell looks while the flood spreads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FloodedCell {
    /// The latest leg that reached the cell.
    pub leg: usize,
    /// The cost from the start, by way of the earlier legs.
    pub distance: u32,
    /// Whether the cell is in the newest wave.
    pub is_frontier: bool,
}

impl Reveal {
    pub fn of(run: &Run) -> Self {
        let maze = run.maze();
        let route = run.best_route();
        let (stops, mut cut_off) = match &route {
            Ok(states) if maze.exact_moves().is_none() => (stops_along(states), None),
            Err(Obstacle::CutOff) => stops_in_reach(maze),
            Err(Obstacle::NoRoute) => (vec![maze.start_state()], None),
            _ => (run.solver().stops(), None),
        };
        // With no goal, the last flood spreads as far as it can.
        let mut goals: Vec<_> = stops.iter().skip(1).copied().map(Some).collect();
        if let Err(Obstacle::WrongParity { .. }) = route {
            goals.pop();
        }
        if let Err(Obstacle::WrongParity { .. } | Obstacle::CutOff | Obstacle::NoRoute) = route {
            goals.push(None);
        }

        let reach = maze.exact_moves().map_or(u32::MAX, |k| k as u32);
        let (mut legs, mut before) = (Vec::new(), 0);
        for (&source, goal) in stops.iter().zip(goals) {
            let flood = Flood::new(maze, source, goal);
            let depth =
                if cut_off.is_some() { flood.depth() } else { flood.depth().min(reach - before) };
            let ran_out = depth < flood.depth();
            legs.push(LegFlood { flood, goal: goal.map(State::cell), before, depth });
            if ran_out {
                break;
            }

            before += depth;
        }
        if let (Err(Obstacle::NoRoute), [only]) = (&route, &legs[..]) {
            cut_off = unreached_goal(maze, &only.flood);
        }
        let moves = route.iter().flat_map(|states| states.windows(2)).filter_map(|pair| {
            Some(maze.moves(pair[0]).find(|step| step.to == pair[1])?.direction)
        });
        Self { maze: maze.clone(), walk: moves.collect(), legs, route, cut_off }
    }

    /// Whether this is a reveal of the maze that `run` is in.
    pub fn is_of(&self, run: &Run) -> bool {
        self.maze == *run.maze()
    }

    /// The moves of the best route; none if there is no way out.
    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    /// The states of the best route, or why there is none.
    pub fn route(&self) -> Result<&[State], Obstacle> {
        self.route.as_deref().map_err(|&obstacle| obstacle)
    }

    /// The cell that this leg's search is looking for. `None` if it spreads as far as it can.
    pub fn goal(&self, leg: usize) -> Option<Cell> {
        self.legs.get(leg)?.goal
    }

    /// A lever, key or exit that cannot be reached.
    pub fn cut_off(&self) -> Option<Cell> {
        self.cut_off
    }

    pub fn legs(&self) -> usize {
        self.legs.len()
    }

    /// How `cell` looks once the floods have got to `progress`, which runs from 0 to the number of
    /// legs: at 1.5 the second flood is half way.
    pub fn flooded_cell(&self, cell: Cell, progress: f32) -> Option<FloodedCell> {
        // When parity is the obstacle, only the cells that k moves can end on stay marked.
        if let Err(Obstacle::WrongParity { left, .. }) = self.route
            && progress >= self.legs() as f32
            && cell.manhattan(self.maze.start()) as usize % 2 != left % 2
        {
            return None;
        }
        self.legs.iter().enumerate().rev().find_map(|(index, leg)| {
            let share = progress - index as f32;
            let wave = leg.wave(share)?;
            let distance = leg.flood.distance(cell).filter(|&distance| distance <= wave)?;
            let is_frontier = distance == wave && share < 1.0;
            Some(FloodedCell { leg: index, distance: leg.before + distance, is_frontier })
        })
    }

    /// The slides that the newest flood has made at `progress`, and which leg that flood is.
    pub fn slides(&self, progress: f32) -> (&[Slide], usize) {
        let index = (progress as usize).min(self.legs().saturating_sub(1));
        let made = self.legs.get(index).and_then(|leg| {
            let (slides, wave) = (leg.flood.slides(), leg.wave(progress - index as f32)?);
            Some(&slides[..slides.partition_point(|slide| slide.distance <= wave)])
        });
        (made.unwrap_or_default(), index)
    }
}

impl LegFlood {
    /// The distance that the flood has got to once `share` of its time has passed.
    fn wave(&self, share: f32) -> Option<u32> {
        (share >= 0.0).then(|| ((share * (self.depth + 1) as f32) as u32).min(self.depth))
    }
}

/// A lever or key that the finish needs and `flood` never reached, or else an exit if it reached none.
fn unreached_goal(maze: &Maze, flood: &Flood) -> Option<Cell> {
    let is_reached = |&cell: &Cell| flood.distance(cell).is_some();
    let things = maze.levers().iter().chain(maze.keys()).copied().filter(is_reached);
    let in_reach = things.fold(maze.start_state().collected, |held, cell| maze.collect(cell, held));
    let goals = maze.goals(in_reach);
    goals.first().copied().filter(|_| !goals.iter().any(is_reached))
}

/// The start and each item that can be collected, nearest first; and a goal that is out of reach.
fn stops_in_reach(maze: &Maze) -> (Vec<State>, Option<Cell>) {
    let mut state = maze.start_state();
    let mut stops = vec![state];
    loop {
        let flood = Flood::new(maze, state, None);
        let reached = |cell| Some((flood.distance(cell)?, cell));
        let Some((_, nearest)) = maze.uncollected(state.collected).filter_map(reached).min() else {
            return (stops, maze.goals(state.collected).first().copied());
        };
        state = maze.state_at(nearest, state.collected);
        stops.push(state);
    }
}
