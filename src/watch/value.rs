//! The values of a student's variables, in any language.

use serde::Deserialize;
use serde_json::Value as Json;

use super::history::{History, NEVER};

/// More numbers than these are never needed to find the cell in an item.
const MAX_NUMBERS: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "Json")]
pub(super) enum Value {
    Nothing,
    Flag(bool),
    Number(i64),
    Text(Box<str>),
    Tuple(Box<[Value]>),
    /// The index of an [`Object`].
    Object(usize),
    /// What can only be shown, such as `inf` or `Scanner`.
    Other(Box<str>),
}

/// Anything that can change in place.
#[derive(Debug, Default)]
pub(super) struct Object {
    pub kind: ObjectKind,
    pub class: String,
    /// In a map or a record, each item is a tuple of a key and its value.
    pub items: History<Vec<Value>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum ObjectKind {
    /// An array, a list or a queue.
    #[default]
    List,
    Set,
    Map,
    /// An instance of one of the student's classes.
    Record,
}

/// Reads objects as they were at one step.
pub(super) struct Reader<'a> {
    objects: &'a [Object],
    pub step: usize,
    /// The first later step at which anything that was read changes.
    pub valid_until: usize,
}

impl From<Json> for Value {
    fn from(json: Json) -> Self {
        match json {
            Json::Null => Self::Nothing,
            Json::Bool(flag) => Self::Flag(flag),
            Json::Number(number) => match number.as_i64() {
                Some(number) => Self::Number(number),
                None => Self::Other(number.to_string().into()),
            },
            Json::String(text) => Self::Text(text.into()),
            Json::Array(items) => Self::Tuple(items.into_iter().map(Self::from).collect()),
            Json::Object(_) => match json["id"].as_u64() {
                Some(index) => Self::Object(index as usize),
                None => Self::Other(json["other"].as_str().unwrap_or_default().into()),
            },
        }
    }
}

impl Value {
    /// The key and the value of an item of a map or a record.
    pub fn as_entry(&self) -> Option<(&Self, &Self)> {
        let Self::Tuple(parts) = self else { return None };
        let [key, value] = &**parts else { return None };
        Some((key, value))
    }

    /// The name and the value of a field. An entry of a map is one if its key is a word.
    pub fn as_field(&self) -> Option<(&str, &Self)> {
        let (Self::Text(name), value) = self.as_entry()? else { return None };
        name.starts_with(|first: char| first.is_alphabetic() || first == '_')
            .then_some((&**name, value))
    }

    fn as_number(&self) -> Option<i64> {
        match *self {
            // This keeps sums and differences of them from overflowing.
            Self::Number(number) => Some(number.clamp(-1 << 60, 1 << 60)),
            Self::Flag(flag) => Some(flag.into()),
            _ => None,
        }
    }
}

impl Object {
    pub fn has_keys(&self) -> bool {
        matches!(self.kind, ObjectKind::Map | ObjectKind::Record)
    }
}

impl<'a> Reader<'a> {
    pub fn new(objects: &'a [Object], step: usize) -> Self {
        Self { objects, step, valid_until: NEVER }
    }

    pub fn read<T>(&mut self, history: &'a History<T>) -> Option<&'a T> {
        let (value, next) = history.until_next(self.step);
        self.valid_until = self.valid_until.min(next);
        value
    }

    /// The object that `value` refers to, and its items.
    pub fn open(&mut self, value: &Value) -> Option<(&'a Object, &'a [Value])> {
        let Value::Object(index) = value else { return None };
        let object = self.objects.get(*index)?;
        Some((object, self.read(&object.items)?))
    }

    /// The items of `value` if it is a list.
    pub fn list(&mut self, value: &Value) -> Option<&'a [Value]> {
        let (object, items) = self.open(value)?;
        (object.kind == ObjectKind::List).then_some(items)
    }

    /// The first parts of a tuple, a list or a record. Anything else has none.
    fn parts(&self, value: &'a Value) -> Vec<&'a Value> {
        if let Value::Tuple(parts) = value {
            return parts.iter().take(MAX_NUMBERS).collect();
        }
        let Some((object, items)) = Self::new(self.objects, self.step).open(value) else {
            return Vec::new();
        };
        let items = items.iter().take(MAX_NUMBERS);
        if !object.has_keys() {
            return items.collect();
        }
        items.filter_map(Value::as_field).map(|(_, value)| value).collect()
    }

    /// The numbers in an item of a queue or a set, in order: `(3, 4, 7)`, `[7, [3, 4]]`, a small
    /// object, or the text `"3,4"`.
    pub fn numbers(&self, item: &'a Value) -> Vec<i64> {
        match item {
            Value::Number(_) => item.as_number().into_iter().collect(),
            Value::Text(text) => numbers_in(text),
            _ => self.numbers_among(&self.parts(item)),
        }
    }

    /// The numbers among `parts`, and those in a part that is a pair of numbers.
    pub fn numbers_among(&self, parts: &[&'a Value]) -> Vec<i64> {
        // A node of a linked list has no numbers of its own, and holds the whole item.
        let is_wrapper = parts.iter().all(|part| part.as_number().is_none());
        let mut numbers = Vec::new();
        for &part in parts {
            numbers.extend(part.as_number());
            let inner = self.parts(part);
            if is_wrapper || inner.len() == 2 {
                let all: Option<Vec<i64>> = inner.into_iter().map(Value::as_number).collect();
                numbers.extend(all.unwrap_or_default());
            }
        }
        numbers.truncate(MAX_NUMBERS);
        numbers
    }
}

/// The numbers in `3,4` or `(-1, 4)`, or none unless there are several. `3-4` is two positive ones.
fn numbers_in(text: &str) -> Vec<i64> {
    let mut numbers = Vec::new();
    for word in text.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '-') {
        match word.parse::<i32>() {
            Ok(number) => numbers.push(number),
            Err(_) => numbers.extend(word.split('-').filter_map(|part| part.parse::<i32>().ok())),
        }
    }
    if numbers.len() < 2 { Vec::new() } else { numbers.into_iter().map(i64::from).collect() }
}
