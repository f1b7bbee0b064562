//! Pictures of mazes, as people draw them.

use maze_escape::format::{self, Options};
use maze_escape::maze::{Cell, Maze};
use proptest::prelude::*;

use crate::drawing::{BLACK, Colour, Picture, Style, WHITE, drawn, read, without_lone_posts};
use crate::mazes::seeded;
use crate::spellings::{walled, walls_of};

/// Corridors right across, joined at alternate ends.
fn serpentine((rows, cols): (u64, u64)) -> Vec<String> {
    let is_floor = |row: u64, col: u64| match row % 4 {
        0 => col == 1,
        2 => col == 2 * cols - 1,
        _ => col > 0 && col < 2 * cols,
    };
    let row = |row| (0..=2 * cols).map(|col| if is_floor(row, col) { ' ' } else { '#' }).collect();
    (0..=2 * rows).map(row).collect()
}

fn transposed(rows: &[String]) -> Vec<String> {
    let column = |col| rows.iter().map(|row| char::from(row.as_bytes()[col])).collect();
    (0..rows[0].len()).map(column).collect()
}

fn closed(mut rows: Vec<String>) -> Vec<String> {
    for end in [0, rows.len() - 1] {
        rows[end] = rows[end].replace(' ', "#");
    }
    rows
}

fn ends(maze: &Maze) -> [(u32, u32); 2] {
    [maze.start(), maze.exits()[0]].map(|cell| (cell.row, cell.col))
}

fn styles() -> impl Strategy<Value = (Style, bool)> {
    let whole = |pixels: std::ops::Range<u8>| pixels.prop_map(f64::from);
    let crisp = prop_oneof![whole(1..6).prop_map(|side| (side, side)), (whole(1..4), whole(4..14))];
    let soft = prop_oneof![(5.0..12.0).prop_map(|side| (side, side)), (2.0..5.0, 9.0..16.0)];
    let sizes = prop_oneof![crisp.prop_map(|it| (it, 1, false)), (soft, Just(3), any::<bool>())];
    let routes = prop::sample::select(
        &[WHITE, WHITE, [255, 0, 0], [0, 0, 200], [0, 140, 0], [128, 0, 128]][..],
    );
    (sizes, whole(0..20), routes, any::<[bool; 2]>()).prop_map(
        |(((wall, room), samples, is_jpeg), margin, route, [is_blue, is_line])| {
            let ink = if is_blue && route == WHITE { [0, 40, 160] } else { BLACK };
            (Style { wall, room, margin, samples, ink, route, is_line }, is_jpeg)
        },
    )
}

#[test]
fn a_picture_that_is_no_square_grid_maze_is_refused() {
    let ink = |is_dark: bool| if is_dark { BLACK } else { WHITE };
    let framed =
        |x: f64, y: f64| (x.min(y) < 3.0 || x.max(y) > 197.0) && !(90.0..110.0).contains(&x);
    let maze = walled((6, 6), 1);
    let tilted = |x: f64, y: f64| {
        let (col, row) = ((x + 0.08 * y - 30.0) / 12.0, (y - 0.08 * x - 10.0) / 12.0);
        col.min(row) >= 0.0
            && maze.get(row as usize).and_then(|it| it.as_bytes().get(col as usize)) == Some(&b'#')
    };
    let others: [&dyn Fn(f64, f64) -> Colour; 6] = [
        &|_, _| WHITE,
        &|x, y| [x as u8, y as u8, 90],
        &|x, y| ink((x - 100.0).hypot(y - 100.0) % 14.0 < 3.0),
        &|x, y| {
            ink(framed(x, y) || ((x - 100.0).hypot(y - 100.0) % 14.0 < 3.0 && y > 9.0 && y < 190.0))
        },
        &|x, y| ink(framed(x, y) || ((x + y) % 20.0 < 3.0 && y > 9.0 && y < 190.0)),
        &|x, y| ink(tilted(x, y)),
    ];
    for (index, paint) in others.into_iter().enumerate() {
        for samples in [1, 3] {
            let error = read(&Picture::of(200.0, 200.0, samples, paint).png()).unwrap_err();
            assert!(error.to_string().contains("not of a maze"), "{index}: {error}");
        }
    }
}

