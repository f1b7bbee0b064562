//! `play --record`: keeps the review of the walk in a file.
//!
//! It has a thread and not a `Task`, since the last write must finish after the window has closed.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use bevy::prelude::*;
use maze_escape::game::{Record, Run};
use maze_escape::text::Phrase;

use super::Game;
use crate::files::{Failure, output};
use crate::gui::base::Phase;

pub fn plugin(app: &mut App) {
    let changed = resource_exists::<RecordSender>.and_then(resource_exists_and_changed::<Game>);
    app.add_systems(Update, send_record.run_if(changed).in_set(Phase::Describe));
}

pub struct RecordWriter {
    sender: RecordSender,
    writer: JoinHandle<()>,
}

#[derive(Resource, Clone)]
pub struct RecordSender {
    /// `None` tells the writer to stop.
    records: Sender<Option<Record>>,
    /// Why the latest write failed, if it did.
    failure: Arc<Mutex<Option<Phrase>>>,
}

impl RecordWriter {
    /// Writes the empty walk, so that a path that cannot be written is refused before play begins.
    pub fn write_first(path: &Path, run: Option<&Run>) -> Result<(), Failure> {
        save(path, &run.map_or_else(Record::default, |run| Record::new(run.walk(), &run.review())))
    }

    pub fn start(path: PathBuf, app: &mut App) -> Self {
        let (records, receiver) = mpsc::channel();
        let sender = RecordSender { records, failure: Arc::default() };
        let failure = Arc::clone(&sender.failure);
        let writer = thread::spawn(move || {
            while let Ok(first) = receiver.recv() {
                let waiting: Vec<Option<Record>> =
                    [first].into_iter().chain(receiver.try_iter()).collect();
                if let Some(newest) = waiting.iter().flatten().last() {
                    let cause = save(&path, newest).err().and_then(Failure::into_cause);
                    if let Ok(mut failure) = failure.lock() {
                        *failure = cause;
                    }
                }
                if waiting.contains(&None) {
                    break;
                }
            }
        });
        app.insert_resource(sender.clone());
        Self { sender, writer }
    }

    /// Waits for the last write, and fails if that did.
    pub fn finish(self) -> Result<(), Failure> {
        let _ = self.sender.records.send(None);
        let _ = self.writer.join();
        self.sender.failure().map_or(Ok(()), |cause| Err(Failure::Refused(cause)))
    }
}

impl RecordSender {
    pub fn failure(&self) -> Option<Phrase> {
        self.failure.lock().ok()?.clone()
    }
}

fn save(path: &Path, record: &Record) -> Result<(), Failure> {
    output::save(path, &output::json_line(record)?)
}

fn send_record(game: Res<Game>, sender: Res<RecordSender>) {
    let _ = sender.records.send(Some(Record::new(game.run().walk(), &game.review)));
}
