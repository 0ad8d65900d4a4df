//! The user's program as text: opened and followed on disk, pasted, or typed.

use std::{
    io, mem,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::stored_source::StoredSource;
use crate::{
    case::{Problem, read::printable},
    judge::{
        source::{LanguageFrom, Source},
        source_language::SourceLanguage,
    },
    lesson::method::{self, SKELETON_LANGUAGES},
    platform::{IN_BROWSER, job::Job, watch::watch},
    shell::{
        handover::CheckProgram,
        mode::{Mode, Navigate},
        notices::{Attempt, Notice},
        questions::Questions,
        slots::OpenSheet,
    },
    stage::{frame::Frame, per_problem::PerProblem},
    text::{self, t},
};

/// How many replaced programs can be brought back. They are stored with the present one.
const UNDO_DEPTH: usize = 10;

/// An edit of this many bytes at once counts as a paste. A key, or a word that a phone's keyboard
/// completes, brings fewer.
const SHORTEST_PASTE: usize = 12;

/// The id of the title of the program's sheet, on a phone.
pub const SHEET: &str = "sheet-program";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sources>()
        .add_observer(obey)
        .add_observer(check_program)
        .add_observer(replace)
        .add_observer(start_from)
        .add_systems(Update, follow_files.in_set(Frame::Jobs));
}

#[derive(Event, Clone)]
pub enum SourceCommand {
    Paste(String),
    /// Puts a lesson's skeleton in place of the program. It is not judged, because it is not written yet.
    StartFrom(Source),
    Edit(String),
    SetLanguage(&'static SourceLanguage),
    /// Brings back the program that was last replaced.
    Undo,
    /// Brings back the program that an earlier visit, or another tab, has left.
    Restore(Problem, StoredSource),
    /// The page has stored the program for the next visit.
    #[cfg(target_family = "wasm")]
    Kept(Problem),
}

#[derive(Event)]
pub struct SourceChanged {
    pub problem: Problem,
    /// The program was opened, saved or pasted, and is not half typed.
    pub is_whole: bool,
    /// The text is a new version of the program that was there.
    pub is_revision: bool,
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Sources(PerProblem<OpenSource>);

#[derive(Default)]
pub struct OpenSource {
    pub source: Source,
    /// The source holds typing that is in no file.
    pub edited: bool,
    /// The source is stored for the next visit.
    pub is_kept: bool,
    file: Option<WatchedFile>,
    /// A file that was chosen, and has not been read yet.
    opening: Option<WatchedFile>,
    /// The programs that an undo brings back, the oldest first. Each has its path if that file holds all of it.
    replaced: Vec<(Source, Option<PathBuf>)>,
}

struct WatchedFile {
    path: PathBuf,
    saves: Job<io::Result<Vec<u8>>>,
}

/// Puts a new program in place of the open one. The user has agreed, if that was needed.
#[derive(Event)]
struct Replace {
    problem: Problem,
    source: Source,
    /// The program is a later save of the open file. Otherwise `file` takes that file's place.
    is_save: bool,
    file: Option<WatchedFile>,
}

/// Puts a skeleton in place of a problem's program. The user has agreed, if that was needed.
#[derive(Event)]
struct StartFrom(Problem, Source);

impl WatchedFile {
    fn new(path: PathBuf) -> Self {
        Self { saves: watch(path.clone()), path }
    }

    /// The file's source, each time that the file has been read.
    fn poll(&self, commands: &mut Commands) -> Result<Option<Source>> {
        match self.saves.poll()? {
            Some(Ok(bytes)) => return Ok(Source::of_file(&self.path, &bytes)),
            Some(Err(error)) => {
                let words = text::input::unreadable(&text::path(&self.path), &error);
                commands.trigger(Notice::failed(Attempt::Open, words));
            }
            None => {}
        }
        Ok(None)
    }
}

impl OpenSource {
    pub fn is_empty(&self) -> bool {
        self.source.text.trim().is_empty()
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.edited && !self.is_empty()
    }

    /// Whether the program, or one that it has replaced, would be lost if it were not stored.
    pub fn holds_text_in_no_file(&self) -> bool {
        self.is_in_no_file() || self.replaced.iter().any(|(_, path)| path.is_none())
    }

    fn is_in_no_file(&self) -> bool {
        !self.is_empty() && (self.file.is_none() || self.edited)
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| &*file.path)
    }

    /// The program that an undo would bring back.
    pub fn last_replaced(&self) -> Option<&Source> {
        self.replaced.last().map(|replaced| &replaced.0)
    }

    pub fn stored(&self) -> StoredSource {
        StoredSource::new(&self.source, self.replaced.iter().map(|replaced| &replaced.0))
    }

    /// Text that came with no name. Its language is guessed, unless the user has chosen one.
    fn pasted(&self, text: String) -> Source {
        if self.source.language_from == LanguageFrom::User {
            Source::nameless(text, self.source.language, LanguageFrom::User)
        } else {
            Source::pasted(text)
        }
    }

    /// Keeps the present program for an undo, before one with this text takes its place.
    fn set_aside_for(&mut self, next: &str) {
        self.replaced.retain(|replaced| replaced.0.text != next);
        if self.is_empty() || self.source.text == next {
            return;
        }
        // A page cannot read a file a second time.
        let path = if self.edited || IN_BROWSER { None } else { self.path().map(Path::to_owned) };
        self.replaced.push((self.source.clone(), path));
        if self.replaced.len() > UNDO_DEPTH {
            self.replaced.remove(0);
        }
    }

    fn edit(&mut self, text: String) {
        if is_pasted_over(&self.source.text, &text) {
            self.set_aside_for(&text);
            if self.source.language_from == LanguageFrom::Guess {
                self.source = Source::pasted(text.clone());
            }
        }
        (self.source.text, self.edited) = (text, true);
    }

