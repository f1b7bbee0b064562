//! Breadth-first search of a [plain](Maze::is_plain) maze, one layer at a time.
//!
//! There every move goes to the next cell and can be taken back, so a layer is a flat array in which
//! a neighbour is a fixed stride away. Until a cell is reached, its entry holds its open sides. The
//! queue holds moves, not cells: entering a cell copies all its onward moves from a small table at
//! once, which touches no other cell and avoids an unpredictable branch for each neighbour.

use crate::maze::{Cell, Maze, State};
use crate::progress::{Stage, tick_over};
use crate::solve::open_sides::{self, OPEN_SIDES};

/// Where in an entry the open sides are. A cell that has been reached holds one more than its
/// moves, which is too small to have any of those bits.
const SIDES_SHIFT: u32 = 28;
/// Entries from this one up are of cells that were not reached, as is 0.
pub(super) const UNREACHED: u32 = 1 << SIDES_SHIFT;

/// A move into a cell: the cell's index, and then four bits for the sides to go on by, which are all
/// but the one that it came in by.
type Step = u32;

fn step(index: isize, sides: u8) -> Step {
    (index as Step) << 4 | Step::from(sides)
}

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
    let (size, everything) = (maze.size(), maze.everything());
    let layer_start = |collected: usize| (everything.index() - collected) * size.area();
    let (mut search, mut table) = Search::new(maze, maze.layers());
    for collected in everything.subsets().rev() {
        let layer = State { collected, ..maze.start_state() };
        let (done, entries) = table.split_at_mut(layer_start(collected.index()));
        let source = |cell, entry| Source { entry, index: size.index(cell) };

        let mut sources = Vec::new();
        if maze.may_finish(collected) {
            for cell in cells.clone().filter(|&cell| maze.is_finish(State { cell, ..layer })) {
                // A finish that is walled in has no open sides, so no step would enter it.
                entries[size.index(cell)] = entries[size.index(cell)].max(1);
                sources.push(source(cell, 1));
            }
        }
        // Stepping onto something new leads into a layer that is done already. Holding more never
        // makes a route longer, so the search of this layer cannot get to that cell any sooner.
        for cell in maze.uncollected(collected) {
            let above = layer_start(maze.collect(cell, collected).index());
            let entry = done[above + size.index(cell)];
            if (1..UNREACHED).contains(&entry) {
                sources.push(source(cell, entry));
            }
        }
        sources.sort_unstable_by_key(|source| source.entry);
        shut_doors(maze, layer, entries);
        search.spread(entries, &sources, None);
        // Nobody stands on a thing without holding it.
        maze.uncollected(collected).for_each(|cell| entries[size.index(cell)] = 0);
    }
    table
}

/// For each cell, one more than its moves from `source`, or 0. It stops soon after it reaches
/// `goal`, and passes only those doors whose keys are held at the source.
pub(in crate::solve) fn flood(maze: &Maze, source: State, goal: Option<Cell>) -> Vec<u32> {
    let (mut search, mut entries) = Search::new(maze, 1);
    let index = maze.size().index(source.cell);
    let at_source = entries[index].max(1);
    shut_doors(maze, source, &mut entries);
    entries[index] = at_source;
    let goal = goal.map(|goal| maze.size().index(goal));
    search.spread(&mut entries, &[Source { entry: 1, index }], goal);
    entries.iter_mut().for_each(|entry| *entry = if *entry < UNREACHED { *entry } else { 0 });
    entries
}

fn shut_doors(maze: &Maze, layer: State, entries: &mut [u32]) {
    for &door in maze.doors().iter().filter(|&&door| !maze.can_enter(door, layer)) {
        entries[maze.size().index(door)] = 0;
    }
}

struct Search {
    /// For each set of sides: what to add to a step to go on by each, and how many they are.
    onward: [([Step; 4], usize); 16],
    /// This wave and the next. Only the beginning of each is in use.
    waves: [Vec<Step>; 2],
    /// For the progress bar: the steps taken, and about how many there can be.
    done: usize,
    all: usize,
}

impl Search {
    /// Also returns a table of this many layers, in which nothing has been reached.
    fn new(maze: &Maze, layers: usize) -> (Self, Vec<u32>) {
        let (area, strides) = (maze.size().area(), open_sides::strides(maze.size()));
        let mut table = Vec::with_capacity(layers * area);
        open_sides::for_each_row(maze, |row| {
            table.extend(row.iter().map(|&sides| u32::from(sides) << SIDES_SHIFT));
        });
        (1..layers).for_each(|_| table.extend_from_within(..area));

        let onward = std::array::from_fn(|sides| {
            let mut open = (0..4).filter(|side| sides >> side & 1 == 1);
            let by = |side: usize| step(strides[side], OPEN_SIDES & !(0b1000 >> side));
            (std::array::from_fn(|_| open.next().map_or(0, by)), sides.count_ones() as usize)
        });
        (Self { onward, waves: Default::default(), done: 0, all: layers * maze.floor_count() }, table)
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
                wave[length] = step(source.index as isize, OPEN_SIDES);
                (length, sources) = (length + 1, &sources[1..]);
            }

            enter(&mut wave[..length], entries, entry);
            if goal.is_some_and(|goal| entries[goal] == entry) {
                return;
            }
            tick_over(Stage::Solving, self.done..self.done + length, self.all);
            self.done += length;

            make_room(next, 4 * length);
            length = go_on(&wave[..length], &self.onward, next);
            (wave, next) = (next, wave);
        }
    }
}

/// Gives `entry` to the cells that `wave` is the first to reach, and leaves each step with only the
/// sides that are open. A cell that was reached before keeps its entry, and has no open sides.
///
/// No read here waits for another, so the processor fetches many cells from memory at once.
fn enter(wave: &mut [Step], entries: &mut [u32], entry: u32) {
    for step in wave {
        let old = &mut entries[*step as usize >> 4];
        *step &= *old >> SIDES_SHIFT | !Step::from(OPEN_SIDES);
        *old = entry.min(*old);
    }
}

/// Writes the steps that follow those of `wave` to `next`, and returns how many there are. It always
/// writes four, and then writes over those that were not needed.
fn go_on(wave: &[Step], onward: &[([Step; 4], usize); 16], next: &mut [Step]) -> usize {
    let mut length = 0;
    for step in wave {
        let sides = step & Step::from(OPEN_SIDES);
        let (steps, count) = onward[sides as usize];
        next[length..length + 4].copy_from_slice(&steps.map(|it| it.wrapping_add(step - sides)));
        length += count;
    }
    length
}

fn make_room(wave: &mut Vec<Step>, length: usize) {
    if wave.len() < length {
        wave.resize(length, 0);
    }
}
