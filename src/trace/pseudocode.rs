//! Each algorithm in a few lines, with the line that a step belongs to and those that a mistake
//! changes. The words are in `classroom.ftl`, under `code-`.

use super::step::Event;
use super::{Algorithm, Cursor, Layers, Mistake, Trace};
use crate::maze::Unit;
use crate::text::Phrase;

/// What a line does, which decides its colour and when it is lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A loop or a test that has no step of its own.
    Plain,
    Leg(usize),
    Start,
    Take,
    Skip,
    Goal,
    Put,
    Return,
    Fill,
    Fail,
    Distance,
    Parity,
    Prune,
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub indent: u8,
    pub text: Phrase,
    pub part: Part,
    /// A mistake changed it.
    pub is_mistake: bool,
}

type Source = &'static [(u8, &'static str, Part)];

const BFS: Source = &[
    (0, "queue-start", Part::Start),
    (0, "queue-while", Part::Plain),
    (1, "queue-take", Part::Take),
    (1, "if-goal", Part::Goal),
    (1, "for-next", Part::Plain),
    (2, "if-shorter", Part::Plain),
    (3, "queue-put", Part::Put),
    (0, "fail", Part::Fail),
];

const DFS: Source = &[
    (0, "stack-start", Part::Start),
    (0, "stack-while", Part::Plain),
    (1, "stack-take", Part::Take),
    (1, "stack-skip", Part::Skip),
    (1, "if-goal", Part::Goal),
    (1, "for-unvisited", Part::Plain),
    (2, "stack-put", Part::Put),
    (0, "fail", Part::Fail),
];

const A_STAR: Source = &[
    (0, "queue-start", Part::Start),
    (0, "queue-while", Part::Plain),
    (1, "astar-take", Part::Take),
    (1, "if-goal", Part::Goal),
    (1, "for-next", Part::Plain),
    (2, "if-shorter", Part::Plain),
    (3, "queue-put", Part::Put),
    (0, "fail", Part::Fail),
];

const GREEDY: Source = &[
    (0, "queue-start", Part::Start),
    (0, "queue-while", Part::Plain),
    (1, "greedy-take", Part::Take),
    (1, "if-goal", Part::Goal),
    (1, "for-next", Part::Plain),
    (2, "if-new", Part::Plain),
    (3, "queue-put", Part::Put),
    (0, "fail", Part::Fail),
];

const BIDIRECTIONAL: Source = &[
    (0, "both-start", Part::Start),
    (0, "queue-while", Part::Plain),
    (1, "queue-take", Part::Take),
    (1, "for-next", Part::Plain),
    (2, "both-meet", Part::Goal),
    (2, "if-new", Part::Plain),
    (3, "queue-put", Part::Put),
    (0, "fail", Part::Fail),
];

const WALL_FOLLOWER: Source = &[
    (0, "wall-start", Part::Start),
    (0, "wall-while", Part::Plain),
    (1, "wall-turn", Part::Put),
    (1, "wall-loop", Part::Fail),
    (0, "wall-done", Part::Goal),
];

const FILL: Source = &[(0, "fill", Part::Fill)];

const DFS_RELAX: Source = &[
    (0, "relax-visit", Part::Start),
    (1, "relax-goal", Part::Goal),
    (1, "for-next", Part::Plain),
    (2, "if-shorter", Part::Plain),
    (3, "relax-call", Part::Put),
    (1, "return", Part::Return),
    (0, "relax-done", Part::Fail),
];

const BACKTRACK: Source = &[
    (0, "check-distance", Part::Distance),
    (0, "check-parity", Part::Parity),
    (0, "back-visit", Part::Start),
    (1, "back-goal", Part::Goal),
    (1, "back-for", Part::Plain),
    (2, "back-blocked", Part::Skip),
    (2, "back-prune", Part::Prune),
    (2, "back-call", Part::Put),
    (1, "return", Part::Return),
    (0, "back-fail", Part::Fail),
];

