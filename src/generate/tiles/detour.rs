//! Finds a longer way around a stretch of the best routes. Mud, a gate or a wall on that stretch then makes
//! the longer way the best.

use std::collections::VecDeque;

use super::zones;
use crate::generate::SeededRng;
use crate::maze::{Cell, Direction, Grid, Maze, State};
use crate::solve::Solver;

/// Every state on any best route of a maze without costs, grouped by the moves made to reach it.
pub(super) struct BestRoutes {
    states: Vec<State>,
    /// Where each group begins in `states`, and where the last one ends.
    bounds: Vec<usize>,
}

/// A way that leaves the best routes after some moves, and rejoins them later.
pub(super) struct Detour {
    /// The cells that it crosses, both ends included.
    pub cells: Vec<Cell>,
    /// The wall among them that has to be opened, if any.
    pub wall: Option<Cell>,
    /// The numbers of the moves whose cells it avoids.
    pub avoids: Vec<usize>,
    /// How many more moves it takes.
    pub extra: usize,
}

/// The nearest state of a best route to some cell, and how far away it is.
#[derive(Clone, Copy)]
struct Nearest {
    /// Its index in [`BestRoutes::states`].
    source: u32,
    distance: u32,
}

impl BestRoutes {
    pub(super) fn of(maze: &Maze) -> Option<Self> {
        let solver = Solver::new(maze);
        let mut routes = Self { states: vec![maze.start_state()], bounds: vec![0, 1] };
        let mut group = Vec::new();
        for (made, left) in (0..solver.moves_left(maze.start_state())?).rev().enumerate() {
            let next = routes.after(made).iter().flat_map(|&state| maze.moves(state));
            group
                .extend(next.map(|step| step.to).filter(|&to| solver.moves_left(to) == Some(left)));
            group.sort_unstable_by_key(|&state: &State| (state.cell, carried(state)));
            group.dedup();
            routes.states.append(&mut group);
            routes.bounds.push(routes.states.len());
        }
        Some(routes)
    }

    pub(super) fn states(&self) -> &[State] {
        &self.states
    }

    /// The length of each route.
    pub(super) fn moves(&self) -> usize {
        self.bounds.len() - 2
    }

    /// The states that are reached after this many moves.
    pub(super) fn after(&self, moves: usize) -> &[State] {
        &self.states[self.bounds[moves]..self.bounds[moves + 1]]
    }

    fn moves_to(&self, nearest: Nearest) -> usize {
        self.bounds.partition_point(|&bound| bound <= nearest.source as usize) - 1
    }

    /// A random detour over bare floor, between two states that `suit`, in a stretch where nothing
    /// is collected, dug or switched. `is_enough` is given the count of moves that it avoids, and its
    /// extra moves. It opens no wall if it can, and then keeps to where the best routes are few.
    pub(super) fn detour(
        &self,
        maze: &Maze,
        suits: impl Fn(State) -> bool,
        is_enough: impl Fn(usize, usize) -> bool,
        rng: &mut SeededRng,
    ) -> Option<Detour> {
        let (size, nearest, zones) =
            (maze.size(), self.nearest(maze, suits), zones::of_floor(maze));
        // How many of the moves so far end on bare floor on every best route.
        let mut bare_moves = vec![0_u32];
        for moves in 0..=self.moves() {
            bare_moves.push(bare_moves[moves] + u32::from(self.is_bare_after(maze, moves)));
        }

        let measure = |ends: [Cell; 2], wall: Option<Cell>| {
            let (a, b) = (nearest[ends[0]]?, nearest[ends[1]]?);
            let state = |it: Nearest| self.states[it.source as usize];
            if a.source == b.source || carried(state(a)) != carried(state(b)) {
                return None;
            }
            let (a_moves, b_moves) = (self.moves_to(a), self.moves_to(b));
            let (leaves, rejoins) = (a_moves.min(b_moves), a_moves.max(b_moves));
            let length = (a.distance + b.distance) as usize + 1 + usize::from(wall.is_some());
            let extra = length.checked_sub(rejoins - leaves)?;
            let avoided = bare_moves[rejoins].checked_sub(bare_moves[leaves + 1])? as usize;
            let is_useful = extra > 0 && avoided > 0 && is_enough(avoided, extra);
            is_useful.then_some((leaves, rejoins, extra))
        };
        let mut best = None;
        for cell in size.cells().filter(|&cell| nearest[cell].is_some()) {
            for direction in [Direction::Down, Direction::Right] {
                let Some((other, wall)) = across(maze, cell, direction) else { continue };
                if zones[cell] == zones[other]
                    && let Some((leaves, rejoins, extra)) = measure([cell, other], wall)
                {
                    let width =
                        [leaves, leaves.midpoint(rejoins), rejoins].map(|it| self.after(it).len());
                    let rank = (wall.is_some(), width.iter().sum::<usize>(), rng.below(u32::MAX));
                    let found = (rank, [cell, other], wall, leaves, rejoins, extra);
                    best = Some(best.map_or(found, |best| found.min(best)));
                }
            }
        }
        let (_, ends, wall, leaves, rejoins, extra) = best?;
        let cells = ends.into_iter().flat_map(|end| way_back(&nearest, end)).chain(wall).collect();
        let avoids = (leaves + 1..rejoins).filter(|&it| self.is_bare_after(maze, it)).collect();
        Some(Detour { cells, wall, avoids, extra })
    }

    fn is_bare_after(&self, maze: &Maze, moves: usize) -> bool {
        self.after(moves).iter().all(|state| maze.is_bare(state.cell))
    }

    /// A breadth-first search over bare floor, from all the states that `suit` at once.
    fn nearest(&self, maze: &Maze, suits: impl Fn(State) -> bool) -> Grid<Option<Nearest>> {
        let (mut nearest, mut queue) = (Grid::filled(maze.size(), None), VecDeque::new());
        for (source, &state) in (0..).zip(&self.states) {
            if suits(state) && maze.is_floor(state.cell) && nearest[state.cell].is_none() {
                let found = Nearest { source, distance: 0 };
                nearest[state.cell] = Some(found);
                queue.push_back((state.cell, found));
            }
        }
        while let Some((cell, found)) = queue.pop_front() {
            let further = Nearest { distance: found.distance + 1, ..found };
            for next in maze.size().neighbours(cell) {
                if nearest[next].is_none() && maze.is_bare(next) {
                    nearest[next] = Some(further);
                    queue.push_back((next, further));
                }
            }
        }
        nearest
    }
}

/// All of a state but its cell.
fn carried(state: State) -> (usize, u8, bool) {
    (state.collected.index(), state.digs_left, state.gates_swapped)
}

/// The next cell in `direction`. If that is a wall whose opening would join nothing else, it is the
/// cell behind that wall, and the wall.
fn across(maze: &Maze, cell: Cell, direction: Direction) -> Option<(Cell, Option<Cell>)> {
    let next = maze.size().neighbour(cell, direction)?;
    if maze.is_floor(next) {
        return Some((next, None));
    }
    let behind = maze.size().neighbour(next, direction)?;
    (super::open_neighbours(maze, next).count() == 2).then_some((behind, Some(next)))
}

/// The cells from `cell` to its nearest state.
fn way_back(nearest: &Grid<Option<Nearest>>, cell: Cell) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(cell), |&cell| {
        let here = nearest[cell]?;
        let is_closer = |it: Nearest| it.source == here.source && it.distance + 1 == here.distance;
        nearest.size().neighbours(cell).find(|&next| nearest[next].is_some_and(is_closer))
    })
}
