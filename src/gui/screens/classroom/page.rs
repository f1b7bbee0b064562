//! The classroom's layout: title, caption, the searches or the chart, the timeline and the keys.

use bevy::prelude::*;
use maze_escape::phrase;

use super::controls::{ClassroomAction, Seek};
use super::pane::Pane;
use super::recording::make_chart;
use super::state::{Classroom, OpenLesson};
use super::{SCREEN, chart, generation, question};
use crate::gui::base::Phase;
use crate::gui::board::BoardAction;
use crate::gui::input::{GeneralAction, asked};
use crate::gui::session::{GoTo, Screen, ShareAction, back_button};
use crate::gui::ui::{Kit, Page, Widget, block, column, row, spacer};

pub fn plugin(app: &mut App) {
    SCREEN.add_systems(app, Phase::Act, toggle_chart.run_if(asked(ClassroomAction::Chart)));
    SCREEN.add_systems(app, Phase::Describe, describe_page);
}

fn toggle_chart(mut classroom: ResMut<Classroom>, mut commands: Commands) {
    if classroom.chart.take().is_none() {
        commands.queue(make_chart(&classroom));
    }
}

fn describe_page(kit: Kit, classroom: Res<Classroom>, mut page: ResMut<Page>) {
    let pane = |search| Pane { kit: &kit, classroom: &classroom, search };
    let body = match (&classroom.generation, &classroom.chart, classroom.searches.len()) {
        (Some(it), ..) => generation::body(&kit, &it.construction),
        (_, Some(series), _) => chart::chart(&kit, &classroom, series),
        (.., 1) => pane(0).alone(),
        (.., searches) => {
            row(2.0, (0..searches).map(|search| pane(search).beside_another())).stretched()
        }
    };
    let legend =
        (classroom.searches.len() > 1 && classroom.chart.is_none()).then(|| pane(0).legend());
    let caption = column(0.0, question::caption(&kit, &classroom)).no_shrink();
    let foot = [timeline(&kit, &classroom, legend), keys(&kit, &classroom).height(46.0)];
    page.screen = column(0.0, [top(&kit, &classroom), caption, body.flex()]).append(foot);
}

fn top(kit: &Kit, classroom: &Classroom) -> Widget {
    let title = match &classroom.open_lesson {
        None if classroom.generation.is_some() => phrase!("lessons-making"),
        None => phrase!("classroom"),
        Some(OpenLesson { lesson, scene, .. }) => {
            let (title, scenes) = (lesson.title.get(kit.language()), lesson.scenes.len());
            phrase!("classroom-title", title = title, scene = scene + 1, scenes = scenes)
        }
    };
    let title = kit.strong(title, 21.0).no_wrap();
    let buttons = [
        back_button(kit),
        row(0.0, [title]).pad(8.0, 0.0).flex().clipped(),
        kit.button(ClassroomAction::WalkMaze, phrase!("button-play-maze")),
        kit.button(GoTo(Screen::LESSONS), phrase!("button-lessons")),
        kit.button(ShareAction::Open, phrase!("share")),
        kit.button(GeneralAction::Projector, phrase!("button-projector")),
    ];
    kit.top_bar(buttons).height(48.0)
}

/// The scrub bar, with a tick at each event.
fn timeline(kit: &Kit, classroom: &Classroom, legend: Option<Widget>) -> Widget {
    let palette = kit.palette();
    let share = |position: usize| 100.0 * position as f32 / classroom.steps().max(1) as f32;
    let pin = |position, width: f32, height, colour| {
        block(width, height, colour).with(|node| {
            (node.position_type, node.left) = (PositionType::Absolute, percent(share(position)));
            node.margin.left = px(-width / 2.0);
        })
    };
    let (step, steps) = (classroom.position(), classroom.steps());
    let done = Widget::default().fill(palette.accent).with(|it| it.width = percent(share(step)));
    let rail = row(0.0, [done]).stretched().height(6.0).grow().fill(palette.hovered);
    let knob = pin(step, 18.0, 18.0, palette.accent).round(9.0);
    let ticks = classroom.milestones().take(80).map(|event| pin(event, 2.0, 14.0, palette.dim));
    let track = Widget::track([rail]).append(ticks).append([knob]).height(30.0).flex();

    let count = kit.regular(phrase!("timeline", step = step, steps = steps), 15.0, palette.dim);
    let count = row(0.0, [count.no_wrap()]).width(100.0 + 22.0 * steps.max(1).ilog10() as f32);
    let timeline = row(18.0, [count, track]).append(legend).height(32.0).fill(palette.panel);
    timeline.pad(14.0, 0.0).with(|node| node.padding.right = px(20))
}

fn keys(kit: &Kit, classroom: &Classroom) -> Widget {
    let seeks = |back, forwards, label| kit.key_buttons(&[back, forwards], label);
    let play = if classroom.is_playing { phrase!("button-pause") } else { phrase!("button-play") };
    let speed = classroom.speed.label(classroom.steps());
    let transport = [
        kit.button(ClassroomAction::PlayOrPause, play).width(124.0),
        seeks(Seek::StepBack, Seek::Step, phrase!("button-step")),
        seeks(Seek::WaveBack, Seek::Wave, phrase!("button-wave")),
        seeks(Seek::EventBack, Seek::Event, phrase!("button-event")),
        kit.key_buttons_alone(&[Seek::Start, Seek::End]),
        kit.key_buttons(&[ClassroomAction::Slower, ClassroomAction::Faster], speed),
        spacer(),
    ];
    if classroom.generation.is_some() {
        let others = [
            kit.button(ClassroomAction::NextGenerator, phrase!("button-next-generator")),
            kit.button(GoTo(Screen::NEW_MAZE), phrase!("button-designer")),
            kit.button(ClassroomAction::SearchMaze, phrase!("button-search-it")),
        ];
        return kit.bar(transport).append(others);
    }
    let change_k = [-1, 1].map(ClassroomAction::ChangeK);
    let k =
        classroom.maze.exact_moves().map(|k| kit.key_buttons(&change_k, phrase!("k-is", k = k)));
    let compare = match classroom.searches.len() {
        1 => kit.button(ClassroomAction::Choose(1), phrase!("button-compare")),
        _ => kit.button(Seek::Difference, phrase!("button-difference")),
    };
    let chart = kit.button(ClassroomAction::Chart, phrase!("button-chart"));
    let zoom = k.is_none().then(|| kit.key_buttons_alone(&BoardAction::ZOOMS));
    kit.bar(transport).append(k).append([compare, chart]).append(zoom)
}
