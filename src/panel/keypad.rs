//! The nine moves on screen: they light with the keys, show what is deadly, and can be clicked.

use bevy_egui::egui::{Align2, FontId, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use super::Screen;
use crate::{
    case::arduino::Move,
    view::theme,
    workbench::{
        Play,
        chase::{Game, Standing},
    },
};

const ARROWS: [&str; 9] = ["↙", "↓", "↘", "←", "•", "→", "↖", "↑", "↗"];
const LETTERS: [&str; 9] = ["Z", "X", "C", "A", "S", "D", "Q", "W", "E"];

pub fn show(ui: &mut Ui, screen: &mut Screen, game: &Game) {
    let size = vec2(ui.available_width(), (ui.available_height() - 120.0).clamp(114.0, 168.0));
    let (pad, _) = ui.allocate_exact_size(size, Sense::hover());
    let (safe, playing) = (game.safe_moves(), game.standing() == Standing::Playing);
    for step in Move::all() {
        let index = usize::from(step.digit() - 1);
        let corner = pad.min + vec2((index % 3) as f32, (2 - index / 3) as f32) * size / 3.0;
        let key = Rect::from_min_size(corner, size / 3.0).shrink(2.0);
        let response = ui.interact(key, ui.id().with(step), Sense::CLICK);
        screen.send_if(response.clicked(), Play::Step(step));

        let possible = playing && game.board().is_some_and(|it| it.contains(it.player.after(step)));
        let (symbol, ink, share) = match safe.contains(&step) {
            _ if !possible => (ARROWS[index], theme::FAINT, 0.0),
            true if game.hint() == Some(step) => (ARROWS[index], theme::SNAKE, 0.35),
            true => (ARROWS[index], theme::TEXT, 0.04),
            false => ("✗", theme::FAULT, 0.12),
        };
        let painter = ui.painter();
        let hovered = if response.hovered() && possible { 0.1 } else { 0.0 };
        painter.rect_filled(key, 7, theme::tint(theme::CARD, ink, share + hovered));
        if let Some((_, refused)) = game.pressed.filter(|pressed| pressed.0 == step) {
            let colour = if refused.is_some() { theme::FAULT } else { theme::PLAYER };
            if game.playback.is_moving() {
                painter.rect_filled(key, 7, theme::tint(theme::CARD, colour, 0.5));
            }
            painter.rect_stroke(key, 7, Stroke::new(1.5, colour), StrokeKind::Inside);
        }
        painter.text(key.center(), Align2::CENTER_CENTER, symbol, theme::bold(18.0), ink);
        let inner = key.shrink2(vec2(6.0, 4.0));
        painter.text(
            inner.left_top(),
            Align2::LEFT_TOP,
            step.digit(),
            theme::bold(11.0),
            theme::MUTED,
        );
        painter.text(
            inner.right_bottom(),
            Align2::RIGHT_BOTTOM,
            LETTERS[index],
            FontId::proportional(10.0),
            theme::FAINT,
        );
    }
}
