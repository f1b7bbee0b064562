//! Whether anybody can see what the program prints, which is not so after a double click.
//!
//! A Windows program either always gets a console or never prints to one. This one gets a console,
//! for the sake of its commands. Started as Explorer starts it, it hands over to a copy of itself
//! that has none.

use std::env;

use maze_escape::text::{Language, Phrase};

/// Set for that copy, and by the desktop entry on Linux.
const HAS_NO_CONSOLE: &str = "MAZE_ESCAPE_NO_CONSOLE";

pub fn is_present() -> bool {
    env::var_os(HAS_NO_CONSOLE).is_none()
}

/// Returns whether a copy has taken over. One does for no arguments, or for a file alone.
#[cfg(windows)]
pub fn hand_over() -> bool {
    use std::os::windows::process::CommandExt;
    use std::process::{Command, Stdio};

    const DETACHED_PROCESS: u32 = 0x8;
    let files: Vec<_> = env::args_os().skip(1).map(std::path::PathBuf::from).collect();
    let start = |program| {
        let mut copy = Command::new(program);
        copy.arg("play").args(&files).env(HAS_NO_CONSOLE, "1").creation_flags(DETACHED_PROCESS);
        copy.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    };
    // Explorer gives whole paths, so a name typed in a terminal keeps its console.
    let is_from_explorer =
        files.len() <= 1 && files.iter().all(|file| file.is_absolute() && file.is_file());
    is_from_explorer && env::current_exe().and_then(start).is_ok()
}

/// Shows `message` in a box on Windows, if there is no console to print it on.
pub fn alert(message: &Phrase, language: Language) {
    if cfg!(windows) && !is_present() {
        let title = language.say(&maze_escape::phrase!("game-name"));
        let dialog = rfd::MessageDialog::new().set_title(title).set_level(rfd::MessageLevel::Error);
        dialog.set_description(language.say(message)).show();
    }
}
