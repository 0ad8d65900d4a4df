//! Lays the panels out, and hands what they leave to the board.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::egui::{self, CentralPanel, LayerId, Margin, Panel, Ui, UiBuilder};

use super::{
    arduino_game, board, case, comparison, dialogs, drawing, events, focus,
    forms::Forms,
    judge_report, lesson, mistakes, results,
    screen::{Live, Screen},
    snake_game, source, title, top, transport,
};
use crate::{
    app::{
        frame::Frame, overview::Overview, round::Phase, snake_game::SnakeCommand, states::Activity,
    },
    board::{canvas::Canvas, theme, view::Hovered},
    live::{Clock, Journal, Moment},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Frame::Panels));
}

#[derive(Resource, Deref)]
pub struct Egui(pub egui::Context);

fn show(
    mut commands: Commands,
    mut forms: ResMut<Forms>,
    context: Res<Egui>,
    app: Overview,
    (moment, clock, journal): (Option<Res<Moment>>, Option<Res<Clock>>, Option<Res<Journal>>),
    hovered: Res<Hovered>,
) {
    if std::mem::take(&mut forms.drops_focus) {
        context.memory_mut(|memory| memory.stop_text_input());
    }
    let latest = journal.as_deref().and_then(Journal::latest);
    let live = moment.as_deref().zip(clock.as_deref()).map(|(moment, clock)| Live {
        moment,
        clock,
        latest,
    });
    let mut screen = Screen {
        app: &app,
        live,
        hovered: &hovered,
        forms: &mut forms,
        hovered_move: None,
        actions: Vec::new(),
    };
    let root = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
    match lay_out(&mut Ui::new(context.clone(), "panels".into(), root), &mut screen) {
        Some(canvas) => commands.insert_resource(canvas),
        None => commands.remove_resource::<Canvas>(),
    }
    dialogs::show(&context, &mut screen);
    focus::ring(&context);

    let Screen { forms, mut actions, .. } = screen;
    let menu = egui::Popup::is_any_open(&context);
    let covered = menu
        || forms.help
        || forms.statement
        || forms.files.is_open()
        || app.questions.open().is_some();
    if covered && app.snake.round.phase == Phase::Running {
        actions.push(SnakeCommand::Pause.into());
    }
    forms.bookmark.update(&context, covered);
    forms.in_text_field = context.text_edit_focused();
    forms.in_menu = menu && !forms.in_text_field;
    forms.captures_keys = covered || forms.in_text_field;
    forms.has_focus = context.memory(|memory| memory.focused().is_some());
    for action in actions {
        commands.queue(action);
        commands.write_message(RequestRedraw);
    }
}

/// Gives the board's canvas, unless the activity has no board.
fn lay_out(ui: &mut Ui, screen: &mut Screen) -> Option<Canvas> {
    let (activity, width) = (screen.app.activity(), ui.available_width());
    let frame = |x, y| egui::Frame::new().fill(theme::PANEL).inner_margin(Margin::symmetric(x, y));
    let bare = |panel: Panel| panel.resizable(false).show_separator_line(false);
    let side = |panel: Panel, share: f32, most: f32| {
        bare(panel).exact_size((width * share).clamp(212.0, most).round()).frame(frame(14, 12))
    };
    let (left, right) =
        (side(Panel::left("left"), 0.2, 300.0), side(Panel::right("right"), 0.21, 330.0));
    // They lie over whatever a zoomed board would show there.
    let band = |panel: Panel, height| {
        bare(panel).exact_size(height).frame(frame(20, 0).fill(theme::BACKGROUND))
    };
    let transport = bare(Panel::bottom("transport")).exact_size(73.0).frame(frame(14, 8));
    Panel::top("top").frame(frame(16, 9)).show(ui, |ui| top::show(ui, screen));
    match activity {
        Activity::Title => {
            band(Panel::top("tagline"), 56.0).show(ui, title::tagline);
            band(Panel::bottom("ways in"), 88.0).show(ui, |ui| title::ways_in(ui, screen));
        }
        Activity::ArduinoGame | Activity::SnakeGame => {
            let is_snake = activity == Activity::SnakeGame;
            if comparison::is_open(screen) {
                left.show(ui, |ui| comparison::show(ui, screen));
            }
            right.show(ui, |ui| {
                let line = egui::Frame::new().inner_margin(Margin { top: 8, ..Margin::ZERO });
                bare(Panel::bottom("agreement"))
                    .frame(line)
                    .show(ui, |ui| comparison::line(ui, screen));
                focus::scrolled(ui, |ui| {
                    if is_snake {
                        snake_game::controls(ui, screen)
                    } else {
                        arduino_game::controls(ui, screen)
                    }
                });
            });
            band(Panel::top("heading"), 44.0).show(ui, |ui| {
                if is_snake {
                    snake_game::heading(ui, screen)
                } else {
                    arduino_game::heading(ui, screen)
                }
            });
        }
        Activity::Drawing => {
            left.show(ui, |ui| drawing::tools(ui, screen));
            right.show(ui, |ui| focus::scrolled(ui, |ui| results::show(ui, screen)));
        }
        Activity::Replay => {
            if !screen.app.replays.teaching {
                left.show(ui, |ui| case::show(ui, screen));
            }
            right.show(ui, |ui| {
                focus::scrolled(ui, |ui| {
                    results::show(ui, screen);
                    mistakes::show(ui, screen);
                    results::costs(ui, screen);
                    events::show(ui, screen);
                });
            });
            transport.show(ui, |ui| transport::show(ui, screen));
        }
        Activity::Learning => {
            left.show(ui, |ui| case::show(ui, screen));
            transport.show(ui, |ui| transport::show(ui, screen));
            band(Panel::bottom("lesson"), 38.0).show(ui, |ui| lesson::show(ui, screen));
        }
        Activity::Judging => {
            side(Panel::left("source"), 0.36, 640.0).show(ui, |ui| source::show(ui, screen));
            CentralPanel::no_frame().show(ui, |ui| judge_report::show(ui, screen));
            return None;
        }
    }
    Some(CentralPanel::no_frame().show(ui, |ui| board::show(ui, screen)).inner)
}
