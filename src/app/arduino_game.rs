//! Playing against the robots: moves, previews, hints, and an undo that also undoes a restart.

use std::sync::Arc;

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    frame::{Elapsed, Frame},
    game::{Game, Standing},
    game_caption::caption,
    loading::{CaseCommand, Cases, Saved},
    notices::Notice,
    playback::Transport,
    profile::Profile,
    replay::Replays,
    scene::{Choices, Kind, Played, Scene},
    states::{Activity, Mode, Navigate},
};
use crate::{
    case::{ArduinoCase, Case, Checkpoint, Problem, arduino::Move},
    live::arduino::turn_at,
    platform::job::Job,
    play::{
        level::Level,
        preview::Preview,
        search::{Advice, advise},
    },
    text::{self, t},
};

/// A turn's three phases glide by in a third of a second.
const HASTE: f64 = 1.5;

/// How fast a blast fades once the turn is over, in steps a second.
const FADING: f64 = 3.0;

/// How many restarts and changes of board can be undone.
const HISTORY: usize = 30;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ArduinoGame>()
        .add_message::<Won>()
        .add_observer(obey)
        .add_observer(start)
        .add_observer(take_over)
        .add_observer(note_saved)
        .add_systems(
            Update,
            (
                take_advice.in_set(Frame::Jobs),
                animate.in_set(Frame::Time),
                describe.in_set(Frame::Describe),
            )
                .run_if(in_state(Activity::ArduinoGame)),
        );
}

#[derive(Event, Clone, Copy, Debug)]
pub enum GameCommand {
    Step(Move),
    /// Show what a move would do, or stop showing it.
    Preview(Option<Move>),
    Hint,
    Undo,
    /// Back to the last move after which a win was possible.
    Rewind,
    Restart,
    Watch,
}

/// Puts this board in place of the game, which an undo brings back.
#[derive(Event)]
pub struct StartGame(pub ArduinoCase, pub Option<Level>);

/// Plays on the board that is loaded in Replay.
#[derive(Event, Clone, Copy)]
pub enum TakeOver {
    AtStart,
    /// With the moves up to the replay's step.
    FromHere,
}

/// The last blast of a won game has gone off. A level has its stars.
#[derive(Message)]
#[cfg_attr(
    all(target_os = "linux", not(feature = "sound")),
    expect(dead_code, reason = "for sound")
)]
pub struct Won(pub Option<u8>);

#[derive(Resource, Default)]
pub struct ArduinoGame {
    /// `None` until the first board is there.
    pub game: Option<Game>,
    pub preview: Option<Arc<Preview>>,
    /// Games that gave way to another, each with the count of moves that the other began with.
    earlier: Vec<(Game, usize)>,
    adviser: Job<Advice>,
}

impl ArduinoGame {
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty() || self.game.as_ref().is_some_and(|it| !it.case.moves.is_empty())
    }

    /// Goes on with a game from an earlier visit.
    pub(super) fn resume(&mut self, game: Game) {
        self.game = Some(game);
        self.reconsider();
    }

    fn replace(&mut self, next: Game) {
        let moves = next.case.moves.len();
        match self.game.replace(next) {
            Some(old) if !old.case.moves.is_empty() => self.earlier.push((old, moves)),
            _ => self.earlier.last_mut().into_iter().for_each(|last| last.1 = moves),
        }
        if self.earlier.len() > HISTORY {
            self.earlier.remove(0);
        }
    }

    /// Whatever was worked out for the board before no longer holds.
    fn reconsider(&mut self) {
        self.preview = None;
        if let Some(Game { case, line, advice: None, .. }) = self.game.clone() {
            self.adviser = Job::start(async move |worker| {
                advise(&case, &line, &|| worker.is_cancelled()).await
            });
        } else {
            self.adviser = Job::default();
        }
    }
}

