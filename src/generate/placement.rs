//! Where the start, the levers, the exits and the keys with their doors go, and what k is.

use std::collections::BTreeMap;

use super::SeededRng;
use super::remoteness::Remoteness;
use crate::maze::{Cell, Collected, Colour, Draft, Grid, Maze, Tile, limits};
use crate::solve::{Flood, Solver};

/// What a maze is to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Contents {
    pub levers: usize,
    pub keys: usize,
    pub exits: u8,
    pub is_exact: bool,
}

/// Places the start and `contents` on connected floor. `None` if there is no room for them all.
pub(super) fn place_contents(
    walls: Grid<bool>,
    contents: Contents,
    rng: &mut SeededRng,
) -> Option<Maze> {
    let mut placer = Placer::new(walls, rng)?;
    for _ in 0..contents.levers {
        let cell = placer.take_remote_cell(None, rng)?;
        placer.draft.add_lever(cell).ok()?;
    }
    for _ in 0..contents.exits {
        let cell = placer.take_remote_cell(None, rng)?;
        placer.draft.add_exit(cell);
    }
    for colour in Colour::all().take(contents.keys) {
        placer.add_key(colour, rng)?;
    }

    let maze = placer.draft.build().ok()?;
    if !contents.is_exact {
        return Some(maze);
    }
    let fewest = Solver::new(&maze).moves_left(maze.start_state())?;
    let k = fewest + 2 * rng.within(1..4) as usize;
    maze.with_exact_moves(Some(if k > limits::EXACT_MOVES as usize { fewest } else { k })).ok()
}

struct Placer {
    draft: Draft,
    /// The walls and the start alone, for measuring distances.
    bare: Maze,
    /// From the start and the goals. Doors do not count.
    remoteness: Remoteness,
    /// The levers, exits and keys, in the order placed.
    goals: Vec<Cell>,
    /// How many goals `remoteness` includes. Each costs a search, so it is added when needed.
    measured: usize,
}

impl Placer {
    fn new(walls: Grid<bool>, rng: &mut SeededRng) -> Option<Self> {
        let start = rng.pick_cell(&walls, |is_wall| !is_wall)?;
        let mut draft = Draft::with_walls(walls);
        draft.set_start(start);
        draft.allow_no_exit();
        let mut bare = draft.clone();
        bare.add_exit(start);
        let bare = bare.build().ok()?;
        let remoteness = Remoteness::new(Flood::new(&bare, bare.start_state(), None).into_grid());
        Some(Self { draft, bare, remoteness, goals: Vec::new(), measured: 0 })
    }

    fn measure(&mut self) {
        self.goals[self.measured..].iter().for_each(|&goal| self.remoteness.add(goal));
        self.measured = self.goals.len();
    }

    /// Whether `cell` is floor with nothing on it. The goals must have been measured.
    fn is_free(&self, cell: Cell) -> bool {
        self.remoteness.moves()[cell] > 0 && !matches!(self.draft.tiles()[cell], Tile::Door(_))
    }

    /// Picks a cell that is far from everything placed, and `within` a flood if one is given.
    fn take_remote_cell(&mut self, within: Option<&Flood>, rng: &mut SeededRng) -> Option<Cell> {
        self.measure();
        let cell = match within {
            None => self.remoteness.pick_remote_cell(rng)?,
            Some(flood) => {
                let mut moves = self.remoteness.moves().clone();
                for cell in self.bare.size().cells() {
                    if flood.distance(cell).is_none() || !self.is_free(cell) {
                        moves[cell] = 0;
                    }
                }
                Remoteness::new(moves).pick_remote_cell(rng)?
            }
        };
        self.goals.push(cell);
        Some(cell)
    }

    /// Shuts something in behind doors, and puts their key where it can be reached without them.
    /// Whoever holds that key has the maze as it was before, so there is still a way out.
    fn add_key(&mut self, colour: Colour, rng: &mut SeededRng) -> Option<()> {
        self.measure();
        let mut goals = self.goals.clone();
        let mut doors = None;
        while doors.is_none()
            && let Some(goal) = rng.take(&mut goals)
        {
            doors = self.ring(goal);
        }
        // In a maze with no exit, the first key has nothing to guard.
        if doors.is_none() && !self.goals.is_empty() {
            return None;
        }
        for door in doors.unwrap_or_default() {
            self.draft.add_door(door, colour).ok()?;
        }
        let mut shut = self.draft.clone();
        shut.add_exit(self.bare.start());
        let in_reach = Flood::of_all_in_reach(&shut.build().ok()?);
        let cell = self.take_remote_cell(Some(&in_reach), rng)?;
        self.draft.add_key(cell, colour).ok()
    }

    /// The smallest ring of free cells, all at one distance from `goal`: doors there shut it in.
    /// The ring is at most half way to the start, and of equally small rings it is the outermost.
    fn ring(&self, goal: Cell) -> Option<Vec<Cell>> {
        let flood = Flood::new(&self.bare, self.bare.state_at(goal, Collected::default()), None);
        let widest = flood.distance(self.bare.start())?.div_ceil(2);
        let mut rings: BTreeMap<u32, Vec<Cell>> = BTreeMap::new();
        for cell in self.bare.size().cells() {
            if let Some(distance) = flood.distance(cell).filter(|&distance| distance <= widest) {
                rings.entry(distance).or_default().push(cell);
            }
        }
        let is_free = |ring: &Vec<Cell>| ring.iter().all(|&cell| self.is_free(cell));
        rings.into_values().rev().filter(is_free).min_by_key(Vec::len)
    }
}
