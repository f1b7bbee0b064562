//! What the player has seen through the fog.

use std::collections::HashSet;
use std::iter;

use crate::maze::{Cell, Direction, Maze, State};

/// How many cells down a corridor can be seen.
const VIEW_DISTANCE: usize = 5;

/// The cells seen: those in a straight, open line from anywhere stood on, and those beside them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeenCells(HashSet<Cell>);

impl SeenCells {
    pub fn along(maze: &Maze, states: &[State]) -> Self {
        let mut seen = HashSet::new();
        let mut stood_on = HashSet::new();
        for (index, &state) in states.iter().enumerate() {
            let crossed = states[index.saturating_sub(1)].cell.line_to(state.cell);
            for cell in crossed.chain([state.cell]) {
                if !stood_on.insert(State { cell, ..state }) {
                    continue;
                }
                for direction in Direction::ALL {
                    // Seeing a key does not open the door behind it.
                    let look_on = |&from: &Cell| {
                        maze.size()
                            .neighbour(from, direction)
                            .filter(|&it| maze.can_enter(it, state))
                    };
                    let line = iter::successors(Some(cell), look_on).take(VIEW_DISTANCE);
                    seen.extend(line.flat_map(|place| maze.size().around(place)));
                }
            }
        }
        Self(seen)
    }

    pub fn has_seen(&self, cell: Cell) -> bool {
        self.0.contains(&cell)
    }
}
