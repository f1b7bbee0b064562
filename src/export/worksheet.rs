//! Worksheets: puzzles two to a page, and then the answer key.

use super::board::{CellMark, Placement, Style, SvgBoard};
use super::svg::{Svg, TextStyle, Typeface};
use super::{ExportError, OnProgress, render};
use crate::art::colours::BLACK;
use crate::generate::Recipe;
use crate::maze::{Maze, Rule, Size};
use crate::phrase;
use crate::solve::{Flood, Solver};
use crate::text::{Language, Phrase, printable};

/// In points.
const MARGIN: f32 = 46.0;
const LARGEST_CELL: f32 = 30.0;
/// The smallest cell for each [`Exercise`]: one must hold a pencil line, the other a number.
const SMALLEST_CELL: [f32; 2] = [6.0, 14.0];
/// The height of a puzzle besides its board: the instructions, the rulers and the answer line.
const TEXT_HEIGHT: f32 = 128.0;
/// Making puzzles fails after this many seeds in a row that repeat an earlier maze.
const MAX_REPEATS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// Solve the maze under its rule.
    Route,
    /// Write each cell's distance from the start.
    Distances,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy)]
pub struct Worksheet {
    pub recipe: Recipe,
    pub count: usize,
    /// The seed of the first puzzle. Later puzzles use the following numbers.
    pub seed: u64,
    pub paper: Paper,
    pub exercise: Exercise,
    pub style: Style,
    pub language: Language,
}

struct Puzzle {
    number: usize,
    seed: u64,
    maze: Maze,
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

impl Exercise {
    pub const ALL: [Self; 2] = [Self::Route, Self::Distances];

    pub fn name(self) -> &'static str {
        ["route", "distances"][self as usize]
    }
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// The size of a puzzle. It is smaller where the student must write every move or distance.
    pub fn size(self, rule: Rule, exercise: Exercise) -> Size {
        let is_slow = rule == Rule::Exact || exercise == Exercise::Distances;
        let (rows, cols) =
            if is_slow { [(4, 5), (7, 9), (9, 13)] } else { [(7, 9), (11, 17), (17, 29)] }
                [self as usize];
        Size::small(rows, cols)
    }
}

impl Worksheet {
    pub const MAX_PUZZLES: usize = 200;

    /// The bytes of the PDF.
    ///
    /// # Errors
    /// If the mazes cannot be made, would not fit a page, or are too few.
    pub fn pdf(&self, progress: OnProgress) -> Result<Vec<u8>, ExportError> {
        let (size, smallest) = (self.recipe.size(), SMALLEST_CELL[self.exercise as usize]);
        let fitting = [2, 1].into_iter().find(|&per_page| {
            self.cell_size(size, per_page) >= smallest.max(12.0 * (per_page - 1) as f32)
        });
        let per_page = fitting.ok_or(ExportError::TooLargeForPage(size))?;
        let pages = 2 * self.count.div_ceil(per_page);
        let puzzles = self.puzzles(&mut |made, all| progress(made, all + pages))?;

        let sheets = [false, true]
            .into_iter()
            .flat_map(|is_key| puzzles.chunks(per_page).map(move |it| (it, is_key)));
        render::pdf(sheets.enumerate().map(|(index, (puzzles, is_key))| {
            progress(self.count + index + 1, self.count + pages);
            let page_number = phrase!("sheet-page", page = index + 1, pages = pages);
            self.page(puzzles, is_key, per_page, page_number)
        }))
    }

    fn puzzles(&self, progress: OnProgress) -> Result<Vec<Puzzle>, ExportError> {
        let (mut puzzles, mut seed, mut repeats) = (Vec::<Puzzle>::new(), self.seed, 0);
        while puzzles.len() < self.count {
            let maze = self.recipe.generate(seed).map_err(ExportError::Maze)?;
            repeats =
                if puzzles.iter().any(|puzzle| puzzle.maze == maze) { repeats + 1 } else { 0 };
            match repeats {
                0 => puzzles.push(Puzzle { number: puzzles.len() + 1, seed, maze }),
                MAX_REPEATS => return Err(ExportError::TooFewPuzzles(puzzles.len())),
                _ => {}
            }
            seed = seed.wrapping_add(1);
            progress(puzzles.len(), self.count);
        }
        Ok(puzzles)
    }

    /// The height that each puzzle of a page has.
    fn puzzle_height(&self, per_page: usize) -> f32 {
        (self.paper.size()[1] - 2.0 * MARGIN - 24.0) / per_page as f32
    }

    fn cell_size(&self, size: Size, per_page: usize) -> f32 {
        let across = (self.paper.size()[0] - 2.0 * MARGIN - 20.0) / size.cols() as f32;
        across
            .min((self.puzzle_height(per_page) - TEXT_HEIGHT) / size.rows() as f32)
            .min(LARGEST_CELL)
    }

