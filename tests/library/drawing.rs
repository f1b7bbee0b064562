//! Draws mazes pixel by pixel, for the tests that read pictures.

use maze_escape::format::{self, Options, ReadError};
use maze_escape::maze::{Cell, Maze};
use maze_escape::solve::Solver;

pub type Colour = [u8; 3];
pub const BLACK: Colour = [0; 3];
pub const WHITE: Colour = [255; 3];

pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub bytes: Vec<u8>,
}

impl Picture {
    /// Each pixel is the mean of `samples` a side, so that with more than one, edges are soft.
    pub fn of(width: f64, height: f64, samples: usize, paint: impl Fn(f64, f64) -> Colour) -> Self {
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

    /// The picture that `change` makes of each pixel's column, row and colour.
    pub fn repainted(&self, change: impl Fn(usize, usize, Colour) -> Colour) -> Self {
        let pixels = self.bytes.as_chunks().0.iter().enumerate();
        let bytes = pixels.flat_map(|(at, &old)| change(at % self.width, at / self.width, old));
        Self { bytes: bytes.collect(), ..*self }
    }

    pub fn image(&self) -> image::RgbImage {
        image::RgbImage::from_raw(self.width as u32, self.height as u32, self.bytes.clone())
            .unwrap()
    }

    pub fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&self.bytes).unwrap();
        file
    }

    pub fn jpeg(&self) -> Vec<u8> {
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
pub struct Style {
    pub wall: f64,
    pub room: f64,
    pub margin: f64,
    pub samples: usize,
    pub ink: Colour,
    pub route: Colour,
    /// The route is a line through the middle of its cells, and does not fill them.
    pub is_line: bool,
}

impl Style {
    /// Black on white, with sharp edges and no margin.
    pub fn plain(wall: f64, room: f64) -> Self {
        Self { wall, room, margin: 0.0, samples: 1, ink: BLACK, route: WHITE, is_line: false }
    }
}

pub fn drawn(
    rows: &[String],
    Style { wall, room, margin, samples, ink, route, is_line }: Style,
) -> Picture {
    let mut on_route = Vec::new();
    if route != WHITE {
        let maze = format::parse(&rows.join("\n")).unwrap();
        on_route = maze.follow(&Solver::new(&maze).route().unwrap()).unwrap();
    }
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

/// The rows as a drawing in lines shows them, which has no post where no wall ends.
pub fn without_lone_posts(rows: Vec<String>) -> Vec<String> {
    let is_wall = |y: usize, x| rows.get(y).and_then(|row| row.as_bytes().get(x)) == Some(&b'#');
    let symbol = |y: usize, x: usize| {
        let around = [(y + 1, x), (y, x + 1), (y.wrapping_sub(1), x), (y, x.wrapping_sub(1))];
        if is_wall(y, x) && around.iter().any(|&(y, x)| is_wall(y, x)) { '#' } else { ' ' }
    };
    (0..rows.len()).map(|y| (0..rows[y].len()).map(|x| symbol(y, x)).collect()).collect()
}

pub fn read(bytes: &[u8]) -> Result<Maze, ReadError> {
    Ok(format::read(bytes, &Options::default())?.maze)
}
