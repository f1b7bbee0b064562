//! What a puzzle is made of, and how large it is.

use crate::generate::SeededRng;
use crate::maze::{Draft, Maze, Size, Tile};
use crate::solve::Solver;

/// A family of puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum World {
    /// Mud, and sometimes free ground.
    Mud,
    /// Digs and hard rock.
    Digging,
    /// Ice.
    Ice,
    /// Switches and gates.
    Gates,
    /// Two features, one of which may be levers or keys.
    Deep,
}

/// Something that a puzzle can be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its tiles")]
pub enum Feature {
    Mud,
    Digs,
    Ice,
    Gates,
    Levers,
    Keys,
}

/// From 1, a board of 5 by 7, to 7, a board of 8 by 11 with a longer and less obvious route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty(u8);

impl World {
    /// Every world.
    pub const ALL: [Self; 5] = [Self::Mud, Self::Digging, Self::Ice, Self::Gates, Self::Deep];
    /// The worlds that are about one tile, in the order in which a player meets them.
    pub const OF_ONE_TILE: [Self; 4] = [Self::Mud, Self::Digging, Self::Ice, Self::Gates];

    /// It is also the name of the world's chapter of levels.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Mud => "mud",
            Self::Digging => "digging",
            Self::Ice => "ice",
            Self::Gates => "gates",
            Self::Deep => "deep",
        }
    }

    pub(super) fn choose_features(self, rng: &mut SeededRng) -> &'static [Feature] {
        use Feature::{Digs, Gates, Ice, Keys, Levers, Mud};
        // Other mixes seldom give a good board, or take too long to judge.
        const MIXES: &[&[Feature]] = &[
            &[Digs, Keys],
            &[Ice, Levers],
            &[Ice, Digs],
            &[Ice, Gates],
            &[Gates, Levers],
            &[Gates, Digs],
        ];
        match self {
            Self::Mud => &[Mud],
            Self::Digging => &[Digs],
            Self::Ice => &[Ice],
            Self::Gates => &[Gates],
            Self::Deep => MIXES[rng.below(MIXES.len() as u32) as usize],
        }
    }
}

impl Feature {
    /// Every feature.
    pub const ALL: [Self; 6] =
        [Self::Mud, Self::Digs, Self::Ice, Self::Gates, Self::Levers, Self::Keys];

    /// Whether par changes when the feature's tiles become floor, or the digs are taken away.
    /// Gates and doors stay, since one that never moves is only a wall or floor.
    pub fn matters_in(self, solver: &Solver) -> bool {
        let maze = solver.maze();
        let par = |solver: &Solver| solver.cost_left(solver.maze().start_state());
        self.removed_from(maze).is_none_or(|without| par(&Solver::new(&without)) != par(solver))
    }

    /// `None` if that leaves the maze with no goal.
    fn removed_from(self, maze: &Maze) -> Option<Maze> {
        let mut draft = Draft::of(maze);
        if self == Self::Digs {
            draft.digs = 0;
        }
        for cell in maze.size().cells().filter(|&cell| self.includes(maze.tile(cell))) {
            draft.set_tile(cell, Tile::Floor).ok()?;
        }
        draft.build().ok()
    }

    fn includes(self, tile: Tile) -> bool {
        matches!(
            (self, tile),
            (Self::Mud, Tile::Ground(_))
                | (Self::Ice, Tile::Ice)
                | (Self::Gates, Tile::Switch)
                | (Self::Levers, Tile::Lever(_))
                | (Self::Keys, Tile::Key(_))
        )
    }
}

impl Difficulty {
    /// The rows and columns at each difficulty.
    const SIZES: [(u64, u64); 7] = [(5, 7), (6, 7), (5, 9), (7, 7), (7, 9), (7, 11), (8, 11)];

    /// `None` unless `number` is from 1 to 7.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::SIZES.len()).contains(&number.into()).then_some(Self(number))
    }

    pub(super) fn number(self) -> usize {
        self.0.into()
    }

    /// The fewest forks at which a puzzle offers another way out that is close to par.
    pub(super) fn least_decisions(self) -> usize {
        self.number().div_ceil(2)
    }

    pub(super) fn size(self) -> Option<Size> {
        let (rows, cols) = Self::SIZES[self.number() - 1];
        Size::new(rows, cols).ok()
    }
}
