//! Finds the array, set or map in which a search marks its cells.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::axes::{Axes, Point, are_neighbours, distinct, point_in, position_of_cell};
use super::frontier::Frontier;
use super::history::NEVER;
use super::log::Log;
use super::places::Place;
use super::setup::{Timing, is_mark, split};
use super::value::{ObjectKind, Value};
use super::writes::{self, Sheet, Write};
use crate::maze::Maze;

/// What a grid's score gains by holding distances, and loses by being a mere list or being emptied.
/// It outweighs a start that is left unmarked.
const SHAPE_BONUS: i64 = 12;

#[derive(Debug)]
pub(super) struct Grid {
    pub name: String,
    /// In the order in which they were made.
    pub marks: Vec<Mark>,
    /// The cells that were marked, each once.
    pub points: Vec<Point>,
    /// The steps at which it was replaced or a mark was removed.
    pub resets: Vec<usize>,
    bonus: i64,
}

#[derive(Clone, Debug)]
pub(super) struct Mark {
    pub point: Point,
    /// The indices other than the cell's.
    pub layer: Vec<i64>,
    /// `None` in a grid that only says which cells were visited.
    pub value: Option<i64>,
    pub from: usize,
    pub until: usize,
    /// False if it replaces another mark.
    pub is_new: bool,
    pub is_aliased: bool,
}

impl Grid {
    /// Every candidate, the best first.
    pub fn all<'a>(
        log: &'a Log,
        places: &[Place<'a>],
        maze: &Maze,
        frontiers: &[Frontier],
    ) -> Vec<Self> {
        let timing = Timing::of(frontiers, maze);
        let mut all: Vec<Self> = Vec::new();
        for place in places {
            let grid = |sheets: &[Sheet]| Self::new(place.name(), sheets, log, maze, &timing);
            let found = grid(&writes::of_table(log, place, maze.size())).or_else(|| {
                let (sheet, kind) = writes::of_keys(log, place)?;
                let mut found = grid(&[sheet])?;
                let is_emptied = 2 * found.resets.len() > found.points.len() + 2;
                found.bonus -= SHAPE_BONUS * i64::from(kind == ObjectKind::List || is_emptied);
                Some(found)
            });
            let Some(found) = found else { continue };
            match all.iter_mut().find(|first| first.is_leg_before(&found, maze)) {
                Some(first) => first.append(found),
                None => all.push(found),
            }
        }
        // An input that was read cell by cell ties with a grid that is swept, which is written later.
        all.sort_by_cached_key(|grid| {
            let fit = Axes::best(&grid.points, maze).map_or(0, |(_, fit)| fit);
            (
                -fit - grid.bonus,
                if timing.searching.is_empty() { NEVER - grid.last_change() } else { 0 },
            )
        });
        all
    }

    fn new(
        name: String,
        sheets: &[Sheet],
        log: &Log,
        maze: &Maze,
        timing: &Timing,
    ) -> Option<Self> {
        let mut parts: Vec<_> =
            sheets.iter().map(|sheet| split(sheet, log, &timing.searching)).collect();
        // A sheet that was replaced before any search is a stage in reading the input.
        for ((seeds, search), _) in parts.iter_mut().zip(sheets.iter().skip(1)) {
            seeds.retain(|_| !search.is_empty());
        }
        let writes = parts.iter().flat_map(|(seeds, search)| {
            if search.is_empty() { seeds.clone() } else { search.iter().collect() }
        });
        let marking: Vec<_> = writes.filter(|write| is_mark(&write.new, &write.old)).collect();
        let numbers: Vec<&[i64]> = marking.iter().map(|write| &*write.numbers).collect();
        let agreement = |position| timing.agreement(&marking, position, maze);
        // Marks in rows that are one list look like no search, but are sure to be meant as one.
        let is_aliased = parts.iter().any(|(_, search)| search.iter().any(|it| it.is_aliased));
        let position = position_of_cell(&numbers, maze, agreement).or(is_aliased.then_some(0))?;

        let mut grid =
            Self { name, marks: Vec::new(), points: Vec::new(), resets: Vec::new(), bonus: 0 };
        for (index, (mut seeds, search)) in parts.into_iter().enumerate() {
            let point = |write: &Write| point_in(&write.numbers, position, maze);
            if let Some(first) = search.first().and_then(point) {
                let is_beside = |seed| seed == first || are_neighbours(seed, first, maze);
                seeds.retain(|seed| seed.is_aliased || point(seed).is_some_and(is_beside));
            }
            let until = sheets.get(index + 1).map_or(NEVER, |next| next.from);
            grid.add(seeds.into_iter().chain(search), position, until, maze);
        }
        let values: HashSet<_> = grid.marks.iter().map(|mark| mark.value).collect();
        // Two values over many cells are the stamps of two legs.
        if values.len() > 2 || values.len() == 2 && (grid.marks.len() <= 5 || maze.has_costs()) {
            grid.bonus = SHAPE_BONUS;
        } else {
            grid.marks.iter_mut().for_each(|mark| mark.value = None);
        }
        grid.points = distinct(grid.marks.iter().map(|mark| mark.point));
        // With no frontier to say when the search began, what is written row by row is the input.
        let may_be_input = !grid.has_values() || maze.has_costs();
        let is_only_input = timing.searching.is_empty()
            && may_be_input
            && grid.points.len() > 1
            && grid.points.is_sorted();
        let fits = is_aliased || Axes::best(&grid.points, maze).is_some();
        (fits && !is_only_input).then_some(grid)
    }

