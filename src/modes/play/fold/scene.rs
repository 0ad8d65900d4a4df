//! What Fold shows on the board, and the sentence under it.

use bevy::prelude::*;

use super::{fold_game::FoldGame, input::PointedWay, marks::TurnChoice};
use crate::{
    modes::play::{
        activity::Activity,
        games::hint_stage::HintStage,
        games::{game::Game, open_game::OpenGame},
    },
    play::fold::{FoldAction, FoldAdvice},
    stage::{
        frame::Frame,
        mark_entity::MarkEntity,
        scene::{Labels, Scene},
        victory::Victory,
    },
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (describe, mark).run_if(in_state(Activity::Fold)).in_set(Frame::Describe),
    );
}

fn describe(mut scene: ResMut<Scene>, open: Res<OpenGame<FoldGame>>) {
    let game = &open.game;
    scene.set_if_neq(Scene {
        replay: Some(game.replay().clone()),
        position: game.playback.position,
        fading: game.fading,
        labels: Labels::Few,
        caption: Some(caption(game)),
        ..default()
    });
}

fn mark(
    open: Res<OpenGame<FoldGame>>,
    pointed: Res<PointedWay>,
    mut choices: MarkEntity<TurnChoice>,
    mut victory: MarkEntity<Victory>,
) {
    let game = &open.game;
    let mut shown = if game.playback.is_moving() { Vec::new() } else { game.choices.clone() };
    for choice in &mut shown {
        choice.is_lit = match game.advice() {
            Some(advice) if game.hint == HintStage::Move => {
                advice.action == FoldAction::Turn(choice.side)
            }
            _ => pointed.0 == Some(choice.heading),
        };
    }
    choices.show(Activity::Fold, shown);
    let stars = if game.playback.is_moving() { None } else { open.own_stars() };
    victory.show(Activity::Fold, stars.map(Victory));
}

fn caption(game: &FoldGame) -> String {
    if let Some(advice) = game.advice() {
        return hint(game, advice);
    }
    if game.is_solved() {
        return t!("fold-solved");
    }
    if game.has_crashed() {
        return t!("fold-crashed");
    }
    let length = game.fold.legs[game.legs_laid()];
    if game.choices.iter().all(|choice| choice.is_fatal) {
        t!("fold-stuck", length = length)
    } else if !game.has_chosen() && !game.was_refused {
        t!("fold-goal")
    } else if game.legs_laid().is_multiple_of(2) {
        t!("fold-next-across", length = length)
    } else {
        t!("fold-next-upright", length = length)
    }
}

fn hint(game: &FoldGame, FoldAdvice { leg, action }: FoldAdvice) -> String {
    let length = game.fold.legs[leg];
    match (game.hint, action) {
        (_, FoldAction::TurnEitherWay) => t!("fold-hint-either"),
        (HintStage::Move, FoldAction::Turn(side)) => {
            let heading = game.fold.head_after(&game.sides).1.turned(side);
            t!("fold-hint-move", way = text::play::way(heading))
        }
        (HintStage::Move, FoldAction::TakeBack(turns)) => t!("fold-hint-take-back", turns = turns),
        (_, FoldAction::Turn(_)) => t!("fold-hint-leg", length = length),
        (_, FoldAction::TakeBack(_)) => t!("fold-hint-lost", length = length),
    }
}
