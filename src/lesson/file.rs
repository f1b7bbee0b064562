//! Reads a lesson file, and gives the line of any error.

use serde::Deserialize;
use toml::{Spanned, Value};

use super::{AnswerMode, BilingualText, Lesson, Panels, Question, Scene, StartAt};
use crate::format::{self, Options, Reading};
use crate::maze::{Maze, limits};
use crate::phrase;
use crate::text::{Explain, Phrase, english_error, printable};
use crate::trace::{Algorithm, Heuristic, Order, Plan, PlanError, Weight};

/// The newest version of the format. From version 2 on, a text keeps its line breaks.
pub(super) const VERSION: u32 = 2;
const MAX_BYTES: usize = 1 << 20;
/// The most cells in all scenes together. A few bytes can describe a huge open grid.
const MAX_CELLS: usize = 20_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonError {
    /// Counted from 1; `None` for an error about the whole file.
    pub line: Option<usize>,
    cause: Phrase,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    version: Option<u32>,
    title: TextInFile,
    #[serde(default)]
    scene: Vec<Spanned<SceneInFile>>,
}

#[derive(Deserialize)]
struct VersionOnly {
    version: Spanned<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SceneInFile {
    maze: Option<Spanned<String>>,
    searches: Option<Spanned<Vec<Spanned<String>>>>,
    order: Option<Spanned<String>>,
    heuristic: Option<Spanned<String>>,
    weight: Option<Spanned<f64>>,
    step: Option<Spanned<Value>>,
    #[serde(default)]
    play: bool,
    #[serde(default)]
    chart: bool,
    panels: Option<Panels>,
    caption: TextInFile,
    question: Option<TextInFile>,
    ask: Option<AnswerMode>,
    answer: Option<TextInFile>,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "expected text in quotes, or its .en and .ko")]
enum TextInFile {
    One(String),
    Both {
        #[serde(default)]
        en: String,
        #[serde(default)]
        ko: String,
    },
}

/// An error's offset in the text, and its message.
struct ErrorAt(usize, Phrase);

impl Lesson {
    /// Reads a lesson in any encoding that a maze may have.
    ///
    /// # Errors
    /// With the line and the cause.
    pub fn read(bytes: &[u8]) -> Result<Self, LessonError> {
        let of_file = |cause| LessonError { line: None, cause };
        if bytes.len() > MAX_BYTES {
            return Err(of_file(phrase!("limit-file", limit = MAX_BYTES >> 20)));
        }
        let text = format::decode(bytes).map_err(|error| of_file(error.explain()))?;
        parse(&text).map_err(|ErrorAt(offset, cause)| {
            let line_ends = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
            LessonError { line: Some(line_ends + 1), cause }
        })
    }
}

fn parse(text: &str) -> Result<Lesson, ErrorAt> {
    if let Ok(VersionOnly { version }) = toml::from_str(text)
        && *version.get_ref() > VERSION
    {
        return Err(ErrorAt(version.span().start, phrase!("lesson-newer")));
    }
    let file: LessonFile = toml::from_str(text).map_err(|error| {
        let cause = phrase!("lesson-syntax", cause = printable(error.message(), 200));
        ErrorAt(error.span().map_or(0, |span| span.start), cause)
    })?;
    if file.scene.is_empty() {
        return Err(ErrorAt(text.trim_end().len(), phrase!("lesson-no-scene")));
    }

    let line_break = if file.version >= Some(2) { "\n" } else { " " };
    let (mut scenes, mut cells, mut extra_bytes) = (Vec::<Scene>::new(), 0, 0);
    for scene in file.scene {
        let (at, scene) = (scene.span().start, scene.into_inner());
        let maze = match (&scene.maze, scenes.last()) {
            (Some(maze), _) => {
                let reading = read_maze(maze, text)?;
                cells += reading.maze.size().area();
                extra_bytes += reading.extra_bytes;
                reading.maze
            }
            (None, Some(earlier)) => earlier.maze.clone(),
            (None, None) => return Err(ErrorAt(at, phrase!("lesson-no-maze"))),
        };
        if cells > MAX_CELLS {
            return Err(ErrorAt(at, phrase!("lesson-too-large", limit = MAX_CELLS)));
        }
        if extra_bytes > limits::FILE_BYTES {
            return Err(ErrorAt(at, phrase!("limit-expansion", limit = limits::FILE_BYTES >> 20)));
        }
        scenes.push(scene.checked(maze, at, line_break)?);
    }
    Ok(Lesson { title: file.title.tidied(" "), scenes })
}

