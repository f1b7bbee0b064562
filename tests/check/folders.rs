//! A class's folder of solutions, and its spreadsheet.

use std::fs;

use serde_json::Value;

use crate::fixture::Fixture;

#[test]
fn every_file_gets_a_row_whatever_the_others_do() {
    let Some(fixture) = Fixture::edited("shortest.py", &[]) else { return };
    let right = fs::read_to_string(fixture.home().join("shortest.py")).unwrap();
    let starts_a_child = "import subprocess, sys\ndef solution(maps):\n    \
                          subprocess.run([sys.executable, '-c', 'import time; time.sleep(99)'])";
    // The second name is Hangul as macOS stores it.
    let files = [
        ("=1+1.py", "def solution(maps):\n    raise SystemExit('=HYPERLINK(1), \"x\"')", "crashed"),
        ("\u{1100}\u{1175}\u{11b7}/solution.py.txt", &right, "passed"),
        ("broken.py", "def solution(maps:", "unchecked"),
        ("hangs.py", starts_a_child, "slow"),
        ("kotlin/Main.kt", "fun main() {}", "unchecked"),
        ("load.py", "import sys\nsys.exit('@SUM(1)')\ndef solution(maps): pass", "crashed"),
        ("stub.py", "def solution(maps):\n    return -1", "wrong"),
    ];
    for (file, code, _) in files {
        fixture.add(&format!("class/{file}"), code);
    }
    for ignored in ["notes.txt", ".git/hook.py", "__MACOSX/a.py", "node_modules/a.js"] {
        fixture.add(&format!("class/{ignored}"), "solutions are due on Friday");
    }

    let output = fixture.run(&["class", "--json", "--csv", "marks.csv", "--lang", "ko"]);
    assert_eq!(output.status.code(), Some(1));
    let rows: Vec<Value> = serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .map(Result::unwrap)
        .collect();
    assert_eq!(rows.len(), files.len(), "{rows:?}");
    for (file, _, verdict) in files {
        let file = file.replace("\u{1100}\u{1175}\u{11b7}", "김");
        assert!(
            rows.iter().any(|row| row["file"] == file && row["verdict"] == verdict),
            "{file}: {rows:?}"
        );
    }

    let bytes = fs::read(fixture.home().join("marks.csv")).unwrap();
    assert!(bytes.starts_with("\u{feff}\"파일\",".as_bytes()) && bytes.ends_with(b"\r\n"));
    let records: Vec<_> =
        csv::Reader::from_reader(&*bytes).into_records().map(Result::unwrap).collect();
    assert_eq!(records.len(), files.len());
    assert!(records.iter().any(|row| (&row[0], &row[2]) == ("김/solution.py.txt", "통과")));
    assert_eq!(&records[0][0], "'=1+1.py");
    assert!(records.iter().flatten().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
}

#[test]
fn what_cannot_work_is_refused_before_anything_runs() {
    let Some(fixture) = Fixture::new("a.py", "open('../../ran', 'w')\ndef solution(maps): pass")
    else {
        return;
    };
    fixture.add("empty/notes.md", "");
    for (arguments, status, words) in [
        (&["empty"][..], 1, "holds no"),
        (&[".", "--csv", "missing/marks.csv"], 1, "marks.csv"),
        (&[".", "--csv", "a.py"], 2, "overwrite"),
        (&[".", "--open"], 2, "not a folder"),
    ] {
        let output = fixture.run(arguments);
        assert_eq!(output.status.code(), Some(status), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{output:?}");
        assert!(!fixture.home().join("ran").exists());
    }
}
