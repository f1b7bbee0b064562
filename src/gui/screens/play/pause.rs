//! The pause sheet, which has every control that the screen leaves off.

use bevy::prelude::*;
use maze_escape::game::{Floor, Run};
use maze_escape::phrase;
use maze_escape::text::Phrase;

use super::controls::{PlayAction, types_letters, with_commands};
use super::next_maze::{home_of, next_label, resized};
use super::tile_rules;
use super::your_best::YourBest;
use crate::gui::base::{Phase, Settings};
use crate::gui::board::BoardAction;
use crate::gui::input::{
    Action, Actions, FocusAction, GeneralAction, Mode, ModeKind, PadButton, SubMode, arrow_keys,
    is_on_top,
};
use crate::gui::session::{
    Game, GoTo, Keymap, PlayerProgress, Screen, ShareAction, title, with_screen_keys,
};
use crate::gui::ui::{Focus, Kit, Page, Widget, column, row};

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::Act, open_or_close);
    Screen::PLAY.add_systems(app, Phase::Overlay, describe_sheet.run_if(is_on_top::<PauseSheet>));
}

#[derive(Resource)]
struct PauseSheet {
    keymap: Keymap,
    types_letters: bool,
}

impl SubMode for PauseSheet {
    fn mode(&self) -> Mode {
        let mode = Mode::empty(ModeKind::Buttons).keys(arrow_keys(FocusAction::Move));
        let mode = with_commands(mode, self.keymap, self.types_letters).with_general_keys();
        with_screen_keys(mode)
            .key(KeyCode::KeyS, GoTo(Screen::SETTINGS))
            .pad([(PadButton::North, PlayAction::Solve)])
    }
}

/// Whatever acts on the maze closes the sheet, so that its effect can be seen.
fn open_or_close(
    actions: Res<Actions>,
    sheet: Option<Res<PauseSheet>>,
    (game, settings): (Res<Game>, Res<Settings>),
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let acts_on_maze = |action: &Action| {
        action.get::<PlayAction>().is_some()
            || action.get::<BoardAction>().is_some()
            || action.get::<ShareAction>().is_some()
    };
    if sheet.is_some() && actions.iter().any(acts_on_maze) {
        PauseSheet::close(&mut commands);
    } else if actions.contains(&PlayAction::Pause.into()) {
        let (keymap, types_letters) = (Keymap::of(&settings), types_letters(game.run()));
        PauseSheet { keymap, types_letters }.open(&mut commands);
        focus.chosen = None;
    }
}

fn describe_sheet(
    kit: Kit,
    (game, progress, your_best): (Res<Game>, Res<PlayerProgress>, Res<YourBest>),
    mut page: ResMut<Page>,
) {
    let run = game.run();
    let home = home_of(run).map(|(screen, name)| kit.large_button(GoTo(screen), name));
    let ways_out = column(8.0, [kit.main_button(PlayAction::Pause, phrase!("button-resume"))])
        .append(home)
        .append([kit.large_button(GoTo(Screen::TITLE), phrase!("button-title"))]);

    let next = Some(next_label(run, &progress)).filter(|_| run.next_origin().is_some());
    let resize = |action, id| (action, resized(run, action).map(|_| phrase!(id)));
    let this_maze = [
        (PlayAction::Redo, game.history.can_redo().then(|| phrase!("button-redo"))),
        (PlayAction::Restart, run.has_begun().then(|| phrase!("button-restart"))),
        (PlayAction::Race, run.can_be_compared().then(|| phrase!("button-race"))),
        (PlayAction::YourBest, your_best.label(run.maze())),
        (PlayAction::TypeWalk, Some(phrase!("button-box"))),
        (PlayAction::NewMaze, next),
        resize(PlayAction::Smaller, "button-smaller"),
        resize(PlayAction::Larger, "button-larger"),
    ];
    let this_maze =
        this_maze.into_iter().filter_map(|(action, label)| Some((action.into(), label?)));
    let columns = [
        ways_out.width(280.0),
        list(&kit, phrase!("pause-maze"), this_maze).flex(),
        list(&kit, phrase!("pause-tools"), tools(run)).flex(),
        list(&kit, phrase!("pause-options"), options()).flex(),
    ];
    let name = row(0.0, [kit.strong(title(run), 26.0).no_wrap()]).clipped();
    let contents = column(16.0, [name, row(20.0, columns).stretched()]).append(rules(&kit, run));
    // It hangs from one height, so that its buttons are in the same places in every maze.
    let sheet = kit.modal(kit.sheet(contents, 1140.0)).pad(0.0, 70.0);
    page.overlay = Some(sheet.with(|node| node.align_items = AlignItems::Start));
    page.first = Some(PlayAction::Pause.into());
}

fn tools(run: &Run) -> [(Action, Phrase); 6] {
    // The classroom and the editor show the best route, which has a price in the endless mode.
    let priced = |label| match Floor::route_price(run) {
        Some(price) => phrase!("pause-priced", label = label, price = price),
        None => label,
    };
    [
        (PlayAction::Classroom.into(), priced(phrase!("button-classroom"))),
        (ShareAction::Edit.into(), priced(phrase!("share-edit"))),
        (ShareAction::Open.into(), phrase!("share")),
        (BoardAction::ZoomIn.into(), phrase!("button-zoom-in")),
        (BoardAction::ZoomOut.into(), phrase!("button-zoom-out")),
        (BoardAction::WholeMaze.into(), phrase!("button-whole-maze")),
    ]
}

fn options() -> [(Action, Phrase); 4] {
    [
        (GeneralAction::Help.into(), phrase!("button-help")),
        (GeneralAction::Language.into(), phrase!("button-language")),
        (GeneralAction::Fullscreen.into(), phrase!("button-fullscreen")),
        (GoTo(Screen::SETTINGS).into(), phrase!("settings")),
    ]
}

fn list(kit: &Kit, heading: Phrase, entries: impl IntoIterator<Item = (Action, Phrase)>) -> Widget {
    column(6.0, [kit.small(heading)])
        .append(entries.into_iter().map(|(action, label)| kit.list_button(action, label)))
}

fn rules(kit: &Kit, run: &Run) -> Option<Widget> {
    let lines = tile_rules::lines(kit, run.maze());
    let has_any = !lines.is_empty();
    has_any.then(|| row(6.0, lines.into_iter().map(|line| line.width(530.0))).wrapping())
}
