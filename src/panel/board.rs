//! The middle of the window: it hands the view its canvas, and turns clicks into commands.

use bevy_egui::egui::{Align2, Area, Color32, Frame, Id, Rect, RichText, Sense, Stroke, Ui, vec2};

use super::{Screen, chase, hunt};
use crate::{
    case::{
        arduino::{Cell, Move},
        geometry::Point,
    },
    text::t,
    view::{Canvas, theme},
    workbench::{self, Activity, Command, Play, Transport},
};

/// How much a point of scrolling zooms: a few dozen notches span the largest board.
const ZOOM_RATE: f32 = 0.009;

/// What one key does: the share of the board that it pans by, and the factor that it zooms by.
const KEY_PAN: f32 = 0.12;
const KEY_ZOOM: f32 = 1.6;

/// The presses since the last frame.
#[derive(Default)]
pub struct CameraKeys {
    pub pans: Point,
    pub zooms: i32,
}

pub fn show(ui: &mut Ui, screen: &mut Screen) -> Canvas {
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
    let wheel = ui.input(|it| (it.smooth_scroll_delta.y * ZOOM_RATE).exp() * it.zoom_delta());
    let keys = std::mem::take(&mut screen.forms.camera);
    let mut drag = vec2(-keys.pans.x as f32, keys.pans.y as f32) * KEY_PAN * rect.size().min_elem();
    if ui.input(|it| it.pointer.is_decidedly_dragging()) {
        drag += response.drag_delta();
    }
    let pointing = response.hovered() && ui.input(|it| it.pointer.delta().length() > 0.0);
    let has_cursor =
        screen.bench.activity() == Activity::Draw && screen.bench.drawing().cursor.is_some();
    screen.send_if(pointing && has_cursor, Play::Draw(workbench::Stroke::HideCursor));
    screen.send_if(screen.bench.follow && drag.length() > 0.0, Command::Follow(false));
    if response.clicked() {
        screen.commands.extend(click(screen));
    }
    match screen.bench.activity() {
        Activity::Chase => chase::ending(ui, screen, rect),
        Activity::Hunt => hunt::ending(ui, screen, rect),
        _ => {}
    }
    if ui.input(|it| !it.raw.hovered_files.is_empty()) {
        banner(ui, rect, true, t!("drop-here"), theme::PLAYER, |_| {});
    }
    // A second pass over one frame must not move the camera twice.
    let seconds = if ui.ctx().current_pass_index() == 0 {
        ui.input(|it| it.unstable_dt).min(0.1)
    } else {
        0.0
    };
    Canvas {
        painter: ui.painter_at(rect),
        // Keys zoom at the middle, wherever the pointer was left.
        hover: response.hover_pos().filter(|_| keys.zooms == 0),
        drag,
        zoom: KEY_ZOOM.powi(keys.zooms) * if response.hovered() { wheel } else { 1.0 },
        seconds: seconds.into(),
    }
}

fn click(screen: &Screen) -> Option<Command> {
    let point = screen.hovered.point?;
    Some(match screen.bench.activity() {
        Activity::Replay => Transport::PickMatch(screen.hovered.segment?).into(),
        Activity::Chase => {
            let player = screen.bench.arcade.game.as_ref()?.board()?.player;
            let cell = Cell::at(point);
            let [down, right] = [
                i64::from(cell.row) - i64::from(player.row),
                i64::from(cell.col) - i64::from(player.col),
            ];
            // A far click counts as straight unless it is nearer the diagonal.
            let sign = |own: i64, other: i64| {
                if 5 * own.abs() > 2 * other.abs() { own.signum() as i32 } else { 0 }
            };
            Play::Step(Move::toward(sign(down, right), sign(right, down))).into()
        }
        Activity::Draw => Play::Draw(workbench::Stroke::Click(point)).into(),
        _ => return None,
    })
}

/// A card over the board, as at the end of a game: at the top if the action is in the lower half.
pub fn banner(
    ui: &Ui,
    board: Rect,
    at_top: bool,
    title: String,
    colour: Color32,
    contents: impl FnOnce(&mut Ui),
) {
    let frame = Frame::new()
        .fill(theme::PANEL)
        .stroke(Stroke::new(1.5, colour))
        .corner_radius(12)
        .inner_margin(14);
    let pivot = if at_top { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
    let place = pivot.pos_in_rect(&board.with_max_y(board.bottom() - 42.0).shrink(12.0));
    let area = Area::new(Id::new("banner")).pivot(pivot).fixed_pos(place);
    area.show(ui.ctx(), |ui| {
        frame.show(ui, |ui| {
            ui.set_width((board.width() - 60.0).min(400.0));
            ui.vertical_centered(|ui| {
                ui.label(RichText::new(title).font(theme::bold(22.0)).color(colour));
                contents(ui);
            });
        });
    });
}
