//! A world with the live rules and the board's plugins, but no renderer: its sprites and quads are
//! filled on the processor instead.

use bevy::prelude::*;
use bevy_egui::egui::{Context, RawInput, ViewportId};

use super::surface::Surface;
use crate::{
    board::{
        self,
        atlas::Atlas,
        canvas::Canvas,
        egui_types::to_rect,
        quads::{Quads, Vertex},
        screen::ScreenRect,
        theme,
    },
    lesson_view,
    stage::{self, scene::Scene},
};

pub struct Painter {
    pub(super) app: App,
    context: Context,
    surface: Surface,
    /// The picture's area, in points.
    rect: Rect,
    pub(super) scale: f32,
    calm: bool,
    marks: Vec<Entity>,
}

impl Painter {
    /// Makes a painter with `scale` pixels for each point.
    pub fn new(size @ [width, height]: [u16; 2], scale: f32, calm: bool, is_light: bool) -> Self {
        let (mut app, context) = (App::new(), Context::default());
        app.add_plugins((stage::plugin, board::plugin, lesson_view::plugin));
        theme::apply(&context);
        let pixels = vec2(width.into(), height.into());
        let (surface, rect) = (
            Surface::new(size.map(usize::from), scale, is_light),
            Rect::at_corner(Vec2::ZERO, pixels / scale),
        );
        Self { app, context, surface, rect, scale, calm, marks: Vec::new() }
    }

    /// Adds marks to the next picture.
    pub fn mark(&mut self, marks: impl IntoIterator<Item = impl Component>) {
        for mark in marks {
            self.marks.push(self.app.world_mut().spawn(mark).id());
        }
    }

    /// Returns the pixels as RGBA.
    pub fn paint(&mut self, scene: Scene) -> Vec<[u8; 4]> {
        let mut input = RawInput { screen_rect: Some(to_rect(self.rect)), ..default() };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point =
            Some(self.scale);
        self.app.insert_resource(scene);
        let mut output = self.context.run_ui(input, |ui| {
            self.app
                .insert_resource(Canvas::new(
                    ui.painter().with_clip_rect(to_rect(self.rect)),
                    self.calm,
                ))
                .update();
        });
        for mark in self.marks.drain(..) {
            self.app.world_mut().despawn(mark);
        }
        fill_entities(&mut self.surface, self.app.world_mut());
        self.surface.update_textures(&mut output.textures_delta);
        self.surface.fill_words(&self.context.tessellate(output.shapes, self.scale));
        self.surface.pixels()
    }
}

/// Fills the sprites and meshes from back to front, as the renderer sorts them.
pub fn fill_entities(surface: &mut Surface, world: &mut World) {
    let mut query = world.query::<(&Transform, AnyOf<(&Quads, &Sprite)>)>();
    let mut entities: Vec<_> = query.iter(world).collect();
    entities.sort_by(|(a, _), (b, _)| {
        let [a, b] = [a, b].map(|it| [it.translation.z, -it.translation.y, it.translation.x]);
        a.partial_cmp(&b).unwrap_or(std::cmp::Ordering::Equal)
    });
    let (images, atlas) = (world.resource::<Assets<Image>>(), &world.resource::<Atlas>().0);
    for (index, (transform, (quads, sprite))) in entities.into_iter().enumerate() {
        let Some(image) = images.get(sprite.map_or(atlas, |it| &it.image)) else { continue };
        match (quads, sprite) {
            (Some(ground), _) if index == 0 => surface.start_with(&ground.all, image),
            (Some(quads), _) => surface.fill_quads(&quads.all, image),
            (_, Some(sprite)) => surface.fill_quads(&[quad_of(sprite, transform, image)], image),
            (None, None) => {}
        }
    }
}

fn quad_of(sprite: &Sprite, transform: &Transform, image: &Image) -> [Vertex; 4] {
    let texels = sprite.rect.unwrap_or(Rect { min: Vec2::ZERO, max: image.size_f32() });
    let places =
        Rect::from_center_size(Vec2::ZERO, sprite.custom_size.unwrap_or(texels.size())).corners();
    let colour = sprite.color.to_linear();
    let ink = colour.with_alpha(1.0) * colour.alpha;
    std::array::from_fn(|corner| {
        let at = transform.transform_point(Vec3::new(places[corner].x, -places[corner].y, 0.0));
        Vertex { at: vec2(at.x, -at.y), texel: texels.corners()[corner], ink }
    })
}
