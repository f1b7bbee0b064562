//! What a cell is made of. What a move does with each tile is in `moves.rs`.

use super::{Colour, Item, limits};
use crate::phrase;
use crate::text::Phrase;

/// What a cell is made of. The start and the exits are places, and may be on any tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// It can be entered.
    Floor,
    /// It cannot be entered, except by spending a dig. It caves in again behind the walker.
    Wall,
    /// Floor with a lever, which entering pulls.
    Lever(Item),
    /// Floor with a key, which entering picks up.
    Key(Colour),
    /// Floor to a walker who holds a key of this colour. It cannot be dug.
    Door(Colour),
    /// Floor that costs this much to enter: 0 for free ground, or 2 to 9 for mud.
    Ground(u8),
    /// It is never entered.
    Rock,
    /// A move that enters it goes on, until it enters another tile or the next cell is shut.
    Ice,
    /// Floor that swaps every gate each time it is entered.
    Switch,
    /// A gate that is shut at first. While shut, it cannot be entered or dug.
    ShutGate,
    /// A gate that is open at first.
    OpenGate,
}

impl Tile {
    /// What a move that ends on this tile costs.
    #[inline]
    pub const fn cost(self) -> usize {
        match self {
            Self::Ground(cost) => cost as usize,
            _ => 1,
        }
    }

    /// Whether it is wall or rock.
    #[doc(hidden)]
    #[inline]
    pub const fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::Rock)
    }

    #[doc(hidden)]
    #[inline]
    pub const fn kind(self) -> TileKind {
        match self {
            Self::Floor | Self::Wall | Self::Lever(_) | Self::Key(_) | Self::Door(_) => {
                TileKind::Plain
            }
            Self::Ground(0) => TileKind::FreeGround,
            Self::Ground(_) => TileKind::Mud,
            Self::Rock => TileKind::Rock,
            Self::Ice => TileKind::Ice,
            Self::Switch => TileKind::Switch,
            Self::ShutGate | Self::OpenGate => TileKind::Gate,
        }
    }
}

/// The groups of tiles that a search, a format or a screen asks a maze about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileKind {
    /// Floor, walls, levers, keys and doors. With no digs, every move among them costs 1 and can be
    /// taken back.
    Plain,
    /// Ground that costs nothing.
    FreeGround,
    /// Ground that costs more than 1.
    Mud,
    /// Hard rock.
    Rock,
    /// Ice.
    Ice,
    /// Switches.
    Switch,
    /// Gates, shut or open.
    Gate,
}

impl TileKind {
    /// Every kind but [`Self::Plain`].
    pub const SPECIAL: [Self; 6] =
        [Self::Mud, Self::FreeGround, Self::Ice, Self::Switch, Self::Gate, Self::Rock];

    /// The most that entering a tile of this kind can cost.
    pub(crate) fn highest_cost(self) -> usize {
        match self {
            Self::FreeGround => 0,
            Self::Plain | Self::Rock | Self::Ice | Self::Switch | Self::Gate => 1,
            Self::Mud => limits::COST,
        }
    }

    /// Its name as it stands in a sentence.
    pub fn name(self) -> Phrase {
        phrase!(format!("tile-{self:?}").to_lowercase())
    }
}

/// A set of [`TileKind`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TileKinds(u16);

impl TileKinds {
    pub(super) fn of(tiles: &[Tile]) -> Self {
        Self(tiles.iter().fold(0, |kinds, tile| kinds | 1 << tile.kind() as u8))
    }

    #[inline]
    pub(super) fn contains(self, kind: TileKind) -> bool {
        self.0 >> kind as u8 & 1 == 1
    }

    pub(super) fn are_plain_or(self, others: &[TileKind]) -> bool {
        let allowed = others.iter().chain(&[TileKind::Plain]);
        allowed.fold(self.0, |rest, &kind| rest & !(1 << kind as u8)) == 0
    }

    pub(super) fn are_plain(self) -> bool {
        self.0 == 1 << TileKind::Plain as u8
    }
}
