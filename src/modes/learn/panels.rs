//! Under a lesson: the transport, and a band with the chapters or with a question's choices.

use bevy::prelude::*;
use bevy_egui::egui::{Button, FontId, Label, RichText, Slider, Ui};

use super::lessons::{LessonCommand, Lessons};
use crate::{
    board::{icons::icon, theme},
    case::Problem,
    lesson::{Lesson, step::Question},
    shell::{
        case_panel,
        handover::WriteProgram,
        mode::Mode,
        requests::SpokenWordsRequest,
        slots::{PanelOrder, Slots},
    },
    stage::{playback::Transport, track::Track},
    text::{self, t},
    widgets::{
        access,
        actions::Actions,
        buttons::{icon_button, wide_button},
        focus,
        frames::touchable,
        scrubber::Scrubber,
        transport::{StepField, TransportBar},
    },
};

/// The id of the title of the pseudocode's sheet, on a phone.
pub const CODE_SHEET: &str = "sheet-code";

const CHAPTER_FONT: FontId = FontId::proportional(13.0);

pub(super) fn plugin(app: &mut App) {
    let panels = (case_panel::show, show_code_sheet, show_transport, show_band).chain();
    app.add_observer(speak_question.run_if(in_state(Mode::Learn)))
        .add_systems(Update, panels.run_if(in_state(Mode::Learn)).in_set(PanelOrder::Mode));
}

/// A phone has room for only a few lines beside the board, so a sheet has the whole pseudocode.
fn show_code_sheet(mut slots: Slots, lessons: Res<Lessons>, problem: Res<State<Problem>>) {
    let open = &lessons.open[**problem];
    let Some(lesson) = open.shown() else { return };
    if !slots.is_phone() {
        return;
    }
    let step = lesson.step(open.playback.step());
    slots.right(CODE_SHEET, |ui| {
        focus::scrolled(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for (index, line) in text::lesson::code(step).lines().enumerate() {
                let mut line = RichText::new(line).monospace().size(13.5);
                if step.line == Some(index) {
                    line = line.background_color(theme::SELECTED);
                }
                ui.label(line);
            }
        });
    });
}

fn show_transport(
    mut slots: Slots,
    mut actions: ResMut<Actions>,
    mut field: ResMut<StepField>,
    lessons: Res<Lessons>,
    problem: Res<State<Problem>>,
) {
    let open = &lessons.open[**problem];
    slots.transport(|ui| {
        let Some(lesson) = open.shown() else { return };
        let mark_stops = |scrubber: &Scrubber| {
            for step in
                std::iter::successors(lesson.event_after(0), |&step| lesson.event_after(step))
            {
                let is_question = lesson.step(step).question.is_some();
                scrubber.mark(step, if is_question { theme::BLAST } else { theme::MUTED });
            }
        };
        let own_buttons = |ui: &mut Ui, actions: &mut Actions| {
            let button =
                icon_button(ui, icon::SEAL_QUESTION, t!("hint-ask"), !lessons.skips_questions);
            actions.on_click(button, LessonCommand::ToggleQuestions);
        };
        let bar = TransportBar {
            track: &**lesson,
            playback: &open.playback,
            hides_length: false,
            section: open.chapter().map(text::lesson::chapter).unwrap_or_default(),
        };
        bar.show(ui, &mut actions, &mut field, mark_stops, own_buttons);
    });
}

fn show_band(
    mut slots: Slots,
    mut actions: ResMut<Actions>,
    lessons: Res<Lessons>,
    problem: Res<State<Problem>>,
) {
    let open = &lessons.open[**problem];
    slots.below_board(38.0, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        match (open.shown(), open.question()) {
            (_, Some((question, choice))) if open.slide_question().is_some() => {
                show_slider(ui, &mut actions, question, choice, open.slid())
            }
            (_, Some((question, None))) => show_choices(ui, &mut actions, question),
            (_, Some((question, Some(choice)))) => show_answer(ui, &mut actions, question, choice),
            (Some(lesson), None) => {
                show_chapters(ui, &mut actions, &lesson.lesson, open.playback.step())
            }
            (None, None) => {
                ui.vertical_centered(|ui| {
                    let button = ui.add(Button::new(t!("lesson-open-default")).selected(true));
                    actions.on_click(button, LessonCommand::OpenDefault);
                });
            }
        }
    });
}