/// A mistake, the line that it changes, and what that becomes. The first that fits is used.
const CHANGES: &[(Mistake, &str, &str)] = &[
    (Mistake::LateMark, "if-shorter", "late-test"),
    (Mistake::LateMark, "if-new", "late-test"),
    (Mistake::LateMark, "queue-take", "late-take"),
    (Mistake::Ties, "if-shorter", "ties"),
    (Mistake::SharedVisited, "leg-exit", "shared-visited"),
    (Mistake::SolidExit, "leg-lever", "solid-exit"),
    (Mistake::EarlyExit, "early-exit", "early-exit"),
    (Mistake::UncheckedLeg, "add-legs", "unchecked-leg"),
    (Mistake::CountMoves, "count-cells", "count-moves"),
    (Mistake::NoParity, "check-parity", "no-parity"),
    (Mistake::NoPruning, "back-prune", "no-pruning"),
    (Mistake::WrongOrder, "back-for", "back-for"),
];

impl Trace {
    pub fn pseudocode(&self) -> Vec<Line> {
        let (algorithm, mistakes) = (self.plan.algorithm, self.plan.mistakes);
        let mut source = match algorithm {
            Algorithm::Bfs => BFS.to_vec(),
            Algorithm::Dfs => DFS.to_vec(),
            Algorithm::AStar => A_STAR.to_vec(),
            Algorithm::Greedy => GREEDY.to_vec(),
            Algorithm::Bidirectional => BIDIRECTIONAL.to_vec(),
            Algorithm::WallFollower => WALL_FOLLOWER.to_vec(),
            Algorithm::DeadEndFill => [FILL, BFS].concat(),
            Algorithm::DfsRelax => DFS_RELAX.to_vec(),
            Algorithm::Backtrack => BACKTRACK.to_vec(),
        };
        source.retain(|line| line.2 != Part::Parity || !self.maze.exits().is_empty());
        if algorithm != Algorithm::Backtrack {
            if self.maze.has_one_lever_and_an_exit() {
                source.push((0, "leg-lever", Part::Leg(0)));
                source.extend(mistakes.has(Mistake::EarlyExit).then_some((
                    1,
                    "early-exit",
                    Part::Plain,
                )));
                source.extend([(0, "leg-exit", Part::Leg(1)), (0, "add-legs", Part::Answer)]);
            } else if self.layers == Layers::States {
                source.insert(0, (0, "states", Part::Plain));
            }
            source.extend((self.maze.unit() == Unit::Cells).then_some((
                0,
                "count-cells",
                Part::Answer,
            )));
        }

        let line = |(indent, id, part)| {
            let change = CHANGES.iter().find(|change| mistakes.has(change.0) && change.1 == id);
            let text = Phrase::new(format!("code-{}", change.map_or(id, |change| change.2)));
            Line {
                indent,
                text: text.with("order", self.plan.order().to_string()),
                part,
                is_mistake: change.is_some(),
            }
        };
        source.into_iter().map(line).collect()
    }
}

impl Cursor {
    /// The part of the pseudocode that made the last step.
    pub fn part(&self) -> Option<Part> {
        Some(match self.last_step()?.event {
            Event::Start => Part::Start,
            Event::Put | Event::Call => Part::Put,
            Event::Stale if self.trace().plan.algorithm != Algorithm::Dfs => Part::Take,
            Event::Take => Part::Take,
            Event::Stale | Event::OffGrid | Event::IntoWall => Part::Skip,
            Event::Goal | Event::Arrive | Event::Meet => Part::Goal,
            Event::Return => Part::Return,
            Event::Fill => Part::Fill,
            Event::GiveUp => Part::Fail,
            Event::CheckDistance => Part::Distance,
            Event::CheckParity => Part::Parity,
            Event::Pruned => Part::Prune,
            Event::Answer => Part::Answer,
        })
    }
}
