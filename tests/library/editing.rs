//! Drawing a maze.

use maze_escape::edit::{Canvas, Editor, Piece, Tool};
use maze_escape::format::{self, parse};
use maze_escape::maze::{Cell, MazeError, Size};
use proptest::prelude::*;

use crate::mazes::{seeded, with_keys};

fn stroke(editor: &mut Editor, tool: Tool, erases: bool, cells: &[(u32, u32)]) {
    editor.begin(tool, erases, Cell::new(cells[0].0, cells[0].1));
    cells.iter().for_each(|&(row, col)| editor.draw_to(Cell::new(row, col)));
    editor.end();
}

#[test]
fn each_tool_draws_its_shape_and_leaves_movable_pieces() {
    for (tool, erases, cells, drawn) in [
        (Tool::Pencil, false, &[(0, 1), (2, 3), (2, 1)][..], "SXXO\nOOXX\nOXXE\n"),
        (Tool::Line, false, &[(0, 1), (2, 0), (0, 3)], "SXXX\nOOOO\nOOOE\n"),
        (Tool::Rectangle, false, &[(2, 2), (0, 0)], "SXXO\nXOXO\nXXXE\n"),
        (Tool::Fill, false, &[(1, 1)], "SXXX\nXXXX\nXXXE\n"),
        (Tool::Place(Piece::Start), false, &[(1, 1)], "OOOO\nOSOO\nOOOE\n"),
        (Tool::Place(Piece::Lever), false, &[(1, 1), (1, 2)], "SOOO\nOOLO\nOOOE\n"),
        (Tool::Pencil, false, &[(2, 3), (1, 0)], "SOOO\nEOOO\nOOOO\n"),
        (Tool::Pencil, false, &[(2, 3), (0, 0)], "SOOO\nOOOO\nOOOE\n"),
    ] {
        let mut editor = Editor::new(Canvas::from_maze(&parse("SOOO\nOOOO\nOOOE").unwrap()));
        stroke(&mut editor, tool, erases, cells);
        assert_eq!(format::write(&editor.canvas().maze().unwrap()), drawn, "{tool:?}");
    }
}

#[test]
fn an_unfinished_canvas_says_what_it_lacks() {
    let mut editor = Editor::new(Canvas::blank(Size::new(1, 20).unwrap()));
    assert_eq!(editor.canvas().maze(), Err(MazeError::NoStart));
    stroke(&mut editor, Tool::Place(Piece::Start), false, &[(0, 0)]);
    assert_eq!(editor.canvas().maze(), Err(MazeError::NoExit));
    (1..18).for_each(|col| stroke(&mut editor, Tool::Place(Piece::Lever), false, &[(0, col)]));
    assert_eq!(editor.canvas().maze(), Err(MazeError::TooManyItems(Cell::new(0, 17))));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn undo_and_redo_go_through_every_stroke(
        letters in with_keys(6),
        strokes in prop::collection::vec((0..7_usize, any::<bool>(), prop::collection::vec((0..7_u32, 0..7_u32), 1..4)), 0..12),
    ) {
        let tools = [Tool::Pencil, Tool::Line, Tool::Rectangle, Tool::Fill, Tool::Place(Piece::Start), Tool::Place(Piece::Exit)];
        let mut editor = Editor::new(Canvas::from_maze(&letters.maze(None)));
        prop_assert_eq!(editor.canvas().maze()?, letters.maze(None));
        let mut canvases = vec![editor.canvas().clone()];
        for (tool, erases, cells) in strokes {
            match tools.get(tool) {
                Some(&tool) => stroke(&mut editor, tool, erases, &cells),
                None => editor.replace(editor.canvas().resized(Size::new(u64::from(cells[0].0) + 1, u64::from(cells[0].1) + 1)?)),
            }
            prop_assert!(editor.canvas().cells_with(Piece::Start).count() <= 1);
            prop_assert_eq!(&serde_json::from_str::<Canvas>(&serde_json::to_string(editor.canvas())?)?, editor.canvas());
            canvases.push(editor.canvas().clone());
        }
        canvases.dedup();
        for canvas in canvases.iter().rev().skip(1) {
            editor.undo();
            prop_assert_eq!(editor.canvas(), canvas);
        }
        for canvas in &canvases[1..] {
            editor.redo();
            prop_assert_eq!(editor.canvas(), canvas);
        }
    }
}
