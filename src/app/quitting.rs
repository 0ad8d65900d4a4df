//! Closing the window: it asks about work that would be lost, and leaves nothing half done.

use bevy::prelude::*;

use super::{
    exporting::ExportCommand, frame::Frame, judging::Judgings, overview::Overview,
    questions::Questions,
};
use crate::text::t;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_or_leave).add_systems(
        Update,
        (stop_work, exit).chain().run_if(resource_exists::<Leaving>).after(Frame::Present),
    );
}

#[derive(Event)]
pub struct Quit;

#[derive(Resource)]
struct Leaving;

fn ask_or_leave(_: On<Quit>, mut commands: Commands, app: Overview) {
    let exporting = app.exporting.progress().map(|_| t!("ask-quit-export"));
    let losses: Vec<String> = exporting
        .into_iter()
        .chain(app.would_lose_work().then(|| t!("ask-quit-unsaved")))
        .collect();
    if losses.is_empty() {
        return commands.insert_resource(Leaving);
    }
    let words = t!("ask-quit", losses = losses.join(" "));
    commands.queue(|world: &mut World| {
        world
            .resource_mut::<Questions>()
            .ask(words, t!("quit"), |commands| commands.insert_resource(Leaving));
    });
}

fn stop_work(mut commands: Commands, mut judgings: ResMut<Judgings>) {
    judgings.0.iter_mut().for_each(|judging| judging.forget());
    commands.trigger(ExportCommand::Cancel);
}

/// Once no file is half written, and none of the user's programs is still running.
fn exit(app: Overview, mut exit: MessageWriter<AppExit>) {
    let judging = app.judgings.0.iter().any(|judging| judging.progress().is_some());
    let rerunning = app.reruns.0.iter().any(|rerun| rerun.is_running());
    let writing = app.saving.is_busy() || app.work_store.as_ref().is_some_and(|it| it.is_busy());
    if !judging && !rerunning && !writing && app.exporting.progress().is_none() {
        exit.write(AppExit::Success);
    }
}
