//! The middle of Judge mode: progress, and then each way in which the program fails.

use bevy_egui::egui::{Button, Frame, Label, Margin, ProgressBar, RichText, Ui};

use super::{
    focus, growth_plot, pasted_output,
    screen::Screen,
    widgets::{card, heading_text, listing, note, sentence, side_by_side},
};
use crate::{
    app::{
        clipboard::ClipboardCommand, judging::JudgeCommand, learning::LessonCommand,
        sources::SourceCommand,
    },
    board::theme,
    judge::{Counterexample, Progress, Report, Verdict, claim::Claim, findings::Kind},
    platform::IN_BROWSER,
    text::{
        self,
        report::{Column, Section},
        t,
    },
};

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    let judging = screen.app.judging();
    let side = ((ui.available_width() - 980.0) / 2.0).clamp(18.0, 120.0) as i8;
    focus::scrolled(ui, |ui| {
        if !screen.forms.captures_keys {
            focus::turn_pages(ui);
        }
        Frame::new().inner_margin(Margin::symmetric(side, 14)).show(ui, |ui| {
            offer_likelier_language(ui, screen);
            match (judging.progress(), &judging.result) {
                (_, Some(Ok(report))) => whole(ui, screen, report),
                (_, Some(Err(error))) => {
                    card(ui, theme::CARD, |ui| {
                        ui.label(sentence(&text::judge::error(error)) + ".");
                        #[cfg(target_family = "wasm")]
                        if let crate::judge::JudgeError::NoRuntime(_) = error {
                            screen.send_if(
                                ui.button(t!("retry-fetch")).clicked(),
                                JudgeCommand::Judge,
                            );
                        }
                    });
                }
                (Some(progress), _) => return under_way(ui, screen, progress),
                (None, None) => welcome(ui, screen),
            }
            if judging.report().is_none() || !judging.output.is_empty() {
                ui.add_space(24.0);
                card(ui, theme::PANEL, |ui| pasted_output::show(ui, screen));
            }
        });
    });
}

/// A program that did not build may only be in another language than the picker says.
fn offer_likelier_language(ui: &mut Ui, screen: &mut Screen) {
    if let Some(language) = screen.app.judging().likelier_language {
        card(ui, theme::tint(theme::BACKGROUND, theme::BLAST, 0.13), |ui| {
            let set = screen.app.source().source.language.name;
            ui.label(t!("looks-like-language", set = set, name = language.name));
            if ui.button(t!("judge-as-language", name = language.name)).clicked() {
                screen.send(SourceCommand::SetLanguage(language));
                screen.send(JudgeCommand::Judge);
            }
        });
    }
}

fn welcome(ui: &mut Ui, screen: &mut Screen) {
    ui.add_space(ui.available_height() * 0.1);
    ui.vertical_centered(|ui| {
        ui.set_max_width(520.0_f32.min(ui.available_width()));
        ui.label(RichText::new(t!("judge-welcome")).font(theme::bold(24.0)));
        let intro = t!("judge-intro", problem = text::input::problem(screen.app.problem()));
        ui.label(RichText::new(intro).size(15.0).color(theme::MUTED));
        ui.add_space(10.0);
        let mut button =
            |words| ui.add_sized([220.0, 36.0], Button::new(words).selected(true)).clicked();
        if !screen.app.source().is_empty() {
            screen.send_if(button(t!("judge-this")), JudgeCommand::Judge);
        } else if button(t!("pick-source")) {
            screen.forms.files.open();
        }
        let languages =
            if IN_BROWSER { t!("judge-languages-browser") } else { t!("judge-languages") };
        ui.label(RichText::new(languages).size(12.5).color(theme::MUTED));
    });
}

fn under_way(ui: &mut Ui, screen: &mut Screen, progress: &Progress) {
    card(ui, theme::CARD, |ui| {
        ui.heading(text::judge::progress(progress));
        ui.add(ProgressBar::new(progress.done).fill(theme::PLAYER).desired_height(8.0));
    });
    for (index, &verdict) in progress.found.iter().enumerate() {
        title(ui, verdict, None);
        if let Some(trial) = progress.failure.as_ref().filter(|_| index == 0) {
            let claim = Claim::of(&trial.case, &trial.actual);
            card(ui, theme::PANEL, |ui| {
                screen.forms.pictures.show(ui, usize::MAX, trial, claim.as_ref(), true);
                ui.label(text::input::summary(&trial.case));
            });
        }
    }
}

