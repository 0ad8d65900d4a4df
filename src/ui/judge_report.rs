//! The middle of Judge mode: progress, and then a card for each way in which the program fails.

use bevy_egui::egui::{
    Align, Button, Color32, Frame, Label, Layout, Margin, ProgressBar, RichText, Ui,
};

use super::{
    focus, growth_plot,
    screen::Screen,
    widgets::{card, note, sentence},
};
use crate::{
    app::judging::JudgeCommand,
    board::theme,
    judge::{Counterexample, Report, Verdict},
    text::{self, judge::excerpt, t},
};

const LINES: usize = 13;

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    let judging = screen.app.judging();
    let side = ((ui.available_width() - 820.0) / 2.0).clamp(20.0, 120.0) as i8;
    focus::scrolled(ui, |ui| {
        if !screen.forms.captures_keys {
            focus::turn_pages(ui);
        }
        Frame::new().inner_margin(Margin::symmetric(side, 18)).show(ui, |ui| {
            match (judging.progress(), &judging.result) {
                (_, Some(Ok(report))) => findings(ui, screen, report),
                (_, Some(Err(error))) => {
                    card(ui, theme::CARD, |ui| {
                        ui.label(sentence(&text::judge::error(error)) + ".")
                    });
                }
                (Some(progress), _) => {
                    card(ui, theme::CARD, |ui| {
                        ui.heading(text::judge::progress(progress));
                        ui.add(
                            ProgressBar::new(progress.done).fill(theme::PLAYER).desired_height(8.0),
                        );
                    });
                    for &verdict in &progress.found {
                        card(ui, theme::PANEL, |ui| title(ui, verdict));
                    }
                }
                (None, None) => welcome(ui, screen),
            }
        });
    });
}

fn welcome(ui: &mut Ui, screen: &mut Screen) {
    ui.add_space(ui.available_height() * 0.25);
    ui.vertical_centered(|ui| {
        ui.set_max_width(520.0_f32.min(ui.available_width()));
        ui.label(RichText::new(t!("judge-welcome")).font(theme::bold(24.0)));
        let intro = t!("judge-intro", problem = text::input::problem(screen.app.problem()));
        ui.label(RichText::new(intro).size(15.0).color(theme::MUTED));
        ui.add_space(10.0);
        if ui.add_sized([220.0, 36.0], Button::new(t!("pick-source")).selected(true)).clicked() {
            screen.forms.files.open();
        }
    });
}

fn title(ui: &mut Ui, verdict: Verdict) {
    let (mark, colour) =
        if verdict == Verdict::Accepted { ("✓", theme::SNAKE) } else { ("✗", theme::FAULT) };
    let words = format!("{mark} {} · {}", verdict.code(), text::judge::verdict(verdict));
    ui.label(RichText::new(words).font(theme::bold(19.0)).color(colour));
}

fn findings(ui: &mut Ui, screen: &mut Screen, report: &Report) {
    if report.failures.is_empty() {
        card(ui, theme::PANEL, |ui| {
            title(ui, report.verdict());
            if let Some(log) = &report.compile_error {
                listing(ui, t!("label-stderr"), excerpt(log, 60), theme::TEXT);
            }
        });
    }
    for (index, failure) in report.failures.iter().enumerate() {
        card(ui, theme::PANEL, |ui| {
            ui.horizontal(|ui| {
                title(ui, failure.trial.verdict);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let button = ui.add(Button::new(t!("open-in-replay")).selected(true));
                    screen.send_if(button.clicked(), JudgeCommand::Examine(index));
                });
            });
            details(ui, report, failure);
        });
    }
    for line in text::judge::tally(report) {
        ui.label(line);
    }
    note(ui, text::judge::conditions(report), theme::MUTED);
}

fn details(
    ui: &mut Ui,
    report: &Report,
    Counterexample { trial, claim, cut_short }: &Counterexample,
) {
    let explanation = text::judge::explanation(report, trial);
    for line in text::judge::ending(trial)
        .into_iter()
        .chain(explanation)
        .chain(claim.as_ref().map(text::judge::claim))
        .chain(cut_short.then(|| t!("shrinking-cut-short")))
    {
        ui.label(RichText::new(line).size(14.0));
    }
    if let Some(growth) = report.growth_for(trial) {
        growth_plot::show(ui, growth, report.limits.time);
    }
    ui.columns_const(|[input, expected, actual]| {
        listing(input, t!("label-input"), excerpt(&trial.input, LINES), theme::TEXT);
        listing(expected, t!("label-expected"), excerpt(&trial.expected, LINES), theme::SNAKE);
        listing(actual, t!("label-actual"), excerpt(&trial.actual, LINES), theme::FAULT);
    });
    if !trial.stderr.trim().is_empty() {
        listing(ui, t!("label-stderr"), excerpt(&trial.stderr, 2 * LINES), theme::MUTED);
    }
}

fn listing(ui: &mut Ui, name: String, lines: Vec<String>, colour: Color32) {
    card(ui, theme::BACKGROUND, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.label(RichText::new(name.to_uppercase()).font(theme::bold(10.5)).color(theme::MUTED));
        ui.add_space(3.0);
        for line in lines {
            ui.add(
                Label::new(RichText::new(line).monospace().color(colour))
                    .truncate()
                    .selectable(true),
            );
        }
    });
}
