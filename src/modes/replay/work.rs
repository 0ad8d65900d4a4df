//! Where the watcher is in each case, for a reload or the next visit. The shell keeps the cases.

use bevy::prelude::*;

use super::replays::Replays;
use crate::{
    case::Problem,
    shell::{
        cases::OpenCases,
        mode::Mode,
        store::{Lasts, Restore, Store, WayBack, WayBackRequest, key},
    },
    stage::{frame::Frame, playback::Playback},
};

const TEACHING: &str = "teaching";
const STEP: &str = "step";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_ways_back)
        // The steps are restored after the shell has restored the cases.
        .add_observer(|_: On<Restore>, mut commands: Commands| commands.run_system_cached(restore))
        .add_systems(Update, note_steps.run_if(resource_changed::<Replays>).in_set(Frame::Present));
}

fn note_steps(mut store: ResMut<Store>, replays: Res<Replays>, cases: Res<OpenCases>) {
    store.set_note(TEACHING, replays.teaching, Lasts::Reload);
    for problem in Problem::ALL {
        let open = cases.main(problem);
        let step =
            open.replay().and_then(|replay| replays.playback[problem].step_to_store(&**replay));
        store.set_note(&key(STEP, problem), step, Lasts::to_next_visit_if(open.is_users_own()));
    }
}

fn restore(mut replays: ResMut<Replays>, cases: Res<OpenCases>, store: Res<Store>) {
    *replays = Replays { teaching: store.note(TEACHING).unwrap_or(false), ..default() };
    for problem in Problem::ALL {
        if let Some(replay) = cases.main(problem).replay() {
            replays.playback[problem] =
                Playback::restored(store.note(&key(STEP, problem)), &**replay);
        }
    }
}

fn add_ways_back(mut ways: On<WayBackRequest>, cases: Res<OpenCases>) {
    for problem in Problem::ALL {
        let open = cases.main(problem);
        if open.is_users_own() {
            ways.0.push(WayBack { mode: Mode::Replay, problem, name: open.loaded.title.words() });
        }
    }
}
