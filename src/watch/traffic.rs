//! The items that come and go in a collection, or the calls of a recursion.

use std::collections::HashSet;

use super::axes::{Point, are_neighbours, point_in};
use super::history::History;
use super::value::Value;
use crate::maze::Maze;
use crate::phrase;
use crate::text::Phrase;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FrontierKind {
    #[default]
    Queue,
    Stack,
    PriorityQueue,
    CallStack,
}

/// What came and went, before anything is known of cells.
#[derive(Debug, Default)]
pub(super) struct Traffic {
    pub kind: FrontierKind,
    /// In the order in which they were added.
    pub items: Vec<Item>,
    /// The indices of the items, in the collection's order. It is empty for a call stack.
    pub orders: History<Vec<usize>>,
    /// The item that is being worked on.
    pub taken: History<Option<usize>>,
    /// False if each change makes a new collection.
    pub changes_in_place: bool,
}

#[derive(Debug)]
pub(super) struct Item {
    pub numbers: Vec<i64>,
    /// The item, or the arguments of a call.
    pub values: Vec<Value>,
    pub from: usize,
    pub until: usize,
    /// The item that was being worked on when this one was added.
    pub parent: Option<usize>,
}

impl FrontierKind {
    pub fn describe(self) -> Phrase {
        match self {
            Self::Queue => phrase!("watch-queue"),
            Self::Stack => phrase!("watch-stack"),
            Self::PriorityQueue => phrase!("watch-priority-queue"),
            Self::CallStack => phrase!("watch-call-stack"),
        }
    }
}

impl Traffic {
    pub fn has_takes(&self) -> bool {
        self.taken.values().any(Option::is_some)
    }

    /// The indices of the items that are waiting at `step`.
    pub fn waiting(&self, step: usize) -> Vec<usize> {
        let is_waiting = |&at: &usize| (self.items[at].from..self.items[at].until).contains(&step);
        match self.orders.at(step) {
            Some(order) => order.iter().copied().filter(is_waiting).collect(),
            None => (0..self.items.len()).filter(is_waiting).collect(),
        }
    }

    /// How many cells are first added beside the cell that was being worked on.
    pub fn children_beside_parents(&self, position: usize, maze: &Maze) -> i64 {
        let point = |item: &Item| point_in(&item.numbers, position, maze);
        let mut seen = HashSet::new();
        let pairs = self.items.iter().filter_map(|item| {
            let child = point(item).filter(|&child| seen.insert(child))?;
            Some((child, point(&self.items[item.parent?])?))
        });
        pairs.filter(|&(child, parent)| are_neighbours(child, parent, maze)).count() as i64
    }

    /// How many items are added where no move leads from the one that was being worked on.
    pub fn far_children(&self, position: usize, maze: &Maze) -> usize {
        let point = |item: &Item| point_in(&item.numbers, position, maze);
        let pairs =
            self.items.iter().filter_map(|it| point(it).zip(point(&self.items[it.parent?])));
        pairs.filter(|&(child, parent)| !are_neighbours(child, parent, maze)).count()
    }

    /// For a queue that is read through an index: an item must have been taken before its neighbour
    /// was added, and so must all before it.
    pub fn infer_takes(&mut self, points: &[Point], maze: &Maze) {
        self.taken = History::default();
        let mut head = 0;
        for index in 0..self.items.len() {
            let step = self.items[index].from;
            let is_parent = |&at: &usize| {
                let Item { from, until, .. } = self.items[at];
                from < step
                    && (until > step || self.taken.last() == Some(&Some(at)))
                    && are_neighbours(points[at], points[index], maze)
            };
            let Some(parent) = (head..index).find(is_parent) else { continue };
            for item in &mut self.items[head..=parent] {
                item.until = item.until.min(step);
            }
            head = parent;
            self.items[index].parent = Some(parent);
            self.taken.set(step, Some(parent));
        }
    }
}
