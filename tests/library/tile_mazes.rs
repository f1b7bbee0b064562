//! Random mazes that mix every tile, and a model of their rules that shares no code with the library.

use std::collections::{BTreeSet, HashSet};

use maze_escape::maze::{Cell, Colour, Direction, Draft, Maze, Size, Tile};
use proptest::prelude::*;

pub type Spot = (usize, usize);

/// A maze in the symbols of `format: tiles`, with its ends apart so that they can be on any tile.
#[derive(Clone, Debug)]
pub struct TileMaze {
    pub rows: Vec<Vec<u8>>,
    pub start: Spot,
    pub exits: Vec<Spot>,
    pub digs: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Walker {
    pub at: Spot,
    levers: BTreeSet<Spot>,
    keys: BTreeSet<u8>,
    dug: usize,
    switched: bool,
}

/// Mazes of up to `side` a side. Each draws on a few kinds of tile, so that some are plain, some
/// have no costs, and some have only costs of 0 and 1.
pub fn tile_mazes(side: usize) -> impl Strategy<Value = TileMaze> {
    let kinds = ["#", "%", "~~~", "~~~~~~", "00", "259", "&=_", "!", "aAbA"];
    let symbols = prop::sample::subsequence(kinds.to_vec(), 0..=kinds.len())
        .prop_map(|kinds| format!("....#{}", kinds.concat()).into_bytes());
    let mazes = (1..=side, 2..=side, symbols).prop_flat_map(|(rows, cols, symbols)| {
        let row = prop::collection::vec(prop::sample::select(symbols), cols);
        let exits = prop::collection::vec((0..rows, 0..cols), 0..=3);
        let digs = prop_oneof![2 => Just(0), 1 => 1..=2_usize];
        (prop::collection::vec(row, rows), (0..rows, 0..cols), exits, digs)
    });
    mazes.prop_map(|(mut rows, start, mut exits, digs)| {
        rows.iter_mut().flatten().filter(|it| **it == b'!').skip(2).for_each(|it| *it = b'.');
        if b"#%=A".contains(&rows[start.0][start.1]) {
            rows[start.0][start.1] = b'.';
        }
        if exits.is_empty() && !rows.concat().iter().any(|it| b"!ab".contains(it)) {
            exits.push((0, 0));
        }
        TileMaze { rows, start, exits, digs }
    })
}

impl TileMaze {
    /// From rows with `@` for the start and `>` for each exit.
    pub fn drawn(text: &str, digs: usize) -> Self {
        let rows = text.split_whitespace().map(|row| row.bytes().collect()).collect();
        let mut maze = Self { rows, start: (0, 0), exits: Vec::new(), digs };
        maze.start = maze.spots_of(b'@').first().copied().unwrap_or_default();
        maze.exits = maze.spots_of(b'>');
        maze
    }

    pub fn maze(&self) -> Maze {
        let cell = |(row, col): Spot| Cell::new(row as u32, col as u32);
        let mut draft =
            Draft::new(Size::new(self.rows.len() as u64, self.rows[0].len() as u64).unwrap());
        for spot in self.spots() {
            let symbol = self.symbol(spot);
            let colour = || Colour::from_letter(symbol.into()).unwrap();
            let tile = match symbol {
                b'!' => {
                    draft.add_lever(cell(spot)).unwrap();
                    continue;
                }
                b'#' => Tile::Wall,
                b'%' => Tile::Rock,
                b'~' => Tile::Ice,
                b'&' => Tile::Switch,
                b'=' => Tile::ShutGate,
                b'_' => Tile::OpenGate,
                b'0'..=b'9' => Tile::Ground(symbol - b'0'),
                b'a'..=b'p' => Tile::Key(colour()),
                b'A'..=b'P' => Tile::Door(colour()),
                _ => Tile::Floor,
            };
            draft.set_tile(cell(spot), tile).unwrap();
        }
        draft.set_start(cell(self.start));
        self.exits.iter().for_each(|&exit| draft.add_exit(cell(exit)));
        draft.allow_no_exit();
        draft.set_digs(self.digs as u64).unwrap();
        draft.build().unwrap()
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        (0..self.rows.len()).flat_map(|row| (0..self.rows[0].len()).map(move |col| (row, col)))
    }

