//! The playback controls under the board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Button, FontId, Id, Label, Layout, Popup, TextEdit, Ui};

use super::{
    access,
    actions::Actions,
    buttons::icon_button,
    focus,
    frames::touchable,
    scrubber::{self, Scrubber},
};
use crate::{
    board::{icons::icon, theme},
    stage::{
        camera::FitBoard,
        playback::{Playback, SPEEDS, Transport},
        track::Track,
    },
    text::{self, t},
};

pub struct TransportBar<'a> {
    pub track: &'a dyn Track,
    pub playback: &'a Playback,
    /// True if the number of the last step is a secret.
    pub hides_length: bool,
    /// The name of what the current step belongs to, such as a turn or a chapter.
    pub section: String,
}

/// The field that shows the current step, and takes the number of another.
#[derive(Resource, Default)]
pub struct StepField {
    /// This is `None` while the field only shows the current step.
    typed: Option<String>,
    wants_focus: bool,
}

impl StepField {
    pub fn start_typing(&mut self) {
        *self = Self { typed: Some(String::new()), wants_focus: true };
    }
}

impl TransportBar<'_> {
    /// Shows the controls. `own_buttons` adds buttons between the speed and the last button, from
    /// right to left.
    pub fn show(
        self,
        ui: &mut Ui,
        actions: &mut Actions,
        field: &mut StepField,
        paint_marks: impl FnOnce(&Scrubber),
        own_buttons: impl FnOnce(&mut Ui, &mut Actions),
    ) {
        ui.spacing_mut().item_spacing.x = 4.0;
        scrubber::show(ui, actions, self.track.pace(), self.playback, paint_marks);
        let is_roomy = ui.available_width() > 560.0;
        ui.horizontal(|ui| {
            let mut button = |icon, hint, command| {
                let is_main = command == Transport::PlayOrPause;
                actions.on_click(icon_button(ui, icon, hint, is_main), command);
            };
            let play = if self.playback.is_playing() { icon::PAUSE } else { icon::PLAY };
            if is_roomy {
                button(icon::SKIP_BACK, t!("hint-start"), Transport::GoTo(0));
            }
            button(icon::CARET_LEFT, t!("hint-back"), Transport::Step(-1));
            button(play, t!("hint-play"), Transport::PlayOrPause);
            button(icon::CARET_RIGHT, t!("hint-forward"), Transport::Step(1));
            if is_roomy {
                button(icon::SKIP_FORWARD, t!("hint-end"), Transport::GoTo(u64::MAX));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                actions
                    .on_click(icon_button(ui, icon::CORNERS_OUT, t!("hint-fit"), false), FitBoard);
                own_buttons(ui, actions);
                speed_menu(ui, actions, self.playback.speed);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    self.position(ui, actions, field)
                });
            });
        });
    }

    fn position(&self, ui: &mut Ui, actions: &mut Actions, field: &mut StepField) {
        let font = FontId::monospace(12.0);
        let step = text::number(self.playback.step() as i64);
        let length = text::number(self.track.length() as i64);
        let digits = if self.hides_length { step.len() } else { length.len() };
        let width = (digits.max(3) as f32 * 7.3).min(ui.available_width() - 20.0);
        ui.add_space(4.0);
        let mut shown = field.typed.clone().unwrap_or_else(|| step.clone());
        let edit = TextEdit::singleline(&mut shown)
            .id(Id::new("go-to"))
            .font(font.clone())
            .hint_text(step)
            .desired_width(width + 10.0)
            .min_size([0.0, 28.0].into())
            .vertical_align(Align::Center);
        let response = ui.add(edit.horizontal_align(Align::Max)).on_hover_text(t!("hint-go-to"));
        access::name(&response, &t!("go-to-step"));
        if std::mem::take(&mut field.wants_focus) {
            response.request_focus();
        } else if response.lost_focus() {
            field.typed = None;
            if ui.input(|input| input.key_pressed(egui::Key::Enter))
                && let Ok(step) = shown.replace([',', ' '], "").parse()
            {
                actions.send(Transport::GoTo(step));
            }
        } else if response.has_focus() {
            shown.retain(|letter| letter.is_ascii_digit() || letter == ',');
            field.typed = Some(if field.typed.is_some() { shown } else { String::new() });
        }
        let total = if self.hides_length { "?" } else { &length };
        // The longest wording that fits is shown.
        for words in [format!("/ {total} · {}", self.section), format!("/ {total}")] {
            let galley = ui.painter().layout_no_wrap(words, font.clone(), theme::MUTED);
            if galley.size().x <= ui.available_width() {
                ui.add(Label::new(galley));
                break;
            }
        }
    }
}

fn speed_menu(ui: &mut Ui, actions: &mut Actions, current: usize) {
    let name = |speed: usize| format!("{}×", SPEEDS[speed]);
    let button =
        ui.add_sized([44.0, 28.0], Button::new(name(current))).on_hover_text(t!("hint-speed"));
    access::name(&button, &format!("{} {}", t!("hint-speed"), name(current)));
    Popup::menu(&button).show(|ui| {
        ui.spacing_mut().interact_size.y = touchable(ui.ctx(), 22.0);
        for speed in (0..SPEEDS.len()).rev() {
            let row = ui.selectable_label(speed == current, name(speed));
            if speed == current {
                focus::hold_in_menu(ui, &row);
            }
            if row.clicked() {
                actions.send(Transport::Speed(speed));
                ui.close();
            }
        }
    });
}
