//! The window's title: what is open and how it stands, so that it can be told from the task bar.

use bevy::{prelude::*, window::PrimaryWindow};

use super::arduino_game::board_name;
use crate::{
    app::{
        frame::Frame,
        game::Standing,
        overview::{Agreement, Overview},
        states::Activity,
    },
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, name_window.in_set(Frame::Present));
}

fn name_window(app: Overview, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let subject = match app.activity() {
        Activity::Title => None,
        Activity::Replay => Some(app.open_case().loaded.title.words()),
        Activity::ArduinoGame => app.game().map(|game| {
            let state = match game.standing() {
                Standing::Playing => t!("moves-made", moves = game.case.moves.len()),
                Standing::Won => t!("won"),
                Standing::Caught(turn) => format!("kraj {turn}"),
            };
            format!("{} · {state}", board_name(game))
        }),
        Activity::SnakeGame => Some(t!(
            "score-and-time",
            score = app.snake.round.score(),
            second = app.snake.round.position as u64
        )),
        Activity::Learning => Some(app.lesson().shown().map_or_else(
            || t!("mode-learn"),
            |it| text::lesson::chapter(it.step(app.playback().step()).chapter),
        )),
        Activity::Drawing => Some(t!("title-drawing")),
        Activity::Judging => Some(match &app.judging().result {
            Some(Ok(report)) => text::judge::verdict(report.verdict()),
            _ => t!("mode-judge"),
        }),
    };
    let parts = subject.into_iter().chain(app.agreement().map(Agreement::words));
    let title = parts.chain(["Kraj".into()]).collect::<Vec<_>>().join(" · ");
    if window.title != title {
        window.title = title;
    }
}
