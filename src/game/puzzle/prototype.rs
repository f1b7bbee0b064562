//! A board that the search can change a little at a time.

use super::{Difficulty, Feature};
use crate::generate::SeededRng;
use crate::maze::{Cell, Colour, Draft, Grid, Maze, Tile};

/// Terrain, and things that stand on it. Walls and rock keep a symmetry, so that it looks designed.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Prototype {
    terrain: Grid<Tile>,
    things: Vec<(Thing, Cell)>,
    digs: u64,
    /// The terrain of a bare board.
    ground: Tile,
    /// The terrain that a change may paint.
    brushes: Vec<Tile>,
    symmetry: Symmetry,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Thing {
    Start,
    Exit,
    Lever,
    Tile(Tile),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Symmetry {
    LeftRight,
    TopBottom,
    HalfTurn,
}

impl Prototype {
    /// A bare board, with the things that `features` need at random places.
    pub(super) fn new(
        features: &[Feature],
        difficulty: Difficulty,
        rng: &mut SeededRng,
    ) -> Option<Self> {
        let number = difficulty.number();
        let ground = if features.contains(&Feature::Ice) { Tile::Ice } else { Tile::Floor };
        let mut brushes = vec![ground, ground, Tile::Wall, Tile::Wall];
        let mut things = vec![Thing::Start, Thing::Exit];
        let mut digs = 0;
        for feature in features {
            match feature {
                Feature::Mud => {
                    let costs = [[3, 3], [2, 4], [2, 5], [3, 0]][rng.below(4) as usize];
                    brushes.extend(costs.map(Tile::Ground));
                }
                Feature::Digs => {
                    digs = 1 + u64::from(rng.below(1 + number as u32 / 3));
                    brushes.push(Tile::Rock);
                }
                Feature::Ice => brushes.push(Tile::Floor),
                Feature::Gates => {
                    let gates = [Tile::ShutGate, Tile::OpenGate].into_iter().cycle();
                    things.extend(gates.take(2 + number / 2).map(Thing::Tile));
                    things.extend(vec![Thing::Tile(Tile::Switch); 2 + number / 6]);
                }
                Feature::Levers => things.extend([Thing::Lever; 2]),
                Feature::Keys => {
                    let colour = Colour::from_letter('a')?;
                    things.extend([Tile::Key(colour), Tile::Door(colour)].map(Thing::Tile));
                }
            }
        }
        let symmetries = [Symmetry::LeftRight, Symmetry::TopBottom, Symmetry::HalfTurn];
        let mut prototype = Self {
            terrain: Grid::filled(difficulty.size()?, ground),
            things: Vec::new(),
            digs,
            ground,
            brushes,
            symmetry: symmetries[rng.below(3) as usize],
        };
        for thing in things {
            let cell = prototype.free_cell(rng);
            prototype.things.push((thing, cell));
        }
        Some(prototype)
    }

    /// `None` if a thing other than a gate or a door is inside a wall.
    pub(super) fn maze(&self) -> Option<Maze> {
        let mut draft = Draft::new(self.terrain.size());
        for cell in self.terrain.size().cells() {
            draft.set_tile(cell, self.terrain[cell]).ok()?;
        }
        for &(thing, cell) in &self.things {
            let fills_a_gap = matches!(thing, Thing::Tile(tile) if is_barrier(tile));
            if self.terrain[cell].is_solid() && !fills_a_gap {
                return None;
            }
            draft.set_tile(cell, Tile::Floor).ok()?;
            match thing {
                Thing::Start => draft.set_start(cell),
                Thing::Exit => draft.add_exit(cell),
                Thing::Lever => draft.add_lever(cell).ok()?,
                Thing::Tile(tile) => draft.set_tile(cell, tile).ok()?,
            }
        }
        draft.set_digs(self.digs).ok()?;
        draft.build().ok()
    }

    /// A copy with one thing moved, or one short bar of terrain painted.
    pub(super) fn changed(&self, rng: &mut SeededRng) -> Self {
        let mut changed = self.clone();
        let corner = self.free_cell(rng);
        if rng.one_in(3) {
            changed.things[rng.below(self.things.len() as u32) as usize].1 = corner;
            return changed;
        }
        let brush = self.brushes[rng.below(self.brushes.len() as u32) as usize];
        let shapes =
            [(1, 1), (1, 1), (1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (1, 5), (4, 1)];
        let (rows, cols) = shapes[rng.below(shapes.len() as u32) as usize];
        for row in corner.row..corner.row + rows {
            for col in corner.col..corner.col + cols {
                changed.paint(Cell::new(row, col), brush);
            }
        }
        changed
    }

    /// Every copy with one thing removed, other than the start and the exit.
    pub(super) fn with_one_thing_less(&self) -> impl Iterator<Item = Self> {
        let is_end = |index: usize| matches!(self.things[index].0, Thing::Start | Thing::Exit);
        (0..self.things.len()).filter(move |&index| !is_end(index)).map(|index| {
            let mut less = self.clone();
            less.things.remove(index);
            less
        })
    }

    /// Every copy with one cell of terrain made bare, along with its mirror image if it is solid.
    pub(super) fn with_one_cell_bare(&self) -> impl Iterator<Item = Self> {
        self.terrain.size().cells().filter(|&cell| self.terrain[cell] != self.ground).map(|cell| {
            let mut less = self.clone();
            less.paint(cell, self.ground);
            less
        })
    }

    /// How untidy the terrain looks: the corners of its shapes. Shapes that touch only at a corner
    /// count extra, except on ice, where single stones are the usual look.
    pub(super) fn corners(&self) -> usize {
        let inner = self.terrain.size().cells().filter(|cell| cell.row > 0 && cell.col > 0);
        let corners_at = |Cell { row, col }| {
            let [a, b, c, d] = [(row - 1, col - 1), (row - 1, col), (row, col - 1), (row, col)]
                .map(|(row, col)| self.terrain[Cell::new(row, col)]);
            if (a == b && c == d) || (a == c && b == d) {
                0
            } else if a == b || c == d || a == c || b == d {
                1
            } else if self.ground == Tile::Ice {
                2
            } else {
                4
            }
        };
        inner.map(corners_at).sum()
    }

    /// How much of the board is not bare. Mud counts double, since a swamp is hard to read.
    /// A solid cell on the rim counts fourfold, since it has few corners and only shrinks the board.
    pub(super) fn coverage(&self) -> usize {
        let size = self.terrain.size();
        let is_on_rim = |Cell { row, col }| {
            row == 0 || col == 0 || row + 1 == size.rows() || col + 1 == size.cols()
        };
        let weight = |cell| match self.terrain[cell] {
            tile if tile == self.ground => 0,
            tile if tile.is_solid() && is_on_rim(cell) => 4,
            tile if tile.cost() > 1 => 2,
            _ => 1,
        };
        size.cells().map(weight).sum()
    }

    /// Counts the blocks of 2 by 3 or 3 by 2 that are all floor, all solid or all one kind of mud.
    pub(super) fn blank_blocks(&self) -> usize {
        let size = self.terrain.size();
        let (cols, tiles) = (size.cols() as usize, self.terrain.values());
        let is_square = |at: usize| {
            let is_like = |it: Tile| it == tiles[at] || (it.is_solid() && tiles[at].is_solid());
            tiles[at] != Tile::Ice
                && at % cols + 1 < cols
                && at + cols < tiles.len()
                && is_like(tiles[at + 1])
                && is_like(tiles[at + cols])
                && is_like(tiles[at + cols + 1])
        };
        let squares = (0..tiles.len()).filter(|&at| is_square(at));
        squares.map(|at| usize::from(is_square(at + 1)) + usize::from(is_square(at + cols))).sum()
    }

    fn paint(&mut self, cell: Cell, tile: Tile) {
        let size = self.terrain.size();
        if !size.contains(cell) {
            return;
        }
        let (row, col) = (size.rows() - 1 - cell.row, size.cols() - 1 - cell.col);
        let image = match self.symmetry {
            Symmetry::LeftRight => Cell::new(cell.row, col),
            Symmetry::TopBottom => Cell::new(row, cell.col),
            Symmetry::HalfTurn => Cell::new(row, col),
        };
        if tile.is_solid() || self.terrain[cell].is_solid() {
            self.terrain[image] = tile;
        }
        self.terrain[cell] = tile;
    }

    /// A random cell that no thing stands on.
    fn free_cell(&self, rng: &mut SeededRng) -> Cell {
        let size = self.terrain.size();
        loop {
            let cell = Cell::new(rng.below(size.rows()), rng.below(size.cols()));
            if self.things.iter().all(|&(_, taken)| taken != cell) {
                return cell;
            }
        }
    }
}

/// Whether it is a gate or a door.
pub(super) fn is_barrier(tile: Tile) -> bool {
    matches!(tile, Tile::ShutGate | Tile::OpenGate | Tile::Door(_))
}
