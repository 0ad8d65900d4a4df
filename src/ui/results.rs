//! The live answer beside the solver's, and whether they agree.

use bevy_egui::egui::{Align, Button, FontId, Layout, RichText, Ui};

use super::{
    events, focus, mini_board, mistakes,
    screen::{Live, Screen},
    widgets::{answer_lines, card, heading, note},
    your_program,
};
use crate::{
    app::{
        overview::{Agreement, Overview},
        replay::ReplayCommand,
        states::Activity,
    },
    board::{counters::colour_of_cost, theme},
    case::{Checkpoint, Problem},
    live::{Moment, arduino::turn_at},
    text::{self, t},
};

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    let app = screen.app;
    let answer = match app.activity() {
        Activity::Replay => app.open_case().loaded.answer.as_ref(),
        _ => app.shown_replay().and_then(|replay| replay.timeline.comparison.solver.as_ref()),
    };
    let ended = screen.live.is_some_and(|live| live.clock.ended);
    let answer =
        answer.filter(|_| ended || !app.replays.teaching || app.activity() != Activity::Replay);
    let outcome = screen.live.filter(|_| ended).and_then(|live| live.latest?.outcome());
    let progress = screen.live.map_or("–".into(), |live| text::replay::progress(live.moment));
    let hidden = if screen.live.is_some() { "?" } else { "–" };
    let cards = [
        (t!("heading-live"), outcome.as_ref(), progress),
        (t!("heading-solver"), answer, hidden.into()),
    ];

    match screen.live.filter(|_| app.problem() == Problem::Arduino).and_then(|it| boards(app, it)) {
        Some(boards) => ui.columns(2, |columns| {
            for (side, (ui, (name, outcome, words))) in columns.iter_mut().zip(cards).enumerate() {
                card(ui, theme::CARD, |ui| {
                    answer_lines(ui, screen, name, outcome, words, theme::bold(13.0));
                    mini_board::show(ui, screen, boards[side], boards[1 - side]);
                });
            }
        }),
        None => cards.into_iter().for_each(|(name, outcome, words)| {
            let font = FontId::monospace(21.0);
            card(ui, theme::CARD, |ui| answer_lines(ui, screen, name, outcome, words, font));
        }),
    }
    your_program::show(ui, screen);
    verdict(ui, screen);
}

/// With the mistakes, the costs and the events under them.
pub fn of_replay(ui: &mut Ui, screen: &mut Screen) {
    focus::scrolled(ui, |ui| {
        show(ui, screen);
        mistakes::show(ui, screen);
        costs(ui, screen);
        events::show(ui, screen);
    });
}

/// The live and the solver's state after the last whole turn.
fn boards<'a>(app: &'a Overview, live: Live<'a>) -> Option<[&'a Checkpoint; 2]> {
    let turns = &app.shown_replay()?.timeline.turns;
    let whole = if live.clock.ended { live.clock.step } else { live.clock.step / 3 * 3 };
    Some([live.latest?, turns.get(turn_at(whole) as usize).or(turns.last())?])
}

pub fn verdict(ui: &mut Ui, screen: &mut Screen) {
    let Some(verdict) = screen.app.agreement() else { return };
    let (words, colour) = match verdict {
        Agreement::Differ => (format!("✗ {}", t!("verdict-go-to-first")), theme::FAULT),
        Agreement::NotYours => (format!("✗ {}", verdict.words()), theme::FAULT),
        _ => (format!("✓ {}", verdict.words()), theme::SNAKE),
    };
    let words = RichText::new(words).font(theme::bold(14.0)).color(colour);
    let fill =
        theme::tint(theme::PANEL, colour, if verdict == Agreement::SoFar { 0.09 } else { 0.2 });
    if matches!(verdict, Agreement::SoFar | Agreement::Agree) {
        card(ui, fill, |ui| ui.vertical_centered(|ui| ui.label(words)));
        return;
    }
    let button = ui.add_sized(
        [ui.available_width(), 33.0],
        Button::new(words).truncate().fill(fill).corner_radius(8),
    );
    screen.send_if(button.on_hover_text("D").clicked(), ReplayCommand::ShowDifference);
    if let Some(timeline) = screen.app.shown_replay().map(|it| &it.timeline)
        && let Some(difference) = &timeline.comparison.difference
    {
        note(ui, text::replay::difference(difference), theme::TEXT);
        if timeline.last.as_ref().and_then(Checkpoint::outcome) == timeline.comparison.solver {
            note(ui, t!("same-answer"), theme::BLAST);
        }
    }
}

/// What the slow method has cost so far, beside the quick ones.
fn costs(ui: &mut Ui, screen: &Screen) {
    let Some(moment) = screen.live.map(|live| live.moment) else { return };
    match moment {
        Moment::Arduino(_) => heading(ui, t!("heading-collision-cost")),
        Moment::Snake(_) => heading(ui, t!("heading-crawl-cost")),
        Moment::Pattern(_) => heading(ui, t!("heading-search-cost")),
    }
    ui.scope(|ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.y) = (16.0, 3.0);
        let costs = text::replay::costs(moment);
        for &(ref method, cost) in &costs {
            ui.horizontal(|ui| {
                ui.label(RichText::new(method).size(12.5));
                let colour = colour_of_cost(cost, &costs);
                let figure =
                    RichText::new(text::number(cost as i64)).monospace().size(12.0).color(colour);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(figure));
            });
        }
    });
}