    /// Adds the marks of one sheet, which lasts `until` the next.
    fn add<'a>(
        &mut self,
        writes: impl Iterator<Item = &'a Write>,
        position: usize,
        until: usize,
        maze: &Maze,
    ) {
        // For each key, its value before any mark, and its mark.
        let mut slots: HashMap<&[i64], (&Value, Option<usize>)> = HashMap::new();
        for Write { step, numbers, old, new, is_aliased } in writes {
            let Some(point) = point_in(numbers, position, maze) else { continue };
            let (blank, mark) = slots.entry(numbers).or_insert((old, None));
            let replaced = mark.take();
            if let Some(index) = replaced {
                self.marks[index].until = *step;
            }
            if !is_mark(new, blank) {
                self.resets.extend(replaced.map(|_| *step));
                continue;
            }
            let others =
                numbers.iter().enumerate().filter(|(at, _)| !(position..position + 2).contains(at));
            *mark = Some(self.marks.len());
            self.marks.push(Mark {
                point,
                layer: others.map(|(_, &number)| number).collect(),
                value: if let Value::Number(number) = *new { Some(number) } else { None },
                from: *step,
                until,
                is_new: replaced.is_none(),
                is_aliased: *is_aliased,
            });
        }
        if until != NEVER && !slots.is_empty() {
            self.resets.push(until);
        }
    }

    /// Whether its rows are one list, so that each mark shows in all of them.
    pub fn is_aliased(&self) -> bool {
        self.marks.iter().any(|mark| mark.is_aliased)
    }

    pub fn has_values(&self) -> bool {
        self.marks.iter().any(|mark| mark.value.is_some())
    }

    pub fn layers(&self) -> BTreeSet<&[i64]> {
        self.marks.iter().map(|mark| &*mark.layer).collect()
    }

    fn last_change(&self) -> usize {
        self.marks.last().map_or(0, |mark| mark.from)
    }

    /// Whether `other` is the same grid under another name, for the leg after this one's. Its first
    /// mark may have been made in advance.
    fn is_leg_before(&self, other: &Self, maze: &Maze) -> bool {
        !maze.levers().is_empty()
            && self.has_values() == other.has_values()
            && other.marks.get(1).is_some_and(|mark| mark.from > self.last_change())
    }

    fn append(&mut self, second: Self) {
        let switch = second.marks[0].from.max(self.last_change() + 1);
        for mark in &mut self.marks {
            mark.until = mark.until.min(switch);
        }
        let later = second.marks.into_iter().map(|it| Mark { from: it.from.max(switch), ..it });
        self.marks.extend(later);
        self.points = distinct(self.marks.iter().map(|mark| mark.point));
        self.resets.extend([switch].into_iter().chain(second.resets));
        self.resets.sort_unstable();
        self.name = format!("{}, {}", self.name, second.name);
    }
}
