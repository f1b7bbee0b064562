//! The kinds of maze that can be read.

/// A way of writing down a maze. Reading detects it, unless [`Options`](super::Options) names one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `S L E O X`, as in Programmers 159993.
    Letters,
    /// 0 and 1, from corner to corner, as in Programmers 1844 and Baekjoon 2178.
    ZeroOne,
    /// `n m x y r c k`, as in Programmers 150365.
    SevenNumbers,
    /// 0 floor, 1 wall, 2 start and 3 exit.
    Digits,
    /// `#` and `.`, from `S` to `E` or `G`, as at AtCoder.
    Hash,
    /// `#` and `.` or spaces, from `A` to `B`, as at CSES and in CS50.
    AToB,
    /// `#` and `.` with keys and doors, from `@`, as in LeetCode 864 and the native file.
    Keys,
    /// `#` and `.` with keys and doors, from `0` to any `1`.
    Baekjoon1194,
    /// A Pacman layout.
    Pacman,
    /// A Moving AI map.
    MovingAi,
    /// A drawing in `■` or `█`.
    Blocks,
    /// A drawing of rooms between lines, such as `+--+`.
    ThinWalls,
    /// A PNG, JPEG, GIF, BMP, WebP or SVG file.
    Picture,
    /// One line that begins `ME1-` or `ME2-`.
    Code,
    /// [`Self::Keys`] with `0` to `9` for costs, `%` hard rock, `~` ice, `&` switches, and `=` and
    /// `_` for shut and open gates. It is never detected, and has to be named.
    Tiles,
    /// Digits that are each cell's cost, from corner to corner, as in Baekjoon 4485 and 1261. It is
    /// never detected, and has to be named.
    Costs,
    /// A grid of no named kind, whose symbols get their roles from what it shows.
    Grid,
    /// 1 floor and 0 wall, answered in cells. It is never detected.
    Baekjoon2178,
    /// 0 floor and 1 wall, with one dig, answered in cells. It is never detected.
    Baekjoon2206,
    /// [`Self::Costs`] in which a room is 0 and a wall 1. It is never detected.
    Baekjoon1261,
    /// Squares of [`Self::Costs`] that count the start's cost, each under its side, and then a 0.
    Baekjoon4485,
    /// From `R` to `G` on ice, among the walls `D`.
    Programmers169199,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Letters,
        Self::ZeroOne,
        Self::SevenNumbers,
        Self::Digits,
        Self::Hash,
        Self::AToB,
        Self::Keys,
        Self::Baekjoon1194,
        Self::Pacman,
        Self::MovingAi,
        Self::Blocks,
        Self::ThinWalls,
        Self::Picture,
        Self::Code,
        Self::Tiles,
        Self::Costs,
        Self::Grid,
        Self::Baekjoon2178,
        Self::Baekjoon2206,
        Self::Baekjoon1261,
        Self::Baekjoon4485,
        Self::Programmers169199,
    ];

    /// Its name on the command line and in the native file.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Letters => "letters",
            Self::ZeroOne => "zero-one",
            Self::SevenNumbers => "seven-numbers",
            Self::Digits => "digits",
            Self::Hash => "hash",
            Self::AToB => "a-to-b",
            Self::Keys => "keys",
            Self::Baekjoon1194 => "baekjoon-1194",
            Self::Pacman => "pacman",
            Self::MovingAi => "moving-ai",
            Self::Blocks => "blocks",
            Self::ThinWalls => "thin-walls",
            Self::Picture => "picture",
            Self::Code => "code",
            Self::Tiles => "tiles",
            Self::Costs => "costs",
            Self::Grid => "grid",
            Self::Baekjoon2178 => "baekjoon-2178",
            Self::Baekjoon2206 => "baekjoon-2206",
            Self::Baekjoon1261 => "baekjoon-1261",
            Self::Baekjoon4485 => "baekjoon-4485",
            Self::Programmers169199 => "programmers-169199",
        }
    }

    /// The number of the judge's problem whose input it is.
    #[doc(hidden)]
    pub fn problem(self) -> Option<&'static str> {
        match self {
            Self::Letters => Some("159993"),
            Self::SevenNumbers => Some("150365"),
            _ => self.name().rsplit('-').next().filter(|last| last.parse::<u32>().is_ok()),
        }
    }

    /// The format with this name, or with this number for its problem.
    #[doc(hidden)]
    pub fn from_name(name: &str) -> Option<Self> {
        let is_it = |it: &Self| name.eq_ignore_ascii_case(it.name()) || it.problem() == Some(name);
        Self::ALL.iter().copied().find(is_it)
    }

    /// Whether detecting it is a guess that needs a note. The three judges' inputs are not, and nor
    /// is a file that names its own format.
    pub(super) fn is_a_guess(self) -> bool {
        !matches!(
            self,
            Self::Letters | Self::ZeroOne | Self::SevenNumbers | Self::MovingAi | Self::Code
        )
    }
}