#[test]
fn a_frame_and_a_caption_are_passed_over() {
    let rows = walled((5, 6), 3);
    let paint = |x: f64, y: f64| {
        let (col, row) = ((x - 20.0) / 6.0, (y - 30.0) / 6.0);
        let is_wall = col.min(row) >= 0.0
            && rows.get(row as usize).and_then(|it| it.as_bytes().get(col as usize)) == Some(&b'#');
        let is_caption = (10.0..18.0).contains(&y) && (20.0..70.0).contains(&x) && x % 5.0 < 2.0;
        if is_wall || is_caption || x.min(y) < 2.0 || x.max(y) > 118.0 { BLACK } else { WHITE }
    };
    assert_eq!(walls_of(&read(&Picture::of(120.0, 120.0, 1, paint).png()).unwrap()), rows);
}

#[test]
fn light_walls_on_a_dark_ground_are_read() {
    for rows in [walled((6, 7), 2), closed(walled((6, 7), 5)), serpentine((4, 5))] {
        for (wall, room, margin) in [(2.0, 12.0, 9.0), (2.0, 12.0, 0.0), (6.0, 6.0, 10.0)] {
            let picture = drawn(&rows, Style { margin, ..Style::plain(wall, room) });
            let file = picture.repainted(|_, _, colour| colour.map(|it| 255 - it)).png();
            let reading = format::read(&file, &Options::default()).unwrap();
            assert_eq!(walls_of(&reading.maze), rows, "{wall} {room} {margin}");
            assert!(reading.notes.iter().any(|note| note.to_string().contains("light part")));
        }
    }
}

#[test]
fn a_grey_frame_is_passed_over() {
    let rows = walled((5, 6), 4);
    for (grey, wall, room) in [(90, 8.0, 8.0), (128, 2.0, 12.0), (200, 8.0, 8.0)] {
        let picture = drawn(&rows, Style { margin: 7.0, ..Style::plain(wall, room) });
        let is_inside =
            |x, y| (7..picture.width - 7).contains(&x) && (7..picture.height - 7).contains(&y);
        let framed = picture.repainted(|x, y, old| if is_inside(x, y) { old } else { [grey; 3] });
        assert_eq!(walls_of(&read(&framed.png()).unwrap()), rows, "{grey}");
    }
}

#[test]
fn a_border_may_be_cut_in_half() {
    let rows = walled((5, 6), 6);
    for (wall, room) in [(8.0, 8.0), (6.0, 20.0), (2.0, 10.0)] {
        let picture = drawn(&rows, Style { margin: -wall / 2.0, ..Style::plain(wall, room) });
        assert_eq!(walls_of(&read(&picture.png()).unwrap()), rows, "{wall} {room}");
    }
}

#[test]
fn a_thin_wall_may_end_flat_at_the_middle_of_its_post() {
    let rows = without_lone_posts(walled((4, 5), 8));
    let is_wall =
        |row: usize, col: usize| rows.get(row).and_then(|it| it.as_bytes().get(col)) == Some(&b'#');
    // The lines are 40 pixels apart and 10 wide, and the first is at 40.
    let line = |at: f64| {
        ((at + 5.0) % 40.0 < 10.0 && at > 20.0).then(|| 2 * ((at - 20.0) / 40.0) as usize)
    };
    let room = |at: f64| (at > 40.0).then(|| 2 * (at / 40.0) as usize - 1);
    let picture = Picture::of(280.0, 240.0, 1, |x, y| {
        let sides = [line(y).zip(room(x)), room(y).zip(line(x))];
        if sides.into_iter().flatten().any(|(row, col)| is_wall(row, col)) { BLACK } else { WHITE }
    });
    assert_eq!(walls_of(&read(&picture.png()).unwrap()), rows);
}

