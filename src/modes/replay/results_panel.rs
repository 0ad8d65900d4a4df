//! The right panel: the answers, the mistakes, what each method has cost, and the events.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, RichText, Ui};

use super::{
    comparison::ReplayComparison,
    event_list, mistake_picker, program_card,
    replays::{ReplayCommand, Replays},
};
use crate::{
    board::counters::colour_of_cost,
    case::Problem,
    live::Moment,
    shell::{cases::OpenCases, requests::SpokenWordsRequest, slots::Slots},
    stage::{agreement::Agreement, live_state::Live, open_case::OpenCase},
    text::{self, t},
    widgets::{actions::Actions, focus, labels::heading, results},
};

/// The id of the title of this panel's sheet, on a phone.
pub const SHEET: &str = "sheet-compare";

pub fn show(
    mut slots: Slots,
    mut actions: ResMut<Actions>,
    comparison: ReplayComparison,
    replays: Res<Replays>,
    cases: Res<OpenCases>,
    problem: Res<State<Problem>>,
    live: Live,
) {
    let open = cases.main(**problem);
    let replay = open.replay().map(|replay| &**replay);
    let agreement = comparison.agreement();
    let has_ended = live.state().is_some_and(|live| live.clock.ended);
    let answer = if replays.teaching && !has_ended { None } else { open.loaded.answer.as_ref() };
    slots.right(SHEET, |ui| {
        focus::scrolled(ui, |ui| {
            results::answer_cards(ui, replay, live.state(), answer);
            if let Some(output) = comparison.program_output() {
                program_card::show(ui, output, answer);
            }
            agreement_card(ui, &mut actions, agreement, open);
            let offer = match replay {
                _ if replays.teaching => None,
                None => Some(t!("show-runnable-case")),
                Some(replay) if replay.timeline.comparison.agrees() => {
                    Some(t!("show-exposing-case"))
                }
                Some(_) => None,
            };
            mistake_picker::show(ui, &mut actions, **problem, open.mistakes, offer);
            if let Some(moment) = live.moment() {
                costs(ui, moment);
            }
            if let Some(replay) = replay {
                event_list::show(
                    ui,
                    &mut actions,
                    replay,
                    replays.playback[**problem].step(),
                    replays.teaching,
                );
            }
        });
    });
}

/// A phone shows the agreement under the board, since the right panel is a closed sheet there.
pub fn show_agreement_on_phone(
    mut slots: Slots,
    mut actions: ResMut<Actions>,
    comparison: ReplayComparison,
) {
    if slots.is_phone() {
        slots.below_board(38.0, |ui| {
            if let Some(agreement) = comparison.agreement()
                && results::agreement_button(ui, agreement)
            {
                actions.send(ReplayCommand::ShowDifference);
            }
        });
    }
}

fn agreement_card(
    ui: &mut Ui,
    actions: &mut Actions,
    agreement: Option<Agreement>,
    open: &OpenCase,
) {
    if let (Some(agreement), Some(replay)) = (agreement, open.replay())
        && results::agreement_card(ui, agreement, replay)
    {
        actions.send(ReplayCommand::ShowDifference);
    }
}

/// What the slow method has cost so far, beside the quick ones.
fn costs(ui: &mut Ui, moment: &Moment) {
    match moment {
        Moment::Arduino(_) => heading(ui, t!("heading-collision-cost")),
        Moment::Snake(_) => heading(ui, t!("heading-crawl-cost")),
        Moment::Pattern(_) => heading(ui, t!("heading-search-cost")),
    }
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        ui.spacing_mut().item_spacing.y = 3.0;
        let costs = text::live::costs(moment);
        for &(ref method, cost) in &costs {
            ui.horizontal(|ui| {
                ui.label(RichText::new(method).size(12.5));
                let colour = colour_of_cost(cost, &costs);
                let figure =
                    RichText::new(text::number(cost as i64)).monospace().size(12.0).color(colour);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(figure));
            });
        }
    });
}

/// While the replay rests on its first difference, a screen reader hears what that is.
pub fn speak_difference(
    mut request: On<SpokenWordsRequest>,
    replays: Res<Replays>,
    cases: Res<OpenCases>,
    problem: Res<State<Problem>>,
) {
    if let Some(replay) = cases.main(**problem).replay()
        && replay.rests_at_difference(&replays.playback[**problem])
    {
        request
            .0
            .extend(replay.timeline.comparison.difference.as_ref().map(text::replay::difference));
    }
}
