//! A chip for each rule, in rows that wrap.

use bevy_egui::egui::{
    Align2, Color32, Context, FontId, Painter, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui,
    Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use super::places::RulePlace;
use crate::{
    board::{icons::icon, theme},
    live::{RuleKind, StepTrace},
    text::t,
};

const FONT: FontId = FontId::monospace(11.5);
const STRUCK_FONT: FontId = FontId::monospace(10.5);
const PADDING: f32 = 8.0;
/// The room between two chips, which holds an arrow.
const GAP: f32 = 14.0;
const ROW_GAP: f32 = 5.0;
/// The room above a swapped rule, which holds the right rule's name.
const STRUCK_HEIGHT: f32 = 14.0;
/// The room for the sign on a rule that a mistake can replace.
const SIGN_WIDTH: f32 = 13.0;

pub struct ChipLayout {
    /// Each chip, measured from the top left corner of all.
    chips: Vec<Rect>,
    pub size: Vec2,
}

impl ChipLayout {
    pub fn of(context: &Context, places: &[RulePlace], width: f32, chip_height: f32) -> Self {
        let letter = context.fonts_mut(|fonts| fonts.glyph_width(&FONT, 'm'));
        let mut rows: Vec<Vec<(&RulePlace, f32, f32)>> = Vec::new();
        let mut left = f32::INFINITY;
        for place in places {
            let letters = place.running.name.len().max(place.right.name.len() * 9 / 10);
            let sign = if place.mistakes.is_empty() { 0.0 } else { SIGN_WIDTH };
            let chip_width = (letters as f32 * letter + sign + 2.0 * PADDING).ceil();
            if left + chip_width > width {
                rows.push(Vec::new());
                left = 0.0;
            }
            if let Some(row) = rows.last_mut() {
                row.push((place, left, chip_width));
            }
            left += chip_width + GAP;
        }

        let (mut chips, mut top) = (Vec::new(), 0.0);
        for row in rows {
            if row.iter().any(|(place, ..)| place.is_swapped()) {
                top += STRUCK_HEIGHT;
            }
            chips.extend(row.iter().map(|&(_, left, width)| {
                Rect::from_min_size(pos2(left, top), vec2(width, chip_height))
            }));
            top += chip_height + ROW_GAP;
        }
        Self { chips, size: vec2(width, top) }
    }

    /// Shows the chips, and returns the response of each. The chip at `chosen` is outlined.
    pub fn show(
        &self,
        ui: &mut Ui,
        places: &[RulePlace],
        trace: &StepTrace,
        chosen: Option<usize>,
    ) -> Vec<Response> {
        let (area, _) = ui.allocate_exact_size(self.size, Sense::hover());
        let mut responses = Vec::new();
        for (index, (place, chip)) in places.iter().zip(&self.chips).enumerate() {
            let chip = chip.translate(area.min.to_vec2());
            let is_lit = trace.changes_of(place.running).is_some();
            let response = ui.interact(chip, ui.id().with(index), Sense::click());
            response.widget_info(|| {
                WidgetInfo::selected(WidgetType::Button, true, is_lit, label(place))
            });

            paint_chip(
                ui.painter(),
                chip,
                place,
                is_lit,
                response.hovered() || chosen == Some(index),
            );
            if index + 1 < places.len() && chip.right() + GAP <= area.right() + 8.0 {
                paint_arrow(ui.painter(), chip.right_center() + vec2(GAP / 2.0, 0.0));
            }
            responses.push(response);
        }
        responses
    }
}

/// A chip's name for a screen reader.
pub fn label(place: &RulePlace) -> String {
    if place.is_swapped() {
        t!("rule-swapped", wrong = place.running.name, right = place.right.name)
    } else {
        place.running.name.into()
    }
}

fn paint_chip(painter: &Painter, chip: Rect, place: &RulePlace, is_lit: bool, is_pointed: bool) {
    let colour = if place.is_swapped() { theme::FAULT } else { theme::PLAYER };
    let (fill, ink) = if is_lit {
        (theme::tint(theme::BACKGROUND, colour, 0.38), Color32::WHITE)
    } else if place.is_swapped() {
        (theme::tint(theme::BACKGROUND, colour, 0.1), colour)
    } else {
        (theme::PANEL, theme::MUTED)
    };
    let edge = if is_pointed {
        theme::TEXT
    } else if is_lit || place.is_swapped() {
        colour
    } else {
        theme::LINE
    };
    // Only a system is round. A plain function has corners.
    let radius =
        if let RuleKind::System(_) = place.running.kind { chip.height() / 2.0 } else { 3.0 };
    painter.rect(chip, radius, fill, Stroke::new(1.0, edge), StrokeKind::Inside);

    let mut middle = chip.center();
    if !place.mistakes.is_empty() {
        middle.x -= SIGN_WIDTH / 2.0;
        let sign = if place.is_swapped() { theme::FAULT } else { theme::BLAST };
        let at = chip.right_center() - vec2(PADDING - 2.0, 0.0);
        painter.text(at, Align2::RIGHT_CENTER, icon::LIGHTNING, FontId::proportional(11.0), sign);
    }
    painter.text(middle, Align2::CENTER_CENTER, place.running.name, FONT, ink);
    if place.is_swapped() {
        let struck = painter.text(
            chip.center_top(),
            Align2::CENTER_BOTTOM,
            place.right.name,
            STRUCK_FONT,
            theme::MUTED,
        );
        painter.hline(struck.x_range(), struck.center().y + 0.5, (1.0, theme::FAULT));
    }
}

fn paint_arrow(painter: &Painter, at: Pos2) {
    let points = [vec2(-2.0, -4.0), vec2(2.0, 0.0), vec2(-2.0, 4.0)].map(|offset| at + offset);
    painter.line(points.to_vec(), Stroke::new(1.2, theme::FAINT));
}
