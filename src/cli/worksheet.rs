//! `worksheet`: a PDF of puzzles to print, with their answers.

use std::path::{self, Path, PathBuf};

use clap::Args;
use maze_escape::export::{
    Difficulty, Exercise, FileType, Mazes, OwnMaze, Pages, Paper, Style, Worksheet, WorksheetError,
};
use maze_escape::text::{Explain, Language, Phrase};
use maze_escape::trace::Order;
use maze_escape::{format, phrase, progress};

use super::generate::RecipeOptions;
use super::options::{MazeOptions, one_of, tell_notes};
use crate::files::input::{contents, fault_in, is_lesson, read_lesson};
use crate::files::{Failure, output};

#[derive(Args)]
#[command(mut_group("maze-options", |group| group.requires("own-mazes").conflicts_with_all(GENERATING)))]
// `--digs` belongs to the generated mazes here.
#[command(mut_arg("digs", |digs| digs.long("file-digs")))]
pub struct WorksheetArgs {
    #[arg(id = "own-mazes", value_name = "FILE", conflicts_with_all = GENERATING)]
    files: Vec<PathBuf>,
    #[arg(id = "pdf", short = 'o', long = "output", value_name = "OUT.pdf", value_parser = pdf)]
    output: PathBuf,
    #[arg(id = "answer-key", long = "key", value_name = "KEY.pdf", value_parser = pdf)]
    key: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value = "6", hide_default_value = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=Worksheet::MAX_PUZZLES as i64))]
    count: u16,
    #[arg(long, value_name = "easy|medium|hard", value_parser = one_of(&Difficulty::ALL, Difficulty::name), conflicts_with = "size")]
    difficulty: Option<Difficulty>,
    #[arg(long, value_name = "NAME", value_parser = one_of(&Exercise::ALL, Exercise::name))]
    exercise: Option<Exercise>,
    #[arg(id = "sheet-order", long = "order", value_name = "udlr")]
    order: Option<Order>,
    #[arg(id = "sheet-step", long = "step", value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    step: Option<u16>,
    #[arg(long, value_name = "a4|letter", ignore_case = true, value_parser = one_of(&Paper::ALL, Paper::name))]
    paper: Option<Paper>,
    #[arg(long, value_name = "art|print", value_parser = one_of(&Style::ALL, Style::name))]
    style: Option<Style>,
    #[command(flatten)]
    recipe: RecipeOptions,
    #[command(flatten)]
    options: MazeOptions,
}

/// The options that have no meaning for mazes from files.
const GENERATING: [&str; 3] = ["count", "difficulty", "RecipeOptions"];

/// Where one of the teacher's mazes was found.
struct Source<'a> {
    path: &'a Path,
    /// Which scene of a lesson, or which of several mazes.
    place: Option<Phrase>,
}

