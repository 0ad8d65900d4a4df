//! The order of the systems in a frame, and the time that a frame stands for.

use bevy::{
    app::MainScheduleOrder,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
    window::RequestRedraw,
};

/// The schedules in which a frame takes in what has happened. They run before Bevy changes the
/// states, so the frame already shows the mode that a key or an opened file has led to.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Incoming {
    /// What the window or the page reports, such as its size or its focus.
    Events,
    /// Keys become commands, and each takes effect before the next key is read.
    Keys,
    /// Finished work is taken in.
    Jobs,
}

/// The sets of `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Replays and games move on.
    Time,
    /// The mode in front describes the scene.
    Describe,
    /// The live rules bring their entities to the scene's step.
    Simulate,
    /// The panels are laid out, and what they leave is the board's.
    Panels,
    /// New entities get what drawing them needs.
    Dress,
    /// The scene says how large it is, and where its action is.
    Measure,
    Camera,
    /// Entities get their sprites, places and triangles.
    Draw,
    /// Words are written over the board.
    Label,
    /// What was clicked takes effect. So one frame never shows the panels of two modes.
    Act,
    /// What changed goes out: to the renderer, the speaker and the disk.
    Present,
}

pub(super) fn plugin(app: &mut App) {
    use Frame::*;
    let frame =
        (Time, Describe, Simulate, Panels, Dress, Measure, Camera, Draw, Label, Act, Present);
    app.configure_sets(Update, frame.chain())
        .init_resource::<Elapsed>()
        // An export has no clock.
        .add_systems(PreUpdate, measure_time.run_if(resource_exists::<bevy::time::Time<Real>>))
        .add_message::<RequestRedraw>();

    let [events, keys, jobs] = [Incoming::Events, Incoming::Keys, Incoming::Jobs];
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_after(PreUpdate, events);
    order.insert_after(events, keys);
    order.insert_after(keys, jobs);
    // The frame is one chain of systems, so more threads would only hand it back and forth.
    for label in [events.intern(), keys.intern(), jobs.intern(), Update.intern()] {
        app.edit_schedule(label, |schedule| {
            _ = schedule.set_executor(SingleThreadedExecutor::new())
        });
    }
}

/// The seconds by which things move in this frame.
#[derive(Resource, Clone, Copy, Default)]
pub struct Elapsed(pub f64);

/// Time spent asleep, or stalled, is not time that a game has run.
fn measure_time(
    time: Res<Time<Real>>,
    mut redraws: MessageReader<RequestRedraw>,
    mut elapsed: ResMut<Elapsed>,
) {
    let was_awake = redraws.read().count() > 0;
    elapsed.0 = time.delta_secs_f64().min(if was_awake { 0.25 } else { 1.0 / 60.0 });
}
