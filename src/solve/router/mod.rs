//! One best route, quickly.
//!
//! A [`Solver`](super::Solver) finds the distance from every state. One route through a maze
//! without doors needs far less searching. What the maze contains chooses the search:
//!
//! | Maze | Search | File |
//! |---|---|---|
//! | Plain | Breadth-first search from both ends, or A* | `plain.rs` |
//! | Only floor, walls and rock, with digs | A* | `digs.rs` |
//! | Only floor, walls, rock and ice | Breadth-first search over the ends of slides | `slides.rs` |
//! | Any other, for a short route | Dijkstra's algorithm with no table | `nearby.rs` |
//! | Any other | One of the table's searches, stopped at the goal | `any_tiles.rs` |

mod any_tiles;
mod both_ends;
mod digs;
mod grid;
mod nearby;
mod plain;
mod slides;
mod two_stacks;

use super::Answer;
use crate::maze::{Cell, Maze, Walk};

/// The walls of a maze, ready for any number of searches from one cell to another.
///
/// It knows nothing of the maze's rule: levers, keys, doors and exits all count as floor. Every
/// other tile keeps its rule, and each search sets out with all the maze's digs and with the gates as
/// they are at first. On a maze that is not [plain](Maze::is_plain) it may take about as much
/// memory as a [`Solver`](super::Solver).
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
    search: Search,
}

/// The search that the maze's tiles allow, with the memory that it keeps.
#[derive(Debug)]
enum Search {
    Plain(plain::Search),
    Digs(digs::Search),
    Slides(slides::Search),
    AnyTiles,
}

impl Router {
    /// Prepares to search `maze`, which on a plain one takes a byte a cell.
    pub fn new(maze: &Maze) -> Self {
        if maze.is_plain() {
            return Self { maze: maze.clone(), search: Search::Plain(plain::Search::new(maze)) };
        }
        let maze = any_tiles::without_things(maze);
        let search = if digs::Search::suits(&maze) {
            Search::Digs(digs::Search::new(&maze))
        } else if slides::Search::suits(&maze) {
            Search::Slides(slides::Search::new(&maze))
        } else {
            Search::AnyTiles
        };
        Self { maze, search }
    }

    /// A best route, which is empty if the two cells are one. `None` if there is no route, or either
    /// cell is off the grid or in a wall that is not dug. Which best route it gives is not promised.
    pub fn between(&mut self, from: Cell, to: Cell) -> Option<Walk> {
        let maze = &self.maze;
        if !maze.is_floor(from) || !maze.size().contains(to) {
            return None;
        }
        let moves = match &mut self.search {
            Search::Plain(_) if !maze.is_floor(to) => None,
            Search::Plain(search) => search.route(from, to),
            Search::Digs(search) => search.route(from, to),
            Search::Slides(search) => search.route(maze, from, to),
            Search::AnyTiles => any_tiles::search(maze, from, to),
        };
        moves.map(Walk)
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

    /// The memory that it keeps between searches. On a plain maze, no search so far has needed more.
    pub fn bytes(&self) -> usize {
        match &self.search {
            Search::Plain(search) => search.bytes(),
            Search::Digs(search) => search.bytes(),
            Search::Slides(search) => search.bytes(),
            Search::AnyTiles => 0,
        }
    }
}
