//! F1: the rules of the problem in front, the keys of its mode, and the settings.

use bevy_egui::egui::{Context, Grid, Label, RichText, Ui};

use super::{
    page_dialog,
    screen::Screen,
    settings,
    widgets::{heading, note, side_by_side},
};
use crate::{
    app::{overview::Overview, states::Activity},
    board::theme,
    case::Problem,
    platform::IN_BROWSER,
    text::t,
};

pub fn show(context: &Context, screen: &mut Screen) {
    let stays = page_dialog::show(context, screen, ("help", 820.0), contents, settings::show);
    screen.forms.help = stays && !screen.forms.statement;
}

fn contents(ui: &mut Ui, screen: &mut Screen) {
    match screen.app.activity() {
        Activity::Title | Activity::ArduinoGame => _ = ui.strong(t!("help-goal-arduino")),
        Activity::SnakeGame => _ = ui.strong(t!("help-goal-snake")),
        _ => {}
    }
    ui.label(t!(&format!("help-rules-{}", screen.app.problem().name())));
    screen.forms.statement |= ui.button(t!("whole-statement")).clicked();
    if screen.forms.touch.is_used {
        return keys(ui, "touch", &t!("help-touch"));
    }
    side_by_side(ui, 2, |ui, side| {
        if side == 0 {
            heading(ui, t!("heading-keys"));
            return keys(ui, "mode", &keys_here(screen.app));
        }
        let own = if IN_BROWSER { String::new() } else { t!("help-keys-desktop") };
        heading(ui, t!("heading-anywhere"));
        keys(ui, "anywhere", &(t!("help-keys-anywhere") + "\n" + &own));
        note(ui, t!("help-keys-note"), theme::MUTED);
    });
}

fn keys_here(app: &Overview) -> String {
    match (app.activity(), app.problem()) {
        (Activity::Replay, problem) => {
            t!("help-keys-replay") + "\n" + &t!(&format!("help-keys-replay-{}", problem.name()))
        }
        (Activity::Title | Activity::ArduinoGame, _) => t!("help-keys-arduino"),
        (Activity::SnakeGame, _) => t!("help-keys-snake"),
        (Activity::Learning, _) => t!("help-keys-learn"),
        (Activity::Judging, _) => t!("help-keys-judge"),
        (Activity::Drawing, Problem::Arduino) => {
            t!("help-keys-draw") + "\n" + &t!("help-keys-draw-board")
        }
        (Activity::Drawing, _) => t!("help-keys-draw"),
    }
}

/// Each line of `table` is some keys, a bar, and what they do.
fn keys(ui: &mut Ui, id: &str, table: &str) {
    Grid::new(id).num_columns(2).min_row_height(17.0).spacing([12.0, 3.0]).show(ui, |ui| {
        for (keys, what) in table.lines().filter_map(|line| line.split_once(" | ")) {
            let keys = RichText::new(keys).font(theme::bold(12.5));
            ui.add(Label::new(keys.color(theme::PLAYER)).extend());
            note(ui, what.into(), theme::TEXT);
            ui.end_row();
        }
    });
}
