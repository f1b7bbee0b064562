//! The variables at one step, as text.

use super::log::{GLOBALS, Log};
use super::value::{ObjectKind, Value};
use crate::text::printable;

const MAX_CHARACTERS: usize = 60;
/// Objects inside more objects than this are neither shown nor searched for changes.
const MAX_DEPTH: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub name: String,
    /// At most 60 characters.
    pub value: String,
    /// Whether the last line changed it, or something in it.
    pub has_changed: bool,
}

impl Log {
    /// The innermost frame's come first. Of several with one name, only the innermost is given.
    pub fn variables(&self, step: usize) -> Vec<Variable> {
        let before = if step == 0 { Vec::new() } else { self.visible(step - 1) };
        let variable = |(name, value): (String, &Value)| {
            let was_there = before.iter().any(|(old_name, old)| (old_name, *old) == (&name, value));
            let has_changed = !was_there || self.changes_inside(value, step, MAX_DEPTH);
            Variable {
                name: printable(&name, MAX_CHARACTERS),
                value: self.text(value, step),
                has_changed,
            }
        };
        self.visible(step).into_iter().map(variable).collect()
    }

    fn visible(&self, step: usize) -> Vec<(String, &Value)> {
        let mut visible: Vec<(String, &Value)> = Vec::new();
        let (mut index, mut inner_function) = (self.steps[step].frame, None);
        loop {
            let frame = &self.frames[index];
            // The outer calls of a recursion have the same names.
            if inner_function.replace(&frame.function) != Some(&frame.function) {
                for (name, value) in frame.variables_at(step) {
                    let mut shown = self.spread(name, value, step);
                    shown.retain(|(name, _)| visible.iter().all(|(known, _)| known != name));
                    visible.extend(shown);
                }
            }
            if index == GLOBALS {
                return visible;
            }
            index = frame.caller;
        }
    }

    /// The fields of `this` or `self` are shown as variables of their own.
    fn spread<'a>(&'a self, name: &str, value: &'a Value, step: usize) -> Vec<(String, &'a Value)> {
        match self.reader(step).open(value) {
            Some((object, fields)) if object.has_keys() && matches!(name, "this" | "self") => {
                let fields = fields.iter().filter_map(Value::as_field);
                fields.map(|(field, value)| (format!("{name}.{field}"), value)).collect()
            }
            _ => vec![(name.to_owned(), value)],
        }
    }

    fn changes_inside(&self, value: &Value, step: usize, depth: usize) -> bool {
        let mut before = self.reader(step.saturating_sub(1));
        let Some((object, items)) = before.open(value) else { return false };
        let changes = |item: &Value| {
            let inner = item.as_entry().filter(|_| object.has_keys()).map_or(item, |it| it.1);
            self.changes_inside(inner, step, depth - 1)
        };
        before.valid_until == step || depth > 1 && items.iter().any(changes)
    }

    pub fn text(&self, value: &Value, step: usize) -> String {
        let mut text = String::new();
        self.write(value, step, MAX_DEPTH, &mut text);
        printable(&text, MAX_CHARACTERS - 1)
    }

    fn write(&self, value: &Value, step: usize, depth: usize, text: &mut String) {
        let (items, brackets, has_keys) = match value {
            Value::Nothing => return text.push_str(&self.words[0]),
            Value::Flag(flag) => return text.push_str(&self.words[1 + usize::from(*flag)]),
            Value::Number(number) => return text.push_str(&number.to_string()),
            Value::Text(inside) => return text.push_str(&format!("\"{inside}\"")),
            Value::Other(other) => return text.push_str(other),
            Value::Tuple(items) => (&**items, ['(', ')'], false),
            Value::Object(_) => match self.reader(step).open(value) {
                Some((list, items)) if list.kind == ObjectKind::List => (items, ['[', ']'], false),
                Some((object, items)) => (items, ['{', '}'], object.has_keys()),
                None => return text.push('…'),
            },
        };
        text.push(brackets[0]);
        for (index, item) in items.iter().enumerate() {
            if index > 0 {
                text.push_str(", ");
            }
            if depth == 0 || text.chars().count() > MAX_CHARACTERS {
                text.push('…');
                break;
            }
            match item.as_entry().filter(|_| has_keys) {
                Some((key, value)) => {
                    match item.as_field() {
                        Some((name, _)) => text.push_str(name),
                        None => self.write(key, step, depth - 1, text),
                    }
                    text.push_str(": ");
                    self.write(value, step, depth - 1, text);
                }
                None => self.write(item, step, depth - 1, text),
            }
        }
        text.push(brackets[1]);
    }
}
