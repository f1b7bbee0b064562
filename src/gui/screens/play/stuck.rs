//! Telling the player which move left no way out, and going back to before it.
//!
//! Nothing is said until the player asks: for a hint, for the best route, or by claiming that there
//! is no way out. Otherwise every move would be a free test.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use maze_escape::phrase;

use super::best_route::RouteDisplay;
use super::controls::PlayAction;
use super::hint::ShownHint;
use crate::gui::base::Phase;
use crate::gui::input::asked;
use crate::gui::session::{Game, RunEvent, Screen};
use crate::gui::ui::{Kit, Widget};

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::Act, go_back.run_if(asked(PlayAction::Continue)));
}

#[derive(SystemParam)]
pub struct StuckNotice<'w> {
    hint: Res<'w, ShownHint>,
    display: Res<'w, RouteDisplay>,
}

impl StuckNotice<'_> {
    /// The move that got the player stuck, counted from 0, if that is being told.
    pub fn told(&self, game: &Game) -> Option<usize> {
        let shows_route = !self.display.is_hidden() && !self.display.is_running();
        game.review.stuck_at().filter(|_| *self.hint != ShownHint::None || shows_route)
    }

    pub fn notice(&self, kit: &Kit, game: &Game) -> Option<Widget> {
        let number = self.told(game)? + 1;
        let text = phrase!("stuck-text", number = number);
        Some(kit.line(phrase!("stuck"), kit.palette().bad, [text]))
    }
}

fn go_back(notice: StuckNotice, mut game: ResMut<Game>, mut events: MessageWriter<RunEvent>) {
    if let Some(index) = notice.told(&game) {
        events.write(game.rewind(index));
    }
}
