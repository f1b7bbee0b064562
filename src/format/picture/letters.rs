//! Reads the ringed letters S, L and E that our worksheets and printed exports put on a board.

use std::f64::consts::FRAC_PI_4;

use super::area::Area;
use super::board::Board;
use super::ink::Ink;
use crate::maze::Cell;

/// The least size of a cell whose letter can be read, in pixels.
const SMALLEST_CELL: f64 = 12.0;
/// From this level up, a pixel is part of a thin line.
const TRACE: u8 = 64;
/// How well a letter must match its pattern, and by how much better than the next pattern.
const LEAST_MATCH: f64 = 0.6;
const LEAST_LEAD: f64 = 0.12;
/// How far a plain cell's mean level may be from pure ink or pure paper. Ice and cracks are farther.
const PLAIN: f64 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Letter {
    Start,
    Lever,
    Exit,
}

const PATTERNS: [(Letter, [&str; 7]); 3] = [
    (Letter::Start, ["+###+", "#+.+#", "##+..", ".###+", "...+#", "#+.+#", "+###+"]),
    (Letter::Lever, ["#+...", "#+...", "#+...", "#+...", "#+...", "#+...", "#####"]),
    (Letter::Exit, ["#####", "#+...", "#+...", "#####", "#+...", "#+...", "#####"]),
];

/// A cell, in which a point is given in cell widths from the middle.
struct Frame([[f64; 2]; 2]);

/// Whether `cell` holds a ring with paper between it and what it surrounds.
pub(super) fn has_ring(ink: &Ink, board: &Board, cell: Cell) -> bool {
    let frame = Frame(board.ends(cell));
    let levels = |turn: u8, hundredths: std::ops::Range<u8>| {
        let (sine, cosine) = (f64::from(turn) * FRAC_PI_4).sin_cos();
        let radii = hundredths.map(|it| f64::from(it) / 100.0);
        radii.map(|radius| ink.level(frame.pixel([radius * cosine, radius * sine]))).collect()
    };
    let is_crossed = |turn| {
        let (ring, within): (Vec<_>, Vec<_>) = (levels(turn, 35..50), levels(turn, 26..38));
        ring.iter().any(|&level| level >= TRACE) && within.iter().any(|&level| level < 2 * TRACE)
    };
    !board.walls[cell] && (0..8).all(is_crossed)
}

/// The letter inside the ring in `cell`.
pub(super) fn read(ink: &Ink, board: &Board, cell: Cell) -> Option<Letter> {
    let frame = Frame(board.ends(cell));
    let size = frame.0[1][1] - frame.0[1][0];
    let [from, last] = [[-0.19, -0.26], [0.19, 0.26]].map(|point| frame.pixel(point));
    let window = Area { from, to: last.map(|at| at + 1) };
    let glyph = window.trimmed(|line| line.pixels().all(|at| ink.level(at) < 100));
    // A key's small letter is shorter than a capital, or narrower.
    if size < SMALLEST_CELL || (glyph.length(1) as f64) < 0.36 * size || glyph.length(0) < 3 {
        return None;
    }
    // Each place in a pattern is compared with the mean of four by four points.
    let level = |index: usize| {
        let point = |part: usize| {
            let x = (2 * (index % 5 * 4 + part % 4) + 1) * glyph.length(0) / 40;
            let y = (2 * (index / 5 * 4 + part / 4) + 1) * glyph.length(1) / 56;
            f64::from(ink.level([glyph.from[0] + x, glyph.from[1] + y]))
        };
        (0..16).map(point).sum()
    };
    let seen: Vec<f64> = (0..35).map(level).collect();
    let mut matches = PATTERNS.map(|(letter, rows)| {
        let weight = |symbol| ".+#".find(symbol).unwrap_or(0) as f64;
        let pattern: Vec<f64> = rows.concat().chars().map(weight).collect();
        (correlation(&seen, &pattern), letter)
    });
    matches.sort_by(|a, b| b.0.total_cmp(&a.0));
    let [(best, letter), (next, _), _] = matches;
    (best >= LEAST_MATCH && best - next >= LEAST_LEAD).then_some(letter)
}

/// Whether every cell without a mark is free of even a faint pattern, such as that of ice.
pub(super) fn is_plain_elsewhere(ink: &Ink, board: &Board) -> bool {
    let is_plain = |cell: Cell| {
        let frame = Frame(board.ends(cell));
        let middle =
            Area { from: frame.pixel([-0.3; 2]), to: frame.pixel([0.3; 2]).map(|it| it + 1) };
        let level = ink.measure(middle).1 as f64 / (255 * middle.count()) as f64;
        level.min(1.0 - level) <= PLAIN
    };
    board
        .walls
        .size()
        .cells()
        .all(|cell| board.marked.binary_search(&cell).is_ok() || is_plain(cell))
}

impl Frame {
    fn pixel(&self, point: [f64; 2]) -> [usize; 2] {
        [0, 1].map(|axis| {
            let [from, to] = self.0[axis];
            (from + (0.5 + point[axis]) * (to - from)) as usize
        })
    }
}

fn correlation(a: &[f64], b: &[f64]) -> f64 {
    let covariance = |a: &[f64], b: &[f64]| {
        let products: f64 = a.iter().zip(b).map(|(a, b)| a * b).sum();
        products - a.iter().sum::<f64>() * b.iter().sum::<f64>() / a.len() as f64
    };
    covariance(a, b) / (covariance(a, a) * covariance(b, b)).sqrt().max(1.0)
}
