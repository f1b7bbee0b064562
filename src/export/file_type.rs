//! The types of file that can be exported, and how each is made.

use std::path::Path;

use super::render::{pdf, pixels, with_korean_outlined};
use super::{ExportError, OnProgress, Scene, animation};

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
