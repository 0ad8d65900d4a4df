//! The left panel of a replay: where cases come from, and what is known about the loaded one.

use bevy_egui::egui::{
    ComboBox, DragValue, Frame, Margin, Panel, Popup, PopupCloseBehavior, RichText, Ui,
};

use super::{
    Screen, editor, focus,
    widgets::{card, choices, copy_heading, heading, icon, note, save_button, sentence, wide},
};
use crate::{
    case::ReadError,
    gallery::Exhibit,
    generate::{Shape, Size},
    text::{self, t},
    view::theme,
    workbench::{
        Command, Origin,
        desk::{Objection, Title},
    },
};

/// The Generate form.
pub struct Generator {
    size: Size,
    seed: u32,
}

impl Default for Generator {
    fn default() -> Self {
        Self { size: Size::Small, seed: 1 }
    }
}

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    let loaded = &screen.bench.desk().loaded;
    heading(ui, t!("heading-case"));
    let picker = ComboBox::from_id_salt("gallery").width(ui.available_width()).height(420.0);
    picker.truncate().selected_text(loaded.title.words()).show_ui(ui, |ui| {
        let mut first = None;
        for exhibit in Exhibit::of(screen.bench.problem) {
            let current = loaded.title == Title::Exhibit(exhibit);
            let row = ui.selectable_label(current, text::input::exhibit_name(exhibit));
            let row = row.on_hover_text(text::input::exhibit_note(exhibit));
            if row.clicked() {
                screen.send(Command::open(Origin::Gallery(exhibit)));
                ui.close();
            }
            first = first.filter(|_| !current).or(Some(row));
        }
        first.inspect(|first| focus::hold_in_menu(ui, first));
        focus::reveal(ui);
    });

    ui.columns_const(|[left, right]| {
        if wide(left, t!("open"), false).on_hover_text(text::chord("O")).clicked() {
            screen.forms.files.open();
        }
        screen.forms.wants_paste |=
            wide(right, t!("paste"), false).on_hover_text(text::chord("V")).clicked();
    });
    ui.columns_const(|[left, right]| {
        let menu = Popup::menu(&wide(left, t!("generate"), false));
        menu.close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .show(|ui| generator(ui, screen));
        save_button(right, screen);
    });
    if let Title::Exhibit(exhibit) = loaded.title {
        note(ui, text::input::exhibit_note(exhibit), theme::MUTED);
    }
    ui.add_space(4.0);
    copy_heading(ui, screen, t!("heading-input"), Some(&screen.bench.desk().text()));
    let frame = Frame::new().inner_margin(Margin { top: 8, ..Margin::ZERO });
    Panel::bottom("status")
        .frame(frame)
        .show_separator_line(false)
        .show(ui, |ui| status(ui, screen));
    editor::show(ui, screen);
}

fn generator(ui: &mut Ui, screen: &mut Screen) {
    ui.set_style(ui.ctx().global_style());
    ui.set_width(240.0);
    let form = &mut screen.forms.generator;
    let sizes = Size::ALL.map(|size| t!(&format!("size-{}", size.name())));
    if let Some(index) = choices(ui, &sizes, Some(form.size as usize)) {
        form.size = Size::ALL[index];
    }
    ui.horizontal(|ui| {
        ui.label(t!("seed"));
        ui.add(DragValue::new(&mut form.seed));
    });
    ui.separator();
    for (index, shape) in Shape::of(screen.bench.problem).enumerate() {
        let button = wide(ui, text::input::shape(shape), false);
        if index == 0 {
            focus::hold_in_menu(ui, &button);
        }
        if button.clicked() {
            let Generator { size, seed } = screen.forms.generator;
            screen.send(Command::open(Origin::Generated { shape, size, seed: seed.into() }));
            screen.forms.generator.seed = seed.wrapping_add(1);
            ui.close();
        }
    }
}

fn status(ui: &mut Ui, screen: &mut Screen) {
    let desk = screen.bench.desk();
    match &desk.objection {
        Some(Objection::Error { error, source }) => {
            card(ui, theme::tint(theme::PANEL, theme::FAULT, 0.14), |ui| {
                read_error(ui, error, source)
            });
            let words = if source.is_some() { t!("dismiss") } else { t!("revert") };
            return screen.send_if(wide(ui, words, false).clicked(), Command::Revert);
        }
        Some(Objection::OtherProblem(problem)) => {
            let words = t!("adopt", problem = text::input::problem(*problem));
            return screen.send_if(wide(ui, words, true).clicked(), Command::AdoptDraft);
        }
        None => {}
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    match desk.violations.as_deref() {
        None => note(ui, t!("checking-limits"), theme::MUTED),
        Some([]) => note(ui, format!("✓ {}", t!("within-limits")), theme::SNAKE),
        Some(violations) => violations.iter().for_each(|violation| {
            let words = sentence(&text::input::breach(violation.breach));
            note(ui, format!("{} {words}", icon::WARNING), theme::BLAST);
        }),
    }
    note(ui, text::input::summary(&desk.loaded.input.case), theme::MUTED);
    if let Some(titles) = &desk.loaded.input.titles {
        note(ui, sentence(&text::input::titles(titles)), theme::MUTED);
    }
}

fn read_error(ui: &mut Ui, error: &ReadError, source: &Option<String>) {
    ui.spacing_mut().item_spacing.y = 3.0;
    let place = t!("error-place", line = error.line, column = error.column);
    let place = source.as_ref().map_or(place.clone(), |source| format!("{source}: {place}"));
    ui.label(RichText::new(format!("✗ {place}")).font(theme::bold(12.5)).color(theme::FAULT));
    if source.is_some() {
        ui.monospace(format!("{}▸{}", error.excerpt.0, error.excerpt.1));
    }
    note(ui, sentence(&text::input::fault(error)) + ".", theme::TEXT);
    if let Some(problem) = error.problem {
        note(ui, sentence(&text::input::read_as(problem)) + ".", theme::MUTED);
    }
}
