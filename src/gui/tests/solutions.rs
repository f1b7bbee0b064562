//! Checking and watching a student's own code. What runs code needs Python.

use std::fs;

use bevy::prelude::KeyCode::*;
use maze_escape::check::{PROBLEMS, Report};
use maze_escape::maze::Cell;

use super::driver::Driver;
use crate::files::solution::{Outcome, Submission};
use crate::gui::board::Mark;
use crate::gui::screens::marks::MarksAction;
use crate::gui::screens::solution::SolutionAction;
use crate::gui::session::{OpenMaze, Screen, ShowSolution};

pub const RIGHT: &str = "\
from collections import deque

def solution(maps):
    n, m = len(maps), len(maps[0])
    dist = [[0] * m for _ in range(n)]
    dist[0][0] = 1
    todo = deque([(0, 0)])
    while todo:
        r, c = todo.popleft()
        for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= a < n and 0 <= b < m and maps[a][b] and not dist[a][b]:
                dist[a][b] = dist[r][c] + 1
                todo.append((a, b))
    return dist[n - 1][m - 1] or -1
";

/// It takes from the wrong end of its queue.
pub fn wrong() -> String {
    RIGHT.replace("popleft", "pop")
}

/// CI sets the variable, so that these tests are never passed over there.
pub fn has_python() -> bool {
    which::which("python3").is_ok() || std::env::var_os("MAZE_ESCAPE_ALL_LANGUAGES").is_some()
}

/// `RIGHT`, after a line that makes the file `name` when it is run.
fn leaving_a_trace(game: &Driver, name: &str, then: &str) -> String {
    format!(
        "import os\nopen({:?}, 'w').write(str(os.getpid()) + ' ' + os.getcwd())\n{then}\n{RIGHT}",
        game.home().join(name)
    )
}

#[test]
fn pasted_code_is_shown_and_not_run_even_by_a_key_that_was_pressed_ahead() {
    let mut game = Driver::at_title();
    let code = leaving_a_trace(&game, "ran", "");
    game.paste(&code).tap(&[Enter, KeyR]).until("with your own rights").expect("1844");
    game.expect("todo.append((a, b))").wait(0.5).tap(&[KeyW, KeyE]).wait(0.2);
    assert_eq!(game.screen(), Screen::SOLUTION);
    assert!(!game.home().join("ran").exists());
}

#[test]
fn a_wrong_solution_is_watched_to_its_first_wrong_cell_then_mended_and_passes() {
    if !has_python() {
        return;
    }
    let mut game = Driver::at_title();
    game.drop_file("풀이.py", &wrong())
        .until("Ready to run")
        .wait(0.5)
        .tap(&[Enter])
        .until("Your answer");
    game.tap(&[Enter]).until("The right search").until("which your code calls");
    game.expect("todo (used as a stack)")
        .expect("dist[a][b] = dist[r][c] + 1")
        .expect("but it should be");
    assert!(game.marked(|mark| mark != Mark::None).contains(&Cell::new(0, 0)));
    game.tap(&[End]).expect("but the right answer is").expect_no("That is right");
    game.tap(&[Home]).expect_no("but it should be");
    assert_eq!(game.marked(|mark| mark != Mark::None), []);
    game.tap(&[KeyD]).expect("but it should be");

    fs::write(game.home().join("풀이.py"), RIGHT).unwrap();
    game.tap(&[KeyR]).until("todo.popleft()").expect_no("Your answer").expect("Passed");
    assert_eq!(game.tap(&[Escape]).screen(), Screen::TITLE);
}

#[test]
fn a_second_enter_during_the_check_does_not_hide_the_verdict() {
    if !has_python() {
        return;
    }
    let mut game = Driver::playing("SOL\nXXE");
    game.paste(&wrong()).until("Ready to run").wait(0.5).tap(&[Enter, Enter, Enter]);
    game.until("Your answer").wait(0.5).expect_no("Watch on your");
    assert_eq!(game.screen(), Screen::SOLUTION);
}

#[test]
fn the_maze_that_was_on_screen_can_be_watched_with_other_variables_chosen() {
    if !has_python() {
        return;
    }
    let mut game = Driver::playing("111\n101\n111\n011");
    game.paste(RIGHT).until("Ready to run").wait(0.5).tap(&[KeyR]).until("Watch on your 4x3 maze");
    game.tap(&[KeyE]).until("The right search").tap(&[End]).expect("answers 6, which is right");
    game.expect("used as a queue")
        .expect_no("First wrong cell")
        .tap(&[KeyO])
        .expect("The queue or stack")
        .expect("todo");
    let none = game.buttons().into_iter().find(|it| format!("{it:?}") == "Frontier(None)");
    game.press(none.unwrap()).tap(&[Escape]).expect_no("used as a queue").expect("answers 6");
}

#[test]
fn code_that_is_pasted_in_a_lesson_leads_back_to_the_same_step_unless_it_is_watched() {
    let mut game = Driver::at_title();
    let scene = game.tap(&[KeyC, Digit1]).tap(&[ArrowRight, ArrowRight]).wait(1.0).words();
    game.paste(RIGHT).until("Ready to run");
    assert_eq!(game.tap(&[Escape]).wait(1.0).words(), scene);
    if has_python() {
        game.watch_wrong_solution().until("The right search");
        assert_eq!(game.tap(&[Escape]).screen(), Screen::SOLUTION);
        game.tap(&[Escape]).expect("Back to scene 1 of “How BFS spreads”");
    }
}

