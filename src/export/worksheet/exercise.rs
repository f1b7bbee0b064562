//! What a worksheet can ask, and which mazes suit each question.

use crate::export::ExportError;
use crate::generate::Recipe;
use crate::maze::{Maze, Rule, Size, TileKind};

/// The key has no room for a longer string of moves.
const MAX_EXACT_MOVES: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// Solve the maze under its rule.
    Route,
    /// Write each cell's distance from the start.
    Distances,
    /// Number the cells in the order in which breadth-first search visits them.
    VisitOrder,
    /// Write the queue of breadth-first search after some of its steps.
    Queue,
    /// Fill in a row for each step of Dijkstra's algorithm.
    Dijkstra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Exercise {
    pub const ALL: [Self; 5] =
        [Self::Route, Self::Distances, Self::VisitOrder, Self::Queue, Self::Dijkstra];

    pub fn name(self) -> &'static str {
        ["route", "distances", "visit-order", "queue", "dijkstra"][self as usize]
    }

    /// Whether the student follows a search step by step, so that the order of neighbours matters.
    pub fn is_search(self) -> bool {
        !matches!(self, Self::Route | Self::Distances)
    }

    /// Whether its answers are a table with a row for a step.
    pub fn has_steps(self) -> bool {
        matches!(self, Self::Queue | Self::Dijkstra)
    }

    /// The rule of its mazes, unless another is asked for.
    pub fn usual_rule(self) -> Rule {
        if self.is_search() { Rule::Shortest } else { Rule::Lever }
    }

    /// Mazes that are worth doing it on. A search needs forks, and Dijkstra's algorithm needs costs.
    pub fn recipe(self, rule: Rule, size: Size) -> Recipe {
        let recipe = Recipe::new(rule, size);
        match self {
            Self::Route | Self::Distances => recipe,
            Self::VisitOrder | Self::Queue => recipe.loops(0.5),
            Self::Dijkstra => recipe.loops(0.5).mud(0.3),
        }
    }

    /// Checks that it can be set on `maze`, if that fits a page.
    ///
    /// # Errors
    /// If the way on from a cell depends on the digs left, the gates or what is held, and the
    /// exercise has only one answer for each cell.
    pub fn check(self, maze: &Maze) -> Result<(), ExportError> {
        let changes_tiles = maze.digs() > 0 || maze.has(TileKind::Switch);
        // A plain maze's table treats doors as walls. A flood over other tiles picks up the keys.
        let opens_doors = !maze.is_plain() && !maze.doors().is_empty();
        // With one lever and an exit, the exercise is the first of the two searches.
        let collects = maze.everything().count() > 0 && !maze.has_one_lever_and_an_exit();
        match self {
            Self::Route if maze.exact_moves().is_some_and(|k| k > MAX_EXACT_MOVES) => {
                Err(ExportError::AnswerTooLong(MAX_EXACT_MOVES))
            }
            Self::Distances if changes_tiles || opens_doors => Err(ExportError::NoDistanceTable),
            _ if self.is_search() && (changes_tiles || collects) => Err(ExportError::SeveralLayers),
            _ => Ok(()),
        }
    }
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// The size of a puzzle. It is smaller where the student must write every move or every cell.
    /// Below 5x5, nearly every maze has the same walls.
    pub fn size(self, rule: Rule, exercise: Exercise) -> Size {
        let sizes = match exercise {
            Exercise::Route if rule != Rule::Exact => [(7, 9), (11, 17), (17, 29)],
            Exercise::Dijkstra => [(5, 5), (5, 7), (7, 9)],
            _ => [(5, 7), (7, 9), (9, 13)],
        };
        let (rows, cols) = sizes[self as usize];
        Size::small(rows, cols)
    }
}
