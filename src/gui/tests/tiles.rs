//! Playing and drawing mazes with mud, ice, digs and switches.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::touch::TouchPhase;
use bevy::prelude::KeyCode::*;
use maze_escape::art::{LAST_FRAME, Picture};
use maze_escape::format;
use maze_escape::maze::{Cell, Direction, TileKind};

use super::driver::Driver;
use super::settings::playing_with;
use crate::gui::base::Sound;
use crate::gui::board::{Figure, GateFrame, Mark};
use crate::gui::input::{PadButton, PadEvent};
use crate::gui::screens::new_maze::{NewMazeAction, NumberField};
use crate::gui::session::Setting;

pub const MUD: &str = "format: tiles\n@8>\n...";
/// Digging to the left wastes the only dig.
pub const ONE_DIG: &str = "format: tiles\ndigs: 1\n.#@..#>";
/// Every tile at once.
pub const ALL_TILES: &str = "format: tiles\ndigs: 2\nexit: 3,9\n@.5.~~~.&\n#%0#####=\n..._..!.~";

fn playing(rows: &str) -> Driver {
    Driver::playing(&format!("format: tiles\n{rows}"))
}

#[test]
fn on_mud_the_count_the_hint_and_the_comparison_speak_of_cost() {
    let mut game = Driver::playing(MUD);
    game.expect("Mud costs its number").expect_no("×").tap(&[KeyH]).expect("costs 4, in 4 moves");
    game.walk("r").expect("Cost\n8").expect("+8");
    game.walk("r").expect("5 over par").expect("Your walk cost 9, and par is 4");
    game.tap(&[KeyV]).expect("cost 5 extra");
    game.tap(&[Digit1]).walk("drru").expect("Perfect!");
}

#[test]
fn the_flood_spreads_in_order_of_cost() {
    let mut game = Driver::playing(MUD);
    game.tap(&[Space]).wait(1.5).expect("The cheapest cells come first");
    let flooded = game.marked(|mark| mark != Mark::None);
    assert!(flooded.contains(&Cell::new(1, 2)) && !flooded.contains(&Cell::new(0, 1)));
    game.tap(&[Space]).expect("Best route: cost 4 in 4 moves");
}

#[test]
fn being_stuck_is_told_only_when_asked_and_the_move_can_be_taken_back() {
    for ask in [&[KeyH][..], &[KeyX], &[Space, Space]] {
        let mut game = Driver::playing(ONE_DIG);
        game.expect("×1")
            .walk("rlll")
            .wait(1.0)
            .expect("×0")
            .expect_no("tuck")
            .expect_no("Too far");
        assert_eq!(game.tap(&[Enter]).walked(), "rlll");
        game.tap(ask).expect("After move 3 there was no way out");
        assert_eq!(game.tap(&[Enter]).expect("×1").expect_no("tuck").walked(), "rl");
    }
}

#[test]
fn only_a_deliberate_press_spends_a_dig() {
    let mut held = Driver::playing(ONE_DIG);
    assert_eq!(held.key(ArrowRight, Pressed, false).wait(2.0).walked(), "rr");

    let mut running = playing_with(Setting::RunToJunction(true), ONE_DIG);
    assert_eq!(running.walk("r").wait(2.0).walked(), "rr");

    let mut pad = Driver::playing(ONE_DIG);
    let right = PadButton::Arrow(Direction::Right);
    pad.0.world_mut().write_message(PadEvent::Pressed(right));
    assert_eq!(pad.wait(2.0).walked(), "rr");
    pad.pad(&[right, right]).expect("Perfect!");

    let mut mouse = Driver::playing(ONE_DIG);
    mouse.point(2.0, 0.0).button(Pressed).point(6.0, 0.0).button(Released);
    assert_eq!(mouse.click(6.0, 0.0).walked(), "rr");
    mouse.touch(1, TouchPhase::Started, 5.0, 0.0).touch(1, TouchPhase::Ended, 5.0, 0.0);
    mouse.click(6.0, 0.0).expect("Perfect!");
}

