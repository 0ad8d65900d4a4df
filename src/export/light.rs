//! The light theme: every colour keeps its hue, and dark and light change places.

use bevy_egui::egui::{Color32, Rgba};

/// The share of a glow that is kept. On white paper a glow becomes a tint, because nothing is
/// brighter than white.
const GLOW: f32 = 0.55;

pub fn colour(colour: Color32) -> Color32 {
    let [red, green, blue, alpha] = colour.to_array().map(i32::from);
    let rise = alpha - red.max(green).max(blue) - red.min(green).min(blue);
    let [red, green, blue] = [red, green, blue].map(|it| (it + rise).clamp(0, 255) as u8);
    Color32::from_rgba_premultiplied(red, green, blue, colour.a())
}

/// Converts a colour to the light theme. Pure white shows a figure in its own colours, and pure
/// black is a shadow or a pupil, so both stay as they are.
pub fn ink(ink: Rgba) -> Rgba {
    let (most, least) = (ink.r().max(ink.g()).max(ink.b()), ink.r().min(ink.g()).min(ink.b()));
    if ink.a() == 0.0 {
        Rgba::from_rgba_premultiplied(ink.r(), ink.g(), ink.b(), most) * (GLOW / most.max(1.0))
    } else if most == 0.0 || least >= ink.a() {
        ink
    } else {
        Rgba::from(colour(ink.to_opaque().into())) * ink.a()
    }
}
