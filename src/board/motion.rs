//! Curves and chance for effects. Both are plain functions, so a picture can be drawn again.

use bevy::math::{
    Vec2,
    curve::{Curve, EaseFunction},
    vec2,
};

use crate::case::geometry::Point;

/// How far `value` has come from `from` to `to`, from 0 to 1.
pub fn share(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// A curve that starts and ends gently.
pub fn ease(t: f64) -> f64 {
    EaseFunction::SmoothStep.sample_clamped(t as f32).into()
}

/// A curve that starts fast and coasts to a stop.
pub fn coast(t: f32) -> f32 {
    EaseFunction::CubicOut.sample_clamped(t)
}

/// A curve that goes from 0 up to 1 and back.
pub fn arch(t: f32) -> f32 {
    4.0 * t * (1.0 - t)
}

/// A number from 0 to 1 that looks random, and is always the same for a place and an index.
pub fn chance(place: Point, index: u32) -> f32 {
    let mut bits = (place.x as u32).wrapping_mul(0x9e37_79b1)
        ^ (place.y as u32).wrapping_mul(0x85eb_ca77).rotate_left(11)
        ^ index.wrapping_add(1).wrapping_mul(0xc2b2_ae3d).rotate_left(22);
    for factor in [0x7feb_352d, 0x846c_a68b] {
        bits = (bits ^ bits >> 15).wrapping_mul(factor);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// How far a jolt of this strength has moved the board. The jolt lasts from `t` = 0 to 1.
pub fn shake(strength: f32, t: f32) -> Vec2 {
    vec2((t * 31.0).sin(), (t * 23.0).sin() * 0.8) * strength * (1.0 - t).powi(2)
}
