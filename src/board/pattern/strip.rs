//! Both shapes as strings of tokens, lined up as KMP has them, with the failure table below.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, epaint::QuadraticBezierShape,
    pos2, vec2,
};

use super::paths::{SnakePath, colour_of, shown_comparison};
use crate::{
    app::{frame::Frame, scene::Scene},
    board::{
        axes,
        bounds::plane,
        canvas::STRIP_HEIGHT,
        layers::{Brush, Layer},
        motion::ease,
        pen::Pen,
        polyline::Stretch,
        quads::{Quads, light},
        theme,
    },
    case::pattern::Pass,
    live::{
        Clock,
        pattern::{Alignment, Comparison, Cursor, Finding, Script},
    },
    text::{self, t},
};

const ROW: f32 = 26.0;
const NAMES: f32 = 76.0;

pub(super) fn plugin(app: &mut App) {
    let shown = resource_exists::<Script>.and_then(|scene: Res<Scene>| scene.explains());
    app.add_systems(Update, draw_strip.run_if(shown).in_set(Frame::Label));
}

/// Places tokens by their index in the snake's string.
struct Ruler {
    painter: Painter,
    /// The index at the left edge.
    first: f64,
    pitch: f32,
}

impl Ruler {
    fn slot(&self, index: f64, row: usize) -> Rect {
        let area = self.painter.clip_rect();
        let left = ((index - self.first) * f64::from(self.pitch)).clamp(-2e3, 6e3) as f32;
        let min = area.min + vec2(left, 4.0 + row as f32 * (ROW + 4.0));
        Rect::from_min_size(min, vec2(self.pitch - 3.0, ROW))
    }

    /// The tokens that can be seen, of a string that starts at index `start`.
    fn visible(&self, start: f64, tokens: usize) -> std::ops::Range<usize> {
        let room = f64::from(self.painter.clip_rect().width() / self.pitch);
        ((self.first - start) as usize).min(tokens)
            ..((self.first - start + room + 1.0) as usize).min(tokens)
    }

    fn token(&self, slot: Rect, words: String, fill: Color32, ink: Color32) {
        self.painter.rect_filled(slot, 5, fill);
        self.painter.text(
            slot.center(),
            Align2::CENTER_CENTER,
            words,
            FontId::monospace(12.5),
            ink,
        );
    }
}

fn draw_strip(
    pen: Pen,
    script: Res<Script>,
    cursor: Single<&Cursor>,
    snake: Single<&SnakePath>,
    mut brush: Brush,
    clock: Res<Clock>,
) {
    let (tables, board) = (&script.0, pen.view.rect);
    let start = Alignment { pass: Pass::Forward, at: 1, matched: 0 };
    let now = cursor.last.map_or(start, |last| last.of);
    let before = cursor.before_last.map_or(now, |last| last.of);
    let between = |of: fn(Alignment) -> u32| {
        f64::from(of(before))
            + (f64::from(of(now)) - f64::from(of(before))) * ease(pen.scene.blend())
    };
    let (word, colour) = (tables.word(now.pass), colour_of(now.pass));

    // Room for the longest length, and for the largest entry of the failure table.
    let pitch =
        axes::label_width(i64::from(snake.longest).max(word.tokens.len() as i64 / 10)) * 1.12 + 8.0;
    let width = (board.width() - NAMES - 28.0).min(pitch * (tables.snake.len() + 2) as f32);
    let corner = pos2(board.center().x - (width - NAMES) / 2.0, board.bottom() + 6.0);
    let area = Rect::from_min_size(corner, vec2(width, STRIP_HEIGHT - 6.0));
    let room = f64::from(width / pitch);
    let first =
        (between(|it| it.at) - room * 0.55).min((tables.snake.len() + 2) as f64 - room).max(0.0);
    let ruler = Ruler { painter: pen.canvas.painter.with_clip_rect(area), first, pitch };

    let second = if now.pass == Pass::Forward { t!("role-trigger") } else { t!("strip-reversed") };
    let names =
        [(t!("role-snake"), theme::SNAKE), (second, colour), (t!("strip-failure"), theme::FAINT)];
    for (row, (name, ink)) in names.into_iter().enumerate() {
        let at = pos2(
            area.left() - 10.0,
            ruler.slot(0.0, row).center().y - if row == 2 { 5.0 } else { 0.0 },
        );
        pen.canvas.painter.text(at, Align2::RIGHT_CENTER, name, FontId::proportional(12.0), ink);
    }

    let agreed = theme::tint(theme::CARD, theme::SNAKE, 0.25);
    for index in ruler.visible(0.0, tables.snake.len()) {
        let matched = (now.at - now.matched..now.at).contains(&(index as u32));
        let words = text::replay::token(tables.snake[index]);
        ruler.token(
            ruler.slot(index as f64, 0),
            words,
            if matched { agreed } else { theme::CARD },
            theme::TEXT,
        );
    }
    let offset = between(|it| it.at - it.matched) - 1.0;
    for index in ruler.visible(offset, word.tokens.len()) {
        let (slot, words) =
            (ruler.slot(offset + index as f64, 1), text::replay::token(word.tokens[index]));
        if index == 0 || index == word.tokens.len() - 1 {
            ruler.token(
                slot,
                format!("≥{words}"),
                theme::tint(theme::BACKGROUND, colour, 0.15),
                colour,
            );
        } else {
            ruler.token(slot, words, theme::tint(theme::CARD, colour, 0.3), theme::TEXT);
            let below = slot.center_bottom() + vec2(0.0, 5.0);
            ruler.painter.text(
                below,
                Align2::CENTER_TOP,
                word.failure[index],
                FontId::monospace(11.0),
                theme::FAINT,
            );
        }
    }
    if let Some(last) = shown_comparison(&cursor, &clock, &pen.scene) {
        mark_comparison(brush.on(Layer::Effects), &pen, &ruler, &snake, &script, last, offset);
    }
}

