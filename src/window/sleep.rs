//! The window sleeps unless something moves or a job reports, and wakes with the right time.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
    window::{RequestRedraw, WindowResized},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use crate::{
    platform::{clock, job},
    stage::scene::Scene,
};

/// How many frames the renderer may need before a change is on the screen.
const LAG: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .add_systems(Startup, let_jobs_wake_it)
        .add_systems(First, read_clock.before(TimeSystems))
        .add_systems(Last, settle);
}

fn let_jobs_wake_it(proxy: Res<EventLoopProxyWrapper>) {
    let proxy = (**proxy).clone();
    job::wake_with(move || _ = proxy.send_event(WinitUserEvent::WakeUp));
}

/// Bevy would use the time at which the last frame was rendered. After a sleep that is long ago,
/// and egui would take a click for a press of several seconds.
fn read_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(clock::now());
}

/// The first frames go by before the renderer is ready, and egui learns a new size a frame late.
fn settle(
    mut resizes: MessageReader<WindowResized>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut frames_left: Local<u32>,
    scene: Res<Scene>,
    time: Res<Time<Real>>,
) {
    if resizes.read().count() > 0 || scene.is_changed() || time.elapsed_secs() < 1.0 {
        *frames_left = LAG;
    }
    if *frames_left > 0 {
        *frames_left -= 1;
        redraw.write(RequestRedraw);
    }
}
