//! The live answer beside the solver's, and whether they agree.

use bevy_egui::egui::{Button, FontId, Label, RichText, Ui};

use super::{
    labels::{card, copy_heading, note},
    mini_board,
};
use crate::{
    board::theme,
    case::{Case, Checkpoint, Outcome},
    live::arduino::turn_at,
    stage::{agreement::Agreement, live_state::LiveState, replay::Replay},
    text::{self, t},
};

/// The Live card and the Solver card. `answer` is the solver's, or `None` while it is hidden.
pub fn answer_cards(
    ui: &mut Ui,
    replay: Option<&Replay>,
    live: Option<LiveState>,
    answer: Option<&Outcome>,
) {
    let mut outcome = None;
    let mut progress = "–".to_owned();
    let mut no_answer = "–";
    if let Some(live) = live {
        if live.clock.ended {
            outcome = live.latest.and_then(Checkpoint::outcome);
        }
        progress = text::replay::progress(live.moment);
        no_answer = "?";
    }
    let cards = [
        (t!("heading-live"), outcome.as_ref(), progress),
        (t!("heading-solver"), answer, no_answer.into()),
    ];

    if let (Some(replay), Some(live)) = (replay, live)
        && let Case::Arduino(case) = &replay.case
        && let Some(boards) = boards(replay, live)
    {
        ui.columns(2, |columns| {
            for (side, (name, outcome, words)) in cards.into_iter().enumerate() {
                card(&mut columns[side], theme::CARD, |ui| {
                    answer_lines(ui, name, outcome, words, theme::bold(13.0));
                    mini_board::show(ui, case, boards[side], boards[1 - side]);
                });
            }
        });
    } else {
        for (name, outcome, words) in cards {
            let font = FontId::monospace(21.0);
            card(ui, theme::CARD, |ui| answer_lines(ui, name, outcome, words, font));
        }
    }
}

/// The live and the solver's state after the last whole turn.
fn boards<'a>(replay: &'a Replay, live: LiveState<'a>) -> Option<[&'a Checkpoint; 2]> {
    let turns = &replay.timeline.turns;
    let whole = if live.clock.ended { live.clock.step } else { live.clock.step / 3 * 3 };
    Some([live.latest?, turns.get(turn_at(whole) as usize).or(turns.last())?])
}

/// A heading over an outcome that can be copied, or else over other words. The words shrink to fit.
pub fn answer_lines(
    ui: &mut Ui,
    name: String,
    outcome: Option<&Outcome>,
    otherwise: String,
    mut font: FontId,
) {
    ui.spacing_mut().item_spacing.y = 4.0;
    copy_heading(ui, name, outcome.map(|outcome| outcome as _));
    let words = outcome.map_or(otherwise, text::replay::outcome);
    let width = ui.painter().layout_no_wrap(words.clone(), font.clone(), theme::TEXT).size().x;
    let height = ui.fonts_mut(|fonts| fonts.row_height(&font));
    font.size = (font.size * (ui.available_width() / width).min(1.0)).floor().max(8.0);
    ui.add(Label::new(RichText::new(words).font(font).line_height(Some(height))).truncate());
}

/// Says whether the two agree. Returns true if the user asks to see the first difference.
pub fn agreement_card(ui: &mut Ui, agreement: Agreement, replay: &Replay) -> bool {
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
    let button = ui.add_sized([ui.available_width(), 33.0], button).on_hover_text("D");
    let timeline = &replay.timeline;
    if let Some(difference) = &timeline.comparison.difference {
        note(ui, text::replay::difference(difference), theme::TEXT);
        if timeline.last.as_ref().and_then(Checkpoint::outcome) == timeline.comparison.solver {
            note(ui, t!("same-answer"), theme::BLAST);
        }
    }
    button.clicked()
}
