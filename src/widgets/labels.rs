//! Headings, notes and cards.

use bevy_egui::egui::{self, Align, Button, Color32, FontId, Label, Layout, Margin, RichText, Ui};

use super::{access, frames::touchable};
use crate::{
    board::{icons::icon, theme},
    text::{self, Language, report::Column, t},
};

pub fn heading(ui: &mut Ui, words: String) {
    ui.add_space(4.0);
    ui.label(heading_text(words));
}

pub fn heading_text(words: String) -> RichText {
    RichText::new(words).font(theme::bold(11.0)).color(theme::MUTED).extra_letter_spacing(0.5)
}

/// A heading, with a small button at its far end that copies something.
pub fn copy_heading(ui: &mut Ui, words: String, copied: Option<&dyn ToString>) {
    let side = touchable(ui.ctx(), 16.0);
    ui.spacing_mut().interact_size.y = side;
    let name = t!("copy-named", name = &words);
    ui.horizontal(|ui| {
        ui.label(heading_text(words));
        let Some(copied) = copied else { return };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let button = Button::new(RichText::new(icon::COPY).color(theme::MUTED)).small();
            ui.spacing_mut().button_padding.x = 2.0;
            let button = ui.add(button.frame_when_inactive(false).min_size([side; 2].into()));
            access::name(&button, &name);
            if button.on_hover_text(t!("copy")).clicked() {
                ui.ctx().copy_text(copied.to_string());
            }
        });
    });
    ui.spacing_mut().interact_size.y = 28.0;
}

pub fn note(ui: &mut Ui, words: String, colour: Color32) {
    // Columns and menus would stretch the note's lines to both edges.
    ui.vertical(|ui| ui.add(Label::new(RichText::new(words).size(12.5).color(colour)).wrap()));
}

/// Words on one line, in a font that shrinks until they fit.
pub fn fitted(ui: &mut Ui, words: String, mut font: FontId, colour: Color32) {
    let width = ui.painter().layout_no_wrap(words.clone(), font.clone(), colour).size().x;
    let height = ui.fonts_mut(|fonts| fonts.row_height(&font));
    let scale = (ui.available_width() / width).min(1.0);
    font.size = ((font.size * scale * 2.0).floor() / 2.0).max(8.0);
    ui.add(
        Label::new(RichText::new(words).font(font).color(colour).line_height(Some(height)))
            .truncate(),
    );
}

pub fn card<T>(ui: &mut Ui, fill: Color32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let frame =
        egui::Frame::new().fill(fill).corner_radius(8).inner_margin(Margin::symmetric(10, 8));
    let filling = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        ui.with_layout(Layout::top_down(Align::Min), contents).inner
    };
    frame.show(ui, filling).inner
}

/// Gives the words a capital letter. Messages that follow a colon on the command line have none.
pub fn sentence(words: &str) -> String {
    // In Korean, a Latin letter at the start belongs to a name.
    if text::language() == Language::Korean {
        return words.into();
    }
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Lines of input or output under a heading.
pub fn listing(ui: &mut Ui, (name, lines): Column, colour: Color32) {
    card(ui, theme::BACKGROUND, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        fitted(ui, name.to_uppercase(), theme::bold(10.5), theme::MUTED);
        ui.add_space(3.0);
        for line in lines {
            let line = RichText::new(line).monospace().color(colour);
            ui.add(Label::new(line).wrap().selectable(true));
        }
    });
}
