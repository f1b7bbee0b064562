//! Telling pasted code from a maze, and its language from its text. Nothing is run.

use std::fs;
use std::path::Path;

use maze_escape::check::CodeLanguage::{self, Cpp, Java, JavaScript, Python};

#[test]
fn the_text_of_each_right_solution_tells_its_language() {
    for entry in fs::read_dir("tests/check/solutions").unwrap() {
        let path = entry.unwrap().path();
        let Some(language) = CodeLanguage::of_path(&path) else { continue };
        let text = fs::read_to_string(&path).unwrap();
        for text in [text.replace('\n', "\r\n"), text] {
            assert_eq!(CodeLanguage::of_solution(None, &text), Some(language), "{path:?}");
        }
    }
}

#[test]
fn comments_and_strings_do_not_mislead() {
    for (language, text) in [
        (
            Python,
            "# int solution(int[][] maps) {\ndef solution(maps):  # 풀이\n    return {'a': 7 // 2}",
        ),
        (Python, "def solution(maps: list) -> int: return 1"),
        (Python, "print(sum(map(int, input().split())))"),
        (JavaScript, "// def solution(maps):\nconst solution = maps => maps.length"),
        (JavaScript, "export default function (maps) { return 1; }"),
        (JavaScript, "console.log(require('fs').readFileSync(0).length)"),
        (
            Java,
            "/* #include <map> */ class A {\n int solution(int maps[][])\n {\n var n = 1; return n; } }",
        ),
        (Cpp, "int solution(vector<vector<int> > maps)\n{\n    return 0;\n}"),
    ] {
        assert_eq!(CodeLanguage::of_solution(None, text), Some(language), "{text}");
    }
}

#[test]
fn mazes_and_test_cases_are_not_solutions() {
    for text in [
        "",
        "[[1,0],[1,1]]",
        "#####\n#@.>#\n#####",
        "title: my solution (easy)\nformat: keys\n@.>",
        "4 6\n101111\n101010\n101011\n111011",
        "from main import solution\nfor maps in [[[1, 1]]]:\n    print(solution(maps))",
        "const maps = [[1, 1]];\nif (solution(maps)) { console.log('function solution(maps) {'); }",
        "class T { public static void main(String[] a) { int[][] m = {{1}}; new S().solution(m); } }",
        "#include <vector>\nint solution(std::vector<int> maps);\nint main() { solution({1}); }",
    ] {
        for name in [None, Some("a.py"), Some("a.js"), Some("a.txt")] {
            assert_eq!(CodeLanguage::of_solution(name.map(Path::new), text), None, "{text}");
        }
    }
}

#[test]
fn a_test_file_of_the_students_own_becomes_the_input() {
    for (language, kept, run) in [
        (Python, "sys.stdin = open('C:\\\\내 문서\\\\1.txt')", "sys.stdin = open('input.txt')"),
        (Cpp, r#"freopen("../a.in", "r", stdin);"#, r#"freopen("input.txt", "r", stdin);"#),
        (JavaScript, "read(__dirname + `/예제.txt`)", "read(__dirname + `/input.txt`)"),
        (Cpp, r#"freopen("a.txt", "w", stdout);"#, r#"freopen("a.txt", "w", stdout);"#),
        (Java, "// \"a.txt\"\n\"가\" + \"b.txt", "// \"a.txt\"\n\"가\" + \"b.txt"),
    ] {
        assert_eq!(language.standing_alone(kept), run);
    }
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(0),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_text_keeps_its_lines(
        text in r#"("|'|`|"""|/\*|\*/|//|#|\\|\n|가|\.txt|public |import |package |;|\{|\}|solution|\(|\)|=){0,24}"#,
    ) {
        for language in [Java, Python, Cpp, JavaScript] {
            assert_eq!(language.standing_alone(&text).matches('\n').count(), text.matches('\n').count());
        }
        assert!(CodeLanguage::of_solution(None, &text).is_none() || text.contains("solution"));
    }
}
