//! The panels of the game against the robots.

use bevy_egui::egui::Ui;

use super::{
    game_widgets::{figures, key_row, page_heading},
    keypad, level_map,
    screen::Screen,
    widgets::wide,
};
use crate::{
    app::{
        arduino_game::GameCommand,
        game::{Game, Standing},
        profile::Setting,
    },
    text::{self, t},
};

pub fn board_name(game: &Game) -> String {
    game.level.as_ref().map_or(t!("own-board"), |level| text::play::level_name(level.id))
}

pub fn heading(ui: &mut Ui, screen: &mut Screen) {
    let Some(game) = screen.app.game() else { return };
    page_heading(
        ui,
        board_name(game),
        game.level.as_ref().map_or(t!("endless-idea"), |it| text::play::level_idea(it.id)),
    );
}

pub fn controls(ui: &mut Ui, screen: &mut Screen) {
    let Some(game) = screen.app.game() else { return };
    let (moves, playing) = (game.case.moves.len() as u32, game.standing() == Standing::Playing);
    figures(
        ui,
        [
            (t!("heading-robots"), game.board().map(|board| board.robot_count() as u32)),
            (t!("heading-moves"), Some(moves)),
            (t!("heading-par"), game.level.as_ref().map(|level| level.par())),
        ],
    );
    keypad::show(ui, screen, game);
    let buttons = [
        (t!("undo"), text::chord("Z"), screen.app.arduino.can_undo()),
        (t!("restart"), "R".into(), moves > 0),
        (t!("hint"), "T".into(), playing && !game.is_hopeless()),
    ];
    let commands = [GameCommand::Undo, GameCommand::Restart, GameCommand::Hint];
    screen.actions.extend(key_row(ui, &buttons, None).map(|index| commands[index].into()));
}

pub fn levels(ui: &mut Ui, screen: &mut Screen) {
    let Some(game) = screen.app.game() else { return };
    let playing = game.standing() == Standing::Playing;
    // One row for both, so that the map below never moves under the pointer.
    if let Some(moves) = game.last_chance().filter(|_| playing) {
        screen.send_if(wide(ui, t!("go-back", moves = moves), true).clicked(), GameCommand::Rewind);
    } else {
        let mut guard = screen.app.profile.guard;
        screen.send_if(ui.checkbox(&mut guard, t!("guard")).changed(), Setting::Guard(guard));
    }
    level_map::show(ui, screen, game.level.as_ref().map(|level| level.id));
}
