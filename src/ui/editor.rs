//! The input's text, with the line behind the current step lit. Short text can be typed over.

use bevy_egui::egui::{Id, Ui, UiBuilder, text::LayoutJob};

use super::{
    numbered::{FONT, Field, Highlight, list, well},
    screen::Screen,
    widgets::{copy_heading, save_button},
};
use crate::{
    app::{
        loading::CaseCommand,
        open_case::{EDITABLE_BYTES, Objection},
        visiting::OpenLink,
    },
    board::theme,
    input::{Input, Listing},
    link::Link,
    live::Moment,
    text::t,
};

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    let open = screen.app.open_case();
    let highlight = match &open.objection {
        Some(Objection::Error { error, source: None }) => Some(Highlight {
            lines: error.line - 1..error.line,
            column: Some(error.column - 1),
            colour: theme::FAULT,
            words: None,
        }),
        _ if open.draft.is_some() => None,
        _ => screen.live.and_then(|live| behind(live.moment, &open.loaded.input)),
    };
    let area = well(ui);
    if open.text().len() > EDITABLE_BYTES && open.draft.is_none() {
        list(ui, area, &open.loaded.input.listing, highlight);
        return;
    }
    let field = Field {
        id: Id::new(("editor", screen.app.problem())),
        text: open.text(),
        hint: String::new(),
        highlights: Vec::from_iter(highlight),
        style: &|_, text| LayoutJob::simple(text.into(), FONT, theme::TEXT, f32::INFINITY),
    };
    match field.show(&mut ui.new_child(UiBuilder::new().max_rect(area))) {
        // A phone's keyboard pastes by typing, so a link is known by the text that results.
        Some(text) if Link::is_in(&text) && !Link::is_in(open.text()) => {
            screen.forms.drops_focus = true;
            screen.send(OpenLink(text));
        }
        Some(text) => screen.send(CaseCommand::Edit(text)),
        None => {}
    }
}

/// A game or a drawing as a judge input, which can be copied and saved.
pub fn transcript(ui: &mut Ui, screen: &mut Screen) {
    let text = screen.app.shown_case().map(ToString::to_string);
    ui.add_space(4.0);
    copy_heading(ui, screen, t!("heading-transcript"), text.as_ref().map(|text| text as _));
    let Some(text) = text else { return };
    save_button(ui, screen);
    let listing = Listing::new(text);
    let last = listing.line_count().saturating_sub(2);
    let area = well(ui);
    list(
        ui,
        area,
        &listing,
        Some(Highlight {
            lines: last..last + 1,
            column: None,
            colour: theme::BACKGROUND,
            words: None,
        }),
    );
}

/// The move, the turn or the points that the current step works on.
fn behind(moment: &Moment, input: &Input) -> Option<Highlight> {
    let items = match moment {
        Moment::Arduino(moment) => {
            moment.turn.checked_sub(1).map(|it| it as usize..it as usize + 1)?
        }
        Moment::Snake(moment) => {
            let turn = moment.leg as usize - usize::from(moment.turned.is_some());
            // The final leg has no line of its own: it follows from the last turn.
            let turn = if input.spot_of(turn).is_some() { turn } else { turn.checked_sub(1)? };
            turn..turn + 1
        }
        Moment::Pattern(moment) => {
            let at = moment.comparison?.of.at as usize;
            at.div_ceil(2)..at / 2 + 2
        }
    };
    let spot = input.spot_of(items.start).filter(|_| matches!(moment, Moment::Arduino(_)));
    let column = spot.map(|spot| input.listing.line(spot.line)[..spot.byte].chars().count());
    Some(Highlight { lines: input.lines_of(items)?, column, colour: theme::PLAYER, words: None })
}
