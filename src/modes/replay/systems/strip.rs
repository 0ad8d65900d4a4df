//! The strip under the board, or on a phone its sheet.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Button, Label, Layout, RichText, Ui};

use super::{
    census::Census,
    chips::{self, ChipLayout},
    places::{RulePlace, RulePlaces},
    source_dialog::RuleDialogCommand,
};
use crate::{
    board::{icons::icon, theme},
    live::{RuleKind, StepTrace},
    shell::{mode::Mode, requests::SpokenWordsRequest, slots::Slots},
    stage::playback::Transport,
    text::{self, t},
    widgets::{
        actions::Actions,
        buttons::{icon_button, wide_button},
        focus,
        labels::{fitted, heading_text, note},
    },
};

/// The id of the title of the strip's sheet, on a phone.
pub const SHEET: &str = "sheet-systems";

const HEADER_HEIGHT: f32 = 26.0;

/// The strip starts folded if its chips would take more than this share of the board's room.
const LARGEST_SHARE: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StripState>().add_observer(name_lit_rules.run_if(in_state(Mode::Replay)));
}

#[derive(Resource, Default)]
pub struct StripState {
    /// Until the user has chosen, the strip is folded only where it would leave the board too
    /// little room.
    pub is_folded: Option<bool>,
    /// The words about the rule that is pointed at, which take the place of the board's caption.
    pub explanation: Option<String>,
    /// The index of the rule that the pointer or the focus is on. On a phone it is the tapped rule.
    pointed: Option<usize>,
}

impl StripState {
    /// The entities that the rule which is pointed at has changed in this step.
    pub fn changed_entities<'a>(&self, trace: &'a StepTrace) -> &'a [Entity] {
        let rule = self.pointed.and_then(|index| trace.rules.get(index));
        rule.and_then(|&rule| trace.changes_of(rule)).unwrap_or_default()
    }
}

pub fn show(
    mut slots: Slots,
    mut actions: ResMut<Actions>,
    mut state: ResMut<StripState>,
    places: Res<RulePlaces>,
    trace: Option<Res<StepTrace>>,
    census: Census,
) {
    let pointed_before = state.pointed.take();
    state.explanation = None;
    let Some(trace) = trace else { return };
    let (state, actions) = (&mut *state, &mut *actions);
    if slots.is_phone() {
        slots.right(SHEET, |ui| {
            state.pointed = pointed_before;
            focus::scrolled(ui, |ui| show_sheet(ui, actions, state, &places, &trace, &census));
        });
        return;
    }

    let width = slots.band_width();
    let layout = ChipLayout::of(slots.context(), &places, width, 23.0);
    let is_folded = state.is_folded.unwrap_or(layout.size.y > slots.free_size().y * LARGEST_SHARE);
    let census = census.words();
    let census_width = 6.7 * census.chars().count() as f32;
    // Where the heading and the counts do not fit one line, the counts get a line of their own.
    let has_two_lines = !is_folded && width < 110.0 + census_width;
    let mut height = HEADER_HEIGHT + if has_two_lines { 18.0 } else { 0.0 };
    if !is_folded {
        height += layout.size.y + 4.0;
    }
    slots.band("systems", height, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = 16.0;
        let counts = match pointed_before.and_then(|index| places.get(index)) {
            Some(place) if place.mistakes.is_empty() => {
                RichText::new(t!("rule-click")).size(11.5).color(theme::BLAST)
            }
            Some(_) => RichText::new(t!("rule-click-to-break")).size(11.5).color(theme::BLAST),
            None => RichText::new(census).monospace().size(11.0).color(theme::MUTED),
        };
        ui.horizontal(|ui| {
            if fold_button(ui, is_folded, width > 300.0 + census_width) {
                state.is_folded = Some(!is_folded);
                ui.ctx().request_repaint();
            }
            if !is_folded && !has_two_lines {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.add(Label::new(counts.clone()).truncate())
                });
            }
        });
        if has_two_lines {
            ui.add(Label::new(counts.size(10.5)).truncate());
        }
        if !is_folded {
            ui.add_space(3.0);
            show_chips(ui, actions, state, &places, &trace, &layout);
        }
    });
}

