//! Whole programs, which read standard input and print their answer.

use serde_json::{Value, json};

use crate::fixture::{Fixture, LANGUAGES, PYTHON};

/// Its answer is 4.
const MAZE: &str = "2 3\n111\n001\n";

#[test]
fn a_right_program_passes_in_every_language() {
    for language in LANGUAGES {
        let Some(fixture) = Fixture::edited(&format!("program.{language}"), &[]) else { continue };
        let report = fixture.json_report();
        assert_eq!((&report["verdict"], &report["problem"]), (&json!("passed"), &json!("2178")));
        assert_eq!(report["hint"], Value::Null, "{language}");
    }
}

#[test]
fn every_way_of_reading_and_ending_works_again_in_the_same_process() {
    let python = |reading: &str, ending: &str| {
        let read = format!("input = {reading}\ndef main():");
        Fixture::edited("program.py", &[("def main():", &read), ("    main()", ending)])
    };
    let thread = "    import threading; threading.stack_size(1 << 26); threading.Thread(target=main).start()";
    let node = |reading: &str| {
        let reader = "require(\"readline\").createInterface({ input: process.stdin, output: process.stdout })";
        let fake = format!(
            "{{ on(name, then) {{ name == 'line' ? String({reading}).trim().split('\\n').forEach((it) => then(it)) : then(); return this; }} }}"
        );
        Fixture::edited("program.js", &[(reader, &fake)])
    };
    for fixture in [
        python("open(0).readline", thread),
        python(
            "iter(sys.stdin.buffer.read().decode().splitlines()).__next__",
            "    sys.stdout = open(1, 'w'); main()",
        ),
        python("open('data/2178.txt').readline", "    main()"),
        node("require('fs').readFileSync('/dev/stdin')"),
        node("require('node:fs').readFileSync(0, 'utf8')"),
    ]
    .into_iter()
    .flatten()
    {
        let report = fixture.json_report_with(&["--problem", "2178"]);
        assert_eq!(
            (&report["verdict"], &report["hint"]),
            (&json!("passed"), &Value::Null),
            "{report}"
        );
    }
}

#[test]
fn what_a_program_prints_is_its_answer_however_it_ends() {
    let java = "public class Any { public static void main(String[] args) throws Exception {\n\
                int sum = new java.util.Scanner(System.in).nextInt() + 2;\n BODY }}";
    let in_a_thread = java
        .replace("BODY", "new Thread(null, () -> System.out.print(sum), \"\", 1 << 26).start();");
    let caught = java.replace(
        "BODY",
        "System.out.println(sum); try { System.exit(0); } finally { System.out.print(9); }",
    );
    for (file, code, verdict, got) in [
        (
            "a.py",
            "import os\nprint(int(input()[0]) + 2, flush=True)\nos._exit(0)",
            "passed",
            Value::Null,
        ),
        ("a.py", "print('n?', input()[0])", "wrong", json!("n? 2")),
        ("a.py", "print(input()[0].zfill(2))", "wrong", json!("02")),
        ("a.py", "input(); print(4); exit(1)", "crashed", Value::Null),
        ("a.js", "process.stdin.on('data', (it) => console.log(it[0] - 48))", "wrong", json!(2)),
        (
            "a.js",
            "import * as r from 'readline';\nfor await (const line of r.createInterface(process.stdin)) if (line[1] == ' ') console.log(4);",
            "passed",
            Value::Null,
        ),
        ("a.java", &in_a_thread, "passed", Value::Null),
        ("a.java", &caught, "passed", Value::Null),
        (
            "a.cpp",
            "#include <cstdio>\nint main() { printf(\"%d\", getchar() - 46); return 3; }",
            "crashed",
            Value::Null,
        ),
    ] {
        let Some(fixture) = Fixture::new(file, code) else { continue };
        let report = fixture.json_report_on("2178", MAZE);
        assert_eq!(
            (&report["verdict"], &report["got"]),
            (&json!(verdict), &got),
            "{code}: {report}"
        );
        assert!(verdict == "passed" || report["input"] == json!([MAZE]), "{report}");
    }
}

#[test]
fn a_command_gets_the_judges_input_unless_it_speaks_json() {
    let Some(fixture) = Fixture::edited("program.py", &[]) else { return };
    fixture.add("maze", MAZE);
    fixture.add("lines.py", "import json\nprint(len(json.loads(input())[0].split()))");
    for file in ["program.py", "lines.py"] {
        let output = fixture.run(&["--problem", "2178", "--on", "maze", "--", PYTHON, file]);
        assert!(output.status.success(), "{file}: {output:?}");
    }
}
