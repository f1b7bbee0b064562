//! A header row and an index column, which count the columns and the rows.

use super::symbol::{characters, fields, is_padding, whole_number};

/// Removes the labels from `lines`, and returns whether there were any. In a grid that `is_named`
/// as a kind, one line of them could be cells, so it needs both.
pub(super) fn remove(lines: &mut Vec<&str>, is_named: bool) -> bool {
    let Some((&top, rest)) = lines.split_first() else { return false };
    let has_both = is_header(top) && has_index(rest);
    if is_named && !has_both {
        return false;
    }
    let has_header = has_both || counts_columns(top);
    if has_header {
        lines.remove(0);
    }
    if !has_index(lines) {
        return has_header;
    }
    let label_end = |line: &str| {
        let label = fields(line).next().unwrap_or(line);
        label.as_ptr().addr() - line.as_ptr().addr() + label.len()
    };
    // After a space, the rows are in line with each other and may begin with floor.
    let widest = lines.iter().map(|line| label_end(line)).max().unwrap_or(0);
    let is_aligned = lines.iter().all(|it| {
        it.get(label_end(it)..=widest).is_some_and(|gap| gap.trim_matches(' ').is_empty())
    });
    for line in lines {
        let rest =
            line[if is_aligned { widest } else { label_end(line) }..].trim_start_matches('"');
        *line = rest.strip_prefix(is_padding).unwrap_or(rest);
    }
    true
}

/// Whether `line` counts the columns, perhaps after a name for the index.
pub(super) fn is_header(line: &str) -> bool {
    counts_columns(line) || counts_up(fields(line).skip(1))
}

fn counts_columns(line: &str) -> bool {
    let counts_in_digits = |first: u32| {
        let digits = (first..).map(|number| char::from_digit(number % 10, 10));
        characters(line.trim()).zip(digits).all(|(symbol, digit)| Some(symbol) == digit)
    };
    counts_up(fields(line)) || (line.trim().len() > 3 && (0..2).any(counts_in_digits))
}

fn has_index(lines: &[&str]) -> bool {
    lines.iter().all(|line| fields(line).nth(1).is_some())
        && counts_up(lines.iter().filter_map(|line| fields(line).next()))
}

/// Whether there are three `labels` or more, which count from 0, from 1 or from A.
fn counts_up<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let value = |label: &str| {
        let letters = label.bytes().take(3).try_fold(0, |value, letter| {
            letter.is_ascii_uppercase().then(|| 26 * value + u32::from(letter - b'A') + 1)
        });
        letters.or_else(|| whole_number(label.trim_end_matches([':', '.', ')'])))
    };
    let mut values = labels.map(value);
    let Some(Some(first @ (0 | 1))) = values.next() else { return false };
    let last = values.try_fold(first, |last, value| value.filter(|&value| value == last + 1));
    last.is_some_and(|last| last >= first + 2)
}
