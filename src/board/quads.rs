//! A mesh of textured, coloured quads. Such meshes and sprites carry the whole look, glow included.

use bevy::prelude::{Component, Transform};
use bevy_egui::egui::{Color32, Pos2, Rect, Rgba, Vec2, emath::Rot2, pos2, vec2};

use super::{
    art::Art,
    atlas::{self, PlacedArt},
};

#[derive(Clone, Copy, PartialEq)]
pub struct Vertex {
    /// In points of the screen.
    pub at: Pos2,
    /// In texels of the atlas.
    pub texel: Pos2,
    /// Linear and premultiplied, so with no alpha it adds light.
    pub ink: Rgba,
}

/// The two triangles of a quad.
pub const CORNERS: [usize; 6] = [0, 1, 2, 2, 1, 3];

/// Filled anew in each frame. The entity's `Transform` holds only its depth.
#[derive(Component)]
#[require(Transform)]
pub struct Quads {
    pub all: Vec<[Vertex; 4]>,
    pub(super) clip: Rect,
    pub(super) pixels_per_point: f32,
}

/// A colour that lets some of the ground through.
pub(super) fn veil(colour: Color32, cover: f32) -> Rgba {
    Rgba::from(colour) * cover
}

/// A colour that is added to whatever is under it.
pub(super) fn light(colour: Color32, strength: f32) -> Rgba {
    veil(colour, strength).additive()
}

impl Quads {
    pub(super) fn at_depth(depth: f32) -> (Self, Transform) {
        let quads = Self { all: Vec::new(), clip: Rect::NOTHING, pixels_per_point: 1.0 };
        (quads, Transform::from_xyz(0.0, 0.0, depth))
    }

    pub(super) fn add(&mut self, art: Art, at: Pos2, side: f32, ink: impl Into<Rgba>) {
        self.stamp(PlacedArt::new(art, at, side, ink));
    }

    pub(super) fn stamp(&mut self, PlacedArt { art, at, size, turn, ink }: PlacedArt) {
        if ink == Rgba::TRANSPARENT || !self.clip.expand(size.max_elem()).contains(at) {
            return;
        }
        let (texels, overhang) = atlas::source(art, size.max_elem() * self.pixels_per_point);
        let (turn, half) = (Rot2::from_angle(turn), size * overhang / 2.0);
        let (right, down) = (turn * vec2(half.x, 0.0), turn * vec2(0.0, half.y));
        self.quad(
            [at - right - down, at + right - down, at - right + down, at + right + down],
            texels,
            ink,
        );
    }

    pub(super) fn rect(&mut self, rect: Rect, ink: impl Into<Rgba>) {
        let rect = rect.intersect(self.clip.expand(20.0));
        if rect.is_positive() {
            self.quad(corners(rect), atlas::source(Art::Square, 0.0).0, ink.into());
        }
    }

    /// A rectangle whose corners are the quarters of a round sprite.
    pub(super) fn rounded(&mut self, art: Art, rect: Rect, radius: f32, ink: impl Into<Rgba>) {
        let (texels, overhang) = atlas::source(art, 2.0 * radius * self.pixels_per_point);
        let inner = rect.intersect(self.clip.expand(3.0 * radius)).shrink(radius);
        let (outer, middle, ink) = (inner.expand(radius * overhang), texels.center(), ink.into());
        let places = [outer.min, inner.min, inner.max, outer.max];
        let sources = [texels.min, middle, middle, texels.max];
        for (x, y) in (0..9).map(|part| (part % 3, part / 3)).filter(|_| inner.is_positive()) {
            let part = |of: [Pos2; 4]| Rect {
                min: pos2(of[x].x, of[y].y),
                max: pos2(of[x + 1].x, of[y + 1].y),
            };
            self.quad(corners(part(places)), part(sources), ink);
        }
    }

    /// With round ends.
    pub(super) fn line(&mut self, ends: [Pos2; 2], width: f32, ink: impl Into<Rgba>) {
        let (texels, overhang) = atlas::source(Art::Disc, width * self.pixels_per_point);
        let (along, middle, ink) =
            (direction(ends) * width * overhang / 2.0, texels.center().x, ink.into());
        let stops = [
            (ends[0] - along, texels.left()),
            (ends[0], middle),
            (ends[1], middle),
            (ends[1] + along, texels.right()),
        ];
        for ((from, left), (to, right)) in stops.into_iter().zip(stops.into_iter().skip(1)) {
            let (across, part) = (along.rot90(), texels.with_min_x(left).with_max_x(right));
            self.quad([from + across, to + across, from - across, to - across], part, ink);
        }
    }

