//! What a symbol of a grid can stand for.

use crate::phrase;
use crate::text::{Phrase, printable};

/// How many symbols a note or a refusal lists.
const MOST_LISTED: usize = 8;
/// How many characters of a symbol are shown.
const LONGEST_SHOWN: usize = 20;

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Wall,
    Floor,
    Start,
    Exit,
    Lever,
    /// The first key in a legend opens its first door, and so on.
    Key,
    Door,
    /// A digit that is the cost of its cell.
    Cost,
    Rock,
    Ice,
    Switch,
    ShutGate,
    OpenGate,
}

/// One symbol of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SymbolCount {
    pub symbol: String,
    /// How many cells have it.
    pub count: usize,
    /// `None` if it is unknown or undecided.
    pub role: Option<Role>,
}

impl Role {
    pub const ALL: &[Self] = &[
        Self::Wall,
        Self::Floor,
        Self::Start,
        Self::Exit,
        Self::Lever,
        Self::Key,
        Self::Door,
        Self::Cost,
        Self::Rock,
        Self::Ice,
        Self::Switch,
        Self::ShutGate,
        Self::OpenGate,
    ];

    /// The roles that a click on a symbol cycles through.
    pub const CHOICES: &[Self] = &[Self::Wall, Self::Floor, Self::Start, Self::Exit, Self::Lever];

    /// Its word in `--legend`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Floor => "floor",
            Self::Start => "start",
            Self::Exit => "exit",
            Self::Lever => "lever",
            Self::Key => "key",
            Self::Door => "door",
            Self::Cost => "cost",
            Self::Rock => "rock",
            Self::Ice => "ice",
            Self::Switch => "switch",
            Self::ShutGate => "shut-gate",
            Self::OpenGate => "open-gate",
        }
    }

    /// Reads a legend such as `wall=X,floor=space`. `None` if a part of it is not `ROLE=SYMBOL`, or
    /// a symbol is given two roles.
    pub fn parse_legend(text: &str) -> Option<Vec<(String, Self)>> {
        let mut legend: Vec<(String, Self)> = Vec::new();
        for part in text.split(',') {
            let (name, value) = part.split_once('=')?;
            let role = *Self::ALL.iter().find(|it| name.trim().eq_ignore_ascii_case(it.name()))?;
            let symbol = match value.trim() {
                "" if value.is_empty() => return None,
                "" | "space" => " ",
                "comma" => ",",
                symbol => symbol,
            };
            let is_digit = matches!(symbol.as_bytes(), [b'0'..=b'9']);
            let has_other_role = legend.iter().any(|it| it.0 == symbol && it.1 != role);
            if has_other_role || (role == Self::Cost && !is_digit) {
                return None;
            }
            legend.push((symbol.to_owned(), role));
        }
        Some(legend)
    }

    /// The option that gives `symbol` this role, as it is typed in a shell.
    pub(super) fn option_for(self, symbol: &str) -> String {
        let symbol = match symbol {
            " " => "space".to_owned(),
            "," => "comma".to_owned(),
            _ => shown(symbol),
        };
        let quote = match &symbol {
            plain if plain.chars().all(|it| it.is_alphanumeric() || ".-_+@".contains(it)) => "",
            special if special.contains(['"', '$', '`', '!', '\\']) => "'",
            _ => "\"",
        };
        format!("--legend {quote}{}={symbol}{quote}", self.name())
    }
}

/// A symbol as a message may show it.
pub(super) fn shown(symbol: &str) -> String {
    printable(symbol, LONGEST_SHOWN)
}

/// Says what the commonest `symbols` are, as in `'#' wall, '.' floor`. `None` if none has a role.
pub(super) fn listed(symbols: &[SymbolCount]) -> Option<Phrase> {
    let decided = symbols.iter().filter_map(|it| Some((it.role?, it.symbol.as_str())));
    let mut decided: Vec<_> = decided.take(MOST_LISTED).collect();
    decided.sort_by_key(|entry| entry.0);
    let entries = decided.into_iter().map(|(role, symbol)| {
        let role = Phrase::new(format!("role-{}", role.name()));
        phrase!("read-symbol-role", symbol = shown(symbol), role = role)
    });
    entries.reduce(|list, next| phrase!("read-symbol-list", list = list, next = next))
}
