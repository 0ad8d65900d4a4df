//! The egui panels and the keys. They show what `app` holds, and trigger its commands.

mod arduino_game;
mod banner;
mod bindings;
mod board;
mod case;
mod case_picture;
mod comparison;
mod dialogs;
mod drawing;
mod editor;
mod endings;
mod errand;
mod events;
mod export;
#[cfg(not(target_family = "wasm"))]
mod file_dialog;
#[cfg(target_family = "wasm")]
mod file_picker;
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
mod page_dialog;
mod panels;
mod pasted_output;
mod phone;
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
mod touch;
mod transport;
mod wide;
mod widgets;
mod window_title;
mod your_program;

use bevy::prelude::App;

pub use forms::Forms;
pub use layout::Egui;
pub use panels::LEAST_SIZE;

/// Whoever hosts it provides [`Egui`], and has a pass open during `Update`.
pub fn plugin(app: &mut App) {
    app.init_resource::<Forms>().add_plugins((
        keyboard::plugin,
        keys::plugin,
        layout::plugin,
        window_title::plugin,
    ));
}
