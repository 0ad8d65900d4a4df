//! The snake's lesson: the cells that a crawl stores, and a leg under test.

use bevy::prelude::*;

use super::{
    lesson_page::LessonPage,
    runners::{COLOURS, mark_runner},
};
use crate::{
    board::{
        art::Art,
        bounds::plane,
        canvas::LabelPlaces,
        layers::{Brush, Layer},
        palette,
        polyline::Polyline,
        quads::{light, veil},
        snake::plot::{Plot, SnakePart},
    },
    lesson::step::{Chapter, FAST, MethodState, Miss, SLOW},
    live::snake::{Head, Obstacle},
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_cells, draw_probe).chain().in_set(SnakePart::Marks));
}

fn draw_cells(
    mut labels: ResMut<LabelPlaces>,
    plot: Plot,
    page: Single<&LessonPage>,
    mut brush: Brush,
    head: Single<&Head>,
) {
    let MethodState::Cells(cells) = &page.now().state else { return };
    let stored = page.between(|step| step.lanes[SLOW].reached as f64) as usize;
    if plot.pen.scene.axes.is_none() && plot.pen.cell() >= 3.0 {
        for &cell in &cells[..=stored] {
            let (at, side) = (plot.at(plane(cell)), plot.pen.cell());
            brush.on(Layer::Floor).add(Art::Tile, at, side, veil(COLOURS[SLOW], 0.22));
            brush.on(Layer::Floor).add(Art::Outline, at, side, veil(COLOURS[SLOW], 0.6));
        }
    }
    if page.now().chapter == Chapter::Race {
        for (method, cell) in [(SLOW, cells[stored]), (FAST, head.cell)] {
            mark_runner(
                &mut labels,
                brush.on(Layer::Effects),
                &plot.pen,
                plot.at(plane(cell)),
                method,
            );
        }
    }
}

fn draw_probe(
    mut labels: ResMut<LabelPlaces>,
    plot: Plot,
    page: Single<&LessonPage>,
    mut brush: Brush,
) {
    let MethodState::Probe(probe) = &page.now().state else { return };
    let (quads, width) = (brush.on(Layer::Effects), plot.width());
    let ahead = |cells| probe.from.ahead(probe.heading, cells);
    let trace = |from, to| {
        let line = Polyline::new(vec![from, to].into());
        plot.trace(&line, line.whole())
    };
    // The probe's whole line is drawn faintly, and over it the part that the head will travel.
    if let Some(wall) = probe.hits.first() {
        trace(probe.from, ahead(wall.distance)).dash(quads, 1.2, palette::SILK);
    }
    let planned = trace(probe.from, ahead(probe.length));
    planned.dash(quads, 3.0, palette::PLAYER);
    labels.protect(planned.sparse_lines(), 8.0);
    quads.add(Art::Disc, plot.at(plane(ahead(probe.length))), 9.0, palette::PLAYER);

    if let Some([from, to]) = probe.tested {
        let (leg, colour) =
            (trace(from, to), if probe.miss.is_some() { palette::TEXT } else { palette::BLAST });
        leg.glow(quads, Art::Glow, width * 4.0 + 14.0, light(colour, 0.35));
        leg.glow(quads, Art::Stencil, width * 1.5 + 12.0, colour.into());
        let words = probe.miss.map(|miss| match miss {
            Miss::Beside => t!("probe-beside"),
            Miss::Behind => t!("probe-behind"),
        });
        let middle = plot.at(plane(from)).lerp(plot.at(plane(to)), 0.5);
        if let Some(words) = words {
            labels.tag(&plot.pen, middle, width + 14.0, words, colour);
        }
    }
    let nearest = probe.hits.iter().min_by_key(|hit| hit.distance);
    for (index, hit) in probe.hits.iter().enumerate() {
        let (at, radius) = (plot.at(plane(ahead(hit.distance))), width * 0.5 + 7.0);
        let (stroke, colour) = if Some(hit) != nearest {
            (1.5, palette::MUTED)
        } else if hit.distance <= probe.length {
            (3.5, palette::FAULT)
        } else {
            (3.0, palette::BLAST)
        };
        quads.circle(at, radius, stroke, colour);
        let (what, distance) = (text::live::obstacle(hit.obstacle), hit.distance);
        let words = match hit.obstacle {
            Obstacle::Wall => t!("probe-wall", distance = distance),
            _ if hit.is_head_on => t!("probe-head-on", what = what, distance = distance),
            _ => t!("probe-crossing", what = what, distance = distance),
        };
        labels.tag(
            &plot.pen,
            at,
            (radius + 5.0) * if index % 2 == 0 { 1.0 } else { -1.0 },
            words,
            colour,
        );
    }
}