    /// Sweeps a round sprite along lines. Where one starts at the last one's end they are mitred, so
    /// that nothing is painted twice, and the outside of a right angle is rounded.
    pub(super) fn band(&mut self, art: Art, lines: &[[Pos2; 2]], width: f32, ink: Rgba) {
        let (texels, overhang) = atlas::source(art, width * self.pixels_per_point);
        let (radius, middle) = (width * overhang / 2.0, texels.center());
        for (index, &[from, to]) in lines.iter().enumerate() {
            let forward = direction([from, to]);
            let before = lines[..index].last().filter(|it| it[1] == from).map(|&it| direction(it));
            let after = lines.get(index + 1).filter(|it| it[0] == to).map(|&it| direction(it));
            // The left half, and then the right.
            for (side, edge) in [(radius, texels.top()), (-radius, texels.bottom())] {
                let (along, across) = (forward * radius, forward.rot90() * side);
                // `None` where this side ends square: at an end, or outside a right angle.
                let mitre = |other: Option<Vec2>, onward: f32| {
                    let other = other.filter(|&it| {
                        it.dot(forward).abs() > 0.01 || it.dot(across) * onward > 0.0
                    })?;
                    Some((across + other.rot90() * side) / (1.0 + forward.dot(other)).max(0.5))
                };
                let (start, end) = (mitre(before, -1.0), mitre(after, 1.0));
                let part = |left, right| Rect { min: pos2(left, edge), max: pos2(right, middle.y) };
                let edges = [from + start.unwrap_or(across), to + end.unwrap_or(across)];
                self.quad([edges[0], edges[1], from, to], part(middle.x, middle.x), ink);
                if before.is_none() {
                    self.quad(
                        [from - along + across, from + across, from - along, from],
                        part(texels.left(), middle.x),
                        ink,
                    );
                }
                if end.is_none() {
                    self.quad(
                        [to + across, to + along + across, to, to + along],
                        part(middle.x, texels.right()),
                        ink,
                    );
                }
            }
        }
    }

    pub(super) fn dashes(&mut self, [from, to]: [Pos2; 2], width: f32, ink: impl Into<Rgba>) {
        let (length, forward, ink) = (from.distance(to), direction([from, to]), ink.into());
        let pitch = 3.0 * width + 4.0;
        for start in (0..(length / pitch).ceil() as u32).map(|dash| dash as f32 * pitch) {
            self.line(
                [start, (start + pitch * 0.35).min(length)].map(|it| from + forward * it),
                width,
                ink,
            );
        }
    }

    /// Its stroke is as wide at any radius, as a sprite's is not.
    pub(super) fn circle(&mut self, centre: Pos2, radius: f32, width: f32, ink: impl Into<Rgba>) {
        let sides = (radius.sqrt() * 5.0).clamp(10.0, 56.0) as u32;
        let corner = |index: u32| {
            centre
                + Vec2::angled(std::f32::consts::TAU * (index % sides) as f32 / sides as f32)
                    * radius
        };
        if self.clip.expand(radius + width).contains(centre) {
            let lines: Vec<_> =
                (0..sides).map(|index| [corner(index), corner(index + 1)]).collect();
            self.band(Art::Disc, &lines, width, ink.into());
        }
    }

    fn quad(&mut self, [a, b, c, d]: [Pos2; 4], texels: Rect, ink: Rgba) {
        let vertex = |at, texel| Vertex { at, texel, ink };
        let [first, second, third, fourth] = corners(texels);
        self.all.push([vertex(a, first), vertex(b, second), vertex(c, third), vertex(d, fourth)]);
    }
}

pub fn corners(rect: Rect) -> [Pos2; 4] {
    [rect.min, pos2(rect.max.x, rect.min.y), pos2(rect.min.x, rect.max.y), rect.max]
}

pub(super) fn direction([from, to]: [Pos2; 2]) -> Vec2 {
    if from == to { Vec2::X } else { (to - from).normalized() }
}
