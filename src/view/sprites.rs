//! The characters, drawn from distance fields into one texture, so that each costs one quad.

use bevy::prelude::{Commands, IntoScheduleConfigs, Res, Resource, Schedule, not, resource_exists};
use bevy_egui::egui::{
    Color32, ColorImage, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2,
    emath::Rot2, epaint::Vertex, pos2, vec2,
};

use super::{
    Canvas, Layer,
    theme::{BACKGROUND, BLAST, FAULT, PLAYER, ROBOT, tint},
};

/// Each sprite is drawn at all these sizes, in pixels, since egui's textures have no mipmaps.
const SIZES: [usize; 5] = [192, 96, 48, 24, 12];
const ROW: usize = SIZES[0] + GAP;
const GAP: usize = 2;

#[derive(Clone, Copy)]
pub enum Sprite {
    Tile,
    Arrow,
    Robot,
    Player,
    Caught,
    Blast,
}

const ALL: [Sprite; 6] =
    [Sprite::Tile, Sprite::Arrow, Sprite::Robot, Sprite::Player, Sprite::Caught, Sprite::Blast];

pub fn systems(schedule: &mut Schedule) {
    schedule.add_systems(load.run_if(not(resource_exists::<Atlas>)).in_set(Layer::Dress));
}

#[derive(Resource)]
pub struct Atlas(TextureHandle);

fn load(mut commands: Commands, canvas: Res<Canvas>) {
    let mut image = ColorImage::filled([2 * ROW, ALL.len() * ROW], Color32::TRANSPARENT);
    for (sprite, level) in ALL.into_iter().flat_map(|it| (0..SIZES.len()).map(move |l| (it, l))) {
        let ([left, top], size) = (corner(sprite, level), SIZES[level]);
        for (index, colour) in pixels(sprite, size).enumerate() {
            image[(left + index % size, top + index / size)] = colour;
        }
    }
    let texture = canvas.painter.ctx().load_texture("sprites", image, TextureOptions::LINEAR);
    commands.insert_resource(Atlas(texture));
}

fn corner(sprite: Sprite, level: usize) -> [usize; 2] {
    [1 + SIZES[..level].iter().map(|size| size + GAP).sum::<usize>(), 1 + sprite as usize * ROW]
}

/// The robot as RGBA bytes, for the window's icon.
pub fn icon(size: usize) -> Vec<u8> {
    pixels(Sprite::Robot, size).flat_map(|colour| colour.to_srgba_unmultiplied()).collect()
}

/// Sprites that are painted together.
pub struct Batch {
    mesh: Mesh,
    painter: Painter,
    pixels_per_point: f32,
}

impl Atlas {
    pub fn batch(&self, painter: Painter) -> Batch {
        let pixels_per_point = painter.pixels_per_point();
        Batch { mesh: Mesh::with_texture(self.0.id()), painter, pixels_per_point }
    }
}

impl Batch {
    pub fn add(&mut self, sprite: Sprite, centre: Pos2, side: f32, colour: Color32) {
        self.add_turned(sprite, centre, side, Rot2::IDENTITY, colour);
    }

    pub fn add_turned(&mut self, sprite: Sprite, at: Pos2, side: f32, turn: Rot2, color: Color32) {
        if !self.painter.clip_rect().expand(side).contains(at) {
            return;
        }
        let wanted = side * self.pixels_per_point * 0.9;
        let level = SIZES.iter().rposition(|&size| size as f32 >= wanted).unwrap_or(0);
        let [left, top] = corner(sprite, level).map(|pixel| pixel as f32);
        let source = Rect::from_min_size(pos2(left, top), Vec2::splat(SIZES[level] as f32));
        let atlas = vec2(2.0, ALL.len() as f32) * ROW as f32;
        let first = self.mesh.vertices.len() as u32;
        let corners = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0)];
        self.mesh.vertices.extend(corners.map(|corner| Vertex {
            pos: at + turn * (corner - Vec2::splat(0.5)) * side,
            uv: (source.lerp_inside(corner).to_vec2() / atlas).to_pos2(),
            color,
        }));
        self.mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|index| first + index));
    }

    pub fn paint(self) {
        self.painter.add(self.mesh);
    }
}

fn pixels(sprite: Sprite, size: usize) -> impl Iterator<Item = Color32> {
    let pixel = 2.0 / size as f32;
    (0..size * size).map(move |index| {
        let at = (vec2((index % size) as f32, (index / size) as f32) + Vec2::splat(0.5)) * pixel;
        let mut colour = Color32::TRANSPARENT;
        draw(sprite, at - Vec2::splat(1.0), &mut |distance, ink| {
            colour = colour.blend(ink.gamma_multiply((0.5 - distance / pixel).clamp(0.0, 1.0)));
        });
        colour
    })
}

