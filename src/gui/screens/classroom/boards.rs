//! The classroom's boards: one for each layer of each search, marked as at the current step.

use bevy::prelude::*;
use maze_escape::maze::{Cell, Tile};
use maze_escape::phrase;
use maze_escape::trace::{Algorithm, CellState, CellStatus, Cursor, Layers, Scores};

use super::SCREEN;
use super::options::CodeOptions;
use super::presenter::{SMALLEST_TEXT, is_presenting};
use super::state::{Classroom, ShownSearch};
use super::tree::Pointed;
use crate::gui::base::palette::{ALARM, FAINT_INK, INK, PAPER, frontier};
use crate::gui::base::{Phase, Settings, cell_position, heading};
use crate::gui::board::{
    Board, BoardTile, CollectedItems, GatesSwapped, Layer, LineStyle, Mark, RouteLine, Sketch, View,
};
use crate::gui::ui::Kit;

/// Cell sizes in points from which parent arrows, and then counts of entries, have room.
const ARROW_CELL: f32 = 26.0;
const COUNT_CELL: f32 = 44.0;

pub fn plugin(app: &mut App) {
    SCREEN.add_systems(app, Phase::React, (set_boards, set_lettering).chain());
    SCREEN.add_systems(app, Phase::Describe, (mark_tiles, annotate, draw_routes));
}

/// What a board shows.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub struct BoardContent {
    pub subject: Subject,
    /// `None` for whichever layer the search is in.
    pub layer: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// The search at this index.
    Search(usize),
    Generation,
    Solution,
}

#[derive(Component, Clone, Copy)]
#[require(Sketch::new(Layer::Numbers))]
enum Annotation {
    Cells,
    Badges,
}

impl Classroom {
    /// What each board shows, in order of their slots.
    pub fn boards(&self) -> Vec<BoardContent> {
        let generation = self.generation.iter().map(|_| (Subject::Generation, vec![None]));
        let solution =
            self.watched.iter().map(|it| (Subject::Solution, (0..it.layers()).map(Some).collect()));
        let most = if self.searches.len() == 1 { 3 } else { 2 };
        let layers = self.traces().map(|trace| match &self.watched {
            Some(watched) if watched.layers() == 1 && trace.layers() != Layers::States => {
                vec![None]
            }
            _ => trace.boards(most),
        });
        let searches = (0..).map(Subject::Search).zip(layers).filter(|_| self.chart.is_none());
        let boards_of = |(subject, layers): (Subject, Vec<_>)| {
            layers.into_iter().map(move |layer| BoardContent { subject, layer })
        };
        searches.chain(generation).chain(solution).flat_map(boards_of).collect()
    }

    fn search_on(&self, content: &BoardContent) -> Option<&ShownSearch> {
        let Subject::Search(index) = content.subject else { return None };
        self.searches.get(index)
    }

    /// The search and the layer that a board shows now.
    pub fn layer(&self, content: &BoardContent) -> Option<(&Cursor, usize)> {
        let cursor = &self.search_on(content)?.cursor;
        Some((cursor, content.layer.unwrap_or(cursor.layer())))
    }
}

fn set_boards(
    mut commands: Commands,
    classroom: Res<Classroom>,
    boards: Query<(Entity, &Board, &BoardContent, &View)>,
) {
    if !classroom.is_changed() && !boards.is_empty() {
        return;
    }
    let wanted = classroom.boards();
    let is_current = |(_, board, content, _): (_, &Board, &BoardContent, _)| {
        wanted.get(board.slot) == Some(content) && board.maze == classroom.maze
    };
    if boards.iter().len() == wanted.len() && boards.iter().all(is_current) {
        return;
    }
    for (slot, &content) in wanted.iter().enumerate() {
        // A changed wall makes a new maze, which must not lose the zoom.
        let fits = |board: &Board| board.slot == slot && board.maze.size() == classroom.maze.size();
        let earlier = boards.iter().find(|(_, board, ..)| fits(board));
        commands.spawn((
            Board { maze: classroom.maze.clone(), slot },
            earlier.map(|(.., view)| view.clone()).unwrap_or_default(),
            content,
            DespawnOnExit(SCREEN),
            children![Annotation::Cells, Annotation::Badges],
        ));
    }
    boards.iter().for_each(|(old, ..)| commands.entity(old).despawn());
}

fn set_lettering(
    mut views: Query<&mut View>,
    classroom: Res<Classroom>,
    settings: Res<Settings>,
    options: Res<CodeOptions>,
) {
    let smallest = if is_presenting(&settings, &classroom) { SMALLEST_TEXT } else { 0.0 };
    for mut view in &mut views {
        if (view.smallest_text, view.counts_from_zero) != (smallest, options.counts_from_zero) {
            (view.smallest_text, view.counts_from_zero) = (smallest, options.counts_from_zero);
        }
    }
}

