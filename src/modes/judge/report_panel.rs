//! The report's page: progress, and then each way in which the program fails.

use bevy::prelude::*;
use bevy_egui::egui::{Button, Frame, Id, Label, Margin, ProgressBar, RichText, Ui};

use super::{
    growth_plot,
    judging::{JudgeCommand, Judgings},
    output_card,
    outputs::Outputs,
    pages::{self, Page},
    parts_card, pass_card,
    sources::{OpenSource, SourceCommand, Sources},
    stepping::state::StepCommand,
    timings::{Timing, Timings},
    trial_picture,
};
use crate::{
    board::theme,
    case::Problem,
    judge::{
        Counterexample, JudgeError, Progress, Report, Unsupported, Untraced, Verdict, claim::Claim,
        findings::FindingKind, source_language::SourceLanguage, trace::Trace,
    },
    platform::IN_BROWSER,
    shell::{
        case_pictures::CasePictures,
        cases::OpenCases,
        clipboard::ClipboardCommand,
        files::commands::FileCommand,
        handover::{ShowChapter, ShowLesson},
        key_focus::KeyFocus,
        slots::Slots,
    },
    text::{
        self,
        report::{Column, Section},
        t,
    },
    widgets::{
        actions::Actions,
        frames::side_by_side,
        labels::{card, heading_text, listing, note, sentence},
    },
};

/// The width that an input and two outputs need to stand side by side with their whole headings.
const THREE_COLUMNS: f32 = 270.0;

pub fn show(
    mut slots: Slots,
    mut actions: ResMut<Actions>,
    mut pictures: ResMut<CasePictures>,
    judgings: Res<Judgings>,
    sources: Res<Sources>,
    outputs: Res<Outputs>,
    timings: Res<Timings>,
    cases: Res<OpenCases>,
    problem: Res<State<Problem>>,
    key_focus: Res<KeyFocus>,
) {
    let problem = **problem;
    let (judging, open, output) = (&judgings[problem], &sources[problem], &outputs[problem]);
    let contents = |ui: &mut Ui| {
        if let Some(likelier) = judging.likelier_language {
            offer_language(ui, &mut actions, open.source.language, likelier);
        }
        match (judging.progress(), &judging.result) {
            (_, Some(Ok(report))) => {
                whole(ui, &mut actions, &mut pictures, report, &timings[problem], problem)
            }
            (_, Some(Err(error))) => no_verdict(ui, &mut actions, error),
            (Some(progress), None) => return under_way(ui, &mut pictures, progress),
            (None, None) if judging.earlier_report().is_some() => {}
            (None, None) if !open.source.language.runs_here() => {
                no_verdict(ui, &mut actions, &JudgeError::Unsupported(Unsupported::Language))
            }
            (None, None) => welcome(ui, &mut actions, problem, open),
        }
        if let Some(report) = judging.earlier_report() {
            card(ui, theme::tint(theme::BACKGROUND, theme::PLAYER, 0.16), |ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.label(t!("report-earlier"));
                    if open.source.language.runs_here() {
                        actions.on_click(
                            ui.add(Button::new(t!("judge-again")).selected(true)),
                            JudgeCommand::Judge,
                        );
                    }
                });
            });
            whole(ui, &mut actions, &mut pictures, report, &timings[problem], problem);
        }
        if judging.shown_report().is_none() || !output.text.is_empty() {
            ui.add_space(24.0);
            card(ui, theme::PANEL, |ui| {
                output_card::show(ui, &mut actions, output, &cases.main(problem).loaded)
            });
        }
    };
    pages::fill(&mut slots, (Page::Report, problem), &key_focus, contents);
}

