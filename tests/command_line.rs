//! The program, run as a user runs it, with no display.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_maze-escape");
const LEVER: &str = r#"["SOOOL","XXXXO","OOOOO","OXXXX","OOOOE"]"#;

struct Output {
    status: i32,
    out: String,
    err: String,
}

fn run(arguments: &str, input: &str) -> Output {
    run_in(Path::new("."), arguments, input)
}

/// The arguments are split at spaces, which a folder's whole path may have.
fn run_in(folder: &Path, arguments: &str, input: &str) -> Output {
    let mut command = Command::new(PROGRAM);
    command.current_dir(folder).env_remove("DISPLAY").env("RUST_BACKTRACE", "1");
    if !arguments.contains("--lang") {
        command.args(["--lang", "en"]);
    }
    let output = command.args(arguments.split_whitespace()).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn json(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&run(arguments, input).out).unwrap()
}

#[test]
fn solve_prints_the_bare_answer() {
    for (arguments, input, answer) in [
        ("solve", LEVER, "16\n"),
        ("solve - --from 3,1", LEVER, "18\n"),
        ("solve --to 3,5", LEVER, "6\n"),
        ("solve --moves 17", LEVER, "impossible\n"),
        ("solve", "SXE", "-1\n"),
        ("solve --wall 1", "[[0,1],[0,0]]", "3\n"),
        ("solve --format 1261", "3 2\n011\n110", "2\n"),
    ] {
        let output = run(arguments, input);
        assert_eq!(
            (output.status, output.out.as_str(), output.err.as_str()),
            (0, answer, ""),
            "{arguments}"
        );
    }
}

#[test]
fn json_has_the_promised_fields() {
    assert_eq!(
        json("solve --json", "[[1,0],[1,1]]"),
        json!({"rule": "shortest", "rows": 2, "cols": 2, "answer": 3, "unit": "cells", "moves": 2, "route": "dr", "cost": 2})
    );
    assert_eq!(
        json("solve --json", "3 3 1 2 3 3 4"),
        json!({"rule": "exact", "rows": 3, "cols": 3, "answer": "impossible", "unit": "moves", "moves": null, "route": null, "cost": null})
    );
    let detour = json!({"first_move": 3, "last_move": 4, "row": 1, "col": 3, "cost": 2});
    assert_eq!(
        json("review - --json --walk rrlrr", LEVER),
        json!({"walk": "rrlrr", "moves": 5, "best": 16, "wasted": 2, "finished": false, "detours": [detour],
               "cost": 5, "best_cost": 16, "stuck_at": null})
    );
    assert_eq!(json("review - --json --walk r", "SOXE")["wasted"], Value::Null);
}

const MUD: &str = "format: tiles\n@8>\n...";

#[test]
fn a_legend_is_obeyed_or_refused() {
    let solved = run("solve --legend wall=X,start=P --legend exit=K", "PXK\n...");
    assert_eq!(solved.out, "4\n");
    assert!(solved.err.contains("'X' wall, '.' floor, 'P' start, 'K' exit"), "{}", solved.err);
    assert_eq!(run("solve --legend wall=Q", LEVER).status, 1);
    assert_eq!(run("solve --legend roof=X", LEVER).status, 2);
}

#[test]
fn solve_gives_the_cost_beside_the_moves() {
    let solved = json("solve --json", MUD);
    assert_eq!([&solved["answer"], &solved["cost"], &solved["moves"]], [4, 4, 4]);
    let solved = json("solve --json --format costs", "unit: cells\n7 9\n2 3");
    assert_eq!([&solved["answer"], &solved["cost"], &solved["moves"]], [12, 5, 2]);
    assert_eq!(run("solve --digs 1", "3 3\n010\n110\n000").out, "5\n");
}

#[test]
fn review_speaks_of_cost_and_names_the_move_that_got_stuck() {
    assert_eq!(
        run("review - --walk rr", MUD).out,
        "Escaped in 2 moves, at a cost of 9.\nLeast cost: 4. Wasted: 5.\n\
         Moves 1-1, from (1, 1): cost 5 more than the best.\n"
    );
    let record = json("review - --json --walk rr", MUD);
    assert_eq!([&record["cost"], &record["best_cost"], &record["wasted"]], [9, 4, 5]);

    let last_dig = "format: tiles\ndigs: 1\n#.@#>";
    let words = run("review - --walk llr", last_dig).out;
    assert!(words.ends_with("Stuck: after move 2 there was no way out.\n"), "{words}");
    assert!(words.contains("Best: 2.\n") && !words.contains("Wasted"), "{words}");
    let record = json("review - --json --walk llr", last_dig);
    assert_eq!((&record["stuck_at"], &record["wasted"]), (&json!(2), &Value::Null));
}