fn obey(
    command: On<GameCommand>,
    mut commands: Commands,
    mut state: ResMut<ArduinoGame>,
    mut profile: ResMut<Profile>,
) {
    let state = &mut *state;
    let Some(game) = &mut state.game else { return };
    let moves = game.case.moves.len();
    match *command {
        GameCommand::Preview(step) => {
            let board = game.board().filter(|_| game.standing() == Standing::Playing);
            return state.preview =
                board.zip(step).and_then(|(board, step)| Preview::of(board, step)).map(Arc::new);
        }
        GameCommand::Hint => return game.wants_hint = true,
        GameCommand::Watch => return commands.trigger(CaseCommand::watch(&game.replay.case)),
        GameCommand::Step(step) => {
            game.play(step, profile.guard);
            if let (Standing::Won, Some(level)) = (game.standing(), &game.level) {
                profile.record_win(level.id, game.case.moves.len() as u32);
            }
        }
        GameCommand::Undo => match state.earlier.pop_if(|last| moves <= last.1) {
            Some((earlier, _)) => {
                earlier.level.iter().for_each(|level| profile.remember_place(level.id));
                *game = earlier;
            }
            None => game.go_back_to(moves.saturating_sub(1)),
        },
        GameCommand::Restart | GameCommand::Rewind => {
            let kept =
                if matches!(*command, GameCommand::Restart) { Some(0) } else { game.last_chance() };
            let Some(kept) = kept else { return };
            let mut again = game.clone();
            again.go_back_to(kept);
            state.replace(again);
        }
    }
    state.reconsider();
}

fn start(start: On<StartGame>, mut commands: Commands, mut state: ResMut<ArduinoGame>) {
    match Game::new(start.0.clone(), start.1.clone()) {
        Ok(game) => {
            // A level that was won is on record, so an undo has no reason to go back to it.
            if state.game.take_if(|old| old.stars().is_some()).is_some() {
                state.earlier.clear();
            }
            state.replace(game);
            state.reconsider();
            if start.1.is_none() {
                commands.trigger(Navigate::To(Mode::Play, Problem::Arduino));
            }
        }
        Err(refusal) => commands.trigger(Notice::bad(text::input::refusal(refusal))),
    }
}

/// Keeps the moves up to a turn that the player survives.
fn take_over(from: On<TakeOver>, mut commands: Commands, cases: Res<Cases>, replays: Res<Replays>) {
    let open = &cases.open[Problem::Arduino];
    let Case::Arduino(mut case) = open.loaded.input.case.clone() else { return };
    let mut step = 0;
    if let TakeOver::FromHere = *from {
        step = replays.playback[Problem::Arduino].step();
        commands.trigger(Transport::GoTo(step));
    }
    let turns = open.replay().map_or(&[][..], |replay| &replay.timeline.turns);
    let alive = turns.iter().filter(|it| matches!(it, Checkpoint::Board { .. })).count();
    case.moves.truncate((turn_at(step) as usize).min(alive.saturating_sub(1)));
    commands.trigger(StartGame(case, None));
}

fn note_saved(saved: On<Saved>, mut state: ResMut<ArduinoGame>) {
    state.game.iter_mut().for_each(|game| game.saved |= game.replay.case == saved.0);
}

fn take_advice(mut state: ResMut<ArduinoGame>) -> Result {
    if let Some(advice) = state.adviser.poll()?
        && let Some(game) = &mut state.game
    {
        game.take_advice(advice);
    }
    Ok(())
}

fn animate(
    mut state: ResMut<ArduinoGame>,
    mut played: MessageWriter<Played>,
    mut won: MessageWriter<Won>,
    mut redraw: MessageWriter<RequestRedraw>,
    elapsed: Res<Elapsed>,
) {
    let Some(game) = &state.game else { return };
    let (from, moving) = (game.playback.position, game.playback.is_moving());
    let resting = if moving { game.aftermath.step } else { game.playback.step() };
    let aftermath = game.aftermath.later(resting, elapsed.0 * FADING);
    if !moving && aftermath.is_none() {
        return;
    }
    let Some(game) = &mut state.game else { return };
    game.aftermath = aftermath.unwrap_or(game.aftermath);
    if moving {
        game.playback.tick(elapsed.0 * HASTE, &*game.replay);
        played.write(Played { replay: game.replay.clone(), from, to: game.playback.position });
        if !game.playback.is_moving() && game.standing() == Standing::Won {
            won.write(Won(game.stars()));
        }
    }
    redraw.write(RequestRedraw);
}

fn describe(mut scene: ResMut<Scene>, state: Res<ArduinoGame>) {
    let Some(game) = &state.game else {
        scene.set_if_neq(Scene { caption: Some(t!("building-level")), ..default() });
        return;
    };
    let waiting = game.standing() == Standing::Playing && !game.playback.is_moving();
    let choices = waiting.then(|| Choices {
        safe: game.safe_moves(),
        hint: game.hint(),
        preview: state.preview.clone(),
        hopeless: game.is_hopeless(),
    });
    scene.set_if_neq(Scene {
        kind: Kind::ArduinoGame { choices, stars: game.stars() },
        aftermath: game.aftermath,
        caption: Some(caption(game, state.preview.as_deref())),
        ..Scene::of(&game.replay, &game.playback)
    });
}
