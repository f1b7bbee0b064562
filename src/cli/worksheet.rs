//! `worksheet`: a PDF of puzzles to print, with their answers.

use std::path::PathBuf;

use clap::Args;
use maze_escape::export::{Difficulty, Exercise, FileType, Paper, Style, Worksheet};
use maze_escape::text::Language;

use super::generate::RecipeOptions;
use super::options::one_of;
use crate::files::{Failure, output};

#[derive(Args)]
pub struct WorksheetArgs {
    #[arg(id = "pdf", short = 'o', long = "output", value_name = "OUT.pdf", value_parser = pdf)]
    output: PathBuf,
    #[arg(long, value_name = "N", default_value = "6", hide_default_value = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=Worksheet::MAX_PUZZLES as i64))]
    count: u16,
    #[arg(long, value_name = "easy|medium|hard", value_parser = one_of(&Difficulty::ALL, Difficulty::name), conflicts_with = "size")]
    difficulty: Option<Difficulty>,
    #[arg(long, value_name = "route|distances", value_parser = one_of(&Exercise::ALL, Exercise::name))]
    exercise: Option<Exercise>,
    #[arg(long, value_name = "a4|letter", ignore_case = true, value_parser = one_of(&Paper::ALL, Paper::name))]
    paper: Option<Paper>,
    #[arg(long, value_name = "art|print", value_parser = one_of(&Style::ALL, Style::name))]
    style: Option<Style>,
    #[command(flatten)]
    recipe: RecipeOptions,
}

impl WorksheetArgs {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        let exercise = self.exercise.unwrap_or(Exercise::Route);
        let difficulty = self.difficulty.unwrap_or(Difficulty::Medium);
        let worksheet = Worksheet {
            recipe: self.recipe.recipe(|rule| difficulty.size(rule, exercise))?,
            count: self.count.into(),
            seed: self.recipe.seed(),
            paper: self.paper.unwrap_or(Paper::A4),
            exercise,
            style: self.style.unwrap_or(Style::Print),
            language,
        };
        output::save(&self.output, worksheet.pdf(&mut output::progress(language))?)
    }
}

fn pdf(text: &str) -> Result<PathBuf, &'static str> {
    match FileType::of(text.as_ref()) {
        Some(FileType::Pdf) => Ok(text.into()),
        _ => Err("the name must end in .pdf"),
    }
}
