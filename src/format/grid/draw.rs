//! Makes a draft of a grid whose symbols have roles.

use std::cmp::Reverse;

use super::table::{Symbol, SymbolGrid};
use super::written_ends::WrittenEnds;
use crate::format::error::{ErrorKind, ReadError};
use crate::format::{Options, Role, SymbolCount, ends};
use crate::maze::{Colour, Draft, MazeError, Tile, limits};

/// The role of each of a grid's symbols, in their order.
pub(super) type Roles = Vec<Option<Role>>;

/// A grid, and all else that is known about it.
pub(super) struct Clues<'a> {
    pub grid: &'a SymbolGrid<'a>,
    pub options: &'a Options,
    /// The roles that the user has given.
    pub given: Roles,
    pub ends: Option<WrittenEnds>,
    /// It comes from an array in code. There 0 is wall, as in the judge's arrays.
    pub is_array: bool,
}

impl<'a> Clues<'a> {
    pub(super) fn new(
        grid: &'a SymbolGrid,
        options: &'a Options,
        ends: Option<WrittenEnds>,
        is_array: bool,
    ) -> Self {
        let legend = options.roles();
        // Letter case matters only if the grid has the symbol as the user typed it.
        let role = |symbol: &Symbol| {
            let is_loosely = |named: &str| {
                named.eq_ignore_ascii_case(&symbol.text) && grid.find(named).is_none()
            };
            legend.iter().find(|it| it.0 == symbol.text || is_loosely(&it.0)).map(|it| it.1)
        };
        let ends = ends.filter(|_| options.given_ends().contains(&None));
        Self { grid, options, given: grid.symbols.iter().map(role).collect(), ends, is_array }
    }

    /// Whether `draft` has a start and a goal, or will be given them.
    pub(super) fn has_ends(&self, draft: &Draft) -> bool {
        let [start, exit] = ends::known(draft, self.options);
        let is_thing = |tile: &Tile| matches!(tile, Tile::Lever(_) | Tile::Key(_));
        let collects = || {
            (!draft.needs_exit || self.options.has_no_exit)
                && draft.tiles().values().iter().any(is_thing)
        };
        start.is_some() && (exit.is_some() || collects())
    }

    /// The symbols with their `roles`, commonest first.
    pub(super) fn listed(&self, roles: &Roles) -> Vec<SymbolCount> {
        let entry = |(symbol, &role): (&Symbol, _)| SymbolCount {
            symbol: symbol.text.clone(),
            count: symbol.count,
            role,
        };
        let mut listed: Vec<_> = self.grid.symbols.iter().zip(roles).map(entry).collect();
        listed.sort_by_key(|symbol| Reverse(symbol.count));
        listed
    }

    /// The refusal of the symbol at `index`, which has no role.
    pub(super) fn unknown(&self, index: usize, roles: &Roles) -> ReadError {
        let Symbol { text, first, .. } = &self.grid.symbols[index];
        let error = self.grid.error_at(*first, ErrorKind::UnknownSymbol(text.as_str().into()));
        error.with_symbols(self.listed(roles))
    }

    /// Draws the grid. A symbol with no role is floor.
    pub(super) fn draw(&self, roles: &Roles, under_ends: Tile) -> Result<Draft, ReadError> {
        self.try_draw(roles, under_ends).map_err(|error| error.with_symbols(self.listed(roles)))
    }

    fn try_draw(&self, roles: &Roles, under_ends: Tile) -> Result<Draft, ReadError> {
        let size = self.grid.size()?;
        // The draft would refuse this too, but only after every cell had been drawn.
        let layers = self.options.digs.unwrap_or(0).saturating_add(1);
        if layers.saturating_mul(size.area() as u64) > limits::STATES {
            return Err(MazeError::TooManyStates.into());
        }
        let tile = |index| {
            self.tile(index, roles[index], under_ends).ok_or_else(|| self.unknown(index, roles))
        };
        let tiles: Vec<Tile> = (0..roles.len()).map(tile).collect::<Result<_, _>>()?;

        let mut draft = Draft::new(size);
        for (cell, index) in self.grid.cells(size) {
            if tiles[index] != Tile::Floor {
                draft.set_tile(cell, tiles[index])?;
            }
            match (roles[index], draft.start) {
                (Some(Role::Lever), _) => draft.add_lever(cell)?,
                (Some(Role::Exit), _) => draft.add_exit(cell),
                (Some(Role::Start), None) => draft.set_start(cell),
                (Some(Role::Start), Some(first)) => {
                    return Err(self.grid.error_at(cell, ErrorKind::SecondStart(first)));
                }
                _ => {}
            }
        }
        Ok(draft)
    }

    /// `None` if the symbol at `index` cannot have `role`. A lever is added to its floor later.
    fn tile(&self, index: usize, role: Option<Role>, under_ends: Tile) -> Option<Tile> {
        let symbol = &self.grid.symbols[index];
        let colour = || {
            if self.given[index].is_none() {
                return Colour::from_letter(symbol.character()?);
            }
            let mut alike = self.options.roles().into_iter().filter(|it| Some(it.1) == role);
            Colour::all().nth(alike.position(|it| it.0.eq_ignore_ascii_case(&symbol.text))?)
        };
        Some(match role.unwrap_or(Role::Floor) {
            Role::Floor | Role::Lever => Tile::Floor,
            Role::Start | Role::Exit => under_ends,
            Role::Wall => Tile::Wall,
            Role::Key => Tile::Key(colour()?),
            Role::Door => Tile::Door(colour()?),
            Role::Cost => Tile::Ground(symbol.character()?.to_digit(10)? as u8),
            Role::Rock => Tile::Rock,
            Role::Ice => Tile::Ice,
            Role::Switch => Tile::Switch,
            Role::ShutGate => Tile::ShutGate,
            Role::OpenGate => Tile::OpenGate,
        })
    }
}
