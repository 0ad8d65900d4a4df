//! What the board shows, and the live simulation that is kept at that step.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Activity, Replay, Workbench, chase::Standing, drawing::Picture, drawing::Tool};
use crate::{
    case::{
        Checkpoint,
        arduino::Move,
        geometry::Point,
        pattern::{Placement, Role, Shape},
    },
    judge::claim::Claim,
    live::{Journal, Moment, Simulation},
    play::sketch::Shapes,
    text::t,
};

#[derive(Resource, Clone, Default)]
pub struct Shot {
    pub replay: Option<Arc<Replay>>,
    /// In steps. The entities are at the next whole one.
    pub position: f64,
    pub ghosts: Vec<Ghost>,
    pub extra: Extra,
    /// Where the keys would draw.
    pub cursor: Option<Point>,
    /// Replaces the step's caption.
    pub caption: Option<String>,
    /// The camera fits everything when this changes, and goes to the action when `focus` does.
    pub framing: u64,
    pub focus: u64,
    pub follow: bool,
    /// `None` leaves it to the view.
    pub compressed: Option<bool>,
}

/// A state that the live one is not, to be drawn over it.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    /// Whose state it is, in words.
    pub who: String,
    pub checkpoint: Checkpoint,
}

impl Ghost {
    /// The solver's state, at the step where the live one parts from it.
    fn of_solver(replay: &Replay, position: f64) -> Option<Self> {
        let difference = replay.timeline.comparison.difference.as_ref();
        let truth = difference.filter(|it| it.step == position.ceil() as u64)?;
        Some(Self { who: t!("ghost-solver"), checkpoint: truth.solver.clone()? })
    }
}

/// What is drawn beside the live entities, as plain values.
#[derive(Clone, Default)]
pub enum Extra {
    #[default]
    None,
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
        let ghosts = Ghost::of_solver(replay, position).into_iter().collect();
        Self { replay: Some(replay.clone()), position, ghosts, ..Self::default() }
    }

    /// How far the view has come from the step before to the current one.
    pub fn blend(&self) -> f64 {
        1.0 - (self.position.ceil() - self.position)
    }

    /// Whether this is a replay, which explains its steps, rather than a game.
    pub fn explains(&self) -> bool {
        matches!(self.extra, Extra::None)
    }
}

impl Workbench {
    fn ghosts(&self) -> Vec<Ghost> {
        let desk = self.desk();
        let Some(replay) = desk.replay().filter(|_| self.activity() == Activity::Replay) else {
            return Vec::new();
        };

        // A claimed death is a place, worth seeing all along; a claimed board belongs to its turn.
        let shown = |claim: &&Claim| {
            matches!(claim.checkpoint, Checkpoint::Death { .. }) && !self.teaching
                || claim.step.min(replay.timeline.length) == desk.playback.step()
        };
        let claim = desk.claim.as_ref().filter(shown).map(|claim| claim.checkpoint.clone());
        let claim = claim.map(|checkpoint| Ghost { who: t!("ghost-program"), checkpoint });
        Ghost::of_solver(replay, desk.playback.position).into_iter().chain(claim).collect()
    }

    pub fn shot(&self) -> Shot {
        let (position, extra) = match self.activity() {
            Activity::Replay | Activity::Judge => (self.desk().playback.position, Extra::None),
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
            ghosts: self.ghosts(),
            extra,
            cursor: self.drawing().cursor.filter(|_| self.activity() == Activity::Draw),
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