#[test]
fn the_problem_can_be_changed_and_the_test_cases_in_the_code_played() {
    let mut game = Driver::at_title();
    game.paste(&format!("{RIGHT}\nprint(solution([[1, 1, 1], [0, 0, 1]]))")).until("1844");
    game.tap(&[KeyP, Digit2]).expect("159993").expect_no("is a guess");
    game.press(SolutionAction::OpenTestCases).until("Shortest route");
    assert_eq!(game.run().solver().answer().to_string(), "4");
}

#[test]
fn a_program_that_is_guessed_to_be_for_another_problem_is_checked_as_the_one_that_it_solves() {
    const ONE_VISITED_ARRAY: &str = "\
n, m = map(int, input().split())
g = [input() for _ in range(n)]
seen, todo = {(0, 0): 1}, [(0, 0, 0)]
for x, y, b in todo:
    for p, q in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if 0 <= p < n and 0 <= q < m and (p, q) not in seen and b + int(g[p][q]) < 2:
            seen[p, q] = seen[x, y] + 1
            todo.append((p, q, b + int(g[p][q])))
print(seen.get((n - 1, m - 1), -1))
";
    if !has_python() {
        return;
    }
    let mut game = Driver::at_title();
    game.paste(ONE_VISITED_ARRAY).until("is a guess").wait(0.5).tap(&[Enter]).until("Your answer");
    game.expect("Baekjoon 2206").expect("Likely cause");
    let folder = game.home().join("class");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("a.py"), ONE_VISITED_ARRAY).unwrap();
    game.0.world_mut().trigger(OpenMaze::file(folder));
    game.until("1 solution").wait(0.5).tap(&[Enter]).until("0 of 1 passed").expect("2206");
    game.tap(&[KeyP, Digit5, KeyR]).until("0 of 1 passed").expect("Problem 2178");
}

#[test]
fn a_solution_that_does_not_load_shows_the_message_and_no_maze() {
    let mut game = Driver::at_title();
    let submission = Submission::recognise(None, RIGHT.as_bytes()).unwrap();
    let problem = submission.guess().unwrap().problem;
    let checked = Some((problem, Ok(Outcome::NotLoaded("SyntaxError: oops".into()))));
    game.0.world_mut().trigger(ShowSolution { submission, checked });
    game.until("SyntaxError: oops").expect("Run again").expect_no("Watch it run");
}

#[cfg(target_os = "linux")]
#[test]
fn closing_the_window_during_a_check_leaves_no_process_and_no_folder() {
    if !has_python() {
        return;
    }
    let mut game = Driver::at_title();
    let (code, note) = (leaving_a_trace(&game, "pid", "while True: pass"), game.home().join("pid"));
    game.paste(&code).until("Ready to run").wait(0.5);
    game.key(KeyR, bevy::input::ButtonState::Pressed, false);
    while !fs::read_to_string(&note).is_ok_and(|text| text.contains(' ')) {
        game.0.update();
    }
    let note = fs::read_to_string(note).unwrap();
    let (process, folder) = note.split_once(' ').unwrap();
    let exists = || [&format!("/proc/{process}"), folder].map(|path| fs::exists(path).unwrap());
    assert_eq!(exists(), [true, true]);
    assert_eq!(
        game.0.world_mut().query::<&crate::gui::base::Task>().iter(game.0.world()).count(),
        1
    );
    drop(game);
    assert_eq!(exists(), [false, false]);
}

impl Driver {
    /// With no Python, it only shows the code.
    pub fn watch_wrong_solution(&mut self) -> &mut Self {
        let submission = Submission::recognise(None, wrong().as_bytes()).unwrap();
        let checked = Some((PROBLEMS[0], Ok(Outcome::Checked(Report::default()))));
        self.0.world_mut().trigger(ShowSolution { submission, checked });
        self.wait(0.5).tap(&[KeyW])
    }

    /// Opens a folder with a right solution and a wrong one.
    pub fn open_class(&mut self) -> &mut Self {
        let folder = self.home().join("1반");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("=가은.py"), RIGHT).unwrap();
        fs::write(folder.join("나래.py"), wrong()).unwrap();
        self.0.world_mut().trigger(OpenMaze::file(folder));
        self.until("나래.py").wait(0.5)
    }
}

#[test]
fn a_dropped_folder_is_marked_and_saved_and_leads_to_each_verdict() {
    if !has_python() {
        return;
    }
    let mut game = Driver::at_title();
    game.open_class().expect("2 solutions").expect("your own rights");
    game.tap(&[Enter]).until("1 of 2 passed").press(MarksAction::Open(1)).expect("Your answer");
    let path = game.home().join("marks.csv");
    game.tap(&[Escape, KeyS, Delete]).write(path.to_str().unwrap()).tap(&[Enter]).until("Saved ");
    let csv = fs::read_to_string(path).unwrap();
    assert!(
        csv.starts_with('\u{feff}') && csv.contains("나래.py") && csv.contains("'=가은.py"),
        "{csv}"
    );
}

#[test]
fn a_column_of_closing_braces_is_not_offered_as_a_test_case() {
    let code = "class Solution {\n  int solution(int[][] maps) {\n    for (;;) {\n      return 1;\n    }\n  }\n}\n";
    let mut game = Driver::at_title();
    let submission = Submission::recognise(None, code.as_bytes()).unwrap();
    game.0.world_mut().trigger(ShowSolution { submission, checked: None });
    game.wait(0.5).expect("Ready to run");
    assert!(!game.buttons().contains(&SolutionAction::OpenTestCases.into()));
}
