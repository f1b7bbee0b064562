//! Runs an algorithm once for each leg of a maze, and adds up the answer.
//!
//! With one lever that is two searches, as students write it. With more to collect, the order
//! matters, so one search goes through states instead.

use super::search::{Capped, Found, Leg, Search};
use super::step::Event;
use super::{Algorithm, Counters, Layers, Mistake, Plan, Trace, Verdict};
use super::{
    backtrack, best_first, bfs, bidirectional, dead_end_fill, dfs, dfs_relax, wall_follower,
};
use crate::maze::{Maze, Unit, Walk};
use crate::solve::{Answer, Solver};

pub(super) fn run(maze: &Maze, plan: Plan, most_steps: usize) -> Trace {
    let (layers, legs) = lay_out(maze, plan);
    let trace = Trace {
        maze: maze.clone(),
        plan,
        layers,
        steps: Vec::new(),
        leg_starts: Vec::new(),
        leg_sources: Vec::new(),
        milestones: Vec::new(),
        counters: Counters::default(),
        verdict: None,
        route: Vec::new(),
    };
    let mut search = Search::new(trace, most_steps);
    let ended = answer(&mut search, legs).and_then(|answer| {
        search.in_wave(u64::MAX);
        search.note(Event::Answer, search.leg.source, 0, None, 0).map(|()| answer)
    });
    search.mark_milestone();

    let mut trace = search.trace;
    if let Ok((verdict, route)) = ended {
        trace.verdict = Some(verdict);
        trace.route = route.and_then(|route| maze.follow(&route).ok()).unwrap_or_default();
    }
    trace.steps.shrink_to_fit();
    trace
}

fn lay_out(maze: &Maze, plan: Plan) -> (Layers, Vec<Leg>) {
    let leg = |source, goals| Leg { source, goals, exits_are_walls: false };
    let (start, exits) = (maze.start_state(), maze.exits().to_vec());

    if plan.algorithm == Algorithm::Backtrack || maze.everything().count() == 0 {
        (Layers::One, vec![leg(start, exits)])
    } else if maze.has_one_lever_and_an_exit() {
        let makes = |mistake| plan.mistakes.has(mistake);
        let mut goals =
            [maze.levers(), if makes(Mistake::EarlyExit) { &exits } else { &[] }].concat();
        goals.sort_unstable();
        let to_lever = Leg { exits_are_walls: makes(Mistake::SolidExit), ..leg(start, goals) };
        let to_exit = leg(maze.state_at(maze.levers()[0], start.collected), exits);
        (
            if makes(Mistake::SharedVisited) { Layers::One } else { Layers::Legs(2) },
            vec![to_lever, to_exit],
        )
    } else if plan.algorithm.searches_states() {
        (Layers::States, vec![leg(start, exits)])
    } else {
        // These need a fixed goal, so they are told the best order in which to collect things.
        let stops = Solver::new(maze.with_exact_moves(None).as_ref().unwrap_or(maze)).stops();
        let mut legs: Vec<_> =
            stops.windows(2).map(|pair| leg(pair[0], vec![pair[1].cell])).collect();
        if legs.is_empty() {
            legs.push(leg(
                start,
                if maze.is_finish(start) { vec![start.cell] } else { Vec::new() },
            ));
        }
        (Layers::Legs(legs.len()), legs)
    }
}

fn answer(search: &mut Search, legs: Vec<Leg>) -> Result<(Verdict, Option<Walk>), Capped> {
    let maze = search.trace.maze.clone();
    let mut route = Some(Vec::new());
    let mut moves = 0;
    for leg in legs {
        let is_to_lever = !maze.is_open(leg.source);
        search.begin(leg);
        let found = run_leg(search)?;
        if search.trace.plan.algorithm == Algorithm::Backtrack {
            return Ok((found.clone().map_or(Answer::Impossible, Answer::Commands).into(), found));
        }
        match found {
            Some(walk) => {
                moves += walk.len() as i64;
                route.iter_mut().for_each(|route| route.extend_from_slice(&walk));
                let ends_shut =
                    || maze.follow(&walk).is_ok_and(|states| !maze.is_open(states[walk.len()]));
                if search.makes(Mistake::EarlyExit) && is_to_lever && ends_shut() {
                    break;
                }
            }
            None if search.makes(Mistake::UncheckedLeg) => (moves, route) = (moves - 1, None),
            None => return Ok((Answer::NoWayOut.into(), None)),
        }
    }
    let counts_cells = maze.unit() == Unit::Cells && !search.makes(Mistake::CountMoves);
    let moves = if maze.unit() == Unit::Rooms { (moves + 1).div_euclid(2) } else { moves };
    Ok((Verdict::Number(moves + i64::from(counts_cells)), route.map(Walk)))
}

fn run_leg(search: &mut Search) -> Found {
    match search.trace.plan.algorithm {
        Algorithm::Bfs => bfs::run(search),
        Algorithm::Dfs => dfs::run(search),
        Algorithm::AStar => best_first::a_star(search),
        Algorithm::Greedy => best_first::greedy(search),
        Algorithm::Bidirectional => bidirectional::run(search),
        Algorithm::WallFollower => wall_follower::run(search),
        Algorithm::DeadEndFill => dead_end_fill::run(search),
        Algorithm::DfsRelax => dfs_relax::run(search),
        Algorithm::Backtrack => backtrack::run(search),
    }
}
