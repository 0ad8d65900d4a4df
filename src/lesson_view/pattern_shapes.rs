//! The pattern's lesson, on the shapes: the same tokens as in the strip light up where they lie.

use std::{f64::consts::FRAC_PI_2, ops::Range};

use bevy::{math::DVec2, prelude::*};

use super::{
    lesson_page::LessonPage,
    pattern_strip::{PREFIX, SUFFIX},
    runners::mark_runner,
};
use crate::{
    board::{
        art::Art,
        bounds::plane,
        canvas::LabelPlaces,
        layers::{Brush, Layer},
        motion::ease,
        palette,
        pattern::paths::{PatternPart, SnakePath, TriggerPath, colour_of},
        pen::Pen,
        quads::{Quads, direction, light},
        screen::ScreenRect,
        trigger_card,
    },
    case::pattern::{Pass, Role},
    lesson::step::{Chapter, FAST, MethodState, SLOW, Step},
    stage::frame::Frame,
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    let shows_snake = |pages: Query<&LessonPage>| !pages.iter().any(is_about_trigger);
    app.configure_sets(
        Update,
        (PatternPart::Shapes, PatternPart::Search, PatternPart::Marks).run_if(shows_snake),
    )
    .add_systems(
        Update,
        (
            draw_trigger.in_set(Frame::Draw).before(PatternPart::Shapes),
            mark_snake.in_set(PatternPart::Marks),
        ),
    );
}

/// While the lesson is about the trigger alone, the board shows the trigger in place of the snake.
/// The lesson opens on both shapes, before any token is spelled.
fn is_about_trigger(page: &LessonPage) -> bool {
    if page.is_before_tokens() {
        return false;
    }
    match &page.now().state {
        MethodState::Strip(strip) => {
            let is_spelling =
                page.now().chapter == Chapter::Spell && strip.walked != Some(Role::Snake);
            strip.upper == Role::Trigger || is_spelling
        }
        _ => true,
    }
}

/// An even token is a segment, and an odd one the corner after it.
fn place_of(corners: &[Vec2], token: usize) -> Vec2 {
    corners[token.div_ceil(2)].lerp(corners[token / 2 + 1], 0.5)
}

fn light_up(quads: &mut Quads, corners: &[Vec2], tokens: Range<usize>, width: f32, colour: Srgba) {
    for token in tokens {
        let ends = [corners[token.div_ceil(2)], corners[token / 2 + 1]];
        quads.band(Art::Glow, &[ends], width * 3.5, light(colour, 0.25));
        quads.line(ends, if token % 2 == 0 { width } else { width * 1.7 }, colour);
    }
}

