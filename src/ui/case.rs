//! The left panel of a replay: where cases come from, and what is known about the loaded one.

use bevy_egui::egui::{
    ComboBox, DragValue, Frame, Margin, Panel, Popup, PopupCloseBehavior, RichText, Ui,
};

use super::{
    editor, focus,
    forms::Generator,
    screen::Screen,
    widgets::{card, choices, copy_heading, heading, icon, note, save_button, sentence, wide},
};
use crate::{
    app::{
        clipboard::{ClipboardCommand, PasteInto},
        loaded::{Origin, Title},
        loading::CaseCommand,
        open_case::Objection,
    },
    board::theme,
    case::ReadError,
    gallery::Example,
    generate::{Shape, Size},
    text::{self, t},
};

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    let loaded = &screen.app.open_case().loaded;
    heading(ui, t!("heading-case"));
    let picker = ComboBox::from_id_salt("gallery").width(ui.available_width()).height(420.0);
    picker.truncate().selected_text(loaded.title.words()).show_ui(ui, |ui| {
        let mut first = None;
        for example in Example::of(screen.app.problem()) {
            let current = loaded.title == Title::Example(example);
            let row = ui.selectable_label(current, text::input::example_name(example));
            let row = row.on_hover_text(text::input::example_note(example));
            if row.clicked() {
                screen.send(CaseCommand::open(Origin::Gallery(example)));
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
        screen.send_if(
            wide(right, t!("paste"), false).on_hover_text(text::chord("V")).clicked(),
            ClipboardCommand::Paste(PasteInto::WhatFits),
        );
    });
    ui.columns_const(|[left, right]| {
        let menu = Popup::menu(&wide(left, t!("generate"), false));
        menu.close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .show(|ui| generator(ui, screen));
        save_button(right, screen);
    });
    if let Title::Example(example) = loaded.title {
        note(ui, text::input::example_note(example), theme::MUTED);
    }
    ui.add_space(4.0);
    copy_heading(ui, screen, t!("heading-input"), Some(&screen.app.open_case().text()));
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
    for (index, shape) in Shape::of(screen.app.problem()).enumerate() {
        let button = wide(ui, text::input::shape(shape), false);
        if index == 0 {
            focus::hold_in_menu(ui, &button);
        }
        if button.clicked() {
            let Generator { size, seed } = screen.forms.generator;
            screen.send(CaseCommand::open(Origin::Generated { shape, size, seed: seed.into() }));
            screen.forms.generator.seed = seed.wrapping_add(1);
            ui.close();
        }
    }
}

fn status(ui: &mut Ui, screen: &mut Screen) {
    let open = screen.app.open_case();
    match &open.objection {
        Some(Objection::Error { error, source }) => {
            card(ui, theme::tint(theme::PANEL, theme::FAULT, 0.14), |ui| {
                read_error(ui, error, source)
            });
            let words = if source.is_some() { t!("dismiss") } else { t!("revert") };
            return screen.send_if(wide(ui, words, false).clicked(), CaseCommand::Revert);
        }
        Some(Objection::OtherProblem(problem)) => {
            let words = t!("adopt", problem = text::input::problem(*problem));
            return screen.send_if(wide(ui, words, true).clicked(), CaseCommand::AdoptDraft);
        }
        None => {}
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    match open.violations.as_deref() {
        None => note(ui, t!("checking-limits"), theme::MUTED),
        Some([]) => note(ui, format!("✓ {}", t!("within-limits")), theme::SNAKE),
        Some(violations) => violations.iter().for_each(|violation| {
            let words = sentence(&text::input::breach(violation.breach));
            note(ui, format!("{} {words}", icon::WARNING), theme::BLAST);
        }),
    }
    note(ui, text::input::summary(&open.loaded.input.case), theme::MUTED);
    if let Some(titles) = &open.loaded.input.titles {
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