/// Offers another language, because a program that did not build may only have the wrong one in the
/// picker.
fn offer_language(
    ui: &mut Ui,
    actions: &mut Actions,
    set: &SourceLanguage,
    likelier: &'static SourceLanguage,
) {
    card(ui, theme::tint(theme::BACKGROUND, theme::BLAST, 0.13), |ui| {
        ui.label(t!("looks-like-language", set = set.name, name = likelier.name));
        if likelier.runs_here()
            && ui.button(t!("judge-as-language", name = likelier.name)).clicked()
        {
            actions.send(SourceCommand::SetLanguage(likelier));
            actions.send(JudgeCommand::Judge);
        }
    });
}

fn no_verdict(ui: &mut Ui, actions: &mut Actions, error: &JudgeError) {
    card(ui, theme::CARD, |ui| {
        ui.label(sentence(&text::judge::error(error)) + ".");
        if error.is_failed_download() {
            actions.on_click(ui.button(t!("retry-fetch")), JudgeCommand::Judge);
        }
    });
}

fn welcome(ui: &mut Ui, actions: &mut Actions, problem: Problem, open: &OpenSource) {
    ui.add_space(ui.available_height() * 0.1);
    ui.vertical_centered(|ui| {
        ui.set_max_width(520.0_f32.min(ui.available_width()));
        ui.label(RichText::new(t!("judge-welcome")).font(theme::bold(24.0)));
        let intro = t!("judge-intro", problem = text::input::problem(problem));
        ui.label(RichText::new(intro).size(15.0).color(theme::MUTED));
        ui.add_space(10.0);
        let mut button = |words| ui.add_sized([220.0, 36.0], Button::new(words).selected(true));
        if open.is_empty() {
            actions.on_click(button(t!("pick-source")), FileCommand::Open);
        } else {
            actions.on_click(button(t!("judge-this")), JudgeCommand::Judge);
        }
        let languages =
            if IN_BROWSER { t!("judge-languages-browser") } else { t!("judge-languages") };
        ui.label(RichText::new(languages).size(12.5).color(theme::MUTED));
    });
}

fn under_way(ui: &mut Ui, pictures: &mut CasePictures, progress: &Progress) {
    card(ui, theme::CARD, |ui| {
        ui.heading(text::judge::progress(progress));
        ui.add(ProgressBar::new(progress.done).fill(theme::PLAYER).desired_height(8.0));
        if let Some(verdict) = progress.retried {
            ui.label(text::report::retried(verdict));
        }
    });
    for (index, &verdict) in progress.found.iter().enumerate() {
        title(ui, verdict, None);
        if index == 0
            && let Some(trial) = &progress.failure
        {
            let claim = Claim::of(&trial.case, &trial.actual);
            card(ui, theme::PANEL, |ui| {
                let (place, height) = (Id::new("under way"), trial_picture::height(ui));
                trial_picture::show(ui, pictures, place, trial, claim.as_ref(), height, true);
                ui.label(text::input::summary(&trial.case));
            });
        }
    }
}

/// Shows the verdict as a badge, beside its story or its name.
fn title(ui: &mut Ui, verdict: Verdict, story: Option<String>) {
    ui.horizontal_top(|ui| {
        let code = RichText::new(verdict.code()).font(theme::bold(15.0)).color(theme::BACKGROUND);
        let badge =
            Frame::new().fill(theme::FAULT).corner_radius(8).inner_margin(Margin::symmetric(12, 5));
        badge.show(ui, |ui| ui.label(code)).response.on_hover_text(text::judge::verdict(verdict));
        let words = story.unwrap_or_else(|| text::judge::verdict(verdict));
        ui.vertical(|ui| {
            ui.add_space(4.0);
            ui.add(Label::new(RichText::new(words).size(16.0)).wrap());
        });
    });
}

