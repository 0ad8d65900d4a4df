//! `kraj [FILE]` and `kraj play`

use std::path::{Path, PathBuf};

use clap::Args;

use super::{
    Status,
    arguments::{self, Switches},
    terminal::CommandError,
};
use crate::{
    case::Problem,
    judge::source_language::SourceLanguage,
    live::Mistakes,
    platform::{files, is_progress_file},
    text::{self, Language, t},
};

#[derive(Args, Default, PartialEq)]
pub struct Window {
    /// A judge input to replay, a progress file, or with --problem a source file to judge
    file: Option<PathBuf>,
    /// Read FILE as this problem, by name or number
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
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
enum FirstView {
    Replay {
        file: Option<(String, Vec<u8>)>,
        problem: Option<Problem>,
        mistakes: Mistakes,
    },
    Play(Problem),
    /// A file with progress from another device.
    Progress(PathBuf),
    Judge(PathBuf, Problem, Mistakes),
}

impl Window {
    pub fn run(self, language: Option<Language>) -> Result<Status, CommandError> {
        if let Some(source) =
            self.file.clone().filter(|file| SourceLanguage::of_file(file).is_some())
        {
            let problem = self.problem.ok_or_else(|| CommandError::new(t!("cli-name-problem")))?;
            return open(FirstView::Judge(source, problem, self.switches.mistakes()?), language);
        }
        if let Some(file) = &self.file
            && is_progress_file(file)
            && self.problem.is_none()
        {
            return open(FirstView::Progress(file.clone()), language);
        }
        let file = self.file.as_deref().map(read).transpose()?;
        open(
            FirstView::Replay { file, problem: self.problem, mistakes: self.switches.mistakes()? },
            language,
        )
    }
}

impl Play {
    pub fn run(self, language: Option<Language>) -> Result<Status, CommandError> {
        open(FirstView::Play(self.problem), language)
    }
}

fn read(path: &Path) -> Result<(String, Vec<u8>), CommandError> {
    if path == Path::new("-") {
        return Err(CommandError::new(t!("cli-window-stdin")));
    }
    let unreadable = |error| CommandError::new(text::input::unreadable(&text::path(path), &error));
    Ok((text::file_name(path), files::read(path).map_err(unreadable)?))
}

#[cfg(not(feature = "gui"))]
fn open(_: FirstView, _: Option<Language>) -> Result<Status, CommandError> {
    Err(no_window(t!("cli-no-gui")))
}

#[cfg(feature = "gui")]
fn show(view: FirstView, commands: &mut bevy::prelude::Commands) {
    use crate::{
        shell::{
            cases::CaseCommand,
            files::commands::OpenFile,
            mode::{Mode, Navigate, on_arrival},
            notices::{Attempt, Notice},
        },
        stage::loaded_case::Origin,
    };

    match view {
        FirstView::Replay { file, problem, mistakes } => {
            let problem_to_show =
                problem.or(mistakes.iter().next().map(|mistake| mistake.problem()));
            let command = match (file, problem_to_show) {
                (Some((name, bytes)), _) => {
                    CaseCommand::Open(Origin::Bytes { name, bytes, problem }, mistakes)
                }
                (None, Some(problem)) => CaseCommand::demonstrate(problem, mistakes),
                (None, None) => return,
            };
            commands
                .trigger(Navigate::To(Mode::Replay, problem_to_show.unwrap_or(Problem::Arduino)));
            commands.queue(on_arrival(command));
        }
        FirstView::Judge(source, problem, mistakes) => {
            commands.trigger(Navigate::To(Mode::Judge, problem));
            commands.queue(on_arrival(OpenFile(source)));
            if mistakes != Mistakes::NONE {
                let names = text::live::mistake_names(mistakes);
                let words = t!("mistakes-not-for-programs", names = names);
                // Opening a file takes away the earlier notices about opening.
                commands.queue(on_arrival(Notice::failed(Attempt::Open, words)));
            }
        }
        FirstView::Progress(file) => commands.trigger(OpenFile(file)),
        FirstView::Play(problem) => commands.trigger(Navigate::To(Mode::Play, problem)),
    }
}

#[cfg(feature = "gui")]
fn open(view: FirstView, language: Option<Language>) -> Result<Status, CommandError> {
    use crate::window::desktop::{self, WindowError};

    #[cfg(windows)]
    let has_no_console = desktop::windows_console::close_own();
    let opened = desktop::open(language, |commands| show(view, commands));
    let error = match opened {
        Ok(()) => return Ok(Status::Fine),
        Err(WindowError::NoDisplay) => no_window(t!("cli-no-display")),
        Err(WindowError::NoAdapter) => no_window(t!("cli-no-adapter")),
        Err(WindowError::Stopped(cause)) => {
            CommandError::new(t!("cli-window-stopped", cause = cause))
        }
    };
    #[cfg(windows)]
    if has_no_console {
        desktop::windows_console::show_error(&error.0);
    }
    Err(error)
}

fn no_window(reason: String) -> CommandError {
    CommandError::new(format!("{reason}\n{}", t!("cli-without-window")))
}

#[cfg(all(test, feature = "gui"))]
mod tests {
    use super::*;
    use crate::{live::Mistake, modes::testing::Kraj, shell::mode::Mode};

    #[test]
    fn a_program_with_a_mistake_opens_in_judge_and_says_that_the_mistake_is_not_on() {
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().join("empty.py");
        std::fs::write(&source, "").unwrap();
        let mut kraj = Kraj::new();
        let view = FirstView::Judge(source, Problem::Snake, Mistake::EdgeIsWall.into());
        show(view, &mut kraj.world_mut().commands());
        kraj.world_mut().flush();
        kraj.update();
        assert_eq!((kraj.mode(), kraj.problem()), (Mode::Judge, Problem::Snake));
        assert!(kraj.notices().contains("Edge is wall"), "{}", kraj.notices());
    }
}
