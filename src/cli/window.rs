//! `kraj [FILE]` and `kraj play`

use std::path::{Path, PathBuf};

use clap::Args;

use super::{
    Status,
    arguments::{self, Switches},
    terminal::Failure,
};
use crate::{
    case::Problem,
    files,
    judge::run::is_source,
    live::Mistakes,
    text::{self, Language, t},
};

#[derive(Args, Default, PartialEq)]
pub struct Replay {
    /// A judge input to replay, or with --problem a source file to judge
    file: Option<PathBuf>,
    /// Read it as this problem, by name or number
    #[arg(long, value_name = "NAME", value_parser = arguments::problem())]
    problem: Option<Problem>,
    #[command(flatten)]
    switches: Switches,
}

#[derive(Args)]
pub struct Play {
    /// The problem, by name or number
    #[arg(default_value = "arduino", value_parser = arguments::problem())]
    problem: Problem,
}

/// What the window opens on.
enum Opening {
    Replay { file: Option<(String, Vec<u8>)>, problem: Option<Problem>, mistakes: Mistakes },
    Play(Problem),
    Judge(PathBuf, Problem),
}

impl Replay {
    pub fn run(self, language: Option<Language>) -> Result<Status, Failure> {
        if let Some(source) = self.file.clone().filter(|file| is_source(file)) {
            let problem = self.problem.ok_or_else(|| Failure::new(t!("cli-name-problem")))?;
            return open(Opening::Judge(source, problem), language);
        }
        let file = self.file.as_deref().map(read).transpose()?;
        open(
            Opening::Replay { file, problem: self.problem, mistakes: self.switches.mistakes()? },
            language,
        )
    }
}

impl Play {
    pub fn run(self, language: Option<Language>) -> Result<Status, Failure> {
        open(Opening::Play(self.problem), language)
    }
}

fn read(path: &Path) -> Result<(String, Vec<u8>), Failure> {
    if path == Path::new("-") {
        return Err(Failure::new(t!("cli-window-stdin")));
    }
    let unreadable = |error| Failure::new(text::input::unreadable(&text::path(path), &error));
    Ok((text::file_name(path), files::read(path).map_err(unreadable)?))
}

#[cfg(not(feature = "gui"))]
fn open(_: Opening, _: Option<Language>) -> Result<Status, Failure> {
    Err(no_window(t!("cli-no-gui")))
}

#[cfg(feature = "gui")]
fn open(opening: Opening, language: Option<Language>) -> Result<Status, Failure> {
    use crate::{
        window::{self, Missing},
        workbench::{Command, Mode, Origin},
    };

    let commands = match opening {
        Opening::Replay { file: Some((name, bytes)), problem, mistakes } => {
            vec![Command::Load { origin: Origin::Bytes { name, bytes, problem }, mistakes }]
        }
        Opening::Replay { file: None, problem, mistakes } => {
            let problem = problem.or(mistakes.iter().next().map(|mistake| mistake.problem()));
            let switches = mistakes.iter().map(Command::Demonstrate).take(1);
            problem.map(Command::SelectProblem).into_iter().chain(switches).collect()
        }
        Opening::Judge(source, problem) => {
            vec![Command::SelectProblem(problem), Command::open_file(source)]
        }
        Opening::Play(problem) => {
            vec![Command::SelectProblem(problem), Command::SelectMode(Mode::Play)]
        }
    };
    window::open(commands, language).map(|()| Status::Fine).map_err(|missing| match missing {
        Missing::Display => no_window(t!("cli-no-display")),
        Missing::Adapter => no_window(t!("cli-no-adapter")),
    })
}

fn no_window(reason: String) -> Failure {
    Failure::new(format!("{reason}\n{}", t!("cli-without-window")))
}
