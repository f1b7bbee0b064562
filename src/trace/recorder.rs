//! Writes down each step that an algorithm makes.
//!
//! The steps hold every state's distance and parent, so the recorder also serves an algorithm as
//! its `distance`, `visited` and `parent` tables.

use super::step::NONE;
use super::{Algorithm, Step, StepEvent, Trace};
use super::{AnswerValue, CellStatus, Counters, Edge, Layers, Mistake, Plan};
use crate::maze::{Cell, Direction, Maze, State, Walk};
use crate::progress::{Stage, tick};

/// The error that stops a search once it has made the most steps allowed.
pub(super) struct Capped;

/// The moves to the goal, or `None` if the search found no route.
pub(super) type SearchResult = Result<Option<Walk>, Capped>;

/// An item of a queue or a stack, or one call of a recursion. A state may have several.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub state: State,
    pub distance: u32,
    /// Whether it was reached from the goal's end, in a bidirectional search.
    pub backward: bool,
    /// The number of the step that made it, so older entries have lower numbers.
    pub number: u32,
}

pub(super) struct Recorder {
    trace: Trace,
    /// For each slot, the number of the last step that changed it.
    latest: Vec<u32>,
    /// As `latest`, but by [`Self::mark`]. It is kept only if a mistake makes states share marks.
    shared_marks: Option<Vec<u32>>,
    is_layer_reached: Vec<bool>,
    max_steps: usize,
    wave: Option<u64>,
    opens_wave: bool,
}

/// Recording. Each method that returns a `Result` adds one step at most.
impl Recorder {
    pub fn new(maze: &Maze, plan: Plan, layers: Layers, max_steps: usize) -> Self {
        let trace = Trace {
            maze: maze.clone(),
            plan,
            layers,
            steps: Vec::new(),
            leg_starts: Vec::new(),
            leg_sources: Vec::new(),
            layer_starts: Vec::new(),
            milestones: Vec::new(),
            counters: Counters::default(),
            answer: None,
            route: Vec::new(),
        };
        let shares_marks =
            plan.mistakes.has(Mistake::OneLayer) || plan.mistakes.has(Mistake::SharedRows);
        Self {
            latest: vec![NONE; trace.slots()],
            shared_marks: shares_marks.then(|| vec![NONE; trace.slots()]),
            is_layer_reached: vec![false; trace.slots() / maze.size().area()],
            trace,
            max_steps,
            wave: None,
            opens_wave: false,
        }
    }

    pub fn begin_leg(&mut self, source: State) {
        self.trace.leg_starts.push(self.trace.steps());
        self.trace.leg_sources.push(source);
        self.open_wave();
    }

    /// Makes the next step the first of a wave: a run of steps that one key press passes over.
    pub fn open_wave(&mut self) {
        (self.wave, self.opens_wave) = (None, true);
    }

    /// Opens a wave if `wave` differs from the number last given.
    pub fn set_wave(&mut self, wave: impl Into<u64>) {
        let wave = wave.into();
        self.opens_wave |= self.wave != Some(wave);
        self.wave = Some(wave);
    }

    /// Makes the first entry, at distance 0.
    pub fn start(&mut self, state: State) -> Result<Entry, Capped> {
        self.add_entry(state, Step::new(StepEvent::Start))
    }

    /// Makes a first entry on a goal, for the half of a search that spreads from there.
    pub fn start_backward(&mut self, goal: State) -> Result<Entry, Capped> {
        self.add_entry(goal, Step { backward: true, ..Step::new(StepEvent::Start) })
    }

    /// Makes a frontier entry for the state that `edge` leads to from `from`.
    pub fn put(&mut self, from: Entry, edge: Edge) -> Result<Entry, Capped> {
        self.add_entry(edge.to, move_from(from, edge, StepEvent::Put))
    }

    /// As [`Self::put`], but the state keeps the distance and the parent that it has.
    pub fn put_duplicate(&mut self, from: Entry, edge: Edge) -> Result<Entry, Capped> {
        self.add_entry(edge.to, move_from(from, edge, StepEvent::Duplicate))
    }

    /// As [`Self::put`], for a recursion or a walker, which goes on from the new entry at once.
    pub fn call(&mut self, from: Entry, edge: Edge, is_goal: bool) -> Result<Entry, Capped> {
        let event = if is_goal { StepEvent::Arrive } else { StepEvent::Call };
        self.add_entry(edge.to, move_from(from, edge, event))
    }

