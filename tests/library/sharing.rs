//! Output formats, codes, pictures and worksheets.

use maze_escape::export::{
    Difficulty, Exercise, ExportError, FileType, Illustration, Paper, Style, Worksheet,
};
use maze_escape::format::{self, Options, OutputFormat, parse};
use maze_escape::generate::Recipe;
use maze_escape::maze::{Maze, Rule, Size, Walk};
use maze_escape::solve::Solver;
use maze_escape::text::Language;
use maze_escape::trace::{Algorithm, Cursor, Plan, Trace};
use proptest::prelude::*;

use crate::mazes::{letters, seeded, with_keys};
use crate::spellings::{walled, walls_of};

fn converted(maze: &str, output: OutputFormat) -> String {
    output.write(&parse(maze).unwrap(), &[]).map_or_else(|loss| loss.to_string(), |it| it.text)
}

fn scene(maze: &Maze, style: Style) -> Illustration {
    Illustration::new(maze, style, Language::English)
}

fn export(scene: &Illustration, kind: FileType) -> Result<Vec<u8>, ExportError> {
    scene.export(kind, &mut |_, _| {})
}

#[test]
fn each_output_format_is_the_one_that_its_readers_know() {
    for (maze, output, text) in [
        ("SL\nXE", OutputFormat::Programmers, "[\"SL\",\"XE\"]\n"),
        ("10\n11", OutputFormat::Programmers, "[[1,0],[1,1]]\n"),
        ("3 4 2 3 3 1 5", OutputFormat::Programmers, "3 4 2 3 3 1 5\n"),
        ("SL\nXE", OutputFormat::Java, "String[] maps = {\n    \"SL\",\n    \"XE\"\n};\n"),
        ("10\n11", OutputFormat::Cpp, "vector<vector<int>> maps = {\n    {1,0},\n    {1,1}\n};\n"),
        ("10\n11", OutputFormat::Python, "maps = [\n    [1,0],\n    [1,1]\n]\n"),
        (
            "3 4 2 3 3 1 5",
            OutputFormat::Java,
            "int n = 3, m = 4, x = 2, y = 3, r = 3, c = 1, k = 5;\n",
        ),
        ("SXO\nOOE", OutputFormat::Csv, "1,0,1\n1,1,1\n"),
        ("SXO\nOOE", OutputFormat::Baekjoon, "2 3\n101\n111\n"),
        ("a@A>", OutputFormat::Baekjoon, "1 4\na0A1\n"),
    ] {
        assert_eq!(converted(maze, output), text);
    }
}

#[test]
fn a_loss_is_named_but_a_dropped_title_or_unit_is_only_noted() {
    for (maze, output, lost) in [
        ("SLE", OutputFormat::Csv, "the lever"),
        ("SLE", OutputFormat::Baekjoon, "the lever"),
        ("moves: 4\nSOE\nXXX", OutputFormat::Java, "its walls"),
        ("moves: 4\nSOE", OutputFormat::Csv, "number of moves"),
        ("a@A>", OutputFormat::Python, "keys and doors"),
        ("exit: none\nSL", OutputFormat::Programmers, "collecting"),
    ] {
        let said = converted(maze, output);
        assert!(said.contains(lost) && said.contains("would be lost"), "{said}");
    }
    let converted = OutputFormat::Csv.write(&parse("title: =1+1\nSOE").unwrap(), &[]).unwrap();
    assert_eq!((converted.text.as_str(), converted.notes.len()), ("1,1,1\n", 2));
}

#[test]
fn a_deflated_version_1_code_keeps_its_bytes() {
    let (floor, wall) = ("O".repeat(38), "X".repeat(39) + "O\n");
    let maze = parse(&format!("S{floor}O\n{}E{floor}L", wall.repeat(10))).unwrap();
    let code = "ME1-06AWQ-C8H00-00816-16YFJ-MH4QV-B98TM-HG8R1-KDE7C-TG00J-JGJMY-3BZCJ-V0DC3-ZCR";
    assert_eq!(OutputFormat::Code.write(&maze, &[]).unwrap().text.trim(), code);
    assert_eq!(parse(code), Ok(maze));
}

