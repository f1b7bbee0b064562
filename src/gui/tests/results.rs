//! The result sheet, the review, the pause sheet, and the ways between them.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::KeyCode::*;
use bevy::prelude::{KeyCode, px};
use maze_escape::art::Picture;
use maze_escape::text::Language;

use super::driver::Driver;
use crate::gui::base::Settings;
use crate::gui::board::{LineStyle, RouteLine};
use crate::gui::session::Screen;
use crate::gui::ui::{Content, Page, Widget};

/// The way round the top takes 3 moves, and the way round the bottom 7.
const RING: &str = "OSOOE\nXOXXO\nXOOOO";

impl Driver {
    /// The styles of the lines that are drawn at all.
    fn lines(&mut self) -> Vec<LineStyle> {
        let mut lines = self.0.world_mut().query::<&RouteLine>();
        lines.iter(self.0.world()).filter(|it| it.shown > 0.0).map(RouteLine::style).collect()
    }

    fn with_control(&mut self, key: KeyCode) -> &mut Self {
        self.key(ControlLeft, Pressed, false).tap(&[key]).key(ControlLeft, Released, false)
    }

    fn landed_stars(&self) -> usize {
        fn count(widget: &Widget) -> usize {
            let has_landed = matches!(
                widget.style.content,
                Content::Picture(Picture::Star { won: true }, _, side) if widget.style.node.width == px(side)
            );
            usize::from(has_landed) + widget.children.iter().map(count).sum::<usize>()
        }
        count(&self.0.world().resource::<Page>().screen)
    }
}

#[test]
fn a_miss_says_how_far_over_par_and_gives_no_route_away() {
    let mut game = Driver::playing(RING);
    game.expect("0\n/ par 3").walk("ddrrruu").wait(1.0).expect("4 over par").expect("+4");
    assert_eq!(game.expect("Try again").lines(), [LineStyle::Trail]);
    game.tap(&[KeyR]).walk("rrr").expect("Perfect!").expect_no("Played").expect_no("Try again");
}

#[test]
fn the_stars_land_one_by_one() {
    let mut game = Driver::playing("SE");
    game.walk("r");
    let mut counts: Vec<_> = (0..40).map(|_| game.wait(0.04).landed_stars()).collect();
    counts.dedup();
    assert_eq!(counts, [0, 1, 2, 3]);
}

#[test]
fn enter_goes_on_after_a_win_even_while_the_route_is_shown_and_does_nothing_before() {
    let mut game = Driver::at_title();
    game.tap(&[Enter]).wait(0.1).tap(&[Enter]).expect("1-1").expect_no("Type a walk");
    game.win().tap(&[Space]).wait(0.3).expect("Skip").expect("Perfect!");
    game.tap(&[Enter]).expect("1-2").tap(&[KeyZ]).expect("1-2");
}

#[test]
fn the_review_shows_the_whole_walk_and_then_each_detour_to_retry_from() {
    let mut game = Driver::playing(RING);
    game.walk("lrddrrruu").tap(&[KeyV]).wait(1.0).expect("2 detours put you 6 over par");
    assert!(game.lines().contains(&LineStyle::Better));
    game.tap(&[Enter]).expect("Detour 1 of 2 lost 2").expect("came back").expect_no("+4");
    game.tap(&[ArrowRight]).expect("You: 7 moves").expect("The better way: 3 moves");
    assert!(game.lines().contains(&LineStyle::FaintTrail));

    game.tap(&[Escape]).expect("Try again").tap(&[KeyV, ArrowRight, ArrowRight, Enter]).wait(0.1);
    assert_eq!((game.walked().as_str(), game.lines()), ("lr", vec![LineStyle::Trail]));
    game.walk("rrr").expect("2 over par").expect("after seeing");
}

#[test]
fn another_maze_ends_the_review() {
    let mut game = Driver::playing(RING);
    game.walk("ddrrruu").tap(&[KeyV]).expect("Detour 1").play("3 4 2 3 3 1 5").expect_no("Detour");
}

#[test]
fn escape_goes_back_one_step() {
    let mut game = Driver::playing(RING);
    game.walk("d").tap(&[Escape]).expect("Title screen").tap(&[Escape]).expect_no("Title screen");
    for keys in [&[Escape, KeyS][..], &[KeyC], &[F4]] {
        assert_ne!(game.tap(keys).wait(0.2).screen(), Screen::PLAY);
        assert_eq!(game.tap(&[Escape]).wait(0.1).screen(), Screen::PLAY);
    }
    game.tap(&[Escape, Home, KeyC, Digit1]).wait(0.2);
    let screens = [(); 2].map(|()| game.tap(&[Escape]).wait(0.1).screen());
    assert_eq!(screens, [Screen::LESSONS, Screen::TITLE]);
}

#[test]
fn space_shows_the_route_from_the_pause_sheet_and_from_the_review() {
    Driver::playing(RING).tap(&[Escape, Space]).expect("Searching").expect_no("Title screen");
    Driver::playing(RING).walk("ddrrruu").tap(&[KeyV, Space]).expect("Skip").expect_no("Detour");
}

#[test]
fn the_exact_rules_letters_are_typed_and_no_letter_changes_the_language_or_the_theme() {
    let settings = |game: &Driver| {
        let settings = game.0.world().resource::<Settings>();
        (settings.language, settings.chosen.projector)
    };
    let mut game = Driver::playing("4 4 1 3 4 1 9");
    assert_eq!(game.tap(&[KeyD, KeyD, KeyL, KeyR, KeyU, KeyT, KeyW]).walked(), "ddlru");
    assert_eq!(game.with_control(KeyR).walked(), "");
    assert_eq!(game.play(RING).tap(&[KeyL, KeyT, KeyD]).walked(), "r");
    assert_eq!(settings(&game), (Language::English, false));
    assert_eq!(settings(game.with_control(KeyL).with_control(KeyT)), (Language::Korean, true));
}

#[test]
fn detours_that_begin_on_one_cell_share_a_badge_with_their_sum() {
    let mut game = Driver::playing("SOOE");
    game.walk("rlrlrlrrr").wait(1.0).expect("6 over par").expect("+6").expect_no("+2");
}
