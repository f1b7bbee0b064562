//! Watching a maze being made, on the same timeline as a search.

use bevy::prelude::*;
use maze_escape::game::Design;
use maze_escape::generate::{Algorithm, Construction, Ground};
use maze_escape::maze::Grid;
use maze_escape::phrase;
use maze_escape::text::grouped;

use super::{Class, Teaching};
use crate::gui::action::{Action, asked};
use crate::gui::art::Face;
use crate::gui::board::{Cover, Mark, Tile, View};
use crate::gui::settings::Settings;
use crate::gui::ui::{Kit, Widget, column, row, spacer};
use crate::gui::waiting::Waiting;
use crate::gui::{Phase, palette};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        next_algorithm.run_if(asked(Action::NextGenerator)).in_set(Teaching::Act),
    )
    .add_systems(
        Update,
        note_mode.run_if(resource_exists_and_changed::<Class>).in_set(Phase::Animate),
    )
    .add_systems(Update, raise_walls.in_set(Teaching::Animate).after(super::playback::play))
    .add_systems(Update, mark_tiles.in_set(Teaching::Describe));
}

/// Present while the class has a [`Making`], which gives the keys other meanings.
#[derive(Resource)]
pub struct IsMaking;

pub(super) struct Making {
    pub construction: Construction,
    pub design: Design,
    pub seed: u64,
}

fn note_mode(class: Res<Class>, mut commands: Commands) {
    match class.making {
        Some(_) => commands.insert_resource(IsMaking),
        None => commands.remove_resource::<IsMaking>(),
    }
}

fn next_algorithm(class: Res<Class>, mut commands: Commands) {
    let Some(&Making { design, seed, .. }) = class.making.as_ref() else { return };
    let later =
        Algorithm::ALL.iter().cycle().skip_while(move |&&it| it != design.algorithm).skip(1);
    let mut designs =
        later.take(Algorithm::ALL.len()).map(move |&algorithm| Design { algorithm, ..design });
    let make = move || designs.find_map(|design| Some((design, Class::making(design, seed)?)));
    commands.insert_resource(Waiting::on(make, |made, world| {
        if let Some((design, class)) = made {
            world.resource_mut::<Settings>().chosen.design = design;
            class.enter(world);
        }
    }));
}

fn raise_walls(class: Res<Class>, mut cover: Single<&mut Cover>) {
    let Some(Making { construction, .. }) = &class.making else { return };
    if class.is_changed() || cover.is_added() {
        let size = class.maze.size();
        let mut walls = Grid::filled(size, true);
        size.cells().for_each(|cell| walls[cell] = construction.ground(cell) == Ground::Wall);
        cover.set_if_neq(if construction.is_finished() {
            Cover::None
        } else {
            Cover::Unfinished(walls)
        });
    }
}

fn mark_tiles(class: Res<Class>, view: Single<Ref<View>>, mut tiles: Query<(&Tile, &mut Mark)>) {
    let Some(Making { construction, .. }) = &class.making else { return };
    for (tile, mut mark) in tiles.iter_mut().filter(|_| class.is_changed() || view.is_changed()) {
        mark.set_if_neq(match construction.ground(tile.cell) {
            _ if construction.is_current(tile.cell) => Mark::Current,
            Ground::Waiting => Mark::Frontier(0),
            Ground::Wall | Ground::Floor => Mark::None,
        });
    }
}

/// The board, and beside it the algorithm in words, with the last step's line lit.
pub(super) fn body(kit: &Kit, construction: &Construction) -> Widget {
    let (algorithm, palette) = (construction.algorithm(), kit.palette());
    let lines = algorithm.deeds().into_iter().map(|deed| {
        let is_lit = construction.deed() == Some(deed);
        let ink = if is_lit { palette::INK } else { palette.text };
        let words = kit.literal(kit.say(&deed.sentence()), Face::Regular, kit.scaled(16.0), ink);
        let count = kit.literal(
            grouped(construction.count(deed) as u64),
            Face::Bold,
            kit.scaled(16.0),
            ink,
        );
        let line = row(
            10.0,
            [words.share(), row(0.0, [spacer(), count.unbroken()]).width(kit.scaled(54.0))],
        );
        line.pad(10.0, 6.0)
            .round(8.0)
            .fill(if is_lit { palette::CURRENT } else { palette.card })
            .rigid()
    });
    let heading = [
        kit.bold(phrase!(format!("generator-{}", algorithm.name())), 26.0, palette.accent),
        kit.body(phrase!(format!("generator-about-{}", algorithm.name()))),
    ];
    let legend = [
        kit.mark_legend(&[Mark::Current], phrase!("legend-current")),
        kit.mark_legend(&[Mark::Frontier(0)], phrase!("legend-in-hand")),
    ];
    let side = column(6.0, heading.into_iter().chain(lines).chain([spacer(), row(12.0, legend)]));
    let side = side.width(kit.scaled(410.0)).pad(12.0, 10.0).fill(palette.panel).clipped();
    row(0.0, [Widget::board(0), side]).stretched()
}
