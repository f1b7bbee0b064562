//! Renders SVG to pixels and to PDF pages.

use std::sync::{Arc, LazyLock};

use krilla::{Document, geom, metadata::Metadata, page::PageSettings};
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Tree, fontdb};

use super::ExportError;
use crate::art::FONTS;

/// Parses with the game's own fonts only, so that a file comes out the same on every system.
fn parse(svg: &str) -> Result<Tree, ExportError> {
    static DATABASE: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
        let mut database = fontdb::Database::new();
        for font in FONTS {
            database.load_font_source(fontdb::Source::Binary(Arc::new(font)));
        }
        database.into()
    });
    let options = usvg::Options { fontdb: Arc::clone(&DATABASE), ..Default::default() };
    Tree::from_str(svg, &options).map_err(|_| ExportError::Encoding)
}

/// Draws lines with Korean in them as shapes, since a viewer may have no Korean font. An invisible
/// copy of the text stays, for searching and for screen readers.
pub(super) fn with_korean_outlined(svg: &str) -> Result<String, ExportError> {
    let opening = svg.lines().next().unwrap_or_default();
    let outlined = |line: &str| {
        if !line.contains(|symbol| ('가'..='힣').contains(&symbol)) {
            return Ok(format!("{line}\n"));
        }
        let options = usvg::WriteOptions { coordinates_precision: 2, ..Default::default() };
        let shapes = parse(&format!("{opening}{line}</svg>"))?.to_string(&options);
        Ok(format!("{shapes}<g opacity=\"0\">{line}</g>\n"))
    };
    svg.lines().map(outlined).collect()
}

pub(super) fn pixels(svg: &str) -> Result<Pixmap, ExportError> {
    let tree = parse(svg)?;
    let size = tree.size().to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height()).ok_or(ExportError::Encoding)?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap)
}

/// A PNG with `metadata` as its comment.
pub(super) fn png(svg: &str, metadata: String) -> Result<Vec<u8>, ExportError> {
    let (pixmap, mut file) = (pixels(svg)?, Vec::new());
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder.add_text_chunk("Comment".into(), metadata).and_then(|()| {
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&pixmap.take_demultiplied())?;
        writer.finish()
    });
    written.map(|()| file).map_err(|_| ExportError::Encoding)
}

/// A PDF with one page for each SVG, and `metadata` as its keywords. One SVG unit is one point.
pub(super) fn pdf(
    pages: impl Iterator<Item = String>,
    metadata: String,
) -> Result<Vec<u8>, ExportError> {
    /// The longest page side that PDF readers accept, in points.
    const LONGEST_SIDE: f32 = 14_400.0;
    let mut document = Document::new();
    document.set_metadata(Metadata::new().keywords(vec![metadata]));
    for svg in pages {
        let tree = parse(&svg)?;
        let (width, height) = (tree.size().width(), tree.size().height());
        let scale = (LONGEST_SIDE / width.max(height)).min(1.0);
        let size =
            geom::Size::from_wh(width * scale, height * scale).ok_or(ExportError::Encoding)?;
        let mut page = document.start_page_with(PageSettings::new(size));
        page.surface()
            .draw_svg(&tree, size, SvgSettings::default())
            .ok_or(ExportError::Encoding)?;
    }
    document.finish().map_err(|_| ExportError::Encoding)
}
