//! A scene's caption and its question, whose answer stays hidden until it is asked for.

use bevy::prelude::*;
use maze_escape::lesson::{AnswerMode, Question};
use maze_escape::maze::Cell;
use maze_escape::phrase;
use maze_escape::solve::Solver;

use super::SCREEN;
use super::controls::ClassroomAction;
use super::recording::change_maze;
use super::state::{Attempt, Classroom};
use crate::gui::base::{FontFace, Phase};
use crate::gui::board::BoardAction;
use crate::gui::input::Actions;
use crate::gui::ui::{Kit, Widget, column, row};

pub fn plugin(app: &mut App) {
    SCREEN.add_systems(app, Phase::Act, answer_question);
}

impl Classroom {
    /// The scene's question, until its answer shows.
    fn open_question(&self) -> Option<&Question> {
        let is_open = matches!(self.open_lesson.as_ref()?.attempt, Attempt::None | Attempt::Wrong);
        self.scene()?.question.as_ref().filter(|_| is_open)
    }

    /// The cell that the question is about, and the position just after it is taken.
    fn asked_cell(&self) -> Option<(Cell, usize)> {
        self.traces().next()?.next_taken(self.open_lesson.as_ref()?.opened_at)
    }

    fn attempt(&mut self, attempt: Attempt) {
        let shown_at = match self.open_question().map(|question| question.ask) {
            _ if attempt == Attempt::Wrong => None,
            Some(AnswerMode::NextCell) => self.asked_cell().map(|(_, taken_at)| taken_at),
            // With a single search, show the last step but one, whose sentence gives the reason.
            Some(AnswerMode::WayOut) if self.searches.len() == 1 => self.steps().checked_sub(1),
            Some(AnswerMode::WayOut) => Some(usize::MAX),
            _ => None,
        };
        if let Some(position) = shown_at {
            self.seek(position);
        }
        if let Some(open_lesson) = &mut self.open_lesson {
            open_lesson.attempt = attempt;
        }
    }
}

/// A click is a guess while a question asks for one, and otherwise builds or removes a wall.
fn answer_question(
    actions: Res<Actions>,
    mut classroom: ResMut<Classroom>,
    mut commands: Commands,
) {
    let judged = |is_right: bool| if is_right { Attempt::Right } else { Attempt::Wrong };
    let asked = classroom.open_question().map(|question| question.ask);
    let attempt = match (actions.of().next(), actions.of().next(), asked) {
        (Some(ClassroomAction::ShowAnswer), _, Some(_)) => Attempt::Revealed,
        (Some(&ClassroomAction::Guess(yes)), _, Some(AnswerMode::WayOut)) => {
            judged(yes == Solver::new(&classroom.maze).route().is_ok())
        }
        (_, Some(&BoardAction::Click(cell)), Some(AnswerMode::NextCell)) => {
            judged(classroom.asked_cell().is_some_and(|asked| asked.0 == cell))
        }
        (_, Some(&BoardAction::Click(cell)), _) if classroom.generation.is_none() => {
            let task = change_maze(&classroom, move |maze| maze.with_wall_toggled(cell));
            return commands.queue(task);
        }
        _ => return,
    };
    classroom.attempt(attempt);
}

/// The caption above the boards, during a lesson.
pub fn caption(kit: &Kit, classroom: &Classroom) -> Option<Widget> {
    let (scene, attempt) = (classroom.scene()?, classroom.open_lesson.as_ref()?.attempt);
    let (palette, language) = (kit.palette(), kit.language());
    let span = |words: &str, face, colour| kit.span(format!("{words} "), face, colour);
    let verdict = |phrase, colour| span(&kit.say(&phrase), FontFace::Bold, colour);

    let mut spans = vec![span(scene.caption.get(language), FontFace::Regular, palette.text)];
    if let Some(question) = &scene.question {
        let asked = span(question.text.get(language), FontFace::Bold, palette.accent);
        let answer = span(question.answer.get(language), FontFace::Regular, palette.text);
        spans = match attempt {
            Attempt::None => [spans, vec![asked]].concat(),
            Attempt::Wrong => vec![asked, verdict(phrase!("guess-wrong"), palette.bad)],
            Attempt::Right => vec![asked, verdict(phrase!("guess-right"), palette.good), answer],
            Attempt::Revealed => vec![asked, answer],
        };
    }

    let mut buttons = Vec::new();
    if let Some(question) = classroom.open_question() {
        if question.ask == AnswerMode::WayOut {
            buttons.push(kit.button(ClassroomAction::Guess(true), phrase!("button-yes")));
            buttons.push(kit.button(ClassroomAction::Guess(false), phrase!("button-no")));
        }
        buttons.push(kit.button(ClassroomAction::ShowAnswer, phrase!("button-answer")));
    }
    let scenes = [ClassroomAction::PreviousScene, ClassroomAction::NextScene];
    buttons.push(kit.key_buttons(&scenes, phrase!("button-scene")));
    let text = column(0.0, [Widget::text(spans, kit.scaled(19.0))]).flex();
    let bar = row(8.0, [text]).append(buttons).pad(16.0, 6.0).fill(palette.card).no_shrink();
    Some(
        bar.clipped()
            .with(|node| (node.min_height, node.max_height) = (px(kit.scaled(60.0)), px(150))),
    )
}
