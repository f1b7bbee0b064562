//! Pictures as files: their formats, their limits, and our own exports opened again.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage, imageops};
use maze_escape::export::{self, Exercise, FileType, Illustration, Mazes, Pages, Worksheet};
use maze_escape::format::{self, Options};
use maze_escape::generate::Recipe;
use maze_escape::maze::{Maze, Rule, Size};
use maze_escape::solve::Solver;
use maze_escape::text::Language;

use crate::drawing::{Style, drawn, read, without_lone_posts};
use crate::spellings::{walled, walls_of};

fn encoded(image: impl Into<image::DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    read(file.as_ref()).unwrap_err().to_string()
}

fn svg(content: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 14 12">{content}</svg>"#)
}

/// A line for each wall between two posts.
fn svg_lines(rows: &[String]) -> String {
    let mut path = String::new();
    for (y, row) in (0_i32..).zip(rows) {
        for (x, _) in (0_i32..).zip(row.chars()).filter(|&(x, it)| it == '#' && (x + y) % 2 == 1) {
            let (dx, dy) = (x % 2, y % 2);
            path += &format!("M{} {}l{} {}", x - dx, y - dy, 2 * dx, 2 * dy);
        }
    }
    format!(r#"<path stroke="navy" stroke-width=".2" d="{path}"/>"#)
}

fn recipe() -> Recipe {
    Recipe::new(Rule::Lever, Size::new(7, 9).unwrap())
}

fn worksheet(recipe: Recipe, count: usize) -> (Worksheet, Vec<Maze>) {
    let mazes = Mazes::Generated { recipe, count, seed: 3 };
    let sheet = Worksheet::new(mazes, Exercise::Route, Language::English);
    let puzzles = sheet.puzzles(&mut |_, _| {}).unwrap();
    (sheet, puzzles.into_iter().map(|puzzle| puzzle.maze).collect())
}

fn read_all(file: &[u8]) -> Vec<Maze> {
    let readings = format::read_all(file, &Options::default()).unwrap();
    readings.into_iter().map(|reading| reading.maze).collect()
}

/// The first page as it shows on a screen, with its text.
fn screenshot(sheet: &Worksheet) -> Vec<u8> {
    let mut options = resvg::usvg::Options::default();
    for font in maze_escape::art::FONTS {
        options.fontdb_mut().load_font_data(font.to_vec());
    }
    let page = &sheet.svg_pages(Pages::Puzzles).unwrap()[0];
    let tree = resvg::usvg::Tree::from_str(page, &options).unwrap();
    let mut pixmap = resvg::tiny_skia::Pixmap::new(700, 990).unwrap();
    resvg::render(&tree, resvg::usvg::Transform::from_scale(1.17, 1.17), &mut pixmap.as_mut());
    pixmap.encode_png().unwrap()
}

#[test]
fn every_format_is_decoded() {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    let rows = walled((5, 6), 1);
    let image = drawn(&rows, Style::plain(3.0, 10.0)).image();
    for format in [Png, Jpeg, Gif, Bmp, WebP] {
        assert_eq!(walls_of(&read(&encoded(image.clone(), format)).unwrap()), rows, "{format:?}");
    }
    let deep = image::DynamicImage::from(image).into_luma16();
    assert_eq!(walls_of(&read(&encoded(deep, Png)).unwrap()), rows);
    assert!(format::parse("BMX track\nSOO\nXXE").is_ok());
}

#[test]
fn dark_or_light_walls_may_be_on_a_transparent_ground() {
    let rows = walled((5, 6), 2);
    let opaque = drawn(&rows, Style { margin: 4.0, ..Style::plain(2.0, 10.0) }).image();
    for tone in [0, 255] {
        let pixel = |x, y| Rgba([tone, tone, tone, 255 - opaque[(x, y)][0]]);
        let image = RgbaImage::from_fn(opaque.width(), opaque.height(), pixel);
        assert_eq!(walls_of(&read(&encoded(image, ImageFormat::Png)).unwrap()), rows, "{tone}");
    }
}

#[test]
fn a_photograph_is_turned_as_its_exif_says() {
    let rows = walled((4, 7), 3);
    let stored = imageops::rotate270(&drawn(&rows, Style::plain(8.0, 8.0)).image());
    let mut file = encoded(stored, ImageFormat::Jpeg);
    // One entry: tag 0x112, the orientation, is 6, which asks for a quarter turn clockwise.
    let exif =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    file.splice(2..2, *exif);
    assert_eq!(walls_of(&read(&file).unwrap()), rows);
}

#[test]
fn an_svg_is_drawn_and_loads_no_other_file() {
    let rows = without_lone_posts(walled((5, 6), 4));
    let drawing = svg(&svg_lines(&rows));
    let with_prologue = format!("\u{feff}<?xml version=\"1.0\"?>\r\n<!-- maze -->\r\n{drawing}");
    assert_eq!(walls_of(&read(with_prologue.as_bytes()).unwrap()), rows);

    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("other.svg");
    std::fs::write(&other, drawing).unwrap();
    let link = format!(r#"<image width="14" height="12" href="{}"/>"#, other.display());
    assert!(refusal(svg(&link)).contains("not of a maze"));
    assert!(refusal("<svg><path").contains("damaged"));
}

#[test]
fn a_picture_past_a_limit_is_refused_from_its_header() {
    for (width, height) in [(8001, 8000), (64_000_000, 1), (1, 200_001)] {
        let mut file = Vec::new();
        let mut writer = png::Encoder::new(&mut file, width, height).write_header().unwrap();
        writer.write_chunk(png::chunk::IDAT, &[0]).unwrap();
        drop(writer);
        assert!(refusal(file).contains("64,000,000 pixels, and 200,000 a side"), "{width}");
    }
}

#[test]
fn an_svg_that_asks_for_endless_work_is_refused() {
    let doubled = |level| {
        format!(r##"<g id="g{}"><use href="#g{level}"/><use href="#g{level}"/></g>"##, level + 1)
    };
    let contents = [
        format!(r#"<rect id="g0" width="9" height="9"/>{}"#, (0..20).map(doubled).collect::<String>()),
        "<g>".repeat(5000) + &"</g>".repeat(5000),
        r##"<g id="a"><use href="#a"/></g>"##.into(),
        r#"<rect width="99" height="99" opacity=".5"/>"#.repeat(2000),
        r#"<path d="M0 0h90" stroke="red" stroke-dasharray=".0002"/>"#.repeat(100),
        r#"<filter id="f"><feTurbulence numOctaves="9999"/></filter><rect width="9" height="9" filter="url(#f)"/>"#.into(),
    ];
    let entities =
        format!(r#"<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>{}"#, svg("&b;"));
    for file in contents.iter().map(|it| svg(it)).chain([entities]) {
        assert!(refusal(&file).contains("too complex"), "{file:.150}");
    }
}

#[test]
fn an_export_opens_again_with_every_tile_and_without_its_route() {
    let maze =
        format::parse("title: 얼음 <길>\nformat: tiles\ndigs: 1\n@~~.3!\n#%a&=.\n>A._0.").unwrap();
    let mut scene = Illustration::new(&maze, export::Style::Art, Language::Korean);
    scene.best = maze.follow(&Solver::new(&maze).route().unwrap()).unwrap();
    scene.walk = scene.best.clone();
    for file_type in [FileType::Png, FileType::Svg, FileType::Pdf] {
        let file = scene.export(file_type, &mut |_, _| {}).unwrap();
        let reading = format::read(&file, &Options::default()).unwrap();
        assert_eq!((&reading.maze, reading.walk.len()), (&maze, 0), "{file_type:?}");
        assert!(reading.notes[0].to_string().contains("code stored in this file"));
    }
    assert!(refusal("%PDF-1.7\n%%EOF").contains("holds no maze's code"));
}

#[test]
fn a_worksheet_opens_again_with_all_its_mazes_and_no_answer() {
    let (sheet, mazes) = worksheet(recipe().mud(0.2), 3);
    let file = sheet.pdf(Pages::Puzzles, &mut |_, _| {}).unwrap();
    assert_eq!(read_all(&file), mazes);
    let second = format::read(&file, &Options::default().pick(1)).unwrap();
    assert_eq!((&second.maze, second.walk.len()), (&mazes[1], 0));
}

#[test]
fn a_screenshot_of_a_worksheet_gives_its_mazes_or_is_refused() {
    let (sheet, mazes) = worksheet(recipe(), 2);
    assert_eq!(read_all(&screenshot(&sheet)), mazes);
    let (icy, _) = worksheet(recipe().ice(0.3), 1);
    assert!(refusal(screenshot(&icy)).contains("only walls and the letters"));
}
