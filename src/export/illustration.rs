//! A page with one maze on it: its title, its boards and their captions.

use super::board::{Placement, Style, SvgBoard};
use super::playback::Playback;
use super::search;
use super::svg::{Svg, TextStyle, Tiling, Typeface};
use crate::art::Picture;
use crate::maze::{Maze, State};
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
/// The most boards that the layers of all the searches are spread over.
const MAX_BOARDS: usize = 6;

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

    /// `scale` shrinks the page. With `steps`, the lines stop after that many steps of a
    /// [`Playback`].
    pub(super) fn svg(&self, scale: f32, steps: Option<usize>, tiling: Tiling) -> String {
        if self.searches.is_empty() {
            let [best, walk] = [&self.best, &self.walk].map(|states| match steps {
                Some(steps) => Playback::after(&self.maze, states, steps),
                None => Playback::still(&self.maze, states),
            });
            let board = self.board(&best, &walk, steps.is_some());
            return self.page(&[(board, self.captions())], scale, tiling);
        }
        let mut boards = Vec::new();
        for cursor in &self.searches {
            let shown = cursor.trace().boards(MAX_BOARDS / self.searches.len());
            for (index, &board) in shown.iter().enumerate() {
                boards.push((cursor, board, cursor.route_on(board), index + 1 == shown.len()));
            }
        }
        let panels = boards.iter().map(|(cursor, shown, line, is_last)| {
            let heading = cursor.heading_of(*shown).map(|it| self.language.say(&it));
            let mut captions = Vec::from_iter(heading);
            if *is_last {
                captions.extend(search::captions(cursor, self.language));
            }
            (search::board(cursor, *shown, line, self.style), captions)
        });
        self.page(&panels.collect::<Vec<_>>(), scale, tiling)
    }

    /// Lays out the boards, two to a row.
    fn page(&self, panels: &[CaptionedBoard], scale: f32, tiling: Tiling) -> String {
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
        let height = if self.searches.is_empty() { foot } else { foot + LINE_HEIGHT };
        let mut svg = Svg::new(width, height, tiling);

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

    fn board<'a>(
        &'a self,
        best: &'a Playback,
        walk: &'a Playback,
        is_moving: bool,
    ) -> SvgBoard<'a> {
        let board = SvgBoard {
            best: &best.states,
            walk: &walk.states,
            holes: [&best.holes[..], &walk.holes].concat(),
            ..SvgBoard::bare(&self.maze, self.style)
        };
        let lead = if walk.states.is_empty() { best } else { walk };
        let (Some(&state), true) = (lead.states.last(), is_moving) else { return board };
        let walker = Some((Picture::Explorer { facing: lead.facing, stride: 0 }, state.cell()));
        SvgBoard { state, walker, ..board }
    }

    fn captions(&self) -> Vec<String> {
        let maze = &self.maze;
        let cost = |states| maze.has_costs().then(|| maze.cost_along(states));
        let moves = |states: &[State]| states.len().checked_sub(1);
        let captions = [
            maze.exact_moves().map(|k| phrase!("export-exact", k = k)),
            (maze.digs() > 0).then(|| phrase!("export-digs", digs = maze.digs())),
            moves(&self.walk).map(|moves| match cost(&self.walk) {
                Some(cost) => phrase!("export-walk-cost", moves = moves, cost = cost),
                None => phrase!("export-walk", moves = moves),
            }),
            moves(&self.best).map(|moves| match cost(&self.best) {
                Some(cost) => phrase!("export-best-cost", moves = moves, cost = cost),
                None => phrase!("export-best", moves = moves),
            }),
        ];
        captions.iter().flatten().map(|caption| self.language.say(caption)).collect()
    }
}
