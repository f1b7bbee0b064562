//! Reads a folder once, and from then on writes to it on a thread of its own.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::iter;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::{Folder, GameId, Preferences, Progress, SavedGame, Trouble};
use crate::edit::Sheet;

const SETTINGS: &str = "settings.json";
const PROGRESS: &str = "progress.json";
const DRAWING: &str = "drawing.json";
/// Games in progress that are kept, besides the latest game.
const EARLIER_GAMES: usize = 3;
/// A write that takes longer than this is followed by a rest, so that walking a huge maze does not
/// keep a core busy.
const SLOW_WRITE: Duration = Duration::from_millis(100);
const LONGEST_REST: Duration = Duration::from_secs(15);

/// All that a folder holds.
#[derive(Debug, Default)]
pub struct Contents {
    pub preferences: Preferences,
    pub progress: Progress,
    /// What was last in the editor.
    pub drawing: Option<Sheet>,
    /// The latest game, and then earlier ones that are not won, latest first.
    pub games: Vec<(GameId, SavedGame)>,
}

/// What the scribe has found out.
#[derive(Debug, PartialEq, Eq)]
pub enum News {
    /// Each trouble is told once.
    Trouble(Trouble),
    /// The progress as saved, which includes that of other windows.
    Progress(Progress),
}

/// Dropping it waits until all that it was given is written, or has failed a last time.
pub struct Scribe {
    jobs: Option<Sender<Job>>,
    news: Mutex<Receiver<News>>,
    thread: Option<JoinHandle<()>>,
}

enum Job {
    Preferences(Preferences),
    Progress(Progress),
    Game(GameId, Box<SavedGame>),
    Drawing(Sheet),
}

/// What is still to be written. Only the latest of each kind matters, and what fails stays here.
struct Desk {
    folder: Folder,
    preferences: Option<Preferences>,
    progress: Option<Progress>,
    drawing: Option<Sheet>,
    games: BTreeMap<GameId, SavedGame>,
    news: Sender<News>,
    told: Vec<Trouble>,
}

impl Scribe {
    pub fn open(folder: Folder) -> (Self, Contents) {
        let mut troubles = Vec::new();
        let contents = Contents {
            preferences: folder.load(SETTINGS, &mut troubles).unwrap_or_default(),
            progress: folder.load(PROGRESS, &mut troubles).unwrap_or_default(),
            drawing: folder.load(DRAWING, &mut troubles),
            games: load_games(&folder, &mut troubles),
        };
        let ((jobs, inbox), (news, outbox)) = (mpsc::channel(), mpsc::channel());
        let mut desk = Desk {
            folder,
            preferences: None,
            progress: None,
            drawing: None,
            games: BTreeMap::new(),
            news,
            told: Vec::new(),
        };
        desk.tell(troubles);
        let thread = thread::spawn(move || desk.work(&inbox));
        (Self { jobs: Some(jobs), news: Mutex::new(outbox), thread: Some(thread) }, contents)
    }

    pub fn save_preferences(&self, preferences: Preferences) {
        self.send(Job::Preferences(preferences));
    }

    /// Adds `gained` to the progress that is saved.
    pub fn add_progress(&self, gained: Progress) {
        self.send(Job::Progress(gained));
    }

    pub fn save_drawing(&self, drawing: Sheet) {
        self.send(Job::Drawing(drawing));
    }

    pub fn save_game(&self, id: GameId, game: SavedGame) {
        self.send(Job::Game(id, Box::new(game)));
    }

    /// What has happened since this was last asked.
    pub fn news(&self) -> Vec<News> {
        self.news.lock().unwrap_or_else(PoisonError::into_inner).try_iter().collect()
    }

    /// Waits for all writing to end. There is still news to be had afterwards.
    pub fn finish(&mut self) {
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }

    fn send(&self, job: Job) {
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(job);
        }
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        self.finish();
    }
}

