//! What pairs a key with its doors.

use super::limits;

/// The colour of a key and of the doors that it opens. Each has a letter, from `a` to `p`.
///
/// ```
/// # use maze_escape::maze::Colour;
/// assert_eq!(Colour::from_letter('C').map(Colour::letter), Some('c'));
/// assert_eq!(Colour::from_letter('q'), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(u8);

impl Colour {
    /// The colour that `letter` stands for, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        let index = u8::try_from(letter.to_ascii_lowercase()).ok()?.checked_sub(b'a')?;
        (usize::from(index) < limits::ITEMS).then_some(Self(index))
    }

    /// Its letter, in lower case.
    pub const fn letter(self) -> char {
        (b'a' + self.0) as char
    }

    /// Where it comes in the alphabet, from 0.
    #[doc(hidden)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..limits::ITEMS as u8).map(Self)
    }
}
