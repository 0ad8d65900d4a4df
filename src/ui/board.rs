//! The middle of the window: it gives the board its canvas, and turns the pointer into commands.

use bevy_egui::egui::{Align2, Event, Rect, Sense, Spinner, Ui, Vec2, vec2};

use super::{banner, endings, screen::Screen};
use crate::{
    app::{
        arduino_game::GameCommand,
        game::Standing,
        picture::Stroke,
        replay::ReplayCommand,
        snake_game::SnakeCommand,
        states::{Activity, Mode, Navigate},
    },
    board::{canvas::Canvas, theme},
    case::{
        arduino::{Cell, Move},
        geometry::Point,
    },
    text::t,
};

/// How much a point of scrolling zooms: a few dozen notches span the largest board.
const ZOOM_RATE: f32 = 0.009;

/// What one key does: the share of the board that it pans by, and the factor that it zooms by.
const KEY_PAN: f32 = 0.12;
const KEY_ZOOM: f32 = 1.6;

pub fn show(ui: &mut Ui, screen: &mut Screen) -> Canvas {
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
    let (app, keys) = (screen.app, std::mem::take(&mut screen.forms.camera));
    let wheel = ui.input(|it| (it.smooth_scroll_delta.y * ZOOM_RATE).exp() * it.zoom_delta());
    let mut drag = vec2(-keys.pans.x as f32, keys.pans.y as f32) * KEY_PAN * rect.size().min_elem();
    let (pinch, by_touch) = (ui.input(|it| it.multi_touch()), screen.forms.touch.is_used);
    let swipes = by_touch && app.activity() == Activity::SnakeGame;
    if let Some(pinch) = pinch {
        drag += pinch.translation_delta;
    } else if !swipes && ui.input(|it| it.pointer.is_decidedly_dragging()) {
        drag += response.drag_delta();
    }
    let pointing =
        ui.input(|it| it.events.iter().any(|event| matches!(event, Event::PointerMoved(_))));
    screen.forms.pointer_moved = (screen.forms.pointer_moved || pointing) && !by_touch;
    screen.send_if(app.replays.follow && drag.length() > 0.0, ReplayCommand::Follow(false));
    let clicked = response
        .interact_pointer_pos()
        .filter(|_| response.clicked())
        .and_then(|at| screen.view.cell_at(at));
    match app.activity() {
        Activity::Title => screen.send_if(response.clicked(), Navigate::Mode(Mode::Play)),
        Activity::Replay => {
            screen.actions.extend(
                clicked.and(screen.hovered.segment).map(|it| ReplayCommand::PickMatch(it).into()),
            );
        }
        Activity::Drawing => {
            screen.send_if(
                pointing && response.hovered() && app.drawing().cursor.is_some(),
                Stroke::HideCursor,
            );
            screen.actions.extend(clicked.map(|at| Stroke::Click(at).into()));
        }
        Activity::ArduinoGame => {
            let step = move_toward(screen, screen.hovered.point).filter(|_| response.hovered());
            move_toward(screen, clicked).into_iter().for_each(|step| screen.choose(step));
            screen.hovered_move = screen.hovered_move.or(step);
            preview(screen);
            endings::of_game(ui, screen, rect);
        }
        Activity::SnakeGame => {
            for way in
                screen.forms.touch.swipes(ui.ctx(), rect).into_iter().filter(|_| pinch.is_none())
            {
                screen.send(SnakeCommand::Steer(way));
            }
            endings::of_round(ui, screen, rect);
        }
        Activity::Learning | Activity::Judging => {}
    }
    if ui.input(|it| !it.raw.hovered_files.is_empty()) {
        banner::show(ui, rect, true, t!("drop-here"), theme::PLAYER, |_| {});
    }
    if app.is_busy() {
        let corner: Rect =
            Align2::LEFT_TOP.align_size_within_rect(Vec2::splat(22.0), rect.shrink(10.0));
        Spinner::new().color(theme::PLAYER).paint_at(ui, corner);
    }
    let mut canvas = Canvas::new(ui.painter_at(rect), app.profile.calm);
    // Keys zoom at the middle, wherever the pointer was left.
    canvas.hover =
        pinch.map(|it| it.center_pos).or(response.hover_pos()).filter(|_| keys.zooms == 0);
    canvas.zoom =
        KEY_ZOOM.powi(keys.zooms) * if response.hovered() || pinch.is_some() { wheel } else { 1.0 };
    (canvas.drag, canvas.seconds) = (drag, ui.input(|it| it.unstable_dt).min(0.1).into());
    canvas
}

fn move_toward(screen: &Screen, point: Option<Point>) -> Option<Move> {
    let board = screen.app.game()?.board()?;
    let cell = Some(Cell::at(point?)).filter(|&cell| board.contains(cell))?;
    let (down, right) = (cell.row - board.player.row, cell.col - board.player.col);
    // A far cell counts as straight unless it is nearer the diagonal.
    let sign = |own: i32, other: i32| if 5 * own.abs() > 2 * other.abs() { own } else { 0 };
    Some(Move::toward(sign(down, right), sign(right, down)))
}

fn preview(screen: &mut Screen) {
    let board = screen
        .app
        .game()
        .filter(|game| game.standing() == Standing::Playing)
        .and_then(|game| game.board());
    let wanted =
        screen.forms.previewed_key.or(screen.hovered_move.filter(|_| screen.forms.pointer_moved));
    let wanted = wanted.filter(|&step| board.is_some_and(|it| it.contains(it.player.after(step))));
    screen.send_if(
        wanted != screen.app.arduino.preview.as_ref().map(|it| it.step),
        GameCommand::Preview(wanted),
    );
}
