//! The cases at the edges of each problem. A name is the end of the id of its words.

use super::Problem;

pub(super) fn of(problem: Problem) -> &'static [(&'static str, &'static str)] {
    match problem {
        Problem::Shortest => SHORTEST,
        Problem::Lever => LEVER,
        Problem::Exact => EXACT,
    }
}

const SHORTEST: &[(&str, &str)] = &[
    ("single-row", "[[1,1]]"),
    ("single-row", "[[1,1,1,1,1,1]]"),
    ("single-row", "[[1,1,0,1]]"),
    ("single-column", "[[1],[1]]"),
    ("single-column", "[[1],[1],[0],[1],[1]]"),
    ("not-square", "[[1,1,1,1],[0,0,1,1]]"),
    ("not-square", "[[1,0],[1,1],[0,1],[1,1]]"),
    ("exit-cut-off", "[[1,0],[0,1]]"),
    ("exit-cut-off", "[[1,1,1],[1,1,0],[1,0,1]]"),
    ("doubling-back", "[[1,1,1],[0,0,1],[1,1,1],[1,0,0],[1,1,1]]"),
    ("doubling-back", "[[1,0,1,1,1],[1,0,1,0,1],[1,1,1,0,1]]"),
];

const LEVER: &[(&str, &str)] = &[
    ("not-square", r#"["SOOOOOL","OXXXXXO","OOOOOXO","XXXXOXO","EOOOOOO"]"#),
    ("not-square", r#"["SOOOE","OXXXO","OXOOO","OXOXX","OXOOO","OXXXO","OOOOL"]"#),
    ("single-row", r#"["XXXXX","XXXXX","XSLEX","XXXXX","XXXXX"]"#),
    ("exit-on-the-way", r#"["SOEOL","XXXXX","OOOOO","OOOOO","OOOOO"]"#),
    ("exit-on-the-way", r#"["SOEOL","OXXXO","OOOOO","XXXXX","OOOOO"]"#),
    ("start-on-the-way", r#"["EOSOL","XXXXX","OOOOO","OOOOO","OOOOO"]"#),
    ("lever-cut-off", r#"["SOOXL","OOOOX","OOOOO","OOOOO","OOOOE"]"#),
    ("exit-cut-off", r#"["SOOOL","OOOOO","OOOOO","OOOOX","OOOXE"]"#),
    ("start-cut-off", r#"["SXOOL","XOOOO","OOOOO","OOOOO","OOOOE"]"#),
];

const EXACT: &[(&str, &str)] = &[
    ("not-square", "2 5 1 1 2 5 7"),
    ("not-square", "5 2 5 2 1 1 7"),
    ("no-move-to-spare", "2 2 1 1 1 2 1"),
    ("no-move-to-spare", "4 4 4 1 1 4 6"),
    ("no-move-to-spare", "4 4 1 4 4 1 6"),
    ("wrong-parity", "3 3 1 1 3 3 7"),
    ("wrong-parity", "2 2 1 1 1 2 2"),
    ("k-too-small", "5 5 1 1 5 5 6"),
    ("k-too-small", "50 50 50 50 1 1 1"),
    ("exit-on-the-way", "3 3 1 1 2 1 5"),
    ("largest-k", "2 2 1 1 2 2 2500"),
    ("largest-k", "3 4 3 1 1 3 2500"),
];
