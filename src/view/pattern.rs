//! The search: the snake, the stretches that have matched, and the trigger sliding along it.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, FontId, Margin, Stroke, vec2};

use super::{
    Hovered, Layer, axes,
    bounds::{Bounds, plane},
    camera::Extent,
    ease,
    inset::draw_inset,
    overlay::draw_overlay,
    pen::Pen,
    polyline::{Polyline, Stretch, Trace},
    theme,
};
use crate::{
    case::{
        Checkpoint,
        pattern::{Pass, Placement, Role},
    },
    live::{
        Clock,
        pattern::{Comparison, Cursor, Figure, Finding, Matches, Script, SelectedMatch},
    },
    text::{self, t},
    workbench::shot::{Ghost, Shot},
};

pub fn systems(schedule: &mut Schedule) {
    let explaining = |shot: Res<Shot>| shot.explains();
    schedule.add_systems(
        (
            (dress_figures, dress_cursor, merge_matches).chain().in_set(Layer::Dress),
            measure.run_if(explaining).in_set(Layer::Measure),
            (|pen: Pen| axes::dots(&pen)).run_if(explaining).in_set(Layer::Ground),
            (draw_snake, (write_lengths, draw_overlay).chain().run_if(explaining))
                .chain()
                .in_set(Layer::Figures),
            (draw_ghost, draw_trigger, describe_hover)
                .chain()
                .run_if(explaining)
                .in_set(Layer::Marks),
        )
            .distributive_run_if(resource_exists::<Script>),
    );
}

pub fn colour_of(pass: Pass) -> Color32 {
    match pass {
        Pass::Forward => theme::TRIGGER,
        Pass::Reversed => theme::REVERSED,
    }
}

#[derive(Component)]
pub struct SnakePath {
    path: Polyline,
    /// The shortest segment, which sets how thick the snake can be drawn.
    grain: f32,
    pub longest: u32,
}

#[derive(Component)]
pub struct TriggerPath(pub Polyline);

/// For each pass: its matches as merged stretches, and how many of them are in there.
#[derive(Component, Default)]
struct Lit([(Vec<Stretch>, usize); 2]);

fn dress_figures(mut commands: Commands, figures: Query<(Entity, &Figure), Added<Figure>>) {
    for (entity, figure) in figures {
        let path = Polyline::new(figure.points.clone());
        if figure.role == Role::Trigger {
            commands.entity(entity).insert(TriggerPath(path));
        } else {
            let lengths = figure.points.windows(2).map(|ends| ends[0].distance(ends[1]));
            let (shortest, longest) =
                lengths.fold((u32::MAX, 0), |(a, b), it| (a.min(it), b.max(it)));
            commands.entity(entity).insert(SnakePath { path, grain: shortest as f32, longest });
        }
    }
}

fn dress_cursor(mut commands: Commands, cursor: Single<Entity, (With<Cursor>, Without<Lit>)>) {
    commands.entity(*cursor).insert(Lit::default());
}

/// Only new matches are merged in; rewinding spawns a new cursor.
fn merge_matches(cursor: Single<(&Matches, &mut Lit)>, script: Res<Script>) {
    let ((matches, mut lit), case) = (cursor.into_inner(), &script.0.case);
    for pass in [Pass::Forward, Pass::Reversed] {
        let ((stretches, merged), found) = (&mut lit.0[pass as usize], &matches.0[pass as usize]);
        for &segment in &found[std::mem::replace(merged, found.len())..] {
            let next = Stretch::under(Placement { pass, segment }, &case.snake, &case.trigger);
            match stretches.last_mut() {
                Some(last) if next.from <= last.to => last.to = next.to,
                _ => stretches.push(next),
            }
        }
    }
}

impl SnakePath {
    pub fn width(&self, pen: &Pen) -> f32 {
        (pen.cell() * self.grain * 0.3).clamp(1.0, 13.0)
    }

    pub fn trace(&self, pen: &Pen, stretches: &[Stretch]) -> Arc<Trace> {
        self.path.trace(stretches, &|at| pen.camera.project(at), pen.camera.rect)
    }
}

/// The last comparison, except at an ending, which shows what was found and nothing else.
pub fn shown_comparison(cursor: &Cursor, clock: &Clock, shot: &Shot) -> Option<Comparison> {
    let over = clock.ended && shot.blend() == 1.0;
    cursor.last.filter(|last| !over || matches!(last.finding, Finding::Complete { .. }))
}

fn measure(
    snake: Single<&SnakePath>,
    trigger: Single<&TriggerPath>,
    cursor: Single<&Cursor>,
    shot: Res<Shot>,
    mut extent: ResMut<Extent>,
) {
    let (points, span) = (&snake.path.points, trigger.0.points.len());
    let corner = |it: Option<Comparison>| it.map_or(1, |it| it.of.at as usize / 2 + 1);
    let (before, mut now) = (corner(cursor.before_last), corner(cursor.last));
    let mut centre = plane(points[before]).lerp(plane(points[now]), ease(shot.blend()));
    if let [Ghost { checkpoint: Checkpoint::Match(placement), .. }] = shot.ghosts[..] {
        now = placement.segment as usize + 1;
        centre = plane(points[now]);
    }
    let nearby = &points[now.saturating_sub(span.clamp(4, 24))..(now + 4).min(points.len())];
    let radius = nearby.iter().map(|&at| points[now].distance(at)).max().unwrap_or(1);
    *extent = Extent {
        whole: snake.path.bounds().grown(0.6),
        action: Bounds::around(centre, radius.into()),
        margin: Margin { left: 50, right: 110, top: 36, bottom: 20 },
    };
}

