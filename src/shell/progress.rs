//! Progress travels between devices: the records in a link, and everything in a file. It can also be
//! erased.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    handover::ShowLink,
    notices::{Attempt, Notice},
    profile::{
        Profile,
        stored_profile::{ProfileChange, StoredProfile},
    },
    questions::Questions,
    requests::{BusyRequest, StillRunningRequest},
    store::{
        Store,
        document::text_number,
        restoring,
        work::{Work, WorkChange},
    },
};
use crate::{
    case::read::decode,
    link::Link,
    platform::{clock, files, job::Job},
    play::records::{Records, packed::PackedRecords},
    stage::frame::Incoming,
    text::{self, t},
};

pub const FILE_NAME: &str = "kraj-progress.json";
const VERSION: u32 = 1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ProgressJobs>()
        .add_observer(run_command)
        .add_observer(offer_link)
        .add_observer(|mut busy: On<BusyRequest>, jobs: Res<ProgressJobs>| {
            busy.0 |= jobs.reading.is_running() || jobs.saving.is_running()
        })
        .add_observer(|mut running: On<StillRunningRequest>, jobs: Res<ProgressJobs>| {
            running.0 |= jobs.saving.is_running()
        })
        .add_systems(Incoming::Jobs, finish_jobs);
}

#[derive(Event, Clone)]
pub enum ProgressCommand {
    Save(PathBuf),
    /// Says what a progress file holds, and merges it on a yes.
    OpenFile(PathBuf),
    /// Does the same with the pasted text of such a file.
    OpenText(String),
    /// Erases everything on this device, on a yes.
    Erase,
}

#[derive(Serialize, Deserialize)]
struct ProgressFile {
    /// The version of the file's format.
    kraj_progress: u32,
    profile: StoredProfile,
    work: Work,
}

/// Each job's error is a message for the user.
#[derive(Resource, Default)]
struct ProgressJobs {
    reading: Job<Result<ProgressFile, String>>,
    /// This job gives the name of the saved file.
    saving: Job<Result<String, String>>,
}

pub fn is_progress_text(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("\"kraj_progress\"")
}

/// The link with these records, or `None` if they are too many for a link.
pub fn fragment(records: &Records) -> Option<String> {
    Link::Progress(PackedRecords::of(records).into()).fragment()
}

/// Says in one sentence what some records hold.
pub fn describe(records: &Records) -> String {
    t!(
        "progress-holds",
        levels = records.levels_won(),
        dailies = records.dailies_won(),
        streak = records.streak(clock::today())
    )
}

/// A path on one device means nothing on another, and must not make Kraj read a file there.
fn prepare_for_travel(work: &mut Work) {
    for document in work.documents_mut() {
        document.path = None;
        document.text_number = text_number(&document.text);
    }
}

fn read(text: &str, name: &str) -> Result<ProgressFile, String> {
    let mut file: ProgressFile = serde_json::from_str(text).map_err(|error| {
        t!("progress-damaged", name = name, line = error.line(), column = error.column())
    })?;
    if file.kraj_progress != VERSION {
        return Err(t!("progress-newer", name = name));
    }
    prepare_for_travel(&mut file.work);
    Ok(file)
}

fn run_command(
    command: On<ProgressCommand>,
    mut commands: Commands,
    mut jobs: ResMut<ProgressJobs>,
    mut questions: ResMut<Questions>,
    store: Res<Store>,
    profile: Res<Profile>,
) {
    match command.clone() {
        ProgressCommand::Save(path) => {
            commands.trigger(Attempt::Save);
            let file = ProgressFile {
                kraj_progress: VERSION,
                profile: profile.stored(),
                work: store.all(),
            };
            jobs.saving = Job::start(async move |_| save(file, &path));
        }
        ProgressCommand::OpenFile(path) => {
            jobs.reading = Job::start(async move |_| {
                let name = text::file_name(&path);
                let bytes =
                    files::read(&path).map_err(|error| text::input::unreadable(&name, &error))?;
                read(&decode(&bytes), &name)
            });
        }
        ProgressCommand::OpenText(text) => {
            jobs.reading = Job::start(async move |_| read(&text, &t!("title-pasted")));
        }
        ProgressCommand::Erase => {
            let words = t!("ask-erase", holds = describe(profile.records()));
            questions.ask(words, t!("erase"), |commands| commands.queue(erase));
        }
    }
}

fn save(mut file: ProgressFile, path: &Path) -> Result<String, String> {
    prepare_for_travel(&mut file.work);
    let bytes = serde_json::to_vec(&file).map_err(|error| error.to_string())?;
    files::write(path, &bytes)
        .map_err(|error| text::input::unwritable(&text::path(path), &error))?;
    Ok(text::file_name(path))
}

fn erase(world: &mut World) {
    world.resource_mut::<Profile>().change_all(ProfileChange::Erase);
    world.resource_mut::<Store>().change(WorkChange::Erase(clock::stamp()));
}

fn finish_jobs(
    mut commands: Commands,
    mut questions: ResMut<Questions>,
    jobs: Res<ProgressJobs>,
) -> Result {
    match jobs.saving.poll()? {
        Some(Ok(name)) => commands.trigger(Notice::good(t!("progress-saved", name = name))),
        Some(Err(words)) => commands.trigger(Notice::failed(Attempt::Save, words)),
        None => {}
    }
    match jobs.reading.poll()? {
        Some(Ok(file)) => {
            let words = t!(
                "ask-merge-file",
                holds = describe(&file.profile.records()),
                games = file.work.games.len(),
                documents = file.work.documents().count()
            );
            questions.ask(words, t!("merge"), |commands| {
                commands.queue(|world: &mut World| merge_file(file, world));
            });
        }
        Some(Err(words)) => commands.trigger(Notice::failed(Attempt::Open, words)),
        None => {}
    }
    Ok(())
}

fn merge_file(file: ProgressFile, world: &mut World) {
    world.resource_mut::<Profile>().change_all(ProfileChange::Merge(file.profile));
    world.resource::<Profile>().use_language();
    world.resource_mut::<Store>().merge(file.work);
    restoring::show_stored(world);
    world.trigger(Notice::good(t!("merged")));
}

fn offer_link(link: On<ShowLink>, mut commands: Commands, mut questions: ResMut<Questions>) {
    let Link::Progress(packed) = &link.0 else { return };
    let Some(theirs) = packed.unpack() else {
        return commands.trigger(Notice::failed(Attempt::Open, t!("link-damaged")));
    };
    let words = t!("ask-merge-link", holds = describe(&theirs));
    questions.ask(words, t!("merge"), |commands| {
        commands.queue(|world: &mut World| {
            world.resource_mut::<Profile>().record(move |records| records.merge(&theirs));
            world.trigger(RecordsMerged);
            world.trigger(Notice::good(t!("merged")));
        });
    });
}

/// A link has brought records, which may have moved the player's places on.
#[derive(Event)]
pub struct RecordsMerged;