fn draw_trigger(
    mut labels: ResMut<LabelPlaces>,
    pen: Pen,
    page: Single<&LessonPage>,
    trigger: Single<(&TriggerPath, &mut Quads)>,
) {
    let MethodState::Strip(strip) = &page.now().state else { return };
    let ((path, mut quads), colour) = (trigger.into_inner(), colour_of(strip.pass));
    let room = pen.view.rect.inset(vec2(13.0, 6.0));
    let size =
        if is_about_trigger(&page) { room.size() } else { trigger_card::ROOM - vec2(18.0, 14.0) };
    let weight = (size.min_element() / 220.0).clamp(0.6, 1.8);
    let card = room.top_right_part(size);
    labels.claim(&pen, card);
    quads.rounded(Art::Disc, card, 10.0, palette::CARD);
    pen.write(card.center_top() + vec2(0.0, 13.0), t!("heading-trigger"), 11.0, palette::MUTED);

    let turns = |step: &Step| {
        if let MethodState::Strip(it) = &step.state { f64::from(it.quarter_turns) } else { 0.0 }
    };
    let (from, to) = (turns(page.before()), turns(page.now()));
    let turn = DVec2::from_angle((from + (to - from) * ease(page.blend())) * FRAC_PI_2);
    let own = path.0.bounds();
    let scale = f64::from(size.min_element() - 30.0 * weight).max(10.0) / own.size().length();
    let mut corners: Vec<Vec2> = (path.0.points.iter())
        .map(|&point| (turn.rotate(plane(point) - own.centre()) * scale).as_vec2())
        .map(|at| card.center() + vec2(at.x, 6.0 - at.y))
        .collect();
    if strip.pass == Pass::Reversed {
        corners.reverse();
    }
    let (tokens, last) = (&strip.rows[1], corners.len() - 1);
    let lines: Vec<[Vec2; 2]> = corners.windows(2).map(|ends| [ends[0], ends[1]]).collect();
    quads.band(Art::Disc, &lines, 5.0 * weight, colour.into());
    if strip.loose_ends {
        for ends in [[1, 0], [last - 1, last]] {
            let ends = ends.map(|corner| corners[corner]);
            quads.dashes(
                [ends[1], ends[1] + direction(ends) * 20.0 * weight],
                2.0 * weight,
                colour,
            );
        }
    }
    if let Some(border) = strip.border {
        let agreed = strip.agreed.len();
        light_up(&mut quads, &corners, 1..1 + border, 10.0 * weight, PREFIX);
        light_up(&mut quads, &corners, 1 + agreed - border..1 + agreed, 5.0 * weight, SUFFIX);
    } else if strip.walked == Some(Role::Trigger) {
        light_up(&mut quads, &corners, tokens.len() - 1..tokens.len(), 7.0 * weight, SUFFIX);
    }
    quads.add(Art::Disc, corners[0], 13.0 * weight, palette::BRASS);
    quads.add(Art::Disc, corners[0], 6.0 * weight, palette::BACKGROUND);
    for (index, &token) in tokens.iter().enumerate() {
        let (along, is_turn) = (direction(lines[index / 2]), index % 2 == 1);
        // A turn's letter stands outside its corner, and so does the length before it, so that two
        // lengths never share the inside of one.
        let aside = match lines.get(index / 2 + 1).map(|&next| direction(next)) {
            Some(next) if is_turn => along - next,
            Some(next) => -next,
            None => direction(lines[(index / 2).saturating_sub(1)]),
        };
        if weight > 0.6 && lines[index / 2][0].distance(lines[index / 2][1]) > 14.0 {
            let (at, words) = (
                place_of(&corners, index) + aside * (7.0 + 6.0 * weight),
                text::live::token(token),
            );
            pen.write(
                at,
                words,
                9.0 + 4.0 * weight,
                if is_turn { palette::MUTED } else { palette::TEXT },
            );
        }
    }
}

fn mark_snake(
    mut labels: ResMut<LabelPlaces>,
    pen: Pen,
    page: Single<&LessonPage>,
    mut brush: Brush,
    snake: Single<&SnakePath>,
) {
    let MethodState::Strip(strip) = &page.now().state else { return };
    let corners: Vec<Vec2> = snake.path.points.iter().map(|&it| pen.at(plane(it))).collect();
    let (quads, width, spelled) =
        (brush.on(Layer::Effects), snake.width(&pen).max(4.0), strip.rows[0].len());
    if page.now().chapter == Chapter::Race {
        for method in [SLOW, FAST] {
            let reached = page.between(|step| step.lanes[method].reached as f64) as usize;
            // Each pass goes over all tokens but the two ends.
            let token = reached.checked_sub(1).map_or(0, |it| it % (spelled - 2) + 1);
            mark_runner(&mut labels, quads, &pen, place_of(&corners, token), method);
        }
    } else if strip.walked == Some(Role::Snake) {
        light_up(quads, &corners, spelled - 1..spelled, width, SUFFIX);
        let words = text::live::token(strip.rows[0][spelled - 1]);
        labels.tag(&pen, place_of(&corners, spelled - 1), width + 10.0, words, SUFFIX);
    } else if let Some(border) = strip.border.filter(|&border| border > 0) {
        let Range { start, end } = strip.agreed;
        light_up(quads, &corners, start..start + border, width * 1.4, PREFIX);
        light_up(quads, &corners, end - border..end, width * 0.7, SUFFIX);
        labels.tag(&pen, place_of(&corners, start), width + 16.0, t!("prefix"), PREFIX);
        labels.tag(&pen, place_of(&corners, end - 1), -width - 16.0, t!("suffix"), SUFFIX);
    } else if matches!(page.now().chapter, Chapter::StartOver | Chapter::Slide) {
        light_up(quads, &corners, strip.agreed.clone(), width, colour_of(strip.pass));
    }
    // A slide compares so many tokens at once that their rings would hide the snake.
    if page.now().chapter == Chapter::Slide && strip.compared.len() > 1 {
        return;
    }
    for &(token, is_good) in &strip.compared {
        let colour = if is_good { palette::TEXT } else { palette::FAULT };
        quads.circle(place_of(&corners, token), width * 0.5 + 9.0, 2.5, colour);
    }
}
