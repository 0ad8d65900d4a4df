//! The input's text, with the line behind the current step lit. A short text can be typed over.

use bevy_egui::egui::{Id, Ui, UiBuilder, text::LayoutJob};

use crate::{
    board::theme,
    input::Input,
    live::Moment,
    stage::open_case::{EDITABLE_BYTES, InputIssue, OpenCase},
    text::t,
    widgets::numbered::{self, Field, Highlight},
};

/// Returns the new text, if the user has changed it.
pub fn show(ui: &mut Ui, id: Id, open: &OpenCase, moment: Option<&Moment>) -> Option<String> {
    let highlight = match &open.issue {
        Some(InputIssue::Error { error, source: None }) => Some(Highlight {
            lines: error.line - 1..error.line,
            column: Some(error.column - 1),
            colour: theme::FAULT,
            words: None,
        }),
        _ if open.draft.is_some() => None,
        _ => moment.and_then(|moment| input_behind(moment, &open.loaded.input)),
    };
    let area = numbered::well(ui);
    if open.text().len() > EDITABLE_BYTES && open.draft.is_none() {
        numbered::list(ui, area, &open.loaded.input.listing, highlight);
        return None;
    }
    let field = Field {
        id,
        text: open.text(),
        name: t!("label-input"),
        hint: String::new(),

        highlights: Vec::from_iter(highlight),
        style: &|_, text| {
            LayoutJob::simple(text.into(), numbered::FONT, theme::TEXT, f32::INFINITY)
        },
    };
    field.show(&mut ui.new_child(UiBuilder::new().max_rect(area)))
}

/// The move, the turn or the points that the current step works on.
fn input_behind(moment: &Moment, input: &Input) -> Option<Highlight> {
    let mut column = None;
    let items = match moment {
        Moment::Arduino(moment) => {
            let turn = moment.turn.checked_sub(1)? as usize;
            column = input
                .spot_of(turn)
                .map(|spot| input.listing.line(spot.line)[..spot.byte].chars().count());
            turn..turn + 1
        }
        Moment::Snake(moment) => {
            let turn = moment.leg as usize - usize::from(moment.turned.is_some());
            // The final leg has no line of its own, because it follows from the last turn.
            let turn = if input.spot_of(turn).is_some() { turn } else { turn.checked_sub(1)? };
            turn..turn + 1
        }
        Moment::Pattern(moment) => {
            let at = moment.comparison?.of.at as usize;
            at.div_ceil(2)..at / 2 + 2
        }
    };
    Some(Highlight { lines: input.lines_of(items)?, column, colour: theme::PLAYER, words: None })
}
