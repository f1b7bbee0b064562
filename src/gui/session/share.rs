//! The share sheet: taking what is on screen elsewhere, as text, a picture or a worksheet.

use bevy::prelude::KeyCode::{Escape, F3, F4, KeyC};
use bevy::prelude::*;
use maze_escape::export::{
    Difficulty, Exercise, FileType, Illustration, Mazes, Pages, Paper, Style, Worksheet,
};
use maze_escape::format::OutputFormat;
use maze_escape::game::Design;
use maze_escape::generate::fresh_seed;
use maze_escape::maze::{Maze, Walk};
use maze_escape::phrase;
use maze_escape::progress;
use maze_escape::solve::Solver;
use maze_escape::text::{Explain, Language, Phrase, printable};

use super::{SaveAs, Screen};
use crate::gui::base::{Clipboard, Phase, Settings, Task, Toast};
use crate::gui::input::{ActionType, Actions, Mode, ModeKind, Shortcut, SubMode, ctrl, is_on_top};
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};

const PUZZLES: usize = 6;

pub fn plugin(app: &mut App) {
    app.insert_resource(ExportOptions {
        style: Style::default(),
        paper: Paper::A4,
        uses_own_maze: false,
        pages: Pages::All,
        awaiting_key: None,
    })
    .add_systems(Update, share.in_set(Phase::Act))
    .add_systems(Update, describe_sheet.run_if(is_on_top::<ShareSheet>).in_set(Phase::Overlay));
}

/// A screen answers these itself, since only it knows what it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShareAction {
    /// Opens the [`ShareSheet`].
    Open,
    /// Takes the maze to the editor.
    Edit,
}

impl ActionType for ShareAction {}

pub fn share_keys() -> [(Shortcut, ShareAction); 3] {
    use ShareAction::*;
    [(F3.into(), Open), (ctrl(KeyC), Open), (F4.into(), Edit)]
}

/// What was on screen when the sheet was opened.
#[derive(Resource)]
pub struct ShareSheet {
    /// Its style and language are set when it is exported.
    pub illustration: Illustration,
    /// Replaces the maze's own title.
    pub title: Option<Phrase>,
    pub walk: Walk,
    /// How to make more mazes like it, for a worksheet.
    pub design: Design,
}

