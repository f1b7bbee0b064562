//! Holds a student's distances to the true ones.
//!
//! A right solution may count from 0 or from 1, search from the exit, begin again at the lever, and
//! lower a value later. So every such [`Counting`] that agrees with how a search began is kept, and a
//! value is wrong only when it rules out the last of them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use super::axes::{are_neighbours, first_best, landmarks, point_of};
use super::history::NEVER;
use crate::maze::{Cell, Collected, Maze};

/// The true distances from one landmark.
#[derive(Debug)]
pub(super) struct Distances {
    source: Cell,
    /// For each cell, the least cost of each of its states, in increasing order.
    of_cell: HashMap<Cell, Vec<i64>>,
}

/// A distance that the solution gave a cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Claim {
    pub step: usize,
    pub cell: Cell,
    pub value: i64,
    /// A claim replaces an earlier one for its cell only if they have the same layer.
    pub layer: usize,
    /// Whether the search ended before it could lower this value.
    pub is_tentative: bool,
}

#[derive(Clone, Copy)]
struct Counting<'a> {
    distances: &'a Distances,
    /// The value of the source itself.
    offset: i64,
    /// How many claims in a row it has matched exactly.
    streak: i64,
}

impl Distances {
    /// The start's come first.
    pub fn from_landmarks(maze: &Maze) -> Vec<Self> {
        landmarks(maze).map(|source| Self::new(source, maze)).collect()
    }

    fn new(source: Cell, maze: &Maze) -> Self {
        let mut of_cell: HashMap<Cell, Vec<i64>> = HashMap::new();
        let mut states = vec![maze.state_at(source, Collected::default())];
        let (mut heap, mut settled) = (BinaryHeap::from([Reverse((0, 0))]), HashSet::new());
        while let Some(Reverse((cost, index))) = heap.pop() {
            let state = states[index];
            if !settled.insert(state) {
                continue;
            }
            let costs = of_cell.entry(state.cell()).or_default();
            if costs.last() != Some(&cost) {
                costs.push(cost);
            }
            for next in maze.moves(state).filter(|next| !settled.contains(&next.to)) {
                heap.push(Reverse((cost + next.cost as i64, states.len())));
                states.push(next.to);
            }
        }
        Self { source, of_cell }
    }

    /// Whether the claims vary as distances do. The number of digs used, or a set of keys as bits,
    /// takes far fewer values.
    pub fn may_be_meant_by(&self, claims: &[Claim]) -> bool {
        let values: HashSet<i64> = claims.iter().map(|claim| claim.value).collect();
        let right = claims.iter().filter_map(|claim| self.of_cell.get(&claim.cell)?.first());
        let is_varied = values.len() > 2 || values.len() == claims.len();
        is_varied && 2 * values.len() > HashSet::<&i64>::from_iter(right).len()
    }

    pub fn reaches(&self, cell: Cell) -> bool {
        self.of_cell.contains_key(&cell)
    }
}

impl Counting<'_> {
    fn right_values(&self, cell: Cell) -> impl Iterator<Item = i64> {
        self.distances.of_cell.get(&cell).into_iter().flatten().map(|cost| cost + self.offset)
    }

    fn matches(&self, claim: &Claim) -> bool {
        self.right_values(claim.cell).any(|right| right == claim.value)
    }
}

/// The first claim that no way of counting explains, and the values that would have been right.
/// `beginnings` has the steps at which a new search may have begun, in order, each with its source
/// if that is known.
pub(super) fn first_wrong(
    claims: &[Claim],
    beginnings: &[(usize, Option<Cell>)],
    all: &[Distances],
    maze: &Maze,
) -> Option<(Claim, Vec<i64>)> {
    let last_claims: HashMap<(Cell, i64), usize> =
        claims.iter().enumerate().map(|(index, it)| ((it.cell, it.value), index)).collect();
    let mut countings: Vec<Counting> = Vec::new();
    // The claim before, if it passed only as a new beginning, and the counting that it went against.
    let mut doubtful: Option<(Claim, Counting)> = None;
    for (index, claim) in claims.iter().enumerate() {
        let is_excused = |counting: &Counting| {
            let mut lower = counting.right_values(claim.cell).filter(|&right| right < claim.value);
            let stands = |&at: &usize| at > index || claims[at].layer != claim.layer;
            // Many right solutions overwrite the value of the cell where they began.
            claim.cell == counting.distances.source
                || !counting.distances.reaches(claim.cell)
                || lower.any(|right| {
                    claim.is_tentative || last_claims.get(&(claim.cell, right)).is_some_and(stands)
                })
        };
        let likeliest = first_best(countings.iter().copied(), |counting| counting.streak);
        countings.retain(|counting| counting.matches(claim) || is_excused(counting));
        let is_explained = !countings.is_empty();
        // This claim goes back to the old counting, so the one before was no beginning but a mistake.
        if let Some(((before, old), new)) = doubtful.zip(likeliest)
            && !is_explained
            && old.distances.source == new.distances.source
            && old.matches(claim)
        {
            return Some((before, old.right_values(before.cell).collect()));
        }
        for counting in &mut countings {
            counting.streak = if counting.matches(claim) { counting.streak + 1 } else { 0 };
        }
        // The first two claims of a search are its source, which may be unmarked, and a neighbour.
        let until = claims.get(index + 1).map_or(NEVER, |next| next.step.max(claim.step + 1));
        let since = index.checked_sub(2).map_or(0, |earlier| claims[earlier].step);
        let recent = &beginnings[beginnings.partition_point(|&(step, _)| step < since)..];
        for &(step, source) in recent.iter().take_while(|&&(step, _)| step < until) {
            // A source may be marked just before it is queued.
            let has_begun = step <= claim.step || source == Some(claim.cell);
            let is_source =
                |it: &&Distances| has_begun && source.is_none_or(|cell| cell == it.source);
            for distances in all.iter().filter(is_source) {
                countings.extend(beginning_with(claim, distances, &all[0], maze));
            }
        }
        let mut known = HashSet::new();
        countings.retain(|counting| known.insert((counting.distances.source, counting.offset)));
        // Values that do not even begin as distances are something else.
        if countings.is_empty() && (likeliest.is_some() || index > 0) {
            return Some((*claim, likeliest?.right_values(claim.cell).collect()));
        }
        doubtful = likeliest.filter(|_| !is_explained).map(|counting| (*claim, counting));
    }
    None
}

/// Each way of counting by which `claim` is right as the beginning of a search.
fn beginning_with<'a>(
    claim: &Claim,
    distances: &'a Distances,
    from_start: &Distances,
    maze: &Maze,
) -> Vec<Counting<'a>> {
    let source = distances.source;
    if source != claim.cell && !are_neighbours(point_of(source), point_of(claim.cell), maze) {
        return Vec::new();
    }
    // In a grid of 0 and 1, the first free value is 2.
    let mut offsets = vec![0, 1, 2, maze.tile(source).cost() as i64];
    if maze.levers().contains(&source)
        && let Some(first_leg) = from_start.of_cell.get(&source)
    {
        offsets.extend([0, 1, 2].map(|offset| first_leg[0] + offset));
    }
    let countings = offsets.into_iter().map(|offset| Counting { distances, offset, streak: 1 });
    countings.filter(|it| it.right_values(claim.cell).next() == Some(claim.value)).collect()
}