#[test]
fn what_cannot_work_on_tiles_is_refused_and_writes_nothing() {
    for (arguments, input, cause) in [
        ("solve --moves 4", MUD, "exact"),
        ("solve --digs 1", "3 4 2 3 3 1 5", "exact"),
        ("solve --digs 256", LEVER, "limit is 255"),
        (
            "trace - --algorithm bidirectional",
            "format: tiles\n@~>",
            "with ice: it needs moves that",
        ),
        ("trace - --algorithm zero-one-bfs", MUD, "with mud: it needs every move to cost 0 or 1"),
        ("convert - --as java", MUD, "its mud would be lost"),
    ] {
        let Output { status, out, err } = run(arguments, input);
        assert!(status == 1 && out.is_empty() && err.contains(cause), "{arguments}: {err}");
    }
}

#[test]
fn scenarios_follow_the_tiles() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ends.scen");
    fs::write(&path, "version 1\n0 m 4 1 0 0 3 0 0\n0 m 4 1 3 0 0 0 0\n0 m 4 1 0 0 1 0 0\n")
        .unwrap();
    let answers =
        |options, maze| run(&format!("solve --scen {} {options}", path.display()), maze).out;
    let on_wall = run(&format!("solve --scen {}", path.display()), "...#");
    assert!(on_wall.err.contains("scenario 1 starts or ends on a wall"), "{}", on_wall.err);
    assert_eq!(answers("--format costs", "1507"), "12\n6\n5\n");
    assert_eq!(answers("--format tiles", ".~~4"), "4\n1\n-1\n");
    assert_eq!(answers("--format tiles --digs 1", "..#."), "3\n3\n1\n");
}

#[test]
fn trace_reports_the_work_and_notes_a_mistake_that_cannot_be_made() {
    assert_eq!(
        json("trace - --algorithm bfs --mistake ties --order dlru --json", "SOO\nOOO\nOOE"),
        json!({"answer": 4, "expanded": 13, "enqueued": 19, "capped": false})
    );
    let capped = json("trace - --algorithm backtrack --mistake no-parity --json", "9 9 1 1 9 9 99");
    assert_eq!([&capped["answer"], &capped["capped"]], [&Value::Null, &Value::Bool(true)]);
    let output = run("trace - --algorithm dfs --mistake ties", "SE");
    assert!(
        output.out.contains("Does not promise") && output.err.contains("cannot be made by dfs")
    );
    assert_eq!(run("trace - --algorithm backtrack", "SE").status, 1);
}

#[test]
fn trace_picks_the_search_for_the_tiles_and_says_when_a_heuristic_misleads() {
    let mud = "format: tiles\n@.55.>\n......";
    assert_eq!(json("trace - --json", mud)["answer"], 7);
    assert_eq!(json("trace - --algorithm bfs --json", mud)["answer"], 13);
    assert!(run("trace - --algorithm bfs", mud).out.contains("not the least cost"));
    for (options, answer, may, missed) in [
        ("--heuristic euclidean", 7, false, false),
        ("--weight 1.1", 7, true, false),
        ("--weight 5", 13, true, true),
        ("--weight 5 --heuristic zero", 7, false, false),
    ] {
        let told = json(&format!("trace - --algorithm astar {options} --json"), mud);
        let told = json!([told["answer"], told["may_overestimate"], told["missed_best"]]);
        assert_eq!(told, json!([answer, may, missed]), "{options}");
    }
    assert!(run("trace - --weight 5", mud).out.contains("missed the best route: 13 against 7"));
    assert!(run("trace - --algorithm bfs --weight 2", mud).err.contains("uses no weight"));
    for weight in ["NaN", "-1", "101", "heavy"] {
        assert_eq!(run(&format!("trace - --weight={weight}"), mud).status, 2);
    }
}

#[test]
fn copied_lessons_never_replace_edited_ones_and_a_broken_one_names_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let edited = folder.path().join("4-two-legs.toml");
    fs::write(&edited, "title = 'Mine'\n[[scene]\n").unwrap();
    Command::new(PROGRAM)
        .args(["classroom", "--copy-lessons"])
        .arg(folder.path())
        .assert()
        .success();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 13);
    let output =
        Command::new(PROGRAM).args(["--lang", "en", "classroom"]).arg(&edited).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("4-two-legs.toml: line 2: "));
}

