//! F1: the rules of the problem in front, the keys of its mode, and the settings.

use bevy_egui::egui::{Button, Context, Frame, Grid, Id, Label, Modal, RichText, ScrollArea, Ui};

use super::{
    focus,
    screen::Screen,
    settings,
    widgets::{heading, note},
};
use crate::{
    app::{overview::Overview, states::Activity},
    board::theme,
    case::Problem,
    text::{self, t},
};

pub fn show(context: &Context, screen: &mut Screen) {
    let (problem, room) = (screen.app.problem(), context.content_rect());
    let modal = Modal::new(Id::new("help")).frame(Frame::window(&context.global_style())).show(
        context,
        |ui| {
            ui.set_width((room.width() - 80.0).min(820.0));
            ui.heading(format!("{} · {}", text::input::problem(problem), problem.number()));
            let height = room.height() - 170.0;
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                focus::turn_pages(ui);
                match screen.app.activity() {
                    Activity::Title | Activity::ArduinoGame => {
                        _ = ui.strong(t!("help-goal-arduino"))
                    }
                    Activity::SnakeGame => _ = ui.strong(t!("help-goal-snake")),
                    _ => {}
                }
                ui.label(t!(&format!("help-rules-{}", problem.name())));
                screen.forms.statement |= ui.button(t!("whole-statement")).clicked();
                ui.columns_const(|[left, right]| {
                    heading(left, t!("heading-keys"));
                    keys(left, "mode", &keys_here(screen.app));
                    heading(right, t!("heading-anywhere"));
                    keys(right, "anywhere", &t!("help-keys-anywhere"));
                    note(right, t!("help-keys-note"), theme::MUTED);
                });
            });
            ui.separator();
            ui.horizontal(|ui| {
                settings::show(ui, screen);
                ui.add_space((ui.available_width() - 90.0).max(0.0));
                ui.add_sized([84.0, 28.0], Button::new(t!("close"))).clicked()
            })
            .inner
        },
    );
    screen.forms.help = !(modal.inner || screen.forms.statement || modal.should_close());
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
