//! From SVG to the kinds of file.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use krilla::{Document, geom, page::PageSettings};
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Tree, fontdb};

use super::{ExportError, OnProgress, Scene, animation};
use crate::art::FONTS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Svg,
    Png,
    Pdf,
    Gif,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Svg, Self::Png, Self::Pdf, Self::Gif];

    pub fn extension(self) -> &'static str {
        ["svg", "png", "pdf", "gif"][self as usize]
    }

    pub fn of(path: &Path) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| {
            path.extension().is_some_and(|it| it.eq_ignore_ascii_case(kind.extension()))
        })
    }

    /// The most cells that a maze may have: 1025x1025, or for an animation 201x201.
    pub fn most_cells(self) -> usize {
        if self == Self::Gif { 40_401 } else { 1_050_625 }
    }
}

impl Scene {
    /// The bytes of the file.
    ///
    /// # Errors
    /// If the maze is too large for it, or a GIF would have nothing to show.
    pub fn export(&self, kind: Kind, progress: OnProgress) -> Result<Vec<u8>, ExportError> {
        if self.maze.size().area() > kind.most_cells() {
            return Err(ExportError::TooLarge(kind.most_cells()));
        }
        match kind {
            Kind::Svg => with_korean_outlined(&self.svg(1.0, None)).map(Vec::from),
            Kind::Png => {
                pixels(&self.svg(1.0, None))?.encode_png().map_err(|_| ExportError::Encoding)
            }
            Kind::Pdf => pdf([self.svg(1.0, None)].into_iter()),
            Kind::Gif => animation::gif(self, progress),
        }
    }
}

/// Only the game's own fonts are used, so a file comes out the same everywhere.
fn parse(svg: &str) -> Result<Tree, ExportError> {
    static DATABASE: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
        let mut database = fontdb::Database::new();
        FONTS.iter().for_each(|&font| {
            drop(database.load_font_source(fontdb::Source::Binary(Arc::new(font))))
        });
        database.into()
    });
    let options = usvg::Options { fontdb: Arc::clone(&DATABASE), ..Default::default() };
    Tree::from_str(svg, &options).map_err(|_| ExportError::Encoding)
}

/// A viewer may have no Korean font, so such lines are drawn as shapes. The text stays, unseen, to
/// be searched and read aloud.
fn with_korean_outlined(svg: &str) -> Result<String, ExportError> {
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

/// A page for each drawing, a point to a unit.
pub(super) fn pdf(pages: impl Iterator<Item = String>) -> Result<Vec<u8>, ExportError> {
    /// PDF readers open no larger page.
    const LONGEST_SIDE: f32 = 14_400.0;
    let mut document = Document::new();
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