#[test]
fn review_tells_each_detour_in_words() {
    let told = "Escaped in 4 moves.\nBest: 2. Wasted: 2.\nMoves 1-2, from (1, 2): cost 2.\n";
    assert_eq!(run("review - --walk lrrr", "OSOE").out, told);
}

#[test]
fn a_maze_is_generated_with_every_tile_and_solved() {
    let maze = run("generate --mud 0.2 --ice 0.3 --digs 2 --switches 1 --seed 1", "").out;
    assert!(
        maze.contains("digs: 2") && "~%&=_".chars().all(|symbol| maze.contains(symbol)),
        "{maze}"
    );
    let solved = json("solve --json", &maze);
    assert!(solved["moves"].as_u64().is_some_and(|moves| moves > 0), "{solved}");
}

#[test]
fn a_generated_maze_can_be_made_again_from_the_seed_that_is_named() {
    let first = run("generate --rule exact --size 6x9", "");
    let seed = first.err.split_whitespace().nth(2).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("미로.txt");
    let mut again = Command::new(PROGRAM);
    again.args(["generate", "--rule", "exact", "--size", "6x9", "--seed", seed, "-o"]).arg(&file);
    again.assert().success().stdout("");
    assert_eq!(fs::read_to_string(file).unwrap(), first.out);
    assert!(json("solve --json", &first.out)["route"].is_string());
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    for (arguments, status, words) in [
        ("solve no-such-maze.txt", 1, "cannot read no-such-maze.txt"),
        ("solve --from 9,9", 1, "the start (9, 9) is outside"),
        ("solve --moves 99999999999999999999999", 1, "limit"),
        ("solve --lang ko --to 2,1", 1, "출구 (2, 1) 칸은 벽입니다"),
        ("review - --walk rd", 1, "move 2 (d) from (1, 2) runs into a wall"),
        ("generate --size 5000x5000", 1, "limit"),
        ("generate -o no-such-folder/maze.txt", 1, "cannot write"),
        ("solve --from 0,1", 2, "counted from 1"),
        ("generate --loops 2", 2, "from 0 to 1"),
        ("generate --mud 20", 2, "from 0 to 1"),
        ("generate --digs 256", 1, "255"),
        ("generate --rule exact --ice 0.2", 1, "exact"),
        ("generate --size 1x9 --mud 0.2", 1, "larger size"),
        ("play --moves 3", 2, "FILE"),
        ("--lang=ko review -", 2, "--walk"),
    ] {
        let output = run(arguments, LEVER);
        assert!(
            output.status == status && output.err.contains(words),
            "{arguments}: {}",
            output.err
        );
        assert_eq!(output.out, "");
    }
}

