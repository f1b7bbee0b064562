//! Reads a grid as a named kind. The user's legend overrules the kind's.

use super::draw::{Clues, Roles};
use super::written_ends::Counting;
use super::{unmarked, wall_digit};
use crate::format::error::{ErrorKind, ReadError};
use crate::format::found::DraftReading;
use crate::format::legend::{self, Ends, Legend};
use crate::format::note::NoteKind;
use crate::format::{Format, Role, WallDigit, ends};
use crate::maze::limits;

/// Whether `kind` knows every symbol, or knows the start and all that the user has not explained.
pub(super) fn fits(clues: &Clues, kind: &Legend) -> bool {
    let roles = || roles_in(clues, kind).into_iter().zip(&clues.given);
    // With no wall, plenty of dots and plenty of spaces are not both floor.
    let symbols = &clues.grid.symbols;
    let area: usize = symbols.iter().map(|symbol| symbol.count).sum();
    let is_plenty = |text| clues.grid.find(text).is_some_and(|it| symbols[it].count > 2 + area / 5);
    if is_plenty(" ") && is_plenty(".") && roles().all(|(role, _)| role != Some(Role::Wall)) {
        return false;
    }
    roles().all(|(role, _)| role.is_some())
        || (roles().all(|(role, given)| role.or(*given).is_some())
            && roles().any(|(role, given)| role == Some(Role::Start) && given.is_none()))
}

pub(super) fn read(clues: &Clues, mut kind: &'static Legend) -> Result<DraftReading, ReadError> {
    let (grid, mut notes) = (clues.grid, Vec::new());
    let given_wall = wall_digit::given(clues);
    let mut wall = WallDigit::One;
    if kind.format == Format::ZeroOne {
        wall = given_wall.unwrap_or_else(|| wall_digit::guessed(clues, &mut notes));
        kind = if wall == WallDigit::One { &legend::ONE_IS_WALL } else { &legend::ZERO_IS_WALL };
    }
    let mut roles = overruled(roles_in(clues, kind), &clues.given);
    // An unknown symbol is reported first, since it is often what makes a row too long.
    if let Some(index) = roles.iter().position(Option::is_none) {
        return Err(unknown(clues, kind, index, &roles));
    }
    if let Some(zero) =
        grid.find("0").filter(|&it| kind.format == Format::Letters && clues.given[it].is_none())
    {
        notes.push(NoteKind::ZeroAsFloor(grid.symbols[zero].first));
    }
    // In a Pacman layout a single dot is the exit, and dots are ignored if an exit is given.
    if let Some(dot) =
        grid.find(".").filter(|&it| kind.format == Format::Pacman && clues.given[it].is_none())
    {
        match grid.symbols[dot].count {
            1 => roles[dot] = Some(Role::Exit),
            _ if clues.options.exit.is_some() || roles.contains(&Some(Role::Exit)) => {
                roles[dot] = Some(Role::Floor)
            }
            dots if dots > limits::ITEMS => {
                return Err(ReadError::from(ErrorKind::TooManyDots(dots))
                    .with_symbols(clues.listed(&roles)));
            }
            _ => {}
        }
    }

    let (mut draft, symbols) = (clues.draw(&roles, kind.under_ends)?, clues.listed(&roles));
    draft.set_unit(kind.unit);
    draft.set_digs(kind.digs)?;
    if kind.ends == Ends::MarkedOrCollect {
        draft.allow_no_exit();
    }
    let (tiles, size) = (draft.tiles(), draft.tiles().size());
    let is_closed_by = |solid| {
        ends::openings(size, |cell| tiles[cell].is_solid() != solid)
            .is_some_and(|gaps| gaps.is_empty())
    };
    let is_bordered = match kind.format {
        Format::ZeroOne => {
            let may_be_walled =
                !clues.is_array && wall == WallDigit::Zero && size.rows().min(size.cols()) > 4;
            ends::gaps(tiles, false).is_some() || (may_be_walled && is_closed_by(false))
        }
        Format::Digits => is_closed_by(false),
        _ => false,
    };
    let is_walled_in = kind.format == Format::ZeroOne && given_wall.is_some() && is_closed_by(true);
    let is_marked = draft.start.is_some() && (!draft.exits.is_empty() || !draft.needs_exit);
    let written = clues.ends.filter(|ends| !is_marked || ends.counting == Counting::FromOne);
    if is_bordered && given_wall.is_none() && written.is_none() && roles.contains(&Some(Role::Wall))
    {
        notes.push(NoteKind::FloorAllRound(wall));
    }
    if written.is_none_or(|ends| ends.pairs.contains(&None)) {
        if is_walled_in && clues.options.digs.is_none() {
            unmarked::place(&mut draft, clues.options, &mut notes);
        }
        ends::place(&mut draft, kind.ends, &mut notes);
    }
    if let Some(written) = written {
        written
            .place(&mut draft)
            .map_err(|it| ReadError::from(it).with_symbols(symbols.clone()))?;
        let ends = draft.start.zip(draft.exits.first().copied());
        notes.extend(
            ends.filter(|_| written.counting != Counting::FromOne)
                .map(|it| NoteKind::EndsBeside(it.into())),
        );
    }
    if kind.format != Format::ZeroOne && clues.given.iter().any(Option::is_some) {
        notes.insert(0, NoteKind::Symbols { size, symbols: symbols.clone(), is_sure: true });
    }
    Ok(DraftReading { symbols, ..DraftReading::new(draft, kind.format, notes) })
}

fn roles_in(clues: &Clues, kind: &Legend) -> Roles {
    clues.grid.symbols.iter().map(|symbol| kind.role(symbol.character()?)).collect()
}

/// A kind's `roles` under the `given` ones. A given end takes the place of the kind's, and if the
/// only floor is given as wall, or the only wall as floor, the two change places.
fn overruled(mut roles: Roles, given: &Roles) -> Roles {
    let is_swapped = |from: Role, to: Role| {
        let mut were = roles.iter().zip(given).filter(|it| *it.0 == Some(from)).peekable();
        were.peek().is_some() && were.all(|it| *it.1 == Some(to))
    };
    let swaps = is_swapped(Role::Floor, Role::Wall) || is_swapped(Role::Wall, Role::Floor);
    for (role, &own) in roles.iter_mut().zip(given) {
        *role = own.or(match *role {
            Some(Role::Start | Role::Exit) if given.contains(role) => Some(Role::Floor),
            Some(Role::Wall) if swaps => Some(Role::Floor),
            Some(Role::Floor) if swaps => Some(Role::Wall),
            role => role,
        });
    }
    roles
}

fn unknown(clues: &Clues, kind: &Legend, index: usize, roles: &Roles) -> ReadError {
    let symbol = &clues.grid.symbols[index];
    let error = match symbol.character() {
        Some(tile) if kind.format == Format::Keys && legend::TILES.role(tile).is_some() => {
            ErrorKind::NeedsTiles(tile)
        }
        None if kind.has_only_costs() => ErrorKind::BadCost,
        _ => return clues.unknown(index, roles),
    };
    clues.grid.error_at(symbol.first, error).with_symbols(clues.listed(roles))
}
