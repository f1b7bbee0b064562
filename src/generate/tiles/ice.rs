//! Ice: rinks cleared out of the maze, with boulders to stop against.
//!
//! A rink is kept only if a walker can get from each way into it to every other, and to all that
//! lies in it. So whatever could be reached before still can, however many rinks there are.

use super::zones;
use crate::generate::SeededRng;
use crate::maze::{Cell, Direction, Draft, Grid, Maze, Size, State, Tile};
use crate::progress::{Stage, tick};

/// The first rinks, up to this many, go on the best route. The others go anywhere.
const RINKS_ON_ROUTE: usize = 3;
/// Stops that are tried in a rink before it is given up. The first half are boulders, and the rest
/// are cells of floor, which help more often but make an easier puzzle.
const STOPS_TRIED: usize = 16;

/// A rectangle of cells, with both corners included.
#[derive(Clone, Copy)]
struct Area {
    first: Cell,
    last: Cell,
}

pub(super) fn add(maze: &Maze, share: f64, rng: &mut SeededRng) -> Option<Maze> {
    let (size, route) = (maze.size(), super::best_route(maze)?);
    let (mut draft, zones) = (Draft::of(maze), zones::of_floor(maze));
    let wanted = super::share_of_floor(maze, share);
    let (mut laid, mut rinks) = (0, 0);
    let attempts = 40 + wanted / 2;
    for attempt in 0..attempts {
        tick(Stage::Making, attempt, attempts);
        let centre = if rinks == 0 || (rinks < RINKS_ON_ROUTE && attempt < 20) {
            route[rng.below(route.len() as u32) as usize].cell
        } else {
            Cell::new(rng.below(size.rows()), rng.below(size.cols()))
        };
        // Sides are odd, as those of a block of rooms are. Small shares get small rinks.
        let choices = [25, 49].into_iter().filter(|&area| wanted - laid >= area * 2 / 3).count();
        let sides = [(); 2].map(|()| 3 + 2 * rng.below(choices as u32 + 1));
        let Some(area) = site(&draft, &zones, centre, sides) else { continue };
        if let Some(tiles) = design(maze, &draft, area, rng) {
            laid += tiles.iter().filter(|(_, tile)| *tile == Tile::Ice).count();
            tiles.into_iter().for_each(|(cell, tile)| draft.set_ground(cell, tile));
            rinks += 1;
        }
        if laid + 4 >= wanted && rinks > 0 {
            break;
        }
    }
    if rinks > 0 { draft.build().ok() } else { None }
}

/// Of the rectangles near `centre` that are in one zone and apart from other ice and from switches,
/// the one with the fewest ways in. That is one whose sides run along walls.
fn site(draft: &Draft, zones: &Grid<u32>, centre: Cell, [rows, cols]: [u32; 2]) -> Option<Area> {
    let (tiles, size) = (draft.tiles(), zones.size());
    if tiles[centre] == Tile::Ice {
        return None;
    }
    let (rows, cols) = (rows.min(size.rows()), cols.min(size.cols()));
    let area_at = |(down, right): (u32, u32)| {
        let row = (centre.row + down).saturating_sub(rows / 2 + 1).min(size.rows() - rows);
        let col = (centre.col + right).saturating_sub(cols / 2 + 1).min(size.cols() - cols);
        Area { first: Cell::new(row, col), last: Cell::new(row + rows - 1, col + cols - 1) }
    };
    let is_free = |area: &Area| {
        let open = || area.with_rim(size).cells().filter(|&cell| !tiles[cell].is_solid());
        let zone = open().map(|cell| zones[cell]).next();
        open().all(|cell| {
            Some(zones[cell]) == zone && !matches!(tiles[cell], Tile::Ice | Tile::Switch)
        })
    };
    let areas = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().map(area_at);
    areas.min_by_key(|area| area.ways_in(tiles).count()).filter(is_free)
}

