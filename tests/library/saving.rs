//! Saved files: nothing is lost, whatever happens to the program or the disk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;
#[cfg(unix)]
use std::{
    env,
    process::{Command, Stdio},
};
use std::{fs, thread};

use jiff::civil::date;
use maze_escape::edit::Canvas;
use maze_escape::format::parse;
use maze_escape::game::{Assists, Floor, History, Level, Origin, Run};
use maze_escape::maze::{Direction, Maze, Walk};
use maze_escape::saved::{
    GameId, Preferences, Progress, SaveError, SaveEvent, SaveFolder, SaveWriter, SavedData,
    SavedGame, Theme, UnfinishedWork,
};
use maze_escape::text::{Explain, Language};
use proptest::prelude::*;
use tempfile::TempDir;

use crate::mazes::{seeded, with_keys};
use crate::tile_mazes::tile_mazes;

/// Tells a child process of these tests where to save.
#[cfg(unix)]
const CHILD_FOLDER: &str = "MAZE_ESCAPE_TEST_FOLDER";

/// All that a folder holds.
struct Contents {
    preferences: Preferences,
    progress: Progress,
    drawing: Option<Canvas>,
    games: Vec<(GameId, SavedGame)>,
}

fn open(folder: &Path) -> (SaveWriter, Contents) {
    let (writer, SavedData { preferences, progress }) = SaveWriter::open(SaveFolder::at(folder));
    let UnfinishedWork { drawing, games } = writer.unfinished_work()();
    (writer, Contents { preferences, progress, drawing, games })
}

fn errors(mut writer: SaveWriter) -> Vec<SaveError> {
    writer.finish();
    let error = |events| if let SaveEvent::Error(error) = events { Some(error) } else { None };
    writer.events().into_iter().filter_map(error).collect()
}

fn walked(run: &Run, walk: &str) -> Run {
    run.replayed(&walk.parse::<Walk>().unwrap()).unwrap()
}

/// A won corridor of `length` moves.
fn corridor(length: usize) -> Run {
    let maze = parse(&format!("S{}E", "O".repeat(length - 1))).unwrap();
    walked(&Run::new(&maze), &"r".repeat(length))
}

fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let saved = paths.filter(|path| !path.ends_with("lock"));
    saved.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

fn fixture(version: u32) -> TempDir {
    let copy = TempDir::new().unwrap();
    for (path, bytes) in files(Path::new(&format!("tests/fixtures/saved-{version}"))) {
        fs::write(copy.path().join(path.file_name().unwrap()), bytes).unwrap();
    }
    copy
}

/// Every run that undo and redo lead to, as a player would tell them apart.
fn all_runs(mut history: History) -> Vec<String> {
    let told = |run: &Run| {
        format!("{:?}", (run.maze(), run.origin(), run.walk(), run.status(), run.assists()))
    };
    let mut runs = vec![told(history.run())];
    while history.can_redo() {
        history.redo();
    }
    while history.can_undo() {
        runs.push(told(history.run()));
        history.undo();
    }
    runs
}

#[test]
fn version_1_opens_whole() {
    let folder = fixture(1);
    let (writer, Contents { preferences, progress, drawing, games }) = open(folder.path());
    assert_eq!(errors(writer), []);
    assert_eq!(
        (preferences.language, preferences.theme),
        (Some(Language::Korean), Theme::HighContrast)
    );
    assert_eq!(
        (preferences.volume, preferences.keys["hint"].as_str(), preferences.design.keys),
        (30, "J", 1)
    );

    assert_eq!(progress.stars(Level::named("walk").unwrap()), 3);
    assert_eq!((progress.streak(date(2026, 12, 25)), progress.old_stage()), (2, 4));
    assert_eq!(
        progress.best(&parse("title: Mine\nSOE").unwrap()).unwrap().walk.to_string(),
        "rlrr"
    );

    assert_eq!(drawing.unwrap().maze(), Ok(parse("title: 그리던 것\nmoves: 7\n@a#\nA!.").unwrap()));

    let SavedGame { history, seconds } = games[0].1.clone();
    assert_eq!((history.run().walk().to_string().as_str(), seconds), ("lr", 12));
    assert_eq!(history.run().assists(), Assists::HINT);
    let runs = all_runs(history).concat();
    for origin in [
        "Unknown",
        "File(\"미로.txt\")",
        "Example(2)",
        "seed: 7",
        "Level(0)",
        "Daily(2026-12-25)",
        "Endless(3)",
        "Shared(",
    ] {
        assert!(runs.contains(origin), "{origin}");
    }
}

