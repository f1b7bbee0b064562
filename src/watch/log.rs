//! Reads what a tracer wrote.
//!
//! Each line of a log is a JSON array of [`Event`]s: what has changed since the last step, and then
//! the step. A value is `null`, a boolean, a whole number, a string, an array for a tuple,
//! `{"id": 3}` for an object, or `{"other": "inf"}`.
//!
//! ```json
//! [{"call":"solution"},{"local":["maps",{"id":0}]},{"object":[0,"list","list",["SLE"]]},{"line":2}]
//! [{"local":["n",1]},{"line":3}]
//! ["end"]
//! ```

use serde::Deserialize;

use super::MAX_STEPS;
use super::history::{History, NEVER};
use super::value::{Object, ObjectKind, Reader, Value};

/// The index of the frame that holds the global variables. Every other frame is inside it.
pub(super) const GLOBALS: usize = 0;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Event {
    /// A step: this line is about to run.
    Line(usize),
    /// A step that shows what the last line did, as the outermost function returns.
    End,
    /// The tracer has reached a limit, and writes no more.
    Cut,
    Call(String),
    Return,
    Local(String, Value),
    Global(String, Value),
    /// A local variable has gone out of scope.
    Unset(String),
    /// An object's index, kind, class and all its items, when it is first seen or has changed.
    Object(usize, ObjectKind, String, Vec<Value>),
    /// How the language spells null, false and true, if not like that.
    Words([String; 3]),
}

#[derive(Debug)]
pub(super) struct Log {
    /// There is at least one.
    pub steps: Vec<Step>,
    /// Every call, in order.
    pub frames: Vec<Frame>,
    pub objects: Vec<Object>,
    pub words: [String; 3],
    pub is_cut: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub line: usize,
    pub frame: usize,
    /// False for the step that only shows the end.
    pub runs_line: bool,
}

#[derive(Debug)]
pub(super) struct Frame {
    pub function: String,
    pub caller: usize,
    pub from: usize,
    pub until: usize,
    /// In the order of their first values, so the parameters come first.
    pub variables: Vec<(String, History<Option<Value>>)>,
}

impl Log {
    /// Reads up to the first line that is not whole, since a tracer may be killed as it writes.
    pub fn read(text: &str) -> Self {
        let mut log = Self {
            steps: Vec::new(),
            frames: vec![Frame::new(String::new(), GLOBALS, 0)],
            objects: Vec::new(),
            words: ["null", "false", "true"].map(String::from),
            is_cut: false,
        };
        let mut frame = GLOBALS;
        let lines = text.lines().map_while(|line| serde_json::from_str::<Vec<Event>>(line).ok());
        for event in lines.flatten() {
            // A log cannot hold more objects than it has bytes.
            let is_damaged = matches!(event, Event::Object(index, ..) if index > text.len() / 8);
            if is_damaged || log.steps.len() == MAX_STEPS {
                log.is_cut = true;
                break;
            }
            log.apply(event, &mut frame);
        }
        if log.steps.is_empty() {
            log.steps.push(Step { line: 1, frame: GLOBALS, runs_line: false });
        }
        log
    }

    fn apply(&mut self, event: Event, frame: &mut usize) {
        let step = self.steps.len();
        match event {
            Event::Line(line) => {
                self.steps.push(Step { line: line.max(1), frame: *frame, runs_line: true });
            }
            Event::End => {
                let line = self.steps.last().map_or(1, |last| last.line);
                self.steps.push(Step { line, frame: *frame, runs_line: false });
            }
            Event::Cut => self.is_cut = true,
            Event::Call(function) => {
                self.frames.push(Frame::new(function, *frame, step));
                *frame = self.frames.len() - 1;
            }
            Event::Return => {
                self.frames[*frame].until = step;
                *frame = self.frames[*frame].caller;
            }
            Event::Local(name, value) => self.frames[*frame].set(name, step, Some(value)),
            Event::Global(name, value) => self.frames[GLOBALS].set(name, step, Some(value)),
            Event::Unset(name) => self.frames[*frame].set(name, step, None),
            Event::Object(index, kind, class, items) => {
                self.objects.resize_with(self.objects.len().max(index + 1), Object::default);
                let object = &mut self.objects[index];
                (object.kind, object.class) = (kind, class);
                object.items.set(step, items);
            }
            Event::Words(words) => self.words = words,
        }
    }

    pub fn reader(&self, step: usize) -> Reader<'_> {
        Reader::new(&self.objects, step)
    }

    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    /// The line that made the changes which are first seen at `step`.
    pub fn line_before(&self, step: usize) -> usize {
        self.steps[step.saturating_sub(1).min(self.last_step())].line
    }
}

impl Frame {
    fn new(function: String, caller: usize, from: usize) -> Self {
        Self { function, caller, from, until: NEVER, variables: Vec::new() }
    }

    fn set(&mut self, name: String, step: usize, value: Option<Value>) {
        match self.variables.iter_mut().find(|(known, _)| *known == name) {
            Some((_, history)) => history.set(step, value),
            None => self.variables.push((name, History(vec![(step, value)]))),
        }
    }

    pub fn variables_at(&self, step: usize) -> impl Iterator<Item = (&str, &Value)> {
        let variables = self.variables.iter();
        variables.filter_map(move |(name, values)| Some((&**name, values.at(step)?.as_ref()?)))
    }
}
