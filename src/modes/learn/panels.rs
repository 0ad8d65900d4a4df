//! Under a lesson: the transport, and a band with the chapters or with a question's choices.

use bevy::prelude::*;
use bevy_egui::egui::{Button, RichText, Ui};

use super::lessons::{LessonCommand, Lessons};
use crate::{
    board::{icons::icon, theme},
    case::Problem,
    lesson::{Lesson, step::Question},
    shell::{
        case_panel,
        mode::Mode,
        slots::{PanelOrder, Slots},
    },
    stage::{playback::Transport, track::Track},
    text::{self, t},
    widgets::{
        actions::Actions,
        buttons::{choices, icon_button, wide_button},
        scrubber::Scrubber,
        transport::{StepField, TransportBar},
    },
};

pub(super) fn plugin(app: &mut App) {
    let panels = (case_panel::show, show_transport, show_band).chain();
    app.add_systems(Update, panels.run_if(in_state(Mode::Learn)).in_set(PanelOrder::Mode));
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
    let names: Vec<String> = if ui.available_width() > 80.0 * chapters.len() as f32 {
        chapters.into_iter().map(text::lesson::chapter).collect()
    } else {
        (1..=chapters.len()).map(|number| number.to_string()).collect()
    };
    if let Some(index) = choices(ui, &names, current) {
        actions.send(Transport::GoTo(first_steps[index]));
    }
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
    let answer = text::lesson::remark(&question.choices[question.right]);
    let (words, colour) = if choice == question.right {
        (format!("✓ {}", t!("lesson-right", answer = answer)), theme::SNAKE)
    } else {
        (format!("✗ {}", t!("lesson-wrong", answer = answer)), theme::BLAST)
    };
    ui.columns_const(|[left, right]| {
        left.centered_and_justified(|ui| {
            ui.label(RichText::new(words).font(theme::bold(14.0)).color(colour))
        });
        let button = wide_button(right, format!("{} {}", icon::PLAY, t!("lesson-show")), true);
        actions.on_click(button, LessonCommand::Show);
    });
}