    fn spots_of(&self, symbol: u8) -> Vec<Spot> {
        self.spots().filter(|&spot| self.symbol(spot) == symbol).collect()
    }

    fn symbol(&self, (row, col): Spot) -> u8 {
        self.rows.get(row).and_then(|it| it.get(col)).copied().unwrap_or(b'%')
    }

    pub fn walker(&self) -> Walker {
        let (levers, keys) = Default::default();
        self.collecting(Walker { at: self.start, levers, keys, dug: 0, switched: false })
    }

    fn collecting(&self, mut walker: Walker) -> Walker {
        match self.symbol(walker.at) {
            b'!' => walker.levers.extend([walker.at]),
            key @ b'a'..=b'p' => walker.keys.extend([key]),
            _ => {}
        }
        walker
    }

    /// The walker after a move that goes one cell at a time, and what the move cost.
    pub fn step(&self, walker: &Walker, direction: Direction) -> Option<(Walker, usize)> {
        let ahead = |(row, col): Spot| match direction {
            Direction::Down => (row + 1, col),
            Direction::Left => (row, col.wrapping_sub(1)),
            Direction::Right => (row, col + 1),
            Direction::Up => (row.wrapping_sub(1), col),
        };
        let is_shut = |spot| match self.symbol(spot) {
            b'#' | b'%' => true,
            b'=' => !walker.switched,
            b'_' => walker.switched,
            door @ b'A'..=b'P' => !walker.keys.contains(&door.to_ascii_lowercase()),
            _ => false,
        };
        let mut next = Walker { at: ahead(walker.at), ..walker.clone() };
        if self.symbol(next.at) == b'#' && walker.dug < self.digs {
            next.dug += 1;
        } else if is_shut(next.at) {
            return None;
        }
        while self.symbol(next.at) == b'~' && !is_shut(ahead(next.at)) {
            next.at = ahead(next.at);
        }
        let symbol = self.symbol(next.at);
        next.switched ^= symbol == b'&';
        Some((self.collecting(next), char::from(symbol).to_digit(10).unwrap_or(1) as usize))
    }

    pub fn is_finish(&self, walker: &Walker) -> bool {
        let has_every_key =
            || (b'a'..=b'p').all(|key| walker.keys.contains(&key) || self.spots_of(key).is_empty());
        walker.levers.len() == self.spots_of(b'!').len()
            && if self.exits.is_empty() { has_every_key() } else { self.exits.contains(&walker.at) }
    }

    /// The cost and the moves of a best route, by Dijkstra's algorithm forwards.
    pub fn best_from(&self, walker: &Walker) -> Option<(usize, usize)> {
        self.reached_from(walker).find(|(_, walker)| self.is_finish(walker)).map(|(best, _)| best)
    }

    /// Every walker that `walker` can become, with its cost and moves, nearest first.
    pub fn reached_from(&self, walker: &Walker) -> impl Iterator<Item = ((usize, usize), Walker)> {
        let (mut open, mut closed) = (BTreeSet::from([((0, 0), walker.clone())]), HashSet::new());
        std::iter::from_fn(move || {
            loop {
                let ((cost, moves), walker) = open.pop_first()?;
                if closed.insert(walker.clone()) {
                    for (next, more) in
                        Direction::ALL.iter().filter_map(|&it| self.step(&walker, it))
                    {
                        open.insert(((cost + more, moves + 1), next));
                    }
                    return Some(((cost, moves), walker));
                }
            }
        })
    }

    /// The moves of `tries` that are not blocked, and the walker and the cost after each.
    pub fn walk(&self, tries: &[Direction]) -> (Vec<Direction>, Vec<(Walker, usize)>) {
        let (mut walk, mut after) = (Vec::new(), vec![(self.walker(), 0)]);
        for &direction in tries {
            if let Some(step) = self.step(&after[walk.len()].0, direction) {
                walk.push(direction);
                after.push(step);
            }
        }
        (walk, after)
    }
}
