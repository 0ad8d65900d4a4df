//! What the page is told of the app: its title, whether leaving loses work, whether it wants a
//! keyboard, and words for a screen reader, which cannot see into a canvas.

use bevy::{prelude::*, window::PrimaryWindow};
use serde_json::json;

use crate::{
    shell::{
        files::exporting::Exporting,
        key_focus::KeyFocus,
        layout::board_words::BoardWords,
        notices::Notices,
        questions::Questions,
        requests::{BusyRequest, SpokenWordsRequest, ask},
        slots::Sheets,
        store::writing::would_lose_work,
    },
    stage::{
        frame::Frame,
        scene::{Labels, Scene},
    },
    text,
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
        "overlays": count_overlays(world),
        "isTyping": world.resource::<KeyFocus>().in_text_field,
        "isBusy": ask::<BusyRequest>(world).0,
        "isUnsaved": is_exporting || would_lose_work(world),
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
    words.extend(world.run_system_cached(board_news).unwrap_or_default());
    words.extend(ask::<SpokenWordsRequest>(world).0);
    words
}

/// A player hears the whole board after each move. Elsewhere it is read on demand.
fn board_news(board: BoardWords, scene: Res<Scene>) -> Vec<String> {
    let mut news = Vec::from_iter(board.caption());
    if scene.labels == Labels::Few {
        news.extend(board.figures());
    }
    news
}

/// How many things a phone's Back can close: a sheet, and a menu or a dialog over that.
fn count_overlays(world: &mut World) -> u8 {
    let has_sheet = world.query::<&Sheets>().iter(world).any(|sheets| sheets.open.is_some());
    u8::from(has_sheet) + u8::from(world.resource::<KeyFocus>().is_covered)
}
