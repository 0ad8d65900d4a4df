//! The panel of a mode that keeps cases: where cases come from, and what is known about the open one.

mod generate_menu;
mod status;
mod text_field;

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align, ComboBox, Id, Layout, Margin, Panel, Popup, PopupCloseBehavior, Ui,
};

use super::{
    cases::{CaseChanged, CaseCommand, Change, OpenCases},
    clipboard::{ClipboardCommand, PasteInto},
    files::commands::FileCommand,
    key_focus::KeyFocus,
    links::OpenLink,
    mode::Mode,
    slots::{Sheets, Slots},
};
use crate::{
    board::{icons::icon, theme},
    case::Problem,
    gallery::Example,
    link::Link,
    stage::{
        live_state::Live,
        loaded_case::{CaseTitle, LoadedCase, Origin},
    },
    text::{self, t},
    widgets::{
        access,
        actions::Actions,
        buttons::{icon_button, wide_button},
        focus,
        frames::{is_phone, touchable},
        labels::{copy_heading, heading_text, note},
    },
};
use generate_menu::GenerateMenu;

pub use status::CASE_SHEET;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GenerateMenu>()
        .init_resource::<FoldedCasePanels>()
        .add_observer(show_refusal)
        .add_observer(status::speak_error);
}

/// The modes in which the panel is folded away.
#[derive(Resource, Default)]
pub struct FoldedCasePanels(pub BTreeSet<Mode>);

/// The error of a refused input would otherwise stay hidden in a folded panel or a closed sheet.
fn show_refusal(
    changed: On<CaseChanged>,
    mut folded: ResMut<FoldedCasePanels>,
    mut sheets: Query<&mut Sheets>,
) {
    if changed.change == Change::Refused {
        folded.0.remove(&changed.owner);
        for mut sheets in &mut sheets {
            sheets.open = Some(CASE_SHEET);
        }
    }
}

/// A system, which a mode adds to its own panels.
pub fn show(
    mut slots: Slots,
    mut actions: ResMut<Actions>,
    mut generate_menu: ResMut<GenerateMenu>,
    mut focus: ResMut<KeyFocus>,
    mut folded: ResMut<FoldedCasePanels>,
    cases: Res<OpenCases>,
    mode: Res<State<Mode>>,
    problem: Res<State<Problem>>,
    live: Live,
) {
    let open = cases.of(**mode, **problem);
    if folded.0.contains(&mode) && !slots.is_phone() {
        return slots.folded_left(|ui| {
            if icon_button(ui, icon::SIDEBAR_SIMPLE, t!("hint-unfold-case"), false).clicked() {
                folded.0.remove(&mode);
            }
        });
    }
    slots.left(CASE_SHEET, |ui| {
        if !is_phone(ui.ctx()) {
            ui.horizontal(|ui| {
                ui.label(heading_text(t!("heading-case")));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if icon_button(ui, icon::SIDEBAR_SIMPLE, t!("hint-fold-case"), false).clicked()
                    {
                        folded.0.insert(**mode);
                    }
                });
            });
        }
        // A phone's sheet is short, so an error takes the room of all but the buttons and the input.
        let is_crowded = is_phone(ui.ctx()) && open.issue.is_some();
        if !is_crowded {
            gallery_picker(ui, &mut actions, &open.loaded);
        }
        source_buttons(ui, &mut actions, &mut generate_menu, **problem);
        if !is_phone(ui.ctx())
            && open.issue.is_none()
            && let CaseTitle::Example(example) = open.loaded.title
        {
            note(ui, text::input::example_note(example), theme::MUTED);
        }
        if !is_crowded {
            copy_heading(ui, t!("heading-input"), Some(&open.text()));
        }
        let frame = egui::Frame::new().inner_margin(Margin { top: 8, ..Margin::ZERO });
        let foot = Panel::bottom("status").frame(frame).show_separator_line(false);
        foot.show(ui, |ui| status::show(ui, &mut actions, open));

        match text_field::show(ui, Id::new(("editor", **mode, **problem)), open, live.moment()) {
            // A phone's keyboard pastes by typing, so a link is known by the text that results.
            Some(text) if Link::is_in(&text) && !Link::is_in(open.text()) => {
                focus.return_to_board();
                actions.send(OpenLink(text));
            }
            Some(text) => actions.send(CaseCommand::Edit(text)),
            None => {}
        }
    });
}

/// The buttons stand in two rows, or on a phone in one.
fn source_buttons(ui: &mut Ui, actions: &mut Actions, menu: &mut GenerateMenu, problem: Problem) {
    let mut show_button = |ui: &mut Ui, index| match index {
        0 => {
            let choose = wide_button(ui, t!("open"), false).on_hover_text(text::chord("O"));
            actions.on_click(choose, FileCommand::Open);
        }
        1 => {
            let paste = wide_button(ui, t!("paste"), false).on_hover_text(text::chord("V"));
            actions.on_click(paste, ClipboardCommand::Paste(PasteInto::WhatFits));
        }
        2 => {
            Popup::menu(&wide_button(ui, t!("generate"), false))
                .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
                .show(|ui| menu.show(ui, actions, problem));
        }
        _ => {
            let save = wide_button(ui, t!("save"), false).on_hover_text(text::chord("S"));
            actions.on_click(save, FileCommand::SaveCase);
        }
    };
    let in_a_row = if is_phone(ui.ctx()) { 4 } else { 2 };
    for first in (0..4).step_by(in_a_row) {
        ui.columns(in_a_row, |columns| {
            for (index, ui) in (first..).zip(columns) {
                show_button(ui, index);
            }
        });
    }
}

fn gallery_picker(ui: &mut Ui, actions: &mut Actions, loaded: &LoadedCase) {
    let picker = ComboBox::from_id_salt("gallery").width(ui.available_width()).height(420.0);
    let picker = picker.truncate().selected_text(loaded.title.words()).show_ui(ui, |ui| {
        ui.spacing_mut().interact_size.y = touchable(ui.ctx(), 22.0);
        // The keys start on the open example, or else on the first.
        let mut start = None;
        for example in Example::of(loaded.problem()) {
            let is_open = loaded.title == CaseTitle::Example(example);
            let row = ui.selectable_label(is_open, text::input::example_name(example));
            let row = row.on_hover_text(text::input::example_note(example));
            if row.clicked() {
                actions.send(CaseCommand::open(Origin::Gallery(example)));
                ui.close();
            }
            if is_open || start.is_none() {
                start = Some(row);
            }
        }
        if let Some(start) = start {
            focus::hold_in_menu(ui, &start);
        }
        focus::reveal(ui);
    });
    access::name(&picker.response, &t!("choose-example"));
}
