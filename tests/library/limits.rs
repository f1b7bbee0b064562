//! What a short input may expand to, and the shortcuts that keep a small job small on a large grid.

use maze_escape::format::{self, Options};
use maze_escape::lesson::Lesson;
use maze_escape::maze::{Cell, Draft, Size, Tile};
use maze_escape::solve::{Router, Solver};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// A code of the maze `SOE` that claims a title and a walk of these lengths. `rest` follows them.
fn code(title: usize, moves: usize, rest: &[u8]) -> String {
    let mut fields = vec![1, 3, 0, 0, 1, 2, 0];
    for mut number in [title, moves] {
        while number >= 0x80 {
            fields.push(number as u8 | 0x80);
            number >>= 7;
        }
        fields.push(number as u8);
    }
    fields.extend(rest);
    let mut bytes = [vec![1], miniz_oxide::deflate::compress_to_vec(&fields, 1)].concat();
    bytes.extend_from_slice(&crc32fast::hash(&bytes).to_le_bytes()[..3]);
    let mut base = data_encoding::Specification::new();
    base.symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".into();
    format!("ME1-{}\n", base.encoding().unwrap().encode(&bytes))
}

fn refusal(text: &str) -> String {
    format::read_all(text.as_bytes(), &Options::default()).err().unwrap().to_string()
}

#[test]
fn a_code_is_refused_for_its_real_fault() {
    assert_eq!(format::parse(&code(2, 0, b"Hi\0")).unwrap().title(), Some("Hi"));
    assert!(refusal(&code(0, 20_000_001, &[])).contains("limit is 20,000,000 moves"));
    assert!(refusal(&code(0, 0, &vec![0; 64 << 20])).contains("64 MiB"));
    assert!(refusal(&code(2, 0, b"Hi\0spare")).contains("mistyped"));
}

#[test]
fn titles_and_walks_count_together_in_a_text_and_in_a_lesson() {
    // Moves down leave the grid, so the walk is dropped, and it counts all the same.
    let long = code(0, 17_000_000, &vec![0; 17_000_000 / 4 + 1]);
    assert!(refusal(&long.repeat(40)).contains("64 MiB in all"));
    let picked = format::read(long.repeat(40).as_bytes(), &Options::default().pick(39));
    assert_eq!(picked.unwrap().maze, format::parse("SOE").unwrap());

    let scene = format!("[[scene]]\ncaption = 'A'\nmaze = '{}'\n", long.trim());
    let lesson = Lesson::read(format!("title = 'A'\n{}", scene.repeat(5)).as_bytes());
    let error = lesson.unwrap_err();
    assert!(error.line == Some(11) && error.to_string().contains("64 MiB in all"), "{error}");
}

/// The router clears a short search away cell by cell, and a long one with a sweep.
#[test]
fn one_router_gives_best_routes_for_short_and_long_scenarios_in_any_order() {
    let (mut rng, size) = (ChaCha8Rng::seed_from_u64(1), Size::new(150, 150).unwrap());
    let mut below = |end: u32| rng.next_u32() % end;
    for (walls, others, digs) in [
        (20, &[][..], 0),
        (40, &[], 0),
        (40, &[], 1),
        (20, &[Tile::Ice], 0),
        (20, &[Tile::Ground(4)], 0),
        (20, &[Tile::Ground(0), Tile::Ground(3), Tile::Ice, Tile::Switch, Tile::OpenGate], 0),
    ] {
        let mut draft = Draft::new(size);
        for cell in size.cells() {
            let other = others.get(below(others.len() as u32 + 2) as usize);
            let tile = if below(100) < walls { Tile::Wall } else { *other.unwrap_or(&Tile::Floor) };
            draft.set_tile(cell, tile).unwrap();
        }
        let exit = Cell::new(75, 75);
        draft.set_tile(exit, Tile::Floor).unwrap();
        draft.set_start(exit);
        draft.add_exit(exit);
        draft.set_digs(digs).unwrap();
        let maze = draft.build().unwrap();
        let (solver, mut router) = (Solver::new(&maze), Router::new(&maze));
        for round in 0..100 {
            let reach = if round % 20 == 10 { 40 } else { 3 };
            let from = Cell::new(75 - reach + below(2 * reach), 75 - reach + below(2 * reach));
            let Some(maze) = maze.with_start(from).filter(|it| it.is_floor(from)) else { continue };
            let (start, route) = (maze.start_state(), router.between(from, exit));
            let best = solver.cost_left(start).zip(solver.moves_left(start));
            assert_eq!(route.as_ref().map(|it| (maze.cost_of(it), it.len())), best, "{others:?}");
            let end = route.map(|route| maze.follow(&route).unwrap()[route.len()].cell());
            assert!(end.is_none_or(|end| end == exit));
        }
    }
}
