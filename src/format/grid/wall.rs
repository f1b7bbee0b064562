//! Chooses which of a grid's two commonest symbols is the wall, or names both.

use super::draw::{Clues, Roles};
use super::{habit, unmarked};
use crate::format::error::{ErrorKind, ReadError};
use crate::format::note::NoteKind;
use crate::format::{Role, ends};
use crate::maze::{Cell, Draft, Tile};
use crate::solve::{self, Answer};

/// A habit this much stronger for one symbol than for the other is evidence by itself.
const STRONG: i8 = 2;

/// A route of this many moves is seldom there by chance.
const LONG_ROUTE: usize = 12;

/// A border round fewer floor cells than this may be a field round one obstacle.
const SMALLEST_MAZE: usize = 8;

/// The grid, read with one symbol as the wall.
pub(super) struct Choice {
    pub roles: Roles,
    pub draft: Draft,
    pub notes: Vec<NoteKind>,
    /// Whether no evidence spoke for the other symbol.
    pub is_sure: bool,
    /// The wall runs round the border, but for two gaps at most.
    is_walled: bool,
    /// Why the ends that are written beside the grid do not fit.
    fault: Option<ErrorKind>,
}

/// `roles` has those of the symbols that are not in the `bulk`, and any that the user has given.
pub(super) fn choose(clues: &Clues, bulk: &[usize], roles: &Roles) -> Result<Choice, ReadError> {
    let text = |index: usize| clues.grid.symbols[index].text.as_str();
    let with_wall = |wall: Option<usize>| {
        let mut roles = roles.clone();
        for &index in bulk {
            roles[index].get_or_insert(if Some(index) == wall { Role::Wall } else { Role::Floor });
        }
        Choice::of(clues, roles)
    };
    let is_given = |role| bulk.iter().any(|&index| roles[index] == Some(role));
    let mut open: Vec<usize> =
        bulk.iter().copied().filter(|&index| roles[index].is_none()).collect();
    open.sort_by_key(|&index| -habit::leaning(text(index)));
    let is_habitual = |index| habit::leaning(text(index)) >= STRONG;
    let choice = match open[..] {
        [] => with_wall(None)?,
        [_] if is_given(Role::Wall) => with_wall(None)?,
        [only] if habit::leaning(text(only)) > 0 => with_wall(Some(only))?,
        [_] if clues.given.contains(&Some(Role::Wall)) => with_wall(None)?,
        [only] => with_wall(is_given(Role::Floor).then_some(only))?,
        [likely, ..] if clues.given.contains(&Some(Role::Wall)) && !is_habitual(likely) => {
            return Err(clues.unknown(likely, roles));
        }
        [likely, other, ..] => {
            let lead = habit::leaning(text(likely)) - habit::leaning(text(other));
            let first = with_wall(Some(likely))?;
            let is_plain = first.is_walled
                && (lead >= STRONG || lead > 0 && !first.may_be_a_field())
                && !first.is_buried(clues);
            if text(other) == " " || is_plain {
                first
            } else {
                let rivals =
                    || ErrorKind::Rivals(Box::new([likely, other].map(|it| text(it).to_owned())));
                let better =
                    better(clues, first, with_wall(Some(other))?, lead).ok_or_else(rivals)?;
                Choice { is_sure: false, ..better }
            }
        }
    };
    match choice.fault {
        Some(fault) => Err(fault.into()),
        None => Ok(choice),
    }
}

