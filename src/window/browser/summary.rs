//! What the page is told of the app: its title, whether leaving loses work, whether it wants a
//! keyboard, and words for a screen reader, which cannot see into a canvas.

use bevy::{prelude::*, window::PrimaryWindow};
use serde_json::json;

use crate::{
    live::Moment,
    shell::{
        files::exporting::Exporting,
        key_focus::KeyFocus,
        notices::Notices,
        questions::Questions,
        quitting,
        requests::{BusyRequest, SpokenWordsRequest, ask},
    },
    stage::{frame::Frame, scene::Scene},
    text::{self, report::Section},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.after(Frame::Present));
}

fn describe(world: &mut World, mut sent: Local<String>) {
    let mut windows = world.query_filtered::<&Window, With<PrimaryWindow>>();
    let title = windows.single(world).map(|window| window.title.clone()).unwrap_or_default();
    let is_exporting = world.resource::<Exporting>().progress().is_some();
    let state = json!({
        "title": title,
        "language": text::language(),
        "words": spoken_words(world),
        "isTyping": world.resource::<KeyFocus>().in_text_field,
        "isBusy": ask::<BusyRequest>(world).0,
        "isUnsaved": is_exporting || quitting::would_lose_work(world),
    })
    .to_string();
    if state != *sent {
        crate::platform::page::describe(&state);
        *sent = state;
    }
}

fn spoken_words(world: &mut World) -> Vec<String> {
    let notices = &world.resource::<Notices>().0;
    let mut words: Vec<String> = notices.iter().map(|notice| notice.words.clone()).collect();
    words.extend(world.resource::<Questions>().open().map(|question| question.words.clone()));
    let caption = world.resource::<Scene>().caption.clone();
    words.extend(caption.or_else(|| world.get_resource::<Moment>().map(text::caption)));
    words.extend(ask::<SpokenWordsRequest>(world).0);
    words
}
