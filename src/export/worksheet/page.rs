//! Fits puzzles to the paper, and draws the pages.

use super::table::Table;
use super::{AnswerKey, Exercise, Puzzle, Worksheet, instructions};
use crate::art::Picture;
use crate::art::colours::BLACK;
use crate::export::ExportError;
use crate::export::board::{CellMark, Placement, SMALLEST_DETAILED_CELL, SvgBoard};
use crate::export::playback::Playback;
use crate::export::svg::{Svg, TextStyle, Tiling, Typeface};
use crate::maze::{Maze, Size};
use crate::phrase;
use crate::text::{Phrase, printable};

/// In points.
const MARGIN: f32 = 46.0;
const LARGEST_CELL: f32 = 30.0;
/// Dijkstra's table gives up rows to keep the cells this large, but keeps `FEWEST_STEPS` rows.
const CELL_ABOVE_TABLE: f32 = 22.0;
const FEWEST_STEPS: usize = 6;
/// The height of a puzzle's heading, rulers and answer line, and of each line of its instructions.
const FRAME_HEIGHT: f32 = 74.0;
const TEXT_LINE: f32 = 13.5;
/// More height under a board that the student fills in, to set it apart from the next puzzle.
const GAP: f32 = 10.0;
/// The least height of the frame and the instructions together, which leaves room for an answer of several lines.
const TEXT_HEIGHT: f32 = 128.0;
/// The height that each line of the legend adds, and the side of the tile that begins it.
const LEGEND_LINE: f32 = 16.0;
const LEGEND_TILE: f32 = 13.0;

/// A puzzle that is ready to draw, on half a page or a whole one.
pub(super) struct Block {
    number: usize,
    puzzle: Puzzle,
    instructions: Vec<String>,
    legend: Vec<(Picture, Phrase)>,
    table: Option<Table>,
    fit: Fit,
}

#[derive(Clone, Copy)]
struct Fit {
    per_page: usize,
    cell: f32,
}

/// Refuses a size that would not fit a page even with the shortest instructions.
pub(super) fn check_size(sheet: &Worksheet, size: Size) -> Result<(), ExportError> {
    fit(sheet, size, TEXT_HEIGHT, false).map(drop)
}

/// The blocks of each page.
pub(super) fn paginate(mut blocks: &[Block]) -> Vec<&[Block]> {
    let mut pages = Vec::new();
    while !blocks.is_empty() {
        let halves = blocks.iter().take(2).take_while(|block| block.fit.per_page == 2).count();
        let (page, rest) = blocks.split_at(halves.max(1));
        pages.push(page);
        blocks = rest;
    }
    pages
}

pub(super) fn draw(sheet: &Worksheet, blocks: &[Block], is_key: bool, footer: &Phrase) -> String {
    let ([width, height], say) = (sheet.paper.size(), |phrase| sheet.language.say(&phrase));
    let mut svg = Svg::new(width, height, Tiling::Copies);
    let heading = if is_key { phrase!("sheet-key") } else { phrase!("game-name") };
    svg.text(&say(heading), [MARGIN, MARGIN], TextStyle::new(17.0, Typeface::Bold, BLACK));
    if !is_key {
        let label = TextStyle::new(11.0, Typeface::Regular, BLACK).anchored("end");
        svg.text(&say(phrase!("sheet-name")), [width - MARGIN - 165.0, MARGIN], label);
        writing_line(&mut svg, [width - MARGIN - 160.0, width - MARGIN], MARGIN + 7.0);
    }
    for (slot, block) in (0_u8..).zip(blocks) {
        let top = MARGIN + 34.0 + f32::from(slot) * block_height(sheet, 2);
        let below = block.draw_task(&mut svg, sheet, top);
        block.draw_work(&mut svg, sheet, below, is_key);
    }
    let small = TextStyle::new(9.0, Typeface::Regular, BLACK).anchored("middle");
    svg.text(&sheet.language.say(footer), [width / 2.0, height - MARGIN + 16.0], small);
    svg.finish()
}

impl Block {
    pub(super) fn new(
        sheet: &Worksheet,
        number: usize,
        puzzle: Puzzle,
    ) -> Result<Self, ExportError> {
        let (width, size) = (text_width(sheet), puzzle.maze.size());
        let mut instructions = Vec::new();
        for paragraph in instructions::task(&puzzle, sheet.exercise) {
            let sentences: Vec<_> = paragraph.iter().map(|it| sheet.language.say(it)).collect();
            instructions.extend(words().wrap(&sentences.join(" "), width));
        }
        let legend = instructions::legend(&puzzle.maze);
        let mut other_height = TEXT_HEIGHT
            .max(FRAME_HEIGHT + TEXT_LINE * instructions.len() as f32)
            + LEGEND_LINE * legend.len() as f32;
        if sheet.exercise == Exercise::VisitOrder {
            other_height += GAP;
        }
        let fit_with = |height| fit(sheet, size, height, !legend.is_empty());
        let mut fit = fit_with(other_height)?;

        let mut table = None;
        if let AnswerKey::Steps(steps) = &puzzle.key {
            let table = table.insert(Table::new(steps, sheet.exercise, width, sheet.language));
            if sheet.step.is_none() {
                let board = size.rows() as f32 * widest_cell(sheet, size).min(CELL_ABOVE_TABLE);
                table.shorten(block_height(sheet, 1) - other_height - board, FEWEST_STEPS);
            }
            other_height += table.height();
            fit = fit_with(other_height).map_err(|_| ExportError::NoRoomForTable(size))?;
        }
        Ok(Self { number, puzzle, instructions, legend, table, fit })
    }

    pub(super) fn maze(&self) -> &Maze {
        &self.puzzle.maze
    }

