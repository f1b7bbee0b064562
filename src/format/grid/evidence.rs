//! Reads a grid of no named kind. Its two commonest symbols are wall and floor, and a symbol that
//! occurs once marks an end. Any other is refused, unless the user gives it a role.

use std::cmp::Reverse;

use super::draw::{Clues, Roles};
use super::table::Symbol;
use super::{habit, line_symbol, wall};
use crate::format::error::{ErrorKind, ReadError};
use crate::format::found::DraftReading;
use crate::format::note::NoteKind;
use crate::format::{Format, Role, ends};
use crate::maze::Unit;

/// Whether the grid is large enough to show which symbol is which, or the user has said.
pub(super) fn is_enough(clues: &Clues) -> bool {
    let size = clues.grid.size();
    size.is_ok_and(|it| it.rows() > 2 && it.cols() > 2 || clues.given.iter().any(Option::is_some))
}

pub(super) fn read(clues: &Clues) -> Result<DraftReading, ReadError> {
    let symbols = &clues.grid.symbols;
    let mut roles = clues.given.clone();
    let refusal = |error: ReadError, roles: &Roles| error.with_symbols(clues.listed(roles));
    let size = clues.grid.size().map_err(|error| refusal(error, &roles))?;

    // The last lines of a program are a column of closing brackets.
    let is_closing = |it: &Symbol| it.character().is_some_and(|it| "})]; ".contains(it));
    if size.cols() <= 3 && symbols.iter().all(is_closing) && roles.iter().all(Option::is_none) {
        return Err(ErrorKind::NoMaze.into());
    }
    let bulk = bulk(symbols, &mut roles);
    let is_explained = |index: &usize| {
        roles[*index].is_some() || bulk.contains(index) || symbols[*index].count == 1
    };
    let explained: usize =
        (0..symbols.len()).filter(is_explained).map(|it| symbols[it].count).sum();
    if bulk.is_empty() && roles.iter().all(Option::is_none)
        || 3 * explained < 2 * size.area() && symbols.len() > 5
    {
        let error = if bulk.is_empty() { ErrorKind::NoMaze } else { ErrorKind::ManySymbols };
        return Err(refusal(error.into(), &roles));
    }
    let lone_mark = mark_ends(symbols, &bulk, &mut roles);
    let choice = wall::choose(clues, &bulk, &roles);
    let mut roles = choice.as_ref().map_or(roles, |choice| choice.roles.clone());
    let is_unknown = |index: &usize| roles[*index].is_none() && !bulk.contains(index);
    if let Some(index) = (0..symbols.len()).find(is_unknown) {
        return Err(clues.unknown(index, &roles));
    }
    let wall::Choice { mut draft, mut notes, is_sure, .. } =
        choice.map_err(|it| refusal(it, &roles))?;

    // One strange symbol may be a typo, unless something else gives the other end.
    if let Some(index) = lone_mark {
        let ends = ends::known(&draft, clues.options);
        let is_an_end = !ends.contains(&None) && ends.contains(&Some(symbols[index].first));
        if !is_an_end && !notes.iter().any(|note| matches!(note, NoteKind::Gaps(_))) {
            roles[index] = None;
            return Err(clues.unknown(index, &roles));
        }
    }
    let is_value = |it: &Symbol| {
        it.text.parse::<f64>().is_ok_and(f64::is_finite)
            || it.text.to_lowercase().parse::<bool>().is_ok()
    };
    if symbols.len() == 2 && symbols.iter().all(is_value) {
        draft.set_unit(Unit::Cells);
    }
    let symbols = clues.listed(&roles);
    notes.insert(0, NoteKind::Symbols { size, symbols: symbols.clone(), is_sure });
    Ok(DraftReading { symbols, ..DraftReading::new(draft, Format::Grid, notes) })
}

