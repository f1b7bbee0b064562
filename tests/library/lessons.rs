//! Lesson files.

use maze_escape::lesson::{AnswerMode, BUILT_IN, Lesson, StartAt};
use maze_escape::maze::Cell;
use maze_escape::text::Language::{English, Korean};
use maze_escape::trace::{Cursor, Trace};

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
    let opened = |number, scene: usize| {
        let StartAt::Step(step) = lesson(number).scenes[scene - 1].start_at else { panic!() };
        let mut cursor = Cursor::new(traces(number, scene).pop().unwrap());
        cursor.seek(step);
        cursor
    };
    let said = |number, scene| English.say(&opened(number, scene).sentence());
    let waiting = |number, scene| opened(number, scene).frontier_entries(99);
    for (number, scene, cell) in [
        (1, 2, "(3, 2)"),
        (2, 2, "(2, 5)"),
        (6, 2, "(3, 2)"),
        (8, 2, "(1, 2)"),
        (9, 2, "(3, 1)"),
        (10, 2, "(1, 2)"),
        (11, 1, "(3, 4)"),
    ] {
        let cursor = opened(number, scene);
        assert_eq!(cursor.trace().next_taken(cursor.position()).unwrap().0.to_string(), cell);
        let question = lesson(number).scenes[scene - 1].question.clone().unwrap();
        assert!(
            number == 6
                || [English, Korean].iter().all(|&it| question.answer.get(it).contains(cell))
        );
    }
    // Each figure is the record's, and is in the scene's words in both languages.
    for (number, scene, figures) in [
        (1, 5, &["8"][..]),
        (2, 4, &["6", "10"]),
        (8, 4, &["4", "8"]),
        (9, 1, &["19"]),
        (9, 3, &["19", "7"]),
        (9, 6, &["4", "9"]),
        (10, 3, &["5", "1"]),
        (11, 2, &["6", "6"]),
        (11, 3, &["7", "13"]),
        (11, 5, &["13", "14"]),
        (12, 1, &["9"]),
        (12, 3, &["-1"]),
        (13, 1, &["3"]),
        (13, 3, &["3"]),
    ] {
        assert_eq!(answers(number, scene), figures, "{number}.{scene}");
        let scene = &lesson(number).scenes[scene - 1];
        for language in [English, Korean] {
            let answer = scene.question.as_ref().map_or("", |it| it.answer.get(language));
            let words = [scene.caption.get(language), answer].concat();
            assert!(figures.iter().all(|figure| words.contains(figure)), "{words}");
        }
    }
    let stack = waiting(2, 5);
    assert!(stack.iter().any(|it| stack.iter().filter(|other| other.cell == it.cell).count() == 2));
    assert_eq!(answers(3, 6), ["5", "-1"]);
    assert_eq!((opened(8, 2).frontier_len(), enqueued(8, 5)), (6, vec![64, 841]));
    assert_eq!(waiting(9, 2).iter().map(|entry| entry.rank).collect::<Vec<_>>(), [2, 9]);
    assert!(said(9, 4).starts_with("2 + 2 = 4 is not less than 3"), "{}", said(9, 4));
    let stale = waiting(9, 5).into_iter().filter(|it| it.is_stale).map(|it| (it.cell, it.rank));
    assert_eq!(stale.collect::<Vec<_>>(), [(Cell::new(1, 1), 4)]);
    assert_eq!(answers(10, 4), ["1", "1"]);
    assert!(traces(11, 2)[1].counters().expanded < traces(11, 2)[0].counters().expanded);
    assert!(said(13, 3).contains("0 + 6 = 6"));
    assert_eq!(enqueued(3, 4), [100, 184_755]);
    assert_eq!(
        [2, 3, 4, 5].map(|scene| answers(4, scene)),
        [["18", "-1"], ["6", "10"], ["6", "2"], ["-1", "3"]]
    );
    assert_eq!([1, 2, 3].map(|scene| answers(5, scene)[0] != "impossible"), [false, true, false]);
    assert_eq!(enqueued(6, 4)[0], 9);
    assert!(answers(6, 5)[0].starts_with('d') && answers(6, 5)[1].starts_with('u'));
    assert!(answers(7, 2)[0].parse::<u32>().unwrap() < answers(7, 2)[1].parse().unwrap());
}

#[test]
fn every_lesson_asks_something_and_no_question_shows_its_answer() {
    for lesson in (1..=BUILT_IN.len()).map(lesson) {
        assert!(lesson.scenes.iter().any(|scene| scene.question.is_some()));
        for scene in &lesson.scenes {
            let Some(question) = &scene.question else { continue };
            assert!(!scene.plays && !scene.shows_chart && scene.start_at != StartAt::End);
            let spoilers = question.spoilers();
            assert!(if question.ask == AnswerMode::NextCell {
                spoilers.frontier
            } else {
                spoilers.outlook
            });
        }
    }
}

