//! What the page is told of the app: its title, whether leaving loses work, whether it wants a
//! keyboard, and words for a screen reader, which cannot see into a canvas.

use bevy::{prelude::*, window::PrimaryWindow};
use serde_json::json;

use crate::{
    app::{frame::Frame, overview::Overview, scene::Scene, states::Activity},
    live::Moment,
    text::{self, report::Section},
    ui::Forms,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.after(Frame::Present));
}

fn describe(
    app: Overview,
    forms: Res<Forms>,
    (scene, moment): (Res<Scene>, Option<Res<Moment>>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut sent: Local<String>,
) {
    let mut words: Vec<String> = app.notices.0.iter().map(|notice| notice.words.clone()).collect();
    words.extend(app.questions.open().map(|question| question.words.clone()));
    match &app.judging().result {
        _ if app.activity() != Activity::Judging => {
            words.extend(scene.caption.clone().or_else(|| moment.map(|it| text::caption(&it))));
        }
        None => words.extend(app.judging().progress().map(text::judge::progress)),
        Some(Err(error)) => words.push(text::judge::error(error)),
        Some(Ok(report)) => {
            words.extend(text::report::opening(report, app.problem()));
            for Section { verdict, story, log, lines, .. } in text::report::sections(report) {
                let log = log.into_iter().flat_map(|log| log.1);
                words.extend(
                    [verdict.code().into()].into_iter().chain(story).chain(log).chain(lines),
                );
            }
        }
    }
    let state = json!({
        "title": window.title,
        "language": text::language(),
        "words": words,
        "isTyping": forms.in_text_field,
        "isBusy": app.is_busy(),
        "isUnsaved": app.would_lose_work() || app.exporting.progress().is_some(),
    })
    .to_string();
    if state != *sent {
        crate::platform::page::describe(&state);
        *sent = state;
    }
}