fn whole(
    ui: &mut Ui,
    actions: &mut Actions,
    pictures: &mut CasePictures,
    report: &Report,
    timing: &Timing,
    problem: Problem,
) {
    if !report.parts.is_empty() {
        parts_card::show_marks(ui, report);
    }
    if let Some(fault) = report.wrong_part() {
        return parts_card::show_fault(ui, pictures, report, fault);
    }
    let is_good_news = report.is_pass() && report.findings.is_empty();
    let tone = if is_good_news { theme::SNAKE } else { theme::BLAST };
    for line in text::report::opening(report, problem) {
        card(ui, theme::tint(theme::BACKGROUND, tone, 0.13), |ui| ui.label(line));
    }
    if report
        .findings
        .iter()
        .any(|it| matches!(it.kind, FindingKind::CellByCell | FindingKind::PairByPair))
    {
        let button = ui.add(Button::new(t!("open-lesson")).selected(true)).on_hover_text("F6");
        actions.on_click(button, ShowLesson);
    }
    for Section { verdict, failure, story, columns, nearby, log, lines } in
        text::report::sections(report)
    {
        let failure = failure.map(|index| (index, &report.failures[index]));
        if verdict == Verdict::Accepted {
            pass_card::show(ui, report, timing);
        } else {
            title(ui, verdict, story);
        }
        for line in lines {
            ui.label(RichText::new(line).size(14.0));
        }
        if let Some((index, failure)) = failure {
            failure_buttons(ui, actions, report, index);
            case_cards(ui, pictures, index, failure, [columns, nearby]);
            if !failure.trial.lacked_memory()
                && let Some(growth) = report.growth_for(&failure.trial)
            {
                growth_plot::show(ui, growth_plot::curves(growth), report.limits.time);
            }
        }
        if let Some(log) = log {
            listing(ui, log, theme::MUTED);
        }
        if verdict == Verdict::Accepted {
            actions.on_click(ui.button(t!("search-longer")), JudgeCommand::SearchLonger);
        }
        ui.add_space(8.0);
    }
    // The first line says what was tried, which a pass has shown already.
    let shown = usize::from(report.verdict() == Verdict::Accepted);
    for line in text::report::closing(report).into_iter().skip(shown) {
        note(ui, line, theme::MUTED);
    }
}

fn failure_buttons(ui: &mut Ui, actions: &mut Actions, report: &Report, index: usize) {
    let trial = &report.failures[index].trial;
    let has_tracer = report.source().is_some_and(|source| source.language.tracer_here().is_some());
    ui.horizontal_wrapped(|ui| {
        if Trace::suits(trial) && has_tracer {
            let button = ui.add(Button::new(t!("step-through")).selected(true));
            actions.on_click(button, StepCommand::Open(index));
        }
        let replay =
            Button::new(t!("open-in-replay")).selected(!(Trace::suits(trial) && has_tracer));
        actions.on_click(ui.add(replay), JudgeCommand::Examine(index));
        if ui.button(t!("copy-input")).clicked() {
            actions.send(ClipboardCommand::Copy(trial.input.clone()));
        }
        for mistake in report.mistakes_for(trial).iter() {
            let chapter = ui.button(text::lesson::chapter_link(mistake));
            actions.on_click(chapter, ShowChapter(mistake.chapter()));
        }
        if Trace::suits(trial) && !has_tracer {
            ui.add_enabled(false, Button::new(text::trace::untraced(&Untraced::Language)).wrap());
        }
    });
}

/// The failing case, and beside it the nearby one that passes.
fn case_cards(
    ui: &mut Ui,
    pictures: &mut CasePictures,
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
                let (place, height) = (Id::new((index, side)), trial_picture::height(ui));
                trial_picture::show(ui, pictures, place, trial, claim, height, false);
                columns[0].0 = t!("label-input");
                ui.spacing_mut().item_spacing.x = 4.0;
                // In a narrow card, the two outputs stand one above the other.
                let count = if ui.available_width() < THREE_COLUMNS { 2 } else { columns.len() };
                ui.columns(count, |places| {
                    let colours = [theme::TEXT, theme::SNAKE, theme::FAULT];
                    for (index, (column, colour)) in columns.into_iter().zip(colours).enumerate() {
                        listing(&mut places[index.min(count - 1)], column, colour);
                    }
                });
            });
        }
    });
}
