//! Questions about the shape of recovered walls, which tell a maze from a wrong reading.

use super::area::Area;
use crate::format::ends::border;
use crate::maze::{Cell, Grid};

/// Whether there is both wall and floor inside the border.
pub(super) fn has_inner_walls(walls: &Grid<bool>) -> bool {
    let cells = inside(whole(walls)).pixels();
    cells.clone().any(|at| is_wall(walls, at)) && cells.clone().any(|at| !is_wall(walls, at))
}

/// Whether floor runs right round everything but the border.
pub(super) fn has_moat(walls: &Grid<bool>) -> bool {
    sides(floor_area(walls)).all(|side| wall_count(walls, side) == 0)
}

/// Whether the border is a frame round something else that has a border.
pub(super) fn is_frame(walls: &Grid<bool>) -> bool {
    let inner = floor_area(walls).trimmed(|line| wall_count(walls, line) == 0);
    has_moat(walls)
        && inner.length(0).min(inner.length(1)) >= 5
        && 5 * wall_count(walls, inner) < 4 * inner.count()
        && sides(inner).all(|side| 4 * wall_count(walls, side) >= 3 * side.count())
}

/// Whether much of the floor is far from any wall.
pub(super) fn is_mostly_open(walls: &Grid<bool>) -> bool {
    let size = walls.size();
    let floor = size.cells().step_by(size.area() / 100_000 + 1).filter(|&cell| !walls[cell]);
    5 * floor.clone().filter(|&cell| size.around(cell).all(|near| !walls[near])).count()
        > floor.count()
}

/// For each axis, the widths of the bands of equal columns, or rows, that the floor's extent has.
pub(super) fn bands(walls: &Grid<bool>) -> [Vec<usize>; 2] {
    let floor = floor_area(walls);
    [0, 1].map(|axis| {
        let line = |at| floor.line(axis, at).pixels().map(|at| is_wall(walls, at));
        let places: Vec<usize> = floor.range(axis).collect();
        places.chunk_by(|&a, &b| line(a).eq(line(b))).map(<[_]>::len).collect()
    })
}

/// The cells that are wall, or else can be reached from `start`.
pub(super) fn flooded(walls: &Grid<bool>, start: Cell) -> Grid<bool> {
    let (mut is_shut, mut stack) = (walls.clone(), vec![start]);
    is_shut[start] = true;
    while let Some(cell) = stack.pop() {
        for near in walls.size().neighbours(cell) {
            if !std::mem::replace(&mut is_shut[near], true) {
                stack.push(near);
            }
        }
    }
    is_shut
}

/// The middles of the gaps in the border, in reading order. `None` if there is no border to speak
/// of. Where a dark frame has shut the gaps from outside, they are the notches that are left.
pub(super) fn gaps(walls: &Grid<bool>) -> Option<Vec<Cell>> {
    let mut ring = border(walls.size());
    let open = ring.iter().filter(|&&cell| !walls[cell]).count();
    if 4 * open > ring.len() {
        return None;
    }
    let first_wall = ring.iter().position(|&cell| walls[cell])?;
    ring.rotate_left(first_wall);
    let mut gaps = middles(walls, &ring);
    if gaps.is_empty() {
        let is_border = |side: &Area| 4 * wall_count(walls, *side) >= 3 * side.count().max(7);
        for side in sides(floor_area(walls)).filter(is_border) {
            gaps.extend(middles(walls, &side.pixels().map(cell).collect::<Vec<_>>()));
        }
        if gaps.len() != 2 {
            gaps.clear();
        }
    }
    gaps.sort_unstable();
    Some(gaps)
}

/// Those corners of the floor's extent that are floor, in reading order.
pub(super) fn floor_corners(walls: &Grid<bool>) -> Vec<Cell> {
    floor_area(walls).corners().map(cell).filter(|&corner| !walls[corner]).collect()
}

/// The middle of each run of floor in `line`.
fn middles(walls: &Grid<bool>, line: &[Cell]) -> Vec<Cell> {
    let runs = line.chunk_by(|&a, &b| walls[a] == walls[b]);
    runs.filter(|run| !walls[run[0]]).map(|run| run[run.len() / 2]).collect()
}

fn cell([col, row]: [usize; 2]) -> Cell {
    Cell::new(row as u32, col as u32)
}

fn is_wall(walls: &Grid<bool>, at: [usize; 2]) -> bool {
    walls[cell(at)]
}

fn wall_count(walls: &Grid<bool>, area: Area) -> usize {
    area.pixels().filter(|&at| is_wall(walls, at)).count()
}

fn whole(walls: &Grid<bool>) -> Area {
    Area::new(0..walls.size().cols() as usize, 0..walls.size().rows() as usize)
}

fn inside(area: Area) -> Area {
    Area { from: area.from.map(|at| at + 1), to: area.to.map(|at| at - 1) }
}

fn floor_area(walls: &Grid<bool>) -> Area {
    whole(walls).trimmed(|line| wall_count(walls, line) == line.count())
}

fn sides(area: Area) -> impl Iterator<Item = Area> {
    let places = move |axis: usize| [area.from[axis], area.to[axis] - 1];
    (0..2).flat_map(move |axis| places(axis).map(|at| area.line(axis, at)))
}