impl WorksheetArgs {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        let exercise = self.exercise.unwrap_or(Exercise::Route);
        self.check(exercise)?;
        let mut found = Vec::new();
        for path in &self.files {
            found.extend(self.read(path, exercise, language)?);
        }
        let (sources, own): (Vec<_>, Vec<_>) = found.into_iter().unzip();
        let mazes = if self.files.is_empty() { self.generated(exercise)? } else { Mazes::Own(own) };
        let worksheet = Worksheet {
            mazes,
            exercise,
            order: self.order,
            step: self.step.map(usize::from),
            paper: self.paper.unwrap_or(Paper::A4),
            style: self.style.unwrap_or(Style::Print),
            language,
        };
        let make = |pages| {
            let made = worksheet.pdf(pages, &mut progress::exporting);
            made.map_err(|error| refusal(error, &sources))
        };
        let Some(key_path) = &self.key else {
            return output::save(&self.output, make(Pages::All)?);
        };
        let (puzzles, key) = (make(Pages::Puzzles)?, make(Pages::Key)?);
        // The key is saved first, so that a failure never leaves puzzles without one.
        output::save(key_path, key)?;
        output::save(&self.output, puzzles)
    }

    fn check(&self, exercise: Exercise) -> Result<(), Failure> {
        let unused = |option: &str| {
            let cause = phrase!("sheet-unused-option", option = option, exercise = exercise.name());
            Err(Failure::Usage(cause))
        };
        if self.order.is_some() && !exercise.is_search() {
            return unused("--order");
        }
        if self.step.is_some() && !exercise.has_steps() {
            return unused("--step");
        }
        if self.key.as_ref().is_some_and(|key| is_same_place(key, &self.output)) {
            return Err(Failure::Usage(phrase!("sheet-key-over-puzzles")));
        }
        let is_read = |path: &PathBuf| self.files.iter().any(|it| output::is_same_file(it, path));
        if is_read(&self.output) || self.key.as_ref().is_some_and(is_read) {
            return Err(Failure::Refused(phrase!("output-over-maze")));
        }
        self.key.iter().chain([&self.output]).try_for_each(|path| output::check_can_save(path))
    }

    fn generated(&self, exercise: Exercise) -> Result<Mazes, Failure> {
        let difficulty = self.difficulty.unwrap_or(Difficulty::Medium);
        let recipe = self.recipe.recipe(
            exercise.usual_rule(),
            |rule| difficulty.size(rule, exercise),
            |rule, size| exercise.recipe(rule, size),
        )?;
        Ok(Mazes::Generated { recipe, count: self.count.into(), seed: self.recipe.seed() })
    }

    fn read<'a>(
        &self,
        path: &'a Path,
        exercise: Exercise,
        language: Language,
    ) -> Result<Vec<(Source<'a>, OwnMaze)>, Failure> {
        if is_lesson(path) {
            let mut lesson = read_lesson(path, language)?;
            let (scenes, first) = (lesson.scenes.len(), self.options.picked().unwrap_or(0));
            if first >= scenes {
                let cause = phrase!("sheet-no-such-scene", scenes = scenes);
                return Err(Source { path, place: None }.refusal(cause));
            }
            if self.options.picked().is_some() {
                lesson.scenes = vec![lesson.scenes.swap_remove(first)];
            }
            let with_source = |(index, own): (usize, OwnMaze)| {
                let place = Some(phrase!("sheet-in-scene", number = first + index + 1));
                (Source { path, place }, own)
            };
            let mazes = lesson.scenes.into_iter().map(|scene| OwnMaze {
                order: scene.searches.first().and_then(|plan| plan.order),
                maze: scene.maze,
            });
            return Ok(OwnMaze::distinct(mazes, exercise).into_iter().map(with_source).collect());
        }
        let bytes = contents(path, language)?;
        let readings = format::read_all(&bytes, &self.options.options()).map_err(fault_in(path))?;
        tell_notes(&readings, language);
        let has_several = readings.len() > 1;
        let mut found = Vec::new();
        for (number, reading) in (1_usize..).zip(readings) {
            let place = has_several.then(|| phrase!("sheet-in-maze", number = number));
            found.push((Source { path, place }, OwnMaze { maze: reading.maze, order: None }));
        }
        Ok(found)
    }
}

impl Source<'_> {
    fn refusal(&self, cause: Phrase) -> Failure {
        let cause = match self.place.clone() {
            Some(place) => phrase!("sheet-at", place = place, cause = cause),
            None => cause,
        };
        Failure::in_file(self.path, cause)
    }
}

fn refusal(error: WorksheetError, sources: &[Source]) -> Failure {
    match error.maze.and_then(|index| sources.get(index)) {
        Some(source) => source.refusal(error.explain()),
        None => error.into(),
    }
}

/// Whether two paths name one file, which need not exist yet.
fn is_same_place(a: &Path, b: &Path) -> bool {
    let folder = |file| Some(path::absolute(file).ok()?.parent()?.to_owned());
    let shares_folder = folder(a).zip(folder(b)).is_some_and(|(a, b)| output::is_same_file(&a, &b));
    output::is_same_file(a, b) || (shares_folder && a.file_name() == b.file_name())
}

fn pdf(text: &str) -> Result<PathBuf, &'static str> {
    match FileType::of(text.as_ref()) {
        Some(FileType::Pdf) => Ok(text.into()),
        _ => Err("the name must end in .pdf"),
    }
}