/// The one or two symbols that are wall and floor. Symbols that only repeat one of them, as `|` does
/// `-` in a drawing or a space does `.` beside `#`, are given their roles here.
fn bulk(symbols: &[Symbol], roles: &mut Roles) -> Vec<usize> {
    let drawn = |index: usize| symbols[index].character().map(line_symbol);
    let has_lines = (0..symbols.len()).any(|it| drawn(it) == Some('|') && symbols[it].count > 1);
    let has_habitual_wall =
        has_lines || symbols.iter().any(|it| it.count > 1 && habit::leaning(&it.text) > 0);
    let has_ends = roles.contains(&Some(Role::Start)) && roles.contains(&Some(Role::Exit));

    // A symbol that occurs once is usually a mark.
    let is_a_pair = symbols.len() == 2 && roles.iter().any(Option::is_some);
    let is_plainly_ground = |index: usize| is_a_pair || habit::leaning(&symbols[index].text) == -2;

    let mut order: Vec<usize> = (0..symbols.len()).collect();
    order.sort_by_key(|&index| Reverse(symbols[index].count));
    let (mut bulk, mut seen) = (Vec::new(), Vec::new());
    for index in order {
        let habitual = match drawn(index) {
            Some('|' | '-' | '+') if has_lines => Some(Role::Wall),
            Some(' ' | '.') if has_habitual_wall => Some(Role::Floor),
            _ => None,
        };
        let is_ground = matches!(roles[index], None | Some(Role::Wall | Role::Floor));
        if habitual.is_some() && (seen.contains(&habitual) || bulk.len() == 2) {
            // Among digits or letters, a space is more likely a cell that is missing.
            let has_plain_floor =
                bulk.iter().any(|&it: &usize| habit::leaning(&symbols[it].text) < -1);
            roles[index] =
                roles[index].or(habitual.filter(|&it| it == Role::Wall || has_plain_floor));
        } else if is_ground
            && bulk.len() < 2
            && (symbols[index].count > 1
                || has_ends
                || habitual.is_some()
                || is_plainly_ground(index))
        {
            bulk.push(index);
        }
        seen.push(habitual);
    }
    bulk
}

/// Gives the start, the exits and the levers to symbols that are not in the `bulk`. Returns the only
/// mark, if there is just one and no habit explains it.
fn mark_ends(symbols: &[Symbol], bulk: &[usize], roles: &mut Roles) -> Option<usize> {
    let spare = |roles: &Roles| -> Vec<usize> {
        let is_spare = |&it: &usize| {
            roles[it].is_none() && !bulk.contains(&it) && habit::may_be_a_mark(&symbols[it].text)
        };
        (0..symbols.len()).filter(is_spare).collect()
    };
    let is = |index: usize, letters: &str| {
        symbols[index].character().is_some_and(|it| letters.contains(it.to_ascii_uppercase()))
    };
    if (0..symbols.len()).any(|index| !bulk.contains(&index) && is(index, "SE")) {
        spare(roles)
            .into_iter()
            .filter(|&it| is(it, "L"))
            .for_each(|it| roles[it] = Some(Role::Lever));
    }
    let singles = |roles: &Roles| -> Vec<usize> {
        spare(roles).into_iter().filter(|&it| symbols[it].count == 1).collect()
    };
    let is_lone = singles(roles).len() == 1
        && !roles.iter().any(|it| matches!(it, Some(Role::Start | Role::Exit)));
    let lone = singles(roles).first().copied().filter(|&it| is_lone && !is(it, "SEGF"));

    for end in [Role::Start, Role::Exit] {
        // A maze may have several exits, if they have one of the usual letters.
        let is_candidate = |&it: &usize| {
            symbols[it].count == 1
                || (end == Role::Exit && is(it, "EG") && singles(roles).is_empty())
        };
        let ranked = spare(roles)
            .into_iter()
            .filter(is_candidate)
            .filter_map(|it| Some((habit::rank(&symbols[it].text, end)?, it)));
        if let Some((_, index)) = ranked.min().filter(|_| !roles.contains(&Some(end))) {
            roles[index] = Some(end);
        }
    }
    let missing = [Role::Start, Role::Exit].into_iter().filter(|&end| !roles.contains(&Some(end)));
    let (missing, singles): (Vec<Role>, _) = (missing.collect(), singles(roles));
    if singles.len() <= missing.len() {
        for (index, end) in singles.into_iter().rev().zip(missing.into_iter().rev()) {
            roles[index] = Some(end);
        }
    }
    lone
}
