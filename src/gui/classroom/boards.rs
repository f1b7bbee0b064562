//! The classroom's boards: one for each layer of each search, marked as the cursor has it.

use bevy::prelude::*;
use maze_escape::maze::Cell;
use maze_escape::phrase;
use maze_escape::trace::{CellState, Cursor, Layers, Standing};

use super::{Class, Teaching};
use crate::gui::Screen;
use crate::gui::board::{
    Board, Held, Layer, LineStyle, Mark, RouteLine, Sketch, Tile, View, heading, spot,
};
use crate::gui::palette::{ALARM, FAINT_INK, INK, PAPER};
use crate::gui::ui::Kit;

/// Cell sizes in points from which parent arrows, and then counts of entries, have room.
const ARROW_CELL: f32 = 26.0;
const COUNT_CELL: f32 = 44.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_boards.in_set(Teaching::React))
        .add_systems(Update, (mark_tiles, annotate, draw_routes).in_set(Teaching::Describe));
}

/// On a board: what it shows.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub struct Shows {
    pub search: usize,
    /// `None` for whichever layer the search is in.
    pub layer: Option<usize>,
    /// It shows the maze being made, and no search at all.
    pub is_making: bool,
}

#[derive(Component, Clone, Copy)]
enum Notes {
    Cells,
    Badges,
}

impl Class {
    /// What each board shows, in order of their slots.
    pub(super) fn boards(&self) -> Vec<Shows> {
        let of_search = |(search, layers): (usize, Layers)| {
            let is_making = self.making.is_some();
            layers.boards().iter().map(move |&layer| Shows { search, layer, is_making })
        };
        let making = self.making.iter().map(|_| Layers::One);
        let layers = self.traces().map(|trace| trace.layers()).filter(|_| self.chart.is_none());
        layers.chain(making).enumerate().flat_map(of_search).collect()
    }

    fn layer(&self, shows: &Shows) -> Option<(&Cursor, usize)> {
        let cursor = &self.searches.get(shows.search)?.cursor;
        Some((cursor, shows.layer.unwrap_or(cursor.layer())))
    }
}

fn set_boards(
    mut commands: Commands,
    class: Res<Class>,
    boards: Query<(Entity, &Board, &Shows, &View)>,
) {
    if !class.is_changed() && !boards.is_empty() {
        return;
    }
    let wanted = class.boards();
    let is_right =
        |board: &Board, shows| wanted.get(board.slot) == Some(shows) && board.maze == class.maze;
    if boards.iter().len() == wanted.len()
        && boards.iter().all(|(_, board, shows, _)| is_right(board, shows))
    {
        return;
    }
    for (slot, &shows) in wanted.iter().enumerate() {
        // A changed wall makes a new maze, which must not lose the zoom.
        let earlier = boards
            .iter()
            .find(|(_, board, ..)| board.slot == slot && board.maze.size() == class.maze.size());
        commands.spawn((
            Board { maze: class.maze.clone(), slot },
            earlier.map(|(.., view)| view.clone()).unwrap_or_default(),
            shows,
            DespawnOnExit(Screen::Classroom),
            children![
                (Notes::Cells, Sketch::new(Layer::Numbers)),
                (Notes::Badges, Sketch::new(Layer::Badges)),
                RouteLine::new(LineStyle::Best, &[]),
            ],
        ));
    }
    boards.iter().for_each(|(old, ..)| commands.entity(old).despawn());
}

fn mark_tiles(
    mut tiles: Query<(&Tile, &mut Mark)>,
    boards: Query<(Entity, &Shows, Ref<View>)>,
    class: Res<Class>,
) {
    for (board, shows, _) in
        boards.iter().filter(|(.., view)| view.is_changed() || class.is_changed())
    {
        let Some((cursor, layer)) = class.layer(shows) else { continue };
        let current = cursor.current().filter(|_| cursor.layer() == layer);
        for (tile, mut mark) in tiles.iter_mut().filter(|(tile, _)| tile.board == board) {
            let state = cursor.cell(layer, tile.cell);
            mark.set_if_neq(if current == Some(tile.cell) {
                Mark::Current
            } else {
                state.map_or(Mark::None, mark_of)
            });
        }
    }
}

