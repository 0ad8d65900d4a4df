//! The top bar: the problem, the mode, sound, language and help.

use bevy_egui::egui::{Align, Button, Layout, RichText, Ui};

use super::{
    export,
    screen::Screen,
    widgets::{icon, icon_button},
};
use crate::{
    app::{
        profile::Setting,
        replay::ReplayCommand,
        states::{Mode, Navigate},
    },
    board::theme,
    case::Problem,
    text::{self, Language, t},
};

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    let (app, whole) = (screen.app, ui.max_rect());
    let (width, roomy) = ((whole.width() / 15.0).clamp(58.0, 88.0), whole.width() > 1160.0);
    let tab = |ui: &mut Ui, words: String, selected: bool, hint: String| {
        ui.add_sized([width, 30.0], Button::new(words).selected(selected))
            .on_hover_text(hint)
            .clicked()
    };
    ui.horizontal(|ui| {
        ui.set_height(30.0);
        ui.spacing_mut().button_padding.x = 3.0;
        ui.label(RichText::new("Kraj").font(theme::bold(21.0)));
        ui.add_space(if roomy { 14.0 } else { 2.0 });
        for (key, problem) in (1..).zip(Problem::ALL) {
            let hint = t!("tab-problem", number = problem.number(), key = key);
            let selected = app.problem() == problem && app.mode() != Mode::Title;
            screen.send_if(
                tab(ui, text::input::problem(problem), selected, hint),
                Navigate::Problem(problem),
            );
        }
        let modes = [
            (Mode::Play, t!("mode-play"), "F3"),
            (Mode::Replay, t!("mode-replay"), "F2"),
            (Mode::Learn, t!("mode-learn"), "F6"),
            (Mode::Judge, t!("mode-judge"), "F4"),
        ];
        let centred = whole.center().x - modes.len() as f32 * width / 2.0 - ui.cursor().left();
        ui.add_space(if roomy { centred } else { 12.0 });
        for (mode, words, key) in modes {
            let selected = app.mode() == mode || (app.mode(), mode) == (Mode::Draw, Mode::Play);
            screen.send_if(tab(ui, words, selected, key.into()), Navigate::Mode(mode));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            screen.forms.help |= icon_button(ui, icon::QUESTION, t!("hint-help"), false);
            for (language, name) in [(Language::Korean, "한국어"), (Language::English, "English")]
            {
                let spoken = text::language() == language;
                let words =
                    RichText::new(name).color(if spoken { theme::TEXT } else { theme::MUTED });
                let clicked = (roomy || !spoken)
                    && ui.add(Button::new(words).frame_when_inactive(false)).clicked();
                screen.send_if(clicked, Setting::Language(language));
            }
            let speaker = if app.profile.muted { icon::SPEAKER_SLASH } else { icon::SPEAKER_HIGH };
            screen.send_if(
                icon_button(ui, speaker, t!("hint-mute"), false),
                Setting::Muted(!app.profile.muted),
            );
            match app.mode() {
                Mode::Replay => {
                    let clicked =
                        icon_button(ui, icon::EYE_SLASH, t!("hint-teaching"), app.replays.teaching);
                    screen.send_if(clicked, ReplayCommand::ToggleTeaching);
                }
                Mode::Play | Mode::Draw => {
                    screen.send_if(
                        icon_button(ui, icon::CORNERS_OUT, t!("hint-fit"), false),
                        ReplayCommand::Fit,
                    );
                }
                Mode::Title | Mode::Learn | Mode::Judge => {}
            }
            ui.spacing_mut().button_padding.x = 8.0;
            export::show(ui, screen);
        });
    });
}
