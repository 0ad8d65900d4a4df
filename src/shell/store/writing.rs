//! Writes this window's changes beside the frames, and takes in those of other windows.

use std::io;

use bevy::{prelude::*, window::WindowFocused};

use super::{
    files::{self, Changes, PROFILE, Stored, WORK},
    open_work::Store,
    work::WorkChange,
};
use crate::{
    platform::{job::Job, storage::Storage},
    shell::{notices::Notice, profile::Profile, requests::StillRunningRequest},
    stage::frame::{Frame, Incoming},
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WindowFocused>();
    if !app.world().contains_resource::<Writer>() {
        return;
    }
    app.world_mut().run_system_cached(read_first).ok();
    let read_on_focus = |mut commands: Commands| commands.trigger(ReadStore);
    app.add_observer(|_: On<ReadStore>, mut writer: ResMut<Writer>| writer.must_read = true)
        .add_observer(answer_still_running)
        .add_systems(Incoming::Events, read_on_focus.run_if(on_message::<WindowFocused>))
        .add_systems(Incoming::Jobs, finish)
        .add_systems(Update, begin.after(Frame::Present));
}

/// Another window may have changed the stored files.
#[derive(Event)]
pub struct ReadStore;

/// An app keeps the profile and the work only if it has this resource before its plugins are added.
#[derive(Resource)]
pub struct Writer {
    storage: Storage,
    job: Job<Stored>,
    must_read: bool,
    /// True after a failure, until a write succeeds.
    has_failed: bool,
}

impl Writer {
    pub fn new(storage: Storage) -> Self {
        Self { storage, job: default(), must_read: false, has_failed: false }
    }

    fn is_due(&self, store: &Store, profile: &Profile) -> bool {
        self.must_read || store.unwritten.has_news() || profile.unwritten.has_news()
    }

    fn take(
        &mut self,
        stored: Stored,
        store: &mut Store,
        profile: &mut Profile,
        commands: &mut Commands,
    ) {
        for path in &stored.set_aside {
            commands.trigger(Notice::lasting(t!("stored-set-aside", name = text::path(path))));
        }
        let mut failure: Option<(&str, io::Error)> = None;
        store.unwritten.finish(stored.work.is_ok());
        match stored.work {
            Ok(work) => {
                if work.erased != store.known.erased && work.erased != store.own.erased {
                    while store.unwritten.withdraw(WorkChange::is_edit).is_some() {}
                }
                store.shared = work.clone();
                for change in store.unwritten.iter() {
                    store.shared.apply(change);
                }
                store.known = work;
            }
            Err(error) => failure = Some((WORK, error)),
        }
        profile.unwritten.finish(stored.profile.is_ok());
        match stored.profile {
            Ok(known) if known == profile.known => {}
            Ok(known) => {
                profile.known = known;
                profile.take_records();
            }
            Err(error) => failure = Some((PROFILE, error)),
        }
        if let Some((name, error)) = &failure
            && !self.has_failed
        {
            let reason = text::input::unwritable(&text::path(&self.storage.path(name)), error);
            commands.trigger(Notice::lasting(t!("not-kept", reason = reason)));
        }
        self.has_failed = failure.is_some();
    }
}

/// Whether leaving now would lose something that the user has made.
pub fn would_lose_work(world: &World) -> bool {
    let store = world.resource::<Store>();
    let is_writing = world.get_resource::<Writer>().is_some_and(|writer| !writer.has_failed);
    store.holds_too_large() || (store.has_unwritten_work() && !is_writing)
}

fn changes(store: &mut Store, profile: &mut Profile) -> Changes {
    Changes {
        known_profile: profile.known.clone(),
        known_work: store.known.clone(),
        profile: profile.unwritten.send(),
        work: store.unwritten.send(),
    }
}

fn read_first(
    mut commands: Commands,
    mut writer: ResMut<Writer>,
    mut store: ResMut<Store>,
    mut profile: ResMut<Profile>,
) {
    let stored = files::exchange(&writer.storage, changes(&mut store, &mut profile));
    writer.take(stored, &mut store, &mut profile, &mut commands);
    profile.take_settings();
}

fn begin(mut writer: ResMut<Writer>, mut store: ResMut<Store>, mut profile: ResMut<Profile>) {
    if writer.job.is_running() || !writer.is_due(&store, &profile) {
        return;
    }
    let (storage, changes) = (writer.storage.clone(), changes(&mut store, &mut profile));
    writer.must_read = false;
    writer.job = Job::start(async move |_| files::exchange(&storage, changes));
}

fn finish(
    mut commands: Commands,
    mut writer: ResMut<Writer>,
    mut store: ResMut<Store>,
    mut profile: ResMut<Profile>,
) -> Result {
    if let Some(stored) = writer.job.poll()? {
        writer.take(stored, &mut store, &mut profile, &mut commands);
    }
    Ok(())
}

fn answer_still_running(
    mut running: On<StillRunningRequest>,
    writer: Res<Writer>,
    store: Res<Store>,
    profile: Res<Profile>,
) {
    running.0 |= writer.job.is_running() || writer.is_due(&store, &profile);
}
