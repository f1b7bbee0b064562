//! Sorts pixels into ink, which is the walls' colour, and paper. A coloured route is paper.

use std::ops::Range;

use super::area::Area;
use super::palette::{LEAST_CONTRAST, Palette, samples};
use super::pixels::{Pixels, brightness};

/// A pixel is ink from this level up.
pub(super) const HALF: u8 = 128;
/// Tints: below the first a pixel has no colour of its own, and from the second up it plainly has.
pub(super) const FAINT: u8 = 25;
pub(super) const COLOURED: u8 = 60;
/// Only JPEG smears this much colour onto a wall.
const VIVID: u8 = 120;
/// A plain band round the picture is a frame from this many pixels up, and not a soft edge.
const THINNEST_FRAME: usize = 3;

type Histogram = [usize; 256];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Walls {
    Dark,
    Light,
}

pub(super) struct Ink {
    /// The picture, less any frame of a third colour.
    pub area: Area,
    width: usize,
    /// From 0 for paper to 255 for ink.
    levels: Vec<u8>,
}

impl Ink {
    /// `None` if the picture has too little contrast.
    pub(super) fn of(pixels: &Pixels, palette: &Palette, walls: Walls) -> Option<Self> {
        let (mut tones, mut coloured) = ([0; 256], [const { Vec::new() }; 3]);
        for colour in samples(palette.content).map(|at| pixels.colour(at)) {
            match palette.tint(colour) {
                ..FAINT => tones[usize::from(brightness(colour))] += 1,
                tint @ COLOURED.. => coloured[palette.hue(colour)].push((tint, brightness(colour))),
                _ => {}
            }
        }
        let [dark, light] = two_tones(&tones)?.map(f32::from);
        let (paper, ink) = if walls == Walls::Dark { (light, dark) } else { (dark, light) };
        let level_of: [u8; 256] =
            std::array::from_fn(|tone| (255.0 * (tone as f32 - paper) / (ink - paper)) as u8);

        let routes = coloured.map(|samples| route_limit(samples, &level_of));
        let has_route = routes.iter().any(|&limit| limit > 0);
        let levels = pixels.colours().map(|colour| {
            let level = level_of[brightness(colour) as usize];
            match if has_route && level > 0 { palette.tint(colour) } else { 0 } {
                ..FAINT => level,
                VIVID.. if !pixels.is_lossy => 0,
                _ if level <= routes[palette.hue(colour)] => 0,
                _ => level,
            }
        });

        let Area { from, to } = palette.content;
        let margin = (0..2).map(|axis| from[axis].max(pixels.area.to[axis] - to[axis])).max()?;
        let corner = pixels.colour([0, 0]);
        let is_wall = level_of[usize::from(brightness(corner))] == u8::MAX;
        let has_frame = margin >= THINNEST_FRAME && palette.lacks(corner) && !is_wall;
        let area = if has_frame { palette.content } else { pixels.area };
        Some(Self { area, width: pixels.area.length(0), levels: levels.collect() })
    }

    #[inline]
    pub(super) fn level(&self, [x, y]: [usize; 2]) -> u8 {
        self.levels[y * self.width + x]
    }

    #[inline]
    pub(super) fn is_ink(&self, at: [usize; 2]) -> bool {
        self.level(at) >= HALF
    }

    /// How many pixels of `area` are ink, and the sum of all their levels.
    #[inline]
    pub(super) fn measure(&self, area: Area) -> (usize, usize) {
        let (mut count, mut sum) = (0, 0);
        for y in area.range(1) {
            for &level in &self.levels[y * self.width + area.from[0]..y * self.width + area.to[0]] {
                count += (level >= HALF) as usize;
                sum += level as usize;
            }
        }
        (count, sum)
    }

    pub(super) fn count(&self, area: Area) -> usize {
        self.measure(area).0
    }
}

/// The highest level at which a tinted pixel is paper, given the tint and brightness of samples of
/// its hue. JPEG smears colour onto the walls beside a route, but keeps brightness sharp. So a pixel
/// is still ink if its level is nearer to ink than to the route's purest pixels.
fn route_limit(mut samples: Vec<(u8, u8)>, level_of: &[u8; 256]) -> u8 {
    samples.sort_unstable();
    let purest = samples[samples.len() * 4 / 5..].iter();
    let mut levels: Vec<u8> = purest.map(|&(_, tone)| level_of[usize::from(tone)]).collect();
    levels.sort_unstable();
    levels.get(levels.len() * 7 / 10).map_or(0, |level| level.midpoint(u8::MAX))
}

/// The median tones of the dark and of the light pixels. Otsu's method parts the two: it takes the
/// split that sets their means farthest apart.
fn two_tones(counts: &Histogram) -> Option<[u8; 2]> {
    let all: usize = counts.iter().sum();
    let total: usize = counts.iter().enumerate().map(|(tone, count)| tone * count).sum();
    let (mut count, mut sum, mut best) = (0, 0, None);
    for (tone, &pixels) in counts.iter().enumerate() {
        (count, sum) = (count + pixels, sum + tone * pixels);
        if count > 0 && count < all {
            let (dark, light) = (count as f64, (all - count) as f64);
            let spread = dark * light * ((total - sum) as f64 / light - sum as f64 / dark).powi(2);
            if best.is_none_or(|(most, _)| spread > most) {
                best = Some((spread, tone + 1));
            }
        }
    }
    let split = best?.1;
    let (dark, light) = (median(counts, 0..split)?, median(counts, split..256)?);
    (light - dark >= LEAST_CONTRAST).then_some([dark, light])
}

fn median(counts: &Histogram, mut tones: Range<usize>) -> Option<u8> {
    let (all, mut seen) = (counts[tones.clone()].iter().sum::<usize>(), 0);
    let middle = tones.find(|&tone| {
        seen += counts[tone];
        2 * seen > all
    });
    middle.map(|tone| tone as u8)
}
