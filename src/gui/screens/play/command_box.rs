//! The command box, where a whole walk is typed or pasted as `dlru`.

use bevy::prelude::*;
use maze_escape::game::Run;
use maze_escape::maze::{Direction, Walk};
use maze_escape::phrase;
use maze_escape::text::{Explain, Phrase};

use super::controls::PlayAction;
use super::exact;
use crate::gui::base::{Clipboard, Pasted, Phase};
use crate::gui::input::{ActionType, Actions, Mode, SubMode, arrow_keys, ctrl};
use crate::gui::session::{Game, OpenMaze, RunEvent, Screen};
use crate::gui::ui::{Kit, Widget, column, row};

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::Act, (open_box, edit_walk));
}

#[derive(Resource, Default, Clone)]
pub struct CommandBox {
    letters: Vec<Direction>,
    problem: Option<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum BoxAction {
    Type(Direction),
    /// A key that is no direction.
    Mistype,
    Erase,
    Submit,
    Close,
}

impl ActionType for BoxAction {
    fn repeats(&self) -> bool {
        *self == Self::Erase
    }

    fn can_share_a_frame(&self) -> bool {
        matches!(self, Self::Type(_))
    }
}

impl SubMode for CommandBox {
    fn mode(&self) -> Mode {
        use {BoxAction::*, KeyCode::*};
        let mut mode = Mode::typing();
        for (key, direction) in [KeyD, KeyL, KeyR, KeyU].into_iter().zip(Direction::ALL) {
            mode = mode.key_named(key, direction.letter().into(), Type(direction));
        }
        mode.keys(arrow_keys(Type))
            .keys([(Backspace, Erase), (Enter, Submit), (Escape, Close)])
            .key(ctrl(KeyV), PlayAction::Paste)
            .otherwise(|input| input.plain_key().map(|_| Mistype.into()))
    }
}

fn open_box(actions: Res<Actions>, clipboard: Res<Clipboard>, mut commands: Commands) {
    match actions.of().next() {
        Some(PlayAction::TypeWalk) => CommandBox::default().open(&mut commands),
        Some(PlayAction::Paste) => commands.queue(clipboard.paste(take_pasted)),
        _ => {}
    }
}

fn take_pasted(pasted: Pasted, world: &mut World) {
    let is_walk = matches!(&pasted, Pasted::Text(text) if text.parse::<Walk>().is_ok());
    match world.get_resource::<CommandBox>().cloned() {
        None if !is_walk => world.trigger(OpenMaze(pasted)),
        open => open.unwrap_or_default().pasted(&pasted.into_text()).open(&mut world.commands()),
    }
}

fn edit_walk(
    actions: Res<Actions>,
    mut open: If<ResMut<CommandBox>>,
    mut game: ResMut<Game>,
    mut events: MessageWriter<RunEvent>,
    mut commands: Commands,
) {
    for &action in actions.of::<BoxAction>() {
        open.problem = None;
        match action {
            BoxAction::Type(letter) => open.letters.push(letter),
            BoxAction::Erase => drop(open.letters.pop()),
            BoxAction::Mistype => open.problem = Some(phrase!("box-only-dlru")),
            BoxAction::Submit if !open.letters.is_empty() => match open.run_in(game.run()) {
                Ok(run) => {
                    game.replace(run);
                    events.write(RunEvent::Replayed);
                    CommandBox::close(&mut commands);
                }
                Err(problem) => open.problem = Some(problem),
            },
            BoxAction::Submit | BoxAction::Close => CommandBox::close(&mut commands),
        }
    }
}

impl CommandBox {
    fn pasted(mut self, text: &str) -> Self {
        self.problem = None;
        match text.parse::<Walk>() {
            _ if text.is_empty() => self.problem = Some(phrase!("box-nothing-to-paste")),
            Ok(walk) => self.letters.extend_from_slice(&walk),
            Err(error) => self.problem = Some(error.explain()),
        }
        self
    }

    /// A string that goes on after the run has ended is refused, so that no letter is dropped.
    fn run_in(&self, current: &Run) -> Result<Run, Phrase> {
        let run = current.replayed(&self.letters).map_err(|error| error.explain())?;
        let (letters, moves) = (self.letters.len(), run.walk().len());
        if moves < letters {
            return Err(phrase!("box-too-long", letters = letters, moves = moves));
        }
        Ok(run)
    }

    pub fn widget(&self, kit: &Kit) -> Widget {
        let palette = kit.palette();
        let text = exact::letters(kit, &self.letters, None, "_");
        let field = row(0.0, [text]).width(380.0).pad(10.0, 5.0).round(6.0).fill(palette.backdrop);
        let about = match self.problem.clone() {
            Some(problem) => kit.bold(problem, 17.0, palette.bad),
            None => kit.line(phrase!("box-title"), palette.accent, [phrase!("box-about")]),
        };
        let letter = |it: Direction| kit.button(BoxAction::Type(it), phrase!("way", way = it));
        let buttons = [
            kit.button(BoxAction::Erase, phrase!("button-erase")),
            kit.button(PlayAction::Paste, phrase!("button-paste")),
            kit.small(phrase!("box-count", letters = self.letters.len())).flex(),
            kit.button(BoxAction::Close, phrase!("button-close")),
            kit.main_button(BoxAction::Submit, phrase!("button-walk")).height(40.0),
        ];
        let buttons = row(8.0, Direction::ALL.map(letter)).append(buttons);
        column(8.0, [row(16.0, [field, about.flex()]).grow(), buttons])
    }
}
