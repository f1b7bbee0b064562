//! A solution in a temporary folder of its own, and `check` run on it.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub const LANGUAGES: [&str; 4] = ["java", "py", "cpp", "js"];
/// Python's installer for Windows makes no `python3`.
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

pub struct Fixture {
    home: TempDir,
    file: String,
}

impl Fixture {
    /// `None` if the language's tools are missing. With `MAZE_ESCAPE_ALL_LANGUAGES` set, that fails.
    pub fn new(file: &str, text: &str) -> Option<Self> {
        let tool = match Path::new(file).extension()?.to_str()? {
            "java" => "javac",
            "py" => PYTHON,
            "cpp" => "g++",
            _ => "node",
        };
        // Some systems have a stand-in on the PATH that only offers to install the tool.
        let version = Command::new(tool).arg("--version").output();
        if !version.is_ok_and(|output| output.status.success()) {
            assert!(std::env::var_os("MAZE_ESCAPE_ALL_LANGUAGES").is_none(), "no {tool}");
            return None;
        }
        let home = TempDir::with_prefix("내 풀이 ").unwrap();
        fs::create_dir(home.path().join("tmp")).unwrap();
        fs::write(home.path().join(file), text).unwrap();
        Some(Self { home, file: file.to_owned() })
    }

    /// One of the right solutions, with each piece of text replaced by the one beside it.
    pub fn edited(file: &str, edits: &[(&str, &str)]) -> Option<Self> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/check/solutions");
        let mut text = fs::read_to_string(folder.join(file)).unwrap();
        for (old, new) in edits {
            assert_eq!(text.matches(old).count(), 1, "{old} in {file}");
            text = text.replace(old, new);
        }
        Self::new(file, &text)
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_maze-escape"));
        let temporary = ["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.home().join("tmp")));
        command.current_dir(self.home()).envs(temporary).arg("check");
        if !arguments.contains(&"--lang") {
            command.args(["--lang", "en"]);
        }
        command.args(arguments);
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        let output = self.command(arguments).output().unwrap();
        self.assert_no_temporary_files();
        output
    }

    pub fn assert_no_temporary_files(&self) {
        assert_eq!(fs::read_dir(self.home().join("tmp")).unwrap().count(), 0);
    }

    /// Puts another file beside the solution.
    pub fn add(&self, file: &str, text: &str) {
        let path = self.home().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// The output of `check --json`.
    pub fn json_report(&self) -> Value {
        self.json_report_with(&[])
    }

    /// The output of `check --json --on` for `maze`, which takes far less time than all the cases.
    pub fn json_report_on(&self, problem: &str, maze: &str) -> Value {
        self.add("maze", maze);
        self.json_report_with(&["--problem", problem, "--on", "maze"])
    }

    pub fn json_report_with(&self, options: &[&str]) -> Value {
        let output = self.run(&[&[&self.file, "--json", "--lang", "en"], options].concat());
        let report: Value = serde_json::from_slice(&output.stdout)
            .unwrap_or_else(|_| panic!("{}: {output:?}", self.file));
        assert_eq!(output.status.code(), Some(i32::from(report["verdict"] != "passed")));
        report
    }

    /// The output of `check` in `language`.
    pub fn text_report(&self, language: &str) -> String {
        String::from_utf8(self.run(&[&self.file, "--lang", language]).stdout).unwrap()
    }
}
