//! Every sprite, drawn from distance fields. A sprite spans -1 to 1, with y pointing down.

use Art::*;
use bevy::{
    color::{Alpha, ColorToPacked, Srgba},
    math::{Vec2, vec2},
};

use super::palette::{BACKGROUND, BLAST, EDGE, FAULT, PLAYER, RIM, ROBOT, SNAKE, hue, tint};

#[derive(Clone, Copy, PartialEq)]
pub enum Art {
    // A white square, which can be tinted.
    Square,
    Disc,
    Ring,
    Glow,
    /// A tube that is clear in the middle and has a bright rim.
    Stencil,
    Tile,
    Outline,
    Cross,
    Star,

    Plate,
    /// A robot with a dark, empty visor. Its eyes are drawn apart, so that they can move.
    Robot,
    StaringRobot,
    /// The player without pupils, which are drawn apart.
    Player,
    WorriedPlayer,
    HappyPlayer,
    CaughtPlayer,
    /// The snake's head, facing right.
    Head,
    DeadHead,
    /// The head of a snake that died in the wrong place or at the wrong time.
    WrongHead,
}

const WHITE: Srgba = Srgba::WHITE;

impl Art {
    pub const ALL: [Self; 19] = [
        Square,
        Disc,
        Ring,
        Glow,
        Stencil,
        Tile,
        Outline,
        Cross,
        Star,
        Plate,
        Robot,
        StaringRobot,
        Player,
        WorriedPlayer,
        HappyPlayer,
        CaughtPlayer,
        Head,
        DeadHead,
        WrongHead,
    ];

    /// The colour at `p`, not premultiplied, where a pixel is `pixel` wide.
    pub fn colour_at(self, p: Vec2, pixel: f32) -> [u8; 4] {
        let inside = |distance: f32| (0.5 - distance / pixel).clamp(0.0, 1.0);
        let radius = p.length();
        let alpha = match self {
            Square => 1.0,
            Disc => inside(radius - 1.0),
            Ring => inside((radius - 0.94).abs() - 0.06),
            Glow => (1.0 - radius * radius).max(0.0).powi(3) / (1.0 + 5.0 * radius * radius),
            Stencil => inside(radius - 1.0) * (0.1 + 0.9 * inside(0.82 - radius)),
            Tile => inside(rounded_box(p, Vec2::splat(0.95), 0.14)),
            Outline => inside(rounded_box(p, Vec2::splat(0.92), 0.2).abs() - 0.045),
            Cross => inside(line(p.abs(), [0.0, 0.0], [0.78, 0.78]) - 0.2),
            Star => inside((p.x.abs().sqrt() + p.y.abs().sqrt() - 1.0) * 0.5),
            _ => {
                let (mut colour, mut cover) = (BACKGROUND, 0.0_f32);
                self.paint(p, &mut |distance, ink| {
                    let share = inside(distance);
                    if share > 0.0 {
                        cover += share * (1.0 - cover);
                        colour = tint(colour, ink, share / cover);
                    }
                });
                return colour.with_alpha(cover).to_u8_array();
            }
        };
        [255, 255, 255, (alpha * 255.0).round() as u8]
    }

    /// Calls `fill` for each part from back to front, with the signed distance from `p` to its edge.
    fn paint(self, p: Vec2, fill: &mut impl FnMut(f32, Srgba)) {
        match self {
            Robot | StaringRobot => robot(p, self == StaringRobot, fill),
            Player | WorriedPlayer | HappyPlayer | CaughtPlayer => player(p, self, fill),
            Head | DeadHead | WrongHead => head(p, self, fill),
            _ => {
                fill(p.length() - 1.0, EDGE);
                fill(p.length() - 0.88, RIM);
            }
        }
    }
}

fn robot(p: Vec2, stares: bool, fill: &mut impl FnMut(f32, Srgba)) {
    let (mirrored, copper) = (vec2(p.x.abs(), p.y), tint(ROBOT, hue(0x3a1204), 0.62));
    let pin = p.y - 0.12 - ((p.y - 0.12) / 0.34).round().clamp(-1.0, 1.0) * 0.34;
    fill(
        rounded_box(vec2(mirrored.x - 0.74, pin), vec2(0.2, 0.075), 0.05),
        tint(BLAST, copper, 0.2 + pin * 3.0),
    );
    fill(line(p, [0.0, -0.5], [0.0, -0.82]) - 0.035, hue(0xd9b38c));
    fill((p - vec2(0.0, -0.85)).length() - 0.115, FAULT);
    fill((p - vec2(-0.03, -0.88)).length() - 0.05, tint(FAULT, WHITE, 0.8));
    fill(rounded_box(p - vec2(0.0, 0.2), vec2(0.66, 0.66), 0.2), copper);
    let body = rounded_box(p - vec2(0.0, 0.1), vec2(0.66, 0.64), 0.2);
    fill(body, tint(ROBOT, WHITE, (0.1 - p.y).clamp(0.0, 0.6)));
    let lit = if p.y < 0.2 {
        tint(ROBOT, BLAST, (0.2 - p.y) * 0.6)
    } else {
        tint(ROBOT, copper, (p.y - 0.2) * 0.5)
    };
    fill(body + 0.05, lit);
    fill(rounded_box(p - vec2(0.0, -0.06), vec2(0.52, 0.28), 0.14), copper);
    fill(rounded_box(p - vec2(0.0, -0.05), vec2(0.48, 0.24), 0.11), hue(0x1a0e08));
    let tooth = p.x - (p.x / 0.24).round().clamp(-1.0, 1.0) * 0.24;
    fill(rounded_box(vec2(tooth, p.y - 0.47), vec2(0.065, 0.1), 0.03), copper);
    if stares {
        fill((mirrored - vec2(0.23, -0.05)).length() - 0.14, tint(BLAST, WHITE, 0.5));
    }
}

