//! The languages that `check` has a harness for, and the tools that they need.

use std::path::{self, Path, PathBuf};

use maze_escape::phrase;
use maze_escape::text::printable;

use crate::files::Failure;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CodeLanguage {
    Java,
    Python,
    Cpp,
    JavaScript,
}

impl CodeLanguage {
    pub fn of(path: &Path) -> Result<Self, Failure> {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "java" => Ok(Self::Java),
            "py" => Ok(Self::Python),
            "cpp" | "cc" | "cxx" | "c++" => Ok(Self::Cpp),
            "js" | "cjs" | "mjs" => Ok(Self::JavaScript),
            _ => {
                let path = printable(&path.to_string_lossy(), 300);
                Err(Failure::Refused(phrase!("check-unknown-language", path = path)))
            }
        }
    }

    /// The name that the harness expects the student's file to have.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Java => "Solution.java",
            Self::Python => "solution.py",
            Self::Cpp => "solution.cpp",
            Self::JavaScript => "solution.js",
        }
    }

    /// The harness's file name and text.
    pub fn harness(self) -> (&'static str, &'static str) {
        macro_rules! harness {
            ($name:literal) => {
                ($name, include_str!(concat!("../../../assets/harnesses/", $name)))
            };
        }
        match self {
            Self::Java => harness!("MazeEscapeHarness.java"),
            Self::Python => harness!("harness.py"),
            Self::Cpp => harness!("harness.cpp"),
            Self::JavaScript => harness!("harness.cjs"),
        }
    }

    /// Its compiler or interpreter, from the PATH.
    pub fn tool(self) -> Result<PathBuf, Failure> {
        let (names, how_to_install): (&[_], _) = match self {
            Self::Java => (&["javac"], phrase!("install-java")),
            // On Windows, `python3` is often only a link to the Microsoft Store.
            Self::Python if cfg!(windows) => {
                (&["py", "python", "python3"], phrase!("install-python"))
            }
            Self::Python => (&["python3", "python"], phrase!("install-python")),
            Self::Cpp => (&["g++", "clang++", "c++"], phrase!("install-cpp")),
            Self::JavaScript => (&["node", "nodejs"], phrase!("install-javascript")),
        };
        names.iter().find_map(on_path).ok_or(Failure::Refused(how_to_install))
    }
}

/// The `java` that came with `javac`. The first on the PATH may be too old to run its classes.
pub fn java_for(javac: &Path) -> PathBuf {
    let beside = javac.with_file_name("java");
    on_path(&beside).or_else(|| on_path(&"java")).unwrap_or(beside)
}

fn on_path(name: &impl AsRef<std::ffi::OsStr>) -> Option<PathBuf> {
    path::absolute(which::which(name).ok()?).ok()
}
