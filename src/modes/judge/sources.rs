//! The user's program as text: opened and followed on disk, pasted, or typed.

use std::{
    io, mem,
    path::{Path, PathBuf},
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::stored_source;
use crate::{
    case::Problem,
    judge::{
        source::{LanguageFrom, Source},
        source_language::{JAVA, SourceLanguage},
    },
    lesson::method::{self, SKELETON_LANGUAGES},
    platform::{IN_BROWSER, job::Job, watch::watch},
    shell::{
        handover::{CheckProgram, ShowProgram},
        mode::{Mode, Navigate, on_arrival},
        notices::{Attempt, Notice},
        requests::BusyRequest,
        slots::OpenSheet,
        store::{
            BringBack, Document, Kind, Lasts, Restore, Store, WayBack, WayBackRequest,
            document::letters_kept,
        },
    },
    stage::{frame::Incoming, per_problem::PerProblem},
    text::{self, t},
};

/// An edit of this many letters at once counts as a paste. A key, or a word that a phone's keyboard
/// completes, brings fewer.
const SHORTEST_PASTE: usize = 12;
/// The id of the title of the program's sheet, on a phone.
pub const SHEET: &str = "sheet-program";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sources>()
        .add_observer(change_source)
        .add_observer(check_program)
        .add_observer(show_program)
        .add_observer(restore)
        .add_observer(bring_back)
        .add_observer(add_ways_back)
        .add_observer(answer_busy)
        .add_systems(Incoming::Jobs, follow_files);
    #[cfg(target_family = "wasm")]
    app.add_systems(Incoming::Jobs, follow_other_tabs.run_if(resource_changed::<Store>));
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
}

#[derive(Event)]
pub struct SourceChanged {
    pub problem: Problem,
    /// The program is to be judged at once.
    pub is_to_judge: bool,
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Sources(PerProblem<OpenSource>);

#[derive(Default)]
pub struct OpenSource {
    pub source: Source,
    /// The source holds typing that is in no file.
    pub edited: bool,
    /// True once the user has asked to run this program, so that each save of its file is judged.
    pub may_run: bool,
    file: Option<WatchedFile>,
    /// A file that is about to be read for the first time.
    opening: Option<(WatchedFile, Opening)>,
}

struct WatchedFile {
    path: PathBuf,
    saves: Job<io::Result<Vec<u8>>>,
}

/// Why a file is being opened.
#[derive(Clone, Copy, PartialEq)]
enum Opening {
    Chosen,
    Dropped,
    /// The file was followed on the last visit. It may have been changed since, and its text counts.
    Restored,
    /// The user wants a text from Recent, so its file is followed only if it still holds that text.
    BroughtBack,
}

impl WatchedFile {
    fn new(path: PathBuf) -> Self {
        Self { saves: watch(path.clone()), path }
    }

    /// The file's source, each time that the file has been read.
    fn poll(&self) -> Result<Option<io::Result<Source>>> {
        Ok(match self.saves.poll()? {
            Some(Ok(bytes)) => Source::of_file(&self.path, &bytes).map(Ok),
            Some(Err(error)) => Some(Err(error)),
            None => None,
        })
    }
}

impl OpenSource {
    fn of(document: &Document, why: Opening) -> Self {
        Self {
            source: stored_source::source(document),
            edited: false,
            may_run: false,
            file: None,
            opening: document.path.as_ref().map(|path| (WatchedFile::new(path.into()), why)),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.source.text.trim().is_empty()
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| &*file.path)
    }

    /// False if there is no text, or only a skeleton that is not changed yet.
    pub fn is_users(&self, problem: Problem) -> bool {
        let is_skeleton = |language| method::skeleton(problem, language).text == self.source.text;
        !self.is_empty()
            && (self.file.is_some() || !SKELETON_LANGUAGES.into_iter().any(is_skeleton))
    }

    /// The program for the store, or `None` if it holds nothing of the user's.
    fn document(&self, problem: Problem) -> Option<Document> {
        if !self.is_users(problem) {
            return None;
        }
        // A page cannot read a file a second time.
        let path = if self.edited || IN_BROWSER { None } else { self.path() };
        Some(stored_source::document(problem, &self.source, path))
    }

    /// Text that came with no name. Its language is guessed, unless the user has chosen one.
    fn pasted(&self, text: String) -> Source {
        let kept = Source::nameless(text, self.source.language, self.source.language_from);
        if kept.language_from == LanguageFrom::User && !is_to_guess_again(&kept) {
            kept
        } else {
            Source::pasted(kept.text)
        }
    }

