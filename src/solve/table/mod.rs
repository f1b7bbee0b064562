//! A distance for every state, and the searches that fill it in.
//!
//! What the maze contains chooses the search:
//!
//! | Maze | Search | File |
//! |---|---|---|
//! | Plain | Breadth-first search over a flat copy of the grid | `plain.rs` |
//! | Any other in which every move costs 1 | Breadth-first search over states | `breadth_first.rs` |
//! | With costs of 0 and 1 | 0-1 search: Dijkstra's algorithm with two buckets | `dijkstra.rs` |
//! | With higher costs | Dijkstra's algorithm with ten buckets | `dijkstra.rs` |

mod breadth_first;
mod dijkstra;
mod plain;

use std::ops::ControlFlow;

use crate::maze::{Cell, Direction, Maze, State, TileKind};

/// How far apart two states are. Less cost is better, and at equal cost fewer moves are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Distance {
    pub cost: usize,
    pub moves: usize,
}

impl Distance {
    /// This many moves that each cost 1.
    pub(crate) fn of_moves(moves: usize) -> Self {
        Self { cost: moves, moves }
    }

    /// This distance and one more move.
    #[inline]
    pub(crate) fn plus_move(self, cost: usize) -> Self {
        Self { cost: self.cost + cost, moves: self.moves + 1 }
    }
}

#[derive(Debug)]
pub(crate) struct Table {
    numbering: Numbering,
    entries: Entries,
}

/// An entry of 0 is a state that was not reached. The system hands out zeroed memory only as it is
/// written to, so the parts of a table that no search reaches cost nothing.
#[derive(Debug)]
enum Entries {
    /// One more than the moves.
    Moves(Vec<u32>),
    /// As [`dijkstra::pack`] gives them.
    CostAndMoves(Vec<u64>),
}

impl Table {
    /// The distance from every state to the finish.
    pub(crate) fn to_finish(maze: &Maze) -> Self {
        if maze.exits().is_empty() {
            Self::to_cells(maze, maze.size().cells())
        } else {
            Self::to_cells(maze, maze.exits().iter().copied())
        }
    }

    /// The distance from every state to a finish on one of `cells`.
    pub(crate) fn to_cells(maze: &Maze, cells: impl Iterator<Item = Cell> + Clone) -> Self {
        let numbering = Numbering::of(maze);
        if maze.is_plain() {
            return Self { numbering, entries: Entries::Moves(plain::to_finish(maze, cells)) };
        }
        let finishes =
            layers(maze).filter(|&layer| maze.may_finish(layer.collected)).flat_map(|layer| {
                cells
                    .clone()
                    .map(move |cell| State { cell, ..layer })
                    .filter(|&it| maze.is_finish(it))
            });
        Self::search(Backwards(maze), finishes, |_, _| ControlFlow::Continue(()))
    }

    /// The distance from `source` to every state. `visit` gets each state that is reached, nearest
    /// first, and may stop the search. The distances that it has not been given may be too long.
    pub(crate) fn from_state(
        maze: &Maze,
        source: State,
        visit: impl FnMut(State, Distance) -> ControlFlow<()>,
    ) -> Self {
        Self::search(Forwards(maze), [source].into_iter(), visit)
    }

    fn search(
        graph: impl Graph,
        sources: impl Iterator<Item = State>,
        visit: impl FnMut(State, Distance) -> ControlFlow<()>,
    ) -> Self {
        let numbering = Numbering::of(graph.maze());
        let entries = if graph.maze().has_costs() {
            Entries::CostAndMoves(dijkstra::search(graph, numbering, sources, visit))
        } else {
            Entries::Moves(breadth_first::search(graph, numbering, sources, visit))
        };
        Self { numbering, entries }
    }

    /// `None` for a state that was not reached, or that belongs to some other maze.
    #[inline]
    pub(crate) fn get(&self, state: State) -> Option<Distance> {
        let index = self.numbering.checked_index(state)?;
        match &self.entries {
            Entries::Moves(moves) => {
                Some(Distance::of_moves(moves[index].checked_sub(1)? as usize))
            }
            Entries::CostAndMoves(entries) => dijkstra::unpack(entries[index]),
        }
    }
}

pub(super) use plain::flood as flood_plain;

/// One state of each layer, all on the start.
fn layers(maze: &Maze) -> impl Iterator<Item = State> {
    let sides: &[bool] = if maze.has(TileKind::Switch) { &[false, true] } else { &[false] };
    let (cell, digs) = (maze.start(), maze.start_state().digs_left);
    maze.everything().subsets().flat_map(move |collected| {
        (0..=digs).flat_map(move |digs_left| {
            sides.iter().map(move |&gates_swapped| State {
                cell,
                collected,
                digs_left,
                gates_swapped,
            })
        })
    })
}

/// Gives each state of a maze its place in a table. A layer is a copy of the grid for one set of
/// things collected, one number of digs and one side of the gates.
#[derive(Clone, Copy, Debug)]
struct Numbering {
    size: crate::maze::Size,
    /// The number of the set that holds everything, which comes first.
    everything: usize,
    dig_counts: usize,
    sides: usize,
}

impl Numbering {
    fn of(maze: &Maze) -> Self {
        Self {
            size: maze.size(),
            everything: maze.everything().index(),
            dig_counts: maze.digs() + 1,
            sides: 1 + usize::from(maze.has(TileKind::Switch)),
        }
    }

    fn states(self) -> usize {
        (self.everything + 1) * self.dig_counts * self.sides * self.size.area()
    }

    #[inline(always)]
    fn index(self, state: State) -> usize {
        let layer =
            (self.everything - state.collected.index()) * self.dig_counts + state.digs_left();
        (layer * self.sides + usize::from(state.gates_swapped)) * self.size.area()
            + self.size.index(state.cell)
    }

    #[inline]
    fn checked_index(self, state: State) -> Option<usize> {
        let fits = self.size.contains(state.cell)
            && state.collected.index() <= self.everything
            && state.digs_left() < self.dig_counts
            && usize::from(state.gates_swapped) < self.sides;
        fits.then(|| self.index(state))
    }
}

/// The moves of a maze, as a search follows them.
trait Graph {
    fn maze(&self) -> &Maze;

    /// Calls `visit` with each state one move from `state`, and with that move's cost.
    fn neighbours(&self, state: State, visit: impl FnMut(State, usize));
}

struct Forwards<'a>(&'a Maze);
struct Backwards<'a>(&'a Maze);

impl Graph for Forwards<'_> {
    fn maze(&self) -> &Maze {
        self.0
    }

    #[inline(always)]
    fn neighbours(&self, state: State, mut visit: impl FnMut(State, usize)) {
        for direction in Direction::ALL {
            if let Ok(step) = self.0.try_move(state, direction) {
                visit(step.to, step.cost);
            }
        }
    }
}

impl Graph for Backwards<'_> {
    fn maze(&self) -> &Maze {
        self.0
    }

    #[inline(always)]
    fn neighbours(&self, state: State, mut visit: impl FnMut(State, usize)) {
        self.0.moves_into(state, |before, _, cost| visit(before, cost));
    }
}
