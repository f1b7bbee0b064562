//! `watch`, on logs that are written here as a tracer would write them.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use maze_escape::check::{Case, CaseResult, PROBLEMS};
use maze_escape::format;
use maze_escape::maze::{Cell, Direction, Maze};
use maze_escape::text::Language;
use maze_escape::watch::{Axes, Choice, FrontierKind, MAX_STEPS, Recording, Replay};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

const QUEUE: usize = 0;
const GRID: usize = 1;
/// The objects from here on are the rows of the grid.
const ROWS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    Distances,
    Flags,
    MapOfTuples,
    SetOfTexts,
}

/// One way to write a breadth-first search.
#[derive(Clone, Copy, Debug)]
struct Style {
    shape: Shape,
    is_x_first: bool,
    /// The number of the top row.
    first: u32,
    start_value: i64,
    is_distance_first: bool,
    /// This cell is given 2 too many.
    mistake: Option<Cell>,
}

const PLAIN: Style = Style {
    shape: Shape::Distances,
    is_x_first: false,
    first: 0,
    start_value: 1,
    is_distance_first: false,
    mistake: None,
};

/// A search that logs itself, and remembers what each step should show.
struct Program {
    style: Style,
    maze: Maze,
    log: String,
    marks: Vec<(Cell, i64)>,
    queue: VecDeque<(Cell, i64)>,
    reached: Vec<Cell>,
    /// For each step, the marked cells and the queue.
    shown: Vec<(Vec<Cell>, Vec<Cell>)>,
}

impl Program {
    fn run(case: &Case, style: Style) -> Self {
        let (maze, log) = (case.maze().clone(), String::new());
        let (marks, queue, reached, shown) = Default::default();
        let mut program = Self { style, maze: maze.clone(), log, marks, queue, reached, shown };
        let stops = [&[maze.start()], maze.levers(), maze.exits()].concat();
        for leg in stops.windows(2) {
            if !program.search(leg[0], leg[1]) {
                break;
            }
        }
        program
    }

    fn search(&mut self, source: Cell, goal: Cell) -> bool {
        (self.marks, self.queue) = Default::default();
        // The names say the opposite of what the variables are.
        let names = [("visited", QUEUE), ("queue", GRID)];
        let mut events = vec![json!({"call": "search"})];
        events.extend(names.map(|(name, id)| json!({"local": [name, {"id": id}]})));
        self.step(1, events);
        self.reach(source, self.style.start_value, 2);
        while let Some((cell, value)) = self.queue.pop_front() {
            self.step(5, Vec::new());
            if cell == goal {
                return true;
            }
            for way in Direction::ALL {
                let Some(next) = self.maze.size().neighbour(cell, way) else { continue };
                if self.maze.is_floor(next) && self.marks.iter().all(|mark| mark.0 != next) {
                    self.step(7, Vec::new());
                    self.reach(
                        next,
                        value + if self.style.mistake == Some(next) { 3 } else { 1 },
                        8,
                    );
                }
            }
        }
        false
    }

    fn reach(&mut self, cell: Cell, value: i64, line: usize) {
        self.marks.push((cell, value));
        self.step(line, Vec::new());
        self.queue.push_back((cell, value));
        self.step(line + 1, Vec::new());
        if !self.reached.contains(&cell) {
            self.reached.push(cell);
        }
    }

    fn pair(&self, cell: Cell) -> [u32; 2] {
        let (row, col) = (cell.row + self.style.first, cell.col + self.style.first);
        if self.style.is_x_first { [col, row] } else { [row, col] }
    }

    /// Unlike a tracer, it logs every object at every step.
    fn step(&mut self, line: usize, mut events: Vec<Value>) {
        let item = |&(cell, value): &(Cell, i64)| match self.pair(cell) {
            [a, b] if self.style.is_distance_first => json!([value, a, b]),
            [a, b] => json!([a, b, value]),
        };
        let items: Vec<_> = self.queue.iter().map(item).collect();
        events.push(json!({"object": [QUEUE, "list", "deque", items]}));
        events.extend(self.grid());
        events.push(json!({"line": line}));
        self.log += &format!("{}\n", json!(events));
        let mut marked: Vec<_> = self.marks.iter().map(|mark| mark.0).collect();
        marked.sort();
        self.shown.push((marked, self.queue.iter().map(|item| item.0).collect()));
    }

