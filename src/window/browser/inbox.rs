//! What happens on the page outside the canvas becomes commands.

use std::{
    io,
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

use bevy::prelude::*;
use wasm_bindgen::closure::Closure;

use crate::{
    app::{
        frame::Frame,
        judging::JudgeCommand,
        sources::{OpenFile, SourceCommand},
        visiting::OpenLink,
    },
    case::limits::FILE_MIB,
    platform::{files, job, page},
};

static EVENTS: Mutex<Vec<(String, String, Vec<u8>)>> = Mutex::new(Vec::new());

pub fn plugin(app: &mut App) {
    let listener = Closure::new(|kind, text, bytes| {
        EVENTS.lock().unwrap_or_else(PoisonError::into_inner).push((kind, text, bytes));
        job::wake();
    });
    page::listen(&listener, (FILE_MIB << 20) as f64);
    listener.forget();
    app.add_systems(Update, read.before(Frame::Keys));
}

fn read(mut commands: Commands) -> Result {
    for (kind, text, bytes) in EVENTS.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        let mut open = |contents| {
            files::hand_over(PathBuf::from(&text), contents);
            commands.trigger(OpenFile(PathBuf::from(&text)));
        };
        match &*kind {
            "file" => open(Ok(bytes)),
            "large-file" => open(Err(io::ErrorKind::FileTooLarge.into())),
            "unreadable-file" => open(Err(io::ErrorKind::PermissionDenied.into())),
            "link" => commands.trigger(OpenLink(text)),
            "stored" => commands.run_system_cached(super::editor::restore),
            "edit" => commands.trigger(SourceCommand::Edit(text)),
            "judge" => commands.trigger(JudgeCommand::Judge),
            "wake" => {}
            _ => return Err(format!("the page sent an unknown event, {kind}").into()),
        }
    }
    Ok(())
}
