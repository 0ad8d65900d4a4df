//! What the game shows on the board and in the window's title.

use bevy::prelude::*;

use super::{
    caption,
    game::{Game, GameStatus},
    games::Games,
};
use crate::{
    case::arduino::Move,
    modes::play::activity::Activity,
    shell::window_title::WindowTitle,
    stage::{
        frame::Frame,
        ghost::Ghost,
        mark_entity::MarkEntity,
        marks::{Hint, HintedRobots, MoveChoice, MovePreview, NoWinLeft},
        scene::{Labels, Scene},
        victory::Victory,
    },
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (describe, mark_moves, mark_result, name_window);
    app.add_systems(Update, systems.run_if(in_state(Activity::Arduino)).in_set(Frame::Describe));
}

fn describe(mut scene: ResMut<Scene>, games: Res<Games>) {
    scene.set_if_neq(match &games.current {
        Some(game) => Scene {
            labels: Labels::Few,
            fading: game.fading,
            caption: Some(caption::of(game, games.preview.as_deref())),
            ..Scene::of(&game.replay, &game.playback)
        },
        None => Scene::of_words(t!("building-level")),
    });
}

/// The game, while it waits for the player's move.
fn waiting(games: &Games) -> Option<&Game> {
    games.current.as_ref().filter(|game| game.is_playing() && !game.playback.is_moving())
}

fn mark_moves(
    games: Res<Games>,
    mut choices: MarkEntity<MoveChoice>,
    mut hints: MarkEntity<Hint>,
    mut robots: MarkEntity<HintedRobots>,
    mut previews: MarkEntity<MovePreview>,
) {
    let (mut moves, mut hint, mut preview) = (Vec::new(), None, None);
    if let Some(game) = waiting(&games) {
        let safe = game.safe_moves();
        for step in Move::all().filter(|&step| game.allows(step)) {
            moves.push(MoveChoice { step, is_safe: safe.contains(&step) });
        }
        hint = game.hint().map(Hint);
        preview = games.preview.clone().map(MovePreview);
    }
    choices.show(Activity::Arduino, moves);
    hints.show(Activity::Arduino, hint);
    robots.show(
        Activity::Arduino,
        waiting(&games).map(|game| HintedRobots(game.hinted_robots.clone())),
    );
    previews.show(Activity::Arduino, preview);
}

fn mark_result(
    games: Res<Games>,
    mut worry: MarkEntity<NoWinLeft>,
    mut victory: MarkEntity<Victory>,
    mut ghosts: MarkEntity<Ghost>,
) {
    let game = games.current.as_ref();
    let is_hopeless = waiting(&games).is_some_and(Game::is_hopeless);
    worry.show(Activity::Arduino, if is_hopeless { Some(NoWinLeft) } else { None });
    let at_rest = game.filter(|game| !game.playback.is_moving());
    victory.show(Activity::Arduino, at_rest.and_then(Game::stars).map(Victory));
    ghosts.show(
        Activity::Arduino,
        game.and_then(|game| Ghost::at_difference(&game.replay, game.playback.step())),
    );
}

fn name_window(mut title: ResMut<WindowTitle>, games: Res<Games>) {
    let Some(game) = &games.current else { return };
    let status = match game.status() {
        GameStatus::Playing => t!("moves-made", moves = game.case.moves.len()),
        GameStatus::Won => t!("won"),
        GameStatus::Caught(turn) => format!("kraj {turn}"),
    };
    *title = WindowTitle::new(format!("{} · {status}", game.board_name()), Some(game.agreement()));
}