#[test]
fn version_2_opens_whole() {
    let folder = fixture(2);
    let (writer, Contents { progress, games, .. }) = open(folder.path());
    assert_eq!(errors(writer), []);
    let shared = |day| {
        let date = date(2026, 12, day);
        progress.daily(date).unwrap().to_share(date, progress.streak(date), Language::English)
    };
    assert_eq!(shared(24), "Maze Escape No. 358\n⭐⭐⭐");
    assert_eq!(
        shared(25),
        "Maze Escape No. 359 🔥 2 days in a row\n⭐⭐ 2 over par 💡 with help\n🟦🟨🟦🟦🟦"
    );
    assert!(progress.daily(date(2026, 12, 23)).is_some());

    let next = progress.next_floor().unwrap();
    assert_eq!((next.depth, next.purse, progress.best_depth(), progress.old_stage()), (3, 8, 6, 4));
    assert_eq!(games[0].1.history.run().origin(), &Origin::Floor(next));
}

#[test]
fn a_file_of_version_1_keeps_its_records_when_new_ones_are_added() {
    let folder = fixture(1);
    let (writer, Contents { mut progress, .. }) = open(folder.path());
    for origin in [Origin::Daily(date(2026, 12, 25)), Origin::Floor(Floor::first())] {
        let gained = Progress::of(&corridor(3).with_origin(origin));
        writer.add_progress(gained.clone());
        progress.merge(gained);
    }
    assert_eq!(errors(writer), []);
    assert_eq!(open(folder.path()).1.progress, progress);
}

#[test]
fn the_best_walk_is_kept_and_an_unaided_one_beats_its_equal() {
    let start = Run::new(&parse("SOE").unwrap());
    let mut aided = start.clone();
    aided.note_assists(Assists::HINT);
    let mut progress = Progress::default();
    let mut best_after = |run: Run| {
        progress.merge(Progress::of(&run));
        progress.best(start.maze()).map(|best| (best.walk.to_string(), best.aided))
    };
    assert_eq!(best_after(walked(&start, "r")), None);
    assert_eq!(best_after(walked(&start, "rlrr")), Some(("rlrr".into(), false)));
    assert_eq!(best_after(walked(&aided, "rr")), Some(("rr".into(), true)));
    assert_eq!(best_after(walked(&start, "rr")), Some(("rr".into(), false)));
    assert_eq!(best_after(walked(&aided, "rlrr")), Some(("rr".into(), false)));
}

#[test]
fn with_costs_the_cheaper_walk_is_kept_though_it_is_longer() {
    let start = Run::new(&parse("format: tiles\n@9>\n050\n000").unwrap());
    let (short, cheap) = (walked(&start, "rr"), walked(&start, "drru"));
    assert_eq!((short.stars(), cheap.stars()), (1, 1));
    for runs in [[&short, &cheap], [&cheap, &short]] {
        let folder = TempDir::new().unwrap();
        for run in runs {
            open(folder.path()).0.add_progress(Progress::of(run));
        }
        let progress = open(folder.path()).1.progress;
        let best = progress.best(start.maze()).unwrap();
        assert_eq!((&best.walk, best.cost), (cheap.walk(), Some(6)));
    }
}

