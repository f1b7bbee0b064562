//! Measures where ink begins and ends along one axis.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::area::{Area, pixel};
use super::ink::{HALF, Ink};

/// About how many rows, or columns, are scanned.
const SCANS: usize = 600;

/// All the places in one column, or row, where paper turns to ink or else ink to paper.
#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    /// Their mean position. In a soft picture it falls between pixels.
    pub at: f64,
    pub begins_ink: bool,
    /// How many there are.
    pub weight: f64,
    /// The longest unbroken stretch of them, in pixels. A wall's is long, and a letter's short.
    pub longest: f64,
}

#[derive(Clone)]
pub(super) struct Edges {
    /// Heaviest first.
    pub all: Vec<Edge>,
    /// Where the area begins and ends.
    pub ends: [f64; 2],
    /// The usual length of a run of ink, and of paper, between two edges.
    pub wall: Option<f64>,
    pub corridor: Option<f64>,
    /// How many walls were crossed.
    pub crossings: usize,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    sum: f64,
    count: usize,
    /// The last scan that met the edge, and how many in a row did so.
    last: usize,
    streak: usize,
    longest: usize,
}

impl Edges {
    pub(super) fn of(ink: &Ink, area: Area, axis: usize) -> Self {
        let (start, end) = (area.from[axis], area.to[axis]);
        let step = area.length(1 - axis) / SCANS / 2 * 2 + 1;
        let mut tallies = vec![[Tally::default(); 2]; end - start];
        let mut runs = [BTreeMap::new(), BTreeMap::new()];
        for (scan, across) in area.range(1 - axis).step_by(step).enumerate() {
            let (mut before, mut last_edge) = (ink.level(pixel(axis, start, across)), None);
            for place in start + 1..end {
                let level = ink.level(pixel(axis, place, across));
                if (level >= HALF) != (before >= HALF) {
                    let (from, to) = (f64::from(before), f64::from(level));
                    let at = place as f64 - 0.5 + (127.5 - from) / (to - from);
                    tallies[place - start][usize::from(level >= HALF)].add(at, scan);
                    if let Some(last) = last_edge.replace(place) {
                        *runs[usize::from(before >= HALF)].entry(place - last).or_insert(0) += 1;
                    }
                }
                before = level;
            }
        }

        let ends = [start as f64, end as f64];
        let mut all = Vec::new();
        for (tally, begins_ink) in tallies.iter().flat_map(|pair| pair.iter().zip([false, true])) {
            let at = tally.sum / tally.count as f64;
            // The outer side of the border may be ragged, and is on no line if the border is thick.
            let is_outside = if begins_ink { at < ends[0] + 1.6 } else { at > ends[1] - 1.6 };
            if tally.count > 0 && !is_outside {
                let longest = ((tally.longest - 1) * step + 1) as f64;
                all.push(Edge { at, begins_ink, weight: tally.count as f64, longest });
            }
        }
        all.sort_by_key(|edge| Reverse(edge.weight as usize));
        Self {
            all,
            ends,
            wall: usual(&runs[1]),
            corridor: usual(&runs[0]),
            crossings: runs[1].values().sum(),
        }
    }

    /// The edges that are heavy enough to be a wall's for certain.
    pub(super) fn heavy(&self) -> impl Iterator<Item = &Edge> + Clone {
        self.all.iter().take_while(|edge| 5.0 * edge.weight >= self.all[0].weight)
    }

    /// Where the first wall ends and the last wall begins.
    pub(super) fn inner_sides(&self) -> Option<[f64; 2]> {
        let places = |begins_ink| {
            self.heavy().filter(move |edge| edge.begins_ink == begins_ink).map(|edge| edge.at)
        };
        Some([places(false).reduce(f64::min)?, places(true).reduce(f64::max)?])
    }

    /// The edges as they would be if the border were `wall` thick like the other walls, about the
    /// same middle, and by how much it is thicker on its inner side. `None` if it is already.
    pub(super) fn with_even_border(&self, wall: f64) -> Option<(Self, f64)> {
        let [first, last] = self.inner_sides()?;
        let excess = [first - self.ends[0], self.ends[1] - last].map(|it| (it - wall) / 2.0);
        let mut even = self.clone();
        for edge in &mut even.all {
            if !edge.begins_ink && (edge.at - first).abs() < 1.0 {
                edge.at -= excess[0];
            } else if edge.begins_ink && (edge.at - last).abs() < 1.0 {
                edge.at += excess[1];
            }
        }
        let excess = excess[0].max(excess[1]);
        (0.4..=2.0 * wall).contains(&excess).then_some((even, excess))
    }
}

impl Tally {
    fn add(&mut self, at: f64, scan: usize) {
        self.streak = if self.last + 1 == scan { self.streak + 1 } else { 1 };
        self.longest = self.longest.max(self.streak);
        (self.sum, self.count, self.last) = (self.sum + at, self.count + 1, scan);
    }
}

/// The mean of the lengths that are within a pixel of the commonest.
fn usual(counts: &BTreeMap<usize, usize>) -> Option<f64> {
    let (&commonest, _) = counts.iter().rev().max_by_key(|&(_, count)| count)?;
    let near = counts.range(commonest - 1..=commonest + 1);
    let sum: usize = near.clone().map(|(length, count)| length * count).sum();
    Some(sum as f64 / near.map(|(_, count)| count).sum::<usize>() as f64)
}
