//! The game in front and its commands: moves, previews, hints, and an undo that also undoes a restart.

use std::sync::Arc;

use bevy::{prelude::*, window::RequestRedraw};

use super::game::{Game, GameOrigin, GameStatus};
use crate::{
    case::{ArduinoCase, Problem, arduino::Move},
    modes::play::activity::Activity,
    platform::{clock, job::Job},
    play::{
        daily_record::Effort,
        level::Level,
        preview::Preview,
        search::{Advice, advise},
    },
    shell::{
        cases::CaseCommand,
        files::saving::Saved,
        handover::PlayCase,
        mode::{Mode, Navigate},
        notices::{Attempt, Notice},
        profile::Profile,
    },
    stage::{
        frame::{Elapsed, Frame},
        progress::{Played, Won},
    },
    text,
};

/// How much faster than in a replay the game moves. A turn's three phases take a third of a second.
const HASTE: f64 = 1.5;

/// How many restarts and changes of board can be undone.
const HISTORY: usize = 30;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Games>()
        .add_observer(obey)
        .add_observer(aim)
        .add_observer(start)
        .add_observer(play_case)
        .add_observer(note_saved)
        .add_systems(
            Update,
            (take_advice.in_set(Frame::Jobs), animate.in_set(Frame::Time))
                .run_if(in_state(Activity::Arduino)),
        );
}

#[derive(Event, Clone, Copy, Debug)]
pub enum GameCommand {
    Step(Move),
    Hint,
    Undo,
    /// Goes back to the last move after which a win was possible.
    Rewind,
    Restart,
    Watch,
}

/// The user considers a move, and does not make it yet.
#[derive(Event, Clone, Copy, Debug)]
pub enum AimCommand {
    /// A move's key is held with Shift, or is let go.
    Hold(Option<Move>),
    /// A finger cannot hover, so its first tap on a move shows the move, and its second makes it.
    Tap(Move),
    /// Shows what a move would do, or stops showing it.
    Preview(Option<Move>),
}

/// Puts a board in place of the current game, which an undo brings back.
#[derive(Event)]
pub struct StartGame {
    pub case: ArduinoCase,
    pub level: Option<Level>,
    pub origin: GameOrigin,
}

#[derive(Resource, Default)]
pub struct Games {
    /// This is `None` until the first board is there.
    pub current: Option<Game>,
    /// The move that is held with Shift, or has had its first tap.
    pub held: Option<Move>,
    pub preview: Option<Arc<Preview>>,
    /// Games that another game has replaced, each with the number of moves that the other game
    /// began with.
    earlier: Vec<(Game, usize)>,
    adviser: Job<Advice>,
}

impl Games {
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
            || self.current.as_ref().is_some_and(|game| !game.case.moves.is_empty())
    }

    /// Goes on with a game from an earlier visit.
    pub fn resume(&mut self, game: Game) {
        self.current = Some(game);
        self.board_has_changed();
    }

    fn replace(&mut self, next: Game) {
        let moves = next.case.moves.len();
        if let Some(old) = self.current.replace(next)
            && !old.case.moves.is_empty()
        {
            self.earlier.push((old, moves));
        } else if let Some((_, began_with)) = self.earlier.last_mut() {
            *began_with = moves;
        }
        if self.earlier.len() > HISTORY {
            self.earlier.remove(0);
        }
    }

    /// Forgets whatever was aimed at or worked out on the board before, and starts a new search.
    fn board_has_changed(&mut self) {
        self.held = None;
        self.preview = None;
        self.adviser = Job::default();
        if let Some(Game { case, line, advice: None, .. }) = self.current.clone() {
            self.adviser = Job::start(async move |worker| {
                advise(&case, &line, &|| worker.is_cancelled()).await
            });
        }
    }
}

