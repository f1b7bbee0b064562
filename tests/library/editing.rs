//! Drawing a maze.

use maze_escape::edit::{Canvas, Editor, Piece, Tool};
use maze_escape::format::{self, parse};
use maze_escape::maze::{Cell, MazeError, Size, Tile};
use proptest::prelude::*;

use crate::mazes::{seeded, with_keys};
use crate::tile_mazes::tile_mazes;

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

fn canvas(rows: &str) -> Canvas {
    let saved = serde_json::json!(
        { "rows": rows, "title": "", "exact_moves": null, "needs_no_exit": false, "unit": "moves" }
    );
    serde_json::from_value(saved).unwrap()
}

#[test]
fn paint_goes_under_the_ends_and_around_other_movable_pieces() {
    let on_ice = "~~&~\nstart: 1,1\n";
    for (before, paint, tool, erases, cells, after) in [
        ("@.&.", Piece::Ice, Tool::Line, false, &[(0, 3), (0, 0)][..], on_ice),
        ("@.&.", Piece::Ice, Tool::Fill, false, &[(0, 1)], on_ice),
        ("@.&.", Piece::Rock, Tool::Pencil, false, &[(0, 3), (0, 0)], "@%&%"),
        ("~~5~", Piece::Ground(0), Tool::Fill, false, &[(0, 0)], "005~"),
        ("~~5~", Piece::Ground(1), Tool::Rectangle, false, &[(0, 1), (0, 2)], "~..~"),
        ("@.>.", Piece::Ground(7), Tool::Pencil, false, &[(0, 2)], "@.7.\nexit: 1,3"),
        ("@.>.", Piece::Ground(7), Tool::Pencil, false, &[(0, 2), (0, 3)], "@..>"),
        ("@.>.", Piece::Ground(10), Tool::Pencil, false, &[(0, 1)], "@#>."),
        ("@.>.", Piece::Start, Tool::Pencil, false, &[(0, 1)], "@#>."),
        (on_ice, Piece::Ice, Tool::Line, true, &[(0, 3), (0, 0)], "@.&."),
        (on_ice, Piece::Ice, Tool::Pencil, true, &[(0, 0), (0, 2), (0, 0)], "~..~"),
        (on_ice, Piece::Wall, Tool::Pencil, false, &[(0, 0), (0, 3)], "~~&~\nstart: 1,4"),
        (on_ice, Piece::Wall, Tool::Pencil, false, &[(0, 2), (0, 1)], "~&.~\nstart: 1,1"),
        (on_ice, Piece::Wall, Tool::Place(Piece::OpenGate), false, &[(0, 3)], "~~&_\nstart: 1,1"),
        ("@%..", Piece::Wall, Tool::Place(Piece::Start), false, &[(0, 1)], ".@.."),
        ("!.\nstart: 1,1\nexit: 1,1", Piece::Wall, Tool::Pencil, true, &[(0, 0)], "!.\nexit: 1,1"),
    ] {
        let mut editor = Editor::new(canvas(before));
        editor.set_paint(paint);
        stroke(&mut editor, tool, erases, cells);
        assert_eq!(editor.canvas(), &canvas(after), "{tool:?} with {paint:?} on {before}");
    }
}

#[test]
fn a_canvas_says_when_its_tiles_or_digs_cannot_be_played() {
    let exact = |canvas: Canvas| canvas.with(|it| it.exact_moves = Some(4)).maze();
    assert_eq!(exact(canvas("@~>")), Err(MazeError::ExactNeedsPlainTiles));
    assert_eq!(exact(canvas("@.>").with(|it| it.digs = 1)), Err(MazeError::ExactNeedsPlainTiles));
    assert_eq!(canvas("=>\nstart: 1,1").maze(), Err(MazeError::StartInGate(Cell::new(0, 0))));

    let (shown, error) = canvas("@!!!!!!!!!!!!!!!!~>").with(|it| it.digs = 255).preview();
    assert_eq!((shown.tile(Cell::new(0, 17)), error), (Tile::Ice, Some(MazeError::TooManyStates)));
}

#[test]
fn a_drawing_with_no_new_tile_is_saved_as_the_first_release_saved_it() {
    let saved =
        r#"{"rows":"@a#\nA!>\n","title":"T","exact_moves":7,"needs_no_exit":false,"unit":"cells"}"#;
    let opened: Canvas = serde_json::from_str(saved).unwrap();
    assert_eq!(serde_json::to_string(&opened).unwrap(), saved);
    let same = "format: keys\ntitle: T\nmoves: 7\nunit: cells\n@a#\nA!>";
    assert_eq!(opened.maze().unwrap(), parse(same).unwrap());

    for broken in
        [r"@.\nstart: 1,2", r"@.\nexit: 2,1", r"@.\nlever: 1,2", r"@.\nexit: 1,2\n..", "@?"]
    {
        let text = saved.replace(r"@a#\nA!>\n", broken);
        assert!(serde_json::from_str::<Canvas>(&text).is_err(), "{broken}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_maze_comes_through_a_canvas_and_its_save_whole(tiles in tile_mazes(6)) {
        let (maze, canvas) = (tiles.maze(), Canvas::from_maze(&tiles.maze()));
        prop_assert_eq!(canvas.piece(maze.start()), Some(Piece::Start));
        prop_assert_eq!(serde_json::from_str::<Canvas>(&serde_json::to_string(&canvas)?)?.maze()?, maze);
    }

    #[test]
    fn undo_and_redo_go_through_every_stroke(
        maze in prop_oneof![with_keys(6).prop_map(|it| it.maze(None)), tile_mazes(6).prop_map(|it| it.maze())],
        strokes in prop::collection::vec((0..8_usize, 0..4_usize, any::<bool>(), prop::collection::vec((0..7_u32, 0..7_u32), 1..4)), 0..12),
    ) {
        let tools = [Tool::Pencil, Tool::Line, Tool::Rectangle, Tool::Fill, Tool::Place(Piece::Start), Tool::Place(Piece::Exit), Tool::Place(Piece::Switch)];
        let paints = [Piece::Wall, Piece::Rock, Piece::Ice, Piece::Ground(4)];
        let mut editor = Editor::new(Canvas::from_maze(&maze));
        prop_assert_eq!(editor.canvas().maze()?, maze);
        let mut canvases = vec![editor.canvas().clone()];
        for (tool, paint, erases, cells) in strokes {
            editor.set_paint(paints[paint]);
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