#[test]
fn a_damaged_file_is_kept_aside_byte_for_byte() {
    let sound = files(fixture(1).path());
    for (path, bytes) in sound {
        let into_wall = String::from_utf8_lossy(&bytes)
            .replace("\"lr\"", "\"uu\"")
            .replace("\"version\"", "\"v\"");
        let (folder, name) = (fixture(1), path.file_name().unwrap());
        for damaged in [&bytes[..bytes.len() / 2], b"", &[0xff; 90], b"[]", into_wall.as_bytes()] {
            fs::write(folder.path().join(name), damaged).unwrap();
            let (writer, _) = open(folder.path());
            writer.add_progress(Progress::of(&corridor(3)));
            writer.save_preferences(Preferences::default());
            let [SaveError::SetAside(aside)] = &errors(writer)[..] else { panic!("{name:?}") };
            assert_eq!(fs::read(aside).unwrap(), damaged);
        }
        assert_eq!(
            files(folder.path())
                .keys()
                .filter(|it| it.to_string_lossy().contains("damaged"))
                .count(),
            5
        );
        assert!(open(folder.path()).1.progress.best(corridor(3).maze()).is_some());
    }
}

#[test]
fn a_game_whose_walk_does_not_fit_its_maze_counts_as_damaged() {
    let folder = fixture(1);
    let path = folder.path().join("game-1-1.json");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("\"lr\"", "\"uu\"")).unwrap();
    let (writer, contents) = open(folder.path());
    assert!(contents.games.is_empty() && matches!(errors(writer)[..], [SaveError::SetAside(_)]));
}

#[test]
fn a_file_saved_again_by_an_editor_still_opens() {
    let folder = fixture(1);
    for (path, bytes) in files(folder.path()) {
        let text = format!("\u{feff}{}", String::from_utf8(bytes).unwrap().replace('\n', "\r\n"));
        fs::write(path, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
            .unwrap();
    }
    let (writer, contents) = open(folder.path());
    assert_eq!(
        (errors(writer), contents.games.len(), contents.preferences.volume),
        (vec![], 1, 30)
    );
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let folder = fixture(1);
    for path in files(folder.path()).into_keys() {
        fs::write(path, r#"{"version": 3, "levels": "anything at all"}"#).unwrap();
    }
    let before = files(folder.path());
    let (writer, _) = open(folder.path());
    writer.add_progress(Progress::of(&corridor(3)));
    writer.save_preferences(Preferences::default());
    assert!(matches!(
        errors(writer)[..],
        [SaveError::Newer(_), SaveError::Newer(_), SaveError::Newer(_), SaveError::Newer(_)]
    ));
    assert_eq!(files(folder.path()), before);
}

#[test]
fn what_could_not_be_written_is_told_once_and_written_when_it_can_be() {
    let folder = TempDir::new().unwrap();
    let obstacle = folder.path().join("file");
    fs::write(&obstacle, "").unwrap();
    let (writer, _) = open(&obstacle.join("home"));
    writer.add_progress(Progress::of(&corridor(3)));
    let first =
        std::iter::repeat_with(|| writer.events()).find(|events| !events.is_empty()).unwrap();
    assert!(matches!(first[..], [SaveEvent::Error(SaveError::CannotWrite(..))]));

    writer.save_preferences(Preferences::default());
    fs::remove_file(&obstacle).unwrap();
    drop(writer);
    assert!(open(&obstacle.join("home")).1.progress.best(corridor(3).maze()).is_some());
}

#[test]
fn two_windows_lose_none_of_each_others_records() {
    let folder = TempDir::new().unwrap();
    let windows = [open(folder.path()).0, open(folder.path()).0];
    for length in 1..=60 {
        windows[length % 2].add_progress(Progress::of(&corridor(length)));
        thread::sleep(Duration::from_micros(300));
    }
    for window in windows {
        window.save_game(
            GameId::fresh(),
            SavedGame { history: History::new(corridor(3).rewound(1)), seconds: 0 },
        );
    }
    let Contents { progress, games, .. } = open(folder.path()).1;
    assert!((1..=60).all(|length| progress.best(corridor(length).maze()).is_some()));
    assert_eq!(games.len(), 2);
}

fn drawing_of(length: usize) -> Canvas {
    Canvas::from_maze(corridor(length).maze())
}

#[test]
fn of_two_windows_that_draw_the_later_drawing_is_opened_and_the_other_is_kept() {
    let folder = TempDir::new().unwrap();
    open(folder.path()).0.save_drawing(drawing_of(2));
    let [first, second] = [open(folder.path()).0, open(folder.path()).0];
    first.save_drawing(drawing_of(3));
    assert_eq!(errors(first), []);
    second.save_drawing(drawing_of(4));
    let [SaveError::OtherDrawing(kept)] = &errors(second)[..] else { panic!() };
    assert_eq!(open(folder.path()).1.drawing, Some(drawing_of(4)));
    fs::rename(kept, folder.path().join("drawing.json")).unwrap();
    assert_eq!(open(folder.path()).1.drawing, Some(drawing_of(3)));
}

#[test]
fn the_latest_game_and_three_earlier_unfinished_ones_are_kept() {
    let folder = TempDir::new().unwrap();
    for length in 2..10 {
        let run = if length >= 8 { corridor(length) } else { corridor(length).rewound(1) };
        let game = SavedGame { history: History::new(run), seconds: length as u32 };
        open(folder.path()).0.save_game(GameId::fresh(), game);
        thread::sleep(Duration::from_millis(2));
    }
    let kept: Vec<_> = open(folder.path()).1.games.iter().map(|game| game.1.seconds).collect();
    assert_eq!((kept, files(folder.path()).len()), (vec![9, 7, 6, 5], 4));
}

/// Runs one of the tests below again in a child process, after `setup` in its shell.
#[cfg(unix)]
fn child(test: &str, setup: &str, folder: &Path) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setup} exec \"$0\" --exact saving::{test}")]);
    shell.arg(env::current_exe().unwrap()).env(CHILD_FOLDER, folder).stdout(Stdio::piped());
    shell
}

