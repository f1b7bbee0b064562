//! Reads the arguments, with help and usage errors in the user's language.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches};
use maze_escape::phrase;
use maze_escape::text::{Language, Phrase};

use super::language::chosen_language;
use super::{Arguments, Command, play::PlayArgs};
use crate::files::output;

/// The command to run. Help, the version and usage errors are printed here, and end the program.
pub fn arguments() -> (Command, Language) {
    let language = chosen_language().unwrap_or_else(Language::of_system);
    let mut words: Vec<OsString> = env::args_os().collect();
    let mut matches = definitions(language).try_get_matches_from(&words);
    if matches.as_ref().is_err_and(|error| names_a_file(error, &words)) {
        words.insert(1, "play".into());
        matches = definitions(language).try_get_matches_from(&words);
    }
    match matches.and_then(|matches| Arguments::from_arg_matches(&matches)) {
        Ok(arguments) => {
            (arguments.command.unwrap_or(Command::Play(PlayArgs::default())), language)
        }
        // clap's own English has suggestions and colours, so it is kept.
        Err(error) if language == Language::English || !error.use_stderr() => error.exit(),
        Err(error) => {
            output::tell(&phrase!("usage-error", cause = cause(&error)), language);
            process::exit(error.exit_code())
        }
    }
}

/// Whether a file stands where a command should, as when one is dropped on the program.
fn names_a_file(error: &clap::Error, words: &[OsString]) -> bool {
    let Some(unknown) = error.get(ContextKind::InvalidSubcommand) else { return false };
    words
        .iter()
        .any(|word| word.to_string_lossy() == unknown.to_string() && Path::new(word).is_file())
}

/// Every command and option, with its help.
pub(super) fn definitions(language: Language) -> clap::Command {
    described(Arguments::command(), language)
}

/// Gives a command, its arguments and its subcommands their help.
fn described(command: clap::Command, language: Language) -> clap::Command {
    let say = |id: String| language.say(&Phrase::new(id));
    let name = command.get_name().to_owned();
    let (usage, commands) = (say("heading-usage".into()), say("heading-commands".into()));
    let mut command = command
        .about(say(format!("about-{name}")))
        .after_help(say(format!("examples-{name}")))
        .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(commands)
        .disable_help_flag(true)
        .arg(Arg::new("help").short('h').long("help").action(ArgAction::Help));
    if command.get_version().is_some() {
        let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
        command = command.disable_version_flag(true).disable_help_subcommand(true).arg(version);
    }
    command
        .mut_args(|argument| {
            let help = say(format!("option-{}", argument.get_id().as_str().replace('_', "-")));
            // The value's name lists the choices already.
            let takes_value = argument.get_action().takes_values();
            argument
                .help(help)
                .help_heading(say("heading-options".into()))
                .hide_possible_values(takes_value)
        })
        .mut_subcommands(|subcommand| described(subcommand, language))
}

fn cause(error: &clap::Error) -> Phrase {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    match error.kind() {
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            phrase!(
                "usage-bad-value",
                argument = argument,
                value = context(ContextKind::InvalidValue)
            )
        }
        ErrorKind::MissingRequiredArgument => phrase!("usage-missing", argument = argument),
        ErrorKind::InvalidSubcommand => {
            phrase!("usage-unexpected", argument = context(ContextKind::InvalidSubcommand))
        }
        _ => phrase!("usage-unexpected", argument = argument),
    }
}
