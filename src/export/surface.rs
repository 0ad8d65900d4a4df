//! Fills egui's triangles on the processor, so that a picture needs no graphics adapter.

use std::collections::HashMap;

use bevy::math::{Vec2, Vec3, Vec4};
use bevy_egui::egui::{
    ClippedPrimitive, Color32, ColorImage, ImageData, TextureId, TexturesDelta,
    epaint::{Primitive, Vertex},
};

use crate::view::theme;

pub struct Surface {
    size: [usize; 2],
    textures: HashMap<TextureId, ColorImage>,
}

impl Surface {
    pub fn new(size: [usize; 2]) -> Self {
        Self { size, textures: HashMap::new() }
    }

    /// Nothing is freed: there are only the glyphs and the sprites.
    pub fn update_textures(&mut self, changes: &mut TexturesDelta) {
        for (id, deltas) in changes.set.drain() {
            for delta in deltas {
                let ImageData::Color(image) = delta.image;
                let (Some([left, top]), Some(texture)) = (delta.pos, self.textures.get_mut(&id))
                else {
                    self.textures.insert(id, (*image).clone());
                    continue;
                };
                for (index, &colour) in image.pixels.iter().enumerate() {
                    texture[(left + index % image.width(), top + index / image.width())] = colour;
                }
            }
        }
        changes.free.clear();
    }

    pub fn paint(&self, primitives: &[ClippedPrimitive], scale: f32) -> Vec<[u8; 4]> {
        let mut pixels = vec![theme::BACKGROUND.to_array(); self.size[0] * self.size[1]];
        let size = Vec2::from_array(self.size.map(|side| side as f32));
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let Some(texture) = self.textures.get(&mesh.texture_id) else { continue };
            let clip = [clip_rect.min, clip_rect.max]
                .map(|at| (Vec2::new(at.x, at.y) * scale).round().clamp(Vec2::ZERO, size));
            for triangle in mesh.triangles() {
                let corners = triangle.map(|index| mesh.vertices[index as usize]);
                fill(corners, scale, clip, |[x, y], weights| {
                    let mix = |of: fn(&Vertex) -> Vec4| {
                        (0..3).map(|at| of(&corners[at]) * weights[at]).sum::<Vec4>()
                    };
                    let uv = mix(|corner| Vec4::new(corner.uv.x, corner.uv.y, 0.0, 0.0));
                    let ink =
                        mix(|corner| channels(corner.color)) * sample(texture, uv.x, uv.y) / 255.0;
                    let pixel = &mut pixels[y * self.size[0] + x];
                    let under = Vec4::from_array(pixel.map(f32::from));
                    *pixel =
                        (ink + under * (1.0 - ink.w / 255.0) + 0.5).to_array().map(|it| it as u8);
                });
            }
        }
        pixels
    }
}

/// Calls `shade` with each pixel whose centre is in the triangle, and the corners' weights there.
fn fill(
    corners: [Vertex; 3],
    scale: f32,
    [min, max]: [Vec2; 2],
    mut shade: impl FnMut([usize; 2], Vec3),
) {
    let [a, b, c] = corners.map(|corner| Vec2::new(corner.pos.x, corner.pos.y) * scale);
    let area = (b - a).perp_dot(c - a);
    let (low, high) = (a.min(b).min(c).max(min), a.max(b).max(c).ceil().min(max));
    for y in (low.y as usize..high.y as usize).filter(|_| area != 0.0) {
        for x in low.x as usize..high.x as usize {
            // Slightly off centre, so that a pixel on a shared edge falls to one triangle only.
            let at = Vec2::new(x as f32 + 0.501_3, y as f32 + 0.503_1);
            let weights = Vec3::new(
                (c - b).perp_dot(at - b),
                (a - c).perp_dot(at - c),
                (b - a).perp_dot(at - a),
            ) / area;
            if weights.min_element() >= 0.0 {
                shade([x, y], weights);
            }
        }
    }
}

fn channels(colour: Color32) -> Vec4 {
    Vec4::from_array(colour.to_array().map(f32::from))
}

/// Bilinear.
fn sample(texture: &ColorImage, u: f32, v: f32) -> Vec4 {
    let size = Vec2::from_array(texture.size.map(|side| side as f32));
    let at = (Vec2::new(u, v) * size - 0.5).clamp(Vec2::ZERO, size - 1.001);
    let (x, y) = (at.x as usize, at.y as usize);
    let row = |y| channels(texture[(x, y)]).lerp(channels(texture[(x + 1, y)]), at.x - x as f32);
    row(y).lerp(row(y + 1), at.y - y as f32)
}
