//! Playing by keyboard.

use bevy::ecs::resource::IsResource;
use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::KeyCode::*;
use bevy::prelude::{Vec2, Without};
use maze_escape::art::{LAST_FRAME, Picture};
use maze_escape::maze::{Cell, Direction, Rule};

use super::driver::Driver;
use crate::gui::board::{BoardTile, Figure, Mark};

const LEVER: &str = "SOOOL\nXXXXO\nOOOOO\nOXXXX\nOOOOE";
const EXACT: &str = "3 4 2 3 3 1 5";

fn is_explorer(picture: Picture) -> bool {
    matches!(picture, Picture::Explorer { .. })
}

#[test]
fn one_key_starts_a_fresh_maze_under_each_rule() {
    for (key, rule) in [(Digit1, Rule::Shortest), (Digit2, Rule::Lever), (Digit3, Rule::Exact)] {
        let mut game = Driver::at_title();
        let maze = game.tap(&[key]).wait(0.1).run().maze().clone();
        assert_eq!((maze.rule(), game.all::<BoardTile>().len()), (rule, maze.size().area()));
    }
}

#[test]
fn keys_pressed_within_one_frame_all_count_and_in_order() {
    let mut game = Driver::at_title();
    game.tap(&[Digit6, KeyD, ArrowRight, KeyZ, KeyD, KeyD, KeyW, KeyH, KeyD, KeyS, Space]);
    assert_eq!(game.walked(), "rrrrd");
    assert!(game.run().assists().hint);
    game.expect("Searching");
}

#[test]
fn the_sprite_hurries_after_the_moves_and_faces_their_way() {
    let mut game = Driver::playing(LEVER);
    for _ in 0..4 {
        game.key(KeyD, Pressed, false).key(KeyD, Released, false);
    }
    let early = game.wait(0.02).figure(is_explorer).at.unwrap();
    assert!(game.walked() == "rrrr" && early.x > 0.0 && early.x < 4.0);
    let arrived = game.wait(0.2).figure(is_explorer);
    assert_eq!(arrived.at, Some(Vec2::new(4.0, 0.0)));
    assert_eq!(arrived.picture, Picture::Explorer { facing: Direction::Right, stride: 0 });
}

#[test]
fn a_held_key_keeps_walking_and_stops_when_let_go() {
    let mut game = Driver::playing(&format!("S{}E", "O".repeat(40)));
    game.key(ArrowRight, Pressed, false).wait(0.1).key(ArrowRight, Pressed, true).wait(0.06);
    assert_eq!(game.walked(), "r", "the system's repeat is ignored");
    let held = game.wait(1.0).walked();
    assert!(held.len() > 8);
    assert_eq!(game.key(ArrowRight, Released, false).wait(1.0).walked(), held);
}

#[test]
fn the_closed_exit_explains_itself_and_the_lever_opens_it() {
    let mut game = Driver::playing("SEL");
    let door =
        |game: &mut Driver| game.wait(1.0).figure(|it| matches!(it, Picture::Exit(_))).picture;
    game.walk("r").expect("The exit is locked").expect("Locked: pull the lever first");
    assert_eq!(door(&mut game), Picture::Exit(0));
    assert_eq!(door(game.walk("r")), Picture::Exit(LAST_FRAME));
    assert_eq!(
        game.figure(|it| matches!(it, Picture::Lever(_))).picture,
        Picture::Lever(LAST_FRAME)
    );
    assert_eq!(door(game.tap(&[KeyZ])), Picture::Exit(0));
}

#[test]
fn space_floods_each_leg_then_sends_the_ghost_and_can_be_skipped_and_hidden() {
    let mut game = Driver::playing(LEVER);
    let ghost = |game: &mut Driver| {
        let ghosts = game.all::<Figure>().into_iter().filter(|it| it.picture == Picture::Ghost);
        ghosts.filter_map(|ghost| ghost.at).next()
    };
    game.tap(&[Space]).wait(0.6);
    assert_eq!(game.marked(|mark| mark == Mark::Frontier(0)), [Cell::new(0, 2)]);
    assert!(!game.wait(1.4).marked(|mark| mark == Mark::Visited(1)).is_empty());
    assert_eq!(ghost(&mut game), None);

    game.tap(&[Space]).expect("Best route: 16 moves");
    assert_eq!(ghost(&mut game).map(Vec2::round), Some(Vec2::splat(4.0)));
    assert!(ghost(game.walk("r")).is_some(), "the route stays, to be followed");
    assert_eq!(ghost(game.tap(&[Space])), None);
}

