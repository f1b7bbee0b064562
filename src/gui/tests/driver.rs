//! A headless game, and the means to press its keys and read its page.

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use bevy::winit::WinitPlugin;
use maze_escape::art::Picture;
use maze_escape::format;
use maze_escape::game::Run;
use maze_escape::maze::Cell;
use maze_escape::saved::SaveFolder;
use maze_escape::text::Language;
use tempfile::TempDir;

use crate::files::opening::{MazeSource, Opening};
use crate::gui::base::{Sound, Task};
use crate::gui::board::{BoardTile, Figure, Mark, Sketch, View};
use crate::gui::input::{Action, InputQueue, PadButton, PadEvent};
use crate::gui::screens::open::FirstOpening;
use crate::gui::session::{Game, PlayRun};
use crate::gui::ui::{Content, Focus, Page, Widget};

const FRAME: f32 = 1.0 / 50.0;

/// The game, and the folder that it saves in.
pub struct Driver(pub App, Rc<TempDir>);

impl Driver {
    pub fn at_title() -> Self {
        Self::launch(Opening::Menu)
    }

    pub fn playing(maze: &str) -> Self {
        let readings = format::read_all(maze.as_bytes(), &default()).unwrap();
        let source = MazeSource { bytes: maze.as_bytes().into(), ..default() };
        Self::launch(Opening::File(source, readings))
    }

    /// The game in a window of `size` that is laid out, and never opened.
    pub fn laid_out(size: (u32, u32)) -> Self {
        let window = Window { resolution: size.into(), ..default() };
        let no_renderer = WgpuSettings { backends: None, ..default() };
        let mut app = App::new();
        app.add_plugins(
            DefaultPlugins
                .set(WindowPlugin { primary_window: Some(window), ..default() })
                .set(RenderPlugin { render_creation: no_renderer.into(), ..default() })
                .disable::<WinitPlugin>()
                .disable::<LogPlugin>()
                .disable::<TerminalCtrlCHandlerPlugin>(),
        );
        let mut game = Self::of(app, Rc::new(TempDir::new().unwrap()));
        game.0.add_plugins((crate::gui::base::drawing, crate::gui::ui::drawing));
        game.0.world_mut().spawn(Camera2d);
        game.0.finish();
        game.0.cleanup();
        game.wait(0.1);
        game
    }

    /// Goes on to play `maze`.
    pub fn play(&mut self, maze: &str) -> &mut Self {
        self.0.world_mut().trigger(PlayRun(Run::new(&format::parse(maze).unwrap())));
        self.wait(0.1)
    }

    /// Quits, lets `meanwhile` at the folder, and starts again at the title.
    pub fn relaunch(mut self, meanwhile: impl FnOnce(&Path)) -> Self {
        self.0.world_mut().write_message(AppExit::Success);
        self.0.update();
        meanwhile(self.1.path());
        Self::launch_in(self.1, Opening::Menu)
    }

    fn launch(opening: Opening) -> Self {
        Self::launch_in(Rc::new(TempDir::new().unwrap()), opening)
    }

