//! What was made with the first release: a program against its library, and the codes that it wrote.

use maze_escape::format::{self, Options, OutputFormat};
use maze_escape::solve::Solver;
use serde::Deserialize;

#[path = "../fixtures/release-1/program.rs"]
mod program;

#[derive(Deserialize)]
struct Kept {
    code: String,
    /// As a native file.
    maze: String,
    walk: String,
    answer: String,
}

#[test]
fn its_program_compiles_and_writes_what_it_did() {
    assert_eq!(program::run().unwrap(), include_str!("../fixtures/release-1/output.txt"));
}

#[test]
fn its_codes_open_with_their_walks_and_are_still_written_alike() {
    let lines = include_str!("../fixtures/release-1/codes.jsonl").lines();
    let all: Vec<Kept> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    for Kept { code, maze, walk, answer } in &all {
        let reading = format::read(code.as_bytes(), &Options::default()).unwrap();
        assert_eq!(reading.maze, format::parse(maze).unwrap());
        assert_eq!(reading.walk.to_string(), *walk);
        assert_eq!(Solver::new(&reading.maze).answer().to_string(), *answer);
        let written = OutputFormat::Code.write(&reading.maze, &reading.walk).unwrap();
        assert_eq!(written.text.trim(), code);
    }
    let message: Vec<_> = all.iter().map(|kept| kept.code.as_str()).collect();
    let readings = format::read_all(message.join("\nand ").as_bytes(), &Options::default());
    assert_eq!(readings.unwrap().len(), 12);
}
