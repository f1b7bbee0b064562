//! One line on a terminal that says how far a long command has got.
//!
//! It appears after a second of silence. Whatever prints or waits for input [hides](hide) it first,
//! so it is never mixed into the output.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use maze_escape::progress::Tracker;
use maze_escape::text::Language;
use unicode_width::UnicodeWidthStr;

use super::Failure;

/// The time from one drawing of the line to the next.
const FRAME: Duration = Duration::from_millis(200);
/// Frames of silence before the line appears.
const DELAY: usize = 5;

static LINE: Mutex<Line> = Mutex::new(Line { width: 0, hiders: 0, silent_frames: 0 });

struct Line {
    /// The columns that it takes on the terminal now.
    width: usize,
    /// How many [`Hidden`] there are.
    hiders: usize,
    silent_frames: usize,
}

/// Keeps the line off the terminal until it is dropped.
#[must_use]
pub struct Hidden(());

/// Runs `work`, and shows its progress if standard error is a terminal.
pub fn show_during(
    language: Language,
    work: impl FnOnce() -> Result<(), Failure>,
) -> Result<(), Failure> {
    if !io::stderr().is_terminal() {
        return work();
    }
    let tracker = &Tracker::default();
    thread::scope(|scope| {
        // Dropping the sender ends the thread.
        let (_working, ended) = mpsc::channel::<()>();
        // If no thread can be started, the work is done without the line.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            while ended.recv_timeout(FRAME) == Err(RecvTimeoutError::Timeout) {
                let text = language.say(&tracker.progress());
                line().next_frame(&text, &mut io::stderr());
            }
            line().draw("", &mut io::stderr());
        });
        tracker.watch(work).unwrap_or(Err(Failure::Interrupted))
    })
}

/// Erases the line. It comes back a second after the result is dropped.
pub fn hide() -> Hidden {
    line().silent_frames = 0;
    hide_briefly()
}

/// As [`hide`], but output that goes to a file or a pipe does not count as breaking the silence.
pub fn hide_for_output() -> Hidden {
    if io::stdout().is_terminal() { hide() } else { hide_briefly() }
}

fn hide_briefly() -> Hidden {
    let mut line = line();
    line.draw("", &mut io::stderr());
    line.hiders += 1;
    Hidden(())
}

impl Drop for Hidden {
    fn drop(&mut self) {
        line().hiders -= 1;
    }
}

fn line() -> MutexGuard<'static, Line> {
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Line {
    fn next_frame(&mut self, text: &str, terminal: &mut impl Write) {
        if self.hiders == 0 {
            self.silent_frames += 1;
            if self.silent_frames >= DELAY {
                self.draw(text, terminal);
            }
        }
    }

    /// Writes `text` over the line, and goes back to its first column. It uses no escape sequences,
    /// which an old Windows console would print.
    fn draw(&mut self, text: &str, terminal: &mut impl Write) {
        if self.width > 0 || !text.is_empty() {
            let spaces = " ".repeat(self.width.saturating_sub(text.width()));
            let _ = terminal.write_all(format!("\r{text}{spaces}\r").as_bytes());
            self.width = text.width();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_waits_for_silence_and_erases_every_column_that_it_drew() {
        let (mut line, mut terminal) = (Line { width: 0, hiders: 1, silent_frames: 0 }, Vec::new());
        (0..2 * DELAY).for_each(|_| line.next_frame("hidden", &mut terminal));
        line.hiders = 0;
        (1..DELAY).for_each(|_| line.next_frame("early", &mut terminal));
        line.draw("", &mut terminal);
        assert!(terminal.is_empty());

        line.next_frame("미로 9%", &mut terminal);
        line.next_frame("10%", &mut terminal);
        line.draw("", &mut terminal);
        assert_eq!(String::from_utf8(terminal).unwrap(), "\r미로 9%\r\r10%    \r\r   \r");
    }
}
