//! The live answer beside the solver's, and whether they agree.

use bevy_egui::egui::{Button, Color32, FontId, Label, RichText, Ui};

use super::labels::{card, copy_heading, fitted, note};
use crate::{
    board::theme,
    case::{Checkpoint, Outcome},
    stage::{agreement::Agreement, live_state::LiveState, replay::Replay, standing::Standing},
    text::{self, t},
};

pub const FONT: FontId = FontId::monospace(20.0);

/// The Live card and the Solver card. `answer` is the solver's, or `None` while it is hidden.
///
/// While a replay runs, both cards show the same checkpoint, and the final answer stands apart.
pub fn answer_cards(
    ui: &mut Ui,
    replay: Option<&Replay>,
    live: Option<LiveState>,
    answer: Option<&Outcome>,
) {
    if let (Some(replay), Some(live)) = (replay, live)
        && !live.clock.ended
    {
        let standing = Standing::of(replay, live);
        let colours =
            if standing.are_equal { [theme::TEXT; 2] } else { [theme::FAULT, theme::SNAKE] };
        note(ui, standing.when, theme::MUTED);
        both_cards(ui, [(None, standing.live), (None, standing.solver)], colours);
        return final_answer(ui, answer);
    }

    let outcome = live.and_then(|live| live.latest?.outcome());
    let is_wrong = outcome.is_some() && outcome.as_ref() != answer;
    let colours = if is_wrong { [theme::FAULT, theme::SNAKE] } else { [theme::TEXT; 2] };
    note(ui, t!("standing-end"), theme::MUTED);
    both_cards(ui, [(outcome.as_ref(), "–".into()), (answer, "–".into())], colours);
}

/// Each card shows its outcome, or else its words.
pub fn both_cards(ui: &mut Ui, contents: [(Option<&Outcome>, String); 2], colours: [Color32; 2]) {
    let names =
        [(t!("heading-live"), t!("about-live")), (t!("heading-solver"), t!("about-solver"))];
    for (((name, about), (outcome, words)), colour) in names.into_iter().zip(contents).zip(colours)
    {
        card(ui, theme::CARD, |ui| {
            answer_lines(ui, name, outcome, words, colour);
            ui.spacing_mut().interact_size.y = 12.0;
            ui.add(Label::new(RichText::new(about).size(11.5).color(theme::MUTED)).wrap());
        });
    }
}

fn final_answer(ui: &mut Ui, answer: Option<&Outcome>) {
    let words = t!("final-answer", answer = answer.map_or("?".into(), text::live::outcome));
    ui.add(Label::new(RichText::new(words).size(12.5)).wrap().selectable(true));
}

/// A heading over an outcome that can be copied, or else over other words. The words shrink to fit.
fn answer_lines(
    ui: &mut Ui,
    name: String,
    outcome: Option<&Outcome>,
    otherwise: String,
    colour: Color32,
) {
    ui.spacing_mut().item_spacing.y = 1.0;
    copy_heading(ui, name, outcome.map(|outcome| outcome as _));
    fitted(ui, outcome.map_or(otherwise, text::live::outcome), FONT, colour);
}

/// Says whether the two agree. Returns true if the user asks to see the first difference.
pub fn agreement_button(ui: &mut Ui, agreement: Agreement) -> bool {
    let (words, colour) = match agreement {
        Agreement::Differ => (format!("✗ {}", t!("verdict-go-to-first")), theme::FAULT),
        Agreement::ProgramDiffers => (format!("✗ {}", agreement.words()), theme::FAULT),
        Agreement::SoFar | Agreement::Agree => (format!("✓ {}", agreement.words()), theme::SNAKE),
    };
    let words = RichText::new(words).font(theme::bold(14.0)).color(colour);
    let fill =
        theme::tint(theme::PANEL, colour, if agreement == Agreement::SoFar { 0.09 } else { 0.2 });
    if matches!(agreement, Agreement::SoFar | Agreement::Agree) {
        card(ui, fill, |ui| ui.vertical_centered(|ui| ui.label(words)));
        return false;
    }
    let button = Button::new(words).truncate().fill(fill).corner_radius(8);
    ui.add_sized([ui.available_width(), 33.0], button)
        .on_hover_text(t!("hint-difference"))
        .clicked()
}

/// Shows the [`agreement_button`], and under it how the two first differ.
pub fn agreement_card(ui: &mut Ui, agreement: Agreement, replay: &Replay) -> bool {
    let is_clicked = agreement_button(ui, agreement);
    let timeline = &replay.timeline;
    if agreement == Agreement::Differ
        && let Some(difference) = &timeline.comparison.difference
    {
        note(ui, text::replay::difference(difference), theme::TEXT);
        if timeline.last.as_ref().and_then(Checkpoint::outcome) == timeline.comparison.solver {
            note(ui, t!("same-answer"), theme::BLAST);
        }
    }
    is_clicked
}