/// People keep codes, so this one must always open.
#[test]
fn a_version_1_code_opens_however_it_was_copied() {
    let maze = parse("title: 미로\nmoves: 9\nunit: cells\nformat: keys\na@A!\n.#.>").unwrap();
    let code = "ME1-00108-A8104-3G60R-0000G-40G60-QNTZE-7BM6E-AJ010-9NHKC";
    assert_eq!(
        OutputFormat::Code.write(&maze, &"lrrrd".parse::<Walk>().unwrap()).unwrap().text.trim(),
        code
    );
    let by_hand = code[4..].to_lowercase().replace('0', "o").replace('1', "l").replace('-', " ");
    for text in [
        code.into(),
        format!("Try this: {code} and tell me!"),
        format!("me1-{by_hand}"),
        code.replace("-", "-\n"),
    ] {
        let reading = format::read(text.as_bytes(), &Options::default()).unwrap();
        assert_eq!((&reading.maze, reading.walk.to_string()), (&maze, "lrrrd".into()), "{text}");
    }
    assert!(
        parse(&code.replacen("ME1", "ME3", 1)).unwrap_err().to_string().contains("newer version")
    );
    for at in (4..code.len()).filter(|&at| &code[at..=at] != "-") {
        let slipped = format!(
            "{}{}{}",
            &code[..at],
            if &code[at..=at] == "Z" { "Y" } else { "Z" },
            &code[at + 1..]
        );
        for text in [&slipped, &code[..at]] {
            assert!(parse(text).unwrap_err().to_string().contains("checksum"), "{text}");
        }
    }
}

