//! Plays the real window under Xvfb, and checks the record and the picture.
//!
//! These need system packages, so plain `cargo test` skips them. `scripts/test-window` runs them.

#![cfg(all(feature = "gui", target_os = "linux"))]

use std::fs;
use std::io::{BufRead, BufReader, Cursor};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_maze-escape");
const TRAIL: [u8; 3] = [0x00, 0x72, 0xb2];
const BEST_ROUTE: [u8; 3] = [0xb5, 0x50, 0x8a];
const WALL: [u8; 3] = [0x5b, 0x6b, 0x8c];

/// A process that is ended when the test is.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A screen of its own, and a folder.
struct Desktop {
    display: String,
    folder: TempDir,
    _server: Running,
}

impl Desktop {
    fn new() -> Self {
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

    fn command(&self, program: &str, arguments: &str) -> Command {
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

    fn xdotool(&self, arguments: &str) -> bool {
        self.command("xdotool", arguments).output().unwrap().status.success()
    }

    /// Opens the game on `maze`, and waits until it is drawn and has the keyboard.
    fn play(&self, maze: &str) -> Running {
        fs::write(self.folder.path().join("maze.txt"), maze).unwrap();
        let game =
            self.command(PROGRAM, "play maze.txt --record record.json --lang en").spawn().unwrap();
        let game = Running(game);
        until("the window opens", || {
            self.xdotool("search --onlyvisible --class maze-escape windowfocus")
        });
        until("the maze is drawn", || self.pixels(WALL).len() > 5000);
        game
    }

    fn record(&self) -> Value {
        serde_json::from_slice(&fs::read(self.folder.path().join("record.json")).unwrap()).unwrap()
    }

    /// Where `colour` is on the board, which is the part of the screen left of the panel.
    fn pixels(&self, colour: [u8; 3]) -> Vec<(usize, usize)> {
        let picture = self.command("import", "-window root png24:-").output().unwrap().stdout;
        let mut reader = png::Decoder::new(Cursor::new(picture)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut bytes).unwrap();
        let is_it =
            |pixel: &[u8]| pixel.iter().zip(colour).all(|(&has, wanted)| has.abs_diff(wanted) < 4);
        let found = bytes.chunks(3).enumerate().filter(|(_, pixel)| is_it(pixel));
        found.map(|(at, _)| (at % 1280, at / 1280)).filter(|&(x, _)| x < 900).collect()
    }
}

#[track_caller]
fn until(what: &str, mut is_so: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < Duration::from_secs(60), "gave up waiting until {what}");
        sleep(Duration::from_millis(100));
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window"]
fn a_lever_maze_is_played_to_the_end_and_its_best_route_is_shown() {
    let desktop = Desktop::new();
    let mut game = desktop.play("SOOOL\nXXXXO\nOOOOO\nOXXXX\nOOOOE");
    let reaches_right =
        |colour| desktop.pixels(colour).iter().any(|&(x, y)| x > 520 && x < 600 && y < 180);
    assert!(!reaches_right(TRAIL));

    desktop.xdotool("key --delay 1 d d a Down Right Right Right s s a a a a Down Down d d d d");
    until("the walk is recorded", || desktop.record()["finished"] == true);
    let record = desktop.record();
    assert_eq!(record["walk"], "rrlrrrddllllddrrrr");
    assert_eq!([&record["moves"], &record["best"], &record["wasted"]], [18, 16, 2]);
    until("the trail is drawn", || reaches_right(TRAIL));
    assert!(desktop.pixels(BEST_ROUTE).is_empty());

    desktop.xdotool("key space");
    until("the best route is drawn", || desktop.pixels(BEST_ROUTE).len() > 2000);
    desktop.xdotool("key Escape q");
    until("the game quits", || game.0.try_wait().unwrap().is_some());
    assert!(game.0.wait().unwrap().success());
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window"]
fn the_pointer_drags_the_explorer_and_presses_buttons_and_a_walk_can_be_pasted() {
    let desktop = Desktop::new();
    let _game = desktop.play("moves: 6\nSOO\nXXO\nOOE");
    desktop
        .xdotool("mousemove 350 248 mousedown 1 sleep 0.2 mousemove 574 248 sleep 0.2 mouseup 1");
    until("the drag is recorded", || desktop.record()["walk"] == "rr");
    desktop.xdotool("mousemove 27 693 sleep 0.3 click 1");
    until("the button for left is obeyed", || desktop.record()["walk"] == "rrl");

    fs::write(desktop.folder.path().join("walk.txt"), "\"rlrrdd\"\n").unwrap();
    let mut owner = desktop.command("xclip", "-quiet -selection clipboard walk.txt");
    let _owner = Running(owner.stderr(Stdio::null()).spawn().unwrap());
    until("the walk is copied", || {
        desktop.command("xclip", "-o -selection clipboard").output().unwrap().status.success()
    });
    desktop.xdotool("key ctrl+v Return");
    until("the pasted walk is made", || desktop.record()["walk"] == "rlrrdd");
    assert_eq!(desktop.record()["wasted"], 0);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window"]
fn with_no_driver_the_game_says_what_to_install() {
    let desktop = Desktop::new();
    let mut game = desktop.command(PROGRAM, "--lang en");
    let output =
        game.env("VK_ICD_FILENAMES", "none.json").env("RUST_BACKTRACE", "1").output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(said.contains("mesa-vulkan-drivers") && said.lines().count() < 6, "{said}");
}