fn mark_of(state: CellState) -> Mark {
    let is_waiting = state.standing == Standing::Waiting;
    match state.standing {
        Standing::Filled => Mark::Filled,
        _ if state.entered > 1 => Mark::Again { heat: state.entered.ilog2() as u8, is_waiting },
        Standing::Waiting => Mark::Frontier(state.hue),
        Standing::Visited => Mark::Visited(state.hue),
    }
}

fn annotate(
    mut sketches: Query<(&Notes, &mut Sketch, &ChildOf)>,
    boards: Query<(&Shows, Ref<View>)>,
    class: Res<Class>,
    kit: Kit,
) {
    for (notes, mut sketch, board) in &mut sketches {
        let Ok((shows, view)) = boards.get(board.parent()) else { continue };
        let Some((cursor, layer)) = class.layer(shows).filter(|_| view.is_laid_out()) else {
            continue;
        };
        match notes {
            Notes::Cells if view.is_changed() || class.is_changed() => {
                sketch.set_if_neq(cell_notes(cursor, layer, &view))
            }
            Notes::Cells => continue,
            Notes::Badges => sketch.set_if_neq(badges(cursor, layer, &view, &kit)),
        };
    }
}

/// Distances, arrows to parents and counts of entries, as far as the cells have room.
fn cell_notes(cursor: &Cursor, layer: usize, view: &View) -> Sketch {
    let reached =
        |cell: Cell| cursor.cell(layer, cell).filter(|state| state.standing != Standing::Filled);
    let mut sketch = Sketch::of_numbers(cursor.trace().maze(), view, |cell| {
        reached(cell).map(|state| state.distance)
    });
    if view.cell_points() < ARROW_CELL {
        return sketch;
    }
    for (cell, state) in view.visible_cells().filter_map(|cell| Some((cell, reached(cell)?))) {
        if let Some(back) = state.way_in.map(|way| -heading(way)) {
            let size = (0.19 * view.cell()).min(13.0 * view.point);
            sketch.arrowhead(view.pixel(spot(cell) + back * 0.46), back, size, FAINT_INK);
        }
        if state.entered > 1 && state.entered < 10_000 && view.cell_points() >= COUNT_CELL {
            let at = view.pixel(spot(cell) + Vec2::new(0.2, -0.33));
            sketch.label(
                format!("×{}", state.entered),
                at,
                (0.22 * view.cell()).min(16.0 * view.point),
                INK,
            );
        }
    }
    sketch
}

fn badges(cursor: &Cursor, layer: usize, view: &View, kit: &Kit) -> Sketch {
    let mut sketch = Sketch::new(Layer::Badges);
    let size = kit.scaled(15.0) * view.point;
    if let Some((from, way)) = cursor.turned_down() {
        let at = view.pixel(spot(from) + heading(way) * 0.62);
        sketch.badge(
            kit.say(&phrase!("badge-pruned", way = way)),
            at,
            size,
            (PAPER, ALARM),
            view.area.size(),
        );
    }

    if let Some(cell) = view.hovered.filter(|&cell| cursor.trace().maze().is_floor(cell)) {
        let text = match cursor.cell(layer, cell).filter(|state| state.standing != Standing::Filled)
        {
            Some(state) => {
                phrase!("pointed", cell = cell, distance = state.distance, entered = state.entered)
            }
            None => phrase!("pointed-unreached", cell = cell),
        };
        let at = view.pixel(spot(cell) - Vec2::Y * 0.5) - Vec2::Y * size;
        sketch.badge(kit.say(&text), at, size, (INK, PAPER), view.area.size());
    }
    sketch
}

/// At the end, the route found; before that, a recursion's or a walker's way to the current cell.
fn draw_routes(
    mut lines: Query<(&mut RouteLine, &ChildOf)>,
    mut boards: Query<(Ref<Shows>, &mut Held)>,
    class: Res<Class>,
) {
    for (mut line, board) in &mut lines {
        let Ok((shows, mut held)) = boards.get_mut(board.parent()) else { continue };
        let Some((cursor, _)) =
            class.layer(&shows).filter(|_| class.is_changed() || shows.is_added())
        else {
            continue;
        };
        let style = if cursor.is_at_end() { LineStyle::Best } else { LineStyle::Path };
        *line = RouteLine::new(style, &cursor.line_on(shows.layer));
        line.shown = f32::MAX;
        held.set_if_neq(Held(cursor.held_on(shows.layer)));
    }
}
