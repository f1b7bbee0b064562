//! Finds the queue, the stack or the recursion that holds the cells still to be searched.

use super::axes::{Axes, Point, distinct, is_landmark, point_in, position_of_cell};
use super::log::Log;
use super::places::Place;
use super::traffic::{FrontierKind, Item, Traffic};
use super::{call_stack, collection};
use crate::maze::Maze;

/// How many steps before a cell is queued it may have been marked.
const MARKING_STEPS: usize = 3;

#[derive(Debug)]
pub(super) struct Frontier {
    pub name: String,
    pub traffic: Traffic,
    /// Where the cell is among an item's numbers.
    pub position: usize,
    /// The cell of each item.
    pub points: Vec<Point>,
    pub axes: Axes,
    score: i64,
    /// Whether items are really removed. Otherwise it is worked out when each was taken.
    pub is_taken_from: bool,
}

impl Frontier {
    /// Every candidate, the best first.
    pub fn all<'a>(log: &'a Log, places: &[Place<'a>], maze: &Maze) -> Vec<Self> {
        let candidates = collection::all(log, places).into_iter().chain(call_stack::all(log));
        let mut all: Vec<Self> = Vec::new();
        for found in candidates.filter_map(|(name, traffic)| Self::new(name, traffic, maze)) {
            match all.iter_mut().find(|first| first.is_leg_before(&found, maze)) {
                Some(first) => first.append(found, maze),
                None => all.push(found),
            }
        }
        all.sort_by_key(|frontier| -frontier.score);
        all
    }

    fn new(name: String, mut traffic: Traffic, maze: &Maze) -> Option<Self> {
        let numbers: Vec<&[i64]> = traffic.items.iter().map(|item| &*item.numbers).collect();
        let penalty = |position| -4 * traffic.far_children(position, maze) as i64;
        let position = position_of_cell(&numbers, maze, penalty)?;
        let near_children = traffic.children_beside_parents(position, maze);
        let points = numbers.iter().map(|numbers| point_in(numbers, position, maze));
        let points: Vec<Point> = points.collect::<Option<_>>()?;
        let (axes, fit) = Axes::best(&distinct(points.iter().copied()), maze)?;
        let is_seeded = axes.cell(points[0], maze).is_some_and(|cell| is_landmark(cell, maze));
        // Any small numbers look like cells of the top row, so lone numbers must move as cells do.
        let is_lone = numbers.iter().any(|numbers| numbers.len() == 1);
        if !is_seeded && !traffic.changes_in_place
            || is_lone && 10 * traffic.far_children(position, maze) > points.len()
        {
            return None;
        }
        let is_taken_from = traffic.has_takes() && near_children > 0 || points.len() == 1;
        // Of two lists of the same cells, the one that holds more than cells is the frontier.
        let holds_more = numbers[0].len() > 2;
        let score =
            fit + near_children + 2 * i64::from(traffic.changes_in_place) + i64::from(holds_more);
        if !is_taken_from && traffic.changes_in_place {
            traffic.infer_takes(&points, maze);
        }
        Some(Self { name, traffic, position, points, axes, score, is_taken_from })
    }

    /// The steps at which it shows that a search is under way, and not being set up, in order.
    pub fn searching_steps(&self, maze: &Maze) -> Vec<usize> {
        let takes = self.traffic.taken.0.iter().filter(|(_, item)| item.is_some());
        let is_seed = |&(item, &point): &(&Item, &Point)| {
            let cell = self.axes.cell(point, maze);
            item.parent.is_none() && cell.is_some_and(|cell| is_landmark(cell, maze))
        };
        let found = self.traffic.items.iter().zip(&self.points).filter(|it| !is_seed(it));
        let markings = found.map(|(item, _)| item.from.saturating_sub(MARKING_STEPS));
        let mut steps: Vec<usize> = markings.chain(takes.map(|&(step, _)| step)).collect();
        steps.sort_unstable();
        steps
    }

    /// Whether a search may begin with this item, if it is a landmark: it is added alone.
    pub fn may_be_seed(&self, index: usize) -> bool {
        let (traffic, item) = (&self.traffic, &self.traffic.items[index]);
        item.parent.is_none()
            || traffic.kind != FrontierKind::CallStack && traffic.waiting(item.from).len() == 1
    }

    /// The cells that are being worked on at `step`, or are added about then. A cell that is marked
    /// at `step` is one of them.
    pub fn busy_with(&self, step: usize) -> impl Iterator<Item = Point> {
        let items = &self.traffic.items;
        let first = items.partition_point(|item| item.from + MARKING_STEPS < step);
        let added =
            (first..items.len()).take_while(move |&at| items[at].from <= step + MARKING_STEPS);
        added.chain(self.traffic.taken.at(step).copied().flatten()).map(|at| self.points[at])
    }

    pub fn last_change(&self) -> usize {
        let traffic = &self.traffic;
        traffic.orders.steps().next_back().max(traffic.taken.steps().next_back()).unwrap_or(0)
    }

    /// Whether `other` is the same search under another name, begun after this one has ended.
    fn is_leg_before(&self, other: &Self, maze: &Maze) -> bool {
        let shape = |it: &Self| (it.position, it.is_taken_from, it.traffic.orders.0.is_empty());
        let begins = other.searching_steps(maze).first().copied();
        !maze.levers().is_empty()
            && shape(self) == shape(other)
            && !self.searching_steps(maze).is_empty()
            && begins.is_some_and(|step| step > self.last_change())
    }

    fn append(&mut self, second: Self, maze: &Maze) {
        let (count, earliest) = (self.points.len(), self.last_change() + 1);
        let switch = second.traffic.items[0].from.max(earliest);
        let traffic = &mut self.traffic;
        for item in &mut traffic.items {
            item.until = item.until.min(switch);
        }
        traffic.items.extend(second.traffic.items.into_iter().map(|item| Item {
            from: item.from.max(switch),
            parent: item.parent.map(|index| index + count),
            ..item
        }));
        for (step, order) in second.traffic.orders.0 {
            traffic.orders.set(step.max(switch), order.iter().map(|at| at + count).collect());
        }
        traffic.taken.set(switch, None);
        for (step, item) in second.traffic.taken.0 {
            traffic.taken.set(step.max(switch), item.map(|index| index + count));
        }
        self.points.extend(second.points);
        self.name = format!("{}, {}", self.name, second.name);
        self.score += second.score;
        let best = Axes::best(&distinct(self.points.iter().copied()), maze);
        self.axes = best.map_or(self.axes, |(axes, _)| axes);
    }
}
