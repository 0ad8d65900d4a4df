//! Fills triangles on the processor, blending in linear light as a graphics adapter does.

use std::{collections::HashMap, sync::LazyLock};

use bevy::{
    color::LinearRgba,
    image::Image,
    math::{Vec2, Vec3, Vec4},
};
use bevy_egui::egui::{
    ClippedPrimitive, ColorImage, ImageData, Rgba, TextureId, TexturesDelta,
    ecolor::{gamma_u8_from_linear_f32, linear_f32_from_gamma_u8},
    epaint::Primitive,
};

use super::light;
use crate::board::{
    egui_types::from_pos,
    quads::{CORNERS, Vertex},
    theme,
};

/// The number of levels in the colour table, which is enough to give each of the darkest shades an
/// entry.
const LEVELS: usize = 8_191;

static TO_LINEAR: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|it| linear_f32_from_gamma_u8(it as u8)));
static TO_GAMMA: LazyLock<Vec<u8>> = LazyLock::new(|| {
    (0..=LEVELS).map(|it| gamma_u8_from_linear_f32(it as f32 / LEVELS as f32)).collect()
});

pub struct Surface {
    size: [usize; 2],
    /// The number of pixels for each point.
    scale: f32,
    is_light: bool,
    pixels: Vec<Vec4>,
    /// The lowest layer and its pixels. It is kept because it seldom changes, and takes most of the
    /// time to fill.
    ground: (Vec<[Vertex; 4]>, Vec<Vec4>),
    textures: HashMap<TextureId, ColorImage>,
}

impl Surface {
    pub fn new(size: [usize; 2], scale: f32, is_light: bool) -> Self {
        Self {
            size,
            scale,
            is_light,
            pixels: Vec::new(),
            ground: Default::default(),
            textures: HashMap::new(),
        }
    }

    /// Begins a picture.
    pub fn start_with(&mut self, ground: &[[Vertex; 4]], image: &Image) {
        if self.ground.0 == ground && !self.ground.1.is_empty() {
            return self.pixels.clone_from(&self.ground.1);
        }
        self.pixels = vec![
            Vec4::from_array(Rgba::from(theme::BACKGROUND).to_array());
            self.size[0] * self.size[1]
        ];
        self.fill_with(ground, image, |ink| ink);
        // The ground's plate has colours of its own, so the whole ground is converted to the light
        // theme after it is filled.
        if self.is_light {
            for pixel in &mut self.pixels {
                let dark = Rgba::from_rgb(pixel.x, pixel.y, pixel.z);
                *pixel = Vec4::from_array(Rgba::from(light::colour(dark.into())).to_array());
            }
        }
        self.ground = (ground.into(), self.pixels.clone());
    }

    pub fn fill_quads(&mut self, quads: &[[Vertex; 4]], image: &Image) {
        self.fill_with(quads, image, if self.is_light { light::ink } else { |ink| ink });
    }

    fn fill_with(&mut self, quads: &[[Vertex; 4]], image: &Image, theme: fn(Rgba) -> Rgba) {
        let (texels, size) =
            (image.data.as_deref().unwrap_or_default().as_chunks::<4>().0, image.size_f32());
        let (linear, whole) = (&*TO_LINEAR, [Vec2::ZERO, Vec2::INFINITY]);
        let texel = |at: usize| {
            let [red, green, blue, alpha] = texels[at];
            Vec4::new(
                linear[usize::from(red)],
                linear[usize::from(green)],
                linear[usize::from(blue)],
                f32::from(alpha) / 255.0,
            )
        };
        for (quad, triangle) in quads
            .iter()
            .flat_map(|quad| CORNERS.as_chunks::<3>().0.iter().map(move |it| (quad, it)))
        {
            let LinearRgba { red, green, blue, alpha } = quad[0].ink;
            let (corners, ink) = (
                triangle.map(|corner| quad[corner]),
                Vec4::from_array(
                    theme(Rgba::from_rgba_premultiplied(red, green, blue, alpha)).to_array(),
                ),
            );
            let [a, b, c] = corners.map(|corner| corner.texel);
            self.fill(corners.map(|corner| corner.at), whole, |weights| {
                let colour = sample(a * weights.x + b * weights.y + c * weights.z, size, texel);
                colour.with_w(1.0) * colour.w * ink
            });
        }
    }

