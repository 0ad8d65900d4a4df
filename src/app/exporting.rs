//! The export under way.

use std::{io, path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{frame::Frame, notices::Notice, questions::Questions};
use crate::{
    platform::{files, job::Job},
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Exporting>()
        .add_observer(obey)
        .add_systems(Update, take_news.in_set(Frame::Jobs));
}

/// A file that is drawn piece by piece.
pub trait Rendering {
    /// Draws the next piece, and says how much is done. `None` means that nothing was left.
    fn advance(&mut self) -> io::Result<Option<f32>>;
    fn into_bytes(self: Box<Self>) -> io::Result<Vec<u8>>;
}

/// A picture that can be made.
pub trait Export: Send + Sync {
    fn extension(&self) -> &'static str;
    fn begin(&self) -> io::Result<Box<dyn Rendering>>;
}

#[derive(Event, Clone)]
pub enum ExportCommand {
    /// The user has agreed to replace this very path, but not one that gains its extension here.
    Start(Arc<dyn Export>, PathBuf),
    Overwrite(Arc<dyn Export>, PathBuf),
    Cancel,
}

enum News {
    Progress(f32),
    Done(PathBuf, io::Result<()>),
}

#[derive(Resource, Default)]
pub struct Exporting {
    job: Job<News>,
    done: f32,
}

impl Exporting {
    /// From 0 to 1, until the file is written or the export has stopped.
    pub fn progress(&self) -> Option<f32> {
        self.job.is_running().then_some(self.done)
    }
}

fn obey(
    command: On<ExportCommand>,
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
    exporting.done = 0.0;
    exporting.job = Job::start(async move |worker| {
        let written = async {
            files::check_writable(&path)?;
            let mut rendering = export.begin()?;
            while let Some(done) = rendering.advance()? {
                worker.report(News::Progress(done));
                if !worker.may_go_on().await {
                    return Err(io::ErrorKind::Interrupted.into());
                }
            }
            files::write(&path, &rendering.into_bytes()?)
        };
        let written = written.await;
        News::Done(path, written)
    });
}

fn take_news(mut commands: Commands, mut exporting: ResMut<Exporting>) -> Result {
    while let Some(news) = exporting.job.poll()? {
        match news {
            News::Progress(done) => exporting.done = done,
            News::Done(path, Ok(())) => {
                commands.trigger(Notice::good(t!("exported", name = text::file_name(&path))));
            }
            News::Done(_, Err(error)) if error.kind() == io::ErrorKind::Interrupted => {}
            News::Done(path, Err(error)) => {
                commands.trigger(Notice::bad(text::input::unwritable(&text::path(&path), &error)));
            }
        }
    }
    Ok(())
}
