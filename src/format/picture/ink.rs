//! Sorts pixels into ink (dark) and paper (light), and crops to the maze's outer wall.

use std::ops::Range;

use super::pixels::Pixels;
use super::route;

/// Ink and paper differ by at least this much, out of 255.
const LEAST_CONTRAST: f64 = 60.0;

pub(super) struct Ink {
    /// Width and height.
    pub size: [usize; 2],
    is_dark: Vec<bool>,
    /// The thickness of the left and of the top outer wall.
    pub border: [usize; 2],
    /// Nearly every pixel is plain ink or plain paper, as in a picture that was never scaled.
    pub is_crisp: bool,
}

impl Ink {
    /// `None` if the picture has too little contrast.
    pub(super) fn of(pixels: &Pixels) -> Option<Self> {
        let tones = route::tones_without_route(pixels);
        let mut counts = [0_usize; 256];
        tones.iter().for_each(|&tone| counts[usize::from(tone)] += 1);
        let (dark, light) = two_tones(&counts)?;
        let threshold = ((dark + light) / 2.0) as u8;
        let middling =
            usize::from(threshold).saturating_sub(20)..(usize::from(threshold) + 20).min(256);
        let is_crisp = 100 * counts[middling].iter().sum::<usize>() <= tones.len();

        let whole = [0..pixels.width, 0..pixels.height];
        let extents = |[across, down]: [Range<usize>; 2]| {
            let (mut in_column, mut in_row) = (vec![0; pixels.width], vec![0; pixels.height]);
            for (x, y) in down.flat_map(|y| across.clone().map(move |x| (x, y))) {
                let ink = usize::from(tones[y * pixels.width + x] < threshold);
                (in_column[x], in_row[y]) = (in_column[x] + ink, in_row[y] + ink);
            }
            Some([Extent::of(&in_column)?, Extent::of(&in_row)?])
        };
        let outermost = extents(whole)?;
        let framed = Extent::inside_frame(&outermost).and_then(extents);
        // Measure again, now without the caption and the frame.
        let [
            Extent { lines: across, thickness: left, .. },
            Extent { lines: down, thickness: top, .. },
        ] = extents(framed.unwrap_or(outermost).map(|extent| extent.lines))?;
        let rows = tones.chunks(pixels.width).take(down.end).skip(down.start);
        let is_dark =
            rows.flat_map(|row| &row[across.clone()]).map(|&tone| tone < threshold).collect();
        Some(Self { size: [across.len(), down.len()], is_dark, border: [left, top], is_crisp })
    }

    #[inline]
    pub(super) fn is_dark(&self, [x, y]: [usize; 2]) -> bool {
        self.is_dark[y * self.size[0] + x]
    }

    /// The share of these pixels that are ink.
    pub(super) fn share(&self, across: Range<usize>, down: Range<usize>) -> f32 {
        let rows = down.clone().map(|y| &self.is_dark[y * self.size[0]..][across.clone()]);
        rows.flatten().filter(|&&is_dark| is_dark).count() as f32
            / (across.len() * down.len()).max(1) as f32
    }
}

/// The mean tones of ink and of paper, by Otsu's method: the split that sets the two farthest apart.
fn two_tones(counts: &[usize; 256]) -> Option<(f64, f64)> {
    let weigh = |tones: Range<usize>| {
        let (count, sum) = tones
            .fold((0, 0), |(count, sum), tone| (count + counts[tone], sum + tone * counts[tone]));
        (count > 0).then(|| (count as f64, sum as f64 / count as f64))
    };
    let splits = (1..256).filter_map(|split| weigh(0..split).zip(weigh(split..256)));
    let spread = |&((dark_count, dark), (light_count, light)): &((f64, f64), (f64, f64))| {
        dark_count * light_count * (light - dark).powi(2)
    };
    let ((_, dark), (_, light)) = splits.max_by(|a, b| spread(a).total_cmp(&spread(b)))?;
    (light - dark >= LEAST_CONTRAST).then_some((dark, light))
}

/// The maze's extent along one axis, from the first long line of ink to the last. The lines of a
/// caption are too short to count.
struct Extent {
    lines: Range<usize>,
    /// How many lines the first wall takes.
    thickness: usize,
    /// The lesser of the ink in the first line and in the last.
    ink_outside: usize,
    /// The ink in the line just inside the first wall.
    ink_inside: usize,
}

impl Extent {
    fn of(ink_in_line: &[usize]) -> Option<Self> {
        let most = *ink_in_line.iter().max()?;
        let is_long = |&ink: &usize| 5 * ink > 3 * most;
        let (first, last) =
            (ink_in_line.iter().position(is_long)?, ink_in_line.iter().rposition(is_long)?);
        let thickness = ink_in_line[first..]
            .iter()
            .take_while(|&&ink| 10 * ink >= 9 * ink_in_line[first])
            .count();
        let ink_outside = ink_in_line[first].min(ink_in_line[last]);
        let ink_inside = ink_in_line.get(first + thickness).copied().unwrap_or(usize::MAX);
        Some(Self { lines: first..last + 1, thickness, ink_outside, ink_inside })
    }

    /// The area inside, if these are the sides of a frame: unbroken, and touching nothing.
    fn inside_frame([across, down]: &[Self; 2]) -> Option<[Range<usize>; 2]> {
        let is_side = |it: &Self, other: &Self| {
            it.ink_outside == other.lines.len() && it.ink_inside <= 2 * other.thickness + 1
        };
        let is_frame = is_side(across, down) && is_side(down, across);
        let inside = |it: &Self| {
            it.lines.start + it.thickness + 1..it.lines.end.saturating_sub(it.thickness + 1)
        };
        is_frame.then(|| [inside(across), inside(down)])
    }
}
