//! Draws an SVG file as pixels. No other file, address or font is ever loaded.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, ImageHrefResolver, Tree, roxmltree};

use super::pixels::Pixels;
use super::svg_cost;
use crate::format::error::ErrorKind;

/// How far into a file its `<svg` tag may stand, in bytes.
const PROLOGUE: usize = 1 << 14;
/// The longer side of the drawing in pixels, which grows with the number of lines in it.
const SHORTEST_SIDE: f32 = 800.0;
const LONGEST_SIDE: f32 = 4000.0;

pub(super) fn is_svg(bytes: &[u8]) -> bool {
    let start = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(PROLOGUE)]).0;
    let start = start.trim_start();
    ["<svg", "<?xml", "<!--", "<!DOCTYPE svg"].iter().any(|opening| start.starts_with(opening))
        && start.contains("<svg")
}

pub(super) fn draw(bytes: &[u8]) -> Result<Pixels, ErrorKind> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let text = without_markers(text.trim_start())?;
    let document = parse(&text)?;
    svg_cost::check_document(&document)?;
    let image_href_resolver = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _| None),
        resolve_string: Box::new(|_, _| None),
    };
    let options = usvg::Options { image_href_resolver, ..Default::default() };
    let tree = Tree::from_xmltree(&document, &options).map_err(|_| ErrorKind::BrokenPicture)?;

    let side = tree.size().width().max(tree.size().height());
    let wanted = 16.0 * (svg_cost::segments(&tree) as f32).sqrt();
    // A whole factor keeps sharp the edges that were on whole pixels.
    let scale = (wanted.clamp(SHORTEST_SIDE, LONGEST_SIDE) / side).ceil().min(LONGEST_SIDE / side);
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|it| (it * scale).round() as u32);
    svg_cost::check_drawing(&tree, scale, [width as f32, height as f32])?;
    let mut pixmap = Pixmap::new(width, height).ok_or(ErrorKind::NoGrid)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(Pixels::new([width as usize, height as usize], 4, pixmap.take_demultiplied()))
}

fn parse(text: &str) -> Result<roxmltree::Document<'_>, ErrorKind> {
    svg_cost::check_text(text)?;
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    roxmltree::Document::parse_with_options(text, options).map_err(|_| ErrorKind::BrokenPicture)
}

/// A marker is an arrowhead and never a wall, and it would be copied to every corner of a path.
fn without_markers(text: &str) -> Result<String, ErrorKind> {
    let (mut kept, mut end) = (String::new(), 0);
    for marker in parse(text)?.descendants().filter(|node| node.tag_name().name() == "marker") {
        if marker.range().start >= end {
            kept.push_str(&text[end..marker.range().start]);
            end = marker.range().end;
        }
    }
    Ok(kept + &text[end..])
}
