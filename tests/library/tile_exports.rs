//! Pictures and GIFs of mazes with costs, ice, switches, rock and digs.

use std::collections::HashSet;

use maze_escape::export::{FileType, Illustration, Style};
use maze_escape::solve::Solver;
use maze_escape::text::Language;
use proptest::prelude::*;

use crate::mazes::seeded;
use crate::tile_mazes::{TileMaze, tile_mazes};

fn with_route(tiles: &TileMaze, style: Style) -> Illustration {
    let maze = tiles.maze();
    let route = Solver::new(&maze).route().ok();
    let best = route.map(|route| maze.follow(&route).unwrap()).unwrap_or_default();
    Illustration { best, ..Illustration::new(&maze, style, Language::English) }
}

fn export(scene: &Illustration, kind: FileType) -> Vec<u8> {
    scene.export(kind, &mut |_, _| {}).unwrap()
}

fn svg(scene: &Illustration) -> String {
    String::from_utf8(export(scene, FileType::Svg)).unwrap()
}

#[test]
fn every_tile_looks_like_no_other_in_both_styles() {
    for style in Style::ALL {
        let mut seen = HashSet::new();
        let plain = ".023456789~&=_%#".chars().map(|symbol| (symbol, 0));
        for (symbol, digs) in plain.chain([('#', 1)]) {
            let maze = TileMaze::drawn(&format!("@{symbol}>"), digs).maze();
            let png = export(&Illustration::new(&maze, style, Language::English), FileType::Png);
            let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
            let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
            let line = reader.next_frame(&mut pixels).unwrap().line_size;
            // The caption is cut off, since it differs with the digs.
            pixels.truncate(110 * line);
            assert!(seen.insert(pixels), "{symbol} with {digs} digs in {style:?}");
        }
    }
}

#[test]
fn a_board_full_of_tiles_is_a_few_paths() {
    for side in [90, 300] {
        let row = |row: usize| (0..side).map(move |col| b"29~%#0=_"[(row + col) % 8]).collect();
        let rows = (0..side).map(row).collect();
        let maze = TileMaze { rows, start: (0, 0), exits: vec![(0, 1)], digs: 1 }.maze();
        for style in Style::ALL {
            let elements = svg(&Illustration::new(&maze, style, Language::English));
            assert!(elements.matches('<').count() < 1000, "{side} in {style:?}");
        }
    }
}

#[test]
fn a_gif_has_a_frame_for_each_cell_of_a_slide_and_two_for_a_dig() {
    let gif = export(&with_route(&TileMaze::drawn("@~~~.#>", 1), Style::Print), FileType::Gif);
    let frames = gif::Decoder::new(&gif[..]).unwrap().into_iter();
    assert_eq!(frames.count(), 1 + 4 + 2 + 1);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_caption_gives_the_true_moves_cost_and_digs(tiles in tile_mazes(5)) {
        let scene = with_route(&tiles, Style::Print);
        let svg = svg(&scene);
        prop_assert_eq!(svg.contains(&format!("Digs allowed: {}<", tiles.digs)), tiles.digs > 0);
        if let Some((cost, moves)) = tiles.best_from(&tiles.walker()) {
            let (moves, cost) = (format!("best route, {moves} move"), format!(", cost {cost}<"));
            prop_assert!(svg.contains(&moves));
            prop_assert_eq!(svg.contains(&cost), scene.maze.has_costs());
        }
    }
}
