//! Around the opening scene: what Kraj is, and the ways in.

use bevy_egui::egui::{Label, Rect, RichText, Ui, UiBuilder, vec2};

use super::{game_widgets::key_button, screen::Screen};
use crate::{
    app::states::{Mode, Navigate},
    board::theme,
    text::{self, t},
};

pub fn tagline(ui: &mut Ui) {
    let size = (ui.available_width() / 52.0).clamp(14.0, 22.0).floor();
    ui.add_space(19.0);
    ui.vertical_centered(|ui| {
        ui.add(Label::new(RichText::new(t!("tagline")).font(theme::bold(size))).wrap())
    });
}

pub fn ways_in(ui: &mut Ui, screen: &mut Screen, rows: usize) {
    let ways = [
        (
            t!("title-play", level = text::play::level_name(screen.app.profile.place())),
            t!("any-key"),
            Mode::Play,
        ),
        (t!("title-replay"), "F2".into(), Mode::Replay),
        (t!("title-learn"), "F6".into(), Mode::Learn),
        (t!("title-judge"), "F4".into(), Mode::Judge),
    ];
    let size = vec2(ui.available_width().min(1000.0), 64.0 * rows as f32 - 10.0);
    let area = Rect::from_center_size(ui.max_rect().center(), size);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(area));
    ui.spacing_mut().item_spacing = vec2(12.0, 10.0);
    for row in ways.chunks(ways.len() / rows) {
        ui.columns(row.len(), |columns| {
            for (ui, (words, key, mode)) in columns.iter_mut().zip(row) {
                let button = key_button(ui, words, key, 54.0, *mode == Mode::Play);
                screen.send_if(button.clicked(), Navigate::Mode(*mode));
            }
        });
    }
}
