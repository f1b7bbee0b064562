//! Lessons: sequences of scenes for the classroom, kept as TOML files that teachers can edit.

mod edit;
mod file;
mod panels;
mod write;

pub use edit::LessonEdit;
pub use file::LessonError;
pub use panels::{Panel, Panels};

use crate::maze::Maze;
use crate::text::Language;
use crate::trace::Plan;

macro_rules! built_in {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../assets/lessons/", $name)))),*]
    };
}

/// The name and the text of each lesson that comes with the program.
pub const BUILT_IN: [(&str, &str); 13] = built_in![
    "1-how-bfs-spreads.toml",
    "2-bfs-against-dfs.toml",
    "3-one-equals-sign.toml",
    "4-two-legs.toml",
    "5-distance-and-parity.toml",
    "6-pruning-and-order.toml",
    "7-other-searches.toml",
    "8-recursion.toml",
    "9-mud-and-dijkstra.toml",
    "10-zero-one-bfs.toml",
    "11-a-star.toml",
    "12-one-dig.toml",
    "13-slides.toml"
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lesson {
    pub title: BilingualText,
    /// At least one, in a lesson that was read from a file.
    pub scenes: Vec<Scene>,
}

/// One slide of a lesson.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub maze: Maze,
    /// One or two, each of which runs on the maze.
    pub searches: Vec<Plan>,
    pub start_at: StartAt,
    /// Whether it starts to play by itself.
    pub plays: bool,
    /// Whether it opens on the chart of work against size.
    pub shows_chart: bool,
    /// `None` for the [usual](Panel::usual) ones.
    pub panels: Option<Panels>,
    pub caption: BilingualText,
    pub question: Option<Question>,
}

/// Where on the timeline a scene opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartAt {
    Step(usize),
    Difference,
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub text: BilingualText,
    pub ask: AnswerMode,
    pub answer: BilingualText,
}

/// The parts of the screen that would give a question's answer away, and so stay hidden while it is
/// open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spoilers {
    /// The list of the frontier's entries, whose first is the next cell.
    pub frontier: bool,
    /// What each search promises, and the length of the timeline with its events.
    pub outlook: bool,
}

/// How the class answers a question. The program checks the first two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnswerMode {
    /// By clicking the cell that the first search takes next.
    NextCell,
    /// By saying whether the maze has a way out.
    WayOut,
    #[default]
    Aloud,
}

/// A teacher's text, in one language or both.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BilingualText {
    english: String,
    korean: String,
}

impl Question {
    pub fn spoilers(&self) -> Spoilers {
        let is_about_next = self.ask == AnswerMode::NextCell;
        Spoilers { frontier: is_about_next, outlook: !is_about_next }
    }
}

impl BilingualText {
    /// The text in `language`, or failing that in the other.
    pub fn get(&self, language: Language) -> &str {
        let wants_english = language == Language::English && !self.english.is_empty();
        if wants_english || self.korean.is_empty() { &self.english } else { &self.korean }
    }
}

impl Scene {
    /// A scene with no words, for looking at any maze.
    pub fn bare(maze: Maze, plan: Plan) -> Self {
        let (searches, start_at, caption) =
            (vec![plan], StartAt::Step(0), BilingualText::default());
        Self {
            maze,
            searches,
            start_at,
            plays: false,
            shows_chart: false,
            panels: None,
            caption,
            question: None,
        }
    }
}
