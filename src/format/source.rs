//! A part of a file with its first line number, so that an error can name its line.

use super::error::{ErrorKind, ReadError};

#[derive(Clone, Copy)]
pub(super) struct SourceText<'a> {
    text: &'a str,
    first_line: usize,
}

impl<'a> SourceText<'a> {
    pub(super) fn new(text: &'a str, first_line: usize) -> Self {
        Self { text, first_line }
    }

    pub(super) fn text(self) -> &'a str {
        self.text
    }

    /// The lines, each with its number in the file.
    pub(super) fn lines(self) -> impl Iterator<Item = (usize, &'a str)> {
        (self.first_line..).zip(self.text.lines())
    }

    /// The number of the line that the byte at `offset` is on. It counts from the start each time.
    pub(super) fn line_at(self, offset: usize) -> usize {
        self.first_line
            + self.text.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count()
    }

    pub(super) fn error_at(self, offset: usize, error: ErrorKind) -> ReadError {
        let start = self.text[..offset].rfind('\n').map_or(0, |end| end + 1);
        let line = self.text[start..].lines().next().unwrap_or_default();
        let column = self.text[start..offset].chars().count();
        ReadError::in_line(error, self.line_at(offset), line, column)
    }

    /// An error at `column`, from 0, of `line`, which must be one of [`Self::lines`].
    pub(super) fn error_in(self, line: &str, column: usize, error: ErrorKind) -> ReadError {
        let found = self.lines().find(|(_, other)| other.as_ptr() == line.as_ptr());
        let number = found.map_or(self.first_line, |(number, _)| number);
        ReadError::in_line(error, number, line, column)
    }
}
