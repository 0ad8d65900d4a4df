//! The sentence under the board, and the line above it that names the mistakes.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, FontId, pos2, text::LayoutJob};

use super::{canvas::LabelPlaces, egui_types::to_rect, palette, pen::Pen, theme, view::Hovered};
use crate::{
    live::Moment,
    stage::{frame::Frame, marks::MistakeLine, scene::Labels},
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            hide_overflow.in_set(Frame::Draw),
            (write_caption, write_tip, name_mistakes.run_if(any_with_component::<MistakeLine>))
                .in_set(Frame::Label),
        ),
    );
}

/// Covers what a zoomed board would show behind the caption. The panels do the same at the sides.
fn hide_overflow(pen: Pen) {
    // The solver's board stands beside the live one or under it, so it is never the higher one.
    let lowest_board = pen.canvas.regions.solver_board.unwrap_or(pen.view.rect);
    let below = pen.canvas.painter.clip_rect().with_min_y(lowest_board.max.y);
    pen.canvas.painter.rect_filled(below, 0, theme::BACKGROUND);
}

fn write_caption(Pen { canvas, scene, .. }: Pen, moment: Option<Res<Moment>>) {
    let words = scene.caption.clone().or_else(|| moment.map(|it| text::caption(&it)));
    let Some(words) = words else { return };
    if scene.labels == Labels::None || canvas.is_diagram {
        return;
    }
    let rect = canvas.painter.clip_rect();
    let lay_out = |size| {
        let (font, width) = (FontId::proportional(size), (rect.width() - 32.0).min(820.0));
        let job = LayoutJob::simple(words.clone(), font, theme::TEXT, width);
        canvas.painter.layout_job(LayoutJob { halign: Align::Center, ..job })
    };
    let mut galley = lay_out(15.0);
    if galley.rows.len() > 2 {
        galley = lay_out(12.5);
    }
    // When there is no scene, the sentence stands in the middle of the canvas.
    let empty = scene.replay.is_none() && scene.explains();
    let middle = if empty { rect.center().y } else { canvas.regions.caption.center().y - 2.0 };
    canvas.painter.galley(
        pos2(rect.center().x, middle - galley.size().y / 2.0),
        galley,
        theme::TEXT,
    );
}

/// Writes what is under the pointer. Outside a lesson, an entity's own card says that.
fn write_tip(mut labels: ResMut<LabelPlaces>, pen: Pen, hovered: Res<Hovered>) {
    let has_card = hovered.entity.is_some() && pen.shows_live_method();
    if let (Some(pointer), Some(words)) = (pen.pointer(), &hovered.words)
        && !has_card
    {
        labels.tag(&pen, pointer, 14.0, words.clone(), palette::TEXT);
    }
}

fn name_mistakes(pen: Pen) {
    let Some(replay) = &pen.scene.replay else { return };
    let words = t!("mistakes-on", names = text::live::mistake_names(replay.script.mistakes()));
    let (painter, line) = (&pen.canvas.painter, to_rect(pen.canvas.regions.mistake_line));
    let width = painter.layout_no_wrap(words.clone(), theme::bold(14.0), theme::FAULT).size().x;
    let size = (14.0 * (line.width() - 16.0) / width).min(14.0).floor();
    painter.text(
        line.center_bottom(),
        Align2::CENTER_BOTTOM,
        words,
        theme::bold(size),
        theme::FAULT,
    );
}
