//! Saves the case on screen as `NAME.in`, with its answer as `NAME.out`.

use std::path::{Path, PathBuf};

use super::{Activity, Notice, Question, Workbench, desk::Title, job::Job};
use crate::{
    files, solver,
    text::{self, t},
};

/// The input's path and the answer's. A name like `case.v2` keeps all its parts.
fn paths(picked: &Path) -> [PathBuf; 2] {
    let known = picked.extension().is_some_and(|it| it == "in" || it == "out");
    let stem = if known { picked.with_extension("") } else { picked.into() };
    ["in", "out"].map(|extension| stem.with_added_extension(extension))
}

/// What was saved, to be marked as saved only if it is still the same.
pub struct Saved {
    case: crate::case::Case,
    result: Result<PathBuf, String>,
}

impl Workbench {
    /// Words for the user, where what they see is no case.
    pub fn why_not_save(&self) -> Option<String> {
        match self.activity() {
            Activity::Replay if self.desk().draft.is_some() => Some(t!("cannot-save-draft")),
            _ => self.shown_case().is_none().then(|| t!("cannot-save-nothing")),
        }
    }

    /// A yes to replacing one of the pair holds for both.
    pub(super) fn save_or_ask(&mut self, picked: PathBuf) {
        let pair = paths(&picked);
        let agreed = pair.contains(&picked) && picked.exists();
        match pair.into_iter().find(|path| !agreed && path.exists()) {
            Some(taken) => self.question = Some(Question::Overwrite { taken, picked }),
            None => self.save(&picked),
        }
    }

    pub(super) fn save(&mut self, picked: &Path) {
        let Some(case) = self.shown_case().cloned() else { return };
        let paths = paths(picked);
        self.saving = Job::start(move |_| {
            let answer = solver::solve(&case).map(|it| it.to_string()).unwrap_or_default();
            let written =
                paths.iter().zip([case.to_string(), answer]).try_for_each(|(path, text)| {
                    files::write(path, text.as_bytes())
                        .map_err(|error| text::input::unwritable(&text::path(path), &error))
                });
            Saved { case, result: written.map(|()| paths[0].clone()) }
        });
    }

    pub(super) fn note_saved(&mut self, Saved { case, result }: Saved) {
        let path = match result {
            Ok(path) => path,
            Err(words) => return self.notice = Some(Notice::bad(words)),
        };
        let [input, answer] = paths(&path).map(|path| text::file_name(&path));
        self.notice = Some(Notice::good(t!("saved", input = &input, answer = answer)));
        if self.shown_case() == Some(&case) {
            match self.activity() {
                Activity::Chase => self.arcade.game.iter_mut().for_each(|game| game.saved = true),
                Activity::Hunt => self.arcade.round.saved = true,
                Activity::Draw => self.drawing_mut().saved = true,
                Activity::Replay | Activity::Judge => {
                    self.desk_mut().loaded.title = Title::Named(input)
                }
            }
        }
    }
}
