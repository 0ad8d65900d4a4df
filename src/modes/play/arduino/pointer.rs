//! The pointer previews a move, and a click or two taps make it.

use bevy::prelude::*;

use super::{
    arduino_game::ArduinoGame,
    commands::{AimCommand, ArduinoCommand},
};
use crate::{
    board::view::Hovered,
    case::{
        arduino::{Cell, Move},
        geometry::Point,
    },
    modes::play::games::open_game::{OpenGame, is_in_front},
    shell::{layout::board_input::BoardInput, slots::PanelOrder, touch::Touch},
    widgets::actions::Actions,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MovePointer>().add_systems(
        Update,
        read_board.run_if(is_in_front::<ArduinoGame>).in_set(PanelOrder::OverBoard),
    );
}

#[derive(Resource, Default)]
pub struct MovePointer {
    /// The key of the keypad that the pointer is on in this frame.
    pub on_keypad: Option<Move>,
    /// A pointer that has not moved since the last key previews nothing.
    pub has_moved: bool,
}

pub fn choose(actions: &mut Actions, touch: &Touch, step: Move) {
    if touch.is_used {
        actions.send(AimCommand::Tap(step));
    } else {
        actions.send(ArduinoCommand::Step(step));
    }
}

fn read_board(
    mut pointer: ResMut<MovePointer>,
    mut actions: ResMut<Actions>,
    open: Res<OpenGame<ArduinoGame>>,
    input: Res<BoardInput>,
    hovered: Res<Hovered>,
    touch: Res<Touch>,
) {
    let game = &open.game;
    pointer.has_moved = (pointer.has_moved || input.has_moved) && !touch.is_used;
    let mut pointed = pointer.on_keypad.take();
    if input.is_hovered {
        pointed = hovered.point.and_then(|point| move_toward(game, point));
    }
    let mut wanted = game.held;
    if wanted.is_none() && pointer.has_moved {
        wanted = pointed;
    }
    let wanted = wanted.filter(|&step| game.allows(step));
    if wanted != game.preview.as_ref().map(|preview| preview.step) {
        actions.send(AimCommand::Preview(wanted));
    }
    if let Some(step) = input.clicked_cell.and_then(|point| move_toward(game, point)) {
        choose(&mut actions, &touch, step);
    }
}

fn move_toward(game: &ArduinoGame, point: Point) -> Option<Move> {
    let (board, cell) = (game.board()?, Cell::at(point));
    if !board.contains(cell) {
        return None;
    }
    let (down, right) = (cell.row - board.player.row, cell.col - board.player.col);
    // A far cell counts as a straight move, unless it is nearer to the diagonal.
    let sign = |own: i32, other: i32| if 5 * own.abs() > 2 * other.abs() { own } else { 0 };
    Some(Move::toward(sign(down, right), sign(right, down)))
}
