//! What all modes share: the top bar and the slots for panels, key routing, help, notices, questions,
//! the store, cases, files and links.
//!
//! The shell knows no mode. A mode registers what it has, such as a [tab](tabs), and answers the
//! shell's [requests]. Modes reach each other only through the events in [handover].

pub mod back;
pub mod case_panel;
pub mod case_pictures;
pub mod cases;
pub mod clipboard;
pub mod faults;
pub mod files;
pub mod handover;
pub mod help;
pub mod key_focus;
pub mod keys;
pub mod layout;
pub mod links;
pub mod mode;
pub mod notices;
pub mod presses;
pub mod profile;
pub mod progress;
pub mod questions;
pub mod quitting;
pub mod requests;
pub mod slots;
pub mod store;
pub mod tabs;
#[cfg(test)]
mod tests;
pub mod touch;
mod unwritten;
pub mod window_title;

use bevy::prelude::*;

/// To keep anything, insert a `Writer` first. To show panels, insert [`slots::Egui`], and
/// have an egui pass open during `Update`.
pub fn plugin(app: &mut App) {
    app.init_resource::<case_pictures::CasePictures>().add_plugins((
        (tabs::plugin, mode::plugin, back::plugin, requests::plugin),
        (notices::plugin, faults::plugin, questions::plugin),
        (profile::plugin, store::plugin, cases::plugin, links::plugin, progress::plugin),
        (files::plugin, clipboard::plugin, quitting::plugin),
        (slots::plugin, key_focus::plugin, touch::plugin, presses::plugin, layout::plugin),
        (case_panel::plugin, keys::plugin, help::plugin, window_title::plugin),
    ));
}
