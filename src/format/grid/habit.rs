//! What people usually mean by a symbol, when nothing else says.

use crate::format::Role;

pub(super) const BLOCKS: &str = "■█▓▇▉⬛";

/// From the most like a wall to the most like floor. Symbols are in small letters, with spaces between.
const LEANINGS: [(i8, &str); 5] = [
    (3, "# ■ █ ▓ ▇ ▉ ▒ ⬛ ◼ 🧱 wall walls block blocked obstacle 벽"),
    (2, "x @ + % | 🌲 🌳"),
    (1, "* w -1"),
    (-1, "0 o - false"),
    (-2, ". _ · □ ⬜ ◻ ░ path floor empty open free space road 길"),
];
/// The likeliest comes first.
const STARTS: &str = "s start a p @ i m r 2 🟢 🟩 🟦 🐭 🚶 🏃 시작 출발";
const EXITS: &str = "e g f b end exit goal finish t d x z $ 3 9 🔴 🟥 🏁 🚩 🧀 🚪 출구 도착";
/// What spreadsheets and programs write for a value that is missing.
const MISSING: &str = "? nan inf infinity null none nil na n/a #n/a undefined \u{FFFD}";

/// Above 0 for a symbol that is usually a wall, and under 0 for one that is usually floor.
pub(super) fn leaning(symbol: &str) -> i8 {
    let listed = LEANINGS.iter().find(|entry| position(entry.1, symbol).is_some());
    if symbol == " " { -3 } else { listed.map_or(0, |entry| entry.0) }
}

/// How likely `symbol` is to mark the start or the exit, if it is at all: 0 is the likeliest.
pub(super) fn rank(symbol: &str, end: Role) -> Option<usize> {
    position(if end == Role::Start { STARTS } else { EXITS }, symbol)
}

/// Whether `symbol` could mark an end.
pub(super) fn may_be_a_mark(symbol: &str) -> bool {
    symbol != " " && position(MISSING, symbol).is_none() && !symbol.contains(char::is_control)
}

fn position(list: &str, symbol: &str) -> Option<usize> {
    list.split(' ').position(|it| it.eq_ignore_ascii_case(symbol))
}
