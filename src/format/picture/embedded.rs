//! The codes that our exports carry in their metadata, by which they open again with every tile.
//!
//! They stand as plain text in a PNG's text chunk, an SVG's `metadata` and a PDF's
//! keywords, so one search finds them in all three.

use crate::format::code;
use crate::maze::Maze;

const OPENING: &str = "maze-escape-codes:";
const CLOSING: u8 = b';';

/// The text to put in a file's metadata. It holds the mazes, and no route or answer.
pub(crate) fn metadata<'a>(mazes: impl IntoIterator<Item = &'a Maze>) -> String {
    let codes: Vec<String> = mazes.into_iter().map(|maze| code::write(maze, &[])).collect();
    format!("{OPENING}{}{}", codes.join(","), char::from(CLOSING))
}

/// The codes in a file, if it has any.
pub(in crate::format) fn codes(bytes: &[u8]) -> Option<&[u8]> {
    let opening = OPENING.as_bytes();
    let start =
        (0..bytes.len()).find(|&at| bytes[at] == opening[0] && bytes[at..].starts_with(opening))?;
    let rest = &bytes[start + opening.len()..];
    let length = rest.iter().position(|it| !it.is_ascii_alphanumeric() && !b"-,".contains(it))?;
    (rest.starts_with(b"ME") && rest[length] == CLOSING).then(|| &rest[..length])
}
