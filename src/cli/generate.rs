//! `generate`: prints a new maze as a native file.

use std::path::PathBuf;

use clap::Args;
use maze_escape::generate::{Recipe, fresh_seed};
use maze_escape::maze::{Rule, Size};
use maze_escape::text::Language;
use maze_escape::{format, game, phrase};

use super::input::{one_of, whole_number};
use super::{Failure, output};

#[derive(Args)]
pub struct Generate {
    #[arg(long, value_name = "shortest|lever|exact", value_parser = one_of(Rule::ALL, Rule::name))]
    rule: Option<Rule>,
    #[arg(long, value_name = "ROWSxCOLS", value_parser = rows_by_cols)]
    size: Option<(u64, u64)>,
    #[arg(long, value_name = "0..1", value_parser = share)]
    loops: Option<f64>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Generate {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        let rule = self.rule.unwrap_or(Rule::Lever);
        let size = match self.size {
            Some((rows, cols)) => Size::new(rows, cols)?,
            None => game::first_size(rule),
        };
        let recipe = Recipe::new(rule, size);
        let recipe = self.loops.map_or(recipe, |share| recipe.loops(share));
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let text = format::write(&recipe.generate(seed)?);

        if self.seed.is_none() {
            output::tell(&phrase!("generated-with-seed", seed = seed.to_string()), language);
        }
        match self.output.filter(|path| path != "-") {
            Some(path) => output::save(&path, &text),
            None => output::print(text),
        }
    }
}

fn rows_by_cols(text: &str) -> Result<(u64, u64), &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let sides = sides.and_then(|(rows, cols)| whole_number(rows).ok().zip(whole_number(cols).ok()));
    sides.ok_or("expected ROWSxCOLS, such as 15x21")
}

fn share(text: &str) -> Result<f64, &'static str> {
    let share = text.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or("expected a number from 0 to 1")
}
