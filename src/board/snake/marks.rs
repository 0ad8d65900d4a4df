//! What is pointed out on the board: the leg cast ahead, ghosts, and the cell under the pointer.

use bevy::prelude::*;

use super::plot::{Body, Plot, SnakePart};
use crate::{
    board::{
        art::Art,
        bounds::plane,
        canvas::LabelPlaces,
        highlights,
        layers::{Brush, Layer},
        palette,
        pen::shows_live_method,
        polyline::{Along, Polyline, Stretch},
        quads::light,
        view::Hovered,
    },
    case::{Checkpoint, geometry::Point},
    live::snake::{Cast, Ending, Head, Leg, Obstacle},
    stage::{ghost::Ghost, scene::Scene},
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    let explaining = |scene: Res<Scene>| scene.explains();
    let marks = (
        draw_cast.run_if(shows_live_method),
        draw_ghosts,
        name_ending,
        highlight,
        describe_hover,
        find_hovered,
    )
        .chain();
    app.add_systems(Update, marks.run_if(explaining).in_set(SnakePart::Marks));
}

fn draw_cast(
    mut labels: ResMut<LabelPlaces>,
    plot: Plot,
    mut brush: Brush,
    head: Single<(&Head, &Cast, &Body)>,
) {
    let (quads, (head, cast, body)) = (brush.on(Layer::Figures), *head);
    if body.tip.segment != head.turns as usize || body.crash.is_some() {
        return;
    }
    let start = body.path.points[body.tip.segment];
    let ahead = |cells| start.ahead(head.heading, cells);
    let ray = Polyline::new(vec![start, ahead(cast.reach)].into());
    let rest = Stretch { from: Along { segment: 0, ..body.tip }, ..ray.whole() };
    plot.trace(&ray, rest).dash(
        quads,
        2.0,
        if plot.outlived().is_some() { palette::FAULT } else { palette::BLAST },
    );
    labels.protect(plot.trace(&ray, rest).sparse_lines(), 8.0);
    let radius = plot.width() * 0.5 + 6.0;
    if cast.hit.is_none() {
        quads.add(Art::Disc, plot.at(plane(ahead(cast.reach))), 7.0, palette::BLAST);
    }
    for &candidate in cast.candidates.iter().take(200) {
        let (at, picked) = (plot.at(plane(ahead(candidate.distance))), cast.hit == Some(candidate));
        let (width, colour) = if picked { (3.0, palette::FAULT) } else { (1.5, palette::BLAST) };
        quads.circle(at, radius, width, colour);
        let named = picked || cast.candidates.len() <= 3 && candidate.obstacle != Obstacle::Wall;
        if named && head.ending.is_none() && plot.pen.ghosts().is_empty() {
            let obstacle = text::live::obstacle(candidate.obstacle);
            let cell = text::point(ahead(candidate.distance));
            let words =
                t!("cast-hit", obstacle = obstacle, cell = cell, cells = candidate.distance);
            labels.tag(
                &plot.pen,
                at,
                if picked { radius + 4.0 } else { -radius - 4.0 },
                words,
                colour,
            );
        }
    }
}

fn name_ending(mut labels: ResMut<LabelPlaces>, plot: Plot, head: Single<(&Head, &Body)>) {
    let (head, body) = *head;
    if body.crash.is_none() {
        return;
    }
    let words = match head.ending {
        Some(Ending::Hit(obstacle)) => t!("event-hit", obstacle = text::live::obstacle(obstacle)),
        Some(Ending::Stopped) => t!("event-stopped"),
        None => return,
    };
    let words = format!("{words} · {}", text::point(head.cell));
    labels.tag(
        &plot.pen,
        plot.at(plane(head.cell)),
        plot.head_side() * 0.75 + 6.0,
        words,
        plot.death_colour(),
    );
}

