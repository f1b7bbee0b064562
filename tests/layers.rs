//! Imports run one way: a file may name only its own layer and the layers below it.
//!
//! These tests read the source files as text, so they cover the window even when it is not built.

use std::fs;
use std::iter::Peekable;
use std::path::Path;
use std::vec::IntoIter;

/// The top-level modules of the program, from the top down. All of them are above the library.
const PROGRAM: &[&str] = &["main", "cli", "gui", "files"];
/// The top-level modules of the library, from the top down.
const LIBRARY: &[&str] = &[
    "lib", "watch", "check", "lesson", "export", "saved", "edit", "game", "trace", "art",
    "generate", "format", "solve", "maze", "progress", "text",
];
/// The folders of `src/gui`, from the top down. `gui/mod.rs` is level with the first.
const GUI: &[&str] = &["tests", "screens", "session", "board", "ui", "input", "base"];
const MAX_GUI_FOLDERS: usize = 9;

type Tokens = Peekable<IntoIter<String>>;

#[test]
fn imports_outside_the_window_run_down() {
    assert_no_errors(source_files("").iter().filter(|file| !file.starts_with("gui/")));
}

#[test]
fn imports_in_the_window_run_down() {
    let entries = fs::read_dir("src/gui").unwrap().map(|entry| entry.unwrap().path());
    let (folders, files): (Vec<_>, Vec<_>) = entries.partition(|path| path.is_dir());
    assert!(folders.len() <= MAX_GUI_FOLDERS, "too many folders: {folders:?}");
    assert_eq!(files, [Path::new("src/gui/mod.rs")], "every other file belongs in a layer");
    assert_no_errors(source_files("gui/").iter());
}

#[test]
fn an_upward_import_is_caught_however_it_is_written() {
    for (file, source) in [
        ("maze/cell.rs", "use crate::solve::Solver;"),
        ("maze/cell.rs", "pub use crate::{text::Phrase, solve::{self as s, Solver}};"),
        ("maze/cell.rs", "use {std::fmt, crate::solve::*};"),
        ("maze/cell.rs", "use super::super::solve;"),
        ("maze/cell.rs", "use super::{Size, super::solve};"),
        ("maze/cell.rs", "use crate::*;"),
        ("maze/mod.rs", "use self::super::solve;"),
        ("maze/mod.rs", "mod tests { fn f() {} } use super::solve;"),
        ("maze/cell.rs", "mod tests { use super::super::super::solve; }"),
        ("maze/cell.rs", "fn f<'a>(_: &'a u8) { g('\"', crate::solve::f::<u8>(), '\\'') }"),
        ("maze/cell.rs", "macro_rules! m { () => { $crate::solve::f() }; }"),
        ("maze/cell.rs", "fn f(_: ::maze_escape::solve::Solver) {}"),
        ("maze/cell.rs", "#[derive(bevy::prelude::Component)] struct S;"),
        ("newcomer/mod.rs", ""),
        ("files/input.rs", "use crate::gui::run;"),
        ("gui/mod.rs", "use crate::cli::Command;"),
        ("gui/loose.rs", ""),
        ("gui/base/task.rs", "use crate::gui::ui::Kit;"),
        ("gui/ui/mod.rs", "use super::Phase;"),
        ("gui/ui/mod.rs", "use crate::gui;"),
        ("gui/screens/mod.rs", "use crate::gui::tests::Driver;"),
        ("gui/screens/play/page.rs", "use super::super::editor::Tool;"),
        ("gui/screens/play/mod.rs", "use super::plugin;"),
    ] {
        assert!(!errors(file, source).is_empty(), "{file}: {source}");
    }
}

