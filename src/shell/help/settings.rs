//! The settings, at the foot of the help.

use bevy_egui::egui::{Slider, Ui};

use super::command::HelpCommand;
use crate::{
    board::icons::icon,
    shell::{
        profile::{Profile, Setting},
        progress::ProgressCommand,
    },
    text::{self, t},
    widgets::{access, actions::Actions, buttons::icon_button},
};

pub fn show(ui: &mut Ui, actions: &mut Actions, profile: &Profile) {
    let mut calm = profile.calm;
    if ui.checkbox(&mut calm, t!("calm")).on_hover_text(t!("hint-calm")).changed() {
        actions.send(Setting::Calm(calm));
    }

    ui.add_space(12.0);
    let name = ui.label(t!("volume"));
    ui.spacing_mut().slider_width = 90.0;
    let mut volume = profile.volume;
    let slider =
        Slider::new(&mut volume, 0..=100).step_by(10.0).show_value(false).trailing_fill(true);
    if ui.add(slider).labelled_by(name.id).changed() {
        actions.send(Setting::Volume(volume));
    }

    ui.add_space(12.0);
    let smaller = icon_button(ui, icon::MAGNIFYING_GLASS_MINUS, text::chord("−"), false);
    access::name(&smaller, &t!("text-smaller"));
    actions.on_click(smaller, Setting::ScaleText(-10));
    let larger = icon_button(ui, icon::MAGNIFYING_GLASS_PLUS, text::chord("+"), false);
    access::name(&larger, &t!("text-larger"));
    actions.on_click(larger, Setting::ScaleText(10));
    let (percent, shown) = (profile.text_percent, (ui.ctx().zoom_factor() * 100.0).round() as u32);
    ui.label(if shown < percent {
        t!("text-size-capped", percent = percent, shown = shown)
    } else {
        t!("text-size", percent = percent)
    });
    ui.end_row();
    ui.spacing_mut().button_padding.x = 8.0;
    actions.on_click(ui.button(t!("take-progress")), HelpCommand::ShowProgress);
    actions.on_click(ui.button(t!("erase-everything")), ProgressCommand::Erase);
}
