//! Decodes PNG, JPEG, GIF, BMP and WebP files. Their size is checked first.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits};

use super::area::Area;
use crate::format::error::ErrorKind;
use crate::maze::limits;

pub(super) type Colour = [u8; 3];

/// An upright picture with no transparency.
pub(super) struct Pixels {
    pub area: Area,
    /// Whether its format may have smeared the colours.
    pub is_lossy: bool,
    /// Grey or red, green and blue; then perhaps an opacity, which has been applied.
    channels: usize,
    bytes: Vec<u8>,
}

pub(super) fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    match image::guess_format(bytes).ok()? {
        // A text may begin with "BM" too, but has no zero byte.
        Bmp => bytes.iter().take(18).any(|&byte| byte == 0).then_some(Bmp),
        format @ (Png | Jpeg | Gif | WebP) => Some(format),
        _ => None,
    }
}

pub(super) fn decode(bytes: &[u8], format: ImageFormat) -> Result<Pixels, ErrorKind> {
    // The decoder would fill in what a cut-short JPEG lacks.
    if format == ImageFormat::Jpeg && !bytes.windows(2).rev().any(|pair| pair == b"\xff\xd9") {
        return Err(ErrorKind::BrokenPicture);
    }
    let explain = |error| match error {
        image::ImageError::Limits(_) => ErrorKind::TooManyPixels,
        _ => ErrorKind::BrokenPicture,
    };
    let mut sides = Limits::default();
    sides.max_image_width = Some(limits::PICTURE_SIDE);
    sides.max_image_height = Some(limits::PICTURE_SIDE);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(sides);
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > limits::PIXELS as u64 {
        return Err(ErrorKind::TooManyPixels);
    }
    let orientation = decoder.orientation().map_err(explain)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(explain)?;
    image.apply_orientation(orientation);

    let size = [image.width() as usize, image.height() as usize];
    let colour = image.color();
    let channels = usize::from(colour.channel_count());
    let mut bytes = image.into_bytes();
    if usize::from(colour.bytes_per_pixel()) > channels {
        let high_byte = |pair: &[u8; 2]| (u16::from_ne_bytes(*pair) >> 8) as u8;
        bytes = bytes.as_chunks().0.iter().map(high_byte).collect();
    }
    let is_lossy = matches!(format, ImageFormat::Jpeg | ImageFormat::WebP);
    Ok(Pixels { is_lossy, ..Pixels::new(size, channels, bytes) })
}

pub(super) fn brightness([red, green, blue]: Colour) -> u8 {
    ((77 * red as u32 + 150 * green as u32 + 29 * blue as u32) >> 8) as u8
}

/// The largest difference in red, green or blue.
pub(super) fn distance(a: Colour, b: Colour) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

impl Pixels {
    /// What is transparent becomes white, or black if all that is drawn is light.
    pub(super) fn new([width, height]: [usize; 2], channels: usize, bytes: Vec<u8>) -> Self {
        let mut pixels =
            Self { area: Area::new(0..width, 0..height), is_lossy: false, channels, bytes };
        if channels.is_multiple_of(2) {
            let drawn = pixels.bytes.chunks_exact(channels).filter(|it| it[channels - 1] > 64);
            let dark = drawn.clone().filter(|pixel| brightness(rgb(pixel)) < 200).count();
            let ground: u16 = if 50 * dark < drawn.count() { 0 } else { 255 };
            for pixel in pixels.bytes.chunks_exact_mut(channels) {
                let opacity = u16::from(pixel[channels - 1]);
                if opacity < 255 {
                    for value in pixel {
                        *value =
                            ((u16::from(*value) * opacity + ground * (255 - opacity)) / 255) as u8;
                    }
                }
            }
        }
        pixels
    }

    #[inline]
    pub(super) fn colour(&self, [x, y]: [usize; 2]) -> Colour {
        let start = (y * self.area.to[0] + x) * self.channels;
        rgb(&self.bytes[start..start + self.channels])
    }

    /// The pixels row by row.
    pub(super) fn colours(&self) -> impl Iterator<Item = Colour> {
        self.bytes.chunks_exact(self.channels).map(rgb)
    }
}

#[inline]
fn rgb(pixel: &[u8]) -> Colour {
    if pixel.len() < 3 { [pixel[0]; 3] } else { [pixel[0], pixel[1], pixel[2]] }
}
