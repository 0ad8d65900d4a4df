//! F1: the rules of the problem in front, the keys of its mode, and the settings.

use bevy::prelude::*;
use bevy_egui::egui::{Grid, Label, RichText, Ui};

use super::{
    command::HelpCommand,
    long_dialog::{LongDialog, problem_title},
    settings,
};
use crate::{
    board::theme,
    case::Problem,
    platform::IN_BROWSER,
    shell::{profile::Profile, touch::Touch},
    text::t,
    widgets::{
        actions::Actions,
        frames::side_by_side,
        labels::{heading, note},
    },
};

/// The part of the help that belongs to the mode in front.
#[derive(Component, Clone)]
pub struct KeyHelp {
    /// The id of the text that says what the player must achieve, if the mode is a game.
    pub goal: Option<&'static str>,
    /// Gives a table in which each line is some keys, a bar, and what the keys do.
    pub keys: fn(Problem) -> String,
}

pub fn show(
    mut dialog: LongDialog,
    problem: Res<State<Problem>>,
    help: Single<&KeyHelp>,
    touch: Res<Touch>,
    profile: Res<Profile>,
) {
    let contents = |ui: &mut Ui, actions: &mut Actions| {
        if let Some(goal) = help.goal {
            ui.strong(t!(goal));
        }
        ui.label(t!(&format!("help-rules-{}", problem.name())));
        actions.on_click(ui.button(t!("whole-statement")), HelpCommand::ShowStatement);
        if touch.is_used {
            key_table(ui, "touch", &t!("help-touch"));
            return;
        }
        side_by_side(ui, 2, |ui, side| {
            if side == 0 {
                heading(ui, t!("heading-keys"));
                key_table(ui, "mode", &(help.keys)(**problem));
            } else {
                keys_anywhere(ui);
            }
        });
    };
    dialog.show("help", problem_title(**problem), 820.0, contents, |ui, actions| {
        settings::show(ui, actions, &profile)
    });
}

fn keys_anywhere(ui: &mut Ui) {
    let on_desktop = if IN_BROWSER { String::new() } else { t!("help-keys-desktop") };
    heading(ui, t!("heading-anywhere"));
    key_table(ui, "anywhere", &(t!("help-keys-anywhere") + "\n" + &on_desktop));
    note(ui, t!("help-keys-note"), theme::MUTED);
}

fn key_table(ui: &mut Ui, id: &str, table: &str) {
    Grid::new(id).num_columns(2).min_row_height(17.0).spacing([12.0, 3.0]).show(ui, |ui| {
        for (keys, what) in table.lines().filter_map(|line| line.split_once(" | ")) {
            let keys = RichText::new(keys).font(theme::bold(12.5));
            ui.add(Label::new(keys.color(theme::PLAYER)).extend());
            note(ui, what.into(), theme::TEXT);
            ui.end_row();
        }
    });
}
