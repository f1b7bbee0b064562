//! A scene's caption and its question, whose answer stays hidden until it is asked for.

use bevy::prelude::*;
use maze_escape::lesson::{Ask, Question, Words};
use maze_escape::maze::Cell;
use maze_escape::phrase;
use maze_escape::solve::Solver;

use super::{Class, Teaching};
use crate::gui::action::Action;
use crate::gui::art::Face;
use crate::gui::ui::{Kit, Span, Widget, column, row};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, take_reply.in_set(Teaching::Act));
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    None,
    Wrong,
    Right,
    /// The answer was asked for.
    Told,
}

impl Class {
    /// The scene's question, until its answer shows.
    fn open_question(&self) -> Option<&Question> {
        let is_open = matches!(self.course.as_ref()?.reply, Reply::None | Reply::Wrong);
        self.scene()?.question.as_ref().filter(|_| is_open)
    }

    /// The cell that the question is about, and the position just after it is taken.
    fn asked_cell(&self) -> Option<(Cell, usize)> {
        self.traces().next()?.next_taken(self.course.as_ref()?.opened_at)
    }

    fn reply(&mut self, reply: Reply) {
        let shown_at = match self.open_question().map(|question| question.ask) {
            _ if reply == Reply::Wrong => None,
            Some(Ask::NextCell) => self.asked_cell().map(|(_, taken_at)| taken_at),
            // Alone, a search's last step but one is the one that gives the reason.
            Some(Ask::WayOut) if self.searches.len() == 1 => self.steps().checked_sub(1),
            Some(Ask::WayOut) => Some(usize::MAX),
            _ => None,
        };
        if let Some(position) = shown_at {
            self.seek(position);
        }
        if let Some(course) = &mut self.course {
            course.reply = reply;
        }
    }
}

/// A click is a guess while a question asks for one, and otherwise builds or removes a wall.
fn take_reply(
    mut actions: MessageReader<Action>,
    mut class: ResMut<Class>,
    mut commands: Commands,
) {
    let judged = |is_right: bool| if is_right { Reply::Right } else { Reply::Wrong };
    for &action in actions.read() {
        let reply = match (action, class.open_question().map(|question| question.ask)) {
            (Action::ShowAnswer, Some(_)) => Reply::Told,
            (Action::Click(cell), Some(Ask::NextCell)) => {
                judged(class.asked_cell().is_some_and(|asked| asked.0 == cell))
            }
            (Action::Guess(yes), Some(Ask::WayOut)) => {
                judged(yes == Solver::new(&class.maze).route().is_ok())
            }
            (Action::Click(cell), _) if class.making.is_none() => {
                commands
                    .insert_resource(class.changing_maze(move |maze| maze.with_wall_toggled(cell)));
                continue;
            }
            _ => continue,
        };
        class.reply(reply);
    }
}

/// The strip over the boards, during a lesson.
pub fn caption(kit: &Kit, class: &Class) -> Option<Widget> {
    let (scene, reply, palette) = (class.scene()?, class.course.as_ref()?.reply, kit.palette());
    let span = |words: &Words, face, colour| Span {
        text: format!("{} ", words.get(kit.language())),
        face,
        colour,
    };
    let verdict = |phrase, colour| Span { text: kit.say(&phrase) + " ", face: Face::Bold, colour };

    let mut spans = vec![span(&scene.caption, Face::Regular, palette.text)];
    if let Some(question) = &scene.question {
        let (asked, answer) = (
            span(&question.text, Face::Bold, palette.accent),
            span(&question.answer, Face::Regular, palette.text),
        );
        spans = match reply {
            Reply::None => [spans, vec![asked]].concat(),
            Reply::Wrong => vec![asked, verdict(phrase!("guess-wrong"), palette.bad)],
            Reply::Right => vec![asked, verdict(phrase!("guess-right"), palette.good), answer],
            Reply::Told => vec![asked, answer],
        };
    }

    let mut buttons = Vec::new();
    if let Some(question) = class.open_question() {
        if question.ask == Ask::WayOut {
            buttons.push(kit.button(Action::Guess(true), phrase!("button-yes")));
            buttons.push(kit.button(Action::Guess(false), phrase!("button-no")));
        }
        buttons.push(kit.button(Action::ShowAnswer, phrase!("button-answer")));
    }
    buttons.push(
        kit.key_buttons(&[Action::PreviousScene, Action::NextScene], phrase!("button-scene")),
    );
    let text = column(0.0, [Widget::text(spans, kit.scaled(19.0))]).share();
    let strip = row(8.0, [text].into_iter().chain(buttons))
        .pad(16.0, 6.0)
        .fill(palette.card)
        .rigid()
        .clipped();
    Some(strip.with(|node| (node.min_height, node.max_height) = (px(kit.scaled(60.0)), px(150))))
}