    /// Draws the heading, the instructions and the legend, and returns where the board begins.
    fn draw_task(&self, svg: &mut Svg, sheet: &Worksheet, top: f32) -> f32 {
        let say = |phrase: &Phrase| sheet.language.say(phrase);
        let heading = say(&phrase!("sheet-puzzle", number = self.number));
        svg.text(&heading, [MARGIN, top], TextStyle::new(13.0, Typeface::Bold, BLACK));
        let origin = match self.puzzle.seed {
            Some(seed) => Some(say(&phrase!("sheet-seed", seed = seed.to_string()))),
            None => self.puzzle.maze.title().map(|title| printable(title, 36)),
        };
        if let Some(origin) = origin {
            svg.text(&origin, [MARGIN + text_width(sheet), top], words().anchored("end"));
        }
        let mut y = top + 4.0;
        for line in &self.instructions {
            y += TEXT_LINE;
            svg.text(line, [MARGIN, y], words());
        }
        y += 15.0;
        for (picture, rule) in &self.legend {
            let corner = [MARGIN, y - LEGEND_TILE / 2.0];
            sheet.style.sample(svg, *picture, Placement { corner, cell: LEGEND_TILE });
            svg.text(&say(rule), [MARGIN + LEGEND_TILE + 6.0, y], words());
            y += LEGEND_LINE;
        }
        y + 15.0
    }

    /// Draws the board, and under it the table or the answer line.
    fn draw_work(&self, svg: &mut Svg, sheet: &Worksheet, top: f32, is_key: bool) {
        let (maze, cell) = (&self.puzzle.maze, self.fit.cell);
        let mut board = SvgBoard::bare(maze, sheet.style);
        let mut answer = None;
        match &self.puzzle.key {
            AnswerKey::Route(route, text) if is_key => {
                (board.best, board.holes) = (route, Playback::still(maze, route).holes);
                answer = Some(text.clone());
            }
            AnswerKey::Numbers(numbers) if is_key => {
                let mark =
                    |number| CellMark { colour: None, is_ringed: false, number: Some(number) };
                board.marks = numbers.iter().map(|&(cell, number)| (cell, mark(number))).collect();
                answer = numbers.iter().map(|it| it.1).max().map(|largest| largest.to_string());
            }
            _ => {}
        }
        let left = (sheet.paper.size()[0] - cell * maze.size().cols() as f32) / 2.0;
        board.draw(svg, Placement { corner: [left, top], cell });

        let foot = top + cell * maze.size().rows() as f32;
        match &self.table {
            Some(table) => table.draw(svg, [MARGIN, foot + 12.0], is_key, sheet.language),
            None => answer_line(svg, sheet, foot + 22.0, answer),
        }
    }
}

fn words() -> TextStyle {
    TextStyle::new(10.5, Typeface::Regular, BLACK)
}

fn text_width(sheet: &Worksheet) -> f32 {
    sheet.paper.size()[0] - 2.0 * MARGIN
}

/// The height that each puzzle of a page has.
fn block_height(sheet: &Worksheet, per_page: usize) -> f32 {
    (sheet.paper.size()[1] - 2.0 * MARGIN - 24.0) / per_page as f32
}

fn widest_cell(sheet: &Worksheet, size: Size) -> f32 {
    LARGEST_CELL.min((text_width(sheet) - 20.0) / size.cols() as f32)
}

/// Two puzzles to a page if their cells are large enough that way, and otherwise one.
fn fit(
    sheet: &Worksheet,
    size: Size,
    other_height: f32,
    has_tiles: bool,
) -> Result<Fit, ExportError> {
    // A cell must hold a pencil line or a number. A search also needs every row and column
    // numbered, so it shares a page only with larger cells.
    let (on_half, on_whole) = match sheet.exercise {
        Exercise::Route => (12.0, 6.0),
        Exercise::Distances => (14.0, 14.0),
        _ => (18.0, 14.0),
    };
    for (per_page, smallest) in [(2, on_half), (1, on_whole)] {
        let down = (block_height(sheet, per_page) - other_height) / size.rows() as f32;
        let cell = widest_cell(sheet, size).min(down);
        if cell >= smallest && (!has_tiles || cell >= SMALLEST_DETAILED_CELL) {
            return Ok(Fit { per_page, cell });
        }
    }
    Err(ExportError::TooLargeForPage(size))
}

/// Draws what is asked for, and the answer or else a line for it.
fn answer_line(svg: &mut Svg, sheet: &Worksheet, y: f32, answer: Option<String>) {
    let question = match sheet.exercise {
        Exercise::Distances => phrase!("sheet-farthest"),
        Exercise::VisitOrder => phrase!("sheet-last-number"),
        _ => phrase!("sheet-answer"),
    };
    let (left, right) = (MARGIN + 104.0, MARGIN + text_width(sheet));
    let label = TextStyle::new(11.0, Typeface::Bold, BLACK).anchored("end");
    svg.text(&sheet.language.say(&question), [left - 8.0, y], label);
    let Some(answer) = answer else { return writing_line(svg, [left, right], y + 7.0) };
    let size = ((right - left) / (0.6 * answer.len() as f32) * 3.0).clamp(3.0, 11.0);
    let code = TextStyle::new(size, Typeface::Code, BLACK);
    for (line, text) in (0_u8..).zip(code.wrap(&printable(&answer, 1000), right - left)) {
        svg.text(&text, [left, y + 1.1 * size * f32::from(line)], code);
    }
}

/// Draws a line for the student to write on.
fn writing_line(svg: &mut Svg, [from, to]: [f32; 2], y: f32) {
    svg.add(format_args!(r#"<path d="M{from} {y}H{to}" stroke="{BLACK}" stroke-width=".6"/>"#));
}