    fn set_language(&mut self, language: &'static SourceLanguage) {
        if self.file.is_none() && self.source.is_nameless() {
            let text = mem::take(&mut self.source.text);
            self.source = Source::nameless(text, language, LanguageFrom::User);
        } else {
            (self.source.language, self.source.language_from) = (language, LanguageFrom::User);
        }
    }

    fn offer(&self, next: Replace, commands: &mut Commands, questions: &mut Questions) {
        if self.has_unsaved_work() && self.source.text != next.source.text {
            let words = t!("ask-replace-source", name = next.source.name.clone());
            questions.ask(words, t!("discard"), |commands| commands.trigger(next));
        } else {
            commands.trigger(next);
        }
    }
}

/// Whether one edit has brought a whole new program, and has left little of the old one.
fn is_pasted_over(old: &str, new: &str) -> bool {
    let (old, new) = (old.trim().as_bytes(), new.trim().as_bytes());
    let is_same = |pair: &(&u8, &u8)| pair.0 == pair.1;
    let start = old.iter().zip(new).take_while(is_same).count();
    let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(is_same).count();
    let kept = start + end;
    new.len() - kept >= SHORTEST_PASTE && 2 * kept <= old.len()
}

fn check_program(
    check: On<CheckProgram>,
    mut commands: Commands,
    mut sources: ResMut<Sources>,
    problem: Res<State<Problem>>,
) {
    if let Some(path) = &check.0 {
        sources[**problem].opening = Some(WatchedFile::new(path.clone()));
    }
    commands.trigger(Navigate::Mode(Mode::Judge));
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
            let next = Replace { problem, source: open.pasted(text), is_save: false, file: None };
            open.offer(next, &mut commands, &mut questions);
        }
        SourceCommand::StartFrom(source) => {
            let is_skeleton =
                |language| method::skeleton(problem, language).text == open.source.text;
            let start = move |commands: &mut Commands| commands.trigger(StartFrom(problem, source));
            if open.is_empty() || SKELETON_LANGUAGES.into_iter().any(is_skeleton) {
                start(&mut commands);
            } else {
                let words =
                    t!("ask-replace-with-skeleton", name = printable(&open.source.name, 40));
                questions.ask(words, t!("replace-with-skeleton"), start);
            }
        }
        SourceCommand::Edit(text) => {
            open.edit(text);
            open.is_kept = false;
            commands.trigger(SourceChanged { problem, is_whole: false, is_revision: true });
        }
        SourceCommand::SetLanguage(language) => {
            open.set_language(language);
            open.is_kept = false;
            commands.trigger(SourceChanged { problem, is_whole: false, is_revision: true });
        }
        SourceCommand::Undo => {
            let Some((source, path)) = open.replaced.pop() else { return };
            // The present program goes to the bottom of the pile, so that an undo never loses it.
            if open.is_in_no_file() {
                open.replaced.insert(0, (open.source.clone(), None));
            }
            (open.source, open.file) = (source, path.map(WatchedFile::new));
            (open.edited, open.is_kept) = (open.file.is_none(), false);
            commands.trigger(SourceChanged { problem, is_whole: false, is_revision: false });
        }
        SourceCommand::Restore(problem, stored) => {
            let open = &mut sources[problem];
            (open.source, open.edited, open.is_kept) = (stored.source(), true, true);
            open.replaced = stored.replaced().map(|source| (source, None)).collect();
            commands.trigger(SourceChanged { problem, is_whole: false, is_revision: true });
        }
        #[cfg(target_family = "wasm")]
        SourceCommand::Kept(problem) => sources[problem].is_kept = true,
    }
}

fn replace(mut next: On<Replace>, mut commands: Commands, mut sources: ResMut<Sources>) {
    let (problem, mut source, file) = (next.problem, mem::take(&mut next.source), next.file.take());
    let open = &mut sources[problem];
    let is_revision = next.is_save || open.path() == file.as_ref().map(|file| &*file.path);
    if !next.is_save || open.edited {
        open.set_aside_for(&source.text);
    }
    if !next.is_save {
        open.file = file;
    } else if open.source.language_from == LanguageFrom::User {
        (source.language, source.language_from) = (open.source.language, LanguageFrom::User);
    }
    (open.source, open.edited, open.is_kept) = (source, false, false);
    commands.trigger(SourceChanged { problem, is_whole: true, is_revision });
}

fn start_from(start: On<StartFrom>, mut commands: Commands, mut sources: ResMut<Sources>) {
    let (problem, open) = (start.0, &mut sources[start.0]);
    // On a phone, the program is in a sheet.
    commands.trigger(OpenSheet(SHEET));
    open.set_aside_for(&start.1.text);
    (open.source, open.file) = (start.1.clone(), None);
    (open.edited, open.is_kept) = (false, false);
    commands.trigger(SourceChanged { problem, is_whole: false, is_revision: false });
}

fn follow_files(
    mut commands: Commands,
    mut sources: ResMut<Sources>,
    mut questions: ResMut<Questions>,
) -> Result {
    for problem in Problem::ALL {
        if let Some(file) = &sources[problem].file
            && let Some(source) = file.poll(&mut commands)?
        {
            let next = Replace { problem, source, is_save: true, file: None };
            sources[problem].offer(next, &mut commands, &mut questions);
        }
        // If the user declines the new file, the open one is still followed.
        if let Some(file) = &sources[problem].opening
            && let Some(source) = file.poll(&mut commands)?
        {
            let file = sources[problem].opening.take();
            let next = Replace { problem, source, is_save: false, file };
            sources[problem].offer(next, &mut commands, &mut questions);
        }
    }
    Ok(())
}
