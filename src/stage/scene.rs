//! What every picture of the board has, and the live simulation that is kept at its step.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    compressed_axes::CompressedAxes, fading::Fading, frame::Frame, playback::Playback,
    replay::Replay,
};
use crate::live::{Moment, Simulation};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scene>()
        .init_resource::<Running>()
        .add_systems(Update, simulate.run_if(resource_changed::<Scene>).in_set(Frame::Simulate));
}

/// A picture depends only on this, on the marks that the mode has added, and on the camera.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Scene {
    pub replay: Option<Arc<Replay>>,
    /// The position in steps. The entities are at the next whole step.
    pub position: f64,
    /// The same position in running time, which sets the beat of whatever pulses.
    pub seconds: f64,
    pub fading: Fading,
    pub axes: Option<Arc<CompressedAxes>>,
    pub labels: Labels,
    /// These words replace the step's own caption.
    pub caption: Option<String>,
}

/// How much is written and pointed out on the board.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Labels {
    /// The board explains each step.
    #[default]
    Full,
    /// The board has only its coordinates and a caption.
    Few,
    None,
}

impl Scene {
    pub fn of(replay: &Arc<Replay>, playback: &Playback) -> Self {
        Self {
            replay: Some(replay.clone()),
            position: playback.position,
            seconds: playback.seconds(&replay.pace),
            ..default()
        }
    }

    /// A scene with no board, and these words in its place.
    pub fn of_words(words: String) -> Self {
        Self { caption: Some(words), ..default() }
    }

    pub fn step(&self) -> u64 {
        self.position.ceil() as u64
    }

    /// How far the picture has come from the step before to the current one, from 0 to 1.
    pub fn blend(&self) -> f64 {
        1.0 - (self.position.ceil() - self.position)
    }

    /// How long ago a step began, in steps. The age is 1 when the timeline rests on that step.
    pub fn age(&self, step: u64) -> f32 {
        let rested = if step == self.fading.step { self.fading.rested } else { 0.0 };
        (self.position - step as f64 + 1.0 + rested) as f32
    }

    pub fn explains(&self) -> bool {
        self.labels == Labels::Full
    }
}

/// The simulation on this world, and the replay that it runs.
#[derive(Resource, Default)]
struct Running(Option<(Arc<Replay>, Simulation)>);

fn simulate(world: &mut World) {
    let scene = world.resource::<Scene>();
    let (replay, step) = (scene.replay.clone(), scene.step());
    let running = world.resource_mut::<Running>().0.take();
    let Some(replay) = replay else {
        Simulation::clear(world);
        world.remove_resource::<Moment>();
        return;
    };
    let mut simulation = match running {
        Some((running, simulation)) if running == replay => simulation,
        _ => Simulation::start_traced(world, replay.script.clone()),
    };
    simulation.seek(world, step.min(replay.timeline.length));
    if let Some(moment) = simulation.moment(world) {
        world.insert_resource(moment);
    }
    world.resource_mut::<Running>().0 = Some((replay, simulation));
}
