//! The temporary folder in which a solution is compiled and run, beside its harness.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use maze_escape::check::{Case, Crash, Outcome, Problem, Resource, Solution, Source};
use maze_escape::phrase;
use tempfile::TempDir;

use super::dialect::{self, Dialect};
use super::process::{Event, Process};
use super::runner::{MARKER, Manner, Runner};
use crate::files::Failure;

const COMPILE_LIMIT: Duration = Duration::from_secs(90);
/// The first errors are the ones that matter.
const MOST_MESSAGE_BYTES: usize = 1 << 14;
const BRIDGE: &str = include_str!("../../../assets/harnesses/bridge.cpp");
/// A short run gains nothing from more, and no file is left in the system's temporary folder.
const SMALL_JVM: [&str; 2] = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];

pub struct Workshop {
    folder: TempDir,
    dialect: Dialect,
    tool: PathBuf,
    problem: Problem,
    /// What the student calls their file.
    own_name: String,
    java_class: String,
}

impl Workshop {
    pub fn new(
        dialect: Dialect,
        path: &Path,
        source: &Source,
        problem: Problem,
    ) -> Result<Self, Failure> {
        let tool = dialect.tool()?;
        let folder = TempDir::with_prefix("maze-escape-")
            .map_err(|error| Failure::writing(&std::env::temp_dir(), &error))?;
        let bridge = if dialect == Dialect::Cpp { BRIDGE } else { "" };
        let solution = format!("{}\n{bridge}", source.text().trim_end());
        for (name, text) in [(dialect.file_name(), solution.as_str()), dialect.harness()] {
            let path = folder.path().join(name);
            fs::write(&path, text).map_err(|error| Failure::writing(&path, &error))?;
        }
        let own_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut lines = source.text().lines();
        let package = lines.find_map(|line| line.trim().strip_prefix("package ")?.split_once(';'));
        let java_class = package.map(|it| format!("{}.", it.0.trim())).unwrap_or_default();
        Ok(Self { folder, dialect, tool, problem, own_name, java_class: java_class + "Solution" })
    }

    /// The compiler's message, if it fails. An interpreter checks the syntax.
    pub fn compile(&self) -> Result<Option<String>, Failure> {
        let mut command = self.command(&self.tool);
        let (harness, _) = self.dialect.harness();
        match self.dialect {
            Dialect::Java => command
                .args(SMALL_JVM.map(|flag| format!("-J{flag}")))
                .args(["-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8"])
                .args(["-encoding", "UTF-8", "-g", "-nowarn", "-proc:none", "-cp", ".", "-d", "."])
                .args([self.dialect.file_name(), harness]),
            Dialect::Cpp => return self.compile_cpp(&["-O2"]),
            Dialect::Python => command.args(["-X", "utf8", harness]),
            Dialect::JavaScript => command.arg(harness),
        };
        self.message_of(command)
    }

    pub fn runner(&self) -> Runner<'_> {
        let (harness, _) = self.dialect.harness();
        let is_cpp = self.dialect == Dialect::Cpp;
        Runner::new(if is_cpp { Manner::HarnessForOneCase } else { Manner::Harness }, move || {
            let mut command = self.command(&match self.dialect {
                Dialect::Java => dialect::java_for(&self.tool),
                Dialect::Cpp => self.folder.path().join("solution.exe"),
                Dialect::Python | Dialect::JavaScript => self.tool.clone(),
            });
            match self.dialect {
                Dialect::Java => command
                    .args(SMALL_JVM)
                    .args(["-Xmx1g", "-XX:-OmitStackTraceInFastThrow", "-cp", "."])
                    .args(["MazeEscapeHarness", MARKER, &self.java_class]),
                Dialect::Cpp => command
                    .env("ASAN_OPTIONS", "handle_abort=1:detect_leaks=0:hard_rss_limit_mb=1024")
                    .arg(MARKER),
                Dialect::Python => command.args(["-X", "utf8", harness, MARKER]),
                Dialect::JavaScript => command.args(["--max-old-space-size=1024", harness, MARKER]),
            };
            command
        })
    }

    /// Puts the message of a crash on `case` in the student's terms.
    pub fn explain(&self, crash: &mut Crash, case: &Case) -> Result<(), Failure> {
        if crash.ran_out_of() == Some(Resource::Memory) && crash.status.is_some() {
            // The rest is the insides of the runtime.
            let says_so = |line: &&str| {
                Crash { message: line.to_string(), status: None }.ran_out_of().is_some()
            };
            crash.message = crash.message.lines().find(says_so).unwrap_or_default().to_owned();
        } else if self.dialect == Dialect::Cpp {
            crash.message += &self.place_of_crash(case)?.unwrap_or_default();
        }
        crash.message = self.in_own_terms(&crash.message);
        Ok(())
    }

    /// C++ dies without a word, so the case is run again with the compiler's address sanitizer.
    fn place_of_crash(&self, case: &Case) -> Result<Option<String>, Failure> {
        let flags = ["-g", "-fsanitize=address", "-DMAZE_ESCAPE_SANITIZED"];
        if self.compile_cpp(&flags)?.is_some() {
            return Ok(None);
        }
        let Outcome::Crashed(crash) = self.runner().answer(case)? else { return Ok(None) };
        let Some((_, report)) = crash.message.split_once("ERROR: AddressSanitizer: ") else {
            return Ok(None);
        };
        let mut lines = vec![report.split_whitespace().next().unwrap_or_default().to_owned()];
        let first_stack = report.lines().take_while(|line| !line.is_empty());
        for (_, place) in first_stack.filter_map(|line| line.split_once("solution.cpp:")) {
            let frame = format!("    at solution.cpp:{place}");
            if lines.len() < 8 && !lines.contains(&frame) {
                lines.push(frame);
            }
        }
        Ok(Some(lines.join("\n")))
    }

    fn compile_cpp(&self, flags: &[&str]) -> Result<Option<String>, Failure> {
        let mut command = self.command(&self.tool);
        command
            .args(flags)
            .args(["-std=gnu++17", "-Dmain=maze_escape_unused_main"])
            .arg(format!("-DMAZE_ESCAPE_PROBLEM={}", self.problem.number()))
            .args(["solution.cpp", "harness.cpp", "-o", "solution.exe"]);
        self.message_of(command)
    }

    fn command(&self, program: &Path) -> Command {
        let folder = self.folder.path();
        let mut command = Command::new(program);
        command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        command.env_remove("PYTHONUNBUFFERED");
        command
    }

    fn message_of(&self, compiler: Command) -> Result<Option<String>, Failure> {
        let mut process = Process::start(compiler)?;
        let (deadline, mut message) = (Instant::now() + COMPILE_LIMIT, String::new());
        loop {
            match process.next(deadline)? {
                Event::Printed(_) | Event::Complained(_) if message.len() > MOST_MESSAGE_BYTES => {}
                Event::Printed(lines) | Event::Complained(lines) => message += &lines,
                Event::Ended(status) if status.success() => return Ok(None),
                Event::Ended(_) => return Ok(Some(self.in_own_terms(&message))),
                Event::OutOfTime => {
                    let seconds = COMPILE_LIMIT.as_secs();
                    return Err(Failure::Refused(phrase!(
                        "check-compiler-hung",
                        seconds = seconds
                    )));
                }
            }
        }
    }

    fn in_own_terms(&self, message: &str) -> String {
        let folder = format!("{}{}", self.folder.path().display(), std::path::MAIN_SEPARATOR);
        let message = message.replace(&folder, "");
        message.replace(self.dialect.file_name(), &self.own_name).trim_end().to_owned()
    }
}
