//! How a round ended, and what to do next.

use bevy::prelude::*;

use super::{
    round::RoundStatus,
    rounds::{Rounds, SnakeCommand},
};
use crate::{
    board::theme,
    live::Moment,
    modes::play::{activity::Activity, ending},
    play::stages::Stage,
    shell::{
        layout::board_input::BoardInput,
        slots::{Egui, PanelOrder},
    },
    stage::live_state::Live,
    text::t,
    widgets::{actions::Actions, banner, buttons::KeyButton, scores::star_row},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(in_state(Activity::Snake)).in_set(PanelOrder::OverBoard));
}

fn show(
    mut actions: ResMut<Actions>,
    context: Res<Egui>,
    input: Res<BoardInput>,
    rounds: Res<Rounds>,
    live: Live,
) {
    let round = &rounds.current;
    if round.status != RoundStatus::Over || !ending::is_due(round.fading, round.position as u64) {
        return;
    }
    // The banner stands at the far side from the head.
    let at_top = matches!(live.moment(), Some(Moment::Snake(now)) if now.head.y < 0);
    let (title, colour) = match round.stars() {
        0 => (t!("round-lost"), theme::FAULT),
        3 => (t!("perfect-title"), theme::BLAST),
        _ => (t!("round-won"), theme::SNAKE),
    };
    banner::show(&context, input.rect, at_top, title, colour, |ui| {
        star_row(ui, round.stars());
        ui.label(t!("round-summary", score = round.score(), second = round.position as u64));
        if let Some(&goal) = Stage::at(round.stage).goals.get(usize::from(round.stars())) {
            ui.weak(t!("next-star", goal = goal));
        }
        let mut buttons = Vec::new();
        if rounds.next_stage().is_some() {
            buttons.push(KeyButton::new(t!("next-level"), "Enter", SnakeCommand::Continue));
            buttons.push(KeyButton::new(t!("retry"), "R", SnakeCommand::Restart));
        } else {
            buttons.push(KeyButton::new(t!("retry"), "Enter", SnakeCommand::Continue));
        }
        buttons.push(KeyButton::new(t!("watch"), "V", SnakeCommand::Watch));
        ending::offer(ui, &mut actions, buttons);
    });
}
