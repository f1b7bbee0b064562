//! The menu: games to continue, the ways to play, and the judges' own examples.

use bevy::prelude::*;
use maze_escape::game::{EXAMPLES, Run};
use maze_escape::maze::{Colour, Direction, Rule};
use maze_escape::phrase;
use maze_escape::saved::Progress;
use maze_escape::text::Phrase;

use super::action::{Action, asked};
use super::art::{Face, LAST_FRAME, Picture};
use super::level_map::star_count;
use super::play::{Game, rule_name, title, today};
use super::saving::{Achieved, OtherGames};
use super::ui::{Kit, Page, Widget, column, row, spacer};
use super::{Phase, Screen, palette};

const WIDTH: f32 = 1200.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (open_screen, quit.run_if(asked(Action::Quit))).in_set(Phase::Act))
        .add_systems(Update, describe_menu.run_if(in_state(Screen::Menu)).in_set(Phase::Describe));
}

fn open_screen(mut actions: MessageReader<Action>, mut next: ResMut<NextState<Screen>>) {
    for action in actions.read() {
        if let &Action::Open(screen) = action {
            NextState::set_if_neq(&mut next, screen);
        }
    }
}

fn quit(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}

fn describe_menu(
    kit: Kit,
    game: Option<Res<Game>>,
    others: Res<OtherGames>,
    achieved: Res<Achieved>,
    mut page: ResMut<Page>,
) {
    let top = [
        kit.button(Action::Quit, phrase!("button-quit")),
        kit.button(Action::Open(Screen::Settings), phrase!("settings")),
        kit.button(Action::Open(Screen::Open), phrase!("open")),
        kit.button(Action::Paste, phrase!("button-paste-maze")),
        spacer(),
    ];
    let title = [
        kit.bold(phrase!("game-name"), 46.0, kit.palette().accent),
        kit.literal(kit.say(&phrase!("menu-tagline")), Face::Regular, 19.0, kit.palette().text),
    ];
    let saved =
        others.iter().enumerate().map(|(at, game)| (Action::Continue(at), game.1.history.run()));
    let games: Vec<_> =
        game.iter().map(|game| (Action::Resume, game.run())).chain(saved).take(4).collect();
    let middle = [
        Some(column(0.0, title).centred()),
        (!games.is_empty()).then(|| continues(&kit, &games)),
        Some(ways_to_play(&kit, &achieved)),
        Some(row(15.0, Rule::ALL.iter().map(|&rule| rule_column(&kit, rule))).stretched()),
    ];
    let middle = column(18.0, middle.into_iter().flatten()).width(WIDTH);
    page.screen = column(
        0.0,
        [
            kit.bar(top.into_iter().chain(kit.common_buttons())),
            row(0.0, [middle]).centred().share(),
        ],
    );
    page.first = Some(games.first().map_or(Action::Open(Screen::Levels), |game| game.0));
}

fn continues(kit: &Kit, games: &[(Action, &Run)]) -> Widget {
    let buttons = games.iter().enumerate().map(|(index, &(action, run))| {
        let heading =
            (index == 0).then(|| kit.bold(phrase!("button-resume"), 20.0, kit.palette().accent));
        let game = phrase!("menu-game", title = title(run), moves = run.walk().len());
        let label = if index == 0 { kit.body(game) } else { kit.small(game) };
        let label = row(0.0, [label.unbroken()]).clipped().with(|node| node.min_width = px(0));
        let button =
            kit.pressable(action, heading.map(Widget::unbroken).into_iter().chain([label]));
        button.pad(16.0, 0.0).height(46.0).with(|node| {
            (node.column_gap, node.min_width, node.flex_shrink) =
                (px(14), px(0), index as f32 + 0.1);
        })
    });
    row(10.0, buttons).centred()
}

fn ways_to_play(kit: &Kit, progress: &Progress) -> Widget {
    let key = Colour::from_letter('a').map_or(Picture::Start, Picture::Key);
    let daily = Picture::Star { won: progress.daily_stars(today()) > 0 };
    let ways = [
        (Action::Open(Screen::Levels), Picture::EXPLORER, phrase!("levels"), star_count(progress)),
        (
            Action::Daily,
            daily,
            phrase!("daily"),
            phrase!("daily-streak", days = progress.streak(today())),
        ),
        (
            Action::Endless,
            Picture::Exit(LAST_FRAME),
            phrase!("endless"),
            phrase!("endless-stage", stage = progress.next_stage()),
        ),
        (Action::Open(Screen::Designer), key, phrase!("design"), phrase!("menu-about-design")),
        (
            Action::Open(Screen::Editor),
            Picture::Wall { joins: [false; 4] },
            phrase!("editor"),
            phrase!("menu-about-editor"),
        ),
        (
            Action::Open(Screen::Lessons),
            Picture::Ghost,
            phrase!("classroom"),
            phrase!("menu-about-classroom"),
        ),
    ];
    let card = |(action, picture, name, about): (Action, Picture, Phrase, Phrase)| {
        let top = row(0.0, [kit.tile(picture, 52.0), spacer()].into_iter().chain(kit.key(action)));
        let card = column(4.0, [top, kit.bold(name, 24.0, kit.palette().text), kit.small(about)]);
        card.pad(14.0, 12.0).round(14.0).fill(kit.palette().card).sends(action).share()
    };
    row(15.0, ways.map(card)).stretched()
}

fn rule_column(kit: &Kit, rule: Rule) -> Widget {
    let action = Action::Start(rule);
    let name = [kit.bold(rule_name(rule), 20.0, kit.palette().text), spacer()];
    let about = kit.small(phrase!(format!("menu-about-{}", rule.name())));
    let card =
        column(6.0, [scene(kit, rule), row(8.0, name.into_iter().chain(kit.key(action))), about]);

    let examples = || EXAMPLES.iter().enumerate().filter(|(_, example)| example.rule == rule);
    let problem = examples()
        .next()
        .map(|(_, example)| kit.small(phrase!("menu-examples", problem = example.problem)));
    let buttons = examples().map(|(index, example)| {
        kit.button(Action::Example(index), phrase!("menu-example", number = example.number))
    });
    let card = card.pad(14.0, 12.0).round(14.0).grow().fill(kit.palette().card).sends(action);
    column(6.0, [card].into_iter().chain(problem).chain([row(4.0, buttons)])).share()
}

/// A corridor that shows the rule at a glance.
fn scene(kit: &Kit, rule: Rule) -> Widget {
    let picture = |picture| Widget::picture(picture, 50.0);
    let dashes = |count| {
        row(
            6.0,
            (0..count).map(|_| Widget::default().width(12.0).height(5.0).fill(palette::route(0))),
        )
    };
    let (middle, exit) = match rule {
        Rule::Lever => (row(4.0, [dashes(4), picture(Picture::Lever(0)), dashes(4)]), 0),
        Rule::Exact => (kit.literal("dllrl", Face::Code, 32.0, palette::INK), LAST_FRAME),
        _ => (dashes(12), LAST_FRAME),
    };
    let explorer = picture(Picture::Explorer { facing: Direction::Right, stride: 1 });
    let scene = row(0.0, [explorer, spacer(), middle, spacer(), picture(Picture::Exit(exit))]);
    scene.pad(10.0, 0.0).height(60.0).round(10.0).fill(palette::FLOOR)
}
