//! What holds on every screen. The text is laid out by Bevy itself, with no renderer.

use std::collections::{BTreeSet, HashSet};

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use maze_escape::game::{Level, Origin};
use maze_escape::generate;
use maze_escape::saved::TextSize;
use maze_escape::text::Language;

use super::driver::Driver;
use super::solutions::{has_python, wrong};
use super::tiles::{ALL_TILES, MUD, ONE_DIG};
use crate::gui::base::{Phase, Settings};
use crate::gui::input::ModeStack;
use crate::gui::screens::classroom::Classroom;
use crate::gui::screens::marks::MarksAction;
use crate::gui::session::{BuiltInLessons, GoTo, PlayMaze, Screen};
use crate::gui::ui::{BoardSlot, Kit, Page, row, spacer};

/// In pixels. Layout rounds to whole ones.
const TOLERANCE: f32 = 1.5;

/// Goes through every screen and sheet, and calls `check` at each stop.
fn tour(game: &mut Driver, check: &mut dyn FnMut(&mut Driver, &str)) {
    let mut seen = HashSet::new();
    let mut stop = |game: &mut Driver, name: &str, keys: &[KeyCode]| {
        check(game.tap(keys), name);
        if seen.insert(game.screen()) {
            check(game.tap(&[F1]), &format!("the help of {name}"));
            game.tap(&[Escape]);
        }
    };
    stop(game, "the title", &[]);
    stop(game, "more", &[Escape]);
    stop(game, "the problems", &[KeyP]);
    stop(game, "the calendar", &[Escape, KeyD]);
    stop(game, "a daily puzzle", &[Enter]);
    stop(game.win(), "a daily result", &[]);
    stop(game, "the calendar with a result", &[Enter]);
    stop(game, "the endless mode", &[Escape, KeyE]);
    stop(game, "a floor", &[Enter, KeyH]);
    stop(game.win(), "a floor's result", &[]);
    stop(game, "a run under way", &[Escape, Home, KeyE]);
    stop(game, "the map", &[Escape, KeyM]);
    for level in Level::all() {
        let onward = if level.chapter().number() % 2 == 1 { ArrowRight } else { ArrowLeft };
        // The galleries are clipped on purpose while they scroll.
        let scrolls = level.number() == level.chapter().levels().count();
        stop(game.tap(&[onward]).wait(if scrolls { 0.6 } else { 0.0 }), "a level on the map", &[]);
    }
    for level in Level::all() {
        game.0.world_mut().trigger(PlayMaze(Origin::Level(level)));
        stop(game, &format!("level {}", level.label()), &[]);
    }
    stop(game.win(), "the last level's result", &[]);
    stop(game, "a hint", &[Escape, Home, Digit6, KeyH]);
    stop(game, "the best route", &[Space, Space]);
    stop(game, "the share sheet", &[Space, ArrowRight, F3]);
    game.tap(&[Escape]).walk("lrlrrlrrlrrlrdudllllddrrrr");
    stop(game, "a result", &[]);
    stop(game, "the review", &[KeyV]);
    stop(game, "a detour", &[Enter]);
    stop(game, "the pause sheet after a result", &[Escape, Escape]);
    game.tap(&[Escape]);
    for (name, maze, walk) in
        [("every tile", ALL_TILES, "rr"), ("mud", MUD, "rr"), ("a dig", ONE_DIG, "l")]
    {
        stop(game.play(maze), name, &[]);
        stop(game, &format!("the pause sheet with {name}"), &[Escape]);
        game.tap(&[Escape]);
        stop(
            game.walk(walk),
            &format!("a hint and the best route with {name}"),
            &[Space, Space, KeyH],
        );
    }
    stop(game, "the exact rule", &[Escape, Home, Digit8, ArrowRight, ArrowUp]);
    stop(game, "the command box", &[Tab, KeyD, KeyQ]);
    stop(game, "an exact comparison", &[KeyL, KeyR, KeyL, KeyL, Enter]);
    stop(game, "an exact result beside the answer", &[Space, Space]);
    stop(game, "an exact review", &[KeyV]);
    stop(game, "no way out", &[Escape, Escape, Home, Digit0, Space, Space]);
    stop(game, "the title with a game to continue", &[Escape, Home]);
    stop(game, "more with games", &[Escape]);
    stop(game, "a right claim", &[Digit0, KeyX]);
    game.tap(&[Escape, Home]);
    stop(game, "the settings", &[KeyS]);
    stop(game, "a new maze", &[Escape, KeyN]);
    stop(game, "a maze being made", &[KeyW, End]);
    stop(game, "a search", &[KeyV, ArrowDown, ArrowDown]);
    stop(game, "the chooser", &[KeyV]);
    stop(game, "two searches", &[Enter, End]);
    stop(game, "the editor with a maze", &[F4]);
    stop(game, "the editor under the exact rule", &[KeyU]);
    stop(game, "a blank editor", &[KeyN]);
    stop(game, "a text field", &[KeyR]);
    game.0.world_mut().commands().queue(GoTo(Screen::TITLE));
    stop(game.wait(0.1), "opening", &[KeyO]);
    stop(game.paste("101\n101\n101"), "a doubtful maze", &[]);
    stop(game.paste("SOO\nO?E"), "a bad maze", &[]);
    stop(game, "no solution", &[Escape, KeyY]);
    stop(game.paste(&wrong()), "a solution", &[]);
    stop(game, "the list of problems", &[KeyP]);
    stop(game.tap(&[Escape, Escape]).open_class(), "a class's folder", &[]);
    stop(game, "the lessons", &[Escape, KeyC]);
    stop(game, "an empty lesson", &[KeyO]);
    game.tap(&[Escape, Digit1]).wait(0.1);
    stop(game, "what to show", &[KeyO]);
    stop(game, "the tree beside the code", &[Digit5, Escape, End]);
    stop(game, "Java", &[KeyO, Digit5, Escape, Tab, Tab, Home, ArrowDown, ArrowDown, ArrowDown]);
    game.tap(&[Tab, Tab])
        .keep_scene("A caption that is too long for one line of the list of scenes");
    stop(game, "my lesson", &[F2, KeyB, KeyO]);
    game.tap(&[Escape, Digit1]).wait(0.1);
    visit_scenes(game, &mut |game, name| stop(game, name, &[]));
    assert_eq!(seen.len(), 15, "the tour saw only {seen:?}");
}

