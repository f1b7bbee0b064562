//! The listings, run by the real compilers and compared with the classroom's record.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

use maze_escape::text::Language::{English, Korean};
use maze_escape::trace::{Algorithm, CodeLanguage, CodePart, Cursor, Mistake, Trace};
use tempfile::TempDir;

use crate::tracing::record;

const OPEN: &str = "format: tiles\n.....\n.@...\n..#..\n...#.\n.#..>";
const CELLS: &str = "format: tiles\nunit: cells\n...#..>\n.%...#.\n@..#...";
const ROOMS: &str = "format: tiles\nunit: rooms\n@..\n.#.\n...\n##>";
const SHUT: &str = "format: tiles\n..@.=>\n._..#.";
const MUD: &str = "format: tiles\n@..#>\n.#.#.\n2..#.\n#.##.\n#....";
const SWAMP: &str = "format: tiles\nunit: cells\n.3.0..2\n@9920.>\n.2#..5.\n..0.3..";
const FREE: &str = "format: tiles\n.0..0.\n@.0#..\n00.00.\n.#0..>";
const ROW: &str = "format: tiles\n.....\n>..@.\n.....";

/// Every algorithm and mistake that has a listing, and each kind of heuristic, unit and answer.
const CASES: &[(&[&str], &[&str])] = &[
    (
        &[OPEN, SHUT, SWAMP, FREE],
        &["bfs", "dfs", "dfs-recursive", "dijkstra", "astar", "astar heuristic=euclidean"],
    ),
    (&[OPEN, SHUT, FREE, CELLS], &["zero-one-bfs", "zero-one-bfs order=rdlu"]),
    (&[CELLS, ROOMS], &["bfs", "dfs order=ldru", "dfs-recursive order=rudl", "astar"]),
    (&[OPEN, CELLS], &["bfs ties", "bfs late-mark order=dlru", "astar ties"]),
    (&[CELLS], &["bfs count-moves", "bfs ties count-moves", "dijkstra count-moves"]),
    (
        &[MUD, SWAMP],
        &[
            "dijkstra late-mark",
            "dijkstra mark-on-push",
            "dijkstra stop-on-push order=rlud",
            "astar heuristic=manhattan",
            "astar mark-on-push",
            "astar stop-on-push",
            "astar heuristic=manhattan weight=3",
            "astar heuristic=manhattan weight=1.1",
            "astar heuristic=euclidean weight=1.37",
        ],
    ),
    (&[FREE, CELLS], &["zero-one-bfs mark-on-push", "zero-one-bfs stop-on-push"]),
    (
        &[OPEN, ROW],
        &[
            "bfs shared-rows",
            "dfs shared-rows",
            "dfs-recursive shared-rows",
            "dijkstra shared-rows",
            "zero-one-bfs shared-rows",
            "astar shared-rows",
        ],
    ),
];

/// The cases that `language` must have a listing for. Only Python shares rows by accident.
fn traces(language: CodeLanguage) -> Vec<Trace> {
    let mut traces = Vec::new();
    for (mazes, plans) in CASES {
        for maze in *mazes {
            traces.extend(plans.iter().map(|plan| record(maze, plan)));
        }
    }
    if language != CodeLanguage::Python {
        traces.retain(|trace| !trace.plan().mistakes.has(Mistake::SharedRows));
    }
    traces
}

/// The answer on one line, and the cells visited on the next.
fn recorded(trace: Trace) -> String {
    let mut text = format!("{}\n", trace.answer().unwrap());
    let plan = trace.plan();
    let mut cursor = Cursor::new(trace);
    while !cursor.is_at_end() {
        cursor.seek(cursor.position() + 1);
        let is_visit = match cursor.part().unwrap() {
            CodePart::Take => true,
            CodePart::Goal => !plan.mistakes.has(Mistake::StopOnPush),
            CodePart::Start | CodePart::Put => plan.algorithm == Algorithm::DfsRecursive,
            _ => false,
        };
        if is_visit {
            let cell = cursor.current().unwrap();
            write!(text, "{},{} ", cell.row, cell.col).unwrap();
        }
    }
    text
}

