//! Runs a Java, Python or JavaScript solution. One process loads it afresh for case after case.

use std::process::Command;

use maze_escape::check::{Case, CodeLanguage, Parameters};

use super::build_dir::BuildDir;
use super::compile::SMALL_JVM;
use super::process::Process;
use super::reply::{Run, Stop, next_reply, wait_until_loaded};
use super::tools::java_for;
use super::turn::End;

pub struct HarnessRunner<'a> {
    build_dir: &'a BuildDir,
    process: Option<Process>,
}

impl<'a> HarnessRunner<'a> {
    pub fn new(build_dir: &'a BuildDir) -> Self {
        Self { build_dir, process: None }
    }

    pub fn run(&mut self, case: &Case) -> Result<Run, Stop> {
        let mut process = self.process.take().map_or_else(|| self.start(), Ok)?;
        let is_program = self.build_dir.parameters == Parameters::StandardInput;
        self.build_dir.write_input(case)?;
        process.send(if is_program { "[]".to_owned() } else { case.arguments().to_string() });
        let limit = case.time_limit_for_slow_languages();
        let (turn, reply) = next_reply(&mut process, limit)?;
        if turn.end == End::Done {
            self.process = Some(process);
        }
        let read_input = reply.as_ref().map(|reply| reply.read_input);
        Ok(Run::of(case, limit, turn, reply, read_input))
    }

    pub fn restart(&mut self) {
        self.process = None;
    }

    fn start(&self) -> Result<Process, Stop> {
        let mut process = Process::start(self.command())?;
        wait_until_loaded(&mut process)?;
        Ok(process)
    }

    fn command(&self) -> Command {
        let BuildDir { language, tool, parameters, .. } = self.build_dir;
        // Baekjoon gives a program a far larger stack than a runtime has by default.
        let is_program = *parameters == Parameters::StandardInput;
        let program = if *language == CodeLanguage::Java { &java_for(tool) } else { tool };
        let mut command = self.build_dir.command(program);
        match language {
            CodeLanguage::Java => command
                .args(SMALL_JVM)
                .args(is_program.then_some("-Xss64m"))
                .args(["-Xmx1g", "-XX:-OmitStackTraceInFastThrow", "-Dfile.encoding=UTF-8"])
                .args(["-cp", "classes", "mazeescape.MazeEscapeHarness"]),
            CodeLanguage::Python => command.args(["-X", "utf8", "harness.py"]),
            _ => command
                .args(is_program.then_some("--stack-size=4000"))
                .args(["--max-old-space-size=1024", "harness.cjs"]),
        };
        command
    }
}
