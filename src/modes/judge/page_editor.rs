//! The user's source is typed in the page's own editor, and is kept in the browser.

use bevy::prelude::*;
use serde_json::json;

use super::{
    judging::Judgings,
    source_panel::EditorArea,
    sources::{SourceChanged, SourceCommand, Sources},
    stored_source::StoredSource,
};
use crate::{
    case::Problem,
    platform::page,
    shell::{key_focus::KeyFocus, notices::Notice, slots::Egui},
    stage::frame::Frame,
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(keep).add_systems(Update, place.in_set(Frame::Present));
}

fn key(problem: Problem) -> String {
    format!("kraj/source.{}", problem.name())
}

/// Takes in the stored programs. This runs at the start, and whenever another tab has stored one, so
/// that no tab overwrites a newer program.
/// Storage that is blocked has had its notice already, from the profile.
pub fn restore(mut commands: Commands, sources: Res<Sources>) {
    for problem in Problem::ALL {
        let stored = page::load(&key(problem)).ok().flatten();
        let (stored, open) = (
            stored.and_then(|json| serde_json::from_str::<StoredSource>(&json).ok()),
            &sources[problem],
        );
        if let Some(stored) = stored
            && open.stored() != stored
            && (open.is_kept || open.is_empty())
        {
            commands.trigger(SourceCommand::Restore(problem, stored));
        }
    }
}

fn keep(
    changed: On<SourceChanged>,
    mut commands: Commands,
    sources: Res<Sources>,
    mut has_failed: Local<bool>,
) {
    // This source came from the storage. Writing it back could undo what another tab has typed
    // since.
    if sources[changed.problem].is_kept {
        return;
    }
    let stored = json!(sources[changed.problem].stored()).to_string();
    match page::store(&key(changed.problem), Some(&stored)) {
        Ok(()) => commands.trigger(SourceCommand::Kept(changed.problem)),
        Err(_) if std::mem::replace(&mut *has_failed, true) => {}
        Err(thrown) => {
            commands.trigger(Notice::lasting(t!(
                "source-not-kept",
                cause = text::input::cause(&page::storage_error(thrown))
            )));
        }
    }
}

fn place(
    mut area: ResMut<EditorArea>,
    mut sent: Local<String>,
    sources: Res<Sources>,
    judgings: Res<Judgings>,
    problem: Res<State<Problem>>,
    focus: Res<KeyFocus>,
    context: Res<Egui>,
) {
    let mut area = area.0.take();
    // The page's editor would lie over a menu or a dialog.
    if focus.is_covered {
        area = None;
    }
    let (problem, source, judging) = (**problem, &sources[**problem].source, &judgings[**problem]);
    let editor = area.map(|area| {
        let area = area * context.zoom_factor();
        let findings = judging.report().into_iter().flat_map(|report| &report.findings);
        let marks = findings.filter_map(|it| Some((it.line?, text::report::finding(*it, problem))));
        json!({
            "box": [area.left(), area.top(), area.width(), area.height()],
            "problem": problem.name(),
            "language": judging.language_of(source).name,
            "grammar": source.language.highlighting,
            "text": source.text,
            "hint": t!("source-hint"),
            "marks": Vec::from_iter(marks),
        })
    });
    let editor = json!(editor).to_string();
    if editor != *sent {
        page::place_editor(&editor);
        *sent = editor;
    }
}
