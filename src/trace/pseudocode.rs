//! Each algorithm in a few lines, with the line that a step belongs to and those that a mistake
//! changes. The words are in `classroom.ftl`, under `code-`.

use super::{Algorithm, Cursor, Layers, Mistake, StepEvent, Trace};
use crate::maze::Unit;
use crate::text::Phrase;

/// What a line does, which decides its colour and when it is highlighted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodePart {
    /// A loop or a test that has no step of its own.
    Plain,
    Leg(usize),
    Start,
    Take,
    Skip,
    Goal,
    /// The test that decides whether a neighbour is entered.
    Test,
    Put,
    /// Joining a deque at the front.
    PutFront,
    Return,
    Fill,
    Fail,
    Distance,
    Parity,
    Prune,
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeLine {
    pub indent: u8,
    pub text: Phrase,
    pub part: CodePart,
    /// Whether a mistake changed it.
    pub is_mistake: bool,
}

/// The indent, the id of the text, and the part of each line.
type Listing = &'static [(u8, &'static str, CodePart)];

/// The searches with a queue differ only in which entry they take and which neighbours they enter.
fn queue_search(take: &'static str, test: &'static str) -> Vec<(u8, &'static str, CodePart)> {
    vec![
        (0, "queue-start", CodePart::Start),
        (0, "queue-while", CodePart::Plain),
        (1, take, CodePart::Take),
        (1, "if-goal", CodePart::Goal),
        (1, "for-next", CodePart::Plain),
        (2, test, CodePart::Test),
        (3, "queue-put", CodePart::Put),
        (0, "fail", CodePart::Fail),
    ]
}