    /// Updates egui's textures, of which the first holds the glyphs.
    pub fn update_textures(&mut self, changes: &mut TexturesDelta) {
        for (id, deltas) in changes.set.drain() {
            let texture = self.textures.entry(id).or_default();
            for delta in deltas {
                let ImageData::Color(image) = delta.image;
                let Some([left, top]) = delta.pos else {
                    *texture = (*image).clone();
                    continue;
                };
                for (index, &colour) in image.pixels.iter().enumerate() {
                    texture[(left + index % image.width(), top + index / image.width())] = colour;
                }
            }
        }
        changes.free.clear();
    }

    /// Fills egui's words. egui multiplies its colours before it makes them linear, and so does
    /// this.
    pub fn fill_words(&mut self, primitives: &[ClippedPrimitive]) {
        let (textures, linear) = (std::mem::take(&mut self.textures), &*TO_LINEAR);
        let channels = |colour: [u8; 4]| Vec4::from_array(colour.map(f32::from));
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let Some(texture) = textures.get(&mesh.texture_id) else { continue };
            let size = Vec2::from_array(texture.size.map(|side| side as f32));
            let clip = [clip_rect.min, clip_rect.max]
                .map(|at| (Vec2::new(at.x, at.y) * self.scale).round());
            for triangle in mesh.triangles() {
                let corners = triangle.map(|index| mesh.vertices[index as usize]);
                let [a, b, c] = corners.map(|corner| Vec2::new(corner.uv.x, corner.uv.y) * size);
                let inks = corners
                    .map(|it| if self.is_light { light::colour(it.color) } else { it.color });
                let inks = inks.map(|ink| channels(ink.to_array()) / 255.0);
                self.fill(corners.map(|corner| from_pos(corner.pos)), clip, |weights| {
                    let cover = sample(a * weights.x + b * weights.y + c * weights.z, size, |at| {
                        channels(texture.pixels[at].to_array())
                    });
                    let ink = (inks[0] * weights.x + inks[1] * weights.y + inks[2] * weights.z)
                        * cover
                        + 0.5;
                    let level = |gamma: f32| linear[usize::from(gamma as u8)];
                    Vec4::new(level(ink.x), level(ink.y), level(ink.z), ink.w.floor() / 255.0)
                });
            }
        }
        self.textures = textures;
    }

    pub fn pixels(&self) -> Vec<[u8; 4]> {
        let gamma = &*TO_GAMMA;
        let level = |light: f32| gamma[(light * LEVELS as f32 + 0.5) as usize];
        self.pixels
            .iter()
            .map(|pixel| [level(pixel.x), level(pixel.y), level(pixel.z), 255])
            .collect()
    }

    /// Blends what `shade` gives, from the corners' weights, into each pixel whose centre is in the triangle.
    fn fill(&mut self, corners: [Vec2; 3], [min, max]: [Vec2; 2], shade: impl Fn(Vec3) -> Vec4) {
        let [a, b, c] = corners.map(|corner| corner * self.scale);
        let (area, size) =
            ((b - a).perp_dot(c - a), Vec2::from_array(self.size.map(|side| side as f32)));
        let (low, high) = (a.min(b).min(c).max(min), a.max(b).max(c).ceil().min(max).min(size));
        if area == 0.0 {
            return;
        }
        for y in low.y as usize..high.y as usize {
            for x in low.x as usize..high.x as usize {
                // The sample is slightly off centre, so that a pixel on a shared edge falls to one
                // triangle only.
                let at = Vec2::new(x as f32 + 0.501_3, y as f32 + 0.503_1);
                let weights = Vec3::new(
                    (c - b).perp_dot(at - b),
                    (a - c).perp_dot(at - c),
                    (b - a).perp_dot(at - a),
                ) / area;
                if weights.min_element() >= 0.0 {
                    let (ink, pixel) =
                        (shade(weights).min(Vec4::ONE), &mut self.pixels[y * self.size[0] + x]);
                    *pixel = (ink + *pixel * (1.0 - ink.w)).min(Vec4::ONE);
                }
            }
        }
    }
}

/// Samples a texture with bilinear filtering.
#[inline]
fn sample(at: Vec2, size: Vec2, texel: impl Fn(usize) -> Vec4) -> Vec4 {
    let at = (at - 0.5).min(size - 1.0).max(Vec2::ZERO);
    let (x, y, width) = (at.x as usize, at.y as usize, size.x as usize);
    let (right, below) = ((x + 1).min(width - 1), (y + 1).min(size.y as usize - 1));
    let row = |y: usize| texel(y * width + x).lerp(texel(y * width + right), at.x - x as f32);
    row(y).lerp(row(below), at.y - y as f32)
}
