//! Which part of a maze a board shows, and how large.

use bevy::prelude::*;
use maze_escape::maze::Cell;

use super::{Board, BoardAction};
use crate::gui::base::{FrameClock, Phase, cell_position};
use crate::gui::input::Actions;

/// Sizes on screen, in points: pixels of a 1280x720 window.
const LARGEST_FITTED_CELL: f32 = 112.0;
const LARGEST_CELL: f32 = 160.0;
/// A maze whose cells would be smaller than this opens close up, if there is an explorer to follow.
const SMALLEST_WALKABLE_CELL: f32 = 14.0;
const CLOSE_UP_CELL: f32 = 30.0;
/// Room around the maze for its rim and rulers, and for its rim alone.
const MARGIN: f32 = 30.0;
const BARE_MARGIN: f32 = 18.0;
/// Cells of at least this many pixels are rounded down to whole pixels, to keep them sharp.
const SMALLEST_CRISP_CELL: f32 = 3.0;
/// The minimap's longer side, and the least of its shorter one.
const MINIMAP: (f32, f32) = (160.0, 12.0);
pub const ZOOM_STEP: f32 = 1.25;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, zoom_by_keys.in_set(Phase::Act));
    app.add_systems(Update, follow_target.in_set(Phase::Animate));
}

#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct View {
    /// The board's place in the window, in physical pixels. Empty until the page is laid out.
    pub area: Rect,
    /// The number of physical pixels in one point.
    pub point: f32,
    /// The explorer's position, if there is one. A drag from there moves it and not the view.
    pub explorer: Option<Vec2>,
    /// The left and right buttons draw on it, and only the middle one moves the view.
    pub is_canvas: bool,
    /// The rows and columns are not numbered.
    pub hides_rulers: bool,
    /// The rulers count from 0, as code does.
    pub counts_from_zero: bool,
    /// In points. A label that has no room at this size is left out.
    pub smallest_text: f32,
    /// The cell under the pointer.
    pub hovered: Option<Cell>,
    /// Whether to show the whole maze for now, whatever the zoom.
    pub whole: bool,
    /// The cell size that the player chose, in points.
    zoom: Option<f32>,
    /// What to keep in view.
    followed: Option<Vec2>,
    /// Columns and rows of the maze.
    pub(super) extent: Vec2,
    /// The position in the middle of the area.
    centre: Vec2,
    cell: f32,
}

impl View {
    /// A fresh view in the place of `old`, which can be drawn without waiting for the page's layout.
    pub fn in_place_of(old: Option<&Self>, hides_rulers: bool) -> Self {
        let (area, point) = old.map(|old| (old.area, old.point)).unwrap_or_default();
        Self { area, point, hides_rulers, ..default() }
    }

    /// A cell's side in pixels.
    pub fn cell(&self) -> f32 {
        self.cell
    }

    /// A cell's side in points.
    pub fn cell_points(&self) -> f32 {
        self.cell / self.point
    }

    /// Whether it is to be read from the back of a room.
    pub fn is_projected(&self) -> bool {
        self.smallest_text > 0.0
    }

    pub fn is_laid_out(&self) -> bool {
        self.cell > 0.0 && !self.area.is_empty()
    }

    /// Whether the maze is too large for the area at this zoom.
    pub fn is_cropped(&self) -> bool {
        (self.extent * self.cell).cmpgt(self.area.size()).any()
    }

    /// The minimap's place in the area, if the board has an explorer and is cropped.
    /// It moves to the other corner rather than hide the explorer.
    pub fn minimap(&self) -> Option<Rect> {
        let explorer = self.explorer.filter(|_| self.is_laid_out() && self.is_cropped())?;
        let size =
            (self.extent / self.extent.max_element() * MINIMAP.0).max(Vec2::splat(MINIMAP.1));
        let (size, gap) = ((size * self.point / 2.0).ceil() * 2.0, (12.0 * self.point).round());
        let low = Rect::from_corners(self.area.size() - gap - size, self.area.size() - gap);
        let top = (MARGIN * self.point).round() + gap;
        let high = Rect::new(low.min.x, top, low.max.x, top + size.y);
        Some(if low.inflate(2.0 * self.cell).contains(self.pixel(explorer)) { high } else { low })
    }

    /// Moves the view to the position at `pixel` of the minimap, and returns whether the minimap is there.
    pub fn look_at_minimap(&mut self, pixel: Vec2) -> bool {
        let Some(place) = self.minimap().filter(|it| it.contains(pixel)) else { return false };
        let position = (pixel - place.min) / place.size() * self.extent;
        self.pan((self.centre - position) * self.cell);
        true
    }

    /// Where a position of the maze is, in pixels from the area's top left.
    pub fn pixel(&self, position: Vec2) -> Vec2 {
        let corner = self.area.size() / 2.0 - (self.centre + 0.5) * self.cell;
        corner.round() + (position + 0.5) * self.cell
    }

    /// The pixel in the middle of `cell`.
    pub fn middle_of(&self, cell: Cell) -> Vec2 {
        self.pixel(cell_position(cell))
    }