/// From the first scene of the first lesson, calls `check` at the start and at the end of every scene.
fn visit_scenes(game: &mut Driver, check: &mut dyn FnMut(&mut Driver, &str)) {
    let lessons = game.0.world().resource::<BuiltInLessons>();
    for _ in 0..lessons.iter().map(|lesson| lesson.scenes.len()).sum() {
        let name = format!("{:?}", game.scene());
        check(game, &name);
        check(game.tap(&[Enter, End]), &format!("the end of {name}"));
        game.skip_scene();
    }
}

#[test]
fn the_general_keys_mean_one_thing_wherever_they_are_bound() {
    let general = [F1, F2, F3, F11, KeyL, KeyT, KeyF, KeyM, Slash, Equal, Minus, Comma, Period];
    let mut meanings = general.map(|_| BTreeSet::new());
    tour(&mut Driver::at_title(), &mut |game, _| {
        let mode = game.0.world().resource::<ModeStack>().top();
        for (&key, meanings) in general.iter().zip(&mut meanings) {
            let meaning = mode.bound_to(key.into()).map(|action| format!("{action:?}"));
            // Where a walk is a string, L is a letter to type.
            meanings.extend(meaning.filter(|it| !it.ends_with("(Left)")));
        }
    });
    for (key, meanings) in general.iter().zip(meanings) {
        assert_eq!(meanings.len(), 1, "{key:?}: {meanings:?}");
    }
}