    fn launch_in(home: Rc<TempDir>, opening: Opening) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin))
            .add_systems(First, (lay_out_boards, lay_out_buttons));
        let mut driver = Self::of(app, home);
        driver.0.world_mut().spawn(FirstOpening::begin(Box::new(|| Ok(opening)), None).1);
        driver.wait(0.1);
        driver
    }

    /// Adds the game to `app`, which has Bevy's own plugins.
    fn of(mut app: App, home: Rc<TempDir>) -> Self {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(FRAME)));
        crate::gui::add_game(&mut app, Some(SaveFolder::at(home.path())), Some(Language::English));
        Self(app, home)
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        (0..(seconds / FRAME).round() as u32).for_each(|_| self.frame());
        self
    }

    /// One frame, and as many more as slow work takes, in which no time passes.
    fn frame(&mut self) {
        self.0.update();
        while self.is_waiting() {
            std::thread::yield_now();
            self.0.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO)).update();
        }
        self.0.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(FRAME)));
    }

    /// Whether a task is running, other than one that play is meant to go on beside.
    pub fn is_waiting(&mut self) -> bool {
        let mut tasks = self.0.world_mut().query::<&Task>();
        tasks.iter(self.0.world()).any(|task| task.blocks_input || !task.is_cancellable)
    }

    pub fn key(&mut self, key_code: KeyCode, state: ButtonState, repeat: bool) -> &mut Self {
        let (logical_key, window) =
            (Key::Unidentified(NativeKey::Unidentified), Entity::PLACEHOLDER);
        let event = KeyboardInput { key_code, logical_key, state, text: None, repeat, window };
        self.0.world_mut().write_message(WindowEvent::from(event));
        self
    }

    /// Taps all of `keys` within one frame, then waits a frame or two for each.
    pub fn tap(&mut self, keys: &[KeyCode]) -> &mut Self {
        for &key in keys {
            self.key(key, ButtonState::Pressed, false).key(key, ButtonState::Released, false);
        }
        self.wait(FRAME * (2 * keys.len() + 1) as f32)
    }

    /// Taps the arrow keys that spell `letters`.
    pub fn walk(&mut self, letters: &str) -> &mut Self {
        let arrow = |letter| match letter {
            'd' => KeyCode::ArrowDown,
            'l' => KeyCode::ArrowLeft,
            'r' => KeyCode::ArrowRight,
            _ => KeyCode::ArrowUp,
        };
        self.tap(&letters.chars().map(arrow).collect::<Vec<_>>())
    }

    /// What is heard while walking `letters`, with a pause of `seconds` after each.
    pub fn sounds_of(&mut self, letters: &str, seconds: f32) -> Vec<Sound> {
        #[derive(Resource, Default)]
        struct Heard(Vec<Sound>);
        let listen = |mut sounds: MessageReader<Sound>, mut heard: ResMut<Heard>| {
            heard.0.extend(sounds.read())
        };
        self.0.init_resource::<Heard>().add_systems(Last, listen);
        for letter in letters.chars() {
            self.walk(&letter.to_string()).wait(seconds);
        }
        self.0.world().resource::<Heard>().0.clone()
    }

    /// Clicks the button that sends `action`, which must be on the page.
    #[track_caller]
    pub fn press(&mut self, action: impl Into<Action>) -> &mut Self {
        let action = action.into();
        assert!(self.buttons().contains(&action), "{action:?} is not in {:?}", self.buttons());
        self.0.world_mut().resource_mut::<InputQueue>().push(action);
        self.wait(4.0 * FRAME)
    }

    /// Taps each of a gamepad's `buttons`.
    pub fn pad(&mut self, buttons: &[PadButton]) -> &mut Self {
        for &button in buttons {
            self.0.world_mut().write_message(PadEvent::Pressed(button));
            if let PadButton::Arrow(direction) = button {
                self.0.world_mut().write_message(PadEvent::Released(direction));
            }
        }
        self.wait(FRAME * (4 * buttons.len()) as f32)
    }

    /// Waits for what is being done in the background to put `wanted` on the page.
    #[track_caller]
    pub fn until(&mut self, wanted: &str) -> &mut Self {
        for _ in 0..5000 {
            if self.wait(FRAME).words().contains(wanted) {
                break;
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        self.wait(4.0 * FRAME).expect(wanted)
    }

    /// Types `text` as an input method does.
    pub fn write(&mut self, text: &str) -> &mut Self {
        let commit = Ime::Commit { window: Entity::PLACEHOLDER, value: text.into() };
        self.0.world_mut().write_message(WindowEvent::Ime(commit));
        self.wait(2.0 * FRAME)
    }

    /// What each button of the top layer sends.
    pub fn buttons(&self) -> Vec<Action> {
        self.0.world().resource::<Focus>().places.iter().map(|it| it.0.clone()).collect()
    }

    pub fn home(&self) -> &Path {
        self.1.path()
    }

    pub fn run(&self) -> &Run {
        self.0.world().resource::<Game>().run()
    }

    pub fn walked(&self) -> String {
        self.run().walk().to_string()
    }

    pub fn all<C: Component + Clone>(&mut self) -> Vec<C> {
        self.0.world_mut().query::<&C>().iter(self.0.world()).cloned().collect()
    }

    pub fn view(&mut self) -> View {
        self.all::<View>().remove(0)
    }

    pub fn figure(&mut self, is_it: impl Fn(Picture) -> bool) -> Figure {
        self.all::<Figure>().into_iter().find(|figure| is_it(figure.picture)).unwrap()
    }

    /// The cells of the tile entities whose mark `is_it`, in order.
    pub fn marked(&mut self, is_it: impl Fn(Mark) -> bool) -> Vec<Cell> {
        let mut tiles = self.0.world_mut().query::<(&BoardTile, &Mark)>();
        let marked = tiles.iter(self.0.world()).filter(|(_, mark)| is_it(**mark));
        let mut cells: Vec<_> = marked.map(|(tile, _)| tile.cell).collect();
        cells.sort_unstable();
        cells
    }

    /// All the words on the page and on the boards, a line for each piece.
    pub fn words(&mut self) -> String {
        fn collect(widget: &Widget, lines: &mut Vec<String>) {
            if let Content::Text(spans, ..) = &widget.style.content {
                lines.push(spans.iter().map(|span| span.text.as_str()).collect());
            }
            widget.children.iter().for_each(|child| collect(child, lines));
        }
        let sketches = self.all::<Sketch>().into_iter();
        let mut lines: Vec<_> =
            sketches.flat_map(|sketch| sketch.labels).map(|label| label.text).collect();
        let page = self.0.world().resource::<Page>();
        [&page.screen]
            .into_iter()
            .chain(&page.overlay)
            .chain(&page.banner)
            .for_each(|layer| collect(layer, &mut lines));
        lines.join("\n")
    }

    #[track_caller]
    pub fn expect(&mut self, wanted: &str) -> &mut Self {
        let words = self.words();
        assert!(words.contains(wanted), "{wanted:?} is not in:\n{words}");
        self
    }

    #[track_caller]
    pub fn expect_no(&mut self, unwanted: &str) -> &mut Self {
        let words = self.words();
        assert!(!words.contains(unwanted), "{unwanted:?} is in:\n{words}");
        self
    }
}

/// Stands in for the UI's layout too: all the buttons are in one column.
fn lay_out_buttons(page: Res<Page>, mut focus: ResMut<Focus>) {
    fn actions(widget: &Widget) -> Vec<Action> {
        widget
            .style
            .action
            .iter()
            .cloned()
            .chain(widget.children.iter().flat_map(actions))
            .collect()
    }
    let places =
        (0_u16..).map(f32::from).map(|line| Rect::new(0.0, 10.0 * line, 9.0, 10.0 * line + 9.0));
    focus.places =
        actions(page.overlay.as_ref().unwrap_or(&page.screen)).into_iter().zip(places).collect();
}

/// Stands in for the UI's layout.
fn lay_out_boards(mut views: Query<&mut View, Added<View>>) {
    for mut view in &mut views {
        (view.area, view.point) = (Rect::new(0.0, 0.0, 900.0, 600.0), 1.0);
    }
}
