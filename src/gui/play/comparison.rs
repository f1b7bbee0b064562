//! The end of a run: the player's walk against the best, and each detour to try again from.

use bevy::prelude::*;
use maze_escape::game::{Aids, Outcome, Run};
use maze_escape::maze::{Rule, Unit, Walk};
use maze_escape::phrase;
use maze_escape::solve::{Detour, Review};
use maze_escape::text::{Explain, grouped};

use super::{Game, Happened, Playing, exact, panel};
use crate::gui::action::Action;

use crate::gui::ui::{Kit, Widget, column, row, spacer};

/// One for each of the keys 1 to 4.
const ROWS: usize = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<DetourPage>().add_systems(Update, retry.in_set(Playing::Act));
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
    mut actions: MessageReader<Action>,
    mut game: ResMut<Game>,
    mut page: ResMut<DetourPage>,
    mut happened: MessageWriter<Happened>,
) {
    let detours = game.review.detours().len();
    if !game.run().can_be_compared() || page.0 >= detours {
        page.0 = 0;
    }
    for &action in actions.read() {
        let detours = if game.run().can_be_compared() { game.review.detours() } else { &[] };
        let chosen = match action {
            Action::Retry(row) => detours.get(page.0 + row),
            Action::Click(cell) => detours.iter().find(|detour| detour.from() == cell),
            Action::MoreDetours => {
                page.0 = Some(page.0 + ROWS).filter(|&first| first < detours.len()).unwrap_or(0);
                None
            }
            _ => None,
        };
        if let Some(moves) = chosen.map(|detour| detour.moves().start) {
            game.change(|history| history.replace(history.run().rewound(moves)));
            happened.write(Happened::Began { commanded: false });
        }
    }
}

/// The panel of a run that is over. `revealed` is the best walk, if that is on show.
pub fn cards(kit: &Kit, game: &Game, page: &DetourPage, revealed: Option<&Walk>) -> Vec<Widget> {
    let (run, review) = (game.run(), &game.review);
    let mut cards = vec![verdict(kit, run, review)];
    match review.best() {
        None => {
            let judged = panel::has_judge(run).then(|| kit.small(panel::judges_answer(run)));
            let reason = run.lost_at().map(|(_, obstacle)| kit.body(obstacle.explain()));
            cards.push(kit.card(reason.into_iter().chain(judged)));
        }
        Some(_) if run.maze().rule() == Rule::Exact => {
            cards.extend(strings(kit, run, review, revealed))
        }
        Some(best) => {
            cards.extend(lengths(kit, run, best).into_iter().chain(detours(kit, review, page)))
        }
    }
    cards
}

fn verdict(kit: &Kit, run: &Run, review: &Review) -> Widget {
    let palette = kit.palette();
    let is_exact = run.maze().rule() == Rule::Exact;
    let (heading, text) = match (run.outcome(), review.wasted()) {
        (Outcome::RightlyClaimed, _) => (phrase!("end-claimed"), phrase!("end-claimed-text")),
        (Outcome::Escaped, Some(0)) if is_exact => {
            (phrase!("end-perfect"), phrase!("end-first-string"))
        }
        (Outcome::Escaped, _) if is_exact => (phrase!("end-escaped"), phrase!("end-later-string")),
        (Outcome::Escaped, Some(0) | None) => (phrase!("end-perfect"), phrase!("end-perfect-text")),
        (Outcome::Escaped, Some(wasted)) => {
            (phrase!("end-escaped"), phrase!("end-wasted", moves = wasted))
        }
        _ => (phrase!("end-out-of-moves"), phrase!("end-out-of-moves-text")),
    };
    let won = run.stars();
    let heading = kit.bold(heading, 25.0, if won > 0 { palette.good } else { palette.bad });

    let aids = match run.aids() {
        Aids { reveal: true, .. } => {
            Some(phrase!("end-with-reveal", hint = usize::from(run.aids().hint)))
        }
        Aids { hint: true, .. } => Some(phrase!("end-with-hint")),
        _ => None,
    };
    let top = row(2.0, [heading, spacer(), kit.stars(won, 34.0)]);
    kit.card(
        [top, kit.body(text)]
            .into_iter()
            .chain(aids.map(|aids| kit.bold(aids, 15.0, palette.accent))),
    )
}

fn lengths(kit: &Kit, run: &Run, best: usize) -> Vec<Widget> {
    let (moves, unit) = (run.walk().len(), run.maze().unit());
    let counters = row(
        8.0,
        [
            kit.counter(phrase!("end-you"), grouped(moves as u64), kit.palette().text),
            kit.counter(phrase!("end-best"), grouped(best as u64), kit.palette().accent),
        ],
    );
    let judged = match unit {
        Unit::Cells => phrase!("end-in-cells", you = unit.count(moves), best = unit.count(best)),
        _ => panel::judges_answer(run),
    };
    let judged = panel::has_judge(run).then(|| kit.small(judged).rigid());
    [counters.stretched()].into_iter().chain(judged).collect()
}

fn detours(kit: &Kit, review: &Review, page: &DetourPage) -> Option<Widget> {
    let all = review.detours();
    let entry = |(row, detour): (usize, &Detour)| {
        let (first, last) = (detour.moves().start + 1, detour.moves().end);
        let label = phrase!("end-detour", first = first, last = last, cost = detour.cost());
        kit.button(Action::Retry(row), label).height(32.0)
    };
    let shown = all.iter().skip(page.0).take(ROWS);
    let more = (all.len() > ROWS).then(|| {
        let label =
            phrase!("end-more-detours", page = page.0 / ROWS + 1, pages = all.len().div_ceil(ROWS));
        kit.button(Action::MoreDetours, label).height(32.0)
    });
    let heading = row(0.0, [kit.body(phrase!("end-retry")), spacer()].into_iter().chain(more));
    (!all.is_empty())
        .then(|| column(4.0, [heading].into_iter().chain(shown.enumerate().map(entry))).rigid())
}

fn strings(kit: &Kit, run: &Run, review: &Review, revealed: Option<&Walk>) -> Vec<Widget> {
    let differs = review.first_mistake();
    let yours =
        [kit.small(phrase!("end-your-string")), exact::letters(kit, run.walk(), differs, "")];
    let Some(index) = differs else { return vec![kit.card(yours)] };

    // Unless it is asked for, only as much of the answer as points out the mistake, so that a
    // retry is still a puzzle.
    let right = run.solver().best_move(run.states()[index], index);
    let beginning: Walk = run.walk()[..index].iter().copied().chain(right).collect();
    let answer = revealed.unwrap_or(&beginning);
    let cut = if answer.len() < run.walk().len() { "…" } else { "" };
    let first =
        [kit.small(phrase!("end-answer-string")), exact::letters(kit, answer, differs, cut)];
    let told = kit.body(phrase!("end-differs", number = index + 1));
    vec![
        kit.card(yours.into_iter().chain(first).chain([told])),
        kit.button(Action::Retry(0), phrase!("end-retry-letter", number = index + 1)),
    ]
}
