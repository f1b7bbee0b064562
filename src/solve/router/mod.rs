//! One shortest route, quickly, in little more than a byte a cell.
//!
//! A [`Solver`](super::Solver) finds the distance from every state. One route through a maze
//! without doors needs far less searching.

mod any_tiles;
mod both_ends;
mod grid;
mod two_stacks;

use super::Answer;
use crate::maze::{Cell, Maze, Walk};
use grid::PackedGrid;

/// The walls of a maze, ready for any number of searches from one cell to another.
///
/// It knows nothing of the maze's rule: levers, keys, doors and exits all count as floor. Every
/// other tile keeps its rule, and each search sets out with all the maze's digs and with the gates as
/// they are at first. On a maze that is not [plain](Maze::is_plain) it takes a table's memory.
///
/// ```
/// use maze_escape::{format, maze::Cell, solve::Router};
///
/// let mut router = Router::new(&format::parse("SOO\nXXO\nEOO")?);
/// let route = router.between(Cell::new(0, 0), Cell::new(2, 1));
/// assert_eq!(route.map(|route| route.to_string()).as_deref(), Some("rrddl"));
/// # Ok::<(), format::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Router {
    maze: Maze,
    grid: PackedGrid,
    /// Whether to use A*, whose heuristic helps on open grids and not in corridors.
    is_mostly_open: bool,
    both_ends: both_ends::Queue,
    two_stacks: two_stacks::Stacks,
}

impl Router {
    /// Copies the walls of `maze`, into a byte a cell.
    pub fn new(maze: &Maze) -> Self {
        let grid = PackedGrid::of(maze);
        let maze = if maze.is_plain() { maze.clone() } else { any_tiles::without_things(maze) };
        let is_mostly_open = grid.crossroads() > maze.size().area() / 10;
        Self {
            maze,
            grid,
            is_mostly_open,
            both_ends: Default::default(),
            two_stacks: Default::default(),
        }
    }

    /// A best route, which is empty if the two cells are one. `None` if there is no route, or either
    /// cell is off the grid or in a wall that is not dug. Which best route it gives is not promised.
    pub fn between(&mut self, from: Cell, to: Cell) -> Option<Walk> {
        if !self.maze.is_plain() {
            return any_tiles::search(&self.maze, from, to).map(Walk);
        }
        if !self.maze.is_floor(from) || !self.maze.is_floor(to) {
            return None;
        }
        let moves = match self.grid.direct_route(from, to) {
            Some(moves) => moves,
            None if self.is_mostly_open => self.two_stacks.search(&mut self.grid, from, to)?,
            None => self.both_ends.search(&mut self.grid, from, to)?,
        };
        Some(Walk(moves))
    }
}

/// For the program's own use.
#[doc(hidden)]
impl Router {
    /// Whether a best route through `maze` is one leg, or two by way of a lever.
    pub fn suits(maze: &Maze) -> bool {
        // Where moves can be final, the best way to a lever may be no part of the best route.
        let most_levers = usize::from(maze.is_plain());
        let needs_no_table = maze.doors().is_empty() && maze.exact_moves().is_none();
        needs_no_table && maze.levers().len() <= most_levers && maze.exits().len() == 1
    }

    /// A best route through `maze`, which [suits](Self::suits) a router and has the walls that this
    /// one was made from. `None` if there is no way out.
    pub fn route(&mut self, maze: &Maze) -> Option<Walk> {
        let (mut at, mut route) = (maze.start(), Vec::new());
        for &stop in maze.levers().iter().chain(maze.exits()) {
            route.extend(self.between(at, stop)?.0);
            at = stop;
        }
        Some(Walk(route))
    }

    /// The judge's answer, given what [`Self::route`] found.
    pub fn answer(maze: &Maze, route: Option<&Walk>) -> Answer {
        route.map_or(Answer::NoWayOut, |route| Answer::Length(maze.in_unit(maze.cost_of(route))))
    }

    /// The memory that it holds, which is the most that any search so far has needed.
    pub fn bytes(&self) -> usize {
        self.grid.bytes() + self.both_ends.bytes() + self.two_stacks.bytes()
    }
}
