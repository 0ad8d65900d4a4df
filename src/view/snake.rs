//! The crawl: the walled board, the body, the leg cast ahead, and the head.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use bevy_egui::egui::{Align2, Color32, FontId, Margin, Pos2, Stroke, StrokeKind, Vec2, vec2};

use super::{
    Layer, axes,
    bounds::{Bounds, plane},
    camera::Extent,
    inset::draw_inset,
    pen::Pen,
    polyline::{Along, Polyline, Stretch, Trace},
    sprites::Atlas,
    squeeze::{Squeeze, compress},
    theme,
};
use crate::{
    case::{
        Checkpoint,
        geometry::{Heading, Point},
    },
    live::snake::{Cast, Ending, Head, Leg, Obstacle, Script},
    text::{self, t},
    workbench::shot::{Extra, Ghost, Shot},
};

pub fn systems(schedule: &mut Schedule) {
    schedule.add_systems(
        (
            (compress, dress_head).in_set(Layer::Dress),
            measure.in_set(Layer::Measure),
            lay_board.in_set(Layer::Ground),
            (draw_body, draw_catches, draw_cast, draw_head).chain().in_set(Layer::Figures),
            (draw_ghosts, describe_hover).chain().in_set(Layer::Marks),
        )
            .distributive_run_if(resource_exists::<Script>),
    );
}

/// The legs joined into one path, up to where the head is drawn between two seconds.
#[derive(Component)]
struct Body {
    path: Polyline,
    tip: Along,
    facing: Heading,
    /// The head has reached its cell, so what happens there can be shown.
    arrived: bool,
}

fn dress_head(
    mut commands: Commands,
    head: Single<(Entity, &Head)>,
    legs: Query<&Leg>,
    shot: Res<Shot>,
) {
    let (entity, head) = *head;
    let mut points = vec![Point::ORIGIN; legs.iter().len() + 1];
    legs.iter().for_each(|leg| points[leg.number as usize + 1] = leg.to);
    let lag = 1.0 - shot.blend();
    if lag > 0.0 && head.travelled == 0 && head.leg > 0 {
        points.pop();
    }
    let segment = points.len() - 2;
    let (from, to) = (points[segment], points[segment + 1]);
    commands.entity(entity).insert(Body {
        tip: Along { segment, cells: (f64::from(from.distance(to)) - lag).max(0.0) },
        facing: if from == to { head.heading } else { from.heading_to(to) },
        arrived: lag == 0.0,
        path: Polyline::new(points.into()),
    });
}

/// A pen that goes through the compressed axes.
#[derive(SystemParam)]
struct Scene<'w> {
    pen: Pen<'w>,
    squeeze: Res<'w, Squeeze>,
    script: Res<'w, Script>,
    shot: Res<'w, Shot>,
}

impl Scene<'_> {
    fn at(&self, cell: DVec2) -> Pos2 {
        self.pen.at(self.squeeze.apply(cell))
    }

    fn project(&self, cell: DVec2) -> DVec2 {
        self.pen.camera.project(self.squeeze.apply(cell))
    }

    fn trace(&self, path: &Polyline, stretch: Stretch) -> Arc<Trace> {
        path.trace(&[stretch], &|cell| self.project(cell), self.pen.camera.rect)
    }

    /// Most of a cell, but never so thin that a huge board looks empty.
    fn width(&self) -> f32 {
        let turns = self.shot.replay.as_ref().map_or(1, |replay| replay.timeline.events.len());
        let side = walls(&self.script, &self.squeeze).size().x * self.pen.camera.lens.scale;
        let least = (side as f32 / (turns as f32 * 2.0)).clamp(1.0, 8.0);
        (self.pen.cell() * if self.squeeze.active { 0.3 } else { 0.56 }).max(least)
    }
}

fn walls(script: &Script, squeeze: &Squeeze) -> Bounds {
    let corner = DVec2::splat(script.half_side.into());
    Bounds::between(squeeze.apply(-corner), squeeze.apply(corner)).grown(0.5)
}

