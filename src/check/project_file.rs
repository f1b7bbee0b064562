//! What a solution needs in order to run away from the project that the student keeps it in.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use super::{CodeLanguage, signature::is_in_a_word};

/// More names than this are not the names of input files.
const MAX_INPUT_FILES: usize = 8;

impl CodeLanguage {
    /// `text` as it can be compiled alone, under any file name. Every character keeps its place.
    pub fn standing_alone(self, text: &str) -> String {
        let mut text = text.to_owned();
        if self == Self::Java {
            for (start, length) in ties_to_a_java_project(&self.bare_code(&text)) {
                text.replace_range(start..start + length, &" ".repeat(length));
            }
        }
        text
    }

    /// The files, such as `input.txt`, that `text` may read in place of standard input. They are all
    /// inside the folder that it runs in.
    pub fn input_files(self, text: &str) -> BTreeSet<PathBuf> {
        let code = self.bare_code(text);
        let quotes: Vec<_> = code.match_indices('"').map(|(at, _)| at).collect();
        let strings = quotes.windows(2).filter_map(|pair| text.get(pair[0] + 1..pair[1]));
        let names = strings.filter(|name| {
            let is_plain = name.len() < 100 && !name.contains([':', '\n', '"', '*', '?']);
            is_plain && (name.ends_with(".txt") || name.ends_with(".in")) && !name.contains("out")
        });
        let paths = names.map(|name| Path::new(name.trim_start_matches(['/', '\\'])));
        let is_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        let paths = paths.filter(|path| path.components().all(is_inside));
        paths.take(MAX_INPUT_FILES).map(Path::to_owned).collect()
    }
}

/// The start and length of each `public` that ties a class to a file name, and of each import from
/// another part of the project. An IDE leaves such imports behind when they are no longer used.
fn ties_to_a_java_project(code: &str) -> Vec<(usize, usize)> {
    let (mut ties, mut depth, mut package) = (Vec::new(), 0, "java");
    let mut start = 0;
    for piece in code.split_inclusive(|symbol| !is_in_a_word(symbol)) {
        let word = piece.trim_end_matches(|symbol| !is_in_a_word(symbol));
        let statement = || {
            let line = code[start..].split_inclusive([';', '\n']).next().unwrap_or_default();
            line.strip_suffix(';').map(|it| (it[word.len()..].trim(), line.len()))
        };
        match (word, depth) {
            ("public", 0) => ties.push((start, word.len())),
            ("package", 0) => package = statement().map_or(package, |(name, _)| name),
            ("import", 0) => {
                if let Some((name, length)) = statement() {
                    let name = name.trim_start_matches("static ").trim_start();
                    let known = ["java.", "javax.", "module ", &format!("{package}.")];
                    if !known.iter().any(|prefix| name.starts_with(prefix)) {
                        ties.push((start, length));
                    }
                }
            }
            _ => {}
        }
        depth += i32::from(piece.ends_with('{')) - i32::from(piece.ends_with('}'));
        start += piece.len();
    }
    ties
}
