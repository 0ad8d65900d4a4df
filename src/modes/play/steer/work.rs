//! Brings Steer back on a later visit.

use bevy::prelude::*;

use super::{rounds::Rounds, stored_round};
use crate::{
    case::Problem,
    modes::play::activity::{self, Activities, Activity},
    play::stages::STAGES,
    shell::{
        mode::Mode,
        profile::Profile,
        store::{Restore, Store, WayBack, WayBackRequest},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(restore).add_observer(add_way_back);
}

fn restore(why: On<Restore>, mut commands: Commands, store: Res<Store>, profile: Res<Profile>) {
    let stage = profile.snake_trigger % STAGES.len();
    let round =
        stored_round::in_front(&store).unwrap_or_else(|| stored_round::on_stage(stage, &store));
    activity::restore(
        &mut commands,
        &store,
        *why,
        Problem::Snake,
        Activity::Steer,
        round.is_under_way(),
    );
    commands.insert_resource(Rounds::new(round));
}

/// The way back leads to the round only if Steer was left open.
fn add_way_back(
    mut ways: On<WayBackRequest>,
    rounds: Res<Rounds>,
    activities: Res<State<Activities>>,
) {
    if rounds.current.is_under_way() && activities.of(Problem::Snake) == Activity::Steer {
        let name = rounds.current.summary();
        ways.0.push(WayBack { mode: Mode::Play, problem: Problem::Snake, name });
    }
}
