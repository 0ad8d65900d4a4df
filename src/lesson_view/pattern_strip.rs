//! The pattern's lesson, in tokens: what is spelled, what agrees, and the prefix that is a suffix.

use bevy::prelude::*;

use super::lesson_page::LessonPage;
use crate::{
    board::{
        motion::ease,
        palette,
        pattern::{
            paths::{SnakePath, colour_of},
            ruler::Ruler,
        },
        pen::Pen,
    },
    case::pattern::{Pass, Role},
    lesson::step::{Chapter, MethodState, Step},
    stage::frame::Frame,
    text::{self, t},
};

pub const PREFIX: Srgba = palette::PLAYER;
pub const SUFFIX: Srgba = palette::BLAST;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_strip.in_set(Frame::Label));
}

fn draw_strip(pen: Pen, page: Single<&LessonPage>, snake: Single<&SnakePath>) {
    let MethodState::Strip(strip) = &page.now().state else { return };
    if page.is_before_tokens() {
        return;
    }
    let ([upper, lower], colour) = (&strip.rows, colour_of(strip.pass));
    let offset_of = |step: &Step| match &step.state {
        MethodState::Strip(it) if (it.pass, it.upper) == (strip.pass, strip.upper) => {
            it.offset as f64
        }
        _ => strip.offset as f64,
    };
    let (from, to) = (offset_of(page.before()), strip.offset as f64);
    let offset = from + (to - from) * ease(page.blend());
    let name = |pass| if pass == Pass::Forward { t!("role-trigger") } else { t!("strip-reversed") };
    let is_against_reverse = strip.upper == Role::Trigger && strip.table.is_empty();
    let (first, slots) = match strip.upper {
        Role::Snake => ((t!("role-snake"), palette::SNAKE), 2 * snake.path.points.len() - 1),
        _ if is_against_reverse => ((name(Pass::Forward), palette::TRIGGER), upper.len()),
        Role::Trigger => ((name(strip.pass), colour), 2 * upper.len()),
    };
    let focus = match strip.walked {
        Some(role) => strip.rows[role as usize].len() as f64,
        // The view centres between the trigger's start and the current token, so that both are seen
        // if there is room.
        None => offset + (strip.agreed.end.saturating_sub(strip.offset) as f64 * 0.7).max(2.0),
    };
    let longest = lower.iter().map(|token| token.length()).fold(snake.longest, u32::max);
    let mut names = vec![first, (name(strip.pass), colour)];
    if !strip.table.is_empty() {
        names.push((t!("strip-failure"), palette::TEXT));
    }
    let ruler = Ruler::new(&pen, names, slots.max(lower.len()), longest.max(10).into(), focus);

    let border = strip.border.unwrap_or(0);
    let suffix = strip.agreed.end - border..strip.agreed.end;
    for (row, (tokens, start)) in [(upper, 0.0), (lower, offset)].into_iter().enumerate() {
        let role = if row == 0 { strip.upper } else { Role::Trigger };
        for index in ruler.visible(start, tokens.len()) {
            let (at, words) = (start + index as f64, text::live::token(tokens[index]));
            let under = index + row * strip.offset;
            let is_end = index == 0 || index + 1 == tokens.len();
            let (fill, ink) = match role {
                Role::Trigger if is_end && strip.loose_ends => {
                    ruler.end(at, row, words, colour);
                    continue;
                }
                _ if strip.walked == Some(role) && index + 1 == tokens.len() => {
                    (SUFFIX, palette::BACKGROUND)
                }
                _ if row == 1 && (1..=border).contains(&index) => (PREFIX, palette::BACKGROUND),
                _ if suffix.contains(&under) => (SUFFIX, palette::BACKGROUND),
                Role::Trigger => (palette::tint(palette::CARD, colour, 0.3), palette::TEXT),
                _ if strip.agreed.contains(&under) => {
                    (palette::tint(palette::CARD, palette::SNAKE, 0.25), palette::TEXT)
                }
                _ => (palette::CARD, palette::TEXT),
            };
            ruler.token(at, row, words, fill, ink);
        }
    }
    let is_building = page.now().chapter == Chapter::Table;
    for (index, &keeps) in strip.table.iter().enumerate() {
        let start = if strip.upper == Role::Snake { offset } else { 0.0 };
        let at = start + index as f64 + 1.0;
        if is_building {
            ruler.large_entry(at, keeps, index + 1 == strip.table.len());
        } else {
            ruler.entry(at, keeps, palette::TEXT);
        }
    }
    // While the row slides, the tokens above each other are not the compared ones, so nothing is
    // framed.
    if offset == to {
        for &(index, is_good) in strip.compared.iter() {
            ruler.frame(index as f64, is_good);
        }
    }
    if strip.border.is_some() && strip.upper == Role::Snake {
        ruler.shift(offset + 1.0, suffix.start as f64, suffix.end as f64 - 1.0);
    }
}