    /// Leaves out `edge`. That is a step only if it leads to a state that was never reached, and
    /// that a shared mark makes look as if it was.
    pub fn pass_over(&mut self, from: Entry, edge: Edge) -> Result<(), Capped> {
        if self.shared_marks.is_some() && self.latest_in_leg(edge.to).is_none() {
            self.write(edge.to, move_from(from, edge, StepEvent::Barred))?;
        }
        Ok(())
    }

    /// As [`Self::pass_over`], and it is also a step if `edge` fails to improve a waiting state.
    pub fn keep(&mut self, from: Entry, edge: Edge) -> Result<(), Capped> {
        if self.latest_in_leg(edge.to).is_some_and(|step| step.event.adds_entry()) {
            return self.write(edge.to, move_from(from, edge, StepEvent::Keep)).map(drop);
        }
        self.pass_over(from, edge)
    }

    /// Takes `entry` off the frontier, for the reason that `event` gives.
    pub fn remove(&mut self, event: StepEvent, entry: Entry) -> Result<(), Capped> {
        let index = entry.number as usize - 1;
        // The state keeps its newest parent and distance, which may be those of a later entry.
        let source = match self.latest_in_leg(entry.state) {
            Some(&newest) if event != StepEvent::Stale => newest,
            _ => self.trace.steps[index],
        };
        let number = self.write(entry.state, Step { event, partner: entry.number, ..source })?;
        self.trace.steps[index].partner = number;
        Ok(())
    }

    /// Takes the goal off the frontier, and returns the moves that led to it.
    pub fn reach_goal(&mut self, goal: Entry) -> SearchResult {
        self.remove(StepEvent::Goal, goal)?;
        self.mark_milestone();
        Ok(Some(self.route_to(goal.state)))
    }

    /// Ends the search at a goal that is still on the frontier, and returns the moves to it.
    pub fn stop_at(&mut self, goal: Entry) -> SearchResult {
        self.write(
            goal.state,
            Step { distance: goal.distance, ..Step::new(StepEvent::EarlyStop) },
        )?;
        self.mark_milestone();
        Ok(Some(self.route_to(goal.state)))
    }

    pub fn give_up(&mut self) -> SearchResult {
        self.note(StepEvent::GiveUp, self.trace.leg_sources[self.leg()])?;
        self.mark_milestone();
        Ok(None)
    }

    /// Records a step that neither adds an entry nor removes one.
    pub fn note(&mut self, event: StepEvent, state: State) -> Result<(), Capped> {
        self.write(state, Step::new(event)).map(drop)
    }

    /// As [`Self::note`], for a step that is about the move `way`.
    pub fn note_move(&mut self, event: StepEvent, at: Entry, way: Direction) -> Result<(), Capped> {
        let step = Step { distance: at.distance, way: Some(way), ..Step::new(event) };
        self.write(at.state, step).map(drop)
    }

    /// Gives the last step the algorithm's estimate of what is still needed.
    pub fn set_estimate(&mut self, estimate: u32) {
        if let Some(step) = self.trace.steps.last_mut() {
            step.estimate = estimate;
        }
    }

    pub fn mark_milestone(&mut self) {
        self.trace.milestones.push(self.trace.steps());
    }

    /// Ends the trace with the search's answer and route, unless the search was capped.
    pub fn finish(mut self, result: Result<(AnswerValue, Option<Walk>), Capped>) -> Trace {
        self.open_wave();
        if let Ok((answer, route)) = result
            && self.note(StepEvent::Answer, self.trace.leg_sources[self.leg()]).is_ok()
        {
            self.trace.answer = Some(answer);
            if let Some(route) = route {
                self.trace.route = self.trace.maze.follow(&route).unwrap_or_default();
            }
        }
        self.mark_milestone();
        self.trace.steps.shrink_to_fit();
        self.trace
    }

    fn add_entry(&mut self, state: State, step: Step) -> Result<Entry, Capped> {
        let entered = self.latest_in_leg(state).map_or(1, |earlier| {
            let is_second_entry = earlier.event.adds_entry() && self.replaces_entries();
            earlier.entered + u32::from(!is_second_entry)
        });
        let number = self.write(state, Step { entered, ..step })?;
        Ok(Entry { state, distance: step.distance, backward: step.backward, number })
    }

    /// Whether only one of a state's waiting entries will be expanded, so that they count as one.
    fn replaces_entries(&self) -> bool {
        let plan = self.trace.plan;
        match plan.algorithm {
            Algorithm::Dfs | Algorithm::Dijkstra | Algorithm::ZeroOneBfs => true,
            Algorithm::AStar => !plan.mistakes.has(Mistake::Ties),
            _ => false,
        }
    }

