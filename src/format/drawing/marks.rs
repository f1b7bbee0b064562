//! The start, the exits and the levers of a drawing.

use std::collections::{BTreeMap, HashSet};

use super::lattice::Board;
use crate::format::error::{ErrorKind, ReadError};
use crate::format::found::DraftReading;
use crate::format::note::NoteKind;
use crate::format::{Format, Options, Role, SymbolCount, ends};
use crate::maze::{Cell, Draft, Unit};

/// From `S` to any `G` or `E`; else between the two gaps in the border, or the two marks; else from
/// the top left room to the bottom right. The user's legend may give the marks other roles.
pub(super) fn with_ends(
    (walls, marks): Board,
    options: &Options,
) -> Result<DraftReading, ReadError> {
    let last = walls.size().last_cell();
    let room =
        |cell: Cell| Cell::new((cell.row | 1).min(last.row - 1), (cell.col | 1).min(last.col - 1));
    let symbols = symbols(&marks, options);
    let roles: BTreeMap<_, _> =
        symbols.iter().filter_map(|it| Some((it.symbol.chars().next()?, it.role))).collect();
    let marked = |role: Option<Role>| {
        marks.iter().filter(|it| roles[&it.1] == role).map(|it| it.0).collect::<Vec<_>>()
    };
    let rooms = |role| marked(role).into_iter().map(room).collect::<Vec<_>>();

    let border = ends::border(walls.size());
    let mut gaps: Vec<Cell> = border.into_iter().filter(|&cell| !walls[cell]).map(room).collect();
    gaps.sort_unstable();
    let (starts, goals) = (rooms(Some(Role::Start)), rooms(Some(Role::Exit)));
    if let [first, second, ..] = starts[..] {
        return Err(ErrorKind::TwoStarts(first, second).into());
    }
    let taken: HashSet<&Cell> = starts.iter().chain(&goals).collect();
    let missing = usize::from(starts.is_empty()) + usize::from(goals.is_empty());
    let mut spare = [gaps, rooms(None)].into_iter().find_map(|mut cells| {
        cells.retain(|cell| !taken.contains(cell));
        (cells.len() == missing).then_some(cells)
    });
    let has_spare = spare.is_some();
    let mut next = |corner| spare.as_mut().map_or(room(corner), |cells| cells.remove(0));
    let mut draft = Draft::with_walls(walls);
    marked(Some(Role::Wall)).into_iter().try_for_each(|cell| draft.add_wall(cell))?;
    rooms(Some(Role::Lever)).into_iter().try_for_each(|cell| draft.add_lever(cell))?;
    let start = starts.first().copied().unwrap_or_else(|| next(Cell::new(0, 0)));
    draft.exits = if goals.is_empty() { vec![next(last)] } else { goals };
    draft.set_start(start);
    draft.set_unit(Unit::Rooms);

    let kind = if has_spare { NoteKind::Gaps } else { NoteKind::Corners };
    let notes = if missing > 0 { vec![kind([start, draft.exits[0]])] } else { Vec::new() };
    // A mark with a role that a drawing cannot have is left out, so that the option is refused.
    let symbols = symbols
        .into_iter()
        .filter(|it| it.role.is_none_or(|it| Role::CHOICES.contains(&it)))
        .collect();
    Ok(DraftReading { symbols, ..DraftReading::new(draft, Format::ThinWalls, notes) })
}

/// Each kind of mark, with its role.
fn symbols(marks: &[(Cell, char)], options: &Options) -> Vec<SymbolCount> {
    let mut counts = BTreeMap::new();
    for &(_, mark) in marks {
        *counts.entry(mark).or_insert(0) += 1;
    }
    let legend = options.roles();
    let entry = |(mark, count): (char, usize)| {
        let symbol = mark.to_string();
        let given = legend.iter().find(|it| it.0.eq_ignore_ascii_case(&symbol)).map(|it| it.1);
        let usual = match mark.to_ascii_uppercase() {
            'S' => Some(Role::Start),
            'G' | 'E' => Some(Role::Exit),
            _ => None,
        };
        let role = given.or(usual.filter(|&role| legend.iter().all(|it| it.1 != role)));
        SymbolCount { symbol, count, role }
    };
    counts.into_iter().map(entry).collect()
}
