//! The variables and fields that hold objects. Any of them may be the frontier or the grid.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::history::{History, NEVER};
use super::log::Log;
use super::value::{Object, ObjectKind, Reader, Value};

/// How many fields may lead to a place, as in `this.queue.items`.
const MAX_FIELDS: usize = 2;
/// A variable that holds more objects in turn, such as the current node, is not searched for fields.
const MAX_HOLDERS: usize = 8;

/// A name, in whichever call it is used. So one place holds the queue of each leg in turn.
pub(super) struct Place<'a> {
    variable: &'a str,
    values: History<&'a Value>,
    fields: Vec<&'a str>,
}

impl<'a> Place<'a> {
    /// In the order of their first values. Of several names for the same objects, only the first.
    pub fn all(log: &'a Log) -> Vec<Self> {
        let mut places = Self::variables(log);
        let mut index = 0;
        while index < places.len() {
            let inside = places[index].inner_places(log);
            places.extend(inside);
            index += 1;
        }
        let mut known = HashSet::new();
        places.retain(|place| {
            let objects = place.objects(log);
            // The head and the tail of a linked list hold the same nodes, but at different times.
            let node_field = place.fields.last().copied().filter(|_| {
                objects.iter().filter_map(|&index| log.objects.get(index)).any(Object::has_keys)
            });
            known.insert((objects, node_field))
        });
        places
    }

    fn variables(log: &'a Log) -> Vec<Self> {
        let mut assignments = Vec::new();
        for (name, values) in log.frames.iter().flat_map(|frame| &frame.variables) {
            for (step, value) in &values.0 {
                if let Some(value @ Value::Object(index)) = value
                    && let Some(object) = log.objects.get(*index)
                {
                    // `this` is another thing in each class.
                    let class = (object.kind == ObjectKind::Record).then_some(&object.class);
                    assignments.push((*step, name.as_str(), (object.kind, class), value));
                }
            }
        }
        assignments.sort_by_key(|&(step, ..)| step);
        let (mut places, mut indices) = (Vec::new(), HashMap::new());
        for (step, variable, class, value) in assignments {
            let index = *indices.entry((variable, class)).or_insert_with(|| {
                places.push(Self { variable, values: History::default(), fields: Vec::new() });
                places.len() - 1
            });
            if places[index].values.last() != Some(&value) {
                places[index].values.set(step, value);
            }
        }
        places
    }

    fn inner_places(&self, log: &'a Log) -> Vec<Self> {
        let holders = self.objects(log);
        if self.fields.len() == MAX_FIELDS || holders.len() > MAX_HOLDERS {
            return Vec::new();
        }
        let holders = holders.into_iter().filter_map(|index| log.objects.get(index));
        let entries = holders.filter(|holder| holder.has_keys()).flat_map(|it| it.items.values());
        let fields = entries.flat_map(|entries| entries.iter().map_while(Value::as_field));
        let names: BTreeSet<&str> =
            fields.filter(|(_, value)| matches!(value, Value::Object(_))).map(|it| it.0).collect();
        let inner = |name| Self {
            variable: self.variable,
            values: History(self.values.0.clone()),
            fields: [&self.fields[..], &[name]].concat(),
        };
        names.into_iter().map(inner).collect()
    }

    fn objects(&self, log: &'a Log) -> BTreeSet<usize> {
        let mut objects = BTreeSet::new();
        self.each_version(log, |_, value| {
            if let Value::Object(index) = value {
                objects.insert(*index);
            }
        });
        objects
    }

    pub fn name(&self) -> String {
        [&[self.variable], &self.fields[..]].concat().join(".")
    }

    pub fn is_field(&self) -> bool {
        !self.fields.is_empty()
    }

    /// Calls `visit` with the place's first value, and again whenever that or anything which `visit`
    /// read through the reader changes.
    pub fn each_version(&self, log: &'a Log, mut visit: impl FnMut(&mut Reader<'a>, &'a Value)) {
        let mut step = self.values.steps().next().unwrap_or(NEVER);
        while step <= log.last_step() {
            let mut reader = log.reader(step);
            let (value, next_assignment) = self.values.until_next(step);
            if let Some(value) = value.and_then(|value| self.follow_fields(&mut reader, value)) {
                visit(&mut reader, value);
            }
            step = reader.valid_until.min(next_assignment);
        }
    }

    fn follow_fields(&self, reader: &mut Reader<'a>, holder: &'a Value) -> Option<&'a Value> {
        self.fields.iter().try_fold(holder, |holder, &field| {
            let mut fields = reader.open(holder)?.1.iter().filter_map(Value::as_field);
            fields.find(|&(name, _)| name == field).map(|(_, value)| value)
        })
    }
}

/// For each of the `new` items, its index among the `old` ones if it was there.
pub(super) fn match_items(old: &[&Value], new: &[&Value]) -> Vec<Option<usize>> {
    // Of two equal items at the front of a queue, it is the first that was taken.
    if old.get(1..) == Some(new) {
        return (1..old.len()).map(Some).collect();
    }
    let same = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let mut unmatched: HashMap<&Value, Vec<usize>> = HashMap::new();
    for index in (same..old.len()).rev() {
        unmatched.entry(old[index]).or_default().push(index);
    }
    let rest = new[same..].iter().map(|item| unmatched.get_mut(item)?.pop());
    (0..same).map(Some).chain(rest).collect()
}

/// The indices below `count` that are not among `matches`.
pub(super) fn unmatched(count: usize, matches: &[Option<usize>]) -> Vec<usize> {
    let mut is_kept = vec![false; count];
    for &index in matches.iter().flatten() {
        is_kept[index] = true;
    }
    (0..count).filter(|&index| !is_kept[index]).collect()
}
