//! The transport under the board, with a mark for each event.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    event_list,
    replays::{ReplayCommand, Replays},
};
use crate::{
    board::icons::icon,
    case::Problem,
    live::Happening,
    shell::{cases::OpenCases, slots::Slots},
    stage::{camera::Following, live_state::Live, replay::Replay},
    text::{self, t},
    widgets::{
        actions::Actions,
        buttons::icon_button,
        scrubber::Scrubber,
        transport::{StepField, TransportBar},
    },
};

pub fn show_transport(
    mut slots: Slots,
    mut actions: ResMut<Actions>,
    mut field: ResMut<StepField>,
    replays: Res<Replays>,
    following: Res<Following>,
    cases: Res<OpenCases>,
    problem: Res<State<Problem>>,
    live: Live,
) {
    slots.transport(|ui| {
        let Some(replay) = cases.main(**problem).replay() else { return };
        let playback = &replays.playback[**problem];
        let last_known = if replays.teaching { playback.step() } else { u64::MAX };
        let own_buttons = |ui: &mut Ui, actions: &mut Actions| {
            let follow = icon_button(ui, icon::CROSSHAIR, t!("hint-follow"), following.0);
            actions.on_click(follow, ReplayCommand::ToggleFollowing);
            match **problem {
                Problem::Snake => {
                    let is_on = replays.axes(replay).is_some();
                    let button = icon_button(
                        ui,
                        icon::ARROWS_IN_LINE_HORIZONTAL,
                        t!("hint-compress"),
                        is_on,
                    );
                    actions.on_click(button, ReplayCommand::ToggleCompressedAxes);
                }
                Problem::Arduino => {
                    let button =
                        icon_button(ui, icon::GAME_CONTROLLER, t!("hint-from-here"), false);
                    actions.on_click(button, ReplayCommand::PlayFromHere);
                }
                Problem::Pattern => {}
            }
        };
        let bar = TransportBar {
            track: &**replay,
            playback,
            hides_length: replays.teaching,
            section: live.moment().map(text::live::stage).unwrap_or_default(),
        };
        bar.show(
            ui,
            &mut actions,
            &mut field,
            |scrubber| mark_events(scrubber, replay, last_known),
            own_buttons,
        );
    });
}

fn mark_events(scrubber: &Scrubber, replay: &Replay, last_known: u64) {
    let events = &replay.timeline.events;
    let mut next = 0;
    while let Some(event) = events.get(next)
        && event.step <= last_known
    {
        next += 1;
        if matches!(event.happening, Happening::Moved(_)) {
            continue;
        }
        scrubber.mark(event.step, event_list::colour(event.happening));
        // Events under this mark are skipped, but never the last one, which is the ending.
        let covered = replay.events_by(scrubber.last_step_under_mark(event.step));
        next = next.max(covered.min(events.len() - 1));
    }
    if let Some(first) = &replay.timeline.comparison.difference
        && first.step <= last_known
    {
        scrubber.flag(first.step);
    }
}
