//! The panels of the arduino game.

use bevy_egui::egui::{DragValue, Id, Label, Rect, RichText, Ui};

use super::{
    Screen, board, editor, keypad, results,
    widgets::{card, choices, heading, icon, icon_button, note, wide},
};
use crate::{
    live::Moment,
    play::search::{Advice, Prospect},
    text::{self, t},
    view::theme,
    workbench::{
        Play,
        chase::{Game, Standing},
    },
};

/// Which board it is, and how the game stands.
pub fn standing(game: &Game) -> String {
    let state = match game.standing() {
        Standing::Playing => t!("moves-made", moves = game.case.moves.len()),
        Standing::Won => t!("won"),
        Standing::Caught(turn) => format!("kraj {turn}"),
    };
    format!("{} · {state}", board_name(game))
}

fn board_name(game: &Game) -> String {
    game.level.as_ref().map_or(t!("own-board"), |level| t!("level", number = level.number))
}

/// Switches between the game and the board editor.
pub fn tabs(ui: &mut Ui, screen: &mut Screen) {
    let current = usize::from(screen.bench.arcade.drawing_board);
    if let Some(index) = choices(ui, &[t!("tab-game"), t!("tab-draw")], Some(current)) {
        screen.send(Play::DrawBoard(index == 1));
    }
}

pub fn choose(ui: &mut Ui, screen: &mut Screen) {
    tabs(ui, screen);
    let (profile, game) = (&screen.bench.profile, screen.bench.arcade.game.as_ref());
    let level = game.and_then(|game| game.level.as_ref());
    let (seed, number) = level.map_or((profile.seed, profile.level), |it| (it.seed, it.number));
    ui.horizontal(|ui| {
        let earlier = icon_button(ui, icon::CARET_LEFT, t!("hint-earlier-level"), false);
        screen.send_if(earlier, Play::Level { seed, number: number.saturating_sub(1).max(1) });
        let name = RichText::new(game.map(board_name).unwrap_or_default()).font(theme::bold(16.0));
        ui.add_sized([ui.available_width() - 36.0, 28.0], Label::new(name).truncate());
        let later = icon_button(ui, icon::CARET_RIGHT, t!("hint-later-level"), false);
        screen.send_if(
            later,
            Play::Level { seed, number: number.saturating_add(level.is_some().into()) },
        );
    });
    ui.horizontal(|ui| {
        // The new seed is kept aside until the user lets go of the field.
        let id = Id::new("seed");
        let mut typed = ui.data(|data| data.get_temp(id)).unwrap_or(seed);
        ui.label(t!("seed"));
        let field = ui
            .add(DragValue::new(&mut typed).update_while_editing(false))
            .on_hover_text(t!("hint-seed"));
        ui.data_mut(|data| {
            if field.dragged() {
                data.insert_temp(id, typed);
            } else {
                data.remove::<u32>(id);
            }
        });
        screen.send_if(typed != seed && !field.dragged(), Play::Level { seed: typed, number });
        screen.send_if(
            wide(ui, t!("play-loaded"), false).on_hover_text(t!("hint-play-loaded")).clicked(),
            Play::LoadedBoard,
        );
    });
    heading(ui, t!("heading-how"));
    note(ui, t!("how-chase"), theme::TEXT);
    editor::transcript(ui, screen);
}

