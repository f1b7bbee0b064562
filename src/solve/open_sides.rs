//! Which sides of each cell lead to floor, so that a search never tests for a wall or an edge.

use crate::maze::{Maze, Tile};

/// A bit for each direction, by its index in [`Direction::ALL`](crate::maze::Direction::ALL).
pub(super) const OPEN_SIDES: u8 = 0b1111;

/// Calls `visit` with each row's number, tiles and open sides, from the top. Wall and rock have none.
pub(super) fn for_each_row(maze: &Maze, mut visit: impl FnMut(u32, &[Tile], &[u8])) {
    let cols = maze.size().cols() as usize;
    let mut rows = maze.tiles().rows();
    // A row is 1 for floor and 0 for wall, with a wall added at each end. Off the grid all is wall.
    let mut read_next = |floor: &mut [u8]| match rows.next() {
        Some(tiles) => {
            floor[1..].iter_mut().zip(tiles).for_each(|(it, tile)| *it = u8::from(!tile.is_solid()))
        }
        None => floor.fill(0),
    };
    let [mut above, mut here, mut below] = [(); 3].map(|()| vec![0; cols + 2]);
    let mut sides = vec![0; cols];
    read_next(&mut here);
    for (row, tiles) in (0..).zip(maze.tiles().rows()) {
        read_next(&mut below);
        let around = here.windows(3).zip(&above[1..]).zip(&below[1..]);
        for (sides, ((beside, up), down)) in sides.iter_mut().zip(around) {
            *sides = beside[1] * (down | beside[0] << 1 | beside[2] << 2 | up << 3);
        }
        visit(row, tiles, &sides);
        (above, here, below) = (here, below, above);
    }
}
