//! In a game, the comparison with the solver is one line, which opens into a panel.

use bevy_egui::egui::{Button, FontId, RichText, Ui};

use super::{
    editor, results,
    screen::Screen,
    widgets::{answer_lines, card, icon},
};
use crate::{
    app::{overview::Agreement, round::Phase, states::Activity},
    board::theme,
    case::Outcome,
    text::t,
};

/// A difference opens it by itself.
pub fn is_open(screen: &Screen) -> bool {
    screen.forms.comparison || screen.app.agreement() == Some(Agreement::Differ)
}

pub fn line(ui: &mut Ui, screen: &mut Screen) {
    let (words, colour) = match screen.app.agreement() {
        Some(Agreement::Differ) => (t!("line-differ"), theme::FAULT),
        Some(_) => (t!("line-agree"), theme::SNAKE),
        None => return,
    };
    let caret = if is_open(screen) { icon::CARET_LEFT } else { icon::CARET_RIGHT };
    let button = Button::new(RichText::new(format!("{words}  {caret}")).size(12.5).color(colour));
    let button = button.fill(theme::tint(theme::PANEL, colour, 0.13)).corner_radius(8).truncate();
    screen.forms.comparison ^= ui
        .add_sized([ui.available_width(), 32.0], button)
        .on_hover_text(t!("hint-comparison"))
        .clicked();
}

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    if screen.app.activity() == Activity::SnakeGame {
        scores(ui, screen);
    } else {
        results::show(ui, screen);
    }
    editor::transcript(ui, screen);
}

fn scores(ui: &mut Ui, screen: &mut Screen) {
    let round = &screen.app.snake.round;
    // Before the end, the snake solver's answer would only say when the wall comes.
    let solved =
        [&round.search, &round.replay].map(|it| it.as_ref()?.timeline.comparison.solver.clone());
    let solver = match (round.phase, solved) {
        (Phase::Over, [score, Some(Outcome::Seconds(second))]) => {
            let score = if let Some(Outcome::Placements(count)) = score { count } else { 0 };
            t!("score-and-time", score = score, second = second)
        }
        _ => t!("at-the-end"),
    };
    let live = t!("score-and-time", score = round.score(), second = round.position as u64);
    for (name, words) in [(t!("heading-live"), live), (t!("heading-solver"), solver)] {
        card(ui, theme::CARD, |ui| {
            answer_lines(ui, screen, name, None, words, FontId::monospace(17.0))
        });
    }
    results::verdict(ui, screen);
}
