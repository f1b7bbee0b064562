//! The daily screen's layout.

use bevy::prelude::*;
use jiff::civil::Date;
use maze_escape::art::Picture;
use maze_escape::game::daily;
use maze_escape::phrase;
use maze_escape::saved::Progress;

use super::calendar::calendar;
use super::controls::{ChosenDay, DailyAction};
use crate::gui::session::{PlayerProgress, daily_title, over_par, title_button, today};
use crate::gui::ui::{Kit, Page, Widget, block, column, row, spacer};

pub fn describe_page(
    kit: Kit,
    (progress, chosen): (Res<PlayerProgress>, Res<ChosenDay>),
    mut page: ResMut<Page>,
) {
    let cards = [
        kit.plaque(about_day(&kit, &progress, **chosen)).width(400.0),
        kit.plaque(calendar(&kit, &progress, **chosen)),
    ];
    let top = kit.heading_line(title_button(&kit), phrase!("daily"));
    page.screen = column(
        0.0,
        [top, column(0.0, [row(16.0, cards).stretched().min_height(540.0)]).centred().flex()],
    );
    page.backdrop = Some(daily::world(today()).scenery());
    page.first = Some(DailyAction::Play.into());
}

fn about_day(kit: &Kit, progress: &Progress, date: Date) -> Widget {
    let (palette, result) = (kit.palette(), progress.daily(date));
    let pip = |level| {
        let colour = if level <= daily::difficulty(date) { palette.accent } else { palette.button };
        block(18.0, 10.0, colour).round(3.0)
    };
    let world = phrase!(format!("chapter-{}", daily::world(date).name()));
    let scenery = Widget::gallery(daily::world(date).scenery()).width(808.0).height(120.0);
    let about = [
        row(0.0, [scenery]).clipped().no_shrink(),
        kit.heading(daily_title(date), 30.0),
        row(
            0.0,
            [
                kit.strong(world, 20.0).flex(),
                kit.regular(date.to_string(), 15.0, palette.dim).no_wrap(),
            ],
        ),
        row(10.0, [kit.small(phrase!("daily-difficulty")), row(4.0, (1..=7).map(pip))]),
    ];
    let middle = match &result {
        Some(result) => {
            let verdict = result.over_par.map(|lost| kit.strong(over_par(lost), 24.0));
            column(6.0, [kit.stars(result.stars, 56.0)]).append(verdict).centred()
        }
        None => kit.body(phrase!("daily-rules")),
    };
    let days = progress.streak(today());
    let streak = [
        Widget::picture(Picture::Flame, 36.0),
        kit.strong(phrase!("daily-streak", days = days), 20.0),
    ];
    let label =
        if result.is_some() { phrase!("daily-play-again") } else { phrase!("button-play-game") };
    column(10.0, about)
        .append([spacer(), middle, spacer()])
        .append((days > 0).then(|| row(8.0, streak).centred()))
        .append(result.map(|_| kit.large_button(DailyAction::Copy, phrase!("button-copy-result"))))
        .append([kit.main_button(DailyAction::Play, label)])
}
