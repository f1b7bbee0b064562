//! Numbers as people type them. The errors are in English, for the parser of the command line.

use std::num::IntErrorKind;

/// A number too long to hold is passed on as the largest, to be refused as past its limit.
pub fn whole_number(text: &str) -> Result<u64, &'static str> {
    match text.trim().parse::<u64>() {
        Ok(number) => Ok(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u64::MAX),
        Err(_) => Err("expected a whole number, 0 or more"),
    }
}

/// Reads a size such as `15x21`.
pub fn rows_by_cols(text: &str) -> Result<(u64, u64), &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let sides = sides.and_then(|(rows, cols)| whole_number(rows).ok().zip(whole_number(cols).ok()));
    sides.ok_or("expected ROWSxCOLS, such as 15x21")
}
