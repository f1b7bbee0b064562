//! Worksheets: their keys against searches written from the printed rules, and their choice of mazes.

use std::collections::{BTreeMap, HashSet};

use maze_escape::export::{
    AnswerKey, Difficulty, Exercise, ExportError, Mazes, OwnMaze, Pages, Paper, Puzzle, SearchStep,
    Worksheet, WorksheetError,
};
use maze_escape::format::parse;
use maze_escape::generate::Recipe;
use maze_escape::maze::{Cell, Draft, Maze, Rule, Size, Tile};
use maze_escape::text::Language;
use proptest::prelude::*;

use crate::mazes::seeded;

fn own(maze: &Maze, exercise: Exercise) -> Worksheet {
    Worksheet::new(Mazes::one(maze), exercise, Language::English)
}

fn generated(recipe: Recipe, count: usize, seed: u64, exercise: Exercise) -> Worksheet {
    Worksheet::new(Mazes::Generated { recipe, count, seed }, exercise, Language::English)
}

fn puzzles(sheet: &Worksheet) -> Result<Vec<Puzzle>, ExportError> {
    sheet.puzzles(&mut |_, _| {}).map_err(|error| error.cause)
}

/// Every piece of text on the pages, with a space between each two.
fn printed(sheet: &Worksheet, pages: Pages) -> String {
    let pages = sheet.svg_pages(pages).unwrap().concat();
    let texts = pages.split("<text").skip(1).map(|it| it.split(['>', '<']).nth(1).unwrap());
    texts.collect::<Vec<_>>().join(" ")
}

/// A maze of one row: the start, `tiles`, and the exit.
fn corridor(tiles: &[Tile], digs: u64) -> Maze {
    let mut draft = Draft::new(Size::new(1, tiles.len() as u64 + 2).unwrap());
    for (col, &tile) in (1..).zip(tiles) {
        draft.set_tile(Cell::new(0, col), tile).unwrap();
    }
    draft.set_start(Cell::new(0, 0));
    draft.add_exit(Cell::new(0, tiles.len() as u32 + 1));
    draft.set_digs(digs).unwrap();
    draft.build().unwrap()
}

/// Does what the sheet says, with a list for a queue. It asks the maze only for its tiles.
fn by_hand(maze: &Maze, order: &str, adds_costs: bool) -> Vec<SearchStep> {
    let beside = |cell: Cell, way| {
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)]["udlr".find(way).unwrap()];
        let next =
            Cell::new(cell.row.checked_add_signed(down)?, cell.col.checked_add_signed(right)?);
        let is_inside = next.row < maze.size().rows() && next.col < maze.size().cols();
        (is_inside && maze.tile(next) != Tile::Wall).then_some(next)
    };
    let goals = if maze.levers().is_empty() { maze.exits() } else { maze.levers() };
    let mut known = BTreeMap::from([(maze.start(), (0, None))]);
    let (mut queue, mut steps) = (vec![(maze.start(), 0)], Vec::new());
    while !queue.is_empty() {
        let (cell, distance) = queue.remove(0);
        let is_goal = goals.contains(&cell);
        for way in order.chars().filter(|_| !is_goal) {
            let Some(mut next) = beside(cell, way) else { continue };
            while let (Tile::Ice, Some(further)) = (maze.tile(next), beside(next, way)) {
                next = further;
            }
            let sum = match maze.tile(next) {
                Tile::Ground(cost) if adds_costs => distance + u32::from(cost),
                _ => distance + 1,
            };
            if known.get(&next).is_none_or(|&(old, _)| adds_costs && sum < old) {
                known.insert(next, (sum, Some(cell)));
                queue.push((next, sum));
            }
        }
        if adds_costs {
            queue.sort_by_key(|entry| entry.1);
        }
        let (number, previous) = (steps.len() + 1, known[&cell].1);
        steps.push(SearchStep { number, cell, distance, previous, queue: queue.clone() });
        if is_goal {
            break;
        }
    }
    steps
}