fn draw_snake(
    pen: Pen,
    snake: Single<&SnakePath>,
    lit: Single<&Lit>,
    selected_match: Single<&SelectedMatch>,
    script: Res<Script>,
    shot: Res<Shot>,
) {
    let (painter, width, case) = (pen.painter(), snake.width(&pen), &script.0.case);
    let selected = selected_match.0.filter(|_| shot.explains()).map(|placement| {
        (
            snake.trace(&pen, &[Stretch::under(placement, &case.snake, &case.trigger)]),
            colour_of(placement.pass),
        )
    });
    if let Some((trace, colour)) = &selected {
        trace.glow(&painter, width + 14.0, theme::tint(theme::BACKGROUND, *colour, 0.28));
    }
    let body = theme::tint(theme::BACKGROUND, theme::SNAKE, if width > 1.0 { 0.85 } else { 0.6 });
    snake.trace(&pen, &[snake.path.whole()]).paint(&painter, width, body);
    // The reversed pass is thinner, so that a stretch which both have matched shows both.
    for (pass, share) in [(Pass::Forward, 1.15), (Pass::Reversed, 0.7)] {
        let trace = snake.trace(&pen, &lit.0[pass as usize].0);
        trace.paint(&painter, (width * share).max(1.5), colour_of(pass));
    }
    // On a huge snake a match can be smaller than a pixel.
    if let Some(Placement { pass, segment }) =
        selected_match.0.filter(|_| width < 3.0 && shot.explains())
    {
        painter.circle_stroke(
            pen.at(plane(case.snake[segment as usize + 1])),
            9.0,
            Stroke::new(3.0, colour_of(pass)),
        );
    }
    let start = pen.at(plane(case.snake[0]));
    painter.circle(start, width * 0.5 + 2.5, theme::BACKGROUND, Stroke::new(2.5, theme::SNAKE));
}

/// Each segment's length beside it, while there is room: the tokens of the strip.
fn write_lengths(pen: Pen, snake: Single<&SnakePath>, cursor: Single<&Cursor>) {
    let (painter, points) = (pen.painter(), &snake.path.points);
    let middle = cursor.last.map_or(0, |last| last.of.at as usize / 2);
    let nearby = &points[middle.saturating_sub(60)..(middle + 60).min(points.len())];
    for ends in nearby.windows(2).filter(|_| pen.cell() * snake.grain >= 20.0) {
        let (at, gap) =
            (pen.at(plane(ends[0]).midpoint(plane(ends[1]))), snake.width(&pen) / 2.0 + 6.0);
        let length = text::number(ends[0].distance(ends[1]).into());
        if length.len() as f32 * 8.0 < pen.cell() * snake.grain {
            let (at, align) = match ends[0].y == ends[1].y {
                true => (at - vec2(0.0, gap - 2.0), Align2::CENTER_BOTTOM),
                false => (at + vec2(gap, 0.0), Align2::LEFT_CENTER),
            };
            painter.text(at, align, length, FontId::monospace(11.0), theme::MUTED);
        }
    }
}

fn draw_ghost(
    pen: Pen,
    snake: Single<&SnakePath>,
    selected: Single<&SelectedMatch>,
    script: Res<Script>,
    shot: Res<Shot>,
) {
    let ([Ghost { who, checkpoint: truth }], case) = (&shot.ghosts[..], &script.0.case) else {
        return;
    };
    // Whichever comes first in the search is the one that the other side lacks.
    let live = shot
        .replay
        .as_ref()
        .and_then(|it| it.timeline.comparison.difference.as_ref()?.live.clone());
    let (placement, words) = match (truth, live, selected.0) {
        (&Checkpoint::Match(missed), Some(Checkpoint::Match(found)), _) if found < missed => {
            (found, t!("ghost-no-match", who = who))
        }
        (&Checkpoint::Match(missed), ..) => (missed, t!("ghost-match", who = who)),
        (_, _, Some(found)) => (found, t!("ghost-no-match", who = who)),
        _ => return,
    };
    let width = snake.width(&pen);
    snake.trace(&pen, &[Stretch::under(placement, &case.snake, &case.trigger)]).dash(
        &pen.painter(),
        (width * 0.7).max(3.0),
        theme::FAULT,
    );
    pen.tag(
        pen.at(plane(case.snake[placement.segment as usize + 1])),
        width + 16.0,
        words,
        theme::FAULT,
    );
}

fn draw_trigger(pen: Pen, trigger: Single<&TriggerPath>) {
    draw_inset(&pen, &trigger.0);
}

fn describe_hover(pen: Pen, snake: Single<&SnakePath>, mut hovered: ResMut<Hovered>) {
    let (Some(pointer), Some(cell)) = (pen.pointer(), hovered.point) else { return };
    let (points, radius) = (&snake.path.points, snake.width(&pen) / 2.0 + 3.0);
    let Some(segment) = snake.path.segment_near(pointer, radius, &|at| pen.camera.project(at))
    else {
        return pen.tip(text::point(cell));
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
    pen.tip(format!("{} · {what}", text::point(cell)));
}
