//! Where the watcher is in each problem's case, and how it is shown.

use std::sync::Arc;

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    case::{ArduinoCase, Case, Checkpoint, Problem},
    judge::claim::Claim,
    live::arduino::turn_at,
    shell::{
        cases::{CaseChanged, CaseCommand, Change, OpenCases},
        handover::PlayCase,
        mode::Mode,
        notices::{Attempt, Notice},
    },
    stage::{
        camera::{Following, Framing},
        compressed_axes::CompressedAxes,
        frame::{Elapsed, Frame},
        open_case::{InputIssue, OpenCase},
        per_problem::PerProblem,
        playback::{Playback, Transport},
        progress::Played,
        replay::Replay,
    },
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Replays>()
        .add_observer(run_replay_command)
        .add_observer(transport.run_if(in_state(Mode::Replay)))
        .add_observer(follow_case)
        .add_systems(Update, play.run_if(in_state(Mode::Replay)).in_set(Frame::Time));
}

#[derive(Event, Clone, Copy)]
pub enum ReplayCommand {
    /// Goes to where the live run, or else the user's program, first differs from the solver.
    ShowDifference,
    /// Goes to the next match that lies on this segment of the snake.
    PickMatch(u32),
    ToggleFollowing,
    ToggleCompressedAxes,
    ToggleTeaching,
    /// Lets the user play on from the current turn.
    PlayFromHere,
}

#[derive(Resource, Default)]
pub struct Replays {
    pub playback: PerProblem<Playback>,
    /// The state that the user's program claims for each case, where that is wrong.
    pub claims: PerProblem<Option<Claim>>,
    /// Teaching hides the answer, future events and the input.
    pub teaching: bool,
    /// While this is `None`, the snake's axes are compressed where a gap would be lost otherwise.
    pub compressed: Option<bool>,
}

impl Replays {
    /// The compressed axes, if the replay is shown with them.
    pub fn axes(&self, replay: &Replay) -> Option<Arc<CompressedAxes>> {
        replay.axes.clone().filter(|axes| self.compressed.unwrap_or(axes.needed))
    }
}

fn run_replay_command(
    command: On<ReplayCommand>,
    mut commands: Commands,
    mut replays: ResMut<Replays>,
    mut following: ResMut<Following>,
    mut framing: MessageWriter<Framing>,
    cases: Res<OpenCases>,
    problem: Res<State<Problem>>,
) {
    let open = cases.main(**problem);
    let step = replays.playback[**problem].step();
    match *command {
        ReplayCommand::ShowDifference => {
            let difference =
                open.replay().and_then(|replay| replay.timeline.comparison.difference.as_ref());
            let claimed = replays.claims[**problem].as_ref().map(|claim| claim.step);
            // Teaching hides what lies ahead, and where the two differ is a part of the answer.
            if let Some(first) = difference.map(|first| first.step).or(claimed)
                && (first <= step || !replays.teaching)
            {
                commands.trigger(Transport::GoTo(first));
                framing.write(Framing::Focus);
            }
        }
        ReplayCommand::PickMatch(segment) => {
            if let Some(step) = open.replay().and_then(|replay| replay.match_over(segment, step)) {
                commands.trigger(Transport::GoTo(step));
            }
        }
        ReplayCommand::ToggleFollowing => {
            following.0 = !following.0;
            if following.0 {
                framing.write(Framing::Focus);
            }
        }
        ReplayCommand::ToggleCompressedAxes => {
            let is_compressed = open.replay().is_some_and(|replay| replays.axes(replay).is_some());
            replays.compressed = Some(!is_compressed);
            framing.write(Framing::Fit);
        }
        ReplayCommand::ToggleTeaching => replays.teaching = !replays.teaching,
        ReplayCommand::PlayFromHere => {
            if let Some(game) = game_up_to(open, step) {
                commands.trigger(Transport::GoTo(step));
                commands.trigger(PlayCase(game));
            }
        }
    }
}

/// An arduino case with its moves up to a step, but without a move that the player does not survive.
fn game_up_to(open: &OpenCase, step: u64) -> Option<ArduinoCase> {
    let Case::Arduino(mut game) = open.loaded.input.case.clone() else { return None };
    let turns = open.replay().map_or(&[][..], |replay| &replay.timeline.turns);
    let boards = turns.iter().filter(|turn| matches!(turn, Checkpoint::Board { .. })).count();
    game.moves.truncate((turn_at(step) as usize).min(boards.saturating_sub(1)));
    Some(game)
}

fn transport(
    transport: On<Transport>,
    mut replays: ResMut<Replays>,
    cases: Res<OpenCases>,
    problem: Res<State<Problem>>,
) {
    if let Some(replay) = cases.main(**problem).replay() {
        replays.playback[**problem].apply(*transport, &**replay);
    }
}

fn follow_case(
    changed: On<CaseChanged>,
    mut commands: Commands,
    mut replays: ResMut<Replays>,
    cases: Res<OpenCases>,
) {
    if changed.owner != Mode::Replay {
        return;
    }
    let (problem, open) = (changed.problem, cases.main(changed.problem));
    let length = open.replay().map_or(0, |replay| replay.timeline.length);
    match &changed.change {
        Change::Refused if replays.teaching => tell_hidden_error(open, &mut commands),
        Change::Refused => {}
        // A change of rules keeps the step, if the new replay has that step.
        Change::Rules { old_length } => {
            let step = replays.playback[problem].step();
            let step = if Some(step) == *old_length { length } else { step.min(length) };
            replays.playback[problem].settle_on(step, 0.0);
        }
        // Typing shows the result at once, rather than restarting the replay at every key.
        Change::Typed => {
            replays.playback[problem] = Playback::paused_at(length);
            replays.claims[problem] = None;
            commands.write_message(Framing::Fit);
        }
        Change::Examined(claim) => {
            restart(&mut replays, problem);
            replays.claims[problem] = claim.clone();
            commands.trigger(ReplayCommand::ShowDifference);
        }
        Change::Visited(Mode::Replay, view) => {
            restart(&mut replays, problem);
            replays.playback[problem] = Playback::paused_at(view.step.min(length));
            replays.teaching = view.teaching;
            replays.compressed = view.compressed;
        }
        Change::Visited(..) | Change::Opened | Change::Adopted => restart(&mut replays, problem),
    }
}

fn restart(replays: &mut Replays, problem: Problem) {
    replays.playback[problem] = Playback::default();
    replays.claims[problem] = None;
    replays.compressed = None;
}

/// Teaching hides the panel that shows an input's error, so a notice tells it instead.
fn tell_hidden_error(open: &OpenCase, commands: &mut Commands) {
    if let Some(InputIssue::Error { error, .. }) = &open.issue {
        let words = t!("input-not-opened", line = error.line, fault = text::input::fault(error));
        commands.trigger(Notice::failed(Attempt::Open, words));
        commands.trigger(CaseCommand::Revert);
    }
}

fn play(
    mut replays: ResMut<Replays>,
    mut played: MessageWriter<Played>,
    mut redraw: MessageWriter<RequestRedraw>,
    cases: Res<OpenCases>,
    problem: Res<State<Problem>>,
    elapsed: Res<Elapsed>,
) {
    let Some(replay) = cases.main(**problem).replay() else { return };
    if !replays.playback[**problem].is_moving() {
        return;
    }
    let playback = &mut replays.playback[**problem];
    let (from, was_playing) = (playback.position, playback.is_playing());
    playback.tick(elapsed.0, &**replay);
    if was_playing {
        played.write(Played { replay: replay.clone(), from, to: playback.position });
    }
    redraw.write(RequestRedraw);
}
