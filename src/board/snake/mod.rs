//! The crawl: a walled board, the glowing body, the head, and the crash.

mod body;
mod head;
mod marks;

pub mod plot;
mod skin;
mod solver_board;
mod walled_board;

use bevy::{math::DVec2, prelude::*};

use super::{
    art::Art,
    axes::{self, Tick},
    bounds::{Bounds, plane},
    canvas::{Canvas, LabelPlaces},
    ground,
    layers::{Brush, Layer},
    motion::{shake, share},
    palette,
    quads::light,
    screen::{Margin, ScreenRect},
    trigger_card,
    view::Extent,
};
use crate::{
    case::Checkpoint,
    live::snake::{Ending, Head, Obstacle, SnakeScript},
    stage::{frame::Frame, ghost::Ghost, marks::RoomForTrigger, scene::Scene},
    text::t,
};
use plot::{Body, Plot, SnakePart, compress, walls};

pub(super) fn plugin(app: &mut App) {
    let parts =
        (SnakePart::Ground, SnakePart::Body, SnakePart::Matches, SnakePart::Head, SnakePart::Marks)
            .chain();
    app.configure_sets(Update, parts.run_if(resource_exists::<SnakeScript>).in_set(Frame::Draw))
        .add_systems(Update, measure.run_if(resource_exists::<SnakeScript>).in_set(Frame::Measure))
        .add_systems(Update, lay_board.in_set(SnakePart::Ground))
        .add_plugins((
            plot::plugin,
            body::plugin,
            head::plugin,
            marks::plugin,
            solver_board::plugin,
        ));
}

fn measure(
    script: Res<SnakeScript>,
    scene: Res<Scene>,
    body: Single<&Body>,
    canvas: Res<Canvas>,
    ghosts: Query<&Ghost>,
    triggers: Query<&RoomForTrigger>,
    mut extent: ResMut<Extent>,
) {
    let mut whole = walls(&script, &scene);
    // The view leaves room for a head that will leave the board, and for a claimed place beyond the
    // wall.
    let mut last = None;
    if scene.explains() {
        last = scene.replay.as_ref().and_then(|replay| replay.timeline.last.clone());
    }
    for checkpoint in ghosts.iter().map(|ghost| &ghost.checkpoint).chain(&last) {
        if let Checkpoint::Death { head, .. } = *checkpoint {
            whole = whole.with(Bounds::around(compress(&scene, plane(head)), 0.3));
        }
    }
    let tip = compress(&scene, body.path.point_at(body.tip));
    let leg = compress(&scene, plane(body.path.points[body.tip.segment])).distance(tip);
    let room = if walled_board::has_thin_rim(&scene, &canvas) {
        Margin { left: 10.0, right: 0.0, top: 12.0, bottom: 10.0 }
    } else {
        Margin { left: 14.0, right: 0.0, top: 16.0, bottom: 8.0 }
    };
    let rim = walled_board::rim(&script, &scene, &canvas) + room;
    let end = if scene.explains() { 1.0 } else { 2.2 };
    *extent = Extent {
        whole,
        action: Bounds::around(tip, leg.clamp(4.0, (whole.size().x / 20.0).max(4.0))),
        margin: if triggers.is_empty() {
            Margin { right: rim.right + 14.0, ..rim }
        } else {
            trigger_card::with_room(rim, whole, canvas.regions.board)
        },
        shake: body.crash.map_or(Vec2::ZERO, |age| shake(10.0, share(age, 0.0, end))),
    };
}

fn lay_board(
    mut labels: ResMut<LabelPlaces>,
    plot: Plot,
    mut brush: Brush,
    head: Single<(&Head, &Body)>,
) {
    let (pen, board, (head, body)) = (&plot.pen, walls(&plot.script, &plot.pen.scene), *head);
    let (quads, compressed) = (brush.on(Layer::Ground), pen.scene.axes.as_ref());
    walled_board::lay(&mut labels, quads, &plot);

    let ticks = compressed.map_or_else(
        || axes::even_ticks(pen, board, 0.0, DVec2::ONE),
        |axes| axes.knots.each_ref().map(|knots| ticks_at(knots)),
    );
    // A coordinate gives way to a head, or a ghost, that has left the board.
    let ghosts = pen.ghosts().into_iter().filter_map(|ghost| match ghost.checkpoint {
        Checkpoint::Death { head, .. } => Some(head),
        _ => None,
    });
    for cell in ghosts
        .chain([head.cell])
        .filter(|it| it.x.unsigned_abs().max(it.y.unsigned_abs()) > plot.script.half_side)
    {
        labels.claim(
            pen,
            Rect::from_center_size(plot.at(plane(cell)), Vec2::splat(plot.head_side()))
                .intersect(pen.view.rect),
        );
    }
    // A thin rim has no room for coordinates. A zoomed board has them at the screen's edges.
    let has_coordinates = !walled_board::has_thin_rim(&pen.scene, &pen.canvas)
        || pen.rect(board).width() > pen.view.rect.width();
    let inside_wall = board.grown(f64::from(walled_board::wall_gap(&plot) / pen.cell()));
    let labelled = if has_coordinates {
        axes::label(&mut labels, pen, inside_wall, &ticks)
    } else {
        Vec::new()
    };
    if compressed.is_some() || pen.cell() < ground::SMALLEST_TILE {
        for rule in labelled {
            quads.rect(rule, palette::tint(palette::BOARD, palette::EDGE, 0.6));
        }
    }
    let wall = walled_board::wall(&plot);
    if wall.meets(pen.view.rect)
        && body.crash.is_some()
        && head.ending == Some(Ending::Hit(Obstacle::Wall))
    {
        let (side, colour) =
            (walled_board::sides(&plot)[head.heading as usize], plot.death_colour());
        quads.band(Art::Glow, &[side], 44.0, light(colour, 0.5));
        quads.line(side, 4.0, colour);
    }

    let note = Rect::from_center_size(wall.center_top() - vec2(0.0, 13.0), vec2(130.0, 14.0));
    if compressed.is_some() && labels.claim(pen, note) {
        pen.write(note.center(), t!("compressed-axes"), 11.0, palette::SILK);
    }
}

/// The ticks for a compressed axis. The walls and the start come first, so that their labels win.
fn ticks_at(knots: &[[f64; 2]]) -> Vec<Tick> {
    let chief = [knots.first(), knots.last(), knots.iter().find(|knot| knot[0] == 0.0)];
    chief
        .into_iter()
        .flatten()
        .chain(knots)
        .map(|&[value, at]| Tick { at, value: value as i64 })
        .collect()
}
