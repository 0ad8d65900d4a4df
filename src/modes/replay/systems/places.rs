//! The places in the running schedule: which rule stands in each, and which mistakes could stand there.

use bevy::prelude::*;

use crate::{
    case::Problem,
    live::{self, Mistake, Mistakes, Rule, StepTrace},
    shell::mode::Mode,
    stage::{frame::Frame, scene::Scene},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RulePlaces>().add_systems(
        Update,
        follow_schedule.run_if(in_state(Mode::Replay)).after(Frame::Simulate).before(Frame::Panels),
    );
}

pub struct RulePlace {
    pub running: Rule,
    pub right: Rule,
    /// The mistakes that put another rule here.
    pub mistakes: Vec<Mistake>,
}

impl RulePlace {
    pub fn is_swapped(&self) -> bool {
        self.running != self.right
    }
}

/// The list is empty while the case has no replay.
#[derive(Resource, Default, Deref)]
pub struct RulePlaces(Vec<RulePlace>);

fn follow_schedule(
    mut places: ResMut<RulePlaces>,
    trace: Option<Res<StepTrace>>,
    scene: Res<Scene>,
) {
    let (Some(trace), Some(replay)) = (trace, &scene.replay) else { return places.0.clear() };
    if !places.iter().map(|place| &place.running).eq(&trace.rules) {
        places.0 = compare_with_right_rules(&trace.rules, replay.case.problem());
    }
}

fn compare_with_right_rules(running: &[Rule], problem: Problem) -> Vec<RulePlace> {
    let right = live::rules(problem, Mistakes::NONE);
    let mut places: Vec<RulePlace> = running
        .iter()
        .zip(right)
        .map(|(&running, right)| RulePlace { running, right, mistakes: Vec::new() })
        .collect();
    for mistake in Mistake::of(problem) {
        for (place, rule) in places.iter_mut().zip(live::rules(problem, mistake.into())) {
            if rule != place.right {
                place.mistakes.push(mistake);
            }
        }
    }
    places
}
