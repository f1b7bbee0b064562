//! The end of a run: the player's walk against the best, and each detour to try again from.

use bevy::prelude::*;
use maze_escape::game::RunStatus::{Escaped, RightlyClaimed};
use maze_escape::game::{Assists, Run};
use maze_escape::maze::{Maze, Rule, TileKind, Unit, Walk};
use maze_escape::phrase;
use maze_escape::solve::{Detour, Review};
use maze_escape::text::{Explain, Phrase};

use super::controls::PlayAction;
use super::exact;
use super::judge::{has_judge, judges_answer};
use crate::gui::base::Phase;
use crate::gui::board::BoardAction;
use crate::gui::input::Actions;
use crate::gui::session::{Game, RunEvent, Screen, about_route, cost_variant};
use crate::gui::ui::{Kit, Widget, column, row, spacer};

/// One for each of the keys 1 to 4.
const ROWS: usize = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<DetourPage>();
    Screen::PLAY.add_systems(app, Phase::Act, retry);
}

/// The first of the detours that the panel lists.
#[derive(Resource, Default)]
pub struct DetourPage(usize);

impl DetourPage {
    /// Where the detour at `index` is in the list, if it is on this page.
    pub fn row_of(&self, index: usize) -> Option<usize> {
        index.checked_sub(self.0).filter(|&row| row < ROWS)
    }
}

fn retry(
    actions: Res<Actions>,
    mut game: ResMut<Game>,
    mut page: ResMut<DetourPage>,
    mut events: MessageWriter<RunEvent>,
) {
    let detours = game.review.detours().len();
    if !game.run().can_be_compared() || page.0 >= detours {
        page.0 = 0;
    }
    for action in actions.iter() {
        let detours = if game.run().can_be_compared() { game.review.detours() } else { &[] };
        let chosen = match (action.get(), action.get()) {
            (Some(&PlayAction::Retry(row)), _) => detours.get(page.0 + row),
            (_, Some(&BoardAction::Click(cell))) => {
                detours.iter().find(|detour| detour.from() == cell)
            }
            (Some(PlayAction::MoreDetours), _) => {
                page.0 = Some(page.0 + ROWS).filter(|&first| first < detours.len()).unwrap_or(0);
                None
            }
            _ => None,
        };
        if let Some(moves) = chosen.map(|detour| detour.moves().start) {
            events.write(game.rewind(moves));
        }
    }
}

/// The panel of a run that is over. `revealed` is the best walk, if that is being shown.
pub fn cards(kit: &Kit, game: &Game, page: &DetourPage, revealed: Option<&Walk>) -> Vec<Widget> {
    let (run, review) = (game.run(), &game.review);
    let mut cards = vec![verdict(kit, run, review)];
    match review.best_cost() {
        None => {
            let judged = has_judge(run).then(|| kit.small(judges_answer(run)));
            let reason = run.lost_at().map(|(_, obstacle)| kit.body(obstacle.explain()));
            cards.push(kit.card(reason).append(judged));
        }
        Some(_) if run.maze().rule() == Rule::Exact => {
            cards.extend(strings(kit, run, review, revealed))
        }
        Some(best) => {
            cards.extend(lengths(kit, run, review.cost(), best));
            cards.extend(detours(kit, run.maze(), review, page));
        }
    }
    cards
}

