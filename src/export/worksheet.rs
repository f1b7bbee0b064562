//! Worksheets: puzzles two to a page, and then the answer key.

use super::board::{CellMark, Placement, SMALLEST_DETAILED_CELL, Style, SvgBoard};
use super::playback::Playback;
use super::svg::{Svg, TextStyle, Tiling, Typeface};
use super::{ExportError, OnProgress, instructions, render};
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
/// The height that each line of the legend adds, and the side of the tile that begins it.
const LEGEND_LINE: f32 = 16.0;
const LEGEND_TILE: f32 = 13.0;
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

/// How the puzzles fit the paper.
#[derive(Clone, Copy)]
struct Fit {
    per_page: usize,
    cell: f32,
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
    /// If the mazes cannot be made, would not fit a page, are too few, or do not suit the exercise.
    pub fn pdf(&self, progress: OnProgress) -> Result<Vec<u8>, ExportError> {
        // A size that cannot fit even with no legend is refused before any maze is made.
        let pages = self.pages(self.fit(self.recipe.size(), 0)?);
        let puzzles = self.puzzles(&mut |made, all| progress(made, all + pages))?;
        let legends = puzzles.iter().map(|puzzle| instructions::legend(&puzzle.maze).len());
        let fit = self.fit(self.recipe.size(), legends.max().unwrap_or(0))?;
        let pages = self.pages(fit);

        let sheets = [false, true]
            .into_iter()
            .flat_map(|is_key| puzzles.chunks(fit.per_page).map(move |it| (it, is_key)));
        render::pdf(sheets.enumerate().map(|(index, (puzzles, is_key))| {
            progress(self.count + index + 1, self.count + pages);
            let page_number = phrase!("sheet-page", page = index + 1, pages = pages);
            self.page(puzzles, is_key, fit, page_number)
        }))
    }

