//! Which rules were at work in the latest step, and which entities each of them changed.

use bevy_ecs::{change_detection::Tick, prelude::*};

use super::{
    Actor, Clock, Rule, RuleKind,
    arduino::{Blast, Player, Position, Robot, Scorch},
    pattern::{self, Batch, Cursor, Match, Overlay},
    snake::{Cast, Head, Leg},
};

#[derive(Resource)]
pub struct StepTrace {
    /// Every rule of the running simulation, in order.
    pub rules: Vec<Rule>,
    runs: Vec<RuleRun>,
    /// While a step is being recorded, these are the live entities as the last system left them.
    actors: Vec<Entity>,
    /// While a step is being recorded, this is when the last system ended.
    recording_since: Option<Tick>,
}

struct RuleRun {
    name: &'static str,
    /// The entities that the rule changed or spawned.
    changed: Vec<Entity>,
    despawned: usize,
}

impl StepTrace {
    pub(super) fn new(rules: Vec<Rule>) -> Self {
        Self { rules, runs: Vec::new(), actors: Vec::new(), recording_since: None }
    }

    /// The entities that a rule changed in this step, or `None` if the rule did not run.
    pub fn changes_of(&self, rule: Rule) -> Option<&[Entity]> {
        Some(&self.run_of(rule)?.changed)
    }

    /// How many entities a rule despawned in this step.
    pub fn despawns_of(&self, rule: Rule) -> usize {
        self.run_of(rule).map_or(0, |run| run.despawned)
    }

    fn run_of(&self, rule: Rule) -> Option<&RuleRun> {
        self.runs.iter().find(|run| run.name == rule.name)
    }
}

/// Runs one step with `run`, and records it if the world has a [`StepTrace`].
pub(super) fn record(world: &mut World, run: impl FnOnce(&mut World)) {
    let now = world.increment_change_tick();
    let Some(mut trace) = world.get_resource_mut::<StepTrace>() else { return run(world) };
    trace.runs.clear();
    trace.recording_since = Some(now);
    recount_actors(world);
    run(world);

    let is_start = world.resource::<Clock>().step == 0;
    let called_helpers = pattern::called_helpers(world);
    let trace = world.resource_mut::<StepTrace>().into_inner();
    trace.recording_since = None;
    for rule in &trace.rules {
        let has_run = match rule.kind {
            RuleKind::Preparation => is_start,
            RuleKind::Helper => called_helpers.contains(&rule.name),
            // A system has been noted already, if it ran.
            RuleKind::System(_) => false,
        };
        if has_run {
            trace.runs.push(RuleRun { name: rule.name, changed: Vec::new(), despawned: 0 });
        }
    }
}

/// Notes that the system of this name has just run.
pub(super) fn note(world: &mut World, name: &'static str) {
    let Some(since) = world.resource::<StepTrace>().recording_since else { return };
    let searches = [
        changed::<Position>,
        changed::<Player>,
        changed::<Robot>,
        changed::<Blast>,
        changed::<Scorch>,
        changed::<Head>,
        changed::<Cast>,
        changed::<Leg>,
        changed::<Cursor>,
        changed::<Overlay>,
        changed::<Batch>,
        changed::<Match>,
    ];
    let mut entities = Vec::new();
    for search in searches {
        entities.extend(search(world, since));
    }
    entities.sort_unstable();
    entities.dedup();

    let despawned = recount_actors(world);
    let now = world.change_tick();
    let mut trace = world.resource_mut::<StepTrace>();
    trace.runs.push(RuleRun { name, changed: entities, despawned });
    trace.recording_since = Some(now);
}

/// Notes which live entities there are. Returns how many of those that were last noted are gone.
fn recount_actors(world: &mut World) -> usize {
    let actors = world.query_filtered::<Entity, With<Actor>>().iter(world).collect();
    let before = std::mem::replace(&mut world.resource_mut::<StepTrace>().actors, actors);
    before.into_iter().filter(|&entity| world.get_entity(entity).is_err()).count()
}

fn changed<C: Component>(world: &mut World, since: Tick) -> Vec<Entity> {
    let now = world.change_tick();
    let mut query = world.query::<(Entity, Ref<C>)>();
    let changed = query
        .iter(world)
        .filter(|(_, component)| component.last_changed().is_newer_than(since, now));
    changed.map(|(entity, _)| entity).collect()
}
