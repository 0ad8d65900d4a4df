//! A mesh of textured, coloured quads. Such meshes and sprites carry the whole look, glow included.

use bevy::{
    color::{LinearRgba, Srgba},
    math::{Rect, Vec2, vec2},
    prelude::{Component, Transform},
};

use super::{
    art::Art,
    atlas::{self, PlacedArt},
    screen::{ScreenRect, turned_left},
};

#[derive(Clone, Copy, PartialEq)]
pub struct Vertex {
    /// The vertex's place, in points of the screen.
    pub at: Vec2,
    /// The vertex's place in the atlas, in texels.
    pub texel: Vec2,
    /// The colour is linear and premultiplied, so a colour with no alpha adds light.
    pub ink: LinearRgba,
}

/// The two triangles of a quad.
pub const CORNERS: [usize; 6] = [0, 1, 2, 2, 1, 3];

/// A mesh that is filled anew in each frame. The entity's `Transform` holds only its depth.
#[derive(Component)]
#[require(Transform)]
pub struct Quads {
    pub all: Vec<[Vertex; 4]>,
    pub(super) clip: Rect,
    pub(super) pixels_per_point: f32,
}

/// A colour that lets some of the ground through.
pub fn veil(colour: Srgba, cover: f32) -> LinearRgba {
    LinearRgba::from(colour) * cover
}

/// A colour that is added to whatever is under it.
pub fn light(colour: Srgba, strength: f32) -> LinearRgba {
    LinearRgba { alpha: 0.0, ..veil(colour, strength) }
}

impl Quads {
    pub fn at_depth(depth: f32) -> (Self, Transform) {
        let quads = Self { all: Vec::new(), clip: Rect::EMPTY, pixels_per_point: 1.0 };
        (quads, Transform::from_xyz(0.0, 0.0, depth))
    }

    pub fn add(&mut self, art: Art, at: Vec2, side: f32, ink: impl Into<LinearRgba>) {
        self.stamp(PlacedArt::new(art, at, side, ink));
    }

    pub fn stamp(&mut self, PlacedArt { art, at, size, turn, ink }: PlacedArt) {
        if ink == LinearRgba::NONE || !self.clip.inflate(size.max_element()).contains(at) {
            return;
        }
        let (texels, overhang) = atlas::source(art, size.max_element() * self.pixels_per_point);
        let (turn, half) = (Vec2::from_angle(turn), size * overhang / 2.0);
        let (right, down) = (turn * half.x, turn.perp() * half.y);
        self.quad(
            [at - right - down, at + right - down, at - right + down, at + right + down],
            texels,
            ink,
        );
    }

    pub fn rect(&mut self, rect: Rect, ink: impl Into<LinearRgba>) {
        let rect = rect.intersect(self.clip.inflate(20.0));
        if !rect.is_empty() {
            self.quad(rect.corners(), atlas::source(Art::Square, 0.0).0, ink.into());
        }
    }

    /// Adds a rectangle whose corners are the quarters of a round sprite.
    pub fn rounded(&mut self, art: Art, rect: Rect, radius: f32, ink: impl Into<LinearRgba>) {
        let (texels, overhang) = atlas::source(art, 2.0 * radius * self.pixels_per_point);
        let inner = rect.intersect(self.clip.inflate(3.0 * radius)).inflate(-radius);
        if inner.is_empty() {
            return;
        }
        let (outer, middle, ink) = (inner.inflate(radius * overhang), texels.center(), ink.into());
        let places = [outer.min, inner.min, inner.max, outer.max];
        let sources = [texels.min, middle, middle, texels.max];
        for (x, y) in (0..9).map(|part| (part % 3, part / 3)) {
            let part = |of: [Vec2; 4]| Rect {
                min: vec2(of[x].x, of[y].y),
                max: vec2(of[x + 1].x, of[y + 1].y),
            };
            self.quad(part(places).corners(), part(sources), ink);
        }
    }

    /// Adds a line with round ends.
    pub fn line(&mut self, ends: [Vec2; 2], width: f32, ink: impl Into<LinearRgba>) {
        let (texels, overhang) = atlas::source(Art::Disc, width * self.pixels_per_point);
        let (along, middle, ink) =
            (direction(ends) * width * overhang / 2.0, texels.center().x, ink.into());
        let stops = [
            (ends[0] - along, texels.min.x),
            (ends[0], middle),
            (ends[1], middle),
            (ends[1] + along, texels.max.x),
        ];
        for ((from, left), (to, right)) in stops.into_iter().zip(stops.into_iter().skip(1)) {
            let (across, part) = (turned_left(along), texels.with_left(left).with_right(right));
            self.quad([from + across, to + across, from - across, to - across], part, ink);
        }
    }