fn run(folder: &Path, tool: impl AsRef<Path>, arguments: &[&str]) -> String {
    let output = Command::new(tool.as_ref()).args(arguments).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// `run_all` runs every program in an empty folder, and prints each one's `order`
/// after its answer. A missing `tool` fails only if `MAZE_ESCAPE_ALL_LANGUAGES` is set.
fn compare(language: CodeLanguage, tool: &str, run_all: impl Fn(&Path, &[String]) -> String) {
    if !Command::new(tool).arg("--version").output().is_ok_and(|it| it.status.success()) {
        assert!(std::env::var_os("MAZE_ESCAPE_ALL_LANGUAGES").is_none(), "no {tool}");
        return;
    }
    let traces = traces(language);
    let programs: Vec<_> = traces.iter().map(|trace| trace.program(language).unwrap()).collect();
    let output = run_all(TempDir::new().unwrap().path(), &programs);
    let lines: Vec<_> = output.lines().collect();
    assert_eq!(lines.len(), 2 * traces.len());
    for ((trace, program), printed) in traces.into_iter().zip(programs).zip(lines.chunks(2)) {
        assert_eq!(printed.join("\n"), recorded(trace), "{program}");
    }
}

#[test]
fn python_answers_and_visits_as_the_record_does() {
    let python = if cfg!(windows) { "python" } else { "python3" };
    compare(CodeLanguage::Python, python, |folder, programs| {
        let mut driver = String::from("from runpy import run_path\n");
        for (case, program) in programs.iter().enumerate() {
            fs::write(folder.join(format!("case{case}.py")), program).unwrap();
            driver += &format!("order = run_path('case{case}.py')['order']\n");
            driver += "print(''.join(f'{r},{c} ' for r, c in order))\n";
        }
        fs::write(folder.join("driver.py"), driver).unwrap();
        run(folder, python, &["driver.py"])
    });
}

#[test]
fn java_answers_and_visits_as_the_record_does() {
    compare(CodeLanguage::Java, "javac", |folder, programs| {
        let mut driver = String::from("class Driver { public static void main(String[] args) {\n");
        for (case, program) in programs.iter().enumerate() {
            let program = program.replace("class Main", &format!("class Case{case}"));
            fs::write(folder.join(format!("Case{case}.java")), program).unwrap();
            driver += &format!("Case{case}.main(args); for (int[] it : Case{case}.order)");
            driver += "System.out.print(it[0] + \",\" + it[1] + \" \"); System.out.println();\n";
        }
        fs::write(folder.join("Driver.java"), driver + "}}").unwrap();
        run(folder, "javac", &["-cp", ".", "Driver.java"]);
        run(folder, "java", &["-cp", ".", "Driver"])
    });
}

#[test]
fn cpp_answers_and_visits_as_the_record_does() {
    compare(CodeLanguage::Cpp, "g++", |folder, programs| {
        // A header that was included outside the namespaces is passed over inside them.
        let lines = programs.iter().flat_map(|program| program.lines());
        let mut source: String =
            lines.filter(|line| line.starts_with("#include")).flat_map(|it| [it, "\n"]).collect();
        let mut driver = String::from("int main() {\n");
        for (case, program) in programs.iter().enumerate() {
            source += &format!("namespace case{case} {{\n{program}}}\n");
            driver += &format!("case{case}::main(); for (auto [r, c] : case{case}::order)");
            driver += "std::cout << r << ',' << c << ' '; std::cout << '\\n';\n";
        }
        fs::write(folder.join("all.cpp"), source + &driver + "}").unwrap();
        run(folder, "g++", &["-std=c++17", "all.cpp", "-o", "all"]);
        run(folder, folder.join("all"), &[])
    });
}

#[test]
fn a_listing_fits_the_panel_and_is_part_of_its_program() {
    for language in CodeLanguage::ALL {
        for trace in traces(language) {
            let (listing, program) =
                (trace.listing(language).unwrap(), trace.program(language).unwrap());
            assert!(listing.len() <= 20, "{program}");
            assert!(!["$", "#:", "//:"].iter().any(|mark| program.contains(mark)), "{program}");
            let mut rest = program.lines().map(str::trim_start);
            for line in &listing {
                let code = English.say(&line.text);
                assert_eq!(Korean.say(&line.text), code);
                assert!(2 * usize::from(line.indent) + code.len() <= 52, "{code}");
                assert!(rest.any(|it| it == code), "{code}");
            }
            let has_mistake = trace.plan().mistakes.iter().next().is_some();
            assert_eq!(listing.iter().any(|line| line.is_mistake), has_mistake, "{program}");
        }
    }
}

#[test]
fn every_step_lights_a_line_and_names_only_variables_of_the_listing() {
    let words = |text: &str| -> Vec<String> {
        let words = text.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty());
        words.map(str::to_owned).collect()
    };
    for language in CodeLanguage::ALL {
        for trace in traces(language) {
            let (listing, plan) = (trace.listing(language).unwrap(), trace.plan());
            let names: Vec<_> =
                listing.iter().flat_map(|it| words(&English.say(&it.text))).collect();
            let mut cursor = Cursor::new(trace);
            for step in 1..cursor.trace().steps() {
                cursor.seek(step);
                let (part, variables) = (cursor.part().unwrap(), cursor.variables());
                // A recursion gives up only after its function has returned.
                let is_over = plan.algorithm == Algorithm::DfsRecursive && part == CodePart::Fail;
                assert!(is_over || listing.iter().any(|it| it.part == part), "{plan}: {part:?}");
                assert!(variables.len() <= 4);
                for word in variables.iter().flat_map(|(name, _)| words(name)) {
                    assert!(names.contains(&word), "{plan} in {language:?}: {word}");
                }
            }
        }
    }
}

