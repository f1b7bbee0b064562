//! A game in progress as it is saved: its mazes and moves, and all that can be undone and redone.

use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::format::as_text;
use crate::game::{Assists, History, HistoryEntry, Origin, Run};
use crate::generate::fresh_seed;
use crate::maze::{Maze, Walk};

/// Names a game's file. Each game has its own, so that two windows do not replace each other's.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub(super) String);

impl GameId {
    pub fn fresh() -> Self {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self(format!("game-{}-{}.json", now.as_millis(), fresh_seed()))
    }

    pub(super) fn of_file(name: String) -> Option<Self> {
        (name.starts_with("game-") && name.ends_with(".json")).then_some(Self(name))
    }
}

/// Deserializing fails unless every walk in it is legal in its maze.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "GameJson", into = "GameJson")]
pub struct SavedGame {
    pub history: History,
    /// The clock of the current run.
    pub seconds: u32,
}

#[derive(Serialize, Deserialize)]
struct GameJson {
    seconds: u32,
    mazes: Vec<MazeJson>,
    run: RunJson,
    undo: Vec<EntryJson>,
    redo: Vec<EntryJson>,
}

#[derive(Serialize, Deserialize)]
struct MazeJson {
    #[serde(with = "as_text")]
    maze: Maze,
    origin: Origin,
}

#[derive(Serialize, Deserialize)]
struct RunJson {
    /// An index into the mazes, which a restart shares with the run before it.
    maze: usize,
    #[serde(with = "as_text")]
    walk: Walk,
    claimed: bool,
    seen: Assists,
    used: Assists,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum EntryJson {
    Steps(#[serde(with = "as_text")] Walk),
    Run(RunJson),
}

impl From<SavedGame> for GameJson {
    fn from(SavedGame { history, seconds }: SavedGame) -> Self {
        let mut firsts = Vec::new();
        let run = write_run(&history.run, &mut firsts);
        let [undo, redo] =
            [&history.past, &history.future].map(|it| write_changes(it, &mut firsts));
        let maze = |run: &Run| MazeJson { maze: run.maze().clone(), origin: run.origin().clone() };
        Self { seconds, mazes: firsts.into_iter().map(maze).collect(), run, undo, redo }
    }
}

/// `firsts` has one run of each maze written so far.
fn write_run<'a>(run: &'a Run, firsts: &mut Vec<&'a Run>) -> RunJson {
    let maze = firsts.iter().position(|first| first.shares_maze_with(run)).unwrap_or_else(|| {
        firsts.push(run);
        firsts.len() - 1
    });
    let walk = run.walk().clone();
    RunJson { maze, walk, claimed: run.claimed, seen: run.seen, used: run.used }
}

fn write_changes<'a>(changes: &'a [HistoryEntry], firsts: &mut Vec<&'a Run>) -> Vec<EntryJson> {
    let mut json = Vec::new();
    for change in changes {
        match (change, json.last_mut()) {
            (&HistoryEntry::Step(step), Some(EntryJson::Steps(walk))) => walk.0.push(step),
            (&HistoryEntry::Step(step), _) => json.push(EntryJson::Steps(Walk(vec![step]))),
            (HistoryEntry::Replace(run), _) => json.push(EntryJson::Run(write_run(run, firsts))),
        }
    }
    json
}

impl TryFrom<GameJson> for SavedGame {
    type Error = &'static str;

    fn try_from(json: GameJson) -> Result<Self, Self::Error> {
        let start = |it: MazeJson| Run::new(&it.maze).with_origin(it.origin);
        let starts: Vec<Run> = json.mazes.into_iter().map(start).collect();
        let history = || {
            let run = read_run(&json.run, &starts)?;
            let past = read_changes(&json.undo, &starts)?;
            Some(History { run, past, future: read_changes(&json.redo, &starts)? })
        };
        let history = history().ok_or("a walk does not fit its maze")?;
        Ok(Self { history, seconds: json.seconds })
    }
}

fn read_run(json: &RunJson, starts: &[Run]) -> Option<Run> {
    let mut run = starts.get(json.maze)?.replayed(&json.walk).ok()?;
    (run.claimed, run.seen, run.used) = (json.claimed, json.seen, json.used);
    (*run.walk() == json.walk).then_some(run)
}

fn read_changes(json: &[EntryJson], starts: &[Run]) -> Option<Vec<HistoryEntry>> {
    let mut changes = Vec::new();
    for change in json {
        match change {
            EntryJson::Steps(walk) => changes.extend(walk.iter().copied().map(HistoryEntry::Step)),
            EntryJson::Run(run) => {
                changes.push(HistoryEntry::Replace(Box::new(read_run(run, starts)?)))
            }
        }
    }
    Some(changes)
}