/// The strip's heading. Returns true if it was clicked.
fn fold_button(ui: &mut Ui, is_folded: bool, is_roomy: bool) -> bool {
    let caret = if is_folded { icon::CARET_RIGHT } else { icon::CARET_DOWN };
    let name = if is_roomy { t!("heading-systems-in-order") } else { t!("heading-systems") };
    ui.spacing_mut().button_padding = egui::vec2(2.0, 3.0);
    let button = Button::new(heading_text(format!("{caret} {name}"))).frame_when_inactive(false);
    ui.add(button).on_hover_text(t!("hint-systems")).clicked()
}

fn show_chips(
    ui: &mut Ui,
    actions: &mut Actions,
    state: &mut StripState,
    places: &[RulePlace],
    trace: &StepTrace,
    layout: &ChipLayout,
) {
    for (index, chip) in layout.show(ui, places, trace, None).into_iter().enumerate() {
        if chip.hovered() || chip.has_focus() {
            state.pointed = Some(index);
            state.explanation = Some(explain(&places[index], trace));
        }
        actions.on_click(chip, RuleDialogCommand::Open(index));
    }
}

fn show_sheet(
    ui: &mut Ui,
    actions: &mut Actions,
    state: &mut StripState,
    places: &[RulePlace],
    trace: &StepTrace,
    census: &Census,
) {
    ui.spacing_mut().item_spacing.y = 4.0;
    // The open sheet hides the transport, so it has buttons of its own for stepping.
    ui.horizontal(|ui| {
        actions.on_click(
            icon_button(ui, icon::CARET_LEFT, t!("hint-back"), false),
            Transport::Step(-1),
        );
        actions.on_click(
            icon_button(ui, icon::CARET_RIGHT, t!("hint-forward"), false),
            Transport::Step(1),
        );
        fitted(ui, census.words(), egui::FontId::monospace(11.0), theme::MUTED);
    });
    let layout = ChipLayout::of(ui.ctx(), places, ui.available_width(), 30.0);
    if let Some(tapped) =
        layout.show(ui, places, trace, state.pointed).iter().position(|chip| chip.clicked())
    {
        state.pointed = Some(tapped);
    }
    let Some(index) = state.pointed.filter(|&index| index < places.len()) else {
        return note(ui, t!("rule-tap"), theme::MUTED);
    };
    note(ui, explain(&places[index], trace), theme::TEXT);
    let words = if places[index].mistakes.is_empty() {
        t!("rule-source")
    } else {
        t!("rule-source-and-break")
    };
    actions.on_click(wide_button(ui, words, true), RuleDialogCommand::Open(index));
}

/// Says a rule in one sentence, and what it did in this step.
fn explain(place: &RulePlace, trace: &StepTrace) -> String {
    let deed = match (place.running.kind, trace.changes_of(place.running)) {
        (RuleKind::Preparation, _) => t!("rule-runs-once"),
        (RuleKind::Helper, _) => t!("rule-is-called"),
        (RuleKind::System(_), None) => t!("rule-did-not-run"),
        (RuleKind::System(_), Some(changed)) => match trace.despawns_of(place.running) {
            0 => t!("rule-changed", entities = changed.len()),
            gone => t!("rule-despawned", gone = gone, entities = changed.len()),
        },
    };
    format!("{} {deed}", text::live::rule(place.running))
}

fn name_lit_rules(
    mut request: On<SpokenWordsRequest>,
    places: Res<RulePlaces>,
    trace: If<Res<StepTrace>>,
) {
    let lit = places.iter().filter(|place| trace.changes_of(place.running).is_some());
    let names: Vec<String> = lit.map(chips::label).collect();
    request.0.push(t!("systems-at-work", names = names.join(", ")));
}
