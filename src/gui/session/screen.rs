//! Adding a screen to the game, and going from one to another.

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::KeyCode::{Escape, KeyO, KeyV};
use bevy::prelude::*;
use maze_escape::art::Picture;
use maze_escape::phrase;
use maze_escape::saved::Progress;
use maze_escape::text::Phrase;

use super::Help;
use crate::gui::base::{Phase, Toasts};
use crate::gui::input::{
    ActionType, Actions, FocusAction, GeneralAction, Mode, ModeStack, arrow_keys, ctrl,
};
use crate::gui::ui::{Kit, Widget};

pub fn plugin(app: &mut App) {
    app.insert_state(Screen::TITLE)
        .init_resource::<MenuEntries>()
        .init_resource::<VisitedScreens>()
        .add_systems(Update, switch_screen.in_set(Phase::Act));
}

/// A screen, by its name. Only those that other screens go to need a constant here.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Screen(pub &'static str);

impl Screen {
    pub const TITLE: Self = Self("title");
    pub const MAP: Self = Self("map");
    pub const DAILY: Self = Self("daily");
    pub const ENDLESS: Self = Self("endless");
    pub const PROBLEMS: Self = Self("problems");
    pub const NEW_MAZE: Self = Self("new-maze");
    pub const OPEN: Self = Self("open");
    pub const EDITOR: Self = Self("editor");
    pub const SETTINGS: Self = Self("settings");
    pub const PLAY: Self = Self("play");
    pub const LESSONS: Self = Self("lessons");
    pub const CLASSROOM: Self = Self("classroom");
    pub const MY_LESSON: Self = Self("my-lesson");
    pub const SOLUTION: Self = Self("solution");

    /// Runs `systems` in `phase` while this screen is showing.
    pub fn add_systems<Marker>(
        self,
        app: &mut App,
        phase: Phase,
        systems: impl IntoScheduleConfigs<ScheduleSystem, Marker>,
    ) {
        app.add_systems(Update, systems.run_if(in_state(self)).in_set(phase));
    }
}

/// Shows a screen from the next frame on. Bind it to a key, or pass it to `commands.queue`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GoTo(pub Screen);

impl ActionType for GoTo {}

impl Command for GoTo {
    type Out = ();

    fn apply(self, world: &mut World) {
        if *world.resource::<State<Screen>>() != self.0 {
            world.resource_mut::<Toasts>().leave_screen();
        }
        NextState::set_if_neq(&mut world.resource_mut(), self.0);
    }
}

/// Shows the screen that this one was reached from.
#[derive(Debug, PartialEq)]
pub struct GoBack;

impl ActionType for GoBack {}

/// The screens that led to the one showing, which is last.
#[derive(Resource, Default)]
pub struct VisitedScreens(Vec<Screen>);

impl VisitedScreens {
    /// Going back ends at the title or in a maze, so what came before those is forgotten.
    fn enter(&mut self, screen: Screen) {
        let kept = match screen {
            Screen::TITLE | Screen::PLAY => 0,
            _ => self.0.iter().position(|&it| it == screen).unwrap_or(self.0.len()),
        };
        self.0.truncate(kept);
        self.0.push(screen);
    }

    /// Going back will pass over `screen`.
    pub fn forget(&mut self, screen: Screen) {
        self.0.retain(|&it| it != screen);
    }

    pub fn contains(&self, screen: Screen) -> bool {
        self.0.contains(&screen)
    }

    fn previous(&self) -> Screen {
        self.0.iter().rev().nth(1).copied().unwrap_or(Screen::TITLE)
    }
}

/// Opens the maze, the file or the picture that is on the clipboard.
#[derive(Debug, PartialEq)]
pub struct PasteMaze;

impl ActionType for PasteMaze {}

/// A line of the title's menu that leads to a screen.
#[derive(Clone, Copy)]
pub struct MenuEntry {
    pub screen: Screen,
    pub keys: &'static [KeyCode],
    pub picture: Picture,
    /// A message id.
    pub name: &'static str,
    pub about: fn(&Progress) -> Phrase,
    /// Whether it is on the title itself, which has room for five, or under "More".
    pub is_on_title: bool,
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct MenuEntries(Vec<MenuEntry>);

/// Registers `screen`. `mode` is a system that gives its keys each time that it is entered.
pub fn add_screen<Marker>(
    app: &mut App,
    screen: Screen,
    mode: impl IntoSystem<(), Mode, Marker>,
    help: fn() -> Help,
) {
    let enter = move |In(mode): In<Mode>, world: &mut World| {
        ModeStack::close_sub_modes(world);
        world.insert_resource(help());
        world.resource_mut::<VisitedScreens>().enter(screen);
        let mut modes = world.resource_mut::<ModeStack>();
        (modes.screen, modes.is_new_screen) = (with_screen_keys(mode), true);
    };
    app.add_systems(OnEnter(screen), mode.pipe(enter));
}

impl MenuEntry {
    pub fn line(&self, kit: &Kit, progress: &Progress) -> Widget {
        kit.menu_line(GoTo(self.screen), self.picture, phrase!(self.name), (self.about)(progress))
    }
}

pub fn add_menu_entry(app: &mut App, entry: MenuEntry) {
    app.world_mut().resource_mut::<MenuEntries>().push(entry);
}

/// Adds the keys that every screen has, where it has not bound them itself.
pub fn with_screen_keys(mode: Mode) -> Mode {
    mode.key(Escape, GoBack).key(ctrl(KeyV), PasteMaze).key(ctrl(KeyO), GoTo(Screen::OPEN))
}

/// The rules of the game, and the keys of any screen of buttons.
pub fn buttons_help() -> Help {
    Help::how_to_play()
        .keys("help-key-focus", arrow_keys(FocusAction::Move).map(|(_, action)| action))
        .keys("help-key-press", [FocusAction::Press])
        .keys("help-key-paste", [PasteMaze])
        .keys("help-key-open", [GoTo(Screen::OPEN)])
        .keys("help-key-projector", [GeneralAction::Projector])
}

pub fn back_button(kit: &Kit) -> Widget {
    kit.button(GoBack, phrase!("button-back"))
}

/// For a screen that is one step from the title, however it was reached.
pub fn with_title_key(mode: Mode) -> Mode {
    mode.key(Escape, GoTo(Screen::TITLE))
}

pub fn title_button(kit: &Kit) -> Widget {
    kit.button(GoTo(Screen::TITLE), phrase!("button-back"))
}

fn switch_screen(actions: Res<Actions>, visited: Res<VisitedScreens>, mut commands: Commands) {
    if actions.contains(&GoBack.into()) {
        commands.queue(GoTo(visited.previous()));
    }
    for &go_to in actions.of::<GoTo>() {
        commands.queue(go_to);
    }
}
