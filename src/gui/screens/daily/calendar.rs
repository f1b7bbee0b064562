//! A month of daily puzzles, from Monday to Sunday, as they grow harder.

use jiff::civil::Date;
use maze_escape::phrase;
use maze_escape::saved::Progress;

use super::controls::{DailyAction, nearest_open};
use crate::gui::ui::{Kit, Widget, column, row, spacer};

/// In points.
const DAY_WIDTH: f32 = 70.0;
const GAP: f32 = 6.0;

pub fn calendar(kit: &Kit, progress: &Progress, chosen: Date) -> Widget {
    let (first, last) = (chosen.first_of_month(), chosen.last_of_month());
    let turn = |months, beyond: Option<Date>, label| {
        let exists = beyond.is_some_and(|day| nearest_open(day) == day);
        kit.button_if(exists, DailyAction::Turn(months), label)
    };
    let name =
        phrase!("daily-month", year = chosen.year().to_string(), month = chosen.month() as usize);
    let top = [
        kit.strong(name, 22.0).no_wrap(),
        spacer(),
        turn(-1, first.yesterday().ok(), phrase!("daily-earlier")),
        turn(1, last.tomorrow().ok(), phrase!("daily-later")),
    ];
    let weekday = |number: usize| {
        row(0.0, [kit.small(phrase!("daily-weekday", day = number)).no_wrap()])
            .centred()
            .width(DAY_WIDTH)
    };
    let days_before = first.weekday().to_monday_zero_offset();
    let weeks = (days_before + last.day() + 6) / 7;
    let week = |week: i8| {
        let days = (1..=7).map(|weekday| {
            let number = 7 * week + weekday - days_before;
            let day = match Date::new(first.year(), first.month(), number) {
                Ok(date) => day(kit, progress, date, chosen),
                Err(_) => Widget::default(),
            };
            day.width(DAY_WIDTH)
        });
        row(GAP, days).stretched().flex()
    };
    column(GAP, [row(6.0, top), row(GAP, (1..=7).map(weekday))]).append((0..weeks).map(week))
}

fn day(kit: &Kit, progress: &Progress, date: Date, chosen: Date) -> Widget {
    let (palette, result) = (kit.palette(), progress.daily(date));
    let stars = result.as_ref().map(|result| kit.stars(result.stars, 17.0));
    if nearest_open(date) != date {
        return column(0.0, [kit.regular(date.day().to_string(), 17.0, palette.dim)])
            .append(stars)
            .centred();
    }
    let day = column(0.0, [kit.strong(date.day().to_string(), 19.0)]).append(stars).centred();
    let fill = if result.is_some() { palette.hovered } else { palette.card };
    day.round(10.0).fill(fill).sends(DailyAction::Choose(date)).highlighted_if(date == chosen)
}
