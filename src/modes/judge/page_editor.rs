//! The user's source is typed in the page's own editor.

use bevy::prelude::*;
use serde_json::json;

use super::{judging::Judgings, source_panel::EditorArea, sources::Sources};
use crate::{
    case::Problem,
    platform::page,
    shell::{key_focus::KeyFocus, slots::Egui},
    stage::frame::Frame,
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place.in_set(Frame::Present));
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

        json!({
            "box": [area.left(), area.top(), area.width(), area.height()],
            "problem": problem.name(),
            "language": judging.language_of(source).name,
            "grammar": source.language.highlighting,
            "text": source.text,
            "hint": t!("source-hint"),
            "marks": judging.marks(problem),
        })
    });
    let editor = json!(editor).to_string();
    if editor != *sent {
        page::place_editor(&editor);
        *sent = editor;
    }
}
