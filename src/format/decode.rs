//! From bytes to text, however the file was saved.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::error::{ErrorKind, ReadError};
use crate::maze::limits;

/// The text of a file, with every line end as `\n`.
pub(crate) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if text.contains('\0') {
        return Err(ErrorKind::NotText.into());
    }
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}

/// Guesses the encoding. A maze is mostly ASCII, so in UTF-16 most second bytes are zero.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(4096)];
    let zeros = |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    if zeros(1) > sample.len() / 4 {
        UTF_16LE
    } else if zeros(0) > sample.len() / 4 {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        EUC_KR
    }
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