fn player(p: Vec2, mood: Art, fill: &mut impl FnMut(f32, Srgba)) {
    let (mirrored, skin) =
        (vec2(p.x.abs(), p.y), if mood == CaughtPlayer { FAULT } else { PLAYER });
    fill(p.length() - 0.84, tint(skin, BACKGROUND, 0.55));
    fill(p.length() - 0.8, ball(p, skin));
    let (eye, dark) = (mirrored - vec2(0.29, -0.13), tint(skin, BACKGROUND, 0.9));
    match mood {
        Player => {
            fill((eye * vec2(1.0, 0.86)).length() - 0.21, WHITE);
            fill((((p - vec2(0.0, 0.16)).length() - 0.28).abs() - 0.04).max(0.3 - p.y), dark);
        }
        WorriedPlayer => {
            fill((eye * vec2(1.0, 0.86)).length() - 0.21, WHITE);
            fill(line(mirrored, [0.14, -0.5], [0.46, -0.38]) - 0.04, dark);
            fill((((p - vec2(0.0, 0.6)).length() - 0.26).abs() - 0.045).max(p.y - 0.48), dark);
        }
        HappyPlayer => {
            fill((((eye - vec2(0.0, 0.07)).length() - 0.15).abs() - 0.05).max(eye.y - 0.05), dark);
            let mouth = ((p - vec2(0.0, 0.17)).length() - 0.35).max(0.17 - p.y);
            fill(mouth, dark);
            fill(mouth.max((p - vec2(0.0, 0.56)).length() - 0.22), FAULT);
        }
        _ => {
            fill(line(eye.abs(), [0.0, 0.0], [0.12, 0.12]) - 0.055, dark);
            fill(((p - vec2(0.0, 0.36)) * vec2(0.8, 1.0)).length() - 0.13, dark);
        }
    }
}

fn head(p: Vec2, state: Art, fill: &mut impl FnMut(f32, Srgba)) {
    let skin = if state == WrongHead { FAULT } else { SNAKE };
    let (mirrored, dark) = (vec2(p.x, p.y.abs()), tint(skin, BACKGROUND, 0.88));
    let skull = line(p, [-0.15, 0.0], [0.35, 0.0]) - 0.72 + (p.x + 0.15).clamp(0.0, 1.0) * 0.2;
    let eye = mirrored - vec2(0.05, 0.43);
    fill(skull.min(eye.length() - 0.36), tint(skin, BACKGROUND, 0.6));
    fill(skull.min(eye.length() - 0.36) + 0.055, ball(p + vec2(-0.3, -0.3), skin));
    fill((mirrored - vec2(0.66, 0.14)).length() - 0.045, dark);
    fill(eye.length() - 0.25, WHITE);
    if state != Head {
        fill(line(eye.abs(), [0.0, 0.0], [0.11, 0.11]) - 0.05, dark);
    } else {
        fill((eye - vec2(0.08, -0.02)).length() - 0.15, dark);
        fill((eye - vec2(0.04, 0.04)).length() - 0.045, WHITE);
    }
}

/// Shades a ball that is lit from the upper left.
fn ball(p: Vec2, skin: Srgba) -> Srgba {
    match (p - vec2(-0.3, -0.36)).length() {
        near @ ..0.55 => tint(skin, WHITE, (1.0 - near / 0.55).powi(2) * 0.7),
        far => tint(skin, hue(0x0a2a55), ((far - 0.55) * 0.65).min(0.6)),
    }
}

fn rounded_box(p: Vec2, half: Vec2, radius: f32) -> f32 {
    let outside = p.abs() - half + Vec2::splat(radius);
    outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0) - radius
}

fn line(p: Vec2, from: [f32; 2], to: [f32; 2]) -> f32 {
    let (p, along) = (p - Vec2::from(from), Vec2::from(to) - Vec2::from(from));
    (p - along * (p.dot(along) / along.length_squared()).clamp(0.0, 1.0)).length()
}
