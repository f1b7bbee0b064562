//! A distance for every state, and the searches that fill it in.
//!
//! What the maze contains chooses the search:
//!
//! | Maze | Search | File |
//! |---|---|---|
//! | Plain | Breadth-first search over a flat copy of the grid | `plain.rs` |
//! | Only floor, mud and walls | Dijkstra's algorithm over a flat copy of the grid | `mud.rs` |
//! | Any other in which every move costs 1 | Breadth-first search over states | `breadth_first.rs` |
//! | Any other with costs of 0 and 1 | 0-1 search: Dijkstra's algorithm with two buckets | `dijkstra.rs` |
//! | Any other | Dijkstra's algorithm with ten buckets | `dijkstra.rs` |

mod breadth_first;
mod dijkstra;
mod layout;
mod mud;
mod plain;
mod steps;

use std::iter;
use std::ops::ControlFlow;

use crate::maze::{Cell, Direction, Maze, Move, State, TileKind};
use layout::Layout;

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
/// written to, so the parts of a table that a search over states never reaches cost nothing.
#[derive(Debug)]
enum Entries {
    /// One more than the moves, if it is below [`plain::UNREACHED`].
    Moves(Vec<u32>),
    /// As [`dijkstra::pack`] gives them, from [`dijkstra::LEAST_ENTRY`] up.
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
        if mud::suits(maze) {
            let entries = mud::search(maze, finishes.map(State::cell), None);
            return Self { numbering, entries: Entries::CostAndMoves(entries) };
        }
        Self::search(Backwards(maze), finishes, |_, _| ControlFlow::Continue(()))
    }

    /// The distance to `to` from `from` and from every cell that is nearer, if `maze` has only floor,
    /// mud and walls. `to` must be neither wall nor rock.
    pub(crate) fn across_mud(maze: &Maze, from: Cell, to: Cell) -> Option<Self> {
        let entries = mud::suits(maze).then(|| mud::search(maze, [to].into_iter(), Some(from)))?;
        Some(Self { numbering: Numbering::of(maze), entries: Entries::CostAndMoves(entries) })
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

    /// Yields moves that end the route within `left`, in a table of distances to its end: each is
    /// the first of d, l, r and u after which that can still be done. With nothing to spare, that is
    /// a best route.
    pub(crate) fn moves_from(
        &self,
        maze: &Maze,
        mut state: State,
        mut left: Distance,
    ) -> impl Iterator<Item = Direction> {
        iter::from_fn(move || {
            let is_in_time = |step: &Move| {
                self.get(step.to).is_some_and(|needed| needed.plus_move(step.cost) <= left)
            };
            let step = maze.moves(state).find(is_in_time)?;
            state = step.to;
            left = Distance { cost: left.cost - step.cost, moves: left.moves - 1 };
            Some(step.direction)
        })
    }

    /// `None` for a state that was not reached, or that belongs to some other maze.
    #[inline]
    pub(crate) fn get(&self, state: State) -> Option<Distance> {
        let index = self.numbering.checked_index(state)?;
        match &self.entries {
            Entries::Moves(moves) => {
                let entry = moves[index];
                (1..plain::UNREACHED)
                    .contains(&entry)
                    .then(|| Distance::of_moves(entry as usize - 1))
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
    layout: Layout,
    /// The places in a layer.
    places: usize,
    /// The number of the set that holds everything, which comes first.
    everything: usize,
    dig_counts: usize,
    sides: usize,
}

impl Numbering {
    fn of(maze: &Maze) -> Self {
        let layout = Layout::of(maze.size());
        Self {
            layout,
            places: layout.places(),
            everything: maze.everything().index(),
            dig_counts: maze.digs() + 1,
            sides: 1 + usize::from(maze.has(TileKind::Switch)),
        }
    }

    fn states(self) -> usize {
        (self.everything + 1) * self.dig_counts * self.sides * self.places
    }

    #[inline(always)]
    fn index(self, state: State) -> usize {
        let layer =
            (self.everything - state.collected.index()) * self.dig_counts + state.digs_left();
        (layer * self.sides + usize::from(state.gates_swapped)) * self.places
            + self.layout.index(state.cell)
    }

    #[inline]
    fn checked_index(self, state: State) -> Option<usize> {
        let fits = self.layout.size.contains(state.cell)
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
