//! A scene's caption and its question, whose answer stays hidden until it is asked for.

use bevy::prelude::*;
use maze_escape::lesson::{AnswerMode, Question, Spoilers};
use maze_escape::maze::Cell;
use maze_escape::phrase;
use maze_escape::solve::Solver;
use maze_escape::text::Phrase;

use super::SCREEN;
use super::controls::ClassroomAction;
use super::state::{Attempt, Classroom};
use crate::gui::base::{FontFace, Phase};
use crate::gui::board::BoardAction;
use crate::gui::input::Actions;
use crate::gui::ui::{Kit, Widget};

pub fn plugin(app: &mut App) {
    SCREEN.add_systems(app, Phase::Act, answer_question);
}

impl Classroom {
    /// The scene's question, until its answer shows.
    pub fn open_question(&self) -> Option<&Question> {
        let is_open = matches!(self.open_lesson.as_ref()?.attempt, Attempt::None | Attempt::Wrong);
        self.scene()?.question.as_ref().filter(|_| is_open)
    }

    /// What to keep off the screen until the question is answered.
    pub fn spoilers(&self) -> Spoilers {
        self.open_question()
            .map_or(Spoilers { frontier: false, outlook: false }, Question::spoilers)
    }

    /// The cell that the question is about, and the position just after it is taken.
    fn asked_cell(&self) -> Option<(Cell, usize)> {
        self.traces().next()?.next_taken(self.open_lesson.as_ref()?.opened_at)
    }

    pub fn attempt(&mut self, attempt: Attempt) {
        let shown_at = match self.open_question().map(|question| question.ask) {
            _ if attempt == Attempt::Wrong => None,
            Some(AnswerMode::NextCell) => self.asked_cell().map(|(_, taken_at)| taken_at),
            // With a single search, show the last step but one, whose sentence gives the reason.
            Some(AnswerMode::WayOut) if let [only] = &self.searches[..] => {
                only.cursor.trace().steps().checked_sub(1)
            }
            Some(AnswerMode::WayOut | AnswerMode::Aloud) => Some(usize::MAX),
            None => None,
        };
        if let Some(position) = shown_at {
            self.seek(position);
        }
        if let Some(open_lesson) = &mut self.open_lesson {
            open_lesson.attempt = attempt;
        }
    }
}

pub fn answer_question(actions: Res<Actions>, mut classroom: ResMut<Classroom>) {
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
        _ => return,
    };
    classroom.attempt(attempt);
}

/// The words above the boards, during a lesson.
pub fn caption(kit: &Kit, classroom: &Classroom) -> Option<Widget> {
    let (attempt, palette, language) =
        (classroom.open_lesson.as_ref()?.attempt, kit.palette(), kit.language());
    let span = |words: &str, face, colour| kit.span(format!("{words} "), face, colour);
    let verdict = |phrase, colour| span(&kit.say(&phrase), FontFace::Bold, colour);
    let Some(scene) = classroom.scene() else {
        return Some(kit.regular(phrase!("caption-maze-changed"), kit.scaled(19.0), palette.dim));
    };
    let mut spans = vec![span(scene.caption.get(language), FontFace::Regular, palette.text)];
    // A scene that plays asks its question once it has stopped.
    if let Some(question) =
        scene.question.as_ref().filter(|_| !classroom.is_playing || attempt != Attempt::None)
    {
        let asked = span(question.text.get(language), FontFace::Bold, palette.accent);
        let answer = span(question.answer.get(language), FontFace::Regular, palette.text);
        spans = match attempt {
            Attempt::None => [spans, vec![asked]].concat(),
            Attempt::Wrong => vec![asked, verdict(phrase!("guess-wrong"), palette.bad)],
            Attempt::Right => vec![asked, verdict(phrase!("guess-right"), palette.good), answer],
            Attempt::Revealed => vec![asked, answer],
        };
    }
    Some(Widget::text(spans, kit.scaled(19.0)))
}

/// The ways to answer the open question.
pub fn answers(classroom: &Classroom) -> Vec<(ClassroomAction, Phrase)> {
    let Some(question) = classroom.open_question() else { return Vec::new() };
    let guesses = [
        (ClassroomAction::Guess(true), phrase!("button-yes")),
        (ClassroomAction::Guess(false), phrase!("button-no")),
    ];
    let guesses = guesses.into_iter().filter(|_| question.ask == AnswerMode::WayOut);
    guesses.chain([(ClassroomAction::ShowAnswer, phrase!("button-answer"))]).collect()
}
