//! Adding a screen to the game, and going from one to another.

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::KeyCode::{Escape, KeyO, KeyV};
use bevy::prelude::*;
use maze_escape::art::Picture;
use maze_escape::phrase;

use super::Help;
use crate::gui::base::Phase;
use crate::gui::input::{
    ActionType, Actions, FocusAction, GeneralAction, Mode, ModeStack, arrow_keys, ctrl,
};
use crate::gui::ui::{Kit, Widget};

pub fn plugin(app: &mut App) {
    app.insert_state(Screen::MENU)
        .init_resource::<MenuCards>()
        .add_systems(Update, switch_screen.in_set(Phase::Act));
}

/// A screen, by its name. Only those that other screens go to need a constant here.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Screen(pub &'static str);

impl Screen {
    pub const MENU: Self = Self("menu");
    pub const LEVELS: Self = Self("levels");
    pub const NEW_MAZE: Self = Self("new-maze");
    pub const OPEN: Self = Self("open");
    pub const EDITOR: Self = Self("editor");
    pub const SETTINGS: Self = Self("settings");
    pub const PLAY: Self = Self("play");
    pub const LESSONS: Self = Self("lessons");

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
        NextState::set_if_neq(&mut world.resource_mut(), self.0);
    }
}

/// Opens the maze, the file or the picture that is on the clipboard.
#[derive(Debug, PartialEq)]
pub struct PasteMaze;

impl ActionType for PasteMaze {}

/// A card on the menu that leads to a screen. `name` and `about` are message ids.
pub struct MenuCard {
    pub screen: Screen,
    pub keys: &'static [KeyCode],
    pub picture: Picture,
    pub name: &'static str,
    pub about: &'static str,
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct MenuCards(Vec<MenuCard>);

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
        let mut modes = world.resource_mut::<ModeStack>();
        (modes.screen, modes.is_new_screen) = (with_screen_keys(mode), true);
    };
    app.add_systems(OnEnter(screen), mode.pipe(enter));
}

pub fn add_menu_card(app: &mut App, card: MenuCard) {
    app.world_mut().resource_mut::<MenuCards>().push(card);
}

/// Adds the keys that every screen has, where it has not bound them itself.
pub fn with_screen_keys(mode: Mode) -> Mode {
    mode.key(Escape, GoTo(Screen::MENU))
        .key(ctrl(KeyV), PasteMaze)
        .key(ctrl(KeyO), GoTo(Screen::OPEN))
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

pub fn menu_button(kit: &Kit) -> Widget {
    kit.button(GoTo(Screen::MENU), phrase!("button-menu"))
}

fn switch_screen(actions: Res<Actions>, mut commands: Commands) {
    for &go_to in actions.of::<GoTo>() {
        commands.queue(go_to);
    }
}
