//! Watching a maze being made, on the same timeline as a search.

use bevy::prelude::*;
use maze_escape::game::Design;
use maze_escape::generate::{Algorithm, CarveState, Construction};
use maze_escape::maze::Grid;
use maze_escape::phrase;

use super::SCREEN;
use super::controls::ClassroomAction;
use super::recording::enter;
use super::state::{Classroom, Generation};
use crate::gui::base::{Phase, palette};
use crate::gui::board::{BoardTile, Mark, Mask, View, mark_legend};
use crate::gui::input::asked;
use crate::gui::ui::{Kit, Widget, column, row, spacer};

pub fn plugin(app: &mut App) {
    let next_algorithm = next_algorithm.run_if(asked(ClassroomAction::NextGenerator));
    SCREEN.add_systems(app, Phase::Act, next_algorithm);
    SCREEN.add_systems(app, Phase::Animate, mask_unfinished.after(super::playback::play));
    SCREEN.add_systems(app, Phase::Describe, mark_tiles);
}

fn next_algorithm(classroom: Res<Classroom>, mut commands: Commands) {
    let Some(&Generation { design, seed, .. }) = classroom.generation.as_ref() else { return };
    let later =
        Algorithm::ALL.iter().cycle().skip_while(move |&&it| it != design.algorithm).skip(1);
    let mut designs =
        later.take(Algorithm::ALL.len()).map(move |&algorithm| Design { algorithm, ..design });
    commands.queue(enter(move || designs.find_map(|design| Classroom::generating(design, seed))));
}

fn mask_unfinished(classroom: Res<Classroom>, mut mask: Single<&mut Mask>) {
    let Some(Generation { construction, .. }) = &classroom.generation else { return };
    if classroom.is_changed() || mask.is_added() {
        let size = classroom.maze.size();
        let mut walls = Grid::filled(size, true);
        size.cells().for_each(|cell| walls[cell] = construction.state(cell) == CarveState::Wall);
        let is_finished = construction.is_finished();
        mask.set_if_neq(if is_finished { Mask::None } else { Mask::Unfinished(walls) });
    }
}

fn mark_tiles(
    classroom: Res<Classroom>,
    view: Single<Ref<View>>,
    mut tiles: Query<(&BoardTile, &mut Mark)>,
) {
    let Some(Generation { construction, .. }) = &classroom.generation else { return };
    if !classroom.is_changed() && !view.is_changed() {
        return;
    }
    for (tile, mut mark) in &mut tiles {
        mark.set_if_neq(match construction.state(tile.cell) {
            _ if construction.is_current(tile.cell) => Mark::Current,
            CarveState::Waiting => Mark::Frontier(0),
            CarveState::Wall | CarveState::Floor => Mark::None,
        });
    }
}

/// The board, and beside it the algorithm in words, with the last step's line highlighted.
pub fn body(kit: &Kit, construction: &Construction, is_presenting: bool) -> Widget {
    let (algorithm, palette) = (construction.algorithm(), kit.palette());
    let lines = algorithm.step_kinds().into_iter().map(|kind| {
        let is_highlighted = construction.step_kind() == Some(kind);
        let ink = if is_highlighted { palette::INK } else { palette.text };
        let words = kit.regular(kind.sentence(), kit.scaled(16.0), ink);
        let count = kit.bold(construction.count(kind), kit.scaled(16.0), ink);
        let count = row(0.0, [spacer(), count.no_wrap()]).width(kit.scaled(62.0));
        let fill = if is_highlighted { palette::CURRENT } else { palette.card };
        row(10.0, [words.flex(), count]).pad(10.0, 6.0).round(8.0).fill(fill).no_shrink()
    });
    let heading = kit.heading(phrase!(format!("generator-{}", algorithm.name())), 26.0);
    let about = phrase!(format!("generator-about-{}", algorithm.name()));
    let about = (!is_presenting).then(|| kit.body(about));
    let legend = [
        mark_legend(kit, &[Mark::Current], phrase!("legend-current")),
        mark_legend(kit, &[Mark::Frontier(0)], phrase!("legend-in-hand")),
    ];
    let side =
        column(6.0, [heading]).append(about).append(lines).append([spacer(), row(12.0, legend)]);
    row(0.0, [Widget::board(0), kit.side_panel(side, kit.scaled(410.0))]).stretched()
}
