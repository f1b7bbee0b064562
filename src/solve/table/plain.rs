//! Breadth-first search of a [plain](Maze::is_plain) maze, one layer at a time.
//!
//! There every move goes to the next cell and can be taken back, so a layer is a flat array that
//! [steps](Step) cross a wave at a time. Until a cell is reached, its entry holds its open sides.

use super::layout::Layout;
use super::steps::{Onward, Step};
use crate::maze::{Cell, Maze, State};
use crate::progress::{Stage, tick_over};
use crate::solve::open_sides;

/// Where in an entry the open sides are. A cell that has been reached holds one more than its
/// moves, which is too small to have any of those bits.
const SIDES_SHIFT: u32 = 28;
/// Entries from this one up are of cells that were not reached, as is 0.
pub(super) const UNREACHED: u32 = 1 << SIDES_SHIFT;

/// A cell to spread from, and the entry that it gets.
#[derive(Clone, Copy)]
struct Source {
    entry: u32,
    index: usize,
}

/// The entries of a table of moves to a finish on one of `cells`.
///
/// Nothing collected is ever lost, so each layer depends only on those that hold more.
pub(super) fn to_finish(maze: &Maze, cells: impl Iterator<Item = Cell> + Clone) -> Vec<u32> {
    let (layout, everything) = (Layout::of(maze.size()), maze.everything());
    let layer_start = |collected: usize| (everything.index() - collected) * layout.places();
    let (mut search, mut table) = Search::new(maze, maze.layers());
    for collected in everything.subsets().rev() {
        let layer = State { collected, ..maze.start_state() };
        let (done, entries) = table.split_at_mut(layer_start(collected.index()));
        let source = |cell, entry| Source { entry, index: layout.index(cell) };

        let mut sources = Vec::new();
        if maze.may_finish(collected) {
            for cell in cells.clone().filter(|&cell| maze.is_finish(State { cell, ..layer })) {
                let entry = &mut entries[layout.index(cell)];
                // There is nowhere to spread to if the cell is walled in, or if every cell is a finish.
                if *entry == 0 || maze.exits().is_empty() {
                    *entry = 1;
                } else {
                    sources.push(source(cell, 1));
                }
            }
        }
        // Stepping onto something new leads into a layer that is done already. Holding more never
        // makes a route longer, so the search of this layer cannot get to that cell any sooner.
        for cell in maze.uncollected(collected) {
            let above = layer_start(maze.collect(cell, collected).index());
            let entry = done[above + layout.index(cell)];
            if (1..UNREACHED).contains(&entry) {
                sources.push(source(cell, entry));
            }
        }
        sources.sort_unstable_by_key(|source| source.entry);
        shut_doors(maze, layer, entries);
        search.spread(entries, &sources, None);
        // Nobody stands on a thing without holding it.
        maze.uncollected(collected).for_each(|cell| entries[layout.index(cell)] = 0);
    }
    table
}

/// For each cell, one more than its moves from `source`, or 0. It stops soon after it reaches
/// `goal`, and passes only those doors whose keys are held at the source.
pub(in crate::solve) fn flood(maze: &Maze, source: State, goal: Option<Cell>) -> Vec<u32> {
    let (mut search, mut entries) = Search::new(maze, 1);
    let layout = Layout::of(maze.size());
    let index = layout.index(source.cell);
    // The source counts as reached even if it is walled in, or is in a door that is shut.
    let at_source = entries[index].max(1);
    shut_doors(maze, source, &mut entries);
    entries[index] = at_source;
    let goal = goal.map(|goal| layout.index(goal));
    search.spread(&mut entries, &[Source { entry: 1, index }], goal);
    entries.iter_mut().for_each(|entry| *entry = if *entry < UNREACHED { *entry } else { 0 });
    layout.into_rows(entries)
}

fn shut_doors(maze: &Maze, layer: State, entries: &mut [u32]) {
    let layout = Layout::of(maze.size());
    for &door in maze.doors().iter().filter(|&&door| !maze.can_enter(door, layer)) {
        entries[layout.index(door)] = 0;
    }
}

struct Search {
    onward: Onward,
    /// This wave and the next. Only the beginning of each is in use.
    waves: [Vec<Step>; 2],
    /// For the progress bar: the cells reached, and the most that there can be.
    done: usize,
    all: usize,
}

impl Search {
    /// Also returns a table of this many layers, in which nothing has been reached.
    fn new(maze: &Maze, layers: usize) -> (Self, Vec<u32>) {
        let layout = Layout::of(maze.size());
        let (mut table, mut floor) = (vec![0; layers * layout.places()], 0);
        open_sides::for_each_row(maze, |row, _, sides| {
            floor += sides.iter().map(|&sides| u16::from(sides != 0)).sum::<u16>() as usize;
            for (entry, &sides) in layout.row(&mut table, row).zip(sides) {
                *entry = u32::from(sides) << SIDES_SHIFT;
            }
        });
        (1..layers).for_each(|layer| table.copy_within(..layout.places(), layer * layout.places()));
        let onward = Onward::new(layout);
        (Self { onward, waves: Default::default(), done: 0, all: layers * floor }, table)
    }

    /// Spreads from each of `sources`, nearest first, once the search has got as far as it is. It
    /// stops once the wave that holds the index `goal` is whole.
    fn spread(&mut self, entries: &mut [u32], mut sources: &[Source], goal: Option<usize>) {
        let [mut wave, mut next] = self.waves.each_mut();
        let (mut entry, mut length) = (0, 0);
        while length > 0 || !sources.is_empty() {
            entry = if length > 0 { entry + 1 } else { sources[0].entry };
            while let Some(source) = sources.first().filter(|source| source.entry == entry) {
                make_room(wave, length + 1);
                wave[length] = Step::first(source.index);
                (length, sources) = (length + 1, &sources[1..]);
            }

            let reached = enter(&mut wave[..length], entries, entry);
            if goal.is_some_and(|goal| entries[goal] == entry) {
                return;
            }
            tick_over(Stage::Solving, self.done..self.done + reached, self.all);
            self.done += reached;

            make_room(next, 4 * length);
            length = go_on(&wave[..length], &self.onward, next);
            (wave, next) = (next, wave);
        }
    }
}

/// Gives `entry` to the cells that `wave` is the first to reach, and returns how many they are. It
/// leaves each step with only the sides that are open, and a cell reached before has none.
///
/// No read here waits for another, so the processor fetches many cells from memory at once.
fn enter(wave: &mut [Step], entries: &mut [u32], entry: u32) -> usize {
    let mut reached = 0;
    for step in wave {
        let old = entries[step.index()];
        entries[step.index()] = old.min(entry);
        *step = step.only(old >> SIDES_SHIFT);
        reached += usize::from(old >= UNREACHED);
    }
    reached
}

/// Writes the steps that follow those of `wave` to `next`, and returns how many there are.
fn go_on(wave: &[Step], onward: &Onward, next: &mut [Step]) -> usize {
    let mut length = 0;
    for &step in wave {
        let (steps, count) = onward.after(step);
        next[length..length + 4].copy_from_slice(&steps);
        length += count;
    }
    length
}

fn make_room(wave: &mut Vec<Step>, length: usize) {
    if wave.len() < length {
        wave.resize(length, Step::default());
    }
}