impl Desk {
    fn work(&mut self, inbox: &Receiver<Job>) {
        let mut rested_at = Instant::now();
        while let Ok(first) = inbox.recv() {
            let rest = || rested_at.saturating_duration_since(Instant::now());
            for job in iter::once(first).chain(iter::from_fn(|| inbox.recv_timeout(rest()).ok())) {
                match job {
                    Job::Preferences(preferences) => self.preferences = Some(preferences),
                    Job::Progress(gained) => self.progress.get_or_insert_default().merge(gained),
                    Job::Drawing(drawing) => self.drawing = Some(drawing),
                    Job::Game(id, game) => drop(self.games.insert(id, *game)),
                }
            }
            let began = Instant::now();
            self.write();
            let overrun = began.elapsed().saturating_sub(SLOW_WRITE);
            rested_at = Instant::now() + (20 * overrun).min(LONGEST_REST);
        }
        self.write();
    }

    fn write(&mut self) {
        let (folder, mut troubles) = (&self.folder, Vec::new());
        if let Some(gained) = &self.progress {
            let merged = folder.update(PROGRESS, &mut troubles, |saved: Option<Progress>| {
                let mut progress = saved.unwrap_or_default();
                progress.merge(gained.clone());
                progress
            });
            match merged {
                Ok(merged) => {
                    self.progress = None;
                    let _ = self.news.send(News::Progress(merged));
                }
                Err(trouble) => troubles.push(trouble),
            }
        }
        self.preferences.take_if(|it| replace::<Preferences>(folder, SETTINGS, it, &mut troubles));
        self.drawing.take_if(|it| replace::<Sheet>(folder, DRAWING, it, &mut troubles));
        // A game's file was sound when it was loaded or written, and its mazes may be huge.
        self.games.retain(|id, game| !replace::<IgnoredAny>(folder, &id.0, game, &mut troubles));
        self.tell(troubles);
    }

    fn tell(&mut self, troubles: Vec<Trouble>) {
        for trouble in troubles {
            if !self.told.contains(&trouble) {
                self.told.push(trouble.clone());
                let _ = self.news.send(News::Trouble(trouble));
            }
        }
    }
}

/// Tells whether it was written. A file that does not read as an `Old` is set aside first.
fn replace<Old: DeserializeOwned>(
    folder: &Folder,
    name: &str,
    contents: &impl Serialize,
    troubles: &mut Vec<Trouble>,
) -> bool {
    let saved = folder.update(name, troubles, |_: Option<Old>| contents);
    saved.map_err(|trouble| troubles.push(trouble)).is_ok()
}

/// Also removes the games that are no longer kept, and what a killed writer left half done.
fn load_games(folder: &Folder, troubles: &mut Vec<Trouble>) -> Vec<(GameId, SavedGame)> {
    let mut ids: Vec<GameId> = folder.names().filter_map(GameId::of_file).collect();
    let modified = |id: &GameId| folder.path(&id.0).metadata().and_then(|it| it.modified()).ok();
    ids.sort_by_cached_key(|id| Reverse((modified(id), id.clone())));

    let (mut kept, mut spent) = (Vec::new(), Vec::new());
    for id in ids {
        let Some(game): Option<SavedGame> = folder.load(&id.0, troubles) else { continue };
        if kept.is_empty() || (kept.len() <= EARLIER_GAMES && !game.history.run().is_won()) {
            kept.push((id, game));
        } else {
            spent.push(id.0);
        }
    }
    folder.sweep(|name| spent.iter().any(|spent| spent == name) || is_half_written(name));
    kept
}

/// A file on its way to replace `x.json` is called `.x.json.` and six letters or digits.
fn is_half_written(name: &str) -> bool {
    let parts = name.strip_prefix('.').and_then(|name| name.rsplit_once('.'));
    parts.is_some_and(|(name, tag)| {
        tag.len() == 6
            && ([SETTINGS, PROGRESS, DRAWING].contains(&name)
                || GameId::of_file(name.into()).is_some())
    })
}
