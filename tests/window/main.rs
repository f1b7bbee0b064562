//! Plays the real window under Xvfb, and checks the record and the picture.
//!
//! These need system packages, so plain `cargo test` skips them. `scripts/test-window` runs them.

#![cfg(all(feature = "gui", target_os = "linux"))]

#[path = "../desktop/mod.rs"]
mod desktop;
mod saving;

use std::fs;
use std::io::{Cursor, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

use desktop::{Desktop, PROGRAM, Running, until};
use maze_escape::saved::{SaveEvent, SaveFolder, SaveWriter};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

const TRAIL: [u8; 3] = [0x00, 0x72, 0xb2];
const BEST_ROUTE: [u8; 3] = [0xd5, 0x5e, 0x00];
const GATE: [u8; 3] = [0x82, 0x50, 0xd0];
const WALL: [u8; 3] = [0x5b, 0x6b, 0x8c];

impl Desktop {
    /// Opens the game on `maze`, and waits until it is drawn and has the keyboard.
    fn play(&self, maze: &str) -> Running {
        fs::write(self.folder.path().join("maze.txt"), maze).unwrap();
        self.open("play maze.txt --record record.json --lang en")
    }

    fn open(&self, arguments: &str) -> Running {
        let game = Running(self.command(PROGRAM, arguments).spawn().unwrap());
        self.focus();
        until("the maze is drawn", || self.pixels(WALL).len() > 5000);
        game
    }

    /// Offers the contents of `file` on the clipboard as this `target`, while the result is kept.
    fn copy(&self, file: &str, target: &str) -> Running {
        let mut owner =
            self.command("xclip", &format!("-quiet -selection clipboard -t {target} {file}"));
        let owner = Running(owner.stderr(Stdio::null()).spawn().unwrap());
        let contents = fs::read(self.folder.path().join(file)).unwrap();
        until("it is copied", || {
            let mut paste = self.command("xclip", &format!("-o -selection clipboard -t {target}"));
            paste.output().unwrap().stdout == contents
        });
        owner
    }

    fn record(&self) -> Value {
        serde_json::from_slice(&fs::read(self.folder.path().join("record.json")).unwrap()).unwrap()
    }

    /// Where `colour` is on the board, between the top line and the foot.
    fn pixels(&self, colour: [u8; 3]) -> Vec<(usize, usize)> {
        self.screen_pixels(colour).into_iter().filter(|&(_, y)| y > 56 && y < 600).collect()
    }

    fn screen_pixels(&self, colour: [u8; 3]) -> Vec<(usize, usize)> {
        let picture = self.command("import", "-window root png24:-").output().unwrap().stdout;
        let mut reader = png::Decoder::new(Cursor::new(picture)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut bytes).unwrap();
        let is_it =
            |pixel: &[u8]| pixel.iter().zip(colour).all(|(&has, wanted)| has.abs_diff(wanted) < 4);
        let found = bytes.chunks(3).enumerate().filter(|(_, pixel)| is_it(pixel));
        found.map(|(at, _)| (at % 1280, at / 1280)).collect()
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window"]
fn a_lever_maze_is_played_to_the_end_and_its_best_route_is_shown() {
    let desktop = Desktop::new();
    let mut game = desktop.play("SOOOL\nXXXXO\nOOOOO\nOXXXX\nOOOOE");
    let reaches_right =
        |colour| desktop.pixels(colour).iter().any(|&(x, y)| x > 700 && x < 780 && y < 180);
    assert!(!reaches_right(TRAIL));

    desktop.xdotool("key --delay 1 d d a Down Right Right Right s s a a a a Down Down d d d d");
    until("the walk is recorded", || desktop.record()["finished"] == true);
    let record = desktop.record();
    assert_eq!(record["walk"], "rrlrrrddllllddrrrr");
    assert_eq!([&record["moves"], &record["best"], &record["wasted"]], [18, 16, 2]);
    until("the trail is drawn", || reaches_right(TRAIL));

    desktop.xdotool("key r");
    until("the trail is gone", || !reaches_right(TRAIL));
    assert!(!reaches_right(BEST_ROUTE));
    desktop.xdotool("key space");
    until("the best route is drawn", || reaches_right(BEST_ROUTE));
    desktop.xdotool("key Escape Home q");
    until("the game quits", || game.0.try_wait().unwrap().is_some());
    assert!(game.0.wait().unwrap().success());
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window"]
fn tiles_are_drawn_and_played_and_the_record_has_the_cost_and_the_stuck_move() {
    let desktop = Desktop::new();
    let _game = desktop.play("format: tiles\ndigs: 1\n@5~~&=#>\n########");
    let gate = || desktop.pixels(GATE).len();
    until("the shut gate is drawn", || gate() > 2000);
    let shut = gate();

    desktop.xdotool("key Right Down");
    until("the wasted dig is recorded", || desktop.record()["stuck_at"] == 2);
    desktop.xdotool("key h Return Right");
    until("the gate has sunk", || gate() < shut - 1000);
    desktop.xdotool("key Right Right Right");
    until("the walk is recorded", || desktop.record()["finished"] == true);
    let record = desktop.record();
    assert_eq!([&record["moves"], &record["cost"], &record["wasted"]], [5, 9, 0]);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window"]
fn the_pointer_drags_the_explorer_and_presses_buttons_and_a_walk_can_be_pasted() {
    let desktop = Desktop::new();
    let _game = desktop.play("moves: 6\nSOO\nXXO\nOOE");
    desktop
        .xdotool("mousemove 528 206 mousedown 1 sleep 0.2 mousemove 752 206 sleep 0.2 mouseup 1");
    until("the drag is recorded", || desktop.record()["walk"] == "rr");
    desktop.xdotool("mousemove 380 690 sleep 0.3 click 1");
    until("the Undo button is obeyed", || desktop.record()["walk"] == "r");

    fs::write(desktop.folder.path().join("walk.txt"), "\"rlrrdd\"\n").unwrap();
    let _owner = desktop.copy("walk.txt", "UTF8_STRING");
    desktop.xdotool("key ctrl+v Return");
    until("the pasted walk is made", || desktop.record()["walk"] == "rlrrdd");
    assert_eq!(desktop.record()["wasted"], 0);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window"]
fn a_maze_is_pasted_as_text_as_a_copied_file_and_as_a_screenshot_and_is_walked() {
    let desktop = Desktop::new();
    let path = |name| desktop.folder.path().join(name);
    let _game = desktop.play("SOO\nXXO\nEOO");
    let paste_and_walk = |file, target, keys: &str, walk: &str| {
        let _owner = desktop.copy(file, target);
        desktop.xdotool(&format!("key ctrl+v {keys}"));
        until(walk, || desktop.record()["walk"] == walk);
        assert_eq!(desktop.record()["finished"], true);
        assert_eq!(desktop.record()["wasted"], 0);
    };

    fs::write(path("case"), r#"["SOL","XXO","XEO"]"#).unwrap();
    paste_and_walk("case", "UTF8_STRING", "d d s s a", "rrddl");

    fs::write(path("내 미로.txt"), "SX\nOE").unwrap();
    fs::write(
        path("list"),
        format!("{}\r\n", url::Url::from_file_path(path("내 미로.txt")).unwrap()),
    )
    .unwrap();
    paste_and_walk("list", "text/uri-list", "s d", "dr");

    let rows = ["#.###", "#...#", "###.#", "#...#", "#.###"];
    let shade =
        |at: usize| if rows[at / 50 / 10].as_bytes()[at % 50 / 10] == b'#' { 0 } else { 255 };
    let picture = png::Encoder::new(fs::File::create(path("shot.png")).unwrap(), 50, 50);
    picture
        .write_header()
        .unwrap()
        .write_image_data(&Vec::from_iter((0..2500).map(shade)))
        .unwrap();
    paste_and_walk("shot.png", "image/png", "s d d s s a a s", "drrddlld");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window"]
fn a_file_alone_is_played_and_unplugging_the_monitor_does_not_end_the_game() {
    let desktop = Desktop::new();
    // Xvfb sends no news of a monitor. A change of DPI makes winit list the monitors afresh.
    let set_dpi = |dpi: u32| {
        fs::write(desktop.folder.path().join("xsettings"), format!("Xft/DPI {}\n", dpi * 1024))
            .unwrap()
    };
    set_dpi(96);
    let daemon = Running(
        desktop.command("xsettingsd", "-c xsettings").stderr(Stdio::null()).spawn().unwrap(),
    );
    until("the daemon runs", || {
        desktop.command("dump_xsettings", "").output().unwrap().status.success()
    });
    fs::write(desktop.folder.path().join("maze.txt"), "SOO\nXXO\nEOO").unwrap();
    let mut game = desktop.open("maze.txt --record record.json");

    assert!(
        desktop
            .command("xrandr", "--output screen --off --fb 1280x720")
            .status()
            .unwrap()
            .success()
    );
    set_dpi(97);
    assert!(
        desktop
            .command("sh", "-c")
            .arg(format!("kill -HUP {}", daemon.0.id()))
            .status()
            .unwrap()
            .success()
    );
    desktop.xdotool("sleep 2 key d d s");
    until("the game goes on", || {
        assert!(game.0.try_wait().unwrap().is_none(), "the game has ended");
        desktop.record()["walk"] == "rrd"
    });
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window"]
fn a_file_that_is_refused_after_the_window_has_opened_still_gives_its_message_and_status() {
    let desktop = Desktop::new();
    let mut command = desktop.command(PROGRAM, "play - --lang en");
    let mut game = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    desktop.focus();
    game.stdin.take().unwrap().write_all(b"SOO\nO?E").unwrap();
    let output = game.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("row 2, column 2"));
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window, or scripts/soak for ten minutes of it"]
fn random_keys_clicks_and_resizes_break_nothing() {
    const KEYS: &str = "a b c d e f g h i j k l m n o p r s t u v w x y z 0 1 2 3 4 5 6 7 8 9 F1 F2 F3 F4 \
        F5 F6 space Return Return Tab Escape Escape BackSpace Delete Home End Prior Next minus equal \
        comma period bracketleft bracketright Up Down Left Right Up Down Left Right ctrl+z ctrl+y \
        ctrl+c ctrl+v ctrl+s shift+Left shift+Right";
    const SIZES: [&str; 6] = ["1280 720", "1280 720", "1 1", "320 180", "40 700", "900 90"];
    let keys: Vec<_> = KEYS.split_whitespace().collect();
    let seconds = std::env::var("MONKEY_SECONDS").map_or(15, |it| it.parse().unwrap());
    let (desktop, mut random) = (Desktop::new(), ChaCha8Rng::seed_from_u64(0));
    let start = || {
        let mut command = desktop.command(PROGRAM, "--lang en");
        let game = Running(command.env("HOME", desktop.folder.path()).spawn().unwrap());
        desktop.focus();
        game
    };

    let (mut game, began, mut minutes) = (start(), Instant::now(), 0);
    while began.elapsed().as_secs() < seconds {
        let (x, y) = (random.random_range(0..1280), random.random_range(0..720));
        let window = "search --onlyvisible --class maze-escape";
        desktop.xdotool(&match random.random_range(0..40) {
            0 => format!("{window} windowsize {}", SIZES.choose(&mut random).unwrap()),
            1 => format!("{window} windowsize 1280 720"),
            2..12 => format!("mousemove {x} {y} click {}", [1, 1, 1, 3, 4, 5][x % 6]),
            12 | 13 => format!("mousedown 1 mousemove {x} {y} sleep 0.05 mouseup 1"),
            _ => format!("key {}", keys.choose(&mut random).unwrap()),
        });
        std::thread::sleep(Duration::from_millis(40));
        if let Some(status) = game.0.try_wait().unwrap() {
            assert!(status.success(), "only Quit may end the game");
            println!("It pressed Quit.");
            game = start();
        } else if began.elapsed().as_secs() / 60 > minutes {
            minutes += 1;
            println!("{minutes} min: {:.0} MB", game.megabytes("VmRSS"));
        }
    }

    desktop.xdotool("search --onlyvisible --class maze-escape windowsize 1280 720");
    until("Esc and Home lead to the title, and Q quits", || {
        desktop.xdotool("key --delay 100 Escape Home q");
        game.0.try_wait().unwrap().is_some()
    });
    assert!(game.0.wait().unwrap().success());
    let (mut writer, _) = SaveWriter::open(SaveFolder::at(desktop.folder.path()));
    writer.unfinished_work()();
    writer.finish();
    assert!(!writer.events().iter().any(|event| matches!(event, SaveEvent::Error(_))));
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window"]
fn dragging_the_window_to_many_sizes_does_not_pile_up_memory() {
    let desktop = Desktop::new();
    let game = desktop.play("SOO\nXXO\nEOO");
    let before = game.megabytes("VmRSS");
    for height in (220..=720).step_by(20) {
        let window = "search --onlyvisible --class maze-escape";
        desktop.xdotool(&format!("{window} windowsize {} {height} sleep 0.3", height * 16 / 9));
    }
    let after = game.megabytes("VmRSS");
    assert!(after < before + 200.0, "from {before} MB to {after} MB");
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
    assert!(said.contains("mesa-vulkan-drivers") && said.lines().count() < 7, "{said}");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window"]
fn when_the_first_driver_is_missing_the_game_starts_with_the_software_one() {
    let desktop = Desktop::new();
    fs::write(desktop.folder.path().join("maze.txt"), "SOO\nXXO\nEOO").unwrap();
    let mut game = desktop.command(PROGRAM, "play maze.txt --record record.json");
    let _game = Running(game.env("WGPU_BACKEND", "dx12").spawn().unwrap());
    desktop.focus();
    until("the maze is drawn", || desktop.pixels(WALL).len() > 5000);
    desktop.xdotool("key Right");
    until("the move is recorded", || desktop.record()["walk"] == "r");
}