fn measure(
    script: Res<Script>,
    squeeze: Res<Squeeze>,
    shot: Res<Shot>,
    body: Single<&Body>,
    mut extent: ResMut<Extent>,
) {
    let left = axes::label_width(-i64::from(script.half_side)) as i8 + 8;
    let right = if shot.explains() { left / 2 + 8 } else { 90 };
    let mut whole = walls(&script, &squeeze);
    // A program that misses the wall claims a place beyond it.
    for ghost in &shot.ghosts {
        if let Checkpoint::Death { head, .. } = ghost.checkpoint {
            whole = whole.with(Bounds::around(squeeze.apply(plane(head)), 0.0).grown(-0.5));
        }
    }
    // Room for the rings around a head that has left the board.
    let whole = whole.grown(1.0);
    let tip = squeeze.apply(body.path.point_at(body.tip));
    let leg = squeeze.apply(plane(body.path.points[body.tip.segment])).distance(tip);
    let action = Bounds::around(tip, leg.clamp(4.0, (whole.size().x / 20.0).max(4.0)));
    *extent = Extent { whole, action, margin: Margin { left, right, top: 26, bottom: 26 } };
}

fn lay_board(scene: Scene, atlas: Res<Atlas>, head: Single<(&Head, &Body)>) {
    let (pen, board, (head, body)) = (&scene.pen, walls(&scene.script, &scene.squeeze), *head);
    let painter = pen.painter();
    if scene.squeeze.active {
        axes::slab(pen, board);
        axes::label(pen, board, scene.squeeze.ticks(), true);
        let (top, font) =
            (pen.camera.rect.center_top() + vec2(0.0, 6.0), FontId::proportional(12.0));
        painter.text(top, Align2::CENTER_TOP, t!("compressed-axes"), font, theme::MUTED);
    } else {
        axes::tiles(pen, &atlas, board);
        let ticks = axes::even_ticks(pen, board, 0.0, DVec2::ONE);
        axes::label(pen, board, ticks, pen.cell() < axes::SMALLEST_TILE);
    }
    // Where cells are thinner than the body, the wall stands back from it.
    let wall = pen.rect(board).expand(((scene.width() - pen.cell()) / 2.0).max(0.0) + 1.0);
    painter.rect_stroke(wall, 4, Stroke::new(2.0, theme::FAINT), StrokeKind::Outside);
    if body.arrived && head.ending == Some(Ending::Hit(Obstacle::Wall)) {
        let wall = wall.expand(1.0);
        let corners = [wall.right_bottom(), wall.right_top(), wall.left_top(), wall.left_bottom()];
        let side = [0, 1].map(|end| corners[(head.heading as usize + end) % 4]);
        painter.line_segment(side, Stroke::new(4.0, theme::FAULT));
    }
}

fn draw_body(scene: Scene, head: Single<(&Head, &Body)>) {
    let (painter, width, (head, body)) = (scene.pen.painter(), scene.width(), *head);
    let trace = scene.trace(&body.path, Stretch { to: body.tip, ..body.path.whole() });
    trace.glow(&painter, width * 1.12 + 3.0, theme::tint(theme::TILE, theme::SNAKE, 0.3));
    trace.paint(&painter, width, theme::tint(theme::TILE, theme::SNAKE, 0.88));
    if width > 9.0 {
        trace.glow(&painter, width * 0.25, theme::tint(theme::SNAKE, Color32::WHITE, 0.2));
    }
    if let (true, Some(Ending::Hit(Obstacle::Leg(leg)))) = (body.arrived, head.ending) {
        let struck = scene.trace(&body.path, Stretch::segments(leg as usize, leg as usize));
        struck.paint(&painter, width.max(2.0), theme::FAULT);
    }
    painter.circle_filled(scene.at(DVec2::ZERO), width * 0.22, theme::BACKGROUND);
}

/// In a game: the trigger, and each stretch of the body that forms it.
fn draw_catches(scene: Scene) {
    let Extra::Hunt { trigger, body, placements } = &scene.shot.extra else { return };
    draw_inset(&scene.pen, &Polyline::new(trigger.clone()));
    let Some(body) = body.clone().map(Polyline::new) else { return };
    for &placement in placements {
        let trace = scene.trace(&body, Stretch::under(placement, &body.points, trigger));
        trace.paint(&scene.pen.painter(), scene.width(), theme::TRIGGER);
    }
}

