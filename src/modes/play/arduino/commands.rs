//! The arduino's own commands: moves and their previews, and games on boards that are no levels.

use std::sync::Arc;

use bevy::{prelude::*, window::RequestRedraw};

use super::arduino_game::{ArduinoGame, GameStatus};
use crate::{
    case::{ArduinoCase, Case, Problem, arduino::Move},
    input::Input,
    link::Link,
    modes::play::games::{
        commands::Playing,
        game::GameProgress,
        levels::{Boards, OpenLevel},
        open_game::{GameOrigin, OpenGame, is_in_front},
    },
    play::{daily_record::Effort, level::LevelId, preview::Preview},
    shell::{
        cases::OpenCases,
        handover::{PlayCase, ShowLink},
        notices::{Attempt, Notice},
    },
    stage::{
        frame::{Elapsed, Frame},
        progress::{Played, Won},
    },
    text,
};

/// How much faster than in a replay the game moves. A turn's three phases take a third of a second.
const HASTE: f64 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(run_command.run_if(is_in_front::<ArduinoGame>))
        .add_observer(aim.run_if(is_in_front::<ArduinoGame>))
        .add_observer(play_case)
        .add_observer(show_linked_board)
        .add_systems(
            Update,
            (seek_advice, animate).chain().in_set(Frame::Time).run_if(is_in_front::<ArduinoGame>),
        );
}

#[derive(Event, Clone, Copy, Debug)]
pub enum ArduinoCommand {
    Step(Move),
    /// Goes back to the last move after which a win was possible.
    Rewind,
    /// Makes this the player's seed in Endless, and plays this level of it.
    ChangeSeed {
        seed: u32,
        number: u32,
    },
    /// Plays on the board of the case that is loaded.
    PlayLoadedBoard,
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

fn run_command(
    command: On<ArduinoCommand>,
    mut commands: Commands,
    mut playing: Playing<ArduinoGame>,
    cases: Res<OpenCases>,
) {
    let (guard, game) = (playing.profile.guard, &mut playing.open.game);
    match *command {
        ArduinoCommand::Step(_) if !game.is_playing() => {}
        ArduinoCommand::Step(step) => {
            let before = game.case.moves.len();
            game.play(step, guard);
            if game.case.moves.len() > before {
                playing.note_move();
            }
        }
        ArduinoCommand::Rewind => {
            let Some(kept) = game.last_chance() else { return };
            let moves = Move::digits(&game.case.moves[..kept]);
            playing.open.go_back_to(GameProgress { moves, ..default() });
            playing.note_effort(if kept == 0 { Effort::Restart } else { Effort::Undo });
        }
        ArduinoCommand::ChangeSeed { seed, number } => {
            let id = LevelId::Endless { seed, number };
            playing.profile.change_settings(|settings| settings.seed = seed);
            playing.profile.record(move |records| records.reach(id));
            commands.trigger(OpenLevel::new(Problem::Arduino, id));
        }
        ArduinoCommand::PlayLoadedBoard => {
            if let Case::Arduino(case) = &cases.main(Problem::Arduino).loaded.input.case {
                commands.trigger(PlayCase(ArduinoCase {
                    board: case.board.clone(),
                    moves: Vec::new(),
                }));
            }
        }
    }
}

fn aim(command: On<AimCommand>, mut commands: Commands, mut open: ResMut<OpenGame<ArduinoGame>>) {
    let game = &mut open.game;
    match *command {
        AimCommand::Hold(step) => game.held = step,
        AimCommand::Tap(step) if game.held == Some(step) => {
            commands.trigger(ArduinoCommand::Step(step))
        }
        AimCommand::Tap(step) => game.held = Some(step),
        AimCommand::Preview(step) => {
            game.preview = None;
            if let Some(step) = step
                && game.allows(step)
            {
                game.preview =
                    game.board().and_then(|board| Preview::of(board, step)).map(Arc::new);
            }
        }
    }
}

fn play_own_board(case: &ArduinoCase, origin: GameOrigin, boards: &mut Boards<ArduinoGame>) {
    let board = Case::Arduino(ArduinoCase { board: case.board.clone(), moves: Vec::new() });
    boards.play(None, board, Move::digits(&case.moves), origin);
}

fn play_case(play: On<PlayCase>, mut boards: Boards<ArduinoGame>) {
    boards.commands.trigger(Attempt::Open);
    play_own_board(&play.0, GameOrigin::Own, &mut boards);
}

fn show_linked_board(link: On<ShowLink>, mut boards: Boards<ArduinoGame>) {
    let Link::Game { input } = &link.0 else { return };
    match Input::read(input.as_bytes().into(), Some(Problem::Arduino)).map(|input| input.case) {
        Ok(Case::Arduino(case)) => play_own_board(&case, GameOrigin::Link, &mut boards),
        Ok(_) => {}
        Err(rejected) => {
            let words = text::input::unopened_link(&rejected.error);
            boards.commands.trigger(Notice::failed(Attempt::Open, words));
        }
    }
}

fn seek_advice(mut open: ResMut<OpenGame<ArduinoGame>>) -> Result {
    Ok(open.game.seek_advice()?)
}

fn animate(
    mut open: ResMut<OpenGame<ArduinoGame>>,
    mut played: MessageWriter<Played>,
    mut won: MessageWriter<Won>,
    mut redraw: MessageWriter<RequestRedraw>,
    elapsed: Res<Elapsed>,
) {
    let (stars, game) = (open.own_stars(), &mut open.game);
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
            won.write(Won(stars));
        }
        redraw.write(RequestRedraw);
    }
}
