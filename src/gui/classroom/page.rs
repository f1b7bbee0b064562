//! The classroom's layout: title, caption, the searches or the chart, the timeline and the keys.

use bevy::prelude::*;
use maze_escape::phrase;

use super::pane::Pane;
use super::{Class, Teaching, chart, making, question};
use crate::gui::Screen;
use crate::gui::action::{Action, Seek, asked};
use crate::gui::art::Face;
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, toggle_chart.run_if(asked(Action::Chart)).in_set(Teaching::Act))
        .add_systems(Update, describe_page.in_set(Teaching::Describe));
}

fn toggle_chart(mut class: ResMut<Class>, mut commands: Commands) {
    if class.chart.take().is_none() {
        commands.insert_resource(class.charting());
    }
}

fn describe_page(kit: Kit, class: Res<Class>, mut page: ResMut<Page>) {
    let pane = |search| Pane { kit: &kit, class: &class, search };
    let body = match (&class.making, &class.chart, class.searches.len()) {
        (Some(it), ..) => making::body(&kit, &it.construction),
        (_, Some(series), _) => chart::chart(&kit, &class, series),
        (.., 1) => pane(0).alone(),
        (.., searches) => {
            row(2.0, (0..searches).map(|search| pane(search).beside_another())).stretched()
        }
    };
    let legend = (class.searches.len() > 1 && class.chart.is_none()).then(|| pane(0).legend());
    page.screen = column(
        0.0,
        [
            top(&kit, &class),
            column(0.0, question::caption(&kit, &class)).rigid(),
            body.share(),
            timeline(&kit, &class, legend),
            keys(&kit, &class).height(46.0),
        ],
    );
}

fn top(kit: &Kit, class: &Class) -> Widget {
    let title = match &class.course {
        None if class.making.is_some() => phrase!("lessons-making"),
        None => phrase!("classroom"),
        Some(course) => {
            let (title, scenes) =
                (course.lesson.title.get(kit.language()), course.lesson.scenes.len());
            phrase!("classroom-title", title = title, scene = course.scene + 1, scenes = scenes)
        }
    };
    let title = kit.bold(title, 21.0, kit.palette().text).unbroken();
    let buttons = [
        kit.button(Action::Open(Screen::Menu), phrase!("button-menu")),
        row(0.0, [title]).pad(8.0, 0.0).share().clipped(),
        kit.button(Action::WalkIt, phrase!("button-play-maze")),
        kit.button(Action::Open(Screen::Lessons), phrase!("button-lessons")),
        kit.button(Action::Share, phrase!("share")),
        kit.button(Action::Projector, phrase!("button-projector")),
    ];
    kit.bar(buttons.into_iter().chain(kit.common_buttons())).height(48.0)
}

/// The scrub bar, with a tick at each event.
fn timeline(kit: &Kit, class: &Class, legend: Option<Widget>) -> Widget {
    let palette = kit.palette();
    let share = |position: usize| 100.0 * position as f32 / class.steps().max(1) as f32;
    let pinned = |widget: Widget, position, width: f32| {
        widget.width(width).with(|node| {
            (node.position_type, node.left) = (PositionType::Absolute, percent(share(position)));
            node.margin.left = px(-width / 2.0);
        })
    };
    let done = Widget::default()
        .fill(palette.accent)
        .with(|node| node.width = percent(share(class.position())));
    let rail = row(0.0, [done]).stretched().height(6.0).grow().fill(palette.hovered);
    let knob = pinned(
        Widget::default().height(18.0).round(9.0).fill(palette.accent),
        class.position(),
        18.0,
    );
    let events = class.milestones().take(80);
    let ticks =
        events.map(|event| pinned(Widget::default().height(14.0).fill(palette.dim), event, 2.0));
    let track = Widget::track([rail].into_iter().chain(ticks).chain([knob])).height(30.0).share();

    let step = kit.literal(
        kit.say(&phrase!("timeline", step = class.position(), steps = class.steps())),
        Face::Regular,
        15.0,
        palette.dim,
    );
    let widest = 100.0 + 22.0 * class.steps().max(1).ilog10() as f32;
    let parts = [row(0.0, [step.unbroken()]).width(widest), track].into_iter().chain(legend);
    row(18.0, parts)
        .pad(14.0, 0.0)
        .with(|node| node.padding.right = px(20))
        .height(32.0)
        .fill(palette.panel)
}

fn keys(kit: &Kit, class: &Class) -> Widget {
    let seeks = |back, forwards, label| {
        kit.key_buttons(&[Action::Seek(back), Action::Seek(forwards)], label)
    };
    let play = if class.is_playing { phrase!("button-pause") } else { phrase!("button-play") };
    let transport = [
        kit.button(Action::PlayOrPause, play).width(124.0),
        seeks(Seek::StepBack, Seek::Step, phrase!("button-step")),
        seeks(Seek::WaveBack, Seek::Wave, phrase!("button-wave")),
        seeks(Seek::EventBack, Seek::Event, phrase!("button-event")),
        kit.key_buttons_alone(&[Action::Seek(Seek::Start), Action::Seek(Seek::End)]),
        kit.key_buttons(&[Action::Slower, Action::Faster], class.speed.label(class.steps())),
        spacer(),
    ];
    if class.making.is_some() {
        let others = [
            kit.button(Action::NextGenerator, phrase!("button-next-generator")),
            kit.button(Action::Open(Screen::Designer), phrase!("button-designer")),
            kit.button(Action::SearchIt, phrase!("button-search-it")),
        ];
        return kit.bar(transport.into_iter().chain(others));
    }
    let k = class.maze.exact_moves().map(|k| {
        kit.key_buttons(&[Action::ChangeK(-1), Action::ChangeK(1)], phrase!("k-is", k = k))
    });
    let compare = match class.searches.len() {
        1 => kit.button(Action::Choose(1), phrase!("button-compare")),
        _ => kit.button(Action::Seek(Seek::Difference), phrase!("button-difference")),
    };
    let zoom = k
        .is_none()
        .then(|| kit.key_buttons_alone(&[Action::ZoomOut, Action::ZoomIn, Action::WholeMaze]));
    kit.bar(
        transport
            .into_iter()
            .chain(k)
            .chain([compare, kit.button(Action::Chart, phrase!("button-chart"))])
            .chain(zoom),
    )
}