/// Draws the ghosts' heads. The solver's is gold, as a right death is, and stays after the live
/// snake has passed it.
fn draw_ghosts(mut labels: ResMut<LabelPlaces>, plot: Plot, mut brush: Brush, head: Single<&Head>) {
    let (scene, effects) = (&plot.pen.scene, brush.on(Layer::Effects));
    let difference =
        scene.replay.as_ref().and_then(|it| it.timeline.comparison.difference.as_ref());
    let passed = difference
        .filter(|it| it.step < scene.step())
        .and_then(|it| it.solver.clone())
        .map(Ghost::of_solver);
    for Ghost { who, checkpoint, is_right } in passed.iter().chain(plot.pen.ghosts()) {
        let (cell, words) = match *checkpoint {
            Checkpoint::Turn { second, head } => {
                (head, t!("ghost-turn", who = who, second = second))
            }
            Checkpoint::Death { second, head } => {
                (head, t!("ghost-death", who = who, second = second))
            }
            _ => continue,
        };
        let (at, radius) = (plot.at(plane(cell)), plot.head_side() * 0.62);
        let colour = if *is_right { palette::BLAST } else { palette::FAULT };
        // Where the live snake stops too early, a line shows how it should have gone on.
        if *is_right
            && head.ending.is_some()
            && cell == head.cell.ahead(head.heading, head.cell.distance(cell))
        {
            let rest = Polyline::new(vec![head.cell, cell].into());
            let trace = plot.trace(&rest, rest.whole());
            trace.dash(effects, (plot.width() * 0.3).max(2.5), colour);
            labels.protect(trace.sparse_lines(), 10.0);
        }
        if !plot.pen.canvas.is_diagram {
            effects.add(Art::Glow, at, radius * 5.0, light(colour, 0.5));
        }
        if *is_right {
            effects.circle(at, radius, 2.5, colour);
        } else {
            effects.add(Art::Cross, at, radius * 1.3, colour);
        }
        if !plot.pen.has_solver_board() {
            labels.tag(&plot.pen, at, -radius - 6.0, words, colour);
        }
    }
}

fn describe_hover(plot: Plot, mut hovered: ResMut<Hovered>, body: Single<&Body>) {
    let Some(pointer) = plot.pen.pointer() else { return };
    let place = plot.pen.view.unproject(pointer);
    let mut cell = plot.pen.scene.axes.as_ref().map_or(place, |axes| axes.undo(place)).round();
    let radius = (plot.width() / 2.0).max(4.0);
    let what = match body.path.segment_near(pointer, radius, &|cell| plot.project(cell)) {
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
        None if cell.abs().max_element() > plot.script.half_side.into() => return,
        None => t!("hover-robots", robots = 0),
    };
    hovered.words =
        Some(format!("{} · {what}", text::point(Point::new(cell.x as i32, cell.y as i32))));
}

fn highlight(plot: Plot, mut brush: Brush, head: Single<(Entity, &Body)>, legs: Query<&Leg>) {
    let ((head, body), effects) = (*head, brush.on(Layer::Effects));
    for entity in plot.pen.highlighted() {
        if entity == head {
            highlights::ring(effects, plot.at(body.path.point_at(body.tip)), plot.head_side());
        } else if let Ok(leg) = legs.get(entity) {
            let path = Polyline::new(vec![leg.from, leg.to].into());
            highlights::outline(effects, &plot.trace(&path, path.whole()), plot.width());
        }
    }
}

fn find_hovered(
    plot: Plot,
    mut hovered: ResMut<Hovered>,
    head: Single<(Entity, &Body)>,
    legs: Query<(Entity, &Leg)>,
) {
    let Some(pointer) = plot.pen.pointer() else { return };
    let (head, body) = *head;
    if plot.at(body.path.point_at(body.tip)).distance(pointer) <= plot.head_side() / 2.0 {
        hovered.entity = Some(head);
    } else if let Some(number) =
        body.path.segment_near(pointer, (plot.width() / 2.0).max(4.0), &|cell| plot.project(cell))
    {
        hovered.entity = legs
            .iter()
            .find(|(_, leg)| leg.number as usize == number + 1)
            .map(|(entity, _)| entity);
    }
}
