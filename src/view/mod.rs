//! Dresses the live entities and draws them, with their camera, axes and words.
//!
//! Everything is painted through egui's painter, which smooths edges without multisampling and
//! needs no graphics card. The [`Draw`] schedule thus runs on any world that has a [`Shot`] and a
//! [`Canvas`], and it changes nothing that the rules read.

mod arduino;
mod axes;
mod bounds;
mod camera;
mod caption;
pub mod hangul;
mod inset;
mod overlay;
mod pattern;
mod pen;
mod polyline;
mod sketch;
mod snake;
mod sprites;
mod squeeze;
mod strip;
pub mod theme;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use bevy_egui::egui::{Painter, Pos2, Vec2};

use crate::{case::geometry::Point, workbench::shot::Shot};
pub use sprites::icon;
pub use squeeze::Squeeze;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Draw;

/// The frame's table of contents.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Layer {
    /// Gives newly spawned entities what drawing them needs.
    Dress,
    /// Says how large the scene is, and where its action is.
    Measure,
    Camera,
    Ground,
    Figures,
    Marks,
    Words,
}

/// Where to paint this frame, and what the pointer does there.
#[derive(Resource)]
pub struct Canvas {
    pub painter: Painter,
    pub hover: Option<Pos2>,
    pub drag: Vec2,
    pub zoom: f32,
    /// Since the last frame.
    pub seconds: f64,
}

/// What lies under the pointer, for whoever handles a click.
#[derive(Resource, Default)]
pub struct Hovered {
    pub point: Option<Point>,
    /// Of the pattern's snake.
    pub segment: Option<u32>,
}

pub fn install(world: &mut World) {
    use Layer::*;
    let mut schedule = Schedule::new(Draw);
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.configure_sets((Dress, Measure, Camera, Ground, Figures, Marks, Words).chain());
    for add in [
        camera::systems,
        sprites::systems,
        arduino::systems,
        snake::systems,
        pattern::systems,
        sketch::systems,
        strip::systems,
        caption::systems,
    ] {
        add(&mut schedule);
    }
    world.add_schedule(schedule);
    world.init_resource::<Shot>();
    world.init_resource::<Hovered>();
    world.init_resource::<Squeeze>();
    world.init_resource::<camera::Camera>();
    world.init_resource::<camera::Extent>();
}

/// Starts and ends gently.
fn ease(t: f64) -> f64 {
    t * t * (3.0 - 2.0 * t)
}
