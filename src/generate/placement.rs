//! Where the start, the levers, the exits and the keys with their doors go, and what k is.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::Dice;
use crate::maze::{Cell, Collected, Colour, Draft, Grid, Maze, State, limits};
use crate::solve::{Flood, Solver};

/// What a maze is to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Furniture {
    pub levers: usize,
    pub keys: usize,
    pub exits: u8,
    pub is_exact: bool,
}

/// Makes a puzzle of connected corridors, if they have room for everything.
pub(super) fn furnish(walls: Grid<bool>, furniture: Furniture, dice: &mut Dice) -> Option<Maze> {
    let mut plan = Plan::new(walls, dice)?;
    for _ in 0..furniture.levers {
        let cell = plan.take_remote_cell(None, dice)?;
        plan.draft.add_lever(cell).ok()?;
    }
    for _ in 0..furniture.exits {
        let cell = plan.take_remote_cell(None, dice)?;
        plan.draft.add_exit(cell);
    }
    for colour in Colour::all().take(furniture.keys) {
        plan.add_key(colour, dice)?;
    }

    let maze = plan.draft.build().ok()?;
    if !furniture.is_exact {
        return Some(maze);
    }
    let fewest = Solver::new(&maze).moves_left(maze.start_state())?;
    let k = fewest + 2 * dice.within(1..4) as usize;
    maze.with_exact_moves(Some(if k > limits::EXACT_MOVES as usize { fewest } else { k }))
}

struct Plan {
    draft: Draft,
    /// The walls and the start alone, for measuring distances.
    bare: Maze,
    /// For each cell, the moves to the nearest thing placed: 0 on those things, and on walls.
    remoteness: Grid<u32>,
    /// The levers, exits and keys, in the order placed.
    prizes: Vec<Cell>,
    /// How many of them `remoteness` counts. Each takes a flood, which the last one never needs.
    measured: usize,
}

impl Plan {
    fn new(walls: Grid<bool>, dice: &mut Dice) -> Option<Self> {
        let start = dice.pick_cell(&walls, |is_wall| !is_wall)?;
        let mut draft = Draft::with_walls(walls);
        draft.set_start(start);
        draft.allow_no_exit();
        let mut bare = draft.clone();
        bare.add_exit(start);
        let bare = bare.build().ok()?;
        let remoteness = Flood::new(&bare, bare.start_state(), None).into_grid();
        Some(Self { draft, bare, remoteness, prizes: Vec::new(), measured: 0 })
    }

    fn distances_from(&self, cell: Cell) -> Flood {
        Flood::new(&self.bare, State { cell, collected: Collected::default() }, None)
    }

    fn measure(&mut self) {
        while let Some(&prize) = self.prizes.get(self.measured) {
            let distances = self.distances_from(prize).into_grid();
            let pairs = self.remoteness.values_mut().iter_mut().zip(distances.values());
            pairs.for_each(|(remoteness, &distance)| *remoteness = distance.min(*remoteness));
            self.measured += 1;
        }
    }

    /// A cell, perhaps `within` a flood, that is at least three quarters as remote as any there.
    fn take_remote_cell(&mut self, within: Option<&Flood>, dice: &mut Dice) -> Option<Cell> {
        self.measure();
        let mut remoteness = Cow::Borrowed(&self.remoteness);
        if let Some(flood) = within {
            for cell in self.bare.size().cells().filter(|&cell| flood.distance(cell).is_none()) {
                remoteness.to_mut()[cell] = 0;
            }
        }
        let most = remoteness.values().iter().copied().max()?;
        let enough = (most - most / 4).max(1);
        let cell = dice.pick_cell(&remoteness, |&moves| moves >= enough)?;
        self.prizes.push(cell);
        Some(cell)
    }

    /// Shuts something in behind doors, and puts their key where it can be reached without them.
    /// Whoever holds that key has the maze as it was before, so there is still a way out.
    fn add_key(&mut self, colour: Colour, dice: &mut Dice) -> Option<()> {
        self.measure();
        let mut prizes = self.prizes.clone();
        let mut doors = None;
        while doors.is_none()
            && let Some(prize) = dice.take(&mut prizes)
        {
            doors = self.ring(prize);
        }
        // In a maze with no exit, the first key has nothing to guard.
        if doors.is_none() && !self.prizes.is_empty() {
            return None;
        }
        for door in doors.unwrap_or_default() {
            self.draft.add_door(door, colour).ok()?;
            self.remoteness[door] = 0;
        }
        let mut shut = self.draft.clone();
        shut.add_exit(self.bare.start());
        let in_reach = Flood::of_all_in_reach(&shut.build().ok()?);
        let cell = self.take_remote_cell(Some(&in_reach), dice)?;
        self.draft.add_key(cell, colour).ok()
    }

    /// The fewest free cells that are all those at some distance from `prize`, and so shut it in.
    /// They are at most half way to the start, and as far from the prize as that allows.
    fn ring(&self, prize: Cell) -> Option<Vec<Cell>> {
        let flood = self.distances_from(prize);
        let widest = flood.distance(self.bare.start())?.div_ceil(2);
        let mut rings: BTreeMap<u32, Vec<Cell>> = BTreeMap::new();
        for cell in self.bare.size().cells() {
            if let Some(distance) = flood.distance(cell).filter(|&distance| distance <= widest) {
                rings.entry(distance).or_default().push(cell);
            }
        }
        let is_free = |ring: &Vec<Cell>| ring.iter().all(|&cell| self.remoteness[cell] > 0);
        rings.into_values().rev().filter(is_free).min_by_key(Vec::len)
    }
}
