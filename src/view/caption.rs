//! The sentence under the board.

use bevy::prelude::*;
use bevy_egui::egui::{Align, FontId, pos2, text::LayoutJob};

use super::{Canvas, Layer, theme};
use crate::{live::Moment, text, workbench::shot::Shot};

/// Room for two lines, or three in a smaller size.
pub const HEIGHT: f32 = 54.0;

pub fn systems(schedule: &mut Schedule) {
    schedule.add_systems(write_caption.in_set(Layer::Words));
}

fn write_caption(canvas: Res<Canvas>, shot: Res<Shot>, moment: Option<Res<Moment>>) {
    let Some(words) = shot.caption.clone().or_else(|| moment.map(|it| text::caption(&it))) else {
        return;
    };
    let rect = canvas.painter.clip_rect();
    let lay_out = |size| {
        let (font, width) = (FontId::proportional(size), (rect.width() - 32.0).min(760.0));
        let job = LayoutJob::simple(words.clone(), font, theme::TEXT, width);
        canvas.painter.layout_job(LayoutJob { halign: Align::Center, ..job })
    };
    let galley =
        Some(lay_out(15.0)).filter(|it| it.rows.len() <= 2).unwrap_or_else(|| lay_out(13.0));
    // With no scene, the sentence stands in its place.
    let empty = shot.replay.is_none() && shot.explains();
    let middle = if empty { rect.center().y } else { rect.bottom() - HEIGHT / 2.0 - 2.0 };
    canvas.painter.galley(
        pos2(rect.center().x, middle - galley.size().y / 2.0),
        galley,
        theme::TEXT,
    );
}