fn obey(
    command: On<GameCommand>,
    mut commands: Commands,
    games: ResMut<Games>,
    mut profile: ResMut<Profile>,
) {
    let games = games.into_inner();
    let Some(game) = &mut games.current else { return };
    let moves = game.case.moves.len();
    match *command {
        GameCommand::Hint => {
            if game.ask_for_hint() {
                count(Effort::Hint, game, &mut profile);
            }
            return;
        }
        GameCommand::Watch => return commands.trigger(CaseCommand::watch(&game.replay.case)),
        GameCommand::Step(_) if !game.is_playing() => return,
        GameCommand::Step(step) => {
            game.play(step, profile.guard);
            if game.case.moves.len() > moves {
                record_move(game, &mut profile);
            }
        }
        GameCommand::Undo => {
            if let Some((earlier, _)) =
                games.earlier.pop_if(|&mut (_, began_with)| moves <= began_with)
            {
                if let (GameOrigin::Own, Some(level)) = (earlier.origin, &earlier.level) {
                    profile.remember_series(level.id);
                }
                *game = earlier;
            } else if moves > 0 {
                game.go_back_to(moves - 1);
                count(Effort::Undo, game, &mut profile);
            }
        }
        GameCommand::Restart | GameCommand::Rewind => {
            let kept =
                if matches!(*command, GameCommand::Restart) { Some(0) } else { game.last_chance() };
            let Some(kept) = kept else { return };
            let mut again = game.clone();
            again.go_back_to(kept);
            if kept == 0 {
                again.has_begun = false;
            } else {
                count(Effort::Undo, game, &mut profile);
            }
            games.replace(again);
        }
    }
    games.board_has_changed();
}

/// Counts an effort in the record, if the game is on a daily board.
fn count(effort: Effort, game: &Game, profile: &mut Profile) {
    if let Some(date) = game.daily_date() {
        profile.count_effort(Problem::Arduino, date, effort);
    }
}

fn record_move(game: &mut Game, profile: &mut Profile) {
    if !game.has_begun {
        game.has_begun = true;
        count(Effort::Try, game, profile);
    }
    let (Some(level), Some(stars)) = (&game.level, game.stars()) else { return };
    if let Some(date) = game.daily_date() {
        profile.record_daily(Problem::Arduino, date, stars, clock::today());
    }
    profile.record_win(level.id, game.case.moves.len() as u32);
    if game.origin == GameOrigin::Own {
        profile.advance_past(level.id);
    }
}

fn aim(command: On<AimCommand>, mut commands: Commands, mut games: ResMut<Games>) {
    match *command {
        AimCommand::Hold(step) => games.held = step,
        AimCommand::Tap(step) if games.held == Some(step) => {
            commands.trigger(GameCommand::Step(step))
        }
        AimCommand::Tap(step) => games.held = Some(step),
        AimCommand::Preview(step) => {
            games.preview = None;
            if let (Some(game), Some(step)) = (&games.current, step)
                && game.allows(step)
            {
                games.preview =
                    game.board().and_then(|board| Preview::of(board, step)).map(Arc::new);
            }
        }
    }
}

fn start(start: On<StartGame>, mut commands: Commands, mut games: ResMut<Games>) {
    let game = match Game::new(start.case.clone(), start.level.clone(), start.origin) {
        Ok(game) => game,
        Err(refusal) => {
            return commands.trigger(Notice::failed(Attempt::Open, text::input::refusal(refusal)));
        }
    };
    // A level that was won is on record, so an undo has no reason to go back to it.
    if games.current.as_ref().is_some_and(|old| old.stars().is_some()) {
        games.current = None;
        games.earlier.clear();
    }
    games.replace(game);
    games.board_has_changed();
    if start.level.is_none() {
        commands.trigger(Navigate::To(Mode::Play, Problem::Arduino));
    }
}

fn play_case(play: On<PlayCase>, mut commands: Commands) {
    commands.trigger(Attempt::Open);
    commands.trigger(StartGame { case: play.0.clone(), level: None, origin: GameOrigin::Own });
}

fn note_saved(saved: On<Saved>, mut games: ResMut<Games>) {
    if let Some(game) = &mut games.current
        && game.replay.case == saved.0
    {
        game.is_saved = true;
    }
}

fn take_advice(mut games: ResMut<Games>) -> Result {
    if let Some(advice) = games.adviser.poll()?
        && let Some(game) = &mut games.current
    {
        game.take_advice(advice);
    }
    Ok(())
}

fn animate(
    mut games: ResMut<Games>,
    mut played: MessageWriter<Played>,
    mut won: MessageWriter<Won>,
    mut redraw: MessageWriter<RequestRedraw>,
    elapsed: Res<Elapsed>,
) {
    let Some(game) = &mut games.current else { return };
    let is_moving = game.playback.is_moving();
    let fading_step = if is_moving { game.fading.step } else { game.playback.step() };
    if let Some(later) = game.fading.later(fading_step, elapsed.0) {
        game.fading = later;
        redraw.write(RequestRedraw);
    }
    if is_moving {
        let from = game.playback.position;
        game.playback.tick(elapsed.0 * HASTE, &*game.replay);
        played.write(Played { replay: game.replay.clone(), from, to: game.playback.position });
        if !game.playback.is_moving() && game.status() == GameStatus::Won {
            won.write(Won(game.stars()));
        }
        redraw.write(RequestRedraw);
    }
}