#[test]
fn the_korean_is_that_of_textbooks() {
    let lessons = BUILT_IN.map(|(_, text)| text).concat();
    let all = lessons.clone() + include_str!("../../assets/locales/ko/classroom.ftl");
    for word in ["어림값", "한 겹", "사건", "확장", "삽입"] {
        assert!(!all.contains(word), "{word}");
    }
    for word in ["선입선출", "후입선출", "노드", "상태 공간", "O(V+E)", "호출 스택", "h(n)"]
    {
        assert!(lessons.contains(word), "{word}");
    }
}

#[test]
fn the_lessons_of_the_first_release_open_and_give_the_same_counts() {
    let read = |name| {
        let bytes = std::fs::read(format!("tests/fixtures/lessons-1/{name}")).unwrap();
        Lesson::read(&bytes).unwrap()
    };
    let lessons: Vec<_> = BUILT_IN[..7].iter().map(|(name, _)| read(name)).collect();
    assert_eq!(lessons.iter().map(|it| it.scenes.len()).collect::<Vec<_>>(), [5, 5, 5, 5, 4, 5, 4]);
    let scene = &lessons[1].scenes[3];
    let work = scene
        .searches
        .iter()
        .map(|&plan| Trace::record(&scene.maze, plan).unwrap().counters().enqueued);
    assert_eq!(work.collect::<Vec<_>>(), [64, 841]);
}

#[test]
fn a_scene_gives_its_heuristic_and_weight_to_the_searches_that_use_them() {
    for (keys, searches) in [
        ("weight = 2", &["astar weight=2"][..]),
        (
            "heuristic = 'euclidean'\nweight = 1.5\nsearches = ['bfs', 'astar weight=3']",
            &["bfs", "astar heuristic=euclidean weight=3"],
        ),
    ] {
        let text = format!("title = 'T'\n[[scene]]\ncaption = 'C'\nmaze = 'SE'\n{keys}");
        let plans = Lesson::read(text.as_bytes()).unwrap().scenes.remove(0).searches;
        assert_eq!(plans.iter().map(ToString::to_string).collect::<Vec<_>>(), searches);
    }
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
        ("maze = 'SE'\nweight = -1", 5, "a weight is a number"),
        ("maze = 'SE'\nheuristic = 'crow'", 5, "no heuristic called"),
        ("maze = 'SE'\nsearches = ['bfs weight=2']", 5, "uses no weight"),
        ("maze = 'SE'\nstep = -1", 5, "step is a number"),
        ("maze = 'SE'\nquestion = 'Why?'", 2, "both a question and an answer"),
        ("", 2, "needs a maze"),
    ] {
        let error =
            Lesson::read(format!("title = 'T'\n[[scene]]\ncaption = 'C'\n{rest}").as_bytes())
                .unwrap_err();
        assert!(error.line == Some(line) && error.to_string().contains(words), "{rest}: {error}");
    }
    assert!(Lesson::read(b"version = 3\nnew = true").unwrap_err().to_string().contains("newer"));
}

#[test]
fn a_scene_whose_search_cannot_run_on_its_tiles_is_refused() {
    for searches in ["searches = ['bidirectional']", "searches = ['bfs', 'wall-follower']"] {
        let text = format!(
            "title = \"T\"\n[[scene]]\nmaze = \"format: tiles\\n@~>\"\ncaption = \"C\"\n{searches}"
        );
        let error = Lesson::read(text.as_bytes()).unwrap_err();
        assert!(error.to_string().contains("cannot search a maze with ice"), "{error}");
    }
}

#[test]
fn every_built_in_lesson_is_written_and_read_back_unchanged() {
    for (name, text) in BUILT_IN {
        let lesson = Lesson::read(text.as_bytes()).unwrap();
        assert_eq!(Lesson::read(lesson.write().unwrap().as_bytes()).unwrap(), lesson, "{name}");
    }
}

#[test]
fn a_caption_keeps_its_line_breaks_from_version_2_on() {
    let caption = |version: u32| {
        let text = format!(
            "version = {version}\ntitle = 'T'\n[[scene]]\nmaze = 'SE'\ncaption = \"a  b\\r\\n c\""
        );
        Lesson::read(text.as_bytes()).unwrap().scenes[0].caption.get(English).to_owned()
    };
    assert_eq!([1, 2].map(caption), ["a b c", "a b\nc"]);
}
