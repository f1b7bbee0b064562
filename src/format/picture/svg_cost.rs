//! Refuses an SVG file that would take too long to draw. A few lines of SVG can ask for any amount
//! of work, so each stage is weighed before it runs.

use std::collections::HashMap;

use resvg::tiny_skia::{Point, Transform};
use resvg::usvg::roxmltree::Document;
use resvg::usvg::{Group, Node, Paint, Path, Tree};

use crate::format::error::ErrorKind;
use crate::maze::limits;

const MAX_DEPTH: usize = 48;
const MAX_ATTRIBUTES: usize = 200;
/// Bytes of markup, where each copy that a reference makes counts again.
const MAX_MARKUP: usize = 16 << 20;
/// Comparisons of an element with a style rule or with another element.
const MAX_COMPARISONS: usize = 50_000_000;
/// Work in drawing, where filling one pixel is 1.
const MAX_WORK: f32 = 1e9;

fn require(is_within_limit: bool) -> Result<(), ErrorKind> {
    if is_within_limit { Ok(()) } else { Err(ErrorKind::ComplexSvg) }
}

/// Weighs the text, and the entities that parsing it would expand.
pub(super) fn check_text(text: &str) -> Result<(), ErrorKind> {
    require(text.len() <= MAX_MARKUP && text.matches('<').count() <= 2 * limits::SVG_ELEMENTS)?;
    require(text.split('<').all(|tag| tag.matches('=').count() <= MAX_ATTRIBUTES))?;
    require(text.matches("xmlns").count() <= 10_000)?;
    let Some(first) = text.find("<!ENTITY") else { return Ok(()) };
    // Some editors name their namespaces by entities, which are short and hold nothing but text.
    let is_plain = |entity: &str| {
        let value =
            entity.find(['"', '\'']).and_then(|at| entity[at + 1..].split_once(&entity[at..=at]));
        value.is_some_and(|(value, _)| value.len() < 500 && !value.contains(['&', '<']))
    };
    require(text[first..].split("<!ENTITY").skip(1).all(is_plain))?;
    require(text.matches("<!ENTITY").count() <= 100 && text.matches('&').count() <= 20_000)
}

/// Weighs the elements, with every reference followed.
pub(super) fn check_document(document: &Document) -> Result<(), ErrorKind> {
    let mut by_id: HashMap<&str, Vec<_>> = HashMap::new();
    let mut rules = 0;
    for node in document.descendants() {
        if let Some(id) = node.attribute("id") {
            by_id.entry(id).or_default().push(node);
        }
        if node.parent().is_some_and(|parent| parent.tag_name().name() == "style") {
            let sheet = node.text().unwrap_or_default();
            // A rule could clip every element, and a long selector is matched in exponential time.
            let is_short = |selector: &str| selector.split_whitespace().count() <= 4;
            let selectors = sheet.split('}').flat_map(|rule| rule.split('{').rev().nth(1));
            let selectors =
                selectors.flat_map(|it| it.rsplit("*/").next().unwrap_or(it).split(','));
            require(selectors.clone().all(is_short))?;
            rules += sheet.len() / 8 + sheet.matches("url(").count() * 1000;
        }
    }
    let (mut elements, mut bytes, mut references) = (0, 0, 0_usize);
    let mut stack = vec![(document.root_element(), 0)];
    while let Some((node, depth)) = stack.pop() {
        let before = stack.len();
        bytes += node.text().map_or(0, str::len);
        stack.extend(node.children().filter(|it| it.is_element()).map(|it| (it, depth + 1)));
        for attribute in node.attributes() {
            let value = attribute.value();
            bytes += value.len();
            references += value.matches("url(").count();
            let linked = value.trim().strip_prefix('#').filter(|_| attribute.name() == "href");
            let in_urls = value
                .split("url(")
                .skip(1)
                .filter_map(|url| url.split_once('#')?.1.split([')', '"', '\'', ' ']).next());
            for id in linked.into_iter().chain(in_urls) {
                stack.extend(by_id.get(id).into_iter().flatten().map(|&it| (it, depth + 1)));
                require(stack.len() <= limits::SVG_ELEMENTS)?;
            }
        }
        elements += stack.len() - before;
        require(depth <= MAX_DEPTH && elements <= limits::SVG_ELEMENTS && bytes <= MAX_MARKUP)?;
    }
    require(elements * rules + references.saturating_pow(2) / 16 <= MAX_COMPARISONS)
}

