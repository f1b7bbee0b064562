//! `generate`: prints a new maze as a native file.

use std::path::PathBuf;

use clap::Args;
use maze_escape::generate::{Algorithm, Recipe, fresh_seed};
use maze_escape::maze::{Rule, Size};
use maze_escape::text::{Language, rows_by_cols, whole_number};
use maze_escape::{format, game, phrase};

use super::options::one_of;
use crate::files::{Failure, output};

#[derive(Args)]
pub struct GenerateArgs {
    #[command(flatten)]
    recipe: RecipeOptions,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Args)]
pub struct RecipeOptions {
    #[arg(long, value_name = "shortest|lever|exact", value_parser = one_of(Rule::ALL, Rule::name))]
    rule: Option<Rule>,
    #[arg(long, value_name = "ROWSxCOLS", value_parser = rows_by_cols)]
    size: Option<(u64, u64)>,
    #[arg(long = "algorithm", id = "generator", value_name = "NAME", value_parser = one_of(Algorithm::ALL, Algorithm::name))]
    algorithm: Option<Algorithm>,
    #[arg(long, value_name = "0..1", value_parser = share)]
    loops: Option<f64>,
    #[arg(long, value_name = "N", value_parser = whole_number)]
    levers: Option<u64>,
    #[arg(long, value_name = "N", value_parser = whole_number)]
    keys: Option<u64>,
    #[arg(long, value_name = "N")]
    exits: Option<u8>,
    #[arg(long, value_name = "0..1", value_parser = share)]
    mud: Option<f64>,
    #[arg(long, value_name = "0..1", value_parser = share)]
    ice: Option<f64>,
    #[arg(long = "digs", id = "generated-digs", value_name = "N", value_parser = whole_number)]
    digs: Option<u64>,
    #[arg(long, value_name = "N", value_parser = whole_number)]
    switches: Option<u64>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl GenerateArgs {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        let seed = self.recipe.seed();
        let recipe = self.recipe.recipe(Rule::Lever, game::first_size, Recipe::new)?;
        let text = format::write(&recipe.generate(seed)?);
        if self.recipe.seed.is_none() {
            output::tell(&phrase!("generated-with-seed", seed = seed.to_string()), language);
        }
        output::save_or_print(self.output.as_deref(), &text)
    }
}

impl RecipeOptions {
    /// The seed that was given, or else a random one.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(fresh_seed)
    }

    /// The recipe that `usual` gives, changed by each option that was given.
    pub fn recipe(
        &self,
        usual_rule: Rule,
        usual_size: impl Fn(Rule) -> Size,
        usual: impl Fn(Rule, Size) -> Recipe,
    ) -> Result<Recipe, Failure> {
        let asked = (self.rule, self.levers);
        if matches!(asked, (Some(Rule::Shortest), Some(1..)) | (Some(Rule::Lever), Some(0))) {
            return Err(Failure::Refused(phrase!("levers-against-rule")));
        }
        let rule = self.rule.unwrap_or(usual_rule);
        let size = match self.size {
            Some((rows, cols)) => Size::new(rows, cols)?,
            None => usual_size(rule),
        };
        let count = |number: u64| usize::try_from(number).unwrap_or(usize::MAX);
        let mut recipe = usual(rule, size)
            .ice(self.ice.unwrap_or(0.0))
            .digs(self.digs.map_or(0, count))
            .switches(self.switches.map_or(0, count));
        recipe = self.mud.map_or(recipe, |share| recipe.mud(share));
        recipe = self.algorithm.map_or(recipe, |algorithm| recipe.algorithm(algorithm));
        recipe = self.loops.map_or(recipe, |share| recipe.loops(share));
        recipe = self.levers.map_or(recipe, |levers| recipe.levers(count(levers)));
        recipe = self.keys.map_or(recipe, |keys| recipe.keys(count(keys)));
        Ok(self.exits.map_or(recipe, |exits| recipe.exits(exits)))
    }
}

fn share(text: &str) -> Result<f64, &'static str> {
    let share = text.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or("expected a number from 0 to 1")
}
