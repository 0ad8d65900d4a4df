//! A pass: what was tried, and how the program's time grows.

use bevy_egui::egui::{Label, RichText, Ui};

use super::{
    growth_plot::{self, Curve},
    timings::Timing,
};
use crate::{
    board::theme,
    judge::Report,
    text::{self, t},
    widgets::labels::{card, heading, note},
};

pub fn show(ui: &mut Ui, report: &Report, timing: &Timing) {
    let total = report.tally.total();
    let (title, cases, colour) = if report.is_incomplete() {
        (t!("incomplete"), t!("incomplete-cases", total = total), theme::BLAST)
    } else {
        (format!("✓ {}", t!("pass-title")), t!("pass-cases", total = total), theme::SNAKE)
    };
    card(ui, theme::tint(theme::BACKGROUND, colour, 0.14), |ui| {
        ui.label(RichText::new(title).font(theme::bold(30.0)).color(colour));
        ui.label(RichText::new(cases).size(16.0));
        let kinds = [t!("pass-known"), t!("pass-directed"), t!("pass-random"), t!("pass-largest")];
        ui.columns(kinds.len(), |columns| {
            for ((ui, kind), count) in columns.iter_mut().zip(kinds).zip(report.tally.tried) {
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.label(RichText::new(text::number(count as i64)).font(theme::bold(22.0)));
                    ui.add(Label::new(RichText::new(kind).size(12.5).color(theme::MUTED)).wrap());
                });
            }
        });
    });
    if timing.is_under_way() {
        note(ui, t!("pass-timing"), theme::MUTED);
    } else if let Some(passed) = &timing.passed {
        heading(ui, t!("pass-growth", driver = text::judge::driver(passed.driver).to_uppercase()));
        let slow = timing.last_slow.iter().map(|series| Curve {
            name: t!("pass-slow-version"),
            series,
            colour: theme::BLAST,
        });
        let now = Curve { name: t!("pass-this-version"), series: passed, colour: theme::SNAKE };
        growth_plot::show(ui, slow.chain([now]).collect(), report.limits.time);
    }
}
