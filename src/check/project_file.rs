//! What a solution needs in order to run away from the project that the student keeps it in.

use super::clues::has_any;
use super::{CodeLanguage, words::is_in_a_word};

/// The file in which a running solution also finds its standard input.
pub const INPUT_FILE: &str = "input.txt";

impl CodeLanguage {
    /// `text` as it can be compiled alone under any file name, and reading [`INPUT_FILE`] in place of
    /// any test file of the student's own. Every line keeps its number.
    pub fn standing_alone(self, text: &str) -> String {
        let mut text = text.to_owned();
        if self == Self::Java {
            for (start, length) in ties_to_a_java_project(&self.bare_code(&text)) {
                text.replace_range(start..start + length, &" ".repeat(length));
            }
        }
        let code = self.bare_code(&text);
        let lines = text.split_inclusive('\n').zip(code.split_inclusive('\n'));
        lines
            .map(|(line, code)| with_our_input_file(line, code).unwrap_or(line.to_owned()))
            .collect()
    }
}

/// `line` with the first name of a text file replaced, if it has one and does not write to it.
/// `code` is its bare code.
fn with_our_input_file(line: &str, code: &str) -> Option<String> {
    if has_any(
        line,
        &["\"w", "'w", "\"a\"", "'a'", "rite", "OutputStream", "PrintStream", "ofstream"],
    ) {
        return None;
    }
    let quotes = Vec::from_iter(code.match_indices('"').map(|(at, _)| at));
    quotes.chunks_exact(2).find_map(|pair| {
        let (before, name) = (line.get(..=pair[0])?, line.get(pair[0] + 1..pair[1])?);
        // A name that is added to a folder's keeps the slash between them.
        let is_added = before[..pair[0]].trim_end().ends_with('+');
        let slash = if is_added && name.starts_with(['/', '\\']) { "/" } else { "" };
        let is_a_file = name.ends_with(".txt") || name.ends_with(".in");
        is_a_file.then(|| format!("{before}{slash}{INPUT_FILE}{}", &line[pair[1]..]))
    })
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
