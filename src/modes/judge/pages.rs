//! The middle of Judge mode shows one page: the report, the lesson's method, or the statement. None
//! of them covers the editor.

use bevy::prelude::*;
use bevy_egui::egui::{self, Margin, Ui};

use super::judging::JudgingStarted;
use crate::{
    case::Problem,
    shell::{
        case_pictures::CasePictures,
        handover::{CheckProgram, WriteProgram},
        help::statement,
        key_focus::KeyFocus,
        mode::{Mode, Navigate},
        slots::Slots,
    },
    text::t,
    widgets::{actions::Actions, buttons::choices, focus},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>()
        .add_observer(|show: On<ShowPage>, mut page: ResMut<Page>| *page = show.0)
        .add_observer(|_: On<JudgingStarted>, mut page: ResMut<Page>| *page = Page::Report)
        .add_observer(|_: On<CheckProgram>, mut page: ResMut<Page>| *page = Page::Report)
        .add_observer(write_program);
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    #[default]
    Report,
    Method,
    Statement,
}

#[derive(Event)]
pub struct ShowPage(pub Page);

fn write_program(_: On<WriteProgram>, mut commands: Commands) {
    commands.trigger(Navigate::Mode(Mode::Judge));
    commands.trigger(ShowPage(Page::Method));
}

pub fn show_tabs(mut slots: Slots, mut actions: ResMut<Actions>, page: Res<Page>) {
    let pages = [Page::Report, Page::Method, Page::Statement];
    let names = [t!("page-report"), t!("page-method"), t!("statement")];
    slots.above_board(38.0, |ui| {
        ui.add_space(8.0);
        ui.set_max_width(ui.available_width().min(420.0));
        if let Some(chosen) = choices(ui, &names, pages.iter().position(|it| *it == *page)) {
            actions.send(ShowPage(pages[chosen]));
        }
    });
}

pub fn show_statement(
    mut slots: Slots,
    mut pictures: ResMut<CasePictures>,
    problem: Res<State<Problem>>,
    key_focus: Res<KeyFocus>,
) {
    fill(&mut slots, (Page::Statement, **problem), &key_focus, |ui| {
        statement::contents(ui, &mut pictures, **problem)
    });
}

/// Puts a page in the middle. Each page of each problem keeps the place that it was scrolled to.
pub fn fill(
    slots: &mut Slots,
    page: (Page, Problem),
    key_focus: &KeyFocus,
    contents: impl FnOnce(&mut Ui),
) {
    slots.middle(|ui| {
        let side = ((ui.available_width() - 980.0) / 2.0).clamp(16.0, 120.0) as i8;
        ui.push_id(page, |ui| {
            focus::scrolled(ui, |ui| {
                if !key_focus.captures_keys() {
                    focus::turn_pages(ui);
                }
                egui::Frame::new().inner_margin(Margin::symmetric(side, 10)).show(ui, contents);
            });
        });
    });
}
