//! Finds the boards in a picture, and decides whether their walls are the dark or the light part.

use super::area::Area;
use super::axis::Layout;
use super::board::Board;
use super::ink::{Ink, Walls};
use super::palette::Palette;
use super::pixels::Pixels;
use super::{outline, shape};
use crate::maze::{Grid, MazeError};

/// The least cell size of a maze with no border, in pixels. With less, any picture would be one.
const SMALLEST_WITHOUT_BORDER: f64 = 3.0;
/// How many times larger than a maze the page round it may be. A smaller shape is a letter.
const LARGEST_PAGE: usize = 60;

pub(super) struct Found {
    /// In reading order. There is at least one.
    pub boards: Vec<Board>,
    pub ink: Ink,
    pub walls: Walls,
}

/// Walls are dark, unless that makes a poor maze and light walls make a good one.
pub(super) fn find(pixels: &Pixels, palette: &Palette) -> Result<Option<Found>, MazeError> {
    let read = |walls| -> Result<Option<Found>, MazeError> {
        let Some(ink) = Ink::of(pixels, palette, walls) else { return Ok(None) };
        let boards = boards(&ink)?;
        Ok((!boards.is_empty()).then_some(Found { boards, ink, walls }))
    };
    let dark = read(Walls::Dark)?;
    let first = dark.as_ref().map(|found| &found.boards[0]);
    if first.is_some_and(is_sound) {
        return Ok(dark);
    }
    let light = read(Walls::Light).unwrap_or(None).filter(|it| is_convincing(&it.boards[0]));
    Ok(match (first, light) {
        // A dark maze with no way through, in a margin of one cell, is also a closed light maze.
        (Some(board), Some(light)) if is_cut_off(board) && !has_thick_walls(board) => {
            if light.boards[0].is_whole() { None } else { dark }
        }
        (_, Some(light)) => Some(light),
        // Thick dark walls are more often the floor between thin light ones.
        (Some(board), None) if has_thick_walls(board) && !is_one_maze(board, 0.95) => None,
        (_, None) => dark,
    })
}

/// Whether a board with dark walls leaves no reason to try light ones.
fn is_sound(board: &Board) -> bool {
    let has_way_through = has_two_gaps(board) && !is_cut_off(board);
    board.is_worksheet()
        || (board.is_enclosed
            && !has_thick_walls(board)
            && (has_way_through || is_one_maze(board, 1.0)))
}

fn boards(ink: &Ink) -> Result<Vec<Board>, MazeError> {
    let enclosed = |area| -> Result<Option<Board>, MazeError> {
        let Some(area) = outline::between_long_lines(ink, area) else { return Ok(None) };
        Ok(Board::read(ink, area)?.filter(|board| board.is_enclosed))
    };
    let cropped = |area| -> Result<Option<Board>, MazeError> {
        Ok(enclosed(area)?.filter(|board| board.is_worksheet() || !is_cut_off(board)))
    };
    let all_ink = outline::of_all_ink(ink);
    let board = match Board::read(ink, all_ink)? {
        Some(board) if board.is_enclosed => Some(board),
        Some(board) if is_bare(&board) => with_floor_at_edges(ink, board)?,
        _ if outline::between_long_lines(ink, all_ink) != Some(all_ink) => cropped(all_ink)?,
        _ => outline::inside_frame(ink, all_ink).map_or(Ok(None), cropped)?,
    };
    if let Some(board) = board {
        return Ok(vec![board]);
    }

    let shapes = outline::of_shapes(ink);
    let mut boards: Vec<Board> = Vec::new();
    // A picture may be nested as deep as it has shapes, so the pixels that are read are counted.
    let mut budget = 3 * all_ink.count();
    let is_large = |shape: &&Area| LARGEST_PAGE * shape.count() >= all_ink.count();
    for &shape in shapes.iter().filter(|&&shape| shape != all_ink).filter(is_large) {
        if shape.count() <= budget && !boards.iter().any(|board| board.area.overlaps(shape)) {
            budget -= shape.count();
            boards.extend(enclosed(shape)?.filter(stands_alone));
        }
    }
    boards.sort_by_key(|board| (board.area.from[1], board.area.from[0]));
    Ok(boards)
}

/// Whether a board with no border is all that its area shows.
fn is_bare(board: &Board) -> bool {
    board.marked.is_empty()
        && board.is_whole()
        && board.lattice.cell_size() >= SMALLEST_WITHOUT_BORDER
}

/// With no border, the paper round the ink is floor if it is a whole number of cells. If it is so
/// on all four sides it might as well be a margin, and there is no telling.
fn with_floor_at_edges(ink: &Ink, board: Board) -> Result<Option<Board>, MazeError> {
    if board.area == ink.area {
        return Ok(Some(board));
    }
    Ok(match Board::read(ink, ink.area)?.filter(is_bare) {
        Some(_) if ink.area.surrounds(board.area) => None,
        Some(wider) => Some(wider),
        None => Some(board).filter(|board| ink.area.surrounds(board.area)),
    })
}

fn has_two_gaps(board: &Board) -> bool {
    board.is_enclosed && shape::gaps(&board.walls).is_some_and(|gaps| gaps.len() == 2)
}

fn has_thick_walls(board: &Board) -> bool {
    let axis = board.lattice.axes[0];
    axis.layout == Layout::Rooms && !axis.has_thin_walls()
}

/// Whether at least `share` of the floor hangs together, and it is not the inverse of a maze's
/// border.
fn is_one_maze(board: &Board, share: f64) -> bool {
    let floor = |walls: &Grid<bool>| walls.values().iter().filter(|&&it| !it).count() as f64;
    let is_enough =
        |start| floor(&shape::flooded(&board.walls, start)) <= (1.0 - share) * floor(&board.walls);
    (board.lattice.has_thin_walls() || !shape::has_moat(&board.walls))
        && board.walls.size().cells().find(|&cell| !board.walls[cell]).is_some_and(is_enough)
}

/// Whether a board has two gaps, and no way from one to the other.
fn is_cut_off(board: &Board) -> bool {
    match shape::gaps(&board.walls).as_deref() {
        Some(&[first, second]) => !shape::flooded(&board.walls, first)[second],
        _ => false,
    }
}

/// Whether a board is so like a maze that it cannot be the inverse of one, or a part of one.
pub(super) fn is_convincing(board: &Board) -> bool {
    board.is_enclosed
        && !has_thick_walls(board)
        && board.marked.iter().all(|&cell| !board.walls[cell])
        && shape::gaps(&board.walls).is_some_and(|gaps| gaps.len() <= 2)
        && !is_cut_off(board)
        && (is_one_maze(board, 0.95) || (board.lattice.has_thin_walls() && has_two_gaps(board)))
}

/// Whether one of several shapes is a maze.
fn stands_alone(board: &Board) -> bool {
    let size = board.walls.size();
    board.is_worksheet() || (size.rows().min(size.cols()) >= 7 && is_convincing(board))
}
