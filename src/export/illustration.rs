//! A page with one maze on it: its title, its boards and their captions.

use super::board::{Placement, Style, SvgBoard};
use super::search;
use super::svg::{Svg, TextStyle, Typeface};
use crate::art::Picture;
use crate::maze::{Direction, Maze, State};
use crate::phrase;
use crate::text::{Language, printable};
use crate::trace::Cursor;

/// In pixels. A single board's longer side is `BOARD_SIDE`, unless its cells would be too large.
const LARGEST_CELL: f32 = 64.0;
const BOARD_SIDE: f32 = 1100.0;
const MARGIN: f32 = 44.0;
const NARROWEST_PANEL: f32 = 460.0;
const TITLE_HEIGHT: f32 = 32.0;
const LINE_HEIGHT: f32 = 24.0;

#[derive(Clone)]
pub struct Illustration {
    pub maze: Maze,
    pub title: Option<String>,
    pub style: Style,
    pub language: Language,
    /// The best route and the walk. Either may be empty.
    pub best: Vec<State>,
    pub walk: Vec<State>,
    /// Searches at their current step. If there are any, `best` and `walk` are not drawn.
    pub searches: Vec<Cursor>,
}

/// A board, and the lines of its caption.
type CaptionedBoard<'a> = (SvgBoard<'a>, Vec<String>);

impl Illustration {
    pub fn new(maze: &Maze, style: Style, language: Language) -> Self {
        Self {
            maze: maze.clone(),
            title: maze.title().map(String::from),
            style,
            language,
            best: Vec::new(),
            walk: Vec::new(),
            searches: Vec::new(),
        }
    }

    /// `scale` shrinks the page. With `moves`, the lines stop after that many moves.
    pub(super) fn svg(&self, scale: f32, moves: Option<usize>) -> String {
        if self.searches.is_empty() {
            return self.page(&[(self.board(moves), self.captions())], scale);
        }
        let mut boards = Vec::new();
        for cursor in &self.searches {
            for &shown in cursor.trace().layers().boards() {
                boards.push((cursor, shown, cursor.route_on(shown)));
            }
        }
        let panels = boards.iter().map(|(cursor, shown, line)| {
            let heading = cursor.heading_of(*shown).map(|it| self.language.say(&it));
            let mut captions = Vec::from_iter(heading);
            if *shown != Some(0) {
                captions.extend(search::captions(cursor, self.language));
            }
            (search::board(cursor, *shown, line, self.style), captions)
        });
        self.page(&panels.collect::<Vec<_>>(), scale)
    }

    /// Lays out the boards, two to a row.
    fn page(&self, panels: &[CaptionedBoard], scale: f32) -> String {
        let (rows, cols) = (self.maze.size().rows() as f32, self.maze.size().cols() as f32);
        let (across, down) = (panels.len().min(2) as f32, panels.len().div_ceil(2) as f32);
        let cell = scale * (BOARD_SIDE / across.sqrt() / rows.max(cols)).min(LARGEST_CELL);
        let cell = cell.floor().max(2.0);
        let lines = panels.iter().map(|panel| panel.1.len()).max().unwrap_or(0) as f32;
        let panel_width = (cols * cell + 2.0 * MARGIN).max(NARROWEST_PANEL);
        let panel_height = MARGIN + rows * cell + 26.0 + LINE_HEIGHT * lines;

        let width = across * panel_width;
        let centred = |size, face| TextStyle::new(size, face, self.style.ink()).anchored("middle");
        let (heading, words) = (centred(24.0, Typeface::Bold), centred(16.0, Typeface::Regular));
        let title =
            self.title.iter().flat_map(|it| heading.wrap(&printable(it, 200), width - MARGIN));
        let title: Vec<String> = title.collect();
        let top = TITLE_HEIGHT * title.len() as f32;
        let foot = top + down * panel_height;
        let mut svg =
            Svg::new(width, if self.searches.is_empty() { foot } else { foot + LINE_HEIGHT });

        for (line, text) in (0_u8..).zip(&title) {
            svg.text(text, [width / 2.0, 28.0 + TITLE_HEIGHT * f32::from(line)], heading);
        }
        for (index, (board, captions)) in (0_u8..).zip(panels) {
            let x = (f32::from(index % 2) + 0.5) * panel_width;
            let y = top + f32::from(index / 2) * panel_height + MARGIN;
            board.draw(&mut svg, Placement { corner: [(x - cols * cell / 2.0).round(), y], cell });
            for (line, caption) in (0_u8..).zip(captions) {
                let y = y + rows * cell + 28.0 + LINE_HEIGHT * f32::from(line);
                svg.text(caption, [x, y], words);
            }
        }
        if !self.searches.is_empty() {
            search::legend(&mut svg, [width / 2.0, foot + 4.0], self.style, self.language);
        }
        svg.finish()
    }

    fn board<'a>(&'a self, moves: Option<usize>) -> SvgBoard<'a> {
        let part = |states: &'a [State]| {
            &states[..moves.map_or(states.len(), |moves| states.len().min(moves + 1))]
        };
        let bare = SvgBoard::bare(&self.maze, self.style);
        let board = SvgBoard { best: part(&self.best), walk: part(&self.walk), ..bare };
        let lead = if board.walk.is_empty() { board.best } else { board.walk };
        let (Some(&last), Some(_)) = (lead.last(), moves) else { return board };
        let is_last_move = |&direction: &Direction| {
            lead.len() > 1 && self.maze.step(lead[lead.len() - 2], direction) == Some(last)
        };
        let facing = Direction::ALL.into_iter().find(is_last_move).unwrap_or(Direction::Down);
        let walker = Some((Picture::Explorer { facing, stride: 0 }, last.cell()));
        SvgBoard { held: last.collected(), walker, ..board }
    }

    fn captions(&self) -> Vec<String> {
        let moves = |states: &[State]| states.len().checked_sub(1);
        let captions = [
            self.maze.exact_moves().map(|k| phrase!("export-exact", k = k)),
            moves(&self.walk).map(|moves| phrase!("export-walk", moves = moves)),
            moves(&self.best).map(|moves| phrase!("export-best", moves = moves)),
        ];
        captions.iter().flatten().map(|caption| self.language.say(caption)).collect()
    }
}