    fn edit(&mut self, text: String) {
        let is_new = is_pasted_over(&self.source.text, &text);
        (self.source.text, self.edited) = (text, true);
        if is_new && is_to_guess_again(&self.source) {
            self.source = Source::pasted(mem::take(&mut self.source.text));
        }
    }

    fn set_language(&mut self, language: &'static SourceLanguage) {
        if self.file.is_none() && self.source.is_nameless() {
            let text = mem::take(&mut self.source.text);
            self.source = Source::nameless(text, language, LanguageFrom::User);
        } else {
            (self.source.language, self.source.language_from) = (language, LanguageFrom::User);
        }
    }

    /// Takes a later text of the open file. A language that the user has chosen stays.
    fn take_save(&mut self, mut saved: Source) {
        if self.source.language_from == LanguageFrom::User {
            (saved.language, saved.language_from) = (self.source.language, LanguageFrom::User);
        }
        (self.source, self.edited) = (saved, false);
    }
}

/// Whether a whole new text loses the language of the program before it. A guess may be wrong, so the
/// user's choice gives way only to Java, which looks like nothing else.
fn is_to_guess_again(source: &Source) -> bool {
    match source.language_from {
        LanguageFrom::Guess => true,
        LanguageFrom::Extension => source.likelier_language().is_some(),
        LanguageFrom::User => source.likelier_language() == Some(&JAVA),
    }
}

/// Whether one edit has brought a whole new program, and has left little of the old one.
fn is_pasted_over(old: &str, new: &str) -> bool {
    let (kept, length) = (letters_kept(old, new), |text: &str| text.trim().chars().count());
    length(new) - kept >= SHORTEST_PASTE && 2 * kept <= length(old)
}

/// The program that an undo would bring back.
pub fn last_replaced(store: &Store, problem: Problem) -> Option<&Document> {
    store.recent().into_iter().find(|document| document.key == Kind::Program.key(problem))
}

/// The open programs, with what must hear of a change to one.
#[derive(SystemParam)]
struct Programs<'w, 's> {
    commands: Commands<'w, 's>,
    sources: ResMut<'w, Sources>,
    store: ResMut<'w, Store>,
}

impl Programs<'_, '_> {
    /// Stores a problem's program after a change, with [`Store::put`] or [`Store::edit`].
    fn keep(&mut self, change: SourceChanged, keep: fn(&mut Store, Document)) {
        let (problem, open) = (change.problem, &self.sources[change.problem]);
        let document = open.document(problem);
        // A skeleton that is not changed yet is stored as its language alone.
        let skeleton = if document.is_none() && !open.is_empty() {
            Some(open.source.language.extension())
        } else {
            None
        };
        self.store.set_note(&Kind::Program.key(problem), skeleton, Lasts::NextVisit);
        match document {
            Some(document) => keep(&mut self.store, document),
            None => self.store.close(Kind::Program, problem),
        }
        self.commands.trigger(change);
    }