    /// Appends `step`, and returns its number.
    fn write(&mut self, state: State, step: Step) -> Result<u32, Capped> {
        if self.trace.steps() >= self.max_steps {
            return Err(Capped);
        }
        tick(Stage::Searching, self.trace.steps(), self.max_steps);
        let slot = self.slot(state);
        let opens_wave = std::mem::take(&mut self.opens_wave);
        let step = Step { slot: slot as u32, previous: self.latest[slot], opens_wave, ..step };
        self.trace.counters.count(&step, self.trace.plan.algorithm.frontier(), 1);
        self.trace.steps.push(step);
        let number = self.trace.steps() as u32;
        if step.event.status().is_some() {
            self.latest[slot] = number;
            let (layer, mark) = (self.layer(state), self.mark(state));
            if let Some(marks) = &mut self.shared_marks {
                marks[mark] = number;
            }
            if !std::mem::replace(&mut self.is_layer_reached[layer], true) {
                self.trace.layer_starts.push((number as usize - 1, layer));
            }
        }
        Ok(number)
    }
}

/// What the current leg has recorded so far.
impl Recorder {
    /// The best distance known for `state`, or `u32::MAX` if it has not been reached.
    pub fn distance(&self, state: State) -> u32 {
        self.known(state).map_or(u32::MAX, |step| step.distance)
    }

    /// Whether `state` has been taken off the frontier.
    pub fn is_visited(&self, state: State) -> bool {
        self.known(state).is_some_and(|it| it.event.status() == Some(CellStatus::Visited))
    }

    /// Whether `state` was reached from the goal's end, or `None` if it has not been reached.
    pub fn reached_backward(&self, state: State) -> Option<bool> {
        self.latest_in_leg(state).map(|step| step.backward)
    }

    /// Whether the first leg set `visited` for `cell`.
    pub fn was_marked(&self, cell: Cell, marks_on_put: bool) -> bool {
        let step = self.trace.step(self.latest[self.trace.slot(0, cell)]);
        step.is_some_and(|step| marks_on_put || step.event != StepEvent::Put)
    }

    /// The cell and the distance in the step with this `number`.
    pub fn cell_and_distance(&self, number: u32) -> Option<(Cell, u32)> {
        self.trace.step(number).map(|step| (self.trace.cell_of(step), step.distance))
    }

    /// The moves that led to `state`, found by following each entry's parent back.
    pub fn route_to(&self, state: State) -> Walk {
        let last = self.trace.entry_of(self.latest[self.slot(state)]);
        let entries = std::iter::successors(Some(last), |&entry| self.trace.parent_of(entry));
        let moves: Vec<_> = entries.filter_map(|entry| self.trace.step(entry)?.way).collect();
        moves.into_iter().rev().collect()
    }

    fn leg(&self) -> usize {
        self.trace.leg_starts.len().saturating_sub(1)
    }

    fn layer(&self, state: State) -> usize {
        match self.trace.layers {
            Layers::One => 0,
            Layers::Legs(_) => self.leg(),
            Layers::States => self.trace.layer_holding(state),
        }
    }

    fn slot(&self, state: State) -> usize {
        self.trace.slot(self.layer(state), state.cell)
    }

    /// The slot in which the algorithm looks `state` up. Without a mistake it is the state's own.
    fn mark(&self, state: State) -> usize {
        let makes = |mistake| self.trace.plan.mistakes.has(mistake);
        let layer = if makes(Mistake::OneLayer) { 0 } else { self.layer(state) };
        let row = if makes(Mistake::SharedRows) { 0 } else { state.cell.row };
        self.trace.slot(layer, Cell::new(row, state.cell.col))
    }

    /// The step that the algorithm takes to be the last that changed `state`.
    fn known(&self, state: State) -> Option<&Step> {
        match &self.shared_marks {
            Some(marks) => self.step_in_leg(marks[self.mark(state)]),
            None => self.latest_in_leg(state),
        }
    }

    /// The last step that changed `state`, if this leg made it.
    fn latest_in_leg(&self, state: State) -> Option<&Step> {
        self.step_in_leg(self.latest[self.slot(state)])
    }

    fn step_in_leg(&self, number: u32) -> Option<&Step> {
        self.trace.step(number).filter(|_| number as usize > self.trace.leg_starts[self.leg()])
    }
}

fn move_from(from: Entry, edge: Edge, event: StepEvent) -> Step {
    let (distance, backward) = (from.distance + edge.cost, from.backward);
    Step { distance, backward, way: Some(edge.way), ..Step::new(event) }
}
