//! The one texture that holds every sprite, and the sprites that entities wear.

use std::sync::LazyLock;

use bevy::{
    asset::RenderAssetUsages,
    math::{Rect, Vec2, vec2},
    prelude::{App, Assets, Color, Handle, Image, LinearRgba, Quat, Resource, Sprite, Transform},
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{art::Art, screen::ScreenRect};

/// Each sprite is drawn at all these sizes, in pixels. Choosing among them here, and not by
/// mipmaps, lets an export choose the same.
const SIZES: [usize; 7] = [160, 80, 40, 20, 10, 5, 2];

/// The empty pixels around each sprite, which leave room for its smooth edge.
const PAD: usize = 2;

/// The room for one sprite at all its sizes.
const SLOT: [usize; 2] = [345, SIZES[0] + 2 * PAD];
const COLUMNS: usize = 2;
pub const SIZE: [usize; 2] = [COLUMNS * SLOT[0], Art::ALL.len().div_ceil(COLUMNS) * SLOT[1]];
const _: () = assert!(SIZE[0] <= 2048 && SIZE[1] <= 2048, "WebGL2 promises no larger texture");

static PIXELS: LazyLock<Vec<[u8; 4]>> = LazyLock::new(|| {
    let mut all = vec![[0; 4]; SIZE[0] * SIZE[1]];
    for (art, level) in
        Art::ALL.into_iter().flat_map(|art| (0..SIZES.len()).map(move |it| (art, it)))
    {
        let ([left, top], side) = (corner(art, level), SIZES[level] + 2 * PAD);
        for (index, pixel) in pixels(art, SIZES[level], PAD).enumerate() {
            all[(top + index / side) * SIZE[0] + left + index % side] = pixel;
        }
    }
    all
});

pub(super) fn plugin(app: &mut App) {
    let mut images = app.world_mut().get_resource_or_init::<Assets<Image>>();
    let atlas = Atlas(images.add(image(SIZE, PIXELS.clone())));
    app.insert_resource(atlas);
}

#[derive(Resource)]
pub struct Atlas(pub Handle<Image>);

pub fn image([width, height]: [usize; 2], pixels: Vec<[u8; 4]>) -> Image {
    let size = Extent3d { width: width as u32, height: height as u32, depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    Image::new(size, TextureDimension::D2, pixels.into_flattened(), format, usage)
}

/// The robot as RGBA bytes, for the window's icon.
#[cfg(not(target_family = "wasm"))]
pub fn icon(size: usize) -> Vec<u8> {
    pixels(Art::StaringRobot, size, 0).flatten().collect()
}

fn pixels(art: Art, size: usize, pad: usize) -> impl Iterator<Item = [u8; 4]> {
    let (side, pixel) = (size + 2 * pad, 2.0 / size as f32);
    (0..side * side).map(move |index| {
        let at = vec2((index % side) as f32, (index / side) as f32) + Vec2::splat(0.5 - pad as f32);
        art.colour_at(at * pixel - Vec2::splat(1.0), pixel)
    })
}

fn corner(art: Art, level: usize) -> [usize; 2] {
    let larger: usize = SIZES[..level].iter().map(|size| size + 2 * PAD).sum();
    [art as usize % COLUMNS * SLOT[0] + larger, art as usize / COLUMNS * SLOT[1]]
}

/// The texels for a sprite that will be `pixels` wide, and by what factor they overhang it.
pub fn source(art: Art, pixels: f32) -> (Rect, f32) {
    let level = SIZES.iter().rposition(|&size| size as f32 >= pixels * 0.85).unwrap_or(0);
    let ([left, top], size) = (corner(art, level), SIZES[level] as f32);
    let own = Rect::at_corner(vec2((left + PAD) as f32, (top + PAD) as f32), Vec2::splat(size));
    if art == Art::Square { (own, 1.0) } else { (own.inflate(1.0), 1.0 + 2.0 / size) }
}

/// A sprite at a place on the screen.
#[derive(Clone, Copy)]
pub struct PlacedArt {
    pub art: Art,
    pub at: Vec2,
    pub size: Vec2,
    /// The rotation, clockwise in radians.
    pub turn: f32,
    pub ink: LinearRgba,
}

impl PlacedArt {
    pub fn new(art: Art, at: Vec2, side: f32, ink: impl Into<LinearRgba>) -> Self {
        Self { art, at, size: Vec2::splat(side), turn: 0.0, ink: ink.into() }
    }

    /// Gives an entity this look. Bevy's y points up.
    pub fn dress(self, sprite: &mut Sprite, transform: &mut Transform, pixels_per_point: f32) {
        let (texels, overhang) = source(self.art, self.size.max_element() * pixels_per_point);
        sprite.rect = Some(texels);
        sprite.custom_size = Some(self.size * overhang);
        // A sprite's colour is not premultiplied.
        let alpha = self.ink.alpha;
        sprite.color = if alpha == 0.0 {
            Color::NONE
        } else {
            LinearRgba { alpha, ..self.ink / alpha }.into()
        };
        (transform.translation.x, transform.translation.y) = (self.at.x, -self.at.y);
        transform.rotation = Quat::from_rotation_z(-self.turn);
    }
}

impl Atlas {
    /// A sprite that shows nothing until [`PlacedArt::dress`] gives it a look.
    pub fn sprite(&self, depth: f32) -> (Sprite, Transform) {
        let sprite = Sprite { color: Color::NONE, ..Sprite::from_image(self.0.clone()) };
        (sprite, Transform::from_xyz(0.0, 0.0, depth))
    }
}
