//! Reads a folder once, and from then on writes to it on a thread of its own.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{fs, iter, process};

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::{GameId, Preferences, Progress, SaveError, SaveFolder, SavedGame};
use crate::edit::Canvas;

const SETTINGS: &str = "settings.json";
const PROGRESS: &str = "progress.json";
const DRAWING: &str = "drawing.json";
/// Games in progress that are kept, besides the latest game.
const EARLIER_GAMES: usize = 3;
/// A write that takes longer than this is followed by a pause, so that walking a huge maze does not
/// keep a core busy.
const SLOW_WRITE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(15);

/// The part of a folder that the first frame needs.
#[derive(Debug, Default)]
pub struct SavedData {
    pub preferences: Preferences,
    pub progress: Progress,
}

/// The rest, which may hold huge mazes and be slow to read.
#[derive(Debug)]
pub struct UnfinishedWork {
    /// What was last in the editor.
    pub drawing: Option<Canvas>,
    /// The latest game, and then earlier ones that are not won, latest first.
    pub games: Vec<(GameId, SavedGame)>,
}

/// A message from the writing thread.
#[derive(Debug, PartialEq, Eq)]
pub enum SaveEvent {
    /// Each distinct error is reported once.
    Error(SaveError),
    /// The progress as saved, which includes that of other windows.
    Progress(Progress),
}

/// Saves in the background. Dropping it waits for one last attempt at everything still unwritten.
pub struct SaveWriter {
    folder: SaveFolder,
    requests: Option<Sender<SaveRequest>>,
    events: Mutex<Receiver<SaveEvent>>,
    thread: Option<JoinHandle<()>>,
}

enum SaveRequest {
    Preferences(Preferences),
    Progress(Progress),
    Game(GameId, Box<SavedGame>),
    Drawing(Canvas),
    /// The drawing that was in the folder at the start.
    FoundDrawing(Option<Canvas>),
    Report(Vec<SaveError>),
}

/// What is still to be written: the latest of each file. A failed write stays here to be retried.
struct PendingWrites {
    folder: SaveFolder,
    preferences: Option<Preferences>,
    progress: Option<Progress>,
    drawing: Option<Canvas>,
    /// The drawing that this window last read or wrote. Any other in the file is another window's.
    known_drawing: Option<Canvas>,
    games: BTreeMap<GameId, SavedGame>,
    events: Sender<SaveEvent>,
    reported: Vec<SaveError>,
}

impl SaveWriter {
    pub fn open(folder: SaveFolder) -> (Self, SavedData) {
        let mut errors = Vec::new();
        let contents = SavedData {
            preferences: folder.load(SETTINGS, &mut errors).unwrap_or_default(),
            progress: folder.load(PROGRESS, &mut errors).unwrap_or_default(),
        };
        let ((requests, inbox), (events, outbox)) = (mpsc::channel(), mpsc::channel());
        let mut pending = PendingWrites {
            folder: folder.clone(),
            preferences: None,
            progress: None,
            drawing: None,
            known_drawing: None,
            games: BTreeMap::new(),
            events,
            reported: Vec::new(),
        };
        pending.report(errors);
        let thread = thread::spawn(move || pending.run(&inbox));
        let events = Mutex::new(outbox);
        (Self { folder, requests: Some(requests), events, thread: Some(thread) }, contents)
    }

    /// Returns the job of reading the rest, for any thread to do. Its errors come as events.
    pub fn unfinished_work(&self) -> impl FnOnce() -> UnfinishedWork + Send + use<> {
        let (folder, requests) = (self.folder.clone(), self.requests.clone());
        move || {
            let mut errors = Vec::new();
            let (drawing, games) =
                (folder.load(DRAWING, &mut errors), load_games(&folder, &mut errors));
            if let Some(requests) = requests {
                let _ = requests.send(SaveRequest::FoundDrawing(drawing.clone()));
                let _ = requests.send(SaveRequest::Report(errors));
            }
            UnfinishedWork { drawing, games }
        }
    }

    pub fn save_preferences(&self, preferences: Preferences) {
        self.send(SaveRequest::Preferences(preferences));
    }

    /// Adds `gained` to the progress that is saved.
    pub fn add_progress(&self, gained: Progress) {
        self.send(SaveRequest::Progress(gained));
    }

    pub fn save_drawing(&self, drawing: Canvas) {
        self.send(SaveRequest::Drawing(drawing));
    }

    pub fn save_game(&self, id: GameId, game: SavedGame) {
        self.send(SaveRequest::Game(id, Box::new(game)));
    }

    /// The events since the last call.
    pub fn events(&self) -> Vec<SaveEvent> {
        self.events.lock().unwrap_or_else(PoisonError::into_inner).try_iter().collect()
    }

    /// Waits for all writing to end. [`Self::events`] still works afterwards.
    pub fn finish(&mut self) {
        self.requests = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }

    fn send(&self, request: SaveRequest) {
        if let Some(requests) = &self.requests {
            let _ = requests.send(request);
        }
    }
}

impl Drop for SaveWriter {
    fn drop(&mut self) {
        self.finish();
    }
}

