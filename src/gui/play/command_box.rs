//! The command box, where a whole walk is typed or pasted as `dlru`.

use bevy::prelude::*;
use maze_escape::game::Run;
use maze_escape::maze::{Direction, Walk};
use maze_escape::phrase;
use maze_escape::text::{Explain, Phrase};

use super::{Game, Happened, Playing, exact};
use crate::gui::Screen;
use crate::gui::action::Action;
use crate::gui::art::Face;
use crate::gui::clipboard::Pasted;
use crate::gui::ui::{Kit, Widget, row};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, edit_command.in_set(Playing::Act))
        .add_systems(OnExit(Screen::Play), |mut commands: Commands| {
            commands.remove_resource::<CommandBox>()
        });
}

/// It has the keyboard for as long as it exists.
#[derive(Resource, Default, Clone)]
pub struct CommandBox {
    letters: Vec<Direction>,
    problem: Option<Phrase>,
}

fn edit_command(
    mut actions: MessageReader<Action>,
    mut open: Option<ResMut<CommandBox>>,
    mut pasted: MessageReader<Pasted>,
    mut game: ResMut<Game>,
    mut happened: MessageWriter<Happened>,
    mut commands: Commands,
) {
    for paste in pasted.read() {
        if let Pasted::Walk(text) = paste {
            commands.insert_resource(open.as_deref().cloned().unwrap_or_default().pasted(text));
        }
    }
    for &action in actions.read() {
        match (action, open.as_deref_mut()) {
            (Action::OpenBox, None) => commands.init_resource::<CommandBox>(),

            (Action::Type(letter), Some(open)) => {
                open.letters.push(letter);
                open.problem = None;
            }
            (Action::Erase, Some(open)) => {
                open.letters.pop();
                open.problem = None;
            }
            (Action::Mistype, Some(open)) => open.problem = Some(phrase!("box-only-dlru")),
            (Action::Submit, Some(open)) if !open.letters.is_empty() => {
                match open.run_in(game.run()) {
                    Ok(run) => {
                        game.change(|history| history.replace(run));
                        happened.write(Happened::Began { commanded: true });
                        commands.remove_resource::<CommandBox>();
                    }
                    Err(problem) => open.problem = Some(problem),
                }
            }
            (Action::Submit | Action::CloseBox, Some(_)) => {
                commands.remove_resource::<CommandBox>()
            }
            _ => {}
        }
    }
}

impl CommandBox {
    fn pasted(mut self, text: &str) -> Self {
        self.problem = match (!text.is_empty()).then(|| text.parse::<Walk>()) {
            None => Some(phrase!("box-nothing-to-paste")),
            Some(Err(error)) => Some(error.explain()),
            Some(Ok(walk)) => {
                self.letters.extend_from_slice(&walk);
                None
            }
        };
        self
    }

    /// A string that goes on after the run has ended is refused, so that no letter is dropped.
    fn run_in(&self, current: &Run) -> Result<Run, Phrase> {
        let run = current.commanded(&self.letters).map_err(|error| error.explain())?;
        let (letters, moves) = (self.letters.len(), run.walk().len());
        if moves < letters {
            Err(phrase!("box-too-long", letters = letters, moves = moves))
        } else {
            Ok(run)
        }
    }

    pub fn cards(&self, kit: &Kit) -> Vec<Widget> {
        let palette = kit.palette();
        let text = exact::letters(kit, &self.letters, None, "_");
        let field = row(0.0, [text.share()]).pad(10.0, 8.0).round(6.0).fill(palette.backdrop);
        let count = kit.small(phrase!("box-count", letters = self.letters.len()));
        let heading = kit.bold(phrase!("box-title"), 19.0, palette.accent);
        let problem = self
            .problem
            .iter()
            .map(|problem| kit.literal(kit.say(problem), Face::Bold, 17.0, palette.bad));
        vec![kit.card(
            [heading, kit.body(phrase!("box-about")), field, count].into_iter().chain(problem),
        )]
    }

    pub fn buttons(kit: &Kit) -> Vec<Widget> {
        let letters =
            Direction::ALL.map(|way| kit.button(Action::Type(way), phrase!("way", way = way)));
        let others = [
            kit.button(Action::Erase, phrase!("button-erase")),
            kit.button(Action::Paste, phrase!("button-paste")),
            kit.button(Action::Submit, phrase!("button-walk")),
            kit.button(Action::CloseBox, phrase!("button-close")),
        ];
        letters.into_iter().chain(others).collect()
    }
}