/// A 5x6 maze of walls, mud, free ground and ice, with or without a lever or a way out.
fn any_maze() -> impl Strategy<Value = Maze> {
    let tile = prop_oneof![
        8 => Just(Tile::Floor),
        3 => Just(Tile::Wall),
        3 => (2..5_u8).prop_map(Tile::Ground),
        1 => Just(Tile::Ground(0)),
        1 => Just(Tile::Ice),
    ];
    let places = Just((0..30).collect::<Vec<u32>>()).prop_shuffle();
    (prop::collection::vec(tile, 30), places, any::<bool>()).prop_map(
        |(tiles, places, has_lever)| {
            let cell = |index: usize| Cell::new(places[index] / 6, places[index] % 6);
            let mut draft = Draft::new(Size::new(5, 6).unwrap());
            for (index, &tile) in tiles.iter().enumerate().skip(3) {
                draft.set_tile(cell(index), tile).unwrap();
            }
            draft.set_start(cell(0));
            draft.add_exit(cell(1));
            if has_lever {
                draft.add_lever(cell(2)).unwrap();
            }
            draft.build().unwrap()
        },
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_key_is_what_the_printed_rules_give(
        maze in any_maze(),
        order in Just(vec!['u', 'd', 'l', 'r']).prop_shuffle(),
        step in 1..12_usize,
    ) {
        let order = String::from_iter(order);
        let key = |exercise, step| {
            let sheet = Worksheet { order: order.parse().ok(), step, ..own(&maze, exercise) };
            puzzles(&sheet).map(|mut all| all.remove(0).key)
        };
        let (bfs, dijkstra) = (by_hand(&maze, &order, false), by_hand(&maze, &order, true));
        if bfs.len() == 1 {
            prop_assert_eq!(key(Exercise::VisitOrder, None), Err(ExportError::TooFewSteps(1)));
            return Ok(());
        }
        let numbers = bfs.iter().map(|it| (it.cell, it.number as u32)).collect();
        prop_assert_eq!(key(Exercise::VisitOrder, None), Ok(AnswerKey::Numbers(numbers)));

        let Ok(AnswerKey::Steps(rows)) = key(Exercise::Queue, None) else { panic!("no table") };
        prop_assert_eq!(rows.len(), bfs.len().min(4));
        prop_assert!(rows.iter().all(|row| *row == bfs[row.number - 1]), "{rows:?}");
        let asked = bfs.iter().filter(|it| [1, step].contains(&it.number)).cloned().collect();
        let expected = if step > bfs.len() { Err(ExportError::TooFewSteps(bfs.len())) } else { Ok(AnswerKey::Steps(asked)) };
        prop_assert_eq!(key(Exercise::Queue, Some(step)), expected);

        prop_assert_eq!(key(Exercise::Dijkstra, Some(dijkstra.len())), Ok(AnswerKey::Steps(dijkstra)));
    }
}

#[test]
fn the_key_prints_the_answers_and_the_puzzle_only_step_1() {
    let maze = parse("SOO\nOOO\nOOE").unwrap();
    let queue = Worksheet { step: Some(3), ..own(&maze, Exercise::Queue) };
    assert!(
        printed(&queue, Pages::Key)
            .ends_with("1 (1, 1) (2, 1) (1, 2) 3 (1, 2) (3, 1) (2, 2) (1, 3) 1 / 1")
    );
    assert!(printed(&queue, Pages::Puzzles).ends_with("1 (1, 1) (2, 1) (1, 2) 3 1 / 1"));
    let only_step_1 = Worksheet { step: Some(1), ..queue };
    assert!(!printed(&only_step_1, Pages::Puzzles).contains("(2, 1)"));

    let order = own(&maze, Exercise::VisitOrder);
    assert!(printed(&order, Pages::Key).ends_with("S E 1 2 3 4 5 6 7 8 9 Last number 9 1 / 1"));
    assert!(printed(&order, Pages::Puzzles).ends_with("S E Last number 1 / 1"));

    let table = own(&corridor(&[Tile::Ground(7)], 0), Exercise::Dijkstra);
    let rows = "1 (1, 1) 0 – (1, 2): 7 2 (1, 2) 7 (1, 1) (1, 3): 8 3 (1, 3) 8 (1, 2) empty";
    assert!(printed(&table, Pages::Key).contains(rows));
    assert!(printed(&table, Pages::Puzzles).ends_with("(1, 2): 7 2 3 1 / 1"));
}

#[test]
fn a_search_states_its_order_its_marking_its_ties_and_its_end() {
    let maze = parse("SOL\nOOE").unwrap();
    for (exercise, language, rules) in [
        (
            Exercise::VisitOrder,
            Language::English,
            ["right, down, left, up", "as it goes in", "the lever (L)"],
        ),
        (Exercise::Queue, Language::Korean, ["우·하·좌·상", "큐에 넣을 때", "레버(L)를 꺼내면"]),
        (
            Exercise::Dijkstra,
            Language::English,
            ["right, down, left, up", "went in first", "strictly less"],
        ),
        (Exercise::Dijkstra, Language::Korean, ["우·하·좌·상", "먼저 넣은 칸", "더 작을 때만"]),
    ] {
        let sheet = Worksheet { order: "rdlu".parse().ok(), language, ..own(&maze, exercise) };
        let text = printed(&sheet, Pages::Puzzles);
        assert!(rules.iter().all(|rule| text.contains(rule)), "{text}");
    }
}

#[test]
fn a_sheet_explains_its_own_tiles_and_answers_in_cost() {
    let tiles = [Tile::Ice, Tile::Ice, Tile::Ground(9), Tile::Wall, Tile::Ground(7)];
    let text = printed(&own(&corridor(&tiles, 2), Exercise::Route), Pages::Key);
    for said in ["total cost", "Mud:", "Ice:", "up to 2 times", "never digs", "Answer 18 "] {
        assert!(text.contains(said), "{said}");
    }
    for unsaid in ["fewest moves", "Switch", "Gate", "rock", "Free ground"] {
        assert!(!text.contains(unsaid), "{unsaid}");
    }
}

#[test]
fn an_own_maze_is_answered_in_moves_and_may_have_no_way_out() {
    let key = |text| printed(&own(&parse(text).unwrap(), Exercise::Route), Pages::Key);
    // This judge's own answer counts cells, and is 3.
    assert!(key("[[1,0],[1,1]]").contains("Answer 2 "));
    assert!(key("SXE").contains("write -1") && key("SXE").contains("Answer -1 "));
    assert!(key("2 2 1 1 2 2 3").contains("write impossible"));
}

#[test]
fn an_exercise_about_cells_is_set_only_where_a_cell_is_the_whole_state() {
    for maze in [corridor(&[Tile::Wall], 1), corridor(&[Tile::Switch, Tile::ShutGate], 0)] {
        assert_eq!(Exercise::Distances.check(&maze), Err(ExportError::NoDistanceTable));
        assert_eq!(Exercise::Queue.check(&maze), Err(ExportError::SeveralLayers));
    }
    let maze = corridor(&[Tile::Ground(9), Tile::Ice, Tile::Ground(8)], 0);
    let text = printed(&own(&maze, Exercise::Distances), Pages::Key);
    assert!(text.contains(" 17 18 ") && text.contains("cannot stop"));
    assert!(!text.contains("Begin with 1"));

    let mazes = ["SOE", "SLLE"].map(|text| OwnMaze { maze: parse(text).unwrap(), order: None });
    let sheet = Worksheet::new(Mazes::Own(mazes.into()), Exercise::Dijkstra, Language::English);
    let refusal = WorksheetError { maze: Some(1), cause: ExportError::SeveralLayers };
    assert_eq!(sheet.svg_pages(Pages::All), Err(refusal));
}

#[test]
fn the_legend_takes_its_room_from_the_board() {
    let pages = |rows, tiles: &[Tile]| {
        let mut draft = Draft::new(Size::new(rows, 9).unwrap());
        (1..).zip(tiles).for_each(|(col, &tile)| draft.set_tile(Cell::new(0, col), tile).unwrap());
        draft.set_start(Cell::new(0, 0));
        draft.add_exit(Cell::new(1, 0));
        let mazes = Mazes::Own(vec![OwnMaze { maze: draft.build().unwrap(), order: None }; 2]);
        let sheet = Worksheet::new(mazes, Exercise::Route, Language::English);
        sheet.svg_pages(Pages::Key).ok().map(|pages| pages.len())
    };
    let four = [Tile::Ice, Tile::Rock, Tile::Ground(0), Tile::Ground(2)];
    assert_eq!([pages(17, &[]), pages(17, &four)], [Some(1), Some(2)]);
    assert_eq!([pages(70, &[]), pages(70, &four[..1])], [Some(2), None]);
}

#[test]
fn a_repeated_maze_is_kept_once_for_each_order() {
    let given = [("SOE", ""), ("SOE", "udlr"), ("SOE", "rldu"), ("SOOE", "")]
        .map(|(maze, order)| OwnMaze { maze: parse(maze).unwrap(), order: order.parse().ok() });
    let (scenes, mazes): (Vec<_>, _) =
        OwnMaze::distinct(given.iter().cloned(), Exercise::Queue).into_iter().unzip();
    assert_eq!(scenes, [0, 2, 3]);
    let sheet = Worksheet::new(Mazes::Own(mazes), Exercise::Queue, Language::English);
    let orders: Vec<_> = puzzles(&sheet).unwrap().iter().map(|it| it.order.to_string()).collect();
    assert_eq!(orders, ["udlr", "rldu", "udlr"]);
    assert_eq!(OwnMaze::distinct(given.iter().cloned(), Exercise::Route).len(), 2);
}

#[test]
fn a_worksheet_has_its_puzzles_and_as_many_pages_of_answers() {
    let pages = |size, count, pages| {
        let sheet = generated(Recipe::new(Rule::Shortest, size), count, 1, Exercise::Distances);
        let sheet = Worksheet { paper: Paper::Letter, language: Language::Korean, ..sheet };
        let pdf = sheet.pdf(pages, &mut |_, _| {}).map_err(|error| error.cause)?;
        Ok(String::from_utf8_lossy(&pdf).matches("MediaBox").count())
    };
    let hard = Difficulty::Hard.size(Rule::Shortest, Exercise::Distances);
    assert_eq!(
        [Pages::All, Pages::Puzzles, Pages::Key].map(|it| pages(hard, 3, it)),
        [Ok(4), Ok(2), Ok(2)]
    );
    assert_eq!(pages(Size::new(1, 2).unwrap(), 3, Pages::All), Err(ExportError::TooFewPuzzles(2)));
    let huge = Size::new(99, 99).unwrap();
    assert_eq!(pages(huge, 1, Pages::All), Err(ExportError::TooLargeForPage(huge)));
}

#[test]
fn every_exercise_fits_at_every_difficulty_on_both_papers_in_both_languages() {
    for (exercise, difficulty) in
        Exercise::ALL.into_iter().flat_map(|it| Difficulty::ALL.map(|level| (it, level)))
    {
        let rule = exercise.usual_rule();
        let sheet =
            generated(exercise.recipe(rule, difficulty.size(rule, exercise)), 2, 5, exercise);
        for (paper, language) in
            Paper::ALL.into_iter().flat_map(|it| [(it, Language::English), (it, Language::Korean)])
        {
            let text = printed(&Worksheet { paper, language, ..sheet.clone() }, Pages::All);
            assert!(!text.contains("sheet-") && !text.contains('$'), "{text}");
        }
    }
}

fn wall_rows(maze: &Maze) -> Vec<Vec<bool>> {
    let is_wall = |row, col| maze.tile(Cell::new(row, col)) == Tile::Wall;
    let row = |row| (0..maze.size().cols()).map(|col| is_wall(row, col)).collect();
    (0..maze.size().rows()).map(row).collect()
}

#[test]
fn easy_puzzles_have_different_walls_and_neighbouring_seeds_share_none() {
    let kinds = Exercise::ALL.map(|exercise| (exercise, exercise.usual_rule()));
    for (exercise, rule) in kinds.into_iter().chain([(Exercise::Route, Rule::Exact)]) {
        let recipe = exercise.recipe(rule, Difficulty::Easy.size(rule, exercise));
        let mut on_any_sheet = HashSet::new();
        for seed in 6..10 {
            let mut on_this_sheet = HashSet::new();
            for Puzzle { maze, seed, .. } in puzzles(&generated(recipe, 6, seed, exercise)).unwrap()
            {
                assert_eq!(recipe.generate(seed.unwrap()).unwrap(), maze);
                let mut walls = wall_rows(&maze);
                assert!(on_any_sheet.insert((walls.clone(), maze.start())), "{exercise:?}");
                assert!(!on_this_sheet.contains(&walls), "{exercise:?}");
                for _ in 0..2 {
                    walls.reverse();
                    on_this_sheet.insert(walls.clone());
                    walls.iter_mut().for_each(|row| row.reverse());
                    on_this_sheet.insert(walls.clone());
                }
            }
        }
    }
}

#[test]
fn the_first_puzzle_has_the_given_seed_and_a_size_with_few_walls_still_fills_a_sheet() {
    let seeds = |rows, cols, count| {
        let recipe = Recipe::new(Rule::Shortest, Size::new(rows, cols).unwrap());
        let made = puzzles(&generated(recipe, count, 7, Exercise::Route)).unwrap();
        made.iter().map(|puzzle| puzzle.seed.unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(seeds(7, 9, 3), [7, 1_000_007, 2_000_007]);
    assert_eq!(seeds(4, 5, 20).len(), 20);
}
