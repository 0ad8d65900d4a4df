//! What the board is to show, and the live simulation that is kept at that step.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    compressed_axes::CompressedAxes,
    frame::Frame,
    playback::{Playback, Replay, Track},
    walkthrough::{Page, Walkthrough},
};
use crate::{
    case::{
        Checkpoint,
        arduino::Move,
        geometry::Point,
        pattern::{Placement, Role, Shape},
    },
    judge::claim::Claim,
    live::{Journal, Moment, Simulation},
    play::{preview::Preview, sketch::Shapes},
    text::{self, t},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Scene>()
        .init_resource::<Running>()
        .add_message::<Framing>()
        .add_message::<Played>()
        .add_systems(Update, simulate.run_if(resource_changed::<Scene>).in_set(Frame::Simulate));
}

/// With the camera, this is all that a picture depends on.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Scene {
    pub replay: Option<Arc<Replay>>,
    /// In steps. The entities are at the next whole one.
    pub position: f64,
    /// The same place in running time, which sets the beat of whatever pulses.
    pub seconds: f64,
    pub aftermath: Aftermath,
    pub kind: Kind,
    pub ghosts: Vec<Ghost>,
    /// Replaces the step's caption.
    pub caption: Option<String>,
    pub axes: Option<Arc<CompressedAxes>>,
    pub follow: bool,
    /// Whether what each method has cost is written under the board.
    pub counters: bool,
    pub lesson: Option<Page>,
}

/// A game rests between moves, and what happened last goes on fading meanwhile.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Aftermath {
    pub step: u64,
    /// How long it has rested there, in steps.
    pub rested: f64,
}

impl Aftermath {
    /// By then every effect is over.
    const LONGEST: f64 = 3.0;

    pub fn over(step: u64) -> Self {
        Self { step, rested: Self::LONGEST }
    }

    /// This one some time later, if it is not over by now.
    pub fn later(self, step: u64, steps: f64) -> Option<Self> {
        let rested = if step == self.step { self.rested } else { 0.0 };
        (rested < Self::LONGEST)
            .then_some(Self { step, rested: (rested + steps).min(Self::LONGEST) })
    }
}

/// What is drawn beside the live entities.
#[derive(Clone, Default, PartialEq)]
pub enum Kind {
    /// It explains each step.
    #[default]
    Replay,
    Title,
    /// With the choices, while it waits for a move.
    ArduinoGame {
        choices: Option<Choices>,
        stars: Option<u8>,
    },
    SnakeGame {
        trigger: Shape,
        body: Option<Shape>,
        scored: Vec<Scored>,
        target: u32,
    },
    /// The cursor is where the keys would draw.
    DrawnBoard {
        cursor: Option<Point>,
    },
    DrawnShapes {
        shapes: Shapes,
        active: Role,
        cursor: Option<Point>,
    },
}

#[derive(Clone, PartialEq)]
pub struct Choices {
    pub safe: Vec<Move>,
    pub hint: Option<Move>,
    pub preview: Option<Arc<Preview>>,
    /// None of them can win any more.
    pub hopeless: bool,
}

/// A match in the snake game, and the second that completed it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scored {
    pub placement: Placement,
    pub second: u64,
}

/// A state that the live one is not, to be drawn over it.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    /// Whose state it is, in words.
    pub who: String,
    pub checkpoint: Checkpoint,
    pub is_right: bool,
}

impl Ghost {
    pub fn of_solver(checkpoint: Checkpoint) -> Self {
        Self { who: t!("ghost-solver"), checkpoint, is_right: true }
    }

    pub fn of_program(claim: &Claim) -> Self {
        Self { who: t!("ghost-program"), checkpoint: claim.checkpoint.clone(), is_right: false }
    }
}

/// Asks the camera to move.
#[derive(Message, Clone, Copy, PartialEq)]
pub enum Framing {
    Fit,
    /// On the action.
    Focus,
}

/// Playback or a move has gone from one position to a later one. Seeking is not reported.
#[derive(Message)]
#[cfg_attr(
    all(target_os = "linux", not(feature = "sound")),
    expect(dead_code, reason = "for sound")
)]
pub struct Played {
    pub replay: Arc<Replay>,
    pub from: f64,
    pub to: f64,
}

impl Scene {
    /// A replay at a place, with the solver's ghost at the step where they differ.
    pub fn of(replay: &Arc<Replay>, playback: &Playback) -> Self {
        let difference = replay.timeline.comparison.difference.as_ref();
        let truth =
            difference.filter(|it| it.step == playback.step()).and_then(|it| it.solver.clone());
        Self {
            replay: Some(replay.clone()),
            position: playback.position,
            seconds: playback.seconds(&replay.pace),
            ghosts: Vec::from_iter(truth.map(Ghost::of_solver)),
            ..default()
        }
    }

    /// A lesson at a place, over its case's replay.
    pub fn of_lesson(walkthrough: &Arc<Walkthrough>, playback: &Playback) -> Self {
        let page = Page { walkthrough: walkthrough.clone(), position: playback.position };
        let (replay, now) = (&walkthrough.replay, page.now());
        Self {
            replay: Some(replay.clone()),
            position: page.live_position(),
            seconds: walkthrough.pace().time_at(playback.position),
            caption: Some(text::lesson::remark(&now.remark)),
            axes: replay.needed_axes(),
            lesson: Some(page),
            ..default()
        }
    }

    /// A lesson draws its own method's state instead.
    pub fn shows_live_method(&self) -> bool {
        self.explains() && self.lesson.is_none()
    }

    pub fn step(&self) -> u64 {
        self.position.ceil() as u64
    }

    /// How far the picture has come from the step before to the current one.
    pub fn blend(&self) -> f64 {
        1.0 - (self.position.ceil() - self.position)
    }

    /// How long ago a step began, in steps. It is 1 when the timeline rests on that step.
    pub fn age(&self, step: u64) -> f32 {
        let rested = if step == self.aftermath.step { self.aftermath.rested } else { 0.0 };
        (self.position - step as f64 + 1.0 + rested) as f32
    }

    pub fn explains(&self) -> bool {
        self.kind == Kind::Replay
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
        _ => Simulation::start(world, replay.script.clone(), Journal::default()),
    };
    simulation.seek(world, step);
    if let Some(moment) = simulation.moment(world) {
        world.insert_resource(moment);
    }
    world.resource_mut::<Running>().0 = Some((replay, simulation));
}
