//! The two colours in which a maze is drawn. Any other colour is a route or a spot.

use super::area::Area;
use super::pixels::{Colour, Pixels, brightness, distance};

/// Walls and floor differ in brightness by at least this much, out of 255.
pub(super) const LEAST_CONTRAST: u8 = 50;
/// Two colours that are closer than this are the same but for noise.
const NOISE: u8 = 24;
/// About how many pixels are looked at.
const SAMPLES: usize = 250_000;

pub(super) struct Palette {
    /// The picture without its plain margin, which may be of a third colour.
    pub content: Area,
    pair: [Colour; 2],
    /// For each brightness, the mix of the two colours that has it.
    mixes: [[i16; 3]; 256],
    /// The tint that JPEG leaves beside a wall by smearing the two colours into each other.
    smear: i16,
    /// The hue of a darker colour that is not grey. JPEG makes its strength vary along a thin wall.
    uneven_hue: Option<usize>,
}

impl Palette {
    /// The likely palettes, best first. Black and white beat a colour that is more common, since a
    /// route may cover more than the walls do.
    pub(super) fn candidates(pixels: &Pixels) -> Vec<Self> {
        let corner = pixels.colour([0, 0]);
        let content = pixels.area.trimmed(|line| {
            let apart = line.pixels().map(|at| usize::from(distance(pixels.colour(at), corner)));
            2 * apart.sum::<usize>() <= usize::from(NOISE) * line.count()
        });
        let mut colours = common_colours(pixels, content);
        let mut pairs: Vec<_> = [20.0, 1.0].iter().filter_map(|&it| pair(&colours, it)).collect();
        pairs.dedup();
        // Where the walls are coloured too, the colour that stands out most may be the route's.
        if let Some(route) =
            pairs.last().and_then(|pair| pair.iter().copied().find(|&it| !is_grey(it)))
        {
            colours.retain(|&(colour, _)| is_grey(colour) || distance(colour, route) > 4 * NOISE);
            pairs.extend(pair(&colours, 1.0).filter(|pair| !pair.iter().all(|&it| is_grey(it))));
        }
        pairs.into_iter().map(|pair| Self::new(pair, content, pixels.is_lossy)).collect()
    }

    fn new(pair: [Colour; 2], content: Area, is_lossy: bool) -> Self {
        let [dark, light] = pair.map(|colour| f32::from(brightness(colour)));
        let mixes = std::array::from_fn(|tone| {
            let share = ((tone as f32 - dark) / (light - dark)).clamp(0.0, 1.0);
            [0, 1, 2].map(|channel| {
                let [dark, light] = pair.map(|colour| f32::from(colour[channel]));
                (dark + share * (light - dark)) as i16
            })
        });
        let apart = [0, 1, 2].map(|it| i16::from(pair[0][it]) - i16::from(pair[1][it]));
        let smear = spread(apart) * if is_lossy { 6 } else { 1 } / 8;
        let uneven_hue = (is_lossy && !is_grey(pair[0])).then(|| strongest(pair[0].map(i16::from)));
        Self { content, pair, mixes, smear, uneven_hue }
    }

    /// How far `colour` is from every mix of the two.
    #[inline]
    pub(super) fn tint(&self, colour: Colour) -> u8 {
        if self.uneven_hue.is_some_and(|hue| hue == self.hue(colour)) {
            return 0;
        }
        (spread(self.excess(colour)) - self.smear).clamp(0, 255) as u8
    }

    /// Which of red, green and blue `colour` has most too much of.
    pub(super) fn hue(&self, colour: Colour) -> usize {
        strongest(self.excess(colour))
    }

    #[inline]
    fn excess(&self, colour: Colour) -> [i16; 3] {
        let mix = self.mixes[brightness(colour) as usize];
        [colour[0] as i16 - mix[0], colour[1] as i16 - mix[1], colour[2] as i16 - mix[2]]
    }

    /// Whether `colour` is nearer in brightness to the darker of the two.
    pub(super) fn is_dark(&self, colour: Colour) -> bool {
        brightness(colour) < brightness(self.pair[0]).midpoint(brightness(self.pair[1]))
    }

    /// Whether `colour` is plainly neither of the two.
    pub(super) fn lacks(&self, colour: Colour) -> bool {
        self.pair.iter().all(|&own| distance(own, colour) > 2 * NOISE)
    }
}

/// Pixels spread evenly over `area`, and not in step with any grid.
pub(super) fn samples(area: Area) -> impl Iterator<Item = [usize; 2]> {
    let step = area.count() / SAMPLES + 1;
    (0..area.count() / step).map(move |sample| {
        let index = sample * step + sample * sample % 1009 % step;
        [area.from[0] + index % area.length(0), area.from[1] + index / area.length(0)]
    })
}

fn strongest(channels: [i16; 3]) -> usize {
    (0..3).max_by_key(|&channel| channels[channel]).unwrap_or(0)
}

fn is_grey(colour: Colour) -> bool {
    spread(colour.map(i16::from)) < NOISE.into()
}

#[inline]
fn spread([red, green, blue]: [i16; 3]) -> i16 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// The mean colour of each group of alike pixels, and how many it has.
fn common_colours(pixels: &Pixels, area: Area) -> Vec<(Colour, f64)> {
    let mut groups = vec![([0; 3], 0); 1 << 9];
    for at in samples(area) {
        let [red, green, blue] = pixels.colour(at).map(usize::from);
        let (sum, count) = &mut groups[(red >> 5) << 6 | (green >> 5) << 3 | blue >> 5];
        (*sum, *count) = ([sum[0] + red, sum[1] + green, sum[2] + blue], *count + 1);
    }
    groups.retain(|&(_, count)| count > 0);
    groups.iter().map(|&(sum, count)| (sum.map(|it| (it / count) as u8), count as f64)).collect()
}

/// The commonest colour and the one that stands out most from it, darker first. A grey pixel
/// counts `grey_weight` times.
fn pair(colours: &[(Colour, f64)], grey_weight: f64) -> Option<[Colour; 2]> {
    let weight = |&(colour, count): &(Colour, f64)| {
        if is_grey(colour) { count * grey_weight } else { count }
    };
    let first = colours.iter().max_by(|a, b| weight(a).total_cmp(&weight(b)))?.0;
    let contrast = |colour| brightness(colour).abs_diff(brightness(first));
    let effect = |it: &(Colour, f64)| weight(it) * f64::from(contrast(it.0)).powi(2);
    let others = colours.iter().filter(|it| contrast(it.0) >= LEAST_CONTRAST);
    let mut pair = [first, others.max_by(|a, b| effect(a).total_cmp(&effect(b)))?.0];
    pair.sort_by_key(|&colour| brightness(colour));
    Some(pair)
}
