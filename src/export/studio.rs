//! A world of its own, on which the live systems run and the view draws them.

use bevy::prelude::World;
use bevy_egui::egui::{Context, Pos2, RawInput, Rect, Vec2, ViewportId, vec2};

use super::{Export, surface::Surface};
use crate::{
    text::{self, Language},
    view::{self, Canvas, theme},
    workbench::shot::{self, Shot},
};

/// In points. A larger picture is the same layout, sharper.
const LAYOUT: Vec2 = vec2(720.0, 540.0);

pub struct Studio<'a> {
    export: &'a Export,
    world: World,
    context: Context,
    surface: Surface,
}

impl<'a> Studio<'a> {
    pub fn new(export: &'a Export) -> Self {
        let (mut world, context) = (World::new(), Context::default());
        view::install(&mut world);
        theme::apply(&context);
        let hangul = (text::language() == Language::Korean).then(view::hangul::find).flatten();
        context.set_fonts(theme::fonts(hangul));
        Self { export, world, context, surface: Surface::new(export.size.map(usize::from)) }
    }

    /// The picture at a position, as RGBA.
    pub fn shoot(&mut self, position: f64) -> Vec<[u8; 4]> {
        let Export { ref replay, size: [width, height], compressed, .. } = *self.export;
        self.world.insert_resource(Shot { compressed, ..Shot::of(replay, position) });
        shot::perform(&mut self.world);

        let pixels = vec2(width.into(), height.into());
        let scale = (pixels / LAYOUT).min_elem();
        let rect = Rect::from_min_size(Pos2::ZERO, pixels / scale);
        let mut input = RawInput { screen_rect: Some(rect), ..RawInput::default() };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);
        let mut output = self.context.run_ui(input, |ui| {
            let painter = ui.painter().with_clip_rect(rect);
            self.world.insert_resource(Canvas {
                painter,
                hover: None,
                drag: Vec2::ZERO,
                zoom: 1.0,
                seconds: 0.0,
            });
            self.world.run_schedule(view::Draw);
        });
        self.surface.update_textures(&mut output.textures_delta);
        self.surface.paint(&self.context.tessellate(output.shapes, scale), scale)
    }
}
