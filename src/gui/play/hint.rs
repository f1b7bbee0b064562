//! Hints in two stages: how far it is, and then which way. Any move puts a hint away.

use bevy::prelude::*;
use maze_escape::game::{Aids, Hint, Outcome};
use maze_escape::phrase;
use maze_escape::text::Explain;

use super::{Game, Happened, Playing};
use crate::gui::action::{Action, asked};
use crate::gui::art::Picture;
use crate::gui::board::{Figure, Layer, heading, spot};
use crate::gui::ui::{Kit, Widget};

pub fn plugin(app: &mut App) {
    app.init_resource::<Advice>()
        .add_systems(Update, give_hint.run_if(asked(Action::Hint)).in_set(Playing::Act))
        .add_systems(Update, put_away.in_set(Playing::React))
        .add_systems(Update, point_arrow.in_set(Playing::Describe));
}

/// What the game has just told the player.
#[derive(Resource, Default, Clone, Copy, PartialEq)]
pub enum Advice {
    #[default]
    None,
    HowFar(Hint),
    WhichWay(Hint),
    /// The player claimed that there is no way out, and there is one.
    WrongClaim,
}

#[derive(Component)]
struct Arrow;

pub fn arrow() -> impl Bundle {
    (Arrow, Figure::new(Picture::Arrow, Layer::Badges, None))
}

fn give_hint(mut advice: ResMut<Advice>, mut game: ResMut<Game>) {
    if game.run().outcome() == Outcome::Walking {
        game.history.see(Aids { hint: true, ..default() });
        *advice = match *advice {
            Advice::HowFar(hint) | Advice::WhichWay(hint) => Advice::WhichWay(hint),
            Advice::None | Advice::WrongClaim => Advice::HowFar(Hint::for_run(game.run())),
        };
    }
}

fn put_away(mut happened: MessageReader<Happened>, mut advice: ResMut<Advice>) {
    for happened in happened.read() {
        match happened {
            Happened::Bumped(_) => {}
            Happened::WronglyClaimed => *advice = Advice::WrongClaim,
            _ => *advice = Advice::None,
        }
    }
}

fn point_arrow(advice: Res<Advice>, game: Res<Game>, mut arrow: Single<&mut Figure, With<Arrow>>) {
    let run = game.run();
    let pointing = match *advice {
        Advice::WhichWay(Hint::Onward { next, .. }) => next.map(|next| (run.state(), next)),
        Advice::WhichWay(Hint::GoBack { index, right }) => {
            run.states().get(index).map(|&from| (from, right))
        }
        _ => None,
    };
    let at = pointing.map(|(from, way)| spot(from.cell()) + heading(way) * 0.85);
    let heading = pointing.map_or(Vec2::X, |(_, way)| heading(way));
    arrow.set_if_neq(Figure {
        heading,
        size: 0.8,
        ..Figure::new(Picture::Arrow, Layer::Badges, at)
    });
}

impl Advice {
    pub fn card(self, kit: &Kit) -> Option<Widget> {
        let text = match self {
            Self::None => return None,
            Self::WrongClaim => {
                return Some(kit.notice(
                    phrase!("claim-wrong"),
                    kit.palette().bad,
                    phrase!("claim-wrong-text"),
                ));
            }
            Self::HowFar(Hint::Onward { moves_left, .. })
            | Self::WhichWay(Hint::Onward { moves_left, next: None }) => {
                phrase!("hint-how-far", moves = moves_left)
            }
            Self::WhichWay(Hint::Onward { moves_left, next: Some(next) }) => {
                phrase!("hint-which-way", moves = moves_left, way = next)
            }
            Self::HowFar(Hint::GoBack { index, .. }) => phrase!("hint-go-back", number = index + 1),
            Self::WhichWay(Hint::GoBack { index, right }) => {
                phrase!("hint-right-letter", number = index + 1, way = right)
            }
            Self::HowFar(Hint::NoWayOut(_)) => phrase!("hint-no-way-out"),
            Self::WhichWay(Hint::NoWayOut(obstacle)) => obstacle.explain(),
        };
        Some(kit.notice(phrase!("button-hint"), kit.palette().accent, text))
    }
}
