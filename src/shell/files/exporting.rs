//! The export under way.

use std::{io, path::PathBuf, sync::Arc};

use bevy::prelude::*;

use crate::{
    export::Export,
    platform::{files, job::Job},
    shell::{
        notices::{Attempt, Notice},
        questions::Questions,
        requests::StillRunningRequest,
    },
    stage::frame::Incoming,
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Exporting>()
        .add_observer(run_export_command)
        .add_observer(|mut running: On<StillRunningRequest>, exporting: Res<Exporting>| {
            running.0 |= exporting.job.is_running()
        })
        .add_systems(Incoming::Jobs, take_news);
}

#[derive(Event, Clone)]
pub enum ExportCommand {
    /// The user has agreed to replace this very path, but not one that gains its extension here.
    Start(Arc<dyn Export>, PathBuf),
    Overwrite(Arc<dyn Export>, PathBuf),
    Cancel,
}

enum ExportNews {
    Progress(f32),
    Done(PathBuf, io::Result<()>),
}

#[derive(Resource, Default)]
pub struct Exporting {
    job: Job<ExportNews>,
    done: f32,
}

impl Exporting {
    /// The export's progress from 0 to 1, or `None` once the file is written or the export has
    /// stopped.
    pub fn progress(&self) -> Option<f32> {
        if self.job.is_running() { Some(self.done) } else { None }
    }
}

fn run_export_command(
    command: On<ExportCommand>,
    mut commands: Commands,
    mut exporting: ResMut<Exporting>,
    mut questions: ResMut<Questions>,
) {
    let (export, path) = match command.clone() {
        ExportCommand::Cancel => return exporting.job.cancel(),
        ExportCommand::Overwrite(export, path) => (export, path),
        ExportCommand::Start(export, picked) => {
            let named =
                picked.extension().is_some_and(|it| it.eq_ignore_ascii_case(export.extension()));
            let path = if named { picked } else { picked.with_added_extension(export.extension()) };
            if !named && files::exists(&path) {
                let words = t!("ask-overwrite", name = text::file_name(&path));
                return questions.ask(words, t!("dialog-overwrite"), |commands| {
                    commands.trigger(ExportCommand::Overwrite(export, path));
                });
            }
            (export, path)
        }
    };
    commands.trigger(Attempt::Export);
    exporting.done = 0.0;
    exporting.job = Job::start(async move |worker| {
        let written = async {
            files::check_writable(&path)?;
            let mut rendering = export.begin()?;
            while let Some(done) = rendering.advance()? {
                worker.report(ExportNews::Progress(done));
                if !worker.may_go_on().await {
                    return Err(io::ErrorKind::Interrupted.into());
                }
            }
            files::write(&path, &rendering.into_bytes()?)
        };
        let written = written.await;
        ExportNews::Done(path, written)
    });
}

fn take_news(mut commands: Commands, mut exporting: ResMut<Exporting>) -> Result {
    while let Some(news) = exporting.job.poll()? {
        match news {
            ExportNews::Progress(done) => exporting.done = done,
            ExportNews::Done(path, Ok(())) => {
                commands.trigger(Notice::good(t!("exported", name = text::file_name(&path))));
            }
            ExportNews::Done(_, Err(error)) if error.kind() == io::ErrorKind::Interrupted => {}
            ExportNews::Done(path, Err(error)) => {
                commands.trigger(Notice::failed(
                    Attempt::Export,
                    text::input::unwritable(&text::path(&path), &error),
                ));
            }
        }
    }
    Ok(())
}
