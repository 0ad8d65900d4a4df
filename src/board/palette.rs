//! Kraj's colours.

use bevy::color::{Mix, Srgba};

pub const fn hue(rgb: u32) -> Srgba {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Srgba::rgb(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

pub const BACKGROUND: Srgba = hue(0x0e1218);
pub const PANEL: Srgba = hue(0x161c25);
pub const CARD: Srgba = hue(0x1f2733);
pub const LINE: Srgba = hue(0x2c3746);
pub const SELECTED: Srgba = hue(0x25536e);
pub const TEXT: Srgba = hue(0xe6ebf2);
pub const MUTED: Srgba = hue(0x97a3b6);
pub const FAINT: Srgba = hue(0x66748a);
/// The circuit board: its cells, its rim, its edge and traces, its lettering and its pads.
pub const BOARD: Srgba = hue(0x0d3035);
pub const RIM: Srgba = hue(0x0a272c);
pub const EDGE: Srgba = hue(0x1f6168);
pub const SILK: Srgba = hue(0x7fb0b2);
pub const BRASS: Srgba = hue(0xc9a25a);
pub const PLAYER: Srgba = hue(0x4cc9f0);
pub const ROBOT: Srgba = hue(0xff8c42);
pub const SNAKE: Srgba = hue(0x5fd38d);
pub const TRIGGER: Srgba = hue(0xb892ff);
pub const REVERSED: Srgba = hue(0xf29be4);
pub const BLAST: Srgba = hue(0xffd166);
pub const FAULT: Srgba = hue(0xff5d73);

/// The colour of a match. Matches that overlap are found one after the other, so they get different
/// colours.
pub fn of_match(index: usize) -> Srgba {
    [TRIGGER, REVERSED, PLAYER, BLAST, ROBOT, TEXT][index % 6]
}

/// An opaque tint. Translucent colours would darken wherever a path overlaps itself.
pub fn tint(ground: Srgba, colour: Srgba, share: f32) -> Srgba {
    ground.mix(&colour, share)
}
