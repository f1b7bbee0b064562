//! English and Korean say the same things, and the code asks only for what they say.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use fluent_syntax::{parser, serializer};
use maze_escape::text::{Language, Phrase};

/// The texts of all files under `folder`.
fn texts(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| vec![fs::read_to_string(path).unwrap()];
    paths.flat_map(|path| if path.is_dir() { texts(&path) } else { read(&path) }).collect()
}

/// Each message's id, and the variables in it.
fn messages(code: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for text in texts(&Path::new("assets/locales").join(code)) {
        for entry in parser::parse(text.as_str()).expect("valid Fluent").body {
            let Entry::Message(message) = &entry else { continue };
            let id = message.id.name.to_owned();
            let written =
                serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
            // These two messages are used inside others, and take their variables from them.
            let written =
                written.replace("{ moves-made }", "{ $moves }").replace("{ way }", "{ $way }");
            let name = |rest: &str| rest.split(' ').next().unwrap_or_default().to_owned();
            let variables = written.split('$').skip(1).map(name).collect();
            assert!(messages.insert(id.clone(), variables).is_none(), "{id} is there twice");
        }
    }
    messages
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    let (english, korean) = (messages("en"), messages("ko"));
    for id in english.keys().chain(korean.keys()) {
        assert_eq!(english.get(id), korean.get(id), "{id}");
    }
}

#[test]
fn every_phrase_in_the_code_has_a_message_and_gives_it_its_variables() {
    let english = messages("en");
    let code = texts(Path::new("src")).concat();
    let calls =
        code.split("phrase!(").skip(1).filter_map(|call| call.trim_start().strip_prefix('"'));
    for call in calls {
        let (id, rest) = call.split_once('"').unwrap();
        let mut depth = 1;
        let closes = |symbol| {
            depth += i32::from(symbol == '(') - i32::from(symbol == ')');
            depth == 0
        };
        let arguments = rest.split(closes).next().unwrap();
        for variable in english.get(id).unwrap_or_else(|| panic!("no message is called {id}")) {
            assert!(arguments.contains(&format!("{variable} =")), "{id} needs {variable}");
        }
    }
}

#[test]
fn in_the_window_no_message_about_a_maze_names_an_option_of_the_command_line() {
    for (code, language) in [("en", Language::English), ("ko", Language::Korean)] {
        let is_about_a_maze = |id: &String| {
            ["maze-", "limit-", "read-", "note-", "plan-"].iter().any(|it| id.starts_with(it))
        };
        for id in messages(code).into_keys().filter(is_about_a_maze) {
            let said = language.say_in_window(&Phrase::new(id));
            assert!(!said.contains("--"), "{said}");
        }
        let inside_another = Phrase::new("note").with("text", Phrase::new("note-one-as-wall"));
        assert!(language.say(&inside_another).contains("--wall 0"));
        assert!(!language.say_in_window(&inside_another).contains("--wall"));
    }
}
