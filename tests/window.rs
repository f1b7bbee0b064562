//! Plays the real window under Xvfb, and checks the record and the picture.
//!
//! These need system packages, so plain `cargo test` skips them. `scripts/test-window` runs them.

#![cfg(all(feature = "gui", target_os = "linux"))]

mod desktop;

use std::fs;
use std::io::Cursor;
use std::process::Stdio;

use desktop::{Desktop, PROGRAM, Running, until};
use serde_json::Value;
const TRAIL: [u8; 3] = [0x00, 0x72, 0xb2];
const BEST_ROUTE: [u8; 3] = [0xb5, 0x50, 0x8a];
const WALL: [u8; 3] = [0x5b, 0x6b, 0x8c];

impl Desktop {
    /// Opens the game on `maze`, and waits until it is drawn and has the keyboard.
    fn play(&self, maze: &str) -> Running {
        fs::write(self.folder.path().join("maze.txt"), maze).unwrap();
        let game =
            self.command(PROGRAM, "play maze.txt --record record.json --lang en").spawn().unwrap();
        let game = Running(game);
        self.focus();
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