#[test]
fn no_play_screen_shows_more_than_eight_controls() {
    let mut stops = 0;
    tour(&mut Driver::at_title(), &mut |game, name| {
        let has_sheet = game.wait(0.04).0.world().resource::<Page>().overlay.is_some();
        if game.screen() == Screen::PLAY && !has_sheet {
            stops += 1;
            assert!(game.buttons().len() <= 8, "{name}: {:?}", game.buttons());
        }
    });
    assert!(stops > Level::all().count());
}

struct PlacedText {
    words: String,
    rect: Rect,
    /// The window, cut down by every box around the text that clips it or has a background.
    bounds: Rect,
}

/// Collects the texts under `entity`.
fn find_texts(world: &World, entity: Entity, mut bounds: Rect, found: &mut Vec<PlacedText>) {
    let entity = world.entity(entity);
    let Ok((node, computed, place)) =
        entity.get_components::<(&Node, &ComputedNode, &UiGlobalTransform)>()
    else {
        return;
    };
    let own = Rect::from_center_size(place.translation, computed.size());
    let children = entity.get::<Children>().map_or(&[][..], |children| children);
    if let Ok((text, layout)) = entity.get_components::<(&Text, &TextLayoutInfo)>() {
        let spans = children.iter().filter_map(|&child| world.get::<TextSpan>(child));
        let words =
            spans.fold(text.0.clone(), |words, span| words + &span.0).replace('\u{2060}', "");
        let rect =
            Rect::from_corners(own.min, own.min + layout.size / computed.inverse_scale_factor());
        if !words.trim().is_empty() {
            assert!(!layout.glyphs.is_empty(), "{words:?} was not laid out");
            found.push(PlacedText { words, rect, bounds });
        }
    }
    let has_background = entity.get::<BackgroundColor>().is_some_and(|fill| fill.0.alpha() > 0.0);
    if has_background || !node.overflow.is_visible() {
        bounds = bounds.intersect(own);
    }
    for &child in children {
        find_texts(world, child, bounds, found);
    }
}

/// The clipped and the overlapping texts of the top layer: a sheet, or else the screen.
fn layout_faults(game: &mut Driver) -> Vec<String> {
    let world = game.wait(0.04).0.world_mut();
    let window =
        Rect::from_corners(Vec2::ZERO, world.query::<&Window>().single(world).unwrap().size());
    let mut roots = world.query_filtered::<&Children, (With<Node>, Without<ChildOf>)>();
    let top = *roots.single(world).unwrap().last().unwrap();
    let mut texts = Vec::new();
    find_texts(world, top, window, &mut texts);
    assert!(texts.len() > 2);

    let mut faults = Vec::new();
    for (index, text) in texts.iter().enumerate() {
        let beyond = (text.bounds.min - text.rect.min).max(text.rect.max - text.bounds.max);
        if beyond.max_element() > TOLERANCE {
            faults.push(format!("{:?} is clipped by {}", text.words, beyond.max(Vec2::ZERO)));
        }
        for other in &texts[..index] {
            if text.rect.intersect(other.rect).size().min_element() > TOLERANCE {
                faults.push(format!("{:?} overlaps {:?}", text.words, other.words));
            }
        }
    }
    faults
}