fn mark_tiles(
    mut tiles: Query<(&BoardTile, &mut Mark)>,
    boards: Query<(Entity, &BoardContent, Ref<View>)>,
    classroom: Res<Classroom>,
) {
    for (board, content, _) in
        boards.iter().filter(|it| it.2.is_changed() || classroom.is_changed())
    {
        let Some((cursor, layer)) = classroom.layer(content) else { continue };
        let current = match classroom.search_on(content).and_then(ShownSearch::known_route) {
            Some(known) => Some(known[0])
                .filter(|&it| cursor.is_on_board(it, content.layer))
                .map(|it| it.cell()),
            None => cursor.current().filter(|_| cursor.layer() == layer),
        };
        for (tile, mut mark) in tiles.iter_mut().filter(|(tile, _)| tile.board == board) {
            let searched = cursor.cell(layer, tile.cell).map_or(Mark::None, mark_of);
            mark.set_if_neq(if current == Some(tile.cell) { Mark::Current } else { searched });
        }
    }
}

pub fn mark_of(state: CellState) -> Mark {
    let is_waiting = state.status == CellStatus::Waiting;
    match state.status {
        CellStatus::Filled => Mark::Filled,
        _ if state.entered > 1 => Mark::Again { heat: state.entered.ilog2() as u8, is_waiting },
        CellStatus::Waiting => Mark::Frontier(state.hue),
        CellStatus::Visited => Mark::Visited(state.hue),
    }
}

fn annotate(
    mut sketches: Query<(&Annotation, &mut Sketch, &ChildOf)>,
    boards: Query<(&BoardContent, Ref<View>)>,
    (classroom, options, pointed): (Res<Classroom>, Res<CodeOptions>, Res<Pointed>),
    kit: Kit,
) {
    for (notes, mut sketch, board) in &mut sketches {
        let Ok((content, view)) = boards.get(board.parent()) else { continue };
        let Some((cursor, layer)) = classroom.layer(content) else { continue };
        match notes {
            _ if !view.is_laid_out() => continue,
            Annotation::Cells if !view.is_changed() && !classroom.is_changed() => continue,
            Annotation::Cells => {
                let right = classroom.watched.as_ref().and_then(|it| it.right.as_ref());
                sketch.set_if_neq(cell_notes(cursor, layer, right.map_or(0, |it| it.offset), &view))
            }
            Annotation::Badges => {
                let pointed = pointed.0.filter(|it| it.layer == layer).map(|it| it.cell);
                sketch.set_if_neq(badges(
                    cursor,
                    layer,
                    pointed.map(|it| (it, options.name_of(it))),
                    &view,
                    &kit,
                ))
            }
        };
    }
}

/// The search's state at `cell`, unless it has not reached the cell or has filled it in.
fn reached(cursor: &Cursor, layer: usize, cell: Cell) -> Option<CellState> {
    cursor.cell(layer, cell).filter(|state| state.status != CellStatus::Filled)
}

/// Distances, arrows to parents and counts of entries, as far as the cells have room. `offset` is
/// added to every distance.
fn cell_notes(cursor: &Cursor, layer: usize, offset: u32, view: &View) -> Sketch {
    // Where there is room, a search with a heuristic shows f over g + h in place of the distance.
    let small = (0.24 * view.cell_points()).min(18.0).max(view.smallest_text);
    let has_room = view.cell_points() >= 3.2 * small.max(12.0);
    let scores = |state: CellState| state.scores.filter(|_| has_room);
    let distance = |cell| {
        reached(cursor, layer, cell)
            .filter(|&it| scores(it).is_none())
            .map(|it| it.distance + offset)
    };
    let mut sketch = Sketch::of_numbers(cursor.trace().maze(), view, distance);
    if view.cell_points() < ARROW_CELL {
        return sketch;
    }
    for cell in view.visible_cells() {
        let Some(state) = reached(cursor, layer, cell) else { continue };
        // Mud, ice and walls cover a cell's mark, so there a waiting cell gets its ring on top.
        if state.status == CellStatus::Waiting
            && matches!(cursor.trace().maze().tile(cell), Tile::Ground(_) | Tile::Wall | Tile::Ice)
        {
            let ring =
                Rect::from_center_size(view.middle_of(cell), Vec2::splat(0.88 * view.cell()));
            sketch.frame(ring, 0.09 * view.cell(), frontier(state.hue));
            sketch.frame(ring.inflate(-0.05 * view.cell()), 0.03 * view.cell(), INK);
        }
        if let Some(back) = state.way_in.map(|direction| -heading(direction)) {
            let size = (0.19 * view.cell()).min(13.0 * view.point);
            sketch.arrowhead(view.pixel(cell_position(cell) + back * 0.46), back, size, FAINT_INK);
        }
        if let Some(Scores { g, h, f }) = scores(state) {
            let (middle, size) = (view.middle_of(cell), small.max(12.0) * view.point);
            let is_sum = cursor.trace().plan().algorithm == Algorithm::AStar;
            let sum = Some(format!("{g}+{h}"))
                .filter(|it| is_sum && 0.58 * size * it.len() as f32 <= 0.9 * view.cell());
            let (f, lift) = (f.to_string(), if sum.is_some() { 0.5 * size } else { 0.0 });
            // A plate keeps the figures readable over the start, the exit, mud and the route.
            let letters =
                (1.3 * f.len() as f32).max(sum.as_ref().map_or(0.0, |it| it.len() as f32));
            let plate = Vec2::new((0.58 * letters + 0.5) * size, 1.6 * size + 2.2 * lift);
            sketch.rounded(
                Rect::from_center_size(middle, plate),
                0.4 * size,
                PAPER.with_alpha(0.85),
            );
            sketch.label(f, middle - Vec2::Y * lift, 1.3 * size, INK);
            if let Some(sum) = sum {
                sketch.label(sum, middle + Vec2::Y * 0.75 * size, size, INK);
            }
        } else if state.entered > 1
            && state.entered < 10_000
            && view.cell_points() >= COUNT_CELL.max(3.0 * view.smallest_text)
        {
            let at = view.pixel(cell_position(cell) + Vec2::new(0.2, -0.33));
            let size =
                (0.22 * view.cell()).min(16.0 * view.point).max(view.smallest_text * view.point);
            sketch.label(format!("×{}", state.entered), at, size, INK);
        }
    }
    sketch
}

