//! Both shapes as strings of tokens, lined up as KMP has them, with the failure table below.

use bevy::prelude::*;

use super::{
    paths::{SnakePath, colour_of, shown_comparison},
    ruler::Ruler,
};
use crate::{
    board::{
        bounds::plane,
        layers::{Brush, Layer},
        motion::ease,
        palette,
        pen::{Pen, shows_live_method},
        polyline::Stretch,
        quads::{Quads, light},
    },
    case::pattern::Pass,
    live::{
        Clock,
        pattern::{Alignment, Cursor, PatternScript, TokenComparison, TokenResult},
    },
    stage::frame::Frame,
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    let shown = resource_exists::<PatternScript>.and_then(shows_live_method);
    app.add_systems(Update, draw_strip.run_if(shown).in_set(Frame::Label));
}

fn draw_strip(
    pen: Pen,
    script: Res<PatternScript>,
    cursor: Single<&Cursor>,
    snake: Single<&SnakePath>,
    mut brush: Brush,
    clock: Res<Clock>,
) {
    if pen.canvas.is_diagram {
        return;
    }
    let tables = &script.0;
    let start = Alignment { pass: Pass::Forward, at: 1, matched: 0 };
    let now = cursor.last.map_or(start, |last| last.of);
    let before = cursor.before_last.map_or(now, |last| last.of);
    let between = |of: fn(Alignment) -> u32| {
        f64::from(of(before))
            + (f64::from(of(now)) - f64::from(of(before))) * ease(pen.scene.blend())
    };
    let (word, colour) = (tables.word(now.pass), colour_of(now.pass));

    let second = if now.pass == Pass::Forward { t!("role-trigger") } else { t!("strip-reversed") };
    let names = vec![
        (t!("role-snake"), palette::SNAKE),
        (second, colour),
        (t!("strip-failure"), palette::MUTED),
    ];
    // A slot needs room for the longest length, and for the largest entry of the failure table.
    let largest = i64::from(snake.longest).max(word.tokens.len() as i64 / 10);
    let ruler = Ruler::new(&pen, names, tables.snake.len() + 2, largest, between(|it| it.at));

    let agreed = palette::tint(palette::CARD, palette::SNAKE, 0.25);
    for index in ruler.visible(0.0, tables.snake.len()) {
        let matched = (now.at - now.matched..now.at).contains(&(index as u32));
        let (words, fill) =
            (text::live::token(tables.snake[index]), if matched { agreed } else { palette::CARD });
        ruler.token(index as f64, 0, words, fill, palette::TEXT);
    }
    let offset = between(|it| it.at - it.matched) - 1.0;
    for index in ruler.visible(offset, word.tokens.len()) {
        let (at, words) = (offset + index as f64, text::live::token(word.tokens[index]));
        if index == 0 || index == word.tokens.len() - 1 {
            ruler.end(at, 1, words, colour);
        } else {
            ruler.token(at, 1, words, palette::tint(palette::CARD, colour, 0.3), palette::TEXT);
            ruler.entry(at, word.failure[index] as usize, palette::MUTED);
        }
    }
    // While the row slides, the tokens above each other are not the compared ones, so nothing is
    // framed.
    let has_arrived = (offset + 1.0 - f64::from(now.at - now.matched)).abs() < 0.2;
    if has_arrived && let Some(last) = shown_comparison(&cursor, &clock, &pen.scene) {
        mark_comparison(brush.on(Layer::Effects), &pen, &ruler, &snake, &script, last);
    }
}

/// Frames the two tokens, ties them to their place on the snake, and shows any shift.
fn mark_comparison(
    quads: &mut Quads,
    pen: &Pen,
    ruler: &Ruler,
    snake: &SnakePath,
    script: &PatternScript,
    last: TokenComparison,
) {
    let Alignment { at, matched, .. } = last.of;
    let is_equal = matches!(last.finding, TokenResult::Equal | TokenResult::Complete { .. });
    let (frame_top, start) = (ruler.frame(at.into(), is_equal), f64::from(at - matched));
    // The token after the kept ones slides under the snake's next one to compare.
    let shift = |keeps: u32, next: f64| ruler.shift(start + f64::from(keeps), next, next - 1.0);
    match last.finding {
        TokenResult::Complete { ends, keeps } => {
            ruler.frame(start - 1.0, ends[0].fits);
            ruler.frame(f64::from(at + 1), ends[1].fits);
            shift(keeps, f64::from(at + 1));
        }
        TokenResult::FallBack { keeps } => shift(keeps, at.into()),
        TokenResult::Equal | TokenResult::Unequal => {}
    }

    let (points, segment, width) = (&script.0.case.snake, at as usize / 2, snake.width(pen));
    let place: Vec2 = if at % 2 == 1 {
        pen.at(plane(points[segment + 1]))
    } else {
        snake.trace(pen, &[Stretch::segments(segment, segment)]).dash(quads, 2.0, palette::BLAST);
        pen.at(plane(points[segment]).midpoint(plane(points[segment + 1])))
    };
    if pen.view.rect.contains(place) {
        let radius = width * 0.5 + 7.0;
        quads.circle(place, radius, 2.0, palette::BLAST);
        let rim = place + (frame_top - place).normalize_or_zero() * radius;
        quads.line([frame_top, rim], 1.2, light(palette::BLAST, 0.12));
    }
}
