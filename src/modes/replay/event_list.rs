//! The list of a replay's events. A click goes to one.

use bevy_egui::egui::{
    Align2, Color32, FontId, Id, Sense, Ui, WidgetInfo, WidgetType,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use crate::{
    board::{palette, theme},
    case::pattern::Pass,
    live::Happening,
    stage::{playback::Transport, replay::Replay},
    text::{self, t},
    widgets::{actions::Actions, frames::touchable, labels::heading, rows::Rows},
};

/// In a list this short, a match has the number and the colour of its lane on the board.
const MAX_NUMBERED: usize = 200;

pub fn colour(happening: Happening) -> Color32 {
    match happening {
        Happening::Moved(_) | Happening::Turned(_) | Happening::ReversedPass => theme::PLAYER,
        Happening::Exploded { .. } | Happening::NearMiss(_) => theme::BLAST,

        Happening::Caught(_) | Happening::Ended(_) => theme::FAULT,
        Happening::Matched(at) if at.pass == Pass::Forward => theme::TRIGGER,
        Happening::Matched(_) => theme::REVERSED,
    }
}

/// Shows the list. With `hides_future`, only the events up to `step` are listed.
pub fn show(ui: &mut Ui, actions: &mut Actions, replay: &Replay, step: u64, hides_future: bool) {
    let past = replay.events_by(step);
    let events =
        if hides_future { &replay.timeline.events[..past] } else { &replay.timeline.events };
    heading(ui, t!("heading-events"));
    let (area, _) =
        ui.allocate_exact_size(ui.available_size().max(vec2(0.0, 96.0)), Sense::hover());
    let (font, digits) = (FontId::proportional(12.5), FontId::monospace(11.0));
    let Some(&last) = events.last() else {
        ui.painter().text(area.min, Align2::LEFT_TOP, t!("no-events"), font, theme::FAINT);
        return;
    };
    let time_width = ui
        .painter()
        .layout_no_wrap(text::live::event(last).0, digits.clone(), theme::TEXT)
        .size()
        .x;
    let is_short = replay.timeline.events.len() <= MAX_NUMBERED;
    let rows = Rows {
        id: Id::new("events"),
        count: events.len(),
        height: touchable(ui.ctx(), 24.0),
        current: Some(past.saturating_sub(1)),
    };
    rows.show(ui, area, |ui, index, row| {
        let (event, painter) = (events[index], ui.painter());
        let response = ui.interact(row, ui.id().with(index), Sense::click());
        if index + 1 == past || response.hovered() {
            painter.rect_filled(row, 5, theme::CARD);
        }
        let (time, mut what) = text::live::event(event);
        let mut dot = colour(event.happening);
        if event.matched().is_some() && is_short {
            let earlier = events[..index].iter().filter_map(|it| it.matched()).count();
            (what, dot) = (
                t!("event-numbered", number = earlier + 1, event = what),
                theme::to_egui(palette::of_match(earlier)),
            );
        }
        response.widget_info(|| {
            WidgetInfo::selected(
                WidgetType::Button,
                true,
                index + 1 == past,
                format!("{time}: {what}"),
            )
        });
        let (ink, left) =
            (if index < past { theme::TEXT } else { theme::FAINT }, row.left_center());
        painter.circle_filled(left + vec2(10.0, 0.0), 3.5, dot);
        painter.text(
            left + vec2(21.0 + time_width, 0.0),
            Align2::RIGHT_CENTER,
            time,
            digits.clone(),
            theme::MUTED,
        );
        // A long row gets a smaller font, and only then is it cut.
        let room = row.width() - 31.0 - time_width;
        let needed = painter.layout_no_wrap(what.clone(), font.clone(), ink).size().x;
        let size = (font.size * (room / needed).min(1.0) * 2.0).floor() / 2.0;
        let mut words =
            LayoutJob::simple_singleline(what.clone(), FontId::proportional(size.max(9.5)), ink);
        words.wrap = TextWrapping::truncate_at_width(room);
        let words = painter.layout_job(words);
        let (corner, is_cut) =
            (left + vec2(29.0 + time_width, -words.size().y / 2.0), words.elided);
        painter.galley(corner, words, ink);
        if response.clicked() {
            actions.send(Transport::GoTo(event.step));
        }
        if is_cut {
            response.on_hover_text(what);
        }
    });
}
