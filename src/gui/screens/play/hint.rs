//! Hints in two stages: how far it is, and then which way. Any move clears a hint.

use bevy::prelude::*;
use maze_escape::art::Picture;
use maze_escape::game::{Assists, Hint, RunStatus};
use maze_escape::phrase;
use maze_escape::text::Explain;

use super::controls::PlayAction;
use crate::gui::base::{Phase, cell_position, heading};
use crate::gui::board::{Figure, Layer};
use crate::gui::input::asked;
use crate::gui::session::{Game, RunEvent, Screen, about_route};
use crate::gui::ui::{Kit, Widget};

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownHint>();
    Screen::PLAY.add_systems(app, Phase::Act, give_hint.run_if(asked(PlayAction::Hint)));
    Screen::PLAY.add_systems(app, Phase::React, clear_hint);
    Screen::PLAY.add_systems(app, Phase::Describe, point_arrow);
}

/// What the game has just told the player.
#[derive(Resource, Default, Clone, Copy, PartialEq)]
pub enum ShownHint {
    #[default]
    None,
    HowFar(Hint),
    WhichWay(Hint),
    /// The player claimed that there is no way out, and there is one.
    WrongClaim,
}

#[derive(Component)]
#[require(Figure::new(Picture::Arrow, Layer::Badges, None))]
pub struct Arrow;

fn give_hint(mut shown_hint: ResMut<ShownHint>, mut game: ResMut<Game>) {
    if game.run().status() == RunStatus::Walking {
        game.history.note_assists(Assists::HINT);
        // While the player is on par, the top line says how far it is already.
        let is_on_par = game.run().par().is_some() && game.review.wasted() == Some(0);
        *shown_hint = match *shown_hint {
            ShownHint::HowFar(hint) | ShownHint::WhichWay(hint) => ShownHint::WhichWay(hint),
            _ if is_on_par => ShownHint::WhichWay(Hint::for_run(game.run())),
            ShownHint::None | ShownHint::WrongClaim => ShownHint::HowFar(Hint::for_run(game.run())),
        };
    }
}

fn clear_hint(mut events: MessageReader<RunEvent>, mut shown_hint: ResMut<ShownHint>) {
    for event in events.read() {
        match event {
            RunEvent::Bumped(_) => {}
            RunEvent::WronglyClaimed => *shown_hint = ShownHint::WrongClaim,
            _ => *shown_hint = ShownHint::None,
        }
    }
}

fn point_arrow(
    shown_hint: Res<ShownHint>,
    game: Res<Game>,
    mut arrow: Single<&mut Figure, With<Arrow>>,
) {
    let run = game.run();
    let pointing = match *shown_hint {
        ShownHint::WhichWay(Hint::Onward { next, .. }) => next.map(|next| (run.state(), next)),
        ShownHint::WhichWay(Hint::GoBack { index, right }) => {
            run.states().get(index).map(|&from| (from, right))
        }
        _ => None,
    };
    let at = pointing.map(|(from, next)| cell_position(from.cell()) + heading(next) * 0.85);
    let heading = pointing.map_or(Vec2::X, |(_, next)| heading(next));
    let figure = Figure::new(Picture::Arrow, Layer::Badges, at);
    arrow.set_if_neq(Figure { heading, size: 0.8, ..figure });
}

impl ShownHint {
    pub fn notice(self, kit: &Kit, game: &Game) -> Option<Widget> {
        let maze = game.run().maze();
        let text = match self {
            // Being stuck has a notice of its own.
            Self::None | Self::HowFar(Hint::Stuck { .. }) | Self::WhichWay(Hint::Stuck { .. }) => {
                return None;
            }
            Self::WrongClaim => {
                let text = phrase!("claim-wrong-text");
                return Some(kit.line(phrase!("claim-wrong"), kit.palette().bad, [text]));
            }
            Self::HowFar(Hint::Onward { moves_left, cost_left, .. })
            | Self::WhichWay(Hint::Onward { moves_left, cost_left, next: None }) => {
                about_route("hint-how-far", maze, moves_left, cost_left)
            }
            Self::WhichWay(Hint::Onward { moves_left, cost_left, next: Some(next) }) => {
                about_route("hint-which-way", maze, moves_left, cost_left).with("way", next)
            }
            Self::HowFar(Hint::GoBack { index, .. }) => phrase!("hint-go-back", number = index + 1),
            Self::WhichWay(Hint::GoBack { index, right }) => {
                phrase!("hint-right-letter", number = index + 1, way = right)
            }
            Self::HowFar(Hint::NoWayOut(_)) => phrase!("hint-no-way-out"),
            Self::WhichWay(Hint::NoWayOut(obstacle)) => obstacle.explain(),
        };
        let lost = game.review.wasted().filter(|&lost| lost > 0 && maze.exact_moves().is_none());
        let lost = lost.map(|lost| phrase!("hint-already-lost", lost = lost));
        Some(kit.line(phrase!("button-hint"), kit.palette().accent, [text].into_iter().chain(lost)))
    }
}
