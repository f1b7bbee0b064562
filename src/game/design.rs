//! The options of a generated maze.

use serde::{Deserialize, Serialize};

use super::sizes::{first_size, larger_size, size_like};
use crate::format::as_text;
use crate::generate::{Algorithm, Recipe};
use crate::maze::{Maze, MazeError, Rule, Size, Tile};

/// A [`Recipe`] that can be edited and saved. Its fields are `u8`, so the maze is quick to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Design {
    #[serde(with = "as_text")]
    pub algorithm: Algorithm,
    pub rows: u8,
    pub cols: u8,
    /// In percent.
    pub loops: u8,
    pub levers: u8,
    pub keys: u8,
    pub exits: u8,
    pub is_exact: bool,
    /// In percent of the floor.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub mud: u8,
    /// In percent of the floor.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub ice: u8,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub digs: u8,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub switches: u8,
}

impl Design {
    /// A player's first maze under `rule`.
    pub fn first(rule: Rule) -> Self {
        let (levers, is_exact) = ((rule == Rule::Lever).into(), rule == Rule::Exact);
        let algorithm = Algorithm::Backtracker;
        Self {
            algorithm,
            rows: 0,
            cols: 0,
            loops: 20,
            levers,
            keys: 0,
            exits: 1,
            is_exact,
            mud: 0,
            ice: 0,
            digs: 0,
            switches: 0,
        }
        .sized(first_size(rule))
    }

    /// Options for a maze like `maze`: of about its size, with up to three levers, keys, exits, digs
    /// and switches, and about as much mud and ice. It is larger if the tiles need more room.
    pub fn like(maze: &Maze) -> Self {
        let size = size_like(maze.size());
        let few = |count: usize| count.min(3).min(size.area() / 15) as u8;
        let (levers, keys) = (few(maze.levers().len()), few(maze.key_colours().count()));
        let plain =
            Self { levers, keys, exits: few(maze.exits().len()), ..Self::first(maze.rule()) }
                .sized(size);
        if maze.is_plain() {
            return plain;
        }

        let count = |suits: fn(&&Tile) -> bool| maze.tiles().values().iter().filter(suits).count();
        let percent = |cells: usize| match cells {
            0 => 0,
            _ => ((10 * cells).div_ceil(maze.floor_count()).min(5) * 10) as u8,
        };
        let mut design = Self {
            mud: percent(count(|tile| matches!(tile, Tile::Ground(_)))),
            ice: percent(count(|tile| **tile == Tile::Ice)),
            digs: few(maze.digs()),
            switches: few(count(|tile| **tile == Tile::Switch)),
            ..plain
        };
        while !design.has_room_for_tiles()
            && let Some(larger) = larger_size(design.size())
        {
            design = design.sized(larger);
        }
        design
    }

    /// Whether the generator can be relied on to fit the tiles. It often manages with less room.
    fn has_room_for_tiles(self) -> bool {
        let kinds =
            [self.mud, self.ice, self.digs, self.switches].iter().filter(|&&it| it > 0).count();
        // A key comes with doors, and a switch with gates.
        let things = usize::from(self.levers + self.exits + 2 * (self.keys + self.switches));
        self.rows.min(self.cols) >= 5 && self.size().area() >= 20 * kinds + 10 * things
    }

    #[must_use]
    pub fn sized(self, size: Size) -> Self {
        let side = |cells: u32| u8::try_from(cells).unwrap_or(u8::MAX);
        Self { rows: side(size.rows()), cols: side(size.cols()), ..self }
    }

    pub fn size(self) -> Size {
        Size::small(self.rows, self.cols)
    }

    pub fn recipe(self) -> Recipe {
        self.recipe_at(self.size())
    }

    /// The same options at any size, including sides longer than 255.
    pub fn recipe_at(self, size: Size) -> Recipe {
        Recipe::new(if self.is_exact { Rule::Exact } else { Rule::Shortest }, size)
            .algorithm(self.algorithm)
            .loops(f64::from(self.loops) / 100.0)
            .levers(self.levers.into())
            .keys(self.keys.into())
            .exits(self.exits)
            .mud(f64::from(self.mud) / 100.0)
            .ice(f64::from(self.ice) / 100.0)
            .digs(self.digs.into())
            .switches(self.switches.into())
    }

    /// # Errors
    /// If there is no goal, or no room for everything.
    pub fn maze(self, seed: u64) -> Result<Maze, MazeError> {
        self.recipe().generate(seed)
    }
}

impl as_text::AsText for Algorithm {
    fn to_text(&self) -> String {
        self.name().into()
    }

    fn from_text(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|algorithm| algorithm.name() == text)
    }
}

fn is_zero(number: &u8) -> bool {
    *number == 0
}
