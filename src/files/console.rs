//! Whether anybody can see what the program prints, which is not so after a double click.
//!
//! A Windows program either always gets a console or never prints to one. This one gets a console,
//! for the sake of its commands. Started as Explorer starts it, it hands over to a copy of itself
//! that has none.

use std::env;
use std::process::Command;

use maze_escape::text::{Language, Phrase};

/// Set for that copy, and by the desktop entry on Linux and the bundle on macOS.
const HAS_NO_CONSOLE: &str = "MAZE_ESCAPE_NO_CONSOLE";

#[cfg(windows)]
const DETACHED_PROCESS: u32 = 0x8;

pub fn is_present() -> bool {
    env::var_os(HAS_NO_CONSOLE).is_none()
}

/// Returns whether a copy has taken over. One does for no arguments, or for a file or a
/// folder alone.
#[cfg(windows)]
pub fn hand_over() -> bool {
    use std::os::windows::process::CommandExt;
    use std::process::Stdio;

    let files: Vec<_> = env::args_os().skip(1).map(std::path::PathBuf::from).collect();
    let start = |program| {
        let mut copy = Command::new(program);
        copy.arg("play").args(&files).env(HAS_NO_CONSOLE, "1").creation_flags(DETACHED_PROCESS);
        copy.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    };
    // Explorer gives whole paths, so a name typed in a terminal keeps its console.
    let is_from_explorer =
        files.len() <= 1 && files.iter().all(|file| file.is_absolute() && file.exists());
    is_from_explorer && env::current_exe().and_then(start).is_ok()
}

/// Gives `command` no console if this process has none. Windows would otherwise open a new one.
#[cfg_attr(not(windows), expect(unused_variables))]
pub fn share_with(command: &mut Command) {
    #[cfg(windows)]
    if !is_present() {
        std::os::windows::process::CommandExt::creation_flags(command, DETACHED_PROCESS);
    }
}

/// Shows `message` in a box, if there is no console to print it on.
pub fn alert(message: &Phrase, language: Language) {
    if !is_present() {
        let title = language.say(&maze_escape::phrase!("game-name"));
        let dialog = rfd::MessageDialog::new().set_title(title).set_level(rfd::MessageLevel::Error);
        dialog.set_description(language.say(message)).show();
    }
}
