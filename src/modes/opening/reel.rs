//! The reel plays its clips one after another, over and over.

use std::sync::Arc;

use bevy::{prelude::*, window::RequestRedraw};

use super::clips::{Clip, ClipFrame};
use crate::{
    platform::job::Job,
    shell::{cases::CaseCommand, mode::Mode, profile::Profile},
    stage::{
        frame::{Elapsed, Frame},
        ghost::Ghost,
        loaded_case::Origin,
        mark_entity::MarkEntity,
        marks::{CameraShot, SolverBoard},
        replay::Replay,
        scene::Scene,
    },
};

/// A clip plays for this many seconds before the next one is prepared, so that the first frames
/// have the processor to themselves.
const PREPARE_AFTER: f64 = 1.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (advance.in_set(Frame::Time), describe.in_set(Frame::Describe));
    app.init_resource::<Reel>()
        .add_observer(run_reel_command)
        .add_systems(Update, systems.run_if(in_state(Mode::Opening)));
}

#[derive(Event)]
pub enum ReelCommand {
    Play(Clip),
    /// Opens the clip that is playing as a case to replay.
    Open,
}

#[derive(Resource)]
pub struct Reel {
    pub clip: Clip,
    /// How long the clip has played.
    pub seconds: f64,
    replays: [Option<Arc<Replay>>; Clip::ALL.len()],
    preparing: Job<(Clip, Option<Arc<Replay>>)>,
}

impl Default for Reel {
    fn default() -> Self {
        Self { clip: Clip::Chase, seconds: 0.0, replays: default(), preparing: Job::default() }
    }
}

impl Reel {
    fn replay(&mut self) -> Option<Arc<Replay>> {
        let replay = &mut self.replays[self.clip as usize];
        if replay.is_none() {
            *replay = self.clip.replay();
        }
        replay.clone()
    }
}

fn run_reel_command(command: On<ReelCommand>, mut commands: Commands, mut reel: ResMut<Reel>) {
    match *command {
        ReelCommand::Play(clip) => (reel.clip, reel.seconds) = (clip, 0.0),
        ReelCommand::Open => {
            if let Some(replay) = reel.replay() {
                let origin = Origin::made(reel.clip.name(), &replay.case);
                commands.trigger(CaseCommand::Open(origin, replay.script.mistakes()));
            }
        }
    }
}

fn advance(mut reel: ResMut<Reel>, elapsed: Res<Elapsed>) {
    if let Ok(Some((clip, replay))) = reel.preparing.poll() {
        reel.replays[clip as usize] = replay;
    }
    reel.seconds += elapsed.0;
    let next = reel.clip.next();
    if reel.seconds >= reel.clip.seconds() {
        (reel.clip, reel.seconds) = (next, 0.0);
    } else if reel.seconds > PREPARE_AFTER
        && reel.replays[next as usize].is_none()
        && !reel.preparing.is_running()
    {
        reel.preparing = Job::start(async move |_| (next, next.replay()));
    }
}

fn describe(
    mut reel: ResMut<Reel>,
    mut scene: ResMut<Scene>,
    mut shots: MarkEntity<CameraShot>,
    mut solver_boards: MarkEntity<SolverBoard>,
    mut ghosts: MarkEntity<Ghost>,
    mut redraw: MessageWriter<RequestRedraw>,
    profile: Res<Profile>,
) {
    let Some(replay) = reel.replay() else { return };
    let ClipFrame { scene: shown, shot, has_solver_board } =
        reel.clip.frame(&replay, reel.seconds, profile.calm);
    shots.show(Mode::Opening, shot);
    if has_solver_board {
        solver_boards.show(Mode::Opening, [SolverBoard]);
        ghosts.show(Mode::Opening, Ghost::at_difference(&replay, shown.step()));
    } else {
        solver_boards.show(Mode::Opening, []);
        ghosts.show(Mode::Opening, []);
    }
    *scene = shown;
    redraw.write(RequestRedraw);
}
