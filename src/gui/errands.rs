//! Writing files and filling the clipboard in the background, and a strip that says how it went.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use maze_escape::export::OnProgress;
use maze_escape::phrase;
use maze_escape::text::{Phrase, printable};

use super::Phase;
use super::action::{Action, asked};
use super::open::path_of;
use super::pace::Pace;
use super::saving::describe_notice;
use super::settings::Settings;
use super::ui::{Kit, Page};
use super::work::Work;
use super::writing::{Ask, Written};
use crate::files::{Failure, output};

/// Good news goes by itself after this many seconds.
const LINGER: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Errands>()
        .add_observer(|told: On<Tell>, mut errands: ResMut<Errands>| {
            errands.told = Some((told.clone(), 0.0))
        })
        .add_observer(ask_where)
        .add_observer(copy)
        .add_systems(
            Update,
            (save, browse.run_if(asked(Action::BrowseToSave)), finish).in_set(Phase::Act),
        )
        .add_systems(
            Update,
            (|mut errands: ResMut<Errands>| errands.told = None)
                .run_if(asked(Action::Dismiss))
                .in_set(Phase::Act),
        )
        .add_systems(Update, describe_strip.after(describe_notice).in_set(Phase::Describe));
}

type Make = Arc<dyn Fn(OnProgress) -> Result<Vec<u8>, Phrase> + Send + Sync>;

/// Asks where to save a file, then makes and writes it.
#[derive(Event, Clone)]
pub struct SaveAs {
    name: String,
    extension: &'static str,
    make: Make,
}

/// Puts on the clipboard the text that this makes, and tells its notes.
#[derive(Event, Clone)]
pub struct CopyOut(pub Arc<dyn Fn() -> Result<(String, Vec<Phrase>), Phrase> + Send + Sync>);

#[derive(Event, Clone)]
pub struct Tell {
    words: Vec<Phrase>,
    is_failure: bool,
}

#[derive(Resource, Default)]
pub struct Errands {
    /// The file whose path is being asked for.
    pending: Option<SaveAs>,
    running: Vec<Work<Done>>,
    percent: Arc<AtomicUsize>,
    /// What is on the strip, and for how many seconds.
    told: Option<(Tell, f32)>,
    /// Files that this window has written, or has been told that it may replace.
    replaceable: HashSet<PathBuf>,
    last_saved: Option<PathBuf>,
}

enum Done {
    Saved(PathBuf),
    Copied(String, Vec<Phrase>),
    /// The dialog has closed, with this path or with none.
    Chosen(Option<PathBuf>),
    Failed(Phrase),
}

impl SaveAs {
    /// The file's name is made from `title`, with nothing in it that a system would refuse.
    pub fn new(
        title: Option<String>,
        extension: &'static str,
        make: impl Fn(OnProgress) -> Result<Vec<u8>, Phrase> + Send + Sync + 'static,
    ) -> Self {
        let title = title.unwrap_or_default();
        let words = title.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
        let name: String = words.collect::<Vec<_>>().join("-").chars().take(40).collect();
        Self {
            name: if name.is_empty() { "maze".into() } else { name },
            extension,
            make: Arc::new(make),
        }
    }
}

impl Tell {
    pub fn failure(cause: Phrase) -> Self {
        Self { words: vec![cause], is_failure: true }
    }
}

/// It offers a name that is free, beside the last file saved.
fn ask_where(asked: On<SaveAs>, mut errands: ResMut<Errands>, mut commands: Commands) {
    let last_folder = errands.last_saved.as_ref().and_then(|path| path.parent().map(PathBuf::from));
    let folder = last_folder.or_else(std::env::home_dir).unwrap_or_default();
    let suffixes = [String::new()].into_iter().chain((2..1000).map(|number| format!("-{number}")));
    let mut paths =
        suffixes.map(|suffix| folder.join(format!("{}{suffix}.{}", asked.name, asked.extension)));
    let is_resaved =
        |path: &PathBuf| asked.extension == "txt" && errands.last_saved.as_ref() == Some(path);
    let path = paths.find(|path| !path.exists() || is_resaved(path)).unwrap_or_default();
    errands.pending = Some(asked.clone());
    commands.trigger(Ask {
        purpose: Action::BrowseToSave,
        prompt: phrase!("save-prompt"),
        text: path.display().to_string(),
    });
}