#[test]
#[cfg(unix)]
fn a_full_disk_is_told_and_harms_no_file() {
    if let Some(folder) = env::var_os(CHILD_FOLDER) {
        let (writer, _) = open(folder.as_ref());
        writer.add_progress(Progress::of(&corridor(5000)));
        writer.save_drawing(drawing_of(5000));
        writer.save_game(
            GameId::fresh(),
            SavedGame { history: History::new(corridor(5000)), seconds: 0 },
        );
        return assert!(matches!(errors(writer)[..], [SaveError::CannotWrite(..)]));
    }
    let folder = fixture(1);
    let before = files(folder.path());
    // A limit on the size of files fails a write part of the way through, as a full disk does.
    let mut limited =
        child("a_full_disk_is_told_and_harms_no_file", "trap '' XFSZ; ulimit -f 1;", folder.path());
    assert!(String::from_utf8(limited.output().unwrap().stdout).unwrap().contains("1 passed"));
    assert_eq!(files(folder.path()), before);
}

#[test]
#[cfg(unix)]
fn a_program_killed_while_it_saves_a_drawing_a_game_and_settings_leaves_each_whole() {
    if let Some(folder) = env::var_os(CHILD_FOLDER) {
        let ((writer, contents), mut preferences) = (open(folder.as_ref()), Preferences::default());
        let id = contents.games.first().map_or_else(GameId::fresh, |game| game.0.clone());
        for length in 2000..9000 {
            preferences.recent = vec!["x".repeat(length)];
            writer.save_preferences(preferences.clone());
            writer.save_drawing(drawing_of(length));
            let history = History::new(corridor(length).rewound(1));
            writer.save_game(id.clone(), SavedGame { history, seconds: 0 });
        }
        return;
    }
    let folder = TempDir::new().unwrap();
    for wait in 0..10 {
        let test =
            "a_program_killed_while_it_saves_a_drawing_a_game_and_settings_leaves_each_whole";
        let mut writer = child(test, "", folder.path()).spawn().unwrap();
        let is_game = |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with("game");
        while !fs::read_dir(folder.path()).unwrap().flatten().any(is_game) {
            thread::yield_now();
        }
        thread::sleep(Duration::from_millis(10 + 7 * wait));
        writer.kill().and_then(|()| writer.wait()).unwrap();

        let (writer, Contents { preferences, drawing, games, .. }) = open(folder.path());
        assert_eq!((errors(writer), files(folder.path()).len()), (vec![], 3));
        assert!(preferences.recent[0].len() >= 2000 && drawing.is_some() && games.len() == 1);
    }
}