impl PendingWrites {
    fn run(&mut self, inbox: &Receiver<SaveRequest>) {
        let mut pause_end = Instant::now();
        while let Ok(first) = inbox.recv() {
            let pause = || pause_end.saturating_duration_since(Instant::now());
            let during_pause = iter::from_fn(|| inbox.recv_timeout(pause()).ok());
            for request in iter::once(first).chain(during_pause) {
                match request {
                    SaveRequest::Preferences(preferences) => self.preferences = Some(preferences),
                    SaveRequest::Progress(gained) => {
                        self.progress.get_or_insert_default().merge(gained)
                    }
                    SaveRequest::Drawing(drawing) => self.drawing = Some(drawing),
                    SaveRequest::FoundDrawing(drawing) => self.known_drawing = drawing,
                    SaveRequest::Report(errors) => self.report(errors),
                    SaveRequest::Game(id, game) => drop(self.games.insert(id, *game)),
                }
            }
            let began = Instant::now();
            self.write();
            let overrun = began.elapsed().saturating_sub(SLOW_WRITE);
            pause_end = Instant::now() + (20 * overrun).min(LONGEST_PAUSE);
        }
        self.write();
    }

    fn write(&mut self) {
        let (folder, mut errors) = (&self.folder, Vec::new());
        if let Some(gained) = &self.progress {
            let merged = folder.update(PROGRESS, &mut errors, |saved: Option<Progress>| {
                let mut progress = saved.unwrap_or_default();
                progress.merge(gained.clone());
                progress
            });
            match merged {
                Ok(merged) => {
                    self.progress = None;
                    let _ = self.events.send(SaveEvent::Progress(merged));
                }
                Err(error) => errors.push(error),
            }
        }
        self.preferences.take_if(|it| replace::<Preferences>(folder, SETTINGS, it, &mut errors));
        let known = self.known_drawing.as_ref();
        if let Some(saved) =
            self.drawing.take_if(|it| replace_drawing(folder, it, known, &mut errors))
        {
            self.known_drawing = Some(saved);
        }
        // A game's file may be huge and was valid when last used, so it is not parsed again.
        self.games.retain(|id, game| !replace::<IgnoredAny>(folder, &id.0, game, &mut errors));
        self.report(errors);
    }

    fn report(&mut self, errors: Vec<SaveError>) {
        for error in errors {
            if !self.reported.contains(&error) {
                self.reported.push(error.clone());
                let _ = self.events.send(SaveEvent::Error(error));
            }
        }
    }
}

/// Returns whether it was written. An existing file that is not a valid `Old` is set aside first.
fn replace<Old: DeserializeOwned>(
    folder: &SaveFolder,
    name: &str,
    contents: &impl Serialize,
    errors: &mut Vec<SaveError>,
) -> bool {
    let saved = folder.update(name, errors, |_: Option<Old>| contents);
    saved.map_err(|error| errors.push(error)).is_ok()
}

/// As [`replace`], but a drawing that is not the `known` one is copied to a file of its own first.
fn replace_drawing(
    folder: &SaveFolder,
    drawing: &Canvas,
    known: Option<&Canvas>,
    errors: &mut Vec<SaveError>,
) -> bool {
    let copy = folder.path(&format!("drawing-other-{}.json", process::id()));
    let mut was_copied = false;
    let saved = folder.update(DRAWING, errors, |saved: Option<Canvas>| {
        let is_other = saved.is_some_and(|it| Some(&it) != known && it != *drawing);
        was_copied = is_other && fs::copy(folder.path(DRAWING), &copy).is_ok();
        drawing
    });
    errors.extend(was_copied.then_some(SaveError::OtherDrawing(copy)));
    saved.map_err(|error| errors.push(error)).is_ok()
}

/// Loads the games to keep. Removes the others, and temporary files left by a killed program.
fn load_games(folder: &SaveFolder, errors: &mut Vec<SaveError>) -> Vec<(GameId, SavedGame)> {
    let mut ids: Vec<GameId> = folder.names().filter_map(GameId::of_file).collect();
    let modified = |id: &GameId| folder.path(&id.0).metadata().and_then(|it| it.modified()).ok();
    ids.sort_by_cached_key(|id| Reverse((modified(id), id.clone())));

    let (mut kept, mut obsolete) = (Vec::new(), Vec::new());
    for id in ids {
        let Some(game): Option<SavedGame> = folder.load(&id.0, errors) else { continue };
        if kept.is_empty() || (kept.len() <= EARLIER_GAMES && !game.history.run().is_won()) {
            kept.push((id, game));
        } else {
            obsolete.push(id.0);
        }
    }
    folder.remove_files(|name| obsolete.iter().any(|it| it == name) || is_half_written(name));
    kept
}

/// The temporary file that will replace `x.json` is called `.x.json.` and six letters or digits.
fn is_half_written(name: &str) -> bool {
    let Some((name, tag)) = name.strip_prefix('.').and_then(|name| name.rsplit_once('.')) else {
        return false;
    };
    let is_game = GameId::of_file(name.into()).is_some();
    tag.len() == 6 && (is_game || [SETTINGS, PROGRESS, DRAWING].contains(&name))
}
