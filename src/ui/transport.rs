//! The player's controls under the board.

use bevy_egui::egui::{
    Align, Button, FontId, Id, Key, Label, Layout, Popup, RichText, TextEdit, Ui,
};

use super::{
    focus,
    screen::Screen,
    scrubber,
    widgets::{icon, icon_button},
};
use crate::{
    app::{
        arduino_game::TakeOver,
        learning::LessonCommand,
        playback::{SPEEDS, Transport},
        replay::ReplayCommand,
        states::Activity,
    },
    board::theme,
    case::Problem,
    text::{self, t},
};

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    let (app, playback) = (screen.app, screen.app.playback());
    let Some(track) = app.track() else { return };
    ui.spacing_mut().item_spacing.x = 4.0;
    scrubber::show(ui, screen, track);
    let roomy = ui.available_width() > 560.0;
    ui.horizontal(|ui| {
        let play = if playback.is_playing() { icon::PAUSE } else { icon::PLAY };
        for (icon, hint, transport, shown) in [
            (icon::SKIP_BACK, t!("hint-start"), Transport::GoTo(0), roomy),
            (icon::CARET_LEFT, t!("hint-back"), Transport::Step(-1), true),
            (play, t!("hint-play"), Transport::PlayOrPause, true),
            (icon::CARET_RIGHT, t!("hint-forward"), Transport::Step(1), true),
            (icon::SKIP_FORWARD, t!("hint-end"), Transport::GoTo(u64::MAX), roomy),
        ] {
            screen.send_if(
                shown && icon_button(ui, icon, hint, transport == Transport::PlayOrPause),
                transport,
            );
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            screen.send_if(
                icon_button(ui, icon::CORNERS_OUT, t!("hint-fit"), false),
                ReplayCommand::Fit,
            );
            if app.activity() == Activity::Learning {
                let skips = app.lessons.skips_questions;
                let clicked = icon_button(ui, icon::SEAL_QUESTION, t!("hint-ask"), !skips);
                screen.send_if(clicked, LessonCommand::Ask(skips));
            } else {
                replay_buttons(ui, screen);
            }
            speed(ui, screen);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                position(ui, screen, track.length())
            });
        });
    });
}

fn replay_buttons(ui: &mut Ui, screen: &mut Screen) {
    let app = screen.app;
    let follow = icon_button(ui, icon::CROSSHAIR, t!("hint-follow"), app.replays.follow);
    screen.send_if(follow, ReplayCommand::Follow(!app.replays.follow));
    if app.problem() == Problem::Snake {
        let compress = icon_button(
            ui,
            icon::ARROWS_IN_LINE_HORIZONTAL,
            t!("hint-compress"),
            screen.app.is_compressed(),
        );
        screen.send_if(compress, ReplayCommand::Compress(!screen.app.is_compressed()));
    } else if app.problem() == Problem::Arduino {
        screen.send_if(
            icon_button(ui, icon::GAME_CONTROLLER, t!("hint-from-here"), false),
            TakeOver::FromHere,
        );
    }
}

fn speed(ui: &mut Ui, screen: &mut Screen) {
    let (current, name) =
        (screen.app.playback().speed, |speed: usize| format!("{}×", SPEEDS[speed]));
    let button =
        ui.add_sized([44.0, 28.0], Button::new(name(current))).on_hover_text(t!("hint-speed"));
    Popup::menu(&button).show(|ui| {
        for speed in (0..SPEEDS.len()).rev() {
            let row = ui.selectable_label(speed == current, name(speed));
            if speed == current {
                focus::hold_in_menu(ui, &row);
            }
            if row.clicked() {
                screen.send(Transport::Speed(speed));
                ui.close();
            }
        }
    });
}

fn position(ui: &mut Ui, screen: &mut Screen, length: u64) {
    let (step, font) = (screen.app.playback().step(), FontId::monospace(12.0));
    let digits = if screen.app.hides_ending() { step } else { length };
    let width =
        (text::number(digits as i64).len().max(3) as f32 * 7.3).min(ui.available_width() - 20.0);
    ui.add_space(4.0);
    let form = &mut screen.forms.go_to;
    let mut shown = form.typed.clone().unwrap_or_else(|| text::number(step as i64));
    let field = TextEdit::singleline(&mut shown)
        .id(Id::new("go-to"))
        .font(font.clone())
        .hint_text(text::number(step as i64))
        .desired_width(width + 10.0);
    let response = ui.add(field.horizontal_align(Align::Max)).on_hover_text(t!("hint-go-to"));
    if std::mem::take(&mut form.wants_focus) {
        response.request_focus();
    } else if response.lost_focus() {
        form.typed = None;
        let wanted = shown
            .replace([',', ' '], "")
            .parse()
            .ok()
            .filter(|_| ui.input(|it| it.key_pressed(Key::Enter)));
        screen.actions.extend(wanted.map(|step| Transport::GoTo(step).into()));
    } else if response.has_focus() {
        shown.retain(|letter| letter.is_ascii_digit() || letter == ',');
        form.typed = Some(if form.typed.is_some() { shown } else { String::new() });
    }
    let total = if screen.app.hides_ending() { "?".into() } else { text::number(length as i64) };
    let stage = match screen.app.shown_lesson() {
        Some(walkthrough) => text::lesson::chapter(walkthrough.step(step).chapter),
        None => screen.live.map(|live| text::replay::stage(live.moment)).unwrap_or_default(),
    };
    ui.add(
        Label::new(RichText::new(format!("/ {total} · {stage}")).font(font).color(theme::MUTED))
            .truncate(),
    );
}
