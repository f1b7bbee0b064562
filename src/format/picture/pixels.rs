//! PNG and JPEG files, whose size is checked before they are decoded.

use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

use crate::format::error::ErrorKind;
use crate::maze::limits;

const PNG: &[u8] = b"\x89PNG";
const JPEG: &[u8] = b"\xff\xd8\xff";

pub(super) struct Pixels {
    pub width: usize,
    pub height: usize,
    /// Grey or red, green and blue; then perhaps opacity.
    channels: usize,
    bytes: Vec<u8>,
}

pub(in crate::format) fn is_picture(bytes: &[u8]) -> bool {
    bytes.starts_with(PNG) || bytes.starts_with(JPEG)
}

pub(super) fn decode(bytes: &[u8]) -> Result<Pixels, ErrorKind> {
    if bytes.starts_with(PNG) { png(bytes) } else { jpeg(bytes) }
}

fn check_size(width: usize, height: usize) -> Result<(), ErrorKind> {
    if width.saturating_mul(height) > limits::PIXELS {
        Err(ErrorKind::TooManyPixels)
    } else {
        Ok(())
    }
}

fn png(bytes: &[u8]) -> Result<Pixels, ErrorKind> {
    let broken = |_| ErrorKind::BrokenPicture;
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(broken)?.size();
    check_size(width as usize, height as usize)?;

    let mut reader = decoder.read_info().map_err(broken)?;
    let mut bytes = vec![0; reader.output_buffer_size().ok_or(ErrorKind::BrokenPicture)?];
    let frame = reader.next_frame(&mut bytes).map_err(broken)?;
    bytes.truncate(frame.buffer_size());
    let (width, height) = (frame.width as usize, frame.height as usize);
    Ok(Pixels { width, height, channels: frame.color_type.samples(), bytes })
}

fn jpeg(bytes: &[u8]) -> Result<Pixels, ErrorKind> {
    // The decoder would fill in what a cut-short file lacks.
    if !bytes.windows(2).rev().any(|marker| marker == b"\xff\xd9") {
        return Err(ErrorKind::BrokenPicture);
    }
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let options = options.jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(|_| ErrorKind::BrokenPicture)?;
    let (width, height) = decoder.dimensions().ok_or(ErrorKind::BrokenPicture)?;
    check_size(width, height)?;

    let bytes = decoder.decode().map_err(|_| ErrorKind::BrokenPicture)?;
    let channels =
        bytes.len().checked_div(width * height).filter(|channels| (1..=4).contains(channels));
    Ok(Pixels { width, height, channels: channels.ok_or(ErrorKind::BrokenPicture)?, bytes })
}

impl Pixels {
    /// The pixels row by row, blended onto white where they are transparent.
    pub(super) fn colours(&self) -> impl Iterator<Item = [u8; 3]> {
        let on_white = |value: u8, opacity: u8| {
            255 - (u16::from(255 - value) * u16::from(opacity) / 255) as u8
        };
        self.bytes.chunks_exact(self.channels).take(self.width * self.height).map(move |pixel| {
            match *pixel {
                [red, green, blue] => [red, green, blue],
                [red, green, blue, opacity] => {
                    [red, green, blue].map(|value| on_white(value, opacity))
                }
                [grey, opacity] => [on_white(grey, opacity); 3],
                _ => [pixel[0]; 3],
            }
        })
    }
}
