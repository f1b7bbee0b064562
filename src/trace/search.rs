//! What an algorithm works with: the maze as it sees it, and the record that it writes.

use super::step::{Event, NONE, Standing, Step};
use super::{Layers, Mistake, Trace};
use crate::maze::{Cell, Direction, State, Walk};
use crate::progress::{Stage, tick};

/// With more goals than this, finding the nearest would cost more than it saves.
const MOST_AIMED_AT: usize = 64;

/// The search has made all the steps that it may.
pub(super) struct Capped;

/// The moves to the goal, or `None` if the search gave up.
pub(super) type Found = Result<Option<Walk>, Capped>;

/// One entry of a frontier. The same cell may have many.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub state: State,
    pub distance: u32,
    pub backward: bool,
    /// The step that made it. Earlier entries have lower numbers.
    pub number: u32,
}

/// Where one search starts and ends.
#[derive(Clone)]
pub(super) struct Leg {
    pub source: State,
    /// In order. A search of states ignores them, and looks for the maze's own finish.
    pub goals: Vec<Cell>,
    pub exits_are_walls: bool,
}

pub(super) struct Search {
    pub trace: Trace,
    pub leg: Leg,
    /// For each slot, the last step that changed it.
    latest: Vec<u32>,
    most_steps: usize,
    wave: Option<u64>,
    opens_wave: bool,
}

/// Looking at the maze.
impl Search {
    pub fn new(trace: Trace, most_steps: usize) -> Self {
        let leg =
            Leg { source: trace.maze.start_state(), goals: Vec::new(), exits_are_walls: false };
        Self {
            latest: vec![NONE; trace.slots()],
            trace,
            leg,
            most_steps,
            wave: None,
            opens_wave: false,
        }
    }

    pub fn begin(&mut self, leg: Leg) {
        self.trace.leg_starts.push(self.trace.steps());
        self.trace.leg_sources.push(leg.source);
        (self.leg, self.wave, self.opens_wave) = (leg, None, true);
    }

    pub fn makes(&self, mistake: Mistake) -> bool {
        self.trace.plan.mistakes.has(mistake)
    }

    pub fn order(&self) -> [Direction; 4] {
        self.trace.plan.order().0
    }

    pub fn is_goal(&self, state: State) -> bool {
        match self.trace.layers {
            Layers::States => self.trace.maze.is_finish(state),
            _ => {
                self.leg.goals.binary_search(&state.cell).is_ok()
                    && self.trace.maze.is_floor(state.cell)
            }
        }
    }

    /// The state one move on, unless something is in the way.
    pub fn step(&self, from: State, way: Direction) -> Option<State> {
        let maze = &self.trace.maze;
        let next = maze.step(from, way)?;
        let is_solid = self.leg.exits_are_walls && maze.is_exit(next.cell);
        let is_shut = self.last_change(next).is_some_and(|(number, step)| {
            let was_marked = step.event != Event::Put || !self.marks_late();
            step.event == Event::Fill || (number <= self.leg_start() && was_marked)
        });
        let next = if self.trace.layers == Layers::States {
            next
        } else {
            State { cell: next.cell, ..from }
        };
        (!is_solid && !is_shut).then_some(next)
    }

    /// The moves that can be made from `state`, in the plan's order.
    pub fn neighbours(&self, state: State) -> impl Iterator<Item = (Direction, State)> + use<> {
        self.order().map(|way| Some((way, self.step(state, way)?))).into_iter().flatten()
    }

    /// The Manhattan distance to the goal: never more than the moves that it really takes.
    pub fn estimate(&self, state: State) -> u32 {
        let maze = &self.trace.maze;
        let to = |cell: &Cell| cell.manhattan(state.cell);
        let goals = Some(&self.leg.goals).filter(|goals| goals.len() <= MOST_AIMED_AT);
        let nearest_goal = goals.and_then(|goals| goals.iter().map(to).min()).unwrap_or(0);
        if self.trace.layers != Layers::States {
            return nearest_goal;
        }
        // Every lever has to be reached, and with no exit at least the nearest key too.
        let needs_keys = maze.exits().is_empty() && maze.keys().len() <= MOST_AIMED_AT;
        let is_missing =
            |&&cell: &&Cell| maze.state_at(cell, state.collected).collected != state.collected;
        let keys = maze.keys().iter().take_while(|_| needs_keys).filter(is_missing);
        let levers = maze.levers().iter().filter(is_missing);
        levers.map(to).chain(keys.map(to).min()).fold(nearest_goal, u32::max)
    }

    /// The best distance known for `state`; as good as infinite if there is none.
    pub fn distance(&self, state: State) -> u32 {
        self.in_this_leg(state).map_or(u32::MAX, |step| step.distance)
    }

    /// Whether `state` has been taken off the frontier.
    pub fn is_visited(&self, state: State) -> bool {
        self.in_this_leg(state).is_some_and(|step| step.event.standing() == Some(Standing::Visited))
    }

    /// Whether `state` has been reached, and if so whether from the goal's end.
    pub fn reached_backward(&self, state: State) -> Option<bool> {
        self.in_this_leg(state).map(|step| step.backward)
    }

    /// The moves that led to `state`, found by following each cell's parent back.
    pub fn route_to(&self, mut state: State) -> Walk {
        let maze = &self.trace.maze;
        let mut moves = Vec::new();
        while let Some((way, step)) =
            self.in_this_leg(state).and_then(|step| Some((step.way?, step)))
        {
            let Some(cell) = maze.size().neighbour(state.cell, way.opposite()) else { break };
            // On a lever or a key, the parent is in this layer only if it was here a move sooner.
            let same_layer = State { cell, ..state };
            let is_parent = self.distance(same_layer) == step.distance.wrapping_sub(1);
            state = match maze.item_at(state.cell) {
                Some(item) if !is_parent => {
                    State { cell, collected: state.collected.without(item) }
                }
                _ => same_layer,
            };
            moves.push(way);
        }
        moves.into_iter().rev().collect()
    }