    fn grid(&self) -> Vec<Value> {
        let keyed = |kind, item: fn([u32; 2], i64) -> Value| {
            let items = self.marks.iter().map(|&(cell, value)| item(self.pair(cell), value));
            vec![json!({"object": [GRID, kind, kind, Vec::from_iter(items)]})]
        };
        let show: fn(Option<&i64>) -> Value = match self.style.shape {
            Shape::MapOfTuples => return keyed("map", |pair, value| json!([pair, value])),
            Shape::SetOfTexts => return keyed("set", |[a, b], _| json!(format!("{a},{b}"))),
            Shape::Distances => |value| json!(value.unwrap_or(&-1)),
            Shape::Flags => |value| json!(value.is_some()),
        };
        let (size, first) = (self.maze.size(), self.style.first);
        let values: HashMap<_, _> = self
            .marks
            .iter()
            .map(|&(it, value)| ((it.row + first, it.col + first), value))
            .collect();
        let rows = 0..size.rows() + 2 * first;
        let ids: Vec<_> = rows.clone().map(|row| json!({"id": ROWS + row as usize})).collect();
        let row = |row: u32| {
            let cells = (0..size.cols() + 2 * first).map(|col| show(values.get(&(row, col))));
            json!({"object": [ROWS + row as usize, "list", "list", Vec::from_iter(cells)]})
        };
        rows.map(row).chain([json!({"object": [GRID, "list", "list", ids]})]).collect()
    }
}

fn case(problem: &str, text: &str) -> Case {
    let problem = PROBLEMS.into_iter().find(|it| it.number == problem).unwrap();
    Case::on(problem, &format::parse(text).unwrap()).unwrap()
}

fn random_case(rng: &mut ChaCha8Rng) -> Case {
    let has_lever = rng.random_bool(0.4);
    // In a square maze that mirrors itself, nothing tells (x, y) from (row, column).
    let (rows, cols) = [(2, 3), (3, 2), (3, 5), (5, 4), (4, 6)][rng.random_range(0..5)];
    let mut tiles: Vec<_> =
        (0..rows * cols).map(|_| if rng.random_bool(0.2) { 'X' } else { 'O' }).collect();
    let (mut places, last) = (Vec::new(), tiles.len() - 1);
    while has_lever && places.len() < 3 {
        places.extend(Some(rng.random_range(0..=last)).filter(|place| !places.contains(place)));
    }
    for (place, symbol) in
        if has_lever { places } else { vec![0, last] }.into_iter().zip("SEL".chars())
    {
        tiles[place] = symbol;
    }
    let text: Vec<String> = tiles.chunks(cols).map(String::from_iter).collect();
    case(if has_lever { "159993" } else { "1844" }, &text.join("\n"))
}

fn random_style(rng: &mut ChaCha8Rng) -> Style {
    let shapes = [Shape::Distances, Shape::Flags, Shape::MapOfTuples, Shape::SetOfTexts];
    Style {
        shape: shapes[rng.random_range(0..4)],
        is_x_first: rng.random(),
        first: rng.random_range(0..2),
        start_value: rng.random_range(0..2),
        is_distance_first: rng.random(),
        mistake: None,
    }
}

fn record(case: &Case, log: &str, answer: Value) -> Recording {
    Recording::new(case.clone(), log, CaseResult::Answered(answer, Duration::ZERO))
}

fn best_replay(recording: &Recording) -> Replay {
    Replay::new(recording, recording.best_choice())
}

fn sentence(replay: &Replay) -> String {
    replay.fault().map(|fault| Language::English.say(&fault.sentence)).unwrap_or_default()
}