    /// The position of the maze at a pixel of the area.
    pub fn position_at(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.pixel(Vec2::ZERO)) / self.cell
    }

    pub fn cell_at(&self, pixel: Vec2) -> Option<Cell> {
        let position = self.position_at(pixel).round();
        let on_grid = position.cmpge(Vec2::ZERO).all() && position.cmplt(self.extent).all();
        on_grid.then(|| Cell::new(position.y as u32, position.x as u32))
    }

    /// The cell at `pixel`, or the one at the edge that is nearest to it.
    pub fn nearest_cell(&self, pixel: Vec2) -> Cell {
        let position = self.position_at(pixel).round().min(self.extent - 1.0).as_uvec2();
        Cell::new(position.y, position.x)
    }

    /// The first and last columns and rows in view.
    pub fn visible(&self) -> URect {
        let nearest = |pixel| self.position_at(pixel).round().min(self.extent - 1.0).as_uvec2();
        URect { min: nearest(Vec2::ZERO), max: nearest(self.area.size()) }
    }

    /// The pixels that the cells in view cover. They may reach past the area.
    pub fn visible_pixels(&self) -> Rect {
        let cells = self.visible().as_rect().inflate(0.5);
        Rect::from_corners(self.pixel(cells.min), self.pixel(cells.max))
    }

    pub fn visible_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let URect { min, max } = self.visible();
        (min.y..=max.y).flat_map(move |row| (min.x..=max.x).map(move |col| Cell::new(row, col)))
    }

    /// Keeps `position` in view until the player moves the view by hand.
    pub fn follow(&mut self, position: Vec2) {
        self.followed = Some(position);
    }

    pub fn pan(&mut self, pixels: Vec2) {
        self.keep_zoom(self.cell);
        self.centre -= pixels / self.cell;
        self.followed = None;
    }

    /// Zooms by `factor`, keeping what is at `pixel` where it is.
    pub fn zoom_at(&mut self, pixel: Vec2, factor: f32) {
        let fixed = self.position_at(pixel);
        let chosen = self.zoom.filter(|_| !self.whole).map_or(self.cell, |zoom| zoom * self.point);
        self.keep_zoom((chosen * factor).min(LARGEST_CELL * self.point).max(self.fitted()));
        self.cell = self.wanted_cell();
        self.centre = fixed - (pixel - self.area.size() / 2.0) / self.cell;
        self.followed = None;
    }

    fn keep_zoom(&mut self, cell: f32) {
        self.zoom = Some(if cell > self.fitted() { cell / self.point } else { 0.0 });
        self.whole = false;
    }

    fn margin(&self) -> f32 {
        self.point
            * if self.hides_rulers { BARE_MARGIN } else { MARGIN.max(1.7 * self.smallest_text) }
    }

    /// The cell size at which the whole maze shows.
    fn fitted(&self) -> f32 {
        let room = (self.area.size() - 2.0 * self.margin()).max(Vec2::ONE);
        let largest =
            if self.is_projected() { 2.0 * LARGEST_FITTED_CELL } else { LARGEST_FITTED_CELL };
        (room / self.extent).min_element().min(largest * self.point)
    }

    fn wanted_cell(&self) -> f32 {
        let fitted = self.fitted();
        let too_small = self.explorer.is_some() && fitted < SMALLEST_WALKABLE_CELL * self.point;
        let cell = match self.zoom {
            _ if self.whole => fitted,
            Some(zoom) => (zoom * self.point).max(fitted),
            None if too_small => CLOSE_UP_CELL * self.point,
            None => fitted,
        };
        if cell < SMALLEST_CRISP_CELL { cell } else { cell.floor() }
    }

    /// This view after it has glided towards the followed position for `seconds`. It stops at the
    /// maze's edges.
    fn followed_for(&self, seconds: f32) -> Self {
        let cell = self.wanted_cell();
        let half = self.area.size() / 2.0 / cell;
        let mut centre = self.centre;
        if let Some(followed) = self.followed {
            let near = centre.clamp(followed - half * 0.3, followed + half * 0.3);
            let is_close = centre.distance(near) * cell < 1.0;
            let share = if is_close { 1.0 } else { 1.0 - (-12.0 * seconds).exp() };
            centre = if cell != self.cell { followed } else { centre.lerp(near, share) };
        }
        let middle = (self.extent - 1.0) / 2.0;
        let slack = (self.extent / 2.0 + self.margin() / cell - half).max(Vec2::ZERO);
        Self { cell, centre: centre.clamp(middle - slack, middle + slack), ..self.clone() }
    }
}

fn zoom_by_keys(actions: Res<Actions>, mut views: Query<&mut View>) {
    for action in actions.of::<BoardAction>() {
        for mut view in views.iter_mut().filter(|view| view.is_laid_out()) {
            let factor = match action {
                BoardAction::ZoomIn => ZOOM_STEP,
                BoardAction::ZoomOut => ZOOM_STEP.recip(),
                BoardAction::WholeMaze => {
                    view.whole = view.is_cropped();
                    view.zoom = view.zoom.filter(|&zoom| zoom > 0.0);
                    view.followed = view.explorer;
                    continue;
                }
                _ => continue,
            };
            let middle = view.area.size() / 2.0;
            view.zoom_at(middle, factor);
            view.followed = view.explorer;
        }
    }
}

fn follow_target(mut boards: Query<(&Board, &mut View)>, mut clock: ResMut<FrameClock>) {
    for (board, mut view) in boards.iter_mut().filter(|(_, view)| !view.area.is_empty()) {
        let size = board.maze.size();
        let extent = Vec2::new(size.cols() as f32, size.rows() as f32);
        let followed_for = View { extent, ..view.clone() }.followed_for(clock.effect_seconds());
        if view.set_if_neq(followed_for) {
            clock.request_redraw();
        }
    }
}