#[test]
fn spots_of_colour_are_the_ends_and_without_them_the_corners_are() {
    let rows = closed(walled((5, 6), 9));
    for (wall, room) in [(10, 10), (2, 14), (1, 1)] {
        let picture = drawn(&rows, Style::plain(wall as f64, room as f64));
        assert_eq!(ends(&read(&picture.png()).unwrap()), [(1, 1), (9, 11)]);
        let cell = |at: usize| 2 * (at / (wall + room)) + usize::from(at % (wall + room) >= wall);
        let spotted = picture.repainted(|x, y, old| match (cell(y), cell(x)) {
            (7, 3) => [0, 190, 0],
            (3, 9) => [220, 0, 0],
            _ => old,
        });
        let maze = read(&spotted.png()).unwrap();
        assert_eq!((walls_of(&maze), ends(&maze)), (rows.clone(), [(7, 3), (3, 9)]));
    }
}

#[test]
fn a_maze_with_no_border_keeps_the_floor_at_its_edges() {
    let rows = ["       ", "### ## ", "  #  # ", " ### ##", "   #   "];
    let picture = Picture::of(63.0, 45.0, 1, |x, y| {
        if rows[y as usize / 9].as_bytes()[x as usize / 9] == b'#' { BLACK } else { WHITE }
    });
    let maze = read(&picture.png()).unwrap();
    assert_eq!((walls_of(&maze), ends(&maze)), (rows.map(String::from).into(), [(0, 0), (4, 6)]));
    let options = Options::default().start(Cell::new(2, 0)).exit(Cell::new(4, 2));
    assert_eq!(ends(&format::read(&picture.png(), &options).unwrap().maze), [(2, 0), (4, 2)]);
}

#[test]
fn no_maze_is_misread_at_one_to_twelve_pixels_a_cell() {
    let (mut tried, mut refused) = (0, Vec::new());
    for seed in 0..480_u64 {
        let random = |purpose: u64, count: u64| {
            u64::from(crc32fast::hash(format!("{purpose}:{}", seed * seed).as_bytes())) / 7 % count
        };
        let rooms = (3 + random(0, 7), 3 + random(1, 7));
        let rows = if random(2, 3) == 0 { serpentine(rooms) } else { walled(rooms, seed) };
        let rows = if random(3, 2) == 0 { transposed(&rows) } else { rows };
        let is_scaled = random(4, 3) == 0;
        let cell =
            (1 + seed % 12) as f64 + if is_scaled { random(5, 10) as f64 / 10.0 } else { 0.0 };
        let wall = if random(6, 2) == 0 { cell } else { (cell / 4.0).ceil() };
        let samples = if is_scaled { 1 + random(7, 2) as usize } else { 1 };
        let margin = random(8, 3) as f64 * 5.0;
        let style = Style { margin, samples, ..Style::plain(wall, 2.0 * cell - wall) };
        match read(&drawn(&rows, style).png()) {
            Ok(maze) => assert_eq!(walls_of(&maze), rows, "{seed}: {style:?}"),
            Err(error) => {
                assert!(is_scaled, "{seed}: {style:?}: {error}");
                refused.push(seed);
            }
        }
        tried += 1;
    }
    assert!(10 * refused.len() < tried, "{refused:?}");
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 8, ..seeded(300) })]

    #[test]
    fn a_drawn_maze_reads_back(rooms in (3..8_u64, 3..8_u64), seed: u64, (style, is_jpeg) in styles()) {
        let rows = walled(rooms, seed);
        let picture = drawn(&rows, style);
        let file = if is_jpeg { picture.jpeg() } else { picture.png() };
        // JPEG can smear a route past reading. Then the picture must be refused, and not misread.
        prop_assume!(read(&file).is_ok() || !is_jpeg || style.route == WHITE);
        let maze = read(&file)?;
        prop_assert_eq!(walls_of(&maze), rows);
        prop_assert_eq!((maze.start().row, u64::from(maze.exits()[0].row)), (0, 2 * rooms.0));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_cut_short_picture_is_refused((style, is_jpeg) in styles(), share in 0.1..0.8) {
        let picture = drawn(&walled((3, 3), 1), style);
        let file = if is_jpeg { picture.jpeg() } else { picture.png() };
        let error = read(&file[..(file.len() as f64 * share) as usize + 4]).unwrap_err();
        prop_assert!(error.to_string().contains("damaged or cut short"), "{error}");
    }
}
