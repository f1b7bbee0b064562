//! Flood fill: a search forwards from one state, in order of cost.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::table::{Table, flood_plain};
use crate::maze::{Cell, Grid, Maze, State, TileKind};

/// Slides past this many are not kept. They are for drawing, and more would be a blur.
const MAX_SLIDES: usize = 20_000;

/// The least cost from one state to each cell that the search reached.
#[derive(Clone, Debug)]
pub struct Flood {
    /// One more than the cost, or 0 for a cell that was not reached.
    entries: Grid<u32>,
    depth: u32,
    slides: Vec<Slide>,
}

/// A move over ice by which the flood first reached a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slide {
    /// The cost from the flood's source to the end of the slide.
    pub distance: u32,
    /// Where it began.
    pub from: Cell,
    /// Where it stopped.
    pub to: Cell,
}

impl Flood {
    /// Spreads from `source` until the wave that holds `goal`, or with no goal as far as it can.
    /// In a plain maze it passes only those doors whose keys are held at the source.
    pub fn new(maze: &Maze, source: State, goal: Option<State>) -> Self {
        if !maze.is_plain() {
            return Self::over_states(maze, source, goal);
        }
        let entries = flood_plain(maze, source, goal.map(State::cell));
        let entries = Grid::of_values(maze.size(), entries);
        let at_goal = goal.map(|goal| entries[goal.cell]).filter(|&entry| entry > 0);
        let last = at_goal.or_else(|| entries.values().iter().copied().max()).unwrap_or(1);
        Self { entries, depth: last - 1, slides: Vec::new() }
    }

    fn over_states(maze: &Maze, source: State, goal: Option<State>) -> Self {
        let mut entries = Grid::filled(maze.size(), 0);
        let (mut depth, mut goal_cost) = (0, None);
        // The cheapest slide so far into each cell.
        let mut slides = HashMap::<Cell, Slide>::new();
        Table::from_state(maze, source, |state, distance| {
            let cost = distance.cost as u32;
            if goal_cost.is_some_and(|goal_cost| cost > goal_cost) {
                return ControlFlow::Break(());
            }
            if entries[state.cell] == 0 {
                (entries[state.cell], depth) = (cost + 1, cost);
            }
            if goal == Some(state) {
                goal_cost = Some(cost);
            }
            if maze.has(TileKind::Ice) && slides.len() < MAX_SLIDES {
                for step in maze.moves(state).filter(|it| it.to.cell.manhattan(state.cell) > 1) {
                    let slide = Slide {
                        distance: cost + step.cost as u32,
                        from: state.cell,
                        to: step.to.cell,
                    };
                    slides
                        .entry(slide.to)
                        .and_modify(|old| *old = slide.min(*old))
                        .or_insert(slide);
                }
            }
            ControlFlow::Continue(())
        });
        let was_first = |slide: &Slide| entries[slide.to] == slide.distance + 1;
        let mut slides: Vec<_> = slides.into_values().filter(was_first).collect();
        slides.sort_unstable();
        Self { entries, depth: goal_cost.unwrap_or(depth), slides }
    }

    /// Spreads from the start, through every door whose key can be fetched.
    pub fn of_all_in_reach(maze: &Maze) -> Self {
        let mut source = maze.start_state();
        loop {
            let flood = Self::new(maze, source, None);
            let reached = maze.keys().iter().filter(|&&key| flood.distance(key).is_some());
            let collected = reached.fold(source.collected, |held, &key| maze.collect(key, held));
            // A flood over states picks the keys up as it goes.
            if collected == source.collected || !maze.is_plain() {
                return flood;
            }
            source.collected = collected;
        }
    }

    /// The least cost from the source to `cell`, if the flood got there.
    #[inline]
    pub fn distance(&self, cell: Cell) -> Option<u32> {
        self.entries[cell].checked_sub(1).filter(|&distance| distance <= self.depth)
    }

    /// The distance of the last wave.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The slides, nearest first.
    pub fn slides(&self) -> &[Slide] {
        &self.slides
    }

    /// Every cell's distance, with 0 where the flood did not get.
    pub(crate) fn into_grid(mut self) -> Grid<u32> {
        self.entries.values_mut().iter_mut().for_each(|entry| *entry = entry.saturating_sub(1));
        self.entries
    }
}
