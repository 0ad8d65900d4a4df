//! A rule's Rust source, beside that of the mistake which replaces it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Button, Color32, Id, Layout, Modal, RichText, ScrollArea, Ui};

use super::code_lines::{self, CodeLine};
use super::places::{RulePlace, RulePlaces};
use crate::{
    board::{icons::icon, theme},
    case::Problem,
    live::{Mistakes, Rule, rule_source},
    modes::replay::replays::{ReplayCommand, Replays},
    shell::{
        back::GoBack,
        cases::{CaseCommand, OpenCases},
        key_focus::KeyFocus,
        mode::Mode,
        slots::Egui,
    },
    text::{self, t},
    widgets::{
        actions::{Action, Actions},
        focus,
        frames::side_by_side,
        labels::{card, heading_text, note},
    },
};

pub(super) fn plugin(app: &mut App) {
    let close = |mut open: ResMut<OpenRuleDialog>| open.0 = None;
    app.init_resource::<OpenRuleDialog>()
        .add_observer(run_rule_dialog_command)
        .add_observer(|_: On<GoBack>, mut open: ResMut<OpenRuleDialog>| open.0 = None)
        .add_systems(OnExit(Mode::Replay), close)
        .add_systems(Update, close.run_if(state_changed::<Problem>).before(show));
}

#[derive(Event)]
pub enum RuleDialogCommand {
    /// Shows the source of the rule with this index.
    Open(usize),
    Close,
}

#[derive(Resource, Default)]
pub struct OpenRuleDialog(Option<usize>);

fn run_rule_dialog_command(command: On<RuleDialogCommand>, mut open: ResMut<OpenRuleDialog>) {
    open.0 = match *command {
        RuleDialogCommand::Open(index) => Some(index),
        RuleDialogCommand::Close => None,
    };
}

pub fn show(
    mut actions: ResMut<Actions>,
    mut focus: ResMut<KeyFocus>,
    context: Res<Egui>,
    open: Res<OpenRuleDialog>,
    places: Res<RulePlaces>,
    replays: Res<Replays>,
    cases: Res<OpenCases>,
    problem: Res<State<Problem>>,
) {
    let Some(place) = open.0.and_then(|index| places.get(index)) else { return };
    focus.note_dialog();
    let (case, room) = (cases.main(**problem), context.content_rect());
    let shows_difference = case.replay().is_some_and(|replay| !replay.timeline.comparison.agrees());

    // The dialog has one size whatever it shows, so that no button moves from under the pointer.
    let modal = Modal::new(Id::new("source")).frame(egui::Frame::window(&context.global_style()));
    let modal = modal.show(&context, |ui| {
        ui.set_width((room.width() - 44.0).min(if place.mistakes.is_empty() {
            760.0
        } else {
            1320.0
        }));
        let height = (room.height() - 100.0).min(480.0);
        let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        area.auto_shrink(false).show(ui, |ui| {
            focus::turn_pages(ui);
            mistake_buttons(ui, &mut actions, place, case.mistakes);
            let [right, running] = [place.right, place.running]
                .map(|rule| rule_source::of(rule.name).unwrap_or_default());
            if place.is_swapped() {
                let lines = code_lines::compare([&right, &running]);
                let sides = [
                    (place.right, t!("heading-right-rule"), theme::SNAKE),
                    (place.running, t!("heading-wrong-rule"), theme::FAULT),
                ];
                side_by_side(ui, 2, |ui, side| source(ui, sides[side].clone(), &lines[side]));
            } else {
                let lines = Vec::from_iter(right.lines().map(CodeLine::Same));
                source(ui, (place.right, t!("heading-running-rule"), theme::PLAYER), &lines);
            }
            focus::reveal(ui);
        });
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            actions.on_click(
                ui.add(Button::new(t!("close")).min_size([84.0, 28.0].into())),
                RuleDialogCommand::Close,
            );
            if place.is_swapped()
                && !replays.teaching
                && ui.add(Button::new(t!("rule-show-effect")).selected(true)).clicked()
            {
                actions.send(RuleDialogCommand::Close);
                actions.send(if shows_difference {
                    Action::from(ReplayCommand::ShowDifference)
                } else {
                    CaseCommand::demonstrate(**problem, case.mistakes).into()
                });
            }
        });
    });
    if modal.should_close() {
        actions.send(RuleDialogCommand::Close);
    }
}

fn mistake_buttons(ui: &mut Ui, actions: &mut Actions, place: &RulePlace, on: Mistakes) {
    if place.mistakes.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.label(
            RichText::new(format!("{} {}", icon::LIGHTNING, t!("break-a-rule")))
                .color(theme::BLAST),
        );
        for &mistake in &place.mistakes {
            let button = ui.add(
                Button::new(text::replay::mistake_name(mistake)).selected(on.contains(mistake)),
            );
            actions.on_click(button, CaseCommand::SetMistakes(on.toggled(mistake)));
        }
    });
    if let Some(&mistake) = place.mistakes.iter().find(|&&mistake| on.contains(mistake)) {
        note(ui, text::replay::mistake_story(mistake), theme::MUTED);
    }
}

fn source(ui: &mut Ui, (rule, heading, colour): (Rule, String, Color32), lines: &[CodeLine]) {
    card(ui, theme::tint(theme::BACKGROUND, colour, 0.05), |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.label(heading_text(heading).color(colour));
            ui.label(RichText::new(rule.name).monospace().strong());
        });
        note(ui, text::live::rule(rule), theme::TEXT);
        code_lines::show(ui, lines, colour);
    });
}