    fn replace(&mut self, problem: Problem, next: OpenSource) {
        let change = SourceChanged { problem, is_to_judge: next.may_run };
        self.sources[problem] = next;
        self.keep(change, Store::put);
    }
}

fn check_program(
    check: On<CheckProgram>,
    mut commands: Commands,
    mut sources: ResMut<Sources>,
    problem: Res<State<Problem>>,
) {
    if let Some(path) = &check.0 {
        sources[**problem].opening = Some((WatchedFile::new(path.clone()), Opening::Chosen));
    }
    commands.trigger(Navigate::Mode(Mode::Judge));
}

fn show_program(
    shown: On<ShowProgram>,
    mut commands: Commands,
    mut sources: ResMut<Sources>,
    problem: Res<State<Problem>>,
) {
    sources[**problem].opening = Some((WatchedFile::new(shown.0.clone()), Opening::Dropped));
    commands.trigger(CheckProgram(None));
}

fn change_source(command: On<SourceCommand>, mut programs: Programs, problem: Res<State<Problem>>) {
    let (problem, open) = (**problem, &mut programs.sources[**problem]);
    let typed = SourceChanged { problem, is_to_judge: false };
    match command.clone() {
        SourceCommand::Paste(text) => {
            let source = open.pasted(text);
            // On the desktop a program runs with the user's rights, so they read it first.
            programs.replace(problem, OpenSource { source, may_run: IN_BROWSER, ..default() });
            programs.commands.trigger(CheckProgram(None));
        }
        SourceCommand::StartFrom(source) => {
            programs.replace(problem, OpenSource { source, ..default() });
            // On a phone, the program is in a sheet.
            programs.commands.trigger(OpenSheet(SHEET));
        }
        SourceCommand::Edit(text) => {
            open.edit(text);
            programs.keep(typed, Store::edit);
        }
        SourceCommand::SetLanguage(language) => {
            open.set_language(language);
            programs.keep(typed, Store::edit);
        }
        SourceCommand::Undo => {
            if let Some(document) = last_replaced(&programs.store, problem).cloned() {
                programs.commands.trigger(BringBack(document));
            }
        }
    }
}

fn follow_files(mut programs: Programs) -> Result {
    for problem in Problem::ALL {
        if let Some(file) = &programs.sources[problem].file
            && let Some(Ok(saved)) = file.poll()?
        {
            take_save(&mut programs, problem, saved);
        }
        let Some((file, _)) = &programs.sources[problem].opening else { continue };
        let Some(read) = file.poll()? else { continue };
        let Some((file, why)) = programs.sources[problem].opening.take() else { continue };
        let open = &mut programs.sources[problem];
        match (read, why) {
            (Ok(source), Opening::Chosen | Opening::Dropped) => {
                let may_run = why == Opening::Chosen;
                programs.replace(
                    problem,
                    OpenSource { source, may_run, file: Some(file), ..default() },
                );
            }
            (Err(error), Opening::Chosen | Opening::Dropped) => {
                let words = text::input::unreadable(&text::path(&file.path), &error);
                programs.commands.trigger(Notice::failed(Attempt::Open, words));
            }
            (Ok(source), _) if why == Opening::Restored || source.text == open.source.text => {
                open.file = Some(file);
                take_save(&mut programs, problem, source);
            }
            // The stored text stays, as a program with no file.
            _ => {}
        }
    }
    Ok(())
}

/// A save goes on from the file's last text. Typing that the file lacks goes to Recent.
fn take_save(programs: &mut Programs, problem: Problem, saved: Source) {
    let open = &mut programs.sources[problem];
    let keep = if open.edited { Store::put } else { Store::edit };
    open.take_save(saved);
    let change = SourceChanged { problem, is_to_judge: open.may_run };
    programs.keep(change, keep);
}

fn restore(_: On<Restore>, mut programs: Programs) {
    for problem in Problem::ALL {
        let stored = programs.store.document(Kind::Program, problem);
        let skeleton = programs.store.note::<String>(&Kind::Program.key(problem));
        let language =
            SKELETON_LANGUAGES.into_iter().find(|it| Some(it.extension()) == skeleton.as_deref());
        programs.sources[problem] = match (stored, language) {
            (Some(document), _) => OpenSource::of(document, Opening::Restored),
            (None, Some(language)) => {
                OpenSource { source: method::skeleton(problem, language), ..default() }
            }
            (None, None) => OpenSource::default(),
        };
        programs.commands.trigger(SourceChanged { problem, is_to_judge: false });
    }
}

fn bring_back(document: On<BringBack>, mut programs: Programs) {
    let Some((Kind::Program, problem)) = document.place() else { return };
    programs.replace(problem, OpenSource::of(&document, Opening::BroughtBack));
    programs.commands.trigger(Navigate::To(Mode::Judge, problem));
    programs.commands.queue(on_arrival(OpenSheet(SHEET)));
}

/// A browser's tabs all show the latest program.
#[cfg(target_family = "wasm")]
fn follow_other_tabs(mut programs: Programs) {
    for problem in Problem::ALL {
        let store = programs.store.bypass_change_detection();
        if let Some(later) = store.take_later(Kind::Program, problem) {
            programs.sources[problem] = OpenSource::of(&later, Opening::Restored);
            programs.commands.trigger(SourceChanged { problem, is_to_judge: false });
        }
    }
}

fn add_ways_back(mut ways: On<WayBackRequest>, store: Res<Store>) {
    for problem in Problem::ALL {
        if [Kind::Program, Kind::Output].iter().any(|&kind| store.document(kind, problem).is_some())
        {
            ways.0.push(WayBack { mode: Mode::Judge, problem, name: t!("sheet-program") });
        }
    }
}

fn answer_busy(mut busy: On<BusyRequest>, sources: Res<Sources>) {
    busy.0 |= sources.0.0.iter().any(|open| open.opening.is_some());
}