/// Frames the two tokens, ties them to their place on the snake, and shows any fall-back.
fn mark_comparison(
    quads: &mut Quads,
    pen: &Pen,
    ruler: &Ruler,
    snake: &SnakePath,
    script: &Script,
    last: Comparison,
    offset: f64,
) {
    let Alignment { at, matched, .. } = last.of;
    let frame = |index: u32, good: bool| {
        let ink = if good { theme::SNAKE } else { theme::FAULT };
        let pair = ruler.slot(index.into(), 0).union(ruler.slot(index.into(), 1));
        ruler.painter.rect_stroke(pair, 5, Stroke::new(2.0, ink), StrokeKind::Middle);
        pair
    };
    let pair = frame(at, matches!(last.finding, Finding::Equal | Finding::Complete { .. }));
    match last.finding {
        Finding::Complete { ends, .. } => {
            frame(at - matched - 1, ends[0].fits);
            frame(at + 1, ends[1].fits);
        }
        Finding::FallBack { keeps } => {
            // The token after the kept ones slides under the same snake token.
            let under = |inner: u32| ruler.slot(offset + f64::from(inner) + 1.0, 1).center_bottom();
            let (from, to) = (under(keeps) + vec2(0.0, 19.0), under(matched) + vec2(0.0, 19.0));
            let stroke = Stroke::new(1.5, theme::BLAST);
            let points = [from, from.lerp(to, 0.5) + vec2(0.0, 16.0), to];
            ruler.painter.add(QuadraticBezierShape::from_points_stroke(
                points,
                false,
                Color32::TRANSPARENT,
                stroke,
            ));
            ruler.painter.line(vec![to + vec2(-8.0, -1.0), to, to + vec2(-4.0, 7.0)], stroke);
            ruler.painter.circle_stroke(under(matched - 1) + vec2(0.0, 11.5), 8.0, stroke);
        }
        Finding::Equal | Finding::Unequal => {}
    }

    let (points, segment, width) = (&script.0.case.snake, at as usize / 2, snake.width(pen));
    let place: Pos2 = if at % 2 == 1 {
        pen.at(plane(points[segment + 1]))
    } else {
        snake.trace(pen, &[Stretch::segments(segment, segment)]).dash(quads, 2.0, theme::BLAST);
        pen.at(plane(points[segment]).midpoint(plane(points[segment + 1])))
    };
    if pen.view.rect.contains(place) {
        let radius = width * 0.5 + 7.0;
        quads.circle(place, radius, 2.0, theme::BLAST);
        let rim = place + (pair.center_top() - place).normalized() * radius;
        quads.line([pair.center_top(), rim], 1.2, light(theme::BLAST, 0.12));
    }
}
