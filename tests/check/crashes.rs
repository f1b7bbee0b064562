//! Solutions that do not compile, crash, never end or are interrupted.

use serde_json::Value;

use crate::fixture::{Fixture, LANGUAGES};

/// A solution to 1844 with `body` on its third line.
fn with_body(language: &str, body: &str) -> Option<Fixture> {
    let text = match language {
        "java" => "class Solution {\n int solution(int[][] maps) {\n BODY\n }\n}\n",
        "py" => "\ndef solution(maps):\n    BODY\n",
        "cpp" => {
            "#include <cstdio>\n#include <vector>\n#line 2\n\
             int solution(std::vector<std::vector<int>> maps) {\n BODY\n}\n"
        }
        _ => "\nfunction solution(maps) {\n BODY\n}\n",
    };
    Fixture::new(&format!("mine.{language}"), &text.replace("BODY", body))
}

/// The report on each of `bodies`, which are in the order of [`LANGUAGES`].
fn reports(bodies: [&str; 4]) -> impl Iterator<Item = (&str, Value)> {
    let tried = LANGUAGES.into_iter().zip(bodies);
    tried.filter_map(|(language, body)| Some((language, with_body(language, body)?.json_report())))
}

/// As [`reports`], for one small maze. An empty body leaves its language out.
fn reports_on_one_maze(bodies: [&str; 4]) -> impl Iterator<Item = (&str, Value)> {
    let tried = LANGUAGES.into_iter().zip(bodies).filter(|(_, body)| !body.is_empty());
    tried.filter_map(|(language, body)| {
        Some((language, with_body(language, body)?.json_report_on("1844", "[[1,1],[0,1]]")))
    })
}

fn names_the_third_line(language: &str, report: &Value) -> bool {
    let message = report["message"].as_str().unwrap();
    message.contains(&format!("mine.{language}:3")) || message.contains("\"mine.py\", line 3")
}

#[test]
fn a_compile_error_has_the_students_own_line_number() {
    for (language, report) in reports(["return (;"; 4]) {
        assert_eq!((&report["verdict"], &report["input"]), (&"crashed".into(), &Value::Null));
        assert!(names_the_third_line(language, &report), "{report}");
    }
}

#[test]
fn a_crash_has_the_students_own_line_number_and_the_case() {
    let body = "return maps[5000][0];";
    for (language, report) in reports_on_one_maze([body, body, "return maps[500000000][0];", body])
    {
        assert_eq!(report["verdict"], "crashed");
        assert!(report["input"].is_array(), "{report}");
        // In C++ the line comes from the sanitizer, which only Linux is sure to have.
        if language != "cpp" || cfg!(target_os = "linux") {
            assert!(names_the_third_line(language, &report), "{report}");
        }
    }
}

/// On macOS the temporary folder is always behind a link.
#[cfg(unix)]
#[test]
fn a_message_has_no_trace_of_a_temporary_folder_behind_a_link() {
    let Some(fixture) = with_body("js", "return maps[9][0];") else { return };
    let link = fixture.home().join("link");
    std::os::unix::fs::symlink("tmp", &link).unwrap();
    fixture.add("maze", "[[1,1]]");
    let output = fixture.command(&["mine.js", "--on", "maze"]).env("TMPDIR", link).output();
    let words = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(words.contains("mine.js:3") && !words.contains("/mine.js"), "{words}");
}

#[test]
fn endless_recursion_is_explained() {
    let body = "return solution(maps) + solution(maps);";
    for (language, report) in reports_on_one_maze([body; 4]) {
        assert_eq!(report["verdict"], "crashed", "{language}");
        assert!(report["hint"].as_str().unwrap().contains("recursion"), "{language}: {report}");
    }
}

#[test]
fn a_flood_of_output_is_stopped() {
    for (language, report) in reports_on_one_maze([
        "while (true) System.out.print(\"x\".repeat(999));",
        "while True: print('x' * 999)",
        "while (true) __builtin_printf(\"%999d\", 1);",
        "while (true) console.log('x'.repeat(999));",
    ]) {
        assert_eq!(report["verdict"], "crashed", "{language}");
        assert!(report["hint"].as_str().unwrap().contains("print"), "{language}: {report}");
    }
}