    fn marks_late(&self) -> bool {
        self.makes(Mistake::LateMark) || self.trace.plan.algorithm == super::Algorithm::Dfs
    }

    fn leg_start(&self) -> usize {
        self.trace.leg_starts.last().copied().unwrap_or(0)
    }

    fn slot(&self, state: State) -> usize {
        let layer = match self.trace.layers {
            Layers::One => 0,
            Layers::Legs(_) => self.trace.leg_starts.len().saturating_sub(1),
            Layers::States => state.collected.index(),
        };
        self.trace.slot(layer, state.cell)
    }

    fn last_change(&self, state: State) -> Option<(usize, &Step)> {
        let number = self.latest[self.slot(state)];
        Some((number as usize, self.trace.step(number)?))
    }

    fn in_this_leg(&self, state: State) -> Option<&Step> {
        self.last_change(state)
            .filter(|&(number, _)| number > self.leg_start())
            .map(|(_, step)| step)
    }
}

/// Writing the record.
impl Search {
    /// Says which wave the next step is in. Any number will do, if it changes with the wave.
    pub fn in_wave(&mut self, wave: impl Into<u64>) {
        let wave = Some(wave.into());
        self.opens_wave |= self.wave != wave;
        self.wave = wave;
    }

    /// Makes the first entry, at distance 0.
    pub fn start(&mut self, state: State, backward: bool) -> Result<Entry, Capped> {
        self.enter(Event::Start, Entry { state, distance: 0, backward, number: NONE }, None)
    }

    /// Makes an entry for `next`, which is one move `way` from `from`.
    pub fn put(&mut self, from: Entry, way: Direction, next: State) -> Result<Entry, Capped> {
        self.enter(
            Event::Put,
            Entry { state: next, distance: from.distance + 1, ..from },
            Some(way),
        )
    }

    /// As [`Self::put`], for a recursion or a walker, which deals with `next` at once.
    pub fn call(
        &mut self,
        from: Entry,
        way: Direction,
        next: State,
        arrives: bool,
    ) -> Result<Entry, Capped> {
        let event = if arrives { Event::Arrive } else { Event::Call };
        self.enter(event, Entry { state: next, distance: from.distance + 1, ..from }, Some(way))
    }

    /// Takes `entry` off the frontier, for the reason that `event` gives.
    pub fn remove(&mut self, event: Event, entry: Entry) -> Result<(), Capped> {
        let made = self.trace.steps[entry.number as usize - 1];
        // The cell keeps its newest parent and distance, which may be a later entry's.
        let newest = self
            .in_this_leg(entry.state)
            .filter(|_| event != Event::Stale)
            .copied()
            .unwrap_or(made);
        let number = self.write(entry.state, Step { event, partner: entry.number, ..newest })?;
        self.trace.steps[entry.number as usize - 1].partner = number;
        Ok(())
    }

    /// Takes the goal off the frontier, and gives the moves that led to it.
    pub fn reach(&mut self, goal: Entry) -> Found {
        self.remove(Event::Goal, goal)?;
        self.mark_milestone();
        Ok(Some(self.route_to(goal.state)))
    }

    pub fn give_up(&mut self) -> Found {
        self.note(Event::GiveUp, self.leg.source, 0, None, 0)?;
        self.mark_milestone();
        Ok(None)
    }

    /// Records a step that neither adds an entry nor removes one.
    pub fn note(
        &mut self,
        event: Event,
        state: State,
        distance: u32,
        way: Option<Direction>,
        estimate: u32,
    ) -> Result<(), Capped> {
        self.write(state, Step { distance, way, estimate, ..blank(event) }).map(drop)
    }

    /// Gives the last step a better estimate than the Manhattan distance.
    pub fn estimated(&mut self, estimate: u32) {
        if let Some(step) = self.trace.steps.last_mut() {
            step.estimate = estimate;
        }
    }

    pub fn mark_milestone(&mut self) {
        self.trace.milestones.push(self.trace.steps());
    }

    fn enter(
        &mut self,
        event: Event,
        entry: Entry,
        way: Option<Direction>,
    ) -> Result<Entry, Capped> {
        let Entry { state, distance, backward, .. } = entry;
        let entered = 1 + self.in_this_leg(state).map_or(0, |step| step.entered);
        let step = Step {
            distance,
            entered,
            way,
            backward,
            estimate: self.estimate(state),
            ..blank(event)
        };
        Ok(Entry { number: self.write(state, step)?, ..entry })
    }

    fn write(&mut self, state: State, step: Step) -> Result<u32, Capped> {
        if self.trace.steps() >= self.most_steps {
            return Err(Capped);
        }
        tick(Stage::Searching, self.trace.steps(), self.most_steps);
        let slot = self.slot(state);
        let opens_wave = std::mem::take(&mut self.opens_wave);
        let step = Step { slot: slot as u32, previous: self.latest[slot], opens_wave, ..step };
        self.trace.counters.count(&step, self.trace.plan.algorithm.frontier(), 1);
        self.trace.steps.push(step);
        let number = self.trace.steps() as u32;
        if step.event.standing().is_some() {
            self.latest[slot] = number;
        }
        Ok(number)
    }
}

fn blank(event: Event) -> Step {
    Step {
        slot: 0,
        previous: NONE,
        partner: NONE,
        distance: 0,
        entered: 0,
        estimate: 0,
        event,
        way: None,
        backward: false,
        opens_wave: false,
    }
}
