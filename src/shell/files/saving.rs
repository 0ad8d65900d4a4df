//! Saves a case as `NAME.in`, with its answer as `NAME.out`.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::{
    case::Case,
    platform::{files, job::Job},
    shell::{
        cases::CaseCommand,
        notices::{Attempt, Notice},
        questions::Questions,
        requests::{BusyRequest, StillRunningRequest},
    },
    solver,
    stage::frame::Incoming,
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Saving>()
        .add_observer(ask_or_write)
        .add_observer(write)
        .add_observer(|mut busy: On<BusyRequest>, saving: Res<Saving>| busy.0 |= saving.is_busy())
        .add_observer(|mut running: On<StillRunningRequest>, saving: Res<Saving>| {
            running.0 |= saving.is_busy()
        })
        .add_systems(Incoming::Jobs, finish);
}

/// The user has agreed to replace this very path, but not the other file of the pair.
#[derive(Event)]
pub struct Save(pub Case, pub PathBuf);

#[derive(Event)]
struct Write(Case, [PathBuf; 2]);

/// The saves that are under way. Each gives the case and both file names, or a message for the
/// user.
#[derive(Resource, Default)]
struct Saving(Vec<Job<Result<(Case, [String; 2]), String>>>);

impl Saving {
    fn is_busy(&self) -> bool {
        self.0.iter().any(Job::is_running)
    }
}

/// The input's path and the answer's. A name like `case.v2` keeps all its parts.
fn paths(picked: &Path) -> [PathBuf; 2] {
    let known = picked.extension().is_some_and(|it| it == "in" || it == "out");
    let stem = if known { picked.with_extension("") } else { picked.into() };
    ["in", "out"].map(|extension| stem.with_added_extension(extension))
}

fn ask_or_write(save: On<Save>, mut commands: Commands, mut questions: ResMut<Questions>) {
    commands.trigger(Attempt::Save);
    let write = Write(save.0.clone(), paths(&save.1));
    let taken: Vec<String> = write
        .1
        .iter()
        .filter(|&path| *path != save.1 && files::exists(path))
        .map(|it| text::file_name(it))
        .collect();
    let words = match &taken[..] {
        [] => return commands.trigger(write),
        [name] => t!("ask-overwrite", name = name),
        [input, .., answer] => t!("ask-overwrite-pair", input = input, answer = answer),
    };
    questions.ask(words, t!("dialog-overwrite"), |commands| commands.trigger(write));
}

fn write(write: On<Write>, mut saving: ResMut<Saving>) {
    let (case, paths) = (write.0.clone(), write.1.clone());
    saving.0.retain(Job::is_running);
    saving.0.push(Job::start(async move |_| {
        let answer = solver::solve(&case).map_err(|error| error.to_string())?.to_string();
        let input = case.to_string();
        // The answer is written first, so that an input is never left without one.
        files::write_together([(&*paths[1], answer.as_bytes()), (&paths[0], input.as_bytes())])
            .map_err(|(path, error)| text::input::unwritable(&text::path(path), &error))?;
        Ok((case, paths.each_ref().map(|path| text::file_name(path))))
    }));
}

fn finish(mut commands: Commands, saving: Res<Saving>) -> Result {
    for job in &saving.0 {
        match job.poll()? {
            Some(Ok((case, [input, answer]))) => {
                commands.trigger(Notice::good(t!("saved", input = &input, answer = answer)));
                commands.trigger(CaseCommand::Saved(case, input));
            }
            Some(Err(words)) => commands.trigger(Notice::failed(Attempt::Save, words)),
            None => {}
        }
    }
    Ok(())
}
