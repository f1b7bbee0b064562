//! Writing SVG. All text goes through [`Svg::text`], so none of it can become markup.

use std::collections::HashMap;
use std::fmt::{self, Write};

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use crate::art::Picture;
use crate::art::colours::{PAPER, Rgb};

pub(super) struct Svg {
    text: String,
    /// The pictures defined so far, with their numbers.
    pictures: HashMap<Picture, usize>,
    /// How many patterns are defined so far.
    patterns: usize,
    pub tiling: Tiling,
}

/// How a tile is repeated over many cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tiling {
    /// As the fill of one path, which is quick however many cells there are.
    Pattern,
    /// As a copy on each cell. A PDF needs this: some viewers round a pattern's size to whole
    /// pixels, and then the tiles drift off their cells.
    Copies,
}

/// How a line of text is drawn.
#[derive(Clone, Copy)]
pub(super) struct TextStyle {
    pub size: f32,
    pub face: Typeface,
    pub colour: Rgb,
    /// `start`, `middle` or `end`.
    pub anchor: &'static str,
}

#[derive(Clone, Copy)]
pub(super) enum Typeface {
    Regular,
    Bold,
    Code,
}

impl TextStyle {
    pub(super) fn new(size: f32, face: Typeface, colour: Rgb) -> Self {
        Self { size, face, colour, anchor: "start" }
    }

    pub(super) fn anchored(self, anchor: &'static str) -> Self {
        Self { anchor, ..self }
    }

    /// `text` in lines of at most `width`, broken at spaces where there are any. Widths are
    /// estimated, a little on the high side.
    pub(super) fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let narrow = if matches!(self.face, Typeface::Code) { 0.6 } else { 0.54 };
        let advance = |it: char| self.size * if it.width() == Some(2) { 0.92 } else { narrow };
        let mut lines = vec![String::new()];
        for symbol in text.chars() {
            let Some(line) = lines.last_mut() else { break };
            line.push(symbol);
            if line.chars().map(advance).sum::<f32>() > width {
                let rest =
                    line.split_off(line.rfind(' ').unwrap_or(line.len() - symbol.len_utf8()));
                lines.push(rest.trim_start().into());
            }
        }
        lines
    }
}

impl Svg {
    /// A white page.
    pub(super) fn new(width: f32, height: f32, tiling: Tiling) -> Self {
        let text = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Pretendard, sans-serif">
<rect width="{width}" height="{height}" fill="{PAPER}"/>
"#
        );
        Self { text, pictures: HashMap::new(), patterns: 0, tiling }
    }

    /// Adds markup without escaping it. It must not contain a user's text.
    pub(super) fn add(&mut self, markup: fmt::Arguments) {
        let _ = writeln!(self.text, "{markup}");
    }

    /// Adds one line of text, escaped, and centred vertically on `y`.
    pub(super) fn text(
        &mut self,
        text: &str,
        [x, y]: [f32; 2],
        TextStyle { size, face, colour, anchor }: TextStyle,
    ) {
        let face = match face {
            Typeface::Regular => "",
            Typeface::Bold => r#" font-weight="700""#,
            Typeface::Code => r#" font-weight="700" font-family="JetBrains Mono, monospace""#,
        };
        let is_legal =
            |symbol: &char| !symbol.is_control() && !matches!(symbol, '\u{fffe}' | '\u{ffff}');
        let text: String = text.nfc().filter(is_legal).collect();
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let y = y + 0.35 * size;
        self.add(format_args!(r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{colour}" text-anchor="{anchor}"{face}>{text}</text>"#));
    }

    /// Adds `picture`, centred on a point.
    pub(super) fn picture(&mut self, picture: Picture, middle: [f32; 2], side: f32) {
        self.figure(picture, || picture.svg(), middle, side);
    }

    /// Adds `picture` as `shapes` draws it, 64 units square. They are written only once.
    pub(super) fn figure(
        &mut self,
        picture: Picture,
        shapes: impl FnOnce() -> String,
        [x, y]: [f32; 2],
        side: f32,
    ) {
        let count = self.pictures.len();
        let number = *self.pictures.entry(picture).or_insert(count);
        if number == count {
            self.add(format_args!(r#"<defs><g id="art{number}">{}</g></defs>"#, shapes()));
        }
        let (x, y, scale) = (x - side / 2.0, y - side / 2.0, side / 64.0);
        self.add(format_args!(
            r##"<use href="#art{number}" transform="translate({x:.1} {y:.1}) scale({scale:.3})"/>"##
        ));
    }

    /// Fills `path` with `shapes`, which are 64 units square, once in each of the path's unit
    /// squares. `transform` is the path's attribute.
    pub(super) fn tiled(&mut self, shapes: &str, transform: &str, path: &str) {
        let number = self.patterns;
        self.patterns += 1;
        self.add(format_args!(r#"<defs><pattern id="tile{number}" width="1" height="1" patternUnits="userSpaceOnUse" viewBox="0 0 64 64">{shapes}</pattern></defs>"#));
        self.add(format_args!(r#"<path {transform} fill="url(#tile{number})" d="{path}"/>"#));
    }

    pub(super) fn finish(self) -> String {
        self.text + "</svg>\n"
    }
}