/// The reading that the evidence favours. Habit favours the `first` by `lead`, which may be 0.
fn better(clues: &Clues, first: Choice, second: Choice, lead: i8) -> Option<Choice> {
    if lead >= STRONG && !second.is_walled && !first.is_buried(clues) {
        return Some(first);
    }
    let both = [first, second];
    let answers = both.each_ref().map(|choice| choice.answer(clues));
    let has_route = answers.each_ref().map(|answer| matches!(answer, Some(Answer::Length(_))));
    let only = |flags: [bool; 2]| (flags[0] != flags[1]).then_some(usize::from(flags[1]));
    let is_marked = both[0].roles.iter().any(|role| matches!(role, Some(Role::Start | Role::Exit)));
    let is_long = |it: usize| matches!(answers[it], Some(Answer::Length(LONG_ROUTE..)));

    let winner = if answers[0] == answers[1] {
        Some(usize::from(both[1].is_walled && lead < STRONG))
    } else if let Some(open) = only(has_route).filter(|&it| both[1 - it].is_buried(clues)) {
        // The ends may have been walled in on purpose, to make a maze with no way out.
        let is_roomy = both[open].floor_share() >= if is_long(open) { 0.6 } else { 0.8 };
        let is_habitual = open == 0 && lead > 0;
        (is_habitual || lead < STRONG && (is_roomy || both[open].is_walled)).then_some(open)
    } else if lead >= STRONG {
        // The habit is against the border, as it is in an open field with a few walls.
        (!has_route[1]).then_some(0)
    } else if let Some(walled) = only(both.each_ref().map(|choice| choice.is_walled)) {
        let may_be_field = both[walled].may_be_a_field();
        match (has_route[walled], has_route[1 - walled]) {
            (true, true) if both[walled].floor_cells() < SMALLEST_MAZE => None,
            (true, true) => Some(walled).filter(|_| !may_be_field),
            (false, true) => Some(1 - walled).filter(|_| may_be_field),
            (_, false) => Some(walled),
        }
    } else if is_marked {
        // The walls of a maze with no way out may happen to join its ends.
        only(has_route).filter(|&it| both[it].floor_share() >= if is_long(it) { 0.45 } else { 0.6 })
    } else {
        only(answers.each_ref().map(Option::is_some)).or(only(has_route))
    };
    both.into_iter().nth(winner?)
}

impl Choice {
    fn of(clues: &Clues, roles: Roles) -> Result<Self, ReadError> {
        let (mut draft, mut notes) = (clues.draw(&roles, Tile::Floor)?, Vec::new());
        let fault = clues.ends.and_then(|ends| ends.place(&mut draft).err());
        let is_walled = unmarked::gaps(&draft, clues.options).is_some_and(|gaps| gaps.len() <= 2);
        unmarked::place(&mut draft, clues.options, &mut notes);
        if let (Some(_), Some(start), &[exit]) = (clues.ends, draft.start, &draft.exits[..]) {
            notes = vec![NoteKind::EndsBeside([start, exit])];
        }
        Ok(Self { roles, draft, notes, is_sure: true, is_walled, fault })
    }

    /// The start and the first exit, if it has both and they are on floor.
    fn ends(&self, clues: &Clues) -> Option<[Cell; 2]> {
        let ([start, exit], tiles) = (ends::known(&self.draft, clues.options), self.draft.tiles());
        let ends = [start?, exit?];
        let is_floor = |&cell: &Cell| tiles.size().contains(cell) && !tiles[cell].is_solid();
        (ends.iter().all(is_floor) && self.fault.is_none()).then_some(ends)
    }

    /// Whether both ends have nothing but wall around them.
    fn is_buried(&self, clues: &Clues) -> bool {
        let tiles = self.draft.tiles();
        let is_buried = |&cell: &Cell| tiles.size().neighbours(cell).all(|it| tiles[it].is_solid());
        self.ends(clues).is_some_and(|ends| ends.iter().all(is_buried))
    }

    /// Whether there is so little inside its border that the border may be an open field's floor.
    fn may_be_a_field(&self) -> bool {
        self.floor_share() < 0.4
    }

    /// How much of the grid is not wall, leaving out a wall that runs round it.
    fn floor_share(&self) -> f64 {
        let size = self.draft.tiles().size();
        let inside = size.rows().saturating_sub(2) * size.cols().saturating_sub(2);
        let area = if self.is_walled { inside as usize } else { size.area() };
        self.floor_cells() as f64 / area.max(1) as f64
    }

    fn floor_cells(&self) -> usize {
        self.draft.tiles().values().iter().filter(|tile| !tile.is_solid()).count()
    }

    fn answer(&self, clues: &Clues) -> Option<Answer> {
        let ([start, exit], mut draft) = (self.ends(clues)?, self.draft.clone());
        draft.set_start(start);
        draft.exits = vec![exit];
        answer(draft)
    }
}

/// `None` if `draft` is not a maze.
pub(super) fn answer(draft: Draft) -> Option<Answer> {
    draft.build().ok().map(|maze| solve::answer(&maze))
}
