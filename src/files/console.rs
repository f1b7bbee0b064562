//! Leaves no console open after a double click on Windows.
//!
//! A Windows program either always gets a console or never prints to one. This one gets a console,
//! for the sake of its commands. Given no arguments, it starts a copy of itself that has none, and
//! ends.

use std::env;
use std::os::windows::process::CommandExt;
use std::process::{Command, Stdio};

use maze_escape::phrase;
use maze_escape::text::{Language, Phrase};

/// Set for the copy.
const HAS_NO_CONSOLE: &str = "MAZE_ESCAPE_NO_CONSOLE";
const DETACHED_PROCESS: u32 = 0x8;

/// Whether a copy has taken over.
pub fn hand_over() -> bool {
    let start = |program| {
        let mut copy = Command::new(program);
        copy.arg("play").env(HAS_NO_CONSOLE, "1").creation_flags(DETACHED_PROCESS);
        copy.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    };
    env::args_os().len() == 1 && env::current_exe().and_then(start).is_ok()
}

/// Shows `message` in a box, if there is no console to print it on.
pub fn alert(message: &Phrase, language: Language) {
    if env::var_os(HAS_NO_CONSOLE).is_some() {
        let dialog = rfd::MessageDialog::new().set_title(language.say(&phrase!("game-name")));
        dialog.set_level(rfd::MessageLevel::Error).set_description(language.say(message)).show();
    }
}