fn browse(mut errands: ResMut<Errands>) {
    let name = errands
        .pending
        .as_ref()
        .map(|file| format!("{}.{}", file.name, file.extension))
        .unwrap_or_default();
    errands.running.push(Work::begin(|| {
        let chosen =
            bevy::tasks::block_on(rfd::AsyncFileDialog::new().set_file_name(name).save_file());
        Done::Chosen(chosen.map(|file| file.path().into()))
    }));
}

fn save(mut answers: MessageReader<Written>, mut errands: ResMut<Errands>, mut commands: Commands) {
    for Written { purpose, text } in answers.read().filter(|it| it.purpose == Action::BrowseToSave)
    {
        let Some(SaveAs { extension, make, .. }) = errands.pending.clone() else { continue };
        let mut path = path_of(text);
        if path.extension().is_none() {
            path.set_extension(extension);
        }
        if path.is_file() && errands.replaceable.insert(path.clone()) {
            commands.trigger(Ask {
                purpose: *purpose,
                prompt: phrase!("save-exists"),
                text: text.clone(),
            });
            continue;
        }
        let percent = Arc::clone(&errands.percent);
        percent.store(0, Ordering::Relaxed);
        errands.running.push(Work::begin(move || {
            let bytes =
                make(&mut |done, all| percent.store(100 * done / all.max(1), Ordering::Relaxed));
            let saved =
                bytes.map_err(Failure::Refused).and_then(|bytes| output::save(&path, bytes));
            saved.err().and_then(Failure::into_cause).map_or(Done::Saved(path), Done::Failed)
        }));
    }
}

fn copy(asked: On<CopyOut>, mut errands: ResMut<Errands>) {
    let make = Arc::clone(&asked.0);
    errands.running.push(Work::begin(move || {
        make().map_or_else(Done::Failed, |(text, notes)| Done::Copied(text, notes))
    }));
}

fn finish(
    mut errands: ResMut<Errands>,
    mut clipboard: Option<ResMut<Clipboard>>,
    mut settings: ResMut<Settings>,
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
    mut commands: Commands,
) {
    errands.told.take_if(|(told, seconds)| {
        *seconds += time.delta_secs();
        !told.is_failure && *seconds > LINGER
    });
    if !errands.running.is_empty() {
        pace.stay_awake();
    }
    let Some((index, done)) =
        errands.running.iter().enumerate().find_map(|(at, work)| Some((at, work.result()?)))
    else {
        return;
    };
    errands.running.remove(index);
    let news = |words| Tell { words, is_failure: false };
    commands.trigger(match done {
        Done::Failed(cause) => Tell::failure(cause),
        Done::Chosen(None) => return,
        Done::Chosen(Some(path)) => {
            let text = path.display().to_string();
            errands.replaceable.insert(path);
            return commands.trigger(Ask {
                purpose: Action::BrowseToSave,
                prompt: phrase!("save-prompt"),
                text,
            });
        }
        Done::Saved(path) => {
            if path.extension().is_some_and(|it| it == "txt") {
                settings.remember(&path);
            }
            let words =
                vec![phrase!("saved-as", path = printable(&path.display().to_string(), 200))];
            errands.replaceable.insert(path.clone());
            errands.last_saved = Some(path);
            news(words)
        }
        Done::Copied(text, notes) => {
            match clipboard.as_mut().map(|clipboard| clipboard.set_text(text.trim_end().to_owned()))
            {
                Some(Ok(())) => news(
                    [phrase!("copied", text = printable(&text.replace('\n', " "), 240))]
                        .into_iter()
                        .chain(notes)
                        .collect(),
                ),
                _ => Tell::failure(phrase!("no-clipboard")),
            }
        }
    });
}

pub fn describe_strip(kit: Kit, errands: Res<Errands>, mut page: ResMut<Page>) {
    let palette = kit.palette();
    let (text, colour) = match &errands.told {
        _ if !errands.running.is_empty() => (
            kit.say(&phrase!("progress", percent = errands.percent.load(Ordering::Relaxed))),
            palette.text,
        ),
        Some((told, _)) => {
            let words: Vec<_> = told.words.iter().map(|words| kit.say(words)).collect();
            (words.join(" · "), if told.is_failure { palette.bad } else { palette.good })
        }
        None => return,
    };
    let parts = [
        kit.literal(text, super::art::Face::Bold, 15.0, colour).share(),
        kit.button(Action::Dismiss, phrase!("button-close")),
    ];
    page.banner = Some(kit.strip(parts));
}