#[test]
#[cfg(unix)]
fn a_killed_program_leaves_the_old_state_or_the_new() {
    let stage =
        |stage| Progress::of(&corridor(2000 + stage as usize).with_origin(Origin::Endless(stage)));
    if let Some(folder) = env::var_os(CHILD_FOLDER) {
        let (writer, contents) = open(folder.as_ref());
        return (contents.progress.old_stage() + 1..9000)
            .for_each(|next| writer.add_progress(stage(next)));
    }
    let folder = TempDir::new().unwrap();
    let mut reached = 1;
    for wait in 0..15 {
        let test = "a_killed_program_leaves_the_old_state_or_the_new";
        let mut writer = child(test, "", folder.path()).spawn().unwrap();
        while !folder.path().join("progress.json").exists() {
            thread::yield_now();
        }
        thread::sleep(Duration::from_millis(5 + 3 * wait));
        writer.kill().and_then(|()| writer.wait()).unwrap();

        let (writer, Contents { mut progress, .. }) = open(folder.path());
        assert_eq!((errors(writer), files(folder.path()).len()), (vec![], 1));
        assert!(progress.old_stage() >= reached);
        reached = progress.old_stage();
        let saved = progress.clone();
        [1, reached.div_ceil(2), reached].into_iter().for_each(|won| progress.merge(stage(won)));
        assert_eq!(progress, saved);
    }
}

fn any_maze() -> impl Strategy<Value = Maze> {
    prop_oneof![with_keys(4).prop_map(|it| it.maze(None)), tile_mazes(4).prop_map(|it| it.maze())]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_game_resumes_exactly(mazes in prop::collection::vec(any_maze(), 3), keys in "[dlrudlruzzyRNXH]{0,60}") {
        let mut fresh = mazes.iter().cycle().map(Run::new);
        let mut history = History::new(fresh.next().unwrap());
        for key in keys.chars() {
            match (key, Direction::from_letter(key)) {
                ('R', _) => history.replace(history.run().rewound(0)),
                ('N', _) => history.replace(fresh.next().unwrap()),
                ('X', _) => history.run().claiming_no_way_out().into_iter().for_each(|run| history.replace(run)),
                ('H', _) => history.note_assists(Assists::HINT),
                ('z', _) => history.undo(),
                (_, Some(way)) => drop(history.step(way)),
                _ => history.redo(),
            }
        }
        let folder = TempDir::new()?;
        open(folder.path()).0.save_game(GameId::fresh(), SavedGame { history: history.clone(), seconds: 7 });
        let (_, resumed) = open(folder.path()).1.games.remove(0);
        prop_assert_eq!((all_runs(resumed.history), resumed.seconds), (all_runs(history), 7));
    }
}

#[test]
fn an_unusual_failure_is_given_in_the_words_of_the_system() {
    let error = std::io::Error::new(std::io::ErrorKind::InvalidData, "the server hung up");
    assert_eq!(Language::Korean.say(&error.explain()), "the server hung up");
}