#[test]
fn a_large_maze_has_tiles_only_for_the_view_and_its_reveal_is_no_longer() {
    let mut game = Driver::playing(&format!(
        "S{}\n{}{}E",
        "O".repeat(399),
        format!("{}\n", "O".repeat(400)).repeat(398),
        "O".repeat(399)
    ));
    assert!(game.all::<BoardTile>().len() < 1000);
    game.walk(&"r".repeat(60)).wait(1.0);
    assert!(game.marked(|_| true).contains(&Cell::new(0, 60)), "the view follows");
    game.tap(&[Space]).wait(5.0).expect("Hide route");
    assert!(!game.view().is_cropped() && game.all::<BoardTile>().len() < 70_000);
}

#[test]
fn hints_come_in_stages_and_the_result_owns_up_to_them() {
    let mut game = Driver::playing("OSOE");
    let arrow = |game: &mut Driver| game.figure(|picture| picture == Picture::Arrow);
    game.walk("l").tap(&[KeyH]).expect("3 moves from here");
    assert_eq!(arrow(&mut game).at, None);
    let pointing = arrow(game.tap(&[KeyH]).expect("Go right"));
    assert!(pointing.at.is_some() && pointing.heading == Vec2::X);
    game.walk("rrr")
        .expect("Played with a hint")
        .tap(&[Space, Space])
        .expect("Played with a hint\n");
}

#[test]
fn finishing_compares_marks_detours_and_retries_from_any_of_them() {
    let mut game = Driver::playing("[[1,1,1,1,1,1,1,1]]");
    game.walk("rlrrlrrlrrlrrlrrr")
        .expect("You took 17 moves, and par is 7")
        .expect("you 18, best 8");
    assert_eq!(game.words().matches("+2").count(), 5);

    game.tap(&[KeyP]).wait(1.15).expect("you 8, the ghost 7").expect("10 over par");
    assert_eq!(game.tap(&[Digit4]).walked().len(), 10);
    assert_eq!(game.tap(&[KeyZ]).walked().len(), 17);
    assert_eq!(game.click(5.0, 0.0).walked().len(), 13);
}

#[test]
fn the_exact_rule_tells_when_the_exit_is_lost_and_which_letter_differs() {
    let mut game = Driver::playing(EXACT);
    game.walk("ru")
        .expect("r[u]_")
        .expect("2\n/ exactly 5")
        .expect("Move 2 put the exit out of reach");
    game.tap(&[KeyZ, KeyZ])
        .walk("dlrll")
        .expect("not first in order")
        .expect("dl[r]ll\n")
        .expect_no("dl[l]");
    game.tap(&[KeyV]).expect("Letter 3 should be l: left");
    game.tap(&[Enter]).walk("lrl").expect("Perfect!");
    Driver::playing("3 3 1 2 3 3 4").expect("Wrong parity");
}

#[test]
fn the_command_box_walks_a_typed_string_and_keeps_a_bad_one() {
    let mut game = Driver::playing(EXACT);
    game.tap(&[Tab, KeyD, KeyD, KeyQ]).expect("Only d, l, r and u");
    game.tap(&[Enter]).expect("move 2 (d) from (3, 3) leaves the grid").expect("dd_");
    game.tap(&[Backspace, KeyL, KeyL, KeyR, KeyL, KeyU, Enter])
        .expect("the run ends after 5 moves");
    assert_eq!(game.tap(&[Backspace, Enter]).expect("Perfect!").walked(), "dllrl");
}

#[test]
fn a_maze_with_no_way_out_can_be_walked_revealed_and_claimed() {
    let mut game = Driver::playing("SLXE");
    game.walk("r").tap(&[Space, Space]).expect("No way out: -1").expect("Cannot be reached");
    assert_eq!(game.marked(|mark| mark != Mark::None), [Cell::new(0, 0), Cell::new(0, 1)]);
    game.tap(&[KeyX]).expect("Right!");
    Driver::playing(LEVER).tap(&[KeyX]).expect("there is a way out");
}

#[test]
fn restart_new_maze_and_size_can_be_undone_and_leave_no_entities_behind() {
    let mut game = Driver::playing(LEVER);
    let entities = |game: &mut Driver| {
        game.wait(0.1)
            .0
            .world_mut()
            .query_filtered::<(), Without<IsResource>>()
            .iter(game.0.world())
            .count()
    };
    let before = entities(game.walk("rr"));
    game.tap(&[KeyR, KeyN, BracketRight]);
    assert!(game.run().maze().size().area() > 25 && game.run().maze().rule() == Rule::Lever);
    assert_eq!(game.tap(&[KeyZ, KeyZ, KeyZ]).walked(), "rr");
    assert_eq!(game.tap(&[KeyY]).walked(), "");
    assert_eq!(entities(game.tap(&[KeyZ, Escape, Home]).expect("Continue").tap(&[Enter])), before);
}

#[test]
fn the_help_takes_the_keys_and_the_language_switches_everywhere() {
    let mut game = Driver::playing(LEVER);
    game.tap(&[F1, ArrowRight, KeyL]).expect("게임 방법").tap(&[Escape]).expect_no("게임 방법");
    assert_eq!(game.expect("레버를 당기세요").walked(), "");
}