#[test]
fn downward_imports_comments_and_strings_are_allowed() {
    for (file, source) in [
        ("solve/flood.rs", "use crate::{maze::{Cell, Size}, phrase}; use super::Solver;"),
        ("maze/mod.rs", "mod tests { use super::*; }"),
        ("maze/cell.rs", "// crate::solve\n/* /* bevy */ crate::solve */"),
        ("maze/cell.rs", r###"f("\" crate::solve", r#"" crate::solve"#, br"\", "bevy");"###),
        ("gui/ui/kit.rs", "pub(crate) struct A; pub(in crate::gui) struct B;"),
        ("gui/ui/kit.rs", "use bevy::prelude::*; use crate::gui::base::Phase;"),
        ("gui/screens/mod.rs", "use self::play::plugin;"),
        ("gui/screens/play/page.rs", "use super::Game; use maze_escape::check::Report;"),
        ("gui/tests/playing.rs", "use crate::gui::{run, screens::play::Game};"),
    ] {
        assert_eq!(errors(file, source), [""; 0], "{file}: {source}");
    }
}

fn assert_no_errors<'a>(files: impl Iterator<Item = &'a String>) {
    let read = |file| fs::read_to_string(format!("src/{file}")).unwrap();
    let errors: Vec<_> = files.flat_map(|file| errors(file, &read(file))).collect();
    assert!(errors.is_empty(), "\n{}", errors.join("\n"));
}

/// The Rust files under `folder`, which is empty or ends in a slash. All are relative to `src`.
fn source_files(folder: &str) -> Vec<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(format!("src/{folder}")).unwrap().map(Result::unwrap) {
        let path = format!("{folder}{}", entry.file_name().display());
        if entry.path().is_dir() {
            files.extend(source_files(&format!("{path}/")));
        } else if path.ends_with(".rs") {
            files.push(path);
        }
    }
    files
}

/// One line for each rule that `source`, the text of `file`, breaks.
fn errors(file: &str, source: &str) -> Vec<String> {
    let module = file.trim_end_matches(".rs").trim_end_matches("/mod");
    let from: Vec<&str> = module.split('/').collect();
    if layer(from[0]).is_none() || matches!(from[..], ["gui", name, ..] if !GUI.contains(&name)) {
        return vec![format!("src/{file} is in no layer")];
    }
    let is_root = matches!(module, "main" | "lib");
    let mut errors = Vec::new();
    for path in named_paths(if is_root { &[] } else { &from }, source) {
        let to: Vec<&str> = path.iter().map(String::as_str).collect();
        if !is_allowed(&from, &to) {
            errors.push(format!("src/{file} must not name {}", to.join("::")));
        }
    }
    errors
}

/// Whether the module `from` may name the path `to`. Both start below the crate's root.
fn is_allowed(from: &[&str], to: &[&str]) -> bool {
    let gui_layer = |name: &&str| GUI.iter().position(|layer| layer == name);
    match (from, to) {
        (_, [name, ..]) if is_bevy(name) => PROGRAM.contains(&from[0]),
        // The macro is exported at the root, but defined in `text`.
        (_, ["phrase"]) => true,
        (["gui"] | ["gui", "tests", ..], ["gui", ..]) => true,
        (["gui", "screens", own, ..], ["gui", "screens", rest @ ..]) => rest.first() == Some(own),
        // A name that is in no layer is an item of `gui/mod.rs`. Its `None` is less than any layer.
        (["gui", own, ..], ["gui", rest @ ..]) => {
            rest.first().and_then(gui_layer) >= gui_layer(own)
        }
        // Likewise for an item of the root.
        _ => to.first().and_then(|name| layer(name)) >= layer(from[0]) || from == ["main"],
    }
}

/// How far down a top-level module is.
fn layer(name: &str) -> Option<usize> {
    PROGRAM.iter().chain(LIBRARY).position(|&layer| layer == name)
}

fn is_bevy(name: &str) -> bool {
    name == "bevy" || name.starts_with("bevy_")
}

