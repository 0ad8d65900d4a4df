//! The round in front and its commands, with an undo that brings earlier rounds back.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    round::{Round, RoundStatus},
    stored_round,
};
use crate::{
    case::geometry::Heading,
    modes::play::activity::Activity,
    play::stages::STAGES,
    shell::{cases::CaseCommand, profile::Profile, store::Store},
    stage::{
        frame::{Elapsed, Frame},
        progress::{Matched, Played, Won},
    },
};

/// The speeds to choose from, in cells a second.
pub const PACES: [f64; 3] = [2.5, 4.0, 7.0];

pub(super) fn plugin(app: &mut App) {
    let current = Round::new(app.world().resource::<Profile>().snake_trigger % STAGES.len());
    app.insert_resource(Rounds::new(current))
        .add_observer(run_snake_command)
        .add_systems(Update, crawl.run_if(in_state(Activity::Steer)).in_set(Frame::Time));
}

#[derive(Event, Clone, Copy)]
pub enum SnakeCommand {
    Steer(Heading),
    RunOrPause,
    Pause,
    Stage(usize),
    Restart,
    /// Brings back the round that a restart or another stage replaced.
    Undo,
    /// Goes on after a round: to the next stage if the round reached its target, or else to another
    /// try.
    Continue,
    Watch,
}

#[derive(Resource)]
pub struct Rounds {
    pub current: Round,
    earlier: Vec<Round>,
}

impl Rounds {
    pub fn new(current: Round) -> Self {
        Self { current, earlier: Vec::new() }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// The stage that follows a finished round, or `None` if another try follows.
    pub fn next_stage(&self) -> Option<usize> {
        let next = self.current.stage + 1;
        if next < STAGES.len() && self.current.stars() > 0 { Some(next) } else { None }
    }

    fn begin(&mut self, round: Round) {
        let old = self.replace(round);
        self.earlier.extend(old);
    }

    /// Brings back the last round. A round that was begun meanwhile is not lost: it comes back
    /// after the others.
    fn undo(&mut self) {
        let old = self.earlier.pop().and_then(|earlier| self.replace(earlier));
        self.earlier.splice(..0, old);
    }

    /// Puts a new round in front. Returns the old round, paused, if it had begun.
    fn replace(&mut self, next: Round) -> Option<Round> {
        self.current.pause();
        let old = std::mem::replace(&mut self.current, next);
        if old.status == RoundStatus::Ready { None } else { Some(old) }
    }
}

fn run_snake_command(
    command: On<SnakeCommand>,
    mut commands: Commands,
    mut rounds: ResMut<Rounds>,
    mut profile: ResMut<Profile>,
    mut store: ResMut<Store>,
) {
    let stage = rounds.current.stage;
    match *command {
        SnakeCommand::Steer(heading) => rounds.current.steer(heading),
        SnakeCommand::RunOrPause => rounds.current.run_or_pause(),
        SnakeCommand::Pause => rounds.current.pause(),
        SnakeCommand::Stage(stage) => rounds.begin(stored_round::on_stage(stage, &store)),
        SnakeCommand::Restart => rounds.begin(Round::new(stage)),
        SnakeCommand::Continue if rounds.current.status == RoundStatus::Over => {
            let next = rounds.next_stage().unwrap_or(stage);
            rounds.begin(stored_round::on_stage(next, &store));
        }
        SnakeCommand::Undo => rounds.undo(),
        SnakeCommand::Watch => {
            commands.trigger(CaseCommand::watch(&rounds.current.case()));
        }
        SnakeCommand::Continue => {}
    }
    stored_round::keep(&rounds.current, &mut store);
    profile.change_settings(|settings| settings.snake_trigger = rounds.current.stage);
}

fn crawl(
    mut commands: Commands,
    mut rounds: ResMut<Rounds>,
    mut profile: ResMut<Profile>,
    mut store: ResMut<Store>,
    elapsed: Res<Elapsed>,
) {
    let (from, score) = (rounds.current.position, rounds.current.score());
    match rounds.current.status {
        RoundStatus::Running => {
            rounds.current.crawl(elapsed.0 * PACES[profile.snake_pace % PACES.len()])
        }
        RoundStatus::Over
            if let Some(later) = rounds.current.fading.later(from as u64, elapsed.0) =>
        {
            rounds.current.fading = later;
        }
        _ => return,
    }
    let round = &rounds.current;
    if round.position as u64 > from as u64 {
        stored_round::keep(round, &mut store);
    }
    if round.score() > score {
        let (stage, score) = (round.stage, round.score());
        profile.record(move |records| records.record_score(stage, score));
        commands.write_message(Matched(round.score()));
    }
    if round.position > from
        && let Some(replay) = round.replay.clone()
    {
        commands.write_message(Played { replay, from, to: round.position });
        if round.status == RoundStatus::Over && round.stars() > 0 {
            commands.write_message(Won(Some(round.stars())));
        }
    }
    commands.write_message(RequestRedraw);
}
