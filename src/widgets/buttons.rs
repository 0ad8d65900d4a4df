//! Buttons, alone and in rows.

use bevy_egui::egui::{
    Align2, Button, FontId, Id, Response, RichText, TextStyle, TextWrapMode, Ui, WidgetText, vec2,
};

use super::{
    access,
    actions::{Action, Actions},
    frames::is_phone,
};
use crate::{board::theme, text};

/// A button that takes the whole width that it is given. Its words shrink a little before they are cut.
pub fn wide_button(ui: &mut Ui, words: impl Into<WidgetText>, selected: bool) -> Response {
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y.max(28.0));
    ui.spacing_mut().button_padding.x = 3.0;
    let words: WidgetText = words.into();
    let needed =
        words.clone().into_galley(ui, Some(TextWrapMode::Extend), f32::INFINITY, TextStyle::Button);
    let scale = (size.x - 8.0) / needed.size().x;
    // The name of a key comes and goes with the user's fingers.
    let id = Id::new(words.text().split(" (").next());
    let words = if scale < 1.0 {
        let font = TextStyle::Button.resolve(ui.style());
        RichText::new(words.text()).size((font.size * scale).floor().max(10.0)).into()
    } else {
        words
    };
    // With other words this is another control, which the second half of a double click must miss.
    ui.push_id(id, |ui| ui.add_sized(size, Button::new(words).selected(selected).truncate())).inner
}

/// Buttons of equal width in one row. Gives the index of the one that was clicked.
pub fn choices(ui: &mut Ui, words: &[String], selected: Option<usize>) -> Option<usize> {
    let mut clicked = None;
    ui.columns(words.len(), |columns| {
        for (index, ui) in columns.iter_mut().enumerate() {
            if wide_button(ui, &words[index], selected == Some(index)).clicked() {
                clicked = Some(index);
            }
        }
    });
    clicked
}

pub fn icon_button(ui: &mut Ui, icon: &str, hint: String, selected: bool) -> Response {
    ui.spacing_mut().button_padding.x = 3.0;
    let button = Button::new(RichText::new(icon).size(15.0)).selected(selected);
    let button = ui.add_sized([30.0, 28.0], button);
    access::name(&button, &hint);
    if button.has_focus() {
        button.show_tooltip_text(&hint);
    }
    button.on_hover_text(hint)
}

/// A button that shows its words where there is room for them, and else its icon.
pub fn named_button(ui: &mut Ui, icon: &str, words: String, is_roomy: bool) -> Response {
    ui.spacing_mut().button_padding.x = 8.0;
    if is_roomy {
        return ui.button(words);
    }
    let button = ui.button(RichText::new(icon).size(15.0));
    access::name(&button, &words);
    button.on_hover_text(words)
}

/// A full-width button, with the name of its key under its words. Fingers get no key.
pub fn key_button(ui: &mut Ui, words: &str, key: &str, height: f32, selected: bool) -> Response {
    let button = Button::new("").selected(selected).corner_radius(8);
    let button = ui.push_id(words, |ui| ui.add_sized([ui.available_width(), height], button)).inner;
    access::name(&button, words);
    let key = if is_phone(ui.ctx()) || text::is_for_touch() { "" } else { key };
    let (painter, middle, size) =
        (ui.painter(), button.rect.center(), (height * 0.32).round().min(17.0));
    let needed =
        painter.layout_no_wrap(words.into(), FontId::proportional(size), theme::TEXT).size().x;
    let scale = ((button.rect.width() - 8.0) / needed).min(1.0);
    let font = FontId::proportional((size * scale).floor().max(9.0));
    let lift = if key.is_empty() { 0.0 } else { height * 0.16 };
    painter.text(middle - vec2(0.0, lift), Align2::CENTER_CENTER, words, font, theme::TEXT);
    let ink = if selected { theme::tint(theme::PLAYER, theme::TEXT, 0.5) } else { theme::MUTED };
    painter.text(
        middle + vec2(0.0, height * 0.23),
        Align2::CENTER_CENTER,
        key,
        FontId::proportional(size - 3.0),
        ink,
    );
    button
}

/// One of a row of buttons that each show their key.
pub struct KeyButton {
    words: String,
    key: String,
    action: Action,
    is_enabled: bool,
}

impl KeyButton {
    pub fn new(words: String, key: &str, action: impl Into<Action>) -> Self {
        Self { words, key: key.into(), action: action.into(), is_enabled: true }
    }

    pub fn show(self, ui: &mut Ui, actions: &mut Actions, height: f32, selected: bool) {
        let shown = ui.add_enabled_ui(self.is_enabled, |ui| {
            key_button(ui, &self.words, &self.key, height, selected)
        });
        actions.on_click(shown.inner, self.action);
    }

    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

pub fn key_row(
    ui: &mut Ui,
    actions: &mut Actions,
    buttons: Vec<KeyButton>,
    selected: Option<usize>,
) {
    ui.columns(buttons.len(), |columns| {
        for (index, button) in buttons.into_iter().enumerate() {
            button.show(&mut columns[index], actions, 42.0, selected == Some(index));
        }
    });
}
