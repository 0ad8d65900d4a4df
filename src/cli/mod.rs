//! The command line: one file a command.

mod arguments;
mod compare;
mod generate;
mod judge;
mod judge_report;
mod render;
mod solve;
mod source;
mod terminal;
mod validate;
mod window;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};

use crate::text::{self, Language};
use terminal::Failure;

/// Play, replay and check three Baekjoon problems: arduino (8972), snake (10875), pattern (24522).
///
/// With no command, opens the window.
#[derive(Parser)]
#[command(name = "kraj", version, override_usage = USAGE, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    replay: window::Replay,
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
enum Command {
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
        // Building the parser would be a tenth of a small case's whole run.
        if std::env::args_os().skip(1).eq(["solve"]) {
            let command = Some(Command::Solve(solve::Solve::default()));
            return Self { command, replay: window::Replay::default(), lang: None };
        }
        let cli = Self::parse();
        // Checked here, because clap's own rule would also refuse `--lang` before a command.
        if cli.command.is_some() && cli.replay != window::Replay::default() {
            let words = "a file, --problem and --mistake go after the command";
            Self::command().error(ErrorKind::ArgumentConflict, words).exit();
        }
        cli
    }
}

/// Runs the `kraj` command with this process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::from_arguments();
    cli.lang.into_iter().for_each(text::speak);
    let result = match cli.command {
        None => cli.replay.run(cli.lang),
        Some(Command::Play(command)) => command.run(cli.lang),
        Some(Command::Solve(command)) => command.run(),
        Some(Command::Compare(command)) => command.run(),
        Some(Command::Validate(command)) => command.run(),
        Some(Command::Gen(command)) => command.run(),
        Some(Command::Judge(command)) => command.run(),
        Some(Command::Render(command)) => command.run(),
    };
    match result {
        Ok(Status::Fine) => ExitCode::SUCCESS,
        Ok(Status::Negative) => ExitCode::from(1),
        Err(Failure(report)) => {
            terminal::tell(&report);
            ExitCode::from(2)
        }
    }
}
