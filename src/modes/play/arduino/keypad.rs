//! The nine moves on screen: they light with the keys, show what is deadly, and can be clicked.

use bevy_egui::egui::{
    Align2, FontId, PointerButton, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};

use super::{arduino_game::ArduinoGame, commands::ArduinoCommand, pointer};
use crate::{
    board::theme,
    case::arduino::Move,
    shell::touch::Touch,
    text::{self, t},
    widgets::{actions::Actions, frames::is_phone},
};

const ARROWS: [&str; 9] = ["↙", "↓", "↘", "←", "•", "→", "↖", "↑", "↗"];
const LETTERS: [&str; 9] = ["Z", "X", "C", "A", "S", "D", "Q", "W", "E"];

/// Returns the move that the pointer is on.
pub fn show(
    ui: &mut Ui,
    actions: &mut Actions,
    size: Vec2,
    game: &ArduinoGame,
    touch: &Touch,
) -> Option<Move> {
    let pad = ui.allocate_exact_size(size, Sense::hover()).0.expand2(vec2(3.0, 0.0));
    let safe = game.safe_moves();
    let mut hovered = None;
    for step in Move::all() {
        let index = usize::from(step.digit() - 1);
        let corner = pad.min + vec2((index % 3) as f32, (2 - index / 3) as f32) * pad.size() / 3.0;
        let key = Rect::from_min_size(corner, pad.size() / 3.0).shrink(3.0);
        let response = ui.interact(key, ui.id().with(step), Sense::click());
        response.widget_info(|| {
            let mut name = text::live::step(step);
            if game.allows(step) && !safe.contains(&step) {
                name = t!("way-deadly", way = name);
            }
            WidgetInfo::labeled(WidgetType::Button, game.allows(step), name)
        });
        if response.clicked_by(PointerButton::Primary) {
            pointer::choose(actions, touch, step);
        } else if response.clicked() {
            actions.send(ArduinoCommand::Step(step));
        }
        if response.hovered() {
            hovered = Some(step);
        }

        let possible = game.allows(step);
        let (symbol, ink, share) = if !possible {
            (ARROWS[index], theme::FAINT, 0.0)
        } else if !safe.contains(&step) {
            ("✗", theme::FAULT, 0.1)
        } else if game.hint() == Some(step) {
            (ARROWS[index], theme::SNAKE, 0.35)
        } else {
            (ARROWS[index], theme::TEXT, 0.03)
        };
        let pressed = game.pressed.filter(|pressed| pressed.0 == step);
        let fill = match pressed {
            Some((_, None)) if game.playback.is_moving() => {
                theme::tint(theme::SELECTED, theme::PLAYER, 0.5)
            }
            _ if game.preview.as_ref().is_some_and(|it| it.step == step) => theme::SELECTED,
            _ => theme::tint(theme::CARD, ink, share),
        };
        let waits_for_tap = game.held == Some(step) && touch.is_used && possible;
        let corner = if waits_for_tap {
            t!("tap-again")
        } else if is_phone(ui.ctx()) || text::is_for_touch() {
            String::new()
        } else {
            LETTERS[index].into()
        };
        let refused = if matches!(pressed, Some((_, Some(_)))) { 1.5 } else { 0.0 };
        let (painter, inner) = (ui.painter(), key.shrink2(vec2(7.0, 4.0)));
        painter.rect(key, 9, fill, Stroke::new(refused, theme::FAULT), StrokeKind::Inside);
        let lift = if waits_for_tap { 6.0 } else { 0.0 };
        painter.text(
            key.center() - vec2(0.0, lift),
            Align2::CENTER_CENTER,
            symbol,
            theme::bold(19.0),
            ink,
        );
        painter.text(
            inner.left_top(),
            Align2::LEFT_TOP,
            step.digit(),
            theme::bold(12.0),
            theme::MUTED,
        );
        painter.text(
            inner.right_bottom(),
            Align2::RIGHT_BOTTOM,
            corner,
            FontId::proportional(10.5),
            theme::MUTED,
        );
    }
    hovered
}
