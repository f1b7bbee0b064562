//! Everything in the editor that is not a stroke.

use bevy::prelude::*;
use maze_escape::edit::{Piece, Sheet};
use maze_escape::game::Run;
use maze_escape::generate::fresh_seed;
use maze_escape::maze::{Colour, Rule, Size, limits};
use maze_escape::text::Explain;
use maze_escape::{format, phrase};

use super::{Drawing, Drawn, Editing, Hand, Instrument};
use crate::cli::generate::rows_by_cols;
use crate::gui::action::{Action, asked};
use crate::gui::classroom::Class;
use crate::gui::errands::{SaveAs, Tell};
use crate::gui::play::Play;
use crate::gui::settings::Settings;
use crate::gui::waiting::Waiting;
use crate::gui::writing::{Ask, Written};

pub fn plugin(app: &mut App) {
    let generate = generate.run_if(asked(Action::Editor(Command::Generate)));
    app.add_systems(
        Update,
        (change_hand, change_sheet, generate, ask, take_answers, use_maze).in_set(Editing::Act),
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Use(Instrument),
    NextColour,
    ShowRoute,
    /// The keyboard's pen goes down, or comes up.
    Pen,
    Rub,
    Blank,
    Generate,
    Rule(Rule),
    NextRule,
    NoExit,
    Grow {
        rows: i8,
        cols: i8,
    },
    AskSize,
    AskK,
    AskTitle,
    Save,
}

/// The rule that the sheet has, or is about to have once its first lever is placed.
pub(super) fn rule_of(drawn: &Drawn, hand: &Hand) -> Rule {
    match drawn.maze.rule() {
        Rule::Shortest if hand.instrument == Instrument::Lever => Rule::Lever,
        rule => rule,
    }
}

fn change_hand(mut actions: MessageReader<Action>, mut hand: ResMut<Hand>) {
    for action in actions.read() {
        match action {
            Action::Editor(Command::Use(instrument)) => hand.instrument = *instrument,
            Action::Editor(Command::ShowRoute) => hand.shows_route ^= true,
            Action::Editor(Command::NextColour) => {
                let letters = ('a'..='f').cycle().skip(hand.colour.map_or(0, |it| it.index() + 1));
                hand.colour = letters.filter_map(Colour::from_letter).next();
            }
            _ => {}
        }
    }
}

fn change_sheet(
    mut actions: MessageReader<Action>,
    mut drawing: ResMut<Drawing>,
    mut hand: ResMut<Hand>,
    drawn: Res<Drawn>,
) {
    for &action in actions.read() {
        let (sheet, size) = (drawing.sheet(), drawing.sheet().size());
        let changed = match action {
            Action::Undo => return drawing.undo(),
            Action::Redo => return drawing.redo(),
            Action::ChangeK(by) => {
                sheet.exact_moves.and_then(|k| with_k(sheet, k.checked_add_signed(by)?))
            }
            Action::Editor(Command::Blank) => Some(Sheet::blank(size)),
            Action::Editor(Command::NoExit) => Some(sheet.with(|it| it.needs_no_exit ^= true)),
            Action::Editor(Command::Grow { rows, cols }) => {
                let side = |cells: u32, by: i8| cells.saturating_add_signed(by.into()).into();
                Size::new(side(size.rows(), rows), side(size.cols(), cols))
                    .ok()
                    .map(|size| sheet.resized(size))
            }
            Action::Editor(Command::Rule(rule)) => Some(under_rule(rule, sheet, &drawn, &mut hand)),
            Action::Editor(Command::NextRule) => {
                let now = rule_of(&drawn, &hand);
                let mut later = Rule::ALL.iter().cycle().skip_while(|&&rule| rule != now).skip(1);
                later.next().map(|&rule| under_rule(rule, sheet, &drawn, &mut hand))
            }
            _ => None,
        };
        changed.into_iter().for_each(|sheet| drawing.replace(sheet));
    }
}

/// Fills the sheet with a maze of the kind last chosen on the new maze screen.
fn generate(drawing: Res<Drawing>, settings: Res<Settings>, mut commands: Commands) {
    let recipe = settings.chosen.design.recipe_at(drawing.sheet().size());
    let make = move || recipe.generate(fresh_seed()).map(|maze| Sheet::of(&maze));
    commands.insert_resource(Waiting::on(make, |made, world| match made {
        Ok(mut sheet) => {
            let mut drawing = world.resource_mut::<Drawing>();
            sheet.title.clone_from(&drawing.sheet().title);
            drawing.replace(sheet);
        }
        Err(error) => world.trigger(Tell::failure(error.explain())),
    }));
}

fn with_k(sheet: &Sheet, k: usize) -> Option<Sheet> {
    (k <= limits::EXACT_MOVES as usize).then(|| sheet.with(|it| it.exact_moves = Some(k)))
}

/// The exact rule begins with two moves to spare, and the lever rule with a lever in the hand.
fn under_rule(rule: Rule, sheet: &Sheet, drawn: &Drawn, hand: &mut Hand) -> Sheet {
    let has_lever = sheet.cells_with(Piece::Lever).next().is_some();
    hand.instrument = match (rule, hand.instrument) {
        (Rule::Lever, _) if !has_lever => Instrument::Lever,
        (Rule::Shortest, Instrument::Lever) => Instrument::Pencil,
        (_, instrument) => instrument,
    };
    match rule {
        Rule::Exact => sheet
            .with(|it| it.exact_moves = it.exact_moves.or(Some(drawn.route().len().max(9) + 1))),
        Rule::Lever => sheet.with(|it| it.exact_moves = None),
        _ => sheet.without_levers().with(|it| it.exact_moves = None),
    }
}

fn ask(mut actions: MessageReader<Action>, drawing: Res<Drawing>, mut commands: Commands) {
    let sheet = drawing.sheet();
    for &purpose in actions.read() {
        let (prompt, text) = match purpose {
            Action::Editor(Command::AskSize) => {
                (phrase!("editor-size-prompt"), sheet.size().to_string())
            }
            Action::Editor(Command::AskK) => (phrase!("editor-k-prompt"), String::new()),
            Action::Editor(Command::AskTitle) => (phrase!("editor-title"), sheet.title.clone()),
            _ => continue,
        };
        commands.trigger(Ask { purpose, prompt, text });
    }
}

fn take_answers(
    mut answers: MessageReader<Written>,
    mut drawing: ResMut<Drawing>,
    mut commands: Commands,
) {
    for Written { purpose, text } in answers.read() {
        let sheet = drawing.sheet();
        let changed = match purpose {
            Action::Editor(Command::AskTitle) => Ok(sheet.with(|it| it.title = text.trim().into())),
            Action::Editor(Command::AskK) => {
                let k = text.trim().parse().ok().and_then(|k| with_k(sheet, k));
                k.ok_or(phrase!("editor-bad-k", limit = limits::EXACT_MOVES))
            }
            Action::Editor(Command::AskSize) => rows_by_cols(text)
                .map_err(|_| phrase!("editor-size-prompt"))
                .and_then(|(rows, cols)| Size::new(rows, cols).map_err(|error| error.explain()))
                .map(|size| sheet.resized(size)),
            _ => continue,
        };
        match changed {
            Ok(sheet) => drawing.replace(sheet),
            Err(prompt) => commands.trigger(Ask { purpose: *purpose, prompt, text: text.clone() }),
        }
    }
}

fn use_maze(mut actions: MessageReader<Action>, drawn: Res<Drawn>, mut commands: Commands) {
    for action in actions.read() {
        match (action, drawn.finished().cloned()) {
            (Action::WalkIt, Some(maze)) => commands.trigger(Play(Run::new(&maze))),
            (Action::SearchIt, Some(maze)) => commands.insert_resource(Class::entering_on(&maze)),
            (Action::Editor(Command::Save), Some(maze)) => {
                let title = maze.title().map(String::from);
                commands
                    .trigger(SaveAs::new(title, "txt", move |_| Ok(format::write(&maze).into())));
            }
            (Action::Editor(Command::Save), None) => {
                commands.trigger(Tell::failure(phrase!("editor-unfinished")))
            }
            _ => {}
        }
    }
}