pub fn controls(ui: &mut Ui, screen: &mut Screen) {
    let Some(game) = &screen.bench.arcade.game else { return };
    card(ui, theme::CARD, |ui| {
        let robots = game.board().map_or("–".into(), |board| board.robot_count().to_string());
        let par =
            game.level.as_ref().map_or("–".into(), |level| level.solution.len().to_string());
        let figures = [
            (t!("heading-robots"), robots),
            (t!("heading-moves"), game.case.moves.len().to_string()),
            (t!("heading-par"), par),
        ];
        ui.columns(3, |columns| {
            for (ui, (name, figure)) in columns.iter_mut().zip(figures) {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.vertical_centered(|ui| {
                    ui.label(RichText::new(name).font(theme::bold(10.5)).color(theme::MUTED));
                    ui.label(RichText::new(figure).font(theme::bold(20.0)));
                });
            }
        });
    });
    keypad::show(ui, screen, game);
    let moved = !game.case.moves.is_empty();
    let actions = [
        (t!("undo"), text::chord("Z"), Play::Undo, moved),
        (t!("restart"), "R".into(), Play::Restart, moved),
        (t!("hint"), "T".into(), Play::Hint, game.standing() == Standing::Playing),
    ];
    ui.columns(3, |columns| {
        for (ui, (words, key, play, enabled)) in columns.iter_mut().zip(actions) {
            let button = ui.add_enabled_ui(enabled, |ui| wide(ui, words, false)).inner;
            screen.send_if(button.on_hover_text(key).clicked(), play);
        }
    });
    let mut guard = screen.bench.profile.guard;
    if ui.checkbox(&mut guard, t!("guard")).on_hover_text("G").changed() {
        screen.send(Play::Guard(guard));
    }
    if let (Standing::Playing, Some(Advice { prospect: Prospect::Lost, last_chance })) =
        (game.standing(), &game.advice)
    {
        card(ui, theme::tint(theme::PANEL, theme::BLAST, 0.12), |ui| {
            note(
                ui,
                if game.case.moves.is_empty() {
                    t!("never-winnable")
                } else {
                    t!("no-longer-winnable")
                },
                theme::BLAST,
            );
            if let Some(moves) = *last_chance {
                screen.send_if(
                    wide(ui, t!("go-back", moves = moves), false).clicked(),
                    Play::BackTo(moves),
                );
            }
        });
    }
    ui.add_space(2.0);
    results::show(ui, screen);
}

pub fn ending(ui: &Ui, screen: &mut Screen, rect: Rect) {
    let Some(game) = screen.bench.arcade.game.as_ref().filter(|game| !game.playback.is_moving())
    else {
        return;
    };
    let (moves, level) = (game.case.moves.len(), game.level.as_ref());
    let watch = (t!("watch"), Play::Watch);
    let (title, colour, actions) = match (game.standing(), level) {
        (Standing::Playing, _) => return,
        (Standing::Won, Some(_)) => (
            t!("won-title"),
            theme::SNAKE,
            vec![(t!("next-level"), Play::Continue), (t!("retry-r"), Play::Restart), watch],
        ),
        (Standing::Won, None) => {
            (t!("won-title"), theme::SNAKE, vec![(t!("retry"), Play::Continue), watch])
        }
        (Standing::Caught(turn), _) => {
            let back = game.advice.as_ref().and_then(|advice| advice.last_chance);
            let undo = back.map_or((t!("undo-key"), Play::Undo), |moves| {
                (t!("go-back-short"), Play::BackTo(moves))
            });
            (format!("kraj {turn}"), theme::FAULT, vec![(t!("retry"), Play::Continue), undo, watch])
        }
    };
    let best = level.and_then(|it| screen.bench.profile.best_moves.get(&it.seed)?.get(&it.number));
    let mut summary = vec![t!("moves-made", moves = moves)];
    summary.extend(level.map(|level| t!("par", par = level.solution.len())));
    summary.extend(best.map(|&best| t!("best", best = best)));
    let low = screen.live.is_some_and(|live| matches!(live.moment, Moment::Arduino(it) if 2 * it.player.row >= game.case.board.rows));
    board::banner(ui, rect, low, title, colour, |ui| {
        ui.label(summary.join(" · "));
        let (words, plays): (Vec<_>, Vec<_>) = actions.into_iter().unzip();
        screen.commands.extend(choices(ui, &words, Some(0)).map(|index| plays[index].into()));
    });
}
