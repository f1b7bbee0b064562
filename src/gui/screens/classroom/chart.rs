//! The chart of work against maze size, as bars on a scale of powers of ten.

use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::text::grouped;
use maze_escape::trace::WorkAtSize;

use super::state::Classroom;
use crate::gui::base::palette;
use crate::gui::ui::{Kit, Widget, column, row, spacer};

const HEIGHT: f32 = 300.0;
const BAR: f32 = 56.0;

/// `series` has the work of each search.
pub fn chart(
    kit: &Kit,
    classroom: &Classroom,
    series: &[Vec<WorkAtSize>],
    is_presenting: bool,
) -> Widget {
    // Large figures have room only at every second size.
    let (every, slot) = if is_presenting { (2, 2.1 * BAR) } else { (1, BAR) };
    let most = series.iter().flatten().map(|work| work.enqueued).max().unwrap_or(1);
    let decades = (most as f32).log10().ceil().max(1.0);
    let height = |count: usize| HEIGHT * (count.max(1) as f32).log10() / decades;

    let gridlines = (0..=decades as u32).map(|decade| {
        let line = Widget::default().height(1.0).fill(kit.palette().hovered);
        line.with(|node| {
            (node.position_type, node.width) = (PositionType::Absolute, percent(100));
            node.bottom = px(height(10_usize.pow(decade)));
        })
    });
    let sides = series.first().map_or(&[][..], Vec::as_slice);
    let shown = || (0..sides.len()).filter(|at| (sides.len() - 1 - at).is_multiple_of(every));
    let groups = shown().map(|at| {
        let bars = series.iter().enumerate().filter_map(|(search, works)| {
            let work = works.get(at)?;
            let figure = grouped(work.enqueued as u64) + if work.capped { "+" } else { "" };
            let figure = kit.strong(figure, 14.0).no_wrap();
            let bar = swatch(search).width(BAR - 10.0).height(height(work.enqueued).max(2.0));
            Some(column(2.0, [figure, bar]).centred().width(slot))
        });
        row(0.0, bars).centred().flex().with(|node| node.align_items = AlignItems::End)
    });
    let names = shown().map(|at| {
        let name = kit.regular(format!("{0}x{0}", sides[at].side), 17.0, kit.palette().dim);
        row(0.0, [name]).centred().flex()
    });
    let legend = classroom.plans().into_iter().enumerate().map(|(search, plan)| {
        let name = kit.strong(plan.name(kit.language()), 17.0);
        row(8.0, [swatch(search).width(22.0).height(22.0), name])
    });

    let title = kit.heading(phrase!("chart-title"), 24.0).no_wrap();
    let plot = row(0.0, gridlines).append(groups).stretched().height(HEIGHT + 34.0);
    let top = row(24.0, [title, spacer()]).append(legend).wrapping();
    let parts = [top, kit.small(phrase!("chart-about")), plot, row(0.0, names)];
    row(0.0, [column(8.0, parts).width(1180.0)]).centred()
}

/// The second search's bars have a cap, so that colour alone need not tell them apart.
fn swatch(search: usize) -> Widget {
    let cap = (search == 1).then(|| Widget::default().height(6.0).fill(palette::frontier(0)));
    column(0.0, cap).fill([palette::CURRENT, palette::route(0)][search % 2])
}
