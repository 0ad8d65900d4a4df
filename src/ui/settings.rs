//! The settings, at the foot of the help.

use bevy_egui::egui::{Slider, Ui};

use super::{
    screen::Screen,
    widgets::{icon, icon_button},
};
use crate::{
    app::profile::Setting,
    text::{self, t},
};

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    let profile = &screen.app.profile;
    let (mut calm, mut volume) = (profile.calm, profile.volume);
    screen.send_if(
        ui.checkbox(&mut calm, t!("calm")).on_hover_text(t!("hint-calm")).changed(),
        Setting::Calm(calm),
    );
    ui.add_space(12.0);
    let name = ui.label(t!("volume"));
    ui.spacing_mut().slider_width = 90.0;
    let slider = ui
        .add(Slider::new(&mut volume, 0..=100).step_by(10.0).show_value(false).trailing_fill(true));
    screen.send_if(slider.labelled_by(name.id).changed(), Setting::Volume(volume));
    ui.add_space(12.0);
    screen.send_if(
        icon_button(ui, icon::MAGNIFYING_GLASS_MINUS, text::chord("−"), false),
        Setting::ScaleText(-10),
    );
    screen.send_if(
        icon_button(ui, icon::MAGNIFYING_GLASS_PLUS, text::chord("+"), false),
        Setting::ScaleText(10),
    );
    let (percent, shown) = (profile.text_percent, (ui.ctx().zoom_factor() * 100.0).round() as u32);
    ui.label(if shown < percent {
        t!("text-size-capped", percent = percent, shown = shown)
    } else {
        t!("text-size", percent = percent)
    });
}
