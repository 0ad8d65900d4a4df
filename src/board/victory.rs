//! The moment of a win: the board dims, and the earned stars land on it one by one.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, FontId};

use super::{
    burst::Burst,
    egui_types::to_pos,
    icons::icon,
    layers::{Brush, Layer},
    motion::{coast, share},
    palette,
    pen::Pen,
    quads::veil,
    theme,
};
use crate::{
    case::geometry::Point,
    stage::{
        frame::Frame,
        victory::{Victory, VictoryAge},
    },
};

/// In seconds: when the first star lands, which is after the last blast, and the time between two stars.
const FIRST_STAR: f32 = 0.45;
const BETWEEN_STARS: f32 = 0.22;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, celebrate.in_set(Frame::Label));
}

/// With calm effects, the stars only fade in and out.
fn celebrate(pen: Pen, mut brush: Brush, victory: Single<(&Victory, &VictoryAge)>) {
    let (&Victory(earned), &VictoryAge(age)) = *victory;
    let fading = share(age, VictoryAge::OVER - 0.5, VictoryAge::OVER);
    let strength = share(age, FIRST_STAR - 0.2, FIRST_STAR) * (1.0 - fading);
    if strength == 0.0 {
        return;
    }
    let (board, effects) = (pen.view.rect, brush.on(Layer::Card));
    let side = (board.width() / 5.0).min(board.height() / 2.5).min(128.0).round();
    effects.rect(board, veil(palette::BACKGROUND, 0.7 * strength));
    for star in 0..3_u8 {
        let lift = if star == 1 { 0.25 } else { 0.0 };
        let mut at = board.center() + vec2((f32::from(star) - 1.0) * 1.15, -lift) * side;
        let write = |at, colour: Srgba| {
            let font = FontId::proportional(side);
            pen.painter().text(
                to_pos(at),
                Align2::CENTER_CENTER,
                icon::STAR,
                font,
                theme::to_egui(colour),
            );
        };
        write(at, palette::FAINT.with_alpha(0.6 * strength));
        if star >= earned {
            continue;
        }
        let mut arrived = 1.0;
        if !pen.canvas.calm {
            let since = age - FIRST_STAR - f32::from(star) * BETWEEN_STARS;
            arrived = share(since, 0.0, 0.2);
            let (seed, age) = (Point::new(star.into(), 0), (since - 0.15) * 2.0);
            let burst =
                Burst { at, seed, radius: side * 1.2, age, colour: palette::BLAST, sparks: 18 };
            burst.ring(effects);
            burst.twinkle(effects);
            at.y -= side * (1.0 - coast(arrived));
        }
        write(at, palette::BLAST.with_alpha(arrived * strength));
    }
}
