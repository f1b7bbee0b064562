//! The temporary folder in which a solution is compiled and run, beside its harness.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use maze_escape::check::{Case, CaseResult, Crash, Parameters, Resource, Solution, SourceCode};
use maze_escape::phrase;
use tempfile::TempDir;

use super::language::CodeLanguage::{self, Cpp, Java, JavaScript, Python};
use super::language::java_for;
use super::process::{Process, ProcessEvent::*};
use super::runner::{MARKER, Protocol, Runner};
use crate::files::Failure;

const COMPILE_LIMIT: Duration = Duration::from_secs(90);
/// A compiler's message is cut after this, since its first errors are the ones that matter.
const MAX_MESSAGE_BYTES: usize = 1 << 14;
const BRIDGE: &str = include_str!("../../../assets/harnesses/bridge.cpp");
/// These make the JVM start quickly, and keep it out of the system's temporary folder.
const SMALL_JVM: [&str; 2] = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];

pub struct BuildDir {
    folder: TempDir,
    language: CodeLanguage,
    tool: PathBuf,
    parameters: Parameters,
    /// The name of the student's file, for error messages.
    original_name: String,
    java_class: String,
}

impl BuildDir {
    pub fn new(
        language: CodeLanguage,
        path: &Path,
        source: &SourceCode,
        parameters: Parameters,
    ) -> Result<Self, Failure> {
        let tool = language.tool()?;
        let folder = TempDir::with_prefix("maze-escape-")
            .map_err(|error| Failure::writing(&std::env::temp_dir(), &error))?;
        let bridge = if language == Cpp { BRIDGE } else { "" };
        let solution = format!("{}\n{bridge}", source.text().trim_end());
        for (name, text) in [(language.file_name(), solution.as_str()), language.harness()] {
            let path = folder.path().join(name);
            fs::write(&path, text).map_err(|error| Failure::writing(&path, &error))?;
        }
        let original_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut lines = source.text().lines();
        let package = lines.find_map(|line| line.trim().strip_prefix("package ")?.split_once(';'));
        let java_class = match package {
            Some((package, _)) => format!("{}.Solution", package.trim()),
            None => "Solution".to_owned(),
        };
        Ok(Self { folder, language, tool, parameters, original_name, java_class })
    }

    /// Returns the error message if compiling fails. An interpreter only checks the syntax.
    pub fn compile(&self) -> Result<Option<String>, Failure> {
        let mut command = self.command(&self.tool);
        let (harness, _) = self.language.harness();
        match self.language {
            Java => command
                .args(SMALL_JVM.map(|flag| format!("-J{flag}")))
                .args(["-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8"])
                .args(["-encoding", "UTF-8", "-g", "-nowarn", "-proc:none", "-cp", ".", "-d", "."])
                .args([self.language.file_name(), harness]),
            Cpp => return self.compile_cpp(&["-O2"]),
            Python => command.args(["-X", "utf8", harness]),
            JavaScript => command.arg(harness),
        };
        self.run_compiler(command)
    }

    pub fn runner(&self) -> Runner<'_> {
        let protocol = if self.language == Cpp { Protocol::OneCase } else { Protocol::ManyCases };
        Runner::new(protocol, || self.harness_command())
    }

    fn harness_command(&self) -> Command {
        let (harness, _) = self.language.harness();
        let mut command = self.command(&match self.language {
            Java => java_for(&self.tool),
            Cpp => self.folder.path().join("solution.exe"),
            Python | JavaScript => self.tool.clone(),
        });
        match self.language {
            Java => command
                .args(SMALL_JVM)
                .args(["-Xmx1g", "-XX:-OmitStackTraceInFastThrow", "-cp", "."])
                .args(["MazeEscapeHarness", MARKER, &self.java_class]),
            Cpp => command
                .env("ASAN_OPTIONS", "handle_abort=1:detect_leaks=0:hard_rss_limit_mb=1024")
                .arg(MARKER),
            Python => command.args(["-X", "utf8", harness, MARKER]),
            JavaScript => command.args(["--max-old-space-size=1024", harness, MARKER]),
        };
        command
    }

    /// Rewrites the message of a crash on `case` to point at the student's own file and lines.
    pub fn explain(&self, crash: &mut Crash, case: &Case) -> Result<(), Failure> {
        if crash.ran_out_of() == Some(Resource::Memory) && crash.status.is_some() {
            // Keep only the line that says so. The rest is the runtime's own stack trace.
            let line = crash.message.lines().find(|line| Resource::exhausted_in(line).is_some());
            crash.message = line.unwrap_or_default().to_owned();
        } else if self.language == Cpp {
            crash.message += &self.sanitizer_stack_trace(case)?.unwrap_or_default();
        }
        crash.message = self.with_original_name(&crash.message);
        Ok(())
    }

    /// A C++ crash prints nothing, so this runs the case again with the address sanitizer.
    fn sanitizer_stack_trace(&self, case: &Case) -> Result<Option<String>, Failure> {
        let flags = ["-g", "-fsanitize=address", "-DMAZE_ESCAPE_SANITIZED"];
        if self.compile_cpp(&flags)?.is_some() {
            return Ok(None);
        }
        let CaseResult::Crashed(crash) = self.runner().answer(case)? else { return Ok(None) };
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
            .arg(format!("-DMAZE_ESCAPE_{:?}", self.parameters))
            .args(["solution.cpp", "harness.cpp", "-o", "solution.exe"]);
        self.run_compiler(command)
    }

    fn command(&self, program: &Path) -> Command {
        let folder = self.folder.path();
        let mut command = Command::new(program);
        command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        command.env_remove("PYTHONUNBUFFERED");
        command
    }

    fn run_compiler(&self, compiler: Command) -> Result<Option<String>, Failure> {
        let mut process = Process::start(compiler)?;
        let (deadline, mut message) = (Instant::now() + COMPILE_LIMIT, String::new());
        loop {
            match process.next(deadline)? {
                Stdout(_) | Stderr(_) if message.len() > MAX_MESSAGE_BYTES => {}
                Stdout(lines) | Stderr(lines) => message += &lines,
                Ended(status) if status.success() => return Ok(None),
                Ended(_) => return Ok(Some(self.with_original_name(&message))),
                OutOfTime => {
                    let hung = phrase!("check-compiler-hung", seconds = COMPILE_LIMIT.as_secs());
                    return Err(Failure::Refused(hung));
                }
            }
        }
    }

    fn with_original_name(&self, message: &str) -> String {
        let folder = format!("{}{}", self.folder.path().display(), std::path::MAIN_SEPARATOR);
        let message = message.replace(&folder, "");
        message.replace(self.language.file_name(), &self.original_name).trim_end().to_owned()
    }
}
