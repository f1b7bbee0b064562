//! The types of file that can be exported, and how each is made.

use std::path::Path;

use super::render::{pdf, png, with_korean_outlined};
use super::svg::Tiling;
use super::{ExportError, Illustration, OnProgress, animation};
use crate::format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    Svg,
    Png,
    Pdf,
    Gif,
}

impl FileType {
    pub const ALL: [Self; 4] = [Self::Svg, Self::Png, Self::Pdf, Self::Gif];

    pub fn extension(self) -> &'static str {
        ["svg", "png", "pdf", "gif"][self as usize]
    }

    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|it| extension.eq_ignore_ascii_case(it.extension()))
    }

    /// The most cells that a maze may have: 1025x1025, or for an animation 201x201.
    pub fn most_cells(self) -> usize {
        if self == Self::Gif { 40_401 } else { 1_050_625 }
    }
}

impl Illustration {
    /// The bytes of the file. Except in a GIF, its metadata holds the maze's code, so that it opens again.
    ///
    /// # Errors
    /// If the maze is too large for it, or a GIF would have nothing to show.
    pub fn export(
        &self,
        file_type: FileType,
        progress: OnProgress,
    ) -> Result<Vec<u8>, ExportError> {
        if self.maze.size().area() > file_type.most_cells() {
            return Err(ExportError::TooLarge(file_type.most_cells()));
        }
        let svg = |tiling| self.svg(1.0, None, tiling);
        let metadata = format::metadata([&self.maze]);
        match file_type {
            FileType::Svg => {
                let svg = with_korean_outlined(&svg(Tiling::Pattern))?;
                // The first line is the opening tag.
                Ok(svg.replacen('\n', &format!("\n<metadata>{metadata}</metadata>\n"), 1).into())
            }
            FileType::Png => png(&svg(Tiling::Pattern), metadata),
            FileType::Pdf => pdf([svg(Tiling::Copies)].into_iter(), metadata),
            FileType::Gif => animation::gif(self, progress),
        }
    }
}
