//! The menu's layout.

use bevy::prelude::*;
use maze_escape::art::{LAST_FRAME, Picture};
use maze_escape::game::{EXAMPLES, Run};
use maze_escape::maze::{Direction, Rule};
use maze_escape::phrase;
use maze_escape::saved::Progress;
use maze_escape::text::Phrase;

use super::controls::{MenuAction, today};
use crate::gui::base::palette;
use crate::gui::input::Action;
use crate::gui::session::{
    Game, GoTo, MenuCards, OtherGames, PasteMaze, PlayerProgress, Resume, Screen, rule_name,
    star_count, title,
};
use crate::gui::ui::{Kit, Page, Widget, block, column, row, spacer};

const WIDTH: f32 = 1200.0;

pub fn describe_page(
    kit: Kit,
    game: Option<Res<Game>>,
    others: Res<OtherGames>,
    progress: Res<PlayerProgress>,
    cards: Res<MenuCards>,
    mut page: ResMut<Page>,
) {
    let top = [
        kit.button(MenuAction::Quit, phrase!("button-quit")),
        kit.button(GoTo(Screen::SETTINGS), phrase!("settings")),
        kit.button(GoTo(Screen::OPEN), phrase!("open")),
        kit.button(PasteMaze, phrase!("button-paste-maze")),
        spacer(),
    ];
    let title = [
        kit.heading(phrase!("game-name"), 46.0),
        kit.regular(phrase!("menu-tagline"), 19.0, kit.palette().text),
    ];
    let saved =
        others.iter().enumerate().map(|(at, game)| (Resume::Saved(at), game.1.history.run()));
    let games: Vec<_> =
        game.iter().map(|game| (Resume::Latest, game.run())).chain(saved).take(4).collect();
    let rules = row(15.0, Rule::ALL.iter().map(|&rule| rule_column(&kit, rule))).stretched();
    let middle = column(18.0, [column(0.0, title).centred()])
        .append((!games.is_empty()).then(|| continue_buttons(&kit, &games)))
        .append([ways_to_play(&kit, &progress, &cards), rules]);
    let body = row(0.0, [middle.width(WIDTH)]).centred().flex();
    page.screen = column(0.0, [kit.top_bar(top), body]);
    page.first = Some(games.first().map_or(GoTo(Screen::LEVELS).into(), |game| game.0.into()));
}

fn continue_buttons(kit: &Kit, games: &[(Resume, &Run)]) -> Widget {
    let buttons = games.iter().enumerate().map(|(index, &(action, run))| {
        let heading = (index == 0).then(|| kit.heading(phrase!("button-resume"), 20.0));
        let game = phrase!("menu-game", title = title(run), moves = run.walk().len());
        let label = if index == 0 { kit.body(game) } else { kit.small(game) };
        let label = row(0.0, [label.no_wrap()]).clipped().with(|node| node.min_width = px(0));
        let button = kit.pressable(action, heading.map(Widget::no_wrap).into_iter().chain([label]));
        button.pad(16.0, 0.0).height(46.0).with(|node| {
            (node.column_gap, node.min_width, node.flex_shrink) =
                (px(14), px(0), index as f32 + 0.1);
        })
    });
    row(10.0, buttons).centred()
}

fn ways_to_play(kit: &Kit, progress: &Progress, cards: &MenuCards) -> Widget {
    let daily = Picture::Star { won: progress.daily_stars(today()) > 0 };
    let streak = phrase!("daily-streak", days = progress.streak(today()));
    let stage = phrase!("endless-stage", stage = progress.next_stage());
    let ways = [
        (GoTo(Screen::LEVELS).into(), Picture::EXPLORER, phrase!("levels"), star_count(progress)),
        (MenuAction::Daily.into(), daily, phrase!("daily"), streak),
        (MenuAction::Endless.into(), Picture::Exit(LAST_FRAME), phrase!("endless"), stage),
    ];
    let others = cards.iter().map(|card| {
        (GoTo(card.screen).into(), card.picture, phrase!(card.name), phrase!(card.about))
    });
    let card = |(action, picture, name, about): (Action, Picture, Phrase, Phrase)| {
        let top = row(0.0, [kit.tile(picture, 52.0), spacer()]).append(kit.key(action.clone()));
        let card = column(4.0, [top, kit.strong(name, 24.0), kit.small(about)]);
        card.pad(14.0, 12.0).round(14.0).fill(kit.palette().card).sends(action).flex()
    };
    row(15.0, ways.into_iter().chain(others).map(card)).stretched()
}

fn rule_column(kit: &Kit, rule: Rule) -> Widget {
    let action = MenuAction::Start(rule);
    let name = [kit.strong(rule_name(rule), 20.0), spacer()];
    let about = kit.small(phrase!(format!("menu-about-{}", rule.name())));
    let card =
        column(6.0, [rule_picture(kit, rule), row(8.0, name).append(kit.key(action)), about]);

    let examples = || EXAMPLES.iter().enumerate().filter(|(_, example)| example.rule == rule);
    let first = examples().next().map(|(_, example)| example.problem);
    let problem = first.map(|problem| kit.small(phrase!("menu-examples", problem = problem)));
    let buttons = examples().map(|(index, example)| {
        kit.button(MenuAction::Example(index), phrase!("menu-example", number = example.number))
    });
    let card = card.pad(14.0, 12.0).round(14.0).grow().fill(kit.palette().card).sends(action);
    column(6.0, [card]).append(problem).append([row(4.0, buttons)]).flex()
}

/// A corridor that shows the rule at a glance.
fn rule_picture(kit: &Kit, rule: Rule) -> Widget {
    let picture = |picture| Widget::picture(picture, 50.0);
    let dashes = |count| row(6.0, vec![block(12.0, 5.0, palette::route(0)); count]);
    let (middle, exit) = match rule {
        Rule::Lever => (row(4.0, [dashes(4), picture(Picture::Lever(0)), dashes(4)]), 0),
        Rule::Exact => (kit.code("dllrl", 32.0, palette::INK), LAST_FRAME),
        _ => (dashes(12), LAST_FRAME),
    };
    let explorer = picture(Picture::Explorer { facing: Direction::Right, stride: 1 });
    let scene = row(0.0, [explorer, spacer(), middle, spacer(), picture(Picture::Exit(exit))]);
    scene.pad(10.0, 0.0).height(60.0).round(10.0).fill(palette::FLOOR)
}