    /// Sweeps a round sprite along lines. Where one starts at the last one's end they are mitred, so
    /// that nothing is painted twice, and the outside of a right angle is rounded.
    pub fn band(&mut self, art: Art, lines: &[[Vec2; 2]], width: f32, ink: LinearRgba) {
        let (texels, overhang) = atlas::source(art, width * self.pixels_per_point);
        let (radius, middle) = (width * overhang / 2.0, texels.center());
        for (index, &[from, to]) in lines.iter().enumerate() {
            let forward = direction([from, to]);
            let before = lines[..index].last().filter(|it| it[1] == from).map(|&it| direction(it));
            let after = lines.get(index + 1).filter(|it| it[0] == to).map(|&it| direction(it));
            // The left half of the band is added first, and then the right half.
            for (side, edge) in [(radius, texels.min.y), (-radius, texels.max.y)] {
                let (along, across) = (forward * radius, turned_left(forward) * side);
                // The result is `None` where this side ends square: at an end, or outside a right
                // angle.
                let mitre = |other: Option<Vec2>, onward: f32| {
                    let other = other.filter(|&it| {
                        it.dot(forward).abs() > 0.01 || it.dot(across) * onward > 0.0
                    })?;
                    Some((across + turned_left(other) * side) / (1.0 + forward.dot(other)).max(0.5))
                };
                let (start, end) = (mitre(before, -1.0), mitre(after, 1.0));
                let part = |left, right| Rect { min: vec2(left, edge), max: vec2(right, middle.y) };
                let edges = [from + start.unwrap_or(across), to + end.unwrap_or(across)];
                self.quad([edges[0], edges[1], from, to], part(middle.x, middle.x), ink);
                if before.is_none() {
                    self.quad(
                        [from - along + across, from + across, from - along, from],
                        part(texels.min.x, middle.x),
                        ink,
                    );
                }
                if end.is_none() {
                    self.quad(
                        [to + across, to + along + across, to, to + along],
                        part(middle.x, texels.max.x),
                        ink,
                    );
                }
            }
        }
    }

    pub fn dashes(&mut self, [from, to]: [Vec2; 2], width: f32, ink: impl Into<LinearRgba>) {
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

    /// Adds a circle whose stroke has the same width at any radius. A sprite's stroke would grow
    /// with it.
    pub fn circle(&mut self, centre: Vec2, radius: f32, width: f32, ink: impl Into<LinearRgba>) {
        let sides = (radius.sqrt() * 5.0).clamp(10.0, 56.0) as u32;
        let corner = |index: u32| {
            centre
                + Vec2::from_angle(std::f32::consts::TAU * (index % sides) as f32 / sides as f32)
                    * radius
        };
        if self.clip.inflate(radius + width).contains(centre) {
            let lines: Vec<_> =
                (0..sides).map(|index| [corner(index), corner(index + 1)]).collect();
            self.band(Art::Disc, &lines, width, ink.into());
        }
    }

    /// Cuts off whatever lies outside a rectangle.
    pub fn cut_to(&mut self, rect: Rect) {
        for quad in std::mem::take(&mut self.all) {
            if quad.iter().all(|vertex| rect.contains(vertex.at)) {
                self.all.push(quad);
                continue;
            }
            for triangle in CORNERS.chunks(3) {
                let mut polygon: Vec<Vertex> =
                    triangle.iter().map(|&corner| quad[corner]).collect();
                for axis in 0..2 {
                    polygon = cut(&polygon, |at| at[axis] - rect.min[axis]);
                    polygon = cut(&polygon, |at| rect.max[axis] - at[axis]);
                }
                // A quad whose last two corners are the same is a triangle.
                for pair in polygon.windows(2).skip(1) {
                    self.all.push([polygon[0], pair[0], pair[1], pair[1]]);
                }
            }
        }
    }

    fn quad(&mut self, [a, b, c, d]: [Vec2; 4], texels: Rect, ink: LinearRgba) {
        let vertex = |at, texel| Vertex { at, texel, ink };
        let [first, second, third, fourth] = texels.corners();
        self.all.push([vertex(a, first), vertex(b, second), vertex(c, third), vertex(d, fourth)]);
    }
}

/// The part of a convex polygon in which `depth` is not negative.
fn cut(polygon: &[Vertex], depth: impl Fn(Vec2) -> f32) -> Vec<Vertex> {
    let mut kept = Vec::new();
    for (index, &from) in polygon.iter().enumerate() {
        let to = polygon[(index + 1) % polygon.len()];
        let (before, after) = (depth(from.at), depth(to.at));
        if before >= 0.0 {
            kept.push(from);
        }
        if (before >= 0.0) != (after >= 0.0) {
            let share = before / (before - after);
            kept.push(Vertex {
                at: from.at.lerp(to.at, share),
                texel: from.texel.lerp(to.texel, share),
                ink: from.ink,
            });
        }
    }
    kept
}

pub fn direction([from, to]: [Vec2; 2]) -> Vec2 {
    if from == to { Vec2::X } else { (to - from).normalize_or_zero() }
}
