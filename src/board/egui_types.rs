//! Converts places between Bevy's types, which the board uses, and egui's, in which words are written.

use bevy::math::{Rect, Vec2};
use bevy_egui::egui;

pub fn to_pos(place: Vec2) -> egui::Pos2 {
    place.to_array().into()
}

pub fn from_pos(place: egui::Pos2) -> Vec2 {
    Vec2::new(place.x, place.y)
}

pub fn to_rect(rect: Rect) -> egui::Rect {
    egui::Rect { min: to_pos(rect.min), max: to_pos(rect.max) }
}

pub fn from_rect(rect: egui::Rect) -> Rect {
    Rect { min: from_pos(rect.min), max: from_pos(rect.max) }
}
