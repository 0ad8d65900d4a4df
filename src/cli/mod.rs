//! The command line: one file a command.

mod arguments;
mod compare;
mod generate;
mod judge;

mod render;
mod solve;
mod source;
mod table;
mod terminal;
mod validate;
mod window;

use std::{path::PathBuf, process::ExitCode};

use clap::{
    CommandFactory, Parser, Subcommand,
    error::{ContextKind, ContextValue, ErrorKind},
};

use crate::text::{self, Language, t};
use terminal::CommandError;

/// Play, replay and check three judge problems: arduino (8972), snake (10875), pattern (24522).
///
/// With no command, opens the window.
#[derive(Parser)]
#[command(name = "kraj", version, override_usage = USAGE, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<KrajCommand>,
    #[command(flatten)]
    window: window::Window,
    /// The language of messages [default: the system's]
    #[arg(long, global = true, value_parser = arguments::language())]
    lang: Option<Language>,
}

const USAGE: &str = "kraj [OPTIONS] [FILE]\n       kraj <COMMAND>";

const EXAMPLES: &str = "\
Examples:
  kraj case.in                                    Replay a case in the window
  kraj judge snake my.cpp                         Find what breaks your program
  kraj solve < case.in                            Print the judge's answer
  kraj compare case.in --mistake start-not-body   See where a wrong rule goes wrong
  kraj gen snake --size max --shape spiral        Print a largest case
  kraj render case.in -o replay.gif               Draw it for a write-up

Exit status: 0 fine, 1 a negative result, 2 bad input or usage.";

#[derive(Subcommand)]
enum KrajCommand {
    /// Open the window in Play
    Play(window::Play),
    /// Print the judge's answer
    Solve(solve::Solve),
    /// Run the live simulation against the solver, without a window
    Compare(compare::Compare),
    /// Check the judge's limits and guarantees
    Validate(validate::Validate),
    /// Print a valid case; the same flags always give the same bytes
    Gen(generate::Generate),
    /// Find the smallest input that breaks your program, and name the mistake
    Judge(judge::Judge),
    /// Draw a step as a PNG, or a replay as a GIF; needs no display
    Render(render::Render),
}

/// How a command that ran to its end came out.
#[derive(Clone, Copy)]
enum Status {
    Fine,
    Negative,
}

impl Status {
    fn fine_if(fine: bool) -> Self {
        if fine { Self::Fine } else { Self::Negative }
    }
}

impl Cli {
    /// Ends the process if the arguments are wrong, or ask for help.
    fn from_arguments() -> Self {
        let cli = Self::try_parse().unwrap_or_else(|error| {
            if let Some(suggestion) = mistyped_command() {
                terminal::tell(&suggestion.0);
            }
            error.exit()
        });
        // Checked here, because clap's own rule would also refuse `--lang` before a command.
        if cli.command.is_some() && cli.window != window::Window::default() {
            let words = "a file, --problem and --mistake go after the command";
            Self::command().error(ErrorKind::ArgumentConflict, words).exit();
        }
        cli
    }
}

/// The error for a mistyped command. clap would take the command for the window's file, and suggest
/// nothing.
fn mistyped_command() -> Option<CommandError> {
    let given = Cli::command().ignore_errors(true).try_get_matches().ok()?;
    let word = given
        .try_get_one::<PathBuf>("file")
        .ok()?
        .filter(|it| it.extension().is_none() && !it.exists())?;
    let commands =
        KrajCommand::augment_subcommands(clap::Command::new("kraj").no_binary_name(true));
    let error = commands.try_get_matches_from([word]).err()?;
    let ContextValue::Strings(similar) = error.get(ContextKind::SuggestedSubcommand)? else {
        return None;
    };
    Some(CommandError::new(t!(
        "cli-similar-command",
        word = text::path(word),
        command = similar.last()?
    )))
}

/// Runs the `kraj` command with this process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::from_arguments();
    if let Some(language) = cli.lang {
        text::set_language(language);
    }
    let result = match cli.command {
        None if let Some(error) = mistyped_command() => Err(error),
        None => cli.window.run(cli.lang),
        Some(KrajCommand::Play(command)) => command.run(cli.lang),
        Some(KrajCommand::Solve(command)) => command.run(),
        Some(KrajCommand::Compare(command)) => command.run(),
        Some(KrajCommand::Validate(command)) => command.run(),
        Some(KrajCommand::Gen(command)) => command.run(),
        Some(KrajCommand::Judge(command)) => command.run(),
        Some(KrajCommand::Render(command)) => command.run(),
    };
    match result {
        Ok(Status::Fine) => ExitCode::SUCCESS,
        Ok(Status::Negative) => ExitCode::from(1),
        Err(CommandError(report)) => {
            terminal::tell(&report);
            ExitCode::from(2)
        }
    }
}