#[test]
fn a_title_is_text_and_never_markup() {
    let maze = parse("title: <script>&\"미로\"</text>\nSLE").unwrap();
    let svg = String::from_utf8(export(&scene(&maze, Style::Art), FileType::Svg).unwrap()).unwrap();
    assert!(svg.contains("&lt;script&gt;&amp;\"미로\"&lt;/text&gt;") && !svg.contains("<script"));
    let shapes = |svg: &str| svg.matches("<path").count();
    let plain =
        export(&scene(&parse("title: Maze\nSLE").unwrap(), Style::Art), FileType::Svg).unwrap();
    assert!(shapes(&svg) > shapes(&String::from_utf8(plain).unwrap()), "Korean needs no font");
    assert!(export(&scene(&maze, Style::Art), FileType::Pdf).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_printed_picture_has_each_wall_in_its_place() {
    let maze = parse(&walled((4, 5), 2).join("\n")).unwrap();
    let file = export(&scene(&maze, Style::Print), FileType::Png).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    // Cells are 64 pixels, inside a margin of 44.
    let symbol = |row: usize, col: usize| {
        if bytes[4 * ((50 + 64 * row) * width + 50 + 64 * col)] < 99 { '#' } else { ' ' }
    };
    let rows: Vec<String> =
        (0..9).map(|row| (0..11).map(|col| symbol(row, col)).collect()).collect();
    assert_eq!(rows, walls_of(&maze));
}

#[test]
fn a_gif_has_a_frame_for_each_move_or_step() {
    let frames = |scene: &Illustration| {
        gif::DecodeOptions::new()
            .read_info(&export(scene, FileType::Gif).unwrap()[..])
            .unwrap()
            .into_iter()
            .count()
    };
    let maze = parse("SOL\nXXE").unwrap();
    let bare = scene(&maze, Style::Art);
    assert_eq!(
        frames(&Illustration {
            best: maze.follow(&Solver::new(&maze).route().unwrap()).unwrap(),
            ..bare.clone()
        }),
        4
    );
    let search = Cursor::new(Trace::record(&maze, Plan::new(Algorithm::Bfs)).unwrap());
    assert_eq!(
        frames(&Illustration { searches: vec![search.clone()], ..bare.clone() }),
        search.trace().steps() + 1
    );
    assert_eq!(export(&bare, FileType::Gif), Err(ExportError::NothingMoves));
    assert_eq!(
        export(&scene(&parse("202 201 1 1 2 2 2").unwrap(), Style::Art), FileType::Gif),
        Err(ExportError::TooLarge(40_401))
    );
}

#[test]
fn a_worksheet_has_its_puzzles_and_then_as_many_pages_of_answers() {
    let pages = |size, count| {
        let recipe = Recipe::new(Rule::Shortest, size);
        let (paper, exercise, style, language) =
            (Paper::Letter, Exercise::Distances, Style::Print, Language::Korean);
        let pdf = Worksheet { recipe, count, seed: 1, paper, exercise, style, language }
            .pdf(&mut |_, _| {})?;
        Ok(String::from_utf8_lossy(&pdf).matches("MediaBox").count())
    };
    assert_eq!(pages(Difficulty::Hard.size(Rule::Shortest, Exercise::Distances), 3), Ok(4));
    assert_eq!(pages(Size::new(1, 2).unwrap(), 3), Err(ExportError::TooFewPuzzles(2)));
    assert!(matches!(pages(Size::new(99, 99).unwrap(), 1), Err(ExportError::TooLargeForPage(_))));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_is_written_has_the_same_best_route(letters in prop_oneof![letters(6, 1, 1), with_keys(5)]) {
        let (maze, fewest) = (letters.maze(None), letters.fewest_moves(&letters.start()));
        for output in OutputFormat::ALL {
            let is_lettered = maze.keys().is_empty() && maze.doors().is_empty() && !maze.exits().is_empty() && maze.size().cols() > 1;
            match output.write(&maze, &[]) {
                Ok(written) => prop_assert_eq!(Solver::new(&parse(&written.text)?).route().ok().map(|it| it.len()), fewest),
                Err(loss) => prop_assert!(
                    matches!(output, OutputFormat::Csv | OutputFormat::Baekjoon) || !(is_lettered || matches!(output, OutputFormat::Native | OutputFormat::Code)),
                    "{loss}"
                ),
            }
        }
    }

    #[test]
    fn a_code_holds_the_maze_and_the_walk(letters in with_keys(9), k in prop::option::of(0..10_000_001_u64), tries in "[dlru]{0,300}") {
        let (maze, walk): (_, Walk) = (letters.maze(k), letters.legal_part(&tries).parse()?);
        let reading = format::read(OutputFormat::Code.write(&maze, &walk)?.text.as_bytes(), &Options::default())?;
        prop_assert_eq!((reading.maze, reading.walk), (maze, walk));
    }
}

#[test]
fn a_picture_of_a_search_has_both_legs_or_each_layer_by_name() {
    let finished = |text| {
        let maze = parse(text).unwrap();
        let mut search = Cursor::new(Trace::record(&maze, Plan::new(Algorithm::Bfs)).unwrap());
        search.seek(usize::MAX);
        let scene = Illustration {
            searches: vec![search],
            ..Illustration::new(&maze, Style::Art, Language::English)
        };
        String::from_utf8(export(&scene, FileType::Svg).unwrap()).unwrap()
    };
    let legs = finished("SOLOE");
    assert!(legs.contains("start → lever") && legs.contains("lever → exit"));
    let keys = finished("format: keys\n@aA!>");
    assert!(keys.contains("No lever pulled · No key") && keys.contains("Pulled: (1, 4) · Key a"));
    let digs = finished("format: tiles\ndigs: 1\n@#>");
    assert!(digs.contains("No wall dug") && digs.contains("1 wall dug"));
}

/// A checksum catches typos, but not a code that another program built wrongly.
#[test]
fn a_code_with_a_right_checksum_and_any_wrong_field_is_refused_or_sound() {
    let mut base = data_encoding::Specification::new();
    base.symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".into();
    let base = base.encoding().unwrap();
    let good = base.decode(b"00108A81043G60R0000G40G60QNTZE7BM6EAJ0109NHKC").unwrap();
    let (fields, mut refused, mut read) = (&good[..good.len() - 3], 0, 0);
    for (at, byte) in (0..fields.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
        let mut bytes = fields.to_vec();
        bytes[at] = byte;
        bytes.extend_from_slice(&crc32fast::hash(&bytes).to_le_bytes()[..3]);
        match parse(&format!("ME1-{}", base.encode(&bytes))) {
            Err(_) => refused += 1,
            Ok(maze) => {
                assert!(
                    parse(&format::write(&maze)).unwrap().untitled() == maze.untitled(),
                    "{maze:?}"
                );
                read += 1;
            }
        }
    }
    assert!(refused > 0 && read > 0);
}
