//! Each of the classroom's mistakes, made in real code.

use serde_json::json;

use crate::fixture::Fixture;

#[test]
fn a_wrong_answer_comes_with_its_likely_cause() {
    let solid_exit = ("!= \"X\"", "not in (\"XE\" if target == \"L\" else \"X\")");
    let early_exit = [
        (
            "        for r, c in",
            "        if maps[row][col] == \"E\":\n            return (moves,)\n        for r, c in",
        ),
        (
            "    seen.clear()",
            "    if type(there) is tuple:\n        return there[0]\n    seen.clear()",
        ),
    ];
    let unchecked = ("there < 0 || onward < 0 ? -1 : ", "");
    for (file, edits, mistake) in [
        ("shortest.py", &[("best[0][0] = 1", "best[0][0] = 0")][..], "count-moves"),
        ("lever.py", &[("seen.clear()", "pass")], "shared-visited"),
        ("lever.cpp", &[("seen[1]", "seen[0]")], "shared-visited"),
        ("lever.py", &[solid_exit], "solid-exit"),
        ("lever.py", &early_exit, "early-exit"),
        ("lever.java", &[unchecked], "unchecked-leg"),
        ("exact.py", &[("\"dlru\"", "\"udlr\"")], "wrong-order"),
        ("exact.java", &[(" || (k - far) % 2 == 1", "")], "no-parity"),
    ] {
        let Some(fixture) = Fixture::edited(file, edits) else { continue };
        let report = fixture.json_report();
        assert_eq!(report["verdict"], "wrong", "{file}, {mistake}: {report}");
        assert_eq!(report["mistakes"], json!([mistake]), "{file}: {report}");
        assert_ne!(report["got"], report["expected"]);
    }
}

#[test]
fn the_report_shows_the_maze_both_answers_and_the_input_in_either_language() {
    let edit = ("best[0][0] = 1", "best[0][0] = 0");
    let Some(fixture) = Fixture::edited("shortest.js", &[edit]) else { return };
    let english = fixture.text_report("en");
    for part in ["Wrong answer", "Expected: 2", "Got:      1", "[[1", "count-moves"] {
        assert!(english.contains(part), "{part} in {english}");
    }
    assert!(fixture.text_report("ko").contains("원인"));
}

#[test]
fn a_search_that_enters_cells_again_is_slow_or_runs_out_of_memory() {
    let Some(fixture) = Fixture::edited("shortest.cpp", &[("+ 1 < best", "+ 1 <= best")]) else {
        return;
    };
    let report = fixture.json_report();
    assert!(report["verdict"] == "slow" || report["verdict"] == "crashed", "{report}");
    assert_eq!(report["mistakes"], json!(["ties"]), "{report}");
}

#[test]
fn the_other_mistakes_that_only_cost_time_are_slow() {
    let late_mark = [
        ("                seen.add((r, c))\n", ""),
        ("        if maps[row]", "        seen.add((row, col))\n        if maps[row]"),
    ];
    for (file, edits, mistake) in [
        ("lever.py", &late_mark[..], "late-mark"),
        ("exact.py", &[("% 2 == 1", "% 2 == 2")], "no-parity"),
        ("exact.py", &[("> left", "> 9999")], "no-pruning"),
    ] {
        let Some(fixture) = Fixture::edited(file, edits) else { return };
        let report = fixture.json_report();
        assert_eq!(report["verdict"], "slow", "{mistake}: {report}");
        assert!(report["hint"].as_str().unwrap().contains(mistake), "{report}");
    }
}
