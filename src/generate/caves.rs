//! Caves: scatter rock at random, let each cell follow its neighbours, and tunnel between the
//! caverns that form. There is no lattice here.

use super::{CarveState, CarvingGrid, SeededRng, StepKind};
use crate::maze::{Cell, Direction, Grid};

const ROCK_PERCENT: u32 = 50;
const SMOOTHINGS: usize = 2;

pub(super) fn carve(grid: &mut CarvingGrid, rng: &mut SeededRng) {
    let size = grid.size();
    for cell in size.cells() {
        if cell.col == 0 {
            grid.begin_step(StepKind::Scatter, None);
        }
        if rng.below(100) >= ROCK_PERCENT {
            grid.dig([cell]);
        }
    }
    for _ in 0..SMOOTHINGS {
        smooth(grid);
    }
    // With a cavern at each end, even a tiny or a thin cave has room to walk in.
    grid.begin_step(StepKind::Tunnel, None);
    grid.dig([Cell::new(0, 0), size.last_cell()]);
    connect(grid, rng);
}

/// The walls with floor on opposite sides.
pub(super) fn thin_walls(grid: &CarvingGrid) -> Vec<Cell> {
    let size = grid.size();
    let is_open = |cell, direction| {
        size.neighbour(cell, direction).is_some_and(|it| grid[it] == CarveState::Floor)
    };
    let is_thin = |cell| {
        let directions = [Direction::Down, Direction::Right];
        directions
            .into_iter()
            .any(|direction| is_open(cell, direction) && is_open(cell, direction.opposite()))
    };
    size.cells().filter(|&cell| grid[cell] == CarveState::Wall && is_thin(cell)).collect()
}

/// Each cell becomes what most of the square around it was.
fn smooth(grid: &mut CarvingGrid) {
    let size = grid.size();
    let mut smoothed = Grid::filled(size, CarveState::Wall);
    for cell in size.cells() {
        let vote = |near| if grid[near] == CarveState::Floor { 1 } else { -1 };
        if size.around(cell).map(vote).sum::<i32>() >= 0 {
            smoothed[cell] = CarveState::Floor;
        }
    }
    for cell in size.cells() {
        if cell.col == 0 {
            grid.begin_step(StepKind::Smooth, None);
        }
        grid.set([cell], smoothed[cell]);
    }
}

/// From the first cell of each cavern, tunnels up and left. That must meet an earlier cavern, at
/// the latest in the top left corner.
fn connect(grid: &mut CarvingGrid, rng: &mut SeededRng) {
    let size = grid.size();
    let mut is_connected = Grid::filled(size, false);
    for first in size.cells() {
        if grid[first] == CarveState::Wall || is_connected[first] {
            continue;
        }
        let mut end = first;
        loop {
            let directions =
                [Direction::Left, Direction::Up].map(|direction| size.neighbour(end, direction));
            let directions = directions.into_iter().flatten();
            let has_arrived = directions.clone().any(|next| is_connected[next]);
            // The number is drawn even on arrival. Skipping it would change the maze of every seed.
            let (Some(next), false) = (rng.pick(directions), has_arrived) else { break };
            grid.begin_step(StepKind::Tunnel, next);
            grid.dig([next]);
            end = next;
        }

        let mut cavern = vec![first];
        while let Some(cell) = cavern.pop() {
            if grid[cell] == CarveState::Floor && !is_connected[cell] {
                is_connected[cell] = true;
                cavern.extend(size.neighbours(cell));
            }
        }
    }
}
