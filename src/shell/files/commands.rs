//! Lets the user choose a file, and hands it to whatever it was chosen for.

use std::{io, path::PathBuf, sync::Arc};

use bevy::{prelude::*, window::FileDragAndDrop};

use super::{exporting::ExportCommand, saving::Save};
use crate::{
    case::Case,
    export::Export,
    judge::source_language::SourceLanguage,
    platform::is_progress_file,
    platform::{file_dialog, job::Job},
    shell::{
        cases::CaseCommand,
        handover::{CheckProgram, ShowProgram},
        notices::{Attempt, Notice},
        progress::{self, ProgressCommand},
        requests::{CaseRequest, ask},
    },
    stage::{frame::Incoming, loaded_case::Origin},
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileDialog>()
        .add_message::<FileDragAndDrop>()
        .add_observer(run_file_command)
        .add_observer(open_file)
        .add_systems(Incoming::Jobs, (use_chosen_file, open_dropped_file));
}

/// Each of these first asks the user for a file.
#[derive(Event, Clone)]
pub enum FileCommand {
    Open,
    /// Saves the case on screen.
    SaveCase,
    SaveProgress,
    /// Exports a picture, and suggests this name for it.
    Export(Arc<dyn Export>, &'static str),
}

/// A source file is judged, a JSON file holds progress, and any other file is read as a case.
#[derive(Event)]
pub struct OpenFile(pub PathBuf);

#[derive(Resource, Default)]
struct FileDialog {
    job: Job<io::Result<Option<PathBuf>>>,
    purpose: FilePurpose,
}

/// What a file is being chosen for.
#[derive(Default)]
enum FilePurpose {
    #[default]
    Open,
    SaveCase(Case),
    SaveProgress,
    Export(Arc<dyn Export>),
}

fn run_file_command(
    command: On<FileCommand>,
    mut commands: Commands,
    mut dialog: ResMut<FileDialog>,
) {
    if dialog.job.is_running() {
        return;
    }
    match command.clone() {
        FileCommand::Open => {
            *dialog = FileDialog { job: file_dialog::choose_to_open(), purpose: FilePurpose::Open }
        }
        FileCommand::SaveCase => commands.queue(save_case),
        FileCommand::SaveProgress => {
            let job = file_dialog::choose_to_save(progress::FILE_NAME);
            *dialog = FileDialog { job, purpose: FilePurpose::SaveProgress };
        }
        FileCommand::Export(export, name) => {
            *dialog = FileDialog {
                job: file_dialog::choose_to_save(name),
                purpose: FilePurpose::Export(export),
            };
        }
    }
}

fn save_case(world: &mut World) {
    world.trigger(Attempt::Save);
    match ask::<CaseRequest>(world).0 {
        Ok(case) => world.insert_resource(FileDialog {
            job: file_dialog::choose_to_save("case.in"),
            purpose: FilePurpose::SaveCase(case),
        }),
        Err(reason) => world.trigger(Notice::failed(Attempt::Save, reason)),
    }
}

fn use_chosen_file(mut commands: Commands, mut dialog: ResMut<FileDialog>) -> Result {
    let Some(chosen) = dialog.job.poll()? else { return Ok(()) };
    match (chosen, std::mem::take(&mut dialog.purpose)) {
        (Err(_), _) => commands.trigger(Notice::lasting(t!("no-file-dialog"))),
        (Ok(None), _) => {}
        (Ok(Some(path)), FilePurpose::Open) => commands.trigger(OpenFile(path)),
        (Ok(Some(path)), FilePurpose::SaveCase(case)) => commands.trigger(Save(case, path)),
        (Ok(Some(path)), FilePurpose::SaveProgress) => {
            commands.trigger(ProgressCommand::Save(path))
        }
        (Ok(Some(path)), FilePurpose::Export(export)) => {
            commands.trigger(ExportCommand::Start(export, path))
        }
    }
    Ok(())
}

fn open_file(file: On<OpenFile>, mut commands: Commands) {
    let path = file.0.clone();
    commands.trigger(Attempt::Open);
    if SourceLanguage::of_file(&path).is_some() {
        commands.trigger(CheckProgram(Some(path)));
    } else if is_progress_file(&path) {
        commands.trigger(ProgressCommand::OpenFile(path));
    } else {
        commands.trigger(CaseCommand::open(Origin::File(path)));
    }
}

/// Of several files that are dropped together, the first is opened.
fn open_dropped_file(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            if SourceLanguage::of_file(path_buf).is_some() {
                commands.trigger(ShowProgram(path_buf.clone()));
            } else {
                commands.trigger(OpenFile(path_buf.clone()));
            }
            break;
        }
    }
    drops.clear();
}