#[test]
fn an_endless_loop_is_slow() {
    let Some(fixture) = with_body("js", "while (true) {}") else { return };
    fixture.add("maze", "[[1,1]]");
    let words = String::from_utf8(fixture.run(&["mine.js", "--on", "maze"]).stdout).unwrap();
    for part in ["Too slow", "never ends", "not the judge's"] {
        assert!(words.contains(part), "{words}");
    }
}

#[test]
fn a_very_long_exception_is_a_crash_with_its_line() {
    for (language, report) in reports_on_one_maze([
        "throw new IllegalStateException(\"길\".repeat(80000));",
        "raise ValueError('길' * 80000)",
        "",
        "throw new Error('길'.repeat(80000));",
    ]) {
        assert_eq!((&report["verdict"], &report["got"]), (&"crashed".into(), &Value::Null));
        let message = report["message"].as_str().unwrap();
        assert!(message.contains("길길") && message.len() < 10_000, "{language}");
        assert!(names_the_third_line(language, &report), "{report}");
    }
}

#[test]
fn a_function_that_reads_standard_input_is_told_so() {
    for (language, report) in reports_on_one_maze([
        "return new java.util.Scanner(System.in).nextInt();",
        "return int(input())",
        "int rows = 0; while (rows == 0) scanf(\"%d\", &rows); return rows;",
        "return Number(require('fs').readFileSync(0));",
    ]) {
        assert_eq!(report["verdict"], "crashed", "{language}");
        assert!(report["hint"].as_str().unwrap().contains("reads standard input"), "{report}");
    }
}

#[test]
fn eating_memory_is_stopped() {
    for (language, report) in reports_on_one_maze([
        "return new long[40000][40000].length;",
        "return len(bytearray(3 << 30))",
        "return std::vector<std::vector<char>>(9, std::vector<char>(3ull << 30)).back()[0];",
        "for (const all = []; ; ) all.push(new Array(1 << 22).fill(1));",
    ]) {
        assert!(["crashed", "slow"].contains(&report["verdict"].as_str().unwrap()), "{report}");
        if report["verdict"] == "crashed" {
            assert!(report["hint"].as_str().unwrap().contains("memory"), "{language}: {report}");
        }
    }
}

#[test]
fn the_sanitizer_finds_a_read_out_of_bounds_that_changes_no_answer() {
    let edit = (
        "r < 0 || r >= rows || c < 0 || c >= cols || maps[r][c] == 0",
        "r < 0 || r >= rows || maps[r][c] == 0 || c < 0 || c >= cols",
    );
    let Some(fixture) = Fixture::edited("shortest.cpp", &[edit]) else { return };
    let report = fixture.json_report_on("1844", "[[1,1],[0,1]]");
    if cfg!(target_os = "linux") {
        assert!(report["message"].as_str().unwrap().contains("shortest.cpp:16"), "{report}");
        assert!(report["hint"].as_str().unwrap().contains("out of bounds"), "{report}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_leaves_no_file_and_no_process_not_even_a_grandchild() {
    use std::{fs, process::Command, thread::sleep, time::Duration};

    let body = "import os, subprocess; child = subprocess.Popen(['sleep', '60'], start_new_session=True); \
                print(os.getpid(), child.pid, file=open(os.environ['PIDS'], 'w'), flush=True); \
                child.wait()";
    let Some(fixture) = with_body("py", body) else { return };
    let file = fixture.home().join("pids");
    let mut check = fixture.command(&["mine.py"]).env("PIDS", &file).spawn().unwrap();
    let wait_for = |condition: &dyn Fn() -> bool| {
        assert!((0..3000).any(|_| {
            sleep(Duration::from_millis(20));
            condition()
        }));
    };
    wait_for(&|| fs::read_to_string(&file).is_ok_and(|pids| pids.ends_with('\n')));

    Command::new("sh").args(["-c", &format!("kill -INT {}", check.id())]).status().unwrap();
    assert_eq!(check.wait().unwrap().code(), Some(130));
    fixture.assert_no_temporary_files();
    for pid in fs::read_to_string(&file).unwrap().split_whitespace() {
        // A process that has ended has no command line, even before it is reaped.
        wait_for(&|| fs::read(format!("/proc/{pid}/cmdline")).unwrap_or_default().is_empty());
    }
}
