//! The robots' lesson: their numbers, the pairs that are compared, and the counting grid.

use bevy::prelude::*;

use super::lesson_page::LessonPage;
use crate::{
    board::{
        arduino::places::{ArduinoPart, plane},
        art::Art,
        canvas::LabelPlaces,
        layers::{Brush, Layer},
        motion::ease,
        palette,
        pen::Pen,
        quads::{Quads, light, veil},
    },
    lesson::step::{MethodState, Robots},
    live::arduino::{ArduinoScript, Phase},
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_counts, draw_pairs, number_robots).chain().in_set(ArduinoPart::Marks),
    );
}

/// The lesson's robots, once the live ones under them have come to rest.
fn resting_robots<'a>(pen: &Pen, page: &'a LessonPage) -> Option<&'a Robots> {
    let step = page.now();
    let MethodState::Robots(robots) = &step.state else { return None };
    if pen.scene.position == step.live as f64 { Some(robots) } else { None }
}

/// Robots that share a cell stand back from its middle.
fn place(pen: &Pen, robots: &Robots, index: usize) -> Vec2 {
    let [from, to] = robots.steps[index];
    let is_shared = robots.steps.iter().filter(|other| other[1] == to).count() > 1;
    pen.at(match Phase::at(pen.scene.step()) {
        Phase::Move => plane(from),
        _ => plane(to).lerp(plane(from), if is_shared { 0.24 } else { 0.0 }),
    })
}

fn badge(quads: &mut Quads, pen: &Pen, at: Vec2, side: f32, number: usize, colour: Srgba) {
    quads.add(Art::Disc, at, side + 3.0, colour);
    quads.add(Art::Disc, at, side, palette::BACKGROUND);
    pen.write(at, number, side * 0.68, colour);
}

fn draw_counts(pen: Pen, page: Single<&LessonPage>, mut brush: Brush, script: Res<ArduinoScript>) {
    let Some(robots) = resting_robots(&pen, &page) else { return };
    let (Some(counts), side) = (&robots.counts, pen.cell()) else {
        return;
    };
    for cell in script.board.cells() {
        let (at, count) = (pen.at(plane(cell)), counts.iter().find(|it| it.0 == cell));
        let corner = at + vec2(0.16, 0.16) * side;
        let Some(&(_, count)) = count else {
            pen.write(
                corner,
                0,
                (side * 0.3).clamp(8.0, 24.0),
                palette::tint(palette::BOARD, palette::SILK, 0.5),
            );
            continue;
        };
        let colour = if count > 1 { palette::FAULT } else { palette::SNAKE };
        brush.on(Layer::Floor).add(Art::Tile, at, side, veil(colour, 0.2));
        brush.on(Layer::Floor).add(Art::Outline, at, side, colour);
        badge(
            brush.on(Layer::Card),
            &pen,
            corner,
            (side * 0.62).clamp(13.0, 72.0),
            count as usize,
            colour,
        );
    }
    // A robot that has been counted is drawn faintly where it will land.
    let Some(moving) = robots.moving else { return };
    for (index, &[from, to]) in robots.steps[..=moving].iter().enumerate() {
        let share = if index == moving { ease(page.blend()) } else { 1.0 };
        let at = pen.at(plane(from).lerp(plane(to), share));
        let ink = LinearRgba::WHITE * if index == moving { 0.85 } else { 0.3 };
        brush.on(Layer::Effects).add(Art::StaringRobot, at, side * 0.6, ink);
    }
}

fn draw_pairs(
    mut labels: ResMut<LabelPlaces>,
    pen: Pen,
    page: Single<&LessonPage>,
    mut brush: Brush,
) {
    let Some(robots) = resting_robots(&pen, &page) else { return };
    let (quads, radius) = (brush.on(Layer::Effects), pen.cell() * 0.48);
    for (index, &pair) in robots.pairs.iter().enumerate() {
        let (ends, meet) = (
            pair.map(|it| place(&pen, robots, it)),
            robots.steps[pair[0]][1] == robots.steps[pair[1]][1],
        );
        let colour = if meet { palette::FAULT } else { palette::BLAST };
        if meet || index + 1 == robots.pairs.len() {
            quads.band(Art::Glow, &[ends], 16.0, light(colour, 0.4));
            quads.line(ends, 3.0, colour);
            for end in ends {
                quads.circle(end, radius, 2.5, colour);
            }
        } else {
            quads.line(ends, 1.4, veil(colour, 0.35));
        }
    }
    if let Some(moving) = robots.moving {
        quads.circle(place(&pen, robots, moving), radius, 2.5, palette::TEXT);
    }
    if let Some(at) = robots.false_blast.map(|cell| pen.at(plane(cell))) {
        quads.add(Art::Outline, at, pen.cell() * 1.04, palette::FAULT);
        quads.add(Art::Cross, at, pen.cell() * 0.6, palette::FAULT);
        labels.tag(&pen, at, -radius - 8.0, t!("false-blast"), palette::FAULT);
    }
}

fn number_robots(pen: Pen, page: Single<&LessonPage>, mut brush: Brush) {
    let Some(robots) = resting_robots(&pen, &page) else { return };
    for index in 0..robots.steps.len() {
        let (robot, middle) = (place(&pen, robots, index), pen.at(plane(robots.steps[index][1])));
        // Robots that share a cell have their numbers on their outer sides.
        let is_shared = (0.1..0.5).contains(&(robot.distance(middle) / pen.cell()));
        let aside =
            if is_shared { (robot - middle) * 1.2 } else { Vec2::splat(-0.33 * pen.cell()) };
        let at = robot + aside;
        badge(
            brush.on(Layer::Card),
            &pen,
            at,
            (pen.cell() * 0.3).clamp(13.0, 20.0),
            index + 1,
            palette::TEXT,
        );
    }
}