    fn page(
        &self,
        puzzles: &[Puzzle],
        is_key: bool,
        per_page: usize,
        page_number: Phrase,
    ) -> String {
        let ([width, height], say) = (self.paper.size(), |phrase| self.language.say(&phrase));
        let mut svg = Svg::new(width, height);
        let heading = if is_key { phrase!("sheet-key") } else { phrase!("game-name") };
        svg.text(&say(heading), [MARGIN, MARGIN], TextStyle::new(17.0, Typeface::Bold, BLACK));
        if !is_key {
            let label = TextStyle::new(11.0, Typeface::Regular, BLACK).anchored("end");
            svg.text(&say(phrase!("sheet-name")), [width - MARGIN - 165.0, MARGIN], label);
            writing_line(&mut svg, [width - MARGIN - 160.0, width - MARGIN], MARGIN + 7.0);
        }
        for (slot, puzzle) in (0_u8..).zip(puzzles) {
            let top = MARGIN + 34.0 + f32::from(slot) * self.puzzle_height(per_page);
            self.puzzle(&mut svg, puzzle, is_key, top, per_page);
        }
        let footer = TextStyle::new(9.0, Typeface::Regular, BLACK).anchored("middle");
        svg.text(&say(page_number), [width / 2.0, height - MARGIN + 16.0], footer);
        svg.finish()
    }

    fn puzzle(
        &self,
        svg: &mut Svg,
        Puzzle { number, seed, maze }: &Puzzle,
        is_key: bool,
        top: f32,
        per_page: usize,
    ) {
        let ([width, _], say) = (self.paper.size(), |phrase: &Phrase| self.language.say(phrase));
        let words = TextStyle::new(10.5, Typeface::Regular, BLACK);
        let heading = say(&phrase!("sheet-puzzle", number = *number));
        svg.text(&heading, [MARGIN, top], TextStyle::new(13.0, Typeface::Bold, BLACK));
        let seed = say(&phrase!("sheet-seed", seed = seed.to_string()));
        svg.text(&seed, [width - MARGIN, top], words.anchored("end"));
        let instructions: Vec<_> = self.instructions(maze).iter().map(say).collect();
        let lines = words.wrap(&instructions.join(" "), width - 2.0 * MARGIN);
        for (line, text) in (1_u8..).zip(&lines) {
            svg.text(text, [MARGIN, top + 4.0 + 13.5 * f32::from(line)], words);
        }

        let (solver, flood) = (Solver::new(maze), Flood::new(maze, maze.start_state(), None));
        let route =
            solver.route().ok().and_then(|route| maze.follow(&route).ok()).unwrap_or_default();
        let numbered = |cell| {
            let number = Some(flood.distance(cell)?);
            Some((cell, CellMark { colour: None, is_ringed: false, number }))
        };
        let bare = SvgBoard::bare(maze, self.style);
        let (board, question, answer) = match self.exercise {
            Exercise::Route => {
                let answer = solver.answer().to_string();
                (SvgBoard { best: &route, ..bare }, phrase!("sheet-answer"), answer)
            }
            Exercise::Distances => {
                let marks = maze.size().cells().filter_map(numbered).collect();
                (SvgBoard { marks, ..bare }, phrase!("sheet-farthest"), flood.depth().to_string())
            }
        };
        let (size, cell) = (maze.size(), self.cell_size(maze.size(), per_page));
        let corner =
            [(width - cell * size.cols() as f32) / 2.0, top + 34.0 + 13.5 * lines.len() as f32];
        let board = if is_key { board } else { SvgBoard::bare(maze, self.style) };
        board.draw(svg, Placement { corner, cell });

        let (foot, indent) = (corner[1] + cell * size.rows() as f32 + 22.0, MARGIN + 104.0);
        let label = TextStyle::new(11.0, Typeface::Bold, BLACK).anchored("end");
        svg.text(&say(&question), [indent - 8.0, foot], label);
        if is_key {
            let size =
                ((width - MARGIN - indent) / (0.6 * answer.len() as f32) * 3.0).clamp(3.0, 11.0);
            let code = TextStyle::new(size, Typeface::Code, BLACK);
            let lines = code.wrap(&printable(&answer, 1000), width - MARGIN - indent);
            for (line, text) in (0_u8..).zip(lines) {
                svg.text(&text, [indent, foot + 1.1 * size * f32::from(line)], code);
            }
        } else {
            writing_line(svg, [indent, width - MARGIN], foot + 7.0);
        }
    }

    fn instructions(&self, maze: &Maze) -> Vec<Phrase> {
        let has_doors = !maze.doors().is_empty();
        if self.exercise == Exercise::Distances {
            let task = phrase!("sheet-distances");
            return if has_doors { vec![task, phrase!("sheet-doors-shut")] } else { vec![task] };
        }
        let goal = match (maze.exits().is_empty(), maze.levers().len()) {
            (true, _) => phrase!("sheet-collect"),
            (_, 0) => phrase!("sheet-exit"),
            (_, levers) => phrase!("sheet-levers", levers = levers),
        };
        let task =
            maze.exact_moves().map_or(phrase!("sheet-fewest"), |k| phrase!("sheet-exact", k = k));
        if has_doors { vec![goal, phrase!("sheet-doors"), task] } else { vec![goal, task] }
    }
}

/// Draws a line for the student to write on.
fn writing_line(svg: &mut Svg, [from, to]: [f32; 2], y: f32) {
    svg.add(format_args!(r#"<path d="M{from} {y}H{to}" stroke="{BLACK}" stroke-width=".6"/>"#));
}
