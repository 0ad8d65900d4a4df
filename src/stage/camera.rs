//! What can be asked of the board's camera.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Following>().add_message::<Framing>().add_observer(fit_board);
}

/// Asks the camera to move.
#[derive(Message, Clone, Copy, PartialEq)]
pub enum Framing {
    /// Shows the whole board.
    Fit,
    /// Closes in on the action.
    Focus,
}

/// True while the camera stays on the action.
#[derive(Resource, Default, PartialEq)]
pub struct Following(pub bool);

/// Shows the whole board, and stops following the action.
#[derive(Event)]
pub struct FitBoard;

fn fit_board(
    _: On<FitBoard>,
    mut following: ResMut<Following>,
    mut framing: MessageWriter<Framing>,
) {
    following.0 = false;
    framing.write(Framing::Fit);
}
