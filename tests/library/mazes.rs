//! Random mazes, and a model of the rules that shares no code with the library.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use maze_escape::format::{self, Options};
use maze_escape::maze::Maze;

const LETTERS: &[u8] = b"SLEOX";
const SIGNS: &[u8] = b"@!>.#";

fn swap(symbol: u8, from: &[u8], to: &[u8]) -> u8 {
    from.iter().position(|&it| it == symbol).map_or(symbol, |at| to[at])
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(159_993);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Rows of `S L E O X`, with keys `a` to `d` and their doors `A` to `D`.
#[derive(Clone, Debug)]
pub struct Letters(pub Vec<Vec<u8>>);

/// A row, a column, and what is collected, in order: a lever's cell, or `(MAX, letter)` for a key.
pub type Place = (usize, usize, Vec<(usize, usize)>);

/// Mazes of up to `side` a side, with up to `levers` levers and `exits` exits.
pub fn letters(side: usize, levers: usize, exits: usize) -> impl Strategy<Value = Letters> {
    (1..=side, 1..=side, 0..=levers, 1..=exits)
        .prop_filter("room for everything", |(rows, cols, levers, exits)| {
            rows * cols > levers + exits
        })
        .prop_flat_map(|(rows, cols, levers, exits)| {
            let ground = prop_oneof![3 => Just(b'O'), 1 => Just(b'X')];
            prop::collection::vec(ground, rows * cols - 1 - levers - exits)
                .prop_map(move |rest| {
                    [rest, vec![b'S'], vec![b'L'; levers], vec![b'E'; exits]].concat()
                })
                .prop_shuffle()
                .prop_map(move |cells| Letters(cells.chunks(cols).map(<[u8]>::to_vec).collect()))
        })
}

/// Mazes of up to `side` a side with keys and doors anywhere, which may have no exit.
pub fn with_keys(side: usize) -> impl Strategy<Value = Letters> {
    let things = prop::collection::vec(
        (any::<prop::sample::Index>(), prop::sample::select(&b"abcABCAB"[..])),
        0..7,
    );
    let add =
        |(mut letters, things, has_exits): (Letters, Vec<(prop::sample::Index, u8)>, bool)| {
            let mut cells: Vec<_> =
                letters.0.iter_mut().flatten().filter(|it| !b"SL".contains(it)).collect();
            for (place, thing) in things {
                let at = place.index(cells.len());
                *cells[at] = thing;
            }
            cells.into_iter().filter(|it| **it == b'E' && !has_exits).for_each(|exit| *exit = b'O');
            letters
        };
    let mazes = (letters(side, 2, 2), things, prop::bool::weighted(0.6)).prop_map(add);
    mazes.prop_filter("a goal", |letters| letters.has(b"ELabc"))
}

impl Letters {
    /// The letters of a maze in which nothing shares a cell.
    pub fn of(maze: &Maze) -> Self {
        let text = format::write(maze);
        let rows = text.lines().filter(|line| !line.contains(':'));
        Self(rows.map(|row| row.bytes().map(|sign| swap(sign, SIGNS, LETTERS)).collect()).collect())
    }

    fn has(&self, letters: &[u8]) -> bool {
        self.0.iter().flatten().any(|letter| letters.contains(letter))
    }
    pub fn rows(&self) -> Vec<String> {
        self.0.iter().map(|row| String::from_utf8_lossy(row).into_owned()).collect()
    }

    pub fn maze(&self, k: Option<u64>) -> Maze {
        let options = Options::default().exact_moves(k);
        let mut text = self.0.join(&b'\n');
        if self.has(b"abcdABCD") {
            let signs = text.iter().map(|&letter| swap(letter, LETTERS, SIGNS));
            text = b"format: keys\n".iter().copied().chain(signs).collect();
        }
        let goal = if self.has(b"E") { "" } else { "exit: none\n" };
        format::read(&[goal.as_bytes(), &text].concat(), &options).unwrap().maze
    }

    pub fn start(&self) -> Place {
        let at = self.0.concat().iter().position(|&letter| letter == b'S').unwrap();
        (at / self.0[0].len(), at % self.0[0].len(), Vec::new())
    }

    pub fn step(&self, (row, col, pulled): &Place, letter: char) -> Option<Place> {
        let (row, col) = match letter {
            'd' => (row + 1, *col),
            'l' => (*row, col.checked_sub(1)?),
            'r' => (*row, col + 1),
            _ => (row.checked_sub(1)?, *col),
        };
        let mut pulled = pulled.clone();
        let key = |letter: u8| (usize::MAX, letter.to_ascii_lowercase().into());
        match *self.0.get(row)?.get(col)? {
            b'X' => return None,
            door @ b'A'..=b'D' if !pulled.contains(&key(door)) => return None,
            b'L' => pulled.push((row, col)),
            letter @ b'a'..=b'd' => pulled.push(key(letter)),
            _ => {}
        }
        pulled.sort_unstable();
        pulled.dedup();
        Some((row, col, pulled))
    }

    pub fn follow(&self, walk: &str) -> Option<Place> {
        walk.chars().try_fold(self.start(), |place, letter| self.step(&place, letter))
    }

    /// The letters of `tries` that do not run into anything.
    pub fn legal_part(&self, tries: &str) -> String {
        let mut place = self.start();
        let legal = |&letter: &char| self.step(&place, letter).map(|next| place = next).is_some();
        tries.chars().filter(legal).collect()
    }

    pub fn is_finish(&self, (row, col, pulled): &Place) -> bool {
        let levers = self.0.iter().flatten().filter(|&&letter| letter == b'L').count();
        let keys_held = pulled.iter().filter(|thing| thing.0 == usize::MAX).count();
        let has_all_keys = keys_held == (b'a'..=b'd').filter(|&key| self.has(&[key])).count();
        let is_there = if self.has(b"E") { self.0[*row][*col] == b'E' } else { has_all_keys };
        is_there && pulled.len() - keys_held == levers
    }

    /// The fewest moves from `place`, by the `pathfinding` crate.
    pub fn fewest_moves(&self, place: &Place) -> Option<usize> {
        let next = |place: &Place| -> Vec<Place> {
            "dlru".chars().filter_map(|letter| self.step(place, letter)).collect()
        };
        let route = pathfinding::prelude::bfs(place, next, |place| self.is_finish(place))?;
        Some(route.len() - 1)
    }

    /// The first walk of `k` moves that finishes, by trying them all in alphabetical order.
    pub fn first_walk(&self, place: &Place, k: u64) -> Option<String> {
        if k == 0 {
            return self.is_finish(place).then(String::new);
        }
        "dlru".chars().find_map(|letter| {
            Some(format!("{letter}{}", self.first_walk(&self.step(place, letter)?, k - 1)?))
        })
    }
}
