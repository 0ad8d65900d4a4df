//! Around the opening scene: what Kraj is, and the ways in.

use bevy_egui::egui::{Label, Rect, RichText, Ui, UiBuilder, vec2};

use super::{arduino_game::board_name, game_widgets::key_button, screen::Screen};
use crate::{
    app::{
        overview::Overview,
        states::{Mode, Navigate},
    },
    board::theme,
    case::Problem,
    text::{self, t},
};

pub fn tagline(ui: &mut Ui) {
    let size = (ui.available_width() / 52.0).clamp(14.0, 22.0).floor();
    ui.add_space(19.0);
    ui.vertical_centered(|ui| {
        ui.add(Label::new(RichText::new(t!("tagline")).font(theme::bold(size))).wrap())
    });
}

const BUTTON_HEIGHT: f32 = 54.0;
const ROW_GAP: f32 = 10.0;

/// Of the band that holds the ways in.
pub fn height(app: &Overview, rows: usize) -> f32 {
    let rows = rows + usize::from(app.unfinished.0.is_some());
    (BUTTON_HEIGHT + ROW_GAP) * rows as f32 + 24.0
}

pub fn ways_in(ui: &mut Ui, screen: &mut Screen, rows: usize) {
    let app = screen.app;
    let level = app.game().map_or_else(|| text::play::level_name(app.profile.place()), board_name);
    let ways = [
        (t!("title-play", level = level), t!("any-key"), Mode::Play),
        (t!("title-replay"), "F2".into(), Mode::Replay),
        (t!("title-learn"), "F6".into(), Mode::Learn),
        (t!("title-judge"), "F4".into(), Mode::Judge),
    ];
    let size = vec2(ui.available_width().min(1000.0), height(app, rows) - 34.0);
    let area = Rect::from_center_size(ui.max_rect().center(), size);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(area));
    ui.spacing_mut().item_spacing = vec2(12.0, ROW_GAP);
    if let Some((mode, problem)) = app.unfinished.0 {
        let words = t!("title-continue", work = work_name(app, mode, problem));
        let button = key_button(&mut ui, &words, "Enter", BUTTON_HEIGHT, true);
        screen.send_if(button.clicked(), Navigate::To(mode, problem));
    }
    for row in ways.chunks(ways.len() / rows) {
        ui.columns(row.len(), |columns| {
            for (ui, (words, key, mode)) in columns.iter_mut().zip(row) {
                let is_first_choice = *mode == Mode::Play && app.unfinished.0.is_none();
                let button = key_button(ui, words, key, BUTTON_HEIGHT, is_first_choice);
                screen.send_if(button.clicked(), Navigate::Mode(*mode));
            }
        });
    }
}

fn work_name(app: &Overview, mode: Mode, problem: Problem) -> String {
    let work = match (mode, problem, app.game()) {
        (Mode::Play, Problem::Arduino, Some(game)) => {
            return format!(
                "{} · {}",
                board_name(game),
                t!("moves-made", moves = game.case.moves.len())
            );
        }
        (Mode::Play, Problem::Snake, _) => {
            let round = &app.snake.round;
            t!("score-and-time", score = round.score(), second = round.position as u64)
        }
        (Mode::Replay, ..) => app.cases.open[problem].loaded.title.words(),
        (Mode::Learn, ..) => t!("mode-learn"),
        (Mode::Judge, ..) => t!("sheet-program"),
        (Mode::Title | Mode::Play | Mode::Draw, ..) => t!("title-drawing"),
    };
    format!("{} · {work}", text::input::problem(problem))
}
