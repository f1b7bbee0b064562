//! Runs an algorithm once for each leg of a maze, and adds up the answer.
//!
//! With one lever that is two searches, as students write it. With more to collect, with digs or
//! with a switch, one search goes through states instead. The answer is the cost of the route found.

use super::recorder::Capped;
use super::{Algorithm, AnswerValue, Layers, LegSearch, Mistake, Plan, Recorder, Trace};
use crate::maze::{Cell, Grid, Maze, State, Unit, Walk};
use crate::solve::{Answer, Solver};

/// The source and the goals of each leg.
type Legs = Vec<(State, Vec<Cell>)>;

pub(super) fn run(maze: &Maze, plan: Plan, max_steps: usize) -> Trace {
    let plan = plan.fitted_to(maze);
    let (layers, legs) = split_into_legs(maze, plan);
    let mut recorder = Recorder::new(maze, plan, layers, max_steps);
    let result = run_legs(maze, plan, layers, legs, &mut recorder);
    recorder.finish(result)
}

fn split_into_legs(maze: &Maze, plan: Plan) -> (Layers, Legs) {
    let (start, exits) = (maze.start_state(), maze.exits().to_vec());
    if plan.algorithm == Algorithm::Backtrack || maze.layers() == 1 {
        (Layers::One, vec![(start, exits)])
    } else if plan.algorithm.has_two_legs_on(maze) {
        let lever = maze.levers()[0];
        let mut first_goals = vec![lever];
        if plan.mistakes.has(Mistake::EarlyExit) {
            first_goals.extend(&exits);
            first_goals.sort_unstable();
        }
        let legs = vec![(start, first_goals), (maze.state_at(lever, start.collected), exits)];
        (
            if plan.mistakes.has(Mistake::SharedVisited) { Layers::One } else { Layers::Legs(2) },
            legs,
        )
    } else if plan.algorithm.searches_states() {
        (Layers::States, vec![(start, exits)])
    } else {
        // These need a fixed goal, so they are told the best order in which to collect things.
        let stops = Solver::new(maze.with_exact_moves(None).as_ref().unwrap_or(maze)).stops();
        let mut legs: Legs = stops.windows(2).map(|pair| (pair[0], vec![pair[1].cell])).collect();
        if legs.is_empty() {
            legs.push((start, if maze.is_finish(start) { vec![start.cell] } else { Vec::new() }));
        }
        (Layers::Legs(legs.len()), legs)
    }
}

/// Returns the answer, and the whole route if there is one.
fn run_legs(
    maze: &Maze,
    plan: Plan,
    layers: Layers,
    legs: Legs,
    recorder: &mut Recorder,
) -> Result<(AnswerValue, Option<Walk>), Capped> {
    let makes = |mistake| plan.mistakes.has(mistake);
    let (mut route, mut cost, mut failed_legs) = (Vec::new(), 0, 0);
    for (leg, (source, goals)) in legs.into_iter().enumerate() {
        let mut blocked = Grid::filled(maze.size(), false);
        if leg == 0 && makes(Mistake::SolidExit) {
            maze.exits().iter().for_each(|&exit| blocked[exit] = true);
        } else if leg == 1 && makes(Mistake::SharedVisited) {
            let marks_on_put = plan.algorithm != Algorithm::Dfs && !makes(Mistake::LateMark);
            for cell in maze.size().cells() {
                blocked[cell] = cell != source.cell && recorder.was_marked(cell, marks_on_put);
            }
        }
        recorder.begin_leg(source);
        let search = LegSearch { maze, plan, layers, source, goals, blocked };
        let found = plan.algorithm.run(&search, recorder)?;

        if plan.algorithm == Algorithm::Backtrack {
            return Ok((found.clone().map_or(Answer::Impossible, Answer::Commands).into(), found));
        }
        match found {
            Some(walk) => {
                route.extend_from_slice(&walk);
                cost += cost_from(maze, source, &walk);
                let ends_before_lever = |states: Vec<State>| !maze.is_open(states[walk.len()]);
                if leg == 0
                    && makes(Mistake::EarlyExit)
                    && maze.follow(&walk).is_ok_and(ends_before_lever)
                {
                    break;
                }
            }
            None if makes(Mistake::UncheckedLeg) => failed_legs += 1,
            None => return Ok((Answer::NoWayOut.into(), None)),
        }
    }
    // Each failed leg adds its -1.
    let cost = cost as i64 - failed_legs;
    let length = match (maze.unit(), usize::try_from(cost)) {
        _ if makes(Mistake::CountMoves) => cost,
        (_, Ok(cost)) => maze.in_unit(cost) as i64,
        (Unit::Cells, _) => cost + 1,
        (Unit::Rooms, _) => (cost + 1).div_euclid(2),
        _ => cost,
    };
    Ok((AnswerValue::Number(length), (failed_legs == 0).then_some(Walk(route))))
}

fn cost_from(maze: &Maze, source: State, walk: &Walk) -> usize {
    let costs = walk.iter().scan(source, |state, &way| {
        let step = maze.try_move(*state, way).ok()?;
        *state = step.to;
        Some(step.cost)
    });
    costs.sum()
}
