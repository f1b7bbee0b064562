//! The problems with digs, keys, costs and ice, solved in Python: rightly, and with their usual bugs.

use crate::fixture::Fixture;

#[test]
fn a_right_solution_is_recognised_and_passes() {
    for (file, problem) in [
        ("one_dig.py", "2206"),
        ("keys.py", "1194"),
        ("cave_costs.py", "4485"),
        ("fewest_walls.py", "1261"),
        ("slides.py", "169199"),
    ] {
        let Some(fixture) = Fixture::edited(file, &[]) else { return };
        let report = fixture.json_report();
        assert!(report["verdict"] == "passed" && report["problem"] == problem, "{file}: {report}");
    }
}

#[test]
fn a_usual_bug_gets_a_small_case_and_a_true_hint() {
    let one_layer = ("seen[0][0][0] = True", "seen[1] = seen[0]; seen[0][0][0] = True");
    let stops = ("c + right\n", "c + right\n                if board[r][c] == 'G': break\n");
    let one_row = ("[[False] * m for _ in range(n)]", "[[False] * m] * n");
    for (file, problem, edit, hint) in [
        ("one_dig.py", "2206", one_layer, "(one-layer)"),
        ("keys.py", "1194", ("state = (r, c, held)", "state = (r, c, 0)"), "(one-layer)"),
        ("cave_costs.py", "4485", ("    heap.clear()\n", ""), "when they come together"),
        ("cave_costs.py", "4485", ("(0, 0): cave[0][0]", "(0, 0): 0"), "first cell is left out"),
        ("fewest_walls.py", "1261", ("appendleft", "append"), "plain breadth-first search"),
        ("fewest_walls.py", "1261", ("m, n =", "n, m ="), "rows and columns differ"),
        ("slides.py", "169199", stops, "(goal-stops)"),
        ("slides.py", "169199", one_row, "(shared-rows)"),
    ] {
        let Some(fixture) = Fixture::edited(file, &[edit]) else { return };
        let report = fixture.json_report_with(&["--problem", problem]);
        assert!(report["hint"].as_str().is_some_and(|it| it.contains(hint)), "{file}: {report}");
        assert!(report["input"][0].to_string().len() <= 60, "{file}: {report}");
    }
}
