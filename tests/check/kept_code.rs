//! Functions as students keep them: in an IDE's project, in a module, or among their own tests.

use serde_json::{Value, json};

use crate::fixture::Fixture;

/// Its answer is 3, one more than its rows.
const MAZE: &str = "[[1,1],[0,1]]";

fn reports<'a>(files: &'a [(&str, &str)]) -> impl Iterator<Item = (&'a str, Value)> {
    files.iter().filter_map(|&(file, code)| {
        Some((code, Fixture::new(file, code)?.json_report_on("1844", MAZE)))
    })
}

fn assert_all_pass(files: &[(&str, &str)]) {
    for (code, report) in reports(files) {
        assert_eq!(report["verdict"], "passed", "{code}\n{report}");
    }
}

#[test]
fn a_java_function_may_be_in_any_class_of_any_package() {
    assert_all_pass(&[
        (
            "게임 맵.java",
            "/* public class Old {} */ package 프로그래머스.lv2;\nimport org.junit.Test;\n\
             public final class 게임맵 {\n\
             public static void main(String[] args) { System.out.println(solution(null)); }\n\
             private static int solution(int[][] maps) { return maps.length + 1; }\n}\n\
             class Map {} class File {}",
        ),
        (
            "P1844.java",
            "public class P1844 {\n static int solution(int[][] maps) { return 0; }\n\
             class Solution { public int solution(int[][] maps) { return maps.length + 1; } }\n}",
        ),
    ]);
}

#[test]
fn a_javascript_function_may_be_exported_in_any_way() {
    assert_all_pass(&[
        ("a.mjs", "export default function solution(maps) { return maps.length + 1; }"),
        ("a.js", "const solution = (maps) => maps.length + 1\nexport default solution\n"),
        ("a.js", "export default (maps) => maps.length + 1;"),
        (
            "a.js",
            "import fs, {\n readSync as read } from 'fs';\nexport const solution = maps => 3;",
        ),
        ("a.js", "'use strict';\nfunction solution(maps) { return 3; }\nexport { solution };"),
        ("a.cjs", "module.exports = function solution(maps) { return 3; };"),
        ("a.js", "  const cells = 3, solution = () => cells;"),
        ("a.cjs", "exports.solution = (maps) => 3;"),
    ]);
}

#[test]
fn prints_and_test_calls_at_the_top_level_change_nothing() {
    let python =
        "calls = 2\ndef solution(maps):\n    global calls\n    calls += 1\n    return calls\n";
    let script = "let calls = 2;\nfunction solution(maps) { return ++calls; }\n";
    let arrow = "let calls = 2\nconst solution = (maps) => ++calls\n";
    assert_all_pass(&[
        (
            "a.py",
            &format!("{python}print('hi')\nfirst = solution([])\nprint(first)\nassert first == 9"),
        ),
        ("a.py", &format!("{python}def test():\n    solution([])\ntest()\nexit()")),
        ("a.py", &format!("{python}maps = eval(input())\nprint(solution(maps))")),
        ("a.js", &format!("{script}console.log('hi', solution([]));\nsolution([]).toFixed();")),
        ("a.js", &format!("{arrow}console.log(solution([]))\nprocess.exit(0)")),
        ("a.js", &format!("{script}solution(JSON.parse(require('fs').readFileSync(0)));")),
        (
            "a.cpp",
            "#include <vector>\nint solution(std::vector<std::vector<int>> &maps) { return 3; }\nint main() {}",
        ),
    ]);
}

#[test]
fn a_file_that_fails_to_load_is_not_blamed_on_a_maze() {
    let java = "class Solution {\n static int size = 1 / Integer.parseInt(\"0\");\n\
                int solution(int[][] maps) { return 3; } }";
    let cpp = "#include <vector>\nint size = std::vector<int>().at(0);\n\
               int solution(std::vector<std::vector<int>> maps) { return 3; }";
    let files = [
        ("a.py", "import no_such_module\ndef solution(maps):\n    return 3"),
        ("a.py", "def answer(maps):\n    return 3"),
        ("a.js", "require('no-such-module');\nfunction solution(maps) { return 3; }"),
        ("a.java", java),
        ("a.cpp", cpp),
    ];
    let causes = ["no_such_module", "solution", "no-such-module", "a.java:2", "out_of_range"];
    for (&(file, code), cause) in files.iter().zip(causes) {
        let Some(fixture) = Fixture::new(file, code) else { continue };
        let report = fixture.json_report_on("1844", MAZE);
        assert_eq!((&report["verdict"], &report["input"]), (&json!("crashed"), &Value::Null));
        assert!(report["message"].as_str().unwrap().contains(cause), "{report}");
    }
    let Some(program) = Fixture::new("a.py", "import no_such_module\nprint(input())") else {
        return;
    };
    assert_eq!(program.json_report()["input"], Value::Null);
}

#[test]
fn printing_the_answer_is_told_as_that() {
    for (code, report) in reports(&[
        ("a.py", "def solution(maps):\n    print('answer:', 3)"),
        ("a.js", "function solution(maps) { console.log(3); return 0; }"),
        ("a.java", "class Solution { void solution(int[][] maps) { System.out.println(3); } }"),
        (
            "a.cpp",
            "#include <vector>\nvoid solution(std::vector<std::vector<int>>) { __builtin_puts(\"3\"); }",
        ),
    ]) {
        assert_eq!(report["verdict"], "wrong", "{code}");
        assert!(report["hint"].as_str().unwrap().contains("instead of returning"), "{report}");
    }
    // A print for debugging is not the mistake, even where it shows the right answer.
    let debugging = "    print(best[-1][-1])\n    return 1 if";
    let Some(fixture) = Fixture::edited("shortest.py", &[("    return -1 if", debugging)]) else {
        return;
    };
    assert!(!fixture.json_report()["hint"].as_str().unwrap().contains("instead of returning"));
}

#[test]
fn a_cpp_function_may_be_of_an_older_standard() {
    let code = "#include <vector>\nusing namespace std;\nint size = 3;\n\
                int solution(vector<vector<int>> maps) { return size; }";
    assert_all_pass(&[("a.cpp", code)]);
}
