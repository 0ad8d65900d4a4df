//! The solver's board, which stands beside the live one at a difference.
//!
//! Each problem draws the solver's state on [`Layer::SolverBoard`], as if it lay on the live board.
//! That drawing is then moved to its own half of the canvas, so both boards share one camera.

use bevy::prelude::*;
use bevy_egui::egui::{Align, FontId, TextFormat, text::LayoutJob};

use super::{
    egui_types::{to_pos, to_rect},
    layers::{Brush, Layer},
    palette,
    pen::Pen,
    regions::BOARD_NAME_HEIGHT,
    screen::ScreenRect,
    theme,
    view::Extent,
};
use crate::{
    case::Checkpoint,
    stage::{frame::Frame, marks::SolverBoard},
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (move_aside, name_boards).run_if(any_with_component::<SolverBoard>);
    app.add_systems(Update, systems.in_set(Frame::Label));
}

fn move_aside(pen: Pen, mut brush: Brush) {
    let Some(own) = pen.canvas.regions.solver_board else { return };
    let (live, quads) = (pen.view.rect, brush.on(Layer::SolverBoard));
    quads.cut_to(live);
    let mut drawn = std::mem::take(&mut quads.all);
    for vertex in drawn.as_flattened_mut() {
        vertex.at += own.min - live.min;
    }
    // A zoomed live board reaches under this one, and under the gap between them.
    let hidden =
        if own.min.x > live.min.x { own.with_left(live.max.x) } else { own.with_top(live.max.y) };
    quads.rect(hidden, palette::BACKGROUND);
    quads.all.extend(drawn);
}

fn name_boards(pen: Pen, extent: Res<Extent>) {
    let Some(solver_board) = pen.canvas.regions.solver_board else { return };
    let Some(difference) = pen.difference() else { return };
    let step = pen.scene.step();
    let live = match difference.live {
        Some(Checkpoint::Turn { second, .. } | Checkpoint::Death { second, .. })
            if second as u64 > step =>
        {
            t!("checkpoint-goes-on", second = step)
        }
        _ => text::replay::checkpoint(difference.live.as_ref()),
    };
    let sides = [
        (pen.view.rect, t!("heading-live"), live, theme::FAULT),
        (
            solver_board,
            t!("heading-solver"),
            text::replay::checkpoint(difference.solver.as_ref()),
            theme::SNAKE,
        ),
    ];
    // A board that is lower than its room has its name just above it.
    let drop = (pen.rect(extent.whole).min.y - extent.margin.top - pen.view.rect.min.y)
        .clamp(0.0, pen.view.rect.height() / 2.0);
    for (board, name, state, colour) in sides {
        let place = board.with_top(board.min.y - BOARD_NAME_HEIGHT).with_bottom(board.min.y);
        let painter = &pen.canvas.painter;
        painter.rect_filled(to_rect(place), 0, theme::BACKGROUND);

        let mut job = LayoutJob { halign: Align::Center, ..default() };
        job.wrap.max_width = place.width() - 12.0;
        job.append(&name, 0.0, TextFormat::simple(theme::bold(13.0), colour));

        job.append(&state, 8.0, TextFormat::simple(FontId::proportional(13.0), theme::TEXT));
        let galley = painter.layout_job(job);
        painter.galley(
            to_pos(place.center_bottom() - vec2(0.0, galley.size().y + 4.0 - drop)),
            galley,
            theme::TEXT,
        );
    }
}
