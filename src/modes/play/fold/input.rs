//! Keys, clicks, taps and swipes choose the way of the next leg.

use bevy::prelude::*;

use super::{commands::LayLeg, fold_game::FoldGame};
use crate::{
    case::geometry::{Heading, Point},
    modes::play::{
        activity::Activity,
        games::{keys::use_shared_key, open_game::OpenGame},
    },
    shell::{
        key_focus::KeyFocus,
        keys::events::ModeKey,
        layout::board_input::BoardInput,
        slots::{Egui, PanelOrder},
        touch::Touch,
    },
    widgets::actions::Actions,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PointedWay>()
        .add_observer(use_fold_key.run_if(in_state(Activity::Fold)))
        .add_systems(
            Update,
            read_board.run_if(in_state(Activity::Fold)).in_set(PanelOrder::OverBoard),
        );
}

/// The way that a click on the board would choose.
#[derive(Resource, Default)]
pub struct PointedWay(pub Option<Heading>);

fn use_fold_key(key: On<ModeKey>, mut commands: Commands, mut focus: ResMut<KeyFocus>) {
    if key.repeat {
        return;
    }
    if let Some(heading) = key.heading() {
        commands.trigger(LayLeg(heading));
    } else if !use_shared_key(&key, &mut commands) {
        return;
    }
    focus.return_to_board();
}

fn read_board(
    mut pointed: ResMut<PointedWay>,
    mut actions: ResMut<Actions>,
    mut touch: ResMut<Touch>,
    context: Res<Egui>,
    input: Res<BoardInput>,
    open: Res<OpenGame<FoldGame>>,
) {
    let game = &open.game;
    pointed.0 = None;
    if !touch.is_used {
        pointed.0 = input
            .pointed
            .map(|at| Point::new(at.x.round() as i32, at.y.round() as i32))
            .and_then(|cell| way_toward(game, cell));
    }
    if let Some(heading) = input.clicked_cell.and_then(|cell| way_toward(game, cell)) {
        actions.send(LayLeg(heading));
    }
    // A long swipe is reported several times. Only the first has a leg that can go its way.
    let swipes = touch.swipes(&context, input.rect);
    if !input.is_pinching
        && let Some(choice) = game.choices.iter().find(|choice| swipes.contains(&choice.heading))
    {
        actions.send(LayLeg(choice.heading));
    }
}

/// The choice on whose side of the head a cell lies.
fn way_toward(game: &FoldGame, cell: Point) -> Option<Heading> {
    let choice =
        game.choices.iter().find(|it| it.heading.along(cell) > it.heading.along(it.from))?;
    Some(choice.heading)
}