    fn puzzles(&self, progress: OnProgress) -> Result<Vec<Puzzle>, ExportError> {
        let (mut puzzles, mut seed, mut repeats) = (Vec::<Puzzle>::new(), self.seed, 0);
        while puzzles.len() < self.count {
            let maze = self.recipe.generate(seed).map_err(ExportError::Maze)?;
            instructions::check_exercise(&maze, self.exercise)?;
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

    /// Two puzzles to a page if their cells are large enough that way, and otherwise one.
    fn fit(&self, size: Size, legend_lines: usize) -> Result<Fit, ExportError> {
        let across = (self.paper.size()[0] - 2.0 * MARGIN - 20.0) / size.cols() as f32;
        let text = TEXT_HEIGHT + LEGEND_LINE * legend_lines as f32;
        let fits = [2, 1].map(|per_page| {
            let down = (self.puzzle_height(per_page) - text) / size.rows() as f32;
            Fit { per_page, cell: across.min(down).min(LARGEST_CELL) }
        });
        let smallest = SMALLEST_CELL[self.exercise as usize];
        let is_legible = |fit: &Fit| {
            let shows_tiles = legend_lines == 0 || fit.cell >= SMALLEST_DETAILED_CELL;
            shows_tiles && fit.cell >= smallest.max(12.0 * (fit.per_page - 1) as f32)
        };
        fits.into_iter().find(is_legible).ok_or(ExportError::TooLargeForPage(size))
    }

    fn pages(&self, fit: Fit) -> usize {
        2 * self.count.div_ceil(fit.per_page)
    }

    fn page(&self, puzzles: &[Puzzle], is_key: bool, fit: Fit, page_number: Phrase) -> String {
        let ([width, height], say) = (self.paper.size(), |phrase| self.language.say(&phrase));
        let mut svg = Svg::new(width, height, Tiling::Copies);
        let heading = if is_key { phrase!("sheet-key") } else { phrase!("game-name") };
        svg.text(&say(heading), [MARGIN, MARGIN], TextStyle::new(17.0, Typeface::Bold, BLACK));
        if !is_key {
            let label = TextStyle::new(11.0, Typeface::Regular, BLACK).anchored("end");
            svg.text(&say(phrase!("sheet-name")), [width - MARGIN - 165.0, MARGIN], label);
            writing_line(&mut svg, [width - MARGIN - 160.0, width - MARGIN], MARGIN + 7.0);
        }
        for (slot, puzzle) in (0_u8..).zip(puzzles) {
            let top = MARGIN + 34.0 + f32::from(slot) * self.puzzle_height(fit.per_page);
            self.puzzle(&mut svg, puzzle, is_key, top, fit.cell);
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
        cell: f32,
    ) {
        let ([width, _], say) = (self.paper.size(), |phrase: &Phrase| self.language.say(phrase));
        let words = TextStyle::new(10.5, Typeface::Regular, BLACK);
        let heading = say(&phrase!("sheet-puzzle", number = *number));
        svg.text(&heading, [MARGIN, top], TextStyle::new(13.0, Typeface::Bold, BLACK));
        let seed = say(&phrase!("sheet-seed", seed = seed.to_string()));
        svg.text(&seed, [width - MARGIN, top], words.anchored("end"));
        let task: Vec<_> = instructions::task(maze, self.exercise).iter().map(say).collect();
        let lines = words.wrap(&task.join(" "), width - 2.0 * MARGIN);
        for (line, text) in (1_u8..).zip(&lines) {
            svg.text(text, [MARGIN, top + 4.0 + 13.5 * f32::from(line)], words);
        }
        let legend = instructions::legend(maze);
        for (line, (picture, rule)) in (0_u8..).zip(&legend) {
            let y = top + 19.0 + 13.5 * lines.len() as f32 + LEGEND_LINE * f32::from(line);
            let corner = [MARGIN, y - LEGEND_TILE / 2.0];
            self.style.sample(svg, *picture, Placement { corner, cell: LEGEND_TILE });
            svg.text(&say(rule), [MARGIN + LEGEND_TILE + 6.0, y], words);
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
                let holes = Playback::still(maze, &route).holes;
                let answer = solver.answer().to_string();
                (SvgBoard { best: &route, holes, ..bare }, phrase!("sheet-answer"), answer)
            }
            Exercise::Distances => {
                let marks = maze.size().cells().filter_map(numbered).collect();
                (SvgBoard { marks, ..bare }, phrase!("sheet-farthest"), flood.depth().to_string())
            }
        };
        let size = maze.size();
        let below_text = top + 34.0 + 13.5 * lines.len() as f32 + LEGEND_LINE * legend.len() as f32;
        let corner = [(width - cell * size.cols() as f32) / 2.0, below_text];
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
}

/// Draws a line for the student to write on.
fn writing_line(svg: &mut Svg, [from, to]: [f32; 2], y: f32) {
    svg.add(format_args!(r#"<path d="M{from} {y}H{to}" stroke="{BLACK}" stroke-width=".6"/>"#));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Cell, Draft, Tile};

    /// A maze of one row: the start, `tiles`, and the exit.
    fn corridor(tiles: &[Tile], digs: u64) -> Maze {
        let mut draft = Draft::new(Size::new(1, tiles.len() as u64 + 2).unwrap());
        for (col, &tile) in (1..).zip(tiles) {
            draft.set_tile(Cell::new(0, col), tile).unwrap();
        }
        draft.set_start(Cell::new(0, 0));
        draft.add_exit(Cell::new(0, tiles.len() as u32 + 1));
        draft.set_digs(digs).unwrap();
        draft.build().unwrap()
    }

    fn worksheet(exercise: Exercise) -> Worksheet {
        let recipe = Recipe::new(Rule::Shortest, Size::small(7, 9));
        let (paper, style, language) = (Paper::A4, Style::Print, Language::English);
        Worksheet { recipe, count: 1, seed: 1, paper, exercise, style, language }
    }

    fn answer_key(maze: Maze, exercise: Exercise) -> String {
        let (puzzle, fit) = (Puzzle { number: 1, seed: 1, maze }, Fit { per_page: 1, cell: 30.0 });
        worksheet(exercise).page(&[puzzle], true, fit, phrase!("sheet-key"))
    }

    #[test]
    fn a_sheet_explains_its_own_tiles_and_answers_in_cost() {
        let tiles = [Tile::Ice, Tile::Ice, Tile::Ground(9), Tile::Wall, Tile::Ground(7)];
        let page = answer_key(corridor(&tiles, 2), Exercise::Route);
        for said in ["total cost", "Mud:", "Ice:", "up to 2 times", "never digs", ">18<"] {
            assert!(page.contains(said), "{said}");
        }
        for unsaid in ["fewest moves", "Switch", "Gate", "rock", "Free ground"] {
            assert!(!page.contains(unsaid), "{unsaid}");
        }
    }

    #[test]
    fn a_table_of_distances_is_asked_for_only_where_a_cell_is_the_whole_state() {
        let check = |tiles: &[Tile], digs| {
            instructions::check_exercise(&corridor(tiles, digs), Exercise::Distances)
        };
        assert_eq!(check(&[Tile::Wall], 1), Err(ExportError::NoDistanceTable));
        assert_eq!(check(&[Tile::Switch, Tile::ShutGate], 0), Err(ExportError::NoDistanceTable));
        let tiles = [Tile::Ground(9), Tile::Ice, Tile::Ground(8)];
        assert_eq!(check(&tiles, 0), Ok(()));
        let page = answer_key(corridor(&tiles, 0), Exercise::Distances);
        assert!(page.contains(">17<") && page.contains(">18<") && page.contains("cannot stop"));
        assert!(!page.contains("Begin with 1"));
    }

    #[test]
    fn the_legend_takes_its_room_from_the_board() {
        let fit = |rows, lines| worksheet(Exercise::Route).fit(Size::small(rows, 9), lines);
        assert_eq!([0, 4].map(|lines| fit(17, lines).unwrap().per_page), [2, 1]);
        assert!(fit(70, 0).is_ok() && fit(70, 1).is_err());
    }
}
