//! Small pieces that several panels are built from.

use bevy_egui::egui::{
    Align, Button, Color32, FontId, Frame, Label, Layout, Margin, Response, RichText, TextStyle,
    TextWrapMode, Ui, WidgetInfo, WidgetText, WidgetType, vec2,
};

use super::screen::Screen;
pub use crate::board::icons::phosphor::fill as icon;
use crate::{
    app::clipboard::ClipboardCommand,
    board::theme,
    case::Outcome,
    text::{self, Language, report::Column, t},
};

pub fn heading(ui: &mut Ui, words: String) {
    ui.add_space(4.0);
    ui.label(heading_text(words));
}

pub fn heading_text(words: String) -> RichText {
    RichText::new(words).font(theme::bold(11.0)).color(theme::MUTED).extra_letter_spacing(0.5)
}

pub fn note(ui: &mut Ui, words: String, colour: Color32) {
    // Columns and menus would stretch its lines to both edges.
    ui.vertical(|ui| ui.add(Label::new(RichText::new(words).size(12.5).color(colour)).wrap()));
}

pub fn card<T>(ui: &mut Ui, fill: Color32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = Frame::new().fill(fill).corner_radius(8).inner_margin(Margin::symmetric(10, 8));
    let filling = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        ui.with_layout(Layout::top_down(Align::Min), contents).inner
    };
    frame.show(ui, filling).inner
}

/// A button that takes the whole width that it is given. Its words shrink a little before they are cut.
pub fn wide(ui: &mut Ui, words: impl Into<WidgetText>, selected: bool) -> Response {
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y.max(28.0));
    ui.spacing_mut().button_padding.x = 3.0;
    let words: WidgetText = words.into();
    let needed =
        words.clone().into_galley(ui, Some(TextWrapMode::Extend), f32::INFINITY, TextStyle::Button);
    let share = (size.x - 8.0) / needed.size().x;
    let words = if share < 1.0 {
        let font = TextStyle::Button.resolve(ui.style());
        RichText::new(words.text()).size((font.size * share).floor().max(10.0)).into()
    } else {
        words
    };
    ui.add_sized(size, Button::new(words).selected(selected).truncate())
}

/// Buttons of equal width in one row. Gives the index of the one that was clicked.
pub fn choices(ui: &mut Ui, words: &[String], selected: Option<usize>) -> Option<usize> {
    ui.columns(words.len(), |columns| {
        let buttons = columns.iter_mut().zip(words).enumerate();
        buttons.fold(None, |clicked, (index, (ui, words))| {
            wide(ui, words, selected == Some(index)).clicked().then_some(index).or(clicked)
        })
    })
}

pub fn icon_button(ui: &mut Ui, icon: &str, hint: String, selected: bool) -> bool {
    ui.spacing_mut().button_padding.x = 3.0;
    let button = Button::new(RichText::new(icon).size(15.0)).selected(selected);
    let button = ui.add_sized([30.0, 28.0], button);
    button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &hint));
    if button.has_focus() {
        button.show_tooltip_text(&hint);
    }
    button.on_hover_text(hint).clicked()
}

/// Its words where there is room for them, and else its icon.
pub fn named_button(ui: &mut Ui, icon: &str, words: String, is_roomy: bool) -> Response {
    ui.spacing_mut().button_padding.x = 8.0;
    if is_roomy {
        return ui.button(words);
    }
    let button = ui.button(RichText::new(icon).size(15.0));
    button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &words));
    button.on_hover_text(words)
}

/// Columns, which on a phone stand one above the other.
pub fn side_by_side(ui: &mut Ui, count: usize, mut contents: impl FnMut(&mut Ui, usize)) {
    if super::panels::is_phone(ui.ctx()) {
        (0..count).for_each(|side| contents(ui, side));
    } else {
        ui.columns(count, |sides| {
            sides.iter_mut().enumerate().for_each(|(side, ui)| contents(ui, side))
        });
    }
}

pub fn save_button(ui: &mut Ui, screen: &mut Screen) {
    screen.forms.wants_save |=
        wide(ui, t!("save"), false).on_hover_text(text::chord("S")).clicked();
}

/// A heading, with a small button at its far end that copies something.
pub fn copy_heading(
    ui: &mut Ui,
    screen: &mut Screen,
    words: String,
    copied: Option<&dyn ToString>,
) {
    ui.spacing_mut().interact_size.y = 16.0;
    ui.horizontal(|ui| {
        ui.label(heading_text(words));
        let Some(copied) = copied else { return };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let button = Button::new(RichText::new(icon::COPY).color(theme::MUTED)).small();
            ui.spacing_mut().button_padding.x = 2.0;
            if ui.add(button.frame_when_inactive(false)).on_hover_text(t!("copy")).clicked() {
                screen.send(ClipboardCommand::Copy(copied.to_string()));
            }
        });
    });
    ui.spacing_mut().interact_size.y = 28.0;
}

/// Messages that follow a colon on the command line start in lower case.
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
        ui.add(
            Label::new(
                RichText::new(name.to_uppercase()).font(theme::bold(10.5)).color(theme::MUTED),
            )
            .truncate(),
        );
        ui.add_space(3.0);
        for line in lines {
            ui.add(
                Label::new(RichText::new(line).monospace().color(colour)).wrap().selectable(true),
            );
        }
    });
}

/// A heading over an outcome that can be copied, or else over other words. They shrink to fit.
pub fn answer_lines(
    ui: &mut Ui,
    screen: &mut Screen,
    name: String,
    outcome: Option<&Outcome>,
    otherwise: String,
    mut font: FontId,
) {
    ui.spacing_mut().item_spacing.y = 4.0;
    copy_heading(ui, screen, name, outcome.map(|outcome| outcome as _));
    let words = outcome.map_or(otherwise, text::replay::outcome);
    let width = ui.painter().layout_no_wrap(words.clone(), font.clone(), theme::TEXT).size().x;
    let height = ui.fonts_mut(|fonts| fonts.row_height(&font));
    font.size = (font.size * (ui.available_width() / width).min(1.0)).floor().max(8.0);
    ui.add(Label::new(RichText::new(words).font(font).line_height(Some(height))).truncate());
}