/// How many points the paths of `tree` have.
pub(super) fn segments(tree: &Tree) -> usize {
    let points = |node: &Node| if let Node::Path(path) = node { path.data().len() } else { 0 };
    nodes(tree.root()).map(points).sum()
}

/// Weighs the drawing of `tree` at `scale`, on a canvas of `size` pixels.
pub(super) fn check_drawing(tree: &Tree, scale: f32, size: [f32; 2]) -> Result<(), ErrorKind> {
    require(tree.filters().is_empty() && tree.masks().is_empty() && tree.patterns().is_empty())?;
    let mut work = 0.0;
    let mut roots = vec![tree.root()];
    while let Some(root) = roots.pop() {
        for node in nodes(root) {
            // A group that is drawn apart gets a layer of up to five canvases a side.
            let bounds = node.abs_stroke_bounding_box();
            let pixels = |canvases: f32| {
                (scale * bounds.width() + 2.0).min(canvases * size[0])
                    * (scale * bounds.height() + 2.0).min(canvases * size[1])
            };
            match node {
                Node::Path(path) => {
                    work += pixels(1.0) * paint_work(path) + outline_work(path, scale)
                }
                Node::Group(group) if group.should_isolate() => {
                    work += 8.0 * pixels(5.0);
                    let clips = std::iter::successors(group.clip_path(), |clip| clip.clip_path());
                    for clip in clips {
                        work += pixels(5.0) * (1 + nodes(clip.root()).count()) as f32;
                        roots.push(clip.root());
                    }
                }
                _ => {}
            }
            require(work <= MAX_WORK)?;
        }
    }
    Ok(())
}

/// Each pixel of a gradient is compared with all its stops.
fn paint_work(path: &Path) -> f32 {
    let paints = [path.fill().map(|it| it.paint()), path.stroke().map(|it| it.paint())];
    let work = |paint: &Paint| match paint {
        Paint::LinearGradient(gradient) => 10 + gradient.stops().len(),
        Paint::RadialGradient(gradient) => 10 + gradient.stops().len(),
        _ => 1,
    };
    paints.into_iter().flatten().map(work).sum::<usize>() as f32
}

/// Each row of pixels that a line crosses takes work, and so does each dash. Slanted lines may all
/// cross each other.
fn outline_work(path: &Path, scale: f32) -> f32 {
    let to_pixels: Transform = path.abs_transform().post_scale(scale, scale);
    let (mut length, mut own_length, mut slanted) = (0.0, 0.0, 0.0);
    for pair in path.data().points().windows(2) {
        let mut ends: [Point; 2] = [pair[0], pair[1]];
        own_length += ends[0].distance(ends[1]);
        to_pixels.map_points(&mut ends);
        let step = ends[1] - ends[0];
        length += step.y.abs().min(4000.0) + 10.0;
        slanted += f32::from(step.x != 0.0 && step.y != 0.0);
    }
    let dashes = path.stroke().and_then(|stroke| stroke.dasharray());
    let dashes = dashes.map_or(0.0, |it| own_length * it.len() as f32 / it.iter().sum::<f32>());
    let width = path.stroke().map_or(0.0, |it| it.width().get() * to_pixels.get_scale().1);
    let pieces = dashes + path.data().len() as f32;
    8.0 * (length + pieces * width.min(4000.0)) + 200.0 * dashes + slanted * slanted / 50.0
}

/// Every node under `root`.
fn nodes(root: &Group) -> impl Iterator<Item = &Node> {
    let mut stack: Vec<&Node> = root.children().iter().collect();
    std::iter::from_fn(move || {
        let node = stack.pop()?;
        if let Node::Group(group) = node {
            stack.extend(group.children());
        }
        Some(node)
    })
}
