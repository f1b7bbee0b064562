//! An animated GIF of an illustration's searches, or else of its route and walk.

use std::cmp::Reverse;
use std::collections::HashMap;

use gif::{Encoder, Frame, Repeat};
use resvg::tiny_skia::Pixmap;

use super::playback::Playback;
use super::svg::Tiling;
use super::{ExportError, Illustration, OnProgress, render};

const MAX_FRAMES: usize = 120;
/// The duration to aim for, and the delay of each frame, in hundredths of a second.
const DURATION: usize = 800;
const SHORTEST_DELAY: usize = 7;
const LONGEST_DELAY: usize = 30;
const LAST_DELAY: u16 = 250;
/// A GIF is for slides, so it is smaller than the other exports.
const SCALE: f32 = 0.65;

type RgbBytes = [u8; 3];

pub(super) fn gif(
    illustration: &Illustration,
    progress: OnProgress,
) -> Result<Vec<u8>, ExportError> {
    let steps_of = |states| Playback::steps(&illustration.maze, states);
    let longest_line = steps_of(&illustration.best).max(steps_of(&illustration.walk));
    let longest_search = illustration.searches.iter().map(|search| search.trace().steps()).max();
    let steps = longest_search.or(longest_line).ok_or(ExportError::NothingMoves)?;
    let last = steps.clamp(1, MAX_FRAMES);
    let mut illustration = illustration.clone();
    let mut draw = |frame: usize| {
        illustration.searches.iter_mut().for_each(|search| search.seek(steps * frame / last));
        render::pixels(&illustration.svg(SCALE, Some(steps * frame / last), Tiling::Pattern))
    };

    let samples = [draw(0)?, draw(last / 4)?, draw(last * 3 / 4)?, draw(last)?];
    let (width, height) = (samples[0].width() as u16, samples[0].height() as u16);
    let mut palette = GifPalette::of(&samples);
    let failed = |_| ExportError::Encoding;
    let mut encoder =
        Encoder::new(Vec::new(), width, height, palette.colours.as_flattened()).map_err(failed)?;
    encoder.set_repeat(Repeat::Infinite).map_err(failed)?;

    // The last index is transparent, for the pixels that have not changed.
    let mut shown = vec![u8::MAX; samples[0].pixels().len()];
    let delay = (DURATION / last).clamp(SHORTEST_DELAY, LONGEST_DELAY) as u16;
    for frame in 0..=last {
        let pixmap = draw(frame)?;
        let changes = colours(&pixmap).zip(&mut shown).map(|(colour, shown)| {
            let index = palette.nearest(colour);
            if std::mem::replace(shown, index) == index { u8::MAX } else { index }
        });
        let changes: Vec<u8> = changes.collect();
        let image = Frame::from_indexed_pixels(width, height, changes, Some(u8::MAX));
        let delay = if frame == last { LAST_DELAY } else { delay };
        encoder.write_frame(&Frame { delay, ..image }).map_err(failed)?;
        progress(frame + 1, last + 1);
    }
    encoder.into_inner().map_err(failed)
}

fn colours(pixmap: &Pixmap) -> impl Iterator<Item = RgbBytes> {
    pixmap.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
}

/// The 256 commonest colours, unchanged, so that flat areas do not flicker between frames.
struct GifPalette {
    colours: [RgbBytes; 256],
    cache: HashMap<RgbBytes, u8>,
    last: (RgbBytes, u8),
}

impl GifPalette {
    fn of(samples: &[Pixmap]) -> Self {
        let mut all: Vec<RgbBytes> = samples.iter().flat_map(colours).collect();
        all.sort_unstable();
        let mut alike: Vec<_> = all.chunk_by(|a, b| a == b).collect();
        alike.sort_by_key(|alike| Reverse(alike.len()));
        let colours = std::array::from_fn(|index| alike[index % alike.len()][0]);
        Self { colours, cache: HashMap::new(), last: (colours[0], 0) }
    }

    fn nearest(&mut self, colour: RgbBytes) -> u8 {
        if colour != self.last.0 {
            let distance = |&index: &u8| {
                let channels = self.colours[usize::from(index)].into_iter().zip(colour);
                channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
            };
            let search = || (0..u8::MAX).min_by_key(distance).unwrap_or(0);
            self.last = (colour, *self.cache.entry(colour).or_insert_with(search));
        }
        self.last.1
    }
}
