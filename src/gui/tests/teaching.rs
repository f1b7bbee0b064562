//! The classroom's weighted searches, its panels, and giving a lesson with one key.

use bevy::prelude::KeyCode::*;
use maze_escape::lesson::Panel;
use maze_escape::maze::Cell;
use maze_escape::text::Language;

use super::driver::Driver;
use super::tiles::MUD;
use crate::gui::board::{Mark, View};
use crate::gui::input::InputQueue;
use crate::gui::screens::classroom::{Classroom, OptionAction};
use crate::gui::session::BuiltInLessons;
use crate::gui::ui::{Focus, Scrub};

impl Driver {
    /// The open lesson's English title, and the index of its scene.
    pub fn scene(&self) -> (String, usize) {
        let open = self.0.world().resource::<Classroom>().open_lesson.as_ref().unwrap();
        (open.lesson.title.get(Language::English).into(), open.scene)
    }

    fn is_playing(&self) -> bool {
        self.0.world().resource::<Classroom>().is_playing
    }
}

#[test]
fn page_down_alone_gives_every_scene_and_shows_each_answer_only_after_its_question() {
    let mut game = Driver::at_title();
    let lessons = game.0.world().resource::<BuiltInLessons>().to_vec();
    game.tap(&[KeyC, PageDown]).wait(0.1);
    for lesson in &lessons {
        for (index, scene) in lesson.scenes.iter().enumerate() {
            let here = (lesson.title.get(Language::English).to_owned(), index);
            assert_eq!(game.scene(), here);
            if game.is_playing() {
                game.tap(&[PageDown]);
            }
            if let Some(question) = &scene.question {
                let [asked, answer] =
                    [&question.text, &question.answer].map(|it| it.get(Language::English));
                game.expect(asked).expect_no(answer).tap(&[PageDown]).expect(answer);
            }
            // It may play on, and be skipped to its end, before it goes on.
            for _ in 0..3 {
                if game.scene() == here {
                    game.tap(&[PageDown]).wait(0.04);
                }
            }
        }
    }
}

#[test]
fn bfs_runs_on_mud_and_its_wrong_answer_shows_beside_dijkstras() {
    let mut game = Driver::playing(MUD);
    game.tap(&[KeyC]).expect("Dijkstra").expect("Priority queue").tap(&[KeyV, Enter, End]);
    game.expect("It answers 4,")
        .expect("That is right.")
        .expect("It answers 9,")
        .expect("The right answer is 4.");
}

#[test]
fn the_weight_of_a_star_is_dragged_and_the_screen_says_when_it_missed() {
    let mut game = Driver::playing("format: tiles\n@44>\n....");
    game.tap(&[KeyC, KeyA, Digit3, Enter, ArrowRight]).expect("(1,1) 0+3=3").expect("\n0+3\n");
    game.tap(&[End]).expect("It answers 5,").expect("That is right.");
    game.0.world_mut().resource_mut::<InputQueue>().push(Scrub { track: 1, share: 1.0 });
    game.wait(0.1).expect("weight ×5").expect("It missed the best route: 9 against 5");
    game.tap(&[KeyH, KeyH]).expect("h = 0").expect("That is right.");
}

#[test]
fn digs_are_layers_side_by_side_with_names() {
    let mut game = Driver::playing("format: tiles\ndigs: 1\n@#>\n...");
    game.tap(&[KeyC, End]).expect("No wall dug").expect("1 wall dug");
    assert_eq!(game.all::<View>().len(), 2);
}

#[test]
fn a_run_ends_by_walking_the_parents_back_from_the_exit() {
    let mut game = Driver::playing("SOE");
    game.tap(&[KeyC, End, ArrowLeft]).expect("the parent of (1, 2) is (1, 1)");
    game.tap(&[ArrowLeft]).expect("the parent of (1, 3) is (1, 2)").expect_no("It answers");
    assert_eq!(game.marked(|mark| mark == Mark::Current), [Cell::new(0, 1)]);
    assert!(game.tap(&[End, ArrowUp]).expect_no("parent of").position() > 0);
}

#[test]
fn the_tree_has_a_node_for_each_cell_reached_and_pointing_at_one_names_it_on_the_board() {
    let mut game = Driver::playing("OSO\nXOE");
    game.tap(&[KeyC, End, KeyO]).press(OptionAction::Toggle(Panel::Tree)).tap(&[Escape]);
    let nodes: Vec<_> =
        game.buttons().into_iter().filter(|it| format!("{it:?}").starts_with("TreeNode")).collect();
    assert_eq!(nodes.len(), 5);
    // The root is placed last.
    game.0.world_mut().resource_mut::<Focus>().chosen = nodes.last().cloned();
    game.wait(0.1).expect("(1, 2): distance 0");
}

#[test]
fn the_code_changes_language_and_coordinates_can_count_from_zero() {
    let mut game = Driver::playing("SOE");
    game.tap(&[KeyC, ArrowRight, ArrowRight, Tab]).expect("popleft()").expect("r, c = 0, 0");
    game.tap(&[Tab]).expect_no("popleft()").expect("(1, 1)").tap(&[KeyO]);
    game.press(OptionAction::CountFromZero(true))
        .tap(&[Escape])
        .expect("(0, 0)")
        .expect_no("(1, 1)");
}

#[test]
fn a_stray_wall_sets_the_caption_aside_until_it_is_undone() {
    let mut game = Driver::at_title();
    let lesson =
        "title = 'Mine'\n[[scene]]\ncaption = 'Two moves.'\nmaze = \"SOE\\nOOO\"\nstep = 'end'";
    game.drop_file("mine.toml", lesson).until("Two moves.");
    game.click(1.0, 0.0).expect("It answers 4").expect("has been changed").expect_no("Two moves.");
    game.tap(&[KeyZ]).expect("It answers 2").expect("Two moves.");
}

#[test]
fn a_question_about_the_next_cell_hides_the_queue() {
    let mut game = Driver::at_title();
    game.tap(&[KeyC, Digit1])
        .skip_scene()
        .expect("hidden until")
        .tap(&[Enter])
        .expect_no("hidden until");
}

#[test]
fn a_maze_pasted_in_the_classroom_stays_there_and_the_help_names_its_key() {
    let mut game = Driver::playing("SOE");
    game.tap(&[KeyC, KeyA, Digit3, Enter])
        .paste("SOOOOE")
        .tap(&[End])
        .expect("It answers 5.")
        .expect("Manhattan");
    game.tap(&[F1]).expect("C\nWalk this maze yourself");
}

#[test]
fn a_lesson_that_was_left_is_taken_up_at_its_scene() {
    let mut game = Driver::at_title();
    game.tap(&[KeyC]).expect_no("Back to scene").tap(&[KeyR]).expect("My lesson");
    game.tap(&[Digit2]).with_shift(PageDown).wait(0.1).tap(&[Escape]).expect("Back to scene 2");
    game.tap(&[KeyR]).wait(0.1);
    let open = game.0.world().resource::<Classroom>().open_lesson.as_ref().unwrap();
    assert_eq!(open.scene, 1);
    assert!(open.lesson.title.get(Language::English).starts_with("Queue against stack"));
}
