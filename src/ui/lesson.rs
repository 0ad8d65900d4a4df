//! The band under a lesson: its chapters, or the choices of the question that it rests on.

use bevy_egui::egui::{Button, RichText, Ui};

use super::{
    screen::Screen,
    widgets::{choices, icon, wide},
};
use crate::{
    app::{learning::LessonCommand, playback::Transport},
    board::theme,
    lesson::step::Question,
    text::{self, t},
};

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    let open = screen.app.lesson();
    ui.spacing_mut().item_spacing.x = 4.0;
    match (open.shown(), open.question()) {
        (_, Some((question, None))) => ask(ui, screen, question),
        (_, Some((question, Some(choice)))) => tell(ui, screen, question, choice),
        (Some(walkthrough), None) => {
            let (chapters, firsts): (Vec<_>, Vec<_>) = walkthrough.lesson.chapters().unzip();
            let now = firsts.iter().rposition(|&first| first <= open.playback.step());
            let is_roomy = ui.available_width() > 80.0 * chapters.len() as f32;
            let names: Vec<String> = (chapters.into_iter().zip(1..))
                .map(
                    |(it, number)| {
                        if is_roomy { text::lesson::chapter(it) } else { format!("{number}") }
                    },
                )
                .collect();
            let clicked = choices(ui, &names, now);
            screen.actions.extend(clicked.map(|index| Transport::GoTo(firsts[index]).into()));
        }
        (None, None) => {
            ui.vertical_centered(|ui| {
                let button = ui.add(Button::new(t!("lesson-open-default")).selected(true));
                screen.send_if(button.clicked(), LessonCommand::OpenDefault);
            });
        }
    }
}

fn ask(ui: &mut Ui, screen: &mut Screen, question: &Question) {
    ui.columns(question.choices.len() + 1, |columns| {
        for (index, ui) in columns.iter_mut().enumerate() {
            if let Some(choice) = question.choices.get(index) {
                let button = wide(ui, text::lesson::remark(choice), true);
                let button = button.on_hover_text((index + 1).to_string());
                screen.send_if(button.clicked(), LessonCommand::Predict(index));
            } else {
                screen.send_if(wide(ui, t!("lesson-skip"), false).clicked(), LessonCommand::Show);
            }
        }
    });
}

fn tell(ui: &mut Ui, screen: &mut Screen, question: &Question, choice: usize) {
    let answer = text::lesson::remark(&question.choices[question.right]);
    let (words, colour) = match choice == question.right {
        true => (format!("✓ {}", t!("lesson-right", answer = answer)), theme::SNAKE),
        false => (format!("✗ {}", t!("lesson-wrong", answer = answer)), theme::BLAST),
    };
    ui.columns_const(|[left, right]| {
        left.centered_and_justified(|ui| {
            ui.label(RichText::new(words).font(theme::bold(14.0)).color(colour))
        });
        let button = wide(right, format!("{} {}", icon::PLAY, t!("lesson-show")), true);
        screen.send_if(button.clicked(), LessonCommand::Show);
    });
}
