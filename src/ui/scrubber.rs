//! The timeline: how far the replay has come, with a mark for each event.

use bevy_egui::egui::{Rect, Sense, Shape, Stroke, Ui, pos2, vec2};

use super::{events, screen::Screen};
use crate::{
    app::playback::{Track, Transport},
    board::theme,
    live::Happening,
};

/// Marks closer than this many points share one.
const MARK_PITCH: f32 = 5.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, whole: &dyn Track) {
    let (playback, pace) = (screen.app.playback(), whole.pace());
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::CLICK | Sense::DRAG);
    let (painter, track) = (ui.painter(), rect.shrink2(vec2(8.0, 8.5)));
    let x_of = |fraction: f64| track.left() + track.width() * fraction as f32;
    let x_at = |step: u64| x_of(pace.time_at(step as f64) / pace.duration());
    let fraction_at = |x: f32| f64::from((x - track.left()) / track.width()).clamp(0.0, 1.0);
    let head = x_of(playback.seconds(pace) / pace.duration());
    painter.rect_filled(track, 3, theme::LINE);
    painter.rect_filled(track.with_max_x(head), 3, theme::PLAYER);

    let mark = |step: u64, colour| {
        let rect = Rect::from_center_size(pos2(x_at(step), track.center().y), vec2(2.5, 13.0));
        painter.rect_filled(rect, 0, colour);
    };
    if let Some(walkthrough) = screen.app.shown_lesson() {
        for step in std::iter::successors(whole.event_after(0), |&step| whole.event_after(step)) {
            mark(
                step,
                if walkthrough.step(step).question.is_some() { theme::BLAST } else { theme::MUTED },
            );
        }
    } else if let Some(replay) = screen.app.open_case().replay() {
        let known = if screen.app.replays.teaching { playback.step() } else { u64::MAX };
        let mut next = 0;
        while let Some(event) = replay.timeline.events.get(next).filter(|event| event.step <= known)
        {
            next += 1;
            if !matches!(event.happening, Happening::Moved(_) | Happening::Mismatch { .. }) {
                mark(event.step, events::colour(event.happening));
                let covered =
                    pace.position_at(fraction_at(x_at(event.step) + MARK_PITCH) * pace.duration());
                // The last event is never skipped: it is the ending.
                next = next
                    .max(replay.events_by(covered as u64).min(replay.timeline.events.len() - 1));
            }
        }
        if let Some(first) =
            replay.timeline.comparison.difference.as_ref().filter(|it| it.step <= known)
        {
            let tip = pos2(x_at(first.step), track.top() - 3.0);
            let flag = vec![tip, tip + vec2(-5.0, -8.0), tip + vec2(5.0, -8.0)];
            painter.add(Shape::convex_polygon(flag, theme::FAULT, Stroke::NONE));
        }
    }
    painter.circle_filled(
        pos2(head, track.center().y),
        if response.hovered() { 8.5 } else { 7.0 },
        theme::TEXT,
    );
    if let Some(pointer) = response.interact_pointer_pos() {
        screen.send(Transport::Scrub(fraction_at(pointer.x)));
    }
}