/// Every path in `source` that can leave its `module`, resolved to start below the crate's root.
/// A path into Bevy keeps its first name.
fn named_paths(module: &[&str], source: &str) -> Vec<Vec<String>> {
    let mut module: Vec<String> = module.iter().map(|&name| name.into()).collect();
    // For each open brace, whether it opened an inline module.
    let mut braces = Vec::new();
    let (mut tokens, mut paths) = (tokenize(source).into_iter().peekable(), Vec::new());
    while let Some(token) = tokens.peek() {
        if is_bevy(token) {
            read_tree(&mut tokens, Vec::new(), &mut paths);
        } else if ["crate", "maze_escape", "super"].contains(&token.as_str()) {
            read_tree(&mut tokens, module.clone(), &mut paths);
        } else {
            match tokens.next().unwrap().as_str() {
                "mod" => {
                    let name = tokens.next().unwrap();
                    if tokens.next_if_eq("{").is_some() {
                        braces.push(true);
                        module.push(name);
                    }
                }
                // A visibility such as `pub(crate)` imports nothing.
                "pub" if tokens.next_if_eq("(").is_some() => drop(tokens.find(|it| it == ")")),
                "{" => braces.push(false),
                "}" if braces.pop() == Some(true) => drop(module.pop()),
                _ => {}
            }
        }
    }
    paths
}

/// Reads one path or `use` tree that continues `path`, and adds each of its leaves to `paths`.
fn read_tree(tokens: &mut Tokens, mut path: Vec<String>, paths: &mut Vec<Vec<String>>) {
    while let Some(token) = tokens.next() {
        match token.as_str() {
            "{" => {
                while tokens.next_if_eq("}").is_none() {
                    read_tree(tokens, path.clone(), paths);
                    // This skips any `as name`, and then the comma.
                    while tokens.next_if(|it| it != "," && it != "}").is_some() {}
                    tokens.next_if_eq(",");
                }
                return;
            }
            "crate" | "maze_escape" => path.clear(),
            "super" => drop(path.pop()),
            "self" | "<" => {}
            _ => path.push(token),
        }
        if tokens.next_if_eq("::").is_none() {
            break;
        }
    }
    paths.push(path);
}

/// The words and punctuation of `source`, without its comments, strings and characters.
fn tokenize(mut source: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    while let Some(first) = source.chars().next() {
        let length =
            comment_length(source).or_else(|| literal_length(source)).unwrap_or_else(|| {
                let length = match source.find(|it: char| !it.is_alphanumeric() && it != '_') {
                    Some(0) if source.starts_with("::") => 2,
                    Some(0) => first.len_utf8(),
                    word_end => word_end.unwrap_or(source.len()),
                };
                tokens.push(source[..length].to_owned());
                length
            });
        source = source[length..].trim_start();
    }
    tokens
}

/// The length of the comment that `source` begins with, if it begins with one.
fn comment_length(source: &str) -> Option<usize> {
    if source.starts_with("//") {
        return Some(source.find('\n').unwrap_or(source.len()));
    }
    let mut rest = source.strip_prefix("/*")?;
    while !rest.is_empty() && !rest.starts_with("*/") {
        let is_nested = rest.starts_with("/*");
        rest = &rest[if is_nested { comment_length(rest)? } else { rest.ceil_char_boundary(1) }..];
    }
    Some(source.len() - rest.strip_prefix("*/")?.len())
}

/// The length of the string or character that `source` begins with, if it begins with one.
fn literal_length(source: &str) -> Option<usize> {
    if let Some(raw) = ["r", "br", "cr"].iter().find_map(|prefix| source.strip_prefix(prefix)) {
        let (hashes, rest) = raw.split_at(raw.find(|it| it != '#')?);
        let (_, after) = rest.strip_prefix('"')?.split_once(&format!("\"{hashes}"))?;
        return Some(source.len() - after.len());
    }
    let mut symbols = source.chars();
    let quote = symbols.next().filter(|it| matches!(it, '"' | '\''))?;
    let is_lifetime =
        quote == '\'' && !source[1..].starts_with('\\') && source.chars().nth(2) != Some('\'');
    if is_lifetime {
        return None;
    }
    loop {
        match symbols.next()? {
            '\\' => drop(symbols.next()),
            symbol if symbol == quote => return Some(source.len() - symbols.as_str().len()),
            _ => {}
        }
    }
}
