//! What the game shows on the board.

use bevy::prelude::*;

use super::{
    arduino_game::ArduinoGame,
    caption,
    marks::{Hint, HintedRobots, MoveChoice, MovePreview},
};
use crate::{
    case::arduino::Move,
    modes::play::{
        activity::Activity,
        games::open_game::{OpenGame, is_in_front},
    },
    stage::{
        frame::Frame,
        ghost::Ghost,
        mark_entity::MarkEntity,
        marks::NoWinLeft,
        scene::{Labels, Scene},
        victory::Victory,
    },
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    let marks = (mark_moves, mark_result).run_if(is_in_front::<ArduinoGame>);
    app.add_systems(
        Update,
        (describe.run_if(in_state(Activity::Arduino)), marks).in_set(Frame::Describe),
    );
}

fn describe(mut scene: ResMut<Scene>, open: Option<Res<OpenGame<ArduinoGame>>>) {
    scene.set_if_neq(match open {
        Some(open) => Scene {
            labels: Labels::Few,
            fading: open.game.fading,
            caption: Some(caption::of(&open)),
            ..Scene::of(&open.game.replay, &open.game.playback)
        },
        None => Scene::of_words(t!("building-level")),
    });
}

/// True while the game waits for the player's move.
fn is_waiting(game: &ArduinoGame) -> bool {
    game.is_playing() && !game.playback.is_moving()
}

fn mark_moves(
    open: Res<OpenGame<ArduinoGame>>,
    mut choices: MarkEntity<MoveChoice>,
    mut hints: MarkEntity<Hint>,
    mut robots: MarkEntity<HintedRobots>,
    mut previews: MarkEntity<MovePreview>,
) {
    let game = &open.game;
    let (mut moves, mut hint, mut hinted, mut preview) = (Vec::new(), None, None, None);
    if is_waiting(game) {
        let safe = game.safe_moves();
        for step in Move::all().filter(|&step| game.allows(step)) {
            moves.push(MoveChoice { step, is_safe: safe.contains(&step) });
        }
        hint = game.hint().map(Hint);
        hinted = Some(HintedRobots(game.hinted_robots.clone()));
        preview = game.preview.clone().map(MovePreview);
    }
    choices.show(Activity::Arduino, moves);
    hints.show(Activity::Arduino, hint);
    robots.show(Activity::Arduino, hinted);
    previews.show(Activity::Arduino, preview);
}

fn mark_result(
    open: Res<OpenGame<ArduinoGame>>,
    mut worry: MarkEntity<NoWinLeft>,
    mut victory: MarkEntity<Victory>,
    mut ghosts: MarkEntity<Ghost>,
) {
    let game = &open.game;
    let is_hopeless = is_waiting(game) && game.is_hopeless();
    worry.show(Activity::Arduino, if is_hopeless { Some(NoWinLeft) } else { None });
    let is_cheered = open.is_won_by_player() && !game.playback.is_moving();
    victory.show(Activity::Arduino, if is_cheered { open.own_stars().map(Victory) } else { None });
    ghosts.show(Activity::Arduino, Ghost::at_difference(&game.replay, game.playback.step()));
}
