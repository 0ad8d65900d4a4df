//! Gives the middle of the window to the board, and reads what the pointer does there.

use bevy::{math::DVec2, prelude::*};
use bevy_egui::egui::{
    self, Align2, Id, PointerButton, Rect, Response, Sense, Spinner, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};

use super::board_words::BoardWords;
use crate::{
    board::{canvas::Canvas, egui_types::from_pos, theme, view::View},
    case::geometry::{Heading, Point},
    shell::{
        mode::Mode,
        profile::Profile,
        requests::IsBusy,
        slots::{PanelOrder, Slots},
        touch::Touch,
    },
    stage::camera::Following,
    text::t,
    widgets::banner,
};

/// How much a point of scrolling zooms. A few dozen notches span the largest board.
const ZOOM_RATE: f32 = 0.009;

/// One key pans by this share of the board, or zooms by this factor.
const KEY_PAN: f32 = 0.12;
const KEY_ZOOM: f32 = 1.6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CameraKeys>()
        .add_systems(Update, give_room_to_board.in_set(PanelOrder::Board))
        .configure_sets(Update, PanelOrder::OverBoard.run_if(resource_exists::<BoardInput>));
}

/// What the pointer did on the board in this frame. This exists only while the board is shown.
#[derive(Resource)]
pub struct BoardInput {
    pub rect: Rect,
    pub is_clicked: bool,
    pub clicked_cell: Option<Point>,
    pub is_right_clicked: bool,
    /// A drag that began on the board has just ended on it.
    pub is_dropped: bool,
    /// The place on the board's plane that is under the pointer, or under a finger.
    pub pointed: Option<DVec2>,
    pub is_hovered: bool,
    /// The pointer has moved, on the board or elsewhere.
    pub has_moved: bool,
    pub is_pinching: bool,
}

/// While an entity has this, one finger on the board steers a game and does not pan.
#[derive(Component, Clone)]
pub struct TakesSwipes;

/// While an entity has this, a drag with the mouse or one finger belongs to a game and does not pan.
#[derive(Component, Clone)]
pub struct TakesDrags;

/// The camera's keys that were pressed since the last frame.
#[derive(Resource, Default)]
pub struct CameraKeys {
    pans: Point,
    zooms: i32,
}

impl CameraKeys {
    pub fn note(&mut self, key: KeyCode, pan: Option<Heading>) {
        match key {
            KeyCode::PageUp => self.zooms += 1,
            KeyCode::PageDown => self.zooms -= 1,
            _ => {}
        }
        if let Some(heading) = pan {
            self.pans = self.pans.ahead(heading, 1);
        }
    }
}

fn give_room_to_board(
    mut commands: Commands,
    mut slots: Slots,
    mut keys: ResMut<CameraKeys>,
    mut following: ResMut<Following>,
    view: Res<View>,
    touch: Res<Touch>,
    swipe_takers: Query<(), With<TakesSwipes>>,
    drag_takers: Query<(), With<TakesDrags>>,
    is_busy: Res<IsBusy>,
    profile: Res<Profile>,
    mode: Res<State<Mode>>,
    words: BoardWords,
) {
    let keys = std::mem::take(&mut *keys);
    let can_drag = drag_takers.is_empty() && (!touch.is_used || swipe_takers.is_empty());
    let shown = slots.middle(|ui| {
        let (_, rect) = ui.allocate_space(ui.available_size());
        let response = ui.interact(rect, Id::new(("board", **mode)), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            let sentences = Vec::from_iter(words.figures().into_iter().chain(words.caption()));
            WidgetInfo::labeled(WidgetType::Image, true, sentences.join(" "))
        });
        if ui.input(|input| !input.raw.hovered_files.is_empty()) {
            banner::show(ui.ctx(), rect, t!("drop-here"));
        }
        if is_busy.0 {
            let corner =
                Align2::LEFT_TOP.align_size_within_rect(Vec2::splat(22.0), rect.shrink(10.0));
            Spinner::new().color(theme::PLAYER).paint_at(ui, corner);
        }
        let mut canvas = Canvas::new(ui.painter_at(rect), profile.calm);
        move_camera(&mut canvas, ui, &response, &keys, can_drag);
        (canvas, read_pointer(ui, &response, &view))
    });
    if let Some((canvas, input)) = shown {
        if canvas.drag.length() > 0.0 {
            following.0 = false;
        }
        commands.insert_resource(canvas);
        commands.insert_resource(input);
    } else {
        commands.remove_resource::<Canvas>();
        commands.remove_resource::<BoardInput>();
    }
}

fn move_camera(canvas: &mut Canvas, ui: &Ui, board: &Response, keys: &CameraKeys, can_drag: bool) {
    let pinch = ui.input(|input| input.multi_touch());
    let mut drag =
        vec2(-keys.pans.x as f32, keys.pans.y as f32) * KEY_PAN * board.rect.size().min_elem();
    if let Some(pinch) = pinch {
        drag += pinch.translation_delta;
    } else if can_drag && ui.input(|input| input.pointer.is_decidedly_dragging()) {
        drag += board.drag_delta();
    }
    canvas.drag = from_pos(drag.to_pos2());
    canvas.zoom = KEY_ZOOM.powi(keys.zooms);
    if board.hovered() || pinch.is_some() {
        canvas.zoom *=
            ui.input(|input| (input.smooth_scroll_delta.y * ZOOM_RATE).exp() * input.zoom_delta());
    }
    // Keys zoom at the middle, wherever the pointer was left.
    if keys.zooms == 0 {
        canvas.hover = pinch.map(|pinch| pinch.center_pos).or(board.hover_pos()).map(from_pos);
    }
    canvas.seconds = ui.input(|input| input.unstable_dt).min(0.1).into();
}

fn read_pointer(ui: &Ui, board: &Response, view: &View) -> BoardInput {
    let mut clicked_cell = None;
    if board.clicked() {
        clicked_cell = board.interact_pointer_pos().and_then(|place| view.cell_at(from_pos(place)));
    }
    let pointer = board.hover_pos().or(board.interact_pointer_pos()).map(from_pos);
    let pointer = pointer.filter(|&place| view.rect.contains(place));
    let is_move = |event: &egui::Event| matches!(event, egui::Event::PointerMoved(_));
    BoardInput {
        rect: board.rect,
        is_clicked: board.clicked(),
        clicked_cell,
        is_right_clicked: board.secondary_clicked(),
        is_dropped: board.drag_stopped_by(PointerButton::Primary) && pointer.is_some(),
        pointed: pointer.map(|place| view.unproject(place)),
        is_hovered: board.hovered(),
        has_moved: ui.input(|input| input.events.iter().any(is_move)),
        is_pinching: ui.input(|input| input.multi_touch().is_some()),
    }
}
