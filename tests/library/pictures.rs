//! Pictures of mazes, drawn here pixel by pixel.

use maze_escape::format::{self, Options, ReadError};
use maze_escape::maze::{Cell, Maze};
use maze_escape::solve::Solver;
use proptest::prelude::*;

use crate::mazes::seeded;
use crate::spellings::{walled, walls_of};

type Colour = [u8; 3];
const BLACK: Colour = [0; 3];
const WHITE: Colour = [255; 3];

struct Picture {
    width: usize,
    height: usize,
    bytes: Vec<u8>,
}

impl Picture {
    /// Each pixel is the mean of `samples` a side, so that with more than one, edges are soft.
    fn of(width: f64, height: f64, samples: usize, paint: impl Fn(f64, f64) -> Colour) -> Self {
        let (width, height) = (width.ceil() as usize, height.ceil() as usize);
        let within = |sample: usize| (sample as f64 + 0.5) / samples as f64;
        let pixel = |index: usize| {
            let at = |sample| {
                paint(
                    (index % width) as f64 + within(sample % samples),
                    (index / width) as f64 + within(sample / samples),
                )
            };
            let colours: Vec<_> = (0..samples * samples).map(at).collect();
            [0, 1, 2].map(|channel| {
                (colours.iter().map(|it| usize::from(it[channel])).sum::<usize>() / colours.len())
                    as u8
            })
        };
        Self { width, height, bytes: (0..width * height).flat_map(pixel).collect() }
    }

    fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&self.bytes).unwrap();
        file
    }

    fn jpeg(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let encoder = jpeg_encoder::Encoder::new(&mut file, 70);
        encoder
            .encode(
                &self.bytes,
                self.width as u16,
                self.height as u16,
                jpeg_encoder::ColorType::Rgb,
            )
            .unwrap();
        file
    }
}

/// How a maze is drawn, in pixels.
#[derive(Clone, Copy, Debug)]
struct Style {
    wall: f64,
    room: f64,
    margin: f64,
    samples: usize,
    ink: Colour,
    route: Colour,
    /// The route is a line through the middle of its cells, and does not fill them.
    is_line: bool,
}

fn drawn(
    rows: &[String],
    Style { wall, room, margin, samples, ink, route, is_line }: Style,
) -> Picture {
    let maze = format::parse(&rows.join("\n")).unwrap();
    let on_route = maze.follow(&Solver::new(&maze).route().unwrap()).unwrap();
    let length = |cells: usize| (cells / 2) as f64 * (wall + room) + wall + 2.0 * margin;
    let cell = |at: f64| {
        let (at, pitch) = (at - margin, wall + room);
        (at >= 0.0).then(|| 2 * (at / pitch) as usize + usize::from(at % pitch >= wall))
    };
    let middle = |line: u32| margin + wall / 2.0 + f64::from(line) * (wall + room) / 2.0;
    let is_near = |at: f64, a: u32, b: u32| {
        (middle(a.min(b)) - room / 7.0..middle(a.max(b)) + room / 7.0).contains(&at)
    };
    let is_on_line =
        |from: Cell, to: Cell, x, y| is_near(x, from.col, to.col) && is_near(y, from.row, to.row);
    Picture::of(length(rows[0].len()), length(rows.len()), samples, |x, y| {
        let Some((row, col)) = cell(y).zip(cell(x)) else { return WHITE };
        match rows.get(row).and_then(|it| it.as_bytes().get(col)) {
            Some(b'#') => ink,
            _ if is_line
                && on_route
                    .windows(2)
                    .any(|step| is_on_line(step[0].cell(), step[1].cell(), x, y)) =>
            {
                route
            }
            _ if !is_line
                && on_route.iter().any(|it| it.cell() == Cell::new(row as u32, col as u32)) =>
            {
                route
            }
            _ => WHITE,
        }
    })
}

fn read(bytes: &[u8]) -> Result<Maze, ReadError> {
    Ok(format::read(bytes, &Options::default())?.maze)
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
fn a_picture_past_the_limit_is_refused_from_its_header_alone() {
    let mut header = Vec::new();
    drop(png::Encoder::new(&mut header, 8001, 8000).write_header());
    assert!(read(&header).unwrap_err().to_string().contains("limit is 64,000,000 pixels"));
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
