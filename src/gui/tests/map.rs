//! The world map.

use bevy::prelude::KeyCode::*;
use maze_escape::game::{Chapter, Level, Origin};

use super::driver::Driver;

impl Driver {
    /// Plays the level under the map's cursor, and gives its label.
    fn play_chosen(&mut self) -> String {
        let Origin::Level(level) = *self.tap(&[Enter]).wait(0.1).run().origin() else { panic!() };
        level.label()
    }
}

#[test]
fn the_arrows_follow_the_path_down_through_every_level_and_any_can_be_opened() {
    let mut game = Driver::at_title();
    game.tap(&[KeyM]);
    for level in Level::all() {
        let onward = if level.chapter().number() % 2 == 1 { ArrowRight } else { ArrowLeft };
        game.expect(&format!("{}  ", level.label())).tap(&[onward]);
    }
    assert_eq!(game.play_chosen(), Level::all().last().unwrap().label());
}

#[test]
fn it_opens_on_the_next_level_and_otherwise_where_it_was_left() {
    let mut game = Driver::at_title();
    game.tap(&[KeyM, ArrowDown, ArrowDown, Escape, KeyM]);
    assert_eq!(game.play_chosen(), "3-1");
    assert_eq!(game.win().tap(&[KeyM]).play_chosen(), "3-2");
    game.win();
    assert_eq!(game.relaunch(|_| {}).tap(&[KeyM]).play_chosen(), "3-3");
}

#[test]
fn retired_levels_show_only_to_a_player_who_has_stars_in_them() {
    let retired = Chapter::RETIRED.levels().next().unwrap();
    let mut game = Driver::at_title();
    game.tap(&[KeyM]).tap(&[ArrowDown; 12]).wait(1.0).expect_no("12  ");

    let progress = format!(
        r#"{{"version":1,"levels":{{"{}":2}},"dailies":{{}},"endless":7,"best":{{}}}}"#,
        retired.name()
    );
    let mut game =
        game.relaunch(|home| std::fs::write(home.join("progress.json"), progress).unwrap());
    game.tap(&[KeyE]).expect("Stage 7").tap(&[Escape, KeyM]).tap(&[ArrowDown; 12]).wait(1.0);
    assert!(game.expect("12  ").play_chosen().starts_with("12-"));
}
