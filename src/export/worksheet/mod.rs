//! Worksheets: puzzles one or two to a page, and their answer key.

mod exercise;
mod instructions;
mod page;
mod puzzle;
mod series;
mod steps;
mod table;

pub use exercise::{Difficulty, Exercise};
pub use puzzle::{AnswerKey, Puzzle};
pub use steps::SearchStep;

use super::{ExportError, OnProgress, Style, render};
use crate::format;
use crate::generate::Recipe;
use crate::maze::Maze;
use crate::phrase;
use crate::text::{Explain, Language, Phrase, english_error};
use crate::trace::Order;
use page::Block;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

/// Which pages go into a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pages {
    /// The puzzles, and then the key.
    All,
    Puzzles,
    Key,
}

/// Where a worksheet's mazes come from.
#[derive(Clone, Debug)]
pub enum Mazes {
    Generated { recipe: Recipe, count: usize, seed: u64 },
    Own(Vec<OwnMaze>),
}

/// A maze that the teacher brings.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnMaze {
    pub maze: Maze,
    /// The order in which its lesson tries neighbours, if it has one.
    pub order: Option<Order>,
}

/// The same worksheet always has the same puzzles, so its key can be made separately.
#[derive(Clone, Debug)]
pub struct Worksheet {
    pub mazes: Mazes,
    pub exercise: Exercise,
    /// The order in which a search tries neighbours. `None` for each maze's own, or the usual one.
    pub order: Option<Order>,
    /// The step after which the queue is asked for, or the last step of Dijkstra's table. With
    /// `None` it is chosen for each maze.
    pub step: Option<usize>,
    pub paper: Paper,
    pub style: Style,
    pub language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorksheetError {
    /// The index of the [own maze](Mazes::Own) that is at fault, if one is.
    pub maze: Option<usize>,
    pub cause: ExportError,
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    pub fn name(self) -> &'static str {
        ["a4", "letter"][self as usize]
    }

    fn size(self) -> [f32; 2] {
        [[595.28, 841.89], [612.0, 792.0]][self as usize]
    }
}

impl Mazes {
    pub fn one(maze: &Maze) -> Self {
        Self::Own(vec![OwnMaze { maze: maze.clone(), order: None }])
    }
}

impl OwnMaze {
    /// Leaves out repeats, as among a lesson's scenes, and gives each maze's first index. A maze
    /// comes again only where another order of neighbours gives `exercise` another answer.
    pub fn distinct(mazes: impl Iterator<Item = Self>, exercise: Exercise) -> Vec<(usize, Self)> {
        let mut found: Vec<(usize, Self)> = Vec::new();
        for (index, mut own) in mazes.enumerate() {
            own.order = own.order.filter(|&order| exercise.is_search() && order != Order::USUAL);
            if found.iter().all(|(_, earlier)| *earlier != own) {
                found.push((index, own));
            }
        }
        found
    }
}

impl Worksheet {
    pub const MAX_PUZZLES: usize = 200;

    /// In black and white, on A4.
    pub fn new(mazes: Mazes, exercise: Exercise, language: Language) -> Self {
        let (paper, style) = (Paper::A4, Style::Print);
        Self { mazes, exercise, order: None, step: None, paper, style, language }
    }

    /// The bytes of the PDF. Its metadata holds the mazes' codes, and none of the answers.
    ///
    /// # Errors
    /// As [`Self::puzzles`], and if a puzzle would not fit a page.
    pub fn pdf(&self, pages: Pages, progress: OnProgress) -> Result<Vec<u8>, WorksheetError> {
        // Making the puzzles is the first half of the work, and drawing them is the second.
        let blocks = self.blocks(&mut |made, all| progress(made, 2 * all))?;
        let drawn = self.draw(&blocks, pages);
        let all = drawn.len();
        let counted = drawn.enumerate().map(|(index, svg)| {
            progress(all + index + 1, 2 * all);
            svg
        });
        Ok(render::pdf(counted, format::metadata(blocks.iter().map(Block::maze)))?)
    }

    /// The pages of [`Self::pdf`], each as SVG.
    ///
    /// # Errors
    /// As [`Self::pdf`].
    pub fn svg_pages(&self, pages: Pages) -> Result<Vec<String>, WorksheetError> {
        Ok(self.draw(&self.blocks(&mut |_, _| {})?, pages).collect())
    }

    /// The puzzles with their answers.
    ///
    /// # Errors
    /// If the mazes cannot be made, are too few, too many or too large, or do not suit the exercise.
    pub fn puzzles(&self, progress: OnProgress) -> Result<Vec<Puzzle>, WorksheetError> {
        // A size that cannot fit even with no legend is refused before any maze is made or searched.
        match &self.mazes {
            &Mazes::Generated { recipe, count, seed } => {
                page::check_size(self, recipe.size())?;
                let mut puzzles = Vec::new();
                let mut series = series::Series::new(recipe, seed);
                while puzzles.len() < count {
                    let (seed, maze) = series.next_maze(&mut || progress(puzzles.len(), count))?;
                    puzzles.push(Puzzle::new(self, &maze, Some(seed), None)?);
                }
                Ok(puzzles)
            }
            Mazes::Own(mazes) if !(1..=Self::MAX_PUZZLES).contains(&mazes.len()) => {
                Err(ExportError::PuzzleCount(mazes.len()).into())
            }
            Mazes::Own(mazes) => {
                let puzzle = |(index, own): (usize, &OwnMaze)| {
                    progress(index, mazes.len());
                    page::check_size(self, own.maze.size())
                        .and_then(|()| Puzzle::new(self, &own.maze, None, own.order))
                        .map_err(|cause| self.fault(index, cause))
                };
                mazes.iter().enumerate().map(puzzle).collect()
            }
        }
    }

    fn blocks(&self, progress: OnProgress) -> Result<Vec<Block>, WorksheetError> {
        let block = |(index, puzzle)| {
            Block::new(self, index + 1, puzzle).map_err(|cause| self.fault(index, cause))
        };
        self.puzzles(progress)?.into_iter().enumerate().map(block).collect()
    }

    fn draw(&self, blocks: &[Block], pages: Pages) -> impl ExactSizeIterator<Item = String> {
        let halves: &[bool] = match pages {
            Pages::All => &[false, true],
            Pages::Puzzles => &[false],
            Pages::Key => &[true],
        };
        let mut sheets = Vec::new();
        for &is_key in halves {
            sheets.extend(page::paginate(blocks).into_iter().map(|blocks| (blocks, is_key)));
        }
        let all = sheets.len();
        sheets.into_iter().enumerate().map(move |(index, (blocks, is_key))| {
            page::draw(self, blocks, is_key, &phrase!("sheet-page", page = index + 1, pages = all))
        })
    }

    fn fault(&self, index: usize, cause: ExportError) -> WorksheetError {
        WorksheetError { maze: matches!(self.mazes, Mazes::Own(_)).then_some(index), cause }
    }
}

impl From<ExportError> for WorksheetError {
    fn from(cause: ExportError) -> Self {
        Self { maze: None, cause }
    }
}

impl Explain for WorksheetError {
    fn explain(&self) -> Phrase {
        self.cause.explain()
    }
}

english_error!(WorksheetError);
