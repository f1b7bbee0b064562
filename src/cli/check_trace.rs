//! What `check --trace` prints.

use maze_escape::check::{Case, Problem, Report};
use maze_escape::maze::Cell;
use maze_escape::phrase;
use maze_escape::text::{Language, Phrase};
use maze_escape::watch::{self, Choice, FrontierKind, Recording, Replay};
use serde::Serialize;
use serde_json::Value;

use crate::files::solution::Submission;
use crate::files::{Failure, output};

pub struct Traced {
    recording: Recording,
    choice: Choice,
    replay: Replay,
}

/// What `--trace` adds to `--json`. Fields may be added, never changed.
#[derive(Serialize)]
pub struct TraceJson {
    traced_input: Value,
    lines: Vec<usize>,
    reached: Vec<[u32; 2]>,
    cut: bool,
    frontier: Option<String>,
    frontier_kind: Option<&'static str>,
    grid: Option<String>,
    fault: Option<FaultJson>,
}

#[derive(Serialize)]
struct FaultJson {
    /// How many of `lines` have run when it shows.
    step: usize,
    cell: [u32; 2],
    text: String,
}

/// The failing case if it is small enough, and otherwise the problem's example.
pub fn case_to_trace(problem: &'static Problem, report: &Report) -> Case {
    let failing = report.failure.as_ref().map(|failure| &failure.case);
    failing.filter(|case| watch::is_watchable(case)).cloned().unwrap_or_else(|| problem.example())
}

impl Traced {
    /// If it cannot be traced, this says why, and the verdict and the exit status stand.
    pub fn of(
        submission: &Submission,
        case: &Case,
        language: Language,
    ) -> Result<Option<Self>, Failure> {
        match submission.record(case) {
            Ok(recording) => Ok(Some(Self::new(recording))),
            Err(Failure::Refused(reason)) => {
                output::tell(&reason, language);
                Ok(None)
            }
            Err(failure) => Err(failure),
        }
    }

    pub fn new(recording: Recording) -> Self {
        let choice = recording.best_choice();
        Self { replay: Replay::new(&recording, choice), recording, choice }
    }

    fn frontier(&self) -> Option<String> {
        self.recording.frontiers().into_iter().nth(self.choice.frontier?)
    }

    fn grid(&self) -> Option<String> {
        self.recording.grids().into_iter().nth(self.choice.grid?)
    }

    pub fn json(&self, language: Language) -> TraceJson {
        let from_1 = |cell: Cell| [cell.row + 1, cell.col + 1];
        let fault = self.replay.fault().map(|fault| FaultJson {
            step: fault.step,
            cell: from_1(fault.cell),
            text: language.say(&fault.sentence),
        });
        TraceJson {
            traced_input: self.recording.case().arguments(),
            lines: self.recording.lines(),
            reached: self.replay.reached().into_iter().map(from_1).collect(),
            cut: self.recording.is_cut(),
            frontier: self.frontier(),
            frontier_kind: self.replay.frontier_kind().map(|kind| match kind {
                FrontierKind::Queue => "queue",
                FrontierKind::Stack => "stack",
                FrontierKind::PriorityQueue => "priority-queue",
                FrontierKind::CallStack => "call-stack",
            }),
            grid: self.grid(),
            fault,
        }
    }

    pub fn in_words(&self, language: Language) -> String {
        let (recording, reached) = (&self.recording, self.replay.reached());
        let (size, steps) = (recording.case().maze().size().to_string(), recording.lines().len());
        let mut sentences =
            vec![phrase!("watch-summary", size = size, steps = steps, reached = reached.len())];
        sentences.extend(recording.is_cut().then(|| phrase!("watch-cut")));
        if let Some((name, kind)) = self.frontier().zip(self.replay.frontier_kind()) {
            sentences.push(phrase!("watch-frontier", name = name, kind = kind.describe()));
        }
        sentences.extend(self.grid().map(|name| phrase!("watch-grid", name = name)));
        let line = |sentence: &Phrase| language.say(sentence) + "\n";
        if reached.is_empty() {
            sentences.push(phrase!("watch-nothing-found"));
        } else {
            sentences.push(phrase!("watch-cells", axes = self.choice.axes.describe()));
            sentences.push(phrase!("watch-order"));
        }
        let mut text: String = sentences.iter().map(line).collect();
        if !reached.is_empty() {
            text += &format!("\n{}", self.numbered_maze(&reached));
        }
        if let Some(fault) = self.replay.fault() {
            text += &format!("\n{}", line(&fault.sentence));
        }
        text
    }

    /// The maze, with each cell's place in `reached` from 1.
    fn numbered_maze(&self, reached: &[Cell]) -> String {
        let (maze, mut text) = (self.recording.case().maze(), String::new());
        let width = reached.len().to_string().len() + 1;
        for cell in maze.size().cells() {
            let symbol = match reached.iter().position(|&it| it == cell) {
                Some(index) => (index + 1).to_string(),
                None => (if maze.is_floor(cell) { "." } else { "#" }).to_owned(),
            };
            let indent = if cell.col == 0 { "   " } else { "" };
            let end = if cell.col + 1 == maze.size().cols() { "\n" } else { "" };
            text += &format!("{indent}{symbol:>width$}{end}");
        }
        text
    }
}
