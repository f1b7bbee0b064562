//! The sheet on which a student says which variables are the grid and the frontier.

use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::text::{Phrase, printable};
use maze_escape::watch::{Axes, Choice};

use super::super::SCREEN;
use super::super::controls::ClassroomAction::PickVariables;
use super::super::state::Classroom;
use crate::gui::base::{Phase, Task};
use crate::gui::input::{ActionType, Actions, Mode, ModeKind, SubMode, is_on_top};
use crate::gui::ui::{Kit, Page, Widget, column, row};

/// The sheet has room for this many variables of each kind.
const MAX_OFFERED: usize = 8;

pub fn plugin(app: &mut App) {
    SCREEN.add_systems(app, Phase::Act, choose);
    SCREEN.add_systems(app, Phase::Overlay, describe_sheet.run_if(is_on_top::<ChoiceSheet>));
}

#[derive(Resource)]
struct ChoiceSheet;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pick {
    Grid(Option<usize>),
    Frontier(Option<usize>),
    Axes(Axes),
}

impl ActionType for Pick {}

impl SubMode for ChoiceSheet {
    fn mode(&self) -> Mode {
        Mode::new(ModeKind::Buttons)
            .keys([KeyCode::Escape, KeyCode::KeyO].map(|it| (it, PickVariables)))
    }
}

fn choose(
    actions: Res<Actions>,
    sheet: Option<Res<ChoiceSheet>>,
    classroom: Res<Classroom>,
    mut commands: Commands,
) {
    let Some(watched) = &classroom.watched else { return };
    let choice = match (actions.of().next(), sheet) {
        (Some(&Pick::Grid(grid)), _) => Choice { grid, ..watched.choice },
        (Some(&Pick::Frontier(frontier)), _) => Choice { frontier, ..watched.choice },
        (Some(&Pick::Axes(axes)), _) => Choice { axes, ..watched.choice },
        _ if !actions.contains(&PickVariables.into()) => return,
        (None, Some(_)) => return ChoiceSheet::close(&mut commands),
        (None, None) => return ChoiceSheet.open(&mut commands),
    };
    let (submission, recording) = (watched.submission.clone(), watched.recording.clone());
    let step = watched.step;
    let replay = move || {
        let mut classroom = Classroom::watching(submission, recording, choice);
        classroom.is_playing = false;
        classroom.seek(step);
        classroom
    };
    commands.queue(Task::blocking(replay, |classroom, world| world.insert_resource(classroom)));
}

fn describe_sheet(kit: Kit, classroom: Res<Classroom>, mut page: ResMut<Page>) {
    let Some(watched) = &classroom.watched else { return };
    let (recording, choice) = (&watched.recording, watched.choice);
    let group = |name: Phrase, options: Vec<Widget>| {
        column(6.0, [kit.body(name), row(8.0, options).wrapping()])
    };
    let variables = |names: Vec<String>, pick: fn(Option<usize>) -> Pick, chosen| {
        let named = names.iter().take(MAX_OFFERED).enumerate();
        let named = named.map(|(index, name)| (Some(index), printable(name, 24)));
        let all = named.chain([(None, kit.say(&phrase!("watching-none")))]);
        all.map(|(index, name)| kit.option(pick(index), name, index == chosen)).collect()
    };
    let axes =
        Axes::ALL.map(|axes| kit.option(Pick::Axes(axes), axes.describe(), axes == choice.axes));
    let parts = [
        kit.sheet_heading(phrase!("button-pick-variables"), PickVariables),
        group(phrase!("watching-pick-grid"), variables(recording.grids(), Pick::Grid, choice.grid)),
        group(
            phrase!("watching-pick-frontier"),
            variables(recording.frontiers(), Pick::Frontier, choice.frontier),
        ),
        group(phrase!("watching-pick-axes"), axes.into()),
    ];
    page.overlay = Some(kit.modal(kit.sheet(column(18.0, parts), 900.0)));
    page.first = Some(Pick::Grid(choice.grid).into());
}
