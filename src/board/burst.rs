//! An explosion: a flash, a shock ring and sparks, all of them functions of its age.

use std::f32::consts::TAU;

use bevy::{
    color::Srgba,
    math::{Vec2, vec2},
};

use super::{
    art::Art,
    atlas::PlacedArt,
    motion::{chance, coast, share},
    palette,
    quads::{Quads, light},
};
use crate::case::geometry::Point;

pub struct Burst {
    pub at: Vec2,
    /// The seed that decides where the sparks fly.
    pub seed: Point,
    /// The radius of the ring at the burst's peak, in points.
    pub radius: f32,
    /// The burst peaks at age 1, which is where a paused replay shows it.
    pub age: f32,
    pub colour: Srgba,
    pub sparks: u32,
}

impl Burst {
    /// The age at which nothing is left.
    pub const OVER: f32 = 2.6;

    pub fn flash(&self, quads: &mut Quads, strength: f32) {
        let heat = share(self.age, 0.0, 0.2)
            * (1.0 - share(self.age, 0.4, Self::OVER - 0.3)).powi(2)
            * strength;
        quads.add(Art::Glow, self.at, self.radius * 4.2, light(self.colour, 0.4 * heat));
        quads.add(
            Art::Glow,
            self.at,
            self.radius * 1.9,
            light(palette::tint(self.colour, Srgba::WHITE, 0.4), 3.2 * heat),
        );
        quads.add(Art::Glow, self.at, self.radius * 1.0, light(Srgba::WHITE, 2.5 * heat));
    }

    pub fn ring(&self, quads: &mut Quads) {
        let left = share(self.age, 0.0, 0.1) * (1.0 - share(self.age, 0.5, Self::OVER - 0.5));
        if left > 0.0 {
            let radius = self.radius * (0.15 + 1.05 * coast(share(self.age, 0.0, Self::OVER)));
            quads.circle(self.at, radius * 0.95, radius * 0.1, light(self.colour, 0.13 * left));
            quads.circle(self.at, radius, 1.2 + left * 1.2, light(self.colour, 0.9 * left * left));
        }
    }

    pub fn scatter(&self, quads: &mut Quads) {
        if self.age > 0.0 {
            for spark in 0..self.sparks {
                let roll = |index| chance(self.seed, spark * 4 + index);
                let life = share(self.age, 0.0, Self::OVER * (0.6 + 0.4 * roll(0)));
                let way =
                    Vec2::from_angle((spark as f32 + roll(1) * 2.0) / self.sparks as f32 * TAU);
                let reach = self.radius * (0.35 + 1.3 * roll(2).powi(2));
                let tip = self.at
                    + way * reach * coast(life)
                    + vec2(0.0, self.radius * 0.15 * life * life);
                let tail = tip - way * (reach * 0.3 * (1.0 - life)).min(tip.distance(self.at));
                let colour = palette::tint(self.colour, Srgba::WHITE, 0.6 * roll(3) * (1.0 - life));
                let width = (self.radius * 0.04 * (0.3 + roll(3).powi(3))).clamp(1.0, 3.5);
                if life < 1.0 {
                    quads.line([tail, tip], width, light(colour, 1.5 * (1.0 - life)));
                }
            }
        }
    }

    /// Draws stars in place of sparks, to show good news.
    pub fn twinkle(&self, quads: &mut Quads) {
        if self.age > 0.0 {
            for star in 0..self.sparks {
                let roll = |index| chance(self.seed, star * 3 + index);
                let life = share(self.age, 0.0, Self::OVER * (0.7 + 0.3 * roll(0)));
                let way = Vec2::from_angle((star as f32 + roll(1)) / self.sparks as f32 * TAU);
                let at = self.at + way * self.radius * (0.4 + 1.2 * roll(2)) * coast(life);
                let side = (self.radius * 0.3).min(34.0) * (0.5 + roll(1)) * (1.0 - life * life);
                quads.stamp(PlacedArt {
                    turn: life * 3.0,
                    ..PlacedArt::new(Art::Star, at, side, light(self.colour, 1.6))
                });
            }
        }
    }
}