fn verdict(kit: &Kit, run: &Run, review: &Review) -> Widget {
    let palette = kit.palette();
    let is_exact = run.maze().rule() == Rule::Exact;
    let (heading, text) = match (run.status(), review.wasted()) {
        (RightlyClaimed, _) => ("end-claimed", phrase!("end-claimed-text")),
        (Escaped, Some(0)) if is_exact => ("end-perfect", phrase!("end-first-string")),
        (Escaped, _) if is_exact => ("end-escaped", phrase!("end-later-string")),
        (Escaped, Some(0) | None) => {
            ("end-perfect", phrase!(cost_variant("end-perfect-text", run.maze())))
        }
        (Escaped, Some(wasted)) => {
            ("end-escaped", about_route("end-wasted", run.maze(), wasted, wasted))
        }
        _ => ("end-out-of-moves", phrase!("end-out-of-moves-text")),
    };
    let won = run.stars();
    let heading =
        kit.bold(phrase!(heading), 25.0, if won > 0 { palette.good } else { palette.bad });

    let wrong_claim = run.assists().wrong_claim.then(|| phrase!("end-with-wrong-claim"));
    let aids = match run.assists() {
        Assists { reveal: true, hint, .. } => {
            Some(phrase!("end-with-reveal", hint = usize::from(hint)))
        }
        Assists { hint: true, .. } => Some(phrase!("end-with-hint")),
        _ => None,
    };
    let top = row(2.0, [heading, spacer(), kit.stars(won, 34.0)]);
    kit.card([top, kit.body(text)])
        .append(aids.into_iter().chain(wrong_claim).map(|it| kit.heading(it, 15.0)))
}

/// What the player's walk cost, beside a named other. Where every move costs 1, that is its moves.
pub fn you_and(kit: &Kit, maze: &Maze, cost: usize, (name, other): (Phrase, usize)) -> Widget {
    let yours = (phrase!(cost_variant("end-you", maze)), cost, kit.palette().text);
    kit.counters([yours, (name, other, kit.palette().accent)])
}

fn lengths(kit: &Kit, run: &Run, cost: usize, best: usize) -> Vec<Widget> {
    let maze = run.maze();
    let judged = match maze.unit() {
        Unit::Cells if !maze.has_costs() && !maze.has(TileKind::Ice) => {
            phrase!("end-in-cells", you = maze.in_unit(cost), best = maze.in_unit(best))
        }
        _ => judges_answer(run),
    };
    let judged = has_judge(run).then(|| kit.small(judged).no_shrink());
    let best = (phrase!(cost_variant("end-best", maze)), best);
    [you_and(kit, maze, cost, best)].into_iter().chain(judged).collect()
}

fn detours(kit: &Kit, maze: &Maze, review: &Review, page: &DetourPage) -> Option<Widget> {
    let all = review.detours();
    let entry = |(row, detour): (usize, &Detour)| {
        let (first, last) = (detour.moves().start + 1, detour.moves().end);
        let label = phrase!(
            cost_variant("end-detour", maze),
            first = first,
            last = last,
            cost = detour.cost()
        );
        kit.button(PlayAction::Retry(row), label).height(32.0)
    };
    let shown = all.iter().skip(page.0).take(ROWS);
    let more = (all.len() > ROWS).then(|| {
        let label =
            phrase!("end-more-detours", page = page.0 / ROWS + 1, pages = all.len().div_ceil(ROWS));
        kit.button(PlayAction::MoreDetours, label).height(32.0)
    });
    let heading = row(0.0, [kit.body(phrase!("end-retry")), spacer()]).append(more);
    (!all.is_empty())
        .then(|| column(4.0, [heading]).append(shown.enumerate().map(entry)).no_shrink())
}

fn strings(kit: &Kit, run: &Run, review: &Review, revealed: Option<&Walk>) -> Vec<Widget> {
    let differs = review.first_mistake();
    let yours =
        [kit.small(phrase!("end-your-string")), exact::letters(kit, run.walk(), differs, "")];
    let Some(index) = differs else { return vec![kit.card(yours)] };

    // Unless the player has revealed it, show the answer only up to the first mistake, so that a
    // retry is still a puzzle.
    let right = run.solver().best_move(run.states()[index], index);
    let beginning: Walk = run.walk()[..index].iter().copied().chain(right).collect();
    let answer = revealed.unwrap_or(&beginning);
    let cut = if answer.len() < run.walk().len() { "…" } else { "" };
    let first =
        [kit.small(phrase!("end-answer-string")), exact::letters(kit, answer, differs, cut)];
    let explanation = kit.body(phrase!("end-differs", number = index + 1));
    vec![
        kit.card(yours).append(first).append([explanation]),
        kit.button(PlayAction::Retry(0), phrase!("end-retry-letter", number = index + 1)),
    ]
}
