//! Baekjoon 14442's first line, `N M K`: a size, and then the digs.

use std::borrow::Cow;

use super::rows::{is_packed, is_padding, symbols};

/// If `text` begins with `N M K` over N rows of M cells, leaves only the size on that line. It is for
/// a maze whose digs are given, since without them the line is not understood.
pub(super) fn remove_digs(text: &mut Cow<str>) {
    let Some((first, rest)) = text.trim_start_matches(is_padding).split_once('\n') else { return };
    let fields = first.split(is_padding).filter(|field| !field.is_empty());
    let numbers: Option<Vec<usize>> = fields.take(4).map(|field| field.parse().ok()).collect();
    let Some(&[rows, cols, _]) = numbers.as_deref() else { return };

    let lines = rest.lines().filter(|line| !line.chars().all(is_padding));
    let Some(row) = lines.clone().next() else { return };
    // Over rows of three spaced digits, it is one of them.
    let could_be_a_row = cols == 3 && !is_packed(row) && symbols(first).count() == 3;
    if !could_be_a_row && symbols(row).count() == cols && lines.count() == rows {
        let end = text.len() - rest.len() - 1;
        let line = end - first.len()..end;
        text.to_mut().replace_range(line, &format!("{rows} {cols}"));
    }
}