fn check_layout(size: (u32, u32), text_size: TextSize) {
    let mut faults = Vec::new();
    for language in [Language::English, Language::Korean] {
        let mut game = Driver::laid_out(size);
        let mut settings = game.0.world_mut().resource_mut::<Settings>();
        (settings.language, settings.chosen.text_size) = (language, text_size);
        tour(&mut game, &mut |game, name| {
            faults.extend(layout_faults(game).iter().map(|fault| format!("{name}: {fault}")));
        });
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn all_text_fits_1280x720() {
    check_layout((1280, 720), TextSize::Normal);
    check_layout((1280, 720), TextSize::Largest);
}

#[test]
fn all_text_fits_1024x768() {
    check_layout((1024, 768), TextSize::Normal);
    check_layout((1024, 768), TextSize::Largest);
}

#[test]
fn a_verdict_a_watched_solution_and_a_classs_marks_fit_both_windows() {
    if !has_python() {
        return;
    }
    let mut faults = Vec::new();
    for size in [(1280, 720), (1024, 768)] {
        let mut game = Driver::laid_out(size);
        let mut check = |game: &mut Driver, keys: &[KeyCode], name: &str| {
            game.tap(keys);
            for language in [Language::English, Language::Korean] {
                for text_size in [TextSize::Largest, TextSize::Normal] {
                    let mut settings = game.0.world_mut().resource_mut::<Settings>();
                    (settings.language, settings.chosen.text_size) = (language, text_size);
                    let place = format!("{name}, {size:?}, {text_size:?}");
                    faults.extend(layout_faults(game).iter().map(|it| format!("{place}: {it}")));
                }
            }
        };
        check(game.open_class(), &[Enter], "the marks");
        check(game.press(MarksAction::Open(0)), &[], "a right solution");
        check(game.tap(&[Escape]).press(MarksAction::Open(1)), &[], "a wrong solution");
        check(game.wait(0.5), &[KeyW, KeyD], "its first wrong cell");
        check(&mut game, &[End], "its answer");
        check(&mut game, &[KeyO], "its variables");
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn on_a_projector_of_1024x768_the_boards_take_half_and_no_text_is_under_18_pixels() {
    let mut faults = Vec::new();
    for language in [Language::English, Language::Korean] {
        let mut game = Driver::laid_out((1024, 768));
        game.0.world_mut().resource_mut::<Settings>().language = language;
        game.tap(&[KeyT, KeyC, Digit1]).wait(0.1);
        visit_scenes(&mut game, &mut |game, name| {
            let mut found = layout_faults(game);
            let world = game.0.world_mut();
            let mut slots = world.query_filtered::<&ComputedNode, With<BoardSlot>>();
            let share = slots.iter(world).map(|it| it.size().element_product()).sum::<f32>()
                / (1024.0 * 768.0);
            let classroom = world.resource::<Classroom>();
            // A scene that asks for code or a tree has chosen smaller boards.
            if classroom.chart.is_none() && classroom.panels.is_none() && share < 0.5 {
                found.push(format!("the boards take {share}"));
            }
            let scale = world.resource::<UiScale>().0;
            let is_small = |font: &TextFont| matches!(font.font_size, FontSize::Px(size) if size * scale < 18.0);
            if world.query::<&TextFont>().iter(world).any(is_small) {
                found.push("some text is small".into());
            }
            faults.extend(found.iter().map(|fault| format!("{name}: {fault}")));
        });
        game.expect_no("Esc").expect_no("Space");
        game.tap(&[KeyB, KeyN, KeyW]);
        for algorithm in generate::Algorithm::ALL {
            let found = layout_faults(game.tap(&[KeyA, End]).expect_no("Esc"));
            faults.extend(found.iter().map(|fault| format!("after {algorithm:?}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_layout_check_notices_clipped_and_overlapping_text() {
    let mut game = Driver::laid_out((1280, 720));
    let spoil = |kit: Kit, mut page: ResMut<Page>| {
        let text = |words: &str| kit.bold(words, 30.0, Color::WHITE).no_wrap();
        let narrow = |words| row(0.0, [text(words)]).width(40.0);
        let texts = [
            narrow("cut short").clipped(),
            spacer(),
            narrow("spills over"),
            text("this"),
            text("fits"),
        ];
        page.overlay = Some(row(200.0, [row(0.0, texts).width(900.0)]));
    };
    game.0.add_systems(Update, spoil.in_set(Phase::Overlay));
    let faults = layout_faults(&mut game).join("\n");
    assert!(faults.contains(r#""cut short" is clipped"#), "{faults}");
    assert!(faults.contains(r#""this" overlaps "spills over""#), "{faults}");
}
