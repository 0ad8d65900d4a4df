//! The rules as ECS systems over entities, which work each answer out on their own.
//!
//! Nothing here may use the solvers: a shared bug would read "agree".

pub mod arduino;
mod journal;
mod mistake;
pub mod pattern;
pub mod snake;

use bevy_ecs::{
    prelude::*,
    schedule::{ScheduleConfigs, SingleThreadedExecutor},
    system::ScheduleSystem,
};

use crate::case::{Case, Outcome};
pub use journal::{Event, Happening, Journal};
pub use mistake::{Mistake, Mistakes};

/// A system in a schedule, which a mistake can replace.
type Rule = ScheduleConfigs<ScheduleSystem>;

/// An entity that rewinding despawns.
#[derive(Component, Default)]
struct Actor;

/// An entity that never changes, and so outlives rewinding.
#[derive(Component, Default)]
struct Scenery;

#[derive(Resource, Default)]
pub struct Clock {
    pub step: u64,
    /// The step that this run of the systems must not pass.
    target: u64,
    pub ended: bool,
}

/// Why a case cannot be simulated, though it can be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooManyCells { limit: u32 },
    TooManyMoves { limit: u32 },
    TooManyTurns { limit: u32 },
    BoardTooWideForKeys { limit: u32 },
    WrongProblem(Mistake),
}

/// A case and its mistakes, prepared once and shared by every simulation of them.
#[derive(Clone)]
pub enum Script {
    Arduino(arduino::ArduinoScript),
    Snake(snake::SnakeScript),
    Pattern(pattern::PatternScript),
}

impl Script {
    pub fn prepare(case: &Case, mistakes: Mistakes) -> Result<Self, Refusal> {
        if let Some(stray) = mistakes.iter().find(|mistake| mistake.problem() != case.problem()) {
            return Err(Refusal::WrongProblem(stray));
        }
        Ok(match case {
            Case::Arduino(case) => Self::Arduino(arduino::ArduinoScript::prepare(case, mistakes)?),
            Case::Snake(case) => Self::Snake(snake::SnakeScript::prepare(case, mistakes)?),
            Case::Pattern(case) => Self::Pattern(pattern::PatternScript::prepare(case, mistakes)),
        })
    }

    /// Runs the script to its end, on a world of its own.
    pub fn outcome(self) -> Option<Outcome> {
        let mut world = World::new();
        Simulation::start(&mut world, self, Journal::default()).seek(&mut world, u64::MAX);
        world.resource::<Journal>().latest()?.outcome()
    }
}

/// What the entities are doing at the current step, as plain data.
#[derive(Resource, Clone, Debug, PartialEq)]
pub enum Moment {
    Arduino(arduino::ArduinoMoment),
    Snake(snake::SnakeMoment),
    Pattern(pattern::PatternMoment),
}

/// Runs a script on a world, which may hold other things too.
pub struct Simulation {
    script: Script,
    schedule: Schedule,
}

impl Simulation {
    /// Replaces any earlier simulation's entities, and stops at step 0.
    pub fn start(world: &mut World, script: Script, journal: Journal) -> Self {
        Self::clear(world);
        world.insert_resource(journal);
        let mut schedule = Schedule::default();
        schedule.set_executor(SingleThreadedExecutor::new());
        schedule.add_systems(match &script {
            Script::Arduino(script) => arduino::install(world, script),
            Script::Snake(script) => snake::install(world, script),
            Script::Pattern(script) => pattern::install(world, script),
        });
        let mut simulation = Self { script, schedule };
        simulation.rewind(world);
        simulation
    }

    /// Removes whatever a simulation has put in the world.
    pub fn clear(world: &mut World) {
        despawn_all::<Actor>(world);
        despawn_all::<Scenery>(world);
        world.remove_resource::<arduino::ArduinoScript>();
        world.remove_resource::<snake::SnakeScript>();
        world.remove_resource::<pattern::PatternScript>();
    }

    /// Goes to `step`, or to the end if that comes first. Going back starts again from step 0.
    pub fn seek(&mut self, world: &mut World, step: u64) {
        if step < world.resource::<Clock>().step {
            self.rewind(world);
        }
        while self.advance_toward(world, step) {}
    }

    /// Runs the systems once, which may cover many steps. Returns false if there was nothing to do.
    pub fn advance_toward(&mut self, world: &mut World, target: u64) -> bool {
        let mut clock = world.resource_mut::<Clock>();
        let runs = !clock.ended && clock.step < target;
        if runs {
            clock.target = target;
            self.schedule.run(world);
        }
        runs
    }

    pub fn moment(&self, world: &mut World) -> Option<Moment> {
        match self.script {
            Script::Arduino(_) => arduino::ArduinoMoment::of(world).map(Moment::Arduino),
            Script::Snake(_) => snake::SnakeMoment::of(world).map(Moment::Snake),
            Script::Pattern(_) => pattern::PatternMoment::of(world).map(Moment::Pattern),
        }
    }

    fn rewind(&mut self, world: &mut World) {
        despawn_all::<Actor>(world);
        world.insert_resource(Clock::default());
        match &self.script {
            Script::Arduino(script) => arduino::spawn(world, script),
            Script::Snake(script) => snake::spawn(world, script),
            Script::Pattern(_) => pattern::spawn(world),
        }
        // With a target of 0 nothing moves, but the systems set step 0 up.
        self.schedule.run(world);
    }
}

fn despawn_all<Marker: Component>(world: &mut World) {
    let entities: Vec<Entity> =
        world.query_filtered::<Entity, With<Marker>>().iter(world).collect();
    for entity in entities {
        world.despawn(entity);
    }
}

#[cfg(test)]
mod tests;
