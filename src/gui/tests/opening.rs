//! Opening people's own mazes.

use std::fs;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use maze_escape::maze::Cell;

use super::driver::Driver;
use crate::gui::base::Pasted;
use crate::gui::screens::open::OpenAction;
use crate::gui::session::OpenMaze;

impl Driver {
    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.0.world_mut().trigger(OpenMaze(Pasted::Text(text.into())));
        self
    }

    pub fn drop_file(&mut self, name: &str, text: &str) -> &mut Self {
        let path_buf = self.home().join(name);
        fs::write(&path_buf, text).unwrap();
        let dropped = FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf };
        self.0.world_mut().write_message(WindowEvent::FileDragAndDrop(dropped));
        self
    }

    fn answer(&self) -> String {
        self.run().solver().answer().to_string()
    }
}

#[test]
fn a_pasted_test_case_is_played_at_once_with_a_note_and_can_be_undone() {
    let mut game = Driver::playing("SOOE");
    game.walk("r")
        .paste(r#"assertEquals(2, solution(new String[]{"SLE"}));"#)
        .until("Lever, then exit");
    game.expect("read the array at line 1").walk("r").expect_no("read the array");
    assert_eq!((game.tap(&[KeyZ, KeyZ]).answer(), game.walked()), ("3".into(), "r".into()));
}

#[test]
fn a_bad_file_shows_its_place_and_leaves_the_game_as_it_was() {
    let mut game = Driver::playing("SOOE");
    game.walk("rr").drop_file("bad.txt", "SOO\nO?E").until("bad.txt: row 2, column 2").expect("^");
    assert_eq!(game.tap(&[Escape]).expect("Reach the exit").walked(), "rr");
}

#[test]
fn one_of_several_mazes_is_chosen() {
    let mut game = Driver::playing("[\"SE\"] 1\n[\"SOE\"] 2");
    game.expect("Maze 1 of 2")
        .tap(&[PageUp])
        .expect("Maze 2 of 2")
        .tap(&[Enter])
        .until("Reach the exit");
    assert_eq!(game.answer(), "2");
}

#[test]
fn a_doubtful_wall_is_settled_on_a_preview() {
    let mut game = Driver::at_title();
    game.paste("101\n101\n101").until("may be the wall").tap(&[KeyW]).until("by the gaps");
    game.expect("1\n×6\nwall").expect("0\n×3\nfloor");
    assert_eq!(game.tap(&[KeyP]).until("Reach the exit").answer(), "3");
}

#[test]
fn a_map_with_no_ends_gets_them_by_clicks() {
    let mut game = Driver::at_title();
    game.drop_file("a.map", "type octile\nheight 2\nwidth 3\nmap\n...\n.@.").until("is not marked");
    game.click(1.0, 1.0).click(0.0, 1.0).click(2.0, 0.0);
    assert_eq!(game.tap(&[KeyP]).until("Reach the exit").answer(), "3");
}

#[test]
fn a_typed_korean_path_opens_and_is_among_the_recent_files() {
    let mut game = Driver::at_title();
    let path = game.home().join("미로 1.txt");
    fs::write(&path, "SOOOE").unwrap();
    game.tap(&[KeyO, KeyI])
        .write(&format!("\"{}\"x", path.display()))
        .tap(&[Backspace, Enter])
        .until("Reach the exit");

    let mut game = game.relaunch(|_| {});
    game.tap(&[KeyO]).expect("미로 1.txt").press(OpenAction::Recent(0)).until("Reach the exit");
    fs::remove_file(path).unwrap();
    game.tap(&[Escape, Home, KeyO]).press(OpenAction::Recent(0)).until("there is no such file");
}

#[test]
fn a_file_address_with_korean_letters_and_spaces_is_decoded() {
    let mut game = Driver::at_title();
    let path = game.home().join("내 미로.txt");
    fs::write(&path, "SOOOE").unwrap();
    let address = url::Url::from_file_path(&path).unwrap().to_string();
    assert!(address.ends_with("/%EB%82%B4%20%EB%AF%B8%EB%A1%9C.txt"));
    assert_eq!(game.paste(&format!("{address}\r\n")).until("내 미로").answer(), "4");
}

#[test]
fn a_click_on_a_symbol_changes_its_role_even_in_a_text_that_was_refused() {
    let mut game = Driver::at_title();
    game.paste("SOOO\nO?OO\nOOOE").until("could not be opened").expect("Click a symbol");
    let words = game.words();
    let symbols: Vec<_> = words.lines().skip_while(|it| !it.starts_with("Click a")).collect();
    let unknown = symbols[1..].chunks(3).position(|chip| chip == ["?", "×1", "?"]).unwrap();
    game.press(OpenAction::NextRole(unknown)).until("×9").expect_no("could not be opened");
    game.tap(&[KeyP]).until("Reach the exit");
    assert!(!game.run().maze().is_floor(Cell::new(1, 1)));
}
