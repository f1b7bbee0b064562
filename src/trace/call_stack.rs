//! The calls of a recursion, kept in a list so that no maze can overflow the real stack.
//!
//! In a long corridor every step is a call that stays open. So a call holds only what the step that
//! made it does not.

use super::{Entry, LegSearch, Recorder};
use crate::maze::{Collected, Direction, State};

pub(super) struct CallStack {
    calls: Vec<Call>,
    order: [Direction; 4],
}

struct Call {
    /// The number of the step that made it.
    number: u32,
    collected: Collected,
    digs_left: u8,
    gates_swapped: bool,
    /// How many directions it has tried.
    tried: u8,
}

impl CallStack {
    pub fn new(search: &LegSearch, first: Entry) -> Self {
        let mut stack = Self { calls: Vec::new(), order: search.order() };
        stack.push(first);
        stack
    }

    pub fn push(&mut self, Entry { state, number, .. }: Entry) {
        let State { collected, digs_left, gates_swapped, .. } = state;
        self.calls.push(Call { number, collected, digs_left, gates_swapped, tried: 0 });
    }

    pub fn pop(&mut self) {
        self.calls.pop();
    }

    /// The innermost call, or `None` once the first has returned.
    pub fn current(&self, recorder: &Recorder) -> Option<Entry> {
        let &Call { number, collected, digs_left, gates_swapped, .. } = self.calls.last()?;
        let (cell, distance) = recorder.cell_and_distance(number)?;
        let state = State { cell, collected, digs_left, gates_swapped };
        Some(Entry { state, distance, backward: false, number })
    }

    /// The next direction that the innermost call has not tried.
    pub fn next_way(&mut self) -> Option<Direction> {
        let call = self.calls.last_mut()?;
        let way = *self.order.get(usize::from(call.tried))?;
        call.tried += 1;
        Some(way)
    }
}