#[test]
fn every_step_shows_what_the_program_held_however_it_is_written() {
    let mut rng = ChaCha8Rng::seed_from_u64(17);
    for _ in 0..150 {
        let (case, style) = (random_case(&mut rng), random_style(&mut rng));
        let program = Program::run(&case, style);
        // A few cells in a line can be read in several ways.
        if program.reached.len() < 5 {
            continue;
        }
        let recording = record(&case, &program.log, json!(case.expected()));
        let (replay, about) = (best_replay(&recording), (case.input_text(), style));
        assert_eq!((&*recording.frontiers()[0], &*recording.grids()[0]), ("visited", "queue"));
        assert_eq!(replay.reached(), program.reached, "{about:?}");
        assert_eq!((replay.fault(), replay.frontier_kind()), (None, Some(FrontierKind::Queue)));
        let mut count = 0;
        for (step, (marked, queued)) in program.shown.iter().enumerate() {
            let snapshot = replay.at(step);
            let mut marks: Vec<_> = snapshot.marks.iter().map(|mark| mark.cell).collect();
            marks.sort();
            assert_eq!(&marks, marked, "{about:?} at {step}");
            assert!(snapshot.frontier.iter().map(|it| &it.cell).eq(queued), "{about:?} at {step}");
            let has_changed = step > 0 && program.shown[step - 1] != program.shown[step];
            assert!(!has_changed || replay.events().contains(&step), "{about:?} at {step}");
            count += usize::from(step > 0 && marked.len() > program.shown[step - 1].0.len());
            assert_eq!(replay.reached_count(step), count, "{about:?} at {step}");
        }
    }
}

#[test]
fn a_right_search_is_not_blamed_for_a_wrong_answer_and_a_wrong_value_is_found() {
    let (mut rng, mut found) = (ChaCha8Rng::seed_from_u64(18), 0);
    for _ in 0..150 {
        let (case, style) = (random_case(&mut rng), random_style(&mut rng));
        let right = Program::run(&case, style);
        if right.reached.len() < 8 {
            continue;
        }
        let said = sentence(&best_replay(&record(&case, &right.log, json!(99))));
        assert!(said.contains("the answer is 99"), "{said} for {style:?} on {}", case.input_text());

        let cell = right.reached[rng.random_range(5..right.reached.len())];
        if case.maze().levers().is_empty() {
            let wrong = Program::run(&case, Style { mistake: Some(cell), ..style });
            let replay = best_replay(&record(&case, &wrong.log, json!(99)));
            let value = right.marks.iter().find(|mark| mark.0 == cell).unwrap().1;
            let ending = format!("{}, but it should be {value}.", value + 2);
            assert!(sentence(&replay).ends_with(&ending), "{} for {style:?}", sentence(&replay));
            assert_eq!(replay.fault().unwrap().cell, cell);
            found += 1;
        }
    }
    assert!(found > 20, "{found}");
}

#[test]
fn the_student_can_choose_other_axes_or_nothing() {
    let case = case("1844", "[[1,1,1],[1,1,1],[1,1,1]]");
    let recording = record(&case, &Program::run(&case, PLAIN).log, json!(5));
    let best = recording.best_choice();
    assert_eq!(Language::English.say(&best.axes.describe()), "(row, column) from 0");
    assert_eq!(Replay::new(&recording, best).reached()[1], Cell::new(1, 0));
    let flipped = Replay::new(&recording, Choice { axes: Axes::ALL[1], ..best });
    assert_eq!(flipped.reached()[1], Cell::new(0, 1));
    let nothing = Replay::new(&recording, Choice { grid: None, frontier: Some(7), ..best });
    assert_eq!(
        (nothing.reached(), nothing.layers(), nothing.at(9)),
        (vec![], 1, Default::default())
    );
}

