//! The temporary folder in which a solution is compiled and run, beside its harness.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;

use maze_escape::check::CodeLanguage::{self, Cpp, Java, JavaScript, Python};
use maze_escape::check::{Case, INPUT_FILE, Parameters};

use super::reply::MARKER;
use super::temp_folder::TempFolder;
use super::{Submission, tools};
use crate::files::Failure;

/// A longer line of a message is cut.
const MAX_LINE_LETTERS: usize = 1000;
/// Of a longer message, only the first and the last lines are kept.
const MAX_LINES: usize = 100;

macro_rules! harness {
    ($name:literal) => {
        include_str!(concat!("../../../assets/harnesses/", $name))
    };
}

pub struct BuildDir {
    folder: TempFolder,
    pub language: CodeLanguage,
    /// The compiler or interpreter.
    pub tool: PathBuf,
    pub parameters: Parameters,
    /// Whether a whole program may open its input by name, which its harness would not notice.
    pub may_read_a_file: bool,
    /// The name of the student's file, for error messages.
    original_name: String,
}

impl BuildDir {
    /// Writes the student's file, in which every line keeps its number, and the harness.
    pub fn new(submission: &Submission, parameters: Parameters) -> Result<Self, Failure> {
        let language = submission.language;
        let text = language.standing_alone(submission.source.text());
        let folder = TempFolder::new()?;
        let build_dir = Self {
            folder,
            language,
            tool: tools::find(language)?,
            parameters,
            may_read_a_file: text.contains(INPUT_FILE)
                || (language == Python && text.contains("/dev/stdin")),
            original_name: submission.name(),
        };
        let has_bridge = language == Cpp && parameters != Parameters::StandardInput;
        let bridge = if has_bridge { harness!("bridge.cpp") } else { "" };
        let solution = format!("{}\n{bridge}", text.trim_end());
        build_dir.write(file_name(language), &solution)?;
        for (name, text) in harness_files(language) {
            build_dir.write(name, text)?;
        }
        // This is all that a function finds on standard input. One byte shows whether it has read.
        build_dir.write(INPUT_FILE, "\n")?;
        Ok(build_dir)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<(), Failure> {
        let path = self.path().join(name);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| fs::write(&path, text)).map_err(|error| Failure::writing(&path, &error))
    }

    /// Writes the file from which the harness or the solution will read `case`.
    pub fn write_input(&self, case: &Case) -> Result<(), Failure> {
        let arguments = case.arguments();
        if let Some(input) = arguments[0].as_str() {
            self.write(INPUT_FILE, input)?;
        } else if self.language == Cpp {
            self.write("arguments.json", &arguments.to_string())?;
        }
        Ok(())
    }

    /// A command that runs in the folder, and keeps its temporary files there.
    pub fn command(&self, program: &Path) -> Command {
        let folder = self.path();
        let mut command = Command::new(program);
        command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        command.env_remove("PYTHONUNBUFFERED").env_remove("FORCE_COLOR");
        command.env("MAZE_ESCAPE_MARKER", MARKER);
        command.env("MAZE_ESCAPE_PARAMETERS", format!("{:?}", self.parameters));
        if cfg!(target_os = "linux") && self.language == Java {
            // In an ASCII locale, the JDK cannot name the file of a class or a package in Korean.
            command.env("LC_ALL", "C.UTF-8");
        }
        command
    }

    /// A compiler's or a runtime's message with the student's own file name, and without its repeated
    /// lines. A long one is cut.
    pub fn tidied(&self, message: &str) -> String {
        let message = message.replace(&format!("{}{MAIN_SEPARATOR}", self.path().display()), "");
        let message = message.replace(file_name(self.language), &self.original_name);
        let cut = |line: &str| match line.char_indices().nth(MAX_LINE_LETTERS) {
            Some((end, _)) => format!("{}…", &line[..end]),
            None => line.to_owned(),
        };
        let mut lines: Vec<_> = message.trim_end().trim_start_matches('\n').lines().collect();
        lines.dedup();
        if lines.len() > MAX_LINES {
            lines.splice(MAX_LINES / 2..lines.len() - MAX_LINES / 2, ["…"]);
        }
        lines.into_iter().map(cut).collect::<Vec<_>>().join("\n")
    }
}

/// The name that the harness expects the student's file to have.
pub fn file_name(language: CodeLanguage) -> &'static str {
    match language {
        Java => "Solution.java",
        Python => "solution.py",
        Cpp => "solution.cpp",
        JavaScript => "solution.js",
    }
}

/// The name and the text of each file of the harness.
fn harness_files(language: CodeLanguage) -> &'static [(&'static str, &'static str)] {
    match language {
        Java => &[
            ("MazeEscapeHarness.java", harness!("MazeEscapeHarness.java")),
            ("MazeEscapeLoader.java", harness!("MazeEscapeLoader.java")),
        ],
        Python => &[("harness.py", harness!("harness.py"))],
        Cpp => &[
            ("harness.cpp", harness!("harness.cpp")),
            ("include/bits/stdc++.h", harness!("stdc++.h")),
        ],
        JavaScript => {
            &[("harness.cjs", harness!("harness.cjs")), ("loader.cjs", harness!("loader.cjs"))]
        }
    }
}
