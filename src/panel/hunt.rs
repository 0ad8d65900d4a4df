//! The panels of the snake game.

use bevy_egui::egui::{FontId, Rect, RichText, Ui};

use super::{
    Screen, board, editor, results,
    widgets::{card, choices, heading, icon, note, wide},
};
use crate::{
    case::{Outcome, geometry::Heading},
    live::Moment,
    play::hunt::TRIGGERS,
    text::t,
    view::theme,
    workbench::{Play, hunt::State},
};

pub fn choose(ui: &mut Ui, screen: &mut Screen) {
    let profile = &screen.bench.profile;
    heading(ui, t!("heading-trigger"));
    let numbers: Vec<String> = (1..=TRIGGERS.len()).map(|number| number.to_string()).collect();
    let trigger = choices(ui, &numbers, Some(profile.snake_trigger));
    heading(ui, t!("heading-speed"));
    let pace = choices(
        ui,
        &[t!("pace-slow"), t!("pace-normal"), t!("pace-fast")],
        Some(profile.snake_pace),
    );
    screen.commands.extend(trigger.map(Play::Trigger).or(pace.map(Play::Pace)).map(Into::into));
    heading(ui, t!("heading-how"));
    note(ui, t!("how-hunt"), theme::TEXT);
    editor::transcript(ui, screen);
}

pub fn score(ui: &mut Ui, screen: &mut Screen) {
    let round = &screen.bench.arcade.round;
    let (score, second) = (round.placements().len(), round.position as u64);
    card(ui, theme::CARD, |ui| {
        let words = t!("score-and-time", score = score, second = second);
        results::answer_lines(ui, screen, t!("heading-live"), None, words, FontId::monospace(17.0));
    });
    // Before the end, the snake solver's answer would only say when the wall comes.
    let solved =
        [&round.search, &round.replay].map(|it| it.as_ref()?.timeline.comparison.solver.clone());
    let words = match (round.state, solved) {
        (State::Over, [score, Some(Outcome::Seconds(second))]) => {
            let score = if let Some(Outcome::Placements(count)) = score { count } else { 0 };
            t!("score-and-time", score = score, second = second)
        }
        _ => t!("at-the-end"),
    };
    card(ui, theme::CARD, |ui| {
        results::answer_lines(
            ui,
            screen,
            t!("heading-solver"),
            None,
            words,
            FontId::monospace(17.0),
        )
    });
    results::verdict(ui, screen);

    ui.add_space(6.0);
    let pause = if round.state == State::Running { icon::PAUSE } else { icon::PLAY };
    let steer = |arrow, heading| Some((arrow, Play::Steer(heading)));
    for row in [
        [None, steer("↑", Heading::North), None],
        [steer("←", Heading::West), Some((pause, Play::RunOrPause)), steer("→", Heading::East)],
        [None, steer("↓", Heading::South), None],
    ] {
        ui.columns(3, |columns| {
            for (ui, (symbol, play)) in
                columns.iter_mut().zip(row).filter_map(|(ui, key)| Some((ui, key?)))
            {
                screen.send_if(wide(ui, RichText::new(symbol).size(22.0), false).clicked(), play);
            }
        });
    }
    screen.send_if(wide(ui, t!("restart"), false).on_hover_text("R").clicked(), Play::Restart);
    if let Some(&best) = screen.bench.profile.best_scores.get(&screen.bench.profile.snake_trigger) {
        note(ui, t!("best-score", best = best), theme::MUTED);
    }
}

pub fn ending(ui: &Ui, screen: &mut Screen, rect: Rect) {
    let round = &screen.bench.arcade.round;
    if round.state != State::Over {
        return;
    }
    let low =
        screen.live.is_some_and(|live| matches!(live.moment, Moment::Snake(it) if it.head.y < 0));
    board::banner(
        ui,
        rect,
        low,
        t!("score", score = round.placements().len()),
        theme::TRIGGER,
        |ui| {
            ui.label(t!("hunt-over", second = round.position as u64));
            let clicked = choices(ui, &[t!("retry"), t!("watch")], Some(0));
            screen
                .commands
                .extend(clicked.map(|index| [Play::Continue, Play::Watch][index].into()));
        },
    );
}
