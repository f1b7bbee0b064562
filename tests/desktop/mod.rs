//! A virtual screen on which to run the real window, for tests and benchmarks.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_maze-escape");

/// A process that is ended when the test is.
pub struct Running(pub Child);

impl Running {
    /// A figure from the system's report on it, such as `VmRSS`, in megabytes.
    pub fn megabytes(&self, name: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with(name)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A screen of its own, and a folder.
pub struct Desktop {
    display: String,
    pub folder: TempDir,
    _server: Running,
}

impl Desktop {
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"]);
        let mut server = Running(server.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self {
            display: format!(":{}", number.trim()),
            folder: TempDir::new().unwrap(),
            _server: server,
        }
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.folder)
            .env("DISPLAY", &self.display);
        command
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .env("MAZE_ESCAPE_HOME", self.folder.path());
        command
    }

    pub fn xdotool(&self, arguments: &str) -> bool {
        self.command("xdotool", arguments).output().unwrap().status.success()
    }

    /// Waits for the game's window, and gives it the keyboard.
    pub fn focus(&self) {
        until("the window opens", || {
            self.xdotool("search --onlyvisible --class maze-escape windowfocus")
        });
    }
}

#[track_caller]
pub fn until(what: &str, mut is_so: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < Duration::from_secs(60), "gave up waiting until {what}");
        sleep(Duration::from_millis(100));
    }
}
