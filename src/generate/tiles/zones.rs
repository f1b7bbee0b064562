//! The areas that doors and gates divide a maze into. A rink, a dig or a new loop that joined two
//! of them would make the door or gate between them pointless.

use std::collections::VecDeque;

use crate::maze::{Cell, Grid, Maze, Tile};

/// Numbers the zones from 1. Each door and gate is a zone by itself, and solid cells get 0.
pub(super) fn of_floor(maze: &Maze) -> Grid<u32> {
    let is_barrier =
        |cell| matches!(maze.tile(cell), Tile::Door(_) | Tile::ShutGate | Tile::OpenGate);
    let (mut zones, mut zone) = (Grid::filled(maze.size(), 0), 0);
    let mut queue = VecDeque::new();
    for first in maze.size().cells().filter(|&cell| maze.is_floor(cell)) {
        if zones[first] > 0 {
            continue;
        }
        zone += 1;
        zones[first] = zone;
        if !is_barrier(first) {
            queue.push_back(first);
            spread(&mut zones, &mut queue, |cell| maze.is_floor(cell) && !is_barrier(cell));
        }
    }
    zones
}

/// Like [`of_floor`], but each solid cell belongs to the zone nearest to it.
pub(super) fn of_all_cells(maze: &Maze) -> Grid<u32> {
    let mut zones = of_floor(maze);
    let mut queue = maze.size().cells().filter(|&cell| maze.is_floor(cell)).collect();
    spread(&mut zones, &mut queue, |_| true);
    zones
}

fn spread(zones: &mut Grid<u32>, queue: &mut VecDeque<Cell>, can_join: impl Fn(Cell) -> bool) {
    while let Some(cell) = queue.pop_front() {
        for next in zones.size().neighbours(cell) {
            if zones[next] == 0 && can_join(next) {
                zones[next] = zones[cell];
                queue.push_back(next);
            }
        }
    }
}
