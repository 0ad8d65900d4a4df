//! A small arduino board on a result card, with the cells that differ from the other card's marked.

use bevy_egui::egui::{Align2, Color32, Mesh, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::{
    board::theme,
    case::{ArduinoCase, Board, Checkpoint, arduino::Cell},
};

pub fn show(ui: &mut Ui, case: &ArduinoCase, own: &Checkpoint, other: &Checkpoint) {
    let (cells, width) =
        (vec2(case.board.cols as f32, case.board.rows as f32), ui.available_width());
    let side = (vec2(width, width.min(96.0)) / cells).min_elem().min(16.0);
    let (room, _) = ui.allocate_exact_size(vec2(width, (cells.y * side).max(24.0)), Sense::hover());
    let (painter, rect) = (ui.painter(), Rect::from_center_size(room.center(), cells * side));
    painter.rect_filled(rect.expand(1.0), 2, theme::BOARD);
    // Where cells are too small for a line each, every tenth has one.
    let (pitch, stroke) = (
        if side < 4.0 { 10 } else { 1 },
        Stroke::new(1.0, theme::tint(theme::BOARD, theme::EDGE, 0.6)),
    );
    if side * pitch as f32 >= 4.0 {
        for line in (0..=case.board.cols.max(case.board.rows)).step_by(pitch) {
            let at = (rect.min + Vec2::splat(line as f32 * side)).min(rect.max).round()
                - Vec2::splat(0.5);
            painter.vline(at.x, rect.y_range(), stroke);
            painter.hline(rect.x_range(), at.y, stroke);
        }
    }
    let board = match own {
        Checkpoint::Board { board, .. } => board,
        Checkpoint::Caught { turn } => {
            let words = format!("kraj {turn}");
            painter.text(
                room.center(),
                Align2::CENTER_CENTER,
                words,
                theme::bold(13.0),
                theme::FAULT,
            );
            return;
        }
        _ => return,
    };
    let place = |cell: Cell| {
        Rect::from_min_size(
            rect.min + vec2(cell.col as f32, cell.row as f32) * side,
            Vec2::splat(side),
        )
    };
    // Tiny neighbours are joined into one quad, so that a crowd stays cheap.
    let fill = |board: &Board, colour: Color32| {
        let (mut mesh, mut robots) = (Mesh::default(), board.robots().peekable());
        while let Some(first) = robots.next() {
            let mut last = first;
            while let Some(next) =
                robots.next_if(|it| side < 4.0 && *it == Cell::new(last.row, last.col + 1))
            {
                last = next;
            }
            let gap = if side < 4.0 { 0.0 } else { side * 0.14 };
            mesh.add_colored_rect(place(first).union(place(last)).shrink(gap), colour);
        }
        painter.add(mesh);
    };
    fill(board, theme::ROBOT);
    painter.circle_filled(place(board.player).center(), (side * 0.45).max(2.0), theme::PLAYER);
    if let Checkpoint::Board { board: other, .. } = other {
        let bits = board.bits.iter().zip(&other.bits).map(|(a, b)| a ^ b).collect();
        let differing = Board { bits, ..*board };
        if side < 4.0 {
            return fill(&differing, theme::FAULT);
        }
        for cell in differing.robots() {
            painter.rect_stroke(place(cell), 1, Stroke::new(1.5, theme::FAULT), StrokeKind::Middle);
        }
    }
}
