//! When the graphics driver is missing or fails at the start: tries the others, and then says what
//! to install.
//!
//! A process can open its event loop only once, so each other driver is tried in a new one.

use std::panic::{self, PanicHookInfo};
use std::process::{self, Command, Stdio};
use std::{env, thread};

use maze_escape::phrase;
use maze_escape::text::Language;

use crate::files::{Failure, console, output};

/// Set for the new process: how many of [`OTHER_DRIVERS`] have been tried.
const TRIED: &str = "MAZE_ESCAPE_DRIVERS_TRIED";

/// wgpu's name for a back end, and whether to ask it for the software adapter.
const OTHER_DRIVERS: &[(&str, bool)] = if cfg!(windows) {
    &[("dx12", false), ("vulkan", false), ("dx12", true)]
} else if cfg!(target_os = "macos") {
    &[]
} else {
    &[("vulkan", true)]
};

enum MissingPart {
    Display,
    Driver { has_window: bool },
}

/// Bevy and winit report a missing display, library or driver only by panicking. Those panics lead
/// to the next driver or to advice; any other is a bug, and is reported as one.
pub fn handle_missing_parts(language: Language) {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let advice = match missing_part(panic) {
            None => {
                usual(panic);
                // A task's panic is shown in the window. One on the main thread ends the program.
                if thread::current().name() == Some("main") {
                    console::alert(&phrase!("crashed", cause = panic.to_string()), language);
                }
                return;
            }
            Some(MissingPart::Display) => phrase!("no-display"),
            Some(MissingPart::Driver { has_window }) => {
                start_again_with_the_next(has_window);
                phrase!("no-driver", system = env::consts::OS)
            }
        };
        console::alert(&advice, language);
        output::tell(&phrase!("error", cause = advice), language);
        process::exit(Failure::STATUS.into())
    }));
}

fn missing_part(panic: &PanicHookInfo) -> Option<MissingPart> {
    let message = panic.payload_as_str()?;
    let mentions = |clues: &[&str]| clues.iter().any(|clue| message.contains(clue));
    if mentions(&["Failed to build event loop", "xkbcommon"]) {
        Some(MissingPart::Display)
    } else if mentions(&["Unable to find a GPU", "RequestDeviceError"]) {
        Some(MissingPart::Driver { has_window: false })
    } else if mentions(&["Failed to create wgpu surface"]) {
        Some(MissingPart::Driver { has_window: true })
    } else {
        None
    }
}

/// Runs the same command with the next driver, and exits as that does. It returns if no driver is
/// left, or if the command reads standard input, which cannot be read a second time.
#[cfg_attr(unix, expect(unused_variables))]
pub fn start_again_with_the_next(has_window: bool) {
    let tried = env::var(TRIED).ok().and_then(|count| count.parse().ok()).unwrap_or(0_usize);
    let (Some(&(backend, is_software)), Ok(program)) =
        (OTHER_DRIVERS.get(tried), env::current_exe())
    else {
        return;
    };
    if env::args_os().any(|argument| argument == "-") {
        return;
    }
    let mut again = Command::new(program);
    again.args(env::args_os().skip(1)).env(TRIED, (tried + 1).to_string());
    again.env("WGPU_BACKEND", backend).env("WGPU_FORCE_FALLBACK_ADAPTER", is_software.to_string());
    console::share_with(&mut again);
    // Whatever the command prints before it opens the window has been printed already.
    again.stdout(Stdio::null());
    #[cfg(unix)]
    let _ = std::os::unix::process::CommandExt::exec(&mut again);
    #[cfg(not(unix))]
    if let Ok(mut child) = again.spawn() {
        // Windows keeps a dead window on screen until its process ends, so that process cannot wait.
        if has_window {
            process::exit(0);
        }
        let status = child.wait().ok().and_then(|status| status.code());
        process::exit(status.unwrap_or(Failure::STATUS.into()));
    }
}
