//! The classroom's layout: title, caption, the searches or the chart, the timeline and the keys.

use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::text::{Phrase, grouped, printable};

use super::controls::{ClassroomAction, Seek};
use super::options::CodeOptions;
use super::pane::Pane;
use super::playback::TIMELINE;
use super::presenter::{self, ControlsTimer, SMALLEST_TEXT, is_presenting};
use super::recording::make_chart;
use super::state::{Classroom, OpenLesson};
use super::tree::Pointed;
use super::{SCREEN, chart, generation, question, watching};
use crate::gui::base::Phase;
use crate::gui::board::BoardAction;
use crate::gui::input::{GeneralAction, asked};
use crate::gui::session::{GoTo, Screen, ShareAction, back_button};
use crate::gui::ui::{DESIGN_SIZE, Kit, Page, Widget, column, row, size_in_points, spacer};

pub fn plugin(app: &mut App) {
    SCREEN.add_systems(app, Phase::Act, toggle_chart.run_if(asked(ClassroomAction::Chart)));
    SCREEN.add_systems(app, Phase::Describe, describe_page);
}

fn toggle_chart(mut classroom: ResMut<Classroom>, mut commands: Commands) {
    if classroom.chart.take().is_none() {
        commands.queue(make_chart(&classroom));
    }
}

fn describe_page(
    kit: Kit,
    (classroom, options, pointed): (Res<Classroom>, Res<CodeOptions>, Res<Pointed>),
    (timer, windows): (Res<ControlsTimer>, Query<&Window>),
    mut page: ResMut<Page>,
) {
    let is_presenting = is_presenting(kit.settings(), &classroom);
    let panels = classroom.shown_panels(kit.settings());
    let pane = |search| Pane {
        kit: &kit,
        classroom: &classroom,
        search,
        panels: &panels,
        options: *options,
        pointed: pointed.0,
        is_presenting,
    };
    let searches = classroom.searches.len();
    // The lines above and below the panes, with a caption of three lines.
    let taken =
        if classroom.open_lesson.is_some() || classroom.judged.is_some() { 215.0 } else { 130.0 };
    let window = windows.iter().next().map_or(DESIGN_SIZE, size_in_points);
    let room = Vec2::new(window.x / searches.max(1) as f32, window.y - taken);
    let body = match (&classroom.generation, &classroom.chart) {
        _ if let Some(watched) = &classroom.watched => {
            watching::body(&kit, &classroom, watched, room)
        }
        (Some(it), _) => generation::body(&kit, &it.construction, is_presenting),
        (_, Some(series)) => chart::chart(&kit, &classroom, series, is_presenting),
        _ => row(2.0, (0..searches).map(|search| pane(search).widget(room))).stretched(),
    };
    let legend = (searches > 0 && classroom.chart.is_none()).then(|| pane(0).legend());
    let timeline = timeline(&kit, &classroom, legend);
    let caption = caption(&kit, &classroom, is_presenting);
    page.screen = if is_presenting {
        let name = || {
            row(
                0.0,
                [kit.bold(title(&kit, &classroom), SMALLEST_TEXT, kit.palette().dim).no_wrap()],
            )
            .clipped()
        };
        let top = presenter::controls(&kit, &classroom, &timer).unwrap_or_else(name);
        let parts = column(0.0, [top.height(46.0).pad(16.0, 0.0), caption, body.flex(), timeline]);
        parts.with_text_at_least(SMALLEST_TEXT)
    } else {
        let keys = keys(&kit, &classroom).height(46.0);
        column(0.0, [top(&kit, &classroom), caption, body.flex(), timeline, keys])
    };
}

fn title(kit: &Kit, classroom: &Classroom) -> Phrase {
    match &classroom.open_lesson {
        None if let Some(watched) = &classroom.watched => {
            let name = printable(&watched.submission.name(), 30);
            phrase!(
                "watching-title",
                name = name,
                problem = watched.recording.case().problem().number
            )
        }
        None if classroom.generation.is_some() => phrase!("lessons-making"),
        None => phrase!("classroom"),
        Some(OpenLesson { lesson, scene, .. }) => {
            let (title, scenes) = (lesson.title.get(kit.language()), lesson.scenes.len());
            phrase!("classroom-title", title = title, scene = scene + 1, scenes = scenes)
        }
    }
}

fn top(kit: &Kit, classroom: &Classroom) -> Widget {
    let name = row(0.0, [kit.strong(title(kit, classroom), 21.0).no_wrap()]);
    let bar = kit.bar([back_button(kit), name.pad(8.0, 0.0).flex().clipped()]).height(48.0);
    if classroom.watched.is_some() {
        return bar.append([
            kit.button(ClassroomAction::PickVariables, phrase!("button-pick-variables")),
            kit.button(ClassroomAction::RunAgain, phrase!("button-run-again")),
            kit.button(GeneralAction::Help, phrase!("button-help")),
        ]);
    }
    let undo = (!classroom.earlier_mazes.is_empty())
        .then(|| kit.button(ClassroomAction::UndoMazeChange, phrase!("button-undo")));
    let options = classroom
        .generation
        .is_none()
        .then(|| kit.button(ClassroomAction::Options, phrase!("button-options")));
    let buttons = [
        kit.button(ClassroomAction::WalkMaze, phrase!("button-play-maze")),
        kit.button(ShareAction::Open, phrase!("share")),
        kit.button(GeneralAction::Projector, phrase!("button-projector")),
        kit.button(GeneralAction::Help, phrase!("button-help")),
    ];
    bar.append(undo).append(options).append(buttons)
}