fn draw_cast(scene: Scene, head: Single<(&Head, &Cast, &Body)>) {
    let (pen, (head, cast, body)) = (&scene.pen, *head);
    if !scene.shot.explains()
        || body.tip.segment != head.leg as usize
        || body.arrived && head.ending.is_some()
    {
        return;
    }
    let start = body.path.points[body.tip.segment];
    let ahead = |cells| start.ahead(head.heading, cells);
    let ray = Polyline::new(vec![start, ahead(cast.reach)].into());
    let rest = Stretch { from: Along { segment: 0, ..body.tip }, ..ray.whole() };
    scene.trace(&ray, rest).dash(&pen.painter(), 2.0, theme::BLAST);
    let radius = scene.width() * 0.5 + 5.0;
    if cast.hit.is_none() {
        pen.painter().circle_filled(scene.at(plane(ahead(cast.reach))), 3.5, theme::BLAST);
    }
    for &candidate in &cast.candidates {
        let at = scene.at(plane(ahead(candidate.distance)));
        let picked = cast.hit == Some(candidate);
        let stroke =
            if picked { Stroke::new(3.0, theme::FAULT) } else { Stroke::new(1.5, theme::BLAST) };
        pen.painter().circle_stroke(at, radius, stroke);
        let named = picked || cast.candidates.len() <= 3 && candidate.obstacle != Obstacle::Wall;
        if named && head.ending.is_none() && scene.shot.ghosts.is_empty() {
            let words = t!(
                "cast-hit",
                obstacle = text::replay::obstacle(candidate.obstacle),
                cells = candidate.distance
            );
            pen.tag(at, if picked { radius + 4.0 } else { -radius - 4.0 }, words, stroke.color);
        }
    }
}

fn draw_head(scene: Scene, head: Single<(&Head, &Body)>) {
    let (painter, (head, body)) = (scene.pen.painter(), *head);
    let (at, radius) = (scene.at(body.path.point_at(body.tip)), (scene.width() * 0.75).max(8.0));
    let dead = body.arrived && head.ending.is_some();
    let forward = Vec2::angled(-std::f32::consts::FRAC_PI_2 * body.facing as u8 as f32) * radius;
    if dead {
        scene.pen.alarm(at, radius * 1.5 + 3.0, 1.0);
    } else {
        let (stroke, fork) = (Stroke::new(radius * 0.13, theme::FAULT), at + forward * 1.35);
        painter.line_segment([at, fork], stroke);
        for side in [-0.2, 0.2] {
            painter.line_segment([fork, fork + forward * 0.25 + forward.rot90() * side], stroke);
        }
    }
    let outline = Stroke::new(radius * 0.1, theme::tint(theme::SNAKE, theme::BACKGROUND, 0.6));
    painter.circle(at, radius, theme::tint(theme::SNAKE, Color32::WHITE, 0.15), outline);
    for side in [-0.44, 0.44] {
        let eye = at + forward * 0.22 + forward.rot90() * side;
        if dead {
            scene.pen.cross(eye, radius * 0.2, theme::BACKGROUND);
        } else {
            painter.circle_filled(eye, radius * 0.3, Color32::WHITE);
            painter.circle_filled(eye + forward * 0.09, radius * 0.17, theme::BACKGROUND);
        }
    }
}

fn draw_ghosts(scene: Scene) {
    // The first is labelled below and the second above, since both may be on one cell.
    for (Ghost { who, checkpoint }, lift) in scene.shot.ghosts.iter().zip([-1.0, 1.0]) {
        let (cell, words) = match *checkpoint {
            Checkpoint::Turn { second, head } => {
                (head, t!("ghost-turn", who = who, second = second))
            }
            Checkpoint::Death { second, head } => {
                (head, t!("ghost-death", who = who, second = second))
            }
            _ => continue,
        };
        let (at, radius) = (scene.at(plane(cell)), (scene.width() * 0.75).max(8.0) + 6.0);
        scene.pen.painter().circle(
            at,
            radius,
            theme::FAULT.gamma_multiply(0.3),
            Stroke::new(2.0, theme::FAULT),
        );
        scene.pen.tag(at, lift * (radius + 6.0), words, theme::FAULT);
    }
}

fn describe_hover(scene: Scene, body: Single<&Body>) {
    let Some(pointer) = scene.pen.pointer().filter(|_| scene.shot.explains()) else { return };
    let mut cell = scene.squeeze.undo(scene.pen.camera.unproject(pointer)).round();
    let radius = (scene.width() / 2.0).max(4.0);
    let what = match body.path.segment_near(pointer, radius, &|cell| scene.project(cell)) {
        Some(leg) => {
            let [from, to] = [leg, leg + 1].map(|end| plane(body.path.points[end]));
            cell = cell.clamp(from.min(to), from.max(to));
            let before =
                body.path.points[..=leg].windows(2).map(|it| u64::from(it[0].distance(it[1])));
            t!(
                "hover-leg",
                leg = leg + 1,
                second = before.sum::<u64>() + from.distance(cell) as u64
            )
        }
        None if cell.abs().max_element() > scene.script.half_side.into() => return,
        None => t!("hover-robots", robots = 0),
    };
    scene.pen.tip(format!("{} · {what}", text::point(Point::new(cell.x as i32, cell.y as i32))));
}
