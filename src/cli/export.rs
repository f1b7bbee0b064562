//! `export`: draws a maze, its route or a search into a picture file.

use std::path::PathBuf;

use clap::Args;
use maze_escape::export::{ExportError, FileType, Illustration, Style};
use maze_escape::solve::Solver;
use maze_escape::text::Language;
use maze_escape::trace::{Cursor, Trace};
use maze_escape::{phrase, progress};

use super::options::{MazeOptions, one_of, print_note};
use super::trace::SearchOptions;
use crate::files::{Failure, output};

#[derive(Args)]
pub struct ExportArgs {
    file: PathBuf,
    #[arg(id = "picture", short = 'o', long = "output", value_name = "OUT.svg|png|pdf|gif", value_parser = picture)]
    output: (PathBuf, FileType),
    #[arg(long, conflicts_with = "search-options")]
    route: bool,
    #[arg(long, value_name = "MOVES", conflicts_with = "search-options")]
    walk: Option<String>,
    #[command(flatten)]
    search: SearchOptions,
    #[arg(long, value_name = "art|print", value_parser = one_of(&Style::ALL, Style::name))]
    style: Option<Style>,
    #[command(flatten)]
    options: MazeOptions,
}

impl ExportArgs {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        let (path, kind) = &self.output;
        if output::is_same_file(path, &self.file) {
            return Err(Failure::Refused(phrase!("output-over-maze")));
        }
        output::check_can_save(path)?;
        let (maze, walk) =
            self.options.read_with_walk(&self.file, self.walk.as_deref(), language)?;
        if maze.size().area() > kind.most_cells() {
            return Err(ExportError::TooLarge(kind.most_cells()).into());
        }
        let mut scene = Illustration::new(&maze, self.style.unwrap_or_default(), language);
        if let Some(walk) = walk {
            scene.walk = maze.follow(&walk)?;
        }
        if self.search.is_given() {
            let mut cursor = Cursor::new(Trace::record(&maze, self.search.plan(&maze, language)?)?);
            cursor.seek(usize::MAX);
            scene.searches.push(cursor);
        } else if self.route || (*kind == FileType::Gif && scene.walk.is_empty()) {
            match Solver::new(&maze).route() {
                Ok(route) => scene.best = maze.follow(&route)?,
                Err(_) => print_note(phrase!("export-no-route"), language),
            }
        }
        output::save(path, scene.export(*kind, &mut progress::exporting)?)
    }
}

fn picture(text: &str) -> Result<(PathBuf, FileType), &'static str> {
    let kind =
        FileType::of(text.as_ref()).ok_or("the name must end in .svg, .png, .pdf or .gif")?;
    Ok((text.into(), kind))
}