/// An error in a row of the maze is reported at that row's line of the lesson.
fn read_maze(maze: &Spanned<String>, text: &str) -> Result<Reading, ErrorAt> {
    format::read(maze.get_ref().as_bytes(), &Options::default()).map_err(|error| {
        let is_row = |line: &&str| !line.trim().is_empty() && !line.contains(':');
        let written = text.get(maze.span()).unwrap_or_default();
        let mut rows = written.split('\n').skip(1).filter(is_row);
        let row = error.cell().and_then(|cell| rows.nth(cell.row as usize));
        let offset = row.map_or(0, |row| row.as_ptr().addr() - written.as_ptr().addr());
        ErrorAt(maze.span().start + offset, error.explain())
    })
}

impl SceneInFile {
    fn checked(self, maze: Maze, at: usize, line_break: &str) -> Result<Scene, ErrorAt> {
        let order = self.order.as_ref().map(read_order).transpose()?;
        let heuristic = self.heuristic.as_ref().map(read_heuristic).transpose()?;
        let weight = self.weight.as_ref().map(read_weight).transpose()?;
        let searches: Vec<Plan> = match &self.searches {
            None if heuristic.is_some() || weight.is_some() => vec![Plan::new(Algorithm::AStar)],
            None => vec![Plan::new(Algorithm::usual_for(&maze))],
            Some(listed) if (1..=2).contains(&listed.get_ref().len()) => {
                let plans = listed.get_ref().iter().map(|search| read_plan(search, &maze));
                plans.collect::<Result<_, _>>()?
            }
            Some(listed) => return Err(ErrorAt(listed.span().start, phrase!("lesson-searches"))),
        };
        let start_at = match self.step.as_ref().map(|step| (step.get_ref(), step.span().start)) {
            None => StartAt::Step(0),
            Some((&Value::Integer(step @ 0..), _)) => StartAt::Step(step as usize),
            Some((Value::String(word), _)) if word == "end" => StartAt::End,
            Some((Value::String(word), _)) if word == "difference" => StartAt::Difference,
            Some((_, at)) => return Err(ErrorAt(at, phrase!("lesson-step"))),
        };
        let question = match (self.question, self.answer, self.ask) {
            (None, None, None) => None,
            (Some(text), Some(answer), ask) => Some(Question {
                text: text.tidied(line_break),
                ask: ask.unwrap_or_default(),
                answer: answer.tidied(line_break),
            }),
            _ => return Err(ErrorAt(at, phrase!("lesson-question"))),
        };
        // A search's own options come before the scene's.
        let with_options = |mut plan: Plan| {
            plan.order = plan.order.or(order);
            if plan.algorithm.uses_heuristic() {
                plan.heuristic = plan.heuristic.or(heuristic);
            }
            if plan.algorithm == Algorithm::AStar && plan.weight == Weight::ONE {
                plan.weight = weight.unwrap_or(Weight::ONE);
            }
            plan
        };
        let searches = searches.into_iter().map(with_options).collect();
        let (plays, shows_chart, caption) =
            (self.play, self.chart, self.caption.tidied(line_break));
        Ok(Scene {
            maze,
            searches,
            start_at,
            plays,
            shows_chart,
            panels: self.panels,
            caption,
            question,
        })
    }
}

fn read_order(order: &Spanned<String>) -> Result<Order, ErrorAt> {
    order.get_ref().parse::<Order>().map_err(|error| ErrorAt(order.span().start, error.explain()))
}

fn read_heuristic(name: &Spanned<String>) -> Result<Heuristic, ErrorAt> {
    name.get_ref().parse::<Heuristic>().map_err(|error| ErrorAt(name.span().start, error.explain()))
}

fn read_weight(factor: &Spanned<f64>) -> Result<Weight, ErrorAt> {
    Weight::new(*factor.get_ref())
        .ok_or_else(|| ErrorAt(factor.span().start, PlanError::BadWeight.explain()))
}

fn read_plan(search: &Spanned<String>, maze: &Maze) -> Result<Plan, ErrorAt> {
    let fault = |cause| ErrorAt(search.span().start, cause);
    let plan: Plan = search.get_ref().parse().map_err(|error: PlanError| fault(error.explain()))?;
    plan.algorithm.check(maze).map_err(|error| fault(error.explain()))?;
    let mut needless = plan.inapplicable_mistakes(maze).chain(plan.unused_options());
    needless.next().map_or(Ok(plan), |cause| Err(fault(cause)))
}

impl TextInFile {
    /// With single spaces between its words, and `line_break` between its lines.
    fn tidied(self, line_break: &str) -> BilingualText {
        let tidy = |text: String| {
            let lines =
                text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
            lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(line_break)
        };
        match self {
            Self::One(text) => BilingualText { english: tidy(text), korean: String::new() },
            Self::Both { en, ko } => BilingualText { english: tidy(en), korean: tidy(ko) },
        }
    }
}

impl Explain for LessonError {
    fn explain(&self) -> Phrase {
        match self.line {
            Some(line) => phrase!("lesson-at-line", line = line, cause = self.cause.clone()),
            None => self.cause.clone(),
        }
    }
}

english_error!(LessonError);
