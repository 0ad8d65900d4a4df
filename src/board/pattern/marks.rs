//! What is pointed out on the board: lengths, the trigger's card, a ghost, and what is hovered.

use bevy::prelude::*;

use super::paths::{PatternPart, SnakePath, TriggerPath};
use crate::{
    board::{
        bounds::plane,
        canvas::LabelPlaces,
        highlights,
        layers::{Brush, Layer},
        palette,
        pen::Pen,
        polyline::Stretch,
        quads::{Quads, direction},
        trigger_card,
        view::Hovered,
    },
    case::Checkpoint,
    live::pattern::{Cursor, Match, Matches, PatternScript},
    stage::{
        ghost::Ghost,
        marks::{LiveMethodHidden, SolverBoard},
    },
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            draw_card
                .run_if(not(any_with_component::<LiveMethodHidden>))
                .run_if(not(any_with_component::<SolverBoard>)),
            highlight,
            draw_ghost,
            write_lengths,
            describe_hover,
        )
            .chain()
            .in_set(PatternPart::Marks),
    );
}

fn draw_card(
    mut labels: ResMut<LabelPlaces>,
    pen: Pen,
    trigger: Single<(&TriggerPath, &mut Quads)>,
    matches: Single<&Matches>,
) {
    let (trigger, mut quads) = trigger.into_inner();
    trigger_card::draw(
        &mut labels,
        &mut quads,
        &pen,
        &trigger.0,
        &format!("× {}", text::number(matches.count() as i64)),
    );
}

/// Writes each segment's length on a chip at its middle, where there is room. These are the tokens
/// of the strip.
pub fn write_lengths(mut labels: ResMut<LabelPlaces>, pen: Pen, snake: Single<&SnakePath>) {
    let points = &snake.path.points;
    if pen.cell() * snake.grain < 20.0 {
        return;
    }
    for (segment, line @ [from, to]) in snake.trace(&pen, &[snake.path.whole()]).segments() {
        let length = text::number(points[segment].distance(points[segment + 1]).into());
        let size = vec2(length.len() as f32 * 6.7 + 7.0, 15.0);
        let fits = (size * direction(line)).length() + snake.width(&pen) + 6.0 < from.distance(to);
        let place = Rect::from_center_size(from.lerp(to, 0.5), size);
        if fits && labels.claim(&pen, place.inflate(-2.0)) {
            pen.chip(place, length, palette::tint(palette::BACKGROUND, palette::SNAKE, 0.14));
        }
    }
}

fn draw_ghost(
    mut labels: ResMut<LabelPlaces>,
    pen: Pen,
    mut brush: Brush,
    snake: Single<&SnakePath>,
    script: Res<PatternScript>,
) {
    let ([Ghost { who, checkpoint: truth, .. }], case) = (&pen.ghosts()[..], &script.0.case) else {
        return;
    };
    let Some(difference) = pen.difference() else { return };
    let (placement, words, colour) = match (&difference.live, truth) {
        (&Some(Checkpoint::Match(found)), _) if difference.is_extra_match() => {
            (found, t!("ghost-no-match", who = who), palette::FAULT)
        }
        (_, &Checkpoint::Match(missed)) => (missed, t!("ghost-match", who = who), palette::BLAST),
        _ => return,
    };
    let (width, trace) = (
        snake.width(&pen),
        snake.trace(&pen, &[Stretch::under(placement, &case.snake, &case.trigger)]),
    );
    trace.dash(brush.on(Layer::Effects), (width * 0.6).max(3.0), colour);
    labels.tag(
        &pen,
        pen.at(plane(case.snake[placement.segment as usize + 1])),
        width + 16.0,
        words,
        colour,
    );
}

fn describe_hover(pen: Pen, snake: Single<&SnakePath>, mut hovered: ResMut<Hovered>) {
    let (Some(pointer), Some(cell)) = (pen.pointer(), hovered.point) else { return };
    let (points, radius) = (&snake.path.points, snake.width(&pen) / 2.0 + 3.0);
    let Some(segment) = snake.path.segment_near(pointer, radius, &|at| pen.view.project(at)) else {
        hovered.words = Some(text::point(cell));
        return;
    };
    hovered.segment = Some(segment as u32);
    let (from, to) = (points[segment], points[segment + 1]);
    let corner = [segment, segment + 1]
        .into_iter()
        .find(|&at| pen.at(plane(points[at])).distance(pointer) < radius * 1.5);
    let heading = from.heading_to(to);
    let cells = (heading.along(cell) - heading.along(from)).clamp(0, from.distance(to).into());
    let (cell, what) = match corner {
        Some(corner) => (points[corner], t!("place-forward", point = corner + 1)),
        None => (
            from.ahead(heading, cells as u32),
            t!("hover-segment", from = segment + 1, to = segment + 2, length = from.distance(to)),
        ),
    };
    hovered.words = Some(format!("{} · {what}", text::point(cell)));
}

/// Lights the cursor's place on the snake, and a new match. The overlay lights itself.
fn highlight(
    pen: Pen,
    mut brush: Brush,
    snake: Single<&SnakePath>,
    entities: Query<AnyOf<(&Cursor, &Match)>>,
    script: Res<PatternScript>,
) {
    let (effects, case) = (brush.on(Layer::Effects), &script.0.case);
    for (cursor, selected) in entities.iter_many(pen.highlighted()) {
        if let Some(last) = cursor.and_then(|cursor| cursor.last) {
            // An even token is a segment, and an odd one is the corner after that segment.
            let token = last.of.at as usize;
            let place =
                plane(case.snake[token.div_ceil(2)]).midpoint(plane(case.snake[token / 2 + 1]));
            highlights::ring(effects, pen.at(place), snake.width(&pen) + 22.0);
        }
        if let Some(&Match { placement, .. }) = selected {
            let under = Stretch::under(placement, &case.snake, &case.trigger);
            highlights::outline(effects, &snake.trace(&pen, &[under]), snake.width(&pen));
        }
    }
}
