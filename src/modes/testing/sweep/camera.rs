//! A picture of a whole screen, filled on the processor as an export is.

use std::{fs::File, path::Path};

use bevy_egui::egui::{self, Context, FullOutput, TexturesDelta};

use super::screens::WindowSize;
use crate::{
    export::{painter::fill_entities, surface::Surface},
    modes::testing::Panels,
};

/// Every change that egui has made to its textures. Add it before the first frame.
#[derive(Default)]
pub struct Textures(Vec<TexturesDelta>);

impl egui::Plugin for Textures {
    fn debug_name(&self) -> &'static str {
        "textures"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        self.0.push(std::mem::take(&mut output.textures_delta));
    }
}

pub fn save(panels: &mut Panels, size: WindowSize, path: &Path) {
    // The small pictures of cases are drawn by jobs that nothing waits for.
    for _ in 0..4 {
        std::thread::sleep(std::time::Duration::from_millis(10));
        panels.0.step();
    }
    let (context, pixels) = (panels.0.ctx.clone(), size.window.as_uvec2());
    let mut surface = Surface::new(pixels.as_usizevec2().into(), size.zoom(), false);
    for changes in &context.plugin::<Textures>().lock().0 {
        surface.update_textures(&mut changes.clone());
    }
    fill_entities(&mut surface, panels.kraj().world_mut());
    surface.fill_words(&context.tessellate(panels.0.output().shapes.clone(), size.zoom()));
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), pixels.x, pixels.y);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header().unwrap().write_image_data(surface.pixels().as_flattened()).unwrap();
}
