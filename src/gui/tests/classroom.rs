//! The classroom.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::KeyCode::*;

use maze_escape::maze::Cell;

use super::driver::Driver;
use crate::gui::board::{Mark, View};
use crate::gui::screens::classroom::Classroom;

const OPEN: &str = "SOO\nOOO\nOOE";

impl Driver {
    pub fn position(&self) -> usize {
        self.0.world().resource::<Classroom>().position()
    }

    pub fn skip_scene(&mut self) -> &mut Self {
        self.key(ShiftLeft, Pressed, false)
            .tap(&[PageDown])
            .key(ShiftLeft, Released, false)
            .wait(0.1)
    }

    pub fn click(&mut self, col: f32, row: f32) -> &mut Self {
        self.point(col, row).button(Pressed).button(Released).wait(0.1)
    }
}

#[test]
fn one_key_goes_to_the_classroom_and_back_to_the_same_run() {
    let mut game = Driver::playing(OPEN);
    game.walk("r")
        .tap(&[KeyC])
        .expect("Breadth-first search")
        .expect("Promises the shortest route");
    assert_eq!(game.tap(&[KeyC]).expect("Reach the exit").walked(), "r");
    game.walk("rdd").expect("after seeing the best route");
}

#[test]
fn stepping_back_restores_what_was_shown() {
    let mut game = Driver::playing(OPEN);
    game.tap(&[KeyC, ArrowRight, ArrowRight, ArrowRight])
        .expect("(2, 1) is new, so it joins the queue");
    assert_eq!(game.marked(|mark| mark == Mark::Current), [Cell::new(0, 0)]);
    assert_eq!(game.marked(|mark| mark == Mark::Frontier(0)), [Cell::new(1, 0)]);

    let shown = |game: &mut Driver| {
        let marks = [Mark::Current, Mark::Frontier(0), Mark::Visited(0)];
        (game.words(), marks.map(|wanted| game.marked(|mark| mark == wanted)))
    };
    let before = shown(&mut game);
    game.tap(&[End]).expect("It answers 4. That is right.").expect("Expanded\n8\nEnqueued\n9");
    game.tap(&[Home, ArrowDown, ArrowDown]).expect("(2,1) 1\n(1,2) 1").tap(&[ArrowLeft]);
    assert_eq!(shown(&mut game), before);
}

#[test]
fn speed_runs_from_a_step_a_second_to_the_whole_run_in_seconds() {
    let mut game = Driver::playing(&format!("{}\n", "1".repeat(30)).repeat(30));
    game.tap(&[KeyC]).tap(&[BracketLeft; 12]).expect("1/s").tap(&[Space]).wait(3.2);
    assert_eq!(game.position(), 3);
    game.tap(&[BracketRight; 12]).expect("All in 3 s").wait(3.0).expect("It answers 59.");
}

#[test]
fn the_lever_has_two_layers_and_events_lead_from_one_to_the_other() {
    let mut game = Driver::playing("EOSOL");
    game.tap(&[KeyC, KeyE]).expect("(1, 5) is the goal").expect("2: lever → exit");
    assert_eq!(game.all::<View>().len(), 2);
    game.tap(&[KeyE]).expect("(1, 1) is the goal");
    let visits = game.marked(|mark| matches!(mark, Mark::Visited(_)));
    assert_eq!(visits.iter().filter(|&&cell| cell == Cell::new(0, 2)).count(), 2);
}

#[test]
fn a_mistake_runs_beside_the_right_search_and_shows_its_line_heat_and_growth() {
    let mut game = Driver::playing(OPEN);
    game.tap(&[KeyC, KeyV, Digit1, KeyQ, Enter, KeyD])
        .expect("(2, 2) is entered again, because 2 <= 2");
    game.expect("+ 1 <= dist[next]: ◀").expect("+ 1 < dist[next]:");
    assert_eq!(game.marked(|mark| matches!(mark, Mark::Again { .. })), [Cell::new(1, 1)]);
    game.tap(&[KeyG]).expect("184,755").tap(&[KeyG, KeyV, Delete]).expect("Compare");
}

#[test]
fn a_click_toggles_a_wall_and_pointing_tells_a_cell() {
    let mut game = Driver::playing("SOE\nOOO");
    game.tap(&[KeyC, End])
        .wait(0.1)
        .expect("It answers 2.")
        .click(1.0, 0.0)
        .expect("It answers 4.");
    game.point(1.0, 1.0).expect("(2, 2): distance 2, entered 1×");
    game.click(0.0, 0.0).expect("It answers 4.");
    assert!(!game.tap(&[KeyC]).run().maze().is_floor(Cell::new(0, 1)));
}

#[test]
fn a_question_keeps_its_answer_until_it_is_guessed_or_asked_for() {
    let mut game = Driver::at_title();
    game.tap(&[KeyC, Digit1])
        .skip_scene()
        .expect("Click the cell")
        .expect_no("has waited longest. Every");
    game.click(0.0, 1.0).expect("Try again").expect_no("has waited longest. Every");
    game.click(1.0, 2.0).expect("Right! (3, 2) has waited longest");
    game.tap(&[KeyB, Digit5]).expect_no("No. The exit").tap(&[KeyY]).expect("Try again");
    game.tap(&[Enter]).expect("No. The exit").skip_scene().tap(&[KeyY]).expect("Right! Yes.");
}

#[test]
fn a_dropped_lesson_opens_and_a_broken_one_names_its_line() {
    let mut game = Driver::at_title();
    for (maze, shown) in [("SE", "Mine · 1/1"), ("S?", "line 4: ")] {
        let lesson = format!("title = 'Mine'\n[[scene]]\ncaption = 'Hi'\nmaze = '{maze}'");
        game.drop_file("mine.toml", &lesson).until(shown);
    }
}
