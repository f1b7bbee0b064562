//! `check`, with real compilers and interpreters. A language whose tools are missing is skipped.

mod crashes;
mod fixture;
mod folders;
mod kept_code;
mod mistakes;
mod problems;
mod programs;
mod recognising;
mod tracing;

use fixture::{Fixture, LANGUAGES, PYTHON};
use serde_json::{Value, json};

#[test]
fn a_right_solution_passes_for_every_problem_in_every_language() {
    for (name, problem) in [("shortest", "1844"), ("lever", "159993"), ("exact", "150365")] {
        for language in LANGUAGES {
            let Some(fixture) = Fixture::edited(&format!("{name}.{language}"), &[]) else {
                continue;
            };
            let report = fixture.json_report();
            assert_eq!(report["verdict"], "passed", "{name}.{language}: {report}");
            assert_eq!(report["problem"], problem);
        }
    }
}

#[test]
fn prints_do_not_disturb_the_result() {
    for (file, line, print) in [
        ("exact.py", "    def walk", "    print(7, end=''); print('길', file=sys.stderr)\n"),
        ("exact.js", "  const far", "console.log('{\"answer\":7}'); process.stdout.write('7');"),
        ("exact.java", "int far", "System.out.print(\"길 7\"); System.out.close();"),
        ("exact.cpp", "int away", "__builtin_printf(\"7\");"),
    ] {
        let edit = (line, &*format!("{print}{line}"));
        let Some(fixture) = Fixture::edited(file, &[edit]) else { continue };
        assert_eq!(fixture.json_report()["verdict"], "passed", "{file}");
    }
}

#[test]
fn any_command_that_exchanges_json_lines_can_be_checked() {
    let serve = "import json, sys\nfor line in sys.stdin:\n    print('thinking')\n    \
                 print(json.dumps(solution(*json.loads(line)) OFF))\n";
    for (off, verdict) in [("", "passed"), ("+ 1", "wrong")] {
        let last = "else best[-1][-1]\n";
        let edit = (last, &*format!("{last}{}", serve.replace("OFF", off)));
        let Some(fixture) = Fixture::edited("shortest.py", &[edit]) else { return };
        let output = fixture.run(&["--json", "--problem", "1844", "--", PYTHON, "shortest.py"]);
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(report["verdict"], json!(verdict));
    }
}

#[test]
fn a_missing_tool_is_named_with_what_to_install() {
    let home = tempfile::tempdir().unwrap();
    for (language, advice) in LANGUAGES.into_iter().zip(["JDK", "Python 3", "g++", "Node.js"]) {
        let file = format!("{}/tests/check/solutions/exact.{language}", env!("CARGO_MANIFEST_DIR"));
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_maze-escape"));
        // On macOS, a program that no shell started also looks in Homebrew's folders.
        command.env("PATH", home.path()).env("SHLVL", "1").args(["check", &file, "--lang", "en"]);
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(advice), "{output:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_tool_that_only_offers_to_install_itself_is_passed_over() {
    use std::os::unix::fs::PermissionsExt;

    let Some(fixture) = Fixture::edited("shortest.py", &[]) else { return };
    fixture.add("maze", "[[1,1]]");
    fixture.add("store/python3", "#!/bin/sh\necho Python was not found >&2\nexit 49\n");
    let store = fixture.home().join("store");
    std::fs::set_permissions(store.join("python3"), PermissionsExt::from_mode(0o755)).unwrap();
    let run = |path| {
        fixture
            .command(&["shortest.py", "--on", "maze"])
            .env("PATH", path)
            .env("SHLVL", "1")
            .output()
    };

    let alone = run(store.display().to_string()).unwrap();
    assert!(String::from_utf8_lossy(&alone.stderr).contains("found no Python 3"), "{alone:?}");
    let first = run(format!("{}:{}", store.display(), std::env::var("PATH").unwrap())).unwrap();
    assert!(first.status.success(), "{first:?}");
}

#[test]
fn on_runs_the_solution_on_that_maze_alone() {
    let edit = ("return -1 if", "return 0 if");
    let Some(fixture) = Fixture::edited("shortest.py", &[edit]) else { return };
    let right = fixture.json_report_on("1844", "[[1,1],[0,1]]");
    assert_eq!((&right["verdict"], &right["passed"]), (&json!("passed"), &json!(1)));
    let wrong = fixture.json_report_on("1844", "[[1,1,0],[1,0,1]]");
    assert_eq!(wrong["input"], json!([[[1, 1, 0], [1, 0, 1]]]));
    assert_eq!((&wrong["expected"], &wrong["got"]), (&json!(-1), &json!(0)));

    fixture.add("lever", r#"["SOOOL","XXXXO","OOOOO","OXXXX","OOOOE"]"#);
    let refused = fixture.run(&["shortest.py", "--on", "lever"]);
    assert!(refused.stdout.is_empty() && refused.status.code() == Some(1), "{refused:?}");
}
