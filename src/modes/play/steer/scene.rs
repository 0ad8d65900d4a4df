//! What a round shows on the board and in the window's title.

use bevy::prelude::*;

use super::{
    marks::TriggerScore,
    round::RoundStatus,
    rounds::{PACES, Rounds},
};
use crate::{
    modes::play::activity::Activity,
    play::stages::Stage,
    shell::window_title::WindowTitle,
    stage::{
        frame::Frame,
        mark_entity::MarkEntity,
        scene::{Labels, Scene},
    },
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (describe, mark_score, name_window);
    app.add_systems(Update, systems.run_if(in_state(Activity::Steer)).in_set(Frame::Describe));
}

fn describe(mut scene: ResMut<Scene>, rounds: Res<Rounds>) {
    let round = &rounds.current;
    scene.set_if_neq(Scene {
        replay: round.replay.clone(),
        position: round.position,
        seconds: round.position / PACES[1],
        fading: round.fading,
        labels: Labels::Few,
        caption: match round.status {
            RoundStatus::Ready => Some(t!("round-ready")),
            RoundStatus::Running => Some(t!("round-running")),
            RoundStatus::Paused => Some(t!("round-paused")),
            RoundStatus::Over => None,
        },
        ..default()
    });
}

fn mark_score(mut marks: MarkEntity<TriggerScore>, rounds: Res<Rounds>) {
    let round = &rounds.current;
    let score = TriggerScore {
        trigger: round.snake.trigger.clone(),
        body: round.snake.pattern().map(|case| case.snake),
        scored: round.scored.clone(),
        target: Stage::at(round.stage).goals[usize::from(round.stars()).min(2)],
    };
    marks.show(Activity::Steer, Some(score));
}

fn name_window(mut title: ResMut<WindowTitle>, rounds: Res<Rounds>) {
    *title = WindowTitle::new(rounds.current.summary(), Some(rounds.current.agreement()));
}
