//! The top bar: the problem, the mode, sharing, sound, language and help.

use bevy_egui::egui::{Align, Button, ComboBox, Layout, Popup, RichText, Ui};

use super::{
    export,
    screen::Screen,
    widgets::{icon, icon_button, named_button},
};
use crate::{
    app::{
        profile::Setting,
        replay::ReplayCommand,
        sharing::Share,
        states::{Mode, Navigate},
    },
    board::theme,
    case::Problem,
    platform::IN_BROWSER,
    text::{self, Language, t},
};

/// Each with its name and its key.
fn modes() -> [(Mode, String, &'static str); 4] {
    [
        (Mode::Play, t!("mode-play"), "F3"),
        (Mode::Replay, t!("mode-replay"), "F2"),
        (Mode::Learn, t!("mode-learn"), "F6"),
        (Mode::Judge, t!("mode-judge"), "F4"),
    ]
}

fn is_in(screen: &Screen, mode: Mode) -> bool {
    screen.app.mode() == mode || (screen.app.mode(), mode) == (Mode::Draw, Mode::Play)
}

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
            let keys = if IN_BROWSER { "[ ]".into() } else { text::chord(&key.to_string()) };
            let hint = t!("tab-problem", number = problem.number(), key = keys);
            let selected = app.problem() == problem && app.mode() != Mode::Title;
            screen.send_if(
                tab(ui, text::input::problem(problem), selected, hint),
                Navigate::Problem(problem),
            );
        }
        let centred = whole.center().x - 2.0 * width - ui.cursor().left();
        ui.add_space(if roomy { centred } else { 8.0 });
        for (mode, words, key) in modes() {
            screen.send_if(tab(ui, words, is_in(screen, mode), key.into()), Navigate::Mode(mode));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            options(ui, screen, roomy);
            pass_on(ui, screen, roomy);
        });
    });
}

pub fn show_narrow(ui: &mut Ui, screen: &mut Screen) {
    let app = screen.app;
    ui.horizontal(|ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.x) = (36.0, 5.0);
        ui.set_height(36.0);
        ui.spacing_mut().button_padding.x = 6.0;
        ui.label(RichText::new("Kraj").font(theme::bold(19.0)));
        let menu = |id, words: String| ComboBox::from_id_salt(id).width(86.0).selected_text(words);
        menu("problem", text::input::problem(app.problem())).show_ui(ui, |ui| {
            ui.spacing_mut().interact_size.y = 40.0;
            for problem in Problem::ALL {
                let row =
                    ui.selectable_label(app.problem() == problem, text::input::problem(problem));
                screen.send_if(row.clicked(), Navigate::Problem(problem));
            }
        });
        let current = modes().into_iter().find(|mode| is_in(screen, mode.0));
        menu("mode", current.map_or(t!("mode-play"), |mode| mode.1)).show_ui(ui, |ui| {
            ui.spacing_mut().interact_size.y = 40.0;
            for (mode, words, _) in modes() {
                screen.send_if(
                    ui.selectable_label(is_in(screen, mode), words).clicked(),
                    Navigate::Mode(mode),
                );
            }
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            Popup::menu(&named_button(ui, icon::DOTS_THREE_OUTLINE, t!("more"), false)).show(
                |ui| {
                    ui.set_style(ui.ctx().global_style());
                    ui.horizontal(|ui| options(ui, screen, true));
                },
            );
            pass_on(ui, screen, false);
        });
    });
}

fn options(ui: &mut Ui, screen: &mut Screen, roomy: bool) {
    let app = screen.app;
    screen.forms.help |= icon_button(ui, icon::QUESTION, t!("hint-help"), false);
    for (language, name) in [(Language::Korean, "한국어"), (Language::English, "English")] {
        let spoken = text::language() == language;
        let words = RichText::new(name).color(if spoken { theme::TEXT } else { theme::MUTED });
        let clicked =
            (roomy || !spoken) && ui.add(Button::new(words).frame_when_inactive(false)).clicked();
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
}

fn pass_on(ui: &mut Ui, screen: &mut Screen, roomy: bool) {
    export::show(ui, screen, roomy);
    if screen.app.mode() != Mode::Title {
        let share = named_button(ui, icon::SHARE_NETWORK, t!("share"), roomy);
        screen.send_if(share.on_hover_text(t!("hint-share")).clicked(), Share);
    }
}
