//! The source, its variables and the case's board side by side, over a scrubber.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Label, Rect, RichText, Slider, Ui, UiBuilder, vec2};

use super::{
    code,
    state::{StepCommand, SteppedRun, Stepping},
    variables,
};
use crate::{
    board::{icons::icon, theme},
    case::Problem,
    modes::judge::trial_picture,
    shell::{case_pictures::CasePictures, slots::Slots},
    text::{self, t},
    widgets::{
        access,
        actions::Actions,
        buttons::{icon_button, named_button},
        focus,
        frames::{is_phone, is_sideways},
        labels::{card, listing, note, sentence},
    },
};

pub fn show(
    mut slots: Slots,
    mut actions: ResMut<Actions>,
    mut pictures: ResMut<CasePictures>,
    stepping: Res<Stepping>,
    problem: Res<State<Problem>>,
) {
    let Some(run) = stepping.of(**problem) else { return };
    let height = if slots.is_phone() { 44.0 } else { 66.0 };
    slots.bottom(height, 8, |ui| controls(ui, &mut actions, run));
    slots.middle(|ui| {
        let whole = ui.max_rect().shrink2(vec2(12.0, 8.0));
        let (first, second) = if is_phone(ui.ctx()) && !is_sideways(ui.ctx()) {
            whole.split_top_bottom_at_fraction(0.55)
        } else {
            whole.split_left_right_at_fraction(0.58)
        };
        let mut inside = |area: Rect| ui.new_child(UiBuilder::new().max_rect(area.shrink(4.0)));
        let (mut first, mut second) = (inside(first), inside(second));
        match &run.trace {
            None => note_card(&mut first, t!("trace-recording")),
            Some(Err(reason)) => note_card(&mut first, sentence(&text::trace::untraced(reason))),
            Some(Ok(trace)) => code::show(&mut first, &mut actions, &run.source, trace, run.step),
        }
        second.push_id("beside the code", |ui| {
            focus::scrolled(ui, |ui| beside(ui, &mut pictures, run))
        });
    });
}

fn note_card(ui: &mut Ui, words: String) {
    card(ui, theme::CARD, |ui| ui.label(RichText::new(words).size(15.0)));
}

/// A phone has no room for all of this at once, so there the variables come before the case.
fn beside(ui: &mut Ui, pictures: &mut CasePictures, run: &SteppedRun) {
    if !is_phone(ui.ctx()) {
        case(ui, pictures, run);
    }
    if let Some((trace, step)) = run.shown() {
        for caution in text::trace::cautions(trace) {
            note(ui, caution, theme::BLAST);
        }
        let line = run.source.text.lines().nth(step.line.saturating_sub(1));
        variables::show(ui, step, line.unwrap_or_default());
    }
    if is_phone(ui.ctx()) {
        case(ui, pictures, run);
        note(ui, t!("trace-legend"), theme::MUTED);
    }
    if !run.trial.stderr.trim().is_empty() {
        listing(
            ui,
            (t!("label-stderr"), text::judge::excerpt(&run.trial.stderr, 12)),
            theme::MUTED,
        );
    }
}

fn case(ui: &mut Ui, pictures: &mut CasePictures, run: &SteppedRun) {
    let height = (ui.ctx().content_rect().height() * 0.34).clamp(150.0, 340.0);
    card(ui, theme::PANEL, |ui| {
        ui.horizontal_top(|ui| {
            let width = ui.available_width();
            ui.vertical(|ui| {
                ui.set_width(width * 0.68);
                trial_picture::show(
                    ui,
                    pictures,
                    Id::new("stepping"),
                    &run.trial,
                    run.claim.as_ref(),
                    height,
                    false,
                );
            });
            ui.vertical(|ui| {
                let lines = text::judge::excerpt(&run.trial.input, (height / 17.0) as usize);
                listing(ui, (t!("label-input"), lines), theme::TEXT);
            });
        });
        if let Some(story) = &run.story {
            note(ui, story.clone(), theme::TEXT);
        }
    });
}

fn controls(ui: &mut Ui, actions: &mut Actions, run: &SteppedRun) {
    let is_roomy = !is_phone(ui.ctx());
    ui.horizontal(|ui| {
        let back = named_button(ui, icon::ARROW_U_UP_LEFT, t!("trace-back"), is_roomy);
        actions.on_click(back, StepCommand::Close);
        let Some((trace, step)) = run.shown() else { return };
        actions.on_click(
            icon_button(ui, icon::CARET_LEFT, t!("trace-previous"), false),
            StepCommand::Move(-1),
        );
        actions.on_click(
            icon_button(ui, icon::CARET_RIGHT, t!("trace-next"), false),
            StepCommand::Move(1),
        );
        let (mut chosen, steps) = (run.step, trace.steps.len());
        ui.spacing_mut().slider_width = ui.available_width() - if is_roomy { 200.0 } else { 0.0 };
        let slider = Slider::new(&mut chosen, 0..=steps - 1).show_value(false).trailing_fill(true);
        let slider = ui.add(slider.smart_aim(false));
        access::name(&slider, &t!("timeline"));
        if slider.changed() {
            actions.send(StepCommand::GoTo(chosen));
        }
        if is_roomy {
            let place = t!("trace-place", line = step.line, step = run.step + 1, steps = steps);
            ui.add(Label::new(RichText::new(place).color(theme::MUTED)).truncate());
        }
    });
    if is_roomy && run.shown().is_some() {
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(t!("trace-legend")).size(12.5).color(theme::MUTED))
        });
    }
}
