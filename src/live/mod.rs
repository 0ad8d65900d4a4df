//! The rules as ECS systems over entities, which work each answer out on their own.
//!
//! Nothing here may use the solvers: a shared bug would read "agree".

pub mod arduino;
mod chain;
pub mod chapter;
mod journal;
mod mistake;
pub mod pattern;
#[cfg(feature = "gui")]
pub mod rule_source;
pub mod snake;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod step_trace;

use bevy_ecs::{prelude::*, schedule::SingleThreadedExecutor};

use crate::case::{Case, Outcome, Problem};
use chain::Chain;
#[cfg(feature = "gui")]
pub use chain::short_name;
pub use chain::{Rule, RuleKind};
pub use journal::{Event, Happening, Journal};
pub use mistake::{Mistake, Mistakes};
pub use step_trace::StepTrace;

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

    pub fn mistakes(&self) -> Mistakes {
        match self {
            Self::Arduino(script) => script.mistakes,
            Self::Snake(script) => script.mistakes,
            Self::Pattern(script) => script.1,
        }
    }

    /// Runs the script to its end, on a world of its own.
    pub fn outcome(self) -> Option<Outcome> {
        let mut world = World::new();
        Simulation::start(&mut world, self, Journal::default()).seek(&mut world, u64::MAX);
        world.resource::<Journal>().latest()?.outcome()
    }
}

/// A problem's rules in order, with these mistakes in place of the right ones.
#[cfg(any(feature = "gui", test))]
pub fn rules(problem: Problem, mistakes: Mistakes) -> Vec<Rule> {
    let mut chain = Chain::default();
    add_rules(&mut chain, problem, mistakes);
    chain.rules
}

fn add_rules(chain: &mut Chain, problem: Problem, mistakes: Mistakes) {
    match problem {
        Problem::Arduino => arduino::add_rules(chain, mistakes),
        Problem::Snake => snake::add_rules(chain, mistakes),
        Problem::Pattern => pattern::add_rules(chain, mistakes),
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
        let (mut simulation, _) = Self::install(world, script, journal, Chain::default());
        simulation.rewind(world);
        simulation
    }

    /// Starts a simulation that keeps a [`StepTrace`] of its latest step in the world.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn start_traced(world: &mut World, script: Script) -> Self {
        let (mut simulation, rules) = Self::install(
            world,
            script,
            Journal::default(),
            Chain::calling_after_each(step_trace::note),
        );
        world.insert_resource(StepTrace::new(rules));
        simulation.rewind(world);
        simulation
    }

    fn install(
        world: &mut World,
        script: Script,
        journal: Journal,
        mut chain: Chain,
    ) -> (Self, Vec<Rule>) {
        Self::clear(world);
        world.insert_resource(journal);
        let problem = match &script {
            Script::Arduino(script) => {
                world.insert_resource(script.clone());
                Problem::Arduino
            }
            Script::Snake(script) => {
                world.insert_resource(script.clone());
                Problem::Snake
            }
            Script::Pattern(script) => {
                pattern::install(world, script);
                Problem::Pattern
            }
        };
        add_rules(&mut chain, problem, script.mistakes());
        let (rules, systems) = chain.finish();
        let mut schedule = Schedule::default();
        schedule.set_executor(SingleThreadedExecutor::new());
        schedule.add_systems(systems);
        (Self { script, schedule }, rules)
    }

    /// Removes whatever a simulation has put in the world.
    pub fn clear(world: &mut World) {
        despawn_all::<Actor>(world);
        despawn_all::<Scenery>(world);
        world.remove_resource::<arduino::ArduinoScript>();
        world.remove_resource::<snake::SnakeScript>();
        world.remove_resource::<pattern::PatternScript>();
        world.remove_resource::<StepTrace>();
    }

    /// Goes to `step`, or to the end if that comes first. Going back starts again from step 0.
    pub fn seek(&mut self, world: &mut World, step: u64) {
        if step < world.resource::<Clock>().step {
            self.rewind(world);
        }
        if world.contains_resource::<StepTrace>() && step > 0 {
            // The last step gets a run of its own, so that the trace holds no earlier step.
            while self.advance_toward(world, step - 1) {}
            let clock = world.resource::<Clock>();
            if clock.step < step && !clock.ended {
                step_trace::record(world, |world| _ = self.advance_toward(world, step));
            }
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
        world.resource_mut::<Journal>().rewind();
        match &self.script {
            Script::Arduino(script) => arduino::spawn(world, script),
            Script::Snake(script) => snake::spawn(world, script),
            Script::Pattern(_) => pattern::spawn(world),
        }
        // With a target of 0 nothing moves, but the systems set step 0 up.
        step_trace::record(world, |world| self.schedule.run(world));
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
