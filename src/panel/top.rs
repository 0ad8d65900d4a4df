//! The top bar: the problem, the mode, and help.

use bevy_egui::egui::{Align, Button, Layout, RichText, Spinner, Ui};

use super::{
    Screen, export,
    widgets::{icon, icon_button},
};
use crate::{
    case::Problem,
    text::{self, t},
    view::theme,
    workbench::{Command, Mode},
};

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    let (bench, whole) = (screen.bench, ui.max_rect());
    let width = (whole.width() / 14.0).clamp(62.0, 88.0);
    let tab = |ui: &mut Ui, words: String, selected: bool, hint: String| {
        ui.add_sized([width, 30.0], Button::new(words).selected(selected))
            .on_hover_text(hint)
            .clicked()
    };
    ui.horizontal(|ui| {
        ui.set_height(30.0);
        ui.spacing_mut().button_padding.x = 4.0;
        ui.label(RichText::new("Kraj").font(theme::bold(21.0)));
        ui.add_space(14.0);
        for (key, problem) in (1..).zip(Problem::ALL) {
            let hint = t!("tab-problem", number = problem.number(), key = key);
            let clicked = tab(ui, text::input::problem(problem), bench.problem == problem, hint);
            screen.send_if(clicked, Command::SelectProblem(problem));
        }
        let modes = [
            (Mode::Replay, t!("mode-replay"), "F2"),
            (Mode::Play, t!("mode-play"), "F3"),
            (Mode::Judge, t!("mode-judge"), "F4"),
        ];
        ui.add_space(
            (whole.center().x - modes.len() as f32 * width / 2.0 - ui.cursor().left()).max(20.0),
        );
        for (mode, words, key) in modes {
            let clicked = tab(ui, words, bench.mode == mode, key.into());
            screen.send_if(clicked, Command::SelectMode(mode));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            screen.forms.help |= icon_button(ui, icon::QUESTION, t!("hint-help"), false);
            if bench.mode == Mode::Replay {
                let clicked = icon_button(ui, icon::EYE_SLASH, t!("hint-teaching"), bench.teaching);
                screen.send_if(clicked, Command::ToggleTeaching);
            }
            if bench.mode == Mode::Play {
                screen.send_if(
                    icon_button(ui, icon::CORNERS_OUT, t!("hint-fit"), false),
                    Command::Fit,
                );
            }
            export::show(ui, screen);
            if bench.loading.is_running() {
                ui.add(Spinner::new().color(theme::PLAYER));
            }
        });
    });
}