#[test]
fn variables_hold_the_values_worked_out_by_hand() {
    let shown = |maze: &str, plan, step| {
        let mut cursor = Cursor::new(record(&format!("format: tiles\n{maze}"), plan));
        cursor.seek(step);
        let variables = cursor.variables().into_iter();
        variables.map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join("; ")
    };
    assert_eq!(shown("@.>", "bfs", 0), "");
    assert_eq!(shown("@.>", "bfs", 1), "sr, sc = 0, 0");
    assert_eq!(shown("@.>", "bfs", 4), "r, c = 0, 1; dist[r][c] = 1");
    assert_eq!(
        shown("@.>", "bfs", 5),
        "r, c = 0, 1; nr, nc = 0, 2; dist[r][c] = 1; dist[nr][nc] = 2"
    );
    assert_eq!(shown("@..>", "dfs-recursive", 3), "r, c = 0, 1; nr, nc = 0, 2; d = 1");
    assert_eq!(shown("@.#>", "dfs-recursive", 3), "r, c = 0, 1; d = 1");
    assert_eq!(
        shown("@2.\n.2.\n.9>", "dijkstra", 9),
        "r, c = 0, 1; nr, nc = 1, 1; d, w = 2, 2; dist[nr][nc] = 3"
    );
    assert_eq!(shown("@3.>", "astar", 3), "r, c = 0, 0; nr, nc = 0, 1; ng = 3; h(nr, nc) = 2");
    assert_eq!(shown("@3.>", "astar", 4), "r, c = 0, 1; g = 3; f = 5");
}

#[test]
fn there_is_no_listing_where_it_would_differ_from_the_record() {
    for (maze, plan) in [
        ("SLE", "bfs"),
        ("format: tiles\n>@.>", "bfs"),
        ("format: tiles\n@~.>", "bfs"),
        ("format: tiles\ndigs: 1\n@#>", "bfs"),
        (OPEN, "greedy"),
        (OPEN, "bfs ties late-mark"),
        (MUD, "bfs ties"),
    ] {
        let trace = record(maze, plan);
        for language in CodeLanguage::ALL {
            assert_eq!((trace.listing(language), trace.program(language)), (None, None), "{plan}");
        }
    }
    assert_eq!(record(OPEN, "bfs shared-rows").listing(CodeLanguage::Cpp), None);
}

#[test]
fn sentences_can_count_from_zero() {
    let mut cursor = Cursor::new(record("format: tiles\n@!.!>", "bfs"));
    cursor.seek(3);
    assert_eq!(cursor.sentence_counting_from(1), cursor.sentence());
    for language in [English, Korean] {
        let from_one = language.say(&cursor.sentence());
        // The sentence names the cell, and names it again as the lever of its layer.
        assert_eq!(from_one.matches("(1, 2)").count(), 2, "{from_one}");
        let from_zero = language.say(&cursor.sentence_counting_from(0));
        assert_eq!(from_zero, from_one.replace("(1, 2)", "(0, 1)"));
    }
}