#[test]
fn every_command_has_help_in_both_languages() {
    for command in
        " play solve review generate classroom trace convert export worksheet check".split(' ')
    {
        for (language, usage) in [("en", "Usage:"), ("ko", "사용법:")] {
            let help = run(&format!("{command} --lang {language} --help"), "").out;
            let untranslated =
                ["option-", "about-", "examples-"].iter().any(|id| help.contains(id));
            assert!(help.contains(usage) && !untranslated, "{help}");
        }
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = std::process::Command::new(PROGRAM)
        .args(["generate", "--size", "501x501", "--seed", "1"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
#[cfg(any(target_os = "linux", not(feature = "gui")))]
fn playing_with_no_display_says_what_to_do() {
    let output = run("play -", LEVER);
    let advice = if cfg!(feature = "gui") { "apt install" } else { "\"gui\" feature" };
    assert!(
        output.status == 1 && output.err.contains(advice) && !output.err.contains("panick"),
        "{}",
        output.err
    );
}

#[test]
#[cfg(any(target_os = "linux", not(feature = "gui")))]
fn a_file_in_place_of_a_command_is_played_and_any_other_word_is_bad_usage() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("good.txt", "SOE"), ("bad.txt", "SOO\nO?E"), ("bad.toml", "title = 1")] {
        fs::write(folder.path().join(name), text).unwrap();
        let [alone, played] = ["", "play"]
            .map(|command| run_in(folder.path(), &format!("{command} {name} --moves 4"), ""));
        assert_eq!((alone.status, alone.err), (1, played.err));
    }
    for word in ["solv", "no-such-maze.txt", "src"] {
        assert_eq!(run(word, "").status, 2, "{word}");
    }
}

#[test]
fn several_mazes_and_scenarios_get_an_answer_each() {
    let two = r#"solution(["SLE"]); solution(["SOLOE"])"#;
    assert_eq!(run("solve", two).out, "2\n4\n");
    assert_eq!(run("solve --pick 2", two).out, "4\n");
    assert_eq!(run("solve --pick 3", two).status, 1);

    let folder = tempfile::tempdir().unwrap();
    let scenarios = folder.path().join("a.scen");
    fs::write(&scenarios, "version 1\n0\ta\t3\t2\t0\t0\t2\t0\t4\n0\ta\t3\t2\t0\t0\t0\t1\t1\n")
        .unwrap();
    let map = "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n";
    assert_eq!(run_in(folder.path(), "solve - --scen a.scen", map).out, "4\n1\n");
}

#[test]
fn convert_writes_what_reads_back_or_nothing() {
    for spelling in ["native", "programmers", "java", "python", "cpp", "code"] {
        let written = run(&format!("convert - --as {spelling}"), LEVER).out;
        assert_eq!(run("solve", &written).out, "16\n", "{written}");
    }
    let refused = run("convert - --as baekjoon", LEVER);
    assert_eq!((refused.status, refused.out.as_str()), (1, ""));
    assert!(refused.err.contains("lever"), "{}", refused.err);

    let attempt = run("convert - --as code --walk rlrr", "SLE").out;
    assert_eq!(json("review - --json", &attempt)["wasted"], 2);
}

#[test]
fn pictures_and_worksheets_are_written_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let written = |command: &str, name: &str| {
        let path = folder.path().join(name);
        let output = run_in(folder.path(), &format!("{command} -o {name}"), LEVER);
        (output.status, fs::read(path).ok().map(|bytes| bytes[..4].to_vec()))
    };
    for (command, name, start) in [
        ("export - --route", "a.svg", b"<svg"),
        ("export - --algorithm bfs", "a.png", b"\x89PNG"),
        ("export - --walk rr --style print", "a.pdf", b"%PDF"),
        ("export -", "a.gif", b"GIF8"),
        ("worksheet --count 2 --seed 1", "b.pdf", b"%PDF"),
    ] {
        assert_eq!(written(command, name), (0, Some(start.to_vec())), "{command}");
    }
    assert_eq!(written("export - --walk d", "c.png"), (1, None));
    assert_eq!(written("export -", "c.bmp"), (2, None));
    assert_eq!(written("worksheet --count 200 --size 1x3 --seed 1", "c.pdf"), (1, None));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 5);
}

#[test]
fn a_worksheet_takes_own_mazes_and_names_the_one_that_it_cannot_use() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("two.txt"), "[\"SOO\",\"OOE\"]\n[\"SLO\",\"OLE\"]\n").unwrap();
    let scene = |maze| format!("[[scene]]\ncaption = 'a'\nmaze = '{maze}'\n");
    fs::write(path("l.toml"), format!("title = 'a'\n{}{}", scene("SOE"), scene("SLLE"))).unwrap();
    let sheet = |words: &str| run_in(folder.path(), &format!("worksheet {words}"), "");
    let pages =
        |name| String::from_utf8_lossy(&fs::read(path(name)).unwrap()).matches("MediaBox").count();

    for (words, status, cause) in [
        ("two.txt --exercise queue", 1, "two.txt: maze 2: this exercise visits each cell once"),
        ("l.toml --exercise visit-order", 1, "l.toml: scene 2: this exercise"),
        ("l.toml --exercise queue --pick 1 --step 9", 1, "scene 1: the search ends at step 3"),
        ("l.toml --pick 3", 1, "l.toml: --pick is past"),
        ("missing.txt", 1, "missing.txt"),
        ("two.txt --seed 1", 2, "cannot be used with"),
        ("two.txt --count 2", 2, "cannot be used with"),
        ("--pick 1", 2, "FILE"),
        ("--step 2", 2, "no meaning for the route exercise"),
        ("--key ./a.pdf", 2, "the same file"),
    ] {
        let output = sheet(&format!("{words} -o a.pdf"));
        assert!(output.status == status && output.err.contains(cause), "{words}: {}", output.err);
        assert!(!path("a.pdf").exists());
    }
    assert_eq!(sheet("two.txt l.toml -o a.pdf").status, 0);
    assert_eq!(pages("a.pdf"), 4);
    assert_eq!(sheet("two.txt l.toml --pick 1 --exercise queue -o a.pdf --key k.pdf").status, 0);
    assert_eq!((pages("a.pdf"), pages("k.pdf")), (1, 1));
}