/// Calls `fill` for each part from back to front, with the signed distance from `p` to its edge.
/// A sprite spans -1 to 1, with y down.
fn draw(sprite: Sprite, p: Vec2, fill: &mut impl FnMut(f32, Color32)) {
    let mirrored = vec2(p.x.abs(), p.y);
    match sprite {
        Sprite::Tile => fill(rounded_box(p, Vec2::splat(0.94), 0.16), Color32::WHITE),
        Sprite::Arrow => {
            let barbs = line(vec2(p.x, p.y.abs()), [0.75, 0.0], [0.35, 0.36]);
            fill(line(p, [-0.7, 0.0], [0.75, 0.0]).min(barbs) - 0.085, Color32::WHITE);
        }
        Sprite::Robot => {
            let copper = tint(ROBOT, BACKGROUND, 0.45);
            let pins = vec2(mirrored.x - 0.76, p.y - (p.y / 0.36).round().clamp(-1.0, 1.0) * 0.36);
            fill(rounded_box(pins, vec2(0.18, 0.085), 0.05), BLAST);
            fill(line(p, [0.0, -0.6], [0.0, -0.85]) - 0.035, copper);
            fill((p - vec2(0.0, -0.87)).length() - 0.1, FAULT);
            fill(rounded_box(p - vec2(0.0, 0.05), Vec2::splat(0.7), 0.17), copper);
            fill(rounded_box(p, vec2(0.7, 0.68), 0.17), ROBOT);
            fill(rounded_box(p - vec2(0.0, -0.18), vec2(0.52, 0.3), 0.09), BACKGROUND);
            let brow = (-0.18 - mirrored.x * 0.5 + 0.06) - p.y;
            fill(((mirrored - vec2(0.24, -0.17)).length() - 0.15).max(brow), BLAST);
            let trace = line(mirrored, [0.2, 0.14], [0.2, 0.3]).min(line(
                mirrored,
                [0.2, 0.3],
                [0.4, 0.47],
            ));
            fill(trace.min(line(p, [0.0, 0.14], [0.0, 0.47])) - 0.035, copper);
            for pad in [vec2(0.42, 0.48), vec2(0.0, 0.48)] {
                fill((mirrored - pad).length() - 0.09, copper);
                fill((mirrored - pad).length() - 0.045, BLAST);
            }
        }
        Sprite::Player => {
            fill(p.length() - 0.8, tint(PLAYER, BACKGROUND, 0.35));
            fill((p + vec2(0.0, 0.04)).length() - 0.76, PLAYER);
            fill(line(mirrored, [0.27, -0.24], [0.27, -0.1]) - 0.11, BACKGROUND);
            fill((mirrored - vec2(0.29, -0.27)).length() - 0.04, Color32::WHITE);
            fill(
                (((p - vec2(0.0, 0.06)).length() - 0.32).abs() - 0.05).max(0.22 - p.y),
                BACKGROUND,
            );
        }
        Sprite::Caught => {
            let eye = (mirrored - vec2(0.3, -0.18)).abs();
            fill(p.length() - 0.8, FAULT);
            fill(line(eye, [0.0, 0.0], [0.12, 0.12]) - 0.055, BACKGROUND);
            fill(line(p, [-0.18, 0.33], [0.18, 0.33]) - 0.06, BACKGROUND);
        }
        Sprite::Blast => {
            let spike = |points: f32, phase: f32| {
                ((p.angle() * points / std::f32::consts::TAU + phase).rem_euclid(1.0) - 0.5).abs()
            };
            fill((p.length() - 0.56 - 0.8 * spike(10.0, 0.0)) * 0.6, ROBOT);
            fill((p.length() - 0.46 - 0.5 * spike(10.0, 0.5)) * 0.6, BLAST);
            fill(p.length() - 0.37, tint(BLAST, Color32::WHITE, 0.75));
        }
    }
}

fn rounded_box(p: Vec2, half: Vec2, radius: f32) -> f32 {
    let outside = p.abs() - half + Vec2::splat(radius);
    outside.max(Vec2::ZERO).length() + outside.max_elem().min(0.0) - radius
}

fn line(p: Vec2, from: [f32; 2], to: [f32; 2]) -> f32 {
    let (p, along) = (p - Vec2::from(from), Vec2::from(to) - Vec2::from(from));
    (p - along * (p.dot(along) / along.length_sq()).clamp(0.0, 1.0)).length()
}
