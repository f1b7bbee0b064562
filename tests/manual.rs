//! The manual is true of the program: its commands run, its options exist and its links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Output;

use assert_cmd::Command;
use tempfile::TempDir;

/// The pages that also show options of Cargo and of other tools.
const ABOUT_BUILDING: [&str; 4] =
    ["architecture.md", "installing.md", "levels.md", "performance.md"];

/// Each page's path and text.
fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let paths = docs.chain(["README.md", "README.ko.md"].map(PathBuf::from));
    let paths = paths.filter(|path| path.extension().is_some_and(|it| it == "md"));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn run(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_maze-escape"));
    command.current_dir(folder).args(arguments.split_whitespace()).output().unwrap()
}

#[test]
fn every_command_that_the_manual_shows_runs() {
    let folder = TempDir::new().unwrap();
    for name in ["maze.txt", "mine.txt"] {
        fs::write(folder.path().join(name), "SOOOO\nXXOXO\nOOOOE").unwrap();
    }
    fs::copy("assets/lessons/1-how-bfs-spreads.toml", folder.path().join("lesson.toml")).unwrap();

    let mut commands = 0;
    for (path, text) in pages() {
        let blocks =
            text.split("```").filter(|it| it.starts_with("sh") || it.starts_with("console"));
        let lines = blocks.flat_map(str::lines).map(|line| line.trim_start_matches("$ "));
        for arguments in lines.filter_map(|line| line.strip_prefix("maze-escape ")) {
            let output = run(folder.path(), arguments);
            // `check` is given the reader's own solutions, so here it can only miss them.
            let status = i32::from(arguments.starts_with("check "));
            let said = String::from_utf8_lossy(&output.stderr);
            assert_eq!(output.status.code(), Some(status), "{path:?}: {arguments}\n{said}");
            commands += 1;
        }
    }
    assert!(commands >= 10);
}

#[test]
fn every_option_that_the_manual_names_exists() {
    let manual =
        String::from_utf8(run(Path::new("."), "manual").stdout).unwrap().replace("\\-", "-");
    for (path, text) in pages() {
        let is_about_building = ABOUT_BUILDING.iter().any(|name| path.ends_with(name));
        let lines = text.lines().filter(|line| !is_about_building && !line.contains("cargo "));
        let words =
            lines.flat_map(|line| line.split(|it: char| !it.is_ascii_lowercase() && it != '-'));
        for option in words.filter(|word| word.starts_with("--") && !word.ends_with('-')) {
            assert!(manual.contains(option), "{path:?}: {option}");
        }
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_that_exist() {
    let anchor = |heading: &str| -> String {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|&it| it.is_alphanumeric() || it == '-').collect()
    };
    for (path, text) in pages() {
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        let pictures = text.split("src=\"").skip(1).filter_map(|rest| rest.split('"').next());
        for link in links.chain(pictures).filter(|link| !link.starts_with("http")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{path:?}: {link}");
            if !heading.is_empty() {
                let page = fs::read_to_string(target).unwrap();
                let mut headings = page.lines().filter(|line| line.starts_with('#'));
                assert!(headings.any(|line| anchor(line) == heading), "{path:?}: {link}");
            }
        }
    }
}
