//! A headless game, and hands and eyes for it.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::InputPlugin;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use maze_escape::format;
use maze_escape::game::Run;
use maze_escape::maze::Cell;
use maze_escape::text::Language;

use crate::cli::window::Opening;
use crate::gui::art::Picture;
use crate::gui::board::{Figure, Mark, Sketch, Tile, View};
use crate::gui::play::Game;
use crate::gui::ui::{Content, Page, Widget};

const FRAME: f32 = 1.0 / 50.0;

pub struct Driver(pub App);

impl Driver {
    pub fn at_menu() -> Self {
        Self::launch(Opening::Menu)
    }

    pub fn playing(maze: &str) -> Self {
        Self::launch(Opening::Run(Run::new(&format::parse(maze).unwrap())))
    }

    fn launch(opening: Opening) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin, InputPlugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(FRAME)))
            .add_systems(First, lay_out_boards);
        crate::gui::add_game(&mut app, Language::English, opening);
        let mut driver = Self(app);
        driver.wait(0.1);
        driver
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        (0..(seconds / FRAME).round() as u32).for_each(|_| self.0.update());
        self
    }

    pub fn key(&mut self, key_code: KeyCode, state: ButtonState, repeat: bool) -> &mut Self {
        let logical_key = Key::Unidentified(NativeKey::Unidentified);
        let window = Entity::PLACEHOLDER;
        self.0.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat,
            window,
        });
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
        let mut tiles = self.0.world_mut().query::<(&Tile, &Mark)>();
        let marked = tiles.iter(self.0.world()).filter(|(_, mark)| is_it(**mark));
        let mut cells: Vec<_> = marked.map(|(tile, _)| tile.cell).collect();
        cells.sort_unstable();
        cells
    }

    /// All the words on the page and on the boards, a line for each piece.
    pub fn words(&mut self) -> String {
        fn collect(widget: &Widget, lines: &mut Vec<String>) {
            if let Content::Text { spans, .. } = &widget.look.content {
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

/// Stands in for the UI's layout.
fn lay_out_boards(mut views: Query<&mut View, Added<View>>) {
    for mut view in &mut views {
        (view.area, view.point) = (Rect::new(0.0, 0.0, 900.0, 600.0), 1.0);
    }
}