/// A lesson's words, with its buttons unless they are projected.
fn caption(kit: &Kit, classroom: &Classroom, is_presenting: bool) -> Widget {
    let words = question::caption(kit, classroom).or_else(|| judgement(kit, classroom));
    let Some(words) = words else { return Widget::default() };
    let mut bar = row(8.0, [words.flex()]);
    if !is_presenting && classroom.open_lesson.is_some() {
        let answers = question::answers(classroom)
            .into_iter()
            .map(|(action, label)| kit.button(action, label));
        let scenes = [ClassroomAction::PreviousScene, ClassroomAction::Advance];
        bar = bar.append(answers).append([kit.key_buttons(&scenes, phrase!("button-scene"))]);
    }
    let bar = bar.pad(16.0, 6.0).fill(kit.palette().card).min_height(kit.scaled(60.0));
    bar.clipped().with(|node| node.max_height = percent(30))
}

/// The verdict on the solution that the searches stand in for, while the maze is still its own.
fn judgement(kit: &Kit, classroom: &Classroom) -> Option<Widget> {
    let report = classroom.judged.as_ref().filter(|_| classroom.earlier_mazes.is_empty())?;
    let failure = report.failure.as_ref()?;
    let verdict = failure.got_text().map_or(report.headline(), |answer| {
        phrase!("watching-answer-wrong", answer = answer, right = failure.expected_text())
    });
    Some(kit.line(verdict, kit.palette().bad, [phrase!("watching-stand-in")]))
}

/// The scrub bar, with a tick at each event. Its length and its ticks could answer a question.
fn timeline(kit: &Kit, classroom: &Classroom, legend: Option<Widget>) -> Widget {
    let (step, steps) = (classroom.position(), classroom.steps());
    let is_secret = classroom.spoilers().outlook && step < steps;
    let share = |position: usize| position as f32 / steps.max(1) as f32;
    let ticks = classroom.milestones().take(if is_secret { 0 } else { 80 }).map(share);
    let all = if is_secret { "?".into() } else { grouped(steps as u64) };
    let count = kit.regular(phrase!("timeline", step = step, steps = all), 15.0, kit.palette().dim);
    let width = 100.0 + 22.0 * steps.max(1).ilog10() as f32;
    let count = (!is_presenting(kit.settings(), classroom))
        .then(|| row(0.0, [count.no_wrap()]).width(width));
    let timeline =
        row(18.0, count).append([kit.slider(TIMELINE, share(step), ticks)]).append(legend);
    timeline.min_height(32.0).fill(kit.palette().panel).pad(20.0, 0.0)
}

fn keys(kit: &Kit, classroom: &Classroom) -> Widget {
    let seeks = |back, forwards, label| kit.key_buttons(&[back, forwards], label);
    let play = if classroom.is_playing { phrase!("button-pause") } else { phrase!("button-play") };
    let speed = classroom.speed.label(classroom.steps());
    let transport = [
        kit.button(ClassroomAction::PlayOrPause, play).width(124.0),
        seeks(Seek::StepBack, Seek::Step, phrase!("button-step")),
    ];
    let ends_and_speed = [
        kit.key_buttons_alone(&[Seek::Start, Seek::End]),
        kit.key_buttons(&[ClassroomAction::Slower, ClassroomAction::Faster], speed),
        spacer(),
    ];
    if classroom.watched.is_some() {
        let changes = seeks(Seek::WaveBack, Seek::Wave, phrase!("button-board-change"));
        let fault = classroom
            .fault_step()
            .map(|_| kit.button(Seek::Difference, phrase!("button-first-wrong")));
        return kit.bar(transport).append([changes]).append(ends_and_speed).append(fault);
    }
    let waves_and_events = [
        seeks(Seek::WaveBack, Seek::Wave, phrase!("button-wave")),
        seeks(Seek::EventBack, Seek::Event, phrase!("button-event")),
    ];
    let bar = kit.bar(transport).append(waves_and_events).append(ends_and_speed);
    if classroom.generation.is_some() {
        let others = [
            kit.button(ClassroomAction::NextGenerator, phrase!("button-next-generator")),
            kit.button(GoTo(Screen::NEW_MAZE), phrase!("button-designer")),
            kit.button(ClassroomAction::SearchMaze, phrase!("button-search-it")),
        ];
        return bar.append(others);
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
    bar.append(k).append([compare, chart]).append(zoom)
}
