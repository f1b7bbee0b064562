//! The daily puzzle and the endless mode.

use bevy::prelude::KeyCode::*;
use maze_escape::game::{Floor, Origin, Run};
use maze_escape::maze::Direction;

use super::driver::Driver;
use crate::gui::screens::daily::DailyAction;
use crate::gui::session::today;

impl Driver {
    /// Wins, after losing at least `lost` by wrong moves that leave a way out. Returns what was lost.
    fn miss_par_by(&mut self, lost: usize) -> usize {
        let wasted = |run: &Run| run.review().wasted();
        while !self.run().is_won() {
            let run = self.run();
            let loses = |&direction: &Direction| {
                let mut tried = run.clone();
                tried.step(direction);
                wasted(run) < Some(lost) && wasted(&tried) > wasted(run)
            };
            let best = run.solver().best_move(run.state(), run.walk().len());
            let next = Direction::ALL.into_iter().find(loses).or(best).unwrap();
            self.walk(&next.letter().to_string());
        }
        wasted(self.run()).filter(|&wasted| wasted >= lost).unwrap()
    }
}

#[test]
fn the_first_finish_of_a_day_counts_and_the_calendar_opens_past_days() {
    let mut game = Driver::at_title();
    let yesterday = today().yesterday().unwrap();
    game.tap(&[KeyD, ArrowRight, Enter]).wait(0.1);
    assert_eq!(*game.run().origin(), Origin::Daily(today()), "tomorrow is not open");

    let lost = game.miss_par_by(1);
    game.tap(&[KeyR])
        .win()
        .expect("Perfect!")
        .expect(&format!("first finish counts: {lost} over par"));
    let mut game = game.relaunch(|_| {});
    game.expect("1-day streak").tap(&[KeyD]).expect(&format!("{lost} over par"));
    // There is no clipboard here, so the answer is that message.
    game.press(DailyAction::Copy).expect("clipboard");
    assert_eq!(*game.tap(&[ArrowLeft, Enter]).wait(0.1).run().origin(), Origin::Daily(yesterday));
}

#[test]
fn an_endless_run_earns_and_spends_its_purse_and_ends_when_that_is_empty() {
    let (purse, earned) = (Floor::FIRST_PURSE, Floor::FIRST_PURSE + Floor::PERFECT_BONUS);
    let mut game = Driver::at_title();
    game.tap(&[KeyE, Enter]).wait(0.1).expect("floor 1").expect(&format!("{purse} spare"));
    game.expect(&format!("Hint\n−{}", Floor::HINT_PRICE));
    game.win().expect(&format!("{purse} → {earned}")).tap(&[Enter]).expect("floor 2");

    let mut game = game.relaunch(|_| {});
    game.tap(&[KeyE]).expect(&format!("Floor 2 is next, with {earned}")).tap(&[Enter]).wait(0.1);
    game.miss_par_by(earned);
    game.expect(&format!("{earned} → 0"))
        .expect("No spare moves left")
        .tap(&[KeyR])
        .win()
        .expect("Last floor");
    game.tap(&[Enter]).expect("ran out on floor 2").expect("Best: floor 2");
    game.tap(&[Enter]).wait(0.1).expect("floor 1").expect(&format!("{purse} spare"));
}

#[test]
fn an_endless_run_left_on_its_first_floor_goes_on_after_another_maze() {
    let spare = format!("{} spare", Floor::FIRST_PURSE - Floor::HINT_PRICE);
    let mut game = Driver::at_title();
    let floor = game.tap(&[KeyE, Enter]).wait(0.1).tap(&[KeyH]).run().origin().clone();
    game.play("SOE").tap(&[Escape, Home, KeyE]).expect("Floor 1 is next");
    assert_eq!(*game.tap(&[Enter]).wait(0.1).expect(&spare).run().origin(), floor);
}

#[test]
fn the_pause_sheet_prices_the_tools_that_show_an_endless_floors_route() {
    let price = Floor::ROUTE_PRICE;
    let mut game = Driver::at_title();
    game.tap(&[KeyE, Enter]).wait(0.1).tap(&[Escape]).expect(&format!("Classroom (−{price})"));
    game.tap(&[KeyC]).wait(0.1).tap(&[Escape]).wait(0.1);
    game.expect(&format!("{} spare", Floor::FIRST_PURSE - price));
}
