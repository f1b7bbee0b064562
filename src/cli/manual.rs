//! `manual` and `completions`: made from the same definitions as `--help`.

use std::path::Path;

use clap::Args;
use clap_complete::Shell;
use clap_mangen::Man;
use maze_escape::text::Language;

use super::usage;
use crate::files::{Failure, output};

#[derive(Args)]
pub struct CompletionsArgs {
    #[arg(value_name = "bash|zsh|fish|powershell|elvish")]
    shell: Shell,
}

impl CompletionsArgs {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        let (mut program, mut script) = (usage::definitions(language), Vec::new());
        clap_complete::generate(self.shell, &mut program, "maze-escape", &mut script);
        output::print(String::from_utf8_lossy(&script))
    }
}

/// Prints one page in roff, with a section for each command.
pub fn print(language: Language) -> Result<(), Failure> {
    let mut program = usage::definitions(language);
    program.build();
    let render = || -> std::io::Result<String> {
        let mut page = Vec::new();
        let man = Man::new(program.clone());
        man.render_title(&mut page)?;
        man.render_name_section(&mut page)?;
        let mut page = String::from_utf8_lossy(&page).into_owned();
        for command in [&program].into_iter().chain(program.get_subcommands()) {
            let (man, mut parts) = (Man::new(command.clone()), Vec::new());
            man.render_synopsis_section(&mut parts)?;
            man.render_description_section(&mut parts)?;
            man.render_options_section(&mut parts)?;
            man.render_extra_section(&mut parts)?;
            page += &format!(".SH {}\n", command.get_name().to_uppercase());
            // Replace each part's heading, which would be on the same level as the command's.
            let parts = String::from_utf8_lossy(&parts);
            let lines =
                parts.lines().map(|line| if line.starts_with(".SH") { ".PP" } else { line });
            page.extend(lines.flat_map(|line| [line, "\n"]));
        }
        Ok(page)
    };
    output::print(render().map_err(|error| Failure::writing(Path::new("stdout"), &error))?)
}