/// The searches that add costs, which differ in their frontier and in how they add to it.
fn cost_search(
    [start, is_left, take]: [&'static str; 3],
    puts: Listing,
) -> Vec<(u8, &'static str, CodePart)> {
    let head = [
        (0, start, CodePart::Start),
        (0, is_left, CodePart::Plain),
        (1, take, CodePart::Take),
        (1, "skip-stale", CodePart::Skip),
        (1, "if-goal", CodePart::Goal),
        (1, "for-next", CodePart::Plain),
        (2, "if-cheaper", CodePart::Test),
    ];
    [&head[..], puts, &[(0, "fail", CodePart::Fail)]].concat()
}

const QUEUE_PUT: Listing = &[(3, "cost-put", CodePart::Put)];

const DEQUE_PUT: Listing = &[
    (3, "deque-set", CodePart::Plain),
    (3, "deque-front", CodePart::PutFront),
    (3, "deque-back", CodePart::Put),
];

const DFS_RECURSIVE: Listing = &[
    (0, "recursive-visit", CodePart::Start),
    (1, "recursive-goal", CodePart::Goal),
    (1, "for-next", CodePart::Plain),
    (2, "if-new", CodePart::Test),
    (3, "recursive-call", CodePart::Put),
    (1, "recursive-return", CodePart::Return),
    (0, "fail", CodePart::Fail),
];

const DFS: Listing = &[
    (0, "stack-start", CodePart::Start),
    (0, "stack-while", CodePart::Plain),
    (1, "stack-take", CodePart::Take),
    (1, "stack-skip", CodePart::Skip),
    (1, "if-goal", CodePart::Goal),
    (1, "for-unvisited", CodePart::Test),
    (2, "stack-put", CodePart::Put),
    (0, "fail", CodePart::Fail),
];

const BIDIRECTIONAL: Listing = &[
    (0, "both-start", CodePart::Start),
    (0, "queue-while", CodePart::Plain),
    (1, "queue-take", CodePart::Take),
    (1, "for-next", CodePart::Plain),
    (2, "both-meet", CodePart::Goal),
    (2, "if-new", CodePart::Plain),
    (3, "queue-put", CodePart::Put),
    (0, "fail", CodePart::Fail),
];

const WALL_FOLLOWER: Listing = &[
    (0, "wall-start", CodePart::Start),
    (0, "wall-while", CodePart::Plain),
    (1, "wall-turn", CodePart::Put),
    (1, "wall-loop", CodePart::Fail),
    (0, "wall-done", CodePart::Goal),
];

const DFS_RELAX: Listing = &[
    (0, "relax-visit", CodePart::Start),
    (1, "relax-goal", CodePart::Goal),
    (1, "for-next", CodePart::Plain),
    (2, "if-shorter", CodePart::Plain),
    (3, "relax-call", CodePart::Put),
    (1, "return", CodePart::Return),
    (0, "relax-done", CodePart::Fail),
];

const BACKTRACK: Listing = &[
    (0, "check-distance", CodePart::Distance),
    (0, "check-parity", CodePart::Parity),
    (0, "back-visit", CodePart::Start),
    (1, "back-goal", CodePart::Goal),
    (1, "back-for", CodePart::Plain),
    (2, "back-blocked", CodePart::Skip),
    (2, "back-prune", CodePart::Prune),
    (2, "back-call", CodePart::Put),
    (1, "return", CodePart::Return),
    (0, "back-fail", CodePart::Fail),
];

/// A mistake, the line that it changes, and the line to show instead. The first match is used.
const CHANGES: &[(Mistake, &str, &str)] = &[
    (Mistake::LateMark, "if-shorter", "late-test"),
    (Mistake::LateMark, "if-new", "late-test"),
    (Mistake::LateMark, "queue-take", "late-take"),
    (Mistake::Ties, "if-shorter", "ties"),
    (Mistake::MarkOnPush, "if-cheaper", "mark-on-push"),
    (Mistake::LateMark, "if-cheaper", "late-test"),
    (Mistake::LateMark, "skip-stale", "stack-skip"),
    (Mistake::LateMark, "cost-put", "late-put"),
    (Mistake::Ties, "if-cheaper", "ties-cost"),
    (Mistake::OneLayer, "states", "one-layer"),
    (Mistake::SharedRows, "shared-rows", "shared-rows"),
    (Mistake::StopOnPush, "stop-on-push", "stop-on-push"),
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
    pub fn pseudocode(&self) -> Vec<CodeLine> {
        let (algorithm, mistakes) = (self.plan.algorithm, self.plan.mistakes);
        let mut lines = match algorithm {
            Algorithm::Bfs | Algorithm::DeadEndFill => queue_search("queue-take", "if-shorter"),
            Algorithm::Dfs => DFS.to_vec(),
            Algorithm::AStar => {
                cost_search(["queue-start", "queue-while", "astar-take"], QUEUE_PUT)
            }
            Algorithm::Dijkstra => {
                cost_search(["queue-start", "queue-while", "dijkstra-take"], QUEUE_PUT)
            }
            Algorithm::ZeroOneBfs => {
                cost_search(["deque-start", "deque-while", "deque-take"], DEQUE_PUT)
            }
            Algorithm::DfsRecursive => DFS_RECURSIVE.to_vec(),
            Algorithm::Greedy => queue_search("greedy-take", "if-new"),
            Algorithm::Bidirectional => BIDIRECTIONAL.to_vec(),
            Algorithm::WallFollower => WALL_FOLLOWER.to_vec(),
            Algorithm::DfsRelax => DFS_RELAX.to_vec(),
            Algorithm::Backtrack => BACKTRACK.to_vec(),
        };
        if algorithm == Algorithm::DeadEndFill {
            lines.insert(0, (0, "fill", CodePart::Fill));
        }
        if algorithm == Algorithm::DfsRelax && self.maze.has_costs() {
            (lines[3].1, lines[4].1) = ("if-cheaper", "relax-call-cost");
        }
        if mistakes.has(Mistake::StopOnPush) {
            lines.retain(|&(_, _, part)| part != CodePart::Goal);
            lines.insert(lines.len() - 1, (3, "stop-on-push", CodePart::Goal));
        }
        if mistakes.has(Mistake::SharedRows) {
            lines.insert(0, (0, "shared-rows", CodePart::Plain));
        }
        if self.maze.exits().is_empty() {
            lines.retain(|&(_, _, part)| part != CodePart::Parity);
        }
        if algorithm.has_two_legs_on(&self.maze) {
            lines.push((0, "leg-lever", CodePart::Leg(0)));
            if mistakes.has(Mistake::EarlyExit) {
                lines.push((1, "early-exit", CodePart::Plain));
            }
            lines.extend([(0, "leg-exit", CodePart::Leg(1)), (0, "add-legs", CodePart::Answer)]);
        } else if self.layers == Layers::States {
            lines.insert(0, (0, "states", CodePart::Plain));
        }
        if algorithm != Algorithm::Backtrack && self.maze.unit() == Unit::Cells {
            lines.push((0, "count-cells", CodePart::Answer));
        }

        let line = |(indent, id, part)| {
            let change = CHANGES.iter().find(|change| mistakes.has(change.0) && change.1 == id);
            let id = format!("code-{}", change.map_or(id, |change| change.2));
            let order = self.plan.order();
            // Under the exact rule the letters themselves are the answer.
            let text = match algorithm {
                Algorithm::Backtrack => Phrase::new(id).with("order", order.to_string()),
                _ => Phrase::new(id).with("order", order.name()),
            };
            CodeLine { indent, text, part, is_mistake: change.is_some() }
        };
        lines.into_iter().map(line).collect()
    }
}

impl Cursor {
    /// The part of the pseudocode that made the last step.
    pub fn part(&self) -> Option<CodePart> {
        let step = self.last_step()?;
        Some(match step.event {
            StepEvent::Start => CodePart::Start,
            StepEvent::Put if self.joined_front(step) => CodePart::PutFront,
            StepEvent::Put | StepEvent::Duplicate | StepEvent::Call => CodePart::Put,
            StepEvent::Keep | StepEvent::Barred => CodePart::Test,
            StepEvent::Stale if self.trace().plan.algorithm == Algorithm::Greedy => CodePart::Take,
            StepEvent::Take => CodePart::Take,
            StepEvent::Stale | StepEvent::OffGrid | StepEvent::IntoWall => CodePart::Skip,
            StepEvent::Goal | StepEvent::Arrive | StepEvent::Meet | StepEvent::EarlyStop => {
                CodePart::Goal
            }
            StepEvent::Return => CodePart::Return,
            StepEvent::Fill => CodePart::Fill,
            StepEvent::GiveUp => CodePart::Fail,
            StepEvent::CheckDistance => CodePart::Distance,
            StepEvent::CheckParity => CodePart::Parity,
            StepEvent::Pruned => CodePart::Prune,
            StepEvent::Answer => CodePart::Answer,
        })
    }
}
