//! Runs a solution under one of the tracers in `assets/tracers`. It is a run of its own, so it
//! cannot change a verdict.

use std::fs::{self, File};
use std::io::Read;

use maze_escape::check::CodeLanguage::{Cpp, Java, JavaScript, Python};
use maze_escape::check::{Case, CaseResult, Report, Solution};
use maze_escape::phrase;
use maze_escape::text::printable;
use maze_escape::watch::{self, Recording, Replay};

use super::Submission;
use super::build_dir::BuildDir;
use super::compile::{SMALL_JVM, finish};
use super::process::Process;
use super::reply::Stop;
use super::runner::Runner;
use super::tools::java_for;
use crate::files::Failure;

/// The file that every tracer writes.
const LOG: &str = "trace.jsonl";

macro_rules! tracer {
    ($name:literal) => {
        include_str!(concat!("../../../assets/tracers/", $name))
    };
}

impl Submission {
    /// Runs the code on `case`, and records each line. A run that crashes or never ends is
    /// recorded as far as it went.
    pub fn record(&self, case: &Case) -> Result<Recording, Failure> {
        if !self.language.can_be_traced() {
            return Err(Failure::Refused(phrase!("watch-cannot-trace")));
        }
        if !watch::is_watchable(case) {
            let (size, limit) = (case.maze().size().to_string(), watch::MAX_CELLS);
            return Err(Failure::Refused(phrase!("watch-too-large", size = size, limit = limit)));
        }
        let build_dir = BuildDir::new(self, case.problem().parameters)?;
        build_dir.write("limits.txt", &watch::tracer_limits(case))?;
        let result = (build_dir.add_tracer().and_then(|()| build_dir.compile()))
            .and_then(|()| Runner::new(&build_dir).answer(case));
        match result {
            Ok(result) => Ok(Recording::new(case.clone(), &build_dir.log(), result)),
            Err(Stop::Failed(failure)) => Err(failure),
            Err(Stop::NotLoaded(message)) => {
                let cause = printable(&build_dir.tidied(&message).replace('\n', " "), 300);
                Err(Failure::Refused(phrase!("watch-failed", cause = cause)))
            }
        }
    }

    /// If `report` is of a wrong answer that no known mistake explains, records the failing case and
    /// adds what first went wrong to its observations. Returns that recording, if one was made.
    ///
    /// # Errors
    /// Only if it is interrupted. A report is complete without this.
    pub fn observe(&self, report: &mut Report) -> Result<Option<Recording>, Failure> {
        let Some(failure) = &report.failure else { return Ok(None) };
        // A null answer has a hint of its own and may follow a right search, so it is not traced.
        let is_wrong = matches!(&failure.result, CaseResult::Answered(it, _) if !it.is_null());
        if !is_wrong || !failure.mistakes().is_empty() {
            return Ok(None);
        }
        let recording = match self.record(&failure.case) {
            Ok(recording) => recording,
            Err(Failure::Interrupted) => return Err(Failure::Interrupted),
            Err(_) => return Ok(None),
        };
        let replay = Replay::new(&recording, recording.best_choice());
        report.observations.extend(replay.fault().map(|fault| fault.sentence.clone()));
        Ok(Some(recording))
    }
}

impl BuildDir {
    fn add_tracer(&self) -> Result<(), Stop> {
        let instrumenter = match self.language {
            Python => {
                let (harness, untraced) = (self.path().join("harness.py"), "untraced.py");
                fs::rename(&harness, self.path().join(untraced))
                    .map_err(|error| Failure::writing(&harness, &error))?;
                return Ok(self.write("harness.py", tracer!("tracer.py"))?);
            }
            Java => {
                // javac finds it there, and compiles it with the solution that calls it.
                let tracer = "classes/mazeescape/MazeEscapeTracer.java";
                self.write(tracer, tracer!("MazeEscapeTracer.java"))?;
                let source = "instrumenter/MazeEscapeInstrumenter.java";
                self.write(source, tracer!("MazeEscapeInstrumenter.java"))?;
                let mut java = self.command(&java_for(&self.tool));
                java.args(SMALL_JVM).args([
                    "-XX:TieredStopAtLevel=1",
                    "-cp",
                    "instrumenter",
                    source,
                ]);
                java
            }
            JavaScript => {
                self.write("tracer.cjs", tracer!("tracer.cjs"))?;
                self.write("instrument.cjs", tracer!("instrument.cjs"))?;
                let mut node = self.command(&self.tool);
                node.args(["--expose-internals", "instrument.cjs"]);
                node
            }
            Cpp => return Ok(()),
        };
        finish(Process::start(instrumenter)?)
    }

    /// It is empty if no line of the solution ran.
    fn log(&self) -> String {
        let mut bytes = Vec::new();
        if let Ok(file) = File::open(self.path().join(LOG)) {
            // A tracer's last step may take it past the limit. What cannot be read is left out.
            let _ = file.take(2 * watch::MAX_LOG_BYTES as u64).read_to_end(&mut bytes);
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
