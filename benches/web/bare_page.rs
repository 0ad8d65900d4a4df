//! The least page that Bevy and egui can make. `scripts/web bench` times Kraj's first frame against it.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPlugin, EguiPrimaryContextPass,
    egui::{
        self,
        epaint::text::{FontInsert, FontPriority, InsertFontFamily},
    },
};

fn main() {
    let window = Window { canvas: Some("#board".into()), fit_canvas_to_parent: true, ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins(EguiPlugin::default())
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn(Camera2d);
            commands.spawn(Sprite::from_color(Color::WHITE, Vec2::splat(80.0)));
        })
        .add_systems(EguiPrimaryContextPass, greet)
        .run();
}

fn greet(mut contexts: EguiContexts) -> Result {
    let context = contexts.ctx_mut()?;
    // On a page, egui is built with no fonts of its own.
    context.add_font(FontInsert::new(
        "Hack",
        egui::FontData::from_static(epaint_default_fonts::HACK_REGULAR),
        vec![InsertFontFamily {
            family: egui::FontFamily::Proportional,
            priority: FontPriority::Highest,
        }],
    ));
    egui::Window::new("Bare").show(context, |ui| ui.label("Hello"));
    Ok(())
}
