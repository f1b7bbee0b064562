//! Finds what was written into a table, or into a set or a map.

use std::collections::HashSet;

use super::log::Log;
use super::places::{Place, match_items, unmatched};
use super::value::{ObjectKind, Reader, Value};
use crate::maze::Size;

/// A step that changes more of a table than this is filling it, not marking it.
const MAX_MARKS_A_STEP: usize = 2;

#[derive(Debug)]
pub(super) struct Write {
    pub step: usize,
    /// The indices, or the numbers in the key.
    pub numbers: Vec<i64>,
    pub old: Value,
    pub new: Value,
    /// Whether it also shows at other indices, because the rows are one list.
    pub is_aliased: bool,
}

/// The life of one table: from when it is made or filled until the next time.
#[derive(Debug)]
pub(super) struct Sheet {
    pub from: usize,
    pub writes: Vec<Write>,
}

/// An innermost list of a table, or a string that serves as one.
struct Row<'a> {
    indices: [Option<usize>; 2],
    value: &'a Value,
    items: &'a [Value],
}

/// The sheets of a place that holds an array of one, two or three dimensions.
pub(super) fn of_table<'a>(log: &'a Log, place: &Place<'a>, size: Size) -> Vec<Sheet> {
    let mut sheets: Vec<Sheet> = Vec::new();
    let (mut holder, mut old_rows) = (None, Vec::new());
    place.each_version(log, |reader, value| {
        let (step, rows) = (reader.step, rows(reader, value, size));
        let is_same = holder.replace(value) == Some(value) && rows.len() == old_rows.len();
        match (sheets.last_mut(), is_same.then(|| changes(&old_rows, &rows, step)).flatten()) {
            (Some(sheet), Some(writes)) => sheet.writes.extend(writes),
            _ => sheets.push(Sheet { from: step, writes: Vec::new() }),
        }
        old_rows = rows;
    });
    sheets
}

fn rows<'a>(reader: &mut Reader<'a>, table: &'a Value, size: Size) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    let Some(outer) = reader.list(table) else { return rows };
    let is_plain = |item: &Value| matches!(item, Value::Flag(_) | Value::Number(_));
    if outer.first().is_some_and(is_plain) {
        // With a single row or column, this could not be told from a row of a table.
        if outer.len() == size.area() && size.rows().min(size.cols()) > 1 {
            rows.push(Row { indices: [None; 2], value: table, items: outer });
        }
        return rows;
    }
    let is_list = |reader: &mut Reader, item| reader.list(item).is_some();
    for (first, value) in outer.iter().enumerate() {
        let items = reader.list(value).unwrap_or_default();
        // A table of parents also comes to hold lists, but not from the beginning.
        let is_deep = items.first().is_some_and(|item| is_list(reader, item))
            && items.iter().all(|item| matches!(item, Value::Object(_)));
        if is_deep {
            rows.extend(items.iter().enumerate().map(|(second, value)| {
                let items = reader.list(value).unwrap_or_default();
                Row { indices: [Some(first), Some(second)], value, items }
            }));
        } else {
            rows.push(Row { indices: [Some(first), None], value, items });
        }
    }
    rows
}

/// `None` if so much has changed that the table was filled.
fn changes(old_rows: &[Row], rows: &[Row], step: usize) -> Option<Vec<Write>> {
    let (mut writes, mut slots) = (Vec::new(), HashSet::new());
    for (old_row, row) in old_rows.iter().zip(rows) {
        if std::ptr::eq(old_row.items, row.items) && old_row.value == row.value {
            continue;
        }
        let (old_items, items) = (old_row.cells(), row.cells());
        for (index, new) in items.iter().enumerate() {
            let old = old_items.get(index).unwrap_or(&Value::Nothing);
            let is_being_built = index >= old_items.len() && *new == Value::Number(0);
            if old != new && !is_being_built {
                let indices = row.indices.into_iter().flatten().chain([index]);
                let numbers = indices.map(|index| index as i64).collect();
                let is_aliased = !slots.insert((row.value, index));
                writes.push(Write {
                    step,
                    numbers,
                    old: old.clone(),
                    new: new.clone(),
                    is_aliased,
                });
            }
            if slots.len() > MAX_MARKS_A_STEP {
                return None;
            }
        }
    }
    if writes.iter().any(|write| write.is_aliased) {
        writes.iter_mut().for_each(|write| write.is_aliased = true);
    }
    Some(writes)
}

impl Row<'_> {
    fn cells(&self) -> std::borrow::Cow<'_, [Value]> {
        match self.value {
            Value::Text(text) => {
                text.chars().map(|it| Value::Text(it.to_string().into())).collect()
            }
            _ => self.items.into(),
        }
    }
}

/// The one sheet of a place that holds a set or a map of cells, or a list that only grows.
pub(super) fn of_keys<'a>(log: &'a Log, place: &Place<'a>) -> Option<(Sheet, ObjectKind)> {
    let mut found: Option<(Sheet, ObjectKind)> = None;
    let (mut holder, mut old_items, mut is_unfit, mut has_grown) = (None, Vec::new(), false, false);
    place.each_version(log, |reader, value| {
        let Some((object, items)) = reader.open(value).filter(|_| !is_unfit) else { return };
        let (step, items): (_, Vec<&Value>) = (reader.step, items.iter().collect());
        let (sheet, _) =
            found.get_or_insert((Sheet { from: step, writes: Vec::new() }, object.kind));
        let entry = |item: &'a Value| match item.as_entry() {
            Some(entry) if object.has_keys() => entry,
            _ => (item, &Value::Flag(true)),
        };
        let matches = match_items(&old_items, &items);
        let gone = unmatched(old_items.len(), &matches).into_iter().map(|at| entry(old_items[at]));
        let mut gone: Vec<_> = gone.collect();
        let is_in_place = holder.replace(value) == Some(value);
        is_unfit |= object.kind == ObjectKind::List && is_in_place && !gone.is_empty();
        has_grown |= is_in_place || object.kind != ObjectKind::List;

        let mut write = |key: &'a Value, old: &Value, new: &Value| {
            let (numbers, old, new) = (reader.numbers(key), old.clone(), new.clone());
            is_unfit |= numbers.len() < if object.kind == ObjectKind::List { 2 } else { 1 };
            sheet.writes.push(Write { step, numbers, old, new, is_aliased: false });
        };
        let added = items.iter().zip(&matches).filter(|(_, old)| old.is_none());
        for (key, new) in added.map(|(item, _)| entry(item)) {
            let replaced = gone.iter().position(|&(old_key, _)| old_key == key);
            write(key, replaced.map_or(&Value::Nothing, |at| gone.swap_remove(at).1), new);
        }
        for (key, old) in gone {
            write(key, old, &Value::Nothing);
        }
        old_items = items;
    });
    found.filter(|_| has_grown && !is_unfit)
}
