//! The layout with panels on both sides of the board.

use bevy_egui::egui::{Frame, Margin, Panel, Ui};

use super::{
    arduino_game, case, comparison, drawing, focus, lesson,
    panels::{self, band, plain},
    results,
    screen::Screen,
    snake_game, source, title, top, transport,
};
use crate::app::states::Activity;

pub fn lay_out(ui: &mut Ui, screen: &mut Screen) {
    let (activity, width) = (screen.app.activity(), ui.available_width());
    let side = |panel: Panel, share: f32, most: f32| {
        plain(panel, 14, 12).exact_size((width * share).clamp(212.0, most).round())
    };
    let (left, right) =
        (side(Panel::left("left"), 0.2, 300.0), side(Panel::right("right"), 0.21, 330.0));
    plain(Panel::top("top"), 16, 9).show_separator_line(true).show(ui, |ui| top::show(ui, screen));
    match activity {
        Activity::Title => {
            band(Panel::top("tagline"), 56.0).show(ui, title::tagline);
            band(Panel::bottom("ways in"), title::height(screen.app, 1))
                .show(ui, |ui| title::ways_in(ui, screen, 1));
        }
        Activity::ArduinoGame | Activity::SnakeGame => {
            let [heading, controls, levels] = match activity {
                Activity::SnakeGame => {
                    [snake_game::heading, snake_game::controls, snake_game::stages]
                }
                _ => [arduino_game::heading, arduino_game::controls, arduino_game::levels],
            };
            if comparison::is_open(screen) {
                left.show(ui, |ui| comparison::show(ui, screen));
            }
            right.show(ui, |ui| {
                let line = Frame::new().inner_margin(Margin { top: 8, ..Margin::ZERO });
                plain(Panel::bottom("agreement"), 0, 0)
                    .frame(line)
                    .show(ui, |ui| comparison::line(ui, screen));
                focus::scrolled(ui, |ui| {
                    controls(ui, screen);
                    levels(ui, screen);
                });
            });
            band(Panel::top("heading"), 44.0).show(ui, |ui| heading(ui, screen));
        }
        Activity::Drawing => {
            left.show(ui, |ui| drawing::tools(ui, screen));
            right.show(ui, |ui| focus::scrolled(ui, |ui| results::show(ui, screen)));
        }
        Activity::Replay => {
            if !screen.app.replays.teaching {
                left.show(ui, |ui| case::show(ui, screen));
            }
            right.show(ui, |ui| results::of_replay(ui, screen));
            panels::transport().show(ui, |ui| transport::show(ui, screen));
        }
        Activity::Learning => {
            left.show(ui, |ui| case::show(ui, screen));
            panels::transport().show(ui, |ui| transport::show(ui, screen));
            band(Panel::bottom("lesson"), 38.0).show(ui, |ui| lesson::show(ui, screen));
        }
        Activity::Judging => {
            _ = side(Panel::left("source"), 0.36, 640.0).show(ui, |ui| source::show(ui, screen))
        }
    }
}
