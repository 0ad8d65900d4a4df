//! Steering the snake through its stages.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    arduino_game::Won,
    frame::{Elapsed, Frame},
    loading::{CaseCommand, Saved},
    profile::Profile,
    round::{Phase, Round},
    scene::{Kind, Played, Scene},
    states::Activity,
};
use crate::{
    case::{Case, geometry::Heading},
    play::stages::{STAGES, Stage},
    text::t,
};

/// In cells a second.
const PACES: [f64; 3] = [2.5, 4.0, 7.0];

/// How fast the crash fades, in steps a second.
const FADING: f64 = 3.0;

pub(super) fn plugin(app: &mut App) {
    let round = Round::new(app.world().resource::<Profile>().snake_trigger % STAGES.len());
    let pause = |mut game: ResMut<SnakeGame>| game.round.pause();
    app.insert_resource(SnakeGame { round, earlier: Vec::new() })
        .add_message::<Matched>()
        .add_observer(obey)
        .add_observer(note_saved)
        .add_systems(OnExit(Activity::SnakeGame), pause)
        .add_systems(
            Update,
            (crawl.in_set(Frame::Time), describe.in_set(Frame::Describe))
                .run_if(in_state(Activity::SnakeGame)),
        );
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
    /// Once a round is over: the next stage if it reached its target, or else another try.
    Continue,
    Watch,
}

/// The body has formed the trigger, which makes this score.
#[derive(Message)]
#[cfg_attr(
    all(target_os = "linux", not(feature = "sound")),
    expect(dead_code, reason = "for sound")
)]
pub struct Matched(pub u32);

#[derive(Resource)]
pub struct SnakeGame {
    pub round: Round,
    earlier: Vec<Round>,
}

impl SnakeGame {
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Where a finished round leads, if not to another try.
    pub fn next_stage(&self) -> Option<usize> {
        Some(self.round.stage + 1).filter(|&next| next < STAGES.len() && self.round.stars() > 0)
    }

    fn begin(&mut self, stage: usize) {
        let old = self.replace(Round::new(stage));
        self.earlier.extend(old);
    }

    /// A round that was begun meanwhile is not lost either: it comes round again after the others.
    fn undo(&mut self) {
        let old = self.earlier.pop().and_then(|earlier| self.replace(earlier));
        self.earlier.splice(..0, old);
    }

    /// Gives the old round, paused, if it had begun.
    fn replace(&mut self, next: Round) -> Option<Round> {
        self.round.pause();
        Some(std::mem::replace(&mut self.round, next)).filter(|old| old.phase != Phase::Ready)
    }
}

fn obey(
    command: On<SnakeCommand>,
    mut commands: Commands,
    mut game: ResMut<SnakeGame>,
    mut profile: ResMut<Profile>,
) {
    let (game, stage) = (&mut *game, profile.snake_trigger % STAGES.len());
    match *command {
        SnakeCommand::Steer(heading) => game.round.steer(heading),
        SnakeCommand::RunOrPause => game.round.run_or_pause(),
        SnakeCommand::Pause => game.round.pause(),
        SnakeCommand::Stage(stage) => game.begin(stage),
        SnakeCommand::Restart => game.begin(stage),
        SnakeCommand::Continue if game.round.phase == Phase::Over => {
            game.begin(game.next_stage().unwrap_or(stage));
        }
        SnakeCommand::Undo => game.undo(),
        SnakeCommand::Watch => {
            commands.trigger(CaseCommand::watch(&Case::Snake(game.round.snake.case.clone())));
        }
        SnakeCommand::Continue => {}
    }
    if stage != game.round.stage {
        profile.snake_trigger = game.round.stage;
    }
}

fn note_saved(saved: On<Saved>, mut game: ResMut<SnakeGame>) {
    game.round.saved |= game.round.replay.as_ref().is_some_and(|replay| replay.case == saved.0);
}

fn crawl(
    mut commands: Commands,
    mut game: ResMut<SnakeGame>,
    mut profile: ResMut<Profile>,
    elapsed: Res<Elapsed>,
) {
    let (from, score) = (game.round.position, game.round.score());
    match game.round.phase {
        Phase::Running => game.round.crawl(elapsed.0 * PACES[profile.snake_pace % PACES.len()]),
        Phase::Over
            if let Some(later) = game.round.aftermath.later(from as u64, elapsed.0 * FADING) =>
        {
            game.round.aftermath = later;
        }
        _ => return,
    }
    let round = &game.round;
    if round.score() > score {
        profile.record_score(round.stage, round.score());
        commands.write_message(Matched(round.score()));
    }
    if let Some(replay) = round.replay.clone().filter(|_| round.position > from) {
        commands.write_message(Played { replay, from, to: round.position });
        if round.phase == Phase::Over && round.stars() > 0 {
            commands.write_message(Won(Some(round.stars())));
        }
    }
    commands.write_message(RequestRedraw);
}

fn describe(mut scene: ResMut<Scene>, game: Res<SnakeGame>) {
    let round = &game.round;
    let goals = Stage::at(round.stage).goals;
    scene.set_if_neq(Scene {
        replay: round.replay.clone(),
        position: round.position,
        seconds: round.position / PACES[1],
        aftermath: round.aftermath,
        kind: Kind::SnakeGame {
            trigger: round.snake.trigger.clone(),
            body: round.snake.pattern().map(|case| case.snake),
            scored: round.scored.clone(),
            target: goals[usize::from(round.stars()).min(2)],
        },
        caption: match round.phase {
            Phase::Ready => Some(t!("round-ready")),
            Phase::Running => Some(t!("round-running")),
            Phase::Paused => Some(t!("round-paused")),
            Phase::Over => None,
        },
        ..default()
    });
}
