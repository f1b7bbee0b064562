//! A game in progress as it is saved: its mazes and moves, and all that can be undone and redone.

use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::format::as_text;
use crate::game::{Aids, Change, History, Origin, Run};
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

/// Reading one fails unless every walk in it can be walked.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct SavedGame {
    pub history: History,
    /// The clock of the current run.
    pub seconds: u32,
}

#[derive(Serialize, Deserialize)]
struct Written {
    seconds: u32,
    mazes: Vec<WrittenMaze>,
    run: WrittenRun,
    undo: Vec<WrittenChange>,
    redo: Vec<WrittenChange>,
}

#[derive(Serialize, Deserialize)]
struct WrittenMaze {
    #[serde(with = "as_text")]
    maze: Maze,
    origin: Origin,
}

#[derive(Serialize, Deserialize)]
struct WrittenRun {
    /// An index into the mazes, which a restart shares with the run before it.
    maze: usize,
    #[serde(with = "as_text")]
    walk: Walk,
    claimed: bool,
    seen: Aids,
    used: Aids,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum WrittenChange {
    Steps(#[serde(with = "as_text")] Walk),
    Run(WrittenRun),
}

impl From<SavedGame> for Written {
    fn from(SavedGame { history, seconds }: SavedGame) -> Self {
        let mut firsts = Vec::new();
        let run = write_run(&history.run, &mut firsts);
        let [undo, redo] =
            [&history.past, &history.future].map(|it| write_changes(it, &mut firsts));
        let maze =
            |run: &Run| WrittenMaze { maze: run.maze().clone(), origin: run.origin().clone() };
        Self { seconds, mazes: firsts.into_iter().map(maze).collect(), run, undo, redo }
    }
}

/// `firsts` has one run of each maze written so far.
fn write_run<'a>(run: &'a Run, firsts: &mut Vec<&'a Run>) -> WrittenRun {
    let maze = firsts.iter().position(|first| first.shares_maze_with(run)).unwrap_or_else(|| {
        firsts.push(run);
        firsts.len() - 1
    });
    let walk = run.walk().clone();
    WrittenRun { maze, walk, claimed: run.claimed, seen: run.seen, used: run.used }
}

fn write_changes<'a>(changes: &'a [Change], firsts: &mut Vec<&'a Run>) -> Vec<WrittenChange> {
    let mut written = Vec::new();
    for change in changes {
        match (change, written.last_mut()) {
            (&Change::Step(way), Some(WrittenChange::Steps(walk))) => walk.0.push(way),
            (&Change::Step(way), _) => written.push(WrittenChange::Steps(Walk(vec![way]))),
            (Change::Replace(run), _) => written.push(WrittenChange::Run(write_run(run, firsts))),
        }
    }
    written
}

impl TryFrom<Written> for SavedGame {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let start = |it: WrittenMaze| Run::new(&it.maze).from(it.origin);
        let starts: Vec<Run> = written.mazes.into_iter().map(start).collect();
        let history = || {
            let run = read_run(&written.run, &starts)?;
            let past = read_changes(&written.undo, &starts)?;
            Some(History { run, past, future: read_changes(&written.redo, &starts)? })
        };
        let history = history().ok_or("a walk does not fit its maze")?;
        Ok(Self { history, seconds: written.seconds })
    }
}

fn read_run(written: &WrittenRun, starts: &[Run]) -> Option<Run> {
    let mut run = starts.get(written.maze)?.commanded(&written.walk).ok()?;
    (run.claimed, run.seen, run.used) = (written.claimed, written.seen, written.used);
    (*run.walk() == written.walk).then_some(run)
}

fn read_changes(written: &[WrittenChange], starts: &[Run]) -> Option<Vec<Change>> {
    let mut changes = Vec::new();
    for change in written {
        match change {
            WrittenChange::Steps(walk) => changes.extend(walk.iter().copied().map(Change::Step)),
            WrittenChange::Run(run) => {
                changes.push(Change::Replace(Box::new(read_run(run, starts)?)))
            }
        }
    }
    Some(changes)
}
