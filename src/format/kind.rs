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
    /// A PNG or JPEG file.
    Picture,
    /// One line that begins `ME1-` or `ME2-`.
    Code,
    /// [`Self::Keys`] with `0` to `9` for costs, `%` hard rock, `~` ice, `&` switches, and `=` and
    /// `_` for shut and open gates. It is never detected, and has to be named.
    Tiles,
    /// Digits that are each cell's cost, from corner to corner, as in Baekjoon 4485 and 1261. It is
    /// never detected, and has to be named.
    Costs,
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
        }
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
