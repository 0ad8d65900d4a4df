//! A game's name, its figures and its stars.

use bevy_egui::egui::{
    Align, Align2, FontId, Id, Label, Layout, Painter, Pos2, Rect, Response, RichText, Sense, Ui,
    WidgetInfo, WidgetType, vec2,
};

use super::{
    frames::is_sideways,
    labels::{fitted, heading_text},
};
use crate::{
    board::{icons::icon, theme},
    text::{self, t},
};

/// Above the board: what is being played, and its one idea.
pub fn page_heading(ui: &mut Ui, name: String, idea: String) {
    ui.add_space(8.0);
    ui.horizontal_centered(|ui| {
        ui.label(RichText::new(name).font(theme::bold(19.0)));
        ui.add_space(14.0);
        let size = if ui.available_width() > 560.0 { 15.0 } else { 12.0 };
        ui.add(
            Label::new(RichText::new(idea).size(size).color(theme::tint(
                theme::MUTED,
                theme::TEXT,
                0.4,
            )))
            .wrap(),
        );
    });
}

/// The same heading in short lines, with the game's figures beside its name.
pub fn phone_heading(ui: &mut Ui, name: String, idea: String, figures: Vec<(String, Option<u32>)>) {
    ui.spacing_mut().item_spacing = vec2(3.0, 0.0);
    ui.spacing_mut().interact_size.y = 22.0;
    ui.add_space(3.0);
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (name, figure) in figures.into_iter().rev() {
                let Some(figure) = figure else { continue };
                ui.label(RichText::new(text::number(figure.into())).font(theme::bold(14.0)));
                ui.label(RichText::new(name).size(9.0).color(theme::MUTED));
                ui.add_space(4.0);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                fitted(ui, name, theme::bold(16.0), theme::TEXT)
            });
        });
    });
    let (font, ink) = (FontId::proportional(13.0), theme::tint(theme::MUTED, theme::TEXT, 0.4));
    if is_sideways(ui.ctx()) {
        ui.add(Label::new(RichText::new(idea).font(font).color(ink)).wrap());
    } else {
        fitted(ui, idea, font, ink);
    }
}

/// Large numbers under their names.
pub fn figures(ui: &mut Ui, figures: Vec<(String, Option<u32>)>) {
    ui.columns(figures.len(), |columns| {
        for (ui, (name, figure)) in columns.iter_mut().zip(figures) {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.vertical_centered(|ui| {
                ui.label(heading_text(name));
                let figure = figure.map_or("–".into(), |it| text::number(it.into()));
                ui.label(RichText::new(figure).size(26.0));
            });
        }
    });
}

fn paint_stars(painter: &Painter, centre: Pos2, size: f32, earned: u8) {
    for star in 0..3_u8 {
        let colour = if star < earned { theme::BLAST } else { theme::TEXT.gamma_multiply(0.28) };
        let at = centre + vec2((f32::from(star) - 1.0) * size, 0.0);
        painter.text(at, Align2::CENTER_CENTER, icon::STAR, FontId::proportional(size), colour);
    }
}

pub fn total_heading(ui: &mut Ui, words: String, stars: u32, most: u32) {
    ui.spacing_mut().interact_size.y = 16.0;
    ui.horizontal(|ui| {
        ui.label(heading_text(words));
        let total = format!("{} {}", icon::STAR, t!("stars-of", stars = stars, most = most));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(RichText::new(total).size(12.0).color(theme::BLAST))
        });
    });
    ui.spacing_mut().interact_size.y = 28.0;
}

/// Shows six tiles to a row, each with its number, its name and its stars. Returns the index of the clicked one.
pub fn star_tiles(
    ui: &mut Ui,
    tiles: impl ExactSizeIterator<Item = (u32, String, u8)>,
    current: Option<usize>,
) -> Option<usize> {
    let size = vec2((ui.available_width() + 4.0) / 6.0, 41.0);
    let (area, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), size.y * tiles.len().div_ceil(6) as f32 - 4.0),
        Sense::hover(),
    );
    let mut clicked = None;
    for (index, (number, name, earned)) in tiles.enumerate() {
        let tile = Rect::from_min_size(
            area.min + vec2((index % 6) as f32, (index / 6) as f32) * size,
            size - vec2(4.0, 4.0),
        );
        let id = ui.id().with(("tile", index));
        let response =
            show_tile(ui, id, tile, (number.to_string(), &name, earned), current == Some(index));
        if response.on_hover_text(name).clicked() {
            clicked = Some(index);
        }
    }
    clicked
}

/// Shows one row of tiles, each with its name and its stars. Returns the index of the clicked one.
pub fn named_tiles(ui: &mut Ui, tiles: &[(String, u8)], current: usize) -> Option<usize> {
    let mut clicked = None;
    ui.columns(tiles.len(), |columns| {
        for (index, (ui, (name, earned))) in columns.iter_mut().zip(tiles).enumerate() {
            let (id, tile) = ui.allocate_space(vec2(ui.available_width(), 39.0));
            if show_tile(ui, id, tile, (name.clone(), name, *earned), current == index).clicked() {
                clicked = Some(index);
            }
        }
    });
    clicked
}

/// A tile shows a short label over its stars. A screen reader hears its whole name.
fn show_tile(
    ui: &Ui,
    id: Id,
    tile: Rect,
    (label, name, earned): (String, &str, u8),
    is_current: bool,
) -> Response {
    let response = ui.interact(tile, id, Sense::click());
    response.widget_info(|| {
        WidgetInfo::selected(
            WidgetType::Button,
            true,
            is_current,
            format!("{name} {}", text::play::stars(earned)),
        )
    });
    let fill = match (is_current, response.hovered()) {
        (true, _) => theme::SELECTED,
        (_, true) => theme::LINE,
        _ => theme::CARD,
    };
    let ink = if earned > 0 || is_current { theme::TEXT } else { theme::MUTED };
    let (painter, font) = (ui.painter(), FontId::proportional(13.5));
    painter.rect_filled(tile, 7, fill);
    painter.text(tile.center() - vec2(0.0, 7.0), Align2::CENTER_CENTER, label, font, ink);
    paint_stars(
        painter,
        tile.center() + vec2(0.0, 10.0),
        (tile.width() / 3.4).floor().min(14.0),
        earned,
    );
    response
}

/// Three large stars, of which the earned ones are gold.
pub fn star_row(ui: &mut Ui, earned: u8) {
    let (row, response) = ui.allocate_exact_size(vec2(120.0, 28.0), Sense::hover());
    response
        .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text::play::stars(earned)));
    paint_stars(ui.painter(), row.center(), 28.0, earned);
}