#[test]
fn a_third_index_makes_layers() {
    let mut log = String::new();
    let mut step = |events: Value| log += &format!("{events}\n");
    let (list, id) =
        (|id, items| json!({"object": [id, "list", "list", items]}), |id| json!({"id": id}));
    step(json!([
        {"global": ["q", id(0)]}, {"global": ["v", id(1)]}, list(0, json!([[0, 0, 0]])),
        list(1, json!([id(2)])), list(2, json!([id(3), id(4), id(5)])),
        list(3, json!([1, 0])), list(4, json!([0, 0])), list(5, json!([0, 0])), {"line": 1}
    ]));
    step(json!([list(0, json!([])), {"line": 2}]));
    step(json!([list(4, json!([2, 0])), list(0, json!([[0, 1, 0]])), {"line": 3}]));
    step(json!([list(0, json!([])), {"line": 2}]));
    step(json!([list(5, json!([0, 3])), list(0, json!([[0, 2, 1]])), {"line": 3}]));
    let replay = best_replay(&record(&case("2206", "@.#>"), &log, json!("4")));
    assert_eq!((replay.layers(), replay.layer_name(1)), (2, "[1]".to_owned()));
    let marks = replay.at(4).marks.into_iter().map(|it| (it.cell.col, it.layer, it.value));
    assert_eq!(Vec::from_iter(marks), [(1, 0, Some(2)), (2, 1, Some(3))]);
    assert_eq!(replay.at(4).frontier[0].text, "(0, 2, 1)");
    assert_eq!(replay.at(4).current, Some(Cell::new(0, 1)));
}

#[test]
fn variables_are_short_and_say_when_they_change() {
    let log = [
        json!([{"words": ["None", "False", "True"]}, {"global": ["n", 1]}, {"global": ["g", null]},
            {"call": "f"}, {"local": ["n", 2]}, {"local": ["self", {"id": 0}]},
            {"object": [0, "record", "Walker", [["ring", {"id": 1}]]]},
            {"object": [1, "list", "list", [true, {"id": 1}]]}, {"line": 4}]),
        json!([{"local": ["text", "가\n".repeat(50)]}, {"object": [1, "list", "list", []]}, {"line": 5}]),
        json!([{"unset": "n"}, "end"]),
    ];
    let log: String = log.iter().map(|line| format!("{line}\n")).collect();
    let recording = record(&case("1844", "[[1,1]]"), &log, json!(2));
    let shown = |step| -> Vec<_> {
        let variables = recording.variables(step).into_iter();
        variables
            .map(|it| format!("{}={}{}", it.name, it.value, if it.has_changed { "*" } else { "" }))
            .collect()
    };
    assert_eq!(shown(0), ["n=2*", "self.ring=[True, [True, [True, […]]]]*", "g=None*"]);
    assert_eq!(
        (&shown(1)[..2], shown(1)[3].as_str()),
        (&["n=2".into(), "self.ring=[]*".into()][..], "g=None")
    );
    assert_eq!(recording.variables(1)[2].value.chars().count(), 60);
    assert_eq!(shown(2)[2], "n=1*");
    assert_eq!((recording.steps(), recording.lines(), recording.line(2)), (3, vec![4, 5], 5));
    assert_eq!((recording.answer(), recording.is_right()), (Some("2".into()), true));
}

#[test]
fn a_damaged_or_endless_log_can_still_be_watched() {
    let case = case("1844", "[[1,1,1],[1,0,1]]");
    let whole = Program::run(&case, PLAIN).log;
    let odd =
        r#"["return",{"local":["a",{"id":9}]},{"object":[99999999999,"set","",[]]},{"line":0}]"#;
    let extreme = whole.replace("[1,0,2]", "[9223372036854775807,-9223372036854775808,2]");
    let halves = (0..whole.len()).step_by(97).map(|end| &whole[..end]);
    for log in halves.chain([odd, &extreme]) {
        let recording = record(&case, log, json!("?"));
        for axes in Axes::ALL {
            let replay = Replay::new(&recording, Choice { axes, ..recording.best_choice() });
            assert!(replay.at(recording.steps()).marks.len() <= 5 && recording.line(0) >= 1);
        }
    }
    let endless = "[{\"line\":1}]\n".repeat(MAX_STEPS + 5);
    let recording = Recording::new(case, &endless, CaseResult::OutOfTime);
    assert_eq!(
        (recording.steps(), recording.is_cut(), recording.answer()),
        (MAX_STEPS, true, None)
    );
    assert_eq!(best_replay(&recording).fault(), None);
}
