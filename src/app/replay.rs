//! Replay: where the watcher is in each problem's case, and how it is shown.

use std::sync::Arc;

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    compressed_axes::CompressedAxes,
    frame::{Elapsed, Frame},
    loading::{CaseChanged, Cases, Change},
    playback::{Playback, Replay, Transport},
    scene::{Framing, Ghost, Played, Scene},
    states::{Activity, Mode, Navigate, PerProblem},
};
use crate::{
    case::{Checkpoint, Problem},
    judge::claim::Claim,
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Replays>()
        .add_observer(obey)
        .add_observer(transport)
        .add_observer(follow_case)
        .add_observer(|_: On<Navigate>, mut replays: ResMut<Replays>| replays.follow = false)
        .add_systems(
            Update,
            (play.in_set(Frame::Time), describe.in_set(Frame::Describe))
                .run_if(in_state(Activity::Replay)),
        );
}

#[derive(Event, Clone, Copy)]
pub enum ReplayCommand {
    /// Go to where the live run, or else the user's program, first parts from the solver.
    ShowDifference,
    /// Go to the next match that lies on this segment of the snake.
    PickMatch(u32),
    Fit,
    Follow(bool),
    Compress(bool),
    ToggleTeaching,
}

#[derive(Resource, Default)]
pub struct Replays {
    pub playback: PerProblem<Playback>,
    /// What the user's program makes of each case.
    pub(super) claims: PerProblem<Option<Claim>>,
    /// Hides the answer, future events and the input.
    pub teaching: bool,
    pub follow: bool,
    /// `None` compresses the snake's axes where a gap would be lost otherwise.
    compressed: Option<bool>,
}

impl Replays {
    pub fn axes(&self, replay: &Replay) -> Option<Arc<CompressedAxes>> {
        replay.axes.clone().filter(|axes| self.compressed.unwrap_or(axes.needed))
    }
}

fn obey(
    command: On<ReplayCommand>,
    mut commands: Commands,
    mut replays: ResMut<Replays>,
    mut framing: MessageWriter<Framing>,
    cases: Res<Cases>,
    problem: Res<State<Problem>>,
) {
    match *command {
        ReplayCommand::ShowDifference => {
            let replay = cases.open[**problem].replay();
            let first = replay.and_then(|it| it.timeline.comparison.difference.as_ref());
            let claim = replays.claims[**problem].as_ref();
            if let Some(step) = first.map(|first| first.step).or(claim.map(|claim| claim.step)) {
                commands.trigger(Transport::GoTo(step));
                framing.write(Framing::Focus);
            }
        }
        ReplayCommand::PickMatch(segment) => {
            let (replay, now) =
                (cases.open[**problem].replay(), replays.playback[**problem].step());
            if let Some(step) = replay.and_then(|it| it.match_over(segment, now)) {
                commands.trigger(Transport::GoTo(step));
            }
        }
        ReplayCommand::Fit => {
            replays.follow = false;
            framing.write(Framing::Fit);
        }
        ReplayCommand::Follow(on) => {
            replays.follow = on;
            framing.write_batch(on.then_some(Framing::Focus));
        }
        ReplayCommand::Compress(on) => {
            replays.compressed = Some(on);
            framing.write(Framing::Fit);
        }
        ReplayCommand::ToggleTeaching => replays.teaching ^= true,
    }
}

fn transport(
    transport: On<Transport>,
    mut replays: ResMut<Replays>,
    cases: Res<Cases>,
    (problem, activity): (Res<State<Problem>>, Res<State<Activity>>),
) {
    if let Some(replay) =
        cases.open[**problem].replay().filter(|_| **activity != Activity::Learning)
    {
        replays.playback[**problem].apply(*transport, &**replay);
    }
}

fn follow_case(
    changed: On<CaseChanged>,
    mut commands: Commands,
    mut replays: ResMut<Replays>,
    cases: Res<Cases>,
) {
    let &CaseChanged(problem, ref change) = &*changed;
    let length = cases.open[problem].replay().map_or(0, |replay| replay.timeline.length);
    let (playback, claim) = match change {
        Change::Refused => return replays.teaching = false,
        // It stays at the same step, where there is one.
        Change::Rules { old_length } => {
            let step = replays.playback[problem].step();
            let step = if Some(step) == *old_length { length } else { step.min(length) };
            return replays.playback[problem].settle_on(step, 0.0);
        }
        // Typing shows the result at once, rather than restarting the replay at every key.
        Change::Typed => {
            commands.write_message(Framing::Fit);
            (Playback::paused_at(length), None)
        }
        Change::Examined(claim) => {
            commands.trigger(ReplayCommand::ShowDifference);
            (Playback::default(), claim.clone())
        }
        Change::Visited(Mode::Replay, step) => (Playback::paused_at(length.min(*step)), None),
        Change::Visited(..) | Change::Opened | Change::Adopted => (Playback::default(), None),
    };
    (replays.playback[problem], replays.claims[problem]) = (playback, claim);
    replays.compressed.take_if(|_| *change != Change::Typed);
}

fn play(
    mut replays: ResMut<Replays>,
    mut played: MessageWriter<Played>,
    mut redraw: MessageWriter<RequestRedraw>,
    cases: Res<Cases>,
    problem: Res<State<Problem>>,
    elapsed: Res<Elapsed>,
) {
    let moving = replays.playback[**problem].is_moving();
    let Some(replay) = cases.open[**problem].replay().filter(|_| moving) else { return };
    let playback = &mut replays.playback[**problem];
    let (from, playing) = (playback.position, playback.is_playing());
    playback.tick(elapsed.0, &**replay);
    played.write_batch(playing.then(|| Played {
        replay: replay.clone(),
        from,
        to: playback.position,
    }));
    redraw.write(RequestRedraw);
}

fn describe(
    mut scene: ResMut<Scene>,
    replays: Res<Replays>,
    cases: Res<Cases>,
    problem: Res<State<Problem>>,
) {
    let playback = &replays.playback[**problem];
    scene.set_if_neq(match &cases.open[**problem].loaded.replay {
        Err(refusal) => Scene {
            caption: Some(t!("no-replay", refusal = text::input::refusal(*refusal))),
            ..default()
        },
        Ok(replay) => {
            // A claimed death is a place, worth seeing all along; a claimed board belongs to its turn.
            let claim = replays.claims[**problem].as_ref().filter(|claim| {
                matches!(claim.checkpoint, Checkpoint::Death { .. }) && !replays.teaching
                    || claim.step.min(replay.timeline.length) == playback.step()
            });
            let mut scene = Scene::of(replay, playback);
            scene.ghosts.extend(claim.map(Ghost::of_program));
            Scene { axes: replays.axes(replay), follow: replays.follow, ..scene }
        }
    });
}
