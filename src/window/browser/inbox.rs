//! What happens on the page outside the canvas becomes commands.

use std::{
    io,
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

use bevy::prelude::*;
use wasm_bindgen::closure::Closure;

use super::mirror::MirrorUsed;
use crate::{
    case::limits::FILE_MIB,
    modes::judge::{judging::JudgeCommand, sources::SourceCommand},
    platform::{files, job, page},
    shell::{
        back::GoBack,
        clipboard::Pasted,
        files::commands::OpenFile,
        links::OpenLink,
        notices::Notice,
        questions::Questions,
        requests::{BusyRequest, LinkRequest, ask},
        store::writing::ReadStore,
    },
    stage::frame::Incoming,
    text::t,
};

static EVENTS: Mutex<Vec<(String, String, Vec<u8>)>> = Mutex::new(Vec::new());

pub fn plugin(app: &mut App) {
    let listener = Closure::new(|kind, text, bytes| {
        EVENTS.lock().unwrap_or_else(PoisonError::into_inner).push((kind, text, bytes));
        job::wake();
    });
    page::listen(&listener, (FILE_MIB << 20) as f64);
    listener.forget();
    app.add_systems(Incoming::Events, read)
        .add_systems(Last, forget_link.run_if(resource_exists::<LinkInAddress>));
}

/// The link stays in the address until it has opened, so that a start that fails does not lose it.
#[derive(Resource)]
struct LinkInAddress;

fn forget_link(world: &mut World) {
    if !ask::<BusyRequest>(world).0 && world.resource::<Questions>().open().is_none() {
        page::forget_link();
        world.remove_resource::<LinkInAddress>();
    }
}

/// Keeps the link to the user's own browser up to date. That browser has a storage of its own, so
/// the link carries what is on the screen.
fn lead_out(world: &mut World) {
    let fragment = ask::<LinkRequest>(world).0.and_then(|link| link.fragment());
    page::lead_out_to(&fragment.unwrap_or_default());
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
            "link" => {
                commands.trigger(OpenLink(text));
                commands.insert_resource(LinkInAddress);
            }
            "paste" => commands.trigger(Pasted(text)),
            "way-out" => commands.run_system_cached(lead_out),
            "crashed" => commands.trigger(Notice::lasting(t!("started-again"))),
            "stored" => commands.trigger(ReadStore),
            "edit" => commands.trigger(SourceCommand::Edit(text)),
            "judge" => commands.trigger(JudgeCommand::Judge),
            "back" => commands.trigger(GoBack),
            "mirror" => commands.trigger(serde_json::from_str::<MirrorUsed>(&text)?),
            "wake" => {}
            _ => return Err(format!("the page sent an unknown event, {kind}").into()),
        }
    }
    Ok(())
}
