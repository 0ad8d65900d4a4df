//! Lets the user choose a file, and hands it to whatever it was chosen for.

use std::{path::PathBuf, sync::Arc};

use bevy::{prelude::*, window::FileDragAndDrop};

use super::{FileChooser, exporting::ExportCommand, file_purpose::FilePurpose, saving::Save};
use crate::{
    export::Export,
    judge::source_language::SourceLanguage,
    shell::{
        cases::CaseCommand,
        handover::CheckProgram,
        key_focus::KeyFocus,
        notices::{Attempt, Notice},
        requests::{CaseRequest, ask},
        slots::{Egui, PanelOrder},
    },
    stage::loaded_case::Origin,
    widgets::actions::Actions,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileChooser>()
        .add_message::<FileDragAndDrop>()
        .add_observer(obey)
        .add_observer(open_file)
        .add_systems(Update, (use_chosen_file, open_dropped_file).in_set(PanelOrder::Dialogs));
}

/// Each of these first asks the user for a file.
#[derive(Event, Clone)]
pub enum FileCommand {
    Open,
    /// Saves the case on screen.
    SaveCase,
    /// Exports a picture, and suggests this name for it.
    Export(Arc<dyn Export>, &'static str),
}

/// A source file is judged, and any other file is read as a case.
#[derive(Event)]
pub struct OpenFile(pub PathBuf);

fn obey(command: On<FileCommand>, mut commands: Commands, mut chooser: ResMut<FileChooser>) {
    match command.clone() {
        FileCommand::Open => chooser.open(),
        FileCommand::SaveCase => commands.queue(save_case),
        FileCommand::Export(export, name) => chooser.export(export, name),
    }
}

fn save_case(world: &mut World) {
    world.trigger(Attempt::Save);
    match ask::<CaseRequest>(world).0 {
        Ok(case) => world.resource_mut::<FileChooser>().save_case(case),
        Err(reason) => world.trigger(Notice::failed(Attempt::Save, reason)),
    }
}

fn open_file(file: On<OpenFile>, mut commands: Commands) {
    let path = file.0.clone();
    commands.trigger(Attempt::Open);
    if SourceLanguage::of_file(&path).is_some() {
        commands.trigger(CheckProgram(Some(path)));
    } else {
        commands.trigger(CaseCommand::open(Origin::File(path)));
    }
}

fn use_chosen_file(
    context: Res<Egui>,
    mut chooser: ResMut<FileChooser>,
    mut actions: ResMut<Actions>,
    mut focus: ResMut<KeyFocus>,
) {
    match chooser.update(&context) {
        #[cfg(not(target_family = "wasm"))]
        Some((FilePurpose::Open, path)) => actions.send(OpenFile(path)),
        Some((FilePurpose::SaveCase(case), path)) => actions.send(Save(case, path)),
        Some((FilePurpose::Export(export), path)) => {
            actions.send(ExportCommand::Start(export, path))
        }
        None => {}
    }
    if chooser.is_open() {
        focus.note_dialog();
    }
}

/// A page hears of a dropped file from its own scripts instead.
fn open_dropped_file(mut drops: MessageReader<FileDragAndDrop>, mut actions: ResMut<Actions>) {
    let mut paths = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    if let Some(path) = paths.next() {
        actions.send(OpenFile(path));
    }
    drops.clear();
}
