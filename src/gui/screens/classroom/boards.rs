//! The classroom's boards: one for each layer of each search, marked as at the current step.

use bevy::prelude::*;
use maze_escape::maze::Cell;
use maze_escape::phrase;
use maze_escape::trace::{CellState, CellStatus, Cursor, Layers};

use super::SCREEN;
use super::state::Classroom;
use crate::gui::base::palette::{ALARM, FAINT_INK, INK, PAPER};
use crate::gui::base::{Phase, cell_position, heading};
use crate::gui::board::{
    Board, BoardTile, CollectedItems, Layer, LineStyle, Mark, RouteLine, Sketch, View,
};
use crate::gui::ui::Kit;

/// Cell sizes in points from which parent arrows, and then counts of entries, have room.
const ARROW_CELL: f32 = 26.0;
const COUNT_CELL: f32 = 44.0;

pub fn plugin(app: &mut App) {
    SCREEN.add_systems(app, Phase::React, set_boards);
    SCREEN.add_systems(app, Phase::Describe, (mark_tiles, annotate, draw_routes));
}

/// What a board shows.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub struct BoardContent {
    pub search: usize,
    /// `None` for whichever layer the search is in.
    pub layer: Option<usize>,
    /// It shows the maze being made, and no search at all.
    pub is_generation: bool,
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
        let of_search = |(search, layers): (usize, Layers)| {
            let is_generation = self.generation.is_some();
            layers.boards().iter().map(move |&layer| BoardContent { search, layer, is_generation })
        };
        let generation = self.generation.iter().map(|_| Layers::One);
        let layers = self.traces().map(|trace| trace.layers()).filter(|_| self.chart.is_none());
        layers.chain(generation).enumerate().flat_map(of_search).collect()
    }

    fn layer(&self, content: &BoardContent) -> Option<(&Cursor, usize)> {
        let cursor = &self.searches.get(content.search)?.cursor;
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
            children![Annotation::Cells, Annotation::Badges, RouteLine::new(LineStyle::Best, &[])],
        ));
    }
    boards.iter().for_each(|(old, ..)| commands.entity(old).despawn());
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
        let current = cursor.current().filter(|_| cursor.layer() == layer);
        for (tile, mut mark) in tiles.iter_mut().filter(|(tile, _)| tile.board == board) {
            let searched = cursor.cell(layer, tile.cell).map_or(Mark::None, mark_of);
            mark.set_if_neq(if current == Some(tile.cell) { Mark::Current } else { searched });
        }
    }
}

fn mark_of(state: CellState) -> Mark {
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
    classroom: Res<Classroom>,
    kit: Kit,
) {
    for (notes, mut sketch, board) in &mut sketches {
        let Ok((content, view)) = boards.get(board.parent()) else { continue };
        let Some((cursor, layer)) = classroom.layer(content) else { continue };
        match notes {
            _ if !view.is_laid_out() => continue,
            Annotation::Cells if !view.is_changed() && !classroom.is_changed() => continue,
            Annotation::Cells => sketch.set_if_neq(cell_notes(cursor, layer, &view)),
            Annotation::Badges => sketch.set_if_neq(badges(cursor, layer, &view, &kit)),
        };
    }
}

/// The search's state at `cell`, unless it has not reached the cell or has filled it in.
fn reached(cursor: &Cursor, layer: usize, cell: Cell) -> Option<CellState> {
    cursor.cell(layer, cell).filter(|state| state.status != CellStatus::Filled)
}

/// Distances, arrows to parents and counts of entries, as far as the cells have room.
fn cell_notes(cursor: &Cursor, layer: usize, view: &View) -> Sketch {
    let distance = |cell| Some(reached(cursor, layer, cell)?.distance);
    let mut sketch = Sketch::of_numbers(cursor.trace().maze(), view, distance);
    if view.cell_points() < ARROW_CELL {
        return sketch;
    }
    for cell in view.visible_cells() {
        let Some(state) = reached(cursor, layer, cell) else { continue };
        if let Some(back) = state.way_in.map(|direction| -heading(direction)) {
            let size = (0.19 * view.cell()).min(13.0 * view.point);
            sketch.arrowhead(view.pixel(cell_position(cell) + back * 0.46), back, size, FAINT_INK);
        }
        if state.entered > 1 && state.entered < 10_000 && view.cell_points() >= COUNT_CELL {
            let at = view.pixel(cell_position(cell) + Vec2::new(0.2, -0.33));
            let size = (0.22 * view.cell()).min(16.0 * view.point);
            sketch.label(format!("×{}", state.entered), at, size, INK);
        }
    }
    sketch
}

fn badges(cursor: &Cursor, layer: usize, view: &View, kit: &Kit) -> Sketch {
    let mut sketch = Sketch::new(Layer::Badges);
    let size = kit.scaled(15.0) * view.point;
    if let Some((from, direction)) = cursor.rejected_move() {
        let at = view.pixel(cell_position(from) + heading(direction) * 0.62);
        let text = kit.say(&phrase!("badge-pruned", way = direction));
        sketch.badge(text, at, size, [PAPER, ALARM], view.area.size());
    }

    if let Some(cell) = view.hovered.filter(|&cell| cursor.trace().maze().is_floor(cell)) {
        let text = match reached(cursor, layer, cell) {
            Some(state) => {
                phrase!("pointed", cell = cell, distance = state.distance, entered = state.entered)
            }
            None => phrase!("pointed-unreached", cell = cell),
        };
        let at = view.pixel(cell_position(cell) - Vec2::Y * 0.5) - Vec2::Y * size;
        sketch.badge(kit.say(&text), at, size, [INK, PAPER], view.area.size());
    }
    sketch
}

/// Draws the route found, or before the end, the path from the start to the current cell.
fn draw_routes(
    mut lines: Query<(&mut RouteLine, &ChildOf)>,
    mut boards: Query<(Ref<BoardContent>, &mut CollectedItems)>,
    classroom: Res<Classroom>,
) {
    for (mut line, board) in &mut lines {
        let Ok((content, mut held)) = boards.get_mut(board.parent()) else { continue };
        let Some((cursor, _)) = classroom.layer(&content) else { continue };
        if classroom.is_changed() || content.is_added() {
            let style = if cursor.is_at_end() { LineStyle::Best } else { LineStyle::Path };
            *line = RouteLine::whole(style, &cursor.route_on(content.layer));
            held.set_if_neq(CollectedItems(cursor.collected_on(content.layer)));
        }
    }
}