/// `pointed` is the cell under the pointer, with its name.
fn badges(
    cursor: &Cursor,
    layer: usize,
    pointed: Option<(Cell, String)>,
    view: &View,
    kit: &Kit,
) -> Sketch {
    let mut sketch = Sketch::new(Layer::Badges);
    let size = kit.scaled(15.0).max(view.smallest_text) * view.point;
    if let Some((from, direction)) = cursor.rejected_move().filter(|_| cursor.layer() == layer) {
        let at = view.pixel(cell_position(from) + heading(direction) * 0.62);
        let text = kit.say(&phrase!("badge-pruned", way = direction));
        sketch.badge(text, at, size, [PAPER, ALARM], view.area.size());
    }

    let can_be_entered =
        |cell| cursor.trace().maze().is_floor(cell) || reached(cursor, layer, cell).is_some();
    if let Some((cell, name)) = pointed.filter(|it| can_be_entered(it.0)) {
        sketch.frame(
            Rect::from_center_size(view.middle_of(cell), Vec2::splat(view.cell())),
            3.0 * view.point,
            INK,
        );
        let text = match reached(cursor, layer, cell) {
            Some(state) => {
                phrase!("pointed", cell = name, distance = state.distance, entered = state.entered)
            }
            None => phrase!("pointed-unreached", cell = name),
        };
        let at = view.pixel(cell_position(cell) - Vec2::Y * 0.5) - Vec2::Y * size;
        sketch.badge(kit.say(&text), at, size, [INK, PAPER], view.area.size());
    }
    sketch
}

/// Draws the route found, or before the end, the path being tried or the part that has been walked back.
fn draw_routes(
    lines: Query<(Entity, &ChildOf), With<RouteLine>>,
    mut boards: Query<(Entity, Ref<BoardContent>, &mut CollectedItems, &mut GatesSwapped)>,
    classroom: Res<Classroom>,
    mut commands: Commands,
) {
    for (board, content, mut held, mut gates) in &mut boards {
        let Some(search) = classroom.search_on(&content) else { continue };
        if !classroom.is_changed() && !content.is_added() {
            continue;
        }
        let cursor = &search.cursor;
        let (style, pieces) = match search.known_route() {
            Some(known) => (LineStyle::Best, cursor.pieces_on(known, content.layer)),
            None if cursor.is_at_end() => (LineStyle::Best, cursor.route_pieces_on(content.layer)),
            None => (LineStyle::Path, cursor.route_pieces_on(content.layer)),
        };
        let mut old = lines.iter().filter(|(_, parent)| parent.parent() == board).map(|it| it.0);
        for piece in &pieces {
            let line = old.next().unwrap_or_else(|| commands.spawn(ChildOf(board)).id());
            commands.entity(line).insert(RouteLine::whole(style, piece));
        }
        old.for_each(|unused| commands.entity(unused).despawn());
        let state = cursor.state_on(content.layer);
        held.set_if_neq(CollectedItems(state.collected()));
        gates.set_if_neq(GatesSwapped(state.gates_swapped()));
    }
}
