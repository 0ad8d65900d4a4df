//! Robots that explode, and the scorch marks and debris that stay.

use std::f32::consts::TAU;

use bevy::{platform::collections::HashSet, prelude::*};

use super::places::{ArduinoPart, plane};
use crate::{
    board::{
        art::Art,
        atlas::{Atlas, PlacedArt},
        burst::Burst,
        ground::SMALLEST_TILE,
        layers::{Brush, Layer},
        motion::{arch, chance, coast, share},
        palette,
        pen::Pen,
        quads::{light, veil},
    },
    live::{
        Clock,
        arduino::{Blast, Scorch},
    },
    stage::frame::Frame,
    text::t,
};

/// When there are more blasts at once than this, each is only a star, and scorch marks have no
/// debris.
const MAX_BURSTS: usize = 24;
const MAX_LITTERED: usize = 120;

/// When there are more scorch marks than this, only the latest are drawn.
const MAX_MARKS: usize = 1_500;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dress.in_set(Frame::Dress))
        .add_systems(Update, (break_robots, draw_blasts).in_set(ArduinoPart::Blasts));
}

fn dress(
    mut commands: Commands,
    atlas: Res<Atlas>,
    blasts: Query<Entity, (With<Blast>, Without<Sprite>)>,
) {
    if blasts.iter().len() <= MAX_BURSTS {
        for blast in blasts.iter() {
            commands.entity(blast).insert(atlas.sprite(Layer::Figures.depth() + 0.1));
        }
    }
}

/// The rules have already removed the robots, so each blast draws its robots as they swell and
/// vanish.
fn break_robots(pen: Pen, blasts: Query<(&Blast, &mut Sprite, &mut Transform)>) {
    let t = share(pen.scene.blend() as f32, 0.0, 0.4);
    for (blast, mut sprite, mut transform) in blasts {
        let robot = PlacedArt::new(
            Art::StaringRobot,
            pen.at(plane(blast.cell)),
            pen.cell() * (0.9 + 0.4 * t),
            LinearRgba::WHITE * (1.0 - t),
        );
        PlacedArt { turn: t * 0.5, ..robot }.dress(
            &mut sprite,
            &mut transform,
            pen.pixels_per_point(),
        );
    }
}

fn draw_blasts(
    pen: Pen,
    mut brush: Brush,
    blasts: Query<&Blast>,
    marks: Query<&Scorch>,
    clock: Res<Clock>,
) {
    let (side, near) = (pen.cell(), pen.view.rect.inflate(pen.cell() * 2.0));
    let fresh = blasts.iter().map(|&blast| Scorch { blast, step: clock.step });
    let mut seen: Vec<Scorch> = marks
        .iter()
        .copied()
        .chain(fresh)
        .filter(|it| near.contains(pen.at(plane(it.blast.cell))))
        .collect();
    // Entities come in any order, and a picture must not depend on it.
    seen.sort_unstable_by_key(|it| (it.step, it.blast));
    let seen = &seen[seen.len().saturating_sub(MAX_MARKS)..];
    let mut scorched = HashSet::new();
    let burning = seen.iter().filter(|it| pen.scene.age(it.step) < Burst::OVER).count();
    for &Scorch { blast: Blast { cell, robots }, step } in seen {
        let (at, seed, age) = (pen.at(plane(cell)), cell.point(), pen.scene.age(step));
        let size = 0.7 + 0.22 * robots.min(5) as f32;
        // A cell gets one scorch mark at most, because several would add up to a black hole.
        if scorched.insert(cell) {
            let (floor, grown) = (brush.on(Layer::Floor), share(age, 0.0, 1.0));
            floor.add(Art::Glow, at, side * size * 1.4, veil(Srgba::BLACK, 0.8 * grown));
            if side >= SMALLEST_TILE {
                for ray in 0..2 {
                    let soot = PlacedArt::new(
                        Art::Star,
                        at,
                        side * size * (0.8 - 0.2 * ray as f32),
                        veil(Srgba::BLACK, 0.45 * grown),
                    );
                    floor.stamp(PlacedArt { turn: chance(seed, 2) + ray as f32 * 0.8, ..soot });
                }
            }
        }
        if side >= SMALLEST_TILE && seen.len() <= MAX_LITTERED {
            for piece in 0..3 * robots.min(4) {
                let roll = |index| chance(seed, 500 + piece * 4 + index);
                let flown = share(age, 0.0, 1.5 + roll(0));
                let reach =
                    Vec2::from_angle(roll(1) * TAU) * (0.2 + 0.4 * roll(2)) * size * coast(flown);
                let place = at + (reach - vec2(0.0, 0.5 * roll(2) * arch(flown))) * side;
                let colour = palette::tint(palette::ROBOT, palette::BOARD, 0.72 * flown.powi(3));
                let chip = PlacedArt::new(
                    Art::Tile,
                    place,
                    side * (0.06 + 0.06 * roll(3)) * (1.0 + 0.7 * arch(flown)),
                    colour,
                );
                let layer = if flown < 1.0 { Layer::Effects } else { Layer::Floor };
                brush.on(layer).stamp(PlacedArt {
                    size: chip.size * vec2(1.0, 0.6),
                    turn: (roll(0) + flown) * 7.0,
                    ..chip
                });
            }
        }
        if age >= Burst::OVER {
            continue;
        }
        // The blast is drawn under the figures, so that a robot which survives is never lost in the
        // glare.
        let (effects, left) =
            (brush.on(Layer::Paths), share(age, 0.0, 0.2) * (1.0 - share(age, 1.0, Burst::OVER)));
        if burning > MAX_BURSTS {
            let flash = if pen.canvas.calm { 0.0 } else { 0.5 * left };
            effects.add(Art::Glow, at, side.max(4.0) * 2.0, light(palette::ROBOT, flash));
            let star = PlacedArt::new(
                Art::Star,
                at,
                side.max(4.0) * (1.0 + 0.7 * chance(seed, 0)),
                light(palette::BLAST, 2.0 * left),
            );
            effects.stamp(PlacedArt { turn: chance(seed, 1) * TAU + age, ..star });
            continue;
        }
        let sparks = (robots.min(5) * 32).min(500 / burning as u32);
        let burst =
            Burst { at, seed, radius: side.max(9.0) * size, age, colour: palette::BLAST, sparks };
        if !pen.canvas.calm {
            burst.flash(effects, 1.0 / (burning as f32 / 3.0).max(1.0).sqrt());
        }
        burst.ring(effects);
        burst.scatter(brush.on(Layer::Effects));
        if side >= 22.0 && robots > 2 {
            let words = if robots == 3 { t!("blast-triple") } else { format!("×{robots}") };
            let place = (at - vec2(0.0, burst.radius * (0.85 + 0.2 * age)))
                .max(pen.view.rect.min + vec2(40.0, 14.0));
            pen.shout(
                place,
                &words,
                (side * 0.42).clamp(13.0, 28.0),
                palette::tint(palette::BLAST, Srgba::WHITE, 0.5),
                left,
            );
        }
    }
}
