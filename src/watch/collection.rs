//! Follows the items of a list, a queue or a set as they come and go.

use super::history::NEVER;
use super::log::Log;
use super::places::{Place, match_items, unmatched};
use super::traffic::{FrontierKind, Item, Traffic};
use super::value::{ObjectKind, Reader, Value};

/// A linked list is followed no further, in case it is a ring.
const MAX_LINKS: usize = 4096;
/// The steps between adding to one queue and adding to another that moves in step with it.
const MAX_STEPS_APART: usize = 3;

/// The name of each collection that may hold cells, and its items. Two queues of plain numbers that
/// move in step, one of rows and one of columns, are taken as one.
pub(super) fn all<'a>(log: &'a Log, places: &[Place<'a>]) -> Vec<(String, Traffic)> {
    let mut all: Vec<(String, Traffic)> = Vec::new();
    for place in places {
        let Some(second) = traffic(log, place) else { continue };
        let is_partner = |(_, first): &&mut (String, Traffic)| {
            let is_plain = |item: &Item| matches!(item.values[0], Value::Number(_));
            let mut pairs = first.items.iter().zip(&second.items);
            first.items.len() == second.items.len()
                && pairs.all(|(one, other)| {
                    is_plain(one)
                        && is_plain(other)
                        && one.from.abs_diff(other.from) <= MAX_STEPS_APART
                })
        };
        let Some((name, first)) = all.iter_mut().find(is_partner) else {
            all.push((place.name(), second));
            continue;
        };
        *name = format!("{name}, {}", place.name());
        for (one, other) in first.items.iter_mut().zip(second.items) {
            one.numbers.extend(other.numbers);
            one.values.extend(other.values);
        }
    }
    all
}

/// `None` if the place never holds cells, or never changes.
fn traffic<'a>(log: &'a Log, place: &Place<'a>) -> Option<Traffic> {
    let mut traffic = Traffic::default();
    let (mut holder, mut values, mut order) = (None, Vec::new(), Vec::<usize>::new());
    let (mut class, mut votes, mut changes) = ("", Votes::default(), 0);
    place.each_version(log, |reader, value| {
        let (step, new_values) = (reader.step, contents(reader, value, place.is_field()));
        class = reader.open(value).map_or(class, |(object, _)| &object.class);
        let is_in_place = holder.replace(value) == Some(value) || place.is_field();
        if new_values == values {
            return;
        }
        changes += 1;
        traffic.changes_in_place |= is_in_place;
        // `q = q[1:]` and `q = q + [cell]` go on with one queue. Any other new list begins afresh.
        let goes_on =
            is_in_place || values.get(1..) == Some(&new_values) || new_values.starts_with(&values);
        let matches =
            if goes_on { match_items(&values, &new_values) } else { vec![None; new_values.len()] };
        let gone: Vec<_> = unmatched(order.len(), &matches).iter().map(|&at| order[at]).collect();
        for &index in &gone {
            traffic.items[index].until = step;
        }
        match gone[..] {
            [] => {}
            [index] if new_values.len() < values.len() => {
                votes.count(index, &order);
                traffic.taken.set(step, Some(index));
            }
            _ => traffic.taken.set(step, None),
        }
        let parent = traffic.taken.last().copied().flatten();
        let mut add = |value: &'a Value| {
            let (numbers, values) = (reader.numbers(value), vec![value.clone()]);
            traffic.items.push(Item { numbers, values, from: step, until: NEVER, parent });
            traffic.items.len() - 1
        };
        let indices = matches.iter().zip(&new_values);
        order = indices.map(|(old, new)| old.map_or_else(|| add(new), |at| order[at])).collect();
        traffic.orders.set(step, order.clone());
        values = new_values;
    });
    traffic.kind = votes.kind(class);
    // Plain numbers are cells only in a collection that they are taken from.
    let least = if traffic.has_takes() && traffic.changes_in_place { 1 } else { 2 };
    let has_cells = traffic.items.iter().all(|item| item.numbers.len() >= least);
    // A set that loses cells only between two legs holds the visited ones.
    let is_visited_set = class.to_lowercase().contains("set") && traffic.taken.0.len() < 2;
    // A search that is walled in at its start may never change its queue.
    let is_used = changes > 1 || traffic.items.len() == 1;
    (is_used && has_cells && !is_visited_set).then_some(traffic)
}

/// The items of a list or a set, or of a queue that the student has built from a map or from nodes.
fn contents<'a>(reader: &mut Reader<'a>, value: &'a Value, is_field: bool) -> Vec<&'a Value> {
    let Some((object, items)) = reader.open(value) else { return Vec::new() };
    let mut contents: Vec<&Value> = if !object.has_keys() {
        items.iter().collect()
    } else if items.iter().any(|item| item.as_field().is_some()) {
        if is_field { linked_nodes(reader, value) } else { Vec::new() }
    } else if object.kind == ObjectKind::Map && is_field {
        items.iter().filter_map(Value::as_entry).map(|(_, value)| value).collect()
    } else {
        Vec::new()
    };
    contents.retain(|&item| *item != Value::Nothing);
    contents
}

/// `first`, and each node that follows it through a field of the same class.
fn linked_nodes<'a>(reader: &mut Reader<'a>, first: &'a Value) -> Vec<&'a Value> {
    let mut nodes = vec![first];
    while nodes.len() < MAX_LINKS
        && let Some((node, fields)) = reader.open(nodes[nodes.len() - 1])
    {
        let before = nodes.len().checked_sub(2).map(|index| nodes[index]);
        let mut links = fields.iter().filter_map(Value::as_field).map(|(_, value)| value);
        let mut is_node = |link| reader.open(link).is_some_and(|it| it.0.class == node.class);
        match links.find(|&link| Some(link) != before && is_node(link)) {
            Some(next) if next != first => nodes.push(next),
            _ => break,
        }
    }
    nodes
}

/// Which item was taken, each time that there was a choice.
#[derive(Default)]
struct Votes {
    oldest: usize,
    newest: usize,
    all: usize,
}

impl Votes {
    /// Items are numbered in the order in which they were added.
    fn count(&mut self, taken: usize, waiting: &[usize]) {
        if waiting.len() > 1 {
            self.oldest += usize::from(waiting.iter().all(|&index| index >= taken));
            self.newest += usize::from(waiting.iter().all(|&index| index <= taken));
            self.all += 1;
        }
    }

    fn kind(&self, class: &str) -> FrontierKind {
        if class.contains("Priority") {
            FrontierKind::PriorityQueue
        } else if self.oldest == self.all && class != "Stack" {
            FrontierKind::Queue
        } else if self.newest == self.all {
            FrontierKind::Stack
        } else if class.ends_with("eque") || class == "LinkedList" {
            // A 0-1 search adds at both ends.
            FrontierKind::Queue
        } else {
            FrontierKind::PriorityQueue
        }
    }
}