/// The tiles of a rink on `area`, or `None` if none was found that connects everything.
fn design(
    maze: &Maze,
    draft: &Draft,
    area: Area,
    rng: &mut SeededRng,
) -> Option<Vec<(Cell, Tile)>> {
    // The rink is tried out in a small maze of its own, which has `window`'s cells.
    let window = area.with_rim(maze.size());
    let local = |cell: Cell| Cell::new(cell.row - window.first.row, cell.col - window.first.col);
    let has_thing = |cell: Cell| maze.is_floor(cell) && !maze.is_bare(cell);
    let things = area.cells().filter(|&cell| has_thing(cell));
    let targets: Vec<_> = area.ways_in(draft.tiles()).chain(things).map(local).collect();
    let &[hub, _, ..] = &targets[..] else { return None };

    let mut rink = Draft::new(window.size()?);
    for cell in window.cells() {
        if area.contains(cell) && !has_thing(cell) {
            rink.set_ground(local(cell), Tile::Ice);
        } else if draft.tiles()[cell].is_solid() {
            rink.set_ground(local(cell), Tile::Wall);
        }
    }
    rink.set_start(hub);
    rink.add_exit(hub);
    for _ in 0..area.cells().count() / 12 {
        let boulder = rng.pick_cell(rink.tiles(), |&tile| tile == Tile::Ice)?;
        rink.set_ground(boulder, Tile::Wall);
    }

    let mut missing = unconnected(&rink, &targets)?;
    for attempt in 0..STOPS_TRIED {
        let Some(target) = rng.pick(missing.iter().copied()) else { break };
        let stop = if attempt < STOPS_TRIED / 2 { Tile::Wall } else { Tile::Floor };
        // A walker stops in line with the target on floor in that line, or at a boulder beside it.
        let offset = u32::from(stop == Tile::Wall);
        let helps = |cell: &Cell| {
            rink.tiles()[*cell] == Tile::Ice
                && (cell.row.abs_diff(target.row) == offset
                    || cell.col.abs_diff(target.col) == offset)
        };
        let Some(cell) = rng.pick(window.size()?.cells().filter(helps)) else { continue };
        rink.set_ground(cell, stop);
        match unconnected(&rink, &targets)? {
            fewer if fewer.len() < missing.len() => missing = fewer,
            _ => rink.set_ground(cell, Tile::Ice),
        }
    }
    let cells = area.cells().filter(|&cell| !has_thing(cell));
    missing.is_empty().then(|| cells.map(|cell| (cell, rink.tiles()[local(cell)])).collect())
}

/// The targets that cannot be reached from the start of `rink`, or from which it cannot be.
fn unconnected(rink: &Draft, targets: &[Cell]) -> Option<Vec<Cell>> {
    let maze = rink.clone().build().ok()?;
    let there = reached(&maze, |state, found| found.extend(maze.moves(state).map(|step| step.to)));
    let back = reached(&maze, |state, found| maze.moves_into(state, |from, _, _| found.push(from)));
    Some(targets.iter().copied().filter(|&cell| !there[cell] || !back[cell]).collect())
}

/// The cells that a search from the start reaches. A rink has one state for each cell, and is so
/// small that setting up the solver would take longer than the search.
fn reached(rink: &Maze, add_neighbours: impl Fn(State, &mut Vec<State>)) -> Grid<bool> {
    let mut is_reached = Grid::filled(rink.size(), false);
    let mut found = Vec::with_capacity(rink.size().area());
    found.push(rink.start_state());
    while let Some(state) = found.pop() {
        if !std::mem::replace(&mut is_reached[state.cell], true) {
            add_neighbours(state, &mut found);
        }
    }
    is_reached
}

impl Area {
    fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { first, last } = self;
        (first.row..=last.row)
            .flat_map(move |row| (first.col..=last.col).map(move |col| Cell::new(row, col)))
    }

    fn size(self) -> Option<Size> {
        let Self { first, last } = self;
        Size::new((last.row - first.row + 1).into(), (last.col - first.col + 1).into()).ok()
    }

    fn contains(self, cell: Cell) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row)
            && (self.first.col..=self.last.col).contains(&cell.col)
    }

    /// One cell larger on every side, within a grid of `size`.
    fn with_rim(self, size: Size) -> Self {
        let step = |cell, direction| size.neighbour(cell, direction).unwrap_or(cell);
        Self {
            first: step(step(self.first, Direction::Up), Direction::Left),
            last: step(step(self.last, Direction::Down), Direction::Right),
        }
    }

    /// The open cells outside that are one move from a cell inside.
    fn ways_in(self, tiles: &Grid<Tile>) -> impl Iterator<Item = Cell> {
        let size = tiles.size();
        let rim = self.with_rim(size).cells().filter(move |&cell| !self.contains(cell));
        rim.filter(move |&cell| {
            !tiles[cell].is_solid() && size.neighbours(cell).any(|it| self.contains(it))
        })
    }
}