fn show_chapters(ui: &mut Ui, actions: &mut Actions, lesson: &Lesson, step: u64) {
    let (chapters, first_steps): (Vec<_>, Vec<_>) = lesson.chapters().unzip();
    let current = first_steps.iter().rposition(|&first| first <= step);
    let mut names: Vec<String> = chapters.into_iter().map(text::lesson::chapter).collect();
    let (chapter_count, whole_names) = (names.len(), names.clone());
    names.push(t!("chapter-write"));
    let width_of = |name: &String| {
        let words = ui.painter().layout_no_wrap(name.clone(), CHAPTER_FONT, theme::TEXT);
        touchable(ui.ctx(), words.size().x + 10.0)
    };
    let room = ui.available_width() - ui.spacing().item_spacing.x * (names.len() - 1) as f32;
    // Where the names do not all fit, the chapters get numbers. The current one keeps its name longest.
    for named in [current, None] {
        if names.iter().map(width_of).sum::<f32>() > room {
            for (index, name) in names[..chapter_count].iter_mut().enumerate() {
                if Some(index) != named {
                    *name = (index + 1).to_string();
                }
            }
        }
    }
    let widths: Vec<f32> = names.iter().map(width_of).collect();
    let spare = (room - widths.iter().sum::<f32>()) / names.len() as f32;

    ui.spacing_mut().button_padding.x = 3.0;
    ui.horizontal(|ui| {
        for (index, name) in names.into_iter().enumerate() {
            let (size, name) =
                ([(widths[index] + spare).floor(), 28.0], RichText::new(name).font(CHAPTER_FONT));
            if let Some(&first_step) = first_steps.get(index) {
                let button = Button::new(name).selected(Some(index) == current);
                let button = ui.add_sized(size, button);
                access::name(&button, &whole_names[index]);
                actions.on_click(button, Transport::GoTo(first_step));
            } else {
                let button = Button::new(name.color(theme::BACKGROUND)).fill(theme::SNAKE);
                actions.on_click(ui.add_sized(size, button), WriteProgram);
            }
        }
    });
}

fn show_slider(
    ui: &mut Ui,
    actions: &mut Actions,
    question: &Question,
    wrong_choice: Option<usize>,
    slid: usize,
) {
    let most = question.slides.len();
    let (stop_words, stop_command) = match wrong_choice {
        None => (t!("slide-stop"), LessonCommand::Predict(slid.saturating_sub(1))),
        Some(choice) if choice < question.right => {
            (t!("slide-too-near"), LessonCommand::Slide(slid + 1))
        }
        Some(_) => (t!("slide-too-far"), LessonCommand::Slide(slid.saturating_sub(1))),
    };
    ui.horizontal(|ui| {
        let button_width = (ui.available_width() * 0.22).clamp(64.0, 160.0);
        let mut chosen = slid;
        let back = ui.add_enabled_ui(slid > 0, |ui| {
            icon_button(ui, icon::CARET_LEFT, t!("slide-left"), false)
        });
        if back.inner.clicked() {
            chosen = slid.saturating_sub(1);
        }
        ui.spacing_mut().slider_width = ui.available_width() - 2.0 * button_width - 56.0;
        let slider = Slider::new(&mut chosen, 0..=most).show_value(false).smart_aim(false);
        access::name(&ui.add(slider.trailing_fill(true)), &t!("slide-by"));
        if icon_button(ui, icon::CARET_RIGHT, t!("slide-right"), slid == 0).clicked() {
            chosen = slid + 1;
        }
        if chosen != slid {
            actions.send(LessonCommand::Slide(chosen));
        }
        ui.columns_const(|[stop, skip]| {
            if slid == 0 {
                stop.disable();
            }
            actions.on_click(
                wide_button(stop, stop_words, slid > 0 && wrong_choice.is_none()),
                stop_command,
            );
            actions.on_click(wide_button(skip, t!("lesson-skip"), false), LessonCommand::Show);
        });
    });
}

fn show_choices(ui: &mut Ui, actions: &mut Actions, question: &Question) {
    ui.columns(question.choices.len() + 1, |columns| {
        for (index, ui) in columns.iter_mut().enumerate() {
            if let Some(choice) = question.choices.get(index) {
                let button = wide_button(ui, text::lesson::remark(choice), true);
                actions.on_click(
                    button.on_hover_text((index + 1).to_string()),
                    LessonCommand::Predict(index),
                );
            } else {
                actions.on_click(wide_button(ui, t!("lesson-skip"), false), LessonCommand::Show);
            }
        }
    });
}

fn show_answer(ui: &mut Ui, actions: &mut Actions, question: &Question, choice: usize) {
    let (sign, colour) =
        if choice == question.right { ("✓", theme::SNAKE) } else { ("✗", theme::BLAST) };
    let words = format!("{sign} {}", result(question, choice));
    ui.columns_const(|[left, right]| {
        let words = Label::new(RichText::new(words).font(theme::bold(14.0)).color(colour));
        left.add_sized([left.available_width(), 28.0], words);
        let button = wide_button(right, format!("{} {}", icon::PLAY, t!("lesson-show")), true);
        actions.on_click(button, LessonCommand::Show);
    });
}

fn result(question: &Question, choice: usize) -> String {
    let answer = text::lesson::remark(&question.choices[question.right]);
    if choice == question.right {
        t!("lesson-right", answer = answer)
    } else {
        t!("lesson-wrong", answer = answer)
    }
}

/// The question itself is the board's caption. This adds its choices, and then the result.
fn speak_question(
    mut request: On<SpokenWordsRequest>,
    lessons: Res<Lessons>,
    problem: Res<State<Problem>>,
) {
    let open = &lessons.open[**problem];
    let Some((question, choice)) = open.question() else { return };
    let is_sliding = open.slide_question().is_some();
    request.0.push(match choice {
        None if is_sliding => format!("{}: {}", t!("slide-by"), open.slid()),
        None => {
            let choices = Vec::from_iter(question.choices.iter().map(text::lesson::remark));
            t!("lesson-choices", choices = choices.join("; "))
        }
        Some(choice) if is_sliding && choice < question.right => t!("slide-too-near"),
        Some(_) if is_sliding => t!("slide-too-far"),
        Some(choice) => result(question, choice),
    });
}