#[derive(Resource)]
struct ExportOptions {
    style: Style,
    paper: Paper,
    /// A worksheet has the maze on screen, and not new ones like it.
    uses_own_maze: bool,
    pages: Pages,
    /// The last one that was made without its key.
    awaiting_key: Option<Worksheet>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShareBy {
    Copy(OutputFormat),
    CodeWithWalk,
    Picture(FileType),
    Worksheet(Exercise),
    Style(Style),
    Paper(Paper),
    OwnMaze(bool),
    Pages(Pages),
    /// The key to the last worksheet that was made without one.
    Key,
    Close,
}

impl ActionType for ShareBy {}

impl ShareSheet {
    /// The maze alone.
    pub fn of(maze: &Maze) -> Self {
        let illustration = Illustration::new(maze, Style::default(), Language::default());
        Self { illustration, title: None, walk: Walk::default(), design: Design::like(maze) }
    }
}

impl SubMode for ShareSheet {
    fn mode(&self) -> Mode {
        Mode::new(ModeKind::Buttons).key(Escape, ShareBy::Close).key(F4, ShareAction::Edit)
    }
}

fn share(
    actions: Res<Actions>,
    sheet: If<Res<ShareSheet>>,
    settings: Res<Settings>,
    mut options: ResMut<ExportOptions>,
    mut commands: Commands,
) {
    let (maze, language) = (&sheet.illustration.maze, settings.language);
    for &action in actions.of::<ShareBy>() {
        match action {
            ShareBy::Style(style) => return options.style = style,
            ShareBy::Paper(paper) => return options.paper = paper,
            ShareBy::OwnMaze(is_own) => return options.uses_own_maze = is_own,
            ShareBy::Pages(pages) => return options.pages = pages,
            ShareBy::Copy(format) => commands.queue(copy(format, maze, Walk::default())),
            ShareBy::CodeWithWalk => {
                commands.queue(copy(OutputFormat::Code, maze, sheet.walk.clone()))
            }
            ShareBy::Picture(kind) => {
                let mut illustration =
                    Illustration { style: options.style, language, ..sheet.illustration.clone() };
                if let Some(title) = &sheet.title {
                    illustration.title = Some(language.say(title));
                }
                commands.trigger(picture(illustration, kind));
            }
            ShareBy::Worksheet(exercise) => {
                let worksheet = worksheet(&sheet, &options, exercise, language);
                if options.pages == Pages::Puzzles {
                    options.awaiting_key = Some(worksheet.clone());
                }
                commands.trigger(pages_of(worksheet, options.pages));
            }
            ShareBy::Key => {
                if let Some(worksheet) = options.awaiting_key.clone() {
                    commands.trigger(pages_of(worksheet, Pages::Key));
                }
            }
            ShareBy::Close => {}
        }
        ShareSheet::close(&mut commands);
    }
}

fn worksheet(
    sheet: &ShareSheet,
    options: &ExportOptions,
    exercise: Exercise,
    language: Language,
) -> Worksheet {
    let rule = exercise.usual_rule();
    let recipe = if exercise.is_search() {
        exercise.recipe(rule, Difficulty::Medium.size(rule, exercise))
    } else {
        sheet.design.recipe()
    };
    let mazes = if options.uses_own_maze {
        Mazes::one(&sheet.illustration.maze)
    } else {
        Mazes::Generated { recipe, count: PUZZLES, seed: fresh_seed() }
    };
    let order = sheet.illustration.searches.first().and_then(|it| it.trace().plan().order);
    Worksheet { paper: options.paper, order, ..Worksheet::new(mazes, exercise, language) }
}

fn pages_of(worksheet: Worksheet, pages: Pages) -> SaveAs {
    let language = worksheet.language;
    let name = if pages == Pages::Key {
        phrase!("share-key-name")
    } else {
        phrase!("share-worksheet-name")
    };
    let make = move || worksheet.pdf(pages, &mut progress::exporting).map_err(|it| it.explain());
    SaveAs::new(&language.say(&name), "pdf", make)
}

fn copy(format: OutputFormat, maze: &Maze, walk: Walk) -> Task {
    let maze = maze.clone();
    let write = move || format.write(&maze, &walk).map_err(|loss| loss.explain());
    Task::background(write, |written, world| {
        let copied = written.and_then(|written| {
            world.resource_mut::<Clipboard>().copy(written.text.trim_end())?;
            let beginning = printable(&written.text.replace('\n', " "), 240);
            Ok([vec![phrase!("copied", text = beginning)], written.notes].concat())
        });
        world.trigger(copied.map_or_else(Toast::failure, Toast::success));
    })
}

/// If there is no walk or route on screen to animate, a GIF shows the best route.
fn picture(illustration: Illustration, kind: FileType) -> SaveAs {
    SaveAs::new(&illustration.title.clone().unwrap_or_default(), kind.extension(), move || {
        let mut illustration = illustration.clone();
        if kind == FileType::Gif && illustration.best.is_empty() && illustration.walk.is_empty() {
            let route = Solver::new(&illustration.maze).route().ok();
            illustration.best =
                route.and_then(|route| illustration.maze.follow(&route).ok()).unwrap_or_default();
        }
        illustration.export(kind, &mut progress::exporting).map_err(|error| error.explain())
    })
}

fn describe_sheet(
    kit: Kit,
    options: Res<ExportOptions>,
    sheet: Res<ShareSheet>,
    screen: Res<State<Screen>>,
    mut page: ResMut<Page>,
) {
    let option = |by: ShareBy, id: String, is_chosen| kit.option(by, phrase!(id), is_chosen);
    let group = |heading, about, buttons: Widget| {
        column(8.0, [kit.heading(heading, 20.0), kit.small(about), buttons.wrapping()])
    };
    let holds_it =
        |format: &OutputFormat| format.holds_any_maze() || sheet.illustration.maze.is_plain();
    let formats = OutputFormat::ALL
        .into_iter()
        .filter(holds_it)
        .map(|it| option(ShareBy::Copy(it), format!("spelling-{}", it.name()), false));
    let with_walk = (!sheet.walk.is_empty())
        .then(|| option(ShareBy::CodeWithWalk, "spelling-with-walk".into(), false));
    let kinds = FileType::ALL
        .map(|kind| kit.option(ShareBy::Picture(kind), kind.extension().to_uppercase(), false));
    let styles = Style::ALL.map(|style| {
        option(ShareBy::Style(style), format!("style-{}", style.name()), style == options.style)
    });
    let suits = |it: &Exercise| {
        (it.is_search() && !options.uses_own_maze) || it.check(&sheet.illustration.maze).is_ok()
    };
    let exercises = Exercise::ALL
        .into_iter()
        .filter(suits)
        .map(|it| option(ShareBy::Worksheet(it), format!("exercise-{}", it.name()), false));
    let papers = Paper::ALL
        .map(|it| option(ShareBy::Paper(it), format!("paper-{}", it.name()), it == options.paper));
    let copies = row(8.0, formats).append(with_walk);
    let pictures = row(8.0, kinds).append([spacer()]).append(styles);
    let sources = [(false, "share-new-mazes"), (true, "share-own-maze")].map(|(is_own, id)| {
        option(ShareBy::OwnMaze(is_own), id.into(), is_own == options.uses_own_maze)
    });
    let pages = [Pages::All, Pages::Puzzles].map(|it| {
        option(
            ShareBy::Pages(it),
            format!("share-pages-{it:?}").to_lowercase(),
            it == options.pages,
        )
    });
    let key = options
        .awaiting_key
        .is_some()
        .then(|| option(ShareBy::Key, "share-pages-key".into(), false));
    let choices =
        row(8.0, sources).append([spacer()]).append(pages).append([spacer()]).append(papers);

    let edit =
        (*screen != Screen::EDITOR).then(|| kit.button(ShareAction::Edit, phrase!("share-edit")));
    let top = row(8.0, [kit.strong(phrase!("share"), 28.0), spacer()]).append(edit);
    let about_worksheets = phrase!("share-worksheet-about", count = PUZZLES);
    let parts = [
        top.append([kit.button(ShareBy::Close, phrase!("button-close"))]),
        group(phrase!("share-copy"), phrase!("share-copy-about"), copies),
        group(phrase!("share-picture"), phrase!("share-picture-about"), pictures),
        group(phrase!("share-worksheet"), about_worksheets, choices)
            .append([row(8.0, exercises).append(key).wrapping()]),
    ];
    page.overlay = Some(kit.modal(kit.sheet(column(16.0, parts), 1180.0)));
    page.first = Some(ShareBy::Copy(OutputFormat::Code).into());
}
