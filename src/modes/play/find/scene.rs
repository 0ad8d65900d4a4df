//! What Find shows on the board, and the sentence under it.

use bevy::prelude::*;

use super::{
    find_game::{FindGame, TryResult},
    marks::{FoundPlaces, HintedPath},
};
use crate::{
    case::pattern::Placement,
    modes::play::{
        activity::Activity,
        games::hint_stage::HintStage,
        games::{game::Game, open_game::OpenGame},
    },
    play::find::{self, misfit::MisfitReason},
    stage::{
        frame::Frame,
        mark_entity::MarkEntity,
        marks::{HeldStencil, SearchShown},
        scene::{Labels, Scene},
        victory::Victory,
    },
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (describe, mark).run_if(in_state(Activity::Find)).in_set(Frame::Describe),
    );
}

fn describe(mut scene: ResMut<Scene>, open: Res<OpenGame<FindGame>>) {
    let game = &open.game;
    scene.set_if_neq(Scene {
        replay: Some(game.replay().clone()),
        position: game.sweep.as_ref().map_or(0.0, |sweep| sweep.position),
        labels: Labels::Few,
        caption: Some(caption(game)),
        ..default()
    });
}

fn mark(
    open: Res<OpenGame<FindGame>>,
    mut places: MarkEntity<FoundPlaces>,
    mut search: MarkEntity<SearchShown>,
    mut stencils: MarkEntity<HeldStencil>,
    mut hints: MarkEntity<HintedPath>,
    mut victory: MarkEntity<Victory>,
) {
    let game = &open.game;
    let found = FoundPlaces { found: game.found(), swept: game.swept() };
    let (mut stencil, mut hint) = (None, None);
    if game.sweep.is_none() {
        let misfit = match &game.last_try {
            Some(TryResult::Wrong(misfit)) => Some(misfit.clone()),
            _ => None,
        };
        stencil = Some(HeldStencil { points: game.stencil.points(&game.case.trigger), misfit });
        hint = game.hinted().map(|placement| hinted_path(game, placement));
    }
    places.show(Activity::Find, Some(found));
    search.show(Activity::Find, game.is_sweeping().then_some(SearchShown));
    stencils.show(Activity::Find, stencil);
    hints.show(Activity::Find, hint);
    let stars = open.own_stars().filter(|&stars| stars > 0 && !game.is_sweeping());
    victory.show(Activity::Find, stars.map(Victory));
}

/// The first hint lights a stretch that is a few segments longer than the place in it.
fn hinted_path(game: &FindGame, placement: Placement) -> HintedPath {
    if game.hint == HintStage::Move {
        return HintedPath(find::points_of(&game.case, placement));
    }
    let (snake, start) = (&game.case.snake, placement.segment as usize);
    let before = 1 + start % 2;
    let end = start + game.case.trigger.len() + (3 - before);
    HintedPath(snake[start.saturating_sub(before)..end.min(snake.len())].to_vec())
}

fn caption(game: &FindGame) -> String {
    if game.sweep.is_some() {
        let missed = game.missed_so_far();
        let found = game.swept().len() - missed;
        return if game.is_sweeping() {
            t!("find-sweeping", found = found, missed = missed)
        } else {
            t!("find-swept", all = found + missed, missed = missed)
        };
    }
    match (&game.last_try, game.hint) {
        (Some(TryResult::Found), _) => t!("find-fits"),
        (Some(TryResult::FoundBefore { is_turned: false }), _) => t!("find-again"),
        (Some(TryResult::FoundBefore { is_turned: true }), _) => t!("find-again-turned"),
        (Some(TryResult::Wrong(misfit)), _) => match misfit.reason {
            MisfitReason::Mirrored => t!("find-mirrored"),
            MisfitReason::InnerLength { has, needs } => {
                t!("find-inner-length", has = has, needs = needs)
            }
            MisfitReason::ShortEnd { has, needs } => t!("find-short-end", has = has, needs = needs),
            MisfitReason::OtherShape => t!("find-other-shape"),
            MisfitReason::OffSnake => t!("find-off-snake"),
        },
        (None, HintStage::NotAsked) if game.found().is_empty() => t!("find-goal"),
        (None, HintStage::NotAsked) => t!("find-go-on"),
        (None, _) if game.hinted().is_none() => t!("find-hint-none"),
        (None, HintStage::Idea) => t!("find-hint-stretch"),
        (None, HintStage::Move) => t!("find-hint-place"),
    }
}
