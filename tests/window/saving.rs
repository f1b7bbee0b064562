//! What the real window keeps when it is killed in a save, when the disk is full, and beside a second.
//!
//! A limit on the size of the game's files stands in for both faults. A write past it kills the game
//! there and then, or fails if the game ignores that signal.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;

use maze_escape::edit::Canvas;
use maze_escape::format;
use maze_escape::game::Run;
use maze_escape::maze::{Maze, Walk};
use maze_escape::saved::{Preferences, Progress, SaveEvent, SaveFolder, SaveWriter, SavedData};

use crate::WALL;
use crate::desktop::{Desktop, PROGRAM, Running, until};

/// In bytes. A game in a small maze is smaller, and each file of [`Desktop::with_saves`] is larger.
const FILE_LIMIT: usize = 2000;
const SIGXFSZ: i32 = 25;
const ERROR_TEXT: [u8; 3] = [0xff, 0xa3, 0x7f];
const SMALL_MAZE: &str = "SOO\nXXO\nEOO";
const ITS_ROUTE: &str = "key Right Right Down Down Left Left";

fn maze(text: &str) -> Maze {
    format::parse(text).unwrap()
}

fn corridor() -> Maze {
    maze(&format!("S{}E", "O".repeat(FILE_LIMIT)))
}

impl Desktop {
    /// One whose folder has settings, progress, a drawing and a lesson.
    fn with_saves() -> Self {
        let (desktop, long) = (Self::new(), "x".repeat(FILE_LIMIT));
        let (writer, _) = SaveWriter::open(SaveFolder::at(desktop.folder.path()));
        let walk: Walk = "r".repeat(FILE_LIMIT + 1).parse().unwrap();
        writer.add_progress(Progress::of(&Run::new(&corridor()).replayed(&walk).unwrap()));
        writer.save_drawing(Canvas::from_maze(&corridor()));
        writer.save_preferences(Preferences { recent: vec![long.clone()], ..Default::default() });
        let lesson = format!("title = 'Mine'\n[[scene]]\ncaption = '{long}'\nmaze = 'SE'");
        fs::write(desktop.path("my-lesson.toml"), lesson).unwrap();
        desktop
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// As [`Desktop::play`], after `setup` in the game's shell, and with no record.
    fn play_after(&self, setup: &str, maze: &str) -> Running {
        fs::write(self.path("maze.txt"), maze).unwrap();
        let mut shell = self.command("sh", "-c");
        shell.arg(format!("{setup} exec \"$0\" play - --lang en <maze.txt")).arg(PROGRAM);
        let game = Running(shell.env("MESA_SHADER_CACHE_DISABLE", "true").spawn().unwrap());
        self.focus();
        until("the maze is drawn", || self.pixels(WALL).len() > 5000);
        game
    }

    fn limit_files(&self, game: &Running, bytes: &str) {
        let arguments = format!("--pid {} --core=0 --fsize={bytes}:", game.0.id());
        assert!(self.command("prlimit", &arguments).status().unwrap().success());
    }

    fn quit(&self, mut game: Running) {
        until("the game quits", || {
            self.xdotool("key --delay 100 Escape Home q");
            game.0.try_wait().unwrap().is_some()
        });
    }

    /// What is saved, and the walk of each game. Every file must open.
    fn saved(&self) -> (SavedData, Vec<String>) {
        let (mut writer, saved) = SaveWriter::open(SaveFolder::at(self.folder.path()));
        let games = writer.unfinished_work()().games;
        writer.finish();
        assert!(!writer.events().iter().any(|event| matches!(event, SaveEvent::Error(_))));
        (saved, games.iter().map(|(_, game)| game.history.run().walk().to_string()).collect())
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window"]
fn a_game_killed_in_each_kind_of_save_leaves_the_old_file_whole() {
    let desktop = Desktop::with_saves();
    for (file, keys) in [
        ("settings.json", "key ctrl+t"),
        ("progress.json", ITS_ROUTE),
        ("drawing.json", "key --delay 300 Escape Home F4 1 Right space space"),
        ("my-lesson.toml", "key c sleep 1 key k Return"),
    ] {
        let mut game = desktop.play_after("", SMALL_MAZE);
        let before = fs::read(desktop.path(file)).unwrap();
        desktop.limit_files(&game, &FILE_LIMIT.to_string());
        desktop.xdotool(keys);
        until(&format!("it dies in {file}"), || game.0.try_wait().unwrap().is_some());
        assert_eq!(game.0.wait().unwrap().signal(), Some(SIGXFSZ));
        assert!(fs::read(desktop.path(file)).unwrap() == before, "{file} has changed");
        assert!(desktop.saved().0.progress.best(&corridor()).is_some());
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window"]
fn a_game_killed_while_it_saves_a_move_keeps_the_moves_before_it() {
    let desktop = Desktop::new();
    let mut game = desktop.play_after("", SMALL_MAZE);
    desktop.xdotool("key Right");
    until("the move is saved", || desktop.saved().1 == ["r"]);
    desktop.limit_files(&game, "50");
    desktop.xdotool("key Right");
    until("it dies", || game.0.try_wait().unwrap().is_some());
    assert_eq!(game.0.wait().unwrap().signal(), Some(SIGXFSZ));
    assert_eq!(desktop.saved().1, ["r"]);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window"]
fn a_full_disk_is_told_on_screen_and_the_win_is_saved_once_there_is_room() {
    let desktop = Desktop::with_saves();
    let game = desktop.play_after("trap '' XFSZ;", SMALL_MAZE);
    let has_error = || desktop.screen_pixels(ERROR_TEXT).iter().any(|&(_, y)| y < 50);
    assert!(!has_error());
    desktop.limit_files(&game, &FILE_LIMIT.to_string());
    desktop.xdotool(ITS_ROUTE);
    until("the banner shows an error", has_error);
    let is_won = |maze| desktop.saved().0.progress.best(&maze).is_some();
    assert_eq!([corridor(), maze(SMALL_MAZE)].map(is_won), [true, false]);

    desktop.limit_files(&game, "unlimited");
    desktop.quit(game);
    assert_eq!([corridor(), maze(SMALL_MAZE)].map(is_won), [true, true]);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window"]
fn two_windows_keep_each_others_wins_and_scenes() {
    const OTHER_MAZE: &str = "SOO\nXXO\nXEO";
    let (first, second) = (Desktop::new(), Desktop::new());
    let same_home = format!("export MAZE_ESCAPE_HOME='{}';", first.folder.path().display());
    let games = [first.play_after("", SMALL_MAZE), second.play_after(&same_home, OTHER_MAZE)];
    for desktop in [&first, &second] {
        desktop.xdotool(&format!("key c sleep 1 key k Return Escape sleep 1 {ITS_ROUTE}"));
    }
    let is_won = |text| first.saved().0.progress.best(&maze(text)).is_some();
    until("both wins are saved", || is_won(SMALL_MAZE) && is_won(OTHER_MAZE));
    [&first, &second].into_iter().zip(games).for_each(|(desktop, game)| desktop.quit(game));

    assert!(is_won(SMALL_MAZE) && is_won(OTHER_MAZE));
    let lesson = fs::read_to_string(first.path("my-lesson.toml")).unwrap();
    assert_eq!(lesson.matches("[[scene]]").count(), 2);
}
