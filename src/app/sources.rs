//! The user's program as text: opened and followed on disk, pasted, or typed.

use std::{io, path::PathBuf};

use bevy::prelude::*;

use super::{
    frame::Frame,
    loaded::Origin,
    loading::CaseCommand,
    notices::Notice,
    questions::Questions,
    states::{Mode, Navigate, PerProblem},
};
use crate::{
    case::Problem,
    judge::{source::Source, toolchain::is_source},
    platform::{IN_BROWSER, job::Job, watch::watch},
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sources>()
        .add_observer(obey)
        .add_observer(open_file)
        .add_observer(replace)
        .add_systems(Update, follow_files.in_set(Frame::Jobs));
}

#[derive(Event, Clone)]
pub enum SourceCommand {
    Paste(String),
    Edit(String),
    /// It is as an earlier visit, or another tab, has left it.
    Restore(Problem, Source),
    /// It has been stored for the next visit.
    #[cfg(target_family = "wasm")]
    Kept(Problem),
}

/// A source file is judged, and any other file is read as a case.
#[derive(Event)]
pub struct OpenFile(pub PathBuf);

#[derive(Event)]
pub struct SourceChanged {
    pub problem: Problem,
    /// It was opened, saved or pasted, and is not half typed.
    pub is_whole: bool,
    /// It is a new version of the program that was there.
    pub is_revision: bool,
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Sources(PerProblem<OpenSource>);

#[derive(Default)]
pub struct OpenSource {
    pub source: Source,
    pub path: Option<PathBuf>,
    /// It holds typing that is in no file.
    pub edited: bool,
    /// It is stored for the next visit.
    pub is_kept: bool,
    /// The file last chosen, which is `path` once it has been read and let in.
    watched: Option<PathBuf>,
    watch: Job<io::Result<Vec<u8>>>,
}

/// The user has agreed, if that was needed.
#[derive(Event)]
struct Replace(Problem, Source, Option<PathBuf>);

impl OpenSource {
    pub fn is_empty(&self) -> bool {
        self.source.text.trim().is_empty()
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.edited && !self.is_empty()
    }

    fn offer(&self, next: Replace, commands: &mut Commands, questions: &mut Questions) {
        if self.has_unsaved_work() && self.source.text != next.1.text {
            let words = t!("ask-replace-source", name = next.1.name.clone());
            questions.ask(words, t!("discard"), |commands| commands.trigger(next));
        } else {
            commands.trigger(next);
        }
    }
}

fn open_file(
    file: On<OpenFile>,
    mut commands: Commands,
    mut sources: ResMut<Sources>,
    problem: Res<State<Problem>>,
) {
    let (path, open) = (file.0.clone(), &mut sources[**problem]);
    if is_source(&path) {
        (open.watch, open.watched) = (watch(path.clone()), Some(path));
        commands.trigger(Navigate::Mode(Mode::Judge));
    } else {
        commands.trigger(CaseCommand::open(Origin::File(path)));
    }
}

fn obey(
    command: On<SourceCommand>,
    mut commands: Commands,
    mut sources: ResMut<Sources>,
    mut questions: ResMut<Questions>,
    problem: Res<State<Problem>>,
) {
    let (problem, open) = (**problem, &mut sources[**problem]);
    match command.clone() {
        SourceCommand::Paste(text) => {
            open.offer(Replace(problem, Source::pasted(text), None), &mut commands, &mut questions);
        }
        SourceCommand::Edit(text) => {
            open.source = match open.path {
                // A page does not follow the file, so its editor may come to hold any language.
                Some(_) if !IN_BROWSER => Source { name: open.source.name.clone(), text },
                _ => Source::pasted(text),
            };
            (open.edited, open.is_kept) = (true, false);
            commands.trigger(SourceChanged { problem, is_whole: false, is_revision: true });
        }
        SourceCommand::Restore(problem, source) => {
            let open = &mut sources[problem];
            (open.source, open.edited, open.is_kept) = (source, true, true);
            commands.trigger(SourceChanged { problem, is_whole: false, is_revision: true });
        }
        #[cfg(target_family = "wasm")]
        SourceCommand::Kept(problem) => sources[problem].is_kept = true,
    }
}

fn replace(next: On<Replace>, mut commands: Commands, mut sources: ResMut<Sources>) {
    let &Replace(problem, ref source, ref path) = &*next;
    let open = &mut sources[problem];
    let is_revision = open.path == *path;
    (open.source, open.path, open.edited) = (source.clone(), path.clone(), false);
    open.is_kept = false;
    if path.is_none() {
        (open.watch, open.watched) = default();
    }
    commands.trigger(SourceChanged { problem, is_whole: true, is_revision });
}

fn follow_files(
    mut commands: Commands,
    sources: Res<Sources>,
    mut questions: ResMut<Questions>,
) -> Result {
    for problem in Problem::ALL {
        let open = &sources[problem];
        match open.watch.poll()?.zip(open.watched.as_ref()) {
            Some((Ok(bytes), path)) => {
                let next = Replace(problem, Source::new(path, &bytes), Some(path.clone()));
                open.offer(next, &mut commands, &mut questions);
            }
            Some((Err(error), path)) => {
                commands.trigger(Notice::bad(text::input::unreadable(&text::path(path), &error)));
            }
            None => {}
        }
    }
    Ok(())
}
