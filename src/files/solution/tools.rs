//! Finds the compiler or interpreter of a language, or says how to install one on this system.

use std::env;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use maze_escape::check::CodeLanguage::{self, Cpp, Java, JavaScript, Python};
use maze_escape::phrase;
use maze_escape::text::Phrase;

use super::process::Process;
use super::turn::Turn;
use crate::files::Failure;

const TRIAL_LIMIT: Duration = Duration::from_secs(30);
/// This fails on Python 2. It prints the real interpreter, which may be behind a slow launcher.
const PYTHON_TRIAL: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";

/// The first tool on the PATH that works. Each is tried, because Windows has a `python`, and macOS
/// a `python3`, a `g++` and a `javac`, that only offer to install the real one.
pub fn find(language: CodeLanguage) -> Result<PathBuf, Failure> {
    let (names, trial): (&[_], &[_]) = match language {
        Java => (&["javac"], &["-J-XX:-UsePerfData", "-version"]),
        Python if cfg!(windows) => (&["py", "python", "python3"], &["-c", PYTHON_TRIAL]),
        Python => (&["python3", "python"], &["-c", PYTHON_TRIAL]),
        Cpp => (&["g++", "clang++", "c++"], &["--version"]),
        JavaScript => (&["node", "nodejs"], &["-p", "process.execPath"]),
    };
    for tool in names.iter().flat_map(all_called) {
        let mut command = Command::new(&tool);
        command.args(trial);
        let Ok(mut process) = Process::start_reading(command, Stdio::null()) else { continue };
        let turn = Turn::of(&mut process, TRIAL_LIMIT, |_| false)?;
        if turn.has_succeeded() {
            let printed = PathBuf::from(turn.stdout.trim());
            return Ok(if printed.is_absolute() { printed } else { tool });
        }
    }
    Err(Failure::Refused(how_to_install(language, env::consts::OS)))
}

/// The `java` that came with `javac`. The first on the PATH may be too old to run its classes.
pub fn java_for(javac: &Path) -> PathBuf {
    let beside = javac.with_file_name("java");
    which::which(&beside).ok().or_else(|| all_called(&"java").into_iter().next()).unwrap_or(beside)
}

fn all_called(name: &&str) -> Vec<PathBuf> {
    let mut found: Vec<_> = which::which_all(name).into_iter().flatten().collect();
    if cfg!(target_os = "macos") && env::var_os("SHLVL").is_none() {
        // A program that the Finder started has none of the folders that a shell adds to the PATH.
        found.extend(which::which_in(name, Some("/opt/homebrew/bin:/usr/local/bin"), "/"));
    }
    found.iter().filter_map(|tool| path::absolute(tool).ok()).collect()
}

fn how_to_install(language: CodeLanguage, system: &str) -> Phrase {
    let system = if matches!(system, "windows" | "macos") { system } else { "linux" };
    let tool = format!("{language:?}").to_lowercase();
    let (missing, how) = (format!("missing-{tool}"), format!("install-{tool}-{system}"));
    phrase!("install-tool", missing = Phrase::new(missing), how = Phrase::new(how))
}

#[cfg(test)]
mod tests {
    use maze_escape::text::Language;

    use super::*;

    #[test]
    fn the_advice_fits_the_system() {
        for language in [Java, Python, Cpp, JavaScript] {
            for speech in [Language::English, Language::Korean] {
                let advice = |system| speech.say(&how_to_install(language, system));
                assert!(advice("linux").contains("apt install"));
                assert!(advice("windows").contains("winget") && !advice("windows").contains("apt"));
                assert!(advice("macos").contains("brew") || advice("macos").contains("xcode"));
            }
        }
    }
}
