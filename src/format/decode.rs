//! From bytes to text, however the file was saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::error::{ErrorKind, ReadError};
use crate::maze::limits;

/// How many bytes the detector sees, from the first that is not ASCII. It is slow.
const DETECTED_BYTES: usize = 1 << 16;

/// The text of a file, with every line end as `\n`.
pub(crate) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    // A byte order mark overrules the encoding that is given here.
    let (text, ..) = unmarked_utf_16(bytes).unwrap_or_else(|| detected(bytes)).decode(bytes);
    if text.contains('\0') {
        return Err(ErrorKind::NotText.into());
    }
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}

fn detected(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTED_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

/// The detector does not know UTF-16. A maze is mostly ASCII, so there most second bytes are zero.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(4096)];
    let zeros = |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let orders = [(UTF_16LE, 1), (UTF_16BE, 0)];
    orders.into_iter().find(|&(_, first)| zeros(first) > sample.len() / 4).map(|order| order.0)
}

/// Turns a full-width character, as Korean keyboards type them, into ASCII. Others are unchanged.
#[inline]
pub(super) fn half_width(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - 0xFEE0) as u8),
        _ => symbol,
    }
}

/// Whether `symbol` is whitespace or invisible.
#[inline]
pub(super) fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}
