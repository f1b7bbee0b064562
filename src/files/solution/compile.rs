//! Compiles a Java or C++ solution together with its harness.

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use maze_escape::check::{CodeLanguage, Parameters};
use maze_escape::phrase;

use super::build_dir::{BuildDir, file_name};
use super::process::{Process, ProcessEvent::*};
use super::reply::Stop;
use crate::files::Failure;

pub const PLAIN_BUILD: &str = "solution.exe";
pub const SANITIZED_BUILD: &str = "sanitized.exe";
/// These make the JVM start quickly, and keep it out of the system's temporary folder.
pub const SMALL_JVM: [&str; 2] = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];

/// Baekjoon offers each. Since C++17 a global called `size` or `visit` may clash with the library's.
const STANDARDS: [&str; 3] = ["-std=gnu++17", "-std=gnu++14", "-std=gnu++2a"];
const COMPILE_LIMIT: Duration = Duration::from_secs(90);
/// A compiler's message is cut after this, since its first errors are the ones that matter.
const MAX_MESSAGE_BYTES: usize = 1 << 14;
/// The judges allow far more than MinGW's 2 MB, or the 8 MB of Linux and macOS.
const STACK_BYTES: usize = 64 << 20;

impl BuildDir {
    /// Java's classes go into `classes`. An interpreter finds its errors when it loads the file.
    pub fn compile(&self) -> Result<(), Stop> {
        match self.language {
            CodeLanguage::Java => finish(Process::start(self.javac()?)?),
            CodeLanguage::Cpp => {
                let first = self.compile_cpp(STANDARDS[0]);
                if let Err(Stop::NotLoaded(_)) = first {
                    for standard in &STANDARDS[1..] {
                        match self.compile_cpp(standard) {
                            Err(Stop::NotLoaded(_)) => {}
                            result => return result,
                        }
                    }
                }
                first
            }
            CodeLanguage::Python | CodeLanguage::JavaScript => Ok(()),
        }
    }

    fn javac(&self) -> Result<Command, Failure> {
        // The javac of Java 8 does not make this folder itself.
        let classes = self.path().join("classes");
        fs::create_dir_all(&classes).map_err(|error| Failure::writing(&classes, &error))?;
        let mut command = self.command(&self.tool);
        command
            .args(SMALL_JVM.map(|flag| format!("-J{flag}")))
            .args(["-J-XX:TieredStopAtLevel=1", "-J-Dfile.encoding=UTF-8"])
            .args(["-J-Dstderr.encoding=UTF-8", "-encoding", "UTF-8"])
            // Otherwise each `+` of strings is linked anew for every case, which is slow.
            .arg("-XDstringConcat=inline")
            .args(["-g", "-nowarn", "-proc:none", "-cp", "classes", "-d", "classes"])
            .args([file_name(self.language), "MazeEscapeHarness.java", "MazeEscapeLoader.java"]);
        Ok(command)
    }

    /// Makes both builds at once.
    fn compile_cpp(&self, standard: &str) -> Result<(), Stop> {
        let mut plain = self.cpp_compiler(standard, PLAIN_BUILD);
        plain.arg("-O2");
        let mut sanitized = self.cpp_compiler(standard, SANITIZED_BUILD);
        sanitized.args([
            "-fsanitize=address",
            "-D_GLIBCXX_ASSERTIONS",
            "-DMAZE_ESCAPE_SANITIZED",
            "-g1",
        ]);
        let (plain, sanitized) = (Process::start(plain)?, Process::start(sanitized)?);
        finish(plain)?;
        match finish(sanitized) {
            // This compiler has no sanitizer.
            Err(Stop::NotLoaded(_)) => Ok(()),
            result => result,
        }
    }

    fn cpp_compiler(&self, standard: &str, build: &str) -> Command {
        let mut command = self.command(&self.tool);
        // `include` is searched last, so its <bits/stdc++.h> serves only where there is no other.
        command.args([standard, "-w", "-idirafter", "include"]);
        command.arg(format!("-DMAZE_ESCAPE_{:?}", self.parameters));
        command.arg(format!("-DMAZE_ESCAPE_STACK={STACK_BYTES}"));
        if self.parameters == Parameters::StandardInput {
            command.args(["-DONLINE_JUDGE", "-DBOJ"]);
        } else {
            command.arg("-Dmain=maze_escape_unused_main");
        }
        if cfg!(windows) {
            // Linked otherwise, it needs MinGW's DLLs, and may find another program's on the PATH.
            command.arg("-static").arg(format!("-Wl,--stack,{STACK_BYTES}"));
        } else if cfg!(target_os = "macos") {
            command.arg(format!("-Wl,-stack_size,{STACK_BYTES:#x}"));
        }
        command.args([file_name(self.language), "harness.cpp", "-o", build]);
        command
    }
}

/// Waits for a compiler. If it fails, its message is in [`Stop::NotLoaded`].
pub fn finish(mut compiler: Process) -> Result<(), Stop> {
    let (deadline, mut message) = (Instant::now() + COMPILE_LIMIT, String::new());
    loop {
        match compiler.next(deadline)? {
            Stdout(_) | Stderr(_) if message.len() > MAX_MESSAGE_BYTES => {}
            Stdout(lines) | Stderr(lines) => message += &lines,
            Ended(status) if status.success() => return Ok(()),
            Ended(_) => return Err(Stop::NotLoaded(message)),
            OutOfTime => {
                let hung = phrase!("check-compiler-hung", seconds = COMPILE_LIMIT.as_secs());
                return Err(Failure::Refused(hung).into());
            }
        }
    }
}