#[test]
fn a_tap_digs_on_cells_so_small_that_the_wall_is_within_reach_of_a_grab() {
    let mut game = playing(&format!("digs: 1\n@#{}>", ".".repeat(50)));
    assert!(game.view().cell_points() < 20.0);
    assert_eq!(game.click(1.0, 0.0).walked(), "r");
}

#[test]
fn a_dug_wall_opens_and_caves_in() {
    let holes = |game: &mut Driver| -> Vec<_> {
        let pictures = game.all::<Figure>().into_iter().map(|figure| figure.picture);
        pictures.filter(|picture| matches!(picture, Picture::Hole(_))).collect()
    };
    let mut game = Driver::playing(ONE_DIG);
    assert_eq!(holes(game.walk("l").wait(1.0)), [Picture::Hole(LAST_FRAME)]);
    assert!(matches!(holes(game.walk("l").wait(0.2))[..], [Picture::Hole(1..LAST_FRAME)]));
    assert_eq!(holes(game.wait(1.0)), []);
}

#[test]
fn a_slide_gathers_speed_and_a_pointer_does_not_pull_it_back() {
    let mut game = playing("@~~~~~~~~~\n#########>");
    game.point(0.0, 0.0).button(Pressed).point(1.0, 0.0);
    let mut place =
        || game.wait(0.08).figure(|it| matches!(it, Picture::Explorer { .. })).at.unwrap().x;
    let [first, second, third] = [place(), place(), place()];
    assert!(first < second && second - first < third - second, "{first} {second} {third}");

    assert_eq!(game.point(2.0, 0.0).button(Released).wait(1.0).walked(), "r");
    assert_eq!(game.click(4.0, 0.0).walked(), "rl", "a tap sets off one slide");
    game.click(4.0, 0.0).click(9.0, 1.0).expect("over par");
}

#[test]
fn gates_move_together_once_the_explorer_is_on_the_switch_and_undo_moves_them_back() {
    let mut game = playing("_@&=>");
    assert_eq!(game.all::<GateFrame>(), [GateFrame(0)]);
    assert!(matches!(game.walk("r").wait(0.16).all::<GateFrame>()[..], [GateFrame(1..LAST_FRAME)]));
    assert_eq!(game.wait(0.5).all::<GateFrame>(), [GateFrame(LAST_FRAME)]);
    assert_eq!(game.tap(&[KeyZ]).wait(0.5).all::<GateFrame>(), [GateFrame(0)]);
}

#[test]
fn each_tile_has_its_sound() {
    use Sound::*;
    let heard = playing("digs: 1\n@5&#.~~%>").sounds_of("rrrrr", 0.6);
    assert_eq!(heard, [Mud, Gates, Dig, Step, CaveIn, Slide, Bump]);
}

#[test]
fn the_editor_paints_every_tile_and_sets_the_digs() {
    let mut game = Driver::at_title();
    game.tap(&[F4, Digit6]).click(0.0, 0.0).tap(&[Digit7]).click(9.0, 0.0);
    let tools: [&[_]; 7] = [&[KeyH], &[KeyQ], &[KeyO], &[KeyX], &[KeyJ], &[KeyD], &[KeyD]];
    for (col, keys) in (1_u8..).zip(tools) {
        game.tap(keys).click(col.into(), 0.0);
    }
    game.tap(&[KeyW]).click(8.0, 0.0).tap(&[BracketRight, BracketRight]).until("Best route: cost");
    let mut game = game.relaunch(|_| {});
    let written = format::write(game.tap(&[F4]).wait(0.2).tap(&[KeyP]).run().maze());
    assert!(written.contains("digs: 2") && written.contains("@%~56&=_#>"), "{written}");
}

#[test]
fn the_new_maze_screen_makes_every_tile() {
    use NumberField::*;
    let mut game = Driver::at_title();
    game.tap(&[KeyN, Digit7]);
    for (field, by) in [(Rows, 10), (Cols, 10), (Mud, 10), (Ice, 10), (Digs, 1), (Switches, 1)] {
        game.press(NewMazeAction::Add(field, by));
    }
    let maze = game.expect("Best route: cost").tap(&[KeyP]).run().maze();
    assert!([TileKind::Mud, TileKind::Ice, TileKind::Switch].iter().all(|&kind| maze.has(kind)));
    assert_eq!(maze.digs(), 1);
}
