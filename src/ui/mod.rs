//! The egui panels and the keys. They show what `app` holds, and trigger its commands.

mod arduino_game;
mod banner;
mod board;
mod case;
mod case_picture;
mod comparison;
mod dialogs;
mod drawing;
mod editor;
mod endings;
mod events;
mod export;
mod file_dialog;
mod focus;
mod forms;
mod game_widgets;
mod growth_plot;
mod help;
mod judge_report;
pub mod keyboard;
mod keypad;
mod keys;
mod layout;
mod lesson;
mod level_map;
mod mini_board;
mod mistakes;
mod numbered;
mod pasted_output;
mod results;
mod rows;
mod screen;
mod scrubber;
mod settings;
mod snake_game;
mod source;
mod statement;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod title;
mod top;
mod transport;
mod widgets;
mod window_title;
mod your_program;

use bevy::prelude::App;

pub use forms::Forms;
pub use layout::Egui;

/// Whoever hosts it provides [`Egui`], and has a pass open during `Update`.
pub fn plugin(app: &mut App) {
    app.init_resource::<Forms>().add_plugins((
        keyboard::plugin,
        keys::plugin,
        layout::plugin,
        window_title::plugin,
    ));
}