/// The verdict as a badge, beside its story or its name.
fn title(ui: &mut Ui, verdict: Verdict, story: Option<String>) {
    let colour = if verdict == Verdict::Accepted { theme::SNAKE } else { theme::FAULT };
    ui.horizontal_top(|ui| {
        let code = RichText::new(verdict.code()).font(theme::bold(15.0)).color(theme::BACKGROUND);
        let badge =
            Frame::new().fill(colour).corner_radius(8).inner_margin(Margin::symmetric(12, 5));
        badge.show(ui, |ui| ui.label(code)).response.on_hover_text(text::judge::verdict(verdict));
        let words = story.unwrap_or_else(|| text::judge::verdict(verdict));
        ui.vertical(|ui| {
            ui.add_space(4.0);
            ui.add(Label::new(RichText::new(words).size(16.0)).wrap());
        });
    });
}

fn whole(ui: &mut Ui, screen: &mut Screen, report: &Report) {
    for line in text::report::opening(report, screen.app.problem()) {
        card(ui, theme::tint(theme::BACKGROUND, theme::BLAST, 0.13), |ui| ui.label(line));
    }
    if report.findings.iter().any(|it| matches!(it.kind, Kind::CellByCell | Kind::PairByPair)) {
        let button = ui.add(Button::new(t!("open-lesson")).selected(true)).on_hover_text("F6");
        screen.send_if(button.clicked(), LessonCommand::Begin);
    }
    for Section { verdict, failure, story, columns, nearby, log, lines } in
        text::report::sections(report)
    {
        let failure = failure.map(|index| (index, &report.failures[index]));
        title(ui, verdict, story);
        if let Some((index, failure)) = failure {
            cases(ui, screen, index, failure, [columns, nearby]);
            if let Some(growth) =
                report.growth_for(&failure.trial).filter(|_| !failure.trial.lacked_memory())
            {
                growth_plot::show(ui, growth, report.limits.time);
            }
        }
        log.into_iter().for_each(|log| listing(ui, log, theme::MUTED));
        lines.into_iter().for_each(|line| _ = ui.label(RichText::new(line).size(14.0)));
        ui.horizontal(|ui| {
            let mut button = |words, first| ui.add(Button::new(words).selected(first)).clicked();
            if let Some((index, failure)) = failure {
                screen.send_if(button(t!("open-in-replay"), true), JudgeCommand::Examine(index));
                if button(t!("copy-input"), false) {
                    screen.send(ClipboardCommand::Copy(failure.trial.input.clone()));
                }
            } else if verdict == Verdict::Accepted {
                screen.send_if(button(t!("search-longer"), true), JudgeCommand::SearchLonger);
            }
        });
        ui.add_space(8.0);
    }
    text::report::closing(report).into_iter().for_each(|line| note(ui, line, theme::MUTED));
}

/// The failing case, and beside it the nearby one that passes.
fn cases(
    ui: &mut Ui,
    screen: &mut Screen,
    index: usize,
    failure: &Counterexample,
    columns: [Vec<Column>; 2],
) {
    let wrong = (&failure.trial, failure.claim.as_ref(), t!("wrong-here"), theme::FAULT);
    let right = failure.nearby.as_ref().map(|it| (it, None, t!("label-nearby"), theme::SNAKE));
    let (count, mut all) =
        (1 + usize::from(right.is_some()), [wrong].into_iter().chain(right).zip(columns));
    side_by_side(ui, count, |ui, side| {
        if let Some(((trial, claim, name, colour), mut columns)) = all.next() {
            card(ui, theme::PANEL, |ui| {
                ui.label(heading_text(name.to_uppercase()).color(colour));
                screen.forms.pictures.show(ui, 2 * index + side, trial, claim, false);
                columns[0].0 = t!("label-input");
                ui.spacing_mut().item_spacing.x = 4.0;
                ui.columns(columns.len(), |places| {
                    let colours = [theme::TEXT, theme::SNAKE, theme::FAULT];
                    for ((ui, column), colour) in places.iter_mut().zip(columns).zip(colours) {
                        listing(ui, column, colour);
                    }
                });
            });
        }
    });
}
