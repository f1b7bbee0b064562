//! Lesson files.

use maze_escape::lesson::{BUILT_IN, Lesson};
use maze_escape::maze::Cell;
use maze_escape::text::Language::{English, Korean};
use maze_escape::trace::Trace;

fn lesson(number: usize) -> Lesson {
    Lesson::read(BUILT_IN[number - 1].1.as_bytes()).unwrap()
}

fn traces(number: usize, scene: usize) -> Vec<Trace> {
    let scene = &lesson(number).scenes[scene - 1];
    scene.searches.iter().map(|&plan| Trace::record(&scene.maze, plan).unwrap()).collect()
}

#[test]
fn every_lesson_has_all_its_words_in_both_languages() {
    for lesson in (1..=BUILT_IN.len()).map(lesson) {
        let questions = lesson.scenes.iter().filter_map(|scene| scene.question.as_ref());
        let words = lesson.scenes.iter().map(|scene| &scene.caption).chain([&lesson.title]);
        for words in words.chain(questions.flat_map(|question| [&question.text, &question.answer]))
        {
            assert_ne!(words.get(English), words.get(Korean));
        }
    }
}

#[test]
fn the_searches_do_what_the_captions_say() {
    let answers = |number, scene| -> Vec<_> {
        traces(number, scene).iter().map(|trace| trace.answer().unwrap().to_string()).collect()
    };
    let enqueued = |number, scene| -> Vec<_> {
        traces(number, scene).iter().map(|trace| trace.counters().enqueued).collect()
    };
    let next = |number, scene, search: usize, step| {
        traces(number, scene)[search].next_taken(step).unwrap().0
    };
    assert_eq!(next(1, 2, 0, 9), Cell::new(2, 1));
    assert_eq!([next(2, 1, 0, 4), next(2, 1, 1, 4)], [Cell::new(1, 0), Cell::new(0, 1)]);
    assert_eq!(answers(2, 2), ["6", "14"]);
    assert_eq!(enqueued(2, 4), [64, 841]);
    assert_eq!(enqueued(3, 4), [100, 184_755]);
    assert_eq!(
        [2, 3, 4, 5].map(|scene| answers(4, scene)),
        [["18", "-1"], ["6", "10"], ["6", "2"], ["-1", "3"]]
    );
    assert_eq!([1, 2, 3].map(|scene| answers(5, scene)[0] != "impossible"), [false, true, false]);
    assert_eq!(next(6, 2, 0, 8), Cell::new(2, 1));
    assert_eq!(enqueued(6, 4)[0], 9);
    assert!(answers(6, 5)[0].starts_with('d') && answers(6, 5)[1].starts_with('u'));
    assert!(answers(7, 2)[0].parse::<u32>().unwrap() < answers(7, 2)[1].parse().unwrap());
    assert!(traces(7, 1)[1].counters().expanded < traces(7, 1)[0].counters().expanded);
}

#[test]
fn a_lesson_saved_by_notepad_in_one_language_opens() {
    let text =
        "title = '수업'\r\n[[scene]]\r\nmaze = '''\r\nSO\r\nOE\r\n'''\r\ncaption.ko = '안녕'\r\n";
    let lesson = Lesson::read(&encoding_rs::EUC_KR.encode(text).0).unwrap();
    assert_eq!([lesson.title.get(Korean), lesson.scenes[0].caption.get(English)], ["수업", "안녕"]);
}

#[test]
fn a_broken_lesson_names_its_line() {
    for (rest, line, words) in [
        ("maze = 'SE", 4, "string"),
        ("maze = 'SE'\ncolour = 1", 5, "colour"),
        ("maze = '''\nmoves: 2\nSO\nO?\n'''", 7, "'?' is not a maze symbol"),
        ("maze = 'SE'\nsearches = [\n'bfs',\n'bfs tise']", 7, "no mistake called \"tise\""),
        ("maze = 'SE'\nsearches = ['backtrack']", 5, "exact rule"),
        ("maze = 'SE'\nsearches = ['dfs ties']", 5, "cannot be made by dfs"),
        ("maze = 'SE'\nsearches = []", 5, "one search or two"),
        ("maze = 'SE'\norder = 'uudd'", 5, "each of u, d, l and r"),
        ("maze = 'SE'\nstep = -1", 5, "step is a number"),
        ("maze = 'SE'\nquestion = 'Why?'", 2, "both a question and an answer"),
        ("", 2, "needs a maze"),
    ] {
        let error =
            Lesson::read(format!("title = 'T'\n[[scene]]\ncaption = 'C'\n{rest}").as_bytes())
                .unwrap_err();
        assert!(error.line == Some(line) && error.to_string().contains(words), "{rest}: {error}");
    }
    assert!(Lesson::read(b"version = 2\nnew = true").unwrap_err().to_string().contains("newer"));
}

#[test]
fn a_scene_whose_search_cannot_run_on_its_tiles_is_refused() {
    for searches in ["", "searches = [\"dfs\"]"] {
        let text = format!(
            "title = \"T\"\n[[scene]]\nmaze = \"format: tiles\\n@~>\"\ncaption = \"C\"\n{searches}"
        );
        let error = Lesson::read(text.as_bytes()).unwrap_err();
        assert!(error.to_string().contains("cannot search a maze with ice"), "{error}");
    }
}
