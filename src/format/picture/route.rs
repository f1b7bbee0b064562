//! Erases a route that has been drawn in colour.
//!
//! JPEG smears colour onto the walls beside a route, but keeps brightness sharp. So a pixel is
//! route if it has some colour, and at least half the brightness of the route's purest pixels.

use super::pixels::Pixels;

/// Chromas: below the first a pixel is grey, and from the second up it is plainly coloured.
const GREY: u8 = 25;
const COLOURED: u8 = 60;
/// Below this brightness a pixel is surely not paper.
const INKED: u8 = 160;

/// The brightness of each pixel, with any route as bright as paper.
pub(super) fn tones_without_route(pixels: &Pixels) -> Vec<u8> {
    let (mut chromas, mut brightnesses) = ([0; 256], [0; 256]);
    let mut grey_ink = 0;
    for colour in pixels.colours() {
        if chroma(colour) >= COLOURED {
            chromas[usize::from(chroma(colour))] += 1;
        }
        grey_ink += usize::from(chroma(colour) < GREY / 2 && brightness(colour) < INKED);
    }
    // With hardly any black or grey, the colour is that of the walls.
    let has_route = 20 * grey_ink > chromas.iter().sum();
    let full_chroma = quantile(&chromas, 0.8);
    for colour in pixels.colours().filter(|&colour| chroma(colour) >= full_chroma) {
        brightnesses[usize::from(brightness(colour))] += 1;
    }
    let least = quantile(&brightnesses, 0.3) / 2;
    let is_route = |colour| has_route && chroma(colour) >= GREY && brightness(colour) >= least;
    pixels
        .colours()
        .map(|colour| if is_route(colour) { u8::MAX } else { brightness(colour) })
        .collect()
}

fn brightness([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

fn chroma([red, green, blue]: [u8; 3]) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// The value below which `share` of a histogram lies.
fn quantile(counts: &[usize; 256], share: f64) -> u8 {
    let mut left = counts.iter().sum::<usize>() as f64 * share;
    for value in 0..u8::MAX {
        left -= counts[usize::from(value)] as f64;
        if left <= 0.0 {
            return value;
        }
    }
    u8::MAX
}
