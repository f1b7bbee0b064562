//! The languages that a solution may be in, and how to tell a solution from other text.

use std::path::Path;

use super::clues::{has_any, reads_input};
use super::words::{is_in_a_word, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeLanguage {
    Java,
    Python,
    Cpp,
    JavaScript,
}

impl CodeLanguage {
    pub fn name(self) -> &'static str {
        match self {
            Self::Java => "Java",
            Self::Python => "Python",
            Self::Cpp => "C++",
            Self::JavaScript => "JavaScript",
        }
    }

    /// The language that the file's extension names.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "js" | "cjs" | "mjs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    /// The language of `text`, if it defines `solution` or is a program that reads standard input.
    /// The text itself must tell the language if it has no path, or that of a plain text file.
    pub fn of_solution(path: Option<&Path>, text: &str) -> Option<Self> {
        if let Some(language) = path.and_then(Self::of_path) {
            return language.is_solution(&language.bare_code(text)).then_some(language);
        }
        if path.and_then(Path::extension).is_some_and(|it| !it.eq_ignore_ascii_case("txt")) {
            return None;
        }
        [Self::Cpp, Self::Java, Self::JavaScript, Self::Python].into_iter().find(|language| {
            let code = language.bare_code(text);
            language.shows_in(&code) && language.is_solution(&code)
        })
    }

    /// `text` with spaces for its comments and for the insides of its strings. Every byte and every
    /// line keeps its place.
    pub(super) fn bare_code(self, text: &str) -> String {
        const QUOTES: [(&str, &str); 3] = [("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        let own: &[_] = match self {
            Self::Python => &[("#", "\n"), ("'''", "'''")],
            Self::JavaScript => &[("//", "\n"), ("/*", "*/"), ("`", "`")],
            Self::Java | Self::Cpp => &[("//", "\n"), ("/*", "*/")],
        };
        let (mut code, mut rest) = (String::new(), text);
        while let Some(symbol) = rest.chars().next() {
            let opened = own.iter().chain(&QUOTES).find(|(opening, _)| rest.starts_with(opening));
            let Some(&(opening, closing)) = opened else {
                code.push(symbol);
                rest = &rest[symbol.len_utf8()..];
                continue;
            };
            let is_string = opening == closing;
            let length = opening.len() + length_until(&rest[opening.len()..], closing, is_string);
            for (at, byte) in rest[..length].bytes().enumerate() {
                let is_quote = is_string
                    && (at == 0 || (at == length - 1 && closing.as_bytes().contains(&byte)));
                code.push(match byte {
                    b'\n' => '\n',
                    _ if is_quote => '"',
                    _ => ' ',
                });
            }
            rest = &rest[length..];
        }
        code
    }

    /// Whether `code` has something that the other three languages do not.
    fn shows_in(self, code: &str) -> bool {
        let has = |marks: &[&str]| has_any(code, marks);
        let has_word = |marks: &[&str]| words(code).any(|word| marks.contains(&word));
        let has_braces = code.split(')').any(|after| after.trim_start().starts_with('{'));
        match self {
            Self::Cpp => has(&["#include <", "#include<", "using namespace", "vector<", "std::"]),
            Self::Java => {
                has(&["int ", "int[", "String[", "String ["])
                    && has(&["{"])
                    && !has(&["using System", "def ", "function ", "const "])
            }
            Self::JavaScript => {
                has_word(&["function", "const", "let", "require"])
                    && !has(&["def ", "map(int", "int main"])
            }
            Self::Python => {
                !has_braces && (has_word(&["def", "lambda"]) || has(&["print(", "write("]))
            }
        }
    }

    fn is_solution(self, code: &str) -> bool {
        let can_start = matches!(self, Self::Python | Self::JavaScript)
            || words(code).any(|word| word == "main");
        let exports_one =
            self == Self::JavaScript && code.split("export default").skip(1).any(is_a_function);
        (can_start && reads_input(code)) || exports_one || self.defines_solution(code)
    }

    fn defines_solution(self, code: &str) -> bool {
        code.match_indices("solution").any(|(at, name)| {
            let (before, after) = (&code[..at], code[at + name.len()..].trim_start());
            if before.ends_with(is_in_a_word) {
                return false;
            }
            let value = after.strip_prefix('=').map(str::trim_start);
            match (self, value) {
                (Self::Python, Some(value)) => value.starts_with("lambda"),
                (Self::Python, None) => {
                    after.starts_with('(') && before.trim_end().ends_with("def")
                }
                (_, Some(value)) => is_a_function(value),
                (_, None) => after_parameters(after)
                    .is_some_and(|rest| rest.starts_with('{') || rest.starts_with("throws")),
            }
        })
    }
}

/// The bytes up to and including `closing`. A string in plain quotes ends with its line at the latest.
fn length_until(text: &str, closing: &str, is_string: bool) -> usize {
    let mut symbols = text.char_indices();
    while let Some((at, symbol)) = symbols.next() {
        if text[at..].starts_with(closing) {
            return at + closing.len();
        } else if symbol == '\n' && matches!(closing, "\"" | "'") {
            return at;
        } else if symbol == '\\' && is_string {
            symbols.next();
        }
    }
    text.len()
}

/// Whether `value` begins with one of JavaScript's functions.
fn is_a_function(value: &str) -> bool {
    let value = value.trim_start();
    let rest =
        after_parameters(value).unwrap_or(value.trim_start_matches(is_in_a_word).trim_start());
    value.starts_with("function") || rest.starts_with("=>")
}

/// What follows the list in round brackets that `code` begins with, if it has no brackets inside.
fn after_parameters(code: &str) -> Option<&str> {
    let list = code.strip_prefix('(')?;
    list[list.find(['(', ')'])?..].strip_prefix(')').map(str::trim_start)
}
