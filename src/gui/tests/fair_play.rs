//! What the game gives away, what it remembers of that, and what undo takes back.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::KeyCode::*;
use maze_escape::game::{Level, Origin};

use super::driver::Driver;
use crate::gui::board::Mask;
use crate::gui::session::{OtherGames, PlayMaze};

impl Driver {
    fn level(&mut self, name: &str) -> &mut Self {
        self.0.world_mut().trigger(PlayMaze(Origin::Level(Level::named(name).unwrap())));
        self.wait(0.2)
    }

    fn has_fog(&mut self) -> bool {
        let world = self.0.world_mut();
        world.query::<&Mask>().iter(world).any(|mask| matches!(mask, Mask::Fog(_)))
    }
}

#[test]
fn a_held_undo_stops_at_the_start_of_the_maze_and_a_press_goes_on() {
    let mut game = Driver::playing("SOOE");
    game.walk("r").play("SOOOOE").walk("rr").key(KeyZ, Pressed, false);
    for _ in 0..9 {
        game.key(KeyZ, Pressed, true).wait(0.04);
    }
    assert_eq!((game.walked().as_str(), game.run().maze().size().cols()), ("", 6));
    assert_eq!(game.key(KeyZ, Released, false).tap(&[KeyZ]).walked(), "r");
}

#[test]
fn undo_stays_within_a_level_and_an_unfinished_one_is_taken_up_from_the_map() {
    let mut game = Driver::at_title();
    game.level("walk").walk("rr").level("two-ways").tap(&[KeyZ]).expect("1-2");
    assert_eq!(game.level("walk").tap(&[KeyZ]).walked(), "r");
    assert_eq!(game.play("SOOE").walk("r").level("two-ways").tap(&[KeyZ]).walked(), "r");
}

#[test]
fn a_hint_on_par_gives_the_way_at_once() {
    Driver::playing("OSOE").tap(&[KeyH]).expect("Go right");
}

#[test]
fn dragging_back_undoes_unless_going_back_is_part_of_the_route() {
    let drag = |maze, cols: &[f32]| {
        let mut game = Driver::playing(maze);
        game.point(1.0, 0.0).button(Pressed);
        cols.iter().fold(&mut game, |game, &col| game.point(col, 0.0)).walked()
    };
    assert_eq!(drag("ESOOO", &[4.0, 2.0]), "r");
    assert_eq!(drag("ESOL", &[3.0, 1.0]), "rrll");
    assert_eq!(drag("moves: 5\nESOO", &[3.0, 1.0]), "rrll");
    assert_eq!(drag("format: tiles\n>@&.", &[3.0, 2.0]), "rrl");
}

#[test]
fn the_time_shows_only_once_the_run_is_over() {
    Driver::playing("SOE").walk("r").wait(2.0).expect_no("0:0").walk("r").expect("0:02");
}

#[test]
fn a_wrong_claim_costs_a_star_even_after_a_restart() {
    let mut game = Driver::playing("SOE");
    game.tap(&[KeyX])
        .expect("costs a star")
        .walk("r")
        .tap(&[KeyR])
        .walk("rr")
        .expect("wrong claim");
    assert_eq!(game.run().stars(), 2);
}

#[test]
fn a_hint_says_when_the_best_is_lost_already() {
    let mut game = Driver::playing("OSOE");
    game.tap(&[KeyH]).expect_no("At best").walk("l").tap(&[KeyH]).expect("finish 2 over par");
}

#[test]
fn having_seen_the_route_outlasts_another_maze_a_relaunch_and_the_editor() {
    let mut game = Driver::at_title();
    game.level("walk").tap(&[Space]).level("two-ways").level("walk").win().expect("after seeing");

    let mut game = Driver::at_title();
    game.level("walk").tap(&[Space]);
    game.relaunch(|_| {}).level("walk").win().expect("after seeing");

    Driver::playing("SOE")
        .tap(&[F4])
        .wait(0.2)
        .tap(&[KeyP])
        .wait(0.2)
        .walk("rr")
        .expect("after seeing");
}

#[test]
fn coming_back_to_a_maze_after_a_relaunch_makes_no_second_game() {
    let games = |game: &Driver| game.0.world().resource::<OtherGames>().len();
    let mut game = Driver::at_title();
    game.level("walk").walk("r");
    let mut game = game.relaunch(|_| {});
    assert_eq!(game.level("walk").walk("r").walked(), "rr");
    assert_eq!(games(&game.relaunch(|_| {})), 1);

    let mut game = Driver::playing("SOOOE");
    game.walk("rr");
    let mut game = game.relaunch(|_| {});
    assert_eq!(game.play("SOOOE").walk("r").tap(&[KeyZ, KeyZ]).walked(), "rr");
    assert_eq!(games(&game.relaunch(|_| {})), 1);
}

#[test]
fn a_level_does_not_print_its_own_answer() {
    let mut game = Driver::at_title();
    game.level("parity").expect_no("No walk can end").expect_no("Wrong parity");
    game.tap(&[Space, Space]).expect("Wrong parity").expect_no("impossible");
    Driver::playing("3 3 1 2 3 3 4").expect("No walk can end");
}

#[test]
fn par_is_hidden_where_it_would_tell_whether_there_is_a_way_out() {
    let (mut game, mut answers) = (Driver::at_title(), Vec::new());
    for level in Level::all().filter(|it| it.maze().unwrap().exact_moves().is_none()) {
        let hides_par = game.level(level.name()).words().contains("par ?");
        assert_eq!(hides_par, level.hides_par(), "{}", level.name());
        assert_eq!(hides_par, game.words().contains("No way out!"));
        answers.extend(hides_par.then(|| game.run().has_way_out()));
    }
    assert!(answers.contains(&true) && answers.contains(&false));
}

#[test]
fn only_a_test_case_speaks_of_the_judge() {
    Driver::at_title()
        .tap(&[Digit2, Space, Space])
        .wait(0.1)
        .expect("Best route:")
        .expect_no("judge");
    Driver::at_title().tap(&[Digit6, Space, Space]).expect("The judge's answer is 16");
}

#[test]
fn the_goal_names_only_what_the_maze_has() {
    Driver::playing("exit: none\nSOL").expect("Pull every lever, in").expect_no("key of");
    Driver::playing("format: keys\nexit: none\n@.a").expect("Take a key").expect_no("lever");
}

#[test]
fn the_fog_of_a_level_ends_with_that_level() {
    let mut game = Driver::at_title();
    assert!(game.level("fog").has_fog());
    assert!(!game.tap(&[KeyN]).wait(0.2).has_fog());
    assert!(!game.level("fog").tap(&[Escape, Home, Digit1]).wait(0.2).has_fog());
}
