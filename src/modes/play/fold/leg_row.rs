//! The lengths of all the legs: those that are laid, the next one, and those still to come.

use bevy_egui::egui::{
    Align2, Color32, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType,
    vec2,
};

use super::fold_game::FoldGame;
use crate::{board::theme, text::t, widgets::frames::is_phone};

const TILE_HEIGHT: f32 = 40.0;

/// A wide window always has room for two rows of this many legs, so that nothing under them moves.
const COLUMNS: usize = 9;

pub fn show(ui: &mut Ui, game: &FoldGame) {
    let legs = &game.fold.legs;
    let (columns, rows) = if is_phone(ui.ctx()) { (legs.len(), 1.0) } else { (COLUMNS, 2.0) };
    let gap = 2.0;
    let pitch = vec2((ui.available_width() + gap) / columns as f32, TILE_HEIGHT + gap);
    let size = vec2(ui.available_width(), pitch.y * rows - gap);
    let (area, response) = ui.allocate_exact_size(size, Sense::hover());
    let laid = game.legs_laid();
    response.widget_info(|| {
        let lengths = Vec::from_iter(legs[laid..].iter().map(u32::to_string)).join(" ");
        WidgetInfo::labeled(WidgetType::Label, true, t!("fold-legs-to-come", lengths = lengths))
    });

    let hinted = game.advice().map(|advice| advice.leg);
    for (leg, length) in legs.iter().enumerate() {
        let corner = area.min + vec2((leg % columns) as f32, (leg / columns) as f32) * pitch;
        let tile = Rect::from_min_size(corner, pitch - vec2(gap, gap));
        let (fill, ink, outline) = if leg < laid {
            (
                theme::tint(theme::PANEL, theme::SNAKE, 0.1),
                theme::tint(theme::PANEL, theme::SNAKE, 0.55),
                None,
            )
        } else if hinted == Some(leg) {
            (theme::tint(theme::CARD, theme::BLAST, 0.2), theme::BLAST, Some(theme::BLAST))
        } else if leg == laid && game.has_crashed() {
            (theme::tint(theme::CARD, theme::FAULT, 0.2), theme::FAULT, Some(theme::FAULT))
        } else if leg == laid {
            (theme::SELECTED, theme::TEXT, Some(theme::PLAYER))
        } else {
            (theme::CARD, theme::TEXT, None)
        };
        let stroke = outline.map_or(Stroke::NONE, |colour| Stroke::new(1.5, colour));
        let painter = ui.painter();
        painter.rect(tile, 6, fill, stroke, StrokeKind::Inside);
        painter.text(
            tile.center() - vec2(0.0, 8.0),
            Align2::CENTER_CENTER,
            length,
            theme::bold(17.0),
            ink,
        );
        paint_axis(
            painter,
            tile.center() + vec2(0.0, 10.0),
            leg % 2 == 0,
            theme::tint(fill, ink, 0.75),
        );
    }
}

/// An arrow with two heads, which shows whether a leg goes across or up and down.
fn paint_axis(painter: &Painter, centre: Pos2, is_across: bool, colour: Color32) {
    let along = if is_across { vec2(6.5, 0.0) } else { vec2(0.0, 6.0) };
    let stroke = Stroke::new(1.2, colour);
    painter.line_segment([centre - along, centre + along], stroke);
    for way in [along, -along] {
        let (tip, back, side) = (centre + way, way * 0.45, way.rot90() * 0.45);
        painter.line(vec![tip - back + side, tip, tip - back - side], stroke);
    }
}
