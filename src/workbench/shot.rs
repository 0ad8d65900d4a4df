//! What the board shows, and the live simulation that is kept at that step.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Activity, Replay, Workbench, chase::Standing, drawing::Picture, drawing::Tool};
use crate::{
    case::{
        Checkpoint,
        arduino::Move,
        pattern::{Placement, Role, Shape},
    },
    live::{Journal, Moment, Simulation},
    play::sketch::Shapes,
};

#[derive(Resource, Clone, Default)]
pub struct Shot {
    pub replay: Option<Arc<Replay>>,
    /// In steps. The entities are at the next whole one.
    pub position: f64,
    pub extra: Extra,
    /// Replaces the step's caption.
    pub caption: Option<String>,
    /// The camera fits everything when this changes, and goes to the action when `focus` does.
    pub framing: u64,
    pub focus: u64,
    pub follow: bool,
    /// `None` leaves it to the view.
    pub compressed: Option<bool>,
}

/// What is drawn beside the live entities, as plain values.
#[derive(Clone, Default)]
pub enum Extra {
    #[default]
    None,
    /// The solver's truth, where the live state first parts from it.
    Ghost(Checkpoint),
    Chase {
        safe: Vec<Move>,
        hint: Option<Move>,
        waiting: bool,
    },
    Hunt {
        trigger: Shape,
        body: Option<Shape>,
        placements: Vec<Placement>,
    },
    Board,
    Shapes {
        shapes: Shapes,
        active: Role,
    },
}

impl Shot {
    /// A replay at a position, with the solver's ghost at the step where they differ.
    pub fn of(replay: &Arc<Replay>, position: f64) -> Self {
        let difference = replay.timeline.comparison.difference.as_ref();
        let truth = difference.filter(|it| it.step == position.ceil() as u64);
        let extra = truth.and_then(|it| it.solver.clone()).map_or(Extra::None, Extra::Ghost);
        Self { replay: Some(replay.clone()), position, extra, ..Self::default() }
    }

    /// How far the view has come from the step before to the current one.
    pub fn blend(&self) -> f64 {
        1.0 - (self.position.ceil() - self.position)
    }

    /// Whether this is a replay, which explains its steps, rather than a game.
    pub fn explains(&self) -> bool {
        matches!(self.extra, Extra::None | Extra::Ghost(_))
    }
}

impl Workbench {
    pub fn shot(&self) -> Shot {
        let (position, extra) = match self.activity() {
            Activity::Replay => {
                let position = self.desk().playback.position;
                let shot = self.desk().replay().map(|replay| Shot::of(replay, position));
                (position, shot.map(|shot| shot.extra).unwrap_or_default())
            }
            Activity::Chase => self.arcade.game.as_ref().map_or((0.0, Extra::None), |game| {
                let waiting = game.standing() == Standing::Playing && !game.playback.is_moving();
                let extra = Extra::Chase { safe: game.safe_moves(), hint: game.hint(), waiting };
                (game.playback.position, extra)
            }),
            Activity::Hunt => {
                let round = &self.arcade.round;
                let body = round.hunt.pattern().map(|case| case.snake);
                let (trigger, placements) = (round.hunt.trigger.clone(), round.placements());
                (round.position, Extra::Hunt { trigger, body, placements })
            }
            Activity::Draw => {
                let drawing = self.drawing();
                let end = drawing.replay.as_ref().map_or(0, |replay| replay.timeline.length);
                let extra = match (&drawing.picture, drawing.tool) {
                    (Picture::Shapes(shapes), Tool::Point(active)) => {
                        Extra::Shapes { shapes: shapes.clone(), active }
                    }
                    _ => Extra::Board,
                };
                (end as f64, extra)
            }
        };
        Shot {
            replay: self.shown_replay().cloned(),
            position,
            extra,
            caption: self.instruction(),
            framing: self.framing,
            focus: self.focus,
            follow: self.follow && self.activity() == Activity::Replay,
            compressed: self.compressed,
        }
    }
}

/// The simulation on this world, and the replay that it runs.
#[derive(Resource, Default)]
pub struct Stage(Option<(Arc<Replay>, Simulation)>);

/// Brings the world's live entities to the shot's step.
pub fn perform(world: &mut World) {
    let Shot { replay, position, .. } = world.resource::<Shot>();
    let (replay, step) = (replay.clone(), position.ceil() as u64);
    let running = world.get_resource_or_init::<Stage>().0.take();
    let Some(replay) = replay else {
        Simulation::clear(world);
        world.remove_resource::<Moment>();
        return;
    };
    let mut simulation = match running {
        Some((running, simulation)) if Arc::ptr_eq(&running, &replay) => simulation,
        _ => Simulation::start(world, replay.script.clone(), Journal::default()),
    };
    simulation.seek(world, step);
    if let Some(moment) = simulation.moment(world) {
        world.insert_resource(moment);
    }
    world.resource_mut::<Stage>().0 = Some((replay, simulation));
}
